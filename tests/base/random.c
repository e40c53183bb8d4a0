/* The random sequence, which saved games and replays depend on. */
#include "base/random.h"
#include "support/suite.h"

START_TEST(seeds_by_splitmix64) {
    TmRandom random;
    tm_random_seed(&random, 0);
    ck_assert_uint_eq(random.state[0], UINT64_C(0xE220A8397B1DCDAF));
    ck_assert_uint_eq(random.state[1], UINT64_C(0x6E789E6AA1B965F4));
    ck_assert_uint_eq(random.state[2], UINT64_C(0x06C45D188009454F));
    ck_assert_uint_eq(random.state[3], UINT64_C(0xF88BB8A8724C81EC));
}
END_TEST

/* The algorithm's known first outputs from the state 1, 2, 3, 4. */
START_TEST(draws_by_xoshiro256_star_star) {
    static const uint64_t expected[] = {11520U,
                                        0U,
                                        1509978240U,
                                        1215971899390074240U,
                                        1216172134540287360U,
                                        607988272756665600U,
                                        16172922978634559625U,
                                        8476171486693032832U,
                                        10595114339597558777U,
                                        2904607092377533576U};
    TmRandom random = {{1, 2, 3, 4}};
    for (int i = 0; i < 10; i++)
        ck_assert_uint_eq(tm_random_next(&random), expected[i]);
}
END_TEST

/* With those outputs: 11520 % 7 is 5; then 0 is below 2^64 % 7, so it is passed over; and 1509978240 % 7 is 1. */
START_TEST(ranges_take_remainders) {
    TmRandom random = {{1, 2, 3, 4}};
    ck_assert_int_eq(tm_random_between(&random, -3, 3), 2);
    ck_assert_int_eq(tm_random_between(&random, -3, 3), -2);
    ck_assert_int_eq(tm_random_between(&random, INT64_MIN, INT64_MAX), 1215971899390074240);
    ck_assert_int_eq(tm_random_between(&random, INT64_MAX, INT64_MAX), INT64_MAX);
}
END_TEST

/* Plain remainders would land in the first third of this range half of the time. */
START_TEST(wide_ranges_are_even) {
    TmRandom random;
    tm_random_seed(&random, 5);
    int in_first_third = 0;
    for (int i = 0; i < 30000; i++)
        in_first_third += tm_random_between(&random, INT64_MIN, INT64_MAX / 2) < INT64_MIN / 2;
    ck_assert(in_first_third > 9600 && in_first_third < 10400);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("random");
    TCase *tests = tcase_create("random");
    tcase_add_test(tests, seeds_by_splitmix64);
    tcase_add_test(tests, draws_by_xoshiro256_star_star);
    tcase_add_test(tests, ranges_take_remainders);
    tcase_add_test(tests, wide_ranges_are_even);
    suite_add_tcase(suite, tests);
    return suite;
}
