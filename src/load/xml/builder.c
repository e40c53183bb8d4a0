/* Makes elements from the scanner's tags, and links them into a tree. */
#include "load/xml/builder.h"

#include "base/limits.h"
#include "load/xml/markup.h"

#include <inttypes.h>
#include <string.h>

/* libxml2 compares each attribute of a tag with every other, so their number has to be bounded. */
enum { MOST_ATTRIBUTES = 1000 };
/* Beyond this many mistakes, the file is hardly XML at all. */
enum { MOST_ERRORS = 10000 };

void tm_tree_builder_init(TmTreeBuilder *builder, TmLoad *load, TmSource *source) {
    *builder = (TmTreeBuilder){.load = load,
                               .source = source,
                               .nesting_limit = source->embedded ? UINT64_MAX : load->limits.nesting,
                               .scratch = g_string_new(NULL)};
}

void tm_tree_builder_clear(TmTreeBuilder *builder) {
    g_free(builder->attributes);
    g_string_free(builder->scratch, TRUE);
}

const char *tm_build_name(TmTreeBuilder *builder, TmSpan span) {
    const char *written = builder->source->text + span.start;
    uint32_t length = span.end - span.start;
    /* A few of its bytes tell most of a map's names apart. */
    uint32_t hash =
        (guchar)written[0] * 131U + (guchar)written[length / 2] * 31U + (guchar)written[length - 1] * 7U + length;
    size_t slot = hash % G_N_ELEMENTS(builder->recent);
    const char *name = builder->recent[slot].name;
    if (name && builder->recent[slot].length == length && memcmp(name, written, length) == 0)
        return name;
    name = tm_arena_strndup(&builder->load->arena, written, length);
    /* Composing takes quadratic time on a run of accents, and no real name is this long. */
    g_autofree char *composed =
        !g_str_is_ascii(name) && length < 4096 ? g_utf8_normalize(name, -1, G_NORMALIZE_NFC) : NULL;
    name = composed ? tm_arena_strdup(&builder->load->arena, composed) : name;
    builder->recent[slot].name = name;
    builder->recent[slot].length = (uint32_t)strlen(name);
    return name;
}

static void resolve_value(TmTreeBuilder *builder, TmAttribute *attribute) {
    GString *value = g_string_truncate(builder->scratch, 0);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(TmValueCheckpoint));
    for (uint32_t at = attribute->value_start; at < attribute->value_end;) {
        TmPiece piece = tm_value_piece(builder->source->text, at);
        TmValueCheckpoint checkpoint = {at, (uint32_t)value->len};
        g_string_append_len(value, piece.bytes, piece.length);
        if (value->len > (size_t)found->len * TM_CHECKPOINT_BYTES)
            g_array_append_val(found, checkpoint);
        at = piece.end;
    }
    TmValueCheckpoints *checkpoints =
        tm_arena_alloc(&builder->load->arena, sizeof *checkpoints + found->len * sizeof(TmValueCheckpoint));
    checkpoints->count = found->len;
    memcpy(checkpoints->items, found->data, found->len * sizeof(TmValueCheckpoint));
    attribute->checkpoints = checkpoints;
    attribute->value = tm_arena_strndup(&builder->load->arena, value->str, value->len);
}

static void copy_value(TmTreeBuilder *builder, TmAttribute *attribute) {
    const char *written = builder->source->text + attribute->value_start;
    uint32_t length = attribute->value_end - attribute->value_start;
    char *value = tm_arena_take(&builder->load->arena, length + 1);
    for (uint32_t i = 0; i < length; i++) {
        char byte = written[i];
        if ((guchar)byte <= '&' && byte != ' ') {
            if (byte == '&' || byte == '\r') {
                resolve_value(builder, attribute);
                return;
            }
            byte = tm_is_blank(byte) ? ' ' : byte;
        }
        value[i] = byte;
    }
    value[length] = '\0';
    attribute->value = value;
}

void tm_build_attribute(TmTreeBuilder *builder, const TmTagAttribute *written) {
    const char *name = tm_build_name(builder, written->name);
    builder->has_namespaces |= name[0] == 'x' && (tm_starts_with(name, "xml") || tm_starts_with(name, "xsi:"));
    if (builder->attribute_count == builder->attribute_room) {
        builder->attribute_room = 2 * builder->attribute_room + 16;
        builder->attributes = g_renew(TmAttribute, builder->attributes, builder->attribute_room);
    }
    TmAttribute *attribute = &builder->attributes[builder->attribute_count++];
    *attribute = (TmAttribute){.name = name,
                               .name_start = written->name.start,
                               .name_end = written->name.end,
                               .value_start = written->value.start,
                               .value_end = written->value.end};
    copy_value(builder, attribute);
}

TmElement *tm_build_element(TmTreeBuilder *builder, const TmTag *tag) {
    TmElement *element = TM_NEW(&builder->load->arena, TmElement);
    element->name = tm_build_name(builder, tag->name);
    element->source = builder->source;
    element->start = tag->whole.start;
    element->name_start = tag->name.start;
    element->name_end = tag->name.end;
    element->tag_end = element->end = tag->whole.end;
    element->attribute_count = builder->attribute_count;
    if (element->attribute_count)
        element->attributes =
            tm_arena_copy(&builder->load->arena, builder->attributes, element->attribute_count * sizeof(TmAttribute));
    builder->attribute_count = 0;
    return element;
}

static void gather_text(TmTreeBuilder *builder, TmElement *element) {
    GString *text = g_string_truncate(builder->scratch, 0);
    size_t trimmed_length = 0;
    TmTextWalk walk = tm_text_walk(element);
    TmPiece piece;
    while (tm_text_next(&walk, &piece)) {
        bool blank = tm_is_blank(builder->source->text[piece.start]);
        if (blank && !text->len)
            continue;
        if (!text->len)
            element->text_start = piece.start;
        g_string_append_len(text, piece.bytes, piece.length);
        trimmed_length = blank ? trimmed_length : text->len;
        const char *plain = builder->source->text + walk.at;
        uint32_t length = tm_text_skip_plain(&walk), filled = length;
        while (filled > 0 && tm_is_blank(plain[filled - 1]))
            filled--;
        trimmed_length = filled > 0 ? text->len + filled : trimmed_length;
        g_string_append_len(text, plain, length);
    }
    element->text = trimmed_length ? tm_arena_strndup(&builder->load->arena, text->str, trimmed_length) : NULL;
}

void tm_open_element(TmTreeBuilder *builder, TmElement *element) {
    if (++builder->depth > builder->nesting_limit) {
        tm_help(tm_xml_error(builder, element->name_start, element->name_end, "limit-passed",
                             "elements are nested more than %" PRIu64 " deep", builder->nesting_limit),
                "move the inner part into an <action>, or raise the limit 'nesting' as far as %d", TM_DEEPEST_NESTING);
        builder->stopped = true;
    }
    element->parent = builder->open;
    if (builder->previous)
        builder->previous->next = element;
    else if (builder->open)
        builder->open->children = element;
    else
        builder->root = element;
    builder->open = element;
    builder->previous = NULL;
}

void tm_close_element(TmTreeBuilder *builder, uint32_t end) {
    TmElement *element = builder->open;
    element->end = end;
    if (element->text)
        gather_text(builder, element);
    builder->depth--;
    builder->previous = element;
    builder->open = element->parent;
}

void tm_limit_attributes(TmTreeBuilder *builder, uint32_t tag_start, uint32_t count) {
    if (count > MOST_ATTRIBUTES) {
        tm_xml_error(builder, tag_start, tag_start + 1, "limit-passed", "this tag has more than %d attributes",
                     MOST_ATTRIBUTES);
        builder->stopped = true;
    }
}

TmDiagnostic *tm_xml_error(TmTreeBuilder *builder, uint32_t start, uint32_t end, const char *rule, const char *format,
                           ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    TmSpan span = {builder->source, start, end};
    if (++builder->error_count == MOST_ERRORS) {
        tm_error(builder->load->diagnostics, span, "limit-passed",
                 "the XML has %d mistakes so far, so the rest of the file isn't read", MOST_ERRORS);
        builder->stopped = true;
    }
    return tm_error(builder->load->diagnostics, span, rule, "%s", message);
}

bool tm_holds_prose(const char *name) {
    static const char *const names[] = {"in", "sentence", "doc", NULL};
    return g_strv_contains(names, name);
}
