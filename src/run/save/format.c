/* The words and forms that saves are made of. */
#include "run/save/format.h"

#include "model/graph.h"

const char *const tm_presence_words[TM_PRESENCE_COUNT] = {"awaited", "living", "gone", "refused"};
const char *const tm_line_words[TM_LINE_KIND_COUNT] = {"head", "on", "do"};

const TmInitialSetup *tm_initial_setup_of(const TmDecl *decl) {
    switch (decl->category) {
    case TRIGMAP_PLAYERS:
        return &((const TmPlayerDecl *)decl)->initial_setup;
    case TRIGMAP_UNIT_TYPES:
        return &((const TmUnitType *)decl)->initial_setup;
    case TRIGMAP_UNITS:
        return &((const TmPlacedUnit *)decl)->initial_setup;
    default:
        return NULL;
    }
}

uint32_t tm_initial_value_slot(const TmBehavior *behavior, uint32_t place) {
    uint32_t slot = behavior->plan->initial_values_slot;
    for (uint32_t i = 0; i < place; i++)
        slot += tm_keeps_initial_value(behavior, i) ? behavior->variables.at[i]->type->width : 0;
    return slot;
}
