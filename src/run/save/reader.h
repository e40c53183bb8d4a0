/* Builds a world from a save. It trusts nothing that it reads. After the first failure every scan gives its least
 * value and every loop ends, so callers needn't check each step; the world is then thrown away. */
#ifndef TM_RUN_SAVE_READER_H
#define TM_RUN_SAVE_READER_H

#include "run/save/firsts.h"
#include "run/save/format.h"
#include "run/save/resume.h"

/* Counters stay far below what would overflow an arm's serial. */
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
typedef struct TmJoiner {
    uint64_t serial;
    uint32_t place; /* among the joiners */
    TmArm *arm;     /* or else: */
    TmRun *run;     /* or else: */
    TmOrders *orders;
    TmKey key; /* of a run */
} TmJoiner;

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
    bool failed;
    bool carries; /* over to an edited map */
    GString *text;
    const char *name; /* of what tm_scan_id() last read, in the save */
    TmArena arena;

    TmMatch *matches;           /* by a table's number */
    uint32_t *players, *places; /* by the save's number: the world's, or 0 */
    uint32_t player_count, place_count;
    bool *has_body;  /* by the world's place */
    bool *has_spawn; /* the same */
    uint64_t last_serial;

    GHashTable *texts, *groups, *watches, *callers, *callees; /* by their number in the save */
    GHashTable *regions;                                      /* by their serial */
    GArray *dues, *joiners;
    GArray *changed; /* of bool, by the id of a field of the unit or player in hand */
    GPtrArray *instances, *runs;
    GHashTable *drop_counts; /* by message */
    GPtrArray *drops;        /* the messages, in order */
    TmResumption *resumption;
} TmReader;

/* scan.c */
/* For a caller that has reported why the save is refused. */
void tm_stop_reading(TmReader *reader);
void tm_reject(TmReader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Rejects the save unless this holds, and returns whether all is well. */
static inline bool tm_require(TmReader *reader, bool holds, const char *complaint) {
    if (!holds)
        tm_reject(reader, "%s", complaint);
    return holds && !reader->failed;
}
/* The same for a call that has used tm_fail(). */
bool tm_within_limits(TmReader *reader, bool fits);
/* Something in the save has no place in the map. Unless the save is being carried over, that rejects it. */
void tm_drop(TmReader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Each of these takes "(WORD" or "WORD" if that comes next. */
bool tm_scan_open(TmReader *reader, const char *word);
bool tm_scan_word(TmReader *reader, const char *word);
void tm_scan_expect(TmReader *reader, const char *word);
/* The next character, or NUL. */
char tm_scan_peek(TmReader *reader);
bool tm_scan_more(TmReader *reader);
void tm_scan_close(TmReader *reader);
/* Passes over one value, or over the rest of an item with its closing bracket. */
void tm_scan_skip(TmReader *reader);
void tm_scan_leave(TmReader *reader);
int64_t tm_scan_number(TmReader *reader, int64_t low, int64_t high);
/* It lasts until the next is read. */
const char *tm_scan_string(TmReader *reader);
void tm_scan_text(TmReader *reader, TmSlot *text);

static inline int64_t tm_scan_any(TmReader *reader) {
    return tm_scan_number(reader, INT64_MIN, INT64_MAX);
}

static inline bool tm_scan_bool(TmReader *reader) {
    return tm_scan_number(reader, 0, 1) != 0;
}

static inline uint64_t tm_scan_serial(TmReader *reader) {
    return (uint64_t)tm_scan_number(reader, 0, (int64_t)reader->last_serial);
}

/* A number that the save gives something, to refer to it. */
static inline void *tm_scan_key(TmReader *reader) {
    return GUINT_TO_POINTER(tm_scan_number(reader, 1, UINT32_MAX));
}

/* read-names.c */
void tm_restore_names(TmReader *reader);
/* The map's number for the save's, or 0 if the map has no such thing; the reader's `name` then tells which. With
 * `may_be_none`, 0 may also be none, and then that name is NULL. */
uint32_t tm_scan_id(TmReader *reader, const TmNames *table, bool may_be_none);
/* The same as a declaration, or NULL. */
void *tm_scan_decl(TmReader *reader, trigmap_category category);
/* A save's name as a person knows it. It lasts as long as the reader. */
const char *tm_shown_name(TmReader *reader, const char *name);

static inline const TmMatch *tm_match(const TmReader *reader, const TmNames *table) {
    return &reader->matches[table->number];
}

static inline bool tm_is_unchanged(const TmReader *reader, const TmDecl *decl) {
    return tm_match(reader, reader->outline->decls[decl->category])->unchanged[decl->id];
}

static inline int64_t tm_scan_unit(TmReader *reader) {
    return reader->places[tm_scan_number(reader, 0, reader->place_count)];
}

static inline int64_t tm_scan_player(TmReader *reader, bool may_be_none) {
    int64_t player = tm_scan_number(reader, may_be_none ? 0 : 1, reader->player_count);
    return reader->failed ? 0 : reader->players[player];
}

/* read-values.c */
/* How values are read: a group in the inbox isn't its holder's own yet, and may hold units that are still to come. */
typedef enum TmOwning { TM_OWNED, TM_LOOSE } TmOwning;

TmRegion *tm_restore_region(TmReader *reader);
void tm_restore_value(TmReader *reader, const TmType *type, TmSlot *to, TmOwning owning);
/* Leaves alone those that the save doesn't have. */
void tm_restore_members(TmReader *reader, const TmNames *members, TmSlot *slots, TmOwning owning);
/* Gives those their constant defaults, or else their types' zeros. */
void tm_fill_members(TmReader *reader, const TmNames *members, TmSlot *slots);
/* Whether the save has an alarm next. With NULL it is passed over. */
bool tm_restore_alarm(TmReader *reader, TmAlarm *alarm);

/* read-fields.c: what follows the values of a unit's or a player's fields, which are in `slots` */
void tm_follow_firsts(TmReader *reader, const TmFirsts *firsts, TmSlot *slots);

/* read-units.c */
void tm_restore_places(TmReader *reader);
void tm_restore_unit(TmReader *reader);

/* read-triggers.c */
/* The rest of "(triggers" or of a "(behavior". */
void tm_restore_holder(TmReader *reader, TmInstance *instance);
void tm_restore_instances(TmReader *reader, int64_t holder, bool is_player);
/* What follows the listener's number. */
void tm_restore_arm(TmReader *reader, const TmPlan *plan, void *owner, TmArm **list);
const TmPlan *tm_scan_listener(TmReader *reader, const TmListener *listeners);
void tm_add_joiner(TmReader *reader, TmJoiner joiner);

/* read-runs.c */
void tm_restore_run(TmReader *reader, TmInstance *instance);
/* Once all have joined the index. */
void tm_settle_runs(TmReader *reader);

/* read-links.c */
void tm_restore_links(TmReader *reader);

/* read-inbox.c */
void tm_restore_inbox(TmReader *reader);

/* read-world.c */
/* Fills an empty world from a save's items. False after adding an error to the list; warnings tell what was dropped. */
bool tm_restore_world(TmWorld *world, const char *bytes, size_t start, size_t end, const char *path, bool carries,
                      TmDiagnostics *errors);

#endif
