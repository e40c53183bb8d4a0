/* Chooses the quick forms of a finished graph. */
#ifndef TM_LOAD_LOWER_FORMS_H
#define TM_LOAD_LOWER_FORMS_H

#include "load/lower/builder.h"

void tm_choose_forms(TmGraphBuilder *builder);

#endif
