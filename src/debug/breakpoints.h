/* Owns a session's breakpoints: the requests that set them, and binding them to a map. hits.h tests them. */
#pragma once

#include "debug/adapter.h"

#define TM_ERROR_FILTER "run-errors"
/* A data breakpoint's id is an expression in the world's own scope; or for a local, this with "OWNER NAME" after it. */
#define TM_LOCAL_PREFIX "local "

typedef enum TmBreakpointKind { TM_AT_LINE, TM_AT_TRIGGER, TM_AT_DATA, TM_AT_ERROR } TmBreakpointKind;

/* Which hits count, such as ">=5". */
typedef struct TmHitCondition {
    char comparison[3]; /* "" if there is none */
    guint64 number;
} TmHitCondition;

/* A text of a log point, and the expression that follows it. */
typedef struct TmLogPart {
    char *text;
    TmFormula *formula; /* or NULL */
} TmLogPart;

/* What a breakpoint comes to in one map. */
typedef struct TmBreakpointBinding {
    char *problem;       /* NULL if it is verified */
    bool is_pending;     /* it may be verified later */
    size_t players;      /* that there had been, when an unknown name made it so */
    TmSpan site;         /* of a line's or a trigger's */
    const TmDecl *owner; /* the only trigger or routine that it is for; or NULL */
    const char *local;   /* the name of that one's local, whose assignments it stops after */
    TmFormula *watched, *condition;
    TmHitCondition hit_condition;
    GArray *log; /* of TmLogPart; or NULL */
    /* Of the watched value: */
    bool has_value;
    uint64_t digest;
    char *shown;
} TmBreakpointBinding;

typedef struct TmBreakpoint {
    json_int_t id;
    TmBreakpointKind kind;
    json_t *source, *asked; /* as the client gave them */
    GArray *hits;           /* of TmMoment, if it has a hit condition and the driver can go back */
    guint64 hit_count;
    TmBreakpointBinding bound;
} TmBreakpoint;

typedef struct TmBreakpoints {
    GPtrArray *all;
    json_int_t last_id;
    TmFormula *only;
    /* What a game that never stops has printed in its present second: */
    trigmap_time second;
    unsigned lines;
} TmBreakpoints;

TmBreakpoints *tm_breakpoints_new(void);
void tm_breakpoints_free(TmBreakpoints *breakpoints);
void tm_clear_breakpoints(TmBreakpoints *breakpoints);
/* Whether any could be hit. */
bool tm_has_breakpoints(const TmBreakpoints *breakpoints);
/* Binds them all to the adapter's map, or one again, and tells the client. */
void tm_bind_breakpoints(TmAdapter *adapter);
void tm_rebind_breakpoint(TmAdapter *adapter, TmBreakpoint *breakpoint);

json_t *tm_set_line_breakpoints(TmAdapter *adapter, json_t *arguments);
json_t *tm_set_trigger_breakpoints(TmAdapter *adapter, json_t *arguments);
json_t *tm_set_data_breakpoints(TmAdapter *adapter, json_t *arguments);
json_t *tm_set_error_breakpoints(TmAdapter *adapter, json_t *arguments);
json_t *tm_list_breakpoint_locations(TmAdapter *adapter, json_t *arguments);
