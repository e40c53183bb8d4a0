/* Reading all of a map's data. */
#include "run/api/fixture.h"

static const trigmap_value *member(const trigmap_info *info, const char *name) {
    const trigmap_info *found = trigmap_info_member(info, name);
    ck_assert_msg(found && found->value, "%s has no value for %s", info->name, name);
    ck_assert_int_eq(found->id, 0);
    return found->value;
}

static bool is_at(trigmap_point point, double x, double y, double z) {
    return point.x == x && point.y == y && point.z == z;
}

START_TEST(every_category_can_be_walked) {
    load_everything();
    for (trigmap_category category = TRIGMAP_TERRAINS; category <= TRIGMAP_BUTTONS; category++) {
        trigmap_id count = (trigmap_id)trigmap_map_count(map, category);
        ck_assert_msg(count > 0, "category %d is empty", category);
        ck_assert_ptr_null(trigmap_map_info(map, category, 0));
        ck_assert_ptr_null(trigmap_map_info(map, category, count + 1));
        ck_assert_int_eq(trigmap_map_find(map, category, "no_such_name"), 0);
        for (trigmap_id id = 1; id <= count; id++) {
            const trigmap_info *info = trigmap_map_info(map, category, id);
            ck_assert(info->id == id && info->name && info->doc);
            if (category != TRIGMAP_TERRAINS)
                ck_assert_str_eq(info_of(category, info->name)->name, info->name);
            for (size_t i = 0; i < info->member_count; i++)
                ck_assert_ptr_eq(trigmap_info_member(info, info->members[i]->name), info->members[i]);
            ck_assert_ptr_null(trigmap_info_member(info, "no_such_name"));
        }
    }
    ck_assert_int_eq(trigmap_map_find(map, TRIGMAP_TAGS, "ann"), 0);
}
END_TEST

START_TEST(a_declaration_tells_where_it_is_from) {
    LOAD(AT_START("<yell unit='ann' text='hi'/>"));
    const trigmap_info *red = info_of(TRIGMAP_PLAYERS, "red");
    ck_assert_str_eq(red->doc, "The home side.");
    ck_assert(red->origin == TRIGMAP_FROM_MAP && red->place.line == 3);
    ck_assert(g_str_has_suffix(red->place.file, "/world.xml"));
    ck_assert_str_eq(info_of(TRIGMAP_PLAYERS, "blue")->doc, "");
    ck_assert_str_eq(info_of(TRIGMAP_ACTIONS, "reward")->doc, "Hands out prizes.");
    ck_assert_int_eq(info_of(TRIGMAP_ACTIONS, "yell")->origin, TRIGMAP_FROM_VOCABULARY);
    ck_assert_int_eq(info_of(TRIGMAP_ACTIONS, "damage")->origin, TRIGMAP_BUILT_IN);
    ck_assert(info_of(TRIGMAP_ACTIONS, "yell")->used);
    ck_assert(!info_of(TRIGMAP_ACTIONS, "reward")->used);
}
END_TEST

START_TEST(find_gives_the_one_that_hides) {
    LOAD("<tag name='bosses'/>");
    ck_assert_int_eq(info_of(TRIGMAP_TAGS, "bosses")->origin, TRIGMAP_FROM_MAP);
}
END_TEST

START_TEST(players_types_and_units) {
    load_everything();
    ck_assert(id_of(TRIGMAP_PLAYERS, "red") == RED && id_of(TRIGMAP_UNITS, "hiss") == HISS);
    ck_assert_int_eq(member(info_of(TRIGMAP_PLAYERS, "red"), "team")->as.integer, 1);
    ck_assert_str_eq(member(info_of(TRIGMAP_PLAYERS, "blue"), "language")->as.text, "zh");

    const trigmap_info *marine = info_of(TRIGMAP_UNIT_TYPES, "marine");
    ck_assert(member(marine, "max_life")->as.real == 40 && member(marine, "mana")->as.real == 25);
    ck_assert_int_eq(member(marine, "cooldown")->as.duration, 1000);
    ck_assert_uint_eq(member(marine, "tags")->as.list.count, 1);
    ck_assert_int_eq(member(marine, "tags")->as.list.items[0].as.id, id_of(TRIGMAP_TAGS, "infantry"));

    const trigmap_info *bob = info_of(TRIGMAP_UNITS, "bob");
    ck_assert(member(bob, "type")->as.id == marine->id && member(bob, "owner")->as.id == RED);
    ck_assert(is_at(member(bob, "at")->as.point, 0, 40, 0) && member(bob, "life")->as.real == 30);

    ck_assert(info_of(TRIGMAP_UNIT_FIELDS, "mana")->value->as.real == 10);
    ck_assert_int_eq(info_of(TRIGMAP_PLAYER_FIELDS, "score")->type->kind, TRIGMAP_INT);
}
END_TEST

START_TEST(terrain_points_and_paths) {
    load_everything();
    const trigmap_info *terrain = trigmap_map_info(map, TRIGMAP_TERRAINS, 1);
    ck_assert(member(terrain, "width")->as.real == 200 && member(terrain, "height")->as.real == 150);
    ck_assert(member(terrain, "cell")->as.real == 1 && member(terrain, "rows")->as.list.count == 0);
    ck_assert(trigmap_region_contains(member(terrain, "blocked")->as.region, xy(70, 75)));
    ck_assert(is_at(info_of(TRIGMAP_POINTS, "gate")->value->as.point, 10, 0.5, 2));
    const trigmap_value *route = info_of(TRIGMAP_PATHS, "route")->value;
    ck_assert(route->kind == TRIGMAP_LIST && route->as.list.count == 2);
    ck_assert(is_at(route->as.list.items[1].as.point, 3, 4, 0));
}
END_TEST

START_TEST(terrain_rows) {
    LOAD("<terrain width='4' height='4' cell='2'><row>.#</row><row>..</row></terrain>");
    const trigmap_value *rows = member(trigmap_map_info(map, TRIGMAP_TERRAINS, 1), "rows");
    ck_assert_uint_eq(rows->as.list.count, 2);
    ck_assert_str_eq(rows->as.list.items[0].as.text, ".#");
}
END_TEST

START_TEST(regions_and_their_shapes) {
    load_everything();
    const trigmap_region *mixed = info_of(TRIGMAP_REGIONS, "mixed")->value->as.region;
    trigmap_shape shape;
    trigmap_point corner;
    ck_assert_int_eq(trigmap_region_id(mixed), id_of(TRIGMAP_REGIONS, "mixed"));
    ck_assert(trigmap_region_shape(mixed, 0, &shape) && shape.kind == TRIGMAP_CIRCLE && shape.radius == 2);
    ck_assert(is_at(shape.center, -50, -50, 0) && is_at(shape.low, -52, -52, 0) && is_at(shape.high, -48, -48, 0));
    ck_assert(trigmap_region_shape(mixed, 1, &shape) && shape.kind == TRIGMAP_POLYGON && shape.corner_count == 3);
    ck_assert(trigmap_region_corner(mixed, 1, 2, &corner) && is_at(corner, -20, -10, 0));
    ck_assert(!trigmap_region_shape(mixed, 2, &shape));
    ck_assert(!trigmap_region_corner(mixed, 1, 3, &corner) && !trigmap_region_corner(mixed, 0, 0, &corner));
    ck_assert(trigmap_region_contains(mixed, xy(-48, -50)) && trigmap_region_contains(mixed, xy(-15, -15)));
    ck_assert(!trigmap_region_contains(mixed, xy(-14.9999, -15)) && !trigmap_region_contains(mixed, xy(NAN, 0)));

    ck_assert(trigmap_region_shape(info_of(TRIGMAP_REGIONS, "yard")->value->as.region, 0, &shape));
    ck_assert(shape.kind == TRIGMAP_RECT && is_at(shape.low, 100, 100, 0) && is_at(shape.high, 110, 110, 0));
}
END_TEST

START_TEST(types_and_values) {
    load_everything();
    const trigmap_type *spell = info_of(TRIGMAP_TYPES, "spell")->type;
    ck_assert(spell->kind == TRIGMAP_OPTION && spell->member_count == 2);
    ck_assert_str_eq(spell->members[1]->name, "cleave");
    ck_assert_int_eq(spell->members[1]->value->as.integer, 845);
    ck_assert_int_eq(info_of(TRIGMAP_TYPES, "level")->type->members[1]->value->as.integer, 1);
    ck_assert_int_eq(info_of(TRIGMAP_TYPES, "item")->type->kind, TRIGMAP_GAME_ID);
    const trigmap_type *squad = info_of(TRIGMAP_TYPES, "squad")->type;
    ck_assert(squad->kind == TRIGMAP_RECORD && squad->members[1]->type->kind == TRIGMAP_UNIT);

    const trigmap_info *lives = info_of(TRIGMAP_CONSTANTS, "lives");
    ck_assert_str_eq(lives->type->name, "int[level]");
    ck_assert_str_eq(lives->type->key->name, "level");
    ck_assert(lives->type->element->kind == TRIGMAP_INT && lives->value->as.list.items[0].as.integer == 3);
    ck_assert_int_eq(info_of(TRIGMAP_VARIABLES, "gold")->value->as.integer, 5);
    ck_assert_ptr_null(info_of(TRIGMAP_VARIABLES, "a_group")->value);
    ck_assert_int_eq(info_of(TRIGMAP_VARIABLES, "a_group")->type->element->kind, TRIGMAP_UNIT);
}
END_TEST

START_TEST(entries_with_parameters) {
    load_everything();
    const trigmap_info *alarm = info_of(TRIGMAP_EVENTS, "alarm");
    ck_assert(alarm->member_count == 2 && !alarm->members[0]->value && member(alarm, "loudness")->as.integer == 2);
    ck_assert_str_eq(info_of(TRIGMAP_EVENTS, "unit_damaged")->members[2]->name, "amount");
    ck_assert_int_eq(member(info_of(TRIGMAP_ACTIONS, "reward"), "spell")->as.integer, 845);
    ck_assert_str_eq(info_of(TRIGMAP_ORDERS, "cast")->members[0]->type->name, "spell");
    const trigmap_info *threat = info_of(TRIGMAP_FUNCTIONS, "threat");
    ck_assert(threat->type->kind == TRIGMAP_INT && threat->value->as.integer == -1 && threat->member_count == 1);
    ck_assert_int_eq(member(info_of(TRIGMAP_MAP_FUNCTIONS, "worth"), "times")->as.integer, 2);
    ck_assert_int_eq(member(info_of(TRIGMAP_MAP_ACTIONS, "pay"), "amount")->as.integer, 1);
    ck_assert(member(info_of(TRIGMAP_BEHAVIORS, "guard"), "leash")->as.real == 15);
    ck_assert(id_of(TRIGMAP_TRIGGERS, "guard.wake") && id_of(TRIGMAP_PHASES, "guard.alert"));
}
END_TEST

TCase *map_case(void) {
    return CASE("map", every_category_can_be_walked, a_declaration_tells_where_it_is_from,
                find_gives_the_one_that_hides, players_types_and_units, terrain_points_and_paths, terrain_rows,
                regions_and_their_shapes, types_and_values, entries_with_parameters);
}
