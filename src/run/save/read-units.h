/* Units in a save. */
#pragma once

#include "run/save/reader.h"

void tm_restore_places(TmReader *reader);
void tm_restore_unit(TmReader *reader);
