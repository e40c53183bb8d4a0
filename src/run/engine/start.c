/* Starts a map, in the order that the language promises. */
#include "run/engine/start.h"

#include "run/engine/behaviors.h"
#include "run/engine/cascade.h"
#include "run/engine/subscriptions.h"
#include "run/engine/unit-requests.h"
#include "run/store/changes.h"
#include "run/store/errors.h"
#include "run/store/ownership.h"
#include "run/store/queue.h"
#include "run/store/unit-table.h"

bool tm_reserve_placed(TmWorld *world, const TmPlacedUnit *placed) {
    const TmSlot *at = placed->at->constant != NULL ? placed->at->constant : placed->at->type->zero;
    int64_t place = tm_unit_reserve(world, placed->type->constant->i, placed->owner->constant->i, at);
    for (const TmInitialValue *first = placed->initial_setup.values; first != NULL && place != 0; first = first->next) {
        TmSlot *value = tm_stack_push(world, first->field->type->width);
        if (!tm_assign(world, first->field->type, value, first->value->constant))
            return false;
        tm_unit_preset(tm_unit(world, place), first->field, value);
        tm_stack_pop(world, value);
    }
    if (place != 0)
        tm_unit_complete(world, place);
    return place != 0;
}

void tm_place_unit(TmWorld *world, uint32_t id) {
    const TmPlacedUnit *placed = tm_map_get(world->map, TRIGMAP_UNITS, id);
    bool accepted = false;
    tm_cascade_begin(world);
    if (placed->at_graph != NULL)
        tm_evaluate(world, &(TmEvalContext){.graph = placed->at_graph}, 0, tm_unit(world, id)->fields + TM_UNIT_XY);
    if (!tm_create_unit(world, id, true, &accepted))
        tm_report_fault(world, placed->decl.span);
}

static void set_variables(TmWorld *world) {
    const TmVariables *globals = &world->map->globals;
    world->inbox.preset = g_new0(bool, globals->count + 1);
    world->hooks->apply_initial_values(world);
    for (uint32_t i = 0; i < globals->count; i++) {
        if (!world->inbox.preset[globals->at[i]->decl.id]) {
            tm_cascade_begin(world);
            tm_give_initial_value(world, &(TmEvalContext){.graph = world->program->globals}, globals, i,
                                  world->globals);
        }
        /* A unit that the host spawned while the others were placed has its behaviors already. */
        tm_invalidate(world, tm_key(TM_ON_GLOBAL, globals->at[i]->offset, 0));
    }
    g_clear_pointer(&world->inbox.preset, g_free);
}

static void subscribe_triggers(TmWorld *world, TmSubscribeWhich which) {
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_TRIGGERS); id++) {
        const TmTrigger *trigger = tm_map_get(world->map, TRIGMAP_TRIGGERS, id);
        if (trigger->behavior == NULL)
            tm_subscribe_trigger(world, trigger, NULL, which);
    }
}

void tm_start_behaviors(TmWorld *world, const TmDecl *decl) {
    if (decl->category == TRIGMAP_PLAYERS) {
        tm_attach_setup(world, decl->id, &((const TmPlayerDecl *)decl)->initial_setup, NULL, true);
        return;
    }
    const TmPlacedUnit *placed = (const TmPlacedUnit *)decl;
    const TmUnitType *type = tm_map_get(world->map, TRIGMAP_UNIT_TYPES, placed->type->constant->i);
    tm_attach_setup(world, decl->id, &type->initial_setup, &placed->initial_setup, true);
    tm_attach_setup(world, decl->id, &placed->initial_setup, NULL, true);
}

void tm_start_map(TmWorld *world) {
    /* Whatever the host reports while the units are placed has its turn once the triggers listen. */
    world->stage = TM_PLACING;
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_UNITS); id++)
        tm_place_unit(world, id);
    set_variables(world);
    tm_cascade_begin(world);
    world->stage = TM_STARTING;
    subscribe_triggers(world, TM_SUBSCRIBE_LISTENERS);
    tm_cascade_finish(world);
    for (uint32_t i = 0; i < world->program->with_behaviors_count; i++)
        tm_start_behaviors(world, world->program->with_behaviors[i]);
    if (world->stage != TM_OVER) {
        tm_cascade_begin(world);
        subscribe_triggers(world, TM_SUBSCRIBE_THE_REST);
        world->stage = TM_PLAYING;
        tm_raise(world, TM_MAP_STARTS, NULL);
        tm_cascade_finish(world);
    }
}
