/* Makes well-typed maps at random, from grammar.txt. */
#pragma once

#include <stdint.h>

/* A seed gives the same map everywhere. The caller frees it with g_free(). */
char *generate_map(uint64_t seed);
