/* Watches, into a save. */
#pragma once

#include "run/save/writer.h"

/* what each watch last read. It comes last, when all that is saved has been reached. */
void tm_write_links(TmWriter *writer);
