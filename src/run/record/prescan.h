/* The first pass over a recording. */
#pragma once

#include "run/engine/host.h"
#include "run/record/scan.h"

/* An advance that its allowance stopped. */
typedef struct TmStoppedAdvance {
    size_t line; /* of the advance */
    uint64_t cascades;
    trigmap_time time; /* that it got to */
} TmStoppedAdvance;

/* What a replay has to know of the lines that are still to come. Lines count from 1, and 0 is none. */
typedef struct TmLineIndex {
    GArray *stops;      /* of TmStoppedAdvance, in order */
    GArray *open_calls; /* of size_t: the lines of the calls that never end */
    size_t last_whole;  /* the last line after which the world is one that its game could have saved */
    size_t last_blob;
    TmItems blob; /* that line's, in base 64 */
    unsigned version;
} TmLineIndex;

/* What is known of a recording before it is replayed. */
typedef struct TmPrescan {
    trigmap_world_options options;
    trigmap_limits limits;
    uint64_t fingerprint;
    bool same_engine;
    GString *save;        /* that it starts from; or empty */
    bool is_running;      /* the game had the save's orders already, so they aren't started again */
    GHashTable *mentions; /* a set of TmMention */
    TmLineIndex index;
    TmItems body; /* the bytes after the head */
    size_t line;  /* the last of the head; or the one that has a problem */
} TmPrescan;

/* Reads the head, binding a host as the recorded one was with the callbacks of `like`, and checks the form of all the
 * rest. If that fails, it leaves a problem in `bytes`. Either way the prescan must be cleared. */
bool tm_prescan(TmPrescan *prescan, TmItems *bytes, trigmap_host *host, const TmBinding *like);
void tm_prescan_clear(TmPrescan *prescan);
void tm_line_index_clear(TmLineIndex *index);
