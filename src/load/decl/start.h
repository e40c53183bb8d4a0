/* Checks the order in which a world's start reads things. */
#pragma once

#include "load/expr/scope.h"

/* Reports places and initial values that read what isn't there yet, through functions too. Needs all to be resolved. */
void tm_check_start(TmChecker *checker);
