/* The inbox in a save. */
#ifndef TM_RUN_SAVE_READ_INBOX_H
#define TM_RUN_SAVE_READ_INBOX_H

#include "run/save/reader.h"

void tm_restore_inbox(TmReader *reader);

#endif
