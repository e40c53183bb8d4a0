/* The first pass over a recording. */
#pragma once

#include "run/engine/host.h"
#include "run/record/scan.h"

/* What is known of a recording before it is replayed. */
typedef struct TmPrescan {
    trigmap_world_options options;
    trigmap_limits limits;
    GString *map_name;
    uint64_t fingerprint;
    bool same_engine;
    GString *save;        /* that it starts from; or empty */
    bool is_running;      /* the game had the save's orders already, so they aren't started again */
    GHashTable *mentions; /* a set of TmMention */
    TmItems body;         /* the bytes after the head */
    size_t line;          /* the last of the head; or the one that has a problem */
} TmPrescan;

/* Reads the head, binding a host as the recorded one was with the callbacks of `like`, and checks the form of all the
 * rest. If that fails, it leaves a problem in `bytes`. Either way the prescan must be cleared. */
bool tm_prescan(TmPrescan *prescan, TmItems *bytes, trigmap_host *host, const TmBinding *like);
void tm_prescan_clear(TmPrescan *prescan);
