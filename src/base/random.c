/* Random numbers that depend on the seed alone: Blackman and Vigna's xoshiro256**, seeded by SplitMix64. */
#include "base/random.h"

static uint64_t rotate_left(uint64_t bits, unsigned by) {
    return bits << by | bits >> (64 - by);
}

void tm_random_seed(TmRandom *random, uint64_t seed) {
    for (int i = 0; i < 4; i++) {
        seed += UINT64_C(0x9E3779B97F4A7C15);
        uint64_t mixed = (seed ^ seed >> 30U) * UINT64_C(0xBF58476D1CE4E5B9);
        mixed = (mixed ^ mixed >> 27U) * UINT64_C(0x94D049BB133111EB);
        random->state[i] = mixed ^ mixed >> 31U;
    }
}

uint64_t tm_random_next(TmRandom *random) {
    uint64_t a = random->state[0];
    uint64_t b = random->state[1];
    uint64_t c = random->state[2] ^ a;
    uint64_t d = random->state[3] ^ b;
    *random = (TmRandom){{a ^ d, b ^ c, c ^ b << 17U, rotate_left(d, 45)}};
    return rotate_left(b * 5, 7) * 9;
}

int64_t tm_random_between(TmRandom *random, int64_t low, int64_t high) {
    uint64_t choices = (uint64_t)high - (uint64_t)low + 1;
    uint64_t drawn = tm_random_next(random);
    if (choices == 0)
        return (int64_t)drawn;
    /* The lowest 2^64 % choices draws would make some results likelier than others. */
    while (drawn < choices && drawn < (0 - choices) % choices)
        drawn = tm_random_next(random);
    return (int64_t)((uint64_t)low + drawn % choices);
}
