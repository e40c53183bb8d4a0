/* Trigmap's debugger, for a game that is running: questions about a world, and a way for an editor to attach to it.
 *
 *   trigmap_debug_start(world, NULL);
 *   const trigmap_debug_item *item = trigmap_debug_evaluate(world, "boss.life / 2");
 *   puts(item ? item->text : trigmap_world_error(world));
 *
 * It is a part of libtrigmap, and the rules at the top of trigmap.h hold here too. A world that isn't being debugged
 * pays nothing for it. One that is runs at full speed until a trigger is followed or a breakpoint is set. The library
 * opens no socket: the host carries the editor's bytes. docs/debugging.md tells the rest. */
#ifndef TRIGMAP_DEBUG_H
#define TRIGMAP_DEBUG_H

#include "trigmap.h"

#ifdef __cplusplus
extern "C" {
#endif

/* == Debugging a live world == */

/* Takes bytes for the editor, always whole messages. It may be called during an advance. It may read the world, but not
 * change it or call the debugger. */
typedef void (*trigmap_debug_send_fn)(void *context, trigmap_world *world, const void *bytes, size_t size);
/* Blocks until the editor has sent more, passes that to trigmap_debug_receive(), and returns true; or returns false if
 * the editor has gone, and the world then goes on. Beside that, it may do what a trigmap_debug_send_fn may. */
typedef bool (*trigmap_debug_wait_fn)(void *context, trigmap_world *world);

typedef struct trigmap_debug_options {
    size_t size;
    trigmap_debug_send_fn send; /* NULL if no editor is to attach */
    /* Allows the editor to stop the game, which then stands in this function. With NULL it never stops: a breakpoint
     * only prints its variables. */
    trigmap_debug_wait_fn wait;
    void *context;
    bool allow_changes; /* the editor may set values */
} trigmap_debug_options;
#define TRIGMAP_DEBUG_OPTIONS_INIT TRIGMAP_SIZED(trigmap_debug_options)

/* Gives a world a debugger, which lasts until it is stopped or the world is freed. The options may be NULL. Fails with
 * TRIGMAP_ERROR_STATE inside a callback, or if it has one. So do all the calls below if it has none, and those that
 * return a status inside a callback. */
TRIGMAP_API trigmap_status trigmap_debug_start(trigmap_world *world, const trigmap_debug_options *options);
/* Takes it away, and tells an editor that is attached. */
TRIGMAP_API trigmap_status trigmap_debug_stop(trigmap_world *world);
/* Moves the debugger of another world to this one, as after a reload. An editor stays attached, and its breakpoints
 * are bound to this world's map. The callbacks and their context stay the same. */
TRIGMAP_API trigmap_status trigmap_debug_take_over(trigmap_world *world, trigmap_world *from);

/* A named thing in a world, with its parts. Items and texts last until the next call that returns one. */
typedef struct trigmap_debug_item {
    const char *name;
    const char *text; /* for a designer to read; a long value is cut short */
    const char *type; /* as a map writes it; NULL for a heading, such as "[orders]", and for what is listed under one */
    /* None for a list, a record or a region, and where there is no type. */
    trigmap_value value;
    const struct trigmap_debug_item *const *items; /* a list's elements, a record's fields, what a heading stands for */
    size_t item_count;
} trigmap_debug_item;

/* Works out an expression in the map's own language. It may also name a unit as the trace does, `wolf#12`, and a player
 * whom the host has added. It changes nothing, not even the random numbers, and never calls back, so it can't use the
 * game's functions. NULL after any error in it. */
TRIGMAP_API const trigmap_debug_item *trigmap_debug_evaluate(trigmap_world *world, const char *expression);
/* The whole state of a unit or a player: its behaviors with their phases, variables and clocks, its fields, modifiers,
 * orders, objectives and waiting runs. For none, that of the world itself. */
TRIGMAP_API const trigmap_debug_item *trigmap_debug_state(trigmap_world *world, trigmap_value holder);
/* An item for each waiting run of a unit or a player, or for none of the whole world. Its text tells what the run waits
 * for, and its own items are the run's variables. */
TRIGMAP_API const trigmap_debug_item *trigmap_debug_waits(trigmap_world *world, trigmap_value holder);

/* Begins or ceases to keep a verdict on each event that reaches a trigger. */
TRIGMAP_API trigmap_status trigmap_debug_follow(trigmap_world *world, trigmap_id trigger, bool follow);
/* Why a followed trigger started or didn't, with the values: its last 100 lines as `map-run --why` prints them, and
 * then its totals. */
TRIGMAP_API const char *trigmap_debug_why(trigmap_world *world, trigmap_id trigger);

/* Passes on bytes of the Debug Adapter Protocol from an editor, cut anywhere, and answers through `send`. One editor is
 * served at a time. Fails with TRIGMAP_ERROR_ARGUMENT for bytes that aren't the protocol's: close that connection. */
TRIGMAP_API trigmap_status trigmap_debug_receive(trigmap_world *world, const void *bytes, size_t size);
/* The editor's connection has closed. Its breakpoints go, and another editor may attach. */
TRIGMAP_API trigmap_status trigmap_debug_disconnect(trigmap_world *world);

#ifdef __cplusplus
}
#endif

#endif
