/* Records why a test failed. */
#include "tools/test/failure.h"

#include "base/fixed.h"

static char *line_of(const char *format, va_list args) G_GNUC_PRINTF(1, 0);

/* Whatever a map's texts hold, it stays on one line. */
static char *line_of(const char *format, va_list args) {
    g_autofree char *text = g_strdup_vprintf(format, args);
    GString *line = g_string_new(NULL);
    tm_append_printable(line, text);
    return g_string_free(line, false);
}

static G_GNUC_PRINTF(1, 2) char *new_line(const char *format, ...) {
    va_list args;
    va_start(args, format);
    char *line = line_of(format, args);
    va_end(args);
    return line;
}

void tm_test_detail(TmTestRunner *runner, const char *format, ...) {
    va_list args;
    va_start(args, format);
    g_ptr_array_add(runner->verdict.details, line_of(format, args));
    va_end(args);
}

static bool fail_at(TmTestRunner *runner, trigmap_place place, const char *message) {
    if (runner->verdict.failure)
        return false;
    if (!place.file)
        place = tm_span_place(runner->place);
    g_autoptr(GString) time = g_string_new(NULL);
    tm_duration_format(time, trigmap_now(runner->world));
    runner->verdict.failure = new_line("%s:%u:%u: at %s: %s", place.file, place.line, place.column, time->str, message);
    return true;
}

bool tm_test_fail(TmTestRunner *runner, TmSpan place, const char *format, ...) {
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    return fail_at(runner, tm_span_place(place), message);
}

bool tm_test_fail_with_error(TmTestRunner *runner, const trigmap_diagnostic *error) {
    g_autofree char *message = g_strdup_printf("run error: %s [%s]", error->message, error->rule);
    if (!fail_at(runner, error->place, message))
        return false;
    for (size_t i = 0; i < error->note_count; i++) {
        const trigmap_note *note = &error->notes[i];
        if (note->place.file)
            tm_test_detail(runner, "%s:%u:%u: %s", note->place.file, note->place.line, note->place.column,
                           note->message);
    }
    return true;
}
