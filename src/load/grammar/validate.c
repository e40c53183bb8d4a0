/* A last safeguard: libxml2 validates each file against the game's XSD, from our own tree replayed as SAX events. */
#include "load/grammar/validate.h"

#include "load/grammar/words.h"
#include "load/grammar/xsd.h"

#include <libxml/parser.h>
#include <libxml/xmlschemas.h>
#include <libxml/xmlschemastypes.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError XmlError;
#else
typedef xmlError XmlError;
#endif

/* Compiling takes time and memory in the square of the number of entries. So the schema has only the elements that the
 * files name, and a map that names very many of the game's is validated in rounds, each with this many. */
enum { ENTRIES_PER_ROUND = 200 };

typedef struct Validation {
    TmLoad *load;
    GHashTable *names;        /* of the elements in this round's schema */
    GPtrArray *game_entries;  /* the names of those that the files use */
    const TmElement *element; /* that is being replayed */
    bool refused;             /* the file has its error; libxml2's later ones mostly follow from the first */
    xmlSAXHandler *sax;
    void *sax_data;
    GPtrArray *fields; /* five for each attribute, as SAX2 wants them */
} Validation;

static void refuse(Validation *validation, const char *reason) {
    if (validation->refused)
        return;
    validation->refused = true;
    g_autofree char *detail = tm_one_line(reason);
    TmDiagnostic *error = tm_error(validation->load->diagnostics, tm_element_name_span(validation->element),
                                   "schema-mismatch", "<%s> doesn't match the schema", validation->element->name);
    tm_help(error, "the validator says: %s", detail);
}

static void on_error(void *validation, XmlError *error) {
    if (error->level >= XML_ERR_ERROR)
        refuse(validation, error->message);
}

static void replay_start(Validation *validation, const TmElement *element) {
    if (validation->fields->len < 5 * element->attribute_count)
        g_ptr_array_set_size(validation->fields, (gint)(5 * element->attribute_count));
    const xmlChar **fields = (const xmlChar **)validation->fields->pdata;
    for (size_t i = 0; i < element->attribute_count; i++) {
        const TmAttribute *attribute = &element->attributes[i];
        fields[5 * i] = (const xmlChar *)attribute->name;
        fields[5 * i + 3] = (const xmlChar *)attribute->value;
        fields[5 * i + 4] = (const xmlChar *)attribute->value + strlen(attribute->value);
    }
    validation->sax->startElementNs(validation->sax_data, (const xmlChar *)element->name, NULL, NULL, 0, NULL,
                                    (int)element->attribute_count, 0, fields);
}

static void replay(Validation *validation, const TmElement *element) {
    validation->element = element;
    tm_prefetch_elements(element);
    replay_start(validation, element);
    if (element->text != NULL)
        validation->sax->characters(validation->sax_data, (const xmlChar *)element->text, (int)strlen(element->text));
    for (const TmElement *child = element->children; child != NULL && !validation->refused; child = child->next)
        if (validation->game_entries->len <= ENTRIES_PER_ROUND || g_hash_table_contains(validation->names, child->name))
            replay(validation, child);
    validation->element = element;
    validation->sax->endElementNs(validation->sax_data, (const xmlChar *)element->name, NULL, NULL);
}

static void validate_file(Validation *validation, xmlSchema *schema, const TmElement *root) {
    validation->element = root;
    validation->refused = false;
    validation->sax = NULL;
    validation->sax_data = NULL;
    xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(schema);
    xmlSchemaSetValidStructuredErrors(validator, on_error, validation);
    xmlSchemaSAXPlugPtr plug = xmlSchemaSAXPlug(validator, &validation->sax, &validation->sax_data);
    if (plug != NULL)
        replay(validation, root);
    if (plug == NULL || xmlSchemaIsValid(validator) != 1)
        refuse(validation, "it gave no reason");
    xmlSchemaSAXUnplug(plug);
    xmlSchemaFreeValidCtxt(validator);
}

static bool is_game_entry(const TmGrammar *grammar, const char *name) {
    for (guint i = 0; i < grammar->groups->len; i++) {
        const TmElementRule *rule = g_hash_table_lookup(((const TmGroup *)grammar->groups->pdata[i])->names, name);
        if (rule != NULL && !rule->source->source->embedded)
            return !g_hash_table_contains(grammar->ids, name);
    }
    return false;
}

static int compare_names(const void *one, const void *other) {
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

static void collect_names(Validation *validation) {
    GHashTableIter named;
    void *name;
    g_hash_table_iter_init(&named, validation->load->grammar->named);
    while (g_hash_table_iter_next(&named, &name, NULL)) {
        g_hash_table_add(validation->names, name);
        if (is_game_entry(validation->load->grammar, name))
            g_ptr_array_add(validation->game_entries, name);
    }
    g_ptr_array_sort(validation->game_entries, compare_names);
}

static GString *write_schema(const Validation *validation) {
    g_autoptr(GString) roots = g_string_new(NULL);
    for (guint i = 0; i < validation->load->documents->len; i++) {
        const TmElement *root = validation->load->documents->pdata[i];
        if (!tm_words_have(roots->str, root->name))
            g_string_append_printf(roots, "%s ", root->name);
    }
    GString *text = g_string_new(NULL);
    tm_write_xsd(text, validation->load->grammar, (TmXsdOptions){.roots = roots->str, .only = validation->names});
    return text;
}

static void *make_xsd_types(void *unused) {
    xmlSchemaInitTypes();
    return unused;
}

static xmlSchema *compile_schema(Validation *validation) {
    /* libxml2 makes its table of XSD types on first use, with no lock. */
    static GOnce types_made = G_ONCE_INIT;
    g_once(&types_made, make_xsd_types, NULL);
    g_autoptr(GString) text = write_schema(validation);
    xmlSchemaParserCtxt *parser = xmlSchemaNewMemParserCtxt(text->str, (int)text->len);
    xmlSchemaSetParserStructuredErrors(parser, on_error, validation);
    xmlSchema *schema = xmlSchemaParse(parser);
    xmlSchemaFreeParserCtxt(parser);
    return schema;
}

static void validate_round(Validation *validation, guint round) {
    for (guint i = 0; i < validation->game_entries->len; i++)
        if (i / ENTRIES_PER_ROUND == round)
            g_hash_table_add(validation->names, validation->game_entries->pdata[i]);
        else
            g_hash_table_remove(validation->names, validation->game_entries->pdata[i]);
    xmlSchema *schema = compile_schema(validation);
    if (schema == NULL) {
        refuse(validation, "the schema couldn't be compiled");
        return;
    }
    for (guint i = 0; i < validation->load->documents->len; i++) {
        /* The schema has the game's meanings of names, which the engine's libraries don't always go by. */
        TmElement *root = validation->load->documents->pdata[i];
        if (!root->source->embedded)
            validate_file(validation, schema, root);
    }
    xmlSchemaFree(schema);
}

void tm_validate(TmLoad *load) {
    g_autoptr(GHashTable) names = tm_name_table_new();
    g_autoptr(GPtrArray) game_entries = g_ptr_array_new();
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    Validation validation = {
        .load = load, .names = names, .game_entries = game_entries, .element = load->root, .fields = fields};
    collect_names(&validation);
    guint round = 0;
    do
        validate_round(&validation, round++);
    while (round * ENTRIES_PER_ROUND < game_entries->len && tm_error_count(load->diagnostics) == 0);
}
