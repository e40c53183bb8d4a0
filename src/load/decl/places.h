/* What can be assigned to, and the statements that assign. */
#pragma once

#include "load/expr/scope.h"

/* Something that can be set, with its variable marked as assigned. */
TmExpr *tm_read_place(TmScope *scope, const TmElement *element, const char *attribute);
/* The args of <set>, <increase>, <append>, <discard> and <clear>. */
void tm_read_assignment(TmScope *scope, const TmElement *element, TmStmt *stmt);
