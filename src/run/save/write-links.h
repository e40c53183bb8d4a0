/* Watches, into a save. */
#ifndef TM_RUN_SAVE_WRITE_LINKS_H
#define TM_RUN_SAVE_WRITE_LINKS_H

#include "run/save/writer.h"

/* what each watch last read. It comes last, when all that is saved has been reached. */
void tm_write_links(TmWriter *writer);

#endif
