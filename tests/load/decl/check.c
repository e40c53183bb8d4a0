/* The checker: what expressions come to, where their errors point, and the model that it hands on. */
#include "load/load.h"
#include "model/values.h"
#include "support/suite.h"

#include <string.h>

static const char world[] =
    "<player name='red'/><player name='blue'/><tag name='infantry'/><unit_type name='marine' tags='infantry'/>"
    "<point name='gate' x='3' y='4'/><region name='yard'><rect x='0' y='0' width='10' height='4'/></region>"
    "<path name='road'><point x='1' y='2'/><point x='gate.x' y='0' z='7'/></path>"
    "<unit name='ann' type='marine' owner='red' at='gate'/>"
    "<preset name='level'><option name='easy'/><option name='hard'/></preset>"
    "<record name='squad'><field name='kind' type='unit_type'/><field name='size' type='int'/></record>"
    "<constant name='lives' type='int[level]' value='[hard: 1, easy: 3]'/><constant name='caf\u00e9' type='int' "
    "value='7'/>"
    "<variable name='n' type='int'/><variable name='hero' type='unit'/><variable name='crew' type='group'/>"
    "<function name='factorial' type='int' value='if(k le 1, 1, k * factorial(k - 1))'>"
    "<param name='k' type='int' value='5'/></function>";

static TmLoad *load_text(const char *declarations) {
    g_autofree char *text = g_strdup_printf("<map format='1'>%s\n%s</map>", world, declarations);
    return tm_load(&(TmRequest){.path = "map.xml", .bytes = text, .size = strlen(text), .keep_uses = true});
}

static TmLoad *load_clean(const char *declarations) {
    TmLoad *load = load_text(declarations);
    ck_assert_str_eq(trigmap_diagnostics_text(load->diagnostics), "");
    return load;
}

static TmLoad *load_value(const char *element, const char *type, const char *value) {
    g_autofree char *text = g_strdup_printf("<%s name='it_is' type='%s' value=\"%s\"/>", element, type, value);
    return load_text(text);
}

static const TmExpr *value_of(const TmLoad *load, trigmap_category category) {
    ck_assert_str_eq(trigmap_diagnostics_text(load->diagnostics), "");
    return ((const TmVariable *)tm_map_find(load->map, category, "it_is"))->value;
}

static char *span_text(TmSpan span) {
    return g_strndup(span.source->text + span.start, span.end - span.start);
}

static const struct {
    const char *type, *written, *shown;
} constants[] = {
    {"int", "2 + 3 * 4 - -1", "15"},
    {"int", "10 - 3 - 2", "5"},
    {"int", "-7 % 3", "2"},
    {"int", " cafe\u0301 ", "7"},
    {"int", "9223372036854775807", "9223372036854775807"},
    {"real", "7 / 2", "3.5"},
    {"real", "2 / 3", "0.6667"},
    {"real", "1.50000 * 3", "4.5"},
    {"real", "1min / 8s", "7.5"},
    {"real", "max(1, 2.5)", "2.5"},
    {"real", "distance(to: gate, from: point(0, 0))", "5"},
    {"duration", "1h + 2min + 1.5s + 250ms", "3721.75s"},
    {"duration", "1.5 * 1s + 1s / 3 + 1s / 0.5", "3.833s"},
    {"bool", "not 1 gt 2 and 0.1 + 0.2 == 0.3", "true"},
    {"bool", "true or false and false", "true"},
    {"bool", "1 &lt;= 1 and 2 > 1", "true"},
    {"bool", "false and 1 / 0 gt n", "false"},
    {"bool", "easy lt level.hard", "true"},
    {"bool", "hard in [easy, level.hard]", "true"},
    {"bool", "2.0 in [1, 2] and gate in yard", "true"},
    {"bool", "[] == [1]", "false"},
    {"text", "{{{'it''s'}}} {1 + 1} {none}", "{it's} 2 none"},
    {"text", " as written ", " as written "},
    {"point", "center(yard)", "(5, 2)"},
    {"point", "road[1]", "(3, 0, 7)"},
    {"unit", "if(true, none, ann)", "none"},
    {"real[]", "[1, 2.5]", "[1, 2.5]"},
    {"int[]", "[1, 2, 3, 4] where it gt 1 where it lt 4", "[2, 3]"},
    {"level[][]", "[[], [hard]]", "[[], [hard]]"},
    {"int[level]", "[lives[hard], factorial()]", "[easy: 1, hard: 120]"},
    {"player_set", "[red, none, blue, red]", "[red, blue]"},
    {"squad", "squad(size: count(road), kind: marine)", "squad(kind: marine, size: 2)"},
    {"region", "circle(gate, 5)", "circle((3, 4), 5)"},
    {"ability", "133", "133"},
    {"int", "int(ability(2 + 3))", "5"},
};

START_TEST(constants_are_worked_out) {
    TmLoad *load = load_value("constant", constants[_i].type, constants[_i].written);
    const TmExpr *value = value_of(load, TRIGMAP_CONSTANTS);
    g_autoptr(GString) shown = g_string_new(NULL);
    ck_assert_str_eq(value->type->decl.name, constants[_i].type);
    tm_value_format(&(TmValueContext){.map = load->map}, shown, value->type, value->constant, 1000);
    ck_assert_str_eq(shown->str, constants[_i].shown);
    tm_load_free(load);
}
END_TEST

static const struct {
    const char *type, *written;
    TmExprKind kind;
    unsigned effects;
} unfolded[] = {
    {"real", "1 / 0", TM_EXPR_ARITHMETIC, 0},
    {"int", "[1][1]", TM_EXPR_INDEX, 0},
    {"int", "factorial(3)", TM_EXPR_ROUTINE_CALL, 0},
    {"real", "n", TM_EXPR_CONVERT, TM_READS_WORLD},
    {"point", "ann", TM_EXPR_CONVERT, TM_READS_WORLD},
    {"group", "[ann]", TM_EXPR_CONVERT, TM_READS_WORLD},
    {"unit_type", "ann.type", TM_EXPR_FIELD, TM_READS_WORLD},
    {"bool", "hero in [infantry]", TM_EXPR_IN, TM_READS_WORLD},
    {"duration", "now", TM_EXPR_NOW, TM_READS_WORLD | TM_UNWATCHABLE},
    {"level", "pick([easy, hard])", TM_EXPR_ENTRY_CALL, TM_READS_WORLD | TM_UNWATCHABLE | TM_DRAWS_RANDOM},
};

START_TEST(what_needs_a_world_stays_unfolded) {
    TmLoad *load = load_value("variable", unfolded[_i].type, unfolded[_i].written);
    const TmExpr *value = value_of(load, TRIGMAP_VARIABLES);
    ck_assert_ptr_null(value->constant);
    ck_assert_int_eq(value->kind, unfolded[_i].kind);
    ck_assert_uint_eq(value->effects, unfolded[_i].effects);
    tm_load_free(load);
}
END_TEST

static const struct {
    const char *type, *written, *rule, *blamed, *replacement;
} mistakes[] = {
    {"bool", "n = 1", "expression-syntax", "=", "n == 1"},
    {"bool", "true||false", "expression-syntax", "||", "true or false"},
    {"bool", "1 &lt; 2 AND true", "expression-syntax", "AND", "1 &lt; 2 and true"},
    {"bool", "!true == false", "expression-syntax", "!", NULL},
    {"real", "1 + 2,5", "expression-syntax", ",", "1 + 2.5"},
    {"real", "2,500", "expression-syntax", ",", NULL},
    {"point", "point\uff081\uff0c n\uff09", "expression-syntax", "\uff08", "point(1, n)"},
    {"bool", "\u2018a\u2019 == 'a'", "expression-syntax", "\u2018", "'a' == 'a'"},
    {"duration", "2 Minutes", "expression-syntax", "2 Minutes", "2min"},
    {"unit", "Hero", "unknown-name", "Hero", "hero"},
    {"unit", "her", "unknown-name", "her", NULL},
    {"text", "Hello {hero.lief}", "unknown-name", "lief", NULL},
    {"int[]", "[1, 2.5, 3]", "type-mismatch", "2.5", NULL},
    {"duration", "if(true, 1s, 5)", "type-mismatch", "5", NULL},
    {"int", "n + (hero.nothing * 2)", "unknown-name", "nothing", NULL},
    {"bool", "nowhere == hard", "unknown-name", "nowhere", NULL},
    {"int", "factorial(1, 2)", "wrong-arguments", "2", NULL},
};

START_TEST(an_error_points_at_its_cause) {
    TmLoad *load = load_value("variable", mistakes[_i].type, mistakes[_i].written);
    const TmDiagnostic *error = tm_diagnostic_at(load->diagnostics, 0);
    g_autofree char *blamed = span_text(error->span);
    ck_assert_uint_eq(tm_error_count(load->diagnostics), 1);
    ck_assert_str_eq(error->shown.rule, mistakes[_i].rule);
    ck_assert_str_eq(blamed, mistakes[_i].blamed);
    ck_assert_int_eq(error->fix_text != NULL, mistakes[_i].replacement != NULL);
    if (error->fix_text != NULL) {
        const char *source = error->span.source->text;
        g_autofree char *whole = g_strdup_printf("%.*s%s%s", (int)error->fix_span.start, source, error->fix_text,
                                                 source + error->fix_span.end);
        g_autofree char *wanted = g_strdup_printf("value=\"%s\"", mistakes[_i].replacement);
        ck_assert_msg(strstr(whole, wanted) != NULL, "%s", strchr(whole, '\n'));
    }
    tm_load_free(load);
}
END_TEST

/* Each is `start`, then `middle` for n from 1 with n and n - 1 filled in, then `end`. */
static const struct {
    const char *start, *middle, *end;
    int passes, fails;
} limits[] = {
    {"<variable name='v' type='int' value='n", " + n", "'/>", 199, 200},
    {"<variable name='v' type='int' value='", "-", "n'/>", 199, 100000},
    {"<variable name='v' type='int", "[]", "'/>", 32, 33},
    {"<record name='r0'><field name='a' type='int'/></record>",
     "<record name='r@'><field name='a' type='r^'/><field name='b' type='r^'/></record>", "", 12, 30},
    {"<constant name='t0' type='text' value='x'/>", "<constant name='t@' type='text' value='{t^}{t^}'/>", "", 20, 60},
    {"", "<constant name='c^' type='int' value='c@'/>", "<constant name='c$' type='int'/>", 500, 20000},
    {"<function name='f0' type='int' value='1'/>", "<function name='f@' type='int' value='f^() + f^()'/>",
     "<constant name='c' type='int' value='f$()'/>", 15, 60},
    {"<event name='e'>", "<param name='p@' type='int'/>", "</event>", 255, 256},
};

static void append_filled(GString *text, const char *pattern, int n) {
    for (const char *c = pattern; *c != '\0'; c++)
        if (strchr("@$^", *c) != NULL)
            g_string_append_printf(text, "%d", n - (*c == '^'));
        else
            g_string_append_c(text, *c);
}

static TmLoad *load_repeated(int row, int count) {
    g_autoptr(GString) text = g_string_new(limits[row].start);
    for (int n = 1; n <= count; n++)
        append_filled(text, limits[row].middle, n);
    append_filled(text, limits[row].end, count);
    return load_text(text->str);
}

START_TEST(a_limit_gives_one_error) {
    TmLoad *within = load_repeated(_i, limits[_i].passes);
    ck_assert_str_eq(trigmap_diagnostics_text(within->diagnostics), "");
    tm_load_free(within);
    TmLoad *past = load_repeated(_i, limits[_i].fails);
    ck_assert_uint_eq(tm_error_count(past->diagnostics), 1);
    ck_assert_str_eq(tm_diagnostic_at(past->diagnostics, 0)->shown.rule, "limit-passed");
    tm_load_free(past);
}
END_TEST

START_TEST(effects_pass_through_recursive_functions) {
    TmLoad *load = load_clean("<variable name='it_is' type='bool' value='not first()'/>"
                              "<function name='first' type='bool' value='second()'/>"
                              "<function name='second' type='bool' value='first() or third()'/>"
                              "<function name='third' type='bool' value='percent_chance(5) or second()'/>");
    unsigned random = TM_DRAWS_RANDOM | TM_UNWATCHABLE | TM_READS_WORLD;
    ck_assert_uint_eq(((const TmRoutine *)tm_map_find(load->map, TRIGMAP_MAP_FUNCTIONS, "first"))->effects, random);
    ck_assert_uint_eq(value_of(load, TRIGMAP_VARIABLES)->effects, random);
    tm_load_free(load);
}
END_TEST

START_TEST(short_filters_take_their_kind_from_what_they_name) {
    TmLoad *load = load_clean("<trigger name='t'><events><unit_damaged amount='n' source='any' "
                              "unit='infantry and red or hero or crew[0] or event.amount gt 1'/></events></trigger>");
    const TmListener *listener = ((const TmTrigger *)tm_map_find(load->map, TRIGMAP_TRIGGERS, "t"))->listeners;
    g_autoptr(GString) kinds = g_string_new(NULL);
    for (const TmFilter *filter = listener->filters; filter != NULL; filter = filter->next) {
        g_string_append_printf(kinds, " %u:", filter->param);
        for (const TmFilter *part = filter; part != NULL; part = part->also)
            g_string_append_c(kinds, part->is_predicate ? '?' : "PCVF"[part->kind]);
    }
    ck_assert_str_eq(kinds->str, " 0:PC 0:V 0:F 0:? 1:P 2:V");
    ck_assert_str_eq(listener->captures->variable->decl.name, "event.amount");
    tm_load_free(load);
}
END_TEST

START_TEST(each_use_of_a_name_is_kept) {
    TmLoad *load = load_clean("<variable name='plan' type='squad[level]'/><trigger><actions>"
                              "<set variable='plan[ level.hard ].size' to='squad(marine, size: n).size'/>"
                              "</actions></trigger>");
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < load->map->uses->len; i++) {
        const TmUse *use = &g_array_index(load->map->uses, TmUse, i);
        g_autofree char *written = span_text(use->span);
        ck_assert_str_eq(written, use->decl->name);
        if (tm_span_place(use->span).line == 2)
            g_string_append_printf(names, " %s", written);
    }
    ck_assert_str_eq(names->str, " squad level set variable to plan level hard size squad size marine n size");
    ck_assert(((const TmVariable *)tm_map_find(load->map, TRIGMAP_VARIABLES, "plan"))->assigned);
    const TmVariable *n = tm_map_find(load->map, TRIGMAP_VARIABLES, "n");
    ck_assert(!n->assigned);
    ck_assert_uint_eq(n->decl.uses, 1);
    tm_load_free(load);
}
END_TEST

START_TEST(each_order_is_an_option_of_order_kind) {
    TmLoad *load = load_clean("");
    const TmType *kinds = tm_map_built_in(load->map, TRIGMAP_TYPES, "order_kind");
    ck_assert_uint_eq(kinds->option_count, tm_map_count(load->map, TRIGMAP_ORDERS));
    for (uint32_t i = 0; i < kinds->option_count; i++) {
        ck_assert_str_eq(kinds->options[i]->decl.name,
                         ((const TmDecl *)tm_map_get(load->map, TRIGMAP_ORDERS, i + 1))->name);
    }
    tm_load_free(load);
}
END_TEST

/* An action that the table lacks would be read as a plain one, and its children would be ignored. */
START_TEST(the_table_of_statements_agrees_with_the_schema) {
    TmLoad *load = load_clean("");
    unsigned structural = 0;
    for (const TmElement *element = load->built_in->children; element != NULL; element = element->next) {
        if (strcmp(element->name, "action") != 0)
            continue;
        const char *name = tm_attribute(element, "name")->value;
        const TmEntry *entry = tm_map_built_in(load->map, TRIGMAP_ACTIONS, name);
        /* Vocabularies had the names of the later statements first, so they may hide those. */
        bool is_later = entry->stmt_kind == TM_STMT_MODIFY || entry->stmt_kind == TM_STMT_ON_CANCEL ||
                        entry->stmt_kind == TM_STMT_VARIABLE;
        bool is_structural = (tm_attribute(element, "structural") != NULL) != is_later;
        /* An <order> has the traits of a wait only if it does wait. */
        unsigned traits = tm_stmt_traits(entry->stmt_kind) | (entry->stmt_kind == TM_STMT_ORDER ? TM_TIMES_OUT : 0);
        ck_assert_msg(is_structural == (entry->stmt_kind != TM_STMT_ENTRY), "<%s>", name);
        ck_assert_msg((tm_variables_find(&entry->params, "timeout") != NULL) == ((traits & TM_TIMES_OUT) != 0), "<%s>",
                      name);
        if (traits & (TM_HAS_TEST | TM_ASSIGNS))
            ck_assert_str_eq(entry->params.at[0]->decl.name, traits & TM_HAS_TEST ? "that" : "variable");
        structural += is_structural;
    }
    /* A broken statement, a plain entry and a test's step have no structural element. */
    ck_assert_uint_eq(structural + 3, TM_STMT_KIND_COUNT);
    tm_load_free(load);
}
END_TEST

static const struct {
    trigmap_category category;
    const char *name, *blamed;
} renamed_built_ins[] = {
    {TRIGMAP_UNIT_FIELDS, "speed", "renamed"},
    {TRIGMAP_PLAYER_FIELDS, "present", "renamed"},
    {TRIGMAP_EVENTS, "unit_dies", "unit_dies"},
    {TRIGMAP_TYPES, "stance", "stance"},
};

START_TEST(a_built_in_that_differs_from_its_list_is_found) {
    TmLoad *load = load_clean("");
    ck_assert_pstr_eq(tm_built_in_mismatch(load->map), NULL);
    TmDecl *decl = tm_map_built_in(load->map, renamed_built_ins[_i].category, renamed_built_ins[_i].name);
    decl->name = "renamed";
    ck_assert_pstr_eq(tm_built_in_mismatch(load->map), renamed_built_ins[_i].blamed);
    tm_load_free(load);
}
END_TEST

START_TEST(a_preset_whose_options_have_moved_is_found) {
    TmLoad *load = load_clean("");
    TmOption **options = ((TmType *)tm_map_built_in(load->map, TRIGMAP_TYPES, "leave_cause"))->options;
    TmOption *first = options[0];
    options[0] = options[1];
    options[1] = first;
    ck_assert_pstr_eq(tm_built_in_mismatch(load->map), "leave_cause");
    tm_load_free(load);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("check");
    TCase *tests = tcase_create("check");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, constants_are_worked_out, 0, G_N_ELEMENTS(constants));
    tcase_add_loop_test(tests, what_needs_a_world_stays_unfolded, 0, G_N_ELEMENTS(unfolded));
    tcase_add_loop_test(tests, an_error_points_at_its_cause, 0, G_N_ELEMENTS(mistakes));
    tcase_add_loop_test(tests, a_limit_gives_one_error, 0, G_N_ELEMENTS(limits));
    tcase_add_test(tests, effects_pass_through_recursive_functions);
    tcase_add_test(tests, short_filters_take_their_kind_from_what_they_name);
    tcase_add_test(tests, each_use_of_a_name_is_kept);
    tcase_add_test(tests, each_order_is_an_option_of_order_kind);
    tcase_add_test(tests, the_table_of_statements_agrees_with_the_schema);
    tcase_add_loop_test(tests, a_built_in_that_differs_from_its_list_is_found, 0, G_N_ELEMENTS(renamed_built_ins));
    tcase_add_test(tests, a_preset_whose_options_have_moved_is_found);
    suite_add_tcase(suite, tests);
    return suite;
}
