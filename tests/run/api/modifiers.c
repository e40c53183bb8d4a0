/* Modifiers on a field that the host reports, or has bound. */
#include "run/api/fixture.h"

#define HASTE                                                                                                \
    AT_START("<modify unit='ann' field='speed' times='2' for='5s'/><modify unit='ann' field='speed' by='1' " \
             "for='3s'/>")

static void report_speed(double speed) {
    OK(trigmap_unit_changed(world, ANN, field_id("speed"), trigmap_real_value(speed)));
}

START_TEST(a_reported_value_is_the_base) {
    PLAY(HASTE);
    report_speed(4);
    settle();
    ck_assert_str_eq(field(ANN, "speed"), "10");
    advance(5000);
    ck_assert_str_eq(field(ANN, "speed"), "4");
}
END_TEST

static void limit_speed(G_GNUC_UNUSED void *context, const trigmap_call *call) {
    hear_request(NULL, call);
    report_speed(MIN(call->args[1].as.real, 5));
}

START_TEST(a_host_is_told_each_result_and_may_answer_with_another) {
    LOAD(HASTE);
    OK(trigmap_bind_field(host, "speed", limit_speed, NULL));
    start();
    HEARD("speed(ann, 4); speed(ann, 6)");
    ck_assert_str_eq(field(ANN, "speed"), "5");
    advance(5000);
    HEARD("speed(ann, 4); speed(ann, 2)");
    ck_assert_str_eq(field(ANN, "speed"), "2");
}
END_TEST

START_TEST(a_result_that_comes_back_late_is_no_base) {
    LOAD(HASTE);
    OK(trigmap_bind_field(host, "speed", hear_request, NULL));
    start();
    report_speed(4);
    report_speed(6);
    settle();
    HEARD("speed(ann, 4); speed(ann, 6)");
    report_speed(3.5);
    settle();
    HEARD("speed(ann, 9)");
    OK(trigmap_unit_died(world, ANN, 0));
    settle();
    HEARD("speed(ann, 3.5)");
}
END_TEST

START_TEST(a_host_changes_a_type) {
    PLAY(ON("<value_changes of='units_of(infantry)'/>", LOG("{event.new}")));
    OK(trigmap_unit_changed(world, HISS, field_id("type"),
                            trigmap_id_value(TRIGMAP_UNIT_TYPE, id_of(TRIGMAP_UNIT_TYPES, "marine"))));
    OK(trigmap_unit_changed(world, BOB, field_id("type"), trigmap_none_value()));
    settle();
    HEARD("[ann, bob, hiss]; error");
}
END_TEST

TCase *modifiers_case(void) {
    return CASE("modifiers", a_reported_value_is_the_base, a_host_is_told_each_result_and_may_answer_with_another,
                a_result_that_comes_back_late_is_no_base, a_host_changes_a_type);
}
