/* The public calls that read a world, and those that keep the host's own notes on it. */
#include "run/api/world.h"
#include "run/engine/activations.h"
#include "run/engine/orders.h"
#include "run/store/exchange.h"
#include "run/store/heap.h"
#include "run/store/instances.h"
#include "run/store/journal-hooks.h"
#include "run/store/objectives.h"
#include "run/store/ownership.h"
#include "run/store/players.h"
#include "run/store/shade.h"
#include "run/store/unit-index.h"
#include "run/store/walks.h"

enum { MAX_LIST_DEPTH = 32 };

static trigmap_status has_place_for(TmWorld *world, const void *result) {
    if (world == NULL)
        return TRIGMAP_ERROR_ARGUMENT;
    return result != NULL ? TRIGMAP_OK : tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "the place for the result is NULL");
}

static trigmap_status find_unit(TmWorld *world, trigmap_unit handle, const void *result, int64_t *place) {
    trigmap_status status = has_place_for(world, result);
    return status == TRIGMAP_OK ? tm_import_unit(world, "the unit", handle, false, place) : status;
}

static trigmap_status read_variable(TmWorld *world, trigmap_category category, trigmap_id id, const TmSlot *slots,
                                    trigmap_value *value) {
    const TmVariable *variable =
        tm_import_id(world, category == TRIGMAP_VARIABLES ? "the variable" : "the field", category, id);
    if (variable == NULL)
        return TRIGMAP_ERROR_ARGUMENT;
    *value = tm_export(world, variable->type, slots + variable->offset);
    return TRIGMAP_OK;
}

trigmap_status trigmap_get_variable(trigmap_world *world, trigmap_id variable, trigmap_value *value) {
    trigmap_status status = has_place_for(world, value);
    return status == TRIGMAP_OK ? read_variable(world, TRIGMAP_VARIABLES, variable, world->globals, value) : status;
}

static trigmap_point position_of(const TmWorld *world, int64_t unit) {
    TmSlot point[TM_POINT_WIDTH];
    tm_xyz_store(tm_position(world, unit), point);
    return tm_point_to_host(point);
}

trigmap_status trigmap_unit_position(trigmap_world *world, trigmap_unit unit, trigmap_point *position) {
    int64_t place = 0;
    trigmap_status status = find_unit(world, unit, position, &place);
    if (status == TRIGMAP_OK)
        *position = position_of(world, place);
    return status;
}

trigmap_status trigmap_get_field(trigmap_world *world, trigmap_unit unit, trigmap_id field, trigmap_value *value) {
    int64_t place = 0;
    trigmap_status status = find_unit(world, unit, value, &place);
    if (status != TRIGMAP_OK)
        return status;
    if (field == world->map->unit_fields.at[TM_UNIT_XY]->decl.id) {
        *value = trigmap_point_value(position_of(world, place));
        return TRIGMAP_OK;
    }
    if (field == tm_unit_field(world->map, TM_UNIT_LIFE_PERCENT)->decl.id) {
        *value = trigmap_real_value(tm_real_to_double(tm_life_percent(tm_unit(world, place))));
        return TRIGMAP_OK;
    }
    return read_variable(world, TRIGMAP_UNIT_FIELDS, field, tm_unit(world, place)->fields, value);
}

trigmap_status trigmap_get_player_field(trigmap_world *world, trigmap_id player, trigmap_id field,
                                        trigmap_value *value) {
    trigmap_status status = has_place_for(world, value);
    status = status == TRIGMAP_OK ? tm_import_player(world, "the player", player, false) : status;
    return status == TRIGMAP_OK
               ? read_variable(world, TRIGMAP_PLAYER_FIELDS, field, tm_player(world, player)->fields, value)
               : status;
}

/* With a budget of its own, and leaving no sign in the cascade that may be going on. */
static trigmap_status evaluate_apart(TmWorld *world, const TmRoutine *function, TmSlot *args, TmSlot *result) {
    TmBudget before = world->budget;
    TmReports *reports = &world->reports;
    trigmap_trace_fn on_trace = reports->on_trace;
    const TmOrigin *shows = reports->shows;
    TmActivation *active = world->active;
    reports->on_trace = NULL;
    reports->quiet = true;
    world->active = NULL;
    tm_budget_begin_whole(world);
    trigmap_status status = TRIGMAP_OK;
    bool owned = tm_own_args(world, &function->params, args);
    if (owned && !tm_evaluate(world, &(TmEvalContext){.graph = function->graph, .params = args}, 0, result))
        status = TRIGMAP_ERROR_RUN;
    else if (!owned || !tm_spend_on_value(world, function->type, result))
        status = tm_refuse_fault(world, TRIGMAP_ERROR_LIMIT);
    world->budget = before;
    reports->on_trace = on_trace;
    reports->shows = shows;
    reports->quiet = false;
    world->active = active;
    return status;
}

trigmap_status trigmap_call_function(trigmap_world *world, trigmap_id function, const trigmap_value *args, size_t count,
                                     trigmap_value *result) {
    const TmRoutine *routine = has_place_for(world, result) == TRIGMAP_OK
                                   ? tm_import_id(world, "the function", TRIGMAP_MAP_FUNCTIONS, function)
                                   : NULL;
    if (routine == NULL)
        return TRIGMAP_ERROR_ARGUMENT;
    if (routine->behavior != NULL)
        return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "'%s' is a behavior's function", routine->decl.name);
    if ((routine->effects & (TM_DRAWS_RANDOM | TM_ASKS_HOST)) != 0) {
        return tm_refuse(world, TRIGMAP_ERROR_STATE,
                         "'%s' draws a random number or asks the host, so only the map can call it",
                         routine->decl.name);
    }
    TmSlot *slots = tm_stack_push(world, (size_t)routine->type->width + routine->params.width);
    TmSlot *given = slots + routine->type->width;
    trigmap_status status = tm_import_args(world, &routine->decl, &routine->params, args, count, given);
    status = status == TRIGMAP_OK ? evaluate_apart(world, routine, given, slots) : status;
    if (status == TRIGMAP_OK)
        *result = tm_export(world, routine->type, slots);
    tm_stack_pop(world, slots);
    return status;
}

bool trigmap_is_enabled(trigmap_world *world, trigmap_id trigger) {
    const TmTrigger *found = world != NULL ? tm_import_id(world, "the trigger", TRIGMAP_TRIGGERS, trigger) : NULL;
    if (found != NULL && found->behavior != NULL) {
        tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "'%s' is a behavior's trigger", found->decl.name);
        return false;
    }
    return found != NULL && world->trigger_flags[trigger].enabled;
}

bool trigmap_unit_alive(trigmap_world *world, trigmap_unit unit) {
    int64_t place = 0;
    return world != NULL && tm_unit_place(world, unit, &place) && tm_is_alive(world, place);
}

static const char *lend_text(TmWorld *world, const TmType *type, const TmSlot *value) {
    GString *text = g_string_new(NULL);
    tm_value_format(&world->values, text, type, value, (size_t)MIN(world->limits.text_bytes, (uint64_t)INT32_MAX));
    const char *lent = tm_arena_strndup(&world->lent, text->str, text->len);
    g_string_free(text, TRUE);
    return lent;
}

const char *trigmap_unit_name(trigmap_world *world, trigmap_unit unit) {
    TmSlot place = {0};
    return find_unit(world, unit, world, &place.i) == TRIGMAP_OK
               ? lend_text(world, tm_simple_type(world->map, TM_UNIT), &place)
               : NULL;
}

trigmap_id trigmap_unit_phase(trigmap_world *world, trigmap_unit unit, trigmap_id behavior) {
    int64_t place = 0;
    const TmBehavior *found = find_unit(world, unit, world, &place) == TRIGMAP_OK
                                  ? tm_import_id(world, "the behavior", TRIGMAP_BEHAVIORS, behavior)
                                  : NULL;
    const TmInstance *instance = found != NULL && !found->of_player ? tm_find_instance(world, place, found) : NULL;
    return instance != NULL ? (trigmap_id)instance->slots[TM_INSTANCE_PHASE].i : 0;
}

trigmap_status trigmap_unit_orders(trigmap_world *world, trigmap_unit unit, trigmap_value *orders) {
    int64_t place = 0;
    trigmap_status status = find_unit(world, unit, orders, &place);
    if (status != TRIGMAP_OK)
        return status;
    const TmOrders *queue = tm_unit_orders(tm_unit(world, place));
    trigmap_value *items = TM_NEW_ARRAY(&world->lent, trigmap_value, queue != NULL ? queue->count : 0);
    size_t count = 0;
    for (const TmOrder *order = queue != NULL ? queue->first : NULL; order != NULL; order = order->next) {
        const TmVariables *params = &order->entry->params;
        const trigmap_value *args = tm_export_args(world, params, order->args);
        trigmap_value *fields = TM_NEW_ARRAY(&world->lent, trigmap_value, params->count + 1);
        for (uint32_t i = 0; i <= params->count; i++)
            fields[i] = i == 0 ? trigmap_int_value(order->entry->decl.id) : args[i - 1];
        items[count++] = trigmap_record_value(fields, params->count + 1);
    }
    *orders = trigmap_list_value(items, count);
    return TRIGMAP_OK;
}

static trigmap_value lend_hits(TmWorld *world) {
    trigmap_value *items = TM_NEW_ARRAY(&world->lent, trigmap_value, world->hits.count);
    for (uint32_t i = 0; i < world->hits.count; i++)
        items[i] = trigmap_unit_value(tm_unit_handle(world, world->hits.at[i].id));
    return trigmap_list_value(items, world->hits.count);
}

trigmap_status trigmap_units(trigmap_world *world, trigmap_value *units) {
    trigmap_status status = has_place_for(world, units);
    if (status == TRIGMAP_OK) {
        tm_find_all(world);
        *units = lend_hits(world);
    }
    return status;
}

trigmap_status trigmap_take_arrivals(trigmap_world *world, trigmap_value *units) {
    trigmap_status status = has_place_for(world, units);
    if (status == TRIGMAP_OK) {
        tm_take_arrivals(world);
        tm_sort_hits(world);
        *units = lend_hits(world);
    }
    return status;
}

/* Any length beyond the plane is as good as another. */
static trigmap_status import_length(TmWorld *world, const char *what, double length, TmSlot *to) {
    double most = tm_real_to_double(TM_RANGE_MAX);
    return length < 0 ? tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "%s is negative", what)
                      : tm_import_real(world, what, length > most ? most : length, to);
}

trigmap_status trigmap_units_near(trigmap_world *world, trigmap_point point, double range, trigmap_value *units) {
    TmSlot at[TM_POINT_WIDTH] = {0};
    TmSlot reach = {0};
    trigmap_status status = has_place_for(world, units);
    status = status == TRIGMAP_OK ? tm_import_point(world, "the point", point, at) : status;
    status = status == TRIGMAP_OK ? import_length(world, "the range", range, &reach) : status;
    if (status == TRIGMAP_OK) {
        tm_find_near(world, at->xy, reach.i);
        *units = lend_hits(world);
    }
    return status;
}

size_t trigmap_player_count(const trigmap_world *world) {
    return world != NULL ? world->players.last_id : 0;
}

trigmap_status trigmap_players(trigmap_world *world, trigmap_value *players) {
    trigmap_status status = has_place_for(world, players);
    if (status != TRIGMAP_OK)
        return status;
    const TmIdSet *ids = &world->players.ids;
    trigmap_value *items = TM_NEW_ARRAY(&world->lent, trigmap_value, ids->count);
    for (uint32_t i = 0; i < ids->count; i++)
        items[i] = trigmap_id_value(TRIGMAP_PLAYER, ids->at[i]);
    *players = trigmap_list_value(items, ids->count);
    return TRIGMAP_OK;
}

trigmap_status trigmap_player_objective(trigmap_world *world, trigmap_id player, trigmap_id objective,
                                        trigmap_objective *state) {
    trigmap_status status = has_place_for(world, state);
    status = status == TRIGMAP_OK ? tm_import_player(world, "the player", player, false) : status;
    if (status != TRIGMAP_OK)
        return status;
    if (tm_import_id(world, "the objective", TRIGMAP_OBJECTIVES, objective) == NULL)
        return TRIGMAP_ERROR_ARGUMENT;
    const TmGoal *goal = tm_find_goal(world, player, objective);
    goal = goal != NULL ? goal : &(const TmGoal){0};
    *state =
        (trigmap_objective){(trigmap_objective_status)goal->status,
                            tm_arena_strdup(&world->lent, tm_text_bytes(goal->text.text)), goal->done, goal->total};
    return TRIGMAP_OK;
}

trigmap_id trigmap_find_player(trigmap_world *world, const char *name) {
    return world != NULL && name != NULL ? tm_player_named(world, name) : 0;
}

static bool is_player(TmWorld *world, trigmap_id player, bool may_be_none) {
    return world != NULL && tm_import_player(world, "the player", player, may_be_none) == TRIGMAP_OK;
}

const char *trigmap_player_name(trigmap_world *world, trigmap_id player) {
    return is_player(world, player, false) ? tm_player(world, player)->name : NULL;
}

bool trigmap_are_enemies(trigmap_world *world, trigmap_id player, trigmap_id other) {
    return is_player(world, player, true) && is_player(world, other, true) &&
           tm_stance(world, player, other) == TRIGMAP_ENEMY;
}

static trigmap_status import_shape(TmWorld *world, const trigmap_shape *shape, TmShape *to) {
    TmSlot one[TM_POINT_WIDTH] = {0};
    TmSlot other[TM_POINT_WIDTH] = {0};
    if (shape == NULL || (shape->kind != TRIGMAP_CIRCLE && shape->kind != TRIGMAP_RECT))
        return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "the shape is neither a circle nor a rectangle");
    bool is_circle = shape->kind == TRIGMAP_CIRCLE;
    trigmap_status status = tm_import_point(world, "the shape", is_circle ? shape->center : shape->low, one);
    if (status == TRIGMAP_OK) {
        status = is_circle ? import_length(world, "the radius", shape->radius, other)
                           : tm_import_point(world, "the shape", shape->high, other);
    }
    if (status == TRIGMAP_OK && !is_circle && (other->xy.x < one->xy.x || other->xy.y < one->xy.y))
        return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "the rectangle's high corner is below its low one");
    if (status == TRIGMAP_OK)
        *to = is_circle ? tm_circle(one->xy, other->i) : tm_rect(one->xy, other->xy);
    return status;
}

trigmap_status trigmap_make_region(trigmap_world *world, const trigmap_shape *shape, const trigmap_region **region) {
    TmShape made;
    trigmap_status status = has_place_for(world, region);
    status = status == TRIGMAP_OK ? import_shape(world, shape, &made) : status;
    if (status == TRIGMAP_OK)
        *region = tm_region_constant(&world->lent, tm_arena_copy(&world->lent, &made, sizeof made), 1);
    return status;
}

static const TmType *simple_type_of(const TmMap *map, trigmap_kind kind) {
    for (int simple = TM_BOOL; simple < TM_GROUP; simple++) {
        const TmType *type = tm_simple_type(map, (TmKind)simple);
        if (tm_type_public_kind(type) == kind)
            return type;
    }
    return kind == TRIGMAP_NONE || kind == TRIGMAP_GAME_ID
               ? tm_simple_type(map, kind == TRIGMAP_NONE ? TM_UNIT : TM_INT)
               : NULL;
}

static const char *format(TmWorld *world, const TmType *type, trigmap_value value, unsigned depth) {
    if (type == NULL && value.kind == TRIGMAP_LIST && depth < MAX_LIST_DEPTH &&
        (value.as.list.items != NULL || value.as.list.count == 0)) {
        GString *text = g_string_new("[");
        const char *item = "";
        for (size_t i = 0; i < value.as.list.count && item != NULL; i++) {
            item = format(world, NULL, value.as.list.items[i], depth + 1);
            g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", item != NULL ? item : "");
        }
        const char *lent = item != NULL ? tm_arena_printf(&world->lent, "%s]", text->str) : NULL;
        g_string_free(text, TRUE);
        return lent;
    }
    if (type == NULL) {
        type = simple_type_of(world->map, value.kind);
        value.kind = value.kind == TRIGMAP_GAME_ID ? TRIGMAP_INT : value.kind;
    }
    if (type == NULL) {
        tm_refuse(world, TRIGMAP_ERROR_TYPE, "this value can't be formatted without its type");
        return NULL;
    }
    TmSlot *slots = tm_stack_push(world, type->width);
    const char *text =
        tm_import(world, "the value", type, value, slots) == TRIGMAP_OK ? lend_text(world, type, slots) : NULL;
    tm_stack_pop(world, slots);
    return text;
}

const char *trigmap_format(trigmap_world *world, const trigmap_type *type, trigmap_value value) {
    return world != NULL ? format(world, type != NULL ? tm_type_from_public(type) : NULL, value, 0) : NULL;
}

trigmap_status trigmap_unit_set_id(trigmap_world *world, trigmap_unit unit, uint64_t id) {
    int64_t place = 0;
    trigmap_status status = tm_may_change(world);
    status = status == TRIGMAP_OK ? find_unit(world, unit, world, &place) : status;
    if (status == TRIGMAP_OK) {
        tm_unit(world, place)->host_id = id;
        TM_RECORD(world, id, world, place);
    }
    return status;
}

uint64_t trigmap_unit_id(trigmap_world *world, trigmap_unit unit) {
    int64_t place = 0;
    return find_unit(world, unit, world, &place) == TRIGMAP_OK ? tm_unit(world, place)->host_id : 0;
}

trigmap_status trigmap_unit_keep(trigmap_world *world, trigmap_unit unit, bool keep) {
    int64_t place = 0;
    trigmap_status status = tm_may_change(world);
    status = status == TRIGMAP_OK ? find_unit(world, unit, world, &place) : status;
    if (status == TRIGMAP_OK) {
        tm_unit(world, place)->kept = keep;
        tm_unit_barrier(world, keep ? place : 0);
        TM_RECORD(world, keep, world, place);
        tm_may_be_garbage(world, keep ? 0 : world->units.stride);
    }
    return status;
}

trigmap_status trigmap_order_progress(trigmap_world *world, trigmap_ticket ticket, int64_t progress) {
    trigmap_status status = tm_may_change(world);
    if (status == TRIGMAP_OK) {
        TM_RECORD(world, progress, world, ticket, progress);
        tm_order_progress(world, ticket, progress);
    }
    return status;
}
