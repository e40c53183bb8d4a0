/* The member of a list that an expression is worked out for, and the built-in functions of lists. */
#pragma once

#include "load/expr/scope.h"

/* The list in `name in list`, which names its member; or else the syntax itself. */
const TmSyntax *tm_members_syntax(const TmSyntax *syntax);
/* Brings the member into scope until tm_pop_locals(): by the name that the syntax gives it, or else as `it`. */
TmVariable *tm_push_member(TmScope *scope, const TmExpr *list, const TmSyntax *syntax, TmSpan span);

/* Whether the function is typed by tm_infer_list_call(). */
bool tm_is_list_function(const TmEntry *entry);
/* `given` has an argument or NULL for each parameter. The hint is for the result. */
TmExpr *tm_infer_list_call(TmScope *scope, const TmSyntax *syntax, const TmEntry *entry, const TmSyntax *const *given,
                           const TmType *hint);
/* first + second, of lists, groups or sets. NULL if they don't go together. */
TmExpr *tm_join_lists(const TmScope *scope, TmSpan span, TmExpr *first, TmExpr *second);

/* `list.field` is each(list, it.field). The first of these gives that call with the member as its second arg, for the
 * caller to take a field of, and the second completes it. */
TmExpr *tm_begin_each(const TmScope *scope, TmExpr *list, TmSpan span);
TmExpr *tm_finish_each(const TmScope *scope, TmExpr *each, TmExpr *value);
/* A call of a built-in function with one or two args, whatever hides its name. It isn't finished. */
TmExpr *tm_built_in_call(const TmScope *scope, const char *name, TmSpan span, TmExpr *first, TmExpr *second);
