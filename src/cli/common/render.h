/* Owns how a diagnostic looks on a terminal. */
#pragma once

#include "cli/common/command.h"

/* For any diagnostic that the library made, run errors too. They go to standard error. */
void tm_print_diagnostic(const TmCommand *command, const trigmap_diagnostic *diagnostic);
void tm_print_diagnostics(const TmCommand *command, const TmDiagnostics *diagnostics);
