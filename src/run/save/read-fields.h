/* Which fields of a unit or player follow an edit of the map. */
#pragma once

#include "run/save/initial-values.h"
#include "run/save/reader.h"

/* what follows the values of a unit's or a player's fields, which are in `slots` */
void tm_follow_initial_values(TmReader *reader, const TmInitialValues *initial, TmSlot *slots);

/* After that: the edited map's initial value if the field follows it, or else NULL. */
const TmSlot *tm_followed_value(const TmReader *reader, const TmInitialValues *initial, const TmVariable *field,
                                TmSlot *scratch);
