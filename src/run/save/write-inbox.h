/* The inbox, into a save. */
#ifndef TM_RUN_SAVE_WRITE_INBOX_H
#define TM_RUN_SAVE_WRITE_INBOX_H

#include "run/save/writer.h"

void tm_write_inbox(TmWriter *writer);

#endif
