/* What the watches in a save last read. */
#pragma once

#include "run/save/reader.h"

void tm_restore_links(TmReader *reader);
