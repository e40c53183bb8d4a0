/* The host's option structs, with defaults filled in. */
#pragma once

#include "trigmap.h"

/* No version will have an option struct larger than this. */
enum { TM_OPTIONS_SIZE_MAX = 4096 };
/* The most that `nesting` and `expression_depth` can be: the loader recurses this deep. */
enum { TM_DEEPEST_NESTING = 1000 };

/* Copies an option struct that starts with its size, and zeroes what an older caller's lacks. NULL gives all zero.
 * False if its size is unset, or it sets fields that this version doesn't have. */
bool tm_options_copy(void *full, size_t full_size, const void *given);
/* The same for limits, with a default for each 0. */
bool tm_limits_resolve(trigmap_limits *limits, const trigmap_limits *given);
