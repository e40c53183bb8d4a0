/* Finds the tags and attributes of any text. Whatever is left open ends where the next thing seems to start. */
#include "load/xml/scanner.h"

#include <string.h>

/* How far the end of a value with a missing quote, and of stray characters, is looked for. */
enum { LONGEST_OPEN_VALUE = 4096, LONGEST_STRAY = 40 };

bool tm_starts_with(const char *text, const char *prefix) {
    while (*prefix && *text == *prefix) {
        text++;
        prefix++;
    }
    return !*prefix;
}

bool tm_span_is(TmSpan span, const char *text) {
    return strlen(text) == span.end - span.start && tm_starts_with(span.source->text + span.start, text);
}

uint32_t tm_skip_past(const TmSource *source, uint32_t at, const char *mark) {
    const char *end = source->text + source->length;
    for (const char *next = source->text + at; next < end && (next = memchr(next, mark[0], end - next)); next++)
        if (tm_starts_with(next, mark))
            return (uint32_t)(next - source->text + strlen(mark));
    return source->length;
}

uint32_t tm_leading_blanks(const char *text) {
    uint32_t at = 0;
    while (tm_is_blank(text[at]) || tm_starts_with(text + at, "\xEF\xBB\xBF"))
        at += tm_is_blank(text[at]) ? 1 : 3;
    return at;
}

char tm_look_alike(const char *character) {
    gunichar code = g_utf8_get_char(character);
    if (code >= 0xFF01 && code <= 0xFF5E)
        return (char)(code - 0xFEE0);
    if ((code >= 0x201C && code <= 0x201F) || code == 0x2033)
        return '"';
    if ((code >= 0x2018 && code <= 0x201B) || code == 0x2032)
        return '\'';
    return g_unichar_isspace(code) || code == 0x200B || code == 0xFEFF ? ' ' : 0x7F;
}

static bool is_name_character(const char *character, bool is_first) {
    if ((guchar)*character < 0x80)
        return g_ascii_isalpha(*character) || *character == ':' ||
               (!is_first && (g_ascii_isdigit(*character) || *character == '-' || *character == '.'));
    gunichar code = g_utf8_get_char(character);
    return g_unichar_isalpha(code) || (!is_first && (g_unichar_isdigit(code) || g_unichar_ismark(code)));
}

/* Nearly all names are in lower case and '_', and end at one of a few characters, so those are tested first. */
static inline uint32_t name_end(const char *text, uint32_t start) {
    for (const char *at = text + start;; at = text + tm_next_character(text, (uint32_t)(at - text))) {
        while ((*at >= 'a' && *at <= 'z') || *at == '_')
            at++;
        if (*at == '=' || *at == ' ' || *at == '>' || !is_name_character(at, at == text + start))
            return (uint32_t)(at - text);
    }
}

uint32_t tm_xml_name_end(const char *text, uint32_t at) {
    return name_end(text, at);
}

/* == Attributes == */

static bool is_quote_at(const char *text, uint32_t at) {
    char plain = tm_plain_at(text, at);
    return plain == '"' || plain == '\'';
}

static uint32_t skip_with_spaces(const char *text, uint32_t at) {
    return tm_skip_spaces(text, tm_next_character(text, at));
}

static bool is_plain_closer(const char *here) {
    return here[0] == '>' || (here[0] == '/' && here[1] == '>');
}

static bool starts_attribute(const char *text, uint32_t at) {
    uint32_t end = name_end(text, at), equals = tm_skip_spaces(text, end);
    return end > at && tm_plain_at(text, equals) == '=' && is_quote_at(text, skip_with_spaces(text, equals));
}

static bool starts_tag(const char *text, uint32_t at) {
    return text[at] == '<' && (text[at + 1] == '/' || text[at + 1] == '!' || name_end(text, at + 1) > at + 1);
}

/* Whether '>' or '/>' stands here, or the '?>' of a declaration, or '\>' by mistake. */
static bool is_closer(const char *text, uint32_t at) {
    char plain = tm_plain_at(text, at);
    if (plain == '/' || plain == '\\' || plain == '?')
        plain = tm_plain_at(text, skip_with_spaces(text, at));
    return plain == '>';
}

static bool ends_attributes(const char *text, uint32_t at) {
    if (is_closer(text, at))
        return true;
    at = text[at] == '/' || text[at] == '?' ? skip_with_spaces(text, at) : at;
    return !text[at] || tm_plain_at(text, at) == '<';
}

/* Whether a quote is followed by what can follow a value. In well-formed XML the closing quote always is. */
static bool can_close_value(const char *text, uint32_t quote) {
    uint32_t after = tm_next_character(text, quote), at = tm_skip_spaces(text, after);
    if (at > after) {
        /* The next attribute may lack its '=' or its opening quote. */
        uint32_t end = name_end(text, at);
        if (end > at && (text[end] == '=' || (text[end] == '"' && !is_closer(text, end + 1))))
            return true;
    }
    if (tm_plain_at(text, at) == ',' || tm_plain_at(text, at) == ';')
        at = skip_with_spaces(text, at);
    return is_closer(text, at) || starts_attribute(text, at);
}

/* Whether a value that has no closing quote would end here. */
static bool ends_open_value(const char *text, uint32_t start, uint32_t at) {
    if (text[at] == '>')
        return !text[at + 1] || starts_tag(text, tm_skip_spaces(text, at + 1));
    return !text[at] || text[at] == '\n' || text[at] == '\r' || at - start >= LONGEST_OPEN_VALUE ||
           tm_starts_with(text + at, "/>") || tm_starts_with(text + at, "</") ||
           (text[at] == ' ' && starts_attribute(text, at + 1));
}

static void scan_quoted_value(TmSource *source, TmTagAttribute *attribute) {
    const char *text = source->text;
    uint32_t open = attribute->quote, start = tm_next_character(text, open);
    const char *pair = start == open + 1 ? memchr(text + start, text[open], source->length - start) : NULL;
    uint32_t end = pair ? (uint32_t)(pair - text) : UINT32_MAX;
    if (!pair || !(is_plain_closer(pair + 1) || can_close_value(text, end))) {
        uint32_t at = start;
        while (!ends_open_value(text, start, at) && !(is_quote_at(text, at) && can_close_value(text, at)))
            at = tm_next_character(text, at);
        end = is_quote_at(text, at) ? at : MIN(at, end);
    }
    attribute->value = (TmSpan){source, start, end};
    attribute->closed = pair && text[end] == text[open];
    attribute->end = attribute->closed ? end + 1 : is_quote_at(text, end) ? tm_next_character(text, end) : end;
}

/* Where one value lacks its quotes, the next often does too. */
static bool precedes_bare_attribute(const char *text, uint32_t at) {
    uint32_t end = tm_is_blank(text[at]) ? name_end(text, at + 1) : at;
    return end > at + 1 && text[end] == '=' && text[end + 1] != '=';
}

static void scan_bare_value(TmSource *source, TmTagAttribute *attribute) {
    const char *text = source->text;
    uint32_t start = attribute->quote, end = start;
    while (!strchr("\"<>", text[end]) && !ends_open_value(text, start, end) && !precedes_bare_attribute(text, end))
        end = tm_next_character(text, end);
    bool has_closing_quote = text[end] == '"';
    while (!has_closing_quote && end > start && tm_is_blank(text[end - 1]))
        end--;
    attribute->value = (TmSpan){source, start, end};
    attribute->end = end + has_closing_quote;
}

static bool scan_attribute(TmSource *source, TmTagAttribute *attribute) {
    const char *text = source->text;
    uint32_t start = tm_skip_spaces(text, attribute->end), at = name_end(text, start);
    *attribute = (TmTagAttribute){.name = {source, start, at}, .end = at};
    if (at == start) {
        while (!ends_attributes(text, at) && !tm_is_blank(tm_plain_at(text, at)) && !starts_attribute(text, at) &&
               at - start < LONGEST_STRAY)
            at = tm_next_character(text, at);
        attribute->end = at;
        return at > start;
    }
    at = tm_skip_spaces(text, at);
    bool has_equals = tm_plain_at(text, at) == '=';
    if (has_equals) {
        attribute->end = tm_next_character(text, at);
        at = tm_skip_spaces(text, attribute->end);
    }
    attribute->quote = at;
    if (is_quote_at(text, at))
        scan_quoted_value(source, attribute);
    else if (has_equals && !starts_attribute(text, at) && !ends_attributes(text, at))
        scan_bare_value(source, attribute);
    return true;
}

bool tm_next_attribute(TmSource *source, TmTagAttribute *attribute) {
    if (!is_plain_closer(source->text + attribute->end))
        return scan_attribute(source, attribute);
    attribute->name = (TmSpan){source, attribute->end, attribute->end};
    return false;
}

bool tm_find_attribute(const TmTag *tag, const char *name, TmTagAttribute *attribute) {
    *attribute = (TmTagAttribute){.end = tag->name.end};
    while (tm_next_attribute(tag->name.source, attribute))
        if (tm_span_is(attribute->name, name))
            return true;
    return false;
}

/* == Tags == */

static bool starts_other_markup(const char *here) {
    return here[0] == '<' && (here[1] == '!' || here[1] == '?');
}

static uint32_t skip_other_markup(const TmSource *source, uint32_t at) {
    const char *here = source->text + at;
    if (tm_starts_with(here, "<!--"))
        return tm_skip_past(source, at + 4, "-->");
    if (tm_starts_with(here, "<![CDATA["))
        return tm_skip_past(source, at, "]]>");
    /* A declaration holds no brackets, so it can be told where one ends even if its '?>' is mistyped. */
    if (g_ascii_strncasecmp(here, "<?xml", 5) == 0 && name_end(here, 2) == 5) {
        at += 1 + (uint32_t)strcspn(here + 1, "<>");
        return at + (source->text[at] == '>');
    }
    return tm_skip_past(source, at + 2, here[1] == '?' ? "?>" : ">");
}

uint32_t tm_find_tag(const TmSource *source, uint32_t at) {
    for (const char *found; (found = memchr(source->text + at, '<', source->length - at));) {
        at = (uint32_t)(found - source->text);
        if (!starts_other_markup(found))
            return at;
        at = skip_other_markup(source, at);
    }
    return source->length;
}

bool tm_is_tag_without_bracket(const char *text, uint32_t at) {
    at += text[at] == '/';
    uint32_t end = name_end(text, at), next = tm_skip_spaces(text, end);
    return end > at && (text[end] == '>' || (tm_plain_at(text, next) != '>' && is_closer(text, next)) ||
                        starts_attribute(text, next));
}

TmTag tm_begin_tag(TmSource *source, uint32_t at) {
    const char *text = source->text;
    if (starts_other_markup(text + at))
        return (TmTag){
            .kind = TM_OTHER_MARKUP, .whole = {source, at, skip_other_markup(source, at)}, .name = {source, at, at}};
    uint32_t name = tm_plain_at(text, at) == '<' ? tm_next_character(text, at) : at;
    bool is_end = tm_plain_at(text, name) == '/';
    name = is_end ? tm_next_character(text, name) : name;
    uint32_t spaced = name;
    while (text[spaced] == ' ')
        spaced++;
    uint32_t end = name_end(text, spaced);
    return (TmTag){.kind = is_end ? TM_END_TAG : TM_UNFINISHED_TAG,
                   .whole = {source, at, end},
                   .name = end > spaced ? (TmSpan){source, spaced, end} : (TmSpan){source, name, name}};
}

void tm_finish_tag(TmTag *tag, uint32_t at) {
    if (tag->kind == TM_OTHER_MARKUP)
        return;
    const char *text = tag->whole.source->text;
    if (tag->kind == TM_UNFINISHED_TAG && is_plain_closer(text + at)) {
        tag->kind = text[at] == '>' ? TM_START_TAG : TM_EMPTY_TAG;
        tag->closer = at;
        tag->whole.end = at + 1 + (text[at] == '/');
        return;
    }
    TmTagAttribute attribute = {.end = at};
    while (tm_next_attribute(tag->whole.source, &attribute)) {
    }
    tag->closer = at = attribute.end;
    char first = tm_plain_at(text, at);
    if (first && first != '<' && first != '>')
        at = skip_with_spaces(text, at);
    bool is_finished = tm_plain_at(text, at) == '>';
    tag->whole.end = is_finished ? tm_next_character(text, at) : at;
    if (is_finished && tag->kind != TM_END_TAG)
        tag->kind = first == '>' ? TM_START_TAG : TM_EMPTY_TAG;
}

bool tm_next_tag(TmSource *source, TmTag *tag) {
    const char *found = memchr(source->text + tag->whole.end, '<', source->length - tag->whole.end);
    if (!found)
        return false;
    *tag = tm_begin_tag(source, (uint32_t)(found - source->text));
    tm_finish_tag(tag, tag->name.end);
    return true;
}
