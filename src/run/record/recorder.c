/* Writes a recording: its head, and a line for each thing that passes between a world and its host. */
#include "run/record/recorder.h"

#include "base/digest.h"
#include "base/limits.h"
#include "run/api/inbox.h"
#include "run/record/journal.h"
#include "run/record/words.h"
#include "run/save/resume.h"
#include "run/store/collect.h"
#include "run/store/faults.h"
#include "run/store/journal-hooks.h"
#include "run/store/trace.h"
#include "run/store/unit-table.h"

#include <string.h>

enum { DEFAULT_HASH_EVERY = 10000, MOST_HELD_BYTES = 64 * 1024 };

/* Up to this many units and players, a whole hash is too short to be worth spreading. */
enum { MOST_HASHED_WHOLE = 256 };

static void flush(TmWorld *world) {
    TmJournal *journal = world->journal;
    if (journal->out->len > 0 && !journal->broken) {
        bool advancing = world->advancing;
        world->advancing = world->reporting = true;
        journal->sum = tm_digest_bytes(journal->sum, journal->out->str, journal->out->len);
        journal->broken = !journal->options.write(journal->options.context, journal->out->str, journal->out->len);
        world->advancing = advancing;
        world->reporting = false;
    }
    g_string_truncate(journal->out, 0);
}

static void end_line(TmWorld *world) {
    g_string_append_c(world->journal->out, '\n');
    if (world->journal->out->len > MOST_HELD_BYTES)
        flush(world);
}

/* False unless a recording is being made. */
static bool begin_line(TmWorld *world, const char *word) {
    if (tm_is_recording(world))
        tm_journal_write_word(world, word);
    return tm_is_recording(world);
}

static void write_text(TmWorld *world, const char *word, const char *text) {
    if (begin_line(world, word)) {
        tm_journal_write_text(world, text);
        end_line(world);
    }
}

static void write_hex(TmWorld *world, const char *word, uint64_t number) {
    g_string_append_printf(world->journal->out, "%s %016" G_GINT64_MODIFIER "x\n", word, (guint64)number);
}

static void write_sum(TmWorld *world) {
    TmJournal *journal = world->journal;
    write_hex(world, "sum", tm_digest_bytes(journal->sum, journal->out->str, journal->out->len));
}

static void write_whole_hash(TmWorld *world) {
    if (world->journal->options.hash_every != TRIGMAP_NEVER)
        write_hex(world, "hash", trigmap_world_hash(world));
    world->journal->hashed_at = world->now;
}

/* A world that has once been large stays in slices, so that no unit ever goes unhashed for longer than a period. */
static bool is_hashed_in_slices(TmWorld *world) {
    TmJournal *journal = world->journal;
    if (journal->slices == NULL && journal->options.hash_every != TRIGMAP_NEVER &&
        (uint64_t)world->units.living + world->players.ids.count > MOST_HASHED_WHOLE)
        journal->slices = tm_slices_new(world);
    return journal->slices != NULL;
}

static void write_slices(TmWorld *world) {
    TmJournal *journal = world->journal;
    TmSliceRange range = tm_slices_due(journal->hashed_at, world->now, journal->options.hash_every);
    if (range.count > 0) {
        g_string_append_printf(journal->out, "slices %u %u", range.first, range.count);
        write_hex(world, "", tm_hash_slices(journal->slices, world, range));
        journal->hashed_at = world->now;
    }
}

static void plan_checks(TmWorld *world) {
    trigmap_time every = world->journal->options.hash_every;
    world->journal->check_at =
        world->now + (every != TRIGMAP_NEVER ? MIN(every, TRIGMAP_TIME_MAX) : DEFAULT_HASH_EVERY);
}

static void write_due_checks(TmWorld *world) {
    bool is_due = world->now >= world->journal->check_at;
    if (is_hashed_in_slices(world))
        write_slices(world);
    else if (is_due)
        write_whole_hash(world);
    if (is_due) {
        write_sum(world);
        plan_checks(world);
    }
}

/* For a unit that waits in the inbox, the line that spawns it will have what the host has stored on it. */
static bool begin_note(TmWorld *world, const char *word, int64_t unit) {
    bool is_named = unit <= tm_map_count(world->map, TRIGMAP_UNITS) || tm_unit(world, unit)->serial != 0 ||
                    tm_alias_of(world, unit) != 0;
    if (!is_named || !begin_line(world, word))
        return false;
    tm_journal_write_simple(world, TM_UNIT, unit);
    return true;
}

/* A replay's units get other handles than the game's had, and a recovery has to give them theirs back. */
static void write_new_handles(TmWorld *world) {
    GArray *handles = world->journal->new_units;
    for (guint i = 0; i < handles->len; i++) {
        int64_t place = 0;
        if (tm_unit_place(world, g_array_index(handles, trigmap_unit, i), &place) &&
            begin_note(world, "handle", place)) {
            tm_journal_write_int(world, (int64_t)g_array_index(handles, trigmap_unit, i));
            end_line(world);
        }
    }
    g_array_set_size(handles, 0);
}

static void record_fact(TmWorld *world, TmFact *fact) {
    if (tm_is_recording(world)) {
        tm_journal_write_fact(world, fact);
        end_line(world);
    }
}

static void note_inbox_written(TmWorld *world) {
    world->journal->written_slots = world->inbox.waiting.tail - world->inbox.waiting.head;
}

/* Nothing happens in a world between two advances, so the facts that are still in its inbox can be written together.
 * Those of a failed batch have left it by then. */
static void write_inbox(TmWorld *world) {
    const TmSlotBuffer *facts = &world->inbox.waiting;
    for (size_t at = facts->head + world->journal->written_slots; at < facts->tail;
         at += TM_FACT_HEAD + tm_fact_at(facts, at)->width)
        record_fact(world, tm_fact_at(facts, at));
    note_inbox_written(world);
}

static void record_advance(TmWorld *world, trigmap_time time) {
    if (tm_is_recording(world)) {
        /* The time of a game that is over stands still, so the host may name an earlier one than it did before. */
        world->journal->advanced_to = world->stage == TM_OVER ? MAX(time, world->journal->advanced_to) : time;
        write_inbox(world);
        tm_journal_write_word(world, "advance");
        tm_journal_write_int(world, world->journal->advanced_to);
        end_line(world);
        flush(world);
    }
}

static void record_advanced(TmWorld *world, const TmAllowance *allowance) {
    if (!tm_is_recording(world))
        return;
    /* The facts that an allowance has left waiting were written before the advance. */
    note_inbox_written(world);
    write_new_handles(world);
    bool has_stopped = allowance != NULL && allowance->stopped;
    tm_journal_write_word(world, has_stopped ? "stopped" : "done");
    if (has_stopped) {
        tm_journal_write_count(world, allowance->cascades_done);
        tm_journal_write_int(world, world->now);
    }
    end_line(world);
    write_due_checks(world);
    flush(world);
}

/* A replay writes a call too, to compare it. */
static void begin_call(TmWorld *world, const char *word, const TmDecl *decl) {
    if (!tm_is_recording(world))
        g_string_truncate(world->journal->out, 0);
    tm_journal_write_word(world, "call");
    tm_journal_write_int(world, world->now);
    tm_journal_write_word(world, word);
    if (decl != NULL)
        tm_journal_write_name(world, decl);
}

/* The host gets the line before the call, in which it may crash. */
static void end_call(TmWorld *world) {
    if (!tm_is_recording(world))
        return;
    trigmap_place place = tm_span_place(tm_trace_source(world).span);
    if (place.file != NULL) {
        const char *slash = strrchr(place.file, '/');
        tm_journal_write_word(world, ";");
        tm_journal_write_text(world, slash != NULL ? slash + 1 : place.file);
        tm_journal_write_count(world, place.line);
    }
    end_line(world);
    flush(world);
}

static void record_request(TmWorld *world, const TmDecl *entry, const TmVariables *params, const TmSlot *args) {
    begin_call(world, entry->category == TRIGMAP_FUNCTIONS ? "function" : "action", entry);
    tm_journal_write_args(world, params, args);
    end_call(world);
}

static void record_field(TmWorld *world, const TmVariable *field, int64_t holder, const TmSlot *value) {
    bool of_unit = field->storage == TM_UNIT_FIELD;
    begin_call(world, of_unit ? "field" : "player_field", &field->decl);
    tm_journal_write_simple(world, of_unit ? TM_UNIT : TM_PLAYER, holder);
    tm_journal_write_value(world, field->type, value);
    end_call(world);
}

static void record_creation(TmWorld *world, int64_t unit) {
    const TmSlot *fields = tm_unit(world, unit)->fields;
    tm_give_alias(world, unit);
    begin_call(world, "create_unit", NULL);
    tm_journal_write_simple(world, TM_UNIT, unit);
    tm_journal_write_simple(world, TM_UNIT_TYPE, fields[TM_UNIT_KIND].i);
    tm_journal_write_simple(world, TM_PLAYER, fields[TM_UNIT_OWNER].i);
    tm_journal_write_value(world, tm_simple_type(world->map, TM_POINT), fields + TM_UNIT_XY);
    end_call(world);
}

static void record_start(TmWorld *world, const TmOrders *orders) {
    const TmOrder *order = orders->first;
    begin_call(world, orders->resumed ? "resume" : "start", &order->entry->decl);
    tm_journal_write_simple(world, TM_UNIT, orders->unit);
    tm_journal_write_args(world, &order->entry->params, order->args);
    if (orders->resumed)
        tm_journal_write_int(world, order->progress);
    end_call(world);
}

static void record_stop(TmWorld *world, const TmEntry *entry, const trigmap_order *order, trigmap_stop_reason reason) {
    static const char *const reasons[] = {"cancelled", "interrupted", "target_gone", "unit_gone"};
    int64_t unit = 0;
    tm_unit_place(world, order->unit, &unit);
    begin_call(world, "stop", &entry->decl);
    tm_journal_write_simple(world, TM_UNIT, unit);
    tm_journal_write_word(world, reasons[reason]);
    end_call(world);
}

static void record_return(TmWorld *world, const char *failure, TmCallEnd end, const TmType *type,
                          const TmSlot *answer) {
    static const char *const words[] = {
        [TM_CALL_RETURNED] = "return", [TM_CALL_REFUSED] = "refuse", [TM_CALL_DEFERRED] = "defer"};
    if (failure != NULL) {
        write_text(world, "fail", failure);
    } else if (begin_line(world, words[end])) {
        if (type != NULL)
            tm_journal_write_value(world, type, answer);
        end_line(world);
    }
}

static void record_player(TmWorld *world, const char *name) {
    write_text(world, "add_player", name);
}

static void record_arrival(TmWorld *world, const void *save, size_t size, int64_t elapsed, const TmSlot *place) {
    if (!begin_line(world, "import_player"))
        return;
    g_autofree char *encoded = g_base64_encode(save, size);
    tm_journal_write_text(world, encoded);
    tm_journal_write_int(world, elapsed);
    if (place != NULL)
        tm_journal_write_value(world, tm_simple_type(world->map, TM_POINT), place);
    end_line(world);
}

static void record_error(TmWorld *world, const char *message) {
    write_text(world, "error", message);
}

static void record_id(TmWorld *world, int64_t unit) {
    if (begin_note(world, "id", unit)) {
        tm_journal_write_count(world, tm_unit(world, unit)->host_id);
        end_line(world);
    }
}

static void record_keep(TmWorld *world, int64_t unit) {
    if (begin_note(world, tm_unit(world, unit)->kept ? "keep" : "release", unit))
        end_line(world);
}

static void record_progress(TmWorld *world, trigmap_ticket ticket, int64_t progress) {
    uint32_t unit = (uint32_t)ticket;
    bool is_stopping = ticket == tm_ticket_of(world, unit, true);
    if (ticket != 0 && (is_stopping || ticket == tm_ticket_of(world, unit, false)) &&
        begin_note(world, is_stopping ? "stopped_at" : "progress", unit)) {
        tm_journal_write_int(world, progress);
        end_line(world);
    }
}

void tm_open_journal(TmWorld *world) {
    static const TmJournalHooks hooks = {
        .advance = record_advance,
        .advanced = record_advanced,
        .fact = record_fact,
        .request = record_request,
        .field = record_field,
        .creation = record_creation,
        .start = record_start,
        .stop = record_stop,
        .returned = record_return,
        .player = record_player,
        .arrival = record_arrival,
        .id = record_id,
        .keep = record_keep,
        .progress = record_progress,
        .error = record_error,
        .numbered = tm_note_unit_number,
        .needs = tm_replay_needs,
        .free = tm_journal_free,
    };
    world->journal = tm_journal_new();
    world->journal_hooks = &hooks;
}

static void write_bindings(TmWorld *world, const TmBindingWord *kind) {
    for (uint32_t id = 1; id <= tm_map_count(world->map, kind->category); id++) {
        const TmBinding *binding = &tm_bindings_of(world->host, kind)[id];
        if (binding->call != NULL || binding->start != NULL) {
            tm_journal_write_word(world, "bind");
            tm_journal_write_word(world, kind->word);
            tm_journal_write_name(world, binding->decl);
            g_string_append(world->journal->out, binding->stop != NULL ? " stop" : "");
            end_line(world);
        }
    }
}

static void write_head(TmWorld *world) {
    GString *out = world->journal->out;
    g_string_append_printf(out, TM_RECORDING_MAGIC "%d\n", TM_RECORDING_VERSION);
    write_text(world, "engine", trigmap_version());
    write_text(world, "map", world->map->name != NULL ? world->map->name : "");
    write_hex(world, "fingerprint", trigmap_map_fingerprint(world->map));
    g_string_append_printf(out, "seed %" G_GUINT64_FORMAT "\n", (guint64)world->seed);
    g_string_append(out, world->host_reports_approaches ? "option host_reports_approaches\n" : "");
    g_string_append(out, world->unindexed ? "option unindexed\n" : "");
    if (tm_has_calendar(world))
        g_string_append_printf(out, "clock %" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n", (gint64)world->start_time,
                               (gint64)world->utc_offset);
    for (const TmLimitWord *limit = tm_limit_words; limit->word != NULL; limit++) {
        g_string_append_printf(out, "limit %s %" G_GUINT64_FORMAT "\n", limit->word,
                               (guint64)*tm_limit_of(&world->limits, limit));
    }
    for (const TmBindingWord *kind = tm_binding_words; kind->word != NULL; kind++)
        write_bindings(world, kind);
}

/* What the host has done to a world that hasn't started, but for the facts that wait. */
static void write_preparations(TmWorld *world) {
    for (uint32_t id = tm_map_count(world->map, TRIGMAP_PLAYERS) + 1; id <= world->players.last_id; id++)
        record_player(world, tm_player(world, id)->name);
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_UNITS); id++) {
        if (tm_unit(world, id)->host_id != 0)
            record_id(world, id);
        if (tm_unit(world, id)->kept)
            record_keep(world, id);
    }
}

/* Whether the seed alone makes this world again. */
static bool is_fresh(const TmWorld *world) {
    TmRandom seeded;
    tm_random_seed(&seeded, world->seed);
    return world->stage == TM_UNSTARTED && memcmp(&seeded, &world->random, sizeof seeded) == 0;
}

static void write_save(TmWorld *world, const trigmap_save *save) {
    size_t size = 0;
    const char *bytes = trigmap_save_bytes(save, &size);
    g_string_append(world->journal->out, world->pending.state != NULL ? "from restored\n" : "from running\n");
    for (const char *at = bytes; at < bytes + size;) {
        const char *end = memchr(at, '\n', (size_t)(bytes + size - at));
        g_string_append_len(g_string_append_c(world->journal->out, '|'), at, end - at);
        end_line(world);
        at = end + 1;
    }
}

/* A save leaves out the gone units that nothing holds. The host may still name one until the collector has run, so
 * they are kept for the save, and released by the recording's first lines. */
static bool begin_with_save(TmWorld *world) {
    tm_finish_sweeping(world);
    /* The save leaves these out, and the replay has to count the same cascades. */
    tm_drop_stale_tickets(world);
    GArray *loose = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (uint32_t place = tm_map_count(world->map, TRIGMAP_UNITS) + 1; place < world->units.count; place++) {
        TmUnit *unit = tm_unit(world, place);
        if (unit->state == TM_PRESENT && !unit->kept && !tm_is_alive(world, place)) {
            unit->kept = true;
            g_array_append_val(loose, place);
        }
    }
    trigmap_save *save = trigmap_save_world(world, NULL, 0);
    for (guint i = 0; i < loose->len; i++)
        tm_unit(world, g_array_index(loose, uint32_t, i))->kept = false;
    if (save != NULL) {
        write_head(world);
        write_save(world, save);
        g_string_append(world->journal->out, "begin\n");
        note_inbox_written(world);
        tm_adopt_units(world);
        for (guint i = 0; i < loose->len; i++)
            record_keep(world, g_array_index(loose, uint32_t, i));
    }
    g_array_unref(loose);
    bool saved = save != NULL;
    trigmap_save_free(save);
    return saved;
}

typedef struct Blob {
    const void *bytes;
    size_t size;
} Blob;

/* Writes all that the host has done so far, so that the recording holds what a save would. The blob may be NULL. */
static void write_checkpoint(TmWorld *world, const Blob *blob) {
    write_inbox(world);
    write_new_handles(world);
    if (blob != NULL) {
        g_autofree char *encoded = g_base64_encode(blob->bytes, blob->size);
        g_string_append(g_string_append(world->journal->out, blob->size > 0 ? "blob " : "blob"), encoded);
        end_line(world);
        write_sum(world);
    }
}

static trigmap_status check_call(TmWorld *world, const char *verb, const Blob *blob) {
    if (world == NULL)
        return TRIGMAP_ERROR_ARGUMENT;
    if (world->advancing || world->inbox.in_batch) {
        return tm_refuse(world, TRIGMAP_ERROR_STATE, "a recording can't %s inside a %s", verb,
                         world->advancing ? "callback" : "batch");
    }
    if (blob != NULL && ((blob->bytes == NULL && blob->size > 0) || blob->size > INT32_MAX))
        return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT,
                         blob->bytes == NULL ? "the blob is NULL" : "the blob is over 2 GiB");
    return TRIGMAP_OK;
}

static trigmap_status check_started(TmWorld *world, const char *verb, const Blob *blob) {
    trigmap_status status = check_call(world, verb, blob);
    if (status == TRIGMAP_OK && (world->journal == NULL || world->journal->options.write == NULL))
        return tm_refuse(world, TRIGMAP_ERROR_STATE, "this world isn't being recorded");
    return status;
}

static trigmap_status check_written(TmWorld *world) {
    return world->journal->broken
               ? tm_refuse(world, TRIGMAP_ERROR_IO, "the recording couldn't be written, and ends there")
               : TRIGMAP_OK;
}

static trigmap_status close_journal(TmWorld *world) {
    trigmap_status status = check_written(world);
    g_clear_pointer(&world->journal, tm_journal_free);
    return status;
}

static trigmap_status start(TmWorld *world, const trigmap_recording_options *options, const Blob *blob) {
    trigmap_recording_options full;
    trigmap_status status = check_call(world, "start or stop", blob);
    if (status != TRIGMAP_OK)
        return status;
    if (!tm_options_copy(&full, sizeof full, options) || full.write == NULL || full.hash_every < 0) {
        return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT,
                         "a recording's options need their size, a write callback, and no negative hash_every");
    }
    if (world->journal != NULL && world->journal->broken)
        g_clear_pointer(&world->journal, tm_journal_free);
    if (world->journal != NULL) {
        return tm_refuse(world, TRIGMAP_ERROR_STATE, "this world is being %s",
                         world->journal->options.write != NULL ? "recorded already" : "replayed");
    }
    full.hash_every = full.hash_every != 0 ? full.hash_every : DEFAULT_HASH_EVERY;
    tm_open_journal(world);
    world->journal->options = full;
    world->journal->hashed_at = world->now;
    plan_checks(world);
    if (is_fresh(world)) {
        write_head(world);
        g_string_append(world->journal->out, "begin\n");
        write_preparations(world);
    } else if (!begin_with_save(world)) {
        close_journal(world);
        return world->pending.state != NULL && world->pending.state->is_edited ? TRIGMAP_ERROR_STATE
                                                                               : TRIGMAP_ERROR_LIMIT;
    }
    /* Sorting a large world's units into slices is better done here than in a tick. */
    is_hashed_in_slices(world);
    write_checkpoint(world, blob);
    g_string_append(world->journal->out, "ready\n");
    flush(world);
    return world->journal->broken ? close_journal(world) : TRIGMAP_OK;
}

trigmap_status trigmap_recording_start(trigmap_world *world, const trigmap_recording_options *options) {
    return start(world, options, NULL);
}

trigmap_status trigmap_recording_start_with_blob(trigmap_world *world, const trigmap_recording_options *options,
                                                 const void *blob, size_t size) {
    return start(world, options, &(Blob){blob, size});
}

trigmap_status trigmap_recording_checkpoint(trigmap_world *world, const void *blob, size_t size) {
    const Blob given = {blob, size};
    trigmap_status status = check_started(world, "take a checkpoint", &given);
    if (status != TRIGMAP_OK)
        return status;
    if (tm_is_recording(world)) {
        write_checkpoint(world, &given);
        flush(world);
    }
    return check_written(world);
}

trigmap_status trigmap_recording_stop(trigmap_world *world) {
    trigmap_status status = check_started(world, "start or stop", NULL);
    if (status != TRIGMAP_OK)
        return status;
    if (tm_is_recording(world)) {
        write_checkpoint(world, NULL);
        write_whole_hash(world);
        write_sum(world);
        g_string_append(world->journal->out, "end\n");
        flush(world);
    }
    return close_journal(world);
}

bool trigmap_is_recording(const trigmap_world *world) {
    return world != NULL && tm_is_recording(world);
}
