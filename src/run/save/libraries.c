/* Brings behaviors up to a changed library, and converts what the first release's libraries left in a world. */
#include "run/save/libraries.h"

#include "run/save/pair-statements.h"
#include "run/save/phases.h"
#include "run/save/read-names.h"
#include "run/store/instances.h"

#include <string.h>

/* == Conversions from version 1 == */

typedef struct Converting {
    TmReader *reader;
    TmInstance *instance;
    const char *values;
} Converting;

/* What must be done for a behavior that a save of version 1 has in this phase, once its library has changed. */
typedef struct Conversion {
    const char *behavior, *phase;
    /* The block of orders that the phase gave as it started, or NULL. It is taken out of the queue, and the phase's
     * first triggers start again, so that the block is given as the library gives it now. */
    const char *block;
    void (*convert)(const Converting *converting); /* or NULL */
} Conversion;

/* A saved variable that is one number, whether or not the library still has it. */
static bool find_old_number(const Converting *converting, const char *name, int64_t *number) {
    TmReader *reader = converting->reader;
    const TmMatch *saved = tm_match(reader, tm_members(reader->outline, &converting->instance->behavior->decl));
    const char *at = reader->at;
    bool is_found = false;
    reader->at = converting->values;
    tm_scan_expect(reader, "");
    for (uint32_t i = 1; i <= saved->count && !is_found; i++) {
        is_found = strcmp(saved->entries[i].name, name) == 0;
        if (is_found)
            *number = tm_scan_any(reader);
        else
            tm_scan_skip(reader);
    }
    reader->at = reader->failed ? reader->end : at;
    return is_found && !reader->failed;
}

/* A charge overwrote the unit's speed, and kept the real one in `pace`. */
static void restore_pace(const Converting *converting) {
    TmWorld *world = converting->reader->world;
    const TmVariable *speed = tm_map_built_in(world->map, TRIGMAP_UNIT_FIELDS, "speed");
    int64_t pace = 0;
    if (find_old_number(converting, "pace", &pace))
        tm_unit(world, converting->instance->slots[TM_INSTANCE_SELF].i)->fields[speed->offset].i = pace;
}

/* The phase counts its wave as it starts. If it has to start again, it must send that wave and not the next. */
static void uncount_wave(const Converting *converting) {
    TmInstance *instance = converting->instance;
    const TmVariable *number = tm_variables_find(&instance->behavior->variables, "number");
    TmSlot *count = number != NULL ? instance->slots + TM_INSTANCE_VARIABLES + number->offset : NULL;
    if (converting->reader->ended->len > 0 && count != NULL && number->type->kind == TM_INT && count->i > 0)
        count->i--;
}

static const Conversion conversions[] = {
    {"guard", "fighting", "fight", NULL},         {"guard", "returning", "fight", NULL},
    {"kiter", "charging", "fight", restore_pace}, {"kiter", "falling_back", "fight", NULL},
    {"kiter", "shooting", "fight", NULL},         {"wave_spawner", "sending", NULL, uncount_wave},
};

static bool is_new_or_edited(TmReader *reader, const TmTrigger *trigger) {
    return tm_pairing(reader, &trigger->decl)->likeness != TM_SAME_TEXT;
}

static const Conversion *conversion_of(TmReader *reader, const TmInstance *instance) {
    const TmBehavior *behavior = instance->behavior;
    int64_t id = instance->slots[TM_INSTANCE_PHASE].i;
    if (reader->version != 1 || !reader->adapts || !reader->in_library || id == 0)
        return NULL;
    bool has_changed = false;
    for (uint32_t i = 0; i < behavior->trigger_count; i++)
        has_changed |= is_new_or_edited(reader, behavior->triggers[i]);
    const TmDecl *phase = tm_map_get(reader->world->map, TRIGMAP_PHASES, id);
    for (size_t i = 0; has_changed && i < G_N_ELEMENTS(conversions); i++)
        if (strcmp(conversions[i].behavior, tm_old_name(reader->old_names, &behavior->decl)) == 0 &&
            strcmp(conversions[i].phase, tm_old_name(reader->old_names, phase)) == 0)
            return &conversions[i];
    return NULL;
}

static void forget_alarm(TmReader *reader, const TmAlarm *alarm) {
    /* Only the unit's own behaviors have come since. */
    for (guint i = reader->dues->len; i-- > reader->first_holders_due;)
        if (g_array_index(reader->dues, TmDue, i).alarm == alarm)
            g_array_remove_index(reader->dues, i);
}

/* Nobody hears of it, as the host hasn't been asked to resume it yet. */
static void remove_block(TmReader *reader, TmUnit *unit, const char *name) {
    TmOrders *orders = tm_unit_orders(unit);
    if (orders == NULL)
        return;
    if (strcmp(tm_text_bytes(orders->first->name.text), name) == 0) {
        orders->serial = 0;
        forget_alarm(reader, &orders->alarm);
    }
    for (TmOrder **link = &orders->first; *link != NULL;) {
        TmOrder *order = *link;
        if (strcmp(tm_text_bytes(order->name.text), name) == 0) {
            *link = order->next;
            orders->count--;
            tm_dealloc(reader->world, order, sizeof(TmOrder) + order->entry->params.width * sizeof(TmSlot));
        } else {
            orders->last = order;
            link = &order->next;
        }
    }
    if (orders->first == NULL)
        tm_dealloc(reader->world, g_steal_pointer(&unit->orders), sizeof *orders);
}

/* == Any change == */

static bool listens_for(const TmTrigger *trigger, TmBuiltInEvent kind) {
    for (uint32_t i = 0; i < trigger->graph->plan_count; i++)
        if (trigger->graph->plans[i]->kind == kind)
            return true;
    return false;
}

bool tm_is_replayed(TmReader *reader, const TmInstance *instance, const TmTrigger *trigger) {
    const Conversion *conversion = conversion_of(reader, instance);
    return conversion != NULL && conversion->block != NULL && trigger->phase_count > 0 &&
           listens_for(trigger, TM_PHASE_STARTS);
}

static bool needs_start(TmReader *reader, const TmInstance *instance, const TmTrigger *trigger) {
    bool is_new = tm_saved_entry(reader, &trigger->decl) == NULL;
    if (g_ptr_array_find(reader->ended, trigger, NULL) || tm_is_replayed(reader, instance, trigger))
        return true;
    /* A dead unit's behavior that has lost its run may have been about to revive it. */
    if (instance->unit_gone)
        return is_new && reader->ended->len > 0 && listens_for(trigger, TM_UNIT_DIES);
    if (is_new)
        return listens_for(trigger, TM_PHASE_STARTS) || listens_for(trigger, TM_BEHAVIOR_STARTS);
    /* One that had done its work isn't started again, unless the phase's way out now lies in it. */
    return listens_for(trigger, TM_PHASE_STARTS) && is_new_or_edited(reader, trigger) &&
           !tm_can_move_on(reader, instance);
}

void tm_adapt_to_library(TmReader *reader, TmInstance *instance, const char *values) {
    const TmBehavior *behavior = instance->behavior;
    const Conversion *conversion = conversion_of(reader, instance);
    for (uint32_t i = 0; i < behavior->trigger_count; i++) {
        const TmTrigger *trigger = behavior->triggers[i];
        if (tm_trigger_in_phase(trigger, instance->slots[TM_INSTANCE_PHASE].i) &&
            needs_start(reader, instance, trigger))
            tm_note_restart(reader->resumption, instance, trigger);
    }
    if (conversion != NULL && conversion->block != NULL)
        remove_block(reader, tm_unit(reader->world, instance->slots[TM_INSTANCE_SELF].i), conversion->block);
    if (conversion != NULL && conversion->convert != NULL)
        conversion->convert(&(Converting){reader, instance, values});
}
