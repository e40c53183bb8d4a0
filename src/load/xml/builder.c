/* Makes elements from stretches of a source. */
#include "load/xml/builder.h"

#include "base/limits.h"
#include "load/xml/markup.h"

#include <inttypes.h>
#include <string.h>

void tm_builder_init(TmBuilder *builder, TmLoad *load, TmSource *source) {
    *builder = (TmBuilder){.arena = &load->arena,
                           .diagnostics = load->diagnostics,
                           .source = source,
                           .nesting_limit = source->embedded ? UINT64_MAX : load->limits.nesting,
                           .scratch = g_string_new(NULL)};
}

void tm_builder_clear(TmBuilder *builder) {
    g_free(builder->attributes);
    g_string_free(builder->scratch, TRUE);
}

const char *tm_build_name(TmBuilder *builder, uint32_t start, uint32_t end) {
    const char *written = builder->source->text + start;
    uint32_t length = end - start, hash = 0, high_bits = 0;
    for (uint32_t i = 0; i < length; i++) {
        hash = hash * 31 + (guchar)written[i];
        high_bits |= (guchar)written[i] & 0x80;
    }
    size_t slot = hash % G_N_ELEMENTS(builder->recent);
    const char *name = builder->recent[slot].name;
    if (name && builder->recent[slot].length == length && memcmp(name, written, length) == 0)
        return name;
    /* Composing takes quadratic time on a run of accents, and no real name is this long. */
    g_autofree char *composed = high_bits && length < 4096 ? g_utf8_normalize(written, length, G_NORMALIZE_NFC) : NULL;
    name = composed ? tm_arena_strdup(builder->arena, composed) : tm_arena_strndup(builder->arena, written, length);
    builder->recent[slot].name = name;
    builder->recent[slot].length = (uint32_t)strlen(name);
    return name;
}

static void resolve_value(TmBuilder *builder, TmAttribute *attribute) {
    GString *value = g_string_truncate(builder->scratch, 0);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(TmMilestone));
    for (uint32_t at = attribute->value_start; at < attribute->value_end;) {
        TmPiece piece = tm_value_piece(builder->source->text, at);
        TmMilestone milestone = {at, (uint32_t)value->len};
        g_string_append_len(value, piece.bytes, piece.length);
        if (value->len > (size_t)found->len * TM_MILESTONE_BYTES)
            g_array_append_val(found, milestone);
        at = piece.end;
    }
    TmMilestones *milestones = tm_arena_alloc(builder->arena, sizeof *milestones + found->len * sizeof(TmMilestone));
    milestones->count = found->len;
    memcpy(milestones->items, found->data, found->len * sizeof(TmMilestone));
    attribute->milestones = milestones;
    attribute->value = tm_arena_strndup(builder->arena, value->str, value->len);
}

static void copy_value(TmBuilder *builder, TmAttribute *attribute) {
    const char *written = builder->source->text + attribute->value_start;
    uint32_t length = attribute->value_end - attribute->value_start;
    char *value = tm_arena_take(builder->arena, length + 1);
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

/* Editors add these to find the schema. Nothing here follows them. */
static bool is_for_editors(const char *name) {
    return name[0] == 'x' && (strcmp(name, "xmlns:xsi") == 0 || strcmp(name, "xsi:noNamespaceSchemaLocation") == 0);
}

void tm_build_attribute(TmBuilder *builder, const TmAttribute *written) {
    const char *name = tm_build_name(builder, written->name_start, written->name_end);
    if (is_for_editors(name))
        return;
    if (builder->attribute_count == builder->attribute_room) {
        builder->attribute_room = 2 * builder->attribute_room + 16;
        builder->attributes = g_renew(TmAttribute, builder->attributes, builder->attribute_room);
    }
    TmAttribute *attribute = &builder->attributes[builder->attribute_count++];
    *attribute = (TmAttribute){.name = name,
                               .name_start = written->name_start,
                               .name_end = written->name_end,
                               .value_start = written->value_start,
                               .value_end = written->value_end};
    copy_value(builder, attribute);
}

TmElement *tm_build_element(TmBuilder *builder, uint32_t start, uint32_t name_start, uint32_t name_end, uint32_t end) {
    TmElement *element = TM_NEW(builder->arena, TmElement);
    element->name = tm_build_name(builder, name_start, name_end);
    element->source = builder->source;
    element->start = start;
    element->name_start = name_start;
    element->name_end = name_end;
    element->tag_end = element->end = end;
    element->attribute_count = builder->attribute_count;
    if (element->attribute_count)
        element->attributes =
            tm_arena_copy(builder->arena, builder->attributes, element->attribute_count * sizeof(TmAttribute));
    builder->attribute_count = 0;
    return element;
}

void tm_build_text(TmBuilder *builder, TmElement *element) {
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
    element->text = trimmed_length ? tm_arena_strndup(builder->arena, text->str, trimmed_length) : NULL;
}

void tm_report_nesting(TmBuilder *builder, const TmElement *element) {
    TmDiagnostic *error = tm_error(builder->diagnostics, tm_element_name_span(element), "limit-passed",
                                   "elements are nested more than %" PRIu64 " deep", builder->nesting_limit);
    tm_help(error, "move the inner part into an <action>, or raise the limit 'nesting' as far as %d",
            TM_DEEPEST_NESTING);
}

void tm_report_attributes(TmBuilder *builder, uint32_t tag_start) {
    tm_error(builder->diagnostics, (TmSpan){builder->source, tag_start, tag_start + 1}, "limit-passed",
             "this tag has more than %d attributes", TM_MOST_ATTRIBUTES);
}

bool tm_holds_prose(const char *name) {
    static const char *const names[] = {"in", "sentence", "doc", NULL};
    return g_strv_contains(names, name);
}
