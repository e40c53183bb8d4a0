/* Each fact, reported outside a callback and inside one. */
#include "run/api/fixture.h"

typedef struct Fact {
    void (*report)(void);
    const char *shown;  /* a template for what the fact changes */
    const char *before; /* its text until the fact applies */
    const char *after;
    const char *events; /* what maps/witness.xml then logs */
} Fact;

static void report_in_callback(void *context, const trigmap_call *call) {
    (void)call;
    ((const Fact *)context)->report();
}

static const char *show(void) {
    trigmap_value text;
    OK(trigmap_call_function(world, id_of(TRIGMAP_MAP_FUNCTIONS, "shown"), NULL, 0, &text));
    return text.as.text;
}

/* Outside, it waits for the advance. Inside, the run sees it at once, and its events come after that run. */
static void check_fact(Fact fact) {
    LOAD(WITNESS, ON("<after delay='1s'/>", "<message text='' to='red'/>", LOG("{shown()}")),
         "<function name='shown' type='text' value='", fact.shown, "'/>");
    OK(trigmap_bind(host, "message", report_in_callback, &fact));
    start();
    fact.report();
    HEARD("");
    ck_assert_str_eq(show(), fact.before);
    settle();
    HEARD(fact.events);
    ck_assert_str_eq(show(), fact.after);

    start();
    advance(1000);
    g_autofree char *inside = g_strconcat(fact.after, *fact.events ? "; " : "", fact.events, NULL);
    HEARD(inside);
}

/* Defines the test of the fact that report_NAME() reports. */
#define FACT(name, shown, before, after, events)                         \
    START_TEST(name) {                                                   \
        check_fact((Fact){report_##name, shown, before, after, events}); \
    }                                                                    \
    END_TEST

static void report_player_left(void) {
    OK(trigmap_player_left(world, RED));
}
FACT(player_left, "{red.present} {ann.alive}", "true true", "false true", "red leaves")

static void report_player_joined(void) {
    OK(trigmap_player_left(world, BLUE));
    OK(trigmap_player_joined(world, BLUE));
}
FACT(player_joined, "{blue.present}", "true", "true", "blue leaves; blue joins")

static void report_player_changed(void) {
    OK(trigmap_player_changed(world, BLUE, id_of(TRIGMAP_PLAYER_FIELDS, "team"), trigmap_int_value(1)));
}
FACT(player_changed, "{is_enemy(red, blue)}", "true", "false", "")

static void report_unit_spawned(void) {
    spawn("hydra", BLUE, xy(100, 100));
}
FACT(unit_spawned, "{units_of(blue)}", "[hiss]", "[hiss, hydra#4]", "created hydra#4; hydra#4 enters yard")

static void report_unit_moved(void) {
    OK(trigmap_unit_moved(world, ANN, xy(30, 0)));
}
FACT(unit_moved, "{ann.position}", "(0, 0)", "(30, 0)", "ann enters strip; ann leaves strip walked")

static void report_unit_teleported(void) {
    OK(trigmap_unit_teleported(world, ANN, xy(30, 0)));
}
FACT(unit_teleported, "{ann.position}", "(0, 0)", "(30, 0)", "")

static void report_units_moved(void) {
    OK(trigmap_units_moved(world, (trigmap_unit[]){HISS, ANN}, (trigmap_point[]){{21, 0, 0}, {20, 0, 0}}, 2));
}
FACT(units_moved, "{units_in(strip)}", "[]", "[ann, hiss]", "hiss enters strip; ann enters strip")

static void report_a_life_of_zero_kills_nobody(void) {
    OK(trigmap_unit_damaged(world, ANN, HISS, 55.5, 0));
}
FACT(a_life_of_zero_kills_nobody, "{ann.life} {ann.alive}", "40 true", "0 true", "damaged ann 55.5 by hiss to 0")

static void report_unit_died(void) {
    OK(trigmap_unit_died(world, ANN, HISS));
}
FACT(unit_died, "{ann.alive}", "true", "false", "dies ann by hiss")

static void report_unit_removed(void) {
    OK(trigmap_unit_moved(world, ANN, xy(20, 0)));
    OK(trigmap_unit_removed(world, ANN));
}
FACT(unit_removed, "{ann.alive}", "true", "false", "ann enters strip; ann leaves strip removed")

static void report_unit_revived(void) {
    OK(trigmap_unit_died(world, BOB, 0));
    OK(trigmap_unit_revived(world, BOB, xy(101, 101)));
}
FACT(unit_revived, "{bob.life} {bob.alive}", "30 true", "40 true", "dies bob by none; bob enters yard")

static void report_unit_changed(void) {
    OK(trigmap_unit_changed(world, BOB, field_id("owner"), trigmap_id_value(TRIGMAP_PLAYER, BLUE)));
    OK(trigmap_unit_changed(world, BOB, field_id("life"), trigmap_int_value(0)));
}
FACT(unit_changed, "{units_of(blue)} {bob.life} {bob.alive}", "[hiss] 30 true", "[bob, hiss] 0 true", "")

static void report_raised(void) {
    OK(say(BLUE, "你好 {gold}"));
}
FACT(raised, "{gold}", "5", "5", "blue says 你好 {gold}")

static void report_variable_set(void) {
    OK(trigmap_set_variable(world, id_of(TRIGMAP_VARIABLES, "gold"), trigmap_int_value(8)));
}
FACT(variable_set, "{gold}", "5", "8", "")

static void report_facts_about_a_gone_unit_do_nothing(void) {
    OK(trigmap_unit_died(world, ANN, 0));
    OK(trigmap_unit_died(world, ANN, HISS));
    OK(trigmap_unit_moved(world, ANN, xy(30, 0)));
    OK(trigmap_unit_damaged(world, ANN, 0, 1, 1));
    OK(trigmap_unit_changed(world, ANN, field_id("speed"), trigmap_real_value(9)));
}
FACT(facts_about_a_gone_unit_do_nothing, "{ann.position} {ann.speed}", "(0, 0) 2", "(0, 0) 2", "dies ann by none")

START_TEST(added_players_are_absent_until_they_join) {
    PLAY(WITNESS);
    trigmap_id player = 0, again = 0;
    trigmap_value present;
    ck_assert_int_eq(trigmap_find_player(world, "Zoë"), 0);
    OK(trigmap_add_player(world, "Zoë", &player));
    OK(trigmap_add_player(world, "Zoë", &again));
    ck_assert(player == 3 && again == 3 && trigmap_player_count(world) == 3 && trigmap_find_player(world, "Zoë") == 3);
    OK(trigmap_add_player(world, "blue", &again));
    ck_assert(again == BLUE && trigmap_are_enemies(world, player, RED));
    ck_assert_str_eq(trigmap_player_name(world, player), "Zoë");
    OK(trigmap_get_player_field(world, player, id_of(TRIGMAP_PLAYER_FIELDS, "present"), &present));
    ck_assert(!present.as.boolean);
    OK(trigmap_player_joined(world, player));
    settle();
    HEARD("Zoë joins");
}
END_TEST

START_TEST(a_changed_field_marks_watches) {
    PLAY(ON("<becomes_true that='ann.mana lt 1 and red.score == 3'/>", LOG("now")));
    OK(trigmap_unit_changed(world, ANN, field_id("mana"), trigmap_real_value(0.5)));
    settle();
    HEARD("");
    OK(trigmap_player_changed(world, RED, id_of(TRIGMAP_PLAYER_FIELDS, "score"), trigmap_int_value(3)));
    settle();
    HEARD("now");
}
END_TEST

START_TEST(doubles_are_rounded_once) {
    PLAY("");
    OK(trigmap_unit_moved(world, ANN, (trigmap_point){0.1F, 1.0 / 3, -2.00006}));
    OK(trigmap_unit_changed(world, ANN, field_id("mana"), trigmap_real_value(-0.03125)));
    settle();
    ck_assert_str_eq(field(ANN, "position"), "(0.1, 0.3333, -2.0001)");
    ck_assert_str_eq(field(ANN, "mana"), "-0.0313");
}
END_TEST

START_TEST(the_host_raises_some_built_in_events) {
    PLAY(ON("<unit_attacked/>", LOG("{event.unit} {event.source}")),
         ON("<ability_used ability='12'/>", LOG("{event.target} {event.at}")),
         ON("<button_pressed button='ready'/>", LOG("{event.player}")));
    trigmap_value used[] = {trigmap_unit_value(ANN), trigmap_integer_value(TRIGMAP_GAME_ID, 12)};
    trigmap_value pressed[] = {trigmap_id_value(TRIGMAP_PLAYER, BLUE), trigmap_id_value(TRIGMAP_BUTTON, 1)};
    OK(trigmap_raise(world, id_of(TRIGMAP_EVENTS, "unit_attacked"), used, 1));
    OK(trigmap_raise(world, id_of(TRIGMAP_EVENTS, "ability_used"), used, 2));
    OK(trigmap_raise(world, id_of(TRIGMAP_EVENTS, "button_pressed"), pressed, 2));
    settle();
    HEARD("ann none; none (0, 0); blue");
    REFUSED(TRIGMAP_ERROR_ARGUMENT, trigmap_raise(world, id_of(TRIGMAP_EVENTS, "unit_idle"), used, 1));
}
END_TEST

#define APPROACHES                                                                    \
    ON("<unit_approaches near='hiss' range='10'/>", LOG("{event.unit} within 10")),   \
        ON("<unit_approaches near='hiss' range='5'/>", LOG("{event.unit} within 5")), \
        ON("<unit_departs near='hiss' range='10'/>", LOG("{event.unit} past 10"))

START_TEST(the_engine_finds_approaches) {
    PLAY(APPROACHES);
    OK(trigmap_unit_moved(world, ANN, xy(50, 0)));
    settle();
    HEARD("ann within 10");
}
END_TEST

START_TEST(or_the_host_reports_them) {
    options.host_reports_approaches = true;
    PLAY(APPROACHES);
    OK(trigmap_unit_moved(world, ANN, xy(59, 0)));
    OK(trigmap_distance_changed(world, ANN, BOB, HUGE_VAL, 1));
    OK(trigmap_distance_changed(world, BOB, HISS, HUGE_VAL, 11));
    settle();
    HEARD("");
    OK(trigmap_distance_changed(world, BOB, HISS, 11, 10));
    OK(trigmap_distance_changed(world, BOB, HISS, 10, 7));
    OK(trigmap_distance_changed(world, ANN, HISS, HUGE_VAL, 1));
    OK(trigmap_distance_changed(world, BOB, HISS, 7, HUGE_VAL));
    settle();
    HEARD("bob within 10; ann within 10; ann within 5; bob past 10");
}
END_TEST

TCase *facts_case(void) {
    return CASE("facts", player_left, player_joined, player_changed, unit_spawned, unit_moved, unit_teleported,
                units_moved, a_life_of_zero_kills_nobody, unit_died, unit_removed, unit_revived, unit_changed, raised,
                variable_set, facts_about_a_gone_unit_do_nothing, added_players_are_absent_until_they_join,
                a_changed_field_marks_watches, doubles_are_rounded_once, the_host_raises_some_built_in_events,
                the_engine_finds_approaches, or_the_host_reports_them);
}
