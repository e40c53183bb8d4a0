/* Says what things are: the hover over a name, an element or an attribute, and a file's outline of symbols. */
#include "tools/lsp/describe.h"
#include "load/grammar/grammar.h"
#include "load/grammar/words.h"

/* == Words == */

static void append_attribute(GString *out, const char *before, const TmElement *element, const char *name) {
    g_autofree char *value = tm_one_line(tm_value_of(element, name));
    if (*value)
        g_string_append_printf(out, "%s%s", before, value);
}

char *tm_signature_of(const TmElement *declaration, const TmType *type) {
    GString *out = g_string_new(declaration->name);
    append_attribute(out, " ", declaration, "name");
    size_t count = 0;
    for (const TmElement *child = declaration->children; child; child = child->next) {
        if (tm_is_named(child, "param") || tm_is_named(child, "setting") || tm_is_named(child, "field")) {
            append_attribute(out, count++ ? ", " : "(", child, "name");
            append_attribute(out, ": ", child, "type");
            append_attribute(out, " = ", child, "value");
        }
    }
    g_string_append(out, count ? ")" : tm_is_named(declaration, "function") ? "()" : "");
    if (type && type->kind > TM_NONE)
        g_string_append_printf(out, ": %s", type->decl.name);
    else
        append_attribute(out, ": ", declaration, "type");
    append_attribute(out, " = ", declaration, "value");
    return g_string_free(out, FALSE);
}

static void append_paragraph(GString *out, const char *text, bool escaped) {
    if (!text || !*text)
        return;
    g_string_append(out, out->len ? "\n\n" : "");
    for (const char *at = text; *at; at++) {
        /* Intraword underscores, as in most names, mean nothing in Markdown. */
        bool is_inner = at > text && g_ascii_isalnum(at[-1]) && g_ascii_isalnum(at[1]);
        if (escaped && (strchr("\\`*[]<>&~|$", *at) || (*at == '_' && !is_inner) || (at == text && strchr("#+-", *at))))
            g_string_append_c(out, '\\');
        g_string_append_c(out, *at);
    }
}

json_t *tm_description_of(const char *language, bool markdown, const char *heading, const TmElement *declaration) {
    g_autoptr(GString) out = g_string_new(NULL);
    if (heading)
        g_string_printf(out, markdown ? "```\n%s\n```" : "%s", heading);
    if (declaration) {
        g_autofree char *sentence = tm_wording(declaration, "sentence", language);
        g_autofree char *doc = tm_wording(declaration, "doc", language);
        append_paragraph(out, sentence, markdown);
        /* The engine's docs are Markdown, and anyone else's are plain text. */
        append_paragraph(out, doc, markdown && !declaration->source->embedded);
    }
    if (!out->len)
        return NULL;
    return tm_json_object("kind", tm_json_text(markdown ? "markdown" : "plaintext"), "value", tm_json_text(out->str),
                          NULL);
}

/* == Hover == */

static json_t *hover(const TmServer *server, TmSpan span, const char *heading, const TmElement *declaration) {
    return tm_json_object(
        "contents", tm_description_of(server->client.language, server->client.markdown_in_hovers, heading, declaration),
        "range", tm_range_of(server, span), NULL);
}

static json_t *hover_name(const TmServer *server, const TmAnalysis *analysis, TmUse use) {
    const TmDeclared *declared = tm_declared_at(analysis, use.decl->span);
    const TmType *type = use.decl->category == TM_LOCALS    ? ((const TmVariable *)use.decl)->type
                         : use.decl->category == TM_OPTIONS ? ((const TmOption *)use.decl)->preset
                                                            : NULL;
    g_autofree char *heading = declared ? tm_signature_of(declared->element, type)
                                        : g_strjoin(": ", use.decl->name, type ? type->decl.name : NULL, NULL);
    return hover(server, use.span, heading, declared ? declared->element : NULL);
}

static json_t *hover_markup(const TmLspRequest *request, const TmAnalysis *analysis) {
    const TmElement *element = tm_element_at(tm_root_in(analysis, request->buffer->file), request->offset);
    const TmElementRule *rule = element ? tm_rule_of(analysis->load->grammar, element) : NULL;
    if (!rule)
        return NULL;
    if (tm_span_touches(tm_element_name_span(element), request->offset)) {
        g_autofree char *heading = g_strdup_printf("<%s>", rule->name);
        return hover(request->server, tm_element_name_span(element), heading, rule->source);
    }
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        TmSpan span = tm_attribute_name_span(element, &element->attributes[i]);
        const TmAttributeRule *attribute = tm_attribute_rule(rule, element->attributes[i].name);
        if (attribute && tm_span_touches(span, request->offset)) {
            g_autofree char *heading = tm_signature_of(attribute->source, NULL);
            return hover(request->server, span, heading, attribute->source);
        }
    }
    return NULL;
}

json_t *tm_answer_hover(TmLspRequest *request) {
    const TmAnalysis *analysis = tm_analysis_of(request->server, request->buffer);
    TmUse use = tm_name_at(analysis, request->buffer->file, request->offset);
    return use.decl ? hover_name(request->server, analysis, use) : hover_markup(request, analysis);
}

/* == Symbols == */

/* The protocol's SymbolKind. */
static int symbol_kind(const TmElement *element) {
    static const struct {
        const char *elements;
        int kind;
    } kinds[] = {{"phase", 3},
                 {"behavior unit_type", 5},
                 {"trigger", 6},
                 {"property", 7},
                 {"field", 8},
                 {"preset", 10},
                 {"function action order text", 12},
                 {"variable param", 13},
                 {"constant", 14},
                 {"option", 22},
                 {"record id_type", 23},
                 {"event", 24}};
    enum { OBJECT = 19 };
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (tm_words_have(kinds[i].elements, element->name))
            return kinds[i].kind;
    return OBJECT;
}

/* NULL if the element declares nothing. */
static json_t *symbol_of(const TmServer *server, const TmElement *element) {
    const TmAttribute *attribute = tm_attribute(element, "name");
    g_autofree char *name = tm_one_line(attribute ? attribute->value : NULL);
    if (element->unknown || (!*name && !tm_words_have("trigger terrain", element->name)))
        return NULL;
    TmSpan named = tm_element_name_span(element);
    if (attribute && *name)
        named = (TmSpan){element->source, attribute->value_start, attribute->value_end};
    enum { CONSTANT = 14, LAST_FIRST_KIND = 18 };
    int kind = symbol_kind(element);
    kind = kind > LAST_FIRST_KIND && !server->client.takes_later_symbol_kinds ? CONSTANT : kind;
    TmSpan whole = {element->source, element->start, MAX(element->end, named.end)};
    return tm_json_object("name", tm_json_text(*name ? name : element->name), "detail", tm_json_text(element->name),
                          "kind", json_integer(kind), "range", tm_range_of(server, whole), "selectionRange",
                          tm_range_of(server, named), NULL);
}

/* It stays out of actions, where the names of loops and waits would only crowd an outline. */
static void add_symbols(const TmServer *server, const TmElement *parent, json_t *symbols) {
    for (const TmElement *child = parent->children; child; child = child->next) {
        json_t *symbol = symbol_of(server, child);
        json_array_append_new(symbols, symbol);
        if (symbol && !tm_is_named(child, "test"))
            add_symbols(server, child, tm_json_array_in(symbol, "children"));
        else if (tm_is_named(child, "locals"))
            add_symbols(server, child, symbols);
    }
}

/* For an editor that takes only a flat list of SymbolInformation. The container's name may be NULL. */
static void flatten(json_t *symbols, json_t *container, const char *uri, json_t *flat) {
    for (size_t i = 0; i < json_array_size(symbols); i++) {
        json_t *symbol = json_array_get(symbols, i), *name = json_object_get(symbol, "name");
        json_t *location =
            tm_json_object("uri", tm_json_text(uri), "range", json_incref(json_object_get(symbol, "range")), NULL);
        json_array_append_new(flat, tm_json_object("name", json_incref(name), "kind",
                                                   json_incref(json_object_get(symbol, "kind")), "location", location,
                                                   "containerName", json_incref(container), NULL));
        flatten(json_object_get(symbol, "children"), name, uri, flat);
    }
}

json_t *tm_answer_symbols(TmLspRequest *request) {
    const TmElement *root = tm_root_in(tm_analysis_of(request->server, request->buffer), request->buffer->file);
    json_t *symbols = json_array();
    if (root)
        add_symbols(request->server, root, symbols);
    if (request->server->client.nests_symbols)
        return symbols;
    json_t *flat = json_array();
    flatten(symbols, NULL, request->buffer->uri, flat);
    json_decref(symbols);
    return flat;
}
