/* Owns the rules 'missing-translation' and 'outdated-translation'. */
#pragma once

#include "load/load.h"

/* The load has no errors. A map without a translators' table gets no warning. */
void tm_warn_of_translations(TmLoad *load);
