/* Triggers and behaviors, into a save. */
#ifndef TM_RUN_SAVE_WRITE_RUNS_H
#define TM_RUN_SAVE_WRITE_RUNS_H

#include "run/save/writer.h"

void tm_write_triggers(TmWriter *writer);
void tm_write_instances(TmWriter *writer, const TmInstance *instance);

#endif
