/* Lowers expressions: tests to predicates, and the rest to values in slots. */
#pragma once

#include "load/lower/builder.h"

/* Where the value lies. That may be a variable itself, so it must not be written to. */
TmOperand tm_lower_value(TmGraphBuilder *builder, const TmExpr *expr);
void tm_lower_into(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to);
/* The same, with its own copies of its lists, for a value that is to be stored. */
void tm_lower_owned(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to);
/* An expression for a value that lies in the frame already. Its span is that of `like`. */
TmExpr *tm_stand_in(TmGraphBuilder *builder, const TmExpr *like, const TmType *type, TmOperand value);
/* Works an expression out now, and gives one that only reads the result. */
TmExpr *tm_lower_ahead(TmGraphBuilder *builder, const TmExpr *expr);
/* The place of the element that a TM_EXPR_INDEX names. */
TmOperand tm_lower_index(TmGraphBuilder *builder, const TmExpr *expr);
/* Values one after the other. */
TmOperand tm_lower_arguments(TmGraphBuilder *builder, TmExpr *const *args, uint32_t count, bool owned);
/* Goes on if the test comes out as wanted, and else takes an edge in the list. */
void tm_lower_test(TmGraphBuilder *builder, const TmExpr *test, bool wanted, TmJumps *otherwise);
void tm_lower_field(TmGraphBuilder *builder, const TmExpr *expr, TmOperand holder, TmOperand to);
/* Builds an expression that is entered by itself, and returns where it starts. */
uint32_t tm_lower_entry(TmGraphBuilder *builder, const TmExpr *expr, bool tracking);
/* Like tm_lower_owned(), but a variable that is only read may share its copy. */
void tm_lower_for_variable(TmGraphBuilder *builder, const TmExpr *expr, const TmVariable *variable, TmOperand to);
