/* The values that a map gives its units' and players' fields at first. A save lists the fields that have left them, so
 * that the others can follow an edit of the map. */
#pragma once

#include "run/store/state.h"

/* Where the initial values of one unit or player come from. */
typedef struct TmInitialValues {
    const TmVariables *fields;
    const TmInitialSetup *of_type; /* NULL for a player */
    const TmInitialSetup *own;     /* NULL unless the map declares it */
} TmInitialValues;

TmInitialValues tm_unit_initial_values(const TmWorld *world, uint32_t place);
TmInitialValues tm_player_initial_values(const TmWorld *world, uint32_t id);
/* NULL for a field that never follows an edit, since the host or an event would have to hear of its change. A unit's
 * life is evaluated, in `scratch`. */
const TmSlot *tm_initial_value_of(const TmInitialValues *initial, const TmVariable *field, TmSlot *scratch);
