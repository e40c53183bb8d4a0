/* The mender's reading of one tag, with its attributes and their quotes. */
#include "load/xml/markup.h"
#include "load/xml/mend.h"

#include <string.h>

/* How far a lost quote is looked for. */
enum { SEARCH_BYTES = 4096 };

static char plain_at(const TmMender *mender, uint32_t at) {
    return tm_plain_twin(mender->text + at);
}

static bool is_quote(char plain) {
    return plain == '"' || plain == '\'';
}

static bool is_slash(char plain) {
    return plain == '/' || plain == '\\';
}

static uint32_t past_blanks(const TmMender *mender, uint32_t at) {
    while (tm_is_blank(plain_at(mender, at)))
        at = tm_mend_next(mender, at);
    return at;
}

static bool starts_attribute(const TmMender *mender, uint32_t at) {
    uint32_t length = tm_name_length(mender->text + at);
    if (!length)
        return false;
    uint32_t equals = past_blanks(mender, at + length);
    return plain_at(mender, equals) == '=' &&
           is_quote(plain_at(mender, past_blanks(mender, tm_mend_next(mender, equals))));
}

static bool ends_empty_tag(const TmMender *mender, uint32_t at) {
    return is_slash(plain_at(mender, at)) && plain_at(mender, past_blanks(mender, tm_mend_next(mender, at))) == '>';
}

static bool starts_tag(const TmMender *mender, uint32_t at) {
    const char *text = mender->text + at;
    return text[0] == '<' && (text[1] == '/' || text[1] == '!' || tm_name_length(text + 1));
}

static bool can_end_tag(const TmMender *mender, uint32_t at) {
    return plain_at(mender, at) == '>' || ends_empty_tag(mender, at) || tm_starts_with(mender->text + at, "?>");
}

/* Whether what follows the quote at an offset can follow a value. */
static bool can_close(const TmMender *mender, uint32_t quote) {
    uint32_t after = tm_mend_next(mender, quote), at = past_blanks(mender, after);
    uint32_t name_length = tm_name_length(mender->text + at);
    if (at > after && name_length && mender->text[at + name_length] == '"' &&
        !can_end_tag(mender, at + name_length + 1))
        return true; /* an attribute that lacks its '=' */
    if (at > after && name_length && mender->text[at + name_length] == '=')
        return true; /* or its opening quote */
    if (plain_at(mender, at) == ',' || plain_at(mender, at) == ';')
        at = past_blanks(mender, tm_mend_next(mender, at));
    return can_end_tag(mender, at) || starts_attribute(mender, at);
}

/* Whether a value that has lost its closing quote would end here. */
static bool ends_value(const TmMender *mender, uint32_t at) {
    const char *here = mender->text + at;
    if (*here == '>')
        return starts_tag(mender, past_blanks(mender, at + 1)) || !here[1];
    return tm_starts_with(here, "/>") || (*here == ' ' && starts_attribute(mender, at + 1));
}

static void report_odd_quotes(TmMender *mender, uint32_t open, uint32_t close) {
    const char *text = mender->text;
    uint32_t start = tm_mend_next(mender, open), end = tm_mend_next(mender, close);
    uint32_t odd = start - open > 1 ? open : close, odd_end = tm_mend_next(mender, odd);
    TmDiagnostic *error = NULL;
    if (odd_end - odd == 1)
        error = tm_mend_error(mender, odd, odd_end, "xml-syntax", "the value opens with %c but closes with %c",
                              text[open], text[close]);
    else
        error = tm_mend_error(mender, odd, odd_end, "wrong-character", "the %s quote %.*s isn't a quote to XML",
                              g_utf8_get_char(text + odd) > 0xFF00 ? "full-width" : "curly", (int)(odd_end - odd),
                              text + odd);
    tm_help(error, "put the value between straight quotes: \"...\"");
    if (!memchr(text + start, '"', close - start)) {
        g_autofree char *quoted = g_strdup_printf("\"%.*s\"", (int)(close - start), text + start);
        tm_fix(error, tm_mend_span(mender, open, end), quoted);
    }
}

static void close_value(TmMender *mender, TmAttribute *attribute, uint32_t end, bool quoted) {
    attribute->value_end = end;
    mender->at = quoted ? tm_mend_next(mender, end) : end;
}

static void report_lost_quote(TmMender *mender, TmAttribute *attribute, uint32_t open, uint32_t end) {
    while (end > attribute->value_start && tm_is_blank(mender->text[end - 1]))
        end--;
    tm_help(tm_mend_error(mender, open, end, "xml-syntax", "this value has no closing quote"), "add %c at its end",
            plain_at(mender, open));
    close_value(mender, attribute, end, false);
}

static void report_inner_quote(TmMender *mender, TmAttribute *attribute, uint32_t quote) {
    const char *text = mender->text;
    bool alone = !memchr(text + quote + 1, text[quote], attribute->value_end - quote - 1);
    if (alone && (quote == attribute->value_start || quote + 1 == attribute->value_end)) {
        TmDiagnostic *error = tm_mend_error(mender, quote, quote + 1, "xml-syntax", "this quote is doubled");
        tm_fix(error, error->span, "");
        if (quote == attribute->value_start)
            attribute->value_start++;
        else
            attribute->value_end--;
        return;
    }
    tm_help(tm_mend_error(mender, quote, quote + 1, "unescaped-character",
                          "this quote ends the value, but more of it follows"),
            "inside a value write %s; an expression's text goes in 'single quotes'",
            text[quote] == '"' ? "&quot;" : "&apos;");
    /* What was meant is unknown, so later passes would only stumble over the same quotes. */
    attribute->name = NULL;
}

/* For a value whose next straight quote, if it has one, doesn't look like its end. False if nothing fits better. */
static bool guess_value_end(TmMender *mender, TmAttribute *attribute, uint32_t open, uint32_t straight) {
    const char *text = mender->text;
    uint32_t at = attribute->value_start;
    for (; text[at] && text[at] != '\n' && text[at] != '\r' && at - open < SEARCH_BYTES;
         at = tm_mend_next(mender, at)) {
        if (is_quote(plain_at(mender, at)) && can_close(mender, at)) {
            close_value(mender, attribute, at, true);
            if (straight < at)
                report_inner_quote(mender, attribute, straight);
            else
                report_odd_quotes(mender, open, at);
            return true;
        }
        if (ends_value(mender, at)) {
            if (straight < at)
                return false;
            break;
        }
    }
    if (straight < at)
        return false;
    report_lost_quote(mender, attribute, open, at);
    return true;
}

static void read_quoted_value(TmMender *mender, TmAttribute *attribute) {
    const char *text = mender->text;
    uint32_t open = mender->at, start = attribute->value_start = tm_mend_next(mender, open);
    uint32_t length = mender->builder->source->length;
    const char *found = start - open == 1 ? memchr(text + start, text[open], length - start) : NULL;
    uint32_t straight = found ? (uint32_t)(found - text) : UINT32_MAX;
    if ((found && can_close(mender, straight)) || !guess_value_end(mender, attribute, open, straight))
        close_value(mender, attribute, straight, true);
}

/* Where one value lacks its quotes, the next often does too. */
static bool precedes_bare_attribute(const TmMender *mender, uint32_t at) {
    const char *text = mender->text + at;
    uint32_t length = tm_is_blank(text[0]) ? tm_name_length(text + 1) : 0;
    return length && text[1 + length] == '=' && text[2 + length] != '=';
}

static void read_bare_value(TmMender *mender, TmAttribute *attribute) {
    const char *text = mender->text;
    uint32_t start = mender->at, end = start;
    while (text[end] && !strchr("\"<>\r\n", text[end]) && !ends_value(mender, end) &&
           !precedes_bare_attribute(mender, end) && end - start < SEARCH_BYTES)
        end = tm_mend_next(mender, end);
    bool has_closing_quote = text[end] == '"';
    while (!has_closing_quote && end > start && tm_is_blank(text[end - 1]))
        end--;
    attribute->value_start = start;
    close_value(mender, attribute, end, has_closing_quote);
    g_autofree char *quoted = g_strdup_printf("\"%.*s\"", (int)(end - start), text + start);
    TmDiagnostic *error =
        tm_mend_error(mender, start, mender->at, "xml-syntax",
                      has_closing_quote ? "this value has no opening quote" : "this value has no quotes");
    tm_help(error, "write %s", quoted);
    if (end > start && !strpbrk(quoted, " \t"))
        tm_fix(error, error->span, quoted);
}

/* Reads the attribute whose name is at the cursor. False if it has no value to go by. */
static bool read_attribute(TmMender *mender, TmAttribute *attribute) {
    attribute->name_start = mender->at;
    attribute->name_end = mender->at += tm_name_length(mender->text + mender->at);
    attribute->name = tm_build_name(mender->builder, attribute->name_start, attribute->name_end);
    uint32_t after = past_blanks(mender, mender->at);
    char next = plain_at(mender, after);
    if (next == '=') {
        tm_mend_blanks(mender);
        tm_mend_take(mender);
        uint32_t equals_end = mender->at;
        if (starts_attribute(mender, past_blanks(mender, equals_end)) ||
            ends_empty_tag(mender, past_blanks(mender, equals_end)))
            next = 0;
    } else if (is_quote(next)) {
        TmDiagnostic *error = tm_mend_error(mender, attribute->name_start, attribute->name_end, "xml-syntax",
                                            "'=' is missing after '%s'", attribute->name);
        tm_fix(error, tm_mend_span(mender, attribute->name_end, after), "=");
        mender->at = after;
    }
    if (next != '=' && !is_quote(next)) {
        tm_help(tm_mend_error(mender, attribute->name_start, attribute->name_end, "xml-syntax",
                              "the attribute '%s' has no value", attribute->name),
                "write %s=\"...\"", attribute->name);
        return false;
    }
    tm_mend_blanks(mender);
    if (is_quote(plain_at(mender, mender->at)))
        read_quoted_value(mender, attribute);
    else
        read_bare_value(mender, attribute);
    if (attribute->name)
        tm_mend_characters(mender, attribute->value_start, attribute->value_end, attribute->name);
    return attribute->name != NULL;
}

static void add_attribute(TmMender *mender, const TmAttribute *attribute) {
    for (uint32_t i = 0; i < mender->builder->attribute_count; i++) {
        const TmAttribute *first = &mender->builder->attributes[i];
        if (strcmp(first->name, attribute->name) == 0) {
            TmDiagnostic *error = tm_mend_error(mender, attribute->name_start, attribute->name_end, "xml-syntax",
                                                "the attribute '%s' is given twice", attribute->name);
            tm_note(error, tm_mend_span(mender, first->name_start, first->name_end), "first given here");
            return;
        }
    }
    tm_build_attribute(mender->builder, attribute);
}

/* False if it may have hidden an attribute. */
static bool skip_stray(TmMender *mender) {
    uint32_t start = mender->at;
    do
        mender->at = tm_mend_next(mender, mender->at);
    while (!strchr(" \t\r\n/<>", plain_at(mender, mender->at)) && !starts_attribute(mender, mender->at) &&
           mender->at - start < 40);
    TmDiagnostic *error = tm_mend_error(mender, start, mender->at, "xml-syntax", "'%.*s' doesn't belong in a tag",
                                        (int)(mender->at - start), mender->text + start);
    bool separator = strchr(",;", plain_at(mender, start)) && mender->at == tm_mend_next(mender, start);
    tm_help(error, separator ? "only spaces stand between attributes" : "a tag holds attributes, like name=\"value\"");
    if (separator)
        tm_fix(error, error->span, tm_is_blank(mender->text[mender->at]) ? "" : " ");
    return separator;
}

/* Reads up to what ends the tag. False if an attribute was lost. */
static bool read_attributes(TmMender *mender, uint32_t tag_start, bool in_declaration) {
    bool whole = true, after_value = false;
    while (!mender->stopped) {
        bool spaced = tm_mend_blanks(mender);
        char next = plain_at(mender, mender->at);
        TmAttribute attribute = {0};
        if (!next || strchr("<>/", next) || ends_empty_tag(mender, mender->at) || (in_declaration && next == '?'))
            break;
        if (!tm_name_length(mender->text + mender->at)) {
            whole &= skip_stray(mender);
            after_value = false;
            continue;
        }
        if (after_value && !spaced && starts_attribute(mender, mender->at)) {
            TmDiagnostic *error =
                tm_mend_error(mender, mender->at, mender->at + tm_name_length(mender->text + mender->at), "xml-syntax",
                              "a space is missing between two attributes");
            tm_fix(error, tm_mend_span(mender, mender->at, mender->at), " ");
        }
        after_value = read_attribute(mender, &attribute);
        whole &= after_value;
        if (after_value)
            add_attribute(mender, &attribute);
        if (mender->builder->attribute_count > TM_MOST_ATTRIBUTES) {
            tm_report_attributes(mender->builder, tag_start);
            mender->stopped = true;
        }
    }
    return whole;
}

static void skip_spaces_inside(TmMender *mender, const char *where) {
    uint32_t start = mender->at;
    mender->at = past_blanks(mender, start);
    if (mender->at > start) {
        TmDiagnostic *error = tm_mend_error(mender, start, mender->at, "xml-syntax", "no space may stand %s", where);
        tm_fix(error, error->span, "");
    }
}

static void read_name(TmMender *mender, TmToken *token) {
    skip_spaces_inside(mender, "before a tag's name");
    token->name_start = mender->at;
    token->name_end = mender->at += tm_name_length(mender->text + mender->at);
    token->name = tm_build_name(mender->builder, token->name_start, token->name_end);
}

static void read_tag_end(TmMender *mender, TmToken *token) {
    if (plain_at(mender, mender->at) == '>') {
        tm_mend_take(mender);
    } else if (!mender->stopped) {
        while (tm_is_blank(mender->text[mender->at - 1]))
            mender->at--;
        TmDiagnostic *error = tm_mend_error(mender, token->name_start, token->name_end, "xml-syntax",
                                            "the tag '%s' has no closing '>'", token->name);
        tm_help(error, token->kind == TM_START_TAG ? "end it with '>', or with '/>' if it holds nothing" : "add '>'");
        if (token->kind != TM_START_TAG)
            tm_fix(error, tm_mend_span(mender, mender->at, mender->at), ">");
        token->end_guessed = true;
        /* A file that was cut short here has only this one thing wrong with it. */
        mender->stopped |= token->kind != TM_END_TAG && !mender->text[past_blanks(mender, mender->at)];
    }
    token->end = mender->at;
}

bool tm_is_tag_without_bracket(const TmMender *mender, uint32_t at) {
    at += mender->text[at] == '/';
    uint32_t length = tm_name_length(mender->text + at), after = past_blanks(mender, at + length);
    return length &&
           (mender->text[at + length] == '>' || ends_empty_tag(mender, after) || starts_attribute(mender, after));
}

static void read_bracket(TmMender *mender) {
    if (plain_at(mender, mender->at) == '<') {
        tm_mend_take(mender);
        return;
    }
    TmDiagnostic *error = tm_mend_error(mender, mender->at, mender->at, "xml-syntax", "this tag has no opening '<'");
    tm_fix(error, error->span, "<");
}

void tm_mend_start_tag(TmMender *mender) {
    TmToken token = {.kind = TM_START_TAG, .start = mender->at};
    read_bracket(mender);
    read_name(mender, &token);
    bool whole = read_attributes(mender, token.start, false);
    if (is_slash(plain_at(mender, mender->at))) {
        token.kind = TM_EMPTY_TAG;
        if (mender->text[mender->at] == '\\') {
            TmDiagnostic *error = tm_mend_error(mender, mender->at, mender->at + 1, "xml-syntax",
                                                "an empty tag ends with '/>', not with a backslash");
            tm_fix(error, error->span, "/");
        }
        tm_mend_take(mender);
        if (plain_at(mender, past_blanks(mender, mender->at)) == '>')
            skip_spaces_inside(mender, "between '/' and '>'");
    }
    read_tag_end(mender, &token);
    token.element = tm_build_element(mender->builder, token.start, token.name_start, token.name_end, token.end);
    token.element->incomplete = !whole;
    g_array_append_val(mender->tokens, token);
}

void tm_mend_end_tag(TmMender *mender) {
    TmToken token = {.kind = TM_END_TAG, .start = mender->at};
    read_bracket(mender);
    tm_mend_take(mender);
    read_name(mender, &token);
    tm_mend_blanks(mender);
    uint32_t end = mender->at;
    while (!strchr("<>\r\n", plain_at(mender, end)))
        end = tm_mend_next(mender, end);
    if (end > mender->at && plain_at(mender, end) == '>') {
        tm_help(tm_mend_error(mender, mender->at, end, "xml-syntax", "an end tag holds nothing but its name"),
                "write </%s>", token.name);
        mender->at = end;
    }
    read_tag_end(mender, &token);
    g_array_append_val(mender->tokens, token);
}

static bool is_sound_declaration(const TmBuilder *builder) {
    static const char *const names[] = {"version", "encoding", "standalone"};
    size_t next = 0;
    for (uint32_t i = 0; i < builder->attribute_count; i++, next++) {
        const TmAttribute *attribute = &builder->attributes[i];
        while (i > 0 && next < G_N_ELEMENTS(names) && strcmp(names[next], attribute->name) != 0)
            next++;
        if (next == G_N_ELEMENTS(names) || strcmp(names[next], attribute->name) != 0)
            return false;
        const char *patterns[] = {"^1\\.[0-9]+$", "^[A-Za-z][A-Za-z0-9._-]*$", "^(yes|no)$"};
        if (!g_regex_match_simple(patterns[next], attribute->value, 0, 0))
            return false;
    }
    return builder->attribute_count > 0;
}

void tm_mend_declaration(TmMender *mender) {
    uint32_t start = mender->at, errors = mender->error_count;
    mender->at += strlen("<?xml");
    read_attributes(mender, start, true);
    bool sound = tm_starts_with(mender->text + start, "<?xml") && tm_starts_with(mender->text + mender->at, "?>") &&
                 is_sound_declaration(mender->builder);
    mender->builder->attribute_count = 0;
    while (mender->text[mender->at] && strchr("?/>", plain_at(mender, mender->at)))
        mender->at = tm_mend_next(mender, mender->at);
    if (!sound && errors == mender->error_count)
        tm_help(tm_mend_error(mender, start, mender->at, "xml-syntax", "the XML declaration is malformed"),
                "write <?xml version=\"1.0\" encoding=\"UTF-8\"?>, or leave it out");
}
