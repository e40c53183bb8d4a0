/* Shades values for the collector. */
#include "run/store/shade.h"

#include "run/store/heap.h"
#include "run/store/journal-hooks.h"

static void push(TmWorld *world, TmShaded shaded) {
    g_array_append_val(world->heap.shaded, shaded);
}

void tm_shade_unit(TmWorld *world, int64_t place) {
    TmPageBits *bits = tm_page_bits(world, place);
    if ((bits->unreached & tm_place_bit(place)) != 0) {
        bits->unreached &= ~tm_place_bit(place);
        push(world, (TmShaded){.at = (uint32_t)place});
    }
}

/* An adopted group holds only living units, which are kept anyway. */
static bool holds_references(const TmList *list) {
    return list->members == NULL && tm_has_references(list->element);
}

void tm_shade_object(TmWorld *world, TmObject *object) {
    if (object == NULL || !object->in_world || object->epoch == world->heap.epoch)
        return;
    object->epoch = world->heap.epoch;
    const TmList *list = object->kind == TM_OBJECT_LIST ? (const TmList *)object : NULL;
    if (list != NULL && holds_references(list))
        push(world, (TmShaded){.list = list});
    if (list == NULL || list->members == NULL)
        return;
    world->heap.unreached_groups--;
    if (list->members->extras != NULL)
        tm_shade_object(world, (TmObject *)list->members->extras->twin);
}

void tm_shade_variables(TmWorld *world, const TmVariables *variables, const TmSlot *slots) {
    for (uint32_t i = 0; i < variables->count; i++) {
        const TmVariable *variable = variables->at[i];
        if (tm_has_references(variable->type))
            tm_shade_value(world, variable->type, slots + variable->offset);
    }
}

void tm_shade_value(void *world, const TmType *type, const TmSlot *value) {
    if (type->kind == TM_UNIT)
        tm_shade_unit(world, value->i);
    else if (type->kind == TM_RECORD)
        tm_shade_variables(world, &type->fields, value);
    else if (type->has_objects)
        tm_shade_object(world, value->object);
}

void tm_shade_elements(TmWorld *world, const TmList *list, uint32_t from, uint32_t to) {
    for (size_t i = from; i < to && holds_references(list); i++)
        tm_shade_value(world, list->element, list->items + i * list->element->width);
}

void tm_shade_frame(TmWorld *world, const TmGraph *graph, const TmSlot *slots) {
    for (uint32_t i = 0; i < graph->kept_count; i++)
        tm_shade_value(world, graph->kept[i].type, slots + graph->kept[i].slot);
}

void tm_shade_instance(TmWorld *world, const TmInstance *instance) {
    const TmVariables *variables = &instance->behavior->variables;
    if (!instance->behavior->of_player)
        tm_shade_unit(world, instance->slots[TM_INSTANCE_SELF].i);
    tm_shade_variables(world, variables, instance->slots + TM_INSTANCE_VARIABLES);
    const TmSlot *initial = instance->slots + instance->behavior->plan->initial_values_slot;
    for (uint32_t i = 0; i < variables->count; i++) {
        if (tm_keeps_initial_value(instance->behavior, i)) {
            tm_shade_value(world, variables->at[i]->type, initial);
            initial += variables->at[i]->type->width;
        }
    }
}

void tm_shade_run(TmWorld *world, const TmRun *run) {
    tm_shade_frame(world, run->trigger->graph, run->slots);
    for (const TmSavedFrame *frame = run->wait != NULL ? run->wait->frames : NULL; frame != NULL; frame = frame->caller)
        tm_shade_frame(world, frame->graph, frame->slots);
}
