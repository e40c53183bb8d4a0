/* The sandbox: a small game that hosts any Trigmap map. It walks units round blocked ground, and fights.
 *
 *   trigmap_sandbox *sandbox = trigmap_sandbox_new(map, show, NULL);
 *   trigmap_world *world = trigmap_world_new(trigmap_sandbox_host(sandbox), NULL, NULL);
 *   trigmap_sandbox_advance(sandbox, world, 60000);
 *   trigmap_world_free(world);
 *   trigmap_sandbox_free(sandbox);
 *
 * A sandbox serves one world, and must outlive it. It owns the ids of that world's units (trigmap_unit_set_id). The
 * rules at the top of trigmap.h hold here too. */
#ifndef TRIGMAP_SANDBOX_H
#define TRIGMAP_SANDBOX_H

#include "trigmap.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Units act at the multiples of this many milliseconds. */
#define TRIGMAP_SANDBOX_STEP 50

typedef struct trigmap_sandbox trigmap_sandbox;

typedef enum trigmap_sandbox_output_kind {
    TRIGMAP_SANDBOX_LOG,                 /* text */
    TRIGMAP_SANDBOX_MESSAGE,             /* text, player */
    TRIGMAP_SANDBOX_OBJECTIVE_ADDED,     /* name, text, player */
    TRIGMAP_SANDBOX_OBJECTIVE_COMPLETED, /* name, and the player unless it is for all */
    TRIGMAP_SANDBOX_OBJECTIVE_FAILED,    /* the same */
    TRIGMAP_SANDBOX_BUTTON_SHOWN,        /* name, text, player */
    TRIGMAP_SANDBOX_BUTTON_HIDDEN,       /* name, player */
    TRIGMAP_SANDBOX_ACTION,              /* one of a game's own: name, and as text its arguments, "unit: boss" */
    TRIGMAP_SANDBOX_OBJECTIVE_REMOVED,   /* name, and the player unless it is for all */
    TRIGMAP_SANDBOX_PROGRESS,            /* name, player, and as text "3 of 10" */
    TRIGMAP_SANDBOX_DEFEAT               /* player */
} trigmap_sandbox_output_kind;

/* Something to show. What its kind doesn't have is "" or 0. It lasts until the callback returns. */
typedef struct trigmap_sandbox_output {
    trigmap_sandbox_output_kind kind;
    trigmap_time time;
    const char *name;
    const char *text;
    trigmap_id player;
} trigmap_sandbox_output;

/* It may do what a trigmap_call_fn may. */
typedef void (*trigmap_sandbox_output_fn)(void *context, trigmap_world *world, const trigmap_sandbox_output *output);

/* Makes a sandbox for a map. The caller owns it. The callback may be NULL. */
TRIGMAP_API trigmap_sandbox *trigmap_sandbox_new(trigmap_map *map, trigmap_sandbox_output_fn on_output, void *context);
/* Frees a sandbox. NULL is fine. */
TRIGMAP_API void trigmap_sandbox_free(trigmap_sandbox *sandbox);
/* The sandbox's host, with everything bound that the map could use. Bindings can be replaced until it makes the
 * world. */
TRIGMAP_API trigmap_host *trigmap_sandbox_host(trigmap_sandbox *sandbox);

/* Call this in place of trigmap_advance(), whose failures it shares. Facts that are waiting apply first, at the
 * present time. The result doesn't depend on how the time is cut into calls. */
TRIGMAP_API trigmap_status trigmap_sandbox_advance(trigmap_sandbox *sandbox, trigmap_world *world, trigmap_time time);
/* Like trigmap_next_due(), counting the next step if any unit acts. TRIGMAP_NEVER after end_game. */
TRIGMAP_API trigmap_time trigmap_sandbox_next_due(trigmap_sandbox *sandbox, trigmap_world *world);
/* The text of a button that is shown to a player, else NULL. It lasts until the next advance. */
TRIGMAP_API const char *trigmap_sandbox_button(trigmap_sandbox *sandbox, trigmap_world *world, trigmap_id button,
                                               trigmap_id player);

/* The callbacks that the sandbox binds, with itself as their context. A binding that replaces one, to watch it or
 * to add to it, passes the call on with these. */
TRIGMAP_API void trigmap_sandbox_on_action(void *context, const trigmap_call *call);
TRIGMAP_API void trigmap_sandbox_on_start(void *context, const trigmap_call *call, const trigmap_order *order);
TRIGMAP_API void trigmap_sandbox_on_stop(void *context, trigmap_world *world, const trigmap_order *order,
                                         trigmap_stop_reason reason);

/* All of the sandbox's own state, as portable bytes to keep with a save of its world. Call it between advances. The
 * bytes last until the next call. */
TRIGMAP_API const void *trigmap_sandbox_save(trigmap_sandbox *sandbox, trigmap_world *world, size_t *size);
/* Replaces the sandbox's state with a saved one. Each unit goes on exactly where it was when the restored world
 * resumes its order. Fails with TRIGMAP_ERROR_ARGUMENT for bytes that aren't a sandbox's. */
TRIGMAP_API trigmap_status trigmap_sandbox_load(trigmap_sandbox *sandbox, const void *bytes, size_t size);

#ifdef __cplusplus
}
#endif

#endif
