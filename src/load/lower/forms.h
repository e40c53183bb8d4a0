/* Chooses the quick forms of a finished graph. */
#pragma once

#include "load/lower/builder.h"

void tm_choose_forms(TmGraphBuilder *builder);
