/* A game's own events, actions, functions and types work wherever the built-in ones do. */
#include "run/api/fixture.h"

enum { FIREBALL = 133, CLEAVE = 845 };

static void spell_hits(trigmap_unit unit, int spell, int item) {
    trigmap_value args[] = {trigmap_unit_value(unit), trigmap_integer_value(TRIGMAP_OPTION, spell),
                            trigmap_int_value(item)};
    OK(trigmap_raise(world, id_of(TRIGMAP_EVENTS, "spell_hit"), args, item ? 3 : 2));
    settle();
}

static void answer(void *context, const trigmap_call *call) {
    trigmap_call_return(call, *(const trigmap_value *)context);
}

START_TEST(unbound_entries_refuse_the_world) {
    LOAD(AT_START("\n<yell unit='ann' text='hi'/>\n<order unit='ann'><hold/><move to='gate'/></order>\n",
                  LOG("{threat(ann)}")));
    trigmap_diagnostics *errors = NULL;
    ck_assert_ptr_null(trigmap_world_new(host, NULL, NULL));
    ck_assert_ptr_null(trigmap_world_new(host, NULL, &errors));
    ck_assert_uint_eq(trigmap_diagnostics_count(errors), 3);
    const char *text = trigmap_diagnostics_text(errors);
    ck_assert_msg(strstr(text, "yell") && strstr(text, "move") && strstr(text, "threat"), "%s", text);
    trigmap_diagnostics_free(errors);

    bind_heard("yell"); /* a host that has made no world can still be mended */
    bind_heard("threat");
    bind_heard_order("move");
    make_world();
}
END_TEST

START_TEST(actions_get_typed_arguments) {
    LOAD(AT_START("<yell unit='units_of(red)' text='{gold} gold'/>"));
    bind_heard("yell");
    start();
    HEARD("yell(ann, 5 gold); yell(bob, 5 gold)");
}
END_TEST

static void check_reward(void *context, const trigmap_call *call) {
    (void)context;
    ck_assert(call->arg_count == 2 && call->args[0].kind == TRIGMAP_LIST && call->args[1].kind == TRIGMAP_OPTION);
    const trigmap_value *prize = &call->args[0].as.list.items[1];
    ck_assert(prize->kind == TRIGMAP_RECORD && prize->as.list.items[0].kind == TRIGMAP_GAME_ID);
    hear("%d of item %d with %d", (int)prize->as.list.items[1].as.integer, (int)prize->as.list.items[0].as.integer,
         (int)call->args[1].as.integer);
}

START_TEST(records_lists_and_defaults_reach_the_host) {
    LOAD(AT_START("<reward prizes='[prize(item: 1, amount: 2), prize(item: potion, amount: gold)]'/>"));
    OK(trigmap_bind(host, "reward", check_reward, NULL));
    start();
    HEARD("5 of item 7 with 845");
}
END_TEST

START_TEST(all_four_filters_work_on_a_games_event) {
    LOAD("<variable name='favourite' type='spell' value='fireball'/>", ON("<spell_hit unit='bosses'/>", LOG("tag")),
         ON("<spell_hit spell='cleave'/>", LOG("option")), ON("<spell_hit with='potion'/>", LOG("value")),
         ON("<spell_hit spell='favourite' unit='hero'/>", LOG("variable"), "<set variable='favourite' to='cleave'/>"),
         ON("<spell_hit><filter param='unit' function='rival()'/></spell_hit>", LOG("function")),
         ON("<raised event='spell_hit'><filter param='with' value='9'/></raised>", LOG("{event.spell} {event.with}")));
    trigmap_value hiss = trigmap_unit_value(HISS);
    OK(trigmap_bind(host, "rival", answer, &hiss));
    for (int unindexed = 0; unindexed < 2; unindexed++) {
        options.unindexed = unindexed;
        start();
        spell_hits(BOB, FIREBALL, 0);
        HEARD("");
        spell_hits(spawn("dragon", BLUE, xy(0, 0)), CLEAVE, 7);
        HEARD("tag; option; value");
        spell_hits(HISS, FIREBALL, 9);
        HEARD("function; fireball 9");
        spell_hits(ANN, FIREBALL, 0);
        spell_hits(ANN, FIREBALL, 0);
        spell_hits(ANN, CLEAVE, 0);
        HEARD("variable; option; variable");
    }
}
END_TEST

START_TEST(maps_raise_and_wait_for_a_games_event) {
    PLAY(AT_START("<wait_for_event name='hit'><spell_hit unit='bob'/></wait_for_event>", LOG("{hit.spell} {hit.with}")),
         ON("<spell_hit unit='ann'/>", "<raise event='spell_hit(bob, cleave, item(gold))'/>"));
    spell_hits(ANN, FIREBALL, 0);
    HEARD("cleave 5");
}
END_TEST

START_TEST(behaviors_hear_a_games_event_about_self) {
    PLAY("<behavior name='touchy'>", ON("<spell_hit unit='self'/>", LOG("{self} has {self.mana}")), "</behavior>",
         AT_START("<attach unit='all_units()' as='touchy'/>"));
    spell_hits(HISS, CLEAVE, 0);
    HEARD("hiss has 10");
}
END_TEST

START_TEST(order_events_know_a_games_order) {
    LOAD(AT_START("<order unit='ann'><cast spell='fireball' target='hiss'/></order>"),
         ON("<order_starts order='cast'/>", LOG("{event.order}")), ON("<order_starts order='work'/>", LOG("wrong")));
    bind_heard_order("cast");
    start();
    HEARD("start cast(133, hiss); cast");
}
END_TEST

START_TEST(a_polled_watch_asks_the_host) {
    trigmap_value threat = trigmap_int_value(0);
    LOAD(AT_START("<wait_until that='threat(ann) gt 3' poll='1s'/>", LOG("{now}")));
    OK(trigmap_bind(host, "threat", answer, &threat));
    start();
    advance(2500);
    threat = trigmap_int_value(4);
    advance(9000);
    HEARD("3s");
}
END_TEST

static void answer_from_the_stack(void *context, const trigmap_call *call) {
    (void)context;
    char title[] = "duke";
    OK(trigmap_call_return(call, trigmap_text_value(title)));
    memset(title, 'x', sizeof title - 1);
}

START_TEST(an_answer_is_copied_and_none_gives_the_default) {
    LOAD(AT_START(LOG("{title()} {threat(bob)}")));
    OK(trigmap_bind(host, "title", answer_from_the_stack, NULL));
    bind_heard("threat");
    start();
    HEARD("threat(bob); duke -1");
}
END_TEST

static void answer_wrongly(void *context, const trigmap_call *call) {
    (void)context;
    ck_assert_int_ne(trigmap_call_refuse(call), TRIGMAP_OK);
    ck_assert_int_eq(trigmap_call_return(call, trigmap_text_value("high")), TRIGMAP_ERROR_TYPE);
}

START_TEST(a_wrong_answer_is_a_run_error) {
    LOAD(AT_START(LOG("{threat(bob)}")), AT_START(LOG("next")));
    OK(trigmap_bind(host, "threat", answer_wrongly, NULL));
    start();
    HEARD("error; next");
    CONTAINS(only_run_error()->message, "threat");
}
END_TEST

static void give_up(void *context, const trigmap_call *call) {
    OK(trigmap_call_fail(call, context));
}

START_TEST(a_failure_ends_that_run_alone) {
    LOAD(AT_START("\n<yell unit='units_of(red)' text='hi'/>", LOG("never")), AT_START(LOG("next")));
    OK(trigmap_bind(host, "yell", give_up, "no voice %s"));
    start();
    HEARD("error; next");
    CONTAINS(only_run_error()->message, "no voice %s");
    ck_assert(only_run_error()->place.line == 3 && only_run_error()->count == 1);
}
END_TEST

START_TEST(a_failure_makes_conditions_false) {
    LOAD("<trigger><events><map_starts/></events><conditions><not><check that='threat(ann) gt 0'/></not></conditions>"
         "<actions>",
         LOG("never"), "</actions></trigger>");
    OK(trigmap_bind(host, "threat", give_up, "no table"));
    start();
    HEARD("error");
}
END_TEST

TCase *vocabulary_case(void) {
    return CASE("vocabulary", unbound_entries_refuse_the_world, actions_get_typed_arguments,
                records_lists_and_defaults_reach_the_host, all_four_filters_work_on_a_games_event,
                maps_raise_and_wait_for_a_games_event, behaviors_hear_a_games_event_about_self,
                order_events_know_a_games_order, a_polled_watch_asks_the_host,
                an_answer_is_copied_and_none_gives_the_default, a_wrong_answer_is_a_run_error,
                a_failure_ends_that_run_alone, a_failure_makes_conditions_false);
}
