/* Triggers and behaviors in a save. */
#ifndef TM_RUN_SAVE_READ_TRIGGERS_H
#define TM_RUN_SAVE_READ_TRIGGERS_H

#include "run/save/reader.h"

/* The rest of "(triggers" or of a "(behavior". */
void tm_restore_activity(TmReader *reader, TmInstance *instance);
void tm_restore_instances(TmReader *reader, int64_t holder, bool is_player);

#endif
