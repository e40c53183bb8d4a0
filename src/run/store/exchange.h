/* Values on their way between the host and a world. */
#pragma once

#include "run/store/faults.h"
#include "run/store/unit-table.h"

static inline trigmap_value tm_export(TmWorld *world, const TmType *type, const TmSlot *value) {
    return tm_value_export(&world->values, &world->lent, type, value);
}

trigmap_value *tm_export_args(TmWorld *world, const TmVariables *params, const TmSlot *args);

/* These check what the host gives, and refuse it with a message that starts with `what`. A list that they make is new,
 * but must still be owned before it is stored. */
trigmap_status tm_import(TmWorld *world, const char *what, const TmType *type, trigmap_value value, TmSlot *to);
/* The first `count` of the parameters; those after them take their defaults. */
trigmap_status tm_import_args(TmWorld *world, const TmDecl *callee, const TmVariables *params,
                              const trigmap_value *args, size_t count, TmSlot *to);
trigmap_status tm_import_player(TmWorld *world, const char *what, trigmap_id player, bool may_be_none);
trigmap_status tm_import_point(TmWorld *world, const char *what, trigmap_point point, TmSlot *to);
/* NULL after refusing with TRIGMAP_ERROR_ARGUMENT. */
void *tm_import_id(TmWorld *world, const char *what, trigmap_category category, trigmap_id id);

TM_INLINE trigmap_status tm_import_unit(TmWorld *world, const char *what, trigmap_unit unit, bool may_be_none,
                                        int64_t *place) {
    if (G_UNLIKELY(!tm_unit_place(world, unit, place))) {
        *place = 0;
        return tm_refuse(world, TRIGMAP_ERROR_STALE, "%s has a stale handle", what);
    }

    return unit != 0 || may_be_none ? TRIGMAP_OK : tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "%s is none", what);
}

TM_INLINE trigmap_status tm_import_real(TmWorld *world, const char *what, double number, TmSlot *to) {
    return tm_real_from_double(number, &to->i)
               ? TRIGMAP_OK
               : tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "%s is NaN, or too large for a real", what);
}
