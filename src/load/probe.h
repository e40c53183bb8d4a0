/* A request for completions is in load/expr. */
#ifndef TM_LOAD_PROBE_H
#define TM_LOAD_PROBE_H

#include "load/expr/query.h"

#endif
