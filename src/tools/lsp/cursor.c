/* Finds what a cursor stands in, and finishes the tag and the expression round it for a draft. */
#include "tools/lsp/cursor.h"

#include "load/expr/phrase.h"

#include <string.h>

/* == Expressions == */

/* A bracket that is open at the cursor. */
typedef struct Bracket {
    char closer;
    uint32_t at, argument, argument_start;
} Bracket;

static bool is_word_character(const char *at) {
    gunichar character = g_utf8_get_char(at);
    return character == '_' || g_unichar_isalnum(character) || g_unichar_ismark(character);
}

TmSpan tm_word_at(TmSource *source, uint32_t offset) {
    const char *start = source->text + offset, *end = start;
    while (start > source->text && is_word_character(g_utf8_prev_char(start)))
        start = g_utf8_prev_char(start);
    while (is_word_character(end))
        end = g_utf8_next_char(end);
    return (TmSpan){source, (uint32_t)(start - source->text), (uint32_t)(end - source->text)};
}

static void note_call(TmCursor *cursor, const Bracket *bracket) {
    TmSource *source = cursor->word.source;
    uint32_t start = bracket->argument_start + (uint32_t)strspn(source->text + bracket->argument_start, " \t\r\n");
    uint32_t end = (uint32_t)tm_name_end(source->text, start, cursor->word.start);
    cursor->callee = tm_word_at(source, bracket->at);
    cursor->argument = bracket->argument;
    cursor->starts_argument = start >= cursor->word.start;
    if (end > start && source->text[end + strspn(source->text + end, " ")] == ':')
        cursor->label = (TmSpan){source, start, end};
}

/* Where the expression with the cursor starts: in a template at its open brace, since the text before is only text. */
static uint32_t expression_start(const char *text, uint32_t start, uint32_t end) {
    uint32_t open = start;
    for (uint32_t at = start; at < end; at++)
        if (text[at] == '{' && text[at + 1] == '{')
            at++;
        else if (text[at] == '{' || text[at] == '}')
            open = text[at] == '{' ? at : start;
    return open;
}

/* Ends the draft's expression with the probe, and closes the brackets that are open. */
static void finish_expression(TmCursor *cursor, uint32_t start) {
    static const char openers[] = "([{", closers[] = ")]}";
    const char *text = cursor->word.source->text;
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Bracket));
    bool quoted = false;
    for (uint32_t at = expression_start(text, start, cursor->word.start); at < cursor->word.start; at++) {
        quoted ^= text[at] == '\'';
        const char *opener = quoted ? NULL : strchr(openers, text[at]);
        Bracket *last = open->len && !quoted ? &g_array_index(open, Bracket, open->len - 1) : NULL;
        if (opener) {
            Bracket bracket = {closers[opener - openers], at, 0, at + 1};
            g_array_append_val(open, bracket);
        } else if (last && text[at] == last->closer) {
            g_array_set_size(open, open->len - 1);
        } else if (last && text[at] == ',') {
            last->argument++;
            last->argument_start = at + 1;
        }
    }
    g_string_append(cursor->draft, TM_PROBE_NAME);
    for (guint i = open->len; i-- > 0;)
        g_string_append_c(cursor->draft, g_array_index(open, Bracket, i).closer);
    if (open->len && g_array_index(open, Bracket, open->len - 1).closer == ')')
        note_call(cursor, &g_array_index(open, Bracket, open->len - 1));
}

/* == Drafts == */

static void append_source(TmCursor *cursor, uint32_t start, uint32_t end) {
    g_string_append_len(cursor->draft, cursor->word.source->text + start, end - start);
}

/* The checker looks at a filter's parameter only once the filter has a kind. */
static bool lacks_filter_kind(const TmTag *tag) {
    static const char *const kinds[] = {"preset", "value", "variable", "function"};
    TmTagAttribute attribute;
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (tm_find_attribute(tag, kinds[i], &attribute))
            return false;
    return tm_span_is(tag->name, "filter");
}

static void draft_value(TmCursor *cursor) {
    TmSource *source = cursor->word.source;
    TmTagAttribute attribute = cursor->attribute;
    append_source(cursor, 0, cursor->word.start);
    finish_expression(cursor, attribute.value.start);
    g_string_append_c(cursor->draft, source->text[attribute.value.start - 1]);
    while (tm_next_attribute(source, &attribute)) {
        if (attribute.closed) {
            g_string_append_c(cursor->draft, ' ');
            append_source(cursor, attribute.name.start, attribute.end);
        }
    }
    g_string_append(cursor->draft, lacks_filter_kind(&cursor->tag) ? " preset='any'" : "");
    g_string_append(cursor->draft, cursor->tag.kind == TM_START_TAG ? ">" : "/>");
    append_source(cursor, cursor->tag.whole.end, source->length);
}

static void draft_content(TmCursor *cursor) {
    const TmSource *source = cursor->word.source;
    uint32_t start = cursor->tag.whole.end;
    if (!memchr(source->text + start, '{', cursor->offset - start)) {
        append_source(cursor, 0, source->length);
        return;
    }
    append_source(cursor, 0, cursor->word.start);
    finish_expression(cursor, start);
    append_source(cursor, cursor->offset + (uint32_t)strcspn(source->text + cursor->offset, "<"), source->length);
}

/* Only the grammar is wanted, so an unfinished tag can go. */
static void draft_markup(TmCursor *cursor) {
    bool goes = cursor->tag.kind == TM_UNFINISHED_TAG && cursor->parents->len;
    append_source(cursor, 0, cursor->tag.whole.start);
    append_source(cursor, goes ? cursor->tag.whole.end : cursor->tag.whole.start, cursor->word.source->length);
}

/* == What the cursor is in == */

static void find_spot_in_tag(TmCursor *cursor) {
    const TmTag *tag = &cursor->tag;
    TmSource *source = tag->name.source;
    uint32_t offset = cursor->offset;
    if (tag->kind == TM_OTHER_MARKUP)
        return;
    if (tm_span_touches(tag->name, offset)) {
        cursor->spot = tag->kind == TM_END_TAG ? TM_AT_END_TAG : TM_AT_ELEMENT;
        cursor->word = tag->name;
        return;
    }
    if (tag->kind == TM_END_TAG)
        return;
    for (TmTagAttribute attribute = {.end = tag->name.end}; tm_next_attribute(source, &attribute);) {
        /* A draft closes the value with its opening quote, so that has to be a straight one. */
        bool in_value = tm_span_touches(attribute.value, offset) && attribute.value.start == attribute.quote + 1;
        if (in_value || tm_span_touches(attribute.name, offset)) {
            cursor->spot = in_value ? TM_IN_VALUE : TM_AT_ATTRIBUTE;
            cursor->word = in_value ? tm_word_at(source, offset) : attribute.name;
            cursor->attribute = attribute;
            return;
        }
    }
    cursor->spot = tm_is_blank(source->text[offset - 1]) ? TM_AT_ATTRIBUTE : TM_NOWHERE;
}

static bool holds(const TmTag *tag, uint32_t offset) {
    return offset < tag->whole.end || (offset == tag->whole.end && tag->whole.source->text[offset - 1] != '>');
}

/* An end tag closes the nearest element of its name, if there is one near, with all that is open inside it. */
static void pass_tag(GPtrArray *parents, const TmTag *tag) {
    enum { MOST_UNCLOSED = 256 };
    if (tag->kind == TM_START_TAG)
        g_ptr_array_add(parents, tm_span_text(tag->name));
    for (guint i = parents->len; tag->kind == TM_END_TAG && i-- > 0 && parents->len - i < MOST_UNCLOSED;) {
        if (tm_span_is(tag->name, parents->pdata[i])) {
            g_ptr_array_set_size(parents, (gint)i);
            return;
        }
    }
}

/* The reader takes a file that stops short for one that is lost. */
static void close_elements(GString *draft) {
    TmSource view = {.text = draft->str, .length = (uint32_t)draft->len};
    g_autoptr(GPtrArray) open = g_ptr_array_new_with_free_func(g_free);
    for (TmTag tag = {0}; tm_next_tag(&view, &tag);)
        pass_tag(open, &tag);
    for (guint i = open->len; i-- > 0;)
        g_string_append_printf(draft, "</%s>", (const char *)open->pdata[i]);
}

TmCursor tm_cursor_at(TmSource *source, uint32_t offset) {
    TmCursor cursor = {.offset = offset,
                       .word = {source, offset, offset},
                       .parents = g_ptr_array_new_with_free_func(g_free),
                       .draft = g_string_new(NULL)};
    for (TmTag tag = {0}; tm_next_tag(source, &tag) && tag.whole.start < offset;) {
        cursor.tag = tag;
        if (holds(&tag, offset)) {
            find_spot_in_tag(&cursor);
            if (cursor.spot == TM_IN_VALUE)
                draft_value(&cursor);
            else
                draft_markup(&cursor);
            close_elements(cursor.draft);
            return cursor;
        }
        pass_tag(cursor.parents, &tag);
    }
    cursor.spot = TM_IN_CONTENT;
    cursor.word = tm_word_at(source, offset);
    draft_content(&cursor);
    close_elements(cursor.draft);
    return cursor;
}

void tm_cursor_clear(TmCursor *cursor) {
    g_ptr_array_unref(cursor->parents);
    g_string_free(cursor->draft, TRUE);
}
