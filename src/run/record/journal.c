/* The words of a recording, and the tables that let it name units without their handles. */
#include "run/record/journal.h"

#include "run/orders.h"
#include "run/units.h"

enum { FIRST_PRUNING = 1024 };

const TmFactWords tm_fact_words[TM_FACT_KINDS] = {
    [TM_FACT_SPAWNED] = {.word = "spawned"},
    [TM_FACT_MOVED] = {.word = "moved", .subject = TM_OF_UNIT},
    [TM_FACT_TELEPORTED] = {.word = "teleported", .subject = TM_OF_UNIT},
    [TM_FACT_DAMAGED] = {.word = "damaged", .subject = TM_OF_UNIT},
    [TM_FACT_DIED] = {.word = "died", .subject = TM_OF_UNIT},
    [TM_FACT_REVIVED] = {.word = "revived", .subject = TM_OF_UNIT},
    [TM_FACT_REMOVED] = {.word = "removed", .subject = TM_OF_UNIT},
    [TM_FACT_CHANGED] = {.word = "changed", .subject = TM_OF_UNIT, .category = TRIGMAP_UNIT_FIELDS},
    [TM_FACT_DISTANCE] = {.word = "distance", .subject = TM_OF_UNIT},
    [TM_FACT_ORDERS] = {.word = "orders", .subject = TM_OF_UNIT, .modes = {"replace", "append", "insert"}},
    [TM_FACT_ATTACH] = {.word = "attach", .subject = TM_OF_HOLDER, .category = TRIGMAP_BEHAVIORS},
    [TM_FACT_DETACH] = {.word = "detach", .subject = TM_OF_HOLDER, .category = TRIGMAP_BEHAVIORS},
    [TM_FACT_PRESENT] = {.word = "present", .subject = TM_OF_PLAYER, .modes = {"false", "true"}},
    [TM_FACT_PLAYER_CHANGED] = {.word = "player_changed", .subject = TM_OF_PLAYER, .category = TRIGMAP_PLAYER_FIELDS},
    [TM_FACT_ALLIANCE] = {.word = "alliance",
                          .subject = TM_OF_PLAYER,
                          .category = TRIGMAP_PLAYERS,
                          .modes = {"enemy", "neutral", "ally"}},
    [TM_FACT_ORDER_ENDED] = {.word = "order_ended", .modes = {"done", "failed", "cancelled"}},
    [TM_FACT_EVENT] = {.word = "event", .category = TRIGMAP_EVENTS},
    [TM_FACT_SET] = {.word = "set", .category = TRIGMAP_VARIABLES},
    [TM_FACT_ENABLE] = {.word = "enable", .category = TRIGMAP_TRIGGERS, .modes = {"false", "true"}},
    [TM_FACT_RUN] = {.word = "run", .category = TRIGMAP_TRIGGERS, .modes = {"unchecked", "checked"}},
};

const char *const tm_origin_words[3] = {"built_in:", "game:", "map:"};

#define LIMIT(name) \
    { #name, offsetof(trigmap_limits, name) }

const TmLimitWord tm_limit_words[] = {LIMIT(text_bytes), LIMIT(list_length),  LIMIT(cascade_steps), LIMIT(call_depth),
                                      LIMIT(units),      LIMIT(memory_bytes), LIMIT(runs),          {NULL, 0}};

const TmBindingWord tm_binding_words[] = {
    {"action", TRIGMAP_ACTIONS, offsetof(trigmap_host, actions)},
    {"function", TRIGMAP_FUNCTIONS, offsetof(trigmap_host, functions)},
    {"order", TRIGMAP_ORDERS, offsetof(trigmap_host, orders)},
    {"field", TRIGMAP_UNIT_FIELDS, offsetof(trigmap_host, unit_fields)},
    {"player_field", TRIGMAP_PLAYER_FIELDS, offsetof(trigmap_host, player_fields)},
    {NULL, TRIGMAP_ACTIONS, 0}};

typedef struct Alias {
    trigmap_unit handle;
    uint64_t number;
} Alias;

TmJournal *tm_journal_new(void) {
    TmJournal *journal = g_new0(TmJournal, 1);
    journal->out = g_string_new(NULL);
    journal->aliases = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    journal->prune_at = FIRST_PRUNING;
    journal->sum = TM_FIRST_SUM;
    return journal;
}

void tm_journal_free(TmJournal *journal) {
    g_string_free(journal->out, TRUE);
    g_hash_table_unref(journal->aliases);
    g_clear_pointer(&journal->mentions, g_hash_table_unref);
    g_free(journal);
}

/* FNV-1a. */
uint64_t tm_recording_sum(uint64_t sum, const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        sum = (sum ^ (unsigned char)bytes[i]) * UINT64_C(0x100000001b3);
    }
    return sum;
}

static gboolean is_spent(void *alias, G_GNUC_UNUSED void *same, void *world) {
    int64_t place = 0;
    return !tm_unit_place(world, ((const Alias *)alias)->handle, &place) ||
           (tm_unit(world, place)->serial != 0 && tm_unit(world, place)->state == TM_PRESENT);
}

void tm_give_alias(TmWorld *world, int64_t unit) {
    TmJournal *journal = world->journal;
    if (g_hash_table_size(journal->aliases) >= journal->prune_at) {
        g_hash_table_foreach_remove(journal->aliases, is_spent, world);
        journal->prune_at = (size_t)g_hash_table_size(journal->aliases) * 2 + FIRST_PRUNING;
    }
    Alias *alias = g_new(Alias, 1);
    *alias = (Alias){tm_unit_handle(world, unit), ++journal->last_alias};
    g_hash_table_add(journal->aliases, alias);
    TmMention *mention = tm_mention(journal, -(int64_t)alias->number);
    if (mention != NULL) {
        mention->handle = alias->handle;
    }
}

void tm_alias_waiting(TmWorld *world) {
    const TmTape *facts = &world->inbox.waiting;
    for (size_t at = facts->head; at < facts->tail; at += TM_FACT_HEAD + tm_fact_at(facts, at)->width) {
        if (tm_fact_at(facts, at)->kind == TM_FACT_SPAWNED) {
            tm_give_alias(world, tm_fact_at(facts, at)->subject);
        }
    }
}

uint64_t tm_alias_of(const TmWorld *world, int64_t unit) {
    const Alias *alias = g_hash_table_lookup(world->journal->aliases, &(trigmap_unit){tm_unit_handle(world, unit)});
    return alias != NULL ? alias->number : 0;
}

TmMention *tm_mention(const TmJournal *journal, int64_t key) {
    return journal->mentions != NULL ? g_hash_table_lookup(journal->mentions, &key) : NULL;
}

void tm_record_numbered(TmWorld *world, int64_t unit) {
    TmMention *mention = tm_mention(world->journal, (int64_t)tm_unit(world, unit)->serial);
    if (mention != NULL) {
        mention->handle = tm_unit_handle(world, unit);
    }
}

bool tm_replay_needs(const TmWorld *world, int64_t unit) {
    const TmUnit *found = tm_unit(world, unit);
    if (world->journal->mentions == NULL || found->state == TM_FREE) {
        return false;
    }
    int64_t key = found->serial != 0 ? (int64_t)found->serial : -(int64_t)tm_alias_of(world, unit);
    const TmMention *mention = tm_mention(world->journal, key);
    return mention != NULL && mention->last_line >= world->journal->line;
}

trigmap_ticket tm_ticket_of(const TmWorld *world, int64_t unit, bool stopping) {
    const TmOrders *orders = unit < world->units.count ? tm_unit_orders(tm_unit(world, unit)) : NULL;
    if (orders == NULL || (stopping ? orders->stopping == NULL : orders->serial == 0)) {
        return 0;
    }
    return tm_ticket(world, orders, stopping ? orders->stopping_serial : orders->serial);
}
