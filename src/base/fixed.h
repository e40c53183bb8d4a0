/* Checked 64-bit arithmetic and decimal fixed point, which give the same result on every machine. */
#pragma once

#include <glib.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>

/* A number times TM_ONE. Whatever rounds here rounds to nearest, ties away from zero. */
typedef int64_t TmReal;
#define TM_ONE INT64_C(10000)

/* Functions that return a bool give false on overflow. No divisor may be 0. */

static inline bool tm_add(int64_t a, int64_t b, int64_t *sum) {
    return !__builtin_add_overflow(a, b, sum);
}

static inline bool tm_subtract(int64_t a, int64_t b, int64_t *difference) {
    return !__builtin_sub_overflow(a, b, difference);
}

static inline bool tm_multiply(int64_t a, int64_t b, int64_t *product) {
    return !__builtin_mul_overflow(a, b, product);
}

/* The remainder with the sign of the divisor. */
static inline int64_t tm_modulo(int64_t a, int64_t b) {
    int64_t rest = b == -1 ? 0 : a % b;
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

/* a * b / c, rounded once, however large a * b is. */
bool tm_scale(int64_t a, int64_t b, int64_t c, int64_t *result);

/* Also a duration times a real. */
static inline bool tm_real_multiply(TmReal a, TmReal b, TmReal *product) {
    int64_t wide;
    if (tm_multiply(a, b, &wide) && tm_add(wide, wide < 0 ? -TM_ONE / 2 : TM_ONE / 2, &wide)) {
        *product = wide / TM_ONE;
        return true;
    }
    return tm_scale(a, b, TM_ONE, product);
}

/* Also two ints or two durations to a real, and a duration by a real. */
static inline bool tm_real_divide(TmReal a, TmReal b, TmReal *quotient) {
    return tm_scale(a, TM_ONE, b, quotient);
}

/* The nearest whole number to the root of one that isn't negative. Floating point only guesses, and the guess is then
 * made exact. */
static inline int64_t tm_root(int64_t square) {
    uint64_t root = (uint64_t)(int64_t)(sqrt((double)square) + 0.5);
    while (G_UNLIKELY(root * root - root >= (uint64_t)square && root > 0))
        root--;
    while (G_UNLIKELY(root * root + root < (uint64_t)square))
        root++;
    return (int64_t)root;
}

int64_t tm_real_floor(TmReal a);
int64_t tm_real_ceil(TmReal a);
int64_t tm_real_round(TmReal a);
/* Of a number that isn't negative. */
TmReal tm_real_sqrt(TmReal a);
/* Angles are degrees. */
TmReal tm_real_sin(TmReal angle);
TmReal tm_real_cos(TmReal angle);
/* length * cos(angle) and length * sin(angle), each rounded once. */
void tm_real_polar(TmReal length, TmReal angle, TmReal *x, TmReal *y);
/* The direction of (x, y), from 0 up to but not including 360; 0 for (0, 0). Both lie within +-2^32. */
TmReal tm_real_direction(TmReal x, TmReal y);

bool tm_real_from_double_exactly(double number, TmReal *real);

/* False for a number that is large or close to a tie, or is none. */
static inline __attribute__((always_inline)) bool tm_real_from_double_quickly(double number, TmReal *real) {
    /* Below this bound a product of doubles is wrong by less than 0.001, which matters only close to a tie. */
    double scaled = number * (double)TM_ONE;
    if (G_UNLIKELY(!(fabs(scaled) < 0x1p40)))
        return false;
    *real = (TmReal)(scaled + copysign(0.5, scaled));
    return G_LIKELY(fabs(scaled - (double)*real) < 0.499);
}

/* False for NaN, an infinity, or a number that doesn't fit. */
static inline __attribute__((always_inline)) bool tm_real_from_double(double number, TmReal *real) {
    return tm_real_from_double_quickly(number, real) || tm_real_from_double_exactly(number, real);
}

static inline double tm_real_to_double(TmReal real) {
    return (double)real / (double)TM_ONE;
}

/* "-7"; "2.5", "3"; "1.5s". */
void tm_int_format(GString *out, int64_t number);
void tm_real_format(GString *out, TmReal real);
void tm_duration_format(GString *out, int64_t milliseconds);
