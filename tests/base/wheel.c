/* The timing wheel, against a plain list that is searched for the least time and the earliest setting. */
#include "base/wheel.h"
#include "base/random.h"
#include "support/suite.h"

#include <glib.h>

enum { ALARMS = 600 };

typedef struct Thing {
    TmAlarm alarm;
    trigmap_time due;
    uint64_t turn; /* when it was set; 0 if it isn't */
} Thing;

typedef struct Trial {
    TmWheel *wheel;
    TmRandom random;
    trigmap_time now;
    uint64_t turns;
    Thing things[ALARMS];
} Trial;

static Thing *first_due(Trial *trial) {
    Thing *first = NULL;
    for (Thing *thing = trial->things; thing < trial->things + ALARMS; thing++)
        if (thing->turn != 0 &&
            (first == NULL || thing->due < first->due || (thing->due == first->due && thing->turn < first->turn)))
            first = thing;
    return first;
}

static void cancel(Trial *trial, Thing *thing) {
    tm_wheel_cancel(trial->wheel, &thing->alarm);
    thing->turn = 0;
    g_assert_false(thing->alarm.set);
}

static void set(Trial *trial, Thing *thing, trigmap_time delay) {
    cancel(trial, thing);
    thing->due = MIN(trial->now + delay, 2 * TRIGMAP_TIME_MAX);
    thing->turn = ++trial->turns;
    tm_wheel_set(trial->wheel, &thing->alarm, thing->due);
}

static bool pop(Trial *trial, trigmap_time until) {
    Thing *first = first_due(trial);
    bool is_due = first != NULL && first->due <= until;
    g_assert_true((Thing *)tm_wheel_pop(trial->wheel, until) == (is_due ? first : NULL));
    trial->now = is_due ? first->due : until;
    if (is_due) {
        g_assert_false(first->alarm.set);
        first->turn = 0;
    }
    return is_due;
}

static void collect(void *list, TmAlarm *alarm) {
    g_ptr_array_add(list, alarm);
}

static void check_each(Trial *trial) {
    GPtrArray *seen = g_ptr_array_new();
    tm_wheel_each(trial->wheel, collect, seen);
    guint live = 0;
    for (int i = 0; i < ALARMS; i++)
        live += trial->things[i].turn != 0;
    ck_assert_uint_eq(seen->len, live);
    for (guint i = 0; i < seen->len; i++) {
        const Thing *thing = seen->pdata[i];
        g_assert_true(thing->turn != 0);
        for (guint j = 0; j < i; j++) {
            const Thing *earlier = seen->pdata[j];
            g_assert_true(earlier->due != thing->due || earlier->turn < thing->turn);
        }
    }
    g_ptr_array_unref(seen);
}

static const struct {
    trigmap_time start;
    trigmap_time least_delay;
    int delay_bits, step_bits;
} mixes[] = {
    {0, 0, 2, 1},
    {0, 0, 10, 4},
    {65000, 0, 18, 10},
    {0, 0, 56, 40},
    {0, 70000, 5, 1},
    {0, 1000000, 14, 3},
    {TRIGMAP_TIME_MAX - 500000, 0, 56, 8},
};

static trigmap_time draw_time(Trial *trial, int bits) {
    return tm_random_between(&trial->random, 0, INT64_C(1) << tm_random_between(&trial->random, 0, bits));
}

START_TEST(agrees_with_a_list) {
    Trial *trial = g_new0(Trial, 1);
    trial->now = mixes[_i].start;
    trial->wheel = tm_wheel_new(trial->now);
    tm_random_seed(&trial->random, (uint64_t)_i);
    for (int step = 0; step < 20000; step++) {
        Thing *thing = &trial->things[tm_random_between(&trial->random, 0, ALARMS - 1)];
        int64_t choice = tm_random_between(&trial->random, 0, 9);
        bool is_draining = step % 4000 >= 3000;
        if (choice < 6 && !is_draining)
            set(trial, thing, mixes[_i].least_delay + draw_time(trial, mixes[_i].delay_bits));
        else if (choice < 7)
            cancel(trial, thing);
        else if (choice == 7 && first_due(trial) != NULL)
            cancel(trial, first_due(trial));
        else
            pop(trial, trial->now + draw_time(trial, mixes[_i].step_bits));
        const Thing *first = first_due(trial);
        g_assert_cmpint(tm_wheel_next_due(trial->wheel), ==, first != NULL ? first->due : TRIGMAP_NEVER);
        if (step % 1000 == 0)
            check_each(trial);
    }
    while (pop(trial, 2 * TRIGMAP_TIME_MAX)) {
    }
    ck_assert_int_eq(tm_wheel_next_due(trial->wheel), TRIGMAP_NEVER);
    tm_wheel_free(trial->wheel);
    g_free(trial);
}
END_TEST

START_TEST(starts_small) {
    TmWheel *wheel = tm_wheel_new(0);
    ck_assert_uint_lt(tm_wheel_bytes(wheel), 256);
    TmAlarm alarms[100] = {0};
    for (int i = 0; i < 100; i++)
        tm_wheel_set(wheel, &alarms[i], 1 + i * 1000);
    ck_assert_uint_lt(tm_wheel_bytes(wheel), 16384);
    tm_wheel_free(wheel);
}
END_TEST

START_TEST(cancelled_alarms_take_no_room) {
    TmWheel *wheel = tm_wheel_new(0);
    TmAlarm stays = {0};
    TmAlarm restarts = {0};
    tm_wheel_set(wheel, &stays, 3600000);
    size_t bytes = tm_wheel_bytes(wheel);
    for (int i = 0; i < 100000; i++) {
        tm_wheel_set(wheel, &restarts, 3600000);
        tm_wheel_cancel(wheel, &restarts);
    }
    ck_assert_uint_eq(tm_wheel_bytes(wheel), bytes);
    ck_assert_ptr_eq(tm_wheel_pop(wheel, 3600000), &stays);
    tm_wheel_free(wheel);
}
END_TEST

START_TEST(memory_follows_the_alarms) {
    enum { MANY = 200000 };
    TmWheel *wheel = tm_wheel_new(0);
    TmAlarm *alarms = g_new0(TmAlarm, MANY);
    for (int i = 0; i < MANY; i++)
        tm_wheel_set(wheel, &alarms[i], 1000000 + i / 4);
    ck_assert_uint_lt(tm_wheel_bytes(wheel) / MANY, 26);
    for (int i = 0; i < MANY - 1; i++) {
        tm_wheel_cancel(wheel, &alarms[i]);
        g_assert_cmpint(tm_wheel_next_due(wheel), ==, 1000000 + (i + 1) / 4);
    }
    ck_assert_uint_lt(tm_wheel_bytes(wheel), 4096);
    tm_wheel_free(wheel);
    g_free(alarms);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("wheel");
    TCase *tests = tcase_create("wheel");
    tcase_add_loop_test(tests, agrees_with_a_list, 0, G_N_ELEMENTS(mixes));
    tcase_add_test(tests, starts_small);
    tcase_add_test(tests, cancelled_alarms_take_no_room);
    tcase_add_test(tests, memory_follows_the_alarms);
    suite_add_tcase(suite, tests);
    return suite;
}
