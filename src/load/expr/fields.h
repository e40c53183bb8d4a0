/* Types what follows a dot, and knows which fields and behaviors a unit or a player can have. */
#pragma once

#include "load/expr/scope.h"

TmExpr *tm_infer_field(TmScope *scope, const TmSyntax *syntax);
/* A unit's or player's field, with its use counted; or NULL, with a report. */
TmVariable *tm_refer_field(const TmScope *scope, TmKind holder, const char *name, TmSpan span);
/* Reports a behavior that is for the other kind of holder. */
void tm_check_holder(const TmScope *scope, const TmBehavior *behavior, TmKind holder, TmSpan span);
