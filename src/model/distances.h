/* How a watch works out a distance that it compares. */
#pragma once

/* The slots of a TM_TRACK_DISTANCE: two points, the units whose positions they are or else 0, and their distance. */
enum { TM_END_UNITS = 4, TM_END_DISTANCE = 6, TM_ENDS_WIDTH };
