/* The built-in actions on units. */
#include "run/engine/units.h"
#include "run/builtins/natives.h"
#include "run/engine/host-calls.h"
#include "run/engine/unit-requests.h"
#include "run/store/trace.h"
#include "run/store/unit-table.h"

static bool kill_unit(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return tm_kill(world, args);
}

static bool remove_unit(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    bool fine = true;
    if (!tm_leave_to_host(world, TM_REMOVE_UNIT, args, &fine))
        tm_unit_make_gone(world, args[0].i, TM_REMOVED, 0);
    return fine;
}

static bool damage(TmWorld *world, const TmSlot *given, G_GNUC_UNUSED TmSlot *result) {
    const TmSlot args[] = {given[0], {.i = MAX(given[1].i, 0)}, given[2]};
    bool fine = true;
    if (tm_leave_to_host(world, TM_DAMAGE, args, &fine))
        return fine;
    const TmSlot *fields = tm_unit(world, args[0].i)->fields;
    TmReal life = fields[TM_UNIT_LIFE].i;
    TmReal least = MIN(fields[TM_UNIT_MIN_LIFE].i, life);
    tm_unit_damaged(world, args[0].i, args[2].i, args[1].i, MAX(life - args[1].i, least));
    return tm_kill_if_lifeless(world, args[0].i, args[2].i);
}

static bool heal(TmWorld *world, const TmSlot *given, G_GNUC_UNUSED TmSlot *result) {
    const TmSlot args[] = {given[0], {.i = MAX(given[1].i, 0)}};
    bool fine = true;
    if (!tm_leave_to_host(world, TM_HEAL, args, &fine)) {
        const TmSlot *fields = tm_unit(world, args[0].i)->fields;
        TmSlot life = {.i = fields[TM_UNIT_LIFE].i +
                            MIN(args[1].i, fields[TM_UNIT_MAX_LIFE].i - fields[TM_UNIT_LIFE].i)};
        tm_unit_store(world, args[0].i, tm_unit_field(world->map, TM_UNIT_LIFE), &life);
    }
    return fine;
}

static bool teleport(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    bool fine = true;
    if (!tm_leave_to_host(world, TM_TELEPORT, args, &fine))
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

static bool set_flag(TmWorld *world, int64_t unit, uint32_t slot, bool on) {
    return tm_set_unit_field(world, unit, tm_unit_field(world->map, slot), &(TmSlot){.i = on});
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
