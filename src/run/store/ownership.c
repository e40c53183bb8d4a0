/* Copies the lists of a value that is about to be stored. */
#include "run/store/ownership.h"

#include "run/store/groups.h"
#include "run/store/heap.h"
#include "run/store/long-lists.h"
#include "run/store/stack.h"
#include "run/store/twins.h"

static bool own_list(TmWorld *world, const TmType *type, TmSlot *value, bool is_new) {
    if (tm_list_count(value->list) == 0) {
        value->i = 0;
        return true;
    }
    TmList *list = is_new ? value->list : tm_list_copy(world, value->list);
    if (list == NULL)
        return false;
    value->list = list;
    if (type->kind == TM_GROUP)
        tm_group_adopt(world, list, false);
    for (size_t i = 0; type->element->has_lists && i < list->count; i++)
        if (!tm_own(world, type->element, list->items + i * type->element->width, false))
            return false;
    return true;
}

bool tm_own(TmWorld *world, const TmType *type, TmSlot *value, bool is_new) {
    if (tm_type_is_list(type))
        return own_list(world, type, value, is_new);
    for (uint32_t i = 0; type->has_lists && i < type->fields.count; i++) {
        const TmVariable *field = type->fields.at[i];
        if (!tm_own(world, field->type, value + field->offset, false))
            return false;
    }
    return true;
}

bool tm_borrow(TmWorld *world, const TmType *type, TmSlot *value) {
    TmList *list = value->list;
    bool is_group = type->kind == TM_GROUP;
    if (!tm_is_many(world, tm_list_count(list)) || (is_group && (list->members == NULL || list->members->is_frozen)))
        return own_list(world, type, value, false);
    value->list = is_group ? tm_twin_borrow(world, list) : tm_long_list_borrow(world, list);
    return value->list != NULL;
}

bool tm_assign(TmWorld *world, const TmType *type, TmSlot *to, const TmSlot *from) {
    if (!type->has_lists) {
        tm_copy_slots(to, from, type->width);
        return true;
    }
    TmSlot *copy = tm_stack_push(world, type->width);
    tm_copy_slots(copy, from, type->width);
    bool owned = tm_own(world, type, copy, false);
    if (owned)
        tm_copy_slots(to, copy, type->width);
    tm_stack_pop(world, copy);
    return owned;
}

bool tm_own_args(TmWorld *world, const TmVariables *params, TmSlot *args) {
    for (uint32_t i = 0; i < params->count; i++) {
        const TmVariable *param = params->at[i];
        if (param->type->has_lists && !tm_own(world, param->type, args + param->offset, false))
            return false;
    }
    return true;
}
