/* The words of a recording, and the tables that let it name units without their handles. */
#include "run/record/journal.h"

#include "base/digest.h"
#include "run/engine/orders.h"
#include "run/save/resume.h"
#include "run/store/unit-table.h"

enum { FIRST_PRUNING = 1024 };

const char *const tm_origin_words[3] = {"built_in:", "game:", "map:"};

#define LIMIT(name) \
    { #name, offsetof(trigmap_limits, name) }

const TmLimitWord tm_limit_words[] = {LIMIT(text_bytes), LIMIT(list_length),  LIMIT(cascade_steps),
                                      LIMIT(call_depth), LIMIT(units),        LIMIT(memory_bytes),
                                      LIMIT(runs),       LIMIT(cascade_work), {NULL, 0}};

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
    journal->new_units = g_array_new(FALSE, FALSE, sizeof(trigmap_unit));
    journal->prune_at = FIRST_PRUNING;
    journal->sum = TM_DIGEST_START;
    return journal;
}

void tm_journal_free(TmJournal *journal) {
    g_string_free(journal->out, TRUE);
    g_hash_table_unref(journal->aliases);
    g_clear_pointer(&journal->mentions, g_hash_table_unref);
    g_array_unref(journal->new_units);
    tm_slices_free(journal->slices);
    g_free(journal);
}

static gboolean is_unneeded(void *alias, G_GNUC_UNUSED void *same, void *world) {
    int64_t place = 0;
    return !tm_unit_place(world, ((const Alias *)alias)->handle, &place) ||
           (tm_unit(world, place)->serial != 0 && tm_unit(world, place)->state == TM_PRESENT);
}

void tm_give_alias(TmWorld *world, int64_t unit) {
    TmJournal *journal = world->journal;
    if (g_hash_table_size(journal->aliases) >= journal->prune_at) {
        g_hash_table_foreach_remove(journal->aliases, is_unneeded, world);
        journal->prune_at = (size_t)g_hash_table_size(journal->aliases) * 2 + FIRST_PRUNING;
    }
    Alias *alias = g_new(Alias, 1);
    *alias = (Alias){tm_unit_handle(world, unit), ++journal->last_alias};
    g_hash_table_add(journal->aliases, alias);
    /* One that has a number was listed when it got that. */
    if (tm_is_recording(world) && tm_unit(world, unit)->serial == 0)
        g_array_append_val(journal->new_units, alias->handle);
    TmMention *mention = tm_mention(journal, -(int64_t)alias->number);
    if (mention != NULL)
        mention->handle = alias->handle;
}

static void find_mention(TmWorld *world, int64_t unit) {
    TmMention *mention = tm_mention(world->journal, (int64_t)tm_unit(world, unit)->serial);
    if (mention != NULL)
        mention->handle = tm_unit_handle(world, unit);
}

void tm_adopt_units(TmWorld *world) {
    /* Aliases go by the places in the save, which a replay's edited map may have changed. */
    const TmCarried *carried = world->journal->mentions != NULL ? world->carried : NULL;
    for (uint32_t saved = 1; saved < (carried != NULL ? carried->count : world->units.count); saved++) {
        uint32_t place = carried != NULL ? carried->at[saved].place : saved;
        const TmUnit *unit = tm_unit(world, place);
        if (place > tm_map_count(world->map, TRIGMAP_UNITS) && unit->state != TM_FREE)
            (unit->serial != 0 ? find_mention : tm_give_alias)(world, place);
    }
}

uint64_t tm_alias_of(const TmWorld *world, int64_t unit) {
    const Alias *alias = g_hash_table_lookup(world->journal->aliases, &(trigmap_unit){tm_unit_handle(world, unit)});
    return alias != NULL ? alias->number : 0;
}

TmMention *tm_mention(const TmJournal *journal, int64_t key) {
    return journal->mentions != NULL ? g_hash_table_lookup(journal->mentions, &key) : NULL;
}

void tm_note_unit_number(TmWorld *world, int64_t unit) {
    TmJournal *journal = world->journal;
    find_mention(world, unit);
    if (journal->slices != NULL && !journal->broken)
        tm_slices_add(journal->slices, world, unit);
    if (tm_is_recording(world) && tm_alias_of(world, unit) == 0)
        g_array_append_vals(journal->new_units, &(trigmap_unit){tm_unit_handle(world, unit)}, 1);
}

bool tm_replay_needs(const TmWorld *world, int64_t unit) {
    const TmUnit *found = tm_unit(world, unit);
    if (world->journal->mentions == NULL || found->state == TM_FREE)
        return false;
    int64_t key = found->serial != 0 ? (int64_t)found->serial : -(int64_t)tm_alias_of(world, unit);
    const TmMention *mention = tm_mention(world->journal, key);
    return mention != NULL && mention->last_line >= world->journal->line;
}

trigmap_ticket tm_ticket_of(const TmWorld *world, int64_t unit, bool stopping) {
    const TmOrders *orders = unit < world->units.count ? tm_unit_orders(tm_unit(world, unit)) : NULL;
    if (orders == NULL || (stopping ? orders->stopping == NULL : orders->serial == 0))
        return 0;
    return tm_ticket(world, orders, stopping ? orders->stopping_serial : orders->serial);
}
