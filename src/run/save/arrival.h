/* A player on its way into a world. Its save is first read into a world made for the trial, so that one which is wrong
 * changes nothing. */
#pragma once

#include "run/save/reader.h"

/* It counts its owners. */
typedef struct TmArrival {
    GBytes *bytes;
    TmSaveText text;
    TmTravel travel;
    int64_t elapsed; /* negative for what the clocks say */
    bool has_place;
    TmSlot place[TM_POINT_WIDTH];

    /* From the trial: */
    char *name;
    GPtrArray *behaviors;
    size_t bytes_needed;
    uint64_t runs_needed, units_needed;

    /* Once it has arrived: */
    uint32_t player;
    GArray *units; /* of trigmap_unit */
    TmDiagnostics *report;
} TmArrival;

/* NULL after adding an error. The place may be NULL. */
TmArrival *tm_arrival_new(TmWorld *world, const trigmap_save *save, int64_t elapsed, const TmSlot *place,
                          TmDiagnostics *errors);
void tm_arrival_release(TmArrival *arrival);
/* Makes it the first thing that the world's next advance does. False after adding an error. */
bool tm_admit(TmWorld *world, TmArrival *arrival, TmDiagnostics *errors);
