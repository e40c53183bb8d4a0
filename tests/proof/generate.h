/* Makes well-typed maps at random, from grammar.txt. */
#ifndef TESTS_PROOF_GENERATE_H
#define TESTS_PROOF_GENERATE_H

#include <stdint.h>

/* A seed gives the same map everywhere. The caller frees it with g_free(). */
char *generate_map(uint64_t seed);

#endif
