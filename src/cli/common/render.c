/* Diagnostics for a terminal: the message, the source line with its span underlined, the help and the notes. */
#include "cli/common/render.h"

#include "base/fixed.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* In columns. A longer line is cut round the span. */
enum { LINE_WIDTH = 140, CONTEXT_WIDTH = 50, TAB_WIDTH = 4 };
/* In bytes. A message can quote a name of any length. */
enum { LONGEST_MESSAGE = 1000 };
enum { MOST_NOTES = 24 };

#define BOLD "1"
#define RED "1;31"
#define GREEN "1;32"
#define YELLOW "1;33"
#define BLUE "1;34"
#define CYAN "1;36"

typedef struct Renderer {
    GString *out;
    bool color;
    int gutter; /* the width of the line numbers */
} Renderer;

static void start_style(const Renderer *renderer, const char *style) {
    if (renderer->color)
        g_string_append_printf(renderer->out, "\033[%sm", style);
}

static void end_style(const Renderer *renderer) {
    start_style(renderer, "0");
}

static void append_message(const Renderer *renderer, const char *message) {
    size_t length = strlen(message);
    if (length <= LONGEST_MESSAGE) {
        tm_append_printable(renderer->out, message);
        return;
    }
    const char *cut = g_utf8_find_prev_char(message, message + LONGEST_MESSAGE / 2);
    g_autofree char *head = g_strndup(message, cut ? cut - message : 0);
    tm_append_printable(renderer->out, head);
    g_string_append(renderer->out, "...");
    tm_append_printable(renderer->out, g_utf8_find_next_char(message + length - LONGEST_MESSAGE / 4, NULL));
}

static void append_label(const Renderer *renderer, trigmap_place place, const char *style, const char *label) {
    if (place.file) {
        start_style(renderer, BOLD);
        tm_append_printable(renderer->out, place.file);
        g_string_append_printf(renderer->out, ":%" PRIu32 ":%" PRIu32 ":", MAX(place.line, 1), MAX(place.column, 1));
        end_style(renderer);
        g_string_append_c(renderer->out, ' ');
    }
    start_style(renderer, style);
    g_string_append_printf(renderer->out, "%s:", label);
    end_style(renderer);
    g_string_append_c(renderer->out, ' ');
}

/* What could steer the terminal, or can't be seen, is shown as U+FFFD. Joiners belong to the writing round them. */
static bool is_hidden(gunichar character) {
    GUnicodeType type = g_unichar_type(character);
    return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR || type == G_UNICODE_PARAGRAPH_SEPARATOR ||
           (type == G_UNICODE_FORMAT && character != 0x200C && character != 0x200D);
}

static int width_of(gunichar character, int column) {
    if (character == '\t')
        return TAB_WIDTH - column % TAB_WIDTH;
    if (is_hidden(character))
        return 1;
    return g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
}

/* Where to start quoting, so that the span's start is in view. */
static const char *first_shown(const char *line, const char *span) {
    const char *at = span, *near = line;
    for (int width = 0; at > line && width < LINE_WIDTH - CONTEXT_WIDTH / 2;) {
        at = g_utf8_prev_char(at);
        width += MAX(1, width_of(g_utf8_get_char(at), 0));
        near = width <= CONTEXT_WIDTH ? at : near;
    }
    return at == line ? line : near;
}

static void append_gutter(const Renderer *renderer, uint32_t line) {
    start_style(renderer, BLUE);
    if (line)
        g_string_append_printf(renderer->out, " %*" PRIu32 " |", renderer->gutter, line);
    else
        g_string_append_printf(renderer->out, " %*s |", renderer->gutter, "");
    end_style(renderer);
    g_string_append_c(renderer->out, ' ');
}

static void append_quote(const Renderer *renderer, TmSpan span, uint32_t line_number, const char *style, char mark) {
    if (!span.source || !span.source->length)
        return;
    TmSpan line = tm_source_line(span.source, line_number);
    const char *text = span.source->text, *end = text + line.end,
               *from = text + CLAMP(span.start, line.start, line.end);
    const char *at = first_shown(text + line.start, from);
    append_gutter(renderer, line_number);
    int column = at > text + line.start ? 3 : 0, before = column, marked = 0;
    g_string_append(renderer->out, column ? "..." : "");
    for (int count = 0; at < end && column < LINE_WIDTH && count < 4 * LINE_WIDTH; at = g_utf8_next_char(at), count++) {
        gunichar character = g_utf8_get_char(at);
        int width = width_of(character, column);
        if (character == '\t')
            g_string_append_printf(renderer->out, "%*s", width, "");
        else
            g_string_append_unichar(renderer->out, is_hidden(character) ? 0xFFFD : character);
        column += width;
        before += at < from ? width : 0;
        marked += at >= from && at < text + span.end ? width : 0;
    }
    g_string_append(renderer->out, at < end ? "...\n" : "\n");
    append_gutter(renderer, 0);
    g_string_append_printf(renderer->out, "%*s", before, "");
    start_style(renderer, style);
    for (int i = 0; i < MAX(marked, 1); i++)
        g_string_append_c(renderer->out, mark);
    end_style(renderer);
    g_string_append_c(renderer->out, '\n');
}

static void append_note(const Renderer *renderer, trigmap_place place, const char *label, const char *message) {
    g_string_append(renderer->out, "  ");
    append_label(renderer, place, strcmp(label, "help") == 0 ? GREEN : CYAN, label);
    append_message(renderer, message);
    g_string_append_c(renderer->out, '\n');
}

static bool is_include_note(const TmDiagnostic *diagnostic, size_t index) {
    return g_str_has_prefix(diagnostic->shown.notes[index].message, "included from");
}

static void append_notes(const Renderer *renderer, const TmDiagnostic *diagnostic) {
    size_t count = diagnostic->shown.note_count;
    for (size_t i = 0; i < count; i++) {
        if (count > MOST_NOTES && i == MOST_NOTES / 2) {
            g_autofree char *gap = g_strdup_printf("and %zu more", count - MOST_NOTES);
            append_note(renderer, (trigmap_place){0}, "note", gap);
            i = count - MOST_NOTES / 2;
        }
        const trigmap_note *note = &diagnostic->shown.notes[i];
        append_note(renderer, note->place, "note", note->message);
        if (!is_include_note(diagnostic, i))
            append_quote(renderer, diagnostic->note_spans[i], note->place.line, CYAN, '-');
    }
}

static void append_run(const Renderer *renderer, const trigmap_diagnostic *shown, trigmap_time world_start) {
    g_autoptr(GString) note = g_string_new(NULL);
    if (shown->trigger) {
        g_string_printf(note, "in trigger '%s' at ", shown->trigger);
        tm_duration_format(note, shown->time - world_start);
        append_note(renderer, (trigmap_place){0}, "note", note->str);
    }
    if (shown->count > 1) {
        g_string_printf(note, "this happened %" PRIu64 " times", shown->count);
        append_note(renderer, (trigmap_place){0}, "note", note->str);
    }
}

static int gutter_for(const trigmap_diagnostic *shown) {
    uint32_t last = shown->place.line;
    for (size_t i = 0; i < shown->note_count; i++)
        last = MAX(last, shown->notes[i].place.line);
    int width = 3;
    for (; last >= 1000; last /= 10)
        width++;
    return width;
}

static void render_diagnostic(GString *out, const TmDiagnostic *diagnostic, const TmCommand *command) {
    const trigmap_diagnostic *shown = &diagnostic->shown;
    bool is_error = shown->severity == TRIGMAP_SEVERITY_ERROR;
    Renderer renderer = {out, command->color, gutter_for(shown)};
    append_label(&renderer, shown->place, is_error ? RED : YELLOW, is_error ? "error" : "warning");
    start_style(&renderer, BOLD);
    append_message(&renderer, shown->message);
    end_style(&renderer);
    g_string_append_printf(out, " [%s]\n", shown->rule);
    append_quote(&renderer, diagnostic->span, shown->place.line, is_error ? RED : YELLOW, '^');
    if (shown->help)
        append_note(&renderer, (trigmap_place){0}, "help", shown->help);
    append_run(&renderer, shown, command->world_start);
    append_notes(&renderer, diagnostic);
}

void tm_print_diagnostic(const TmCommand *command, const trigmap_diagnostic *diagnostic) {
    g_autoptr(GString) text = g_string_new(NULL);
    render_diagnostic(text, (const TmDiagnostic *)diagnostic, command);
    /* Where both streams go to one place, they should stay in order. */
    fflush(stdout);
    fputs(text->str, stderr);
}

void tm_print_diagnostics(const TmCommand *command, const TmDiagnostics *diagnostics) {
    for (size_t i = 0; i < trigmap_diagnostics_count(diagnostics); i++)
        tm_print_diagnostic(command, trigmap_diagnostics_get(diagnostics, i));
}
