/* What can be done with a value, knowing only its type: compare it, write it as text, hand it to the host. */
#include "model/values.h"

#include "model/texts.h"

/* The number of elements, once a group has closed its gaps. */
static uint32_t settled_count(const TmValueContext *context, TmList *list) {
    if (list != NULL && list->members != NULL && context->settle != NULL)
        context->settle(list);
    return tm_list_count(list);
}

static const TmSlot *element_at(const TmType *type, const TmList *list, uint32_t index) {
    return &list->items[(size_t)index * type->element->width];
}

size_t tm_value_size(const TmType *type, const TmSlot *value, size_t most) {
    size_t size = type->width;
    if (type->kind == TM_TEXT)
        return size + (value->text != NULL ? value->text->size / sizeof(TmSlot) : 0);
    for (uint32_t i = 0; type->has_objects && i < type->fields.count && size <= most; i++)
        size += tm_value_size(type->fields.at[i]->type, &value[type->fields.at[i]->offset], most - size);
    uint32_t count = tm_type_is_list(type) ? tm_list_count(value->list) : 0;
    if (count > 0 && !type->element->has_objects)
        return size + (size_t)count * MAX(type->element->width, 1);
    for (uint32_t i = 0; i < count && size <= most; i++)
        size += tm_value_size(type->element, element_at(type, value->list, i), most - size);
    return size;
}

static bool same_place(TmXY a, TmXY b) {
    return a.x == b.x && a.y == b.y;
}

/* A made region is one circle or one rectangle. */
static bool regions_equal(const TmRegion *a, const TmRegion *b) {
    if (a == NULL || b == NULL || a->id != 0 || b->id != 0 || a->shape_count != 1 || b->shape_count != 1)
        return a == b;
    const TmShape *first = a->shapes;
    const TmShape *second = b->shapes;
    return first->kind == second->kind && first->radius == second->radius && first->corners == second->corners &&
           same_place(first->center, second->center) && same_place(first->box.low, second->box.low) &&
           same_place(first->box.high, second->box.high);
}

static bool lists_equal(const TmValueContext *context, const TmType *type, TmList *a, TmList *b) {
    if (a == b)
        return true;
    uint32_t count = settled_count(context, a);
    bool equal = count == settled_count(context, b);
    for (uint32_t i = 0; equal && i < count; i++)
        equal = tm_value_equal(context, type->element, element_at(type, a, i), element_at(type, b, i));
    return equal;
}

static bool records_equal(const TmValueContext *context, const TmType *type, const TmSlot *a, const TmSlot *b) {
    bool equal = true;
    for (uint32_t i = 0; equal && i < type->fields.count; i++) {
        const TmVariable *field = type->fields.at[i];
        equal = tm_value_equal(context, field->type, &a[field->offset], &b[field->offset]);
    }
    return equal;
}

bool tm_value_equal(const TmValueContext *context, const TmType *type, const TmSlot *a, const TmSlot *b) {
    if (tm_type_is_list(type))
        return lists_equal(context, type, a->list, b->list);
    switch (type->kind) {
    case TM_TEXT:
        return tm_text_equal(a->text, b->text);
    case TM_POINT:
        return same_place(a[0].xy, b[0].xy) && a[1].i == b[1].i;
    case TM_REGION:
        return regions_equal(a->region, b->region);
    case TM_RECORD:
        return records_equal(context, type, a, b);
    default:
        return a->i == b->i;
    }
}

static void format_pair(GString *out, TmReal first, TmReal second) {
    tm_real_format(out, first);
    g_string_append(out, ", ");
    tm_real_format(out, second);
}

static void format_point(GString *out, TmXY at, TmReal z) {
    g_string_append_c(out, '(');
    format_pair(out, at.x, at.y);
    if (z != 0) {
        g_string_append(out, ", ");
        tm_real_format(out, z);
    }
    g_string_append_c(out, ')');
}

static void format_region(GString *out, const TmRegion *region) {
    if (region == NULL || region->name != NULL || region->shape_count == 0) {
        g_string_append(out, region != NULL && region->name != NULL ? region->name : "none");
        return;
    }
    const TmShape *shape = region->shapes;
    bool is_circle = shape->kind == TM_CIRCLE;
    g_string_append(out, is_circle ? "circle(" : "rect(");
    format_point(out, is_circle ? shape->center : shape->box.low, 0);
    g_string_append(out, ", ");
    if (is_circle)
        tm_real_format(out, shape->radius);
    else
        format_pair(out, (TmReal)shape->box.high.x - shape->box.low.x, (TmReal)shape->box.high.y - shape->box.low.y);
    g_string_append_c(out, ')');
}

static void start_part(GString *out, uint32_t index, const char *label) {
    if (index > 0)
        g_string_append(out, ", ");
    if (label != NULL) {
        g_string_append(out, label);
        g_string_append(out, ": ");
    }
}

static void format_list(const TmValueContext *context, GString *out, const TmType *type, TmList *list, size_t limit) {
    uint32_t count = settled_count(context, list);
    g_string_append_c(out, '[');
    for (uint32_t i = 0; i < count && out->len <= limit; i++) {
        start_part(out, i, type->key != NULL ? type->key->options[i]->decl.name : NULL);
        tm_value_format(context, out, type->element, element_at(type, list, i), limit);
    }
    g_string_append_c(out, ']');
}

static void format_record(const TmValueContext *context, GString *out, const TmType *type, const TmSlot *value,
                          size_t limit) {
    g_string_append(out, type->decl.name);
    g_string_append_c(out, '(');
    for (uint32_t i = 0; i < type->fields.count && out->len <= limit; i++) {
        const TmVariable *field = type->fields.at[i];
        start_part(out, i, field->decl.name);
        tm_value_format(context, out, field->type, &value[field->offset], limit);
    }
    g_string_append_c(out, ')');
}

static bool is_removed(const TmValueContext *context, int64_t player) {
    return player != 0 && context->player_name != NULL && context->player_name(context->world, player) == NULL;
}

static void format_text(const TmValueContext *context, GString *out, const TmText *text) {
    if (context->languages != NULL && tm_text_is_translated(text))
        tm_add_languages(context->languages, text);
    g_string_append(out, tm_text_in(text, context->language));
}

static void format_declared(const TmValueContext *context, GString *out, TmKind kind, int64_t id) {
    trigmap_category category = TRIGMAP_UNITS;
    if (id == 0 || !tm_kind_category(kind, &category))
        g_string_append(out, "none");
    else if (kind == TM_UNIT_TYPE && context->shows_names &&
             ((const TmUnitType *)tm_map_get(context->map, category, id))->names != NULL)
        format_text(context, out, ((const TmUnitType *)tm_map_get(context->map, category, id))->shown_name);
    else if (kind == TM_UNIT && context->format_unit != NULL)
        context->format_unit(context->world, out, id);
    else if (kind == TM_PLAYER && context->player_name != NULL)
        g_string_append(out, is_removed(context, id) ? "(removed)" : context->player_name(context->world, id));
    else
        g_string_append(out, ((const TmDecl *)tm_map_get(context->map, category, id))->name);
}

void tm_value_format(const TmValueContext *context, GString *out, const TmType *type, const TmSlot *value,
                     size_t limit) {
    if (tm_type_is_list(type)) {
        format_list(context, out, type, value->list, limit);
        return;
    }
    switch (type->kind) {
    case TM_BOOL:
        g_string_append(out, value->i != 0 ? "true" : "false");
        break;
    case TM_INT:
    case TM_GAME_ID:
        tm_int_format(out, value->i);
        break;
    case TM_REAL:
        tm_real_format(out, value->i);
        break;
    case TM_DURATION:
        tm_duration_format(out, value->i);
        break;
    case TM_TEXT:
        format_text(context, out, value->text);
        break;
    case TM_POINT:
        format_point(out, value[0].xy, value[1].i);
        break;
    case TM_REGION:
        format_region(out, value->region);
        break;
    case TM_PRESET:
        g_string_append(out, value->i < type->option_count ? type->options[value->i]->decl.name : "none");
        break;
    case TM_RECORD:
        format_record(context, out, type, value, limit);
        break;
    default:
        format_declared(context, out, type->kind, value->i);
    }
}

static trigmap_value export_list(const TmValueContext *context, TmArena *arena, const TmType *type, TmList *list) {
    uint32_t count = settled_count(context, list);
    trigmap_value *items = context->exported != NULL ? g_hash_table_lookup(context->exported, list) : NULL;
    if (items != NULL)
        return trigmap_list_value(items, count);
    items = TM_NEW_ARRAY(arena, trigmap_value, count);
    if (context->exported != NULL)
        g_hash_table_insert(context->exported, list, items);
    for (uint32_t i = 0; i < count; i++)
        items[i] = tm_value_export(context, arena, type->element, element_at(type, list, i));
    return trigmap_list_value(items, count);
}

static trigmap_value export_record(const TmValueContext *context, TmArena *arena, const TmType *type,
                                   const TmSlot *value) {
    trigmap_value *items = TM_NEW_ARRAY(arena, trigmap_value, type->fields.count);
    for (uint32_t i = 0; i < type->fields.count; i++) {
        const TmVariable *field = type->fields.at[i];
        items[i] = tm_value_export(context, arena, field->type, &value[field->offset]);
    }
    return (trigmap_value){.kind = TRIGMAP_RECORD, .as.list = {items, type->fields.count}};
}

static trigmap_value export_unit(const TmValueContext *context, int64_t unit) {
    bool asks_world = unit != 0 && context->unit_handle != NULL;
    return trigmap_unit_value(asks_world ? context->unit_handle(context->world, unit) : (trigmap_unit)unit);
}

trigmap_value tm_value_export(const TmValueContext *context, TmArena *arena, const TmType *type, const TmSlot *value) {
    trigmap_kind kind = tm_type_public_kind(type);
    switch (kind) {
    case TRIGMAP_BOOL:
        return trigmap_bool_value(value->i != 0);
    case TRIGMAP_INT:
    case TRIGMAP_DURATION:
    case TRIGMAP_GAME_ID:
        return trigmap_integer_value(kind, value->i);
    case TRIGMAP_REAL:
        return trigmap_real_value(tm_real_to_double(value->i));
    case TRIGMAP_TEXT:
        return trigmap_text_value(tm_text_in(value->text, context->language));
    case TRIGMAP_POINT:
        return trigmap_point_value(tm_point_to_host(value));
    case TRIGMAP_REGION:
        return (trigmap_value){.kind = kind, .as.region = value->region};
    case TRIGMAP_UNIT:
        return export_unit(context, value->i);
    case TRIGMAP_PLAYER:
        return trigmap_id_value(kind, is_removed(context, value->i) ? 0 : (trigmap_id)value->i);
    case TRIGMAP_OPTION:
        return trigmap_integer_value(kind, value->i < type->option_count ? type->options[value->i]->host_id : 0);
    case TRIGMAP_LIST:
        return export_list(context, arena, type, value->list);
    case TRIGMAP_RECORD:
        return export_record(context, arena, type, value);
    default:
        return trigmap_id_value(kind, (trigmap_id)value->i);
    }
}
