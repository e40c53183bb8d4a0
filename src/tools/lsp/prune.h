/* Makes completion quick in a large map. Nearly all of such a map is the insides of triggers, which declare nothing
 * that can be seen from elsewhere, so a draft goes without them. */
#pragma once

#include "base/source.h"

/* A copy in which each trigger and test is empty, for the caller to release. The one round `*cursor` is left whole, and
 * that offset is moved to its place in the copy. It may be NULL. */
TmSource *tm_prune(TmSource *source, uint32_t *cursor);
