/* Units in a save. */
#ifndef TM_RUN_SAVE_READ_UNITS_H
#define TM_RUN_SAVE_READ_UNITS_H

#include "run/save/reader.h"

void tm_restore_places(TmReader *reader);
void tm_restore_unit(TmReader *reader);

#endif
