/* Keeps the held labels in the index, by their key and by their holder. */
#include "run/store/labels.h"

TmLabel *tm_find_label(const TmWorld *world, TmLabelKey key) {
    const TmLink *link = tm_index_first(&world->index, tm_key(TM_AS_LABEL, key, 0));
    return link != NULL ? link->owner : NULL;
}

TmLabel *tm_next_label_of(const TmWorld *world, const TmRun *run, TmLabelKey from) {
    TmLabel *lowest = NULL;
    for (const TmLink *link = tm_index_first(&world->index, tm_key_at(TM_HELD_BY, run, 0)); link != NULL;
         link = link->next) {
        TmLabel *label = link->owner;
        lowest = label->key >= from && (lowest == NULL || label->key < lowest->key) ? label : lowest;
    }
    return lowest;
}

void tm_take_label(TmWorld *world, TmLabelKey key, TmRun *run, uint32_t depth) {
    TmLabel *label = tm_alloc(world, sizeof *label);
    *label = (TmLabel){.holder = run, .key = key, .depth = depth};
    tm_index_add(&world->index, &world->memory, tm_key(TM_AS_LABEL, key, 0), label, &label->links);
    tm_index_add(&world->index, &world->memory, tm_key_at(TM_HELD_BY, run, 0), label, &label->links);
    run->alarm.flags |= TM_HOLDS_LABELS;
}

void tm_free_label(TmWorld *world, TmLabel *label) {
    while (label->links != NULL)
        tm_index_remove(&world->index, &world->memory, &label->links);
    tm_dealloc(world, label, sizeof *label);
}
