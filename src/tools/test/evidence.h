/* Owns the lines of the trace that a failure shows: those that concern it. Each function adds them to the details of
 * a failure that has just been recorded. */
#pragma once

#include "tools/test/state.h"

/* For an expectation or a wait, and for the game's end if that has come. The statement and the values of its test's
 * parts may be NULL. */
void tm_show_evidence(TmTestRunner *runner, const TmStmt *stmt, const GArray *parts);
/* For a run error at the latest node: its run so far, what started that, and what changed the values that it read. */
void tm_show_evidence_of_error(TmTestRunner *runner);
void tm_show_evidence_of_button(TmTestRunner *runner, const TmDecl *button);
