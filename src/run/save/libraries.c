/* Brings behaviors up to a changed library, and converts what the first release's libraries left in a world. */
#include "run/save/libraries.h"

#include "model/presets.h"
#include "run/save/match-names.h"
#include "run/save/phases.h"
#include "run/save/scan.h"
#include "run/store/links.h"

#include <string.h>

/* == Conversions from version 1 == */

typedef struct Converting {
    TmReader *reader;
    TmInstance *instance;
    const char *values;
} Converting;

/* What must be done for a behavior that a save of version 1 has in this phase, once its library has changed. */
typedef struct Conversion {
    const char *behavior;
    const char *phase; /* or NULL, if it has none */
    /* The block of orders that the phase gave as it started, or NULL. It is taken out of the queue, and the phase's
     * first triggers start again, so that the block is given as the library gives it now. */
    const char *block;
    void (*convert)(const Converting *converting); /* or NULL */
} Conversion;

/* As maps/library gives them. */
enum { DUCK_PRIORITY = 20, FLEE_PRIORITY = 40 };

static TmUnit *unit_of(const Converting *converting) {
    return tm_unit(converting->reader->world, converting->instance->slots[TM_INSTANCE_SELF].i);
}

/* NULL unless the library has such a variable or parameter now. */
static TmSlot *variable_of(const Converting *converting, const char *name, TmKind kind) {
    TmInstance *instance = converting->instance;
    const TmVariable *variable = tm_variables_find(&instance->behavior->variables, name);
    return variable != NULL && variable->type->kind == kind ? instance->slots + TM_INSTANCE_VARIABLES + variable->offset
                                                            : NULL;
}

/* The first order of a block with this name, and of this kind unless that is NULL. */
static TmOrder *find_order(const Converting *converting, const char *name, const char *kind) {
    const TmOrders *orders = tm_unit_orders(unit_of(converting));
    for (TmOrder *order = orders != NULL ? orders->first : NULL; order != NULL; order = order->next)
        if (strcmp(tm_text_bytes(order->name.text), name) == 0 &&
            (kind == NULL || strcmp(order->entry->decl.name, kind) == 0))
            return order;
    return NULL;
}

/* What stands ahead of a library's block was inserted there, so it must outrank what the library gives from now on. */
static void rank_those_ahead(TmOrders *orders, uint64_t block) {
    for (TmOrder *order = orders->first; order->block != block; order = order->next)
        order->priority = TM_TOP_PRIORITY;
}

static void forget_alarm(TmReader *reader, const TmAlarm *alarm) {
    /* Only the unit's own behaviors have come since. */
    for (guint i = reader->dues->len; i-- > reader->first_holders_due;)
        if (g_array_index(reader->dues, TmDue, i).alarm == alarm)
            g_array_remove_index(reader->dues, i);
}

/* Takes out the block of this order, which may be NULL. Nobody hears of it, as the host hasn't been asked to resume
 * it yet. */
static void remove_block(const Converting *converting, const TmOrder *member) {
    if (member == NULL)
        return;
    TmReader *reader = converting->reader;
    TmUnit *unit = unit_of(converting);
    TmOrders *orders = tm_unit_orders(unit);
    uint64_t block = member->block;
    rank_those_ahead(orders, block);
    if (orders->first->block == block) {
        orders->serial = 0;
        forget_alarm(reader, &orders->alarm);
    }
    for (TmOrder **link = &orders->first; *link != NULL;) {
        TmOrder *order = *link;
        if (order->block == block) {
            *link = order->next;
            orders->count--;
            tm_unlink_all(reader->world, &order->lasts);
            tm_dealloc(reader->world, order, sizeof(TmOrder) + order->entry->params.width * sizeof(TmSlot));
        } else {
            orders->last = order;
            link = &order->next;
        }
    }
    if (orders->first == NULL)
        tm_dealloc(reader->world, g_steal_pointer(&unit->orders), sizeof *orders);
}

/* Lets the block that begins with this order, which may be NULL, go on with a priority and lasts="behavior". */
static void adopt_block(const Converting *converting, TmOrder *first, int32_t priority) {
    if (first == NULL || first->lasts != NULL)
        return;
    rank_those_ahead(tm_unit_orders(unit_of(converting)), first->block);
    TmKey giver = tm_key_at(TM_GIVER_OF_ORDER, converting->instance, TM_LASTS_BEHAVIOR);
    for (TmOrder *order = first; order != NULL && order->block == first->block; order = order->next) {
        order->priority = MAX(order->priority, priority);
        tm_link(converting->reader->world, giver, order, &order->lasts);
    }
}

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
        unit_of(converting)->fields[speed->offset].i = pace;
}

/* The phase counts its wave as it starts. If it has to start again, it must send that wave and not the next. */
static void uncount_wave(const Converting *converting) {
    TmSlot *count = variable_of(converting, "number", TM_INT);
    if (converting->reader->ended->len > 0 && count != NULL && count->i > 0)
        count->i--;
}

static void adopt_flight(const Converting *converting) {
    adopt_block(converting, find_order(converting, "flee", NULL), FLEE_PRIORITY);
}

/* A stroll had no name, so it is known by its goal. */
static void adopt_stroll(const Converting *converting) {
    TmOrder *move = find_order(converting, "", "move");
    const TmSlot *home = variable_of(converting, "home", TM_POINT);
    const TmSlot *radius = variable_of(converting, "radius", TM_REAL);
    if (move != NULL && home != NULL && radius != NULL && tm_distance(move->args[0].xy, home->xy) <= radius->i)
        adopt_block(converting, move, 0);
}

static TmXY point_at(const TmList *route, uint32_t place) {
    return route->items[(size_t)place * TM_POINT_WIDTH].xy;
}

/* The run that would have counted this leg of the round has ended, and the new one begins when the leg is over. */
static void adopt_leg(const Converting *converting) {
    TmOrder *move = find_order(converting, "", "move");
    const TmSlot *route = variable_of(converting, "route", TM_LIST);
    TmSlot *next = variable_of(converting, "next", TM_INT);
    uint32_t count = route != NULL ? tm_list_count(route->list) : 0;
    if (converting->reader->ended->len == 0 || next == NULL || next->i < 0 || next->i >= count)
        return;
    TmOrder *leg = move != NULL ? move : find_order(converting, "", "hold");
    TmXY at = move != NULL ? move->args[0].xy : unit_of(converting)->fields[TM_UNIT_XY].xy;
    if (leg != NULL && tm_distance(at, point_at(route->list, (uint32_t)next->i)) == 0) {
        adopt_block(converting, leg, 0);
        next->i = (next->i + 1) % count;
    }
}

/* The place of the point that a walker is heading for. Only the host knew that, so it is taken to be on the leg that
 * passes nearest. Off every leg, it goes back to that leg's start, so that it misses no point. */
static uint32_t heading_of(TmXY at, const TmList *route) {
    uint32_t nearest = 1;
    TmReal least = INT64_MAX;
    for (uint32_t i = 1; i < tm_list_count(route); i++) {
        TmXY from = point_at(route, i - 1);
        TmXY to = point_at(route, i);
        TmReal detour = tm_distance(from, at) + tm_distance(at, to) - tm_distance(from, to);
        if (detour < least) {
            least = detour;
            nearest = i;
        }
    }
    return least <= TM_ONE / 2 ? nearest : nearest - 1;
}

/* The whole route was one order. Now the behavior counts its points. */
static void resume_journey(const Converting *converting) {
    const TmOrder *journey = find_order(converting, "", "move_along");
    const TmSlot *route = variable_of(converting, "route", TM_LIST);
    TmSlot *next = variable_of(converting, "next", TM_INT);
    TmSlot *under_way = variable_of(converting, "under_way", TM_BOOL);
    adopt_block(converting, find_order(converting, "duck", NULL), DUCK_PRIORITY);
    if (route == NULL || next == NULL || under_way == NULL)
        return;
    under_way->i = journey == NULL || journey->started;
    if (under_way->i != 0)
        next->i = heading_of(unit_of(converting)->fields[TM_UNIT_XY].xy, route->list);
    remove_block(converting, journey);
}

static const Conversion conversions[] = {
    {"guard", "fighting", "fight", NULL},
    {"guard", "returning", "fight", NULL},
    {"kiter", "charging", "fight", restore_pace},
    {"kiter", "falling_back", "fight", NULL},
    {"kiter", "shooting", "fight", NULL},
    {"coward", "shaken", NULL, adopt_flight},
    {"escort", "moving", "halt", resume_journey},
    {"escort", "waiting", "halt", resume_journey},
    {"patroller", NULL, NULL, adopt_leg},
    {"wanderer", "strolling", NULL, adopt_stroll},
    {"wave_spawner", "sending", NULL, uncount_wave},
};

static bool is_new_or_edited(TmReader *reader, const TmTrigger *trigger) {
    return tm_pairing(reader, &trigger->decl)->likeness != TM_SAME_TEXT;
}

static const Conversion *conversion_of(TmReader *reader, const TmInstance *instance) {
    const TmBehavior *behavior = instance->behavior;
    int64_t id = instance->slots[TM_INSTANCE_PHASE].i;
    if (reader->version != 1 || !reader->adapts || !tm_decl_is_from_library(&behavior->decl))
        return NULL;
    bool has_changed = false;
    for (uint32_t i = 0; i < behavior->trigger_count; i++)
        has_changed |= is_new_or_edited(reader, behavior->triggers[i]);
    const char *phase =
        id != 0 ? tm_old_name(reader->old_names, tm_map_get(reader->world->map, TRIGMAP_PHASES, id)) : NULL;
    for (size_t i = 0; has_changed && i < G_N_ELEMENTS(conversions); i++)
        if (strcmp(conversions[i].behavior, tm_old_name(reader->old_names, &behavior->decl)) == 0 &&
            g_strcmp0(conversions[i].phase, phase) == 0)
            return &conversions[i];
    return NULL;
}

bool tm_is_converted(TmReader *reader, const TmInstance *instance, const TmVariable *variable) {
    const char *name = variable->decl.name;
    if (strcmp(name, "next") != 0 && strcmp(name, "under_way") != 0)
        return false;
    const Conversion *conversion = conversion_of(reader, instance);
    return conversion != NULL && conversion->convert == resume_journey;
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
    const Converting converting = {reader, instance, values};
    if (conversion != NULL && conversion->block != NULL)
        remove_block(&converting, find_order(&converting, conversion->block, NULL));
    if (conversion != NULL && conversion->convert != NULL)
        conversion->convert(&converting);
}
