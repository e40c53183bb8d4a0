/* Owns a session of the Debug Adapter Protocol on a world: its messages, and the state that its requests share.
 *
 * It reads and writes no stream, and never advances the world. Whoever does, map-run or a game, is its driver. A stop
 * happens inside a tick, deep in an advance, where the adapter serves requests until it is told to go on. */
#pragma once

#include "debug/following.h"
#include "debug/formula.h"
#include "debug/json.h"

/* The n-th tick of one of the driver's steps. */
typedef struct TmMoment {
    uint64_t step, tick;
} TmMoment;

static inline bool tm_is_before(TmMoment one, TmMoment other) {
    return one.step != other.step ? one.step < other.step : one.tick < other.tick;
}

/* A frame of a run, from its innermost. It outlasts a save. */
typedef struct TmFrameRef {
    TmRunRef run;
    uint32_t level;
    bool is_set; /* else it is the world's own scope */
} TmFrameRef;

typedef struct TmDriver {
    void *context;
    void (*send)(void *context, const char *bytes, size_t size);
    /* Waits for more bytes, and appends them; false if none will come. Without it, the world is never stopped. */
    bool (*wait)(void *context, GString *input);
    bool allows_changes;

    /* Only a driver that makes its own worlds has these. It can go back, and can't be attached to. */
    /* Gives the adapter a world; or returns what went wrong, for the adapter to free. */
    char *(*launch)(void *context, json_t *arguments);
    TmTickFn on_tick; /* stands before tm_adapter_tick() */
    void (*on_set)(void *context, TmFrameRef frame, const char *place, const char *value);
} TmDriver;

typedef enum TmSessionStage { TM_SESSION_NEW, TM_SESSION_INITIALIZED, TM_SESSION_OPEN } TmSessionStage;

/* How far the world is to go. */
typedef enum TmPace { TM_TO_BREAKPOINT, TM_TO_ANY_SITE, TM_TO_SITE_IN_RUN, TM_TO_SITE_AT_DEPTH } TmPace;

/* What the client has asked of the driver. */
typedef enum TmWish { TM_WISH_NOTHING, TM_WISH_STEP_BACK, TM_WISH_REVERSE, TM_WISH_QUIT } TmWish;

/* Why the world stops. All zeros is not at all. */
typedef struct TmStop {
    const char *reason; /* the protocol's word */
    char *description;  /* or NULL */
    json_t *hits;       /* the ids of the breakpoints, or NULL */
} TmStop;

void tm_stop_clear(TmStop *stop);

typedef struct TmAdapter {
    TmDriver driver;
    TmInspector inspector;
    trigmap_map *map; /* of the latest world; breakpoints and ids point into it */
    TmFollowing *following;
    TmTracer *tracer;
    struct TmBreakpoints *breakpoints;
    struct TmViewIds *ids;
    struct TmClientFiles *files;

    GString *input;
    json_int_t last_seq;
    GPtrArray *held_events; /* until the present request has its response; or NULL */
    char *failure;          /* of the present request */
    TmSessionStage stage;
    bool is_configured;
    bool is_broken; /* the client has sent what isn't the protocol */
    bool is_silent; /* the driver is playing again what the client has seen */

    bool ignores_stops; /* it was launched with noDebug */
    struct {
        json_int_t first_line, first_column;
        bool takes_uris, takes_types, takes_invalidation;
    } client;
    char *only;      /* the unit or player that breakpoints are for; or NULL */
    GPtrArray *told; /* the names of the triggers that the client has asked "why" of */
    size_t most_threads;

    bool is_stopped; /* or, where the world is never stopped, the client believes so */
    TmPace pace;
    const char *pace_reason;
    uint32_t depth; /* of TM_TO_SITE_AT_DEPTH */
    TmWish wish;
    TmRunRef wish_run; /* whose step is to be taken back */
    TmMoment now;      /* as the driver counts, if it does */
} TmAdapter;

TmAdapter *tm_adapter_new(const TmDriver *driver);
void tm_adapter_free(TmAdapter *adapter);
/* Goes on in another world, of any map. NULL lets go of the last one, which must happen before that is freed. */
void tm_adapter_set_world(TmAdapter *adapter, trigmap_world *world);
/* Answers the first request in the input. False if there is no whole one. */
bool tm_adapter_serve(TmAdapter *adapter);
/* The client has gone: its breakpoints go too, and another may begin. */
void tm_adapter_hang_up(TmAdapter *adapter);
/* Whether breakpoints, steps or followed triggers need the world to have a trace. */
bool tm_adapter_needs_trace(const TmAdapter *adapter);

/* These take over the body, which may be NULL. */
void tm_send_event(TmAdapter *adapter, const char *event, json_t *body);
/* A line for the editor's console. The category is the protocol's, and the span may be zeros. */
void tm_send_output(TmAdapter *adapter, const char *category, const char *text, TmSpan span);

/* == For the files that answer requests == */

/* Returns the response's body, or NULL. */
typedef json_t *(*TmRequestFn)(TmAdapter *adapter, json_t *arguments);

/* Makes the present request fail, and returns NULL. Only the first failure counts. */
json_t *tm_fail_request(TmAdapter *adapter, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* NULL if the member is missing or null. One of another type, or a missing one that is needed, fails the request. */
json_t *tm_member(TmAdapter *adapter, json_t *object, const char *name, json_type type, bool is_needed);
const char *tm_text_member(TmAdapter *adapter, json_t *object, const char *name, bool is_needed);
/* One that is negative fails too. */
json_int_t tm_count_member(TmAdapter *adapter, json_t *object, const char *name, json_int_t otherwise);
bool tm_flag_member(TmAdapter *adapter, json_t *object, const char *name, bool otherwise);
