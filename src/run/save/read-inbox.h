/* The inbox in a save. */
#pragma once

#include "run/save/reader.h"

void tm_restore_inbox(TmReader *reader);
