/* Cost follows the job, and the caches that make it so change nothing that a map can see. */
#include "proof/play.h"
#include "sandbox/trigmap-sandbox.h"
#include "support/suite.h"

#include <string.h>

/* clang-format off */
#define ON(events, actions) "<trigger><events>" events "</events><actions>" actions "</actions></trigger>"
#define COUNT_IF(that) "<if that='" that "'><increase variable='n'/></if>"
/* Does the actions for each unit `x`, all in one run. */
#define EACH(actions) ON("<after delay='1s'/>", "<for_each name='x' in='all'>" actions "</for_each>")
/* The same, but each turn is caused by the change that the last made to the watched value: one loop of causes. */
#define WATCH(value, actions)                                                                      \
    "<variable name='x' type='unit'/><action name='turn'><actions><set variable='x' to='all[n]'/>" \
    "<increase variable='n'/>" actions "</actions></action>"                                       \
    ON("<after delay='1s'/>", "<call action='turn()'/>")                                           \
    ON("<value_changes of='" value "'/>", "<if that='now == 1s and n lt count(all)'><call action='turn()'/></if>")
#define KILL "<kill unit='x'/>"
#define LOOK(type)                                                                                      \
    "<action name='look'><param name='among' type='" type "'/><param name='who' type='unit'/><actions>" \
    COUNT_IF("who in among") "</actions></action>"

/* Each job counts to SIZE in `n`. Going through the crowd at each turn would take more than the work allowed. */
enum { SIZE = 6000, WORK_PER_TURN = 500 };

static const char stage[] =
    "<map format='1' name='m'><player name='red'/><player name='blue'/><unit_type name='wolf' max_life='10'/>"
    "<region name='hall'><circle x='0' y='0' radius='3000'/></region><variable name='n' type='int'/>"
    "<variable name='pack' type='group'/><variable name='heroes' type='group'/><variable name='all' type='unit[]'/>"
    "<variable name='list' type='unit[]'/>"
    ON("<map_starts/>", "<create_unit type='wolf' owner='blue' at='random_point(hall)' count='%d' into='pack'/>"
                        "<set variable='all' to='pack'/>")
    "%s</map>";

static const char *const jobs[] = {
    WATCH("count(units_in(hall))", KILL),
    WATCH("count(units_in(circle(point(0, 0), 3001 + count(heroes))))", "<teleport unit='x' to='point(9000, 0)'/>"),
    WATCH("count(enemies(red))", "<set variable='x.owner' to='red'/>"),
    WATCH("count(pack where it.life gt 5)", "<set variable='x.life' to='1'/>"),
    WATCH("count(units_in(hall) where it in heroes)", "<append variable='heroes' value='x'/>"),
    WATCH("count(pack where it in units_of(blue) where it.life gt 0)", "<set variable='x.owner' to='red'/>"),
    ("<function name='fit' type='group' value='among where it.life gt least'><param name='among' type='group'/>"
     "<param name='least' type='int'/></function>" WATCH("first(fit(enemies(red), 5))", KILL)),
    EACH(COUNT_IF("x in units_in(hall)")),
    EACH(COUNT_IF("x in units_near(point(0, 0), 4000)")),
    EACH(COUNT_IF("x in enemies(red)")),
    EACH(COUNT_IF("x in (pack where it.owner == x.owner)")),
    EACH(COUNT_IF("x in all")),
    EACH(COUNT_IF("nearest_unit(x, enemies(red)) == x") KILL),
    EACH(COUNT_IF("count(units_in(hall)) + n == count(all)") KILL),
    EACH(COUNT_IF("first(pack) == x") KILL),
    EACH(COUNT_IF("first(pack where it.life gt 0) == x") KILL),
    EACH(COUNT_IF("count(pack where it.life gt 0) gt 0") KILL),
    EACH(COUNT_IF("pick(pack).alive and pack[0] == x") KILL),
    EACH("<for_each name='y' in='pack'><kill unit='y'/><increase variable='n'/><break/></for_each>"),
    LOOK("group") EACH("<call action='look(pack, x)'/>" KILL),
    LOOK("group") EACH("<append variable='heroes' value='x'/><call action='look(heroes, x)'/>"),
    LOOK("unit[]") EACH("<call action='look(all, x)'/>"),
    EACH(COUNT_IF("all[0] == x") "<discard variable='all' value='x'/>"),
    ON("<after delay='1s'/>",
       "<discard variable='all' value='pack'/><set variable='n' to='count(pack) - count(all)'/>"),
    EACH("<set variable='all[count(all) - 1 - n].owner' to='red'/>"
         COUNT_IF("first(units_of(red)) == all[count(all) - 1 - n]")),
    ("<behavior name='b'>" ON("<unit_approaches unit='self' near='red' range='1'/>", "") "</behavior>"
     EACH("<attach unit='x' as='b'/><increase variable='n'/>")),
    /* Guards who come to stand at one spot don't pay for each other, and each of them sees the one enemy. */
    ("<behavior name='b'>" ON("<unit_approaches unit='enemy' near='self' range='5'/>", "<increase variable='n'/>")
     "</behavior>" EACH("<attach unit='x' as='b'/><teleport unit='x' to='point(0, 0)'/>")
     ON("<after delay='1500ms'/>", "<create_unit type='wolf' owner='red' at='point(1, 0)'/>")),
    ON("<unit_dies unit='list'/>", "<increase variable='n'/>") EACH("<append variable='list' value='x'/>" KILL),
    ON("<unit_dies unit='all'/>", "<increase variable='n'/><discard variable='all' value='event.unit'/>") EACH(KILL),
};
/* clang-format on */

static trigmap_map *load(const Game *game) {
    trigmap_diagnostics *errors = NULL;
    trigmap_map *map = load_game(game, false, &errors);
    ck_assert_msg(map != NULL, "%.1000s", trigmap_diagnostics_text(errors));
    trigmap_diagnostics_free(errors);
    return map;
}

START_TEST(a_job_takes_work_in_proportion) {
    g_autofree char *text = g_strdup_printf(stage, SIZE, jobs[_i]);
    Game game = {.text = text, .size = strlen(text), .limits = TRIGMAP_LIMITS_INIT, .until = 2000};
    game.limits.cascade_work = (uint64_t)SIZE * WORK_PER_TURN;
    trigmap_map *map = load(&game);
    trigmap_sandbox *sandbox = trigmap_sandbox_new(map, NULL, NULL);
    trigmap_world_options options = TRIGMAP_WORLD_OPTIONS_INIT;
    options.limits = &game.limits;
    trigmap_world *world = trigmap_world_new(trigmap_sandbox_host(sandbox), &options, NULL);
    trigmap_sandbox_advance(sandbox, world, game.until);
    ck_assert_str_eq(trigmap_diagnostics_text(trigmap_run_errors(world)), "");
    trigmap_value counted;
    ck_assert_int_eq(trigmap_get_variable(world, trigmap_map_find(map, TRIGMAP_VARIABLES, "n"), &counted), TRIGMAP_OK);
    ck_assert_int_eq(counted.as.integer, SIZE);
    trigmap_world_free(world);
    trigmap_sandbox_free(sandbox);
    trigmap_map_free(map);
}
END_TEST

/* A crowd that is large enough for every cache, and is changed at random in every way that they must follow. It comes
 * in parts, as C promises only short string literals. */
static const char *const crowd[] = {
    "<map format='1' name='crowd'><include file='world.xml'/>\n"
    "<player name='green'/>\n"
    "<region name='hall'><rect x='200' y='200' width='60' height='100'/></region>\n"
    "<region name='land'><rect x='200' y='200' width='100' height='100'/></region>\n"
    "<variable name='pack' type='group'/><variable name='heroes' type='group'/>"
    "<variable name='everyone' type='unit[]'/>\n"
    "<variable name='marked' type='unit[]'/><variable name='numbers' type='int[]'/>"
    "<variable name='words' type='text[]'/>\n"
    "<variable name='u' type='unit'/><variable name='leader' type='unit'/>"
    "<variable name='bar' type='int' value='40'/>\n"
    "<variable name='zone' type='region' value='circle(point(250, 250), 45)'/><variable name='awake' type='bool'/>\n"
    "<function name='hurt' type='bool' value='who.life lt limit'><param name='who' type='unit'/>\n"
    "<param name='limit' type='int'/></function>\n"
    "<function name='weak' type='group' value='among where hurt(it, limit)'><param name='among' type='group'/>\n"
    "<param name='limit' type='int'/></function>\n"
    "<function name='common' type='int' value='count(a where it in b)'><param name='a' type='group'/>\n"
    "<param name='b' type='group'/></function>\n"
    "<action name='look'><param name='among' type='group'/><param name='some' type='int[]'/><actions>\n"
    "<log text='look {u in among} {count(among)} {count(some)}'/>\n"
    "<if that='percent_chance(20)'><kill unit='u'/><discard variable='pack' value='pick(pack)'/></if>\n"
    "<if that='percent_chance(10)'><wait for='35ms'/></if>\n"
    "<log text='looked {u in among} {pick(among)} {count(among)} {7 in some} {count(some)}'/></actions></action>\n"
    "<behavior name='wary'><trigger><events><unit_approaches unit='self' near='red' range='6'/>\n"
    "<unit_departs unit='self' near='heroes' range='8'/></events>\n"
    "<actions><log text='{self} and {event.near}'/></actions></trigger></behavior>\n"
    "<trigger><events><map_starts/></events><actions><repeat times='150'>\n"
    "<create_unit type='pick([wolf, marine])' owner='pick([red, blue, green])' at='random_point(land)' into='u'/>\n"
    "<append variable='everyone' value='u'/><append variable='pack' value='u'/><append variable='marked' value='u'/>\n"
    "<append variable='numbers' value='random(0, 99)'/><append variable='words' value='w{random(0, 99)}'/>\n"
    "<if that='percent_chance(50)'><append variable='heroes' value='u'/></if>\n"
    "<if that='percent_chance(10)'><attach unit='u' as='wary'/></if></repeat></actions></trigger>\n",
    "<trigger><events><every period='10ms'/></events><actions><repeat times='random(1, 3)'>\n"
    "<set variable='u' to='pick(everyone)'/><choose>\n"
    "<option weight='8'><kill unit='u'/></option>\n"
    "<option weight='20'><if that='not u.alive'><revive unit='u'/><append variable='pack' value='u'/></if></option>\n"
    "<option weight='20'><teleport unit='u' to='random_point(land)'/></option>\n"
    "<option weight='20'><if that='u.alive'><set variable='u.life' to='random(1, 80)'/></if></option>\n"
    "<option weight='30'><if that='u.alive'><set variable='u.owner' to='pick([red, blue, green])'/></if></option>\n"
    "<option weight='4'><if that='u.alive'><set variable='u.hidden' to='not u.hidden'/></if></option>\n"
    "<option weight='9'><append variable='heroes' value='u'/><append variable='marked' value='u'/></option>\n"
    "<option weight='6'><discard variable='heroes' value='u'/><discard variable='marked' value='u'/></option>\n"
    "<option weight='4'><discard variable='pack' value='u'/><append variable='pack' value='u'/></option>\n"
    "<option weight='1'><set variable='bar' to='random(20, 60)'/><set variable='awake' to='not awake'/></option>\n"
    "<option weight='1'><set variable='leader' to='u'/><set variable='red.team' to='pick([1, 2])'/>\n"
    "<set variable='green.team' to='1'/></option>\n"
    "<option weight='1'><set variable='heroes' to='units_in(zone)'/><set variable='numbers[0]' to='7'/></option>\n"
    "<option weight='9'><append variable='numbers' value='random(0, 99)'/><append variable='words' value='w{now}'/>"
    "</option>\n"
    "<option weight='4'><discard variable='numbers' value='numbers[0]'/>"
    "<discard variable='words' value='pick(words)'/></option>\n"
    "<option weight='1'><discard variable='marked' value='units_of(green)'/></option>\n"
    "<option weight='20'><call action='look(pack, numbers)'/></option>\n"
    "<option weight='5'><for_each name='x' in='pack'><if that='x.life lt 9'><kill unit='x'/><break/></if>"
    "</for_each></option>\n"
    "</choose></repeat>\n"
    "<log text='{first(pack)} {pick(units_of(red))} {pick(enemies(red))} {pick(units_in(hall))} "
    "{count(units_in(zone))}'/>\n"
    "<log text='{nearest_unit(u, enemies(red))} {nearest_unit(u, pack)} {first(pack where it.life lt bar)}'/>\n"
    "<log text='{u in units_near(point(250, 250), 30)} {u in (units_in(hall) where it.life gt bar)} {u in marked}'/>\n"
    "<log text='{count(heroes where it.life lt 4) == 0} {0 lt count(pack where it.life gt bar * 2)}'/>\n"
    "<log text='{random(0, 99) in numbers} {pick(words) in words} {count(words)} {u in (pack where it in heroes)}'/>\n"
    "</actions></trigger>\n"
    "<trigger><events><every period='70ms'/></events><actions>\n"
    "<log text='{u in (pack where it.owner == leader.owner)} {numbers}'/></actions></trigger>\n"
    "<trigger><events><unit_dies unit='marked'/></events><actions><log text='marked {event.unit}'/></actions>"
    "</trigger>\n"
    "<trigger><events><every period='300ms'/></events><actions><wait_until that='count(weak(pack, 30)) % 7 == 0'/>\n"
    "<log text='seven'/></actions></trigger>\n"};

static const char *const watched[] = {
    "count(units_in(hall))",
    "count(enemies(red))",
    "count(pack where it.life gt bar)",
    "count(units_in(hall) where it in heroes)",
    "count(pack where it in units_in(zone) where it in enemies(blue))",
    "first(enemies(green) where it.life lt 20)",
    "count(weak(pack, bar)) * 1000 + count(weak(units_of(red), 10))",
    "common(weak(all_units(), 50), units_in(hall))",
    "common(pack, weak(heroes, 50))",
    "if(awake, count(heroes where it.owner == red), 0)",
    "count(pack where 100 / (floor(it.life) - 7) gt 2)",
    "u in (pack where it.hidden)",
    "count(players() where count(pack where it.life gt 70) gt 3)",
    "heroes where it.life lt 10",
};

static const Manner manners[] = {
    {.name = "traced"},
    {.name = "with plain graphs and no caches", .plain = true},
    {.name = "with no trace", .untraced = true},
    {.name = "with no trace, always collecting a little", .untraced = true, .collecting = true, .in_steps = true},
    {.name = "saved and restored every 370 ms", .tick = 370, .reloading = true},
};

START_TEST(caches_change_nothing) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(crowd); i++)
        g_string_append(text, crowd[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(watched); i++)
        g_string_append_printf(text, ON("<value_changes of='%s'/>", "<log text='{event.new}'/>") "\n", watched[i]);
    g_string_append(text, "</map>");
    Game game = {
        .text = text->str, .size = text->len, .limits = TRIGMAP_LIMITS_INIT, .seed = (uint64_t)_i, .until = 3000};
    trigmap_map *map = load(&game);
    g_autofree char *difference = compare_manners(&game, map, manners, G_N_ELEMENTS(manners));
    ck_assert_msg(difference == NULL, "%.1000s", difference);
    trigmap_map_free(map);
}
END_TEST

Suite *test_suite(void) {
    enum { SEEDS = 2, SECONDS = 120 };
    Suite *suite = suite_create("growth");
    TCase *tests = tcase_create("growth");
    tcase_set_timeout(tests, SECONDS);
    tcase_add_loop_test(tests, a_job_takes_work_in_proportion, 0, G_N_ELEMENTS(jobs));
    tcase_add_loop_test(tests, caches_change_nothing, 0, SEEDS);
    suite_add_tcase(suite, tests);
    return suite;
}
