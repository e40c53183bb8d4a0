/* Parses expressions and templates into syntax trees. */
#pragma once

#include "load/expr/syntax.h"

/* These never give NULL. A mistake whose meaning is plain, such as `=` for `==`, is reported and read as it was meant;
 * after any other fault the expression is one TM_SYNTAX_BROKEN. */
TmSyntax *tm_parse_expression(TmParsing *parsing, const TmPhrase *phrase);
/* A TM_SYNTAX_TEXT if it has no braces to fill. */
TmSyntax *tm_parse_template(TmParsing *parsing, const TmPhrase *phrase);
void tm_parsing_clear(TmParsing *parsing);
