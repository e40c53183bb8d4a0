/* Each limit of loading, at its edge and far past it. */
#include "proof/fixture.h"

#include <string.h>

enum { FAR = 200000 };

static char *nest(const char *before, const char *inside, const char *after, unsigned depth) {
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; i < depth; i++)
        g_string_append(text, before);
    g_string_append(text, inside);
    for (unsigned i = 0; i < depth; i++)
        g_string_append(text, after);
    return g_string_free(text, FALSE);
}

static void expect_refusal(const trigmap_diagnostic *error) {
    ck_assert_ptr_nonnull(error);
    ck_assert_msg(strcmp(error->rule, "limit-passed") == 0, "%s: %.200s", error->rule, error->message);
}

/* File N includes file N + 1, down to the last, and each is FILE_BYTES long. */
enum { FILE_BYTES = 100 };

static bool read_chain(void *last, const char *path, trigmap_file *file) {
    unsigned number = (unsigned)g_ascii_strtoull(strrchr(path, '/') + 1, NULL, 10);
    const char *root = number == 1 ? "map" : "library";
    g_autofree char *include = g_strdup_printf("<include file='%u.xml'/>", number + 1);
    g_autofree char *text = g_strdup_printf("<%s format='1'%s>%s</%s>%*s", root, number == 1 ? " name='m'" : "",
                                            number < *(unsigned *)last ? include : "", root, FILE_BYTES, "");
    trigmap_file_write(file, text, FILE_BYTES);
    return true;
}

static void load_chain(unsigned files, bool fits) {
    trigmap_load_options options = {
        .size = sizeof options, .read = read_chain, .read_context = &files, .limits = &limits};
    trigmap_diagnostics *errors = NULL;
    trigmap_map *chain = trigmap_load_file("/maps/1.xml", &options, &errors);
    ck_assert_msg((chain != NULL) == fits, "%u files: %.500s", files, trigmap_diagnostics_text(errors));
    if (!fits)
        expect_refusal(trigmap_diagnostics_get(errors, 0));
    trigmap_diagnostics_free(errors);
    trigmap_map_free(chain);
}

START_TEST(file_bytes_counts_all_files) {
    limits.file_bytes = 3 * FILE_BYTES;
    load_chain(3, true);
    limits.file_bytes--;
    load_chain(3, false);
}
END_TEST

START_TEST(includes_end_at_4096_files) {
    load_chain(4096, true);
    load_chain(4097, false);
    load_chain(UINT_MAX, false);
}
END_TEST

/* <map>, <trigger> and <actions> are three of the levels. */
static const trigmap_diagnostic *load_nested(unsigned levels) {
    g_autofree char *actions = nest("<if that='n == 0'>", "<increase variable='n'/>", "</if>", levels - 4);
    return try_load(AT_START("%s"), actions);
}

START_TEST(elements_nest_200_deep) {
    expect_refusal(load_nested(FAR));
    expect_refusal(load_nested(201));
    load_nested(200);
    start();
    ck_assert_int_eq(int_variable("n"), 1);
}
END_TEST

static const char *const deep_forms[][3] = {
    {"(", "n", ")"},
    {"-", "n", ""},
    {"", "n", " + n"},
    {"abs(", "n", ")"},
    {"[", "n", "]"},
    {"not ", "true", ""},
    {"", "ann", ".owner"},
    {"", "[n]", "[0]"},
    {"", "[n]", " where true"},
    {"if(true, 1, ", "n", ")"},
};

START_TEST(a_very_deep_expression_is_refused) {
    g_autofree char *deep = nest(deep_forms[_i][0], deep_forms[_i][1], deep_forms[_i][2], FAR / 4);
    expect_refusal(try_load(AT_START("<log text='{%s}'/>"), deep));
}
END_TEST

START_TEST(expressions_nest_200_deep) {
    g_autofree char *past = nest("abs(", "n - 1", ")", 199);
    expect_refusal(try_load(AT_START("<set variable='n' to='%s'/>"), past));
    g_autofree char *within = nest("abs(", "n - 1", ")", 198);
    try_load(AT_START("<set variable='n' to='%s'/>"), within);
    start();
    ck_assert_int_eq(int_variable("n"), 1);
}
END_TEST

START_TEST(no_limit_lets_a_map_nest_more_than_1000_deep) {
    limits.nesting = limits.expression_depth = UINT64_MAX;
    expect_refusal(load_nested(FAR));
    expect_refusal(load_nested(1001));
    ck_assert_ptr_null(load_nested(1000));
    g_autofree char *past = nest("abs(", "n - 1", ")", 999);
    expect_refusal(try_load(AT_START("<set variable='n' to='%s'/>"), past));
    g_autofree char *within = nest("abs(", "n - 1", ")", 998);
    ck_assert_ptr_null(try_load(AT_START("<set variable='n' to='%s'/>"), within));
}
END_TEST

START_TEST(a_written_text_or_list_obeys_its_limit) {
    limits.text_bytes = 30;
    limits.list_length = 3;
    ck_assert_ptr_null(try_load("<constant name='t' type='text' value='%030d'/>", 0));
    expect_refusal(try_load("<constant name='t' type='text' value='%031d'/>", 0));
    ck_assert_ptr_null(try_load("<constant name='l' type='int[]' value='[1, 2, 3]'/>"));
    expect_refusal(try_load("<constant name='l' type='int[]' value='[1, 2, 3, 4]'/>"));
}
END_TEST

/* Each constant holds the one before it ten times, so the last has 10^12 numbers if it is spelt out. */
static char *vast_constants(void) {
    GString *text = g_string_new("<constant name='c0' type='int' value='1'/>");
    for (unsigned i = 1; i <= 12; i++) {
        g_autofree char *name = g_strdup_printf("c%u, ", i - 1);
        g_autofree char *items = nest(name, "", "", 9);
        g_autofree char *type = nest("", "int", "[]", i);
        g_string_append_printf(text, "<constant name='c%u' type='%s' value='[%sc%u]'/>", i, type, items, i - 1);
    }
    return g_string_free(text, FALSE);
}

static const char *const vast_uses[] = {
    AT_START("<if that='[c11, c11] == [c11, if(n == 0, c11, [])]'/>"),
    AT_START("<if that='c11 in if(n == 0, c12, [])'/>"),
    AT_START("<for_each name='part' in='c12'/>"),
    "<variable name='v' type='int[][][][][][][][][][][][]' value='c12'/>",
};

START_TEST(constants_that_share_their_parts_are_never_spelt_out) {
    g_autofree char *constants = vast_constants();
    limits.cascade_work = 1000000;
    try_load("%s%s", constants, vast_uses[_i]);
    start();
    ck_assert_str_eq(trigmap_diagnostics_get(trigmap_run_errors(world), 0)->rule, "budget-spent");
    const trigmap_info *last =
        trigmap_map_info(map, TRIGMAP_CONSTANTS, trigmap_map_find(map, TRIGMAP_CONSTANTS, "c12"));
    ck_assert_uint_eq(last->value->as.list.items[9].as.list.count, 10);
}
END_TEST

START_TEST(a_long_chain_of_declarations_overflows_no_stack) {
    static const char *const links[] = {
        "<constant name='x%u' type='int' value='x%u + 1'/>",
        "<function name='x%u' type='int' value='x%u() + n'/>",
        "<action name='x%u'><actions><call action='x%u()'/></actions></action>",
        "<record name='x%u'><field name='inner' type='x%u'/></record>",
        "<record name='x%u'><field name='inner' type='x%u[]'/></record>",
    };
    static const char *const ends[] = {
        "<constant name='x%u' type='int' value='1'/>" AT_START("<log text='{x0}'/>"),
        "<function name='x%u' type='int' value='n'/>" AT_START("<log text='{x0()}'/>"),
        "<action name='x%u'><actions><wait for='1s'/></actions></action>" AT_START("<call action='x0()'/>"),
        "<record name='x%u'><field name='last' type='text'/></record>" VARIABLE(v, x0),
        "<record name='x%u'><field name='last' type='text'/></record>" VARIABLE(v, x0),
    };
    enum { LINKS = 30000 };
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; i < LINKS; i++)
        g_string_append_printf(text, links[_i], i, i + 1);
    g_string_append_printf(text, ends[_i], (unsigned)LINKS);
    const trigmap_diagnostic *error = try_load("%s", text->str);
    g_string_free(text, TRUE);
    if (error != NULL) {
        expect_refusal(error);
    } else {
        start();
        ck_assert_ptr_nonnull(trigmap_map_info(map, TRIGMAP_VARIABLES, 1));
    }
}
END_TEST

TCase *load_limits_case(void) {
    TCase *tests = new_case("loading");
    tcase_add_test(tests, file_bytes_counts_all_files);
    tcase_add_test(tests, includes_end_at_4096_files);
    tcase_add_test(tests, elements_nest_200_deep);
    tcase_add_loop_test(tests, a_very_deep_expression_is_refused, 0, G_N_ELEMENTS(deep_forms));
    tcase_add_test(tests, expressions_nest_200_deep);
    tcase_add_test(tests, no_limit_lets_a_map_nest_more_than_1000_deep);
    tcase_add_test(tests, a_written_text_or_list_obeys_its_limit);
    tcase_add_loop_test(tests, constants_that_share_their_parts_are_never_spelt_out, 0, G_N_ELEMENTS(vast_uses));
    tcase_add_loop_test(tests, a_long_chain_of_declarations_overflows_no_stack, 0, 5);
    return tests;
}
