/* What the host's facts and commands do to a world. */
#include "run/facts.h"

#include "run/arms.h"
#include "run/behaviors.h"
#include "run/heap.h"
#include "run/host.h"
#include "run/orders.h"
#include "run/players.h"
#include "run/report.h"
#include "run/routes.h"
#include "run/runs.h"
#include "run/units.h"

#include <string.h>

/* With fewer units than this, fetching ahead for a move measured as a loss. */
enum { UNITS_IN_CACHE = 20000 };
enum { SCOUT_LEAD = 8 };

static bool give_orders(TmWorld *world, TmFact *fact) {
    TmSlot *values = tm_fact_values(fact);
    TmBlock block = {0};
    bool owned = true;
    for (TmSlot *at = values + 1; at < values + fact->width && owned;) {
        const TmEntry *entry = tm_map_get(world->map, TRIGMAP_ORDERS, at->i);
        owned = tm_own_args(world, &entry->params, at + 1);
        if (owned)
            tm_block_add(world, &block, entry, at + 1);
        at += 1 + entry->params.width;
    }
    tm_give_orders(world, fact->subject, (trigmap_order_mode)fact->mode, values[0], block);
    return owned;
}

static bool change_field(TmWorld *world, TmFact *fact) {
    const TmVariable *field = tm_map_get(world->map, TRIGMAP_UNIT_FIELDS, fact->id);
    TmUnit *unit = tm_unit(world, fact->subject);
    if (!tm_own(world, field->type, tm_fact_values(fact), false))
        return false;
    if (unit->state == TM_RESERVED)
        tm_unit_preset(unit, field, tm_fact_values(fact));
    else if (tm_is_alive(world, fact->subject))
        tm_unit_store(world, fact->subject, field, tm_fact_values(fact));
    return true;
}

static bool apply_to_living(TmWorld *world, TmFact *fact) {
    const TmSlot *values = tm_fact_values(fact);
    int64_t unit = fact->subject;
    switch (fact->kind) {
    case TM_FACT_MOVED:
    case TM_FACT_TELEPORTED:
        tm_unit_move(world, unit, values, fact->kind == TM_FACT_MOVED ? TM_WALKED : TM_TELEPORTED);
        return true;
    case TM_FACT_DAMAGED:
        tm_unit_damaged(world, unit, values[0].i, values[1].i, values[2].i);
        return true;
    case TM_FACT_DIED:
        tm_unit_go(world, unit, TM_DIED, values[0].i);
        return true;
    case TM_FACT_REMOVED:
        tm_unit_go(world, unit, TM_REMOVED, 0);
        return true;
    default:
        return give_orders(world, fact);
    }
}

static bool change_behavior(TmWorld *world, TmFact *fact) {
    const TmBehavior *behavior = tm_map_get(world->map, TRIGMAP_BEHAVIORS, fact->id);
    if (!behavior->of_player && !tm_is_alive(world, fact->subject))
        return true;
    if (fact->kind == TM_FACT_DETACH) {
        tm_detach(world, fact->subject, behavior);
        return true;
    }
    return tm_attach(world, fact->subject, behavior, tm_fact_values(fact));
}

static bool set_value(TmWorld *world, TmFact *fact) {
    bool is_variable = fact->kind == TM_FACT_SET;
    const TmVariable *variable =
        tm_map_get(world->map, is_variable ? TRIGMAP_VARIABLES : TRIGMAP_PLAYER_FIELDS, fact->id);
    if (!tm_own(world, variable->type, tm_fact_values(fact), false))
        return false;
    if (is_variable) {
        tm_copy_slots(world->globals + variable->offset, tm_fact_values(fact), variable->type->width);
        tm_touch(world, tm_key(TM_ON_GLOBAL, variable->offset, 0));
    } else {
        tm_player_store(world, fact->subject, variable, tm_fact_values(fact));
    }
    return true;
}

static bool apply(TmWorld *world, TmFact *fact) {
    TmSlot *values = tm_fact_values(fact);
    switch ((TmFactKind)fact->kind) {
    case TM_FACT_SPAWNED:
        tm_unit_complete(world, fact->subject);
        tm_unit_arrive(world, fact->subject, false);
        return true;
    case TM_FACT_REVIVED:
        return tm_unit_revive(world, fact->subject, values);
    case TM_FACT_CHANGED:
        return change_field(world, fact);
    case TM_FACT_DISTANCE:
        tm_distance_changed(world, fact->subject, values[0].i, values[1].i, values[2].i);
        return true;
    case TM_FACT_ATTACH:
    case TM_FACT_DETACH:
        return change_behavior(world, fact);
    case TM_FACT_PRESENT:
        tm_player_present(world, fact->subject, fact->mode != 0);
        return true;
    case TM_FACT_PLAYER_CHANGED:
    case TM_FACT_SET:
        return set_value(world, fact);
    case TM_FACT_ALLIANCE:
        tm_set_stance(world, fact->subject, fact->id, (trigmap_stance)fact->mode);
        return true;
    case TM_FACT_ORDER_ENDED:
        tm_order_ended(world, (trigmap_ticket)values[0].i, (trigmap_outcome)fact->mode);
        return true;
    case TM_FACT_EVENT:
        if (!tm_own_args(world, &world->program->events[fact->id].event->params, values))
            return false;
        tm_raise_event(world, fact->id, values);
        return true;
    case TM_FACT_ENABLE:
        tm_set_enabled(world, tm_map_get(world->map, TRIGMAP_TRIGGERS, fact->id), NULL, fact->mode != 0);
        return true;
    case TM_FACT_RUN:
        tm_queue_start(world, tm_map_get(world->map, TRIGMAP_TRIGGERS, fact->id), fact->mode != 0);
        return true;
    default:
        return !tm_is_alive(world, fact->subject) || apply_to_living(world, fact);
    }
}

void tm_fact_apply(TmWorld *world, TmFact *fact) {
    if (!apply(world, fact))
        tm_report_fault(world, (TmSpan){.source = world->map->sources->pdata[0]});
}

/* Goes through the inbox some facts ahead of the one being applied, and has the memory fetched that they will need. */
typedef struct Scout {
    size_t at;
    uint32_t moves;
    uint32_t movers[SCOUT_LEAD / 2]; /* of the last moves */
} Scout;

TM_INLINE void scout_next(const TmWorld *world, Scout *scout) {
    if (scout->at >= world->inbox.waiting.tail)
        return;
    TmFact *fact = tm_fact_at(&world->inbox.waiting, scout->at);
    scout->at += TM_FACT_HEAD + fact->width;
    if (fact->kind == TM_FACT_DAMAGED) {
        /* A trigger is likely to read the first fields, and the last, which are the map's. */
        const TmUnit *unit = tm_unit(world, fact->subject);
        __builtin_prefetch(&unit->observed);
        __builtin_prefetch(&unit->fields[TM_UNIT_MAX_LIFE]);
        __builtin_prefetch((const char *)unit + world->units.stride - 1);
        __builtin_prefetch(&tm_unit(world, tm_fact_values(fact)->i)->fields[TM_UNIT_OWNER]);
    } else if (fact->kind == TM_FACT_MOVED && world->units.living > UNITS_IN_CACHE) {
        const TmUnit *unit = tm_unit(world, fact->subject);
        __builtin_prefetch(&unit->instances);
        __builtin_prefetch(&unit->fields[TM_UNIT_ALIVE]);
        uint32_t *earlier = &scout->movers[scout->moves++ % G_N_ELEMENTS(scout->movers)];
        tm_circles_expect(world->circles, tm_fact_values(fact)->xy);
        tm_points_expect(world->points, fact->subject, *earlier);
        *earlier = fact->subject;
    }
}

/* All that is left of tm_unit_damaged() at the start of a cascade, unless something needs to know of the new life. The
 * event would be the first in the queue, so it has its turn at once. */
TM_INLINE bool damage_unnoticed(TmWorld *world, const TmEventPlan *event, TmFact *fact) {
    const TmSlot *values = tm_fact_values(fact);
    TmUnit *unit = tm_unit(world, fact->subject);
    if (unit->fields[TM_UNIT_ALIVE].i == 0 || (unit->observed & tm_field_bit(TM_UNIT_LIFE)) != 0 || tm_tracing(world) ||
        world->cascade.effort < TM_EFFORT_OF_EVENT)
        return false;
    unit->fields[TM_UNIT_LIFE].i = CLAMP(values[2].i, 0, unit->fields[TM_UNIT_MAX_LIFE].i);
    world->cascade.effort -= TM_EFFORT_OF_EVENT;
    const TmSlot args[] = {{.i = fact->subject}, values[0], values[1]};
    if (world->unindexed || !tm_take_route(world, event, args))
        tm_dispatch(world, event, args);
    return true;
}

void tm_inbox_apply(TmWorld *world) {
    /* Facts reported meanwhile apply at once, so this tape stays where it is. */
    TmTape *facts = &world->inbox.waiting;
    const TmEventPlan *damaged = &world->program->events[world->program->event_ids[TM_UNIT_DAMAGED]];
    Scout scout = {.at = facts->head};
    for (int i = 0; i < SCOUT_LEAD; i++)
        scout_next(world, &scout);
    while (facts->head < facts->tail && world->stage != TM_OVER) {
        TmFact *fact = tm_fact_at(facts, facts->head);
        facts->head += TM_FACT_HEAD + fact->width;
        scout_next(world, &scout);
        tm_cascade_begin(world);
        /* Most of a game's facts are moves and damage. */
        if (fact->kind == TM_FACT_MOVED && tm_is_alive(world, fact->subject))
            tm_unit_move(world, fact->subject, tm_fact_values(fact), TM_WALKED);
        else if (fact->kind != TM_FACT_DAMAGED || !damage_unnoticed(world, damaged, fact))
            tm_fact_apply(world, fact);
        tm_cascade_finish(world);
    }
    tm_facts_drop(world, facts, facts->head, false);
    tm_tape_clear(&world->memory, facts);
}

void tm_facts_drop(TmWorld *world, TmTape *facts, size_t from, bool with_handles) {
    for (size_t at = from; at < facts->tail; at += TM_FACT_HEAD + tm_fact_at(facts, at)->width) {
        const TmFact *fact = tm_fact_at(facts, at);
        if (fact->kind == TM_FACT_SPAWNED)
            tm_unit_abandon(world, fact->subject);
        if (fact->kind == TM_FACT_SPAWNED && with_handles)
            tm_unit_free(world, fact->subject);
    }
    facts->tail = from;
}

void tm_apply_first_values(TmWorld *world) {
    TmTape *facts = &world->inbox.waiting;
    size_t kept = facts->head;
    for (size_t at = facts->head; at < facts->tail;) {
        TmFact *fact = tm_fact_at(facts, at);
        size_t width = TM_FACT_HEAD + (size_t)fact->width;
        if (fact->kind == TM_FACT_SET || fact->kind == TM_FACT_PLAYER_CHANGED) {
            tm_fact_apply(world, fact);
            world->inbox.preset[fact->kind == TM_FACT_SET ? fact->id : 0] = true;
        } else {
            memmove(facts->slots + kept, fact, width * sizeof(TmSlot));
            kept += width;
        }
        at += width;
    }
    facts->tail = kept;
}

static void visit_all(const TmVariables *params, const TmSlot *args, TmValueVisitor visit, void *context) {
    for (uint32_t i = 0; i < params->count; i++)
        visit(context, params->at[i]->type, args + params->at[i]->offset);
}

/* The kinds end with TM_NONE, and the fact may hold fewer. */
static void visit_simple(const TmMap *map, const TmKind *kinds, const TmFact *fact, const TmSlot *values,
                         TmValueVisitor visit, void *context) {
    for (uint32_t at = 0; at < fact->width && *kinds != TM_NONE; kinds++) {
        visit(context, tm_simple_type(map, *kinds), values + at);
        at += tm_simple_type(map, *kinds)->width;
    }
}

static void visit_orders(const TmMap *map, const TmFact *fact, const TmSlot *values, TmValueVisitor visit,
                         void *context) {
    visit(context, tm_simple_type(map, TM_TEXT), values);
    for (const TmSlot *at = values + 1; at < values + fact->width;) {
        const TmEntry *entry = tm_map_get(map, TRIGMAP_ORDERS, at->i);
        visit(context, tm_simple_type(map, TM_INT), at);
        visit_all(&entry->params, at + 1, visit, context);
        at += 1 + entry->params.width;
    }
}

void tm_fact_each_value(TmWorld *world, TmFact *fact, TmValueVisitor visit, void *context) {
    static const trigmap_category categories[] = {[TM_FACT_CHANGED] = TRIGMAP_UNIT_FIELDS,
                                                  [TM_FACT_PLAYER_CHANGED] = TRIGMAP_PLAYER_FIELDS,
                                                  [TM_FACT_SET] = TRIGMAP_VARIABLES};
    const TmMap *map = world->map;
    const TmSlot *values = tm_fact_values(fact);
    const TmBehavior *behavior = fact->kind == TM_FACT_ATTACH || fact->kind == TM_FACT_DETACH
                                     ? tm_map_get(map, TRIGMAP_BEHAVIORS, fact->id)
                                     : NULL;
    if (fact->kind <= TM_FACT_ORDERS || (behavior != NULL && !behavior->of_player))
        visit(context, tm_simple_type(map, TM_UNIT), &(TmSlot){.i = fact->subject});
    if (fact->kind == TM_FACT_CHANGED || fact->kind == TM_FACT_PLAYER_CHANGED || fact->kind == TM_FACT_SET) {
        visit(context, ((const TmVariable *)tm_map_get(map, categories[fact->kind], fact->id))->type, values);
    } else if (fact->kind == TM_FACT_ORDERS) {
        visit_orders(map, fact, values, visit, context);
    } else if (fact->kind == TM_FACT_EVENT) {
        visit_all(&world->program->events[fact->id].event->params, values, visit, context);
    } else if (behavior != NULL && fact->kind == TM_FACT_ATTACH) {
        TmVariables params = tm_behavior_params(behavior);
        visit_all(&params, values, visit, context);
    } else if (fact->kind == TM_FACT_DAMAGED || fact->kind == TM_FACT_DIED || fact->kind == TM_FACT_DISTANCE) {
        visit_simple(map, (const TmKind[]){TM_UNIT, TM_REAL, TM_REAL, TM_NONE}, fact, values, visit, context);
    } else {
        visit_simple(map, (const TmKind[]){fact->kind == TM_FACT_ORDER_ENDED ? TM_INT : TM_POINT, TM_NONE}, fact,
                     values, visit, context);
    }
}

void tm_facts_each_value(TmWorld *world, const TmTape *facts, TmValueVisitor visit, void *context) {
    for (size_t at = facts->head; at < facts->tail; at += TM_FACT_HEAD + tm_fact_at(facts, at)->width)
        tm_fact_each_value(world, tm_fact_at(facts, at), visit, context);
}
