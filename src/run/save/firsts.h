/* The values that a map gives its units' and players' fields at first. A save lists the fields that have left them, so
 * that the others can follow an edit of the map. */
#ifndef TM_RUN_SAVE_FIRSTS_H
#define TM_RUN_SAVE_FIRSTS_H

#include "run/state.h"

/* Where the first values of one unit or player come from. */
typedef struct TmFirsts {
    const TmVariables *fields;
    const TmOutfit *of_type; /* NULL for a player */
    const TmOutfit *own;     /* NULL unless the map declares it */
} TmFirsts;

TmFirsts tm_unit_firsts(const TmWorld *world, uint32_t place);
TmFirsts tm_player_firsts(const TmWorld *world, uint32_t id);
/* NULL for a field that never follows an edit, since the host or an event would have to hear of its change. A unit's
 * life is worked out, in `scratch`. */
const TmSlot *tm_first_of(const TmFirsts *firsts, const TmVariable *field, TmSlot *scratch);

#endif
