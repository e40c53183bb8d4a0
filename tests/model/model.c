/* Types, declarations, values and the pure functions, on maps that are put together without the loader. */
#include "model/pure.h"
#include "model/values.h"
#include "support/suite.h"

#include <string.h>

#define SLOTS(...) ((const TmSlot[]){__VA_ARGS__})

static TmMap *map;

static void make_map(void) {
    map = tm_map_new();
}

static void free_map(void) {
    trigmap_map_free(map);
}

static void *declare(size_t size, trigmap_category category, const char *name, trigmap_origin origin) {
    TmDecl *decl = tm_arena_alloc(&map->arena, size);
    *decl = (TmDecl){.name = name, .category = category, .origin = origin};
    tm_map_add(map, decl);
    return decl;
}

static TmType *declare_type(TmKind kind, const char *name) {
    TmType *type = declare(sizeof(TmType), TRIGMAP_TYPES, name, TRIGMAP_FROM_MAP);
    type->kind = kind;
    return type;
}

static void complete_preset(TmType *preset) {
    preset->option_count = 2;
    preset->options = TM_NEW_ARRAY(&map->arena, TmOption *, 2);
    for (uint32_t i = 0; i < 2; i++) {
        preset->options[i] = TM_NEW(&map->arena, TmOption);
        *preset->options[i] = (TmOption){{.name = i == 0 ? "easy" : "hard"}, preset, i, 100 + i};
    }
    tm_type_complete(map, preset);
}

static void complete_record(TmType *record, const TmType *first, const TmType *second) {
    TmVariable *fields = TM_NEW_ARRAY(&map->arena, TmVariable, 2);
    fields[0] = (TmVariable){.decl.name = "a", .type = first};
    fields[1] = (TmVariable){.decl.name = "b", .type = second};
    record->fields = tm_variables_lay_out(map, (TmVariable *[]){&fields[0], &fields[1]}, 2);
    tm_type_complete(map, record);
}

static const TmType *simple(TmKind kind) {
    return tm_simple_type(map, kind);
}

static const char *text_of(const TmType *type, const TmSlot *value) {
    GString *out = g_string_new(NULL);
    tm_value_format(&(TmValueContext){.map = map}, out, type, value, 100);
    const char *text = tm_arena_strdup(&map->arena, out->str);
    g_string_free(out, TRUE);
    return text;
}

static bool equal(const TmType *type, const TmSlot *a, const TmSlot *b) {
    return tm_value_equal(&(TmValueContext){.map = map}, type, a, b);
}

static TmRegion *made_region(TmShape shape) {
    return tm_region_constant(&map->arena, tm_arena_copy(&map->arena, &shape, sizeof shape), 1);
}

START_TEST(each_type_exists_once) {
    TmType *level = declare_type(TM_PRESET, "level");
    const TmType *table = tm_table_type(map, tm_list_type(map, simple(TM_INT)), level);
    ck_assert_str_eq(table->decl.name, "int[][level]");
    ck_assert_ptr_eq(table, tm_table_type(map, tm_list_type(map, simple(TM_INT)), level));
    ck_assert_ptr_ne(tm_list_type(map, level), tm_list_type(map, declare_type(TM_PRESET, "level")));
    ck_assert(simple(TM_GROUP)->has_units && simple(TM_PLAYER_SET)->element == simple(TM_PLAYER));
    ck_assert(tm_type_can_be_none(simple(TM_REGION)) && !tm_type_can_be_none(simple(TM_GROUP)));
}
END_TEST

START_TEST(types_may_be_used_before_they_are_complete) {
    TmType *level = declare_type(TM_PRESET, "level");
    TmType *spot = declare_type(TM_RECORD, "spot");
    TmType *plan = declare_type(TM_RECORD, "plan");
    complete_record(plan, simple(TM_TEXT), tm_table_type(map, spot, level));
    complete_record(spot, simple(TM_POINT), simple(TM_UNIT));
    complete_preset(level);
    ck_assert(spot->width == 3 && !spot->has_objects && tm_variables_find(&spot->fields, "b")->offset == 2);
    ck_assert(plan->has_units && plan->has_lists && plan->has_objects);
    ck_assert_str_eq(text_of(plan, plan->zero),
                     "plan(a: , b: [easy: spot(a: (0, 0), b: none), hard: spot(a: (0, 0), b: none)])");
}
END_TEST

START_TEST(later_origins_hide_earlier_ones) {
    void *built_in = declare(sizeof(TmEntry), TRIGMAP_FUNCTIONS, "count", TRIGMAP_BUILT_IN);
    declare(sizeof(TmEntry), TRIGMAP_FUNCTIONS, "count", TRIGMAP_BUILT_IN);
    ck_assert_uint_eq(trigmap_map_find(map, TRIGMAP_FUNCTIONS, "count"), 1);
    declare(sizeof(TmEntry), TRIGMAP_FUNCTIONS, "count", TRIGMAP_FROM_VOCABULARY);
    ck_assert_uint_eq(trigmap_map_find(map, TRIGMAP_FUNCTIONS, "count"), 3);
    ck_assert_ptr_eq(tm_map_built_in(map, TRIGMAP_FUNCTIONS, "count"), built_in);
}
END_TEST

START_TEST(finds_names_as_a_host_spells_them) {
    TmPhase phase = {.decl = {.name = "caf\xc3\xa9", .category = TRIGMAP_PHASES},
                     .behavior = &(TmBehavior){.decl.name = "guard"}};
    tm_map_add(map, &phase.decl);
    ck_assert_uint_eq(trigmap_map_find(map, TRIGMAP_PHASES, "guard.cafe\xcc\x81"), 1);
    ck_assert_uint_eq(trigmap_map_find(map, TRIGMAP_PHASES, phase.decl.name), 0);
    ck_assert_uint_eq(trigmap_map_find(map, TRIGMAP_PHASES, "\xff"), 0);
    ck_assert_uint_eq(trigmap_map_find(map, (trigmap_category)-1, "guard"), 0);
    ck_assert(trigmap_map_find(map, TRIGMAP_PHASES, NULL) == 0 && trigmap_map_count(NULL, TRIGMAP_TAGS) == 0);
    trigmap_map_free(trigmap_map_retain(map));
    ck_assert_uint_eq(trigmap_map_count(map, TRIGMAP_PHASES), 1);
}
END_TEST

START_TEST(values_have_text_forms) {
    declare(sizeof(TmPlacedUnit), TRIGMAP_UNITS, "captain", TRIGMAP_FROM_MAP);
    ck_assert_str_eq(text_of(simple(TM_BOOL), SLOTS({.i = 1})), "true");
    ck_assert_str_eq(text_of(simple(TM_DURATION), SLOTS({.i = 90000})), "90s");
    ck_assert_str_eq(text_of(simple(TM_UNIT), SLOTS({.i = 1})), "captain");
    ck_assert_str_eq(text_of(simple(TM_POINT), SLOTS({.xy = {30000, -5}}, {.i = 50000})), "(3, -0.0005, 5)");
    ck_assert_str_eq(text_of(simple(TM_GROUP), SLOTS({.list = NULL})), "[]");
    ck_assert_str_eq(text_of(simple(TM_REGION), SLOTS({.region = NULL})), "none");
    TmSlot circle = {.region = made_region(tm_circle((TmXY){30000, 40000}, 50000))};
    TmSlot rect = {.region = made_region(tm_rect((TmXY){-10000, 0}, (TmXY){10000, 30000}))};
    ck_assert_str_eq(text_of(simple(TM_REGION), &circle), "circle((3, 4), 5)");
    ck_assert_str_eq(text_of(simple(TM_REGION), &rect), "rect((-1, 0), 2, 3)");
    TmSlot many = {.list = tm_list_constant(&map->arena, simple(TM_INT), 1, 1000)};
    size_t length = strlen(text_of(tm_list_type(map, simple(TM_INT)), &many));
    ck_assert(length > 100 && length < 110);
}
END_TEST

START_TEST(values_are_equal_part_by_part) {
    TmType *sign = declare_type(TM_RECORD, "sign");
    complete_record(sign, simple(TM_TEXT), simple(TM_REGION));
    const TmType *signs = tm_list_type(map, sign);
    TmSlot lists[4];
    for (int i = 0; i < 4; i++) {
        lists[i].list = tm_list_constant(&map->arena, sign, 2, 2);
        lists[i].list->items[2].text = tm_text_constant(&map->arena, "stop", i == 2 ? 3 : 4);
        lists[i].list->items[3].region = made_region(tm_circle((TmXY){1, 2}, i == 3 ? 4 : 3));
    }
    ck_assert(equal(signs, &lists[0], &lists[1]));
    ck_assert(!equal(signs, &lists[0], &lists[2]) && !equal(signs, &lists[0], &lists[3]));
    lists[1].list->items[3].region->id = 1;
    ck_assert(!equal(signs, &lists[0], &lists[1]) && !equal(signs, &lists[0], signs->zero));
    ck_assert(equal(signs, SLOTS({.list = tm_list_constant(&map->arena, sign, 2, 0)}), signs->zero));
    ck_assert(!equal(simple(TM_POINT), SLOTS({.i = 0}, {.i = 1}), simple(TM_POINT)->zero));
}
END_TEST

static void name_unit(void *world, GString *out, int64_t unit) {
    g_string_append_printf(out, "%s#%d", (const char *)world, (int)unit);
}

static void drop_last(TmList *group) {
    group->count--;
    group->members = NULL;
}

START_TEST(a_world_settles_its_groups_and_names_its_units) {
    TmSlot groups[2];
    for (uint32_t i = 0; i < 2; i++) {
        groups[i].list = tm_list_constant(&map->arena, simple(TM_UNIT), 1, 1 + i);
        groups[i].list->items[0].i = 7;
    }
    groups[1].list->members = tm_arena_alloc(&map->arena, 1);
    char type_name[] = "wolf";
    TmValueContext context = {.map = map, .world = type_name, .format_unit = name_unit, .settle = drop_last};
    ck_assert(tm_value_equal(&context, simple(TM_GROUP), &groups[0], &groups[1]));
    GString *out = g_string_new(NULL);
    tm_value_format(&context, out, simple(TM_GROUP), &groups[1], 100);
    ck_assert_str_eq(out->str, "[wolf#7]");
    g_string_free(out, TRUE);
}
END_TEST

static trigmap_unit handle_of(void *world, int64_t unit) {
    return *(const trigmap_unit *)world + (trigmap_unit)unit;
}

START_TEST(the_host_gets_its_own_ids) {
    TmType *level = declare_type(TM_PRESET, "level");
    TmType *pair = declare_type(TM_RECORD, "pair");
    complete_preset(level);
    complete_record(pair, level, tm_list_type(map, simple(TM_UNIT)));
    TmList *units = tm_list_constant(&map->arena, simple(TM_UNIT), 1, 2);
    units->items[0].i = 7;
    TmValueContext context = {.map = map, .world = &(trigmap_unit){1000}, .unit_handle = handle_of};
    trigmap_value value = tm_value_export(&context, &map->arena, pair, SLOTS({.i = 1}, {.list = units}));
    ck_assert(value.kind == TRIGMAP_RECORD && value.as.list.count == 2);
    const trigmap_value *fields = value.as.list.items;
    ck_assert(fields[0].kind == TRIGMAP_OPTION && fields[0].as.integer == 101);
    ck_assert(fields[1].kind == TRIGMAP_LIST && fields[1].as.list.count == 2);
    ck_assert(fields[1].as.list.items[0].as.unit == 1007 && fields[1].as.list.items[1].as.unit == 0);
}
END_TEST

static const struct {
    const char *name;
    TmSlot args[4];
    TmKind kind;
    const char *result; /* or the fault's rule */
} calls[] = {
    {"min", {{2}, {-3}}, TM_INT, "-3"},
    {"max", {{2}, {-3}}, TM_INT, "2"},
    {"abs", {{-3}}, TM_INT, "3"},
    {"abs", {{INT64_MIN}}, TM_INT, "overflow"},
    {"clamp", {{9}, {1}, {5}}, TM_INT, "5"},
    {"clamp", {{0}, {1}, {1}}, TM_INT, "1"},
    {"clamp", {{3}, {5}, {1}}, TM_INT, "out-of-range"},
    {"floor", {{-15000}}, TM_INT, "-2"},
    {"ceil", {{-15000}}, TM_INT, "-1"},
    {"round", {{15000}}, TM_INT, "2"},
    {"sqrt", {{62500}}, TM_REAL, "2.5"},
    {"sqrt", {{-1}}, TM_REAL, "out-of-range"},
    {"sin", {{300000}}, TM_REAL, "0.5"},
    {"cos", {{300000}}, TM_REAL, "0.866"},
    {"point", {{-TM_COORDINATE_MAX}, {20000}, {0}}, TM_POINT, "(-100000, 2)"},
    {"point", {{0}, {TM_COORDINATE_MAX + 1}, {0}}, TM_POINT, "out-of-range"},
    {"distance", {{0}, {0}, {.xy = {30000, 40000}}, {990000}}, TM_REAL, "5"},
    {"angle", {{.xy = {5, 9}}, {0}, {.xy = {5, 1}}, {0}}, TM_REAL, "270"},
    {"offset", {{.xy = {10000, 10000}}, {70000}, {20000}, {900000}}, TM_POINT, "(1, 3, 7)"},
    {"offset", {{.xy = {1, 0}}, {0}, {TM_COORDINATE_MAX}, {0}}, TM_POINT, "out-of-range"},
    {"offset", {{0}, {0}, {INT64_MIN}, {0}}, TM_POINT, "out-of-range"},
};

START_TEST(pure_functions_answer_or_fault) {
    TmSlot result[TM_POINT_WIDTH];
    const TmFault *fault = tm_pure_function(calls[_i].name)(calls[_i].args, result);
    ck_assert_str_eq(fault != NULL ? fault->rule : text_of(simple(calls[_i].kind), result), calls[_i].result);
    ck_assert(tm_pure_function("random") == NULL);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("model");
    TCase *tests = tcase_create("model");
    tcase_add_checked_fixture(tests, make_map, free_map);
    tcase_add_test(tests, each_type_exists_once);
    tcase_add_test(tests, types_may_be_used_before_they_are_complete);
    tcase_add_test(tests, later_origins_hide_earlier_ones);
    tcase_add_test(tests, finds_names_as_a_host_spells_them);
    tcase_add_test(tests, values_have_text_forms);
    tcase_add_test(tests, values_are_equal_part_by_part);
    tcase_add_test(tests, a_world_settles_its_groups_and_names_its_units);
    tcase_add_test(tests, the_host_gets_its_own_ids);
    tcase_add_loop_test(tests, pure_functions_answer_or_fault, 0, G_N_ELEMENTS(calls));
    suite_add_tcase(suite, tests);
    return suite;
}
