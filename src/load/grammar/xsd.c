/* Writes the grammar as an XSD 1.0, with one named type for each rule. */
#include "load/grammar/xsd.h"

#include "load/grammar/words.h"
#include "load/xml/read.h"

typedef struct XsdWriter {
    GString *out;
    const TmGrammar *grammar;
    TmXsdOptions options;
    int depth;
    /* What has been referred to, and so must be defined, in that order. */
    GPtrArray *rules, *groups, *types;
    GHashTable *met_rules, *met_types;
} XsdWriter;

static bool is_whole(const XsdWriter *writer) {
    return writer->options.only == NULL;
}

/* Writes one line, with its arguments escaped, and indents by the tags that it opens or closes. */
G_GNUC_PRINTF(2, 3) static void put(XsdWriter *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    /* A schema that isn't whole has only names in it, which need no escaping. */
    g_autofree char *line =
        is_whole(writer) ? g_markup_vprintf_escaped(format, arguments) : g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (g_str_has_prefix(format, "</"))
        writer->depth--;
    for (int i = 0; i < writer->depth && is_whole(writer); i++)
        g_string_append(writer->out, "  ");
    g_string_append_c(g_string_append(writer->out, line), '\n');
    if (strstr(format, "</") == NULL && !g_str_has_suffix(format, "/>"))
        writer->depth++;
}

/* Ends the tag that put() has just opened, as an empty one if nothing was written inside it. */
static void close_tag(XsdWriter *writer, size_t length_when_opened, const char *name) {
    if (writer->out->len > length_when_opened) {
        put(writer, "</%s>", name);
        return;
    }
    g_string_insert_c(writer->out, (gssize)writer->out->len - 2, '/');
    writer->depth--;
}

/* One language only: editors show every xs:documentation at once. */
static void put_doc(XsdWriter *writer, const TmElement *source, const char *value) {
    if (!is_whole(writer))
        return;
    g_autofree char *doc = tm_wording(source, "doc", "en");
    if (doc == NULL)
        doc = tm_wording(source, "sentence", "en");
    if (doc == NULL && value == NULL)
        return;
    g_autofree char *ending = value != NULL ? g_strdup_printf("%sDefault: %s", doc != NULL ? " " : "", value) : NULL;
    put(writer, "<xs:annotation><xs:documentation>%s%s</xs:documentation></xs:annotation>", doc != NULL ? doc : "",
        ending != NULL ? ending : "");
}

static bool is_written(const XsdWriter *writer, const TmElementRule *rule) {
    if (rule->only_in != NULL && !tm_words_have(writer->options.roots, rule->only_in))
        return false;
    return is_whole(writer) || g_hash_table_contains(writer->options.only, rule->name);
}

/* == Children == */

static void put_element(XsdWriter *writer, const TmElementRule *rule, const char *occurs) {
    if (g_hash_table_add(writer->met_rules, (char *)rule->id))
        g_ptr_array_add(writer->rules, (TmElementRule *)rule);
    put(writer, "<xs:element name=\"%s\" type=\"%s\">", rule->name, rule->id);
    g_string_insert(writer->out, (gssize)writer->out->len - 2, occurs);
    size_t opened = writer->out->len;
    put_doc(writer, rule->source, NULL);
    close_tag(writer, opened, "xs:element");
}

#define OPTIONAL " minOccurs=\"0\""
#define ANY_NUMBER OPTIONAL " maxOccurs=\"unbounded\""

/* A member with those that follow it, as <else_if> and <else> follow <if>. */
static void put_chain(XsdWriter *writer, const GPtrArray *followers, const TmElementRule *head) {
    bool is_chain = false;
    for (guint i = 0; i < followers->len; i++)
        is_chain |= tm_words_have(((const TmElementRule *)followers->pdata[i])->follows, head->name);
    if (is_chain)
        put(writer, "<xs:sequence>");
    put_element(writer, head, "");
    for (guint i = 0; i < followers->len; i++) {
        const TmElementRule *rule = followers->pdata[i];
        if (tm_words_have(rule->follows, head->name))
            put_element(writer, rule, tm_words_have(rule->follows, rule->name) ? ANY_NUMBER : OPTIONAL);
    }
    if (is_chain)
        put(writer, "</xs:sequence>");
}

static void define_group(XsdWriter *writer, const TmGroup *group) {
    g_autoptr(GPtrArray) heads = g_ptr_array_new();
    g_autoptr(GPtrArray) followers = g_ptr_array_new();
    for (guint i = 0; i < group->members->len; i++) {
        TmElementRule *rule = group->members->pdata[i];
        if (is_written(writer, rule))
            g_ptr_array_add(rule->follows != NULL ? followers : heads, rule);
    }
    put(writer, "<xs:group name=\"%s\">", group->name);
    put(writer, "<xs:choice>");
    for (guint i = 0; i < heads->len; i++)
        put_chain(writer, followers, heads->pdata[i]);
    put(writer, "</xs:choice>");
    put(writer, "</xs:group>");
}

static void put_one_of(XsdWriter *writer, const TmGroup *group) {
    if (group->name == NULL) {
        put_element(writer, group->members->pdata[0], "");
        return;
    }
    if (!g_ptr_array_find(writer->groups, group, NULL))
        g_ptr_array_add(writer->groups, (TmGroup *)group);
    put(writer, "<xs:group ref=\"%s\"/>", group->name);
}

/* Any number of the children that may repeat. The sequence repeats, and not the choice in it, which libxml2 would take
 * time in the cube of its size to compile: a second for 400 actions. */
static void put_repeating(XsdWriter *writer, const TmElementRule *rule, uint32_t min) {
    put(writer, "<xs:sequence minOccurs=\"%u\" maxOccurs=\"unbounded\">", min);
    if (rule->child_count > 1)
        put(writer, "<xs:choice>");
    for (uint32_t i = 0; i < rule->child_count; i++)
        if (!rule->children[i].single)
            put_one_of(writer, rule->children[i].group);
    if (rule->child_count > 1)
        put(writer, "</xs:choice>");
    put(writer, "</xs:sequence>");
}

/* xs:all can't hold what repeats, so this spells out each order of the single children that are left in the mask. */
static void put_any_order(XsdWriter *writer, const TmElementRule *rule, unsigned singles) {
    put_repeating(writer, rule, 0);
    if (singles == 0)
        return;
    put(writer, "<xs:choice minOccurs=\"0\">");
    for (uint32_t i = 0; i < rule->child_count; i++) {
        if ((singles & (1U << i)) == 0)
            continue;
        put(writer, "<xs:sequence>");
        put_one_of(writer, rule->children[i].group);
        put_any_order(writer, rule, singles & ~(1U << i));
        put(writer, "</xs:sequence>");
    }
    put(writer, "</xs:choice>");
}

static void put_all(XsdWriter *writer, const TmElementRule *rule) {
    put(writer, "<xs:all>");
    for (uint32_t i = 0; i < rule->child_count; i++)
        put_element(writer, rule->children[i].group->members->pdata[0], rule->children[i].min > 0 ? "" : OPTIONAL);
    put(writer, "</xs:all>");
}

/* Where XSD 1.0 can't say both "in any order" and "at least", the order wins: the shape check counts. */
static void put_children(XsdWriter *writer, const TmElementRule *rule) {
    unsigned singles = 0;
    uint32_t min = 0;
    bool fits_all = true;
    for (uint32_t i = 0; i < rule->child_count; i++) {
        singles |= (unsigned)rule->children[i].single << i;
        min += rule->children[i].min;
        fits_all &= rule->children[i].single && rule->children[i].group->name == NULL;
    }
    if (rule->child_count == 0) {
        /* A type with no content at all would refuse the white space in <break>  </break>. The loader's tree has none,
         * and libxml2 then needs no automaton for each such element. */
        if (!rule->has_text && is_whole(writer))
            put(writer, "<xs:sequence><xs:sequence/></xs:sequence>");
    } else if (fits_all) {
        put_all(writer, rule);
    } else if (singles == 0) {
        put_repeating(writer, rule, min);
    } else if (rule->child_count == 1) {
        put(writer, "<xs:choice minOccurs=\"%u\">", min);
        put_one_of(writer, rule->children[0].group);
        put(writer, "</xs:choice>");
    } else {
        put(writer, "<xs:sequence>");
        put_any_order(writer, rule, singles);
        put(writer, "</xs:sequence>");
    }
}

/* == Attributes == */

static void put_enumeration(XsdWriter *writer, char **words) {
    put(writer, "<xs:simpleType>");
    put(writer, "<xs:restriction base=\"xs:token\">");
    for (; *words != NULL; words++)
        put(writer, "<xs:enumeration value=\"%s\"/>", *words);
    put(writer, "</xs:restriction>");
    put(writer, "</xs:simpleType>");
}

/* Editors offer the words, but any expression is valid. */
static void define_suggestions(XsdWriter *writer, const char *type) {
    g_auto(GStrv) words = tm_suggestions(writer->grammar, type);
    put(writer, "<xs:simpleType name=\"value.%s\">", type);
    put(writer, "<xs:union memberTypes=\"xs:string\">");
    put_enumeration(writer, words);
    put(writer, "</xs:union>");
    put(writer, "</xs:simpleType>");
}

static bool has_suggestions(XsdWriter *writer, const char *type) {
    if (type == NULL || !tm_is_xml_name(type))
        return false;
    if (g_hash_table_contains(writer->met_types, type))
        return true;
    g_auto(GStrv) words = tm_suggestions(writer->grammar, type);
    if (words == NULL || words[0] == NULL)
        return false;
    g_hash_table_add(writer->met_types, (char *)type);
    g_ptr_array_add(writer->types, (char *)type);
    return true;
}

static void put_attribute(XsdWriter *writer, const TmAttributeRule *attribute) {
    const char *use = attribute->required ? "required" : "optional";
    /* With no type it takes any text, as xs:string does, and is quicker to validate. */
    if (attribute->words != NULL || !is_whole(writer))
        put(writer, "<xs:attribute name=\"%s\" use=\"%s\">", attribute->name, use);
    else if (has_suggestions(writer, attribute->type))
        put(writer, "<xs:attribute name=\"%s\" use=\"%s\" type=\"value.%s\">", attribute->name, use, attribute->type);
    else
        put(writer, "<xs:attribute name=\"%s\" use=\"%s\" type=\"xs:string\">", attribute->name, use);
    size_t opened = writer->out->len;
    put_doc(writer, attribute->source, attribute->is_filter ? NULL : attribute->value);
    if (attribute->words != NULL) {
        g_auto(GStrv) words = tm_words_split(attribute->words);
        put_enumeration(writer, words);
    }
    close_tag(writer, opened, "xs:attribute");
}

static void define_rule(XsdWriter *writer, const TmElementRule *rule) {
    if (rule->has_text)
        put(writer, "<xs:complexType name=\"%s\" mixed=\"true\">", rule->id);
    else
        put(writer, "<xs:complexType name=\"%s\">", rule->id);
    put_children(writer, rule);
    for (uint32_t i = 0; i < rule->attribute_count; i++)
        put_attribute(writer, &rule->attributes[i]);
    /* An editor's validator sees attributes such as xml:lang, which the loader has dropped before its own does. */
    if (rule->is_open || is_whole(writer))
        put(writer, "<xs:anyAttribute namespace=\"%shttp://www.w3.org/XML/1998/namespace\" processContents=\"skip\"/>",
            rule->is_open ? "##local " : "");
    put(writer, "</xs:complexType>");
}

void tm_write_xsd(GString *out, const TmGrammar *grammar, TmXsdOptions options) {
    g_autoptr(GPtrArray) rules = g_ptr_array_new();
    g_autoptr(GPtrArray) groups = g_ptr_array_new();
    g_autoptr(GPtrArray) types = g_ptr_array_new();
    g_autoptr(GHashTable) met_rules = tm_name_table_new();
    g_autoptr(GHashTable) met_types = tm_name_table_new();
    XsdWriter writer = {out, grammar, options, 0, rules, groups, types, met_rules, met_types};
    g_string_append(out,
                    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                    "<!-- Written by map-lint from Trigmap's skeleton and vocabularies: edit those, not this. -->\n");
    put(&writer, "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">");
    g_auto(GStrv) roots = tm_words_split(options.roots);
    for (char **name = roots; *name != NULL; name++)
        put_element(&writer, tm_root_rule(grammar, *name), "");
    for (guint rule = 0, group = 0; rule < rules->len || group < groups->len;)
        if (group < groups->len)
            define_group(&writer, groups->pdata[group++]);
        else
            define_rule(&writer, rules->pdata[rule++]);
    for (guint i = 0; i < types->len; i++)
        define_suggestions(&writer, types->pdata[i]);
    put(&writer, "</xs:schema>");
}

void tm_write_schema(GString *out, const TmLoad *load, TmFileKind kind) {
    bool is_games = kind == TM_MAP_FILE && load->vocabularies->len > 0;
    tm_write_xsd(out, load->grammar, (TmXsdOptions){.roots = is_games ? "map library" : tm_root_name(kind)});
}
