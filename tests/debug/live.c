/* The public debugger, as a game in C uses it. sessions.js has the protocol itself. */
#include "debug/trigmap-debug.h"
#include "support/suite.h"

#include <glib.h>

#define OK(call) ck_assert_msg((call) == TRIGMAP_OK, "%s failed: %s", #call, trigmap_world_error(world))
#define CONTAINS(text, part) ck_assert_msg(strstr(text, part), "'%s' lacks '%s'", text, part)

enum { ANN = 1, BOB };
enum { RED = 1, BLUE };

static const char keep[] =
    "<map format='1' name='keep'><player name='red'/><player name='blue'/><unit_type name='guard'/>"
    "<unit name='ann' type='guard' owner='red' at='point(0, 0)'><behave as='keeper'/></unit>"
    "<unit name='bob' type='guard' owner='red' at='point(9, 0)'/>"
    "<variable name='keys' type='int' value='1'/><function name='needed' type='int' value='keys + 1'/>"
    "<function name='deep' type='int' value='if(n == 0, 1, deep(n - 1) + deep(n - 1))'>"
    "<param name='n' type='int'/></function>"
    "<behavior name='keeper'><variable name='rounds' type='int' value='4'/><phase name='awake'>"
    "<trigger name='pace'><events><behavior_starts/></events><locals><variable name='lap' type='int' value='2'/>"
    "</locals><actions><wait for='5s'/></actions></trigger></phase></behavior>"
    "<trigger name='gate'><events><chat/></events><conditions><check that='event.player == red'/>"
    "<check that='keys * 3 gt needed() + count(units_of(red))'/></conditions><actions><log text='open'/></actions>"
    "</trigger></map>";

static trigmap_world *world;

static void set_up(void) {
    trigmap_map *map = trigmap_load_memory("keep.xml", keep, strlen(keep), NULL, NULL);
    trigmap_host *host = trigmap_host_new(map);
    world = trigmap_world_new(host, NULL, NULL);
    trigmap_host_free(host);
    trigmap_map_free(map);
    OK(trigmap_advance(world, 0));
}

/* A debugger that is still on goes with its world. */
static void tear_down(void) {
    OK(trigmap_world_free(world));
}

static trigmap_id id_of(trigmap_category category, const char *name) {
    return trigmap_map_find(trigmap_world_map(world), category, name);
}

static trigmap_status say(trigmap_id player, const char *text) {
    const trigmap_value args[] = {trigmap_id_value(TRIGMAP_PLAYER, player), trigmap_text_value(text)};
    return trigmap_raise(world, id_of(TRIGMAP_EVENTS, "chat"), args, 2);
}

static const trigmap_debug_item *part(const trigmap_debug_item *item, const char *name) {
    ck_assert_msg(item, "%s", trigmap_world_error(world));
    for (size_t i = 0; i < item->item_count; i++)
        if (strcmp(item->items[i]->name, name) == 0)
            return item->items[i];
    ck_abort_msg("'%s' has no '%s'", item->name, name);
}

static const char *text_of(const char *expression) {
    const trigmap_debug_item *item = trigmap_debug_evaluate(world, expression);
    return item ? item->text : trigmap_world_error(world);
}

START_TEST(nothing_is_on_until_it_is_started) {
    ck_assert_ptr_null(trigmap_debug_evaluate(world, "1"));
    ck_assert_int_eq(trigmap_debug_receive(world, "x", 1), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(trigmap_debug_start(NULL, NULL), TRIGMAP_ERROR_ARGUMENT);
    ck_assert_int_eq(trigmap_debug_start(world, &(trigmap_debug_options){0}), TRIGMAP_ERROR_ARGUMENT);
    OK(trigmap_debug_start(world, NULL));
    ck_assert_int_eq(trigmap_debug_start(world, NULL), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(trigmap_debug_receive(world, "x", 1), TRIGMAP_ERROR_STATE);
    ck_assert_ptr_null(trigmap_debug_state(world, trigmap_unit_value(99)));
    ck_assert_ptr_null(trigmap_debug_state(world, trigmap_int_value(1)));
    ck_assert_ptr_null(trigmap_debug_evaluate(world, "\xff"));
    OK(trigmap_debug_stop(world));
    ck_assert_ptr_null(trigmap_debug_waits(world, trigmap_none_value()));
}
END_TEST

START_TEST(an_expression_leaves_no_sign) {
    uint64_t hash = trigmap_world_hash(world);
    OK(trigmap_debug_start(world, NULL));
    const trigmap_debug_item *item = trigmap_debug_evaluate(world, "ann.keeper.rounds * 1.5");
    ck_assert_str_eq(item->type, "real");
    ck_assert_double_eq(item->value.as.real, 6);
    ck_assert_str_eq(
        part(part(trigmap_debug_evaluate(world, "[['a', ann.owner.language], ['b']]"), "1"), "0")->value.as.text, "b");
    ck_assert_str_eq(text_of("random(1, 6) le 6 and ann in units_in(circle(ann.position, 1))"), "true");
    ck_assert_str_eq(text_of("1 / (ann.keeper.rounds - 4)"), "division by zero");
    CONTAINS(text_of("deep(40)"), "budget");
    CONTAINS(text_of("ann.lief"), "'life'");
    ck_assert_uint_eq(trigmap_world_hash(world), hash);
    ck_assert_uint_eq(trigmap_diagnostics_count(trigmap_run_errors(world)), 0);
}
END_TEST

START_TEST(a_units_state_and_its_waits) {
    OK(trigmap_debug_start(world, NULL));
    const trigmap_debug_item *state = trigmap_debug_state(world, trigmap_unit_value(ANN));
    ck_assert_str_eq(part(part(state, "[keeper]"), "phase")->text, "awake");
    ck_assert_int_eq(part(part(state, "[keeper]"), "rounds")->value.as.integer, 4);
    ck_assert_int_eq(part(state, "owner")->value.as.id, RED);
    const trigmap_debug_item *run = part(trigmap_debug_waits(world, trigmap_none_value()), "keeper.pace of ann");
    CONTAINS(run->text, "until 5s");
    ck_assert_str_eq(part(run, "lap")->text, "2");
    ck_assert_uint_eq(trigmap_debug_waits(world, trigmap_unit_value(BOB))->item_count, 0);
    ck_assert_str_eq(part(trigmap_debug_state(world, trigmap_id_value(TRIGMAP_PLAYER, RED)), "present")->text, "true");
}
END_TEST

/* The map is loaded as a game loads it, with no marks for explanations. */
START_TEST(why_gives_the_values) {
    trigmap_id gate = id_of(TRIGMAP_TRIGGERS, "gate");
    OK(trigmap_debug_start(world, NULL));
    ck_assert_ptr_null(trigmap_debug_why(world, gate));
    OK(trigmap_debug_follow(world, gate, true));
    OK(trigmap_set_trace(world, NULL, NULL));
    OK(say(BLUE, "hi"));
    OK(say(RED, "hi"));
    OK(trigmap_advance(world, 1500));
    const char *why = trigmap_debug_why(world, gate);
    CONTAINS(why,
             "[1.500] why gate: chat(player: blue, text: 'hi'): doesn't start: its condition \"event.player == red\"");
    CONTAINS(why, "is false (event.player is blue)\n");
    CONTAINS(why, "is false (keys * 3 is 3; keys is 1; needed() + count(units_of(red)) is 4; needed() is 2; ");
    CONTAINS(why, "in all: events 2, starts 0");
    OK(trigmap_debug_follow(world, gate, false));
    ck_assert_ptr_null(trigmap_debug_why(world, gate));
}
END_TEST

static void collect(void *sent, trigmap_world *debugged, const void *bytes, size_t size) {
    g_string_append_len(sent, bytes, (gssize)size);
    ck_assert_int_eq(trigmap_advance(debugged, 1), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(trigmap_debug_stop(debugged), TRIGMAP_ERROR_STATE);
}

static void request(const char *command, const char *arguments) {
    g_autofree char *body =
        g_strdup_printf("{\"seq\":1,\"type\":\"request\",\"command\":\"%s\",\"arguments\":{%s}}", command, arguments);
    g_autofree char *frame = g_strdup_printf("Content-Length: %zu\r\n\r\n%s", strlen(body), body);
    for (const char *byte = frame; *byte; byte++)
        OK(trigmap_debug_receive(world, byte, 1));
}

START_TEST(an_editors_bytes_may_be_cut_anywhere) {
    g_autoptr(GString) sent = g_string_new(NULL);
    OK(trigmap_debug_start(
        world, &(trigmap_debug_options){.size = sizeof(trigmap_debug_options), .send = collect, .context = sent}));
    request("initialize", "");
    request("attach", "");
    request("evaluate", "\"expression\":\"ann.keeper.rounds\"");
    CONTAINS(sent->str, "\"result\":\"4\"");
    static const char posted[] = "POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}";
    ck_assert_int_eq(trigmap_debug_receive(world, posted, strlen(posted)), TRIGMAP_ERROR_ARGUMENT);
    request("threads", "");
    CONTAINS(sent->str, "must come after 'initialize'");
    request("initialize", "");
    OK(trigmap_debug_stop(world));
    CONTAINS(sent->str, "\"terminated\"");
}
END_TEST

Suite *test_suite(void) {
    TCase *tests = tcase_create("live");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, nothing_is_on_until_it_is_started);
    tcase_add_test(tests, an_expression_leaves_no_sign);
    tcase_add_test(tests, a_units_state_and_its_waits);
    tcase_add_test(tests, why_gives_the_values);
    tcase_add_test(tests, an_editors_bytes_may_be_cut_anywhere);
    Suite *suite = suite_create("live");
    suite_add_tcase(suite, tests);
    return suite;
}
