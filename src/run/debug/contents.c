/* Reads variables, orders, modifiers and timers where the world keeps them. */
#include "run/debug/contents.h"

#include "base/digest.h"
#include "run/engine/modifiers.h"
#include "run/store/clocks.h"
#include "run/store/heap.h"
#include "run/store/instances.h"
#include "run/store/unit-table.h"

static bool has_number(const TmWorld *world, int64_t place, uint64_t number) {
    return place > 0 && place < world->units.count && tm_unit(world, place)->state != TM_FREE &&
           tm_unit(world, place)->serial == number;
}

int64_t tm_debug_numbered_unit(const trigmap_world *world, uint64_t number, int64_t guess) {
    if (number == 0 || number > world->units.made)
        return 0;
    if (has_number(world, guess, number))
        return guess;
    for (uint32_t place = 1; place < world->units.count; place++)
        if (has_number(world, place, number))
            return place;
    return 0;
}

uint64_t tm_debug_units_made(const trigmap_world *world) {
    return world->units.made;
}

bool tm_debug_has_player(const trigmap_world *world, int64_t player) {
    return player > 0 && player <= world->players.last_id && tm_player_exists(world, player);
}

bool tm_debug_holder_of(const trigmap_world *world, trigmap_value value, TmKind *kind, int64_t *holder) {
    *kind = value.kind == TRIGMAP_PLAYER ? TM_PLAYER : TM_UNIT;
    *holder = value.kind == TRIGMAP_PLAYER ? value.as.id : 0;
    if (value.kind == TRIGMAP_UNIT)
        return value.as.unit != 0 && tm_unit_place(world, value.as.unit, holder);
    return tm_debug_has_player(world, *holder);
}

const TmSlot *tm_debug_variable(const trigmap_world *world, const TmVariable *variable, int64_t holder, TmSlot *spare) {
    if (variable->storage == TM_GLOBAL)
        return world->globals + variable->offset;
    if (variable->storage == TM_PLAYER_FIELD)
        return tm_player(world, holder)->fields + variable->offset;
    if (variable->offset != TM_UNIT_LIFE_PERCENT)
        return tm_unit(world, holder)->fields + variable->offset;
    spare->i = tm_life_percent(tm_unit(world, holder));
    return spare;
}

TmInstance *tm_debug_instance(trigmap_world *world, int64_t holder, const TmBehavior *behavior) {
    return holder != 0 ? tm_find_instance(world, holder, behavior) : NULL;
}

bool tm_debug_is_enabled_on(trigmap_world *world, int64_t holder, const TmTrigger *trigger) {
    return tm_is_enabled(world, trigger, tm_find_instance(world, holder, trigger->behavior));
}

const TmSlot *tm_debug_element(TmList *list, const TmType *element, size_t index) {
    return tm_list_items(list) + index * element->width;
}

static uint64_t add_to_digest(uint64_t digest, const TmType *type, const TmSlot *value) {
    if (!type->has_objects) {
        for (uint32_t i = 0; i < type->width; i++)
            digest = tm_digest_number(digest, (uint64_t)value[i].i);
    } else if (tm_type_is_list(type)) {
        digest = tm_digest_number(digest, tm_list_count(value->list));
        for (uint32_t i = 0; i < tm_list_count(value->list); i++)
            digest = add_to_digest(digest, type->element, tm_debug_element(value->list, type->element, i));
    } else if (type->kind == TM_RECORD) {
        for (uint32_t i = 0; i < type->fields.count; i++)
            digest = add_to_digest(digest, type->fields.at[i]->type, value + type->fields.at[i]->offset);
    } else if (type->kind == TM_TEXT) {
        for (const char *at = tm_text_bytes(value->text); *at; at++)
            digest = tm_digest_number(digest, (guchar)*at);
        digest = tm_digest_number(digest, 0);
    } else if (value->region) {
        const TmRegion *region = value->region;
        digest = tm_digest_number(digest, region->id != 0 ? region->id : (uint64_t)region->shapes->kind << 32);
        digest = tm_digest_number(digest, (uint64_t)(TmSlot){.xy = region->box.low}.i);
        digest = tm_digest_number(digest, (uint64_t)(TmSlot){.xy = region->box.high}.i);
    }
    return digest;
}

uint64_t tm_debug_digest(const TmType *type, const TmSlot *value) {
    return add_to_digest(TM_DIGEST_START, type, value);
}

trigmap_value tm_debug_export(const trigmap_world *world, TmArena *arena, const TmType *type, const TmSlot *value) {
    return tm_value_export(&world->values, arena, type, value);
}

GArray *tm_debug_orders(const trigmap_world *world, int64_t unit) {
    GArray *infos = g_array_new(false, false, sizeof(TmOrderInfo));
    const TmOrders *orders = tm_unit_orders(tm_unit(world, unit));
    for (const TmOrder *order = orders ? orders->first : NULL; order; order = order->next) {
        TmOrderInfo info = {order->entry, order->args, tm_text_bytes(order->name.text), order->started};
        g_array_append_val(infos, info);
    }
    return infos;
}

GArray *tm_debug_modifiers(const trigmap_world *world, int64_t unit) {
    GArray *infos = g_array_new(false, false, sizeof(TmModifierInfo));
    for (const TmLink *link = tm_modified_fields(world, unit); link; link = link->next) {
        const TmModifiedField *modified = link->owner;
        for (const TmModifier *modifier = modified->first; modifier; modifier = modifier->next) {
            TmModifierInfo info = {.field = modified->field,
                                   .name = modifier->name,
                                   .base.i = modified->base,
                                   .by.i = modifier->by,
                                   .times.i = modifier->times,
                                   .left = tm_clock_is_started(&modifier->alarm) ? tm_time_left(world, &modifier->alarm)
                                                                                 : TRIGMAP_NEVER};
            g_array_append_val(infos, info);
        }
    }
    return infos;
}

GArray *tm_debug_objectives(const trigmap_world *world, int64_t player) {
    GArray *infos = g_array_new(false, false, sizeof(TmObjectiveInfo));
    for (const TmGoal *goal = tm_player(world, player)->goals; goal; goal = goal->next) {
        TmObjectiveInfo info = {
            tm_map_get(world->map, TRIGMAP_OBJECTIVES, goal->objective),
            {(trigmap_objective_status)goal->status, tm_text_bytes(goal->text.text), goal->done, goal->total}};
        g_array_append_val(infos, info);
    }
    return infos;
}

GArray *tm_debug_timers(const trigmap_world *world) {
    GArray *clocks = g_array_new(false, false, sizeof(TmClockInfo));
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_TIMERS); id++) {
        const TmSubscription *sub = world->timers[id];
        if (sub) {
            TmClockInfo clock = {.owner = tm_map_get(world->map, TRIGMAP_TIMERS, id),
                                 .left =
                                     sub->has_value ? sub->slots[TM_TIMER_LEFT].i : tm_time_left(world, &sub->alarm),
                                 .stands = sub->has_value};
            g_array_append_val(clocks, clock);
        }
    }
    return clocks;
}
