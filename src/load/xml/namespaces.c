/* Follows each prefix to its declaration, and drops the attributes that mean nothing to a map. */
#include "load/xml/namespaces.h"

#include "base/names.h"
#include "load/xml/builder.h"

#include <string.h>

#define DECLARATION "xmlns:"
#define SCHEMA_INSTANCE "http://www.w3.org/2001/XMLSchema-instance"

/* The declaration of a prefix, while its element is being walked. */
typedef struct Binding {
    const char *uri;
    struct Binding *hidden; /* an outer declaration of the same prefix, or NULL */
    bool is_used;           /* by a name that stays in the tree */
} Binding;

/* NULL unless the attribute declares one. */
static const char *declared_prefix(const TmAttribute *attribute) {
    return tm_starts_with(attribute->name, DECLARATION) ? attribute->name + strlen(DECLARATION) : NULL;
}

/* NULL if the name has no prefix, or one that isn't declared. */
static Binding *binding_of(GHashTable *bindings, const char *name) {
    const char *colon = strchr(name, ':');
    g_autofree char *prefix = colon ? g_strndup(name, colon - name) : NULL;
    return prefix ? g_hash_table_lookup(bindings, prefix) : NULL;
}

static void note_use(GHashTable *bindings, const char *name) {
    Binding *binding = binding_of(bindings, name);
    if (binding)
        binding->is_used = true;
}

static bool is_harmless(GHashTable *bindings, const TmAttribute *attribute) {
    static const char *const of_xml[] = {"xml:lang", "xml:space", "xml:id", "xml:base", NULL};
    static const char *const of_instances[] = {"noNamespaceSchemaLocation", "schemaLocation", "type", "nil", NULL};
    const char *colon = strchr(attribute->name, ':');
    if (!colon)
        return strcmp(attribute->name, "xmlns") == 0 && !*attribute->value;
    const Binding *binding = binding_of(bindings, attribute->name);
    /* A hint that was pasted without its declaration is plain enough under the usual prefix. */
    if (tm_starts_with(attribute->name, "xsi:") || (binding && strcmp(binding->uri, SCHEMA_INSTANCE) == 0))
        return g_strv_contains(of_instances, colon + 1);
    return g_strv_contains(of_xml, attribute->name);
}

/* Tools for translators give the language of a text in XML's own attribute. */
static void take_language(TmElement *element) {
    if (!element->text || !tm_holds_prose(element->name) || tm_attribute(element, "lang"))
        return;
    for (uint32_t i = 0; i < element->attribute_count; i++)
        if (strcmp(element->attributes[i].name, "xml:lang") == 0)
            element->attributes[i].name = "lang";
}

/* `bindings` leads from each prefix to its innermost declaration. */
static void walk(GHashTable *bindings, TmElement *element) {
    take_language(element);
    uint32_t count = element->attribute_count, kept = 0;
    Binding *own = g_new0(Binding, count);
    bool *harmless = g_new0(bool, count);
    for (uint32_t i = 0; i < count; i++) {
        const char *prefix = declared_prefix(&element->attributes[i]);
        if (prefix) {
            own[i] = (Binding){element->attributes[i].value, g_hash_table_lookup(bindings, prefix), false};
            g_hash_table_insert(bindings, (char *)prefix, &own[i]);
        }
    }
    note_use(bindings, element->name);
    for (uint32_t i = 0; i < count; i++) {
        harmless[i] = is_harmless(bindings, &element->attributes[i]);
        if (!harmless[i])
            note_use(bindings, element->attributes[i].name);
    }
    for (TmElement *child = element->children; child; child = child->next)
        walk(bindings, child);
    for (uint32_t i = 0; i < count; i++) {
        const char *prefix = declared_prefix(&element->attributes[i]);
        if (prefix)
            g_hash_table_insert(bindings, (char *)prefix, own[i].hidden);
        if (prefix ? own[i].is_used : !harmless[i])
            element->attributes[kept++] = element->attributes[i];
    }
    element->attribute_count = kept;
    g_free(own);
    g_free(harmless);
}

void tm_drop_harmless_namespaces(TmElement *root) {
    g_autoptr(GHashTable) bindings = tm_name_table_new();
    walk(bindings, root);
}
