/* The shape check: each mistake gives one error, in the right place, and none that follows from it. */
#include "load/load.h"
#include "support/suite.h"

#include <string.h>

#define WORLD                                                                                   \
    "<player name='red'/><unit_type name='marine'/><point name='gate' x='0' y='0'/>"            \
    "<unit name='ann' type='marine' owner='red' at='gate'/><variable name='kills' type='int'/>" \
    "<event name='alarm'><param name='n' type='int'/></event><action name='spawn'/><trigger name='go_on'/>"
#define MAP(declarations) "<map format='1'>" WORLD declarations "</map>"
#define TRIGGER(parts) MAP("<trigger>" parts "</trigger>")
#define ACTIONS(actions) TRIGGER("<actions>" actions "</actions>")
#define EVENTS(events) TRIGGER("<events>" events "</events>")
#define GAME(actions) MAP("<use vocabulary='game.xml'/><trigger><actions>" actions "</actions></trigger>")
#define VOCABULARY(entries) "<vocabulary format='1'>" entries "</vocabulary>"

/* A '^' in the map or the vocabulary stands just before where the error must start. */
typedef struct Mistake {
    const char *map;
    const char *rule;
    const char *words; /* in the message or the help */
    const char *vocabulary;
} Mistake;

static const Mistake mistakes[] = {
    {ACTIONS("<^incrase variable='kills'/>"), "unknown-element", "did you mean <increase>?", NULL},
    {ACTIONS("<^Log text='a'/>"), "unknown-element", "Letter case", NULL},
    {ACTIONS("<^dance><log/></dance>"), "unknown-element", "must be an action", NULL},
    {ACTIONS("<^hell damage='1'/>"), "unknown-element", "<heal>", NULL},
    {ACTIONS("<^create type='marine' owner='red' at='gate'/>"), "unknown-element", "<create_unit>", NULL},
    {ACTIONS("<^spawn/>"), "unknown-element", "<call action=\"spawn()\"/>", NULL},
    {ACTIONS("<^alarm n='1'/>"), "unknown-element", "<raise event=\"alarm(...)\"/>", NULL},
    {ACTIONS("<^go_on/>"), "unknown-element", "<run trigger=\"go_on\"/>", NULL},
    {EVENTS("<^alarm/>"), "unknown-element", "<raised event=\"alarm\"/>", NULL},
    {TRIGGER("<^action><log text='a'/></action>"), "unknown-element", "<actions>", NULL},
    {TRIGGER("<^event><map_starts/></event>"), "unknown-element", "<events>", NULL},
    {MAP("<^varable name='n' type='int'/><function name='f' type='int' value='n'/>"), "unknown-element", "<variable>",
     NULL},
    {MAP("<function name='f' type='int' value='n'><^parameter name='n' type='int'/></function>"), "unknown-element",
     "<param>", NULL},
    {MAP("<function name='f' type='int' value='n'><^arg name='n' type='int'/></function>"), "unknown-element",
     "<param>", NULL},
    {MAP("<region name='r'><^blob/></region>"), "unknown-element", "<circle>, <rect> or <polygon>", NULL},
    {ACTIONS("<^iff that='true'/><else/>"), "unknown-element", "<if>", NULL},
    {ACTIONS("<^when test='true'/><else/>"), "unknown-element", "<when>", NULL},

    {ACTIONS("<^move to='gate'/>"), "misplaced-element", "is an order", NULL},
    {ACTIONS("<order unit='ann'><^wait for='1s'/></order>"), "misplaced-element", "is an action", NULL},
    {EVENTS("<^log text='a'/>"), "misplaced-element", "<actions>", NULL},
    {ACTIONS("<^unit_dies/>"), "misplaced-element", "<events> or <wait_for_event>", NULL},
    {TRIGGER("<^check that='true'/>"), "misplaced-element", "<conditions>", NULL},
    {TRIGGER("<^variable name='n' type='int'/>"), "misplaced-element", "<locals>", NULL},
    {ACTIONS("<^on_timeout/>"), "misplaced-element", "<wait_until>", NULL},
    {ACTIONS("<^expect that='true'/>"), "misplaced-element", "<tests> file", NULL},
    {EVENTS("<map_starts><^filter param='a' value='1'/></map_starts>"), "misplaced-element", "<map_starts>", NULL},
    {ACTIONS("<^else/>"), "misplaced-element", "after <if>", NULL},
    {ACTIONS("<^else_if that='true'/><else/>"), "misplaced-element", "after <if>", NULL},
    {ACTIONS("<if that='true'/><log text='a'/><^else/>"), "misplaced-element", "follows <log>", NULL},
    {ACTIONS("<if that='true'/><else/><^else/>"), "misplaced-element", "follows <else>", NULL},
    {ACTIONS("<if that='true'><^else/></if>"), "misplaced-element", "after </if>", NULL},

    {ACTIONS("<damage unit='ann'\n ^ammount='3'/>"), "unknown-attribute", "did you mean 'amount'?", NULL},
    {ACTIONS("<log ^Text='a'/>"), "unknown-attribute", "Letter case", NULL},
    {ACTIONS("<set variable='kills' ^value='1'/>"), "unknown-attribute", "did you mean 'to'?", NULL},
    {ACTIONS("<damage ^bogus='1'/>"), "unknown-attribute", "needs 'unit' and 'amount'", NULL},
    {ACTIONS("<heal unit='ann' amount='1' ^ammount='3'/>"), "unknown-attribute", "takes 'unit' and 'amount'", NULL},
    {ACTIONS("<while that='true'><break ^value='1'/></while>"), "unknown-attribute", "no attributes", NULL},
    {EVENTS("<raised ^n='1'/>"), "unknown-attribute", "'event'", NULL},
    {MAP("<variable ^id='n' type='int'/><function name='f' type='int' value='n'/>"), "unknown-attribute", "'name'",
     NULL},
    {MAP("<trigger ^phases='a'/>"), "unknown-attribute", "'phases'", NULL},

    {ACTIONS("<^wait/>"), "missing-attribute", "'for'", NULL},
    {ACTIONS("<^create_unit type='marine'/>"), "missing-attribute", "'owner' and 'at'", NULL},
    {ACTIONS("<^kill/>"), "missing-attribute", "'unit'", NULL},
    {MAP("<behavior name='b' of='player'><trigger><actions><^kill/></actions></trigger></behavior>"),
     "missing-attribute", "'unit'", NULL},
    {MAP("<^include/>"), "missing-attribute", "'file' or 'library'", NULL},
    {"<^map/>", "missing-attribute", "format=\"1\"", NULL},

    {TRIGGER("<actions/><events/><^actions/>"), "repeated-element", "second <actions>", NULL},
    {TRIGGER("<conditions><not><check that='true'/><^check that='true'/></not></conditions>"), "repeated-element",
     "<any> for 'none of these'", NULL},
    {MAP("<^region name='r'/>"), "missing-element", "<circle>, <rect> or <polygon>", NULL},
    {MAP("<region name='r'><^polygon><point x='0' y='0'/></polygon></region>"), "missing-element", "at least 3", NULL},
    {ACTIONS("<^choose/>"), "missing-element", "<option>", NULL},
    {ACTIONS("<^wait_for_event/>"), "missing-element", "an event", NULL},

    {ACTIONS("<log>^hello</log>"), "stray-text", "attribute 'text'", NULL},
    {ACTIONS("<return/> ^// done"), "stray-text", "comment", NULL},
    {MAP("<preset name='p'>^easy hard</preset>"), "stray-text", "<preset>", NULL},
    {"<map format='^2'><hologram/><variable/></map>", "unknown-format", "newer", NULL},
    {"<map format='^1.0'/>", "unknown-format", "format=\"1\"", NULL},
    {"<map format='^'/>", "unknown-format", "format=\"1\"", NULL},
    {"<map format='1' ^xmlns='urn:a'><tag name='t'/></map>", "xml-namespace", "remove 'xmlns'", NULL},
    {"<map format='1' ^xmlns:e='urn:a'><e:note/><tag name='t' e:color='red'/></map>", "xml-namespace", "prefix", NULL},

    {GAME("<^yel/>"), "unknown-element", "<yell>", VOCABULARY("<action name='yell'/>")},
    {GAME("<^cast/>"), "misplaced-element", "is an order", VOCABULARY("<order name='cast'/>")},
    {GAME("<log ^text='a'/>"), "unknown-attribute", "'text'", VOCABULARY("<action name='log'/>")},
    {GAME("<yell/>"), "unknown-element", "<action>", VOCABULARY("<^acton name='yell'/>")},
    {GAME("<yell loud='1'/>"), "unknown-element", "<verb>", VOCABULARY("<^verb name='yell'/>")},
    {GAME("<yell loud='1'/>"), "unknown-element", "<input>",
     VOCABULARY("<action name='yell'><^input name='loud' type='int'/></action>")},
    {GAME("<yell/>"), "unknown-attribute", "built-in",
     VOCABULARY("<action name='yell'><param name='a' type='int' ^optional='true'/></action>")},
    {GAME("<yell/>"), "unknown-attribute", "built-in", VOCABULARY("<action name='yell' ^structural='true'/>")},
    {GAME(""), "unknown-element", "built-in", VOCABULARY("<event name='e'><^setting name='a' type='int'/></event>")},
    {GAME("<yell/>"), "unknown-format", "newer", "<vocabulary format='^7'><action name='yell'/></vocabulary>"},
    {GAME(""), "unusable-name", "structural", VOCABULARY("<action name='^expect'/>")},
    {GAME(""), "unusable-name", "structural", VOCABULARY("<action name='^locals'/>")},
    {GAME("<㐀/>"), "unusable-name", "element", VOCABULARY("<action name='^㐀'/>")},
    {GAME(""), "unusable-name", "attribute", VOCABULARY("<action name='a'><param name='^xmlns' type='int'/></action>")},
    {MAP("<use vocabulary='^game.xml'/><trigger><actions><yell/></actions></trigger>"), "unreadable-file", "game.xml",
     NULL},
};

static const Mistake near_misses[] = {
    {.map = "<map format=' 1 '/>"},
    {.map = MAP("<behavior name='b'><trigger><actions><kill/></actions></trigger></behavior>")},
    {.map = ACTIONS("<if that='true'/><!-- why --><else_if that='true'/><else/><if that='true'/><else/>")},
    {.map = MAP("<event name='unit_dies'/><event name='set'/><trigger><events><unit_dies/></events></trigger>")},
    {.map = GAME("<log level='1'/>"),
     .vocabulary = VOCABULARY("<action name=' log '><param name='level' type='int'/></action>")},
    {.map = GAME("<施放 目标='ann'/>"),
     .vocabulary = VOCABULARY("<action name='施放'><param name='目标' type='unit'/></action>")},
    {.map = GAME("<caf\u00e9/>"), .vocabulary = VOCABULARY("<action name='cafe\u0301'/>")},
    {.map = "<tests format='1' map='m.xml'><test name='a b'><if that='true'><expect that='true'/></if></test></tests>"},
};

static char *without_mark(const char *text) {
    GString *plain = g_string_new(text);
    g_string_replace(plain, "^", "", 0);
    return g_string_free(plain, FALSE);
}

static bool read_vocabulary(void *context, const char *path, trigmap_file *file) {
    const char *text = strcmp(path, "m.xml") == 0 ? MAP("") : context;
    g_autofree char *plain = text != NULL ? without_mark(text) : NULL;
    return plain != NULL && trigmap_file_write(file, plain, strlen(plain)) == TRIGMAP_OK;
}

static TmLoad *load(const char *map, const char *vocabulary) {
    g_autofree char *plain = without_mark(map);
    trigmap_load_options options = TRIGMAP_LOAD_OPTIONS_INIT;
    options.read = read_vocabulary;
    options.read_context = (char *)vocabulary;
    return tm_load(
        &(TmRequest){.path = "map.xml", .bytes = plain, .size = strlen(plain), .options = &options, .any_kind = true});
}

START_TEST(one_mistake_is_one_error) {
    const Mistake *mistake = &mistakes[_i];
    TmLoad *loaded = load(mistake->map, mistake->vocabulary);
    const char *said = trigmap_diagnostics_text(loaded->diagnostics);
    ck_assert_msg(tm_error_count(loaded->diagnostics) == 1, "wanted one %s, got:\n%s", mistake->rule, said);
    const TmDiagnostic *error = tm_diagnostic_at(loaded->diagnostics, 0);
    ck_assert_str_eq(error->shown.rule, mistake->rule);
    ck_assert_msg(strstr(said, mistake->words) != NULL, "wanted '%s' in:\n%s", mistake->words, said);
    const char *marked = strchr(mistake->map, '^') != NULL ? mistake->map : mistake->vocabulary;
    ck_assert_str_eq(error->shown.place.file, marked == mistake->map ? "map.xml" : "game.xml");
    ck_assert_int_eq(error->span.start, strchr(marked, '^') - marked);
    tm_load_free(loaded);
}
END_TEST

START_TEST(a_near_miss_is_clean) {
    TmLoad *loaded = load(near_misses[_i].map, near_misses[_i].vocabulary);
    ck_assert_str_eq(trigmap_diagnostics_text(loaded->diagnostics), "");
    tm_load_free(loaded);
}
END_TEST

START_TEST(mistakes_inside_mistakes_are_all_reported) {
    TmLoad *loaded = load(ACTIONS("<whil thta='true'><move too='gate'/><wait/></whil><lgo text='a'/>"), NULL);
    const char *rules[] = {"unknown-element",   "unknown-attribute", "misplaced-element",
                           "unknown-attribute", "missing-attribute", "unknown-element"};
    ck_assert_uint_eq(tm_error_count(loaded->diagnostics), G_N_ELEMENTS(rules));
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++)
        ck_assert_str_eq(tm_diagnostic_at(loaded->diagnostics, i)->shown.rule, rules[i]);
    tm_load_free(loaded);
}
END_TEST

/* The second is NULL where no fix is certain. */
static const char *const fixes[][2] = {
    {ACTIONS("<incrase variable='kills'/>"), ACTIONS("<increase variable='kills'/>")},
    {ACTIONS("<Repeat times='2'><log text='a/b'/></Repeat >"),
     ACTIONS("<repeat times='2'><log text='a/b'/></repeat >")},
    {ACTIONS("<heal unit='ann' ammount='1'/>"), ACTIONS("<heal unit='ann' amount='1'/>")},
    {"<map/>", "<map format=\"1\"/>"},
    {"<map xmlns='urn:a' format='1'/>", "<map format='1'/>"},
    {ACTIONS("<set variable='kills' value='1'/>"), NULL},
    {ACTIONS("<hell damage='1'/>"), NULL},
    {ACTIONS("<dinable trigger='go_on'/>"), ACTIONS("<disable trigger='go_on'/>")},
    {ACTIONS("<esable_ trigger='go_on'/>"), NULL},
    {MAP("<point name='p' x='1' w='2'/>"), NULL},
};

START_TEST(only_what_is_certain_has_a_fix) {
    TmLoad *loaded = load(fixes[_i][0], NULL);
    const TmDiagnostic *error = tm_diagnostic_at(loaded->diagnostics, 0);
    g_autoptr(GString) fixed = g_string_new(fixes[_i][0]);
    if (error->fix_text != NULL) {
        g_string_erase(fixed, error->fix_span.start, error->fix_span.end - error->fix_span.start);
        g_string_insert(fixed, error->fix_span.start, error->fix_text);
    }
    ck_assert_pstr_eq(error->fix_text != NULL ? fixed->str : NULL, fixes[_i][1]);
    tm_load_free(loaded);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("shape");
    TCase *tests = tcase_create("shape");
    tcase_add_loop_test(tests, one_mistake_is_one_error, 0, G_N_ELEMENTS(mistakes));
    tcase_add_loop_test(tests, a_near_miss_is_clean, 0, G_N_ELEMENTS(near_misses));
    tcase_add_test(tests, mistakes_inside_mistakes_are_all_reported);
    tcase_add_loop_test(tests, only_what_is_certain_has_a_fix, 0, G_N_ELEMENTS(fixes));
    suite_add_tcase(suite, tests);
    return suite;
}
