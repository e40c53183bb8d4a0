/* A replay, as a recovery drives one. */
#pragma once

#include "run/record/prescan.h"
#include "run/record/slices.h"

struct trigmap_replay {
    TmWorld *world;
    trigmap_replay_options options;
    GBytes *bytes;
    char *name;
    TmLineIndex index;
    guint next_stop; /* in the index */
    TmItems rest;    /* the lines that haven't been read */
    TmArena arena;   /* for one line */
    trigmap_replay_state state;
    TmDiagnostics *report;
    bool same_map, same_engine;
    trigmap_time agreed_at; /* when a whole hash last matched, or else when the recording starts */
    trigmap_time slice_agreed_at[TM_SLICE_COUNT];
    /* Of the world, when it was halted: */
    bool was_ending, was_advancing;
    TmReports reports;
    /* Hears of the handle that a unit had in the recorded game, with the options' context. It may be NULL. */
    void (*on_handle)(void *context, trigmap_unit replayed, trigmap_unit recorded);
};

/* Plays until a line has been done, which stands outside all advances or ends one, or until the replay is over. */
void tm_replay_to_line(trigmap_replay *replay, size_t last);
/* Seconds, for a message. The text lasts until the next line is read. */
const char *tm_replay_seconds(trigmap_replay *replay, trigmap_time time);
