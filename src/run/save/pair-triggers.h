/* Which trigger of an edited map an unnamed one of the save has become. */
#pragma once

#include "run/save/reader.h"

/* Pairs those that their names have left unpaired. At least one of each pair has no name. */
void tm_pair_triggers(TmReader *reader, TmMatch *match);
