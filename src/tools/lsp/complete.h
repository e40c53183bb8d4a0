/* Completes elements, attributes, names and values at the cursor. */
#pragma once

#include "tools/lsp/request.h"

TmLspHandler tm_answer_completion;
