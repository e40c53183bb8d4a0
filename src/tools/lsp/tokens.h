/* Semantic tokens: the colours that a grammar can't give, since they depend on what a name means and on which
 * attributes are texts. They are given only for a range, such as what is on the screen, as a map may be very large. */
#pragma once

#include "tools/lsp/request.h"

/* The SemanticTokensLegend. */
json_t *tm_token_legend(void);

TmLspHandler tm_answer_tokens;
