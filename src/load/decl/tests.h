/* Reads the tests of a tests file, and the steps that only they have. */
#pragma once

#include "load/expr/scope.h"

/* Gives the map its `tests`, if the main file is a tests file. */
void tm_begin_tests(TmChecker *checker);
/* Of the scope's symbol, a <test> or the <setup>. */
void tm_declare_test(const TmScope *scope);
TmStmt *tm_read_test(TmScope *scope, TmTrigger *trigger);
/* NULL if it is none of the steps that only tests have. */
TmStmt *tm_read_step(TmScope *scope, const TmElement *element);
/* Whether the scope is that of something which a tests file declares. */
bool tm_is_in_tests(const TmScope *scope);
/* Notes that a test changes a behavior's phase or variable from outside. False after a report. */
bool tm_mark_arranged(const TmScope *scope, const TmExpr *field);
