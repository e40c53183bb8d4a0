/* The fields and events of schema/builtin.xml that C code knows by number. Every load asserts that the two agree. */
#pragma once

#include "model/decl.h"

/* X(slot, field, is_plain), in the order of the XML. A change of a plain field means nothing to the engine. */
/* clang-format off */
#define TM_UNIT_SLOT_LIST(X)                                        \
    X(TM_UNIT_KIND, "type", false)                                  \
    X(TM_UNIT_XY, "position", false)                                \
    X(TM_UNIT_Z, NULL, false) /* the second slot of the position */ \
    X(TM_UNIT_ALIVE, "alive", false)                                \
    X(TM_UNIT_OWNER, "owner", false)                                \
    X(TM_UNIT_LIFE, "life", false)                                  \
    X(TM_UNIT_MAX_LIFE, "max_life", false)                          \
    X(TM_UNIT_SPEED, "speed", true)                                 \
    X(TM_UNIT_DAMAGE, "damage", true)                               \
    X(TM_UNIT_RANGE, "range", true)                                 \
    X(TM_UNIT_COOLDOWN, "cooldown", true)                           \
    X(TM_UNIT_MIN_LIFE, "min_life", true)                           \
    X(TM_UNIT_HIDDEN, "hidden", false)                              \
    X(TM_UNIT_PAUSED, "paused", false)                              \
    X(TM_UNIT_DORMANT, "dormant", false)                            \
    X(TM_UNIT_LIFE_PERCENT, "life_percent", false)

#define TM_PLAYER_SLOT_LIST(X)               \
    X(TM_PLAYER_TEAM, "team", false)         \
    X(TM_PLAYER_NEUTRAL, "neutral", false)   \
    X(TM_PLAYER_LANGUAGE, "language", false) \
    X(TM_PLAYER_PRESENT, "present", false)   \
    X(TM_PLAYER_DEFEATED, "defeated", false)

enum {
    TM_PER_LISTENER = 1, /* it happens for one listener or one behavior, so it isn't looked up in the event index */
    TM_WATCHES = 2,      /* its first setting is an expression that is watched */
    TM_IN_BEHAVIOR = 4,  /* only a behavior can listen for it */
    TM_NO_WAITING = 8    /* a run can't wait for it */
};

/* X(kind, event, traits): the events that the engine itself raises. */
#define TM_BUILT_IN_EVENTS(X)                                                                  \
    X(TM_OTHER_EVENT, NULL, 0)                                                                 \
    X(TM_MAP_STARTS, "map_starts", TM_NO_WAITING)                                              \
    X(TM_AFTER, "after", TM_PER_LISTENER | TM_NO_WAITING)                                      \
    X(TM_EVERY, "every", TM_PER_LISTENER | TM_NO_WAITING)                                      \
    X(TM_DAILY, "daily", TM_PER_LISTENER | TM_NO_WAITING)                                      \
    X(TM_TIMER_EXPIRES, "timer_expires", 0)                                                    \
    X(TM_BECOMES_TRUE, "becomes_true", TM_PER_LISTENER | TM_WATCHES | TM_NO_WAITING)           \
    X(TM_VALUE_CHANGES, "value_changes", TM_PER_LISTENER | TM_WATCHES)                         \
    X(TM_UNIT_CREATED, "unit_created", 0)                                                      \
    X(TM_UNIT_IDLE, "unit_idle", 0)                                                            \
    X(TM_UNIT_DAMAGED, "unit_damaged", 0)                                                      \
    X(TM_UNIT_DIES, "unit_dies", 0)                                                            \
    X(TM_UNIT_ENTERS, "unit_enters", 0)                                                        \
    X(TM_UNIT_LEAVES, "unit_leaves", 0)                                                        \
    X(TM_UNIT_APPROACHES, "unit_approaches", TM_PER_LISTENER)                                  \
    X(TM_UNIT_DEPARTS, "unit_departs", TM_PER_LISTENER)                                        \
    X(TM_ORDER_STARTS, "order_starts", 0)                                                      \
    X(TM_ORDER_ENDS, "order_ends", 0)                                                          \
    X(TM_PLAYER_JOINS, "player_joins", 0)                                                      \
    X(TM_PLAYER_LEAVES, "player_leaves", 0)                                                    \
    X(TM_PLAYER_DEFEAT, "player_defeated", 0)                                                  \
    X(TM_BEHAVIOR_STARTS, "behavior_starts", TM_PER_LISTENER | TM_IN_BEHAVIOR | TM_NO_WAITING) \
    X(TM_PHASE_STARTS, "phase_starts", TM_PER_LISTENER | TM_IN_BEHAVIOR)                       \
    X(TM_PHASE_ENDS, "phase_ends", TM_PER_LISTENER | TM_IN_BEHAVIOR)
/* clang-format on */

#define TM_AS_NUMBER(number, name, traits) number,
enum { TM_UNIT_SLOT_LIST(TM_AS_NUMBER) TM_BUILT_IN_UNIT_SLOTS };
enum { TM_PLAYER_SLOT_LIST(TM_AS_NUMBER) TM_BUILT_IN_PLAYER_SLOTS };
typedef enum TmBuiltInEvent { TM_BUILT_IN_EVENTS(TM_AS_NUMBER) TM_BUILT_IN_EVENT_COUNT } TmBuiltInEvent;
#undef TM_AS_NUMBER

/* The fields that a game or a map declares are all plain. */
bool tm_unit_slot_is_plain(uint32_t slot);
TmBuiltInEvent tm_built_in_event_named(const char *name);
/* Whether it has any of these traits. */
bool tm_event_has(TmBuiltInEvent kind, unsigned traits);
/* The first name on which the map's built-in declarations differ from the lists here and in presets.h, or NULL. */
const char *tm_built_in_mismatch(const TmMap *map);
