/* The nodes that make, change and convert lists, groups and sets. */
#include "run/engine/list-nodes.h"

#include "model/operations.h"
#include "run/store/budget.h"
#include "run/store/faults.h"
#include "run/store/group-order.h"
#include "run/store/groups.h"
#include "run/store/long-lists.h"
#include "run/store/match.h"
#include "run/store/ownership.h"
#include "run/store/shade.h"
#include "run/store/stack.h"
#include "run/store/twins.h"
#include "run/store/walks.h"

TmFlow tm_do_own(TmWorld *world, const TmNode *node) {
    return tm_flow(tm_own(world, tm_origin(world)->type, tm_at(world, node->a), node->n != 0));
}

TmFlow tm_do_borrow(TmWorld *world, const TmNode *node) {
    return tm_flow(tm_borrow(world, tm_origin(world)->type, tm_at(world, node->a)));
}

TmFlow tm_do_give_back(TmWorld *world, const TmNode *node) {
    const TmList *list = tm_at(world, node->a)->list;
    if (list != NULL && list->members != NULL)
        tm_twin_give_back(list);
    else if (tm_is_many(world, tm_list_count(list)))
        tm_long_list_give_back(world, list);
    else if (node->n != 0)
        return tm_do_release(world, node);
    return TM_NEXT;
}

TmFlow tm_do_forget_list(TmWorld *world, const TmNode *node) {
    tm_long_list_forget(world, tm_at(world, node->a)->list);
    return TM_NEXT;
}

TmFlow tm_do_search(TmWorld *world, const TmNode *node) {
    TmExpr *const *args = tm_origin(world)->expr->args;
    const TmSlot *value = tm_at(world, node->b);
    const TmSlot *whole = tm_at(world, node->c);
    bool found = false;
    if (!tm_is_many(world, tm_list_count(whole->list)) || !tm_is_hashable(args[0]->type) ||
        !tm_long_list_has(world, whole->list, value, &found))
        found = tm_matches(world, args[0]->type, value, args[1]->type, whole);
    tm_at(world, node->a)->i = found;
    return TM_NEXT;
}

TmFlow tm_do_set_group(TmWorld *world, const TmNode *node) {
    TmSlot *variable = tm_at(world, node->a);
    TmSlot next = *tm_at(world, node->b);
    if (!tm_group_inherit(world, variable->list, &next.list))
        return TM_FAILED;
    *variable = next;
    return TM_NEXT;
}

TmFlow tm_do_snapshot(TmWorld *world, const TmNode *node) {
    const TmType *element = tm_origin(world)->type;
    TmList *list = tm_at(world, node->b)->list;
    TmList *copy = node->n != 0 ? list : NULL;
    if (node->n == 0 && tm_list_count(list) > 0 && (copy = tm_list_copy(world, list)) == NULL)
        return TM_FAILED;
    for (size_t i = 0; element->has_lists && i < tm_list_count(copy); i++)
        if (!tm_own(world, element, copy->items + i * element->width, false))
            return TM_FAILED;
    TmSlot *cursor = tm_at(world, node->a);
    cursor[0] = (TmSlot){0};
    cursor[0].list = copy;
    cursor[1].i = 0;
    cursor[2].i = (int64_t)world->units.departures;
    return TM_NEXT;
}

TmFlow tm_do_release(TmWorld *world, const TmNode *node) {
    TmSlot *slot = tm_at(world, node->a);
    if (slot->list != NULL)
        tm_list_release(world, slot->list);
    *slot = (TmSlot){0};
    return TM_NEXT;
}

static bool holds(TmWorld *world, TmList *list, const TmType *element, const TmSlot *value) {
    for (size_t i = 0; i < tm_list_count(list); i++)
        if (tm_same(world, element, list->items + i * element->width, value))
            return true;
    return false;
}

static bool append_to_group(TmWorld *world, TmSlot *group, const TmType *type, int64_t unit) {
    if (group->list == NULL) {
        group->list = tm_list_new(world, type->element, 1);
        if (group->list == NULL)
            return false;
        tm_group_adopt(world, group->list, false);
    }
    return tm_group_add(world, group->list, unit);
}

static bool append(TmWorld *world, TmSlot *list, const TmType *type, const TmSlot *value) {
    const TmType *element = type->element;
    if (type->kind == TM_GROUP)
        return append_to_group(world, list, type, value->i);
    if (type->kind == TM_PLAYER_SET && (value->i == 0 || holds(world, list->list, element, value)))
        return true;
    TmSlot *copy = tm_stack_push(world, element->width);
    bool done = tm_assign(world, element, copy, value) && tm_list_push(world, &list->list, element, copy);
    tm_stack_pop(world, copy);
    return done;
}

static bool discard(TmWorld *world, TmSlot *from, const TmType *type, const TmSlot *value) {
    TmList *list = from->list;
    if (type->kind == TM_GROUP || list == NULL) {
        tm_group_remove(world, list, value->i);
        return true;
    }
    uint32_t width = type->element->width;
    uint32_t count = 0;
    if (!tm_spend_on_value(world, type, from))
        return false;
    tm_list_barrier(world, list);
    for (size_t i = 0; i < list->count; i++)
        if (!tm_value_equal(&world->values, type->element, list->items + i * width, value))
            tm_copy_slots(list->items + (size_t)count++ * width, list->items + i * width, width);
    list->count = count;
    return true;
}

static bool discard_by_hash(TmWorld *world, TmSlot *from, const TmType *type, const TmSlot *value) {
    return tm_long_list_discard(world, from->list, value) || discard(world, from, type, value);
}

typedef bool (*ChangeFn)(TmWorld *world, TmSlot *list, const TmType *type, const TmSlot *value);

static bool change_by_each(TmWorld *world, ChangeFn change, TmSlot *list, const TmType *type, TmList *values) {
    size_t count = values->count;
    /* A change to one long list may move the items of another. */
    for (size_t i = 0; i < count; i++) {
        TmSlot *value = tm_stack_push(world, type->element->width);
        tm_copy_slots(value, tm_list_items(values) + i * type->element->width, type->element->width);
        bool done = change(world, list, type, value);
        tm_stack_pop(world, value);
        if (!done)
            return false;
    }
    return tm_spend(world, count);
}

static TmFlow do_change(TmWorld *world, const TmNode *node, ChangeFn change) {
    const TmType *type = tm_origin(world)->type;
    TmSlot *list = tm_at(world, node->a);
    const TmSlot *value = tm_at(world, node->b);
    if (node->n == 0)
        return tm_flow(change(world, list, type, value));
    if (tm_list_count(value->list) == 0)
        return TM_NEXT;
    TmList *values = value->list == list->list ? tm_list_copy(world, value->list) : value->list;
    return tm_flow(values != NULL && change_by_each(world, change, list, type, values));
}

TmFlow tm_do_append(TmWorld *world, const TmNode *node) {
    return do_change(world, node, append);
}

TmFlow tm_do_discard(TmWorld *world, const TmNode *node) {
    const TmType *type = tm_origin(world)->type;
    TmList *list = tm_at(world, node->a)->list;
    const TmSlot *value = tm_at(world, node->b);
    if (type->kind == TM_GROUP || list == NULL)
        return do_change(world, node, discard);
    bool may_hash = node->c != 0 && tm_is_hashable(type->element);
    if (may_hash && node->n != 0 && tm_is_many(world, tm_list_count(value->list))) {
        tm_list_discard_all(world, list, value->list);
        return tm_flow(tm_spend(world, 0));
    }
    if (!may_hash)
        tm_long_list_forget(world, list);
    return do_change(world, node, may_hash ? discard_by_hash : discard);
}

bool tm_fail_on_index(TmWorld *world, const TmList *list, int64_t index) {
    const TmExpr *expr = tm_origin(world)->expr;
    if (index < 0 && expr->kind == TM_EXPR_INDEX && expr->args[0]->type->kind == TM_TABLE &&
        world->active->frame->node->op != TM_DISCARD_AT)
        return tm_fail(world, "bad-index", "the index is none, for which a table has no value");
    return tm_fail(world, "bad-index", "index %" G_GINT64_FORMAT " is outside a list of %u", (gint64)index,
                   tm_list_count(list));
}

TmFlow tm_do_discard_at(TmWorld *world, const TmNode *node) {
    const TmType *type = tm_origin(world)->type;
    TmList *list = tm_at(world, node->a)->list;
    int64_t index = tm_at(world, node->b)->i;
    if ((uint64_t)index >= tm_list_count(list))
        return tm_flow(tm_fail_on_index(world, list, index));
    if (type->kind == TM_GROUP) {
        tm_group_remove(world, list, tm_list_element(world, list, (size_t)index, 1)->i);
        return TM_NEXT;
    }
    tm_long_list_forget(world, list);
    tm_list_barrier(world, list);
    size_t width = type->element->width;
    size_t moved = (--list->count - (size_t)index) * width;
    TmSlot *gap = list->items + (size_t)index * width;
    memmove(gap, gap + width, moved * sizeof(TmSlot));
    return tm_flow(tm_spend(world, moved));
}

TmFlow tm_do_collect(TmWorld *world, const TmNode *node) {
    return tm_flow(
        tm_list_push(world, &tm_at(world, node->a)->list, tm_origin(world)->type->element, tm_at(world, node->b)));
}

/* Drops what a group or a set can't hold: none, gone units and repeats. The list is new. */
static void make_distinct(TmWorld *world, const TmType *type, TmList *list) {
    if (type->kind != TM_GROUP && type->kind != TM_PLAYER_SET)
        return;
    tm_spend(world, (size_t)list->count * TM_WORK_OF_UNIT);
    for (uint32_t i = 0; type->kind == TM_GROUP && i < list->count; i++) {
        tm_track_unit_read(world, list->items[i].i, TM_UNIT_ALIVE);
        if (!tm_is_alive(world, list->items[i].i))
            list->items[i].i = 0;
    }
    tm_list_make_distinct(list);
}

static bool make_list(TmWorld *world, const TmType *type, const TmSlot *items, uint32_t count, TmSlot *result) {
    TmList *list = NULL;
    if (count > 0) {
        list = tm_list_new(world, type->element, count);
        if (list == NULL)
            return false;
        tm_copy_slots(list->items, items, (size_t)count * type->element->width);
        list->count = count;
        make_distinct(world, type, list);
    }
    *result = (TmSlot){0};
    result->list = list;
    return true;
}

TmFlow tm_do_make_list(TmWorld *world, const TmNode *node) {
    return tm_flow(make_list(world, tm_origin(world)->type, tm_at(world, node->b), node->c, tm_at(world, node->a)));
}

static bool convert(TmWorld *world, const TmType *from, const TmSlot *value, const TmType *to, TmSlot *result);

static bool convert_list(TmWorld *world, const TmType *from, TmList *list, const TmType *to, TmSlot *result) {
    *result = (TmSlot){0};
    if (tm_list_count(list) == 0)
        return true;
    TmList *made = tm_list_new(world, to->element, list->count);
    if (made == NULL)
        return false;
    const TmSlot *items = tm_list_items(list);
    for (size_t i = 0; i < list->count; i++, made->count++)
        if (!convert(world, from->element, items + i * from->element->width, to->element,
                     made->items + i * to->element->width))
            return false;
    make_distinct(world, to, made);
    result->list = made;
    return true;
}

static bool convert(TmWorld *world, const TmType *from, const TmSlot *value, const TmType *to, TmSlot *result) {
    switch (tm_conversion(from, to)) {
    case TM_KEEP_SLOTS:
        tm_copy_slots(result, value, to->width);
        return true;
    case TM_LIST_TO_LIST:
        return convert_list(world, from, value->list, to, result);
    case TM_ONE_TO_LIST:
        return make_list(world, to, value, value->i != 0, result);
    case TM_PATH_TO_POINTS: {
        const TmPath *path = value->i != 0 ? tm_map_get(world->map, TRIGMAP_PATHS, value->i) : NULL;
        *result = (TmSlot){0};
        result->list = path != NULL ? path->points : NULL;
        return true;
    }
    case TM_INT_TO_REAL:
        return tm_multiply(value->i, TM_ONE, &result->i) ||
               tm_fail(world, "overflow", "overflow: this int is too large for a real");
    case TM_UNIT_TO_POINT:
        break;
    }
    tm_track_unit_read(world, value->i, TM_UNIT_XY);
    tm_xyz_store(tm_position(world, value->i), result);
    return value->i != 0 || tm_fail(world, "field-of-none", "the unit is none, so it has no 'position'");
}

TmFlow tm_do_convert(TmWorld *world, const TmNode *node) {
    const TmExpr *expr = tm_origin(world)->expr;
    return tm_flow(convert(world, expr->args[0]->type, tm_at(world, node->b), expr->type, tm_at(world, node->a)));
}
