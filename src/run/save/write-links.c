/* Writes what each watch last read. Testing the watches again would tell the same only of those that have no poll, and
 * could meet a run error twice. */
#include "run/save/write-links.h"

#include "run/save/put.h"
#include "run/save/write-names.h"
#include "run/save/write-values.h"
#include "run/store/links.h"
#include "run/store/unit-index.h"

/* The member that lies in this slot, counted from 1. */
static uint32_t member_at(const TmNames *members, uint64_t slot) {
    uint32_t low = 1;
    uint32_t high = members->count;
    while (low < high) {
        uint32_t middle = high - (high - low) / 2;
        if (members->at[middle].offset <= slot)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static void put_link(TmWriter *writer, const char *word, const int64_t *numbers, size_t count) {
    tm_put_open(writer, word);
    for (size_t i = 0; i < count; i++)
        tm_put_number(writer, numbers[i]);
    tm_put_close(writer);
}

#define PUT_LINK(writer, word, ...) \
    put_link(writer, word, (const int64_t[]){__VA_ARGS__}, sizeof(const int64_t[]){__VA_ARGS__} / sizeof(int64_t))

static void put_named_link(TmWriter *writer, const char *word, trigmap_category category, int64_t id) {
    tm_put_open(writer, word);
    tm_put_decl(writer, category, id);
    tm_put_close(writer);
}

static void write_instance_link(TmWriter *writer, const TmInstance *instance, uint64_t slot) {
    if (!g_hash_table_contains(writer->shared, instance) || slot == TM_INSTANCE_SELF)
        return;
    const TmDecl *behavior = &instance->behavior->decl;
    uint32_t variable =
        slot == TM_INSTANCE_PHASE ? 0 : member_at(tm_members(writer->outline, behavior), slot - TM_INSTANCE_VARIABLES);
    tm_put_open(writer, "behavior");
    tm_put_decl(writer, TRIGMAP_BEHAVIORS, behavior->id);
    tm_put_number(writer, instance->slots[TM_INSTANCE_SELF].i);
    tm_put_number(writer, variable);
    tm_put_close(writer);
}

typedef struct IndexName {
    const char *word;
    trigmap_category category; /* all units go as those of the player 0 */
    int64_t id;
} IndexName;

static void name_index(GHashTable *indexes, const TmList *list, const char *word, trigmap_category category,
                       int64_t id) {
    if (list != NULL)
        g_hash_table_insert(indexes, (void *)list, g_memdup2(&(IndexName){word, category, id}, sizeof(IndexName)));
}

static GHashTable *name_indexes(const TmWorld *world) {
    GHashTable *indexes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    name_index(indexes, world->all_units, "all_units", TRIGMAP_PLAYERS, 0);
    for (uint32_t i = 0; i < world->players.ids.count; i++)
        name_index(indexes, ((const TmPlayer *)world->players.at->pdata[i])->unit_index, "units_of_player",
                   TRIGMAP_PLAYERS, world->players.ids.at[i]);
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_UNIT_TYPES); id++)
        name_index(indexes, tm_made_unit_index(world, TM_UNIT_TYPE, id), "units_of_type", TRIGMAP_UNIT_TYPES, id);
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_TAGS); id++)
        name_index(indexes, tm_made_unit_index(world, TM_TAG, id), "units_of_tag", TRIGMAP_TAGS, id);
    return indexes;
}

static void write_group_link(TmWriter *writer, GHashTable *indexes, const void *group) {
    const IndexName *unit_index = g_hash_table_lookup(indexes, group);
    if (unit_index != NULL && unit_index->category == TRIGMAP_PLAYERS)
        PUT_LINK(writer, unit_index->word, unit_index->id);
    else if (unit_index != NULL)
        put_named_link(writer, unit_index->word, unit_index->category, unit_index->id);
    else if (g_hash_table_contains(writer->shared, group))
        PUT_LINK(writer, "group", tm_share(writer, group, NULL));
}

/* A link to what isn't saved is left out: that can never change again. Its address may be stale, too. */
static void write_link(TmWriter *writer, GHashTable *indexes, TmKey key) {
    const TmNames *const *decls = writer->outline->decls;
    int64_t object = (int64_t)key.object;
    uint32_t detail = (uint32_t)(key.topic >> 8);
    TmTopic topic = tm_key_topic(key);
    bool is_of_unit = topic == TM_ON_UNIT || topic == TM_ON_ORDERS || (topic == TM_ON_BEHAVIORS && detail == 0) ||
                      (topic == TM_ON_FUNCTION && detail % 2 == 0 && object != 0);
    if ((is_of_unit && !writer->reached[object]) || (topic == TM_ON_PLAYER && object == 0))
        return;
    switch (topic) {
    case TM_ON_GLOBAL:
        PUT_LINK(writer, "variable", member_at(decls[TRIGMAP_VARIABLES], key.object));
        break;
    case TM_ON_INSTANCE:
        write_instance_link(writer, tm_key_address(key), detail);
        break;
    case TM_ON_UNIT:
        PUT_LINK(writer, "unit", object, member_at(decls[TRIGMAP_UNIT_FIELDS], detail));
        break;
    case TM_ON_ORDERS:
        PUT_LINK(writer, "orders", object);
        break;
    case TM_ON_BEHAVIORS:
        PUT_LINK(writer, detail == 0 ? "unit_behaviors" : "player_behaviors", object);
        break;
    case TM_ON_PLAYER:
        PUT_LINK(writer, "player", object, member_at(decls[TRIGMAP_PLAYER_FIELDS], detail));
        break;
    case TM_ON_GROUP:
        write_group_link(writer, indexes, tm_key_address(key));
        break;
    case TM_ON_REGION:
        tm_put_open(writer, "region");
        tm_write_region(writer, tm_key_address(key));
        tm_put_close(writer);
        break;
    case TM_ON_TRIGGER:
        put_named_link(writer, "trigger", TRIGMAP_TRIGGERS, detail);
        break;
    case TM_ON_TIMER:
        put_named_link(writer, "timer", TRIGMAP_TIMERS, detail);
        break;
    case TM_ON_FUNCTION:
        tm_put_open(writer, detail % 2 != 0 ? "player_function" : "function");
        tm_put_number(writer, object);
        tm_put_decl(writer, TRIGMAP_FUNCTIONS, detail / 2);
        tm_put_close(writer);
        break;
    case TM_ON_OBJECTIVE:
        tm_put_open(writer, "objective");
        tm_put_decl(writer, TRIGMAP_OBJECTIVES, object);
        if (detail != 0)
            tm_put_number(writer, detail);
        tm_put_close(writer);
        break;
    case TM_ON_STEP:
        put_link(writer, "step", NULL, 0);
        break;
    default:
        put_link(writer, topic == TM_ON_OWNERS ? "owners" : "players", NULL, 0);
    }
}

void tm_write_links(TmWriter *writer) {
    GHashTable *indexes = name_indexes(writer->world);
    tm_put_line(writer, "watches");
    for (guint i = 0; i < writer->watches->len; i++) {
        const TmSubscription *watch = writer->watches->pdata[i];
        tm_put_line(writer, "read");
        tm_put_number(writer, i + 1);
        g_autoptr(GArray) reads = tm_watch_reads(writer->world, watch);
        for (guint k = 0; k < reads->len; k++)
            write_link(writer, indexes, g_array_index(reads, TmKey, k));
        tm_put_close(writer);
    }
    tm_put_close(writer);
    g_hash_table_unref(indexes);
}
