/* Reads the filters of one event, in their long and short forms. */
#ifndef TM_LOAD_DECL_FILTERS_H
#define TM_LOAD_DECL_FILTERS_H

#include "load/expr/scope.h"

void tm_read_filters(TmScope *scope, const TmElement *element, TmListener *listener);

#endif
