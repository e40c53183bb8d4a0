/* Identifies files, and looks into them without a load. */
#include "tools/common/files.h"

#include "base/paths.h"
#include "load/xml/decode.h"
#include "load/xml/scanner.h"

#include <inttypes.h>
#include <string.h>

void tm_request_input(TmRequest *request, GBytes *input) {
    const void *bytes = g_bytes_get_data(input, &request->size);
    request->bytes = bytes ? bytes : "";
    request->path = TM_STDIN_PATH;
}

char *tm_file_identity(const char *path) {
    char *real = tm_real_path(path);
    return real ? real : tm_spell_path(path);
}

char *tm_file_stamp(const char *path) {
    TmFileStatus file;
    if (!tm_file_status(path, &file))
        return g_strdup("missing");
    return g_strdup_printf("%" PRIu64 " %" PRIu64 " %" PRIu64, file.number, file.size, file.modified);
}

TmSource *tm_decode_tolerantly(const char *path, const void *bytes, size_t size) {
    TmEncodingFault fault;
    TmSource *source = tm_decode(path, g_string_free(g_string_new_len(bytes, (gssize)size), FALSE), size, &fault);
    g_free(fault.message);
    g_free(fault.help);
    return source;
}

bool tm_find_file_kind(TmSource *source, TmFileKind *kind) {
    for (TmTag tag = {0}; tm_next_tag(source, &tag);) {
        if (tag.kind == TM_OTHER_MARKUP || tag.kind == TM_END_TAG)
            continue;
        for (*kind = 0; *kind < TM_FILE_KIND_COUNT; ++*kind)
            if (tm_span_is(tag.name, tm_root_name(*kind)))
                return true;
        break;
    }
    return false;
}

bool tm_is_unreadable(const TmDiagnostics *diagnostics) {
    const TmDiagnostic *first = tm_diagnostic_at(diagnostics, 0);
    return first && !first->span.source && strcmp(first->shown.rule, "unreadable-file") == 0;
}

bool tm_is_fixable(const TmDiagnostic *diagnostic) {
    return diagnostic->fix_text && diagnostic->fix_span.source && !diagnostic->fix_span.source->embedded;
}
