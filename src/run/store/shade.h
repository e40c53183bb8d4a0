/* The collector's barriers.
 *
 * A collection goes on between cascades, a little at a time, and must keep all that could be reached when it began. To
 * shade something is to note that it is kept, and is still to be looked into. While a collection marks, each kind of
 * place that holds references has one rule:
 *
 *   variables of the map                            shaded when the collection begins
 *   views and query groups                          the same
 *   instances, waiting runs, a watch's last value   shaded before they are read
 *   fields of units and players, elements of lists  shaded before they are overwritten or removed
 *   what the host stores                             shaded as it comes in
 *
 * Orders need none, as only the host reads their arguments. New objects and units count as reached. */
#pragma once

#include "run/store/state.h"

/* A list from an element on, or else a gone unit. */
typedef struct TmShaded {
    const TmList *list;
    uint32_t at;
} TmShaded;

static inline bool tm_is_marking(const TmWorld *world) {
    return G_UNLIKELY((world->slow_reasons & TM_IS_MARKING) != 0);
}

static inline bool tm_has_references(const TmType *type) {
    return type->has_objects || type->has_units;
}

/* These are called only while a collection marks. The first is a TmValueVisitor. */
void tm_shade_value(void *world, const TmType *type, const TmSlot *value);
void tm_shade_unit(TmWorld *world, int64_t place);
void tm_shade_object(TmWorld *world, TmObject *object);
void tm_shade_variables(TmWorld *world, const TmVariables *variables, const TmSlot *slots);
void tm_shade_frame(TmWorld *world, const TmGraph *graph, const TmSlot *slots);
/* Its own slots, and not its runs. */
void tm_shade_instance(TmWorld *world, const TmInstance *instance);
/* Its frames. It is waiting. */
void tm_shade_run(TmWorld *world, const TmRun *run);
void tm_shade_elements(TmWorld *world, const TmList *list, uint32_t from, uint32_t to);

static inline void tm_barrier(TmWorld *world, const TmType *type, const TmSlot *value) {
    if (tm_is_marking(world))
        tm_shade_value(world, type, value);
}

static inline void tm_unit_barrier(TmWorld *world, int64_t place) {
    if (tm_is_marking(world))
        tm_shade_unit(world, place);
}

/* Before elements of the list are removed or moved. */
static inline void tm_list_barrier(TmWorld *world, const TmList *list) {
    if (tm_is_marking(world))
        tm_shade_elements(world, list, 0, list->count);
}
