/* Cuts an expression into tokens, and names the mistakes that come from other languages and other keyboards. */
#include "load/expr/lexer.h"

#include "model/tree.h"

#include <string.h>

typedef struct Lexer {
    TmParsing *parsing;
    const TmPhrase *phrase;
    size_t at;
    /* All the look-alike characters of an expression are one mistake, with one fix from the first to the last. */
    TmDiagnostic *look_alike;
    GString *replacement;
    TmSpan replacement_span;
    unsigned foreign_signs;
} Lexer;

/* An expression with more than this is in some other language altogether. */
enum { MOST_FOREIGN_SIGNS = 16 };

typedef struct Operator {
    const char *spelling;
    TmSyntaxKind makes;
    uint8_t op;
    const char *meant; /* if the spelling is another language's */
} Operator;

static const Operator words[] = {
    {"and", TM_SYNTAX_AND, 0, NULL},        {"or", TM_SYNTAX_OR, 0, NULL},
    {"not", TM_SYNTAX_NOT, 0, NULL},        {"in", TM_SYNTAX_IN, 0, NULL},
    {"lt", TM_SYNTAX_COMPARE, TM_LT, NULL}, {"le", TM_SYNTAX_COMPARE, TM_LE, NULL},
    {"gt", TM_SYNTAX_COMPARE, TM_GT, NULL}, {"ge", TM_SYNTAX_COMPARE, TM_GE, NULL},
    {"where", TM_SYNTAX_WHERE, 0, NULL},
};

/* Each stands before those that it starts with. */
static const Operator signs[] = {
    {"+", TM_SYNTAX_ARITHMETIC, TM_PLUS, NULL},
    {"-", TM_SYNTAX_ARITHMETIC, TM_MINUS, NULL},
    {"*", TM_SYNTAX_ARITHMETIC, TM_TIMES, NULL},
    {"/", TM_SYNTAX_ARITHMETIC, TM_DIVIDED, NULL},
    {"%", TM_SYNTAX_ARITHMETIC, TM_MODULO, NULL},
    {"===", TM_SYNTAX_COMPARE, TM_EQ, "=="},
    {"!==", TM_SYNTAX_COMPARE, TM_NE, "!="},
    {"==", TM_SYNTAX_COMPARE, TM_EQ, NULL},
    {"!=", TM_SYNTAX_COMPARE, TM_NE, NULL},
    {"<=", TM_SYNTAX_COMPARE, TM_LE, NULL},
    {">=", TM_SYNTAX_COMPARE, TM_GE, NULL},
    {"<>", TM_SYNTAX_COMPARE, TM_NE, "!="},
    {"~=", TM_SYNTAX_COMPARE, TM_NE, "!="},
    {"=>", TM_SYNTAX_COMPARE, TM_GE, "ge"},
    {"=<", TM_SYNTAX_COMPARE, TM_LE, "le"},
    {"<", TM_SYNTAX_COMPARE, TM_LT, NULL},
    {">", TM_SYNTAX_COMPARE, TM_GT, NULL},
    {"=", TM_SYNTAX_COMPARE, TM_EQ, "=="},
    {"&&", TM_SYNTAX_AND, 0, "and"},
    {"&", TM_SYNTAX_AND, 0, "and"},
    {"||", TM_SYNTAX_OR, 0, "or"},
    {"|", TM_SYNTAX_OR, 0, "or"},
    {"!", TM_SYNTAX_NOT, 0, "not"},
    {"\u2264", TM_SYNTAX_COMPARE, TM_LE, "le"},
    {"\u2265", TM_SYNTAX_COMPARE, TM_GE, "ge"},
    {"\u2260", TM_SYNTAX_COMPARE, TM_NE, "!="},
};

static void make_operator(TmExprToken *token, const Operator *found) {
    token->kind = TM_TOKEN_OPERATOR;
    token->makes = found->makes;
    token->op = found->op;
}

bool tm_operator_word(const char *word, TmExprToken *token) {
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        if (word[0] == words[i].spelling[0] && strcmp(word, words[i].spelling) == 0) {
            make_operator(token, &words[i]);
            return true;
        }
    }
    return false;
}

/* == Characters == */

static bool is_full_width(gunichar c) {
    return c >= 0xFF01 && c <= 0xFF5E;
}

static bool is_curly_quote(gunichar c) {
    return (c >= 0x2018 && c <= 0x201E) || (c >= 0x300C && c <= 0x300F);
}

static gunichar plain_form_beyond_ascii(gunichar c) {
    static const gunichar pairs[][2] = {{0x3001, ','}, {0x3002, '.'}, {0x3010, '['}, {0x3011, ']'},
                                        {0x2212, '-'}, {0x2013, '-'}, {0x2014, '-'}, {0x00D7, '*'},
                                        {0x00F7, '/'}, {0x200B, ' '}, {0xFEFF, ' '}};
    if (is_curly_quote(c) || c == 0xFF02)
        return '\'';
    if (is_full_width(c))
        return c - 0xFF01 + '!';
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        if (pairs[i][0] == c)
            return pairs[i][1];
    return g_unichar_isspace(c) ? ' ' : c;
}

/* The ASCII character that this one is mistaken for, or else itself. */
static inline gunichar plain_form(gunichar c) {
    return c >= 0x80 ? plain_form_beyond_ascii(c) : c == '"' ? '\'' : c;
}

static inline gunichar written_at(const Lexer *lexer, size_t at) {
    const char *text = lexer->phrase->text + at;
    return at >= lexer->phrase->end ? 0 : (guchar)*text < 0x80 ? (guchar)*text : g_utf8_get_char(text);
}

static inline size_t after(const Lexer *lexer, size_t at) {
    const char *text = lexer->phrase->text + at;
    return at >= lexer->phrase->end ? at : (guchar)*text < 0x80 ? at + 1 : at + (size_t)(g_utf8_next_char(text) - text);
}

static inline gunichar peek(const Lexer *lexer) {
    return plain_form(written_at(lexer, lexer->at));
}

static gunichar peek_second(const Lexer *lexer) {
    return plain_form(written_at(lexer, after(lexer, lexer->at)));
}

static bool is_digit(gunichar c) {
    return c >= '0' && c <= '9';
}

static TmSpan span_from(const Lexer *lexer, size_t start) {
    return tm_phrase_span(lexer->phrase, start, lexer->at);
}

static TmDiagnostic *report_look_alike(const Lexer *lexer, TmSpan span, gunichar written, char plain) {
    TmDiagnostics *list = lexer->parsing->diagnostics;
    char shown[8] = {0};
    g_unichar_to_utf8(written, shown);
    TmDiagnostic *error;
    if (plain == ' ') {
        error = tm_error(list, span, TM_SYNTAX_RULE, "this is a %s space (U+%04X), not a plain one",
                         written == 0x3000 ? "full-width" : "special", written);
        tm_help(error, "type a plain space");
    } else if (plain == '\'') {
        const char *sort = written == '"' ? "double" : is_full_width(written) ? "full-width" : "curly";
        error = tm_error(list, span, TM_SYNTAX_RULE, "the %s quote %s can't enclose a text", sort, shown);
        tm_help(error, "use straight single quotes: 'like this'");
    } else {
        error = tm_error(list, span, TM_SYNTAX_RULE, "the %s character '%s' (U+%04X) only looks like '%c'",
                         written >= 0x3000 ? "full-width" : "typographic", shown, written, plain);
        tm_help(error, "type '%c', with the keyboard set to plain ASCII", plain);
    }
    return error;
}

static void append_escaped(const Lexer *lexer, GString *out, char c) {
    const TmPhrase *phrase = lexer->phrase;
    bool in_apostrophes =
        phrase->attribute != NULL && phrase->element->source->text[phrase->attribute->value_start - 1] == '\'';
    if (c == '<' || c == '&')
        g_string_append(out, c == '<' ? "&lt;" : "&amp;");
    else if (c == '\'' && in_apostrophes)
        g_string_append(out, "&apos;");
    else
        g_string_append_c(out, c);
}

/* For the one that has just been passed. */
static void note_look_alike(Lexer *lexer, size_t start, gunichar written, gunichar plain) {
    TmSpan span = span_from(lexer, start);
    if (lexer->look_alike == NULL) {
        lexer->look_alike = report_look_alike(lexer, span, written, (char)plain);
        lexer->replacement = g_string_new(NULL);
        lexer->replacement_span = span;
    } else if (span.start > lexer->replacement_span.end) {
        g_string_append_len(lexer->replacement, span.source->text + lexer->replacement_span.end,
                            span.start - lexer->replacement_span.end);
    }
    append_escaped(lexer, lexer->replacement, (char)plain);
    lexer->replacement_span.end = span.end;
}

/* Moves past one character, and reports it if it is a look-alike. */
static inline void take(Lexer *lexer) {
    size_t start = lexer->at;
    gunichar written = written_at(lexer, start);
    lexer->at = after(lexer, start);
    if (plain_form(written) != written)
        note_look_alike(lexer, start, written, plain_form(written));
}

/* == Numbers == */

typedef struct Decimal {
    int64_t whole;
    int64_t fraction, scale; /* without trailing zeros; the scale is a power of ten */
    bool has_point, too_large, too_fine;
} Decimal;

static Decimal read_decimal(Lexer *lexer) {
    enum { FINEST = 1000000000 };
    Decimal number = {.scale = 1};
    for (; is_digit(peek(lexer)); take(lexer)) {
        number.too_large |=
            !tm_multiply(number.whole, 10, &number.whole) || !tm_add(number.whole, peek(lexer) - '0', &number.whole);
    }
    if (peek(lexer) != '.' || !is_digit(peek_second(lexer)))
        return number;
    number.has_point = true;
    for (take(lexer); is_digit(peek(lexer)); take(lexer)) {
        if (number.scale < FINEST) {
            number.fraction = number.fraction * 10 + (peek(lexer) - '0');
            number.scale *= 10;
        } else {
            number.too_fine |= peek(lexer) != '0';
        }
    }
    return number;
}

typedef struct TimeUnit {
    const char *name;
    int64_t milliseconds;
    const char *mistakes[7];
} TimeUnit;

static const TimeUnit time_units[] = {
    {"ms", 1, {"ms", "msec", "millis", "milliseconds", "\u6beb\u79d2"}},
    {"s", 1000, {"s", "sec", "secs", "second", "seconds", "\u79d2"}},
    {"min", 60000, {"min", "m", "mins", "minute", "minutes", "\u5206\u949f"}},
    {"h", 3600000, {"h", "hr", "hrs", "hour", "hours", "\u5c0f\u65f6"}},
};

static const TimeUnit *unit_meant(const char *word) {
    char *narrow = g_utf8_normalize(word, -1, G_NORMALIZE_NFKC);
    char *lower = g_ascii_strdown(narrow != NULL ? narrow : word, -1);
    const TimeUnit *found = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(time_units); i++)
        if (g_strv_contains(time_units[i].mistakes, lower))
            found = &time_units[i];
    g_free(lower);
    g_free(narrow);
    return found;
}

/* Reads the word after a number. Stores NULL if it has none; false if the word is no unit of time. */
static bool read_time_unit(Lexer *lexer, size_t number_start, const TimeUnit **unit) {
    const TmPhrase *phrase = lexer->phrase;
    size_t number_end = lexer->at;
    size_t start = number_end + (written_at(lexer, number_end) == ' ');
    size_t end = tm_name_end(phrase->text, start, phrase->end);
    *unit = NULL;
    if (end == start)
        return true;
    const char *word = tm_arena_strndup(lexer->parsing->arena, phrase->text + start, end - start);
    for (size_t i = 0; i < G_N_ELEMENTS(time_units) && start == number_end; i++) {
        if (strcmp(word, time_units[i].name) == 0) {
            *unit = &time_units[i];
            lexer->at = end;
            return true;
        }
    }
    *unit = tm_is_keyword(word) ? NULL : unit_meant(word);
    if (*unit == NULL && start != number_end)
        return true;
    lexer->at = end;
    TmDiagnostic *error = tm_error(lexer->parsing->diagnostics, span_from(lexer, number_start), TM_SYNTAX_RULE,
                                   "'%.*s' is neither a number nor a duration", (int)MIN(end - number_start, 60),
                                   phrase->text + number_start);
    if (*unit == NULL) {
        tm_help(error, "durations are written 250ms, 1.5s, 2min or 1h, and added with '+'; "
                       "a name can't start with a digit");
        return false;
    }
    tm_help(error, "write '%.*s%s'", (int)(number_end - number_start), phrase->text + number_start, (*unit)->name);
    tm_fix(error, span_from(lexer, number_end), (*unit)->name);
    return true;
}

static bool read_number(Lexer *lexer, TmExprToken *token) {
    TmDiagnostics *list = lexer->parsing->diagnostics;
    Decimal number = read_decimal(lexer);
    const TimeUnit *unit;
    if (!read_time_unit(lexer, token->start, &unit))
        return false;
    token->kind = TM_TOKEN_VALUE;
    token->makes = unit != NULL ? TM_SYNTAX_DURATION : number.has_point ? TM_SYNTAX_REAL : TM_SYNTAX_INT;
    int64_t factor = unit != NULL ? unit->milliseconds : number.has_point ? TM_ONE : 1;
    if (number.too_fine || number.fraction * factor % number.scale != 0) {
        tm_error(list, span_from(lexer, token->start), TM_SYNTAX_RULE, "%s",
                 unit != NULL ? "a duration must be a whole number of milliseconds"
                              : "a real has at most four decimal places");
        return false;
    }
    if (number.too_large || !tm_multiply(number.whole, factor, &token->number) ||
        !tm_add(token->number, number.fraction * factor / number.scale, &token->number)) {
        TmDiagnostic *error = tm_error(list, span_from(lexer, token->start), TM_SYNTAX_RULE, "the number is too large");
        tm_help(error, "an int or a count of milliseconds goes up to 9223372036854775807, and a real up to "
                       "922337203685477.5807");
        return false;
    }
    return true;
}

/* == Other tokens == */

static bool read_text(Lexer *lexer, TmExprToken *token) {
    bool straight = written_at(lexer, lexer->at) == '\'';
    GString *text = g_string_new(NULL);
    bool closed = false;
    take(lexer);
    while (lexer->at < lexer->phrase->end && !closed) {
        gunichar c = written_at(lexer, lexer->at);
        size_t next = after(lexer, lexer->at);
        if (c == '\'' && written_at(lexer, next) == '\'') {
            g_string_append_c(text, '\'');
            lexer->at = next + 1;
        } else if (straight ? c == '\'' : plain_form(c) == '\'') {
            take(lexer);
            closed = true;
        } else {
            g_string_append_unichar(text, c);
            lexer->at = next;
        }
    }
    token->kind = TM_TOKEN_VALUE;
    token->makes = TM_SYNTAX_TEXT;
    token->word = tm_arena_strndup(lexer->parsing->arena, text->str, text->len);
    g_string_free(text, TRUE);
    if (!closed && straight) {
        TmDiagnostic *error = tm_error(lexer->parsing->diagnostics, span_from(lexer, token->start), TM_SYNTAX_RULE,
                                       "this text has no closing quote");
        tm_help(error, "end it with a straight ', not a curly one; an apostrophe inside it is written ''");
    }
    return closed;
}

static bool sign_is_next(const Lexer *lexer, const char *spelling) {
    size_t at = lexer->at;
    for (const char *c = spelling; *c != '\0'; c = g_utf8_next_char(c), at = after(lexer, at))
        if (plain_form(written_at(lexer, at)) != g_utf8_get_char(c))
            return false;
    return true;
}

static void report_foreign_sign(const Lexer *lexer, const Operator *sign, size_t start) {
    TmSpan span = span_from(lexer, start);
    if (span.source->text[span.start] == '<')
        return; /* XML doesn't allow it there, so it has its error already */
    TmDiagnostic *error =
        tm_error(lexer->parsing->diagnostics, span, TM_SYNTAX_RULE, "'%s' is not an operator", sign->spelling);
    if (strcmp(sign->spelling, "=") == 0)
        tm_help(error, "write '==' to compare; an argument is named with ':', and a variable is changed by <set>");
    else
        tm_help(error, "write '%s'", sign->meant);
    bool is_word = g_ascii_isalpha(sign->meant[0]);
    bool space_before = is_word && start > 0 && strchr(" ([{", lexer->phrase->text[start - 1]) == NULL;
    bool space_after = is_word && peek(lexer) != ' ';
    /* The '!' of `!a == b` binds tighter than `not` would, and the '=' of `f(a=1)` may stand for ':'.
     * That of to="open = true" may be meant to assign. */
    bool compares = strpbrk(lexer->phrase->text + lexer->at, "=<>") != NULL;
    bool may_name = sign->spelling[0] == '=' && memchr(lexer->phrase->text, '(', start) != NULL;
    const TmAttribute *attribute = lexer->phrase->attribute;
    bool may_assign = strcmp(sign->spelling, "=") == 0 && attribute != NULL && strcmp(attribute->name, "to") == 0;
    if (!may_name && !may_assign && !(sign->makes == TM_SYNTAX_NOT && compares)) {
        tm_fix(error, span,
               tm_arena_printf(lexer->parsing->arena, "%s%s%s", space_before ? " " : "", sign->meant,
                               space_after ? " " : ""));
    }
}

static bool read_sign(Lexer *lexer, TmExprToken *token) {
    gunichar first = peek(lexer);
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
        if ((first < 0x80 && first != (guchar)signs[i].spelling[0]) || !sign_is_next(lexer, signs[i].spelling))
            continue;
        for (glong left = g_utf8_strlen(signs[i].spelling, -1); left > 0; left--)
            if (signs[i].meant != NULL)
                lexer->at = after(lexer, lexer->at);
            else
                take(lexer);
        if (signs[i].meant != NULL) {
            report_foreign_sign(lexer, &signs[i], token->start);
            lexer->foreign_signs++;
        }
        make_operator(token, &signs[i]);
        return true;
    }
    return false;
}

static void report_stray(Lexer *lexer) {
    size_t start = lexer->at;
    gunichar c = peek(lexer);
    lexer->at = after(lexer, start);
    TmDiagnostic *error = tm_error(lexer->parsing->diagnostics, span_from(lexer, start), TM_SYNTAX_RULE,
                                   "'%.*s' (U+%04X) means nothing in an expression", (int)(lexer->at - start),
                                   lexer->phrase->text + start, written_at(lexer, start));
    if (c == '{' || c == '}')
        tm_help(error, "braces belong only in an attribute that holds text; here write the expression without them");
    else if (c == '?')
        tm_help(error, "to choose between two values, write if(test, a, b)");
    else if (c == '$' || c == '@')
        tm_help(error, "a name stands alone, with no sign before it");
}

/* Returns the plain form of the character after them. */
static gunichar skip_spaces(Lexer *lexer) {
    gunichar c = peek(lexer);
    for (; c <= ' ' && g_ascii_isspace(c); c = peek(lexer))
        take(lexer);
    return c;
}

static bool read_token(Lexer *lexer, gunichar c, TmExprToken *token) {
    const TmPhrase *phrase = lexer->phrase;
    size_t name_end = tm_name_end(phrase->text, lexer->at, phrase->end);
    if (name_end > lexer->at) {
        token->kind = TM_TOKEN_NAME;
        token->word = tm_name_copy(lexer->parsing->arena, phrase->text + lexer->at, name_end - lexer->at);
        tm_operator_word(token->word, token);
        lexer->at = name_end;
        return true;
    }
    if (is_digit(c))
        return read_number(lexer, token);
    if (c == '\'')
        return read_text(lexer, token);
    if (c < 0x80 && strchr("()[],.:", (int)c) != NULL) {
        token->kind = TM_TOKEN_MARK;
        token->op = (uint8_t)c;
        take(lexer);
        return true;
    }
    if (read_sign(lexer, token))
        return lexer->foreign_signs < MOST_FOREIGN_SIGNS;
    report_stray(lexer);
    return false;
}

static TmExprToken *add_token(TmParsing *parsing) {
    if (parsing->token_count == parsing->token_room) {
        parsing->token_room = 2 * parsing->token_room + 32;
        parsing->tokens = g_renew(TmExprToken, parsing->tokens, parsing->token_room);
    }
    return &parsing->tokens[parsing->token_count++];
}

bool tm_lex(TmParsing *parsing, const TmPhrase *phrase, size_t start, bool in_template) {
    parsing->token_count = 0;
    Lexer lexer = {.parsing = parsing, .phrase = phrase, .at = start};
    bool understood = true;
    for (bool ended = false; understood && !ended;) {
        gunichar next = skip_spaces(&lexer);
        TmExprToken *token = add_token(parsing);
        *token = (TmExprToken){.start = lexer.at};
        ended = lexer.at == phrase->end || (in_template && next == '}');
        if (!ended)
            understood = read_token(&lexer, next, token);
        else if (lexer.at < phrase->end)
            take(&lexer);
        token->end = lexer.at;
    }
    if (lexer.look_alike != NULL) {
        if (understood)
            tm_fix(lexer.look_alike, lexer.replacement_span, lexer.replacement->str);
        g_string_free(lexer.replacement, TRUE);
    }
    return understood;
}
