/* Lowers a <text>, which is worded in all its languages at once. */
#pragma once

#include "load/lower/builder.h"

/* Builds the body of the text's graph. */
void tm_lower_text(TmGraphBuilder *builder, const TmRoutine *text, bool tracking);
