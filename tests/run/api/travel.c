/* Players that travel or are removed, and banks. tests/lua/suites/travel.lua has the rules; this has the C calls. */
#include "run/api/fixture.h"

#define QUEST                                                                                                  \
    "<objective name='hunt'/><behavior name='quest' of='player'><variable name='notes' type='text[]'/>",       \
        ON("<behavior_starts/>",                                                                               \
           "<append variable='notes' value='{self} came'/><add_objective objective='hunt' text='Hunt {self}' " \
           "to='self'/>",                                                                                      \
           "<wait for='5s'/>", LOG("{notes}")),                                                                \
        "</behavior>"

static trigmap_id add_adventurer(void) {
    trigmap_id eve = 0;
    OK(trigmap_add_player(world, "eve", &eve));
    OK(trigmap_attach(world, trigmap_id_value(TRIGMAP_PLAYER, eve), id_of(TRIGMAP_BEHAVIORS, "quest"), NULL, 0));
    return eve;
}

START_TEST(a_removed_players_id_is_stale_and_never_given_again) {
    PLAY(QUEST);
    trigmap_id eve = add_adventurer();
    trigmap_unit hero = spawn("marine", eve, xy(1, 1));
    trigmap_save *save =
        trigmap_export_player(world, eve, &(trigmap_export_options){sizeof(trigmap_export_options), .units = true});
    OK(trigmap_remove_player(world, eve));
    ck_assert(!trigmap_unit_alive(world, hero));
    ck_assert_ptr_null(trigmap_player_name(world, eve));
    REFUSED(TRIGMAP_ERROR_STALE, trigmap_player_joined(world, eve));
    REFUSED(TRIGMAP_ERROR_STALE, trigmap_remove_player(world, eve));
    REFUSED(TRIGMAP_ERROR_ARGUMENT, trigmap_remove_player(world, RED));
    trigmap_value units;
    trigmap_diagnostics *dropped = NULL;
    ck_assert_uint_eq(trigmap_import_player(world, save, NULL, &units, &dropped), eve + 1);
    ck_assert_ptr_null(dropped);
    ck_assert_uint_eq(units.as.list.count, 1);
    ck_assert_str_eq(field(units.as.list.items[0].as.unit, "owner"), "eve");
    ck_assert_uint_eq(trigmap_import_player(world, save, NULL, NULL, &dropped), 0);
    ck_assert_str_eq(trigmap_diagnostics_get(dropped, 0)->rule, "player-is-here");
    trigmap_diagnostics_free(dropped);
    trigmap_save_free(save);
    advance(5000);
    HEARD("[eve came]");
}
END_TEST

static void travel_inside(G_GNUC_UNUSED void *context, const trigmap_call *call) {
    ck_assert_ptr_null(trigmap_export_player(call->world, RED, NULL));
    ck_assert_ptr_null(trigmap_export_bank(call->world));
    ck_assert_int_eq(trigmap_remove_player(call->world, trigmap_find_player(call->world, "eve")), TRIGMAP_ERROR_STATE);
    hear("%s", trigmap_world_error(call->world));
}

START_TEST(nothing_travels_inside_a_callback) {
    LOAD(QUEST);
    OK(trigmap_bind(host, "add_objective", travel_inside, NULL));
    start();
    add_adventurer();
    settle();
    HEARD("nothing can be removed inside a callback");
    ck_assert_uint_eq(trigmap_import_player(world, NULL, NULL, NULL, NULL), 0);
    ck_assert_uint_eq(trigmap_import_player(NULL, NULL, NULL, NULL, NULL), 0);
    ck_assert(!trigmap_import_bank(world, NULL, NULL));
}
END_TEST

START_TEST(an_end_without_to_has_one_argument) {
    LOAD(AT_START("<add_objective objective='survive' text=''/><fail_objective objective='survive' to='red'/>",
                  "<complete_objective objective='survive'/>"));
    bind_heard("fail_objective");
    bind_heard("complete_objective");
    start();
    HEARD("fail_objective(survive, red); complete_objective(survive)");
}
END_TEST

static void yell_in_languages(G_GNUC_UNUSED void *context, const trigmap_call *call) {
    ck_assert_ptr_null(trigmap_call_args_in(call, NULL));
    hear("%s, %s, %s", call->args[1].as.text, trigmap_call_args_in(call, "de-CH")[1].as.text,
         trigmap_call_args_in(call, "fr")[1].as.text);
}

START_TEST(a_text_travels_with_its_languages_and_a_callback_reads_them) {
    LOAD("<text name='halt'><in lang='en'>Stop</in><in lang='de'>Halt</in></text>",
         "<action name='shout'><param name='line' type='text'/>",
         "<actions><wait for='1s'/><yell unit='ann' text='{line}!'/></actions></action>",
         "<behavior name='quest' of='player'>", ON("<behavior_starts/>", "<call action='shout(halt)' wait='false'/>"),
         "</behavior>");
    OK(trigmap_bind(host, "yell", yell_in_languages, NULL));
    start();
    trigmap_id eve = add_adventurer();
    settle();
    trigmap_save *save = trigmap_export_player(world, eve, NULL);
    OK(trigmap_remove_player(world, eve));
    ck_assert_uint_ne(trigmap_import_player(world, save, NULL, NULL, NULL), 0);
    trigmap_save_free(save);
    advance(2000);
    HEARD("Stop!, Halt!, Stop!");
}
END_TEST

TCase *travel_case(void) {
    return CASE("travel", a_removed_players_id_is_stale_and_never_given_again, nothing_travels_inside_a_callback,
                an_end_without_to_has_one_argument, a_text_travels_with_its_languages_and_a_callback_reads_them);
}
