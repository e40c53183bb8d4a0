/* Where a saved run goes on in an edited text, and with which locals, loops and exclusive blocks. */
#pragma once

#include "run/save/pair-statements.h"

/* One frame's place. */
typedef struct TmStop {
    TmPairing *pairing;
    uint32_t old, new;   /* the statement's numbers */
    uint32_t node;       /* TM_NO_NODE if there is none that corresponds */
    const TmSlot *slots; /* the frame's, once it has them */
} TmStop;

/* Reads a frame's statement, and not yet its values. */
TmStop tm_scan_stop(TmReader *reader, const TmDecl *owner);
/* Reads the frame's values. */
void tm_restore_frame(TmReader *reader, TmRun *run, const TmStop *stop, TmSlot *slots);
/* Adds the labels of the exclusive blocks that the frame stands in, as TmLabelKey. */
void tm_add_labels_around(TmReader *reader, const TmStop *stop, GArray *labels);
/* Looks through a run's frames, after its trigger, and leaves the reader where it was. False if it can go on; else it
 * has been reported. */
bool tm_run_is_dropped(TmReader *reader, const TmTrigger *trigger);
