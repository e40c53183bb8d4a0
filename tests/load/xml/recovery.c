/* Malformed XML: each mistake gives one error, at its place, and the tree that was meant. */
#include "load/load.h"
#include "support/suite.h"

#include <string.h>

#define MAP(body) "<map format=\"1\" name=\"m\">\n" body "\n</map>\n"
#define ACTIONS(body) MAP("  <trigger name=\"t\">\n    <actions>\n" body "\n    </actions>\n  </trigger>")
#define LOGS(count) "map(trigger(actions(" count ")))"

/* In the text, '@' stands just before the place of the error. */
typedef struct Mistake {
    const char *text, *rule;
    const char *word;  /* in the message or the help */
    const char *fixed; /* part of the text after the fix, or NULL if there must be none */
    const char *tree;  /* or NULL if there is none */
} Mistake;

static const Mistake mistakes[] = {
    {ACTIONS("<log text=@“Hello”/>"), "wrong-character", "curly", "<log text=\"Hello\"/>", LOGS("log")},
    {ACTIONS("<log text=@”Hello” />"), "wrong-character", "curly", "<log text=\"Hello\" />", LOGS("log")},
    {ACTIONS("<log text=\"Hello@”/>\n<log text=\"x\"/>"), "wrong-character", "curly", "\"Hello\"/>", LOGS("log log")},
    {ACTIONS("<log text=@‘it’s’/>"), "wrong-character", "curly", "\"it’s\"/>", LOGS("log")},
    {ACTIONS("<log text=@＂你好＂/>"), "wrong-character", "full-width", "\"你好\"", LOGS("log")},
    {ACTIONS("<log text@＝\"x\"/>"), "wrong-character", "full-width", "text=\"x\"", LOGS("log")},
    {ACTIONS("<log@　text=\"x\"/>"), "wrong-character", "full-width space", "<log text", LOGS("log")},
    {ACTIONS("@　　<log text=\"x\"/>"), "wrong-character", "full-width space", "\n  <log", LOGS("log")},
    {ACTIONS("<log@\u00A0text=\"x\"/>"), "wrong-character", "no-break", "<log text", LOGS("log")},
    {ACTIONS("<log text=\"x\"/@＞"), "wrong-character", "full-width", "\"x\"/>", LOGS("log")},
    {ACTIONS("@＜log text=\"x\"/>"), "wrong-character", "full-width", "<log", LOGS("log")},
    {ACTIONS("<log text=\"x@\b\"/>"), "wrong-character", "U+0008", "\"x\"", NULL},
    {ACTIONS("<if that=\"1 @< 2\"><return/></if>"), "unescaped-character", "'lt'", "1 lt 2", LOGS("if(return)")},
    {ACTIONS("<if that=\"1@<=2\"/>"), "unescaped-character", "'le'", "1 le 2", LOGS("if")},
    {ACTIONS("<if that=\"'a@<b' == 'c'\"/>"), "unescaped-character", "&lt;", "'a&lt;b'", LOGS("if")},
    {ACTIONS("<if that=\"true@&&false\"/>"), "unescaped-character", "'and'", "true and false", LOGS("if")},
    {ACTIONS("<log text=\"a @&& b\"/>"), "unescaped-character", "'and'", NULL, LOGS("log")},
    {ACTIONS("<log text=\"R@&D\"/>"), "unescaped-character", "&amp;", "R&amp;D", LOGS("log")},
    {ACTIONS("<log text=\"@<3\"/>"), "unescaped-character", "&lt;", "&lt;3", LOGS("log")},
    {ACTIONS("<log text=\"a@&nbsp;b\"/>"), "unescaped-character", "&nbsp;", NULL, LOGS("log")},
    {ACTIONS("<log text=\"@&#0;\"/>"), "unescaped-character", "&#0;", NULL, LOGS("log")},
    {ACTIONS("<log text=\"say @\"hi\" now\"/>"), "unescaped-character", "&quot;", NULL, LOGS("log")},
    {MAP("<text name=\"t\"><in lang=\"en\">1 @< 2</in></text>"), "unescaped-character", "&lt;", NULL, "map(text(in))"},
    {ACTIONS("<log text=@\"Hello/>\n<log text=\"x\"/>"), "xml-syntax", "closing quote", NULL, LOGS("log log")},
    {MAP("<point name=@\"p x=\"1\" y=\"2\"/>"), "xml-syntax", "closing quote", NULL, "map(point)"},
    {MAP("<point name=@p\" x=\"1\" y=\"2\"/>"), "xml-syntax", "opening quote", "name=\"p\" x", "map(point)"},
    {MAP("<point name=\"p\" x=@1 y=\"2\"/>"), "xml-syntax", "no quotes", "x=\"1\" y", "map(point)"},
    {MAP("<point name=\"p\" x=\"1\" y=@2/>"), "xml-syntax", "no quotes", "y=\"2\"/>", "map(point)"},
    {MAP("<point name=\"p\" x=\"1\"@y=\"2\"/>"), "xml-syntax", "space", "\"1\" y", "map(point)"},
    {MAP("<point name=\"p\" x=\"1\"@, y=\"2\"/>"), "xml-syntax", "spaces", "\"1\" y", "map(point)"},
    {MAP("<point name=\"p\" @x\"1\" y=\"2\"/>"), "xml-syntax", "'='", "x=\"1\"", "map(point)"},
    {MAP("<point name=\"p\" x=\"1\" y=\"2\" @x=\"3\"/>"), "xml-syntax", "twice", NULL, "map(point)"},
    {MAP("<trigger @once name=\"t\"/>"), "xml-syntax", "no value", NULL, "map(trigger)"},
    {MAP("<tag name=\"t\"/@ >"), "xml-syntax", "space", "\"/>", "map(tag)"},
    {MAP("  <@tag name=\"a\"\n  <tag name=\"b\"/>"), "xml-syntax", "'>'", NULL, "map(tag tag)"},
    {MAP("<!-- a @-- b - c -->"), "xml-syntax", "'--'", "a == b - c -->", "map"},
    {MAP("<!--@--- x ----->"), "xml-syntax", "'--'", "<!--=== x ===-->", "map"},
    {MAP("<!-- <tag name=\"a\"/> @<!-- why --> -->"), "xml-syntax", "inside another", NULL, "map"},
    {MAP("@<!-- never ends"), "xml-syntax", "never ends", NULL, NULL},
    {MAP("@<! note >"), "xml-syntax", "<!--", NULL, "map"},
    {"<!-- a -->\n@<?xml version=\"1.0\"?>" MAP(""), "xml-syntax", "first", NULL, "map"},
    {"@<?xml encoding=\"UTF-8\"?>" MAP(""), "xml-syntax", "declaration", NULL, "map"},
    {"<?xml version=@“1.0”?>" MAP(""), "wrong-character", "curly", "version=\"1.0\"?>", "map"},
    {MAP("") "@<tag name=\"late\"/>", "xml-syntax", "after the end", NULL, "map"},
    {"@```xml\n" MAP(""), "xml-syntax", "before", NULL, "map"},
    {"@{\"map\": 1}", "xml-syntax", "isn't XML", NULL, NULL},
    {ACTIONS("      <@log text=\"a\">\n      <log text=\"b\"/>"), "unclosed-element", "'/>'", NULL, LOGS("log log")},
    {ACTIONS("<return/><@log text=\"a\"><log text=\"b\"/>"), "unclosed-element", "'/>'", NULL, LOGS("return log log")},
    {MAP("  <@trigger name=\"a\">\n    <actions/>\n  <trigger name=\"b\">\n    <actions/>\n  </trigger>"),
     "unclosed-element", "</trigger>", NULL, "map(trigger(actions) trigger(actions))"},
    {ACTIONS("      <if that=\"a\">\n        <@if that=\"b\">\n          <return/>\n      </if>\n      <break/>"),
     "unclosed-element", "</if>", NULL, LOGS("if(if(return)) break")},
    {ACTIONS("<if that=\"a\"><return/></@If>"), "unclosed-element", "case", "</if>", LOGS("if(return)")},
    {ACTIONS("<@If that=\"a\"><return/></if>"), "unclosed-element", "case", "<if that", LOGS("if(return)")},
    {ACTIONS("<while that=\"a\"><return/></@if>"), "unclosed-element", "'while'", NULL, LOGS("while(return)")},
    {ACTIONS("<@if that=\"a\"/><return/></if><break/>"), "unclosed-element", "twice", NULL, LOGS("if(return) break")},
    {ACTIONS("<return/>@</if>"), "unclosed-element", "no start tag", NULL, LOGS("return")},
    {ACTIONS("<if that=\"a\"><while that=\"b\">@</if></while>"), "unclosed-element", "swap", NULL, LOGS("if(while)")},
    {"<@map format=\"1\">\n  <tag name=\"a\"/>\n", "unclosed-element", "</map>", NULL, "map(tag)"},
    {"<map format=\"1\">\n  <trigger>\n    <@actions>\n", "unclosed-element", "cut short", NULL, NULL},
    {ACTIONS("<if that=\"a\"><return/>@<if><break/>"), "unclosed-element", "</if>", NULL, LOGS("if(return) break")},
    {ACTIONS("@log text=\"x\"/>"), "xml-syntax", "'<'", "<log", LOGS("log")},
    {ACTIONS("<if that=\"a\"><return/>@/if>"), "xml-syntax", "'<'", "</if>", LOGS("if(return)")},
    {ACTIONS("<log text=\"x\"@\\>"), "xml-syntax", "backslash", "\"x\"/>", LOGS("log")},
    {ACTIONS("<log text=\"x@\"\"/>"), "xml-syntax", "doubled", "\"x\"/>", LOGS("log")},
    {MAP("<point name=\"p\" x=@1\" y=\"2\"/>"), "xml-syntax", "opening quote", "x=\"1\" y", "map(point)"},
    {ACTIONS("<log text=\"x@'/>"), "xml-syntax", "closes with '", "\"x\"/>", LOGS("log")},
    {ACTIONS("<@log text=\"x\"/"), "xml-syntax", "'>'", "\"x\"/>\n", LOGS("log")},
    {ACTIONS("<if that=\"a\"><return/></@if"), "xml-syntax", "'>'", "</if>\n", LOGS("if(return)")},
    {ACTIONS("<if that=\"a\"><return/></if @that=\"a\">"), "xml-syntax", "</if>", NULL, LOGS("if(return)")},
    {ACTIONS("<@ log text=\"x\"/>"), "xml-syntax", "space", "<log", LOGS("log")},
    {ACTIONS("<log@😀 text=\"x\"/>"), "xml-syntax", "doesn't belong", NULL, LOGS("log")},
    {ACTIONS("<log text@\uFEFF=\"x\"/>"), "wrong-character", "invisible", "text =", LOGS("log")},
    {"@<?xml version=\"1.0\">\n" MAP(""), "xml-syntax", "declaration", NULL, "map"},
    {"@", "empty-file", "empty", NULL, NULL},
    {"@ \r\n", "empty-file", "empty", NULL, NULL},
    {"@<!DOCTYPE map>\n" MAP(""), "doctype", "DOCTYPE", NULL, "map"},
    {"@<!DOCTYPE map [<!ENTITY a \"b\">]>\n" MAP("<tag name=\"&a;\"/>"), "doctype", "DOCTYPE", NULL, NULL},
    {"<@Map format=\"1\"></Map>", "wrong-file-kind", "<map>", NULL, "map"},
    {"<@html/>", "wrong-file-kind", "<library>", NULL, NULL},
};

static void outline(GString *out, const TmElement *element) {
    g_string_append(out, element->name);
    for (const TmElement *child = element->children; child; child = child->next) {
        ck_assert_ptr_eq(child->parent, element);
        g_string_append_c(out, child == element->children ? '(' : ' ');
        outline(out, child);
    }
    g_string_append(out, element->children ? ")" : "");
}

static TmLoad *load_text(const char *text, size_t size) {
    return tm_load(&(TmRequest){.path = "m.xml", .bytes = text, .size = size});
}

/* The reader's own: the samples' names and types are beside the point here. */
static GPtrArray *reading_errors(const TmLoad *load) {
    static const char *const rules[] = {"xml-syntax", "wrong-character", "unescaped-character", "unclosed-element",
                                        "empty-file", "doctype",         "wrong-file-kind",     NULL};
    GPtrArray *errors = g_ptr_array_new();
    for (size_t i = 0; i < trigmap_diagnostics_count(load->diagnostics); i++)
        if (g_strv_contains(rules, tm_diagnostic_at(load->diagnostics, i)->shown.rule))
            g_ptr_array_add(errors, tm_diagnostic_at(load->diagnostics, i));
    return errors;
}

static void check_fix(GString *text, const TmDiagnostic *error, const char *fixed) {
    g_string_erase(text, error->fix_span.start, error->fix_span.end - error->fix_span.start);
    g_string_insert(text, error->fix_span.start, error->fix_text);
    ck_assert_msg(strstr(text->str, fixed), "wanted %s in %s", fixed, text->str);
    TmLoad *load = load_text(text->str, text->len);
    g_autoptr(GPtrArray) errors = reading_errors(load);
    ck_assert_uint_eq(errors->len, 0);
    tm_load_free(load);
}

START_TEST(one_mistake_is_one_error) {
    const Mistake *mistake = &mistakes[_i];
    size_t place = strchr(mistake->text, '@') - mistake->text;
    g_autoptr(GString) text = g_string_erase(g_string_new(mistake->text), (gssize)place, 1);
    TmLoad *load = load_text(text->str, text->len);
    g_autoptr(GPtrArray) errors = reading_errors(load);
    const char *said = trigmap_diagnostics_text(load->diagnostics);
    ck_assert_msg(errors->len == 1, "%s gave %s", mistake->text, said);
    const TmDiagnostic *error = errors->pdata[0];
    g_autofree char *words = g_strconcat(error->shown.message, " ", error->shown.help, NULL);
    ck_assert_msg(strcmp(error->shown.rule, mistake->rule) == 0 && error->span.start == place &&
                      strstr(words, mistake->word) && !error->fix_text == !mistake->fixed,
                  "%s gave %s", mistake->text, said);
    g_autoptr(GString) tree = g_string_new(NULL);
    if (load->root)
        outline(tree, load->root);
    ck_assert_str_eq(tree->str, mistake->tree ? mistake->tree : "");
    if (mistake->fixed)
        check_fix(text, error, mistake->fixed);
    tm_load_free(load);
}

static const char sound[] = "<?xml version=\"1.0\"?>\n<!-- <a> -->\n<map format='1' name=\"m\"><?x <b>?>\n"
                            "  <text name=\"t\"><in lang=\"zh\">＜好＞　<![CDATA[<&]]>&#x41;</in></text>\n"
                            "  <trigger doc=\"a &amp; b > “c”\">\n    <actions><log text=\"x\" /></actions >\n"
                            "  </trigger>\n</map>";

START_TEST(recovery_finds_nothing_in_sound_xml) {
    g_autofree char *text = g_strconcat(sound, "x", NULL);
    TmLoad *load = load_text(text, strlen(text));
    g_autoptr(GPtrArray) errors = reading_errors(load);
    ck_assert_uint_eq(errors->len, 1);
    ck_assert_uint_eq(((TmDiagnostic *)errors->pdata[0])->span.start, strlen(sound));
    ck_assert_str_eq(load->root->children->children->text, "＜好＞　<&A");
    tm_load_free(load);
}

static void check_spans(const char *text, size_t size, bool must_fail) {
    TmLoad *load = load_text(text, size);
    ck_assert(!must_fail || tm_error_count(load->diagnostics) > 0);
    for (size_t i = 0; i < trigmap_diagnostics_count(load->diagnostics); i++) {
        TmSpan span = tm_diagnostic_at(load->diagnostics, i)->span;
        ck_assert(span.source && span.start <= span.end && span.end <= span.source->length);
    }
    tm_load_free(load);
}

START_TEST(a_file_cut_or_holed_anywhere_has_errors_inside_it) {
    for (size_t at = 0; at < strlen(sound); at++) {
        g_autoptr(GString) holed = g_string_erase(g_string_new(sound), (gssize)at, 1);
        check_spans(sound, at, true);
        check_spans(holed->str, holed->len, false);
    }
}

Suite *test_suite(void) {
    Suite *suite = suite_create("recovery");
    TCase *tests = tcase_create("recovery");
    tcase_add_loop_test(tests, one_mistake_is_one_error, 0, G_N_ELEMENTS(mistakes));
    tcase_add_test(tests, recovery_finds_nothing_in_sound_xml);
    tcase_add_test(tests, a_file_cut_or_holed_anywhere_has_errors_inside_it);
    suite_add_tcase(suite, tests);
    return suite;
}
