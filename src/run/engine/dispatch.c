/* An event's turn: finds the triggers and waits that it reaches, puts them in file order, and starts them. */
#include "run/engine/dispatch.h"

#include "run/engine/filters.h"
#include "run/engine/waits.h"
#include "run/store/groups.h"
#include "run/store/instances.h"
#include "run/store/match.h"
#include "run/store/sides.h"
#include "run/store/subscription.h"
#include "run/store/trace.h"
#include "run/store/walks.h"

#include <stdlib.h>

typedef struct Reached {
    const TmPlan *plan;
    TmInstance *instance;
    TmSubscription *sub; /* or NULL, for a trigger that was found through its instance */
    uint64_t serial;     /* of the instance or the wait */
    bool matches;        /* known already */
} Reached;

enum { REACHED_WIDTH = (sizeof(Reached) + sizeof(TmSlot) - 1) / sizeof(TmSlot) };

/* Events never nest, so the world's one list of those reached is enough. */
typedef struct Turn {
    TmWorld *world;
    const TmEventPlan *event;
    const TmSlot *args;
    TmInstance *instance; /* if it is for one instance only */
} Turn;

static Reached *reached_at(const TmWorld *world, size_t place) {
    return (Reached *)(void *)(world->reached.slots + place * REACHED_WIDTH);
}

TM_INLINE void reach(TmWorld *world, Reached reached) {
    *(Reached *)(void *)tm_buffer_add(&world->memory, &world->reached, REACHED_WIDTH) = reached;
}

TM_INLINE void reach_subscription(TmWorld *world, TmSubscription *sub, bool matches) {
    reach(world, (Reached){.plan = sub->plan,
                           .instance = tm_subscription_instance(sub),
                           .sub = sub,
                           .serial = tm_subscription_rank(sub),
                           .matches = matches});
}

TM_INLINE TmKey key_of(const TmProbe *probe, uint64_t object) {
    return tm_key(TM_FOR_EVENT, object, probe->detail);
}

/* The behaviors of a unit that is gone still hear of these. */
TM_INLINE bool is_last_of_unit(const TmWorld *world, const TmEventPlan *event, const TmSlot *args) {
    return (event->kind == TM_UNIT_DAMAGED || event->kind == TM_UNIT_DIES) && !tm_is_alive(world, args[0].i);
}

static void reach_key(const Turn *turn, const TmProbe *probe, uint64_t object) {
    TmKey key = key_of(probe, object);
    for (const TmLink *link = tm_index_first(&turn->world->index, key); link != NULL; link = link->next) {
        TmSubscription *sub = link->owner;
        reach_subscription(turn->world, sub, sub->plan->key_is_enough && !turn->world->unindexed);
    }
}

TM_INLINE bool is_on(const Turn *turn, const TmTrigger *trigger, const TmInstance *instance) {
    if (instance == NULL)
        return turn->world->trigger_flags[trigger->decl.id].enabled;
    /* phase_ends is for the phase that was left. */
    int64_t phase = turn->event->kind == TM_PHASE_ENDS ? turn->args[0].i : instance->slots[TM_INSTANCE_PHASE].i;
    return !instance->detached && *tm_enabled_flag(instance, trigger) && tm_trigger_in_phase(trigger, phase);
}

/* With a probe, only the triggers that have `self` as their filter of its parameter. */
static void reach_instance(const Turn *turn, TmInstance *instance, const TmProbe *probe) {
    for (const TmPlan *plan = instance->behavior->plan->by_event[turn->event->event->decl.id]; plan != NULL;
         plan = plan->next_of_event) {
        if ((probe == NULL || (plan->by_self && plan->key_param == probe->param)) &&
            is_on(turn, plan->trigger, instance)) {
            reach(turn->world, (Reached){.plan = plan,
                                         .instance = instance,
                                         .serial = instance->serial,
                                         .matches = probe != NULL && plan->key_is_enough});
        }
    }
}

static void reach_by_place(const Turn *turn, const TmProbe *probe, const TmUnit *unit) {
    TmHits *hits = &turn->world->hits;
    TmXY at = tm_position(turn->world, turn->args[probe->offset].i).xy;
    hits->count = 0;
    tm_boxes_touching(turn->world->regions, (TmBox){at, at}, hits);
    tm_spend(turn->world, (size_t)hits->count * TM_WORK_OF_UNIT);
    for (uint32_t i = 0; i < hits->count && unit->fields[TM_UNIT_HIDDEN].i == 0; i++)
        if (tm_region_contains(hits->at[i].owner, at))
            reach_key(turn, probe, (uintptr_t)hits->at[i].owner);
}

TM_INLINE void reach_by_unit(const Turn *turn, const TmProbe *probe, const TmUnit *unit) {
    switch (probe->aspect) {
    case TM_BY_TYPE:
        reach_key(turn, probe, (uint64_t)unit->fields[TM_UNIT_KIND].i);
        break;
    case TM_BY_OWNER:
        reach_key(turn, probe, (uint64_t)unit->fields[TM_UNIT_OWNER].i);
        break;
    case TM_BY_TAG: {
        const TmUnitType *type = tm_map_get(turn->world->map, TRIGMAP_UNIT_TYPES, unit->fields[TM_UNIT_KIND].i);
        for (uint32_t i = 0; i < type->tag_count; i++)
            reach_key(turn, probe, type->tags[i]);
        break;
    }
    case TM_BY_REGION:
        reach_by_place(turn, probe, unit);
        break;
    case TM_BY_GROUP:
        for (uint32_t i = 0; unit->memberships != NULL && i < unit->memberships->bound; i++)
            reach_key(turn, probe, (uintptr_t)unit->memberships->at[i].group);
        break;
    default:
        for (TmInstance *instance = unit->instances; instance != NULL; instance = instance->next)
            if (!instance->unit_gone)
                reach_instance(turn, instance, probe);
    }
}

typedef struct Search {
    const Turn *turn;
    const TmProbe *probe;
} Search;

static void reach_camp(const void *context, uint64_t object) {
    const Search *search = context;
    tm_spend(search->turn->world, TM_WORK_OF_LINK);
    reach_key(search->turn, search->probe, object);
}

TM_INLINE void reach_by_probe(const Turn *turn, const TmProbe *probe) {
    const TmSlot *arg = turn->args + probe->offset;
    if (probe->aspect == TM_BY_NOTHING) {
        reach_key(turn, probe, 0);
    } else if (probe->aspect == TM_BY_STANCE) {
        int64_t player = probe->of_unit ? tm_unit(turn->world, arg->i)->fields[TM_UNIT_OWNER].i : arg->i;
        tm_each_matching_camp(turn->world, player, reach_camp, &(Search){turn, probe});
    } else if (probe->aspect == TM_BY_TEXT) {
        tm_spend(turn->world, arg->text != NULL ? arg->text->length : 0);
        reach_key(turn, probe, tm_text_key(arg->text));
    } else if (probe->aspect == TM_BY_ITSELF && !probe->by_self) {
        if (!tm_is_in_no_filter(turn->world, probe, arg->i))
            reach_key(turn, probe, (uint64_t)arg->i);
    } else if (arg->i != 0) {
        reach_by_unit(turn, probe, tm_unit(turn->world, arg->i));
    }
}

static int in_file_order(const void *a, const void *b) {
    const Reached *left = a;
    const Reached *right = b;
    if (left->plan->order != right->plan->order)
        return left->plan->order < right->plan->order ? -1 : 1;
    if (left->serial != right->serial)
        return left->serial < right->serial ? -1 : 1;
    return (left->plan->id > right->plan->id) - (left->plan->id < right->plan->id);
}

static void sort_reached(TmWorld *world, size_t count) {
    for (size_t i = 1; i < count; i++) {
        if (in_file_order(reached_at(world, i - 1), reached_at(world, i)) > 0) {
            qsort(world->reached.slots, count, REACHED_WIDTH * sizeof(TmSlot), in_file_order);
            return;
        }
    }
}

static bool is_cancelled_wait(const Reached *reached) {
    return reached->plan->trigger == NULL && reached->sub->cancelled;
}

/* Keeps those whose filters match, and of one trigger's listeners the first. */
static size_t keep_matching(const Turn *turn, size_t count) {
    TmWorld *world = turn->world;
    size_t kept = 0;
    Reached last = {0};
    for (size_t i = 0; i < count && world->budget.work >= 0; i++) {
        Reached reached = *reached_at(world, i);
        const Reached *chosen = kept > 0 ? reached_at(world, kept - 1) : NULL;
        bool is_repeat =
            (i > 0 && reached.plan == last.plan && reached.serial == last.serial) ||
            (chosen != NULL && chosen->plan->trigger == reached.plan->trigger && chosen->serial == reached.serial);
        last = reached;
        if (!is_repeat &&
            (reached.matches || (!is_cancelled_wait(&reached) &&
                                 tm_filters_match(world, reached.plan, reached.instance, reached.sub, turn->args))))
            *reached_at(world, kept++) = reached;
    }
    return kept;
}

TM_INLINE void start_one(const Turn *turn, const Reached *reached) {
    if (reached->plan->trigger == NULL) {
        if (!is_cancelled_wait(reached))
            tm_hear_event(turn->world, reached->sub, turn->args);
    } else if (is_on(turn, reached->plan->trigger, reached->instance) &&
               tm_may_hear(reached->instance, turn->event->kind, turn->args)) {
        tm_start_by_event(turn->world, reached->plan, reached->instance, turn->args);
    }
}

static void start_in_order(const Turn *turn, size_t count) {
    TmWorld *world = turn->world;
    sort_reached(world, count);
    tm_spend(world, count * TM_WORK_OF_UNIT);
    count = keep_matching(turn, count);
    uint16_t entries = turn->instance != NULL ? turn->instance->entries : 0;
    for (size_t i = 0; i < count; i++) {
        if (turn->instance != NULL && turn->event->kind == TM_PHASE_STARTS && turn->instance->entries != entries)
            break;
        start_one(turn, reached_at(world, i));
    }
}

TM_INLINE void start_reached(const Turn *turn) {
    TmWorld *world = turn->world;
    size_t count = world->reached.tail / REACHED_WIDTH;
    if (count == 1 && reached_at(world, 0)->matches) {
        tm_spend(world, TM_WORK_OF_UNIT);
        start_one(turn, reached_at(world, 0));
    } else if (count > 0) {
        start_in_order(turn, count);
    }
    tm_buffer_clear(&world->memory, &world->reached);
    TM_OBSERVE(world, turn_end, observer->context)
}

static __attribute__((noinline)) void dispatch_to_many(TmWorld *world, const TmEventPlan *event, const TmSlot *args) {
    Turn turn = {.world = world, .event = event, .args = args};
    if (tm_tracing(world))
        tm_trace_event(world, event->event, &event->event->params, args, (TmTraceSource){0});
    for (uint32_t i = 0; i < event->probe_count; i++)
        reach_by_probe(&turn, &event->probes[i]);
    if (world->unindexed)
        reach_key(&turn, &(TmProbe){.detail = tm_event_detail(event->event->decl.id, 0, TM_BY_NOTHING)}, 0);
    if (is_last_of_unit(world, event, args))
        for (TmInstance *instance = tm_unit(world, args[0].i)->instances; instance != NULL; instance = instance->next)
            reach_instance(&turn, instance, NULL);
    start_reached(&turn);
}

void tm_dispatch(TmWorld *world, const TmEventPlan *event, const TmSlot *args) {
    if (tm_tracing(world) || world->unindexed || is_last_of_unit(world, event, args) ||
        !tm_take_route(world, event, args))
        dispatch_to_many(world, event, args);
}

void tm_dispatch_to_subscription(TmWorld *world, TmSubscription *sub, const TmSlot *args) {
    const TmListener *listener = sub->plan->listener;
    if (sub->cancelled || sub->parked)
        return;
    if (!tm_filters_match(world, sub->plan, tm_subscription_instance(sub), sub, args) || sub->cancelled) {
        TM_OBSERVE(world, miss, observer->context, sub, args)
        return;
    }
    if (tm_tracing(world)) {
        TmTraceSource source = {.trigger = tm_subscription_trigger(sub),
                                .instance = tm_subscription_instance(sub),
                                .span = listener->span,
                                .sub = sub};
        tm_trace_event(world, listener->event, &listener->params, args, source);
    }
    if (sub->plan->trigger != NULL)
        tm_start_by_event(world, sub->plan, sub->instance, args);
    else
        tm_hear_event(world, sub, args);
    TM_OBSERVE(world, turn_end, observer->context)
}

void tm_dispatch_to_instance(TmWorld *world, const TmEventPlan *event, TmInstance *instance, const TmSlot *args) {
    Turn turn = {.world = world, .event = event, .args = args, .instance = instance};
    if (instance->detached || instance->unit_gone)
        return;
    instance->announced = instance->announced || event->kind == TM_PHASE_STARTS;
    reach_instance(&turn, instance, NULL);
    for (const TmRun *run = instance->activity.runs; run != NULL; run = run->next) {
        tm_spend(world, TM_WORK_OF_LINK);
        for (TmSubscription *sub = run->wait != NULL ? run->wait->subscriptions : NULL; sub != NULL; sub = sub->next)
            if (sub->plan->kind == event->kind)
                reach_subscription(world, sub, false);
    }
    if (tm_tracing(world)) {
        tm_trace_event(world, event->event, &event->event->params, args,
                       (TmTraceSource){.instance = instance, .span = instance->behavior->decl.span});
    }
    start_reached(&turn);
}
