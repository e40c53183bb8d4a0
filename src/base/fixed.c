/* Decimal fixed point: scaling, rounding, roots, and the ways to and from doubles and text. */
#include "base/fixed.h"

#include "base/wide.h"

#include <string.h>

static bool give_sign(uint64_t magnitude, bool negative, int64_t *result) {
    if (magnitude > (uint64_t)INT64_MAX + negative)
        return false;
    *result = (int64_t)(negative ? 0 - magnitude : magnitude);
    return true;
}

bool tm_scale(int64_t a, int64_t b, int64_t c, int64_t *result) {
    uint64_t divisor = tm_magnitude(c);
    TmWide product = tm_wide_product(tm_magnitude(a), tm_magnitude(b));
    /* With half the divisor added, rounding down is rounding to nearest. */
    product.high += __builtin_add_overflow(product.low, divisor / 2, &product.low);
    if (product.high >= divisor)
        return false;
    uint64_t quotient = product.high == 0 ? product.low / divisor : tm_wide_quotient(product, divisor);
    return give_sign(quotient, ((a < 0) != (b < 0)) != (c < 0), result);
}

int64_t tm_real_floor(TmReal a) {
    return a / TM_ONE - (a % TM_ONE < 0);
}

int64_t tm_real_ceil(TmReal a) {
    return a / TM_ONE + (a % TM_ONE > 0);
}

int64_t tm_real_round(TmReal a) {
    return a / TM_ONE + a % TM_ONE / (TM_ONE / 2);
}

uint64_t tm_wide_root(TmWide square) {
    if (square.high == 0 && square.low <= INT64_MAX)
        return (uint64_t)tm_root((int64_t)square.low);
    /* Newton's steps fall from a power of two above the root until they reach its floor. */ int bits =
        square.high != 0 ? 128 - __builtin_clzll(square.high) : 64;
    uint64_t root = UINT64_C(1) << (unsigned)(bits + 1) / 2;
    for (;;) {
        uint64_t other = square.high == 0 ? square.low / root : tm_wide_quotient(square, root);
        if (other >= root)
            break;
        root = other + (root - other) / 2;
    }
    return root + tm_wide_less(tm_wide_product(root, root + 1), square);
}

TmReal tm_real_sqrt(TmReal a) {
    return (TmReal)tm_wide_root(tm_wide_product((uint64_t)a, TM_ONE));
}

/* Multiplying as doubles would round twice, so this works on the exact value: a whole number times a power of two. */
bool tm_real_from_double_exactly(double number, TmReal *real) {
    enum { FRACTION_BITS = 52, BIAS = 1023, TWOS_IN_ONE = 4 };
    uint64_t bits = 0;
    _Static_assert(sizeof bits == sizeof number, "doubles are IEEE 754 binary64");
    memcpy(&bits, &number, sizeof bits);
    uint64_t leading_one = UINT64_C(1) << FRACTION_BITS;
    uint64_t scaled = (leading_one | (bits & (leading_one - 1))) * (TM_ONE >> TWOS_IN_ONE); /* below 2^63 */
    int shift = BIAS + FRACTION_BITS - TWOS_IN_ONE - (int)(bits << 1U >> (FRACTION_BITS + 1));
    uint64_t magnitude = 0;
    if (shift < -1)
        return false;
    if (shift <= 0)
        magnitude = scaled << (unsigned)-shift;
    else if (shift < 64)
        magnitude = ((scaled >> (unsigned)(shift - 1)) + 1) / 2;
    return give_sign(magnitude, bits >> 63U != 0, real);
}

static void format_decimal(GString *out, int64_t number, int places) {
    char digits[24];
    char *end = digits + sizeof digits;
    char *start = end;
    uint64_t rest = tm_magnitude(number);
    for (; places > 0 && rest % 10 == 0; places--)
        rest /= 10;
    for (int place = -places; rest > 0 || place <= 0; place++) {
        if (place == 0 && places > 0)
            *--start = '.';
        *--start = (char)('0' + rest % 10);
        rest /= 10;
    }
    if (number < 0)
        *--start = '-';
    g_string_append_len(out, start, end - start);
}

void tm_int_format(GString *out, int64_t number) {
    format_decimal(out, number, 0);
}

void tm_real_format(GString *out, TmReal real) {
    format_decimal(out, real, 4);
}

void tm_duration_format(GString *out, int64_t milliseconds) {
    format_decimal(out, milliseconds, 3);
    g_string_append_c(out, 's');
}
