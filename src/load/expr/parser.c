/* Builds the syntax trees of expressions and templates. Inside this file, NULL is a fault that has been reported. */
#include "load/expr/parser.h"

#include "load/expr/lexer.h"
#include "model/tree.h"

#include <inttypes.h>
#include <string.h>

typedef struct Parser {
    TmParsing *parsing;
    const TmPhrase *phrase;
    TmExprToken *token;
    uint64_t depth;
} Parser;

/* How tightly an operator binds. */
typedef enum Precedence { NO_OPERATOR, WHERE, OR, AND, NOT, COMPARISON, SUM, PRODUCT, NEGATION } Precedence;

static TmSyntax *parse_from(Parser *parser, Precedence loosest);

static TmSpan token_span(const Parser *parser, const TmExprToken *token) {
    return tm_phrase_span(parser->phrase, token->start, token->end);
}

static const char *token_text(const Parser *parser, const TmExprToken *token) {
    return tm_arena_strndup(parser->parsing->arena, parser->phrase->text + token->start, token->end - token->start);
}

static bool is_mark(const TmExprToken *token, char mark) {
    return token->kind == TM_TOKEN_MARK && token->op == (uint8_t)mark;
}

static bool is_word(const TmExprToken *token) {
    return token->kind != TM_TOKEN_VALUE && token->word != NULL;
}

static bool is_number(const TmExprToken *token) {
    return token->kind == TM_TOKEN_VALUE && token->makes != TM_SYNTAX_TEXT;
}

static bool accept(Parser *parser, char mark) {
    bool found = is_mark(parser->token, mark);
    parser->token += found;
    return found;
}

static TmSyntax *new_node(TmParsing *parsing, TmSyntaxKind kind, TmSpan span) {
    /* A copy is several times quicker than the string instruction with which compilers clear so many bytes. */
    static const TmSyntax leaf = {.height = 1};
    TmSyntax *node = tm_arena_copy(parsing->arena, &leaf, sizeof leaf);
    node->kind = kind;
    node->span = node->name_span = span;
    return node;
}

/* `last` is the part that was added before, or NULL. */
static void add_part(TmSyntax *node, TmSyntax *last, TmSyntax *part) {
    *(last != NULL ? &last->next : &node->first) = part;
    node->count++;
    node->height = MAX(node->height, part->height + 1);
}

/* == Faults == */

static TmSyntax *too_deep(const Parser *parser, TmSpan span) {
    TmDiagnostic *error = tm_error(parser->parsing->diagnostics, span, "limit-passed",
                                   "the expression is more than %" PRIu64 " levels deep", parser->parsing->max_depth);
    tm_help(error, "each operator of a chain is a level too; move a part of it into a <function>");
    return NULL;
}

static TmSyntax *within_limit(const Parser *parser, TmSyntax *node) {
    return node->height > parser->parsing->max_depth ? too_deep(parser, node->name_span) : node;
}

static bool report_decimal_comma(const Parser *parser) {
    const TmExprToken *comma = parser->token;
    if (!is_mark(comma, ',') || comma[-1].makes != TM_SYNTAX_INT || !is_number(&comma[1]) ||
        comma[-1].end != comma->start || comma->end != comma[1].start)
        return false;
    const char *whole = token_text(parser, &comma[-1]);
    const char *rest = token_text(parser, &comma[1]);
    TmDiagnostic *error = tm_error(parser->parsing->diagnostics, token_span(parser, comma), TM_SYNTAX_RULE,
                                   "a number can't have a comma in it");
    if (strspn(rest, "0123456789") == 3 && comma[-1].number != 0) {
        tm_help(error, "write '%s.%s' with a decimal point, or '%s%s' with no separator", whole, rest, whole, rest);
    } else {
        tm_help(error, "write '%s.%s' with a decimal point", whole, rest);
        tm_fix(error, token_span(parser, comma), ".");
    }
    return true;
}

/* A whole value has been read, and what follows can't go on from it. */
static TmSyntax *expected_after_value(const Parser *parser, const char *wanted, const TmExprToken *opener) {
    const TmExprToken *token = parser->token;
    TmDiagnostics *list = parser->parsing->diagnostics;
    if (token->kind == TM_TOKEN_END) {
        tm_error(list, token_span(parser, opener), TM_SYNTAX_RULE, "this '%c' is never closed", opener->op);
        return NULL;
    }
    if (report_decimal_comma(parser))
        return NULL;
    TmDiagnostic *error = tm_error(list, token_span(parser, token), TM_SYNTAX_RULE, "expected %s, but found '%s'",
                                   wanted, token_text(parser, token));
    if (token->makes == TM_SYNTAX_NOT && token[1].makes == TM_SYNTAX_IN)
        tm_help(error, "'not' goes first: not x in y");
    else if (is_mark(token, ',') && opener != NULL)
        tm_help(error, "a point is written point(3, 4), and a list [3, 4]");
    else if (is_mark(token, ','))
        tm_help(error, "a list is written in brackets: [a, b]");
    else if (is_mark(token, '('))
        tm_help(error, "only a name can be called, as in count(raiders)");
    return NULL;
}

static TmSyntax *expected_value(const Parser *parser) {
    const TmExprToken *token = parser->token;
    TmDiagnostics *list = parser->parsing->diagnostics;
    if (token->kind == TM_TOKEN_END) {
        tm_error(list, token_span(parser, token - 1), TM_SYNTAX_RULE, "a value is missing after '%s'",
                 token_text(parser, token - 1));
        return NULL;
    }
    TmDiagnostic *error = tm_error(list, token_span(parser, token), TM_SYNTAX_RULE, "expected a value, but found '%s'",
                                   token_text(parser, token));
    if (is_mark(token, '.') && is_number(&token[1]) && token->end == token[1].start) {
        tm_help(error, "write '0.%s'", token_text(parser, &token[1]));
        tm_fix(error, token_span(parser, token), "0.");
    } else if (token->makes == TM_SYNTAX_NOT) {
        tm_help(error, "put 'not' and its test in parentheses");
    }
    return NULL;
}

/* Where only an operator can stand, a name such as AND or eq is reported and read as the operator. */
static void recover_operator(const Parser *parser) {
    static const char *const others[][2] = {{"eq", "=="}, {"is", "=="},  {"ne", "!="}, {"neq", "!="},
                                            {"mod", "%"}, {"lte", "le"}, {"gte", "ge"}};
    TmExprToken *token = parser->token;
    char *lower = g_ascii_strdown(token->word, -1);
    const char *meant = lower;
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        meant = strcmp(lower, others[i][0]) == 0 ? others[i][1] : meant;
    if (meant != lower && !g_ascii_isalpha(meant[0]) && token[1].makes != TM_SYNTAX_NOT) {
        token->kind = TM_TOKEN_OPERATOR;
        token->makes = meant[0] == '%' ? TM_SYNTAX_ARITHMETIC : TM_SYNTAX_COMPARE;
        token->op = meant[0] == '%' ? (uint8_t)TM_MODULO : meant[0] == '=' ? (uint8_t)TM_EQ : (uint8_t)TM_NE;
    }
    if (token->kind == TM_TOKEN_OPERATOR || tm_operator_word(meant, token)) {
        TmSpan span = token_span(parser, token);
        TmDiagnostic *error =
            tm_error(parser->parsing->diagnostics, span, TM_SYNTAX_RULE, "'%s' is not an operator", token->word);
        tm_help(error, meant == lower ? "write '%s' in lower case" : "write '%s'", meant);
        tm_fix(error, span, meant);
    }
    g_free(lower);
}

/* == Expressions == */

/* The arguments of a call or the items of a list, after the opening mark. */
static TmSyntax *parse_parts(Parser *parser, TmSyntax *node, char closer) {
    const TmExprToken *opener = parser->token - 1;
    TmSyntax *last = NULL;
    while (!accept(parser, closer)) {
        if (parser->token->kind == TM_TOKEN_END || (last != NULL && !accept(parser, ',')))
            return expected_after_value(parser, closer == ')' ? "',' or ')'" : "',' or ']'", opener);
        const TmExprToken *label = is_word(parser->token) && is_mark(parser->token + 1, ':') ? parser->token : NULL;
        parser->token += label != NULL ? 2 : 0;
        TmSyntax *part = parse_from(parser, WHERE);
        if (part == NULL)
            return NULL;
        if (label != NULL) {
            part->label = label->word;
            part->label_span = token_span(parser, label);
        }
        add_part(node, last, part);
        last = part;
    }
    node->span.end = token_span(parser, parser->token - 1).end;
    return within_limit(parser, node);
}

/* Puts the arguments of if(test, then, else) in their places. Any that don't fit keep their names, for the checker to
 * report. */
static TmSyntax *order_choice(TmSyntax *call) {
    static const char *const names[] = {"test", "then", "else"};
    if (call == NULL || call->count != G_N_ELEMENTS(names) || strcmp(call->name, "if") != 0)
        return call;
    TmSyntax *parts[G_N_ELEMENTS(names)] = {NULL};
    TmSyntax *part = call->first;
    for (size_t place = 0; part != NULL && part->label == NULL; part = part->next)
        parts[place++] = part;
    for (; part != NULL; part = part->next) {
        size_t place = 0;
        while (place < G_N_ELEMENTS(names) && g_strcmp0(part->label, names[place]) != 0)
            place++;
        if (place == G_N_ELEMENTS(names) || parts[place] != NULL)
            return call;
        parts[place] = part;
    }
    TmSyntax **link = &call->first;
    for (size_t place = 0; place < G_N_ELEMENTS(names) && parts[place] != NULL; place++) {
        parts[place]->label = NULL;
        *link = parts[place];
        link = &parts[place]->next;
    }
    *link = NULL;
    return call;
}

/* One expression and its closing mark, after the opening one. */
static TmSyntax *parse_enclosed(Parser *parser, char closer) {
    const TmExprToken *opener = parser->token - 1;
    TmSyntax *inner = parse_from(parser, WHERE);
    if (inner != NULL && !accept(parser, closer))
        return expected_after_value(parser, closer == ')' ? "an operator or ')'" : "an operator or ']'", opener);
    return inner;
}

static TmSyntax *parse_primary(Parser *parser) {
    const TmExprToken *token = parser->token;
    TmSpan span = token_span(parser, token);
    if (token->kind == TM_TOKEN_VALUE || token->kind == TM_TOKEN_NAME) {
        parser->token++;
        TmSyntax *node = new_node(parser->parsing, token->kind == TM_TOKEN_NAME ? TM_SYNTAX_NAME : token->makes, span);
        node->number = token->number;
        node->name = token->word;
        if (token->kind == TM_TOKEN_NAME && accept(parser, '(')) {
            node->kind = TM_SYNTAX_CALL;
            return order_choice(parse_parts(parser, node, ')'));
        }
        return node;
    }
    if (accept(parser, '['))
        return parse_parts(parser, new_node(parser->parsing, TM_SYNTAX_LIST, span), ']');
    if (!accept(parser, '('))
        return expected_value(parser);
    TmSyntax *inner = parse_enclosed(parser, ')');
    if (inner != NULL) {
        inner->grouped = true;
        inner->span = tm_span_join(span, token_span(parser, parser->token - 1));
    }
    return inner;
}

/* A node of one or two parts that ends at the token just read. */
static TmSyntax *combine(const Parser *parser, TmSyntaxKind kind, const TmExprToken *name, TmSyntax *left,
                         TmSyntax *right) {
    TmSyntax *node = new_node(parser->parsing, kind, token_span(parser, name));
    node->op = name->op;
    node->name = name->word;
    node->span.start = MIN(node->span.start, left->span.start);
    node->span.end = token_span(parser, parser->token - 1).end;
    add_part(node, NULL, left);
    if (right != NULL)
        add_part(node, left, right);
    return within_limit(parser, node);
}

static TmSyntax *parse_field(Parser *parser, TmSyntax *base) {
    const TmExprToken *dot = parser->token - 1;
    if (is_word(parser->token)) {
        const TmExprToken *name = parser->token++;
        return combine(parser, TM_SYNTAX_FIELD, name, base, NULL);
    }
    tm_error(parser->parsing->diagnostics, token_span(parser, dot), TM_SYNTAX_RULE, "%s must follow this '.'",
             base->kind == TM_SYNTAX_INT ? "a digit" : "the name of a field");
    return NULL;
}

static TmSyntax *parse_postfix(Parser *parser) {
    TmSyntax *node = parse_primary(parser);
    while (node != NULL) {
        const TmExprToken *mark = parser->token;
        if (accept(parser, '.')) {
            node = parse_field(parser, node);
        } else if (accept(parser, '[')) {
            TmSyntax *index = parse_enclosed(parser, ']');
            node = index != NULL ? combine(parser, TM_SYNTAX_INDEX, mark, node, index) : NULL;
        } else {
            break;
        }
    }
    return node;
}

static TmSyntax *parse_prefix(Parser *parser, Precedence loosest) {
    const TmExprToken *token = parser->token;
    if (token->kind == TM_TOKEN_NAME && token[1].kind == TM_TOKEN_NAME && g_ascii_strcasecmp(token->word, "not") == 0)
        recover_operator(parser);
    bool minus = token->makes == TM_SYNTAX_ARITHMETIC && token->op == TM_MINUS;
    if (!minus && !(token->makes == TM_SYNTAX_NOT && loosest <= NOT))
        return parse_postfix(parser);
    parser->token++;
    TmSyntax *operand = parse_from(parser, minus ? NEGATION : NOT);
    return operand != NULL ? combine(parser, minus ? TM_SYNTAX_NEGATE : TM_SYNTAX_NOT, token, operand, NULL) : NULL;
}

static Precedence next_level(const Parser *parser) {
    if (parser->token->kind == TM_TOKEN_NAME)
        recover_operator(parser);
    switch (parser->token->makes) {
    case TM_SYNTAX_WHERE:
        return WHERE;
    case TM_SYNTAX_OR:
        return OR;
    case TM_SYNTAX_AND:
        return AND;
    case TM_SYNTAX_COMPARE:
    case TM_SYNTAX_IN:
        return COMPARISON;
    case TM_SYNTAX_ARITHMETIC:
        return parser->token->op == TM_PLUS || parser->token->op == TM_MINUS ? SUM : PRODUCT;
    default:
        return NO_OPERATOR;
    }
}

static TmSyntax *parse_operators(Parser *parser, Precedence loosest) {
    TmSyntax *left = parse_prefix(parser, loosest);
    Precedence last = NO_OPERATOR;
    while (left != NULL) {
        Precedence level = next_level(parser);
        if (level < loosest)
            break;
        const TmExprToken *sign = parser->token++;
        if (level == COMPARISON && last == COMPARISON) {
            TmDiagnostic *error = tm_error(parser->parsing->diagnostics, token_span(parser, sign), TM_SYNTAX_RULE,
                                           "comparisons can't be chained");
            tm_help(error, "join them with 'and': a lt b and b lt c");
            return NULL;
        }
        TmSyntax *right = parse_from(parser, level + 1);
        left = right != NULL ? combine(parser, sign->makes, sign, left, right) : NULL;
        last = level;
    }
    return left;
}

static TmSyntax *parse_from(Parser *parser, Precedence loosest) {
    if (parser->depth >= parser->parsing->max_depth)
        return too_deep(parser, token_span(parser, parser->token));
    parser->depth++;
    TmSyntax *node = parse_operators(parser, loosest);
    parser->depth--;
    return node;
}

/* The tokens aren't empty. */
static TmSyntax *parse_tokens(TmParsing *parsing, const TmPhrase *phrase) {
    Parser parser = {.parsing = parsing, .phrase = phrase, .token = parsing->tokens};
    TmSyntax *node = parse_from(&parser, WHERE);
    if (node != NULL && parser.token->kind != TM_TOKEN_END)
        return expected_after_value(&parser, "an operator or the end", NULL);
    return node;
}

static TmSyntax *or_broken(TmParsing *parsing, const TmPhrase *phrase, TmSyntax *node) {
    return node != NULL ? node
                        : new_node(parsing, TM_SYNTAX_BROKEN, tm_phrase_span(phrase, phrase->start, phrase->end));
}

TmSyntax *tm_parse_expression(TmParsing *parsing, const TmPhrase *phrase) {
    if (!tm_lex(parsing, phrase, phrase->start, false))
        return or_broken(parsing, phrase, NULL);
    if (parsing->token_count == 1) {
        tm_error(parsing->diagnostics, tm_attribute_name_span(phrase->element, phrase->attribute), TM_SYNTAX_RULE,
                 "'%s' is empty, but needs a value", phrase->attribute->name);
        return or_broken(parsing, phrase, NULL);
    }
    return or_broken(parsing, phrase, parse_tokens(parsing, phrase));
}

/* == Templates == */

/* The plain text from *at to the next single brace. */
static TmSyntax *parse_plain(TmParsing *parsing, const TmPhrase *phrase, size_t *at) {
    const char *text = phrase->text;
    size_t start = *at;
    size_t end = start;
    while (end < phrase->end) {
        bool brace = text[end] == '{' || text[end] == '}';
        if (brace && text[end + 1] != text[end])
            break;
        end += brace ? 2 : 1;
    }
    char *plain = tm_arena_alloc(parsing->arena, end - start + 1);
    for (size_t from = start, to = 0; from < end; from += text[from] == '{' || text[from] == '}' ? 2 : 1)
        plain[to++] = text[from];
    TmSyntax *node = new_node(parsing, TM_SYNTAX_TEXT, tm_phrase_span(phrase, start, end));
    node->name = plain;
    *at = end;
    return node;
}

static TmSyntax *lone_brace(TmParsing *parsing, const TmPhrase *phrase, size_t at, const char *fault) {
    char brace = phrase->text[at];
    TmDiagnostic *error = tm_error(parsing->diagnostics, tm_phrase_span(phrase, at, at + 1), TM_SYNTAX_RULE,
                                   "this '%c' %s", brace, fault);
    tm_help(error, "braces enclose an expression, as in {wave}; to show a brace, write '%c%c'", brace, brace);
    return NULL;
}

/* The expression in the braces at *at. NULL if it isn't clear where the text goes on. */
static TmSyntax *parse_braces(TmParsing *parsing, const TmPhrase *phrase, size_t *at) {
    static const char full_width_closer[] = "\uff5d";
    size_t brace = *at;
    if (phrase->text[brace] == '}')
        return lone_brace(parsing, phrase, brace, "closes nothing");
    if (strchr(phrase->text + brace, '}') == NULL && strstr(phrase->text + brace, full_width_closer) == NULL)
        return lone_brace(parsing, phrase, brace, "is never closed");
    if (!tm_lex(parsing, phrase, brace + 1, true))
        return NULL;
    const TmExprToken *closer = &parsing->tokens[parsing->token_count - 1];
    if (closer->start == closer->end || parsing->token_count == 1) {
        return lone_brace(parsing, phrase, brace,
                          closer->start == closer->end ? "is never closed" : "encloses nothing");
    }
    *at = closer->end;
    return or_broken(parsing, phrase, parse_tokens(parsing, phrase));
}

TmSyntax *tm_parse_template(TmParsing *parsing, const TmPhrase *phrase) {
    size_t at = phrase->start;
    TmSyntax *plain = parse_plain(parsing, phrase, &at);
    if (at == phrase->end)
        return plain;
    TmSyntax *node = new_node(parsing, TM_SYNTAX_TEMPLATE, tm_phrase_span(phrase, phrase->start, phrase->end));
    for (TmSyntax *last = NULL;; plain = parse_plain(parsing, phrase, &at)) {
        if (plain->name[0] != '\0') {
            add_part(node, last, plain);
            last = plain;
        }
        if (at == phrase->end)
            return node;
        TmSyntax *filled = parse_braces(parsing, phrase, &at);
        if (filled == NULL)
            return or_broken(parsing, phrase, NULL);
        add_part(node, last, filled);
        last = filled;
    }
}

void tm_parsing_clear(TmParsing *parsing) {
    g_free(parsing->tokens);
}
