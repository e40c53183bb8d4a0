/* Follows a name across files: to its declaration, to its uses, and through a renaming. */
#pragma once

#include "tools/lsp/request.h"

TmLspHandler tm_answer_definition, tm_answer_references, tm_answer_prepare_rename, tm_answer_rename;
