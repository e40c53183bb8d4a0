/* Completes elements, attributes, names and values at the cursor. */
#ifndef TM_TOOLS_LSP_COMPLETE_H
#define TM_TOOLS_LSP_COMPLETE_H

#include "tools/lsp/request.h"

TmLspHandler tm_answer_completion;

#endif
