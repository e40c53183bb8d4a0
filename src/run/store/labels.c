/* Keeps the held labels in the index, by their key and by their holder. */
#include "run/store/labels.h"

#include "run/store/unit-table.h"

TmLabel *tm_find_label(const TmWorld *world, TmLabelKey key) {
    const TmLink *link = tm_index_first(&world->index, tm_key(TM_AS_LABEL, key, 0));
    return link != NULL ? link->owner : NULL;
}

/* A unit counts by its number, since its place depends on the collector. */
static uint64_t rank_of_subject(const TmWorld *world, TmLabelKey key) {
    uint64_t subject = (uint64_t)tm_label_subject(key);
    if (tm_label_is_players(key))
        return subject * 2 + 1;
    return subject != 0 ? tm_unit(world, (int64_t)subject)->serial * 2 : 0;
}

static bool comes_before(const TmWorld *world, const TmLabel *one, const TmLabel *other) {
    uint64_t left = rank_of_subject(world, one->key);
    uint64_t right = rank_of_subject(world, other->key);
    return left != right ? left < right : one->key < other->key;
}

TmLabel *tm_next_label_of(const TmWorld *world, const TmRun *run, const TmLabel *after) {
    TmLabel *lowest = NULL;
    for (const TmLink *link = tm_index_first(&world->index, tm_key_at(TM_HELD_BY, run, 0)); link != NULL;
         link = link->next) {
        TmLabel *label = link->owner;
        if ((after == NULL || comes_before(world, after, label)) &&
            (lowest == NULL || comes_before(world, label, lowest)))
            lowest = label;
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
