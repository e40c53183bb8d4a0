/* Folds the built-in functions of lists. */
#pragma once

#include "load/expr/fold_values.h"

/* A list of the map's with this many elements, all zero. NULL, with a failure, if it costs too much. */
TmList *tm_fold_new_list(TmFolding *folding, const TmExpr *expr, const TmType *element, uint64_t count);
/* A call such as sum(), from its members and the value of its second arg for each of them. */
bool tm_fold_by_member(TmFolding *folding, const TmExpr *call, const TmList *members, TmList *values, TmSlot *result);
bool tm_fold_take(TmFolding *folding, const TmExpr *call, const TmList *list, int64_t count, TmSlot *result);
bool tm_fold_joined(TmFolding *folding, const TmExpr *call, const TmList *first, const TmList *second, TmSlot *result);
