/* The words and forms that saves are made of. */
#include "run/save/format.h"

#include "model/graph.h"

const char *const tm_presence_words[TM_PRESENCE_COUNT] = {"awaited", "living", "gone", "refused"};

uint32_t tm_initial_value_slot(const TmBehavior *behavior, uint32_t place) {
    uint32_t slot = behavior->plan->initial_values_slot;
    for (uint32_t i = 0; i < place; i++)
        slot += behavior->variables.at[i]->assigned ? behavior->variables.at[i]->type->width : 0;
    return slot;
}
