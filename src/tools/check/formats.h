/* Owns the formats in which other programs read diagnostics. */
#pragma once

#include <glib.h>

/* Appends a report of an array of TmDiagnostic. */
typedef void TmReportFormat(GString *out, const GPtrArray *diagnostics);
TmReportFormat tm_format_json, tm_format_sarif, tm_format_github;
