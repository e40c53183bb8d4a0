/* Completion, in files as they are while someone types. */
#include "tools/lsp/client.h"

#include <string.h>

typedef struct Case {
    const char *file;
    const char *before; /* what the typing goes in front of */
    const char *typed;
    const char *offered;
    const char *not_offered; /* NULL if nothing else is */
} Case;

#define ACTION "keep.xml", "<call action"
#define IN_LOOP "keep.xml", "<yell"
#define EVENT "keep.xml", "<looted"
#define DECLARATION "keep.xml", "<objective"
#define BEHAVIOR "guards.xml", "<go phase"

static const Case cases[] = {
    {ACTION, "<|", "log yell wait", "cast looted trigger"},
    {ACTION, "<ye|\n", "yell", "cast"},
    {ACTION, "|", "log yell", "cast"},
    {ACTION, "<order unit=\"hero\"><|", "cast move", "yell"},
    {ACTION, "<if that=\"true\">\n</|\n", "if", NULL},
    {EVENT, "<|", "looted unit_dies", "log"},
    {DECLARATION, "<tr|", "trigger variable", "log"},
    {ACTION, "<yell |", "who words", NULL},
    {ACTION, "<yell | who=\"hero\"/>", "words", NULL},
    {ACTION, "<yell words=\"a > b\" w|\n", "who", NULL},
    {EVENT, "<looted |/>", "looter prize", NULL},
    {DECLARATION, "<trigger overlap=\"|", "ignore parallel queue restart", NULL},
    {DECLARATION, "<variable name=\"a\" type=\"|\"/>", "int squad difficulty spell item", "gold"},
    {DECLARATION, "<variable name=\"|\"/>", "", NULL},
    {DECLARATION, "<unit_type name=\"a\" tags=\"|", "infantry", NULL},
    {DECLARATION, "<include file=\"|\"/>", "game.xml guards.xml", NULL},
    {DECLARATION, "<text name=\"a\"><param name=\"p\" type=\"squad\"/><in lang=\"en\">It's {p.|</in></text>",
     "level size", NULL},
    {ACTION, "<kill unit=\"|", "hero bonus event nearest_unit twice threat 金币", "soldier amount self pay"},
    {IN_LOOP, "<kill unit='so|\n", "soldier", "heard"},
    {ACTION, "<set variable=\"金|\" to=\"1\"/>", "金币", "soldier"},
    {ACTION, "<if that=\"gold &lt; 3 and hero.|", "life mana position sentry", "gold team"},
    {ACTION, "<if that=\"gold < 3 and hero.li|fe gt 2\"></if>", "life", "gold"},
    {ACTION, "<log text=\"{hero.owner.|\"/>", "team", "life"},
    {ACTION, "<log text=\"😀 Don't {{ {max(1, nearest_unit(gate).position.|", "x y z", NULL},
    {ACTION, "<log text=\"Hello go|\"/>", "", NULL},
    {ACTION, "<log text=\"{gold} go|\"/>", "", NULL},
    {ACTION, "<if that=\"red.language == 'e|", "", NULL},
    {ACTION, "<!-- <kill unit=\"| -->", "", NULL},
    {ACTION, "<log text=\"{event.|", "looter prize", NULL},
    {ACTION, "<log text=\"{heard.|}\"/>", "caller", NULL},
    {ACTION, "<log text=\"{next.|", "level size", NULL},
    {ACTION, "<log text=\"{difficulty.|", "easy hard", NULL},
    {ACTION, "<log text=\"{boss.sentry.|", "foe leash phase", NULL},
    {ACTION, "<log text=\"{count(units_of(red) where it.|", "mana", "gold"},
    {ACTION, "<log text=\"{lives[|", "easy hard", "fireball"},
    {DECLARATION, "<constant name=\"a\" type=\"int[difficulty]\" value=\"[easy: 1, |", "hard: gold", "fireball"},
    {ACTION, "<if that=\"in_phase(|", "boss", "fireball"},
    {ACTION, "<if that=\"next.level == |", "easy hard", "fireball"},
    {ACTION, "<if that=\"in_phase(boss, sentry.|", "fighting resting", NULL},
    {ACTION, "<set variable=\"next\" to=\"squad(|", "level: size: easy hard", "fireball"},
    {ACTION, "<set to=\"squad(size: 1, level: |\" variable=\"next\"/>", "easy hard", "level:"},
    {ACTION, "<order unit=\"hero\"><cast magic=\"|", "fireball cleave", "easy"},
    {ACTION, "<order unit=\"hero\" mode=\"|", "replace append insert", "easy"},
    {ACTION, "<call action=\"|", "pay", NULL},
    {ACTION, "<raise event=\"|", "alarm looted", "gold"},
    {EVENT, "<unit_dies unit=\"|", "any hero infantry", "bonus"},
    {EVENT, "<unit_dies><filter param=\"|\"/></unit_dies>", "source unit", NULL},
    {DECLARATION,
     "<trigger><events><unit_damaged/><unit_dies/></events><actions><log text=\"{event.|\"/></actions></trigger>",
     "source unit", NULL},
    {BEHAVIOR, "<kill unit=\"|", "self foe leash hero", "bonus"},
    {BEHAVIOR, "<go phase=\"|", "resting fighting", "bonus"},
    {ACTION, "<modify unit=\"hero\" field=\"|", "mana speed cooldown", "life owner gold"},
    {BEHAVIOR, "<modify field=\"speed\" by=\"1\" lasts=\"|", "phase behavior", "replace"},
    {BEHAVIOR, "<order wait=\"true\"><|", "move on_cancel on_failure on_timeout", "log"},
    {DECLARATION, "<behavior name=\"heir\" extends=\"|", "sentry", NULL},
    {"guards.xml", "<unit_approaches", "<unit_dies unit=\"|", "enemy ally self any", "replace"},
    {"guards.xml", "<unit_approaches", "<timer_expires timer=\"|", "boredom", "enemy"},
    {EVENT, "<unit_damaged unit=\"|", "any", "enemy ally"},
    {EVENT, "<daily |/>", "at days", NULL},
    {EVENT, "<daily at=\"05:00\" days=\"|", "monday sunday", "easy"},
    {EVENT, "<daily at=\"05:00\" days=\"[saturday, |", "monday sunday", "easy"},
    {ACTION, "<if that=\"day_of_week() == |", "monday sunday", "easy"},
    {ACTION, "<exclusive name=\"talk\" per=\"|", "hero red", "monday"},
    {ACTION, "<complete_objective |/>", "objective to", NULL},
    {DECLARATION, "<variable name=\"a\" type=\"int\" bank=\"|", "false true", NULL},
    {ACTION, "<|", "variable discard", "param"},
    {ACTION, "<variable name=\"v\" type=\"|", "int squad", "gold"},
    {ACTION, "<variable name=\"loot\" type=\"int\"/><log text=\"{|", "loot bonus", "soldier"},
    {ACTION, "<if that=\"true\"><variable name=\"loot\" type=\"int\"/></if><log text=\"{|", "bonus", "loot"},
    {ACTION, "<log text=\"{count(p in players() where |", "p gold", "soldier"},
    {ACTION, "<log text=\"{count(p in players() where p.|", "team", "life"},
    {ACTION, "<log text=\"{sum(u in units_of(red), u.|", "life mana", "team"},
    {ACTION, "<log text=\"{marine.|", "max_life mana tags", "life position sentry"},
    {ACTION, "<log text=\"{hero.type.|", "max_life mana tags", "life owner"},
    {ACTION, "<log text=\"{units_of(red).|", "life mana", "team"},
    {DECLARATION, "<constant name=\"a\" type=\"int[unit_type]\" value=\"[|", "marine:", "easy:"},
    {DECLARATION, "<action name=\"a\" type=\"|", "int squad", "gold"},
    {DECLARATION, "<action name=\"a\" type=\"difficulty\"><actions><return value=\"|", "easy hard", "fireball"},
    {ACTION, "<call action=\"pay(1)\" |/>", "into wait", NULL},
    {BEHAVIOR, "<|", "yell", "cast"},
    {"game.xml", "{words}</sentence>", "{|} ", "who words", NULL},
};

static void check_offers(const char *typed, const char *offered, const char *not_offered) {
    const char *labels = pick(ask("completion", ""), "$.result[*].label");
    g_auto(GStrv) all = g_strsplit(labels, " ", -1);
    g_auto(GStrv) wanted = g_strsplit(offered, " ", -1);
    g_auto(GStrv) unwanted = g_strsplit(not_offered ? not_offered : "", " ", -1);
    for (char **label = wanted; *label; label++)
        ck_assert_msg(g_strv_contains((const char *const *)all, *label), "%s lacks %s: %.200s", typed, *label, labels);
    for (char **label = unwanted; *label; label++)
        ck_assert_msg(!g_strv_contains((const char *const *)all, *label), "%s offers %s", typed, *label);
    ck_assert_msg(not_offered || g_strv_length(all) == g_strv_length(wanted), "%s offers %.200s", typed, labels);
}

/* Each is tried in the middle of a file, and as the last thing in one, with every element still open. */
START_TEST(offers_fit_the_place) {
    const Case *c = &cases[_i];
    client_initialize("");
    const char *text = edited(c->file, c->before, text_of("%s%s", c->typed, c->before));
    type_text(c->file, text);
    check_offers(c->typed, c->offered, c->not_offered);
    int length = (int)(strstr(text, c->typed) - text + strlen(c->typed));
    type_text(c->file, text_of("%.*s", length, text));
    if (!strstr(c->offered, "fighting"))
        check_offers(text_of("at the end, %s", c->typed), c->offered, c->not_offered);
}

START_TEST(an_action_that_answers_offers_its_own_parts) {
    client_initialize("");
    write_text("game.xml", edited("game.xml", "<order", "<action name=\"loan\" answers=\"int\"/><order"));
    type_text("keep.xml", edited(ACTION, "<loan |/><call action"));
    check_offers("<loan ", "into timeout", NULL);
    type_text("keep.xml", edited(ACTION, "<loan into=\"|\"/><call action"));
    check_offers("into", "gold", "loan");
    type_text("keep.xml", edited(ACTION, "<loan><|</loan><call action"));
    check_offers("<loan><", "on_failure on_timeout", NULL);
}

START_TEST(triggers_are_offered_though_a_draft_has_them_pruned) {
    client_initialize("");
    type_text("a.xml", "<map format='1'><include file='guards.xml'/><trigger name='first'><actions/></trigger>"
                       "<behavior name='heir' extends='sentry'><trigger><actions><enable trigger='|'/></actions>"
                       "</trigger><trigger name='later'><actions/></trigger></behavior></map>");
    check_offers("enable", "first later notice tire", "life");
}

START_TEST(an_empty_file_is_offered_a_root) {
    client_initialize("");
    type_text("new.xml", "<|");
    check_offers("<", "library map tests vocabulary", NULL);
    type_text("new.xml", "<map |");
    check_offers("<map", "doc format name", NULL);
}

static json_t *item_called(const char *label) {
    json_t *items = json_object_get(ask("completion", ""), "result");
    for (guint i = 0; i < json_array_size(items); i++)
        if (strcmp(pick(json_array_get(items, i), "$.label"), label) == 0)
            return json_array_get(items, i);
    return NULL;
}

START_TEST(items_say_what_they_replace_and_what_they_are) {
    client_initialize("\"capabilities\": {\"textDocument\": {\"completion\": {\"completionItem\": "
                      "{\"snippetSupport\": true}}}},");
    type_text("keep.xml", edited("keep.xml", "金 {gold}", "金 {go|ld}"));
    json_t *gold = item_called("gold");
    ck_assert_str_eq(pick(gold, "$.textEdit.range.*.character"), "23 27");
    ck_assert_str_eq(pick(gold, "$.detail"), "variable gold: int");
    ck_assert_str_eq(pick(gold, "$.documentation.value"), "What the keep has saved.");
    type_text("keep.xml", edited("keep.xml", "<call", "<|\n<call"));
    ck_assert_str_eq(pick(item_called("yell"), "$.textEdit.newText"), "yell who=\"$1\" words=\"$2\"$0/>");
    ck_assert_str_eq(pick(item_called("if"), "$.textEdit.newText"), "if that=\"$1\">$0</if>");
    type_text("keep.xml", edited("keep.xml", "<yell who=\"", "<yell who=\"|"));
    ck_assert_str_lt(pick(item_called("hero"), "$.sortText"), pick(item_called("gold"), "$.sortText"));
}

/* Each behavior has a trigger, so that the text before the cursor is pruned too. */
static json_t *complete_in_a_large_map(const char *typed) {
    g_autoptr(GString) map = g_string_new("<map format='1'>\n");
    for (int i = 0; i < 1000; i++)
        g_string_append_printf(
            map, "<behavior name='ai_%d'><trigger><actions>\n<log text='%s'/></actions></trigger></behavior>\n", i,
            i == 900 ? typed : "Hello");
    type_text("large.xml", g_string_append(map, "</map>")->str);
    return json_object_get(ask("completion", ""), "result");
}

static bool has_label(json_t *list, const char *label) {
    return strstr(text_of(" %s ", pick(list, "$.items[*].label")), text_of(" %s ", label)) != NULL;
}

START_TEST(a_long_list_is_cut_and_narrows_as_one_types) {
    client_initialize("");
    json_t *list = complete_in_a_large_map("{self.|}");
    ck_assert_str_eq(pick(list, "$.isIncomplete"), "true");
    ck_assert_uint_lt(json_array_size(json_object_get(list, "items")), 100);
    ck_assert(has_label(list, "life") && has_label(list, "position") && has_label(list, "ai_900"));
    ck_assert(!has_label(list, "ai_777"));
    list = complete_in_a_large_map("{self.AI777|}");
    ck_assert_str_eq(pick(list, "$.items[*].label"), "ai_777");
    /* The map's tag and two lines for each behavior come before; then `<log text='{self.`. */
    ck_assert_str_eq(pick(list, "$.items[0].textEdit.range.*.*"), "1802 17 1802 22");
    ck_assert(has_label(complete_in_a_large_map("{self.ai_9|}"), "ai_9"));
}

START_TEST(kinds_are_those_that_the_editor_knows) {
    client_initialize(
        _i ? "\"capabilities\": {\"textDocument\": {\"completion\": {\"completionItemKind\": {\"valueSet\": [20]}}}},"
           : "");
    type_text("keep.xml", edited("keep.xml", "{difficulty.easy", "{difficulty.|easy"));
    ck_assert_str_eq(pick(item_called("easy"), "$.kind"), _i ? "20" : "12");
}

/* Whatever is there so far, every request gets its answer. */
START_TEST(a_file_can_be_typed_from_its_start) {
    enum { STRIDE = 29 };
    client_initialize("");
    const char *text = read_text("keep.xml");
    for (glong length = 0; length < g_utf8_strlen(text, -1); length += STRIDE) {
        type_text("keep.xml", text_of("%.*s|", (int)(g_utf8_offset_to_pointer(text, length) - text), text));
        ck_assert_str_eq(pick(ask("completion", ""), "$.error"), "");
        ck_assert_str_eq(pick(ask("semanticTokens/range", "\"range\": {\"start\": {\"line\": 0, \"character\": 0}, "
                                                          "\"end\": {\"line\": 99, \"character\": 0}},"),
                              "$.error"),
                         "");
        ck_assert_str_eq(pick(ask("hover", ""), "$.error"), "");
        ck_assert_str_eq(pick(ask("documentSymbol", ""), "$.error"), "");
    }
}

Suite *test_suite(void) {
    Suite *suite = suite_create("lsp-completion");
    TCase *tests = client_case(suite, "completion");
    tcase_add_loop_test(tests, offers_fit_the_place, 0, G_N_ELEMENTS(cases));
    tcase_add_test(tests, an_action_that_answers_offers_its_own_parts);
    tcase_add_test(tests, an_empty_file_is_offered_a_root);
    tcase_add_test(tests, items_say_what_they_replace_and_what_they_are);
    tcase_add_test(tests, a_file_can_be_typed_from_its_start);
    tcase_add_test(tests, a_long_list_is_cut_and_narrows_as_one_types);
    tcase_add_loop_test(tests, kinds_are_those_that_the_editor_knows, 0, 2);
    tcase_add_test(tests, triggers_are_offered_though_a_draft_has_them_pruned);
    return suite;
}
