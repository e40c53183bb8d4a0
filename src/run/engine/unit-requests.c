/* Asks the host for a change to a unit, or else makes it. */
#include "run/engine/unit-requests.h"

#include "run/engine/host-calls.h"
#include "run/engine/modifiers.h"
#include "run/engine/units.h"
#include "run/store/faults.h"
#include "run/store/stack.h"
#include "run/store/trace.h"
#include "run/store/unit-table.h"

bool tm_can_change(TmWorld *world, int64_t unit) {
    bool alive = tm_is_alive(world, unit);
    if (!alive && tm_tracing(world)) {
        tm_trace_unit(world, unit, unit != 0 ? "is gone, so nothing is done" : "is no unit, so nothing is done", NULL,
                      NULL);
    }
    return alive;
}

TmFlow tm_do_is_living(TmWorld *world, const TmNode *node) {
    return tm_can_change(world, tm_at(world, node->a)->i) ? TM_NEXT : TM_BRANCH;
}

bool tm_leave_to_host(TmWorld *world, TmRequestKind kind, const TmSlot *args, bool *fine) {
    *fine = true;
    if (!tm_can_change(world, args[0].i))
        return true;
    const TmBinding *binding = world->host->requests[kind];
    if (binding->call != NULL)
        *fine = tm_call_host(world, binding, args, NULL);
    return binding->call != NULL;
}

bool tm_kill(TmWorld *world, const TmSlot *args) {
    bool fine = true;
    if (!tm_leave_to_host(world, TM_KILL, args, &fine))
        tm_unit_make_gone(world, args[0].i, TM_DIED, args[1].i);
    return fine;
}

bool tm_kill_if_lifeless(TmWorld *world, int64_t unit, int64_t source) {
    return tm_unit(world, unit)->fields[TM_UNIT_LIFE].i > 0 || tm_kill(world, (TmSlot[]){{.i = unit}, {.i = source}});
}

bool tm_set_unit_field(TmWorld *world, int64_t unit, const TmVariable *field, const TmSlot *value) {
    TmSlot life = {0};
    if (!tm_can_change(world, unit))
        return true;
    if (field->offset == TM_UNIT_LIFE_PERCENT) {
        life.i = tm_life_of_percent(tm_unit(world, unit), value->i);
        field = tm_unit_field(world->map, TM_UNIT_LIFE);
        value = &life;
    }
    if (field->offset == TM_UNIT_KIND && value->i == 0)
        return tm_fail(world, "field-of-none", "a unit's type can't be none");
    TmModifiedField *modified = tm_find_modified(world, unit, field);
    if (modified != NULL)
        return tm_set_base(world, modified, value->i);
    const TmBinding *binding = &world->host->unit_fields[field->decl.id];
    if (binding->call != NULL)
        return tm_request_field(world, binding, unit, value);
    tm_unit_store(world, unit, field, value);
    return (field->offset != TM_UNIT_LIFE && field->offset != TM_UNIT_MAX_LIFE) || tm_kill_if_lifeless(world, unit, 0);
}

TmFlow tm_do_set_unit(TmWorld *world, const TmNode *node) {
    return tm_flow(tm_set_unit_field(world, tm_at(world, node->a)->i,
                                     tm_map_get(world->map, TRIGMAP_UNIT_FIELDS, node->c), tm_at(world, node->b)));
}

TmFlow tm_do_reserve_unit(TmWorld *world, const TmNode *node) {
    const TmSlot *args = tm_at(world, node->b);
    if (args[0].i == 0)
        return tm_flow(tm_fail(world, "field-of-none", "the type of the unit to create is none"));
    int64_t unit = tm_unit_reserve(world, args[0].i, args[1].i, args + 2);
    tm_at(world, node->a)->i = unit;
    return tm_flow(unit != 0);
}

TmFlow tm_do_initial_value(TmWorld *world, const TmNode *node) {
    tm_unit_preset(tm_unit(world, tm_at(world, node->a)->i), tm_map_get(world->map, TRIGMAP_UNIT_FIELDS, node->c),
                   tm_at(world, node->b));
    return TM_NEXT;
}

bool tm_create_unit(TmWorld *world, int64_t place, bool is_placed, bool *accepted) {
    tm_unit_complete(world, place);
    *accepted = !tm_player_was_removed(world, tm_unit(world, place)->fields[TM_UNIT_OWNER].i);
    bool fine =
        !*accepted || world->host->requests[TM_CREATE_UNIT]->call == NULL || tm_request_unit(world, place, accepted);
    *accepted = *accepted && fine;
    if (*accepted) {
        /* The host may have reported fields of its own. */
        tm_unit_complete(world, place);
        tm_unit_arrive(world, place, is_placed);
    } else {
        if (tm_tracing(world))
            tm_trace_unit(world, place, "is refused by the game", NULL, NULL);
        tm_unit_abandon(world, place);
    }
    return fine;
}

TmFlow tm_do_is_accepted(TmWorld *world, const TmNode *node) {
    bool accepted = false;
    if (!tm_create_unit(world, tm_at(world, node->a)->i, false, &accepted))
        return TM_FAILED;
    return accepted ? TM_NEXT : TM_BRANCH;
}
