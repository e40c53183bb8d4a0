/* Reads the filters of one event, in their long and short forms. */
#pragma once

#include "load/expr/scope.h"

void tm_read_filters(TmScope *scope, const TmElement *element, TmListener *listener);
