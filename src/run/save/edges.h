/* The events of units that stand still while an edit moves the edge of a region or a range past them. With these,
 * enters and leaves still take turns, and so do approaches and departures. */
#pragma once

#include "run/save/resume.h"

void tm_change_shapes(TmWorld *world, const TmOldShapes *old);
/* Of an approach or a departure that is in force. */
void tm_change_range(TmWorld *world, TmSubscription *sub, uint32_t range);
