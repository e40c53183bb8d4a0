/* Writing down what passes between a world and its host. */
#pragma once

#include "run/store/state.h"

/* Gives the world a journal, which hears of all that from now on. */
void tm_open_journal(TmWorld *world);
