/* What recording and replaying share: the words of the format, and how things are named in it. See docs/replay.md.
 *
 * A replay writes the line for each call just as a recording does, and compares the two as text. */
#pragma once

#include "run/engine/host.h"
#include "run/record/slices.h"

#define TM_RECORDING_MAGIC "trigmap recording "
enum { TM_RECORDING_VERSION = 2 };

/* A unit that the recording being replayed names. */
typedef struct TmMention {
    int64_t key;         /* its number, or minus its alias */
    size_t last_line;    /* that names it */
    trigmap_unit handle; /* 0 until it is made */
} TmMention;

struct TmJournal {
    GString *out; /* lines not yet handed to the host; in a replay, the call being made */
    /* A unit has no number while it waits in the inbox, nor after it is refused, so it is known by an alias. */
    GHashTable *aliases; /* a set of pairs: a handle and its alias */
    uint64_t last_alias;
    size_t prune_at;
    TmSlices *slices; /* NULL while the world is hashed whole */

    /* Of a recording: */
    trigmap_recording_options options;
    uint64_t sum;
    trigmap_time check_at;    /* when the next checksum is due, and with it a small world's hash */
    trigmap_time hashed_at;   /* when a hash was last written, or else when the recording began */
    trigmap_time advanced_to; /* in the last such line */
    GArray *new_units;        /* of trigmap_unit: the handles that haven't been written yet */
    size_t written_slots;     /* the slots of the inbox that the recording has already */
    bool broken;              /* a write failed */

    /* Of a replay: */
    GHashTable *mentions; /* a set of TmMention */
    size_t line;          /* how many have been read */
};

static inline bool tm_is_recording(const TmWorld *world) {
    return world->journal != NULL && world->journal->options.write != NULL && !world->journal->broken;
}

TmJournal *tm_journal_new(void);
void tm_journal_free(TmJournal *journal);
/* A unit has its number. */
void tm_note_unit_number(TmWorld *world, int64_t unit);
/* Whether the rest of a replay names this unit. */
bool tm_replay_needs(const TmWorld *world, int64_t unit);
/* Gives a unit the next alias. */
void tm_give_alias(TmWorld *world, int64_t unit);
/* For a recording that starts from a save: makes all the world's units known, by their number or a new alias. */
void tm_adopt_units(TmWorld *world);
/* 0 if it has none. */
uint64_t tm_alias_of(const TmWorld *world, int64_t unit);
/* NULL if the recording never names it. */
TmMention *tm_mention(const TmJournal *journal, int64_t key);
/* The ticket of the order that the host is doing for a unit, or else of the one that it is being told to stop; or 0. */
trigmap_ticket tm_ticket_of(const TmWorld *world, int64_t unit, bool stopping);

/* By trigmap_origin: what stands before a name that another hides. */
extern const char *const tm_origin_words[3];

typedef struct TmLimitWord {
    const char *word;
    size_t offset; /* in a trigmap_limits */
} TmLimitWord;

/* These two end with a NULL word. */
extern const TmLimitWord tm_limit_words[];

typedef struct TmBindingWord {
    const char *word;
    trigmap_category category;
    size_t offset; /* of its array in a trigmap_host */
} TmBindingWord;

extern const TmBindingWord tm_binding_words[];

static inline TmBinding *tm_bindings_of(const trigmap_host *host, const TmBindingWord *kind) {
    return *(TmBinding *const *)(const void *)((const char *)host + kind->offset);
}

static inline uint64_t *tm_limit_of(trigmap_limits *limits, const TmLimitWord *limit) {
    return (uint64_t *)(void *)((char *)limits + limit->offset);
}
