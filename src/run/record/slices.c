/* Keeps a world's units by slice, and hashes a range of slices. */
#include "run/record/slices.h"

#include "run/save/write-world.h"
#include "run/store/unit-table.h"

typedef struct Member {
    trigmap_unit handle;
    uint64_t number; /* a unit that is refused gives its number back */
} Member;

struct TmSlices {
    GArray *members[TM_SLICE_COUNT]; /* of Member; NULL until the slice has had one */
};

TmSlices *tm_slices_new(const TmWorld *world) {
    TmSlices *slices = g_new0(TmSlices, 1);
    for (uint32_t place = 1; place < world->units.count; place++)
        if (tm_unit(world, place)->serial != 0)
            tm_slices_add(slices, world, place);
    return slices;
}

void tm_slices_free(TmSlices *slices) {
    for (size_t i = 0; slices != NULL && i < TM_SLICE_COUNT; i++)
        g_clear_pointer(&slices->members[i], g_array_unref);
    g_free(slices);
}

void tm_slices_add(TmSlices *slices, const TmWorld *world, int64_t unit) {
    Member member = {tm_unit_handle(world, unit), tm_unit(world, unit)->serial};
    GArray **members = &slices->members[member.number % TM_SLICE_COUNT];
    if (*members == NULL)
        *members = g_array_new(FALSE, FALSE, sizeof(Member));
    g_array_append_val(*members, member);
}

static uint32_t slice_at(trigmap_time time, trigmap_time period) {
    /* The product of two integers could overflow. A recording names its slices, so rounding does no harm. */
    uint32_t slice = (uint32_t)((double)(time % period) / (double)period * TM_SLICE_COUNT);
    return MIN(slice, TM_SLICE_COUNT - 1);
}

TmSliceRange tm_slices_due(trigmap_time from, trigmap_time to, trigmap_time period) {
    uint32_t first = slice_at(from, period);
    uint32_t end = slice_at(to, period) + (to / period > from / period ? TM_SLICE_COUNT : 0);
    return (TmSliceRange){first, to - from >= period ? TM_SLICE_COUNT : end - first};
}

/* Adds the places of a slice's units to a list, and forgets those that have been collected or refused. */
static void list_units(GArray *members, const TmWorld *world, GArray *places) {
    guint kept = 0;
    for (guint i = 0; i < members->len; i++) {
        Member member = g_array_index(members, Member, i);
        int64_t place = 0;
        if (tm_unit_place(world, member.handle, &place) && tm_unit(world, place)->serial == member.number) {
            g_array_index(members, Member, kept++) = member;
            g_array_append_vals(places, &(uint32_t){(uint32_t)place}, 1);
        }
    }
    g_array_set_size(members, kept);
}

uint64_t tm_hash_slices(TmSlices *slices, TmWorld *world, TmSliceRange range) {
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_autoptr(GArray) players = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (uint32_t i = 0; i < range.count; i++) {
        uint32_t slice = (range.first + i) % TM_SLICE_COUNT;
        if (slices->members[slice] != NULL)
            list_units(slices->members[slice], world, units);
        for (uint32_t nth = slice > 0 ? slice : TM_SLICE_COUNT; nth <= world->players.ids.count; nth += TM_SLICE_COUNT)
            g_array_append_val(players, world->players.ids.at[nth - 1]);
    }
    return tm_hash_part(world, &(TmWorldPart){.units = (const uint32_t *)(void *)units->data,
                                              .unit_count = units->len,
                                              .players = (const uint32_t *)(void *)players->data,
                                              .player_count = players->len,
                                              .has_rest = range.first + range.count >= TM_SLICE_COUNT});
}
