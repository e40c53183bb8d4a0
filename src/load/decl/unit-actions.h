/* The parts of <order>, <modify> and of actions that answer which their parameters don't describe. */
#pragma once

#include "load/expr/scope.h"

/* Each comes after the statement's args have been read. */
void tm_finish_order(TmScope *scope, const TmElement *element, TmStmt *stmt);
void tm_finish_modify(TmScope *scope, const TmElement *element, TmStmt *stmt);
void tm_finish_answered(TmScope *scope, const TmElement *element, TmStmt *stmt);

/* Whether a child of an <order> is one of its clauses, and not an order. */
bool tm_is_clause_of_order(const TmScope *scope, const TmElement *child);
