/* A list belongs to one variable, field or element, so a value gets copies of its lists before it is stored. */
#pragma once

#include "run/store/state.h"

/* Gives a value its own copies of its lists, and its groups their memberships. If this fails, the value must not be
 * stored. With `is_new`, the value is a list that nothing else has. */
bool tm_own(TmWorld *world, const TmType *type, TmSlot *value, bool is_new);
/* Copies and owns. If it fails, `to` is as it was. */
bool tm_assign(TmWorld *world, const TmType *type, TmSlot *to, const TmSlot *from);

/* Owns each of the arguments. */
bool tm_own_args(TmWorld *world, const TmVariables *params, TmSlot *args);
/* Like tm_own(), for a group or a list of no lists that will only be read. Others may get the same copy. */
bool tm_borrow(TmWorld *world, const TmType *type, TmSlot *value);
