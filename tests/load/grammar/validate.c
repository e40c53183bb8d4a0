/* The XSD gate: it passes whatever the shape check passes, and what it refuses is an error with a place. */
#include "load/grammar/validate.h"
#include "load/grammar/grammar.h"
#include "load/grammar/shape.h"
#include "load/grammar/words.h"
#include "load/grammar/xsd.h"
#include "load/load.h"
#include "support/suite.h"
#include "tools/generate/generate.h"

#include <libxml/xmlschemas.h>

enum { SEEDS = 4, MUTANTS_PER_SEED = 150 };

static TmLoad *load_sample(void) {
    g_autofree char *path = test_source_path("tests/tools/generate/everything.xml");
    TmLoad *load = tm_load(&(TmRequest){.path = path});
    ck_assert_str_eq(trigmap_diagnostics_text(load->diagnostics), "");
    return load;
}

static void list_elements(GPtrArray *all, TmElement *parent) {
    for (TmElement *child = parent->children; child != NULL; child = child->next) {
        g_ptr_array_add(all, child);
        list_elements(all, child);
    }
}

static uint32_t below(TmRandom *random, uint32_t count) {
    return (uint32_t)tm_random_between(random, 0, count - 1);
}

static void unlink_element(TmElement *element) {
    TmElement **link = &element->parent->children;
    while (*link != element)
        link = &(*link)->next;
    *link = element->next;
}

static TmElement *copy_element(TmLoad *load, const TmElement *element, TmElement *parent) {
    TmElement *copy = tm_arena_copy(&load->arena, element, sizeof *element);
    if (element->attribute_count > 0)
        copy->attributes =
            tm_arena_copy(&load->arena, element->attributes, element->attribute_count * sizeof(TmAttribute));
    copy->parent = parent;
    TmElement **link = &copy->children;
    for (const TmElement *child = element->children; child != NULL; child = child->next) {
        *link = copy_element(load, child, copy);
        link = &(*link)->next;
    }
    return copy;
}

static void copy_to(TmLoad *load, const TmElement *element, TmElement *parent, TmElement **link) {
    TmElement *copy = copy_element(load, element, parent);
    copy->next = *link;
    *link = copy;
}

/* Values are the checker's business, so they stay as they are. */
static void mutate(TmLoad *load, TmElement *root, TmRandom *random) {
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    list_elements(all, root);
    TmElement *one = all->pdata[below(random, all->len)];
    TmElement *other = all->pdata[below(random, all->len)];
    switch (below(random, 8)) {
    case 0:
        unlink_element(one);
        break;
    case 1:
        copy_to(load, one, one->parent, &one->next);
        break;
    case 2:
        unlink_element(one);
        copy_to(load, one, one->parent, &one->parent->children);
        break;
    case 3:
        copy_to(load, one, other->parent, &other->next);
        break;
    case 4:
        copy_to(load, one, other, &other->children);
        break;
    case 5:
        one->name = other->name;
        break;
    case 6:
        if (one->attribute_count > 0) {
            uint32_t dropped = below(random, one->attribute_count);
            one->attributes[dropped] = one->attributes[--one->attribute_count];
        }
        break;
    default:
        one->children = NULL;
        break;
    }
}

static xmlNode *to_dom(const TmElement *element) {
    xmlNode *node = xmlNewNode(NULL, (const xmlChar *)element->name);
    for (uint32_t i = 0; i < element->attribute_count; i++)
        xmlNewProp(node, (const xmlChar *)element->attributes[i].name, (const xmlChar *)element->attributes[i].value);
    xmlNodeAddContent(node, (const xmlChar *)(element->text != NULL ? element->text : "\n"));
    for (const TmElement *child = element->children; child != NULL; child = child->next)
        xmlAddChild(node, to_dom(child));
    return node;
}

static xmlSchema *printed_schema(TmFileKind kind) {
    TmLoad *load = load_sample();
    g_autoptr(GString) text = g_string_new(NULL);
    tm_write_schema(text, load, kind);
    tm_load_free(load);
    xmlSchemaParserCtxt *parser = xmlSchemaNewMemParserCtxt(text->str, (int)text->len);
    xmlSchema *schema = xmlSchemaParse(parser);
    xmlSchemaFreeParserCtxt(parser);
    ck_assert_ptr_nonnull(schema);
    return schema;
}

static bool is_valid(xmlSchema *schema, const TmElement *root) {
    xmlDoc *document = xmlNewDoc(NULL);
    xmlDocSetRootElement(document, to_dom(root));
    xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(schema);
    bool valid = xmlSchemaValidateDoc(validator, document) == 0;
    xmlSchemaFreeValidCtxt(validator);
    xmlFreeDoc(document);
    return valid;
}

START_TEST(what_the_shape_check_passes_the_schema_passes) {
    bool of_vocabulary = _i == 0;
    xmlSchema *schema = printed_schema(of_vocabulary ? TM_VOCABULARY_FILE : TM_MAP_FILE);
    TmRandom random;
    tm_random_seed(&random, (uint64_t)_i);
    int passed = 0;
    for (int i = 0; i < MUTANTS_PER_SEED; i++) {
        TmLoad *load = load_sample();
        TmElement *root = of_vocabulary ? load->vocabularies->pdata[0] : load->root;
        mutate(load, root, &random);
        tm_grammar_free(load->grammar);
        tm_check_shape(load);
        if (tm_error_count(load->diagnostics) == 0) {
            passed++;
            tm_validate(load);
            ck_assert_str_eq(trigmap_diagnostics_text(load->diagnostics), "");
            ck_assert_msg(is_valid(schema, root), "the printed schema refuses mutant %d", i);
        }
        tm_load_free(load);
    }
    /* Or else the mutants would show nothing. */
    ck_assert_int_gt(passed, MUTANTS_PER_SEED / 10);
    ck_assert_int_lt(passed, MUTANTS_PER_SEED * 9 / 10);
    xmlSchemaFree(schema);
}
END_TEST

/* Spoils an element behind the shape check's back, and returns it. */
static TmElement *spoil(TmLoad *load, int way) {
    TmElement *actions = tm_child(tm_child(load->root, "trigger"), "actions");
    TmElement *element = tm_child(actions, "repeat");
    if (way == 0)
        element->name = "move";
    else if (way == 1)
        element->name = "dance";
    else if (way == 2)
        element->attribute_count = 0;
    else if (way == 3)
        element->text = "words";
    else if (way == 4)
        (element = tm_child(actions, "choose"))->children = NULL;
    else
        (element = tm_child(load->vocabularies->pdata[0], "tag"))->attributes[0].name = "title";
    return element;
}

START_TEST(what_the_schema_refuses_is_one_error_in_its_place) {
    TmLoad *load = load_sample();
    TmSpan spoilt = tm_element_name_span(spoil(load, _i));
    tm_validate(load);
    ck_assert_uint_eq(tm_error_count(load->diagnostics), 1);
    const TmDiagnostic *error = tm_diagnostic_at(load->diagnostics, 0);
    ck_assert_str_eq(error->shown.rule, "schema-mismatch");
    ck_assert_ptr_eq(error->span.source, spoilt.source);
    ck_assert_uint_eq(error->span.start, spoilt.start);
    tm_load_free(load);
}
END_TEST

enum { MANY_ENTRIES = 450 };

static bool read_large_vocabulary(void *context, const char *path, trigmap_file *file) {
    (void)context;
    (void)path;
    g_autoptr(GString) text = g_string_new("<vocabulary format='1'>");
    for (int i = 0; i < MANY_ENTRIES; i++)
        g_string_append_printf(text, "<action name='act%d'><param name='n' type='int'/></action>", i);
    g_string_append(text, "</vocabulary>");
    return trigmap_file_write(file, text->str, text->len) == TRIGMAP_OK;
}

/* So many are validated in rounds, and each must have its turn. */
START_TEST(each_of_many_entries_is_validated) {
    static const int spoilt[] = {0, 199, 200, MANY_ENTRIES - 1};
    g_autoptr(GString) map = g_string_new("<map format='1'><use vocabulary='game.xml'/><trigger><actions>");
    for (int i = 0; i < MANY_ENTRIES; i++)
        g_string_append_printf(map, "<act%d n='1'/>", i);
    g_string_append(map, "</actions></trigger></map>");
    trigmap_load_options options = TRIGMAP_LOAD_OPTIONS_INIT;
    options.read = read_large_vocabulary;
    TmLoad *load = tm_load(&(TmRequest){.path = "map.xml", .bytes = map->str, .size = map->len, .options = &options});
    ck_assert_str_eq(trigmap_diagnostics_text(load->diagnostics), "");
    TmElement *action = tm_child(tm_child(load->root, "trigger"), "actions")->children;
    for (int i = 0; i < spoilt[_i]; i++)
        action = action->next;
    action->attribute_count = 0;
    tm_validate(load);
    ck_assert_uint_eq(tm_error_count(load->diagnostics), 1);
    ck_assert_uint_eq(tm_diagnostic_at(load->diagnostics, 0)->span.start, tm_element_name_span(action).start);
    tm_load_free(load);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("validate");
    TCase *tests = tcase_create("validate");
    tcase_set_timeout(tests, 300);
    tcase_add_loop_test(tests, what_the_shape_check_passes_the_schema_passes, 0, SEEDS);
    tcase_add_loop_test(tests, what_the_schema_refuses_is_one_error_in_its_place, 0, 6);
    tcase_add_loop_test(tests, each_of_many_entries_is_validated, 0, 4);
    suite_add_tcase(suite, tests);
    return suite;
}
