/* Unsigned 128-bit arithmetic, with the compiler's own type where there is one. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct TmWide {
    uint64_t high, low;
} TmWide;

static inline bool tm_wide_less(TmWide a, TmWide b) {
    return a.high != b.high ? a.high < b.high : a.low < b.low;
}

/* The portable forms are always compiled, so that they are tested on machines that don't need them. */
static inline TmWide tm_wide_product_portable(uint64_t a, uint64_t b) {
    uint64_t low = (a & UINT32_MAX) * (b & UINT32_MAX);
    uint64_t middle = (a >> 32U) * (b & UINT32_MAX) + (low >> 32U);
    uint64_t other = (a & UINT32_MAX) * (b >> 32U) + (middle & UINT32_MAX);
    return (TmWide){(a >> 32U) * (b >> 32U) + (middle >> 32U) + (other >> 32U), a * b};
}

static inline uint64_t tm_wide_quotient_portable(TmWide a, uint64_t divisor) {
    for (int bit = 0; bit < 64; bit++) {
        bool carried = a.high >> 63U != 0;
        a = (TmWide){a.high << 1U | a.low >> 63U, a.low << 1U};
        if (carried || a.high >= divisor) {
            a.high -= divisor;
            a.low |= 1U;
        }
    }
    return a.low;
}

static inline TmWide tm_wide_product(uint64_t a, uint64_t b) {
#ifdef __SIZEOF_INT128__
    __uint128_t product = (__uint128_t)a * b;
    return (TmWide){(uint64_t)(product >> 64U), (uint64_t)product};
#else
    return tm_wide_product_portable(a, b);
#endif
}

/* Rounded down. It must fit: a.high < divisor. */
static inline uint64_t tm_wide_quotient(TmWide a, uint64_t divisor) {
#ifdef __SIZEOF_INT128__
    return (uint64_t)(((__uint128_t)a.high << 64U | a.low) / divisor);
#else
    return tm_wide_quotient_portable(a, divisor);
#endif
}

static inline uint64_t tm_magnitude(int64_t number) {
    return number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
}

/* The square root, rounded to nearest, of a number below 2^126. */
uint64_t tm_wide_root(TmWide square);
