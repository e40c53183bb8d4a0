/* The parts of a world that travel: a player, and the bank. */
#pragma once

#include "run/store/state.h"

/* These append the items, and return false if they would pass the world's memory limit. */
bool tm_write_traveller(TmWorld *world, uint32_t player, bool with_units, GString *out);
bool tm_write_bank(TmWorld *world, GString *out);
