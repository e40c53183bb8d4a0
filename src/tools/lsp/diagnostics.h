/* Owns what the editor is told of errors and warnings, and their quick fixes. */
#pragma once

#include "tools/lsp/request.h"

/* Sends the diagnostics that have changed, and forgets the analyses that no buffer needs. */
void tm_publish_diagnostics(TmServer *server);

TmLspHandler tm_answer_fixes;
