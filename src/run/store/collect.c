/* Paces the collector, and sweeps.
 *
 * New garbage pays for the collector's work, so a tick that makes little does little, and one that empties the world
 * collects it at once. */
#include "run/store/collect.h"

#include "run/store/groups.h"
#include "run/store/heap.h"
#include "run/store/mark.h"
#include "run/store/shade.h"
#include "run/store/unit-table.h"

enum {
    LEAST_GARBAGE = 128 * 1024,
    BYTES_PER_WORK = 4,
    BYTES_BETWEEN_TURNS = 8 * 1024,
    WORK_PER_ADVANCE = 500,
    EAGER_WORK = 3,
    KEPT_HITS = 4096
};

static void plan_next_turn(TmHeap *heap, bool is_busy) {
    heap->is_busy = is_busy;
    heap->paid_for = heap->garbage_bound;
    heap->collect_at = MIN(is_busy ? heap->garbage_bound + BYTES_BETWEEN_TURNS : SIZE_MAX, heap->urgent_at);
    if (heap->phase == TM_NOT_COLLECTING)
        heap->collect_at = MIN(heap->collect_at, heap->begin_at);
    if (heap->eagerness != TM_NOT_EAGER)
        heap->collect_at = 0;
}

/* The work is in proportion to what is kept, so it is done once for that much garbage, or sooner near the limit. */
static void plan_next_collection(TmWorld *world) {
    TmHeap *heap = &world->heap;
    size_t bytes = world->memory.bytes;
    size_t half_of_room =
        (size_t)MIN(world->limits.memory_bytes - MIN(bytes, world->limits.memory_bytes), SIZE_MAX) / 2;
    heap->begin_at = MAX(MIN(MAX(bytes / 4, (size_t)LEAST_GARBAGE), half_of_room), bytes / 64);
    heap->urgent_at = MAX(MIN(2 * heap->begin_at, half_of_room), heap->begin_at);
    if (heap->eagerness != TM_NOT_EAGER)
        heap->begin_at = 0;
    if (heap->eagerness == TM_COLLECTS_ALL_ALWAYS)
        heap->urgent_at = 0;
}

void tm_expect_garbage(TmWorld *world) {
    world->heap.garbage_bound = 0;
    plan_next_collection(world);
    plan_next_turn(&world->heap, false);
}

/* The host could still name a unit that was not reached, so all their handles turn stale at once. */
static void condemn_units(TmWorld *world) {
    TmUnitTable *table = &world->units;
    for (uint32_t page = 0; page < tm_page_count(table); page++)
        for (uint64_t bits = table->bits[page].unreached; bits != 0; bits &= bits - 1)
            table->stamps[page * TM_PAGE_UNITS + (uint32_t)__builtin_ctzll(bits)] &= ~UINT32_C(1);
    world->heap.next_place = 0;
}

static bool sweep_units(TmWorld *world) {
    TmHeap *heap = &world->heap;
    for (; heap->next_place < world->units.count; heap->next_place++) {
        if (heap->credit <= 0)
            return false;
        uint32_t place = heap->next_place;
        if ((tm_page_bits(world, place)->unreached & tm_place_bit(place)) != 0) {
            tm_unit_free(world, place);
            heap->credit -= 2;
        } else if (heap->unreached_groups > 0 && tm_unit(world, place)->memberships != NULL) {
            tm_sweep_memberships(world, tm_unit(world, place));
            heap->credit -= 2;
        }
        heap->credit -= heap->unreached_groups > 0 || place % TM_PAGE_UNITS == 0;
    }
    heap->next_object = &heap->objects;
    return true;
}

static bool sweep_objects(TmWorld *world, bool between_cascades) {
    TmHeap *heap = &world->heap;
    for (TmObject *object = NULL; (object = *heap->next_object) != NULL; heap->credit--) {
        if (heap->credit <= 0)
            return false;
        if (object->epoch != heap->epoch) {
            *heap->next_object = object->next;
            tm_object_free(world, object);
            continue;
        }
        if (between_cascades && object->kind == TM_OBJECT_LIST)
            tm_list_shrink(world, (TmList *)object);
        heap->next_object = &object->next;
    }
    return true;
}

/* Lets go of the room that a busier time has left in the world's tables. */
static void shrink_tables(TmWorld *world) {
    TmSlotBuffer *const buffers[] = {&world->cascade.queue, &world->cascade.marked, &world->cascade.departed,
                                     &world->reached, &world->sorted};
    for (size_t i = 0; i < G_N_ELEMENTS(buffers); i++)
        tm_buffer_clear(&world->memory, buffers[i]);
    tm_index_shrink(&world->index, &world->memory);
    tm_index_shrink(&world->views.index, &world->memory);
    if (world->hits.capacity > KEPT_HITS) {
        g_free(world->hits.at);
        world->hits = (TmHits){0};
    }
}

static void begin(TmWorld *world, bool frees_units) {
    world->heap.phase = TM_MARKING;
    world->heap.garbage_bound = 0;
    tm_mark_begin(world, frees_units);
}

/* Takes the collection that is going on as far as the credit lets it. */
static void go_on(TmWorld *world, bool between_cascades) {
    TmHeap *heap = &world->heap;
    if (heap->phase == TM_MARKING && tm_mark_some(world)) {
        condemn_units(world);
        heap->phase = TM_SWEEPING_UNITS;
    }
    if (heap->phase == TM_SWEEPING_UNITS && sweep_units(world))
        heap->phase = TM_SWEEPING_OBJECTS;
    if (heap->phase == TM_SWEEPING_OBJECTS && sweep_objects(world, between_cascades)) {
        heap->phase = TM_NOT_COLLECTING;
        if (between_cascades)
            shrink_tables(world);
        plan_next_collection(world);
    }
}

static void finish(TmWorld *world, bool between_cascades) {
    int64_t credit = world->heap.credit;
    world->heap.credit = INT64_MAX;
    go_on(world, between_cascades);
    world->heap.credit = credit;
}

void tm_finish_sweeping(TmWorld *world) {
    if (world->heap.phase != TM_MARKING)
        finish(world, false);
}

static void earn_credit(TmHeap *heap) {
    size_t from = heap->is_busy ? heap->paid_for : MAX(heap->begin_at, heap->paid_for);
    heap->credit += (int64_t)((heap->garbage_bound - MIN(from, heap->garbage_bound)) / BYTES_PER_WORK);
}

void tm_collect_some(TmWorld *world) {
    TmHeap *heap = &world->heap;
    /* The world may have grown since the collection was planned. It would then be urgent as soon as it had begun. */
    if (heap->phase == TM_NOT_COLLECTING && heap->begin_at > 0 && heap->begin_at < world->memory.bytes / 8)
        plan_next_collection(world);
    earn_credit(heap);
    if (heap->eagerness == TM_COLLECTS_A_BIT_ALWAYS)
        heap->credit = EAGER_WORK;
    if (tm_needs_collection_now(world)) {
        tm_finish_sweeping(world);
        begin(world, true);
        finish(world, true);
    } else {
        if (heap->phase == TM_NOT_COLLECTING && heap->garbage_bound >= heap->begin_at)
            begin(world, true);
        go_on(world, true);
    }
    bool is_busy = heap->phase != TM_NOT_COLLECTING;
    if (!is_busy) {
        is_busy = tm_memory_trim(&world->memory, heap->credit);
        heap->credit = 0;
    }
    plan_next_turn(heap, is_busy);
}

void tm_collect_before_advance(TmWorld *world) {
    /* The fast paths into the inbox have no barrier. */
    if (tm_is_marking(world))
        world->hooks->each_inbox_value(world, tm_shade_value, world);
}

void tm_collect_after_advance(TmWorld *world) {
    TmHeap *heap = &world->heap;
    /* The world may have shrunk since the collection was planned. */
    if (!heap->is_busy && heap->begin_at > LEAST_GARBAGE) {
        heap->begin_at = MIN(heap->begin_at, MAX(world->memory.bytes / 4, (size_t)LEAST_GARBAGE));
        heap->collect_at = MIN(heap->collect_at, heap->begin_at);
    }
    if (heap->is_busy || tm_wants_collection(world)) {
        heap->credit += WORK_PER_ADVANCE;
        tm_collect_some(world);
    }
}

void tm_collect_in_cascade(TmWorld *world) {
    TmHeap *heap = &world->heap;
    /* Marking that was under way begins anew, as it knows nothing of the stack. */
    tm_finish_sweeping(world);
    heap->credit += (int64_t)(heap->garbage_bound / BYTES_PER_WORK);
    begin(world, false);
    tm_mark_cascade(world);
    finish(world, false);
    /* Some of that garbage may be gone units, so the credit goes to a collection after the cascade. */
    heap->begin_at = 0;
    plan_next_turn(heap, false);
}
