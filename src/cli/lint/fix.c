/* Applies the fixes that are certain. It edits a file's own bytes, so that all the rest stay as they were. */
#include "base/replace.h"
#include "cli/lint/lint.h"
#include "load/xml/decode.h"

#include <string.h>

typedef struct Target {
    const TmSource *source;
    char *identity;
    GPtrArray *fixes; /* of TmDiagnostic */
} Target;

/* Follows a file's bytes and its text side by side. */
typedef struct OffsetMapper {
    GIConv converter;
    const char *bytes;
    size_t size, byte_at, text_at;
} OffsetMapper;

/* The offset in the bytes of an offset in the text, which is never less than the last one asked for. */
static size_t byte_offset(OffsetMapper *mapper, size_t text_offset) {
    while (mapper->text_at < text_offset) {
        char buffer[4096], *out = buffer, *in = (char *)mapper->bytes + mapper->byte_at;
        /* No character takes more than four times its UTF-8, and iconv works through all that it is given. */
        gsize out_left = MIN(sizeof buffer, text_offset - mapper->text_at);
        gsize in_left = MIN(mapper->size - mapper->byte_at, out_left * 4 + 8);
        g_iconv(mapper->converter, &in, &in_left, &out, &out_left);
        if (out == buffer)
            break;
        mapper->byte_at = in - mapper->bytes;
        mapper->text_at += out - buffer;
    }
    return mapper->byte_at;
}

static size_t bom_size(const TmSource *source) {
    gsize size = 0;
    g_free(source->had_bom ? g_convert("\xEF\xBB\xBF", 3, source->encoding, "UTF-8", NULL, &size, NULL) : NULL);
    return size;
}

static char *with_own_line_ends(const TmSource *source, const char *text) {
    if (!strchr(text, '\n') || strchr(text, '\r'))
        return g_strdup(text);
    const char *first = strpbrk(source->text, "\r\n");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    return g_strjoinv(!first || *first == '\n' ? "\n" : first[1] == '\n' ? "\r\n" : "\r", lines);
}

/* Whether the loader would read these bytes as this text. A table's bytes don't tell their encoding. */
static bool reads_as(const TmSource *original, const char *bytes, size_t size, const char *text) {
    TmEncodingFault fault;
    char *copy = g_string_free(g_string_new_len(bytes, (gssize)size), FALSE);
    TmSource *source = tm_looks_like_xml(original) ? tm_decode("", copy, size, &fault)
                                                   : tm_decode_table("", copy, size, original->encoding, &fault);
    bool same = strcmp(source->text, text) == 0;
    tm_source_release(source);
    g_free(fault.message);
    g_free(fault.help);
    return same;
}

static int compare_fixes(const void *one, const void *other) {
    uint32_t first = (*(const TmDiagnostic *const *)one)->fix_span.start;
    uint32_t second = (*(const TmDiagnostic *const *)other)->fix_span.start;
    return (first > second) - (first < second);
}

/* In an encoding with shifts, such as ISO-2022-JP, an edit changes the escapes beside it too. Encoding the whole text
 * anew sees to that, and is safe if it gives the unedited file its own bytes. NULL if it doesn't. */
static GString *encode_whole(const TmSource *source, const char *bytes, size_t size, const char *text) {
    gsize old_size = 0, new_size = 0;
    g_autofree char *old_bytes = g_convert(source->text, -1, source->encoding, "UTF-8", NULL, &old_size, NULL);
    g_autofree char *new_bytes = g_convert(text, -1, source->encoding, "UTF-8", NULL, &new_size, NULL);
    bool is_safe = old_bytes && old_size == size && memcmp(old_bytes, bytes, size) == 0 && new_bytes &&
                   reads_as(source, new_bytes, new_size, text);
    return is_safe ? g_string_new_len(new_bytes, (gssize)new_size) : NULL;
}

/* NULL if the edits can't be made in the file's encoding. Of fixes that touch, the later waits for the next round. */
static GString *edit(const Target *target, const char *bytes, size_t size, guint *count) {
    const TmSource *source = target->source;
    OffsetMapper mapper = {g_iconv_open("UTF-8", source->encoding), bytes, size, bom_size(source), 0};
    GString *edited = g_string_new(NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    size_t bytes_done = 0, text_done = 0;
    g_ptr_array_sort(target->fixes, compare_fixes);
    for (guint i = 0; i < target->fixes->len; i++) {
        const TmDiagnostic *fix = target->fixes->pdata[i];
        g_autofree char *new_text = with_own_line_ends(source, fix->fix_text);
        gsize new_size = 0;
        g_autofree char *new_bytes = g_convert(new_text, -1, source->encoding, "UTF-8", NULL, &new_size, NULL);
        if (!new_bytes || (*count && fix->fix_span.start <= text_done))
            continue;
        g_string_append_len(edited, bytes + bytes_done,
                            (gssize)(byte_offset(&mapper, fix->fix_span.start) - bytes_done));
        g_string_append_len(edited, new_bytes, (gssize)new_size);
        g_string_append_len(text, source->text + text_done, (gssize)(fix->fix_span.start - text_done));
        g_string_append(text, new_text);
        text_done = fix->fix_span.end;
        bytes_done = byte_offset(&mapper, text_done);
        ++*count;
    }
    g_iconv_close(mapper.converter);
    g_string_append_len(edited, bytes + bytes_done, (gssize)(size - bytes_done));
    g_string_append(text, source->text + text_done);
    if (reads_as(source, edited->str, edited->len, text->str))
        return edited;
    g_string_free(edited, TRUE);
    return encode_whole(source, bytes, size, text->str);
}

static GBytes *current_bytes(const TmCommand *command, const Target *target, bool is_input) {
    char *bytes = NULL;
    gsize size = 0;
    if (is_input)
        return g_bytes_ref(command->input);
    bool read = g_file_test(target->identity, G_FILE_TEST_IS_REGULAR) &&
                g_file_get_contents(target->identity, &bytes, &size, NULL);
    return read ? g_bytes_new_take(bytes, size) : NULL;
}

/* Why not, or NULL if it did. */
static const char *fix_target(TmCommand *command, const Target *target, guint *total) {
    bool is_input = command->input && strcmp(target->source->path, TM_STDIN_PATH) == 0;
    g_autoptr(GBytes) current = current_bytes(command, target, is_input);
    if (!current)
        return "it can't be read again";
    gsize size = 0;
    const char *bytes = g_bytes_get_data(current, &size);
    if (!reads_as(target->source, bytes, size, target->source->text))
        return "it has changed since it was checked";
    guint count = 0;
    g_autoptr(GString) edited = edit(target, bytes, size, &count);
    if (!edited)
        return "the fixes can't be written in its encoding";
    const char *cause = count && !is_input ? tm_replace_file(target->identity, edited->str, edited->len) : NULL;
    if (is_input) {
        g_bytes_unref(command->input);
        command->input = g_bytes_new(edited->str, edited->len);
    }
    *total += cause ? 0 : count;
    return cause;
}

static void free_target(void *data) {
    Target *target = data;
    g_free(target->identity);
    g_ptr_array_unref(target->fixes);
    g_free(target);
}

static Target *target_for(GPtrArray *targets, const TmSource *source) {
    Target *last = targets->len ? targets->pdata[targets->len - 1] : NULL;
    if (last && last->source == source)
        return last;
    g_autofree char *identity = tm_file_identity(source->path);
    for (guint i = 0; i < targets->len; i++)
        if (strcmp(((Target *)targets->pdata[i])->identity, identity) == 0)
            return targets->pdata[i];
    Target *target = g_new(Target, 1);
    *target = (Target){source, g_steal_pointer(&identity), g_ptr_array_new()};
    g_ptr_array_add(targets, target);
    return target;
}

bool tm_apply_fixes(TmCommand *command, const GPtrArray *diagnostics, guint *count) {
    g_autoptr(GPtrArray) targets = g_ptr_array_new_with_free_func(free_target);
    for (guint i = 0; i < diagnostics->len; i++) {
        TmDiagnostic *diagnostic = diagnostics->pdata[i];
        if (tm_is_fixable(diagnostic))
            g_ptr_array_add(target_for(targets, diagnostic->fix_span.source)->fixes, diagnostic);
    }
    bool all_fixed = true;
    for (guint i = 0; i < targets->len; i++) {
        const Target *target = targets->pdata[i];
        const char *cause = fix_target(command, target, count);
        if (cause)
            tm_command_say(command, "'%s' is left as it was: %s", target->source->path, cause);
        all_fixed &= !cause;
    }
    return all_fixed;
}
