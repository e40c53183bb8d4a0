/* The host does what a map could: variables, triggers, alliances and behaviors. */
#include "run/api/fixture.h"

#define CHORE                                                                                  \
    "<trigger name='chore' enabled='false'><conditions><check that='gold gt 9'/></conditions>" \
    "<actions>",                                                                               \
        LOG("chore"), "</actions></trigger>"

static trigmap_status set(const char *name, trigmap_value value) {
    return trigmap_set_variable(world, id_of(TRIGMAP_VARIABLES, name), value);
}

START_TEST(a_variable_set_before_the_start_is_its_first_value) {
    LOAD("<variable name='double' type='int' value='gold * 2'/>", AT_START(LOG("{gold} {double}")));
    make_world();
    OK(set("gold", trigmap_int_value(21)));
    advance(0);
    HEARD("21 42");
}
END_TEST

START_TEST(setting_a_variable_rebinds_filters_and_marks_watches) {
    PLAY(ON("<unit_dies unit='hero'/>", LOG("{hero} falls")), ON("<becomes_true that='hero == bob'/>", LOG("bob")));
    OK(set("hero", trigmap_unit_value(BOB)));
    OK(trigmap_unit_died(world, ANN, 0));
    OK(trigmap_unit_died(world, BOB, 0));
    OK(set("hero", trigmap_none_value()));
    settle();
    HEARD("bob; bob falls");
    ck_assert_str_eq(variable("hero"), "none");
}
END_TEST

START_TEST(values_are_converted_to_their_type) {
    load_everything();
    start();
    trigmap_value units[] = {trigmap_unit_value(HISS), trigmap_unit_value(BOB), trigmap_unit_value(HISS)};
    trigmap_value squad[] = {trigmap_id_value(TRIGMAP_UNIT_TYPE, id_of(TRIGMAP_UNIT_TYPES, "hydra")),
                             trigmap_none_value()};
    OK(set("a_real", trigmap_int_value(2)));
    OK(set("a_spell", trigmap_int_value(133)));
    OK(set("a_duration", trigmap_duration_value(250)));
    OK(set("a_group", trigmap_list_value(units, 3)));
    OK(set("a_squad", trigmap_record_value(squad, 2)));
    OK(trigmap_unit_died(world, BOB, 0));
    settle();
    hear("%s %s %s", variable("a_real"), variable("a_spell"), variable("a_duration"));
    hear("%s %s", variable("a_group"), variable("a_squad"));
    HEARD("2 fireball 0.25s; [hiss] squad(kind: hydra, leader: none)");
}
END_TEST

START_TEST(enabling_keeps_its_order_with_facts) {
    PLAY("<trigger name='t' enabled='false'><events><chat/></events><actions>", LOG("{event.text}"),
         "</actions></trigger>");
    trigmap_id trigger = id_of(TRIGMAP_TRIGGERS, "t");
    OK(say(RED, "early"));
    OK(trigmap_enable(world, trigger, true));
    OK(say(RED, "heard"));
    ck_assert(!trigmap_is_enabled(world, trigger));
    settle();
    ck_assert(trigmap_is_enabled(world, trigger));
    OK(trigmap_enable(world, trigger, false));
    OK(say(RED, "late"));
    settle();
    HEARD("heard");
    REFUSED(TRIGMAP_ERROR_ARGUMENT, trigmap_run(world, trigger, true));
}
END_TEST

START_TEST(run_checks_conditions_if_asked) {
    PLAY(CHORE);
    OK(trigmap_run(world, id_of(TRIGMAP_TRIGGERS, "chore"), true));
    settle();
    HEARD("");
    OK(trigmap_run(world, id_of(TRIGMAP_TRIGGERS, "chore"), false));
    HEARD("");
    settle();
    HEARD("chore");
}
END_TEST

static void run_chore(void *context, const trigmap_call *call) {
    (void)context;
    OK(trigmap_run(call->world, id_of(TRIGMAP_TRIGGERS, "chore"), false));
}

START_TEST(run_in_a_callback_joins_the_queue) {
    LOAD(CHORE, AT_START("<message text='' to='red'/>", LOG("first")), AT_START(LOG("second")));
    OK(trigmap_bind(host, "message", run_chore, NULL));
    start();
    HEARD("first; second; chore");
}
END_TEST

START_TEST(the_host_sets_alliances) {
    PLAY(ON("<becomes_true that='is_ally(blue, red)'/>", LOG("allies")));
    OK(trigmap_set_alliance(world, RED, BLUE, TRIGMAP_NEUTRAL));
    ck_assert(trigmap_are_enemies(world, BLUE, RED));
    settle();
    HEARD("");
    ck_assert(!trigmap_are_enemies(world, BLUE, RED));
    OK(trigmap_set_alliance(world, RED, BLUE, TRIGMAP_ALLY));
    settle();
    HEARD("allies");
    REFUSED(TRIGMAP_ERROR_ARGUMENT, trigmap_set_alliance(world, RED, BLUE, (trigmap_stance)9));
}
END_TEST

START_TEST(attach_and_detach_on_a_unit) {
    load_everything();
    start();
    trigmap_id guard = id_of(TRIGMAP_BEHAVIORS, "guard");
    OK(trigmap_attach(world, trigmap_unit_value(ANN), guard, NULL, 0));
    ck_assert_int_eq(trigmap_unit_phase(world, ANN, guard), 0);
    settle();
    ck_assert_int_eq(trigmap_unit_phase(world, ANN, guard), id_of(TRIGMAP_PHASES, "guard.resting"));
    advance(1000);
    ck_assert_int_eq(trigmap_unit_phase(world, ANN, guard), id_of(TRIGMAP_PHASES, "guard.alert"));
    OK(trigmap_detach(world, trigmap_unit_value(ANN), guard));
    settle();
    ck_assert_int_eq(trigmap_unit_phase(world, ANN, guard), 0);
    REFUSED(TRIGMAP_ERROR_TYPE, trigmap_attach(world, trigmap_id_value(TRIGMAP_PLAYER, RED), guard, NULL, 0));
    REFUSED(TRIGMAP_ERROR_ARGUMENT, trigmap_enable(world, id_of(TRIGMAP_TRIGGERS, "guard.wake"), false));
    REFUSED(TRIGMAP_ERROR_ARGUMENT, trigmap_run(world, id_of(TRIGMAP_TRIGGERS, "guard.wake"), false));
}
END_TEST

START_TEST(attach_and_detach_on_a_player) {
    PLAY("<behavior name='ai' of='player'><param name='greed' type='int'/>",
         ON("<every period='1s'/>", LOG("{self} {greed}")), "</behavior>");
    trigmap_value blue = trigmap_id_value(TRIGMAP_PLAYER, BLUE), greed = trigmap_int_value(3);
    OK(trigmap_attach(world, blue, id_of(TRIGMAP_BEHAVIORS, "ai"), &greed, 1));
    settle();
    OK(trigmap_detach(world, blue, id_of(TRIGMAP_BEHAVIORS, "ai")));
    advance(1500);
    advance(9000);
    HEARD("blue 3");
}
END_TEST

TCase *commands_case(void) {
    return CASE("commands", a_variable_set_before_the_start_is_its_first_value,
                setting_a_variable_rebinds_filters_and_marks_watches, values_are_converted_to_their_type,
                enabling_keeps_its_order_with_facts, run_checks_conditions_if_asked, run_in_a_callback_joins_the_queue,
                the_host_sets_alliances, attach_and_detach_on_a_unit, attach_and_detach_on_a_player);
}
