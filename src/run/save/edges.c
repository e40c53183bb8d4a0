/* Raises the enters, leaves, approaches and departures that an edit causes. */
#include "run/save/edges.h"

#include "model/presets.h"
#include "run/engine/approaches.h"
#include "run/engine/filters.h"
#include "run/store/queue.h"
#include "run/store/ranges.h"
#include "run/store/subscription.h"
#include "run/store/unit-index.h"

enum { UNIT_PARAM, NEAR_PARAM };

/* Their places, as uint32_t, in order of creation. */
static GArray *units_in_box(TmWorld *world, TmBox box) {
    TmHits hits = {0};
    tm_points_in_box(world->points, box, &hits);
    GArray *units = g_array_sized_new(FALSE, FALSE, sizeof(uint32_t), hits.count);
    for (uint32_t i = 0; i < hits.count; i++)
        g_array_append_val(units, hits.at[i].id);
    g_free(hits.at);
    g_array_sort_with_data(units, tm_by_creation, world);
    return units;
}

static TmXY position_of(const TmWorld *world, uint32_t unit) {
    return tm_unit(world, unit)->fields[TM_UNIT_XY].xy;
}

void tm_change_shapes(TmWorld *world, const TmOldShapes *old) {
    TmBox box = old->region->box;
    for (uint32_t i = 0; i < old->count; i++)
        box = tm_box_union(box, old->at[i].box);
    g_autoptr(GArray) units = units_in_box(world, box);
    for (guint i = 0; i < units->len; i++) {
        uint32_t unit = g_array_index(units, uint32_t, i);
        bool was_in = false;
        for (uint32_t k = 0; k < old->count && !was_in; k++)
            was_in = tm_shape_contains(&old->at[k], position_of(world, unit));
        TmSlot args[] = {{.i = unit}, {.i = 0}, {.i = TM_TELEPORTED}};
        args[1].region = old->region;
        if (was_in != tm_region_contains(old->region, position_of(world, unit)))
            tm_raise(world, was_in ? TM_UNIT_LEAVES : TM_UNIT_ENTERS, args);
    }
}

/* The units that are within the first range of the center, but not within the second. */
static void cross_around(TmWorld *world, TmSubscription *sub, uint32_t center, uint32_t outer, uint32_t inner) {
    TmXY at = position_of(world, center);
    g_autoptr(GArray) units = units_in_box(world, tm_box_around(at, outer));
    for (guint i = 0; i < units->len; i++) {
        uint32_t unit = g_array_index(units, uint32_t, i);
        if (tm_within(at, position_of(world, unit), outer) && !tm_within(at, position_of(world, unit), inner) &&
            tm_may_match(world, sub, UNIT_PARAM, unit, false) &&
            (sub->plan->stance == NULL || tm_has_stance_for(world, sub, unit)))
            tm_raise_for_subscription(world, sub, (const TmSlot[]){{.i = unit}, {.i = center}});
    }
}

void tm_change_range(TmWorld *world, TmSubscription *sub, uint32_t range) {
    const TmPlan *plan = sub->plan;
    uint32_t old = tm_range_of(sub);
    if (range == old)
        return;
    if (sub->in_space)
        tm_remove_range(world, sub);
    sub->circle.range = range;
    if (sub->in_space)
        tm_add_range(world, sub);
    if (world->host_reports_approaches || (range > old) != (plan->kind == TM_UNIT_APPROACHES))
        return;
    if (plan->center != NULL && sub->in_space) {
        cross_around(world, sub, (uint32_t)tm_approach_center(sub), MAX(old, range), MIN(old, range));
    } else if (plan->center == NULL) {
        g_autoptr(GArray) centers = units_in_box(world, tm_box_around((TmXY){0, 0}, TM_RANGE_MAX));
        for (guint i = 0; i < centers->len; i++)
            if (tm_may_match(world, sub, NEAR_PARAM, g_array_index(centers, uint32_t, i), false))
                cross_around(world, sub, g_array_index(centers, uint32_t, i), MAX(old, range), MIN(old, range));
    }
}
