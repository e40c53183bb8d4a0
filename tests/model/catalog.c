/* What a host can read of a loaded map. */
#include "load/load.h"
#include "model/values.h"
#include "support/suite.h"

#include <string.h>

static const char game[] =
    "<vocabulary format='1' name='game'>"
    "<preset name='spell'><option name='fireball' id='133'/><option name='cleave' id='845'/></preset>"
    "<order name='cast'><param name='spell' type='spell'/><param name='target' type='unit' value='none'/>"
    "<doc lang='zh'>施法</doc><doc lang='en'>Casts it.</doc></order>"
    "<function name='threat' type='real' value='2.5'><param name='of' type='unit'/></function>"
    "</vocabulary>";

static const char keep[] =
    "<map format='1' name='keep'><use vocabulary='game.xml'/>\n"
    "<terrain width='4' height='2'><row>..#.</row><row>....</row><circle x='1' y='1' radius='0.5'/></terrain>\n"
    "<player name='red' team='2' doc='The defenders'/><tag name='melee'/><tag name='infantry'/>\n"
    "<property name='mana' of='unit' type='int' value='5'/>\n"
    "<unit_type name='marine' max_life='90' tags='infantry'/>\n"
    "<unit_type name='invalid'><with property='life_percent' value='25'/></unit_type>\n"
    "<point name='gate' x='3' y='0' z='7'/><path name='round'><point x='0' y='0'/><point x='3' y='1'/></path>\n"
    "<region name='yard'><rect x='0' y='0' width='1' height='1'/></region>\n"
    "<unit name='ann' type='marine' owner='red' at='gate'><with property='mana' value='9'/></unit>\n"
    "<unit name='bob' type='marine' owner='red' at='random_point(yard)'/>\n"
    "<record name='squad'><field name='kind' type='unit_type'/><field name='sizes' type='int[spell]'/></record>\n"
    "<constant name='first' type='squad' value='squad(marine, [3, 4])'/>\n"
    "<variable name='gold' type='int'/><variable name='luck' type='int' value='random(1, 6)'/>\n"
    "<event name='alarm'><param name='level' type='int' value='1'/></event>\n"
    "<function name='twice' type='real' value='x * 2'><param name='x' type='real'/></function>\n"
    "<action name='rest'><param name='time' type='duration'/><actions><wait for='time'/></actions></action>\n"
    "<behavior name='guard'><param name='leash' type='real' value='15'/><variable name='foe' type='unit'/>\n"
    "<phase name='resting'><trigger name='notice'><events><phase_starts/></events>\n"
    "<actions><order unit='self'><cast spell='cleave'/></order></actions></trigger></phase></behavior>\n"
    "</map>";

static trigmap_map *map;

static bool read_file(void *context, const char *path, trigmap_file *file) {
    (void)context;
    const char *text = strcmp(path, "game.xml") == 0 ? game : keep;
    return trigmap_file_write(file, text, strlen(text)) == TRIGMAP_OK;
}

static void load_map(void) {
    trigmap_load_options options = TRIGMAP_LOAD_OPTIONS_INIT;
    options.read = read_file;
    TmLoad *load = tm_load(&(TmRequest){.path = "keep.xml", .options = &options});
    ck_assert_str_eq(trigmap_diagnostics_text(load->diagnostics), "");
    map = trigmap_map_retain(load->map);
    tm_load_free(load);
}

static void free_map(void) {
    trigmap_map_free(map);
}

static const trigmap_info *info_of(trigmap_category category, const char *name) {
    const trigmap_info *info = trigmap_map_info(map, category, trigmap_map_find(map, category, name));
    ck_assert_msg(info != NULL, "there is no %s", name);
    return info;
}

static trigmap_value member_of(const trigmap_info *info, const char *name, trigmap_kind kind) {
    const trigmap_info *member = trigmap_info_member(info, name);
    ck_assert_msg(member != NULL && member->value != NULL, "%s has no value for %s", info->name, name);
    ck_assert(member->id == 0 && member->value->kind == kind && member->type->kind == kind);
    return *member->value;
}

START_TEST(names_the_map_and_its_files) {
    ck_assert_str_eq(trigmap_map_name(map), "keep");
    ck_assert_str_eq(trigmap_map_file(map, 0), "keep.xml");
    ck_assert_str_eq(trigmap_map_file(map, 1), "game.xml");
    ck_assert_ptr_null(trigmap_map_file(map, 2));
}
END_TEST

START_TEST(describes_the_ground) {
    const trigmap_info *terrain = trigmap_map_info(map, TRIGMAP_TERRAINS, 1);
    ck_assert(member_of(terrain, "width", TRIGMAP_REAL).as.real == 4);
    ck_assert(member_of(terrain, "height", TRIGMAP_REAL).as.real == 2);
    ck_assert(member_of(terrain, "cell", TRIGMAP_REAL).as.real == 1);
    ck_assert(
        trigmap_region_contains(member_of(terrain, "blocked", TRIGMAP_REGION).as.region, (trigmap_point){1, 1, 0}));
    ck_assert_str_eq(member_of(terrain, "rows", TRIGMAP_LIST).as.list.items[0].as.text, "..#.");
    ck_assert(info_of(TRIGMAP_POINTS, "gate")->value->as.point.z == 7);
    const trigmap_value *path = info_of(TRIGMAP_PATHS, "round")->value;
    ck_assert(path->as.list.count == 2 && path->as.list.items[1].as.point.x == 3);
    const trigmap_info *yard = info_of(TRIGMAP_REGIONS, "yard");
    ck_assert_uint_eq(trigmap_region_id(yard->value->as.region), yard->id);
}
END_TEST

START_TEST(describes_players_and_units) {
    const trigmap_info *red = info_of(TRIGMAP_PLAYERS, "red");
    ck_assert_str_eq(red->doc, "The defenders");
    ck_assert(red->origin == TRIGMAP_FROM_MAP && red->used && red->place.line == 3 && red->place.column == 15);
    ck_assert(member_of(red, "team", TRIGMAP_INT).as.integer == 2 &&
              member_of(red, "present", TRIGMAP_BOOL).as.boolean);
    const trigmap_info *marine = info_of(TRIGMAP_UNIT_TYPES, "marine");
    trigmap_value tags = member_of(marine, "tags", TRIGMAP_LIST);
    ck_assert(tags.as.list.count == 1 && tags.as.list.items[0].as.id == 2 && !info_of(TRIGMAP_TAGS, "melee")->used);
    ck_assert(member_of(marine, "life", TRIGMAP_REAL).as.real == 90);
    ck_assert(member_of(info_of(TRIGMAP_UNIT_TYPES, "invalid"), "life", TRIGMAP_REAL).as.real == 25);
    ck_assert_int_eq(member_of(marine, "cooldown", TRIGMAP_DURATION).as.duration, 1000);
    ck_assert(member_of(marine, "mana", TRIGMAP_INT).as.integer == 5 && !trigmap_info_member(marine, "position"));
    const trigmap_info *ann = info_of(TRIGMAP_UNITS, "ann");
    ck_assert_uint_eq(member_of(ann, "type", TRIGMAP_UNIT_TYPE).as.id, marine->id);
    ck_assert_uint_eq(member_of(ann, "owner", TRIGMAP_PLAYER).as.id, red->id);
    ck_assert(member_of(ann, "at", TRIGMAP_POINT).as.point.x == 3 &&
              member_of(ann, "mana", TRIGMAP_INT).as.integer == 9);
    ck_assert_ptr_null(trigmap_info_member(info_of(TRIGMAP_UNITS, "bob"), "at"));
}
END_TEST

START_TEST(describes_values_and_types) {
    ck_assert_int_eq(info_of(TRIGMAP_VARIABLES, "gold")->value->as.integer, 0);
    ck_assert_ptr_null(info_of(TRIGMAP_VARIABLES, "luck")->value);
    ck_assert_int_eq(info_of(TRIGMAP_UNIT_FIELDS, "mana")->value->as.integer, 5);
    const trigmap_info *first = info_of(TRIGMAP_CONSTANTS, "first");
    ck_assert_int_eq(first->value->as.list.items[1].as.list.items[1].as.integer, 4);
    ck_assert_ptr_eq(first->type, info_of(TRIGMAP_TYPES, "squad")->type);
    ck_assert_ptr_eq(tm_type_from_public(first->type), tm_map_find(map, TRIGMAP_TYPES, "squad"));
    const trigmap_type *sizes = first->type->members[1]->type;
    ck_assert_str_eq(sizes->name, "int[spell]");
    ck_assert(sizes->kind == TRIGMAP_LIST && sizes->element->kind == TRIGMAP_INT && sizes->key->member_count == 2);
    ck_assert_int_eq(member_of(info_of(TRIGMAP_TYPES, "spell"), "cleave", TRIGMAP_OPTION).as.integer, 845);
}
END_TEST

START_TEST(describes_what_can_be_called) {
    const trigmap_info *cast = info_of(TRIGMAP_ORDERS, "cast");
    ck_assert_str_eq(cast->doc, "Casts it.");
    ck_assert(cast->origin == TRIGMAP_FROM_VOCABULARY && cast->used && cast->members[0]->value == NULL);
    ck_assert_uint_eq(member_of(cast, "target", TRIGMAP_UNIT).as.unit, 0);
    const trigmap_info *threat = info_of(TRIGMAP_FUNCTIONS, "threat");
    ck_assert(!threat->used && threat->type->kind == TRIGMAP_REAL && threat->value->as.real == 2.5);
    const trigmap_info *min = info_of(TRIGMAP_FUNCTIONS, "min");
    ck_assert(min->origin == TRIGMAP_BUILT_IN && min->type == NULL && min->value == NULL && min->member_count == 2);
    ck_assert_int_eq(member_of(info_of(TRIGMAP_EVENTS, "alarm"), "level", TRIGMAP_INT).as.integer, 1);
    ck_assert(info_of(TRIGMAP_MAP_FUNCTIONS, "twice")->type->kind == TRIGMAP_REAL);
    ck_assert(info_of(TRIGMAP_MAP_ACTIONS, "rest")->members[0]->type->kind == TRIGMAP_DURATION);
    const trigmap_info *guard = info_of(TRIGMAP_BEHAVIORS, "guard");
    ck_assert(guard->member_count == 1 && member_of(guard, "leash", TRIGMAP_REAL).as.real == 15);
    ck_assert_str_eq(info_of(TRIGMAP_TRIGGERS, "guard.notice")->name, "guard.notice");
    ck_assert_str_eq(info_of(TRIGMAP_PHASES, "guard.resting")->name, "guard.resting");
}
END_TEST

START_TEST(wrong_calls_give_null) {
    ck_assert(!trigmap_map_info(NULL, TRIGMAP_TAGS, 1) && !trigmap_map_info(map, (trigmap_category)99, 1));
    ck_assert(!trigmap_map_info(map, TRIGMAP_TAGS, 0) && !trigmap_map_info(map, TRIGMAP_TAGS, 3));
    ck_assert(!trigmap_info_member(NULL, "team") && !trigmap_info_member(info_of(TRIGMAP_PLAYERS, "red"), NULL));
}
END_TEST

static void *read_everything(void *data) {
    GPtrArray *seen = data;
    for (trigmap_category category = 0; category <= TRIGMAP_BUTTONS; category++) {
        for (trigmap_id id = 1; id <= trigmap_map_count(map, category); id++) {
            const trigmap_info *info = trigmap_map_info(map, category, id);
            g_assert_true(info->id == id && info->name != NULL && info->doc != NULL);
            g_ptr_array_add(seen, (trigmap_info *)info);
        }
    }
    return seen;
}

START_TEST(threads_get_the_same_descriptions) {
    GThread *threads[4];
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("reader", read_everything, g_ptr_array_new());
    GPtrArray *own = read_everything(g_ptr_array_new());
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
        GPtrArray *seen = g_thread_join(threads[i]);
        ck_assert(seen->len == own->len && memcmp(seen->pdata, own->pdata, own->len * sizeof(void *)) == 0);
        g_ptr_array_unref(seen);
    }
    g_ptr_array_unref(own);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("catalog");
    TCase *tests = tcase_create("catalog");
    tcase_add_checked_fixture(tests, load_map, free_map);
    tcase_add_test(tests, names_the_map_and_its_files);
    tcase_add_test(tests, describes_the_ground);
    tcase_add_test(tests, describes_players_and_units);
    tcase_add_test(tests, describes_values_and_types);
    tcase_add_test(tests, describes_what_can_be_called);
    tcase_add_test(tests, wrong_calls_give_null);
    tcase_add_test(tests, threads_get_the_same_descriptions);
    suite_add_tcase(suite, tests);
    return suite;
}
