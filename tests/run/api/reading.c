/* Reading a world, and what the host keeps on it. */
#include "run/api/fixture.h"

static const struct {
    const char *name;
    trigmap_kind kind;
    const char *text;
} variables[] = {
    {"gold", TRIGMAP_INT, "5"},
    {"hero", TRIGMAP_UNIT, "ann"},
    {"a_bool", TRIGMAP_BOOL, "true"},
    {"a_real", TRIGMAP_REAL, "0.3"},
    {"a_duration", TRIGMAP_DURATION, "1.5s"},
    {"a_text", TRIGMAP_TEXT, "你好"},
    {"a_point", TRIGMAP_POINT, "(10, 0.5, 2)"},
    {"a_region", TRIGMAP_REGION, "yard"},
    {"a_made_region", TRIGMAP_REGION, "circle((3, 4), 5)"},
    {"a_path", TRIGMAP_PATH, "route"},
    {"a_group", TRIGMAP_LIST, "[ann, bob]"},
    {"a_unit_list", TRIGMAP_LIST, "[ann, none, bob]"},
    {"a_unit_type", TRIGMAP_UNIT_TYPE, "hydra"},
    {"a_tag", TRIGMAP_TAG, "infantry"},
    {"a_player", TRIGMAP_PLAYER, "blue"},
    {"a_trigger", TRIGMAP_TRIGGER, "spare"},
    {"a_timer", TRIGMAP_TIMER, "bomb"},
    {"an_objective", TRIGMAP_OBJECTIVE, "survive"},
    {"a_button", TRIGMAP_BUTTON, "ready"},
    {"a_behavior", TRIGMAP_BEHAVIOR, "guard"},
    {"a_spell", TRIGMAP_OPTION, "cleave"},
    {"an_item", TRIGMAP_GAME_ID, "7"},
    {"a_squad", TRIGMAP_RECORD, "squad(kind: marine, leader: bob)"},
    {"a_table", TRIGMAP_LIST, "[easy: 3, hard: 1]"},
    {"a_list", TRIGMAP_LIST, "[[1, 2], [3]]"},
};

static trigmap_value value_of(const char *name) {
    trigmap_value value;
    OK(trigmap_get_variable(world, id_of(TRIGMAP_VARIABLES, name), &value));
    return value;
}

START_TEST(every_type_goes_out_and_comes_back) {
    load_everything();
    start();
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
            const char *name = variables[i].name;
            ck_assert_msg(value_of(name).kind == variables[i].kind, "%s has the wrong kind", name);
            ck_assert_str_eq(variable(name), variables[i].text);
            OK(trigmap_set_variable(world, id_of(TRIGMAP_VARIABLES, name), value_of(name)));
        }
        settle();
    }
    ck_assert(value_of("a_real").as.real == 0.3 && value_of("a_duration").as.duration == 1500);
    ck_assert(value_of("a_spell").as.integer == 845 && value_of("a_squad").as.list.items[1].as.unit == BOB);
    ck_assert_int_eq(trigmap_region_id(value_of("a_made_region").as.region), 0);
}
END_TEST

START_TEST(what_is_handed_out_lasts_until_the_next_advance) {
    load_everything();
    start();
    trigmap_value text = value_of("a_text"), list = value_of("a_list");
    const char *name = trigmap_unit_name(world, ANN);
    OK(trigmap_set_variable(world, id_of(TRIGMAP_VARIABLES, "a_text"), trigmap_text_value("other")));
    for (int i = 0; i < 2000; i++)
        ck_assert_str_eq(variable("a_group"), "[ann, bob]");
    ck_assert_str_eq(text.as.text, "你好");
    ck_assert_str_eq(name, "ann");
    ck_assert_int_eq(list.as.list.items[1].as.list.items[0].as.integer, 3);
}
END_TEST

START_TEST(fields_of_units_and_players) {
    PLAY("");
    ck_assert_str_eq(field(BOB, "type"), "marine");
    ck_assert_str_eq(field(BOB, "position"), "(0, 40)");
    ck_assert_str_eq(field(BOB, "life_percent"), "75");
    ck_assert_str_eq(field(BOB, "mana"), "25");
    trigmap_value language;
    OK(trigmap_get_player_field(world, BLUE, id_of(TRIGMAP_PLAYER_FIELDS, "language"), &language));
    ck_assert_str_eq(language.as.text, "zh");
    ck_assert(trigmap_are_enemies(world, RED, BLUE) && !trigmap_are_enemies(world, RED, RED));
}
END_TEST

START_TEST(units_come_in_order_of_creation) {
    PLAY("");
    trigmap_unit made = spawn("hydra", BLUE, xy(0, 1));
    OK(trigmap_unit_died(world, HISS, 0));
    OK(trigmap_unit_changed(world, ANN, field_id("hidden"), trigmap_bool_value(true)));
    settle();
    trigmap_value units;
    ck_assert_str_eq(trigmap_unit_name(world, made), "hydra#4");
    OK(trigmap_units(world, &units));
    ck_assert_str_eq(trigmap_format(world, NULL, units), "[ann, bob, hydra#4]");
    OK(trigmap_units_near(world, xy(0, 0), 40, &units));
    ck_assert_str_eq(trigmap_format(world, NULL, units), "[bob, hydra#4]");
    OK(trigmap_units_near(world, xy(0, 0), 39.9999, &units));
    ck_assert_str_eq(trigmap_format(world, NULL, units), "[hydra#4]");
}
END_TEST

START_TEST(a_kept_unit_has_its_last_values) {
    PLAY("");
    trigmap_unit unit = spawn("hydra", BLUE, xy(1, 2));
    OK(trigmap_unit_keep(world, unit, true));
    OK(trigmap_unit_set_id(world, unit, UINT64_MAX));
    OK(trigmap_unit_removed(world, unit));
    for (int i = 1; i <= 300; i++) {
        OK(trigmap_unit_died(world, spawn("marine", RED, xy(0, 0)), 0));
        advance(i);
    }
    ck_assert(!trigmap_unit_alive(world, unit) && trigmap_unit_id(world, unit) == UINT64_MAX);
    ck_assert_str_eq(field(unit, "position"), "(1, 2)");
    ck_assert_uint_eq(trigmap_unit_id(world, ANN), 0);
}
END_TEST

static trigmap_status call(const char *name, const trigmap_value *args, size_t count, trigmap_value *result) {
    return trigmap_call_function(world, id_of(TRIGMAP_MAP_FUNCTIONS, name), args, count, result);
}

START_TEST(the_host_calls_a_maps_function) {
    LOAD("<function name='share' type='real' value='gold / parts'><param name='parts' type='int' value='2'/></function>"
         "<text name='hello'><param name='who' type='unit'/><in lang='en'>Hello {who}</in></text>"
         "<function name='dice' type='int' value='random(1, 6)'/>"
         "<function name='danger' type='int' value='threat(ann)'/>");
    bind_heard("threat");
    start();
    trigmap_value result, four = trigmap_int_value(4), zero = trigmap_int_value(0), ann = trigmap_unit_value(ANN);
    OK(call("share", &four, 1, &result));
    ck_assert(result.kind == TRIGMAP_REAL && result.as.real == 1.25);
    OK(call("share", NULL, 0, &result));
    ck_assert(result.as.real == 2.5);
    OK(call("hello", &ann, 1, &result));
    ck_assert_str_eq(result.as.text, "Hello ann");
    REFUSED(TRIGMAP_ERROR_TYPE, call("hello", NULL, 0, &result));
    REFUSED(TRIGMAP_ERROR_RUN, call("share", &zero, 1, &result));
    REFUSED(TRIGMAP_ERROR_STATE, call("dice", NULL, 0, &result));
    REFUSED(TRIGMAP_ERROR_STATE, call("danger", NULL, 0, &result));
}
END_TEST

START_TEST(the_host_makes_regions) {
    PLAY("<variable name='zone' type='region'/>", ON("<unit_enters region='zone'/>", LOG("{event.unit} in {zone}")));
    const trigmap_region *region = NULL;
    OK(trigmap_make_region(world, &(trigmap_shape){.kind = TRIGMAP_RECT, .low = {1, 1, 0}, .high = {3, 4, 0}},
                           &region));
    ck_assert(trigmap_region_contains(region, xy(3, 4)) && !trigmap_region_contains(region, xy(4, 4)));
    OK(trigmap_set_variable(world, id_of(TRIGMAP_VARIABLES, "zone"), trigmap_region_value(region)));
    settle();
    OK(trigmap_unit_moved(world, ANN, xy(2, 2)));
    settle();
    HEARD("ann in rect((1, 1), 2, 3)");
    REFUSED(TRIGMAP_ERROR_ARGUMENT,
            trigmap_make_region(world, &(trigmap_shape){.kind = TRIGMAP_CIRCLE, .radius = -1}, &region));
    REFUSED(TRIGMAP_ERROR_ARGUMENT, trigmap_make_region(world, &(trigmap_shape){.kind = TRIGMAP_POLYGON}, &region));
}
END_TEST

TCase *reading_case(void) {
    return CASE("reading", every_type_goes_out_and_comes_back, what_is_handed_out_lasts_until_the_next_advance,
                fields_of_units_and_players, units_come_in_order_of_creation, a_kept_unit_has_its_last_values,
                the_host_calls_a_maps_function, the_host_makes_regions);
}
