/* Builds a world from a save. It trusts nothing that it reads. After the first failure every scan gives its least
 * value and every loop ends, so callers needn't check each step; the world is then thrown away. */
#pragma once

#include "model/outline.h"
#include "run/save/resume.h"

/* Counters stay far below what would overflow a subscription's serial. */
#define TM_LAST_SERIAL (INT64_C(1) << 55)

/* How one of the save's tables of names fits the map's table of that title. */
typedef struct TmMatch {
    uint32_t count;     /* in the save */
    const char **names; /* by the save's number */
    uint32_t *to;       /* by the save's number: the map's, or 0 */
    bool *saved;        /* by the map's number: the save has it */
    bool *unchanged;    /* by the map's number: and with the same fingerprint */
} TmMatch;

/* Something that joins the index once the whole world is there, in order of its serial. */
typedef struct TmPendingLink {
    uint64_t serial;
    uint32_t place;      /* among the pending links */
    TmSubscription *sub; /* or else: */
    TmRun *run;          /* or else: */
    TmOrders *orders;
    TmKey key; /* of a run */
} TmPendingLink;

typedef struct TmDue {
    trigmap_time due;
    int64_t rank;
    TmAlarm *alarm;
} TmDue;

typedef struct TmReader {
    TmWorld *world;
    const TmOutline *outline;
    const char *start, *at, *end;
    const char *path;
    TmDiagnostics *errors;
    unsigned version; /* of the format */
    bool failed;
    bool carries; /* over to an edited map */
    GString *text;
    const trigmap_unit *handles; /* see tm_restore_with_handles(); or NULL */
    const char *name;            /* of what tm_scan_id() last read, in the save */
    TmArena arena;

    TmMatch *matches;           /* by a table's number */
    uint32_t *players, *places; /* by the save's number: the world's, or 0 */
    uint32_t player_count, place_count;
    bool *has_body;  /* by the world's place */
    bool *has_spawn; /* the same */
    uint64_t last_serial;

    GHashTable *texts, *groups, *watches, *callers, *callees; /* by their number in the save */
    GHashTable *regions;                                      /* by their serial */
    GArray *dues, *pending_links;
    GArray *changed; /* of bool, by the id of a field of the unit or player in hand */
    GPtrArray *instances, *runs;
    GHashTable *drop_counts; /* by message */
    GPtrArray *drops;        /* the messages, in order */
    TmResumption *resumption;
} TmReader;
