/* The wording of errors about names and types, and the guesses at what was meant. */
#pragma once

#include "load/expr/scope.h"

/* "a variable", "an action". */
const char *tm_describe_decl(const TmDecl *decl);
/* "an int", "a list of type 'int[]'". It lasts until the scratch arena is emptied. */
const char *tm_describe(const TmScope *scope, const TmType *type);
/* "the event 'alarm'". */
const char *tm_naming(const TmScope *scope, const char *noun, const TmDecl *decl);
/* The source at a span if it is short, or else the stand-in. */
const char *tm_quote(const TmScope *scope, TmSpan span, const char *stand_in);
/* Adds the help for a guess, and a fix if only the letter case was wrong. False if there was no guess. */
bool tm_suggest(TmDiagnostic *error, const TmGuess *guess);
/* `wanted` may be NULL. */
void tm_report_unknown(const TmScope *scope, const char *name, TmSpan span, unsigned as, const TmType *wanted);
/* Reports that `owner` has no `noun` of this name among these members, which start with their TmDecl. NULL, with no
 * report, if one of them lacks its name. */
TmDiagnostic *tm_report_no_member(const TmScope *scope, const char *owner, const char *noun, const char *name,
                                  TmSpan span, const void *members, size_t count);
void tm_report_duplicate(const TmScope *scope, const char *name, TmSpan span, TmSpan first);
void tm_report_mismatch(const TmScope *scope, const TmExpr *expr, const TmType *wanted);
