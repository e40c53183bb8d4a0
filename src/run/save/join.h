/* The last steps of reading, once all the parts are there. */
#pragma once

#include "run/save/reader.h"

/* Sets the alarms, links what listens or waits, and lets the runs go on that have nothing left to wait for. */
void tm_join_parts(TmReader *reader);
/* Which listeners need a subscription depends on how the map was optimised, so they aren't saved. */
void tm_subscribe_instances(TmReader *reader);
/* Leaves to the resumption the variables that the save doesn't have. */
void tm_note_new_variables(TmReader *reader);
