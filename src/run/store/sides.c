/* Keeps the indexes of sides and camps. */
#include "run/store/sides.h"

#include "run/store/players.h"
#include "run/store/ranges.h"

/* == Approaches == */

uint32_t tm_side_of(const TmWorld *world, int64_t player) {
    uint32_t side = world->side_count;
    while (side > 0 && world->sides[side - 1].player != player)
        side--;
    return side;
}

uint32_t tm_make_side(TmWorld *world, int64_t player) {
    uint32_t side = tm_side_of(world, player);
    if (side != 0 || world->side_count == TM_MOST_SIDES || player == 0 ||
        player > tm_map_count(world->map, TRIGMAP_PLAYERS))
        return side;
    world->sides[world->side_count++] =
        (TmSide){.player = player, .ranges = tm_circles_new(), .enemies = tm_points_new(), .horizon = TM_RANGE_MAX};
    for (uint32_t place = 1; place < world->units.count; place++)
        tm_refile_unit(world, place);
    return world->side_count;
}

static uint8_t sides_against(const TmWorld *world, const TmUnit *unit) {
    unsigned sides = 0;
    for (uint32_t i = 0; i < world->side_count; i++)
        sides |= (unsigned)(tm_stance(world, world->sides[i].player, unit->fields[TM_UNIT_OWNER].i) == TRIGMAP_ENEMY)
                 << i;
    return (uint8_t)sides;
}

static void move_in(TmWorld *world, unsigned sides, int64_t place, const TmXY *from, const TmXY *to) {
    for (; sides != 0; sides &= sides - 1)
        tm_points_move(world->sides[__builtin_ctz(sides)].enemies, (uint32_t)place, from, to);
}

void tm_move_among_sides(TmWorld *world, int64_t place, const TmXY *from, const TmXY *to) {
    TmUnit *unit = tm_unit(world, place);
    if (from == NULL)
        unit->enemy_of = sides_against(world, unit);
    move_in(world, unit->enemy_of, place, from, to);
}

void tm_refile_unit(TmWorld *world, int64_t place) {
    TmUnit *unit = tm_unit(world, place);
    if (!unit->in_space)
        return;
    unit->clearance = 0;
    unsigned before = unit->enemy_of;
    unsigned after = unit->enemy_of = sides_against(world, unit);
    if ((after & ~before) != 0)
        tm_narrow_ranges_around(world, unit->fields[TM_UNIT_XY].xy);
    move_in(world, before & ~after, place, &unit->fields[TM_UNIT_XY].xy, NULL);
    move_in(world, after & ~before, place, NULL, &unit->fields[TM_UNIT_XY].xy);
}

void tm_sides_free(TmWorld *world) {
    for (uint32_t i = 0; i < world->side_count; i++) {
        tm_circles_free(world->sides[i].ranges);
        tm_points_free(world->sides[i].enemies);
    }
    g_clear_pointer(&world->hostile_camps, g_hash_table_unref);
}

/* == Other events == */

enum { FOR_ALLIES = 1, OF_PACTS = 2, OF_TEAM = 4, CAMP_BITS = 3 };

static uint64_t stance_bit(trigmap_stance stance) {
    return stance == TRIGMAP_ALLY ? FOR_ALLIES : 0;
}

static uint64_t camp_of(const TmWorld *world, int64_t player) {
    int64_t team = tm_player(world, player)->fields[TM_PLAYER_TEAM].i;
    return team >= 0 ? (uint64_t)team << CAMP_BITS | OF_TEAM : (uint64_t)player << CAMP_BITS;
}

static uint64_t pacts_of(int64_t player) {
    return (uint64_t)player << CAMP_BITS | OF_PACTS;
}

void tm_each_own_camp(const TmWorld *world, int64_t player, trigmap_stance stance, TmCampVisitor visit,
                      const void *context) {
    if (player != 0) {
        visit(context, camp_of(world, player) | stance_bit(stance));
        visit(context, pacts_of(player) | stance_bit(stance));
    }
}

void tm_each_matching_camp(TmWorld *world, int64_t player, TmCampVisitor visit, const void *context) {
    if (player == 0)
        return;
    const TmPlayer *whom = tm_player(world, player);
    uint64_t own = camp_of(world, player);
    visit(context, own | FOR_ALLIES);
    for (const TmPact *pact = whom->pacts; pact != NULL; pact = pact->next)
        visit(context, pacts_of(pact->other) | stance_bit(tm_stance(world, player, pact->other)));
    if (world->hostile_camps == NULL || whom->fields[TM_PLAYER_NEUTRAL].i != 0)
        return;
    GHashTableIter camps;
    g_hash_table_iter_init(&camps, world->hostile_camps);
    for (void *camp = NULL; g_hash_table_iter_next(&camps, &camp, NULL);)
        if (*(const uint64_t *)camp != own)
            visit(context, *(const uint64_t *)camp);
}

typedef struct CountedCamp {
    uint64_t object;
    int links;
} CountedCamp;

void tm_count_camp(TmWorld *world, uint64_t object, int change) {
    if ((object & (FOR_ALLIES | OF_PACTS)) != 0)
        return;
    if (world->hostile_camps == NULL)
        world->hostile_camps = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    CountedCamp *camp = g_hash_table_lookup(world->hostile_camps, &object);
    if (camp == NULL)
        g_hash_table_add(world->hostile_camps, g_memdup2(&(CountedCamp){object, change}, sizeof *camp));
    else if ((camp->links += change) == 0)
        g_hash_table_remove(world->hostile_camps, &object);
}
