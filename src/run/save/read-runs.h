/* Waiting runs in a save. */
#ifndef TM_RUN_SAVE_READ_RUNS_H
#define TM_RUN_SAVE_READ_RUNS_H

#include "run/save/reader.h"

void tm_restore_run(TmReader *reader, TmInstance *instance);
/* Once all have joined the index. */
void tm_settle_runs(TmReader *reader);

#endif
