/* Copies a source without the insides of its triggers and tests. */
#include "tools/lsp/prune.h"

#include "load/xml/scanner.h"

static bool is_self_contained(TmSpan name) {
    return tm_span_is(name, "trigger") || tm_span_is(name, "test");
}

TmSource *tm_prune(TmSource *source, TmPruning pruning, uint32_t *cursor) {
    GString *out = g_string_new(NULL);
    uint32_t copied = 0, kept_at = cursor ? *cursor : UINT32_MAX;
    TmTag start = {.kind = TM_OTHER_MARKUP};
    /* Only the tags that matter have their attributes scanned. */
    for (uint32_t at = tm_find_tag(source, 0); at < source->length; at = tm_find_tag(source, at + 1)) {
        if (source->text[at + 1 + (source->text[at + 1] == '/')] != 't')
            continue;
        TmTag tag = tm_begin_tag(source, at);
        if (!is_self_contained(tag.name))
            continue;
        tm_finish_tag(&tag, tag.name.end);
        bool ends_pair = tag.kind == TM_END_TAG && start.kind == TM_START_TAG && start.whole.end <= at &&
                         start.whole.start >= copied;
        if (ends_pair && (kept_at < start.whole.start || kept_at > tag.whole.end)) {
            uint32_t from = pruning == TM_DROP_TRIGGERS ? start.whole.start : start.whole.end;
            g_string_append_len(out, source->text + copied, from - copied);
            copied = pruning == TM_DROP_TRIGGERS ? tag.whole.end : at;
            if (cursor && kept_at > at)
                *cursor -= copied - from;
        }
        start = tag;
    }
    g_string_append_len(out, source->text + copied, source->length - copied);
    uint32_t length = (uint32_t)out->len;
    return tm_source_new(source->path, g_string_free(out, FALSE), length);
}
