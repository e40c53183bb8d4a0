/* The mender's care for single characters: those that only look like XML's own, and those that need escaping. */
#include "load/xml/markup.h"
#include "load/xml/mend.h"

#include <string.h>

/* Beyond this many mistakes, the file is hardly XML at all. */
enum { MOST_ERRORS = 10000 };

TmSpan tm_mend_span(const TmMender *mender, uint32_t start, uint32_t end) {
    return (TmSpan){mender->builder->source, start, end};
}

TmDiagnostic *tm_mend_error(TmMender *mender, uint32_t start, uint32_t end, const char *rule, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    TmSpan span = tm_mend_span(mender, start, end);
    if (++mender->error_count == MOST_ERRORS) {
        tm_error(mender->builder->diagnostics, span, "limit-passed",
                 "the XML has %d mistakes so far, so the rest of the file isn't read", MOST_ERRORS);
        mender->stopped = true;
    }
    return tm_error(mender->builder->diagnostics, span, rule, "%s", message);
}

uint32_t tm_mend_next(const TmMender *mender, uint32_t at) {
    return mender->text[at] ? (uint32_t)(g_utf8_next_char(mender->text + at) - mender->text) : at;
}

char tm_plain_twin(const char *text) {
    gunichar character = g_utf8_get_char(text);
    if (character < 0x80)
        return (char)character;
    if (character >= 0xFF01 && character <= 0xFF5E)
        return (char)(character - 0xFEE0);
    if ((character >= 0x201C && character <= 0x201F) || character == 0x2033)
        return '"';
    if ((character >= 0x2018 && character <= 0x201B) || character == 0x2032)
        return '\'';
    return g_unichar_isspace(character) || character == 0x200B || character == 0xFEFF ? ' ' : 0x7F;
}

uint32_t tm_name_length(const char *text) {
    const char *at = text;
    for (;; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool starts = g_unichar_isalpha(character) || character == '_' || character == ':';
        bool follows = g_unichar_isdigit(character) || g_unichar_ismark(character) || character == '-' ||
                       character == '.' || character == 0xB7;
        if (!starts && (at == text || !follows))
            return (uint32_t)(at - text);
    }
}

void tm_mend_take(TmMender *mender) {
    uint32_t start = mender->at, end = mender->at = tm_mend_next(mender, start);
    if (end - start < 2)
        return;
    char plain[] = {tm_plain_twin(mender->text + start), 0};
    TmDiagnostic *error = tm_mend_error(mender, start, end, "wrong-character", "the full-width '%.*s' isn't XML's '%s'",
                                        (int)(end - start), mender->text + start, plain);
    tm_help(error, "type '%s' with the input method switched off", plain);
    tm_fix(error, error->span, plain);
}

static const char *name_of_space(gunichar character) {
    switch (character) {
    case 0x3000:
        return "a full-width space";
    case 0xA0:
        return "a no-break space";
    case 0x200B:
    case 0xFEFF:
        return "an invisible space";
    default:
        return "a special space";
    }
}

static bool is_odd_space(const char *text) {
    return *text != ' ' && tm_plain_twin(text) == ' ';
}

static void take_odd_spaces(TmMender *mender) {
    uint32_t start = mender->at, end = start;
    g_autoptr(GString) spaces = g_string_new(NULL);
    for (uint32_t at = start, count = 1; tm_plain_twin(mender->text + at) == ' '; count++) {
        bool odd = is_odd_space(mender->text + at);
        at = tm_mend_next(mender, at);
        end = odd ? at : end;
        while (odd && spaces->len < count)
            g_string_append_c(spaces, ' ');
    }
    gunichar first = g_utf8_get_char(mender->text + start);
    TmDiagnostic *error = tm_mend_error(mender, start, end, "wrong-character", "%s (U+%04X) isn't a space to XML",
                                        name_of_space(first), first);
    tm_help(error, "type a plain space, with the input method switched off");
    tm_fix(error, error->span, spaces->str);
    mender->at = end;
}

bool tm_mend_blanks(TmMender *mender) {
    uint32_t start = mender->at;
    while (!mender->stopped)
        if (tm_is_blank(mender->text[mender->at]))
            mender->at++;
        else if (is_odd_space(mender->text + mender->at))
            take_odd_spaces(mender);
        else
            break;
    return mender->at > start;
}

/* Only where the value is sure to be an expression is a word the certain fix. */
static bool holds_test(const char *attribute) {
    return attribute && (strcmp(attribute, "that") == 0 || strcmp(attribute, "function") == 0);
}

static void fix_with_word(const TmMender *mender, TmDiagnostic *error, const char *word) {
    g_autofree char *spaced = g_strconcat(tm_is_blank(mender->text[error->span.start - 1]) ? "" : " ", word,
                                          tm_is_blank(mender->text[error->span.end]) ? "" : " ", NULL);
    tm_fix(error, error->span, spaced);
}

static uint32_t report_less_than(TmMender *mender, uint32_t at, const char *attribute, bool in_test) {
    bool or_equal = in_test && mender->text[at + 1] == '=';
    bool differs = in_test && mender->text[at + 1] == '>';
    uint32_t end = at + 1 + (or_equal || differs);
    TmDiagnostic *error = tm_mend_error(mender, at, end, "unescaped-character", "XML doesn't allow '<' in %s",
                                        attribute ? "an attribute" : "text");
    if (differs) {
        tm_help(error, "write '!=' for '<>'");
        tm_fix(error, error->span, "!=");
    } else if (in_test) {
        tm_help(error, or_equal ? "write 'le' for '<='" : "write 'lt' for '<'");
        fix_with_word(mender, error, or_equal ? "le" : "lt");
    } else {
        tm_help(error, attribute ? "write 'lt' or 'le' to compare, or '&lt;' for the character" : "write '&lt;'");
        if (attribute)
            tm_fix(error, error->span, "&lt;");
    }
    return end;
}

static uint32_t report_ampersand(TmMender *mender, uint32_t at, const char *attribute, bool in_test) {
    const char *here = mender->text + at;
    if (here[1] == '&' && attribute) {
        TmDiagnostic *error =
            tm_mend_error(mender, at, at + 2, "unescaped-character", "XML doesn't allow '&&' in an attribute");
        tm_help(error, in_test ? "write 'and'" : "write 'and', or '&amp;&amp;' for the characters");
        if (in_test)
            fix_with_word(mender, error, "and");
        return at + 2;
    }
    uint32_t length = 1 + (here[1] == '#');
    while (length < 32 && g_ascii_isalnum(here[length]))
        length++;
    if (length > 1 && here[length] == ';') {
        TmDiagnostic *error = tm_mend_error(mender, at, at + length + 1, "unescaped-character",
                                            "'%.*s;' stands for no character in XML", (int)length, here);
        tm_help(error, "type the character itself; XML's only names are &lt; &gt; &amp; &quot; and &apos;");
        return at + length + 1;
    }
    TmDiagnostic *error = tm_mend_error(mender, at, at + 1, "unescaped-character", "XML doesn't allow a bare '&'");
    tm_help(error, in_test ? "write 'and'" : "write '&amp;'");
    if (!in_test)
        tm_fix(error, error->span, "&amp;");
    return at + 1;
}

void tm_mend_characters(TmMender *mender, uint32_t start, uint32_t end, const char *attribute) {
    bool test = holds_test(attribute), in_literal = false;
    for (uint32_t at = start; at < end && !mender->stopped;) {
        const char *here = mender->text + at;
        gunichar character = 0;
        if (*here == '<') {
            at = report_less_than(mender, at, attribute, test && !in_literal);
        } else if (*here == '&' && !tm_reference_length(here, &character)) {
            at = report_ampersand(mender, at, attribute, test && !in_literal);
        } else if (!attribute && tm_starts_with(here, "]]>")) {
            TmDiagnostic *error =
                tm_mend_error(mender, at, at + 3, "unescaped-character", "XML doesn't allow ']]>' in text");
            tm_help(error, "write ']]&gt;'");
            tm_fix(error, error->span, "]]&gt;");
            at += 3;
        } else {
            in_literal ^= *here == '\'';
            at++;
        }
    }
}
