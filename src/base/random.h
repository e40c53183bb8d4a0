/* Random numbers that depend on the seed alone. The sequence is part of the language: it never changes. */
#pragma once

#include <stdint.h>

/* xoshiro256**, seeded by SplitMix64. */
typedef struct TmRandom {
    uint64_t state[4];
} TmRandom;

void tm_random_seed(TmRandom *random, uint64_t seed);
uint64_t tm_random_next(TmRandom *random);
/* Uniform, with both ends included; low <= high. */
int64_t tm_random_between(TmRandom *random, int64_t low, int64_t high);
