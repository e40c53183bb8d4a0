/* Trigmap, a trigger engine for games: the whole public API.
 *
 * A game (the host) uses it in four steps:
 *
 *   1. Load a map:          trigmap_load_file()
 *   2. Bind its callbacks:  trigmap_host_new(), trigmap_bind(), trigmap_bind_order()
 *   3. Make worlds:         trigmap_world_new()
 *   4. In each tick, report facts (trigmap_unit_moved(), trigmap_raise(), ...) and call trigmap_advance().
 *
 * These rules hold for every function, unless its comment says otherwise:
 *
 *   Ownership  Arguments are borrowed for the length of the call, and copied where they must last. What a function
 *              returns belongs to the object that it was asked of, and lasts as long as that object.
 *   Callbacks  Only an advance runs triggers or calls the host. The loader calls the host's reader.
 *   Failure    A wrong call changes nothing, and returns a status other than TRIGMAP_OK, or else NULL or 0.
 *              For a call on a world, trigmap_world_error() then tells why. NULL in place of an object is a wrong
 *              call. The library prints nothing, and aborts only when memory runs out.
 *   Threads    There is no global state. A map, and a host that has made a world, serve any threads at once. A world
 *              is used by one thread at a time.
 *   Growth     An option struct starts with its size, which its _INIT macro sets; a field left 0 takes its default.
 *              Such structs may gain fields at their end, and so may those that the library hands out one at a time,
 *              by pointer. Enumerations may gain members at their end. These structs never change: trigmap_point,
 *              trigmap_value, trigmap_place, trigmap_note, trigmap_shape and trigmap_new_order.
 *   Text       All text is UTF-8, ended by a NUL. */
#ifndef TRIGMAP_H
#define TRIGMAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#define TRIGMAP_API __attribute__((visibility("default")))
#else
#define TRIGMAP_API
#endif

#ifndef TRIGMAP_INLINE
#define TRIGMAP_INLINE static inline
#endif

#ifdef __cplusplus
#define TRIGMAP_SIZED(type)       \
    ([] {                         \
        type made{};              \
        made.size = sizeof(type); \
        return made;              \
    }())
#else
#define TRIGMAP_SIZED(type) \
    { .size = sizeof(type) }
#endif

/* == Basics == */

#define TRIGMAP_VERSION "0.2.0"

/* The version of the library that is running. Never fails. */
TRIGMAP_API const char *trigmap_version(void);

typedef enum trigmap_status {
    TRIGMAP_OK,
    TRIGMAP_ERROR_ARGUMENT, /* NULL, an unknown id or name, NaN, a number out of range, text that isn't UTF-8 */
    TRIGMAP_ERROR_TYPE,     /* a value of the wrong type, or the wrong number of values */
    TRIGMAP_ERROR_STALE,    /* a unit handle that names no unit any more, or a removed player */
    TRIGMAP_ERROR_TIME,     /* time going backwards, or past TRIGMAP_TIME_MAX */
    TRIGMAP_ERROR_STATE,    /* not allowed now, such as advancing from inside a callback */
    TRIGMAP_ERROR_LIMIT,    /* one of trigmap_limits would be passed */
    TRIGMAP_ERROR_RUN,      /* the map's own code met a run error */
    TRIGMAP_ERROR_IO        /* bytes couldn't be written */
} trigmap_status;

/* A few words for a status, such as "stale handle". Never fails. */
TRIGMAP_API const char *trigmap_status_text(trigmap_status status);

typedef struct trigmap_map trigmap_map;       /* a loaded map: immutable */
typedef struct trigmap_host trigmap_host;     /* a game's callbacks, bound for one map */
typedef struct trigmap_world trigmap_world;   /* one running game */
typedef struct trigmap_region trigmap_region; /* a declared region, or one made while the game runs */

/* Game time and durations, in milliseconds. A world starts at its start_time, which is 0 unless it is set. */
typedef int64_t trigmap_time;
#define TRIGMAP_TIME_MAX (INT64_C(1) << 56)
#define TRIGMAP_NEVER INT64_MAX

/* Something that a map or its vocabularies declare. Ids count from 1 within each trigmap_category, hold for every
 * world of that map, and may change when the map is edited. 0 is none. */
typedef uint32_t trigmap_id;

/* A unit's handle in one world; 0 is none. The handle of a placed unit is its id. Once a unit is gone, its handle may
 * turn stale in any later advance, unless trigmap_unit_keep() holds it. A stale handle never names another unit. */
typedef uint64_t trigmap_unit;

/* One start of one order. Resuming an order brings a new ticket. */
typedef uint64_t trigmap_ticket;

/* Coordinates lie within +-100,000. Like all the host's doubles, they are rounded once to four decimal places. */
typedef struct trigmap_point {
    double x, y, z;
} trigmap_point;

/* == Values == */

typedef enum trigmap_kind {
    TRIGMAP_NONE,     /* no value; accepted for any type that can be none */
    TRIGMAP_BOOL,     /* as.boolean */
    TRIGMAP_INT,      /* as.integer; accepted for a real, a preset or an id type too */
    TRIGMAP_REAL,     /* as.real */
    TRIGMAP_DURATION, /* as.duration */
    TRIGMAP_TEXT,     /* as.text */
    TRIGMAP_POINT,    /* as.point */
    TRIGMAP_REGION,   /* as.region, NULL for none */
    TRIGMAP_UNIT,     /* as.unit, 0 for none */
    TRIGMAP_OPTION,   /* as.integer: the id of a preset's option, by default its place counted from 0 */
    TRIGMAP_GAME_ID,  /* as.integer: a number of one of the game's id types */
    TRIGMAP_PATH,     /* as.id, 0 for none; and so are the kinds down to TRIGMAP_BUTTON */
    TRIGMAP_UNIT_TYPE,
    TRIGMAP_TAG,
    TRIGMAP_PLAYER,
    TRIGMAP_TRIGGER,
    TRIGMAP_TIMER,
    TRIGMAP_BEHAVIOR,
    TRIGMAP_PHASE,
    TRIGMAP_OBJECTIVE,
    TRIGMAP_BUTTON,
    TRIGMAP_LIST,  /* as.list: a list, group, set of players, or a table in the order of its preset */
    TRIGMAP_RECORD /* as.list: the fields, in order */
} trigmap_kind;

/* A value on its way between the host and a map. It owns nothing. */
typedef struct trigmap_value {
    trigmap_kind kind;
    union {
        bool boolean;
        int64_t integer;
        double real;
        trigmap_time duration;
        const char *text;
        trigmap_point point;
        const trigmap_region *region;
        trigmap_unit unit;
        trigmap_id id;
        struct {
            const struct trigmap_value *items;
            size_t count;
        } list;
    } as;
} trigmap_value;

/* These make values. They copy nothing, and never fail. trigmap_integer_value() makes an int, a duration, an option
 * or a game id, and trigmap_id_value() one of the kinds that are held in as.id. They are inline in C and C++, and
 * exported for other languages. */
TRIGMAP_INLINE trigmap_value trigmap_integer_value(trigmap_kind kind, int64_t integer) {
    trigmap_value value;
    value.kind = kind;
    value.as.integer = integer;
    return value;
}
TRIGMAP_INLINE trigmap_value trigmap_id_value(trigmap_kind kind, trigmap_id id) {
    trigmap_value value = trigmap_integer_value(kind, 0);
    value.as.id = id;
    return value;
}
TRIGMAP_INLINE trigmap_value trigmap_none_value(void) {
    return trigmap_integer_value(TRIGMAP_NONE, 0);
}
TRIGMAP_INLINE trigmap_value trigmap_int_value(int64_t integer) {
    return trigmap_integer_value(TRIGMAP_INT, integer);
}
TRIGMAP_INLINE trigmap_value trigmap_duration_value(trigmap_time duration) {
    return trigmap_integer_value(TRIGMAP_DURATION, duration);
}
TRIGMAP_INLINE trigmap_value trigmap_bool_value(bool boolean) {
    trigmap_value value = trigmap_integer_value(TRIGMAP_BOOL, 0);
    value.as.boolean = boolean;
    return value;
}
TRIGMAP_INLINE trigmap_value trigmap_real_value(double real) {
    trigmap_value value = trigmap_integer_value(TRIGMAP_REAL, 0);
    value.as.real = real;
    return value;
}
TRIGMAP_INLINE trigmap_value trigmap_text_value(const char *text) {
    trigmap_value value = trigmap_integer_value(TRIGMAP_TEXT, 0);
    value.as.text = text;
    return value;
}
TRIGMAP_INLINE trigmap_value trigmap_point_value(trigmap_point point) {
    trigmap_value value = trigmap_integer_value(TRIGMAP_POINT, 0);
    value.as.point = point;
    return value;
}
TRIGMAP_INLINE trigmap_value trigmap_region_value(const trigmap_region *region) {
    trigmap_value value = trigmap_integer_value(TRIGMAP_REGION, 0);
    value.as.region = region;
    return value;
}
TRIGMAP_INLINE trigmap_value trigmap_unit_value(trigmap_unit unit) {
    trigmap_value value = trigmap_integer_value(TRIGMAP_UNIT, 0);
    value.as.unit = unit;
    return value;
}
TRIGMAP_INLINE trigmap_value trigmap_list_value(const trigmap_value *items, size_t count) {
    trigmap_value value = trigmap_integer_value(TRIGMAP_LIST, 0);
    value.as.list.items = items;
    value.as.list.count = count;
    return value;
}
TRIGMAP_INLINE trigmap_value trigmap_record_value(const trigmap_value *fields, size_t count) {
    trigmap_value value = trigmap_list_value(fields, count);
    value.kind = TRIGMAP_RECORD;
    return value;
}

/* == Diagnostics == */

typedef enum trigmap_severity { TRIGMAP_SEVERITY_ERROR, TRIGMAP_SEVERITY_WARNING } trigmap_severity;

/* A stretch of a file. Lines and columns count from 1, columns in characters; the end is the place just after it.
 * Line 0 stands for the file as a whole. */
typedef struct trigmap_place {
    const char *file;
    uint32_t line, column, end_line, end_column;
} trigmap_place;

/* Another place that explains a diagnostic: a first declaration, an include, a step of a call chain. */
typedef struct trigmap_note {
    trigmap_place place;
    const char *message;
} trigmap_note;

typedef struct trigmap_diagnostic {
    trigmap_severity severity;
    const char *rule; /* a stable name, such as "unknown-name"; "unreadable-file" if a file couldn't be read */
    const char *message;
    const char *help; /* advice, or NULL */
    trigmap_place place;
    const trigmap_note *notes;
    size_t note_count;
    const char *trigger; /* of a run error: the trigger that met it, or NULL */
    trigmap_time time;   /* of a run error: when it first happened */
    uint64_t count;      /* how often it happened */
} trigmap_diagnostic;

typedef struct trigmap_diagnostics trigmap_diagnostics;

/* The length of a list; 0 for NULL. */
TRIGMAP_API size_t trigmap_diagnostics_count(const trigmap_diagnostics *list);
/* One diagnostic, counted from 0, or NULL past the end. */
TRIGMAP_API const trigmap_diagnostic *trigmap_diagnostics_get(const trigmap_diagnostics *list, size_t index);
/* The whole list as lines of "FILE:LINE:COLUMN: error: MESSAGE [rule]", with help and notes; "" for NULL. It lasts
 * until this is called again on a list that has changed. The list keeps it, so call this on one thread at a time. */
TRIGMAP_API const char *trigmap_diagnostics_text(const trigmap_diagnostics *list);
/* Frees a list that the caller owns. NULL is fine. */
TRIGMAP_API void trigmap_diagnostics_free(trigmap_diagnostics *list);

/* == Limits == */

/* What a map may use. Passing a limit is a load error or a run error. The defaults are in brackets. */
typedef struct trigmap_limits {
    size_t size;
    /* While loading: */
    uint64_t file_bytes;       /* all of a map's files together [256 MiB] */
    uint64_t nesting;          /* elements inside each other [200; at most 1,000] */
    uint64_t includes;         /* files of one map [4,096] */
    uint64_t expression_depth; /* [200; at most 1,000] */
    /* While loading and running: */
    uint64_t text_bytes;  /* of one text [1 MiB] */
    uint64_t list_length; /* of one list or group [16,777,216] */
    /* While running: */
    uint64_t cascade_steps; /* the budget of one run, or of one loop of events [1,000,000] */
    uint64_t call_depth;    /* calls inside each other [1,000] */
    uint64_t memory_bytes;  /* of one world [4 GiB] */
    uint64_t units;         /* living at once [4,000,000] */
    uint64_t runs;          /* alive at once, of triggers that can wait [4,000,000] */
    /* Work that costs such a run or loop no step, such as copying a list or raising events, in units of about one
     * element copied [400,000,000, or 400 for each step of a larger budget] */
    uint64_t cascade_work;
} trigmap_limits;
#define TRIGMAP_LIMITS_INIT TRIGMAP_SIZED(trigmap_limits)

/* == Loading == */

/* Where a reader puts a file. It lasts until the reader returns. */
typedef struct trigmap_file trigmap_file;

/* Reads a file for the loader, from an archive for example. The path uses '/', and is already joined to the folder
 * of the file that names it. Pass the bytes to trigmap_file_write() and return true, or false if there is no such
 * file. */
typedef bool (*trigmap_read_fn)(void *context, const char *path, trigmap_file *file);

/* Copies bytes to the end of the file being read. Fails with TRIGMAP_ERROR_LIMIT past limits.file_bytes. */
TRIGMAP_API trigmap_status trigmap_file_write(trigmap_file *file, const void *bytes, size_t size);

typedef struct trigmap_load_options {
    size_t size;
    trigmap_read_fn read; /* replaces the file system */
    void *read_context;
    /* Folders, ended by NULL, that a map may take files from, beside its own folder and the library folders.
     * Subfolders count too. */
    const char *const *allowed_folders;
    /* Folders, ended by NULL, where <include library=""/> looks before it takes the engine's own library. */
    const char *const *library_folders;
    const trigmap_limits *limits;
    bool unoptimised; /* build plain graphs: slower, with the same results */
} trigmap_load_options;
#define TRIGMAP_LOAD_OPTIONS_INIT TRIGMAP_SIZED(trigmap_load_options)

/* Loads a map with its includes and vocabularies. The caller owns the map. If anything is wrong it returns NULL, and
 * stores all the errors in *diagnostics, which the caller then owns; on success it stores NULL. The options and
 * diagnostics may be NULL. */
TRIGMAP_API trigmap_map *trigmap_load_file(const char *path, const trigmap_load_options *options,
                                           trigmap_diagnostics **diagnostics);
/* The same, with the main file's bytes in memory. The path names it in diagnostics, and places its includes. */
TRIGMAP_API trigmap_map *trigmap_load_memory(const char *path, const void *bytes, size_t size,
                                             const trigmap_load_options *options, trigmap_diagnostics **diagnostics);
/* Adds an owner to a map, and returns it. Each host and world is an owner too. */
TRIGMAP_API trigmap_map *trigmap_map_retain(trigmap_map *map);
/* Gives up one ownership; the last one frees the map. NULL is fine. */
TRIGMAP_API void trigmap_map_free(trigmap_map *map);

/* == Reading a map == */

/* What can be declared. Each comment tells what the trigmap_info of that category holds. */
typedef enum trigmap_category {
    TRIGMAP_TERRAINS,      /* at most one. members: width, height, cell (reals), blocked (a region), rows (texts) */
    TRIGMAP_PLAYERS,       /* members: the first value of each player field */
    TRIGMAP_TAGS,          /* nothing more */
    TRIGMAP_UNIT_TYPES,    /* members: tags, and the first value of each field that is a constant */
    TRIGMAP_POINTS,        /* value */
    TRIGMAP_PATHS,         /* value: a list of points */
    TRIGMAP_REGIONS,       /* value */
    TRIGMAP_UNITS,         /* placed ones. members: type, owner, at and each <with>, as far as they are constants */
    TRIGMAP_VARIABLES,     /* the map's own, not locals. type, and the first value if it is a constant */
    TRIGMAP_CONSTANTS,     /* type, value */
    TRIGMAP_UNIT_FIELDS,   /* built-in fields and properties. type, value */
    TRIGMAP_PLAYER_FIELDS, /* the same, of players */
    TRIGMAP_TYPES,         /* presets, records and id types. type */
    TRIGMAP_TIMERS,        /* nothing more */
    TRIGMAP_EVENTS,        /* built-in, the game's and the map's. members: the parameters, with defaults as values */
    TRIGMAP_ACTIONS,       /* built-in and the game's. members: the parameters */
    TRIGMAP_ORDERS,        /* the same */
    TRIGMAP_FUNCTIONS,     /* the same, with the result's type, and as value the answer to give without the game */
    TRIGMAP_MAP_FUNCTIONS, /* the map's <function>s and <text>s. type; members: the parameters */
    TRIGMAP_MAP_ACTIONS,   /* the map's <action>s. members: the parameters */
    TRIGMAP_TRIGGERS,      /* those of behaviors too, named "behavior.trigger" */
    TRIGMAP_BEHAVIORS,     /* type: its holder's; members: the parameters */
    TRIGMAP_PHASES,        /* named "behavior.phase" */
    TRIGMAP_OBJECTIVES,    /* nothing more */
    TRIGMAP_BUTTONS        /* nothing more */
} trigmap_category;

typedef enum trigmap_origin { TRIGMAP_BUILT_IN, TRIGMAP_FROM_VOCABULARY, TRIGMAP_FROM_MAP } trigmap_origin;

typedef struct trigmap_info trigmap_info;

typedef struct trigmap_type {
    const char *name; /* as a map writes it: "int[]", "group", "difficulty" */
    trigmap_kind kind;
    const struct trigmap_type *element; /* of a TRIGMAP_LIST */
    const struct trigmap_type *key;     /* of a table: its preset */
    const trigmap_info *const *members; /* a record's fields; a preset's options, with their ids as values */
    size_t member_count;
} trigmap_type;

/* A declaration, or a member of one. It lasts as long as the map. */
struct trigmap_info {
    const char *name;
    const char *doc; /* "" if it has none */
    trigmap_id id;   /* 0 for a member */
    trigmap_origin origin;
    bool used; /* the map refers to it */
    trigmap_place place;
    const trigmap_type *type;   /* or NULL */
    const trigmap_value *value; /* or NULL */
    const trigmap_info *const *members;
    size_t member_count;
    bool can_fail; /* of an action: it can, or it answers, and then has a type and a value */
};

/* The name in <map name="">. */
TRIGMAP_API const char *trigmap_map_name(const trigmap_map *map);
/* The paths of the files that the map was read from, counted from 0, or NULL past the last. */
TRIGMAP_API const char *trigmap_map_file(const trigmap_map *map, size_t index);
/* How many a category has. Their ids run from 1 to this number. */
TRIGMAP_API size_t trigmap_map_count(const trigmap_map *map, trigmap_category category);
/* The id for a name, or 0. Where one declaration hides another, this is the one that hides. */
TRIGMAP_API trigmap_id trigmap_map_find(const trigmap_map *map, trigmap_category category, const char *name);
/* All about one declaration, or NULL for an unknown id. */
TRIGMAP_API const trigmap_info *trigmap_map_info(const trigmap_map *map, trigmap_category category, trigmap_id id);
/* The member with this name, or NULL. */
TRIGMAP_API const trigmap_info *trigmap_info_member(const trigmap_info *info, const char *name);

typedef enum trigmap_shape_kind { TRIGMAP_CIRCLE, TRIGMAP_RECT, TRIGMAP_POLYGON } trigmap_shape_kind;

typedef struct trigmap_shape {
    trigmap_shape_kind kind;
    trigmap_point center;    /* of a circle */
    double radius;           /* of a circle */
    trigmap_point low, high; /* the box round any shape, which for a rectangle is the shape */
    size_t corner_count;     /* of a polygon */
} trigmap_shape;

/* The id of a declared region; 0 for one made while the game runs. */
TRIGMAP_API trigmap_id trigmap_region_id(const trigmap_region *region);
/* Whether a point is inside a region or on its edge. */
TRIGMAP_API bool trigmap_region_contains(const trigmap_region *region, trigmap_point point);
/* Stores one of a region's shapes, counted from 0. Returns false past the last. */
TRIGMAP_API bool trigmap_region_shape(const trigmap_region *region, size_t index, trigmap_shape *shape);
/* Stores one corner of a polygon among a region's shapes. Returns false if there is no such corner. */
TRIGMAP_API bool trigmap_region_corner(const trigmap_region *region, size_t shape, size_t index, trigmap_point *corner);

/* == The host: requests and orders == */

/* One request from a map. It and its arguments last until the callback returns. A copy of it will do until then, and
 * fails with TRIGMAP_ERROR_STATE later. */
typedef struct trigmap_call {
    trigmap_world *world;
    trigmap_id id; /* of the action, function, order or field */
    const char *name;
    const trigmap_value *args; /* one for each parameter, in the vocabulary's order */
    size_t arg_count;
    uint64_t serial; /* tells it from its world's other requests */
} trigmap_call;

/* A callback may read its world and report facts, which then apply at once. It may not advance or free it, and must
 * return normally: no longjmp and no exception. A fact may cause another callback; 200 callbacks deep, facts and
 * commands fail with TRIGMAP_ERROR_LIMIT. */
typedef void (*trigmap_call_fn)(void *context, const trigmap_call *call);

/* The request's arguments again, with every text in them as a reader of this language gets it, such as "de" or
 * "zh-CN". They last until the callback returns. NULL if it has returned, or if the language is NULL. */
TRIGMAP_API const trigmap_value *trigmap_call_args_in(const trigmap_call *call, const char *language);
/* Gives a function's answer, which is copied; without one, the answer is the vocabulary's value. For create_unit, a
 * point puts the unit there instead. A value of the wrong type fails, and is also a run error of the map. */
TRIGMAP_API trigmap_status trigmap_call_return(const trigmap_call *call, trigmap_value value);
/* Makes the request a run error with this message. In an order's start, the order fails too. */
TRIGMAP_API trigmap_status trigmap_call_fail(const trigmap_call *call, const char *message);
/* Refuses a create_unit, quietly: the unit never comes to be. Or fails an action that answers or can fail: the run does
 * its <on_failure>. Fails for any other request. */
TRIGMAP_API trigmap_status trigmap_call_refuse(const trigmap_call *call);
/* Puts off the answer to an action that answers or can fail. The run waits until the ticket is given to
 * trigmap_answer() or trigmap_refuse(). A restored world asks again, and has new tickets. */
TRIGMAP_API trigmap_status trigmap_call_defer(const trigmap_call *call, trigmap_ticket *ticket);
/* Of an action that answers or can fail: a positive number below 2^63 that is the same when a restored world asks
 * again, so that the host can tell what it has done already. 0 for any other request. */
TRIGMAP_API uint64_t trigmap_call_request_id(const trigmap_call *call);
/* Reports a run error that ends no run, from a callback that has no call to fail, such as an order's stop. Fails with
 * TRIGMAP_ERROR_STATE outside a callback. */
TRIGMAP_API trigmap_status trigmap_report_error(trigmap_world *world, const char *message);

typedef enum trigmap_outcome { TRIGMAP_DONE, TRIGMAP_FAILED, TRIGMAP_CANCELLED } trigmap_outcome;

typedef enum trigmap_stop_reason {
    TRIGMAP_STOP_CANCELLED,   /* other orders replaced it */
    TRIGMAP_STOP_INTERRUPTED, /* by inserted orders or a pause; it may start again, resumed */
    TRIGMAP_STOP_TARGET_GONE, /* so the order is done */
    TRIGMAP_STOP_UNIT_GONE
} trigmap_stop_reason;

typedef struct trigmap_order {
    trigmap_ticket ticket;
    trigmap_unit unit;
    bool resumed;     /* it has started before: it was interrupted, or the world was restored */
    int64_t progress; /* what trigmap_order_progress() last stored; at first 0 */
} trigmap_order;

/* Starts an order. The host ends it with trigmap_order_ended(), at once or later. */
typedef void (*trigmap_start_fn)(void *context, const trigmap_call *call, const trigmap_order *order);
/* Takes back an order that the host hasn't ended. Its ticket is good only for trigmap_order_progress(), in here. */
typedef void (*trigmap_stop_fn)(void *context, trigmap_world *world, const trigmap_order *order,
                                trigmap_stop_reason reason);

/* Makes an empty set of callbacks for a map. The caller owns it. It can be changed until it has made a world. */
TRIGMAP_API trigmap_host *trigmap_host_new(trigmap_map *map);
/* Gives up the caller's ownership. Its worlds keep the host alive. NULL is fine. */
TRIGMAP_API void trigmap_host_free(trigmap_host *host);
/* The map that the host was made for. */
TRIGMAP_API trigmap_map *trigmap_host_map(const trigmap_host *host);
/* Why the last failed trigmap_bind... call on this host failed; "" if none has. */
TRIGMAP_API const char *trigmap_host_error(const trigmap_host *host);

/* Binds an action or function by name, replacing an earlier binding; a NULL callback unbinds. The context stays the
 * caller's. These can be bound:
 *
 *   - The game's own actions and functions. Those that the map uses must be bound.
 *   - What only a host can do, and is skipped if unbound: log(text), message(text, to), show_button(button, text, to),
 *     hide_button(button, to), block_ground(region), clear_ground(region). One with `to` comes once for each player.
 *   - What the engine does and then tells: add_objective(objective, text, to), complete_objective(objective),
 *     fail_objective(objective), end_game(winner).
 *   - What the engine does itself only if unbound: damage(unit, amount, source), heal(unit, amount),
 *     kill(unit, source), revive(unit, at), remove_unit(unit), teleport(unit, to). The host reports what it did.
 *     A revive without `at` has the unit's last position.
 *   - create_unit(unit, type, owner, at), for every placed or created unit before anything else sees it. The handle
 *     is reserved and its fields can be read: give it an id, move it or refuse it.
 *
 * Fails with TRIGMAP_ERROR_ARGUMENT for any other name, and TRIGMAP_ERROR_STATE once the host has made a world. */
TRIGMAP_API trigmap_status trigmap_bind(trigmap_host *host, const char *name, trigmap_call_fn callback, void *context);
/* Binds a unit's field. A map that sets it then makes the request (unit, value), and the engine changes nothing until
 * the host reports it. hide_unit and pause_unit set the fields hidden and paused, and setting life_percent sets life.
 * Fails like trigmap_bind(), and for life_percent, a field that can't be set, or one that holds a list. */
TRIGMAP_API trigmap_status trigmap_bind_field(trigmap_host *host, const char *name, trigmap_call_fn callback,
                                              void *context);
/* The same for a player's field, with the request (player, value). */
TRIGMAP_API trigmap_status trigmap_bind_player_field(trigmap_host *host, const char *name, trigmap_call_fn callback,
                                                     void *context);
/* Binds an order; stop may be NULL. Every order that the map uses must be bound, except hold, which is the engine's.
 * Fails like trigmap_bind(). */
TRIGMAP_API trigmap_status trigmap_bind_order(trigmap_host *host, const char *name, trigmap_start_fn start,
                                              trigmap_stop_fn stop, void *context);

/* == Worlds == */

typedef enum trigmap_trace_kind {
    TRIGMAP_TRACE_EVENT,  /* an event's turn has come */
    TRIGMAP_TRACE_START,  /* a run starts */
    TRIGMAP_TRACE_SKIP,   /* a trigger was reached, but doesn't start */
    TRIGMAP_TRACE_ACTION, /* an action is about to be done */
    TRIGMAP_TRACE_EFFECT, /* what an action or fact did, or why it did nothing */
    TRIGMAP_TRACE_WAIT,
    TRIGMAP_TRACE_RESUME,
    TRIGMAP_TRACE_END,
    TRIGMAP_TRACE_ERROR
} trigmap_trace_kind;

/* One line of the trace. It lasts until the callback returns. */
typedef struct trigmap_trace {
    trigmap_trace_kind kind;
    trigmap_time time;
    trigmap_id trigger;  /* or 0 */
    trigmap_unit self;   /* in a unit's behavior, else 0 */
    trigmap_unit unit;   /* the unit that the event or effect is about, or 0 */
    trigmap_place place; /* its file is NULL if it has none */
    const char *text;    /* for a designer to read */
    /* Of a TRIGMAP_TRACE_EVENT: its id in TRIGMAP_EVENTS, and one argument for each of its parameters. */
    trigmap_id event;
    const trigmap_value *args;
    size_t arg_count;
    uint64_t number;   /* of this line, from 1 in each trigmap_world */
    uint64_t cause;    /* the number of the line that led to it, or 0 if time or the host did */
    trigmap_id player; /* in a player's behavior, else 0 */
} trigmap_trace;

/* These two may read the world. Anything that would change it fails with TRIGMAP_ERROR_STATE. */
typedef void (*trigmap_trace_fn)(void *context, trigmap_world *world, const trigmap_trace *trace);
typedef void (*trigmap_error_fn)(void *context, trigmap_world *world, const trigmap_diagnostic *error);

typedef struct trigmap_world_options {
    size_t size;
    uint64_t seed;
    void *data; /* the host's own, for trigmap_world_data() */
    const trigmap_limits *limits;
    trigmap_error_fn on_error; /* hears of each run error the first time that it happens */
    void *error_context;
    trigmap_trace_fn on_trace;
    void *trace_context;
    bool host_reports_approaches; /* the engine raises no unit_approaches or unit_departs of its own */
    bool unindexed;               /* test every filter at every event: slower, with the same results */
    /* Where the host's clock stands as the world starts. The times of this API are on that clock, while a map's `now`
     * counts from the start. A save keeps its own, and the same goes for the offset. */
    trigmap_time start_time;
    /* What to add to the host's clock for the local time since 1970. For the Unix time in UTC+8, it is 8 hours in
     * milliseconds. A map that goes by the day or its time needs this or start_time. */
    trigmap_time utc_offset;
} trigmap_world_options;
#define TRIGMAP_WORLD_OPTIONS_INIT TRIGMAP_SIZED(trigmap_world_options)

/* Makes a world of the host's map, which the caller owns. Nothing happens in it before the first advance. Returns
 * NULL if the map uses something that the host hasn't bound, and stores the errors like trigmap_load_file(). */
TRIGMAP_API trigmap_world *trigmap_world_new(trigmap_host *host, const trigmap_world_options *options,
                                             trigmap_diagnostics **diagnostics);
/* Frees a world, with no callback. NULL is fine. Fails with TRIGMAP_ERROR_STATE inside one of its callbacks. */
TRIGMAP_API trigmap_status trigmap_world_free(trigmap_world *world);
/* Why the last failed call on this world failed; "" if none has. It lasts until the next call fails. */
TRIGMAP_API const char *trigmap_world_error(const trigmap_world *world);
/* The data from the world's options. */
TRIGMAP_API void *trigmap_world_data(const trigmap_world *world);
/* The world's map. */
TRIGMAP_API trigmap_map *trigmap_world_map(const trigmap_world *world);
/* The bytes that the world has in use, with garbage that it has yet to collect, and without its map. */
TRIGMAP_API size_t trigmap_world_memory(const trigmap_world *world);
/* Every different run error so far, each with its count. The list is the world's. */
TRIGMAP_API const trigmap_diagnostics *trigmap_run_errors(trigmap_world *world);
/* Turns the trace on, or with NULL off. Fails with TRIGMAP_ERROR_STATE inside a callback. */
TRIGMAP_API trigmap_status trigmap_set_trace(trigmap_world *world, trigmap_trace_fn on_trace, void *context);

/* What a trigger has cost since profiling was turned on; for a behavior's, on all its units together. */
typedef struct trigmap_counters {
    uint64_t events;      /* that passed its filters */
    uint64_t starts;      /* of runs */
    uint64_t steps;       /* with those of its actions and functions, but not of the triggers that it runs */
    uint64_t nanoseconds; /* on the clock, in its graphs and in the callbacks that they make */
} trigmap_counters;

/* Turns counting on, from 0, or off. While it is off it costs nothing. Fails with TRIGMAP_ERROR_STATE inside a
 * callback. */
TRIGMAP_API trigmap_status trigmap_set_profiling(trigmap_world *world, bool on);
/* A trigger's counters, which go on counting and last until profiling is next switched. NULL while it is off. */
TRIGMAP_API const trigmap_counters *trigmap_trigger_counters(trigmap_world *world, trigmap_id trigger);

/* Advances to an absolute time, which may be the present one: does all that falls due up to it, each thing at its own
 * time, then applies each waiting fact at that time as a cascade of its own. The first advance starts the map.
 * This is the call that runs triggers and calls back. A map's run errors don't make it fail; an earlier time
 * (TRIGMAP_ERROR_TIME) or a call from a callback (TRIGMAP_ERROR_STATE) does, and so does going from 0 to what looks
 * like the Unix time without a start_time. After end_game it does nothing. */
TRIGMAP_API trigmap_status trigmap_advance(trigmap_world *world, trigmap_time time);
/* The same, but it stops between two cascades once it has done about this many steps, so that catching up on a long
 * time needn't block the server. Each cascade counts as a step, and so does other work worth about one event. It always
 * does at least one cascade, and the start of the map or of a restored world is done whole. `finished`, which may be
 * NULL, tells whether it got to the end. If not, trigmap_now() tells how far it got, and the facts that it didn't reach
 * still wait. Calling again with the same time gives just what one whole advance would have. */
TRIGMAP_API trigmap_status trigmap_advance_within(trigmap_world *world, trigmap_time time, uint64_t steps,
                                                  bool *finished);
/* The world's time. */
TRIGMAP_API trigmap_time trigmap_now(const trigmap_world *world);
/* When the world next has something to do: now if facts are waiting or it hasn't started, TRIGMAP_NEVER if only a
 * fact can wake it. The host may sleep until then. */
TRIGMAP_API trigmap_time trigmap_next_due(trigmap_world *world);
/* Whether end_game has happened. If so, stores the winner, or 0 for none. The pointer may be NULL. */
TRIGMAP_API bool trigmap_game_over(const trigmap_world *world, trigmap_id *winner);

/* == Reading a world ==
 *
 * These see the world as the last advance left it, without the facts that wait. Texts, lists and regions that they
 * hand out last until the next advance, or inside a callback until it returns. */

/* Stores a variable's value. */
TRIGMAP_API trigmap_status trigmap_get_variable(trigmap_world *world, trigmap_id variable, trigmap_value *value);
/* Stores the value of one of TRIGMAP_UNIT_FIELDS. A unit that is gone keeps its last values. */
TRIGMAP_API trigmap_status trigmap_get_field(trigmap_world *world, trigmap_unit unit, trigmap_id field,
                                             trigmap_value *value);
/* Stores where a unit is, which is its field `position`. */
TRIGMAP_API trigmap_status trigmap_unit_position(trigmap_world *world, trigmap_unit unit, trigmap_point *position);
/* Stores the value of one of TRIGMAP_PLAYER_FIELDS. */
TRIGMAP_API trigmap_status trigmap_get_player_field(trigmap_world *world, trigmap_id player, trigmap_id field,
                                                    trigmap_value *value);
/* Works out one of TRIGMAP_MAP_FUNCTIONS. Trailing arguments with defaults may be left out. It changes nothing and
 * never calls back, so a function that draws a random number or asks the host fails with TRIGMAP_ERROR_STATE. A run
 * error gives TRIGMAP_ERROR_RUN. */
TRIGMAP_API trigmap_status trigmap_call_function(trigmap_world *world, trigmap_id function, const trigmap_value *args,
                                                 size_t count, trigmap_value *result);
/* Whether one of the map's own triggers is enabled. */
TRIGMAP_API bool trigmap_is_enabled(trigmap_world *world, trigmap_id trigger);
/* Whether a unit is alive. False for a stale handle. */
TRIGMAP_API bool trigmap_unit_alive(trigmap_world *world, trigmap_unit unit);
/* A unit's name as a map prints it, such as "captain" or "marine#12". */
TRIGMAP_API const char *trigmap_unit_name(trigmap_world *world, trigmap_unit unit);
/* The phase that a unit's behavior is in, or 0. */
TRIGMAP_API trigmap_id trigmap_unit_phase(trigmap_world *world, trigmap_unit unit, trigmap_id behavior);
/* Stores a list of a unit's orders, the current one first. Each is a record: its id in TRIGMAP_ORDERS as an int, then
 * its arguments. */
TRIGMAP_API trigmap_status trigmap_unit_orders(trigmap_world *world, trigmap_unit unit, trigmap_value *orders);
/* Stores a list of all living units, in order of creation. */
TRIGMAP_API trigmap_status trigmap_units(trigmap_world *world, trigmap_value *units);
/* Stores a list of the living, unhidden units within range of a point, in order of creation. */
TRIGMAP_API trigmap_status trigmap_units_near(trigmap_world *world, trigmap_point point, double range,
                                              trigmap_value *units);
/* Stores a list of the units that have come to the end of a walk, or caught up with the unit that they follow, since
 * this was last called, in order of creation. One that has since been sent elsewhere or has gone is left out. */
TRIGMAP_API trigmap_status trigmap_take_arrivals(trigmap_world *world, trigmap_value *units);
/* How many players there have been, which is the highest id: the map's, then those that the host added. */
TRIGMAP_API size_t trigmap_player_count(const trigmap_world *world);
/* Stores a list of the players that haven't been removed, present or not, in order of their ids. */
TRIGMAP_API trigmap_status trigmap_players(trigmap_world *world, trigmap_value *players);

typedef enum trigmap_objective_status {
    TRIGMAP_OBJECTIVE_UNKNOWN,
    TRIGMAP_OBJECTIVE_ACTIVE,
    TRIGMAP_OBJECTIVE_COMPLETED,
    TRIGMAP_OBJECTIVE_FAILED
} trigmap_objective_status;

typedef struct trigmap_objective {
    trigmap_objective_status status;
    const char *text;    /* as it was added */
    int64_t done, total; /* as <show_progress> last gave them, or 0 */
} trigmap_objective;

/* Stores how far a player has got with an objective, as for the quest log of one who has just arrived. */
TRIGMAP_API trigmap_status trigmap_player_objective(trigmap_world *world, trigmap_id player, trigmap_id objective,
                                                    trigmap_objective *state);
/* The id of the player with this name, or 0. */
TRIGMAP_API trigmap_id trigmap_find_player(trigmap_world *world, const char *name);
/* A player's name. */
TRIGMAP_API const char *trigmap_player_name(trigmap_world *world, trigmap_id player);
/* Whether two players are enemies now. */
TRIGMAP_API bool trigmap_are_enemies(trigmap_world *world, trigmap_id player, trigmap_id other);
/* Stores a region of one circle (its center and radius) or rectangle (its low and high), to pass to the world. */
TRIGMAP_API trigmap_status trigmap_make_region(trigmap_world *world, const trigmap_shape *shape,
                                               const trigmap_region **region);
/* A value as a map would print it. The type may be NULL, except for a value with a preset or a record in it. */
TRIGMAP_API const char *trigmap_format(trigmap_world *world, const trigmap_type *type, trigmap_value value);

/* == What the host keeps on a world ==
 *
 * These apply at once, and no map can see them. */

/* Stores the host's own id on a unit. */
TRIGMAP_API trigmap_status trigmap_unit_set_id(trigmap_world *world, trigmap_unit unit, uint64_t id);
/* The id that the host stored, at first 0. */
TRIGMAP_API uint64_t trigmap_unit_id(trigmap_world *world, trigmap_unit unit);
/* Keeps a unit's handle good after it is gone, as for a corpse that may be revived, or lets it go again. */
TRIGMAP_API trigmap_status trigmap_unit_keep(trigmap_world *world, trigmap_unit unit, bool keep);
/* Stores a number on an order, such as a patrol's waypoint, for when it resumes. A stale ticket is ignored. */
TRIGMAP_API trigmap_status trigmap_order_progress(trigmap_world *world, trigmap_ticket ticket, int64_t progress);

/* == Facts ==
 *
 * A fact tells the engine what has happened in the game, and calls no request. It is checked at once. Inside a
 * callback it then applies at once, in the current cascade; outside, it waits in the inbox for the next advance. A
 * fact about a unit that is gone by its turn does nothing, except to revive it. After end_game, facts are dropped. */

/* A player's id for a name. If the map and the host have no such player yet, it makes one, with no team and absent
 * until it joins. This applies at once, even in a batch, and it lasts until trigmap_remove_player(). */
TRIGMAP_API trigmap_status trigmap_add_player(trigmap_world *world, const char *name, trigmap_id *player);
/* A player joined: raises player_joins. */
TRIGMAP_API trigmap_status trigmap_player_joined(trigmap_world *world, trigmap_id player);
/* A player left: raises player_leaves. Its units stay. */
TRIGMAP_API trigmap_status trigmap_player_left(trigmap_world *world, trigmap_id player);
/* A player's field has a new value. */
TRIGMAP_API trigmap_status trigmap_player_changed(trigmap_world *world, trigmap_id player, trigmap_id field,
                                                  trigmap_value value);
/* The game made a unit, with the host's id for it. Its handle is stored at once, and later calls may use it,
 * though the unit is alive only from its turn on. The owner may be 0. */
TRIGMAP_API trigmap_status trigmap_unit_spawned(trigmap_world *world, trigmap_id type, trigmap_id owner,
                                                trigmap_point at, uint64_t id, trigmap_unit *unit);
/* A unit walked here in a straight line, through any regions on the way. */
TRIGMAP_API trigmap_status trigmap_unit_moved(trigmap_world *world, trigmap_unit unit, trigmap_point to);
/* A unit sets off from where it is, in straight lines through these points, at a speed in units a second. The engine
 * then knows where it is at any time, and raises what it causes within 100 ms. Another walk, any other report of its
 * place, or its end ends the walk. With no points or no speed it stops. */
TRIGMAP_API trigmap_status trigmap_unit_walks(trigmap_world *world, trigmap_unit unit, const trigmap_point *points,
                                              size_t count, double speed);
/* The same, but it heads for another unit whenever that is more than `distance` away. It stops when that one is gone.
 */
TRIGMAP_API trigmap_status trigmap_unit_follows(trigmap_world *world, trigmap_unit unit, trigmap_unit target,
                                                double speed, double distance);
/* A unit jumped here, crossing nothing. */
TRIGMAP_API trigmap_status trigmap_unit_teleported(trigmap_world *world, trigmap_unit unit, trigmap_point to);
/* A unit was damaged, and has this much life after it. The source may be 0. A life of 0 kills nobody. */
TRIGMAP_API trigmap_status trigmap_unit_damaged(trigmap_world *world, trigmap_unit unit, trigmap_unit source,
                                                double amount, double life);
/* A unit died. The source may be 0. */
TRIGMAP_API trigmap_status trigmap_unit_died(trigmap_world *world, trigmap_unit unit, trigmap_unit source);
/* A unit that was gone lives again, with full life. */
TRIGMAP_API trigmap_status trigmap_unit_revived(trigmap_world *world, trigmap_unit unit, trigmap_point at);
/* A unit left the game without dying. */
TRIGMAP_API trigmap_status trigmap_unit_removed(trigmap_world *world, trigmap_unit unit);
/* A unit's field has a new value: any field that a map could set. */
TRIGMAP_API trigmap_status trigmap_unit_changed(trigmap_world *world, trigmap_unit unit, trigmap_id field,
                                                trigmap_value value);
/* For a host that reports approaches: the distance between a unit and the one that it is near changed from `before` to
 * `after`. Use HUGE_VAL for "out of sight". It reaches each unit_approaches or unit_departs whose range was crossed. */
TRIGMAP_API trigmap_status trigmap_distance_changed(trigmap_world *world, trigmap_unit unit, trigmap_unit other,
                                                    double before, double after);
/* An order ended. A stale ticket is ignored, so reporting late or twice is safe. Failing or cancelling an order
 * drops the rest of its block. */
TRIGMAP_API trigmap_status trigmap_order_ended(trigmap_world *world, trigmap_ticket ticket, trigmap_outcome outcome);
/* The action of a deferred request has been done. The value is none unless the action has a type of answer. A stale
 * ticket is ignored, so answering late or twice is safe. */
TRIGMAP_API trigmap_status trigmap_answer(trigmap_world *world, trigmap_ticket ticket, trigmap_value value);
/* The same, but it has failed. */
TRIGMAP_API trigmap_status trigmap_refuse(trigmap_world *world, trigmap_ticket ticket);
/* The action whose answer the ticket is for; 0 if it is stale, as when its run has timed out or ended. */
TRIGMAP_API trigmap_id trigmap_awaited_action(const trigmap_world *world, trigmap_ticket ticket);
/* A watchable function may now answer otherwise. The watches that have called it are tested again: those that passed
 * it this unit or player, or with none all. */
TRIGMAP_API trigmap_status trigmap_function_changed(trigmap_world *world, trigmap_id function, trigmap_value about);
/* An event happened: the game's, the map's, or unit_attacked, ability_used, chat or button_pressed. The engine raises
 * the other built-in events itself. Trailing arguments with defaults may be left out. */
TRIGMAP_API trigmap_status trigmap_raise(trigmap_world *world, trigmap_id event, const trigmap_value *args,
                                         size_t count);

/* Many units walked: like trigmap_unit_moved() for each in turn, but all or none. */
TRIGMAP_API trigmap_status trigmap_units_moved(trigmap_world *world, const trigmap_unit *units, const trigmap_point *to,
                                               size_t count);
/* The arguments of one trigmap_unit_damaged(). */
typedef struct trigmap_hit {
    trigmap_unit unit, source;
    double amount, life;
} trigmap_hit;
/* Many units were damaged: like trigmap_unit_damaged() for each in turn, but all or none. */
TRIGMAP_API trigmap_status trigmap_units_damaged(trigmap_world *world, const trigmap_hit *hits, size_t count);
/* Opens a batch of any facts and commands. Fails with TRIGMAP_ERROR_STATE inside a callback or a batch. The world
 * can't advance while a batch is open. */
TRIGMAP_API trigmap_status trigmap_batch_begin(trigmap_world *world);
/* Closes the batch. If any call in it failed, none of it stays in the inbox, the handles that it gave out are stale,
 * and this returns the first failure's status. */
TRIGMAP_API trigmap_status trigmap_batch_end(trigmap_world *world);
/* Closes the batch, and takes all of it back. */
TRIGMAP_API trigmap_status trigmap_batch_cancel(trigmap_world *world);

/* == Commands ==
 *
 * The host does what a map could. Commands wait in the inbox with the facts, and keep their order with them. */

/* Sets a variable. Before the first advance, this replaces its first value, so map_starts sees it. */
TRIGMAP_API trigmap_status trigmap_set_variable(trigmap_world *world, trigmap_id variable, trigmap_value value);
/* Enables or disables one of the map's own triggers. */
TRIGMAP_API trigmap_status trigmap_enable(trigmap_world *world, trigmap_id trigger, bool enabled);
/* Runs one of the map's own triggers, as <run> does. Inside a callback it joins the cascade's queue, like an event.
 * Fails for a trigger that reads `event`. */
TRIGMAP_API trigmap_status trigmap_run(trigmap_world *world, trigmap_id trigger, bool check);

typedef enum trigmap_stance { TRIGMAP_ENEMY, TRIGMAP_NEUTRAL, TRIGMAP_ALLY } trigmap_stance;

/* Sets how two players stand to each other, as <set_alliance> does. */
TRIGMAP_API trigmap_status trigmap_set_alliance(trigmap_world *world, trigmap_id player, trigmap_id other,
                                                trigmap_stance stance);

typedef enum trigmap_order_mode { TRIGMAP_REPLACE, TRIGMAP_APPEND, TRIGMAP_INSERT } trigmap_order_mode;

typedef struct trigmap_new_order {
    trigmap_id order;
    const trigmap_value *args; /* trailing arguments with defaults may be left out */
    size_t arg_count;
} trigmap_new_order;

/* Gives a unit a block of orders, as <order> does; the name may be NULL. Fails for an order that isn't bound. Inside
 * a callback, the orders' own start and stop may be called before this returns. */
TRIGMAP_API trigmap_status trigmap_give_orders(trigmap_world *world, trigmap_unit unit, trigmap_order_mode mode,
                                               const char *name, const trigmap_new_order *orders, size_t count);
/* Attaches a behavior to a unit or a player, as <attach> does. Trailing arguments with defaults may be left out. */
TRIGMAP_API trigmap_status trigmap_attach(trigmap_world *world, trigmap_value to, trigmap_id behavior,
                                          const trigmap_value *args, size_t count);
/* Takes a behavior off a unit or a player, as <detach> does. */
TRIGMAP_API trigmap_status trigmap_detach(trigmap_world *world, trigmap_value from, trigmap_id behavior);

/* == Saves ==
 *
 * A save holds a whole world, its inbox included, as portable text; docs/saves.md has the format. It never changes, so
 * it serves any threads at once. The calls that take `diagnostics` store errors there like trigmap_load_file(). */

typedef struct trigmap_save trigmap_save;

/* Saves a world, with a copy of the host's own bytes, which may be none. The caller owns the save. Returns NULL inside
 * a callback or a batch, between carrying over and the next advance, and past four times limits.memory_bytes. */
TRIGMAP_API trigmap_save *trigmap_save_world(trigmap_world *world, const void *blob, size_t blob_size);
/* Frees a save. NULL is fine. */
TRIGMAP_API void trigmap_save_free(trigmap_save *save);
/* The save's bytes, to store or send. Stores their number. */
TRIGMAP_API const void *trigmap_save_bytes(const trigmap_save *save, size_t *size);
/* The host's blob, or NULL if it is empty. Stores its size. */
TRIGMAP_API const void *trigmap_save_blob(const trigmap_save *save, size_t *size);
/* Writes a save to a file, and to the disk. The file is replaced atomically, so after a failure or a crash the old
 * one is whole. Returns whether it was written. */
TRIGMAP_API bool trigmap_save_write_file(const trigmap_save *save, const char *path, trigmap_diagnostics **diagnostics);
/* Makes a save from a copy of its bytes. The caller owns it. Returns NULL for bytes that are truncated, corrupted, too
 * new or no save at all. */
TRIGMAP_API trigmap_save *trigmap_save_from_bytes(const void *bytes, size_t size, trigmap_diagnostics **diagnostics);
/* The same, from a file. */
TRIGMAP_API trigmap_save *trigmap_save_read_file(const char *path, trigmap_diagnostics **diagnostics);

/* Makes a world from a save, like trigmap_world_new() but ignoring the seed. Handles, the host's ids and players' ids
 * are as they were, and tickets are stale: the next advance first starts each order that was going on again, resumed.
 * The list of run errors starts empty. Returns NULL if the map has been edited, or the save passes a limit. */
TRIGMAP_API trigmap_world *trigmap_world_restore(trigmap_host *host, const trigmap_world_options *options,
                                                 const trigmap_save *save, trigmap_diagnostics **diagnostics);
/* The same for a map that may have been edited. What still has its name and type is kept, runs go on in the edited
 * text, fields that still had their first values get the new ones, and the next advance brings in what is new. On
 * success *diagnostics is NULL, or a list that the caller owns, with a warning for each thing that was dropped. Ids and
 * handles may have changed. */
TRIGMAP_API trigmap_world *trigmap_world_carry_over(trigmap_host *host, const trigmap_world_options *options,
                                                    const trigmap_save *save, trigmap_diagnostics **diagnostics);
/* The handle that a unit of the saved world got when this one was carried over, or 0 if it was dropped. In any other
 * world it is the handle itself. */
TRIGMAP_API trigmap_unit trigmap_unit_carried(const trigmap_world *world, trigmap_unit saved);

/* == Players that travel, and banks ==
 *
 * These are saves of a part of a world, which any world of any map can take in; see docs/travel.md. The calls on saves
 * give their bytes, files and blobs. Those below fail inside a callback or a batch. All but trigmap_import_bank()
 * advance to the present time if anything is waiting, so they may run triggers and call back. */

typedef struct trigmap_export_options {
    size_t size;
    bool units; /* its living units come too, and its gone ones that the host keeps */
    const void *blob;
    size_t blob_size;
} trigmap_export_options;
#define TRIGMAP_EXPORT_OPTIONS_INIT TRIGMAP_SIZED(trigmap_export_options)

typedef struct trigmap_import_options {
    size_t size;
    /* How long the player was away. With NULL, it is what the two worlds' clocks say, or 0 without a start_time in
     * both. */
    const trigmap_time *elapsed;
    const trigmap_point *at; /* where its units appear; with NULL, where they stood */
} trigmap_import_options;
#define TRIGMAP_IMPORT_OPTIONS_INIT TRIGMAP_SIZED(trigmap_import_options)

/* Saves a player: its fields, objectives and behaviors, with their phases, variables, timers and waiting runs. The
 * player stays. The options may be NULL. The caller owns the save, which is NULL after a failure. */
TRIGMAP_API trigmap_save *trigmap_export_player(trigmap_world *world, trigmap_id player,
                                                const trigmap_export_options *options);
/* Takes a saved player in, matching by name as a reload does, and returns its id. It is absent until it joins. If
 * `units` isn't NULL, it gets a list of the units that came along. *diagnostics is NULL, or a list that the caller
 * owns, with a warning for each thing that couldn't come. Returns 0, with errors there and nothing taken in, for a save
 * that is wrong or passes a limit, and for a player that is here already. */
TRIGMAP_API trigmap_id trigmap_import_player(trigmap_world *world, const trigmap_save *save,
                                             const trigmap_import_options *options, trigmap_value *units,
                                             trigmap_diagnostics **diagnostics);
/* Frees a player that the host added, for good. It leaves if it is present, its behaviors end, and its units go as with
 * trigmap_unit_removed(). Its id is stale from then on, and its name is free. Fails after end_game. */
TRIGMAP_API trigmap_status trigmap_remove_player(trigmap_world *world, trigmap_id player);
/* Saves the variables that have bank="true". The caller owns the save, which is NULL after a failure. */
TRIGMAP_API trigmap_save *trigmap_export_bank(trigmap_world *world);
/* Sets the bank's variables as trigmap_set_variable() does, so before the first advance they replace the first values.
 * Returns whether it has, and stores diagnostics like trigmap_import_player(). */
TRIGMAP_API bool trigmap_import_bank(trigmap_world *world, const trigmap_save *save, trigmap_diagnostics **diagnostics);

/* A digest of all that decides how a world goes on, for lockstep games to compare. Under one release, the same map,
 * seed and inputs give the same hash on every machine, with any optimisation, and across a restore. It leaves out what
 * the host keeps on the world, and takes time in proportion to the world. Returns 0 where trigmap_save_world() fails.
 */
TRIGMAP_API uint64_t trigmap_world_hash(trigmap_world *world);
/* A digest of what a map means. Comments, docs, layout and the paths of its files don't count. */
TRIGMAP_API uint64_t trigmap_map_fingerprint(const trigmap_map *map);

/* == Recording and replay ==
 *
 * A recording holds all that passes between a world and its host, as text. A replay plays the host's part from it, so
 * it needs the map and no game. */

/* Takes the next bytes of a recording, always whole lines; false if they couldn't be stored, which ends it. It may read
 * the world, but not change it. It is called before and after each advance and before each callback, so a recording
 * that is passed on to the system at once outlives a crash. */
typedef bool (*trigmap_write_fn)(void *context, const void *bytes, size_t size);

typedef struct trigmap_recording_options {
    size_t size;
    trigmap_write_fn write;
    void *context;
    trigmap_time hash_every; /* game time in which all of the state is hashed once, or TRIGMAP_NEVER for never [10 s] */
} trigmap_recording_options;
#define TRIGMAP_RECORDING_OPTIONS_INIT TRIGMAP_SIZED(trigmap_recording_options)

/* Starts to record a world. If the world has started, the recording begins with a save of it. From now until it stops,
 * any call that changes the world may call `write`. Fails with TRIGMAP_ERROR_STATE where the world can't be saved, or
 * is being recorded or replayed; with TRIGMAP_ERROR_LIMIT if its save is too large; and with TRIGMAP_ERROR_IO if the
 * first write fails. */
TRIGMAP_API trigmap_status trigmap_recording_start(trigmap_world *world, const trigmap_recording_options *options);
/* The same, with a first checkpoint that is a part of the recording's head, so that no recovery comes without a blob.
 */
TRIGMAP_API trigmap_status trigmap_recording_start_with_blob(trigmap_world *world,
                                                             const trigmap_recording_options *options, const void *blob,
                                                             size_t size);
/* Writes the facts that wait and the host's own bytes, and so marks a point to recover at: the recording now holds what
 * trigmap_save_world() would. Its cost follows the blob, and not the world. Fails like trigmap_recording_stop(), but
 * doesn't stop the recording. */
TRIGMAP_API trigmap_status trigmap_recording_checkpoint(trigmap_world *world, const void *blob, size_t size);
/* Writes the recording's end. Without this, as when the world is just freed, it reads as truncated. Fails with
 * TRIGMAP_ERROR_STATE inside a callback or a batch, or if there is no recording; and with TRIGMAP_ERROR_IO if any
 * write has failed, in which case it stops all the same. */
TRIGMAP_API trigmap_status trigmap_recording_stop(trigmap_world *world);
/* Whether a recording has been started, and has neither stopped nor failed to write. */
TRIGMAP_API bool trigmap_is_recording(const trigmap_world *world);

typedef struct trigmap_replay trigmap_replay;

typedef struct trigmap_replay_options {
    size_t size;
    /* For the world, or NULL. Its seed, its limits and host_reports_approaches are the recording's, but no limit is
     * higher than one that is set here. */
    const trigmap_world_options *world;
    /* Hears of each action that the game was asked for, such as a log. It may read the world, and must not answer. */
    trigmap_call_fn on_action;
    void *context;
} trigmap_replay_options;
#define TRIGMAP_REPLAY_OPTIONS_INIT TRIGMAP_SIZED(trigmap_replay_options)

typedef enum trigmap_replay_state {
    TRIGMAP_REPLAY_GOING,
    TRIGMAP_REPLAY_FINISHED,
    TRIGMAP_REPLAY_TRUNCATED, /* the recording is cut off, and all that it has was replayed */
    TRIGMAP_REPLAY_DIVERGED   /* the world did something else than was recorded */
} trigmap_replay_state;

/* Makes a replay of a recording on a map, which may have been edited since. The caller owns it. Returns NULL if the
 * bytes are damaged or too new, and stores the errors like trigmap_load_file(). The name stands for the recording in
 * diagnostics, and the options may be NULL. */
TRIGMAP_API trigmap_replay *trigmap_replay_new(trigmap_map *map, const char *name, const void *bytes, size_t size,
                                               const trigmap_replay_options *options,
                                               trigmap_diagnostics **diagnostics);
/* The same, from a file. */
TRIGMAP_API trigmap_replay *trigmap_replay_open(trigmap_map *map, const char *path,
                                                const trigmap_replay_options *options,
                                                trigmap_diagnostics **diagnostics);
/* Frees a replay and its world. NULL is fine. Inside one of its callbacks it does nothing. */
TRIGMAP_API void trigmap_replay_free(trigmap_replay *replay);
/* The replay's world, to read, trace and profile. It belongs to the replay, so facts, commands, advancing and
 * freeing fail with TRIGMAP_ERROR_STATE. Once the replay has diverged, or is cut off inside an advance or among the
 * facts before one, the world can't be saved or hashed either, and its game isn't over. */
TRIGMAP_API trigmap_world *trigmap_replay_world(trigmap_replay *replay);
/* Replays one advance, with the facts before it. It does nothing inside a callback, or once the replay is over. */
TRIGMAP_API trigmap_replay_state trigmap_replay_step(trigmap_replay *replay);
/* The time that the next step goes to; TRIGMAP_NEVER once the replay is over. */
TRIGMAP_API trigmap_time trigmap_replay_next(trigmap_replay *replay);
/* Why the replay stopped short, else NULL: the warning "truncated-recording", or the error "replay-diverged" with its
 * time, and two notes for what was recorded and what happened. */
TRIGMAP_API const trigmap_diagnostic *trigmap_replay_report(const trigmap_replay *replay);
/* Whether the recording's state hashes are compared. They are only if the map and the engine's version are those that
 * were recorded. Calls are always compared. */
TRIGMAP_API bool trigmap_replay_checks_hashes(const trigmap_replay *replay);

/* == Recovery from a crash ==
 *
 * A recording that is cut off anywhere after its head gives a live world again. */

/* An action that the game was asked for after the point of recovery. The map may ask for it again. It lasts until the
 * callback returns. */
typedef struct trigmap_lost_action {
    trigmap_time time;
    trigmap_id id; /* in TRIGMAP_ACTIONS */
    const char *name;
    const trigmap_value *args; /* a unit or player that the recovered world doesn't have yet is none */
    size_t arg_count;
    bool returned; /* if not, the recording ends inside it, and the game may have done all, some or none of it */
} trigmap_lost_action;

/* It may read the recovered world, but not change it. */
typedef void (*trigmap_lost_action_fn)(void *context, trigmap_world *world, const trigmap_lost_action *action);

typedef struct trigmap_recovery_options {
    size_t size;
    const trigmap_world_options *world;    /* for the recovered world, or NULL. Its limits bound the recording's too. */
    trigmap_lost_action_fn on_lost_action; /* or NULL */
    void *context;
    bool latest; /* go on past the last checkpoint to the last whole advance, for a blob that holds at any time */
} trigmap_recovery_options;
#define TRIGMAP_RECOVERY_OPTIONS_INIT TRIGMAP_SIZED(trigmap_recovery_options)

/* Makes a world as it was at a recording's last checkpoint, or if there is none after its last whole advance. It is
 * what trigmap_world_restore() makes of a save from that moment, and calls none of the host's bindings. Unless `save`
 * is NULL, that save is stored there, with the checkpoint's blob, and the caller owns it. Returns NULL if the recording
 * is damaged or cut off inside its head, the map has been edited, or the replay diverges; errors are stored like
 * trigmap_load_file()'s. On success *diagnostics is NULL, or a list of warnings that the caller owns. The name stands
 * for the recording in diagnostics, and the options may be NULL. */
TRIGMAP_API trigmap_world *trigmap_world_recover(trigmap_host *host, const trigmap_recovery_options *options,
                                                 const char *name, const void *bytes, size_t size, trigmap_save **save,
                                                 trigmap_diagnostics **diagnostics);
/* The same, from a file. */
TRIGMAP_API trigmap_world *trigmap_world_recover_file(trigmap_host *host, const trigmap_recovery_options *options,
                                                      const char *path, trigmap_save **save,
                                                      trigmap_diagnostics **diagnostics);

#ifdef __cplusplus
}
#endif

#endif
