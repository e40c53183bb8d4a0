/* Adds players, and changes their fields and stances. */
#include "run/store/players.h"

#include "run/store/changes.h"
#include "run/store/faults.h"
#include "run/store/heap.h"
#include "run/store/ownership.h"
#include "run/store/queue.h"
#include "run/store/shade.h"
#include "run/store/trace.h"

#include <string.h>

static size_t player_size(const TmWorld *world) {
    return sizeof(TmPlayer) + world->map->player_fields.width * sizeof(TmSlot);
}

static const TmSlot *default_of(const TmVariable *field) {
    return field->value != NULL ? field->value->constant : field->type->zero;
}

int64_t tm_player_add(TmWorld *world, const char *name, const TmInitialSetup *initial_setup) {
    const TmVariables *fields = &world->map->player_fields;
    TmPlayerTable *players = &world->players;
    size_t size = player_size(world) + strlen(name) + 1;
    if (players->last_id == TM_LAST_PLAYER_ID)
        return tm_fail(world, "limit-passed", "a world can't have had more than %d players", TM_LAST_PLAYER_ID);
    if (!tm_has_room(world, size))
        return 0;
    TmPlayer *player = tm_alloc(world, size);
    player->name = memcpy((char *)player + player_size(world), name, strlen(name) + 1);
    for (uint32_t i = 0; i < fields->count; i++) {
        const TmVariable *field = fields->at[i];
        const TmSlot *value = default_of(field);
        for (const TmInitialValue *first = initial_setup != NULL ? initial_setup->values : NULL; first != NULL;
             first = first->next)
            value = first->field == field ? first->value->constant : value;
        if (!tm_assign(world, field->type, player->fields + field->offset, value)) {
            tm_dealloc(world, player, size);
            return 0;
        }
    }
    uint32_t id = ++players->last_id;
    tm_id_set_put(&players->ids, &world->memory, id, true);
    g_ptr_array_add(players->at, player);
    g_hash_table_insert(players->by_name, (void *)player->name, GUINT_TO_POINTER(id));
    tm_set_presence(world, id, initial_setup != NULL);
    /* The host's are added outside any cascade, but until they join or own a unit no watch can tell. */
    return id;
}

void tm_set_presence(TmWorld *world, int64_t player, bool present) {
    tm_player(world, player)->fields[TM_PLAYER_PRESENT].i = present;
    tm_id_set_put(&world->players.present, &world->memory, (uint32_t)player, present);
}

/* Its lists are the map's constants, so nothing may change them. */
static void make_stand_in(TmWorld *world) {
    const TmVariables *fields = &world->map->player_fields;
    TmPlayer *player = world->players.stand_in = tm_alloc(world, player_size(world));
    for (uint32_t i = 0; i < fields->count; i++)
        tm_copy_slots(player->fields + fields->at[i]->offset, default_of(fields->at[i]), fields->at[i]->type->width);
    player->fields[TM_PLAYER_PRESENT].i = false;
    player->fields[TM_PLAYER_NEUTRAL].i = true;
    player->is_removed = true;
}

void tm_skip_player_ids(TmWorld *world, uint32_t count) {
    if (world->players.stand_in == NULL)
        make_stand_in(world);
    world->players.last_id += count;
}

static void invalidate_players(TmWorld *world) {
    world->caches.stances_changed = true;
    tm_invalidate(world, tm_key(TM_ON_PLAYERS, 0, 0));
}

void tm_player_store(TmWorld *world, int64_t player, const TmVariable *field, const TmSlot *value) {
    tm_barrier(world, field->type, tm_player(world, player)->fields + field->offset);
    tm_copy_slots(tm_player(world, player)->fields + field->offset, value, field->type->width);
    tm_invalidate(world, tm_key(TM_ON_PLAYER, (uint64_t)player, field->offset));
    if (field->offset == TM_PLAYER_TEAM || field->offset == TM_PLAYER_NEUTRAL || field->offset == TM_PLAYER_PRESENT)
        invalidate_players(world);
    if (tm_tracing(world) && world->stage != TM_UNSTARTED)
        tm_trace_field(world, player, field, value);
}

void tm_player_present(TmWorld *world, int64_t player, bool present) {
    tm_player_store(world, player, world->map->player_fields.at[TM_PLAYER_PRESENT], &(TmSlot){.i = present});
    tm_set_presence(world, player, present);
    tm_raise(world, present ? TM_PLAYER_JOINS : TM_PLAYER_LEAVES, &(TmSlot){.i = player});
}

static gint64 pair_of(int64_t player, int64_t other) {
    return MIN(player, other) << 32 | MAX(player, other);
}

trigmap_stance tm_stance(const TmWorld *world, int64_t player, int64_t other) {
    if (player == 0 || other == 0)
        return TRIGMAP_NEUTRAL;
    gint64 pair = pair_of(player, other);
    void *stance = NULL;
    const TmPlayer *first = tm_player(world, player);
    if (first->pacts != NULL && player != other && g_hash_table_lookup_extended(world->stances, &pair, NULL, &stance))
        return (trigmap_stance)GPOINTER_TO_INT(stance);
    const TmSlot *one = first->fields;
    const TmSlot *two = tm_player(world, other)->fields;
    if (player == other || (one[TM_PLAYER_TEAM].i >= 0 && one[TM_PLAYER_TEAM].i == two[TM_PLAYER_TEAM].i))
        return TRIGMAP_ALLY;
    return one[TM_PLAYER_NEUTRAL].i != 0 || two[TM_PLAYER_NEUTRAL].i != 0 ? TRIGMAP_NEUTRAL : TRIGMAP_ENEMY;
}

static void add_pact(TmWorld *world, int64_t player, int64_t other) {
    TmPact *pact = tm_alloc(world, sizeof *pact);
    *pact = (TmPact){tm_player(world, player)->pacts, other};
    tm_player(world, player)->pacts = pact;
}

void tm_set_stance(TmWorld *world, int64_t player, int64_t other, trigmap_stance stance) {
    if (tm_player_exists(world, player) && tm_player_exists(world, other) && player != other) {
        gint64 pair = pair_of(player, other);
        if (g_hash_table_insert(world->stances, g_memdup2(&pair, sizeof pair), GINT_TO_POINTER(stance))) {
            add_pact(world, player, other);
            add_pact(world, other, player);
        }
        invalidate_players(world);
    }
}

static void drop_pact(TmWorld *world, int64_t player, int64_t other) {
    TmPact **link = &tm_player(world, player)->pacts;
    while ((*link)->other != other)
        link = &(*link)->next;
    TmPact *pact = *link;
    *link = pact->next;
    tm_dealloc(world, pact, sizeof *pact);
}

void tm_player_free(TmWorld *world, int64_t id) {
    TmPlayerTable *players = &world->players;
    TmPlayer *player = tm_player(world, id);
    while (player->pacts != NULL) {
        int64_t other = player->pacts->other;
        g_hash_table_remove(world->stances, &(gint64){pair_of(id, other)});
        drop_pact(world, id, other);
        drop_pact(world, other, id);
    }
    uint32_t rank = tm_id_set_rank(&players->ids, (uint32_t)id);
    tm_set_presence(world, id, false);
    tm_id_set_put(&players->owners, &world->memory, (uint32_t)id, false);
    tm_skip_player_ids(world, 0);
    tm_id_set_put(&players->ids, &world->memory, (uint32_t)id, false);
    g_ptr_array_remove_index(players->at, rank);
    g_hash_table_remove(players->by_name, player->name);
    world->heap.next_player -= rank < world->heap.next_player;

    const TmVariables *fields = &world->map->player_fields;
    for (uint32_t i = 0; i < fields->count; i++) {
        tm_barrier(world, fields->at[i]->type, player->fields + fields->at[i]->offset);
        tm_invalidate(world, tm_key(TM_ON_PLAYER, (uint64_t)id, fields->at[i]->offset));
    }
    if (tm_is_marking(world))
        tm_shade_object(world, (TmObject *)player->unit_index);
    invalidate_players(world);
    size_t size = player_size(world) + strlen(player->name) + 1;
    tm_dealloc(world, player, size);
    tm_may_be_garbage(world, size);
}
