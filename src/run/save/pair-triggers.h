/* Which trigger of an edited map an unnamed one of the save has become. */
#pragma once

#include "run/save/reader.h"

/* Pairs those that their names have left unpaired. At least one of each pair has no name. `behaviors` has, by the
 * save's number, the id of each trigger's behavior: 0 for the map's own, and -1 if it is gone. */
void tm_pair_triggers(TmReader *reader, TmMatch *match, const int64_t *behaviors);
