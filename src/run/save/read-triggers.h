/* Triggers and behaviors in a save. */
#pragma once

#include "run/save/reader.h"

/* The rest of "(triggers" or of a "(behavior". */
void tm_restore_activity(TmReader *reader, TmInstance *instance);
/* Of the reader's holder. */
void tm_restore_instances(TmReader *reader);
