/* The gate: libxml2 validates each file against the game's XSD, from our own tree replayed as SAX events. */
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

typedef struct Gate {
    TmLoad *load;
    GHashTable *names;        /* of the elements in this round's schema */
    GPtrArray *game_entries;  /* the names of those that the files use */
    const TmElement *element; /* that is being replayed */
    bool refused;             /* the file has its error; libxml2's later ones mostly follow from the first */
    xmlSAXHandler *sax;
    void *sax_data;
    GPtrArray *fields; /* five for each attribute, as SAX2 wants them */
} Gate;

static void refuse(Gate *gate, const char *reason) {
    if (gate->refused)
        return;
    gate->refused = true;
    g_autofree char *detail = tm_one_line(reason);
    TmDiagnostic *error = tm_error(gate->load->diagnostics, tm_element_name_span(gate->element), "schema-mismatch",
                                   "<%s> doesn't match the schema", gate->element->name);
    tm_help(error, "the validator says: %s", detail);
}

static void on_error(void *gate, XmlError *error) {
    if (error->level >= XML_ERR_ERROR)
        refuse(gate, error->message);
}

static void replay_start(Gate *gate, const TmElement *element) {
    if (gate->fields->len < 5 * element->attribute_count)
        g_ptr_array_set_size(gate->fields, (gint)(5 * element->attribute_count));
    const xmlChar **fields = (const xmlChar **)gate->fields->pdata;
    for (size_t i = 0; i < element->attribute_count; i++) {
        const TmAttribute *attribute = &element->attributes[i];
        fields[5 * i] = (const xmlChar *)attribute->name;
        fields[5 * i + 3] = (const xmlChar *)attribute->value;
        fields[5 * i + 4] = (const xmlChar *)attribute->value + strlen(attribute->value);
    }
    gate->sax->startElementNs(gate->sax_data, (const xmlChar *)element->name, NULL, NULL, 0, NULL,
                              (int)element->attribute_count, 0, fields);
}

static void replay(Gate *gate, const TmElement *element) {
    gate->element = element;
    tm_fetch_later_elements(element);
    replay_start(gate, element);
    if (element->text != NULL)
        gate->sax->characters(gate->sax_data, (const xmlChar *)element->text, (int)strlen(element->text));
    for (const TmElement *child = element->children; child != NULL && !gate->refused; child = child->next)
        if (gate->game_entries->len <= ENTRIES_PER_ROUND || g_hash_table_contains(gate->names, child->name))
            replay(gate, child);
    gate->element = element;
    gate->sax->endElementNs(gate->sax_data, (const xmlChar *)element->name, NULL, NULL);
}

static void validate_file(Gate *gate, xmlSchema *schema, const TmElement *root) {
    gate->element = root;
    gate->refused = false;
    gate->sax = NULL;
    gate->sax_data = NULL;
    xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(schema);
    xmlSchemaSetValidStructuredErrors(validator, on_error, gate);
    xmlSchemaSAXPlugPtr plug = xmlSchemaSAXPlug(validator, &gate->sax, &gate->sax_data);
    if (plug != NULL)
        replay(gate, root);
    if (plug == NULL || xmlSchemaIsValid(validator) != 1)
        refuse(gate, "it gave no reason");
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

static void collect_names(Gate *gate) {
    GHashTableIter named;
    void *name;
    g_hash_table_iter_init(&named, gate->load->grammar->named);
    while (g_hash_table_iter_next(&named, &name, NULL)) {
        g_hash_table_add(gate->names, name);
        if (is_game_entry(gate->load->grammar, name))
            g_ptr_array_add(gate->game_entries, name);
    }
    g_ptr_array_sort(gate->game_entries, compare_names);
}

static GString *write_schema(const Gate *gate) {
    g_autoptr(GString) roots = g_string_new(NULL);
    for (guint i = 0; i < gate->load->documents->len; i++) {
        const TmElement *root = gate->load->documents->pdata[i];
        if (!tm_words_have(roots->str, root->name))
            g_string_append_printf(roots, "%s ", root->name);
    }
    GString *text = g_string_new(NULL);
    tm_write_xsd(text, gate->load->grammar, (TmXsdOptions){.roots = roots->str, .only = gate->names});
    return text;
}

static void *make_xsd_types(void *unused) {
    xmlSchemaInitTypes();
    return unused;
}

static xmlSchema *compile_schema(Gate *gate) {
    /* libxml2 makes its table of XSD types on first use, with no lock. */
    static GOnce types_made = G_ONCE_INIT;
    g_once(&types_made, make_xsd_types, NULL);
    g_autoptr(GString) text = write_schema(gate);
    xmlSchemaParserCtxt *parser = xmlSchemaNewMemParserCtxt(text->str, (int)text->len);
    xmlSchemaSetParserStructuredErrors(parser, on_error, gate);
    xmlSchema *schema = xmlSchemaParse(parser);
    xmlSchemaFreeParserCtxt(parser);
    return schema;
}

static void validate_round(Gate *gate, guint round) {
    for (guint i = 0; i < gate->game_entries->len; i++)
        if (i / ENTRIES_PER_ROUND == round)
            g_hash_table_add(gate->names, gate->game_entries->pdata[i]);
        else
            g_hash_table_remove(gate->names, gate->game_entries->pdata[i]);
    xmlSchema *schema = compile_schema(gate);
    if (schema == NULL) {
        refuse(gate, "the schema couldn't be compiled");
        return;
    }
    for (guint i = 0; i < gate->load->documents->len; i++)
        validate_file(gate, schema, gate->load->documents->pdata[i]);
    xmlSchemaFree(schema);
}

void tm_validate(TmLoad *load) {
    g_autoptr(GHashTable) names = tm_name_table_new();
    g_autoptr(GPtrArray) game_entries = g_ptr_array_new();
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    Gate gate = {.load = load, .names = names, .game_entries = game_entries, .element = load->root, .fields = fields};
    collect_names(&gate);
    guint round = 0;
    do
        validate_round(&gate, round++);
    while (round * ENTRIES_PER_ROUND < game_entries->len && tm_error_count(load->diagnostics) == 0);
}
