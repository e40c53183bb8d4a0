/* Finds tags and attributes in any text. Whatever is left open ends where the next tag seems to start. */
#include "tools/lsp/tags.h"

#include "load/xml/markup.h"

#include <string.h>

bool tm_span_is(TmSpan span, const char *text) {
    return strlen(text) == span.end - span.start && tm_starts_with(span.source->text + span.start, text);
}

char *tm_span_text(TmSpan span) {
    return g_strndup(span.source->text + span.start, span.end - span.start);
}

static bool is_name_byte(char byte) {
    return g_ascii_isalnum(byte) || (guchar)byte >= 0x80 || (byte && strchr("_-.:", byte));
}

uint32_t tm_markup_name_end(const TmSource *source, uint32_t at) {
    while (is_name_byte(source->text[at]))
        at++;
    return at;
}

static uint32_t skip_blanks(const char *text, uint32_t at) {
    while (tm_is_blank(text[at]))
        at++;
    return at;
}

/* In a value, "a < 3" is a mistake but no tag. */
static bool starts_tag(const char *at) {
    return at[0] == '<' && (at[1] == '/' || at[1] == '!' || (is_name_byte(at[1]) && !g_ascii_isdigit(at[1])));
}

static bool ends_tag(const char *at) {
    return !at[0] || at[0] == '<' || at[0] == '>' || (at[0] == '/' && at[1] == '>');
}

bool tm_next_attribute(TmSource *source, TmTagAttribute *attribute) {
    const char *text = source->text;
    uint32_t at = attribute->end;
    while (!ends_tag(text + at) && !is_name_byte(text[at]))
        at++;
    *attribute = (TmTagAttribute){.name = {source, at, tm_markup_name_end(source, at)}};
    attribute->end = attribute->name.end;
    if (ends_tag(text + at))
        return false;
    at = skip_blanks(text, attribute->end);
    if (text[at] != '=')
        return true;
    at = skip_blanks(text, at + 1);
    char quote = text[at];
    if (quote != '"' && quote != '\'')
        return true;
    uint32_t start = ++at;
    while (text[at] && text[at] != quote && !starts_tag(text + at))
        at++;
    attribute->value = (TmSpan){source, start, at};
    attribute->closed = text[at] == quote;
    attribute->end = at + attribute->closed;
    return true;
}

bool tm_find_attribute(const TmTag *tag, const char *name, TmTagAttribute *attribute) {
    *attribute = (TmTagAttribute){.end = tag->name.end};
    while (tm_next_attribute(tag->name.source, attribute))
        if (tm_span_is(attribute->name, name))
            return true;
    return false;
}

/* What ends the aside that starts here, or NULL. */
static const char *aside_ending(const char *at) {
    if (tm_starts_with(at, "<!--"))
        return "-->";
    if (tm_starts_with(at, "<![CDATA["))
        return "]]>";
    return at[1] == '?' || at[1] == '!' ? ">" : NULL;
}

bool tm_next_tag(TmSource *source, TmTag *tag) {
    const char *text = source->text;
    const char *found = memchr(text + tag->whole.end, '<', source->length - tag->whole.end);
    if (!found)
        return false;
    uint32_t start = (uint32_t)(found - text);
    const char *ending = aside_ending(found);
    if (ending) {
        *tag = (TmTag){TM_ASIDE, {source, start, tm_skip_past(source, start + 2, ending)}, {source, start, start}};
        return true;
    }
    bool is_end = found[1] == '/';
    TmSpan name = {source, start + 1 + is_end, tm_markup_name_end(source, start + 1 + is_end)};
    TmTagAttribute attribute = {.end = name.end};
    while (tm_next_attribute(source, &attribute)) {
    }
    char last = text[attribute.end];
    TmTagKind kind = last == '>' ? TM_START_TAG : last == '/' ? TM_EMPTY_TAG : TM_UNFINISHED_TAG;
    uint32_t end = attribute.end + (kind == TM_START_TAG ? 1 : kind == TM_EMPTY_TAG ? 2 : 0);
    *tag = (TmTag){is_end ? TM_END_TAG : kind, {source, start, end}, name};
    return true;
}
