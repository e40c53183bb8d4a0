/* Lists of errors and warnings, and their text form. */
#include "base/diagnostics.h"

#include "base/arena.h"
#include "base/fixed.h"

#include <inttypes.h>
#include <string.h>

/* Of an include chain. Thousands of errors at the end of thousands of includes would otherwise fill memory. */
enum { LONGEST_CHAIN = 32 };

struct trigmap_diagnostics {
    TmArena arena;
    GPtrArray *entries;
    GHashTable *sources; /* a set of those that it keeps alive */
    size_t error_count;
    char *text; /* the last that trigmap_diagnostics_text() gave */
};

typedef struct Entry {
    TmDiagnostic diagnostic;
    TmDiagnostics *list;
    size_t note_capacity;
    size_t chain_length; /* how many of the last notes are the include chain */
    trigmap_note *notes;
} Entry;

static void release_source(void *source) {
    tm_source_release(source);
}

TmDiagnostics *tm_diagnostics_new(void) {
    TmDiagnostics *list = g_new0(TmDiagnostics, 1);
    list->entries = g_ptr_array_new();
    list->sources = g_hash_table_new_full(NULL, NULL, release_source, NULL);
    return list;
}

void trigmap_diagnostics_free(trigmap_diagnostics *list) {
    if (list != NULL) {
        tm_arena_free(&list->arena);
        g_ptr_array_unref(list->entries);
        g_hash_table_unref(list->sources);
        g_free(list->text);
        g_free(list);
    }
}

static TmSpan keep_span(TmDiagnostics *list, TmSpan span) {
    if (span.source != NULL && !g_hash_table_contains(list->sources, span.source))
        g_hash_table_add(list->sources, tm_source_retain(span.source));
    return span;
}

static void grow_notes(Entry *entry) {
    TmDiagnostic *diagnostic = &entry->diagnostic;
    entry->note_capacity = entry->note_capacity * 2 + 1;
    trigmap_note *notes = TM_NEW_ARRAY(&entry->list->arena, trigmap_note, entry->note_capacity);
    TmSpan *spans = TM_NEW_ARRAY(&entry->list->arena, TmSpan, entry->note_capacity);
    for (size_t i = 0; i < diagnostic->shown.note_count; i++) {
        notes[i] = entry->notes[i];
        spans[i] = diagnostic->note_spans[i];
    }
    diagnostic->shown.notes = entry->notes = notes;
    diagnostic->note_spans = spans;
}

static void insert_note(Entry *entry, size_t index, TmSpan span, const char *message) {
    TmDiagnostic *diagnostic = &entry->diagnostic;
    if (diagnostic->shown.note_count == entry->note_capacity)
        grow_notes(entry);
    for (size_t i = diagnostic->shown.note_count++; i > index; i--) {
        entry->notes[i] = entry->notes[i - 1];
        diagnostic->note_spans[i] = diagnostic->note_spans[i - 1];
    }
    entry->notes[index] = (trigmap_note){tm_span_place(span), message};
    diagnostic->note_spans[index] = keep_span(entry->list, span);
}

G_GNUC_PRINTF(5, 0)
static TmDiagnostic *add(TmDiagnostics *list, trigmap_severity severity, TmSpan span, const char *rule,
                         const char *format, va_list args) {
    Entry *entry = TM_NEW(&list->arena, Entry);
    entry->list = list;
    entry->diagnostic.span = keep_span(list, span);
    entry->diagnostic.shown = (trigmap_diagnostic){
        .severity = severity,
        .rule = rule,
        .message = tm_arena_vprintf(&list->arena, format, args),
        .place = tm_span_place(span),
        .count = 1,
    };
    for (const TmSource *source = span.source;
         source != NULL && source->included_at.source != NULL && entry->chain_length < LONGEST_CHAIN;
         source = source->included_at.source)
        insert_note(entry, entry->chain_length++, source->included_at, "included from here");
    list->error_count += severity == TRIGMAP_SEVERITY_ERROR;
    g_ptr_array_add(list->entries, entry);
    return &entry->diagnostic;
}

TmDiagnostic *tm_error(TmDiagnostics *list, TmSpan span, const char *rule, const char *format, ...) {
    va_list args;
    va_start(args, format);
    TmDiagnostic *diagnostic = add(list, TRIGMAP_SEVERITY_ERROR, span, rule, format, args);
    va_end(args);
    return diagnostic;
}

TmDiagnostic *tm_warning(TmDiagnostics *list, TmSpan span, const char *rule, const char *format, ...) {
    va_list args;
    va_start(args, format);
    TmDiagnostic *diagnostic = add(list, TRIGMAP_SEVERITY_WARNING, span, rule, format, args);
    va_end(args);
    return diagnostic;
}

TmDiagnostic *tm_file_error(TmDiagnostics *list, const char *path, const char *rule, const char *format, ...) {
    va_list args;
    va_start(args, format);
    TmDiagnostic *diagnostic = add(list, TRIGMAP_SEVERITY_ERROR, (TmSpan){0}, rule, format, args);
    va_end(args);
    diagnostic->shown.place.file = tm_arena_strdup(&list->arena, path);
    return diagnostic;
}

void tm_help(TmDiagnostic *diagnostic, const char *format, ...) {
    va_list args;
    va_start(args, format);
    diagnostic->shown.help = tm_arena_vprintf(&((Entry *)diagnostic)->list->arena, format, args);
    va_end(args);
}

void tm_note(TmDiagnostic *diagnostic, TmSpan span, const char *format, ...) {
    Entry *entry = (Entry *)diagnostic;
    va_list args;
    va_start(args, format);
    const char *message = tm_arena_vprintf(&entry->list->arena, format, args);
    va_end(args);
    insert_note(entry, diagnostic->shown.note_count - entry->chain_length, span, message);
}

void tm_fix(TmDiagnostic *diagnostic, TmSpan span, const char *text) {
    TmDiagnostics *list = ((Entry *)diagnostic)->list;
    diagnostic->fix_span = keep_span(list, span);
    diagnostic->fix_text = tm_arena_strdup(&list->arena, text);
}

size_t tm_error_count(const TmDiagnostics *list) {
    return list != NULL ? list->error_count : 0;
}

size_t trigmap_diagnostics_count(const trigmap_diagnostics *list) {
    return list != NULL ? list->entries->len : 0;
}

TmDiagnostic *tm_diagnostic_at(const TmDiagnostics *list, size_t index) {
    return index < trigmap_diagnostics_count(list) ? list->entries->pdata[index] : NULL;
}

const trigmap_diagnostic *trigmap_diagnostics_get(const trigmap_diagnostics *list, size_t index) {
    return (const trigmap_diagnostic *)tm_diagnostic_at(list, index);
}

/* What has no place comes first. */
static uint64_t sort_key(const TmDiagnostic *diagnostic) {
    TmSpan span = diagnostic->span;
    return span.source != NULL ? ((uint64_t)span.source->order + 1) << 32U | span.start : 0;
}

static int compare_places(const void *a, const void *b) {
    uint64_t first = sort_key(*(TmDiagnostic *const *)a);
    uint64_t second = sort_key(*(TmDiagnostic *const *)b);
    return (first > second) - (first < second);
}

/* Whether one of those before it, at the same place, says the same. */
static bool is_repeat(TmDiagnostic *const *first, TmDiagnostic *const *end, const TmDiagnostic *diagnostic) {
    for (; end > first && sort_key(end[-1]) == sort_key(diagnostic) && diagnostic->span.source != NULL; end--)
        if (strcmp(end[-1]->shown.message, diagnostic->shown.message) == 0)
            return true;
    return false;
}

void tm_diagnostics_sort(TmDiagnostics *list) {
    g_ptr_array_sort(list->entries, compare_places); /* which is stable */
    /* A behavior's text is checked again for each one that extends it. */
    TmDiagnostic **entries = (TmDiagnostic **)list->entries->pdata;
    guint kept = 0;
    for (guint i = 0; i < list->entries->len; i++)
        if (is_repeat(entries, entries + kept, entries[i]))
            list->error_count -= entries[i]->shown.severity == TRIGMAP_SEVERITY_ERROR;
        else
            entries[kept++] = entries[i];
    g_ptr_array_set_size(list->entries, (gint)kept);
}

/* Whether a character could start a line, steer a terminal or reorder the text round it. */
static bool needs_escape(gunichar character) {
    return g_unichar_iscntrl(character) || (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

void tm_append_printable(GString *out, const char *text) {
    while (*text != '\0') {
        gunichar character = g_utf8_get_char_validated(text, -1);
        if (!g_unichar_validate(character)) {
            g_string_append_printf(out, "\\x%02x", (unsigned char)*text++);
            continue;
        }
        if (!needs_escape(character))
            g_string_append_unichar(out, character);
        else if (character == '\n')
            g_string_append(out, "\\n");
        else if (character == '\t')
            g_string_append(out, "\\t");
        else
            g_string_append_printf(out, "\\u%04x", character);
        text = g_utf8_next_char(text);
    }
}

/* A file as a whole is shown at its start, so that one pattern reads every line. */
static void format_line(GString *out, trigmap_place place, const char *label, const char *message) {
    if (place.file != NULL) {
        tm_append_printable(out, place.file);
        g_string_append_printf(out, ":%" PRIu32 ":%" PRIu32 ": ", MAX(place.line, 1), MAX(place.column, 1));
    }
    g_string_append_printf(out, "%s: ", label);
    tm_append_printable(out, message);
}

static void format_run(GString *out, const trigmap_diagnostic *diagnostic) {
    g_string_append(out, "\n  note: in trigger '");
    tm_append_printable(out, diagnostic->trigger);
    g_string_append(out, "' at ");
    tm_duration_format(out, diagnostic->time);
}

void tm_diagnostic_format(GString *out, const trigmap_diagnostic *diagnostic) {
    bool is_error = diagnostic->severity == TRIGMAP_SEVERITY_ERROR;
    format_line(out, diagnostic->place, is_error ? "error" : "warning", diagnostic->message);
    g_string_append_printf(out, " [%s]", diagnostic->rule);
    if (diagnostic->help != NULL) {
        g_string_append(out, "\n  ");
        format_line(out, (trigmap_place){0}, "help", diagnostic->help);
    }
    if (diagnostic->trigger != NULL)
        format_run(out, diagnostic);
    for (size_t i = 0; i < diagnostic->note_count; i++) {
        g_string_append(out, "\n  ");
        format_line(out, diagnostic->notes[i].place, "note", diagnostic->notes[i].message);
    }
    if (diagnostic->count > 1)
        g_string_append_printf(out, "\n  note: this happened %" PRIu64 " times", diagnostic->count);
    g_string_append_c(out, '\n');
}

const char *trigmap_diagnostics_text(const trigmap_diagnostics *list) {
    if (list == NULL)
        return "";
    GString *out = g_string_new(NULL);
    for (size_t i = 0; i < list->entries->len; i++)
        tm_diagnostic_format(out, trigmap_diagnostics_get(list, i));
    char *text = g_string_free(out, FALSE);
    /* The earlier text stays where it is unless the list has changed, which only a world's does. */
    if (g_strcmp0(text, list->text) == 0) {
        g_free(text);
    } else {
        g_free(list->text);
        ((TmDiagnostics *)list)->text = text;
    }
    return list->text;
}
