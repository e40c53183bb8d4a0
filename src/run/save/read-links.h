/* What the watches in a save last read. */
#ifndef TM_RUN_SAVE_READ_LINKS_H
#define TM_RUN_SAVE_READ_LINKS_H

#include "run/save/reader.h"

void tm_restore_links(TmReader *reader);

#endif
