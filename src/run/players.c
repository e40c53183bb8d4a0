/* Players: their fields, how they stand to each other, and what they are told. */
#include "run/players.h"

#include "run/arms.h"
#include "run/cascade.h"
#include "run/heap.h"
#include "run/host.h"
#include "run/report.h"

#include <string.h>

int64_t tm_player_add(TmWorld *world, const char *name, const TmOutfit *outfit) {
    const TmVariables *fields = &world->map->player_fields;
    size_t size = sizeof(TmPlayer) + fields->width * sizeof(TmSlot);
    if (!tm_has_room(world, size + strlen(name)))
        return 0;
    TmPlayer *player = tm_take(world, size);
    player->name = tm_arena_strdup(&world->memory.arena, name);
    for (uint32_t i = 0; i < fields->count; i++) {
        const TmVariable *field = fields->at[i];
        const TmSlot *value = field->value != NULL ? field->value->constant : field->type->zero;
        for (const TmFirstValue *first = outfit != NULL ? outfit->values : NULL; first != NULL; first = first->next)
            value = first->field == field ? first->value->constant : value;
        if (!tm_assign(world, field->type, player->fields + field->offset, value)) {
            tm_give(world, player, size);
            return 0;
        }
    }
    player->fields[TM_PLAYER_PRESENT].i = outfit != NULL;
    g_ptr_array_add(world->players, player);
    g_hash_table_insert(world->player_ids, (void *)player->name, GUINT_TO_POINTER(world->players->len));
    /* The host's are added outside any cascade, but until they join or own a unit no watch can tell. */
    return world->players->len;
}

static void touch_players(TmWorld *world) {
    tm_touch(world, tm_key(TM_ON_PLAYERS, 0, 0));
}

void tm_player_store(TmWorld *world, int64_t player, const TmVariable *field, const TmSlot *value) {
    tm_copy_slots(tm_player(world, player)->fields + field->offset, value, field->type->width);
    tm_touch(world, tm_key(TM_ON_PLAYER, (uint64_t)player, field->offset));
    if (field->offset == TM_PLAYER_TEAM || field->offset == TM_PLAYER_NEUTRAL || field->offset == TM_PLAYER_PRESENT)
        touch_players(world);
    if (tm_tracing(world) && world->stage != TM_UNSTARTED)
        tm_trace_field(world, player, field, value);
}

void tm_player_present(TmWorld *world, int64_t player, bool present) {
    tm_player_store(world, player, world->map->player_fields.at[TM_PLAYER_PRESENT], &(TmSlot){.i = present});
    tm_raise(world, present ? TM_PLAYER_JOINS : TM_PLAYER_LEAVES, &(TmSlot){.i = player});
}

TmFlow tm_do_set_player(TmWorld *world, const TmNode *node) {
    int64_t player = tm_at(world, node->a)->i;
    const TmVariable *field = tm_map_get(world->map, TRIGMAP_PLAYER_FIELDS, node->c);
    const TmBinding *binding = &world->host->player_fields[node->c];
    if (player == 0)
        return tm_flow(tm_fail(world, "field-of-none", "the player is none, so it has no '%s'", field->decl.name));
    if (binding->call != NULL)
        return tm_flow(tm_request_field(world, binding, player, tm_at(world, node->b)));
    tm_player_store(world, player, field, tm_at(world, node->b));
    return TM_GO_ON;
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

void tm_set_stance(TmWorld *world, int64_t player, int64_t other, trigmap_stance stance) {
    if (player != 0 && other != 0 && player != other) {
        gint64 pair = pair_of(player, other);
        g_hash_table_insert(world->stances, g_memdup2(&pair, sizeof pair), GINT_TO_POINTER(stance));
        touch_players(world);
    }
}

static bool set_alliance(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    tm_set_stance(world, args[0].i, args[1].i, (trigmap_stance)args[2].i);
    return true;
}

static bool has_stance(TmWorld *world, const TmSlot *args, trigmap_stance stance, TmSlot *result) {
    tm_sense(world, tm_key(TM_ON_PLAYERS, 0, 0));
    result->i = tm_stance(world, args[0].i, args[1].i) == stance;
    return true;
}

static bool is_enemy(TmWorld *world, const TmSlot *args, TmSlot *result) {
    return has_stance(world, args, TRIGMAP_ENEMY, result);
}

static bool is_ally(TmWorld *world, const TmSlot *args, TmSlot *result) {
    return has_stance(world, args, TRIGMAP_ALLY, result);
}

static bool players(TmWorld *world, G_GNUC_UNUSED const TmSlot *args, TmSlot *result) {
    tm_sense(world, tm_key(TM_ON_PLAYERS, 0, 0));
    *result = (TmSlot){0};
    for (uint32_t id = 1; id <= world->players->len; id++)
        if (tm_player(world, id)->fields[TM_PLAYER_PRESENT].i != 0 &&
            !tm_list_push(world, &result->list, tm_simple_type(world->map, TM_PLAYER), &(TmSlot){.i = id}))
            return false;
    return true;
}

TmFlow tm_do_audience(TmWorld *world, const TmNode *node) {
    world->audience = tm_at(world, node->a)->i;
    return TM_GO_ON;
}

/* The place of the translation whose language is the first `length` bytes of this one, or -1. */
static int64_t find_language(const TmWording *wording, const char *language, size_t length) {
    for (int64_t place = 0; wording != NULL; wording = wording->next, place++)
        if (strlen(wording->language) == length && g_ascii_strncasecmp(wording->language, language, length) == 0)
            return place;
    return -1;
}

TmFlow tm_do_language(TmWorld *world, const TmNode *node) {
    const TmWording *translations = ((const TmRoutine *)world->active->frame->graph->owner)->translations;
    const char *language =
        world->audience != 0 ? tm_text_bytes(tm_player(world, world->audience)->fields[TM_PLAYER_LANGUAGE].text) : "";
    int64_t place = find_language(translations, language, strlen(language));
    if (place < 0)
        place = find_language(translations, language, strcspn(language, "-"));
    tm_at(world, node->a)->i = MAX(place, 0);
    return TM_GO_ON;
}

static bool set_status(TmWorld *world, const TmSlot *args, uint8_t status, TmRequestKind request) {
    if (args[0].i == 0)
        return true;
    world->objectives[args[0].i] = status;
    tm_touch(world, tm_key(TM_ON_OBJECTIVE, (uint64_t)args[0].i, 0));
    return tm_call_host(world, world->host->requests[request], args, NULL);
}

static bool add_objective(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return set_status(world, args, TM_OBJECTIVE_ACTIVE, TM_ADD_OBJECTIVE);
}

static bool complete_objective(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return set_status(world, args, TM_OBJECTIVE_COMPLETED, TM_COMPLETE_OBJECTIVE);
}

static bool fail_objective(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    return set_status(world, args, TM_OBJECTIVE_FAILED, TM_FAIL_OBJECTIVE);
}

static bool status(TmWorld *world, const TmSlot *args, TmSlot *result) {
    tm_sense(world, tm_key(TM_ON_OBJECTIVE, (uint64_t)args[0].i, 0));
    result->i = world->objectives[args[0].i];
    return true;
}

/* The first one decides the winner. */
static bool end_game(TmWorld *world, const TmSlot *args, G_GNUC_UNUSED TmSlot *result) {
    if (world->ending)
        return true;
    world->ending = true;
    world->winner = args[0].i;
    return tm_call_host(world, world->host->requests[TM_END_GAME], args, NULL);
}

const TmNative tm_player_natives[] = {
    {"set_alliance", set_alliance},
    {"is_enemy", is_enemy},
    {"is_ally", is_ally},
    {"players", players},
    {"add_objective", add_objective},
    {"complete_objective", complete_objective},
    {"fail_objective", fail_objective},
    {"status", status},
    {"end_game", end_game},
    {NULL, NULL},
};
