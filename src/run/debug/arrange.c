/* Sets a behavior's phase or variable from outside, which only a test may do. */
#include "run/debug/stepper.h"

#include "run/engine/behaviors.h"
#include "run/engine/lifetimes.h"
#include "run/store/changes.h"
#include "run/store/instances.h"
#include "run/store/trace.h"

/* The instance's behavior may extend the one that the test names, and then it has parts of its own. */
static const TmPhase *own_phase(const TmWorld *world, const TmBehavior *behavior, int64_t id) {
    for (uint32_t i = 0; i < behavior->phase_count && id != 0; i++)
        if (tm_decl_is(&behavior->phases[i]->decl, tm_map_get(world->map, TRIGMAP_PHASES, id)))
            return behavior->phases[i];
    return NULL;
}

static const TmVariable *own_variable(const TmBehavior *behavior, const TmVariable *named) {
    TmVariable *const *own = behavior->variables.at;
    while (!tm_decl_is(&(*own)->decl, &named->decl))
        own++;
    return *own;
}

static void trace_change(TmWorld *world, const TmExpr *field, const TmSlot *holder, const TmSlot *value) {
    GString *line = g_string_new(NULL);
    tm_append_value(world, line, field->args[0]->type, holder);
    g_string_append_printf(line, ".%s.%s is now ", field->behavior->decl.name,
                           field->variable ? field->variable->decl.name : "phase");
    tm_append_value(world, line, field->type, value);
    TmTraceSource source = tm_trace_source(world);
    source.unit = field->behavior->of_player ? 0 : holder->i;
    tm_trace_built_line(world, TRIGMAP_TRACE_EFFECT, source, line);
}

static void change_phase(TmWorld *world, TmInstance *instance, const TmPhase *phase) {
    uint16_t resets = instance->resets;
    tm_end_lifetime(world, instance, TM_LASTS_PHASE);
    /* The host hears of the orders that end, and may have started the behavior afresh. */
    if (instance->resets == resets)
        tm_enter_phase(world, instance, phase->decl.id);
}

/* The test has just read the old value, so the collector has seen it. */
static void change_variable(TmWorld *world, TmInstance *instance, const TmVariable *variable, const TmSlot *value) {
    uint32_t slot = TM_INSTANCE_VARIABLES + variable->offset;
    tm_copy_slots(instance->slots + slot, value, variable->type->width);
    tm_invalidate_instance(world, instance, slot);
}

TmArrangement tm_stepper_arrange(TmStepper *stepper, const TmExpr *field, const TmSlot *holder, const TmSlot *value) {
    TmWorld *world = stepper->world;
    TmInstance *instance = tm_find_heir(world, holder->i, field->behavior);
    const TmPhase *phase = field->variable ? NULL : own_phase(world, instance->behavior, value->i);
    if (!field->variable && !phase)
        return TM_FOREIGN_PHASE;
    if (phase && instance->unit_gone)
        return TM_HOLDER_GONE;
    trace_change(world, field, holder, value);
    if (phase)
        change_phase(world, instance, phase);
    else
        change_variable(world, instance, own_variable(instance->behavior, field->variable), value);
    return TM_ARRANGED;
}
