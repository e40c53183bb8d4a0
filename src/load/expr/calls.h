/* Types calls, and binds their arguments to parameters. */
#pragma once

#include "load/expr/scope.h"

/* A name without parentheses counts as a call with no arguments. */
TmExpr *tm_infer_call(TmScope *scope, const TmSyntax *syntax, const TmType *hint);
/* An attribute that is a name with or without arguments; broken, with a report, if it is anything else. */
const TmSyntax *tm_read_call_syntax(const TmScope *scope, const TmElement *element, const char *attribute);
/* A unit, or what a test counts units by: a unit type, a tag or a player. */
TmExpr *tm_check_unit_pattern(TmScope *scope, const TmSyntax *syntax);
/* Fills in one arg for each parameter that the call gives a value. That of a unit is a pattern. */
void tm_read_some_arguments(TmScope *scope, const TmSyntax *syntax, const TmVariables *params, TmExpr **args);
/* An attribute that calls an action, an event or a behavior. */
TmExpr *tm_read_call(TmScope *scope, const TmElement *element, const char *attribute, unsigned as);
