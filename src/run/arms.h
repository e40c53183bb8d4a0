/* Arms: listeners, watches and timers that are in force, and the links that keep them informed. */
#ifndef TM_RUN_ARMS_H
#define TM_RUN_ARMS_H

#include "run/interpret.h"

/* arms.c */
/* At the start the map's triggers listen before the behaviors start, but arm their timers and watches after. */
typedef enum TmArming { TM_ARM_LISTENERS = 1, TM_ARM_THE_REST = 2, TM_ARM_ALL = 3 } TmArming;

void tm_arm_listeners(TmWorld *world, const TmTrigger *trigger, TmInstance *instance, TmArming which);
/* Those of one trigger, or with NULL all of the holder's, its timers too. */
void tm_disarm_listeners(TmWorld *world, TmHolder *holder, const TmTrigger *trigger);
/* Adds an arm to the front of a list. Its owner is a run if the plan is a wait's, and else an instance or NULL. */
TmArm *tm_arm_new(TmWorld *world, const TmPlan *plan, void *owner, TmArm **list);
/* Puts a new arm in force. */
void tm_arm_start(TmWorld *world, TmArm *arm);
/* Takes the first arm of a list out of force. */
void tm_disarm(TmWorld *world, TmArm **list);
void tm_free_disarmed(TmWorld *world);
void tm_arm_due(TmWorld *world, TmArm *arm);
/* Where its expressions are worked out. */
TmScene tm_arm_scene(const TmArm *arm);
/* False if it was left out, or after a run error. */
bool tm_arm_setting(TmWorld *world, const TmArm *arm, uint32_t place, int64_t *value);

static inline bool tm_arm_is_wait(const TmArm *arm) {
    return arm->plan != NULL && arm->plan->trigger == NULL;
}

static inline TmInstance *tm_arm_instance(const TmArm *arm) {
    return tm_arm_is_wait(arm) ? arm->run->instance : arm->instance;
}

static inline const TmTrigger *tm_arm_trigger(const TmArm *arm) {
    return arm->plan->trigger != NULL ? arm->plan->trigger : arm->run->trigger;
}

/* Orders the arms of one plan: by attachment, or by when the wait began. */
static inline uint64_t tm_arm_rank(const TmArm *arm) {
    if (tm_arm_is_wait(arm))
        return arm->run->wait->serial;
    return arm->instance != NULL ? arm->instance->serial : 0;
}

static inline bool tm_plan_is_watch(const TmPlan *plan) {
    return plan->kind == TM_BECOMES_TRUE || plan->kind == TM_VALUE_CHANGES;
}

static inline bool tm_plan_is_approach(const TmPlan *plan) {
    return plan->kind == TM_UNIT_APPROACHES || plan->kind == TM_UNIT_DEPARTS;
}

static inline bool tm_plan_is_timed(const TmPlan *plan) {
    return plan->kind == TM_AFTER || plan->kind == TM_EVERY;
}

/* Such an arm has no state, and no serial: whether there is one at all depends on how the map was optimised. */
static inline bool tm_plan_only_listens(const TmPlan *plan) {
    return plan->trigger != NULL && !tm_plan_is_timed(plan) && !tm_plan_is_watch(plan) && !tm_plan_is_approach(plan);
}

/* links.c */
/* Like tm_index_add() and tm_index_remove(), but the key's object learns that something depends on it. */
bool tm_link(TmWorld *world, TmKey key, void *owner, TmLink **chain);
void tm_unlink(TmWorld *world, TmLink **chain);
void tm_unlink_all(TmWorld *world, TmLink **chain);
/* Something has changed: marks the watches that read it, and rebinds the filters that name it. */
void tm_touch(TmWorld *world, TmKey key);

static inline uint32_t tm_field_bit(uint32_t slot) {
    return UINT32_C(1) << MIN(slot, (uint32_t)TM_LAST_FIELD_BIT);
}

static inline bool tm_is_observed(const TmUnit *unit, unsigned bit) {
    return (unit->observed >> bit & 1) != 0;
}

static inline void tm_touch_unit(TmWorld *world, int64_t unit, uint32_t slot) {
    if ((tm_unit(world, unit)->observed & tm_field_bit(slot)) != 0)
        tm_touch(world, tm_key(TM_ON_UNIT, (uint64_t)unit, slot));
}

static inline void tm_touch_instance(TmWorld *world, const TmInstance *instance, uint32_t slot) {
    if (instance->observed)
        tm_touch(world, tm_key_at(TM_ON_INSTANCE, instance, slot));
}

static inline TmKey tm_event_key(uint32_t event, uint32_t param, TmAspect aspect, uint64_t object) {
    return tm_key(TM_FOR_EVENT, object, tm_event_detail(event, param, aspect));
}

static inline TmAspect tm_key_aspect(TmKey key) {
    return (TmAspect)(key.topic >> 8 & 0xf);
}

static inline const TmEventPlan *tm_key_event(const TmWorld *world, TmKey key) {
    return &world->program->events[key.topic >> 32];
}

static inline const TmVariable *tm_key_param(const TmWorld *world, TmKey key) {
    return tm_key_event(world, key)->event->params.at[key.topic >> 12 & 0xfffff];
}

/* filters.c */
uint64_t tm_text_key(const TmText *text);
/* The language's `in`. */
bool tm_matches(TmWorld *world, const TmType *type, const TmSlot *value, const TmType *pattern_type,
                const TmSlot *pattern);
/* The arm may be NULL for a trigger's plan. */
bool tm_filters_match(TmWorld *world, const TmPlan *plan, TmInstance *instance, const TmArm *arm, const TmSlot *args);
/* The first filter of a parameter that doesn't match, even if all its functions would; or NULL. */
const TmFilter *tm_failing_filter(TmWorld *world, const TmPlan *plan, TmInstance *instance, const TmArm *arm,
                                  const TmSlot *args);
/* False if the unit can't match the arm's filters of this parameter: ever, or with `now`, as things stand. */
bool tm_may_match(TmWorld *world, const TmArm *arm, uint32_t param, int64_t unit, bool now);
/* What a filter that isn't a function holds now. */
const TmSlot *tm_filter_value(const TmWorld *world, const TmFilter *filter, const TmScene *scene);

/* bindings.c */
/* Whether a plan that isn't found through the index needs an arm all the same, to make regions raise events. */
bool tm_binds_regions(const TmPlan *plan);
/* Enters an arm in the index under its filters' values, and has it told when their variables change. */
void tm_bind(TmWorld *world, TmArm *arm);
void tm_rebind(TmWorld *world, TmArm *arm);

/* watches.c */
static inline TmArm *tm_sensing(const TmWorld *world) {
    return world->active != NULL ? world->active->sensing : NULL;
}

/* If a watch is being tested, notes that it read this. */
static inline void tm_sense(TmWorld *world, TmKey key) {
    TmArm *watch = tm_sensing(world);
    if (watch != NULL && !watch->disarmed)
        tm_link(world, key, watch, &watch->links);
}

static inline void tm_sense_unit(TmWorld *world, int64_t unit, uint32_t slot) {
    if (unit != 0)
        tm_sense(world, tm_key(TM_ON_UNIT, (uint64_t)unit, slot));
}

static inline const TmType *tm_watched_type(const TmPlan *plan) {
    return plan->listener->params.at[0]->type;
}

void tm_watch_start(TmWorld *world, TmArm *watch);
void tm_watch_poll(TmWorld *world, TmArm *watch, int64_t period);
void tm_mark(TmWorld *world, TmArm *watch);
/* Tests a <wait_until> or a becomes_true, and notes what it read. */
bool tm_watch_holds(TmWorld *world, TmArm *watch);
/* Tests the marked watch that began first. False if the cascade may test no more. */
bool tm_test_next_watch(TmWorld *world);
/* At a cascade's end. */
void tm_settle_watches(TmWorld *world);
TmFlow tm_do_sense_variable(TmWorld *world, const TmNode *node);
TmFlow tm_do_sense_unit(TmWorld *world, const TmNode *node);
TmFlow tm_do_sense_groups(TmWorld *world, const TmNode *node);

/* timers.c */
void tm_timer_due(TmWorld *world, TmArm *arm);

/* approaches.c */
/* A trigger's approach of `self` is found through the unit's behaviors, so it needs no slot and no link. */
static inline bool tm_is_round_self(const TmPlan *plan) {
    return plan->trigger != NULL && plan->center != NULL && plan->center->value->kind == TM_EXPR_SELF;
}

void tm_approach_start(TmWorld *world, TmArm *arm);
/* Puts a saved arm back in force. Nobody approaches. */
void tm_approach_restore(TmWorld *world, TmArm *arm);
/* Its `near` variable may have changed. */
void tm_approach_recenter(TmWorld *world, TmArm *arm);
/* A unit has moved, come or gone; a NULL end is nowhere. The index of points is up to date. */
void tm_cross_ranges(TmWorld *world, int64_t unit, const TmXY *from, const TmXY *to);
void tm_distance_changed(TmWorld *world, int64_t unit, int64_t other, TmReal before, TmReal after);

#endif
