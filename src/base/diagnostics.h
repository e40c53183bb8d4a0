/* Errors and warnings as data. */
#pragma once

#include "base/source.h"

#include <glib.h>

typedef trigmap_diagnostics TmDiagnostics;

typedef struct TmDiagnostic {
    trigmap_diagnostic shown; /* first, so that the two pointers convert */
    TmSpan span;
    TmSpan *note_spans; /* one for each of shown.notes */
    /* An edit that is certainly what was meant: fix_text, as it must stand in the file, replaces fix_span. */
    TmSpan fix_span;
    const char *fix_text; /* or NULL */
} TmDiagnostic;

TmDiagnostics *tm_diagnostics_new(void);

/* The rule is a string literal. A message stands alone, starts in lower case, and has no full stop. Names in it are
 * in 'single quotes'. The list keeps the span's source alive, and adds its include chain as notes. */
TmDiagnostic *tm_error(TmDiagnostics *list, TmSpan span, const char *rule, const char *format, ...) G_GNUC_PRINTF(4, 5);
TmDiagnostic *tm_warning(TmDiagnostics *list, TmSpan span, const char *rule, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* An error about a file as a whole. */
TmDiagnostic *tm_file_error(TmDiagnostics *list, const char *path, const char *rule, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

void tm_help(TmDiagnostic *diagnostic, const char *format, ...) G_GNUC_PRINTF(2, 3);
void tm_note(TmDiagnostic *diagnostic, TmSpan span, const char *format, ...) G_GNUC_PRINTF(3, 4);
void tm_fix(TmDiagnostic *diagnostic, TmSpan span, const char *text);

size_t tm_error_count(const TmDiagnostics *list);
TmDiagnostic *tm_diagnostic_at(const TmDiagnostics *list, size_t index);
/* By file, then by place; equals keep their order. */
void tm_diagnostics_sort(TmDiagnostics *list);
/* Appends one in the form of trigmap_diagnostics_text(). Control characters from a map are escaped. */
void tm_diagnostic_format(GString *out, const trigmap_diagnostic *diagnostic);
/* Appends text with escapes for control characters, and for bytes that are not UTF-8. */
void tm_append_printable(GString *out, const char *text);
