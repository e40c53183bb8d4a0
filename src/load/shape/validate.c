/* The gate: libxml2 validates each file against the game's XSD, from our own tree replayed as SAX events. */
#include "base/names.h"
#include "load/shape/words.h"
#include "load/shape/xsd.h"

#include <libxml/parser.h>
#include <libxml/xmlschemas.h>
#include <libxml/xmlschemastypes.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError XmlError;
#else
typedef xmlError XmlError;
#endif

typedef struct Gate {
    TmLoad *load;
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
    replay_start(gate, element);
    if (element->text != NULL)
        gate->sax->characters(gate->sax_data, (const xmlChar *)element->text, (int)strlen(element->text));
    for (const TmElement *child = element->children; child != NULL && !gate->refused; child = child->next)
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

static void collect_names(GHashTable *names, const TmElement *element) {
    g_hash_table_add(names, (char *)element->name);
    for (const TmElement *child = element->children; child != NULL; child = child->next)
        collect_names(names, child);
}

/* Compiling takes time in the square of the number of entries, so the schema has only those that the files name. */
static GString *write_schema(const TmLoad *load) {
    g_autoptr(GHashTable) names = tm_name_table_new();
    g_autoptr(GString) roots = g_string_new(NULL);
    for (guint i = 0; i < load->documents->len; i++) {
        const TmElement *root = load->documents->pdata[i];
        collect_names(names, root);
        if (!tm_words_have(roots->str, root->name))
            g_string_append_printf(roots, "%s ", root->name);
    }
    GString *text = g_string_new(NULL);
    tm_write_xsd(text, load->grammar, (TmXsdOptions){.roots = roots->str, .only = names});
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
    g_autoptr(GString) text = write_schema(gate->load);
    xmlSchemaParserCtxt *parser = xmlSchemaNewMemParserCtxt(text->str, (int)text->len);
    xmlSchemaSetParserStructuredErrors(parser, on_error, gate);
    xmlSchema *schema = xmlSchemaParse(parser);
    xmlSchemaFreeParserCtxt(parser);
    return schema;
}

void tm_validate(TmLoad *load) {
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    Gate gate = {.load = load, .element = load->root, .fields = fields};
    xmlSchema *schema = compile_schema(&gate);
    if (schema == NULL) {
        refuse(&gate, "the schema couldn't be compiled");
        return;
    }
    for (guint i = 0; i < load->documents->len; i++)
        validate_file(&gate, schema, load->documents->pdata[i]);
    xmlSchemaFree(schema);
}
