/* Copies a source without the insides of its triggers and tests. */
#include "tools/lsp/prune.h"

#include "load/xml/scanner.h"

static bool is_self_contained(TmSpan name) {
    return tm_span_is(name, "trigger") || tm_span_is(name, "test");
}

TmSource *tm_prune(TmSource *source, uint32_t *cursor) {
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
        bool ends_pair = tag.kind == TM_END_TAG && start.kind == TM_START_TAG && start.whole.end <= at;
        if (ends_pair && (kept_at < start.whole.start || kept_at > at)) {
            g_string_append_len(out, source->text + copied, start.whole.end - copied);
            copied = at;
            if (cursor && kept_at > at)
                *cursor -= at - start.whole.end;
        }
        start = tag;
        tm_finish_tag(&start, start.name.end);
    }
    g_string_append_len(out, source->text + copied, source->length - copied);
    uint32_t length = (uint32_t)out->len;
    return tm_source_new(source->path, g_string_free(out, FALSE), length);
}
