/* Fixed point: exact cases by hand, and the rest against wider arithmetic. */
#include "base/fixed.h"
#include "base/random.h"
#include "base/wide.h"
#include "support/suite.h"

#include <float.h>
#include <math.h>

#define RADIANS_EACH (3.14159265358979323846264338327950288L / 180 / TM_ONE)

/* Small numbers come as often as large ones. */
static uint64_t draw_bits(TmRandom *random) {
    uint64_t bits = tm_random_next(random);
    return bits >> tm_random_next(random) % 64;
}

static const struct {
    int64_t a, b, c, result;
    bool fits;
} scalings[] = {
    {1, 1, 2, 1, true},
    {-1, 1, 2, -1, true},
    {5, -1, -2, 3, true},
    {1, 1, 3, 0, true},
    {2, 1, -3, -1, true},
    {0, -1, 7, 0, true},
    {INT64_MAX, INT64_MAX, INT64_MAX, INT64_MAX, true},
    {INT64_MIN, INT64_MIN, INT64_MIN, INT64_MIN, true},
    {INT64_MAX, 3, 6, INT64_C(1) << 62, true},
    {INT64_MIN, 1, 1, INT64_MIN, true},
    {INT64_MIN, 1, -1, 0, false},
    {INT64_MAX, INT64_MAX, 2, 0, false},
    {4294967295, 4294967297, 2, 0, false}, /* 2^63 - 1/2 rounds out of range, but its negative doesn't */
    {-4294967295, 4294967297, 2, INT64_MIN, true},
};

START_TEST(scales_with_one_rounding) {
    int64_t result = 0;
    ck_assert_int_eq(tm_scale(scalings[_i].a, scalings[_i].b, scalings[_i].c, &result), scalings[_i].fits);
    ck_assert_int_eq(result, scalings[_i].result);
}
END_TEST

START_TEST(multiplies_and_divides) {
    TmReal result = 0;
    ck_assert(tm_real_multiply(1, 5000, &result) && result == 1);
    ck_assert(tm_real_multiply(-1, 5000, &result) && result == -1);
    ck_assert(tm_real_multiply(1, 4999, &result) && result == 0);
    ck_assert(tm_real_multiply(INT64_MAX, TM_ONE, &result) && result == INT64_MAX);
    ck_assert(!tm_real_multiply(INT64_MAX, TM_ONE + 1, &result));
    ck_assert(tm_real_divide(2, 3, &result) && result == 6667);
    ck_assert_int_eq(tm_modulo(-7, 3), 2);
    ck_assert_int_eq(tm_modulo(7, -3), -2);
    ck_assert_int_eq(tm_modulo(INT64_MIN, -1), 0);
}
END_TEST

START_TEST(portable_arithmetic_agrees) {
    TmWide most = tm_wide_product_portable(UINT64_MAX, UINT64_MAX);
    ck_assert(most.high == UINT64_MAX - 1 && most.low == 1);
    ck_assert_uint_eq(tm_wide_quotient_portable(most, UINT64_MAX), UINT64_MAX);
    TmRandom random;
    tm_random_seed(&random, 1);
    for (int i = 0; i < 50000; i++) {
        uint64_t a = draw_bits(&random);
        uint64_t b = draw_bits(&random) | 1U;
        TmWide product = tm_wide_product_portable(a, b);
        g_assert_true(product.high == tm_wide_product(a, b).high && product.low == a * b);
        g_assert_cmpuint(tm_wide_quotient_portable(product, b), ==, a);
        TmWide any = {a % b, tm_random_next(&random)};
        g_assert_cmpuint(tm_wide_quotient_portable(any, b), ==, tm_wide_quotient(any, b));
    }
}
END_TEST

START_TEST(rounds_to_ints) {
    static const int64_t rows[][4] = {
        {25000, 2, 3, 3},
        {-25000, -3, -2, -3},
        {24999, 2, 3, 2},
        {-24999, -3, -2, -2},
        {-20000, -2, -2, -2},
        {INT64_MAX, 922337203685477, 922337203685478, 922337203685478},
        {INT64_MIN, -922337203685478, -922337203685477, -922337203685478},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        ck_assert_int_eq(tm_real_floor(rows[i][0]), rows[i][1]);
        ck_assert_int_eq(tm_real_ceil(rows[i][0]), rows[i][2]);
        ck_assert_int_eq(tm_real_round(rows[i][0]), rows[i][3]);
    }
}
END_TEST

/* r is nearest to the root of n just if (2r - 1)^2 < 4n < (2r + 1)^2. */
START_TEST(roots_are_nearest) {
    ck_assert_int_eq(tm_real_sqrt(0), 0);
    ck_assert_int_eq(tm_real_sqrt(2 * TM_ONE), 14142);
    TmRandom random;
    tm_random_seed(&random, 2);
    for (int i = 0; i < 100000; i++) {
        uint64_t number = i == 0 ? INT64_MAX : draw_bits(&random) / 4 + 1;
        uint64_t twice = 2 * (uint64_t)tm_real_sqrt((TmReal)number);
        TmWide fourfold = tm_wide_product(number, 4 * TM_ONE);
        g_assert_true(tm_wide_less(tm_wide_product(twice - 1, twice - 1), fourfold));
        g_assert_true(tm_wide_less(fourfold, tm_wide_product(twice + 1, twice + 1)));
    }
}
END_TEST

START_TEST(sines_are_correctly_rounded) {
    /* Every angle of the first quarter, and a sample of the others. */
    for (TmReal angle = -400 * TM_ONE; angle <= 400 * TM_ONE; angle += angle >= -97 && angle < 90 * TM_ONE ? 1 : 97) {
        g_assert_cmpint(tm_real_sin(angle), ==, llroundl(sinl(angle * RADIANS_EACH) * TM_ONE));
        if (angle % 7 == 0)
            g_assert_cmpint(tm_real_cos(angle), ==, llroundl(cosl(angle * RADIANS_EACH) * TM_ONE));
    }
    ck_assert_int_eq(tm_real_cos(INT64_MAX), tm_real_cos(INT64_MAX % (360 * TM_ONE)));
    ck_assert_int_eq(tm_real_sin(INT64_MIN), tm_real_sin(INT64_MIN % (360 * TM_ONE)));
}
END_TEST

START_TEST(polar_rounds_once) {
    TmReal x = 0;
    TmReal y = 0;
    tm_real_polar(3, 210 * TM_ONE, &x, &y);
    ck_assert(x == -3 && y == -2);
    tm_real_polar(1, 60 * TM_ONE, &x, &y);
    ck_assert(x == 1 && y == 1);
    tm_real_polar(INT64_MAX, 90 * TM_ONE, &x, &y);
    ck_assert(x == 0 && y == INT64_MAX);
    TmRandom random;
    tm_random_seed(&random, 3);
    for (int i = 0; i < 50000; i++) {
        TmReal length = tm_random_between(&random, -3000000000, 3000000000);
        TmReal angle = tm_random_between(&random, 0, 360 * TM_ONE);
        tm_real_polar(length, angle, &x, &y);
        g_assert_true(fabsl(x - length * cosl(angle * RADIANS_EACH)) < 0.50001L);
        g_assert_true(fabsl(y - length * sinl(angle * RADIANS_EACH)) < 0.50001L);
    }
}
END_TEST

START_TEST(directions_are_correctly_rounded) {
    ck_assert_int_eq(tm_real_direction(0, 0), 0);
    ck_assert_int_eq(tm_real_direction(2000000000, -1), 0);
    ck_assert_int_eq(tm_real_direction(-7, -7), 225 * TM_ONE);
    TmRandom random;
    tm_random_seed(&random, 4);
    for (int i = 0; i < 200000; i++) {
        int64_t most = INT64_C(1) << i % 33;
        TmReal x = tm_random_between(&random, -most, most);
        TmReal y = tm_random_between(&random, -most, most);
        g_assert_cmpint(tm_real_direction(x, y), ==, tm_modulo(llroundl(atan2l(y, x) / RADIANS_EACH), 360 * TM_ONE));
    }
}
END_TEST

START_TEST(doubles_are_rounded_once) {
    /* 1/32 is an exact tie. The double nearest to 0.00035 is just below one, which multiplying it would hide. */
    static const struct {
        double number;
        TmReal real;
    } rows[] = {{0.0, 0},
                {-0.0, 0},
                {0.1, 1000},
                {0.03125, 313},
                {-0.03125, -313},
                {0.00035, 3},
                {DBL_MIN, 0},
                {0.00006, 1},
                {0.00004, 0},
                {9e14, 9000000000000000000},
                {-3e14, -3000000000000000000}};
    TmReal real = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        ck_assert(tm_real_from_double(rows[i].number, &real));
        ck_assert_int_eq(real, rows[i].real);
    }
    static const double refused[] = {NAN, INFINITY, -INFINITY, 9.3e14, -9.3e14, 2e15, DBL_MAX};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++)
        ck_assert(!tm_real_from_double(refused[i], &real));
    for (TmReal sent = -1000000000; sent <= 1000000000; sent += 99991)
        g_assert_true(tm_real_from_double(tm_real_to_double(sent), &real) && real == sent);
}
END_TEST

START_TEST(formats_without_trailing_zeros) {
    static const int64_t numbers[] = {0, 1, -500, 25000, 1000000, INT64_MIN};
    GString *out = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        tm_int_format(out, numbers[i]);
        g_string_append_c(out, ' ');
        tm_real_format(out, numbers[i]);
        g_string_append_c(out, ' ');
        tm_duration_format(out, numbers[i]);
        g_string_append_c(out, '|');
    }
    ck_assert_str_eq(out->str, "0 0 0s|1 0.0001 0.001s|-500 -0.05 -0.5s|25000 2.5 25s|1000000 100 1000s|"
                               "-9223372036854775808 -922337203685477.5808 -9223372036854775.808s|");
    g_string_free(out, TRUE);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("fixed");
    TCase *tests = tcase_create("fixed");
    tcase_add_loop_test(tests, scales_with_one_rounding, 0, G_N_ELEMENTS(scalings));
    tcase_add_test(tests, multiplies_and_divides);
    tcase_add_test(tests, portable_arithmetic_agrees);
    tcase_add_test(tests, rounds_to_ints);
    tcase_add_test(tests, roots_are_nearest);
    tcase_add_test(tests, sines_are_correctly_rounded);
    tcase_add_test(tests, polar_rounds_once);
    tcase_add_test(tests, directions_are_correctly_rounded);
    tcase_add_test(tests, doubles_are_rounded_once);
    tcase_add_test(tests, formats_without_trailing_zeros);
    suite_add_tcase(suite, tests);
    return suite;
}
