/* The words and forms that saves are made of. */
#include "run/save/format.h"

const char *const tm_presence_words[TM_PRESENCE_COUNT] = {"awaited", "living", "gone", "refused"};

const TmFactForm tm_fact_forms[TM_FACT_KIND_COUNT] = {
    [TM_FACT_SPAWNED] = {.word = "spawned", .subject = TM_OF_UNIT},
    [TM_FACT_MOVED] = {.word = "moved", .subject = TM_OF_UNIT, .values = {TM_POINT}},
    [TM_FACT_TELEPORTED] = {.word = "teleported", .subject = TM_OF_UNIT, .values = {TM_POINT}},
    [TM_FACT_DAMAGED] = {.word = "damaged", .subject = TM_OF_UNIT, .values = {TM_UNIT, TM_REAL, TM_REAL}},
    [TM_FACT_DIED] = {.word = "died", .subject = TM_OF_UNIT, .values = {TM_UNIT}},
    [TM_FACT_REVIVED] = {.word = "revived", .subject = TM_OF_UNIT, .values = {TM_POINT}},
    [TM_FACT_REMOVED] = {.word = "removed", .subject = TM_OF_UNIT},
    [TM_FACT_CHANGED] = {.word = "changed", .subject = TM_OF_UNIT, .named = TRIGMAP_UNIT_FIELDS},
    [TM_FACT_DISTANCE] = {.word = "distance", .subject = TM_OF_UNIT, .values = {TM_UNIT, TM_REAL, TM_REAL}},
    [TM_FACT_ORDERS] = {.word = "orders", .subject = TM_OF_UNIT, .last_mode = TRIGMAP_INSERT},
    [TM_FACT_ATTACH] = {.word = "attach", .subject = TM_OF_HOLDER, .named = TRIGMAP_BEHAVIORS},
    [TM_FACT_DETACH] = {.word = "detach", .subject = TM_OF_HOLDER, .named = TRIGMAP_BEHAVIORS},
    [TM_FACT_PRESENT] = {.word = "present", .subject = TM_OF_PLAYER, .last_mode = 1},
    [TM_FACT_PLAYER_CHANGED] = {.word = "player_changed", .subject = TM_OF_PLAYER, .named = TRIGMAP_PLAYER_FIELDS},
    [TM_FACT_ALLIANCE] = {.word = "alliance",
                          .subject = TM_OF_PLAYER,
                          .named = TRIGMAP_PLAYERS,
                          .last_mode = TRIGMAP_ALLY},
    /* A ticket is saved as the unit whose first order it names. */
    [TM_FACT_ORDER_ENDED] = {.word = "order_ended", .last_mode = TRIGMAP_CANCELLED},
    [TM_FACT_EVENT] = {.word = "event", .named = TRIGMAP_EVENTS},
    [TM_FACT_SET] = {.word = "set", .named = TRIGMAP_VARIABLES},
    [TM_FACT_ENABLE] = {.word = "enable", .named = TRIGMAP_TRIGGERS, .last_mode = 1},
    [TM_FACT_RUN] = {.word = "run", .named = TRIGMAP_TRIGGERS, .last_mode = 1},
};

uint32_t tm_first_value_slot(const TmBehavior *behavior, uint32_t place) {
    uint32_t slot = behavior->plan->firsts_slot;
    for (uint32_t i = 0; i < place; i++)
        slot += behavior->variables.at[i]->assigned ? behavior->variables.at[i]->type->width : 0;
    return slot;
}
