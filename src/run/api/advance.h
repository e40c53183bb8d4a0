/* Advancing a world's time, whole or in parts. */
#pragma once

#include "run/store/allowance.h"

/* trigmap_advance(), which with an allowance may stop between two cascades. */
trigmap_status tm_advance(TmWorld *world, trigmap_time time, TmAllowance *allowance);
