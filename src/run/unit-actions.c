/* A map's actions on units. Where the host has bound one it is only a request, and else the plain thing is done. */
#include "run/units.h"

#include "run/heap.h"
#include "run/host.h"
#include "run/report.h"

bool tm_can_change(TmWorld *world, int64_t unit) {
    bool alive = tm_is_alive(world, unit);
    if (!alive && tm_tracing(world)) {
        tm_trace_unit(world, unit, unit != 0 ? "is gone, so nothing is done" : "is no unit, so nothing is done", NULL,
                      NULL);
    }
    return alive;
}

TmFlow tm_do_is_living(TmWorld *world, const TmNode *node) {
    return tm_can_change(world, tm_at(world, node->a)->i) ? TM_GO_ON : TM_GO_OTHER;
}

/* True if there is nothing left to do: the unit in the first argument is gone, or the host was asked. */
static bool is_settled(TmWorld *world, TmRequestKind kind, const TmSlot *args, bool *fine) {
    *fine = true;
    if (!tm_can_change(world, args[0].i))
        return true;
    const TmBinding *binding = world->host->requests[kind];
    if (binding->call != NULL)
        *fine = tm_call_host(world, binding, args, NULL);
    return binding->call != NULL;
}

static bool kill_unit(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    bool fine = true;
    if (!is_settled(world, TM_KILL, args, &fine))
        tm_unit_go(world, args[0].i, TM_DIED, args[1].i);
    return fine;
}

static bool kill_if_lifeless(TmWorld *world, int64_t unit, int64_t source) {
    return tm_unit(world, unit)->fields[TM_UNIT_LIFE].i > 0 ||
           kill_unit(world, (TmSlot[]){{.i = unit}, {.i = source}}, NULL);
}

static bool remove_unit(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    bool fine = true;
    if (!is_settled(world, TM_REMOVE_UNIT, args, &fine))
        tm_unit_go(world, args[0].i, TM_REMOVED, 0);
    return fine;
}

static bool damage(TmWorld *world, const TmSlot *given, G_GNUC_UNUSED TmSlot *result) {
    const TmSlot args[] = {given[0], {.i = MAX(given[1].i, 0)}, given[2]};
    bool fine = true;
    if (is_settled(world, TM_DAMAGE, args, &fine))
        return fine;
    const TmSlot *fields = tm_unit(world, args[0].i)->fields;
    TmReal life = fields[TM_UNIT_LIFE].i;
    TmReal least = MIN(fields[TM_UNIT_MIN_LIFE].i, life);
    tm_unit_damaged(world, args[0].i, args[2].i, args[1].i, MAX(life - args[1].i, least));
    return kill_if_lifeless(world, args[0].i, args[2].i);
}

static bool heal(TmWorld *world, const TmSlot *given, G_GNUC_UNUSED TmSlot *result) {
    const TmSlot args[] = {given[0], {.i = MAX(given[1].i, 0)}};
    bool fine = true;
    if (!is_settled(world, TM_HEAL, args, &fine)) {
        const TmSlot *fields = tm_unit(world, args[0].i)->fields;
        TmSlot life = {.i = fields[TM_UNIT_LIFE].i +
                            MIN(args[1].i, fields[TM_UNIT_MAX_LIFE].i - fields[TM_UNIT_LIFE].i)};
        tm_unit_store(world, args[0].i, tm_unit_field(world->map, TM_UNIT_LIFE), &life);
    }
    return fine;
}

static bool teleport(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    bool fine = true;
    if (!is_settled(world, TM_TELEPORT, args, &fine))
        tm_unit_move(world, args[0].i, args + 1, TM_TELEPORTED);
    return fine;
}

static bool revive(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    if (!tm_unit(world, args[0].i)->has_gone_at) {
        if (tm_tracing(world))
            tm_trace_unit(world, args[0].i, "isn't gone, so nothing is done", NULL, NULL);
        return true;
    }
    const TmBinding *binding = world->host->requests[TM_REVIVE];
    return binding->call != NULL ? tm_call_host(world, binding, args, NULL)
                                 : tm_unit_revive(world, args[0].i, args + 1);
}

static bool set_field(TmWorld *world, int64_t unit, const TmVariable *field, const TmSlot *value) {
    TmSlot life = {0};
    if (!tm_can_change(world, unit))
        return true;
    if (field->offset == TM_UNIT_LIFE_PERCENT) {
        life.i = tm_life_of_percent(tm_unit(world, unit), value->i);
        field = tm_unit_field(world->map, TM_UNIT_LIFE);
        value = &life;
    }
    const TmBinding *binding = &world->host->unit_fields[field->decl.id];
    if (binding->call != NULL)
        return tm_request_field(world, binding, unit, value);
    tm_unit_store(world, unit, field, value);
    return (field->offset != TM_UNIT_LIFE && field->offset != TM_UNIT_MAX_LIFE) || kill_if_lifeless(world, unit, 0);
}

TmFlow tm_do_set_unit(TmWorld *world, const TmNode *node) {
    return tm_flow(set_field(world, tm_at(world, node->a)->i, tm_map_get(world->map, TRIGMAP_UNIT_FIELDS, node->c),
                             tm_at(world, node->b)));
}

static bool set_flag(TmWorld *world, int64_t unit, uint32_t slot, bool on) {
    return set_field(world, unit, tm_unit_field(world->map, slot), &(TmSlot){.i = on});
}

static bool hide_unit(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return set_flag(world, args[0].i, TM_UNIT_HIDDEN, true);
}

static bool show_unit(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return set_flag(world, args[0].i, TM_UNIT_HIDDEN, false);
}

static bool pause_unit(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return set_flag(world, args[0].i, TM_UNIT_PAUSED, true);
}

static bool resume_unit(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return set_flag(world, args[0].i, TM_UNIT_PAUSED, false);
}

TmFlow tm_do_reserve_unit(TmWorld *world, const TmNode *node) {
    const TmSlot *args = tm_at(world, node->b);
    if (args[0].i == 0)
        return tm_flow(tm_fail(world, "field-of-none", "the type of the unit to create is none"));
    int64_t unit = tm_unit_reserve(world, args[0].i, args[1].i, args + 2);
    tm_at(world, node->a)->i = unit;
    return tm_flow(unit != 0);
}

TmFlow tm_do_first_value(TmWorld *world, const TmNode *node) {
    tm_unit_preset(tm_unit(world, tm_at(world, node->a)->i), tm_map_get(world->map, TRIGMAP_UNIT_FIELDS, node->c),
                   tm_at(world, node->b));
    return TM_GO_ON;
}

bool tm_offer_unit(TmWorld *world, int64_t place, bool is_placed, bool *accepted) {
    tm_unit_complete(world, place);
    *accepted = true;
    bool fine = world->host->requests[TM_CREATE_UNIT]->call == NULL || tm_request_unit(world, place, accepted);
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
    if (!tm_offer_unit(world, tm_at(world, node->a)->i, false, &accepted))
        return TM_FAILED;
    return accepted ? TM_GO_ON : TM_GO_OTHER;
}

const TmNative tm_unit_natives[] = {
    {"kill", kill_unit},
    {"remove_unit", remove_unit},
    {"damage", damage},
    {"heal", heal},
    {"teleport", teleport},
    {"revive", revive},
    {"hide_unit", hide_unit},
    {"show_unit", show_unit},
    {"pause_unit", pause_unit},
    {"resume_unit", resume_unit},
    {NULL, NULL},
};
