/* The matching rule of filters and of the language's `in`. */
#pragma once

#include "run/store/state.h"

uint64_t tm_text_key(const TmText *text);
/* The language's `in`. */
bool tm_matches(TmWorld *world, const TmType *type, const TmSlot *value, const TmType *pattern_type,
                const TmSlot *pattern);

/* The same for a filter, whose regions match only themselves. */
bool tm_filter_matches(TmWorld *world, const TmType *type, const TmSlot *value, const TmType *pattern_type,
                       const TmSlot *pattern);
