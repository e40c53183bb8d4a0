/* The built-in requests: the engine does the plain thing if one is unbound, and nothing itself if it is bound. */
#include "run/api/fixture.h"

#define SHOW_BOB LOG("{bob.alive} {bob.life} {bob.position} {bob.speed}")
#define UNTOUCHED "true 30 (0, 40) 2"

static void play_both_ways(const char *name, const char *action, const char *unbound, const char *bound) {
    LOAD(WITNESS, AT_START(action, SHOW_BOB));
    trigmap_host *plain = host;
    start();
    HEARD(unbound);
    host = trigmap_host_new(map);
    trigmap_host_free(plain);
    bind_heard("log");
    if (trigmap_map_find(map, TRIGMAP_ACTIONS, name))
        bind_heard(name);
    else
        OK(trigmap_bind_field(host, name, hear_request, NULL));
    start();
    HEARD(bound);
}

START_TEST(damage) {
    play_both_ways("damage", "<damage unit='bob' amount='5' source='hiss'/>",
                   "true 25 (0, 40) 2; damaged bob 5 by hiss to 25", "damage(bob, 5, hiss); log(" UNTOUCHED ")");
}
END_TEST

START_TEST(heal) {
    play_both_ways("heal", "<heal unit='bob' amount='50'/>", "true 40 (0, 40) 2", "heal(bob, 50); log(" UNTOUCHED ")");
}
END_TEST

START_TEST(kill_unit) {
    play_both_ways("kill", JOIN("<kill unit='ann'/>", LOG("{ann.alive}")), "false; " UNTOUCHED "; dies ann by none",
                   "kill(ann, none); log(true); log(" UNTOUCHED ")");
}
END_TEST

START_TEST(remove_unit) {
    play_both_ways("remove_unit", JOIN("<remove_unit unit='ann'/>", LOG("{ann.alive}")), "false; " UNTOUCHED,
                   "remove_unit(ann); log(true); log(" UNTOUCHED ")");
}
END_TEST

START_TEST(revive) {
    play_both_ways("revive", JOIN("<remove_unit unit='hiss'/><revive unit='hiss'/>", LOG("{hiss.alive}")),
                   "true; " UNTOUCHED, "revive(hiss, (60, 0)); log(false); log(" UNTOUCHED ")");
}
END_TEST

START_TEST(teleport) {
    play_both_ways("teleport", "<teleport unit='bob' to='point(100, 100)'/>", "true 30 (100, 100) 2; bob enters yard",
                   "teleport(bob, (100, 100)); log(" UNTOUCHED ")");
}
END_TEST

START_TEST(set_a_field) {
    play_both_ways("speed", "<increase variable='bob.speed' by='0.5'/>", "true 30 (0, 40) 2.5",
                   "speed(bob, 2.5); log(" UNTOUCHED ")");
}
END_TEST

START_TEST(hide_unit_sets_a_field) {
    play_both_ways("hidden", JOIN("<hide_unit unit='bob'/>", LOG("{bob.hidden}")), "true; " UNTOUCHED,
                   "hidden(bob, true); log(false); log(" UNTOUCHED ")");
}
END_TEST

START_TEST(set_a_players_field) {
    LOAD(AT_START("<increase variable='red.score' by='4'/><set variable='ann.life_percent' to='50'/>",
                  LOG("{red.score} {ann.life}")));
    OK(trigmap_bind_player_field(host, "score", hear_request, NULL));
    OK(trigmap_bind_field(host, "life", hear_request, NULL));
    ck_assert_int_eq(trigmap_bind_field(host, "life_percent", hear_request, NULL), TRIGMAP_ERROR_ARGUMENT);
    ck_assert_int_eq(trigmap_bind_player_field(host, "present", hear_request, NULL), TRIGMAP_ERROR_ARGUMENT);
    start();
    HEARD("score(red, 4); life(ann, 20); 0 40");
}
END_TEST

START_TEST(a_group_is_one_request_for_each_living_unit) {
    LOAD(AT_START("<kill unit='hiss'/><damage unit='hiss' amount='1'/><damage unit='units_of(red)' amount='2'/>"));
    bind_heard("damage");
    start();
    HEARD("damage(ann, 2, none); damage(bob, 2, none)");
}
END_TEST

static const char *const unit_requests[] = {"damage", "heal", "kill", "revive", "remove_unit", "teleport"};

START_TEST(facts_never_echo) {
    LOAD("");
    for (size_t i = 0; i < G_N_ELEMENTS(unit_requests); i++)
        bind_heard(unit_requests[i]);
    bind_heard("create_unit");
    OK(trigmap_bind_field(host, "life", hear_request, NULL));
    start();
    HEARD("create_unit(ann, marine, red, (0, 0)); create_unit(bob, marine, red, (0, 40)); "
          "create_unit(hiss, hydra, blue, (60, 0))");
    OK(trigmap_unit_removed(world, spawn("hydra", BLUE, xy(0, 0))));
    OK(trigmap_unit_teleported(world, ANN, xy(1, 1)));
    OK(trigmap_unit_changed(world, ANN, field_id("life"), trigmap_real_value(9)));
    OK(trigmap_unit_damaged(world, ANN, 0, 9, 0));
    OK(trigmap_unit_died(world, ANN, 0));
    OK(trigmap_unit_revived(world, ANN, xy(2, 2)));
    settle();
    HEARD("");
    ck_assert_str_eq(field(ANN, "position"), "(2, 2)");
}
END_TEST

static void halve_damage(void *context, const trigmap_call *call) {
    ck_assert(context == &options && call->world == world && call->id == id_of(TRIGMAP_ACTIONS, "damage"));
    double amount = call->args[1].as.real / 2;
    OK(trigmap_unit_damaged(world, call->args[0].as.unit, call->args[2].as.unit, amount, 40 - amount));
    hear("reported %s", field(ANN, "life"));
}

START_TEST(the_host_reports_what_it_did) {
    LOAD(WITNESS, AT_START("<damage unit='ann' amount='10'/>", LOG("then {ann.life}")));
    OK(trigmap_bind(host, "damage", halve_damage, &options));
    start();
    HEARD("reported 35; then 35; damaged ann 5 by none to 35");
}
END_TEST

/* Gives each unit an id, refuses hydras, and moves dragons into the yard. */
static void judge_new_unit(void *context, const trigmap_call *call) {
    trigmap_unit unit = call->args[0].as.unit;
    hear("%s with %s", field(unit, "type"), field(unit, "mana"));
    OK(trigmap_unit_set_id(world, unit, ++*(uint64_t *)context));
    if (call->args[1].as.id == id_of(TRIGMAP_UNIT_TYPES, "hydra"))
        OK(trigmap_call_refuse(call));
    if (call->args[1].as.id == id_of(TRIGMAP_UNIT_TYPES, "dragon"))
        OK(trigmap_call_return(call, trigmap_point_value(xy(105, 105))));
}

START_TEST(the_host_names_moves_or_refuses_new_units) {
    uint64_t ids = 0;
    LOAD(WITNESS, "<variable name='made' type='group'/>",
         ON("<chat/>",
            "<create_unit type='dragon' owner='blue' at='gate' into='hero'><with property='mana' value='99'/>"
            "</create_unit><create_unit type='hydra' owner='blue' at='gate' into='made'/>",
            LOG("{made}")));
    OK(trigmap_bind(host, "create_unit", judge_new_unit, &ids));
    start();
    HEARD("marine with 25; marine with 25; hydra with 10");
    ck_assert(trigmap_unit_id(world, BOB) == 2 && !trigmap_unit_alive(world, HISS));
    OK(say(RED, "go"));
    settle();
    HEARD("red says go; dragon with 99; hydra with 10; []; created dragon#4; dragon#4 enters yard");
    trigmap_value hero;
    OK(trigmap_get_variable(world, id_of(TRIGMAP_VARIABLES, "hero"), &hero));
    ck_assert_uint_eq(trigmap_unit_id(world, hero.as.unit), 4);
}
END_TEST

static void spawn_a_cat_for_ann(void *context, const trigmap_call *call) {
    (void)context;
    if (call->args[0].as.unit == ANN)
        spawn("cat", RED, xy(1, 1));
}

/* Its behavior listens before the variables have their first values. */
START_TEST(a_unit_spawned_while_others_are_placed_follows_variables) {
    LOAD("<unit_type name='cat'><behave as='loyal()'/></unit_type><behavior name='loyal'>",
         ON("<unit_dies unit='hero'/>", LOG("mourns {event.unit}")), "</behavior>");
    OK(trigmap_bind(host, "create_unit", spawn_a_cat_for_ann, NULL));
    start();
    OK(trigmap_unit_died(world, ANN, 0));
    settle();
    HEARD("mourns ann");
}
END_TEST

#define FOR_PLAYERS                                                                                              \
    AT_START("<message text='hi'/><show_button button='ready' text='Go' to='blue'/>"                             \
             "<hide_button button='ready' to='red'/><block_ground region='yard'/><clear_ground region='strip'/>" \
             "<add_objective objective='survive' text='Live' to='red'/>",                                        \
             LOG("{status(survive)}"), "<complete_objective objective='survive'/>", LOG("{status(survive)}"),    \
             "<fail_"                                                                                            \
             "objective "                                                                                        \
             "objective='"                                                                                       \
             "survive'/"                                                                                         \
             "><end_game "                                                                                       \
             "winner='red'/"                                                                                     \
             ">")

START_TEST(what_only_a_host_can_do_is_skipped_if_unbound) {
    PLAY(FOR_PLAYERS);
    HEARD("active; completed");
    ck_assert(trigmap_game_over(world, NULL));
}
END_TEST

START_TEST(the_host_hears_the_players_side) {
    static const char *const names[] = {"message",      "show_button",   "hide_button",        "block_ground",
                                        "clear_ground", "add_objective", "complete_objective", "fail_objective",
                                        "end_game"};
    LOAD(FOR_PLAYERS);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        bind_heard(names[i]);
    start();
    HEARD("message(hi, red); message(hi, blue); show_button(ready, Go, blue); hide_button(ready, red); "
          "block_ground(yard); clear_ground(strip); add_objective(survive, Live, red); active; "
          "complete_objective(survive); completed; end_game(red)");
    ck_assert(trigmap_game_over(world, NULL));
}
END_TEST

START_TEST(a_binding_can_be_replaced_or_undone) {
    LOAD(AT_START("<kill unit='ann'/>", LOG("{ann.alive}")));
    bind_heard("log");
    bind_heard("kill");
    OK(trigmap_bind(host, "kill", NULL, NULL));
    start();
    HEARD("log(false)");
}
END_TEST

START_TEST(wrong_bindings_name_their_cause) {
    static const char *const unbindable[] = {"no_such_name", "wait", "enable", "sqrt", "move", "spell_hit"};
    LOAD("");
    ck_assert_str_eq(trigmap_host_error(host), "");
    for (size_t i = 0; i < G_N_ELEMENTS(unbindable); i++) {
        ck_assert_int_eq(trigmap_bind(host, unbindable[i], hear_request, NULL), TRIGMAP_ERROR_ARGUMENT);
        CONTAINS(trigmap_host_error(host), unbindable[i]);
    }
    ck_assert_int_eq(trigmap_bind_field(host, "position", hear_request, NULL), TRIGMAP_ERROR_ARGUMENT);
    CONTAINS(trigmap_host_error(host), "position");
    ck_assert_int_eq(trigmap_bind_order(host, "hold", hear_start, NULL, NULL), TRIGMAP_ERROR_ARGUMENT);
    ck_assert_int_eq(trigmap_bind_order(host, "yell", hear_start, NULL, NULL), TRIGMAP_ERROR_ARGUMENT);
    ck_assert_int_eq(trigmap_bind(host, NULL, hear_request, NULL), TRIGMAP_ERROR_ARGUMENT);
    make_world();
    ck_assert_int_eq(trigmap_bind(host, "kill", hear_request, NULL), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(trigmap_bind_field(host, "life", hear_request, NULL), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(trigmap_bind_order(host, "move", hear_start, NULL, NULL), TRIGMAP_ERROR_STATE);
}
END_TEST

TCase *requests_case(void) {
    return CASE("requests", damage, heal, kill_unit, remove_unit, revive, teleport, set_a_field, hide_unit_sets_a_field,
                set_a_players_field, a_group_is_one_request_for_each_living_unit, facts_never_echo,
                the_host_reports_what_it_did, the_host_names_moves_or_refuses_new_units,
                a_unit_spawned_while_others_are_placed_follows_variables, what_only_a_host_can_do_is_skipped_if_unbound,
                the_host_hears_the_players_side, a_binding_can_be_replaced_or_undone, wrong_bindings_name_their_cause);
}
