/* Actions that answer or fail, and functions that can be watched. */
#include "run/api/fixture.h"

#define BANK "<use vocabulary='bank.xml'/>"
#define WITHDRAW(attributes)                        \
    "<withdraw amount='10' into='gold' " attributes \
    "><on_failure>" LOG("failed") "</on_failure></withdraw>" LOG("{gold}")

static trigmap_ticket ticket;
static uint64_t request_id;

static void defer(G_GNUC_UNUSED void *context, const trigmap_call *call) {
    hear_request(NULL, call);
    request_id = trigmap_call_request_id(call);
    OK(trigmap_call_defer(call, &ticket));
}

static void play_deferring(const char *declarations) {
    LOAD(BANK, declarations);
    OK(trigmap_bind(host, "withdraw", defer, NULL));
    start();
}

static void answer_by_amount(G_GNUC_UNUSED void *context, const trigmap_call *call) {
    int64_t amount = call->args[0].as.integer;
    trigmap_ticket own = 0;
    if (amount == 1)
        OK(trigmap_call_return(call, trigmap_int_value(100)));
    if (amount == 2)
        OK(trigmap_call_refuse(call));
    if (amount >= 4)
        OK(trigmap_call_defer(call, &own));
    if (amount == 4)
        OK(trigmap_answer(world, own, trigmap_int_value(400)));
    if (amount == 5)
        OK(trigmap_refuse(world, own));
}

START_TEST(an_answer_in_the_callback_takes_no_time) {
    LOAD(BANK,
         AT_START("<for name='n' from='1' to='5'><withdraw amount='n' into='gold'><on_failure>", LOG("failed"),
                  "</on_failure></withdraw>", LOG("{gold}"), "</for>"),
         AT_START(LOG("next")));
    OK(trigmap_bind(host, "withdraw", answer_by_amount, NULL));
    start();
    HEARD("100; failed; 100; 7; 400; failed; 400; next");
}
END_TEST

START_TEST(a_ticket_is_answered_later_and_once) {
    play_deferring(AT_START(WITHDRAW(""), WITHDRAW("")));
    HEARD("withdraw(10)");
    trigmap_ticket first = ticket;
    uint64_t first_id = request_id;
    advance(5000);
    ck_assert_uint_eq(trigmap_awaited_action(world, first), id_of(TRIGMAP_ACTIONS, "withdraw"));
    ck_assert_int_eq(trigmap_answer(world, first, trigmap_text_value("much")), TRIGMAP_ERROR_TYPE);
    OK(trigmap_answer(world, first, trigmap_int_value(90)));
    OK(trigmap_answer(world, first, trigmap_int_value(80)));
    settle();
    HEARD("90; withdraw(10)");
    ck_assert(request_id != first_id && request_id != 0 && trigmap_awaited_action(world, first) == 0);
    OK(trigmap_refuse(world, first));
    OK(trigmap_refuse(world, ticket));
    settle();
    HEARD("failed; 90");
}
END_TEST

START_TEST(a_late_answer_is_ignored) {
    play_deferring(AT_START("<withdraw amount='10' into='gold' timeout='2s'><on_timeout>", LOG("late"),
                            "</on_timeout></withdraw>"));
    advance(2000);
    HEARD("withdraw(10); late");
    OK(trigmap_answer(world, ticket, trigmap_int_value(90)));
    settle();
    ck_assert_str_eq(variable("gold"), "5");
}
END_TEST

static void give_friends(G_GNUC_UNUSED void *context, const trigmap_call *call) {
    OK(trigmap_call_defer(call, &ticket));
}

START_TEST(an_answer_may_be_a_list_and_is_the_variables_own) {
    LOAD(BANK,
         "<variable name='names' type='text[]'/><action name='ask'><actions><list_friends of='red' "
         "into='names'/></actions></action>",
         AT_START("<call action='ask()'/><append variable='names' value='c'/>", LOG("{names}")));
    OK(trigmap_bind(host, "list_friends", give_friends, NULL));
    start();
    const trigmap_value names[] = {trigmap_text_value("a"), trigmap_text_value("b")};
    OK(trigmap_answer(world, ticket, trigmap_list_value(names, 2)));
    settle();
    HEARD("[a, b, c]");
}
END_TEST

static bool is_casting[HISS + 1];

static void answer_casting(G_GNUC_UNUSED void *context, const trigmap_call *call) {
    hear("ask %d", (int)call->args[0].as.unit);
    OK(trigmap_call_return(call, trigmap_bool_value(is_casting[call->args[0].as.unit])));
}

static trigmap_id play_casting(void) {
    memset(is_casting, 0, sizeof is_casting);
    LOAD(BANK, ON("<becomes_true that='is_casting(ann)'/>", LOG("ann casts")),
         ON("<becomes_true that='is_casting(bob)'/>", LOG("bob casts")),
         ON("<becomes_true that='is_casting(hiss)' poll='1min'/>", LOG("hiss casts")));
    OK(trigmap_bind(host, "is_casting", answer_casting, NULL));
    start();
    HEARD("ask 1; ask 2; ask 3");
    is_casting[ANN] = is_casting[BOB] = is_casting[HISS] = true;
    return id_of(TRIGMAP_FUNCTIONS, "is_casting");
}

START_TEST(a_changed_function_reaches_the_watches_without_a_poll) {
    trigmap_id function = play_casting();
    OK(trigmap_function_changed(world, function, trigmap_unit_value(BOB)));
    settle();
    HEARD("ask 2; bob casts");
    OK(trigmap_function_changed(world, function, trigmap_id_value(TRIGMAP_PLAYER, RED)));
    settle();
    HEARD("");
    OK(trigmap_function_changed(world, function, trigmap_none_value()));
    settle();
    HEARD("ask 1; ann casts; ask 2");
    ck_assert_int_eq(trigmap_function_changed(world, id_of(TRIGMAP_FUNCTIONS, "threat"), trigmap_none_value()),
                     TRIGMAP_ERROR_ARGUMENT);
}
END_TEST

TCase *answers_case(void) {
    return CASE("answers", an_answer_in_the_callback_takes_no_time, a_ticket_is_answered_later_and_once,
                a_late_answer_is_ignored, an_answer_may_be_a_list_and_is_the_variables_own,
                a_changed_function_reaches_the_watches_without_a_poll);
}

/* == Across a restore == */

static void restore(const trigmap_save *save) {
    trigmap_diagnostics *errors = NULL;
    trigmap_world_free(world);
    world = trigmap_world_restore(host, &options, save, &errors);
    ck_assert_msg(world, "%s", trigmap_diagnostics_text(errors));
}

static void reload(void) {
    trigmap_save *save = trigmap_save_world(world, NULL, 0);
    restore(save);
    trigmap_save_free(save);
}

START_TEST(a_restored_world_asks_again_with_the_same_id) {
    play_deferring(AT_START("<withdraw amount='gold' into='gold'/>", LOG("{gold}")));
    trigmap_ticket old = ticket;
    uint64_t old_id = request_id;
    OK(trigmap_set_variable(world, id_of(TRIGMAP_VARIABLES, "gold"), trigmap_int_value(6)));
    settle();
    reload();
    reload();
    settle();
    HEARD("withdraw(5); withdraw(5)");
    ck_assert(request_id == old_id && trigmap_awaited_action(world, old) == 0);
    OK(trigmap_answer(world, ticket, trigmap_int_value(90)));
    /* What has been answered isn't asked for again. */
    reload();
    settle();
    HEARD("90");
}
END_TEST

START_TEST(another_request_after_a_rollback_has_another_id) {
    play_deferring(ON("<chat/>", "<withdraw amount='gold'/>"));
    trigmap_save *save = trigmap_save_world(world, NULL, 0);
    uint64_t ids[3];
    for (int i = 0; i < 3; i++) {
        restore(save);
        OK(trigmap_set_variable(world, id_of(TRIGMAP_VARIABLES, "gold"), trigmap_int_value(i / 2)));
        OK(say(RED, "pay"));
        settle();
        ids[i] = request_id;
    }
    trigmap_save_free(save);
    HEARD("withdraw(0); withdraw(0); withdraw(1)");
    ck_assert(ids[0] == ids[1] && ids[1] != ids[2]);
}
END_TEST

START_TEST(a_restored_watch_still_hears_of_its_function) {
    trigmap_id function = play_casting();
    OK(trigmap_function_changed(world, function, trigmap_unit_value(ANN)));
    reload();
    settle();
    HEARD("ask 1; ann casts");
}
END_TEST

TCase *restored_answers_case(void) {
    return CASE("restored_answers", a_restored_world_asks_again_with_the_same_id,
                another_request_after_a_rollback_has_another_id, a_restored_watch_still_hears_of_its_function);
}
