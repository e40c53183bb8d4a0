/* Owns what the editor is told of errors and warnings, and their quick fixes. */
#pragma once

#include "tools/lsp/request.h"

/* Sends the diagnostics that have changed, and forgets the analyses that no buffer needs. */
void tm_publish_diagnostics(TmServer *server);

TmLspHandler tm_answer_fixes;

/* An editor that takes no edit in a code action gets this command instead, with the edit as its argument. */
#define TM_FIX_COMMAND "trigmap.applyFix"
/* Has the editor make that edit. False if the parameters of workspace/executeCommand are of no such command. */
bool tm_execute_fix(TmServer *server, json_t *params);
