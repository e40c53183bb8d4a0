/* Finds the names and the plain text of templates in a range, and encodes them as the protocol's tokens. */
#include "tools/lsp/tokens.h"

#include "load/grammar/grammar.h"
#include "load/grammar/words.h"

/* In the order of the legend. */
typedef enum TokenType { VARIABLE, PROPERTY, FUNCTION, TYPE, OPTION, EVENT, STRING } TokenType;
enum { READ_ONLY = 1 };

json_t *tm_token_legend(void) {
    return json_pack("{s[sssssss] s[s]}", "tokenTypes", "variable", "property", "function", "type", "enumMember",
                     "event", "string", "tokenModifiers", "readonly");
}

typedef struct Token {
    uint32_t start, end;
    TokenType type;
    int modifiers;
} Token;

typedef struct TokenSearch {
    const TmAnalysis *analysis;
    const TmBuffer *buffer;
    uint32_t start, end;
    GArray *tokens;
} TokenSearch;

static TokenType type_of(const TmDecl *decl) {
    if (tm_decl_is_field(decl))
        return PROPERTY;
    switch (decl->category) {
    case TRIGMAP_FUNCTIONS:
    case TRIGMAP_MAP_FUNCTIONS:
    case TRIGMAP_MAP_ACTIONS:
    case TRIGMAP_ACTIONS:
    case TRIGMAP_ORDERS:
    case TRIGMAP_TRIGGERS:
        return FUNCTION;
    case TRIGMAP_TYPES:
    case TRIGMAP_UNIT_TYPES:
    case TRIGMAP_BEHAVIORS:
    case TRIGMAP_TAGS:
        return TYPE;
    case TM_OPTIONS:
    case TRIGMAP_PHASES:
        return OPTION;
    case TRIGMAP_EVENTS:
        return EVENT;
    default:
        return VARIABLE;
    }
}

static void add_name(TokenSearch *search, TmSpan span, const TmDecl *decl) {
    if (!span.source || span.start >= search->end || span.end <= search->start || span.start == 0 ||
        tm_file_of(search->analysis, span.source) != search->buffer->file)
        return;
    /* The name of an element or an attribute may be a use too, but keeps the colour of markup. */
    const char *text = span.source->text;
    if (text[span.start - 1] == '<' ||
        (text[span.end] == '=' && (text[span.end + 1] == '"' || text[span.end + 1] == '\'')))
        return;
    bool can_change = decl->category == TM_LOCALS || decl->category == TRIGMAP_VARIABLES;
    Token token = {span.start, span.end, type_of(decl), type_of(decl) == VARIABLE && !can_change ? READ_ONLY : 0};
    g_array_append_val(search->tokens, token);
}

/* Adds what stands outside its braces, line by line, as not every editor takes a token of several. */
static void add_template(TokenSearch *search, const char *text, const TmAttribute *attribute) {
    Token token = {.start = attribute->value_start, .type = STRING};
    bool in_braces = false;
    for (uint32_t at = token.start; at <= attribute->value_end; at++) {
        if (!in_braces && text[at] == '{' && text[at + 1] == '{') {
            at++;
        } else if (at == attribute->value_end || strchr(in_braces ? "}" : "{\r\n", text[at])) {
            token.end = at;
            if (!in_braces && token.start < token.end)
                g_array_append_val(search->tokens, token);
            in_braces = text[at] == '{';
            token.start = at + 1;
        }
    }
}

static bool is_template(const TmElement *element, const TmElementRule *rule, const char *name) {
    const TmAttributeRule *attribute = tm_attribute_rule(rule, name);
    return attribute && (g_strcmp0(attribute->type, "text") == 0 ||
                         (strcmp(name, "value") == 0 && tm_value_is(element, "type", "text")));
}

static void add_templates(TokenSearch *search, const TmElement *element) {
    if (element->end <= search->start || element->start >= search->end)
        return;
    const TmElementRule *rule = tm_rule_of(search->analysis->load->grammar, element);
    for (uint32_t i = 0; rule && i < element->attribute_count; i++)
        if (is_template(element, rule, element->attributes[i].name))
            add_template(search, element->source->text, &element->attributes[i]);
    for (const TmElement *child = element->children; child; child = child->next)
        add_templates(search, child);
}

static int compare_tokens(const void *one, const void *other) {
    const Token *a = one, *b = other;
    return (a->start > b->start) - (a->start < b->start);
}

/* Each token is five numbers, and its place is told from that of the one before. */
static json_t *encode(const TokenSearch *search) {
    json_t *data = json_array();
    TmPosition last = {0};
    uint32_t covered = 0;
    for (guint i = 0; i < search->tokens->len; i++) {
        Token token = g_array_index(search->tokens, Token, i);
        TmPosition start = tm_position_in(search->buffer, token.start), end = tm_position_in(search->buffer, token.end);
        /* A behavior's text is a use again in each of its heirs. */
        if (token.start < covered || start.line != end.line)
            continue;
        gint64 numbers[] = {start.line - last.line, start.character - (start.line == last.line ? last.character : 0),
                            end.character - start.character, token.type, token.modifiers};
        for (size_t n = 0; n < G_N_ELEMENTS(numbers); n++)
            json_array_append_new(data, json_integer(numbers[n]));
        last = start;
        covered = token.end;
    }
    return data;
}

json_t *tm_answer_tokens(TmLspRequest *request) {
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(Token));
    TokenSearch search = {tm_analysis_of(request->server, request->buffer), request->buffer, .tokens = tokens};
    if (!tm_offset_of(request->buffer, tm_json_at(request->params, "range.start"), &search.start) ||
        !tm_offset_of(request->buffer, tm_json_at(request->params, "range.end"), &search.end))
        return NULL;
    const TmLoad *load = search.analysis->load;
    for (guint i = 0; i < load->map->uses->len; i++)
        add_name(&search, g_array_index(load->map->uses, TmUse, i).span, g_array_index(load->map->uses, TmUse, i).decl);
    for (guint i = 0; i < load->declared->len; i++) {
        const TmDeclared *declared = &g_array_index(load->declared, TmDeclared, i);
        if (!tm_is_named(declared->element, "test"))
            add_name(&search, declared->decl->span, declared->decl);
    }
    const TmElement *root = tm_root_in(search.analysis, request->buffer->file);
    if (root && load->grammar)
        add_templates(&search, root);
    g_array_sort(tokens, compare_tokens);
    return tm_json_object("data", encode(&search), NULL);
}
