/* Sines, cosines and directions from power series in integers, good to about 60 bits before their one rounding. */
#include "base/fixed.h"

#include "base/wide.h"

#define EIGHTH_TURN (45 * TM_ONE)
#define QUARTER_TURN (90 * TM_ONE)
#define HALF_TURN (180 * TM_ONE)
#define FULL_TURN (360 * TM_ONE)

/* A "fraction" is a number below 1 times 2^64. Sums that may reach 1 are counted in UNITY instead. */
#define UNITY (INT64_C(1) << 62U)
#define QUARTER_PI UINT64_C(0xC90FDAA22168C235)

static uint64_t times_fraction(uint64_t number, uint64_t fraction) {
    return tm_wide_product(number, fraction).high;
}

/* Of an angle up to 45 degrees. The two series differ only in where their factorials start. */
static int64_t series(TmReal angle, bool is_sine) {
    enum { TERMS = 9 };
    uint64_t radians = tm_wide_quotient(tm_wide_product((uint64_t)angle, QUARTER_PI), EIGHTH_TURN);
    uint64_t square = times_fraction(radians, radians);
    uint64_t sum = UNITY;
    for (uint64_t n = 2 * TERMS + is_sine; n >= 2; n -= 2)
        sum = UNITY - times_fraction(sum, square) / (n * (n - 1));
    return (int64_t)(is_sine ? times_fraction(sum, radians) : sum);
}

static TmReal scaled_sine(TmReal length, TmReal angle) {
    angle = tm_modulo(angle, FULL_TURN);
    bool negative = angle > HALF_TURN;
    angle %= HALF_TURN;
    angle = MIN(angle, HALF_TURN - angle);
    /* A half is the only sine that can make a tie, so it has to be exact. */
    int64_t sine = UNITY / 2;
    if (angle != 30 * TM_ONE)
        sine = angle <= EIGHTH_TURN ? series(angle, true) : series(QUARTER_TURN - angle, false);
    TmReal scaled = 0;
    return tm_scale(length, negative ? -sine : sine, UNITY, &scaled) ? scaled : INT64_MAX;
}

static TmReal scaled_cosine(TmReal length, TmReal angle) {
    return scaled_sine(length, angle % FULL_TURN + QUARTER_TURN);
}

TmReal tm_real_sin(TmReal angle) {
    return scaled_sine(TM_ONE, angle);
}

TmReal tm_real_cos(TmReal angle) {
    return scaled_cosine(TM_ONE, angle);
}

void tm_real_polar(TmReal length, TmReal angle, TmReal *x, TmReal *y) {
    *x = scaled_cosine(length, angle);
    *y = scaled_sine(length, angle);
}

/* Of a slope up to 5/12, where each term of the series gains two and a half bits. */
static TmReal arctangent(uint64_t rise, uint64_t run) {
    enum { TERMS = 24 };
    uint64_t slope = tm_wide_quotient((TmWide){rise, 0}, run);
    uint64_t square = times_fraction(slope, slope);
    uint64_t sum = 0;
    for (uint64_t n = 2 * TERMS - 1; n > 1; n -= 2)
        sum = times_fraction(UINT64_MAX / n - sum, square);
    uint64_t radians = slope - times_fraction(slope, sum);
    return (TmReal)(tm_wide_quotient(tm_wide_product(radians, 2 * EIGHTH_TURN), QUARTER_PI) + 1) / 2;
}

/* No direction lies just between two results, so mirroring after the rounding loses nothing. */
TmReal tm_real_direction(TmReal x, TmReal y) {
    uint64_t rise = MIN(tm_magnitude(x), tm_magnitude(y));
    uint64_t run = MAX(tm_magnitude(x), tm_magnitude(y));
    if (run == 0)
        return 0;
    TmReal angle = rise * 12 <= run * 5 ? arctangent(rise, run) : EIGHTH_TURN - arctangent(run - rise, run + rise);
    if (tm_magnitude(y) > tm_magnitude(x))
        angle = QUARTER_TURN - angle;
    if (x < 0)
        angle = HALF_TURN - angle;
    return y < 0 ? (FULL_TURN - angle) % FULL_TURN : angle;
}
