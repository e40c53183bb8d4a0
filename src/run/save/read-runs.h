/* Waiting runs in a save. */
#pragma once

#include "run/save/reader.h"

void tm_restore_run(TmReader *reader, TmInstance *instance);
/* Once all have joined the index. */
void tm_settle_runs(TmReader *reader);
