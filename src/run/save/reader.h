/* Builds a world from a save. It trusts nothing that it reads. After the first failure every scan gives its least
 * value and every loop ends, so callers needn't check each step; the world is then thrown away. */
#pragma once

#include "model/outline.h"
#include "run/save/resume.h"

/* Counters stay far below what would overflow a subscription's serial. */
#define TM_LAST_SERIAL (INT64_C(1) << 51)

/* A <behave> as a save knows it. */
typedef struct TmSavedBehave {
    const char *behavior;
    uint32_t count;
    struct TmSavedArgument {
        const char *param;
        uint32_t digest;
    } * args;
    struct TmSavedBehave *next;
} TmSavedBehave;

/* An entry of one of the save's tables of names. */
typedef struct TmSavedName {
    const char *name, *signature;
    bool of_library;
    bool is_widened; /* it held ints, and now holds reals */
    TmSavedBehave *behaves;
    /* Of a trigger or an action: */
    bool has_sketch;      /* or at least its digests */
    TmSketch sketch;      /* without lines if it has no state */
    uint64_t fingerprint; /* which is all that version 1 has, */
    const TmDecl *like;   /* but any declaration with that fingerprint has the same sketch */
} TmSavedName;

/* How one of the save's tables of names fits the map's. */
typedef struct TmMatch {
    uint32_t count;            /* in the save */
    TmSavedName *entries;      /* by the save's number */
    uint32_t *to;              /* by the save's number: the map's, or 0 */
    uint32_t *from;            /* the other way round */
    struct TmPairing *pairing; /* of what a trigger or action keeps; see tm_pairing() */
} TmMatch;

static inline void tm_join_names(TmMatch *match, uint32_t saved, uint32_t number) {
    match->to[saved] = number;
    match->from[number] = saved;
}

/* A unit or a player. */
typedef struct TmHolder {
    uint32_t id; /* or 0 */
    bool is_player;
} TmHolder;

/* Something that joins the index once the whole world is there, in order of its serial. */
typedef struct TmPendingLink {
    uint64_t serial;
    uint32_t place;      /* among the pending links */
    TmSubscription *sub; /* or else: */
    TmRun *run;          /* or else: */
    TmOrders *orders;    /* or else: */
    TmLink **lasts;      /* of this order or modifier, */
    void *given;
    TmKey key; /* of a run; or of what lasts, with its giver's serial as the object */
} TmPendingLink;

typedef struct TmDue {
    trigmap_time due;
    int64_t rank;
    TmAlarm *alarm;
} TmDue;

/* The save's players from this number on have the ids from this one on, up to the next range. */
typedef struct TmPlayerRange {
    uint32_t number, id;
} TmPlayerRange;

/* The items of a save, of any kind. */
typedef struct TmSaveText {
    const char *bytes;
    size_t start, end;
    unsigned version; /* of the format of saves, whose items those of players and banks are too */
    const char *path; /* for messages */
} TmSaveText;

/* What a reader needs for a part of another world. */
typedef struct TmTravel {
    int64_t calendar_start; /* of that world */
    /* Serials only tell an order, so each gets the next of this world's, by its rank. A trial reading gathers them. */
    GArray *serials; /* of uint64_t */
    uint64_t serials_before;
    const TmWorld *trial_for; /* the world that it is tried out for; NULL when it is read for real */
} TmTravel;

typedef struct TmReader {
    TmWorld *world;
    const TmOutline *outline;
    const char *start, *at, *end;
    const char *path;
    TmDiagnostics *errors;
    unsigned version; /* of the format */
    bool failed;
    bool carries;     /* over to an edited map */
    bool adapts;      /* it carries, or the engine's libraries aren't those of the save */
    bool retests;     /* what watches read may have been edited */
    bool widens;      /* the value in hand was saved with ints for its reals */
    TmTravel *travel; /* NULL for a whole world */
    trigmap_time saved_now;
    int64_t time_shift; /* from the save's times to the world's */
    GString *text;
    const trigmap_unit *handles; /* see tm_restore_with_handles(); or NULL */
    const char *name;            /* of what tm_scan_id() last read, in the save */
    TmArena arena;

    GHashTable *tables;    /* the save's, by title, each as a TmMatch */
    TmMatch **matches;     /* by the number of the map's table; NULL until it is needed */
    TmOldNames *old_names; /* the renames that came after the save */
    GHashTable *renamed;   /* the same declarations, by "CATEGORY BEHAVIOR.WAS" */
    GArray *players;       /* of TmPlayerRange, in order */
    uint32_t *places;      /* by the save's number: the world's, or 0 */
    uint32_t player_count, place_count;
    bool *has_body;  /* by the world's place */
    bool *has_spawn; /* the same */
    uint64_t last_serial;

    GHashTable *texts, *groups, *watches, *callers, *callees; /* by their number in the save */
    GHashTable *regions;                                      /* by their serial */
    GArray *dues, *pending_links;
    GArray *nameless; /* of TmOldShapes */
    GArray *changed;  /* of bool, by the id of a field of the unit or player in hand */
    GPtrArray *instances, *runs;
    GHashTable *stale_watches; /* whose own text was edited */
    GHashTable *moved_runs;    /* that go on in an edited text, to the labels that they must hold there */
    GPtrArray *in_new_blocks;  /* the same runs, in order */
    GHashTable *movers;        /* from a trigger to whether it can change the phase, plus 1 */
    guint first_holders_due;   /* among the dues, of the holder in hand */
    guint first_due;           /* among the dues, of the instance in hand */
    GPtrArray *ended;          /* the triggers of the instance in hand that have lost a run */

    /* For the report: */
    TmHolder holder; /* whose item is in hand */
    bool of_library; /* the name that was last read is one of a library's */
    bool in_library; /* the behavior in hand is */
    bool is_quiet;   /* what is in hand is no loss */
    GHashTable *notices_by_text;
    GPtrArray *notices; /* in order */
    TmResumption *resumption;
} TmReader;

/* The host hears nothing until it is closed, and there is no limit on work. The caller takes its resumption over. */
TmReader tm_open_reader(TmWorld *world, const TmSaveText *text, bool carries, TmDiagnostics *errors);
/* Reports what was dropped, and returns whether all was read. */
bool tm_close_reader(TmReader *reader);
