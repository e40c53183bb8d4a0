/* What happens to a unit, whether a map or the host is the cause, and the events that each change raises. */
#include "run/engine/units.h"

#include "run/engine/approaches.h"
#include "run/engine/behaviors.h"
#include "run/engine/lifetimes.h"
#include "run/engine/modifiers.h"
#include "run/engine/orders.h"
#include "run/engine/side-changes.h"
#include "run/engine/steps.h"
#include "run/engine/walking.h"
#include "run/store/clearance.h"
#include "run/store/clocks.h"
#include "run/store/groups.h"
#include "run/store/heap.h"
#include "run/store/instances.h"
#include "run/store/prefetch.h"
#include "run/store/query-groups.h"
#include "run/store/regions.h"
#include "run/store/shade.h"
#include "run/store/slack.h"
#include "run/store/trace.h"
#include "run/store/unit-index.h"
#include "run/store/unit-table.h"

TM_INLINE void set_slot(TmWorld *world, int64_t place, uint32_t slot, int64_t value) {
    TmSlot *field = &tm_unit(world, place)->fields[slot];
    if (field->i != value) {
        field->i = value;
        tm_invalidate_unit(world, place, slot);
    }
}

TM_INLINE void set_position(TmWorld *world, int64_t place, const TmSlot *to) {
    TmUnit *unit = tm_unit(world, place);
    TmSlot *position = unit->fields + TM_UNIT_XY;
    if (position[0].i == to[0].i && position[1].i == to[1].i)
        return;
    TmXY from = position->xy;
    position[0] = to[0];
    position[1] = to[1];
    if (tm_use_slack(unit, tm_is_observed(unit, TM_UNIT_XY) ? tm_distance_bound(from, to->xy) : 0)) {
        tm_prefetch_unit(world, place);
        tm_invalidate_position(world, place);
    }
}

static void trace(TmWorld *world, int64_t place, const char *what, bool with_position) {
    if (tm_tracing(world)) {
        tm_trace_unit(world, place, what, with_position ? tm_simple_type(world->map, TM_POINT) : NULL,
                      tm_unit(world, place)->fields + TM_UNIT_XY);
    }
}

TM_INLINE void cross_regions(TmWorld *world, int64_t place, const TmXY *from, const TmXY *to, TmCause cause) {
    if (tm_regions_matter(world))
        tm_cross_regions(world, place, from, to, cause);
}

/* Those that have been found for a move. Where the other one is a walker that lags, there may be none after all. */
TM_INLINE void raise_crossings(TmWorld *world, int64_t place, const TmXY *from) {
    world->walks.gathers = false;
    if (G_UNLIKELY(world->walks.gathered.tail > 0))
        tm_catch_up_after(world, &(TmMove){place, from});
    else
        tm_raise_crossings(world);
}

TM_INLINE void cross_ranges(TmWorld *world, int64_t place, const TmXY *from, const TmXY *to) {
    if (!tm_may_cross_ranges(world, tm_unit(world, place)))
        return;
    world->walks.gathers = to != NULL && tm_is_between_steps(world);
    tm_find_crossings(world, place, from, to);
    raise_crossings(world, place, from);
}

/* A walker may now pass it. */
TM_INLINE void foresee(TmWorld *world, int64_t place) {
    if (G_UNLIKELY(world->walks.due != TRIGMAP_NEVER))
        tm_foresee_change(world, place);
}

static void enter_space(TmWorld *world, int64_t place, bool quietly) {
    TmUnit *unit = tm_unit(world, place);
    const TmXY *at = &unit->fields[TM_UNIT_XY].xy;
    if (unit->fields[TM_UNIT_HIDDEN].i != 0)
        return;
    unit->in_space = true;
    tm_move_point(world, place, NULL, at);
    if (!quietly) {
        cross_regions(world, place, NULL, at, TM_TELEPORTED);
        cross_ranges(world, place, NULL, at);
        foresee(world, place);
    }
}

/* Returns where it was, for its departures, or NULL. */
static const TmXY *leave_space(TmWorld *world, int64_t place, TmCause cause) {
    TmUnit *unit = tm_unit(world, place);
    const TmXY *at = tm_place_in_space(unit);
    if (at != NULL) {
        unit->in_space = false;
        tm_move_point(world, place, at, NULL);
        cross_regions(world, place, at, NULL, cause);
    }
    return at;
}

static void come_alive(TmWorld *world, int64_t place) {
    set_slot(world, place, TM_UNIT_ALIVE, true);
    tm_count_owned(world, tm_unit(world, place)->fields[TM_UNIT_OWNER].i, 1);
    tm_join_unit_indexes(world, place);
}

void tm_unit_appear(TmWorld *world, int64_t place) {
    come_alive(world, place);
    trace(world, place, "appears at ", true);
    tm_raise(world, TM_UNIT_CREATED, &(TmSlot){.i = place});
    enter_space(world, place, false);
}

void tm_unit_arrive(TmWorld *world, int64_t place, bool is_placed) {
    TmUnit *unit = tm_unit(world, place);
    unit->state = TM_PRESENT;
    if (is_placed) {
        come_alive(world, place);
        enter_space(world, place, true);
        return;
    }
    tm_unit_appear(world, place);
    const TmUnitType *type = tm_map_get(world->map, TRIGMAP_UNIT_TYPES, unit->fields[TM_UNIT_KIND].i);
    tm_attach_setup(world, place, &type->initial_setup, NULL, false);
}

void tm_unit_make_gone(TmWorld *world, int64_t place, TmCause cause, int64_t source) {
    TmUnit *unit = tm_unit(world, place);
    if (world->walks.by_unit != NULL) {
        tm_catch_up_passers(world, place);
        tm_end_walk(world, place);
        tm_stop_followers(world, place);
    }
    trace(world, place, cause == TM_DIED ? "dies" : "is removed", false);
    set_slot(world, place, TM_UNIT_ALIVE, false);
    world->units.living--;
    tm_count_owned(world, unit->fields[TM_UNIT_OWNER].i, -1);
    if (tm_has_queries(world))
        tm_query_groups_protect(world);
    tm_leave_groups(world, place);
    if (cause == TM_DIED) {
        set_slot(world, place, TM_UNIT_LIFE, 0);
        tm_raise(world, TM_UNIT_DIES, (TmSlot[]){{.i = place}, {.i = source}});
    }
    tm_suspend_behaviors(world, unit);
    if (unit->fields[TM_UNIT_DORMANT].i != 0)
        tm_apply_dormancy(world, unit);
    const TmXY *at = leave_space(world, place, cause);
    TmPendingStop stop = tm_drop_orders(world, place);
    unit->has_gone_at = true;
    tm_note_gone(world, place, true);
    unit->gone_at = ++world->units.departures;
    if (at != NULL)
        cross_ranges(world, place, at, NULL);
    size_t bytes = world->units.stride;
    for (const TmInstance *instance = unit->instances; instance != NULL; instance = instance->next)
        bytes += tm_instance_size(instance->behavior);
    tm_may_be_garbage(world, bytes);
    /* The host hears last, as it may do anything then. */
    tm_finish_stop(world, stop, TRIGMAP_STOP_UNIT_GONE);
    tm_lose_target(world, place);
    tm_end_modifiers_of(world, place);
    tm_end_lifetimes_of(world, place);
}

bool tm_unit_revive(TmWorld *world, int64_t place, const TmSlot *at) {
    TmUnit *unit = tm_unit(world, place);
    /* One that the host refused never was, and one whose player was removed has left with it. */
    if (!unit->has_gone_at || tm_player_was_removed(world, unit->fields[TM_UNIT_OWNER].i))
        return true;
    if (!tm_has_room_for_unit(world))
        return false;
    world->units.living++;
    unit->has_gone_at = false;
    tm_note_gone(world, place, false);
    tm_unit_barrier(world, place);
    unit->orders = NULL;
    tm_forget_memberships(world, unit);
    set_position(world, place, at);
    set_slot(world, place, TM_UNIT_LIFE, unit->fields[TM_UNIT_MAX_LIFE].i);
    come_alive(world, place);
    trace(world, place, "lives again at ", true);
    enter_space(world, place, false);
    if (unit->fields[TM_UNIT_DORMANT].i != 0)
        tm_apply_dormancy(world, unit);
    tm_revive_behaviors(world, place);
    return true;
}

__attribute__((noinline)) static void move(TmWorld *world, int64_t place, const TmSlot *to, TmCause cause) {
    if (G_UNLIKELY(world->walks.by_unit != NULL))
        tm_end_walk(world, place);
    TmUnit *unit = tm_unit(world, place);
    TmSlot from = unit->fields[TM_UNIT_XY];
    set_position(world, place, to);
    if (cause == TM_TELEPORTED)
        trace(world, place, "jumps to ", true);
    if (!unit->in_space || from.i == to->i)
        return;
    if (cause != TM_WALKED || tm_steps_plainly(world, unit)) {
        tm_move_point(world, place, &from.xy, &to->xy);
        cross_regions(world, place, &from.xy, &to->xy, cause);
        cross_ranges(world, place, &from.xy, &to->xy);
        return;
    }
    TmReal length = tm_distance_bound(from.xy, to->xy);
    if (tm_step_point(world, unit, place, &from.xy, length)) {
        cross_regions(world, place, &from.xy, &to->xy, cause);
        TmOutlook outlook = tm_outlook(length);
        world->walks.gathers = tm_is_between_steps(world);
        tm_look_round(world, place, &from.xy, &outlook);
        raise_crossings(world, place, &from.xy);
    }
}

void tm_unit_move(TmWorld *world, int64_t place, const TmSlot *to, TmCause cause) {
    TmUnit *unit = tm_unit(world, place);
    tm_catch_up_passers(world, place);
    if (unit->clearance == 0 || unit->is_walking || cause != TM_WALKED ||
        !tm_step_quietly(world, unit, place, to->xy, tm_distance_bound(unit->fields[TM_UNIT_XY].xy, to->xy))) {
        move(world, place, to, cause);
    } else {
        unit->fields[TM_UNIT_Z] = to[1];
        if (G_UNLIKELY(world->walks.by_unit != NULL))
            tm_end_walk(world, place);
    }
    foresee(world, place);
}

TM_INLINE void set_life(TmWorld *world, int64_t place, TmReal life) {
    set_slot(world, place, TM_UNIT_LIFE, CLAMP(life, 0, tm_unit(world, place)->fields[TM_UNIT_MAX_LIFE].i));
}

void tm_unit_damaged(TmWorld *world, int64_t place, int64_t source, TmReal amount, TmReal life) {
    set_life(world, place, life);
    if (tm_tracing(world)) {
        tm_trace_unit(world, place, "is damaged, to a life of ", tm_simple_type(world->map, TM_REAL),
                      tm_unit(world, place)->fields + TM_UNIT_LIFE);
    }
    tm_raise(world, TM_UNIT_DAMAGED, (TmSlot[]){{.i = place}, {.i = source}, {.i = amount}});
}

static void set_type(TmWorld *world, int64_t place, int64_t type) {
    if (tm_unit(world, place)->fields[TM_UNIT_KIND].i != type) {
        tm_leave_type_indexes(world, place, tm_map_get(world->map, TRIGMAP_UNIT_TYPES, type));
        set_slot(world, place, TM_UNIT_KIND, type);
        tm_join_unit_indexes(world, place);
    }
}

static void set_hidden(TmWorld *world, int64_t place, bool hidden) {
    tm_catch_up_passers(world, place);
    tm_catch_up_walk(world, place);
    set_slot(world, place, TM_UNIT_HIDDEN, hidden);
    const TmXY *at = hidden ? leave_space(world, place, TM_HIDDEN) : NULL;
    if (at != NULL)
        cross_ranges(world, place, at, NULL);
    else if (!tm_unit(world, place)->in_space)
        enter_space(world, place, world->stage == TM_PLACING);
}

void tm_unit_store(TmWorld *world, int64_t place, const TmVariable *field, const TmSlot *value) {
    TmUnit *unit = tm_unit(world, place);
    switch (field->offset) {
    case TM_UNIT_LIFE:
        set_life(world, place, value->i);
        break;
    case TM_UNIT_LIFE_PERCENT:
        set_life(world, place, tm_life_of_percent(unit, value->i));
        field = tm_unit_field(world->map, TM_UNIT_LIFE);
        break;
    case TM_UNIT_MAX_LIFE:
        set_slot(world, place, TM_UNIT_MAX_LIFE, MAX(value->i, 0));
        set_life(world, place, unit->fields[TM_UNIT_LIFE].i);
        break;
    case TM_UNIT_KIND:
        set_type(world, place, value->i);
        break;
    case TM_UNIT_DORMANT:
        set_slot(world, place, TM_UNIT_DORMANT, value->i);
        tm_apply_dormancy(world, unit);
        break;
    case TM_UNIT_OWNER:
        if (unit->fields[TM_UNIT_OWNER].i != value->i)
            tm_change_owner(world, place, value->i);
        break;
    case TM_UNIT_HIDDEN:
        set_hidden(world, place, value->i != 0);
        break;
    default:
        tm_barrier(world, field->type, unit->fields + field->offset);
        tm_copy_slots(unit->fields + field->offset, value, field->type->width);
        tm_invalidate_unit(world, place, field->offset);
    }
    if (tm_tracing(world))
        tm_trace_field(world, place, field, unit->fields + field->offset);
    if (field->offset == TM_UNIT_PAUSED)
        tm_apply_pause(world, place);
}
