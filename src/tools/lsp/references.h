/* Follows a name across files: to its declaration, to its uses, and through a renaming. */
#ifndef TM_TOOLS_LSP_REFERENCES_H
#define TM_TOOLS_LSP_REFERENCES_H

#include "tools/lsp/request.h"

TmLspHandler tm_answer_definition, tm_answer_references, tm_answer_prepare_rename, tm_answer_rename;

#endif
