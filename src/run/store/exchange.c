/* Values on their way between the host and a world. Everything that comes in is checked here. */
#include "run/store/exchange.h"

#include "run/store/heap.h"
#include "run/store/journal-hooks.h"
#include "run/store/shade.h"

#include <string.h>

/* A hold without an end. */
static bool is_left_out(const TmVariable *param, const TmSlot *arg) {
    return param->optional && param->type->kind == TM_DURATION && arg->i == TRIGMAP_NEVER;
}

trigmap_value *tm_export_args(TmWorld *world, const TmVariables *params, const TmSlot *args) {
    trigmap_value *values = TM_NEW_ARRAY(&world->lent, trigmap_value, params->count);
    for (uint32_t i = 0; i < params->count; i++) {
        const TmSlot *arg = args + params->at[i]->offset;
        values[i] = is_left_out(params->at[i], arg) ? trigmap_none_value() : tm_export(world, params->at[i]->type, arg);
    }
    return values;
}

static trigmap_status check_id(TmWorld *world, const char *what, trigmap_id id, uint32_t count, bool may_be_none) {
    if (id > count || (id == 0 && !may_be_none))
        return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "%s has the unknown id %u", what, id);
    return TRIGMAP_OK;
}

trigmap_status tm_import_player(TmWorld *world, const char *what, trigmap_id player, bool may_be_none) {
    trigmap_status status = check_id(world, what, player, world->players.last_id, may_be_none);
    return status != TRIGMAP_OK || player == 0 || tm_player_exists(world, player)
               ? status
               : tm_refuse(world, TRIGMAP_ERROR_STALE, "%s has been removed", what);
}

void *tm_import_id(TmWorld *world, const char *what, trigmap_category category, trigmap_id id) {
    return check_id(world, what, id, tm_map_count(world->map, category), false) == TRIGMAP_OK
               ? tm_map_get(world->map, category, id)
               : NULL;
}

trigmap_status tm_import_point(TmWorld *world, const char *what, trigmap_point point, TmSlot *to) {
    return tm_point_from_host(point, to) ? TRIGMAP_OK
                                         : tm_refuse(world, TRIGMAP_ERROR_ARGUMENT,
                                                     "%s has a coordinate that is NaN, or outside +-100,000", what);
}

static trigmap_status import_text(TmWorld *world, const char *what, const char *text, TmSlot *to) {
    if (text == NULL || !g_utf8_validate(text, -1, NULL))
        return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "%s is %s", what, text == NULL ? "NULL" : "not UTF-8");
    return tm_text_new(world, text, strlen(text), to) ? TRIGMAP_OK : tm_refuse_fault(world, TRIGMAP_ERROR_LIMIT);
}

/* A made region is copied, since it may be another world's. */
static trigmap_status import_region(TmWorld *world, const char *what, const TmRegion *region, TmSlot *to) {
    if (region == NULL)
        return TRIGMAP_OK;
    if (region->id == 0 && region->shape_count == 1 && region->shapes->kind != TM_POLYGON) {
        to->region = tm_region_new(world, *region->shapes);
        return to->region != NULL ? TRIGMAP_OK : tm_refuse_fault(world, TRIGMAP_ERROR_LIMIT);
    }
    const TmRegionDecl *declared = region->id - 1U < tm_map_count(world->map, TRIGMAP_REGIONS)
                                       ? tm_map_get(world->map, TRIGMAP_REGIONS, region->id)
                                       : NULL;
    if (declared == NULL || declared->region != region)
        return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "%s is not one of this map's regions", what);
    to->region = declared->region;
    return TRIGMAP_OK;
}

static trigmap_status import_option(TmWorld *world, const char *what, const TmType *type, int64_t id, TmSlot *to) {
    for (uint32_t i = 0; i < type->option_count; i++) {
        if (type->options[i]->host_id == id) {
            to->i = i;
            return TRIGMAP_OK;
        }
    }
    return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "%s is %" G_GINT64_FORMAT ", the id of no option of '%s'", what,
                     (gint64)id, type->decl.name);
}

static bool is_repeat(const TmList *set, int64_t player) {
    for (uint32_t i = 0; i < set->count; i++)
        if (set->items[i].i == player)
            return true;
    return player == 0;
}

static trigmap_status import_parts(TmWorld *world, const char *what, const TmType *type, trigmap_value value,
                                   TmSlot *to) {
    size_t count = value.as.list.count;
    size_t wanted =
        type->kind == TM_RECORD ? type->fields.count : (type->kind == TM_TABLE ? type->key->option_count : count);
    if (count > 0 && value.as.list.items == NULL)
        return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "%s has NULL for its items", what);
    if (count != wanted) {
        return tm_refuse(world, TRIGMAP_ERROR_TYPE, "%s has %zu values, where '%s' has %zu", what, count,
                         type->decl.name, wanted);
    }
    TmList *list = NULL;
    if (type->kind != TM_RECORD && count > 0) {
        list = to->list = tm_list_new(world, type->element, count);
        if (list == NULL)
            return tm_refuse_fault(world, TRIGMAP_ERROR_LIMIT);
    }
    for (size_t i = 0; i < count; i++) {
        const TmType *part_type = list != NULL ? type->element : type->fields.at[i]->type;
        TmSlot *part =
            list != NULL ? list->items + (size_t)list->count * part_type->width : to + type->fields.at[i]->offset;
        trigmap_status status = tm_import(world, what, part_type, value.as.list.items[i], part);
        if (status != TRIGMAP_OK)
            return status;
        if (list != NULL && (type->kind != TM_PLAYER_SET || !is_repeat(list, part->i)))
            list->count++;
    }
    return TRIGMAP_OK;
}

static trigmap_status import_unit_value(TmWorld *world, const char *what, trigmap_unit unit, TmSlot *to) {
    trigmap_status status = tm_import_unit(world, what, unit, true, &to->i);
    tm_unit_barrier(world, to->i);
    return status;
}

static bool fits(const TmType *type, trigmap_kind kind) {
    if (kind == TRIGMAP_INT && (type->kind == TM_REAL || type->kind == TM_PRESET || type->kind == TM_GAME_ID))
        return true;
    return kind == TRIGMAP_NONE ? tm_type_can_be_none(type) : kind == tm_type_public_kind(type);
}

trigmap_status tm_import(TmWorld *world, const char *what, const TmType *type, trigmap_value value, TmSlot *to) {
    trigmap_category category = TRIGMAP_PLAYERS;
    if (!fits(type, value.kind))
        return tm_refuse(world, TRIGMAP_ERROR_TYPE, "%s is of the wrong kind for '%s'", what, type->decl.name);
    if (type->width > 0)
        to->i = 0;
    switch (value.kind) {
    case TRIGMAP_NONE:
        return TRIGMAP_OK;
    case TRIGMAP_BOOL:
        to->i = value.as.boolean;
        return TRIGMAP_OK;
    case TRIGMAP_INT:
    case TRIGMAP_DURATION:
    case TRIGMAP_OPTION:
    case TRIGMAP_GAME_ID:
        if (type->kind == TM_PRESET)
            return import_option(world, what, type, value.as.integer, to);
        return tm_multiply(value.as.integer, type->kind == TM_REAL ? TM_ONE : 1, &to->i)
                   ? TRIGMAP_OK
                   : tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "%s is too large for a real", what);
    case TRIGMAP_REAL:
        return tm_import_real(world, what, value.as.real, to);
    case TRIGMAP_TEXT:
        return import_text(world, what, value.as.text, to);
    case TRIGMAP_POINT:
        return tm_import_point(world, what, value.as.point, to);
    case TRIGMAP_REGION:
        return import_region(world, what, value.as.region, to);
    case TRIGMAP_UNIT:
        return import_unit_value(world, what, value.as.unit, to);
    case TRIGMAP_LIST:
    case TRIGMAP_RECORD:
        return import_parts(world, what, type, value, to);
    default:
        to->i = value.as.id;
        tm_kind_category(type->kind, &category);
        return type->kind == TM_PLAYER ? tm_import_player(world, what, value.as.id, true)
                                       : check_id(world, what, value.as.id, tm_map_count(world->map, category), true);
    }
}

trigmap_status tm_import_args(TmWorld *world, const TmDecl *callee, const TmVariables *params,
                              const trigmap_value *args, size_t count, TmSlot *to) {
    if (count > 0 && args == NULL)
        return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "the arguments of '%s' are NULL", callee->name);
    if (count > params->count) {
        return tm_refuse(world, TRIGMAP_ERROR_TYPE, "'%s' takes %u arguments, and got %zu", callee->name, params->count,
                         count);
    }
    for (uint32_t i = 0; i < params->count; i++) {
        const TmVariable *param = params->at[i];
        if (param->optional && (i >= count || args[i].kind == TRIGMAP_NONE)) {
            to[param->offset].i = TRIGMAP_NEVER;
        } else if (i < count) {
            trigmap_status status = tm_import(world, "it", param->type, args[i], to + param->offset);
            if (status != TRIGMAP_OK) {
                return tm_refuse(world, status, "argument '%s' of '%s': %s", param->decl.name, callee->name,
                                 world->reports.wrong_call->str);
            }
        } else if (param->value != NULL) {
            tm_copy_slots(to + param->offset, param->value->constant, param->type->width);
        } else {
            return tm_refuse(world, TRIGMAP_ERROR_TYPE, "'%s' needs the argument '%s'", callee->name, param->decl.name);
        }
    }
    return TRIGMAP_OK;
}
