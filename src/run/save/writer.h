/* One walk through a world, which gives either a save or the state hash. */
#pragma once

#include "model/outline.h"
#include "run/store/state.h"

/* The numbers that a travelling player's save gives to the units or the players that it mentions. */
typedef struct TmNumbering {
    GHashTable *numbers; /* from 1 */
    GArray *ids;         /* of uint32_t, in that order */
} TmNumbering;

typedef struct TmWriter {
    TmWorld *world;
    const TmOutline *outline;
    /* NULL for the hash, which leaves out all that no map can see: places, handles, links, and what the host keeps. */
    GString *out;
    uint64_t digest;
    unsigned depth;
    bool *reached;      /* by place */
    GArray *unwritten;  /* of uint32_t: the places that have been reached, in that order */
    GHashTable *ranks;  /* of the alarms that aren't the first at their instant */
    GHashTable *shared; /* numbers for long texts, observed groups and instances, and runs that are waited for */
    GArray *digests;    /* of uint64_t: the hash's long texts, by their number */
    GPtrArray *watches;
    bool travels;                /* it is a part of a world, for another to take in */
    TmNumbering units, players;  /* if it travels */
    struct TmListing **listings; /* by a table's number: which of its entries the save uses; NULL for the hash */
} TmWriter;

static inline bool tm_is_hashing(const TmWriter *writer) {
    return writer->out == NULL;
}

/* Without `out` it gives a hash. */
TmWriter tm_open_writer(TmWorld *world, GString *out);
void tm_close_writer(TmWriter *writer);
