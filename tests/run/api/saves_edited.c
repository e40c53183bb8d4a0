/* Fingerprints, and carrying a world over to an edited map. */
#include "run/api/fixture.h"

#define NAMED(name, events, ...) \
    JOIN("<trigger name='" name "'><events>", events, "</events><actions>", __VA_ARGS__, "</actions></trigger>")
#define WAIT(time) "<wait for='" time "'/>"
#define EDIT(...) edit(JOIN(__VA_ARGS__))

static void reload_map(const char *declarations) {
    trigmap_host_free(host);
    trigmap_map_free(map);
    load_declarations(declarations);
}

/* Returns the report's messages, joined by "; ". */
static const char *edit(const char *declarations) {
    trigmap_save *save = trigmap_save_world(world, NULL, 0);
    reload_map(declarations);
    bind_heard_order("work");
    trigmap_world_free(world);
    trigmap_diagnostics *report = NULL;
    world = trigmap_world_carry_over(host, &options, save, &report);
    ck_assert_msg(world, "%s", trigmap_diagnostics_text(report));
    const char *text = "";
    for (size_t i = 0; i < trigmap_diagnostics_count(report); i++)
        text = JOIN(text, i > 0 ? "; " : "", trigmap_diagnostics_get(report, i)->message);
    trigmap_diagnostics_free(report);
    trigmap_save_free(save);
    return text;
}

#define DROPS(report, expected)              \
    do {                                     \
        const char *dropped = report;        \
        ck_assert_str_eq(dropped, expected); \
    } while (0)

START_TEST(the_fingerprint_follows_meaning_and_not_layout) {
    LOAD("<unit_type name='cat' speed='2' damage='1'/>", AT_START("<set variable='gold' to='gold + 1'/>"));
    uint64_t first = trigmap_map_fingerprint(map);
    reload_map(JOIN("<unit_type damage='1'\r\n speed='2' name='cat' doc='Purrs.'></unit_type><!-- new -->",
                    AT_START("\n  <set to=\"(gold+1)\" variable='gold'/>")));
    ck_assert(trigmap_map_fingerprint(map) == first);
    reload_map(JOIN("<unit_type name='cat' speed='2' damage='1'/>", AT_START("<set variable='gold' to='gold - 1'/>")));
    ck_assert(trigmap_map_fingerprint(map) != first);
    reload_map(JOIN("<unit_type name='cat' speed='1' damage='2'/>", AT_START("<set variable='gold' to='gold + 1'/>")));
    ck_assert(trigmap_map_fingerprint(map) != first);
}
END_TEST

START_TEST(runs_and_timers_survive_an_edit_of_their_triggers) {
    const char *counter = AT_START("<for name='i' from='1' to='3'>" WAIT("2s") LOG("{i} {gold}") "</for>");
    PLAY(counter, NAMED("slow", "<map_starts/>", WAIT("4s") LOG("old")), NAMED("beat", "<every period='2s'/>", ""));
    advance(3000);
    HEARD("1 5");
    DROPS(EDIT(AT_START(LOG("never")), NAMED("slow", "<map_starts/>", WAIT("4s") LOG("new")), counter,
               NAMED("beat", "<every period='2s'/>", LOG("beat {now}"))),
          "");
    ck_assert_ptr_null(trigmap_save_world(world, NULL, 0));
    advance(6000);
    HEARD("new; beat 4s; 2 5; beat 6s; 3 5");
}
END_TEST

START_TEST(values_match_by_name_and_type) {
    PLAY("<preset name='mood'><option name='calm'/><option name='wild'/><option name='sad'/></preset>"
         "<record name='pair'><field name='a' type='int'/><field name='b' type='mood'/></record>"
         "<variable name='p' type='pair' value='pair(a: 1, b: wild)'/><variable name='m' type='mood' value='sad'/>"
         "<variable name='retyped' type='int' value='4'/><variable name='gone' type='text'/>");
    DROPS(EDIT("<preset name='mood'><option name='wild'/><option name='calm'/></preset>"
               "<record name='pair'><field name='b' type='mood'/><field name='c' type='int'/>"
               "<field name='a' type='int'/></record>"
               "<variable name='retyped' type='text' value='x{gold}'/><variable name='m' type='mood' value='calm'/>"
               "<variable name='p' type='pair'/><property name='fur' of='unit' type='int' value='3'/>",
               ON("<after delay='1ms'/>", LOG("{p.a} {p.b} {p.c} {m} {retyped} {ann.fur}"))),
          "dropped a value that was 'mood.sad', and is now the first option; dropped the variable 'retyped'; "
          "dropped the variable 'gone'");
    advance(1);
    HEARD("1 wild 0 wild x5 3");
}
END_TEST

START_TEST(placed_units_come_and_go) {
    LOAD("<unit name='cat' type='hydra' owner='red' at='gate'/><unit_type name='rat'/>",
         AT_START("<set variable='hero' to='cat'/><order unit='ann'><work job='1'/></order>"));
    bind_heard_order("work");
    start();
    trigmap_unit made = spawn("marine", RED, xy(7, 7));
    trigmap_unit rat = spawn("rat", RED, xy(0, 0));
    settle();
    HEARD("start work(1)");
    DROPS(EDIT("<unit name='dog' type='hydra' owner='red' at='gate'/><unit name='eel' type='hydra' owner='red' "
               "at='point(1, 2)'/>"),
          "dropped a unit of the type 'rat'; dropped the unit 'cat'");
    settle();
    HEARD("resume work(1) from 0");
    ck_assert_str_eq(variable("hero"), "none");
    ck_assert_str_eq(field(id_of(TRIGMAP_UNITS, "eel"), "position"), "(1, 2)");
    ck_assert(trigmap_unit_alive(world, id_of(TRIGMAP_UNITS, "dog")) && trigmap_unit_carried(world, rat) == 0);
    ck_assert_str_eq(trigmap_unit_name(world, trigmap_unit_carried(world, made)), "marine#5");
}
END_TEST

static const char *cats(const char *type, const char *fur, const char *toms) {
    return JOIN("<unit_type name='cat' ", type, "/><property name='fur' of='unit' type='int[]' value='", fur, "'/>",
                "<unit name='tom' type='cat' owner='red' at='gate'>", toms, "</unit>");
}

static const char *stats(trigmap_unit unit) {
    return JOIN(field(unit, "speed"), " ", field(unit, "life"), "/", field(unit, "max_life"), " ", field(unit, "fur"));
}

START_TEST(fields_that_have_their_first_values_follow_an_edit) {
    PLAY(cats("speed='2' max_life='40'", "[1]", "<with property='life_percent' value='50'/>"));
    trigmap_unit tom = id_of(TRIGMAP_UNITS, "tom");
    trigmap_unit plain = spawn("cat", RED, xy(1, 1));
    trigmap_unit hurt = spawn("cat", RED, xy(2, 2));
    trigmap_unit grown = spawn("cat", RED, xy(3, 3));
    OK(trigmap_unit_damaged(world, hurt, 0, 5, 35));
    OK(trigmap_unit_changed(world, hurt, field_id("speed"), trigmap_real_value(1)));
    OK(trigmap_unit_changed(world, grown, field_id("max_life"), trigmap_real_value(90)));
    OK(trigmap_unit_changed(world, grown, field_id("fur"), trigmap_list_value(NULL, 0)));
    settle();
    DROPS(EDIT(cats("speed='3' max_life='60'", "[1, 2]", "<with property='life_percent' value='50'/>")), "");
    ck_assert_str_eq(stats(tom), "3 30/60 [1, 2]");
    ck_assert_str_eq(stats(plain), "3 60/60 [1, 2]");
    ck_assert_str_eq(stats(hurt), "1 35/60 [1, 2]");
    ck_assert_str_eq(stats(grown), "3 40/90 []");
    settle();
    DROPS(EDIT(cats("speed='3' max_life='20'", "[1, 2]", "<with property='speed' value='7'/>")), "");
    ck_assert_str_eq(stats(tom), "7 20/20 [1, 2]");
    ck_assert_str_eq(stats(hurt), "1 20/20 [1, 2]");
}
END_TEST

START_TEST(players_follow_an_edit_but_places_and_bound_fields_do_not) {
    PLAY("<player name='green' team='2'/><unit_type name='cat' speed='2' damage='1'/>"
         "<unit name='tom' type='cat' owner='green' at='point(1, 1)'/>");
    trigmap_save *save = trigmap_save_world(world, NULL, 0);
    reload_map(
        JOIN("<player name='green' team='3'/><unit_type name='cat' speed='5' damage='4'/>",
             "<unit name='tom' type='cat' owner='red' at='point(9, 9)'/>",
             ON("<after delay='1ms'/>", LOG("{green.team} {tom.speed} {tom.damage} {tom.owner} {tom.position}"))));
    OK(trigmap_bind_field(host, "speed", hear_request, NULL));
    trigmap_world_free(world);
    world = trigmap_world_carry_over(host, &options, save, NULL);
    trigmap_save_free(save);
    advance(1);
    HEARD("3 2 4 green (1, 1)");
}
END_TEST

START_TEST(a_polled_watch_keeps_to_its_times) {
    const char *waiter = AT_START("<wait_until that='now ge 1s' poll='5s'/>" LOG("{now}"));
    PLAY(waiter);
    advance(2000);
    DROPS(EDIT("<variable name='more' type='int'/>", waiter), "");
    advance(6000);
    HEARD("5s");
}
END_TEST

START_TEST(those_who_waited_for_a_dropped_run_go_on) {
    const char *others =
        JOIN(NAMED("caller", "<map_starts/>", "<run trigger='long' wait='true'/>" LOG("returned")),
             NAMED("second", "<map_starts/>", "<exclusive name='door'>" LOG("entered") "</exclusive>"),
             NAMED("mourner", "<map_starts/>", "<wait_for_trigger trigger='long' until='ends'/>" LOG("ended")),
             NAMED("sleeper", "<map_starts/>", "<call action='nap()'/>" LOG("woke")));
    PLAY(others, "<trigger name='long'><actions><exclusive name='door'>" WAIT("1h") "</exclusive></actions></trigger>",
         "<action name='nap'><actions>" WAIT("1s") "</actions></action>");
    DROPS(EDIT(others, "<trigger name='long'/><action name='nap'/>"),
          "dropped a run of the trigger 'sleeper', whose <wait> (statement 1) in the action 'nap' is gone; "
          "dropped a run of the trigger 'long', whose <wait> (statement 2) is gone");
    advance(5000);
    HEARD("entered; ended; returned");
}
END_TEST

START_TEST(watches_are_tested_against_the_new_map) {
    const char *waiter = AT_START("<wait_until that='gold ge price'/>" LOG("rich"));
    PLAY("<constant name='price' type='int' value='9'/>", waiter);
    DROPS(EDIT("<constant name='price' type='int' value='5'/>", waiter), "");
    settle();
    HEARD("rich");
}
END_TEST

static const char *pet(const char *variables, const char *phase, const char *more) {
    return JOIN("<unit name='cat' type='hydra' owner='red' at='gate'><behave as='pet()'/>", more,
                "</unit><behavior name='pet'><variable name='naps' type='int'/>", variables, "<phase name='", phase,
                "'>", NAMED("nap", "<every period='1s'/>", "<increase variable='naps'/>" LOG("{naps}")),
                "</phase></behavior>");
}

START_TEST(behaviors_gain_variables_and_restart_if_their_phase_goes) {
    PLAY(pet("", "lazy", ""));
    advance(1500);
    DROPS(EDIT(pet("<variable name='home' type='point' value='self.position'/>", "lazy", "<behave as='shy()'/>"),
               "<behavior name='shy'>", ON("<behavior_starts/>", LOG("{self.pet.home.x}")), "</behavior>"),
          "");
    advance(2000);
    HEARD("1; 10; 2");
    DROPS(EDIT(pet("<variable name='home' type='point'/>", "idle", "")),
          "dropped the phase 'pet.lazy' that a behavior was in; dropped the behavior 'shy' on a unit");
    advance(3000);
    HEARD("1");
}
END_TEST

START_TEST(a_host_can_read_the_report_and_keep_the_old_world) {
    PLAY(NAMED("mourn", "<unit_dies/>", WAIT("1s") LOG("{event.unit}")), AT_START("<kill unit='ann'/>"));
    trigmap_save *save = trigmap_save_world(world, NULL, 0);
    trigmap_host *old_host = host;
    trigmap_map *old_map = map;
    LOAD(NAMED("mourn", "<unit_dies/>", "\n" LOG("{event.unit}")));
    trigmap_diagnostics *report = NULL;
    trigmap_world_free(trigmap_world_carry_over(host, &options, save, &report));
    ck_assert_uint_eq(trigmap_diagnostics_count(report), 1);
    CONTAINS(trigmap_diagnostics_get(report, 0)->message, "is gone, for ann");
    ck_assert_uint_eq(trigmap_diagnostics_get(report, 0)->place.column, 1);
    HEARD("");
    advance(1000);
    HEARD("ann");
    trigmap_diagnostics_free(report);
    trigmap_save_free(save);
    trigmap_host_free(old_host);
    trigmap_map_free(old_map);
}
END_TEST

START_TEST(a_rename_that_stays_in_the_map_is_done_once) {
    const char *swapped = "<variable name='a' was='b' type='int'/><variable name='b' was='a' type='int'/>";
    PLAY("<variable name='a' type='int' value='1'/><variable name='b' type='int' value='2'/>");
    for (int i = 0; i < 2; i++) {
        DROPS(EDIT(swapped), "");
        settle();
        ck_assert_str_eq(variable("a"), "2");
    }
    uint64_t fingerprint = trigmap_map_fingerprint(map);
    DROPS(EDIT("<variable name='a' type='int'/><variable name='b' type='int'/>"), "");
    ck_assert(trigmap_map_fingerprint(map) == fingerprint);
}
END_TEST

START_TEST(a_dead_unit_has_its_new_behavior_when_it_is_revived) {
    const char *rest = JOIN("<behavior name='shy'>", ON("<behavior_starts/>", LOG("{self} {now}")), "</behavior>",
                            AT_START("<kill unit='cat'/>" WAIT("2s") "<revive unit='cat'/>"),
                            "<unit name='cat' type='hydra' owner='red' at='gate'>");
    PLAY(rest, "</unit>");
    DROPS(EDIT(rest, "<behave as='shy'/></unit>"), "");
    advance(2000);
    HEARD("cat 2s");
}
END_TEST

START_TEST(a_run_says_what_it_lacks_of_its_event) {
    PLAY(NAMED("mourn", "<unit_dies/>", WAIT("1s") LOG("somebody")), AT_START("<kill unit='ann'/>"));
    DROPS(EDIT(NAMED("mourn", "<unit_dies/>", WAIT("1s") LOG("{event.unit}"))),
          "a run in 'mourn' goes on without 'event.unit', which it didn't keep");
    advance(1000);
    HEARD("none");
}
END_TEST

TCase *saves_edited_case(void) {
    return CASE("saves_edited", the_fingerprint_follows_meaning_and_not_layout,
                runs_and_timers_survive_an_edit_of_their_triggers, values_match_by_name_and_type,
                placed_units_come_and_go, fields_that_have_their_first_values_follow_an_edit,
                players_follow_an_edit_but_places_and_bound_fields_do_not, a_polled_watch_keeps_to_its_times,
                those_who_waited_for_a_dropped_run_go_on, watches_are_tested_against_the_new_map,
                behaviors_gain_variables_and_restart_if_their_phase_goes,
                a_host_can_read_the_report_and_keep_the_old_world, a_rename_that_stays_in_the_map_is_done_once,
                a_dead_unit_has_its_new_behavior_when_it_is_revived, a_run_says_what_it_lacks_of_its_event);
}
