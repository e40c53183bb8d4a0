/* Adds players, and changes their fields and stances. */
#include "run/store/players.h"

#include "run/store/changes.h"
#include "run/store/heap.h"
#include "run/store/ownership.h"
#include "run/store/queue.h"
#include "run/store/shade.h"
#include "run/store/trace.h"

#include <string.h>

int64_t tm_player_add(TmWorld *world, const char *name, const TmInitialSetup *initial_setup) {
    const TmVariables *fields = &world->map->player_fields;
    size_t size = sizeof(TmPlayer) + fields->width * sizeof(TmSlot);
    if (!tm_has_room(world, size + strlen(name)))
        return 0;
    TmPlayer *player = tm_alloc(world, size);
    player->name = tm_arena_strdup(&world->memory.arena, name);
    for (uint32_t i = 0; i < fields->count; i++) {
        const TmVariable *field = fields->at[i];
        const TmSlot *value = field->value != NULL ? field->value->constant : field->type->zero;
        for (const TmInitialValue *first = initial_setup != NULL ? initial_setup->values : NULL; first != NULL;
             first = first->next)
            value = first->field == field ? first->value->constant : value;
        if (!tm_assign(world, field->type, player->fields + field->offset, value)) {
            tm_dealloc(world, player, size);
            return 0;
        }
    }
    player->fields[TM_PLAYER_PRESENT].i = initial_setup != NULL;
    g_ptr_array_add(world->players, player);
    g_hash_table_insert(world->player_ids, (void *)player->name, GUINT_TO_POINTER(world->players->len));
    /* The host's are added outside any cascade, but until they join or own a unit no watch can tell. */
    return world->players->len;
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
    if (player != other && g_hash_table_lookup_extended(world->stances, &pair, NULL, &stance))
        return (trigmap_stance)GPOINTER_TO_INT(stance);
    const TmSlot *one = tm_player(world, player)->fields;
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
    if (player != 0 && other != 0 && player != other) {
        gint64 pair = pair_of(player, other);
        if (g_hash_table_insert(world->stances, g_memdup2(&pair, sizeof pair), GINT_TO_POINTER(stance))) {
            add_pact(world, player, other);
            add_pact(world, other, player);
        }
        invalidate_players(world);
    }
}
