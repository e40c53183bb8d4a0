/* The grammar's answers to an editor, and the completeness of the built-in docs. */
#include "load/grammar/grammar.h"
#include "load/grammar/words.h"
#include "load/load.h"
#include "support/suite.h"

static TmLoad *loaded;

static void load_sample(void) {
    g_autofree char *path = test_source_path("tests/tools/generate/everything.xml");
    loaded = tm_load(&(TmRequest){.path = path, .keep_docs = true});
    ck_assert_str_eq(trigmap_diagnostics_text(loaded->diagnostics), "");
}

static void free_sample(void) {
    tm_load_free(loaded);
}

static const TmElement *sample_order(void) {
    return tm_child(tm_child(tm_child(loaded->root, "trigger"), "actions"), "order");
}

START_TEST(an_element_has_the_rule_of_its_place) {
    const TmElement *declared = tm_child(loaded->root, "point");
    const TmElement *of_path = tm_child(tm_child(loaded->root, "path"), "point");
    ck_assert_ptr_nonnull(tm_attribute_rule(tm_rule_of(loaded->grammar, declared), "name"));
    ck_assert_ptr_null(tm_attribute_rule(tm_rule_of(loaded->grammar, of_path), "name"));
}
END_TEST

START_TEST(the_children_of_an_order_are_the_built_in_orders_and_the_games) {
    g_autoptr(GPtrArray) rules = tm_child_rules(tm_rule_of(loaded->grammar, sample_order()), NULL);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < rules->len; i++)
        g_string_append_printf(names, "%s ", ((const TmElementRule *)rules->pdata[i])->name);
    ck_assert(tm_words_have(names->str, "move") && tm_words_have(names->str, "cast"));
    ck_assert(!tm_words_have(names->str, "log") && !tm_words_have(names->str, "yell"));
}
END_TEST

START_TEST(a_presets_options_are_offered) {
    const TmElementRule *cast = tm_rule_of(loaded->grammar, tm_child(sample_order(), "cast"));
    g_auto(GStrv) spells = tm_suggestions(loaded->grammar, tm_attribute_rule(cast, "spell")->type);
    ck_assert(g_strv_equal((const char *const *)spells, (const char *[]){"fireball", "cleave", NULL}));
    g_auto(GStrv) orders = tm_suggestions(loaded->grammar, "order_kind");
    ck_assert(g_strv_contains((const char *const *)orders, "cast"));
    ck_assert_ptr_null(tm_suggestions(loaded->grammar, "unit"));
}
END_TEST

START_TEST(a_wording_falls_back_to_the_nearest_language) {
    const TmElement *yell = tm_child(loaded->vocabularies->pdata[0], "action");
    g_autofree char *regional = tm_wording(yell, "sentence", "ZH-tw");
    g_autofree char *other = tm_wording(yell, "sentence", "fr");
    ck_assert_str_eq(regional, "{unit} 大喊 {text}");
    ck_assert_str_eq(other, "{unit} yells {text}");
    ck_assert_ptr_null(tm_wording(yell, "doc", "en"));
}
END_TEST

static void assert_in_both_languages(const TmElement *element, const char *tag) {
    g_autofree char *english = tm_wording(element, tag, "en");
    g_autofree char *chinese = tm_wording(element, tag, "zh");
    ck_assert_msg(english != NULL && strcmp(english, chinese) != 0, "'%s' lacks a <%s> in English or Chinese",
                  tm_value_of(element, "name"), tag);
}

static void assert_documented(const TmElement *parent) {
    for (const TmElement *part = parent->children; part != NULL; part = part->next) {
        if (tm_attribute(part, "name") != NULL && !tm_is_named(part, "group"))
            assert_in_both_languages(part, "doc");
        assert_documented(part);
    }
}

START_TEST(all_that_is_built_in_has_docs) {
    assert_documented(loaded->built_in);
    assert_documented(loaded->grammar->skeleton);
}
END_TEST

static void assert_one_hole_for_each_param(const TmElement *entry, const char *language) {
    g_autofree char *text = tm_wording(entry, "sentence", language);
    g_autoptr(GString) rest = g_string_new(text);
    for (const TmElement *param = entry->children; param != NULL; param = param->next) {
        /* A declaration's notes are no arguments. */
        if (tm_attribute(param, "name") == NULL || tm_words_have("was doc", tm_value_of(param, "name")))
            continue;
        g_autofree char *hole = g_strdup_printf("{%s}", tm_value_of(param, "name"));
        ck_assert_msg(g_string_replace(rest, hole, "", 0) == 1, "wanted %s once in '%s'", hole, text);
    }
    ck_assert_msg(strchr(rest->str, '{') == NULL, "'%s' has a hole that is no parameter", text);
}

START_TEST(each_built_in_entry_has_sentences_that_show_all_its_arguments) {
    for (const TmElement *entry = loaded->built_in->children; entry != NULL; entry = entry->next) {
        if (!tm_words_have("event action order function", entry->name))
            continue;
        assert_in_both_languages(entry, "sentence");
        assert_one_hole_for_each_param(entry, "en");
        assert_one_hole_for_each_param(entry, "zh");
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("grammar");
    TCase *tests = tcase_create("grammar");
    tcase_add_checked_fixture(tests, load_sample, free_sample);
    tcase_add_test(tests, an_element_has_the_rule_of_its_place);
    tcase_add_test(tests, the_children_of_an_order_are_the_built_in_orders_and_the_games);
    tcase_add_test(tests, a_presets_options_are_offered);
    tcase_add_test(tests, a_wording_falls_back_to_the_nearest_language);
    tcase_add_test(tests, all_that_is_built_in_has_docs);
    tcase_add_test(tests, each_built_in_entry_has_sentences_that_show_all_its_arguments);
    suite_add_tcase(suite, tests);
    return suite;
}
