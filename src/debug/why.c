/* Turns an explainer's findings into lines, and remembers what must outlast a world. */
#include "debug/why.h"

#include "base/fixed.h"
#include "debug/wording.h"

enum { RUNS_LISTED = 10 };

typedef struct TriggerTotals {
    const TmTrigger *trigger; /* NULL while the map has none of its name */
    uint64_t events, starts;
} TriggerTotals;

struct TmWhy {
    TmWhyLineFn print;
    void *context;
    const char *const *players; /* or NULL for all */
    trigmap_world *world;
    TmExplainer *explainer;
    TriggerTotals *totals;
    size_t count;
    /* These hold text, since a reload frees the map that it speaks of. */
    GHashTable *disabled;   /* from a TmTriggerRef's key to how it came to be disabled */
    GHashTable *last_tests; /* from a watch's number to how its last test came out */
    unsigned runs;          /* of the trigger that is being summarized */
};

static TriggerTotals *totals_of(const TmWhy *why, const TmTrigger *trigger) {
    for (size_t i = 0; i < why->count; i++)
        if (why->totals[i].trigger == trigger)
            return &why->totals[i];
    return NULL;
}

static bool is_passed_over(const TmWhy *why, TmTriggerRef who) {
    if (!why->players || !who.holder || !who.trigger->behavior || !who.trigger->behavior->of_player)
        return false;
    const char *name = trigmap_player_name(why->world, (trigmap_id)who.holder);
    return !name || !g_strv_contains(why->players, name);
}

/* The event may be NULL. */
static void say(const TmWhy *why, TmTriggerRef who, const char *event, const char *verdict) {
    if (is_passed_over(why, who))
        return;
    g_autoptr(GString) line = g_string_new("why ");
    tm_word_trigger(line, why->world, who);
    g_string_append_printf(line, ": %s%s%s", event ? event : "", event ? ": " : "", verdict);
    why->print(why->context, who.trigger->decl.id, trigmap_now(why->world), line->str);
}

static char *key_of(TmTriggerRef who) {
    GString *key = g_string_new(NULL);
    tm_decl_format(key, &who.trigger->decl);
    g_string_append_printf(key, " %" G_GUINT64_FORMAT, who.attachment);
    return g_string_free(key, false);
}

static const char *how_disabled(const TmWhy *why, TmTriggerRef who) {
    g_autofree char *key = key_of(who);
    const char *known = g_hash_table_lookup(why->disabled, key);
    return known ? known : (who.trigger->enabled ? "it is disabled" : "it is disabled, as it was from the start");
}

/* == Verdicts == */

static void on_reached(void *context, TmTriggerRef who) {
    totals_of(context, who.trigger)->events += !is_passed_over(context, who);
}

static void on_refused(void *context, TmTriggerRef who, const char *event, const TmReason *reason) {
    const TmWhy *why = context;
    g_autoptr(GString) verdict = g_string_new("doesn't start: ");
    tm_word_reason(verdict, why->world, reason, how_disabled(why, who));
    say(why, who, event, verdict->str);
}

static void on_progressed(void *context, TmTriggerRef who, const char *event, trigmap_trace_kind kind,
                          const char *text) {
    g_autofree char *verdict = g_strconcat(kind == TRIGMAP_TRACE_ERROR ? "run error: " : "", text, NULL);
    totals_of(context, who.trigger)->starts += kind == TRIGMAP_TRACE_START && !is_passed_over(context, who);
    say(context, who, event, verdict);
}

static void on_waits(void *context, TmTriggerRef who, const char *event, const TmWaitInfo *wait) {
    const TmWhy *why = context;
    g_autoptr(GString) verdict = g_string_new(NULL);
    tm_word_wait(verdict, why->world, wait);
    say(why, who, event, verdict->str);
}

/* A switch is told at once, since a trigger that is off has no clock or watch whose events could be explained. */
static void on_switched(void *context, TmTriggerRef who, const TmSwitch *change) {
    const TmWhy *why = context;
    g_autoptr(GString) history = g_string_new("it has once=\"true\", and was spent");
    if (change->cause != TM_SWITCHED_BY_ONCE) {
        g_autoptr(GString) action = g_string_new(change->enabled ? "enabled by " : "disabled by ");
        if (change->cause == TM_SWITCHED_BY_HOST) {
            g_string_append(action, "the host");
        } else {
            tm_word_trigger(action, why->world, change->by);
            tm_word_place(action, change->place);
        }
        g_string_printf(history, "it was %s%s", action->str, change->cause == TM_SWITCHED_BY_HOST ? "" : ",");
        say(why, who, NULL, g_string_prepend(action, "is ")->str);
    }
    tm_duration_format(g_string_append(history, " at "), trigmap_now(why->world) - tm_debug_start_time(why->world));
    if (!change->enabled)
        g_hash_table_insert(why->disabled, key_of(who), g_strdup(history->str));
}

/* A test that has just become true needs no line, since the watch fires. */
static void on_tested(void *context, TmTriggerRef who, const TmWatchTest *test) {
    const TmWhy *why = context;
    GString *line = g_string_new(NULL);
    tm_word_watch_test(line, test);
    if ((!test->holds || test->held_before) &&
        g_strcmp0(g_hash_table_lookup(why->last_tests, &test->watch), line->str) != 0)
        say(why, who, NULL, line->str);
    g_hash_table_insert(why->last_tests, g_memdup2(&test->watch, sizeof test->watch), g_string_free(line, false));
}

static void on_ignored(void *context, TmTriggerRef who, const char *event, const TmStmt *wait, const TmReason *reason) {
    const TmWhy *why = context;
    g_autoptr(GString) verdict = g_string_new("doesn't end the wait");
    tm_word_place(verdict, wait->span);
    tm_word_reason(g_string_append(verdict, ": "), why->world, reason, NULL);
    say(why, who, event, verdict->str);
}

/* == The summary == */

static void list_run(void *context, TmTriggerRef who, const TmWaitInfo *wait) {
    TmWhy *why = context;
    if (!is_passed_over(why, who) && why->runs++ < RUNS_LISTED) {
        g_autoptr(GString) line = g_string_new("a run still ");
        tm_word_wait(line, why->world, wait);
        say(why, who, NULL, line->str);
    }
}

static void summarize(TmWhy *why, const TriggerTotals *totals) {
    const TmTrigger *trigger = totals->trigger;
    TmTriggerRef who = {.trigger = trigger};
    size_t holders = trigger->behavior ? tm_debug_holder_count(why->world, trigger->behavior) : 0;
    why->runs = 0;
    tm_debug_each_wait(why->world, trigger, list_run, why);
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "in all: events %" G_GUINT64_FORMAT ", starts %" G_GUINT64_FORMAT ", runs still waiting %u",
                    totals->events, totals->starts, why->runs);
    if (trigger->behavior && holders == 0)
        g_string_append_printf(line, "; nothing has the behavior %s", trigger->behavior->decl.name);
    else if (!trigger->listeners)
        g_string_append(line, "; it has no events, so only <run> or the host starts it");
    else if (!trigger->behavior && !tm_debug_is_enabled(why->world, trigger))
        g_string_append_printf(line, "; %s", how_disabled(why, who));
    else if (totals->events == 0 && trigger->behavior)
        g_string_append_printf(line, "; no event of its kinds reached anything that has the behavior %s",
                               trigger->behavior->decl.name);
    else if (totals->events == 0)
        g_string_append(line, "; no event of its kinds happened");
    size_t dormant = holders > 0 ? tm_debug_dormant_count(why->world, trigger->behavior) : 0;
    if (dormant > 0)
        g_string_append_printf(line, "; dormant units, whose clocks stand still: %zu of %zu", dormant, holders);
    for (uint32_t i = 0; i < trigger->phase_count && holders > 0 && totals->starts == 0; i++)
        g_string_append_printf(line, "%s%s", i == 0 ? "; it is on only in the phase " : " or ",
                               trigger->phases[i]->decl.name);
    say(why, who, NULL, line->str);
}

void tm_why_summarize_one(TmWhy *why, size_t place) {
    if (why->totals[place].trigger)
        summarize(why, &why->totals[place]);
}

void tm_why_summarize(TmWhy *why) {
    for (size_t i = 0; i < why->count; i++)
        tm_why_summarize_one(why, i);
}

/* == Worlds == */

TmWhy *tm_why_new(size_t count, const char *const *players, TmWhyLineFn print, void *context) {
    TmWhy *why = g_new(TmWhy, 1);
    *why = (TmWhy){.print = print,
                   .context = context,
                   .players = players,
                   .totals = g_new0(TriggerTotals, count),
                   .count = count,
                   .disabled = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                   .last_tests = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free)};
    return why;
}

void tm_why_grow(TmWhy *why) {
    why->totals = g_renew(TriggerTotals, why->totals, why->count + 1);
    why->totals[why->count++] = (TriggerTotals){0};
}

void tm_why_free(TmWhy *why) {
    if (!why)
        return;
    g_hash_table_unref(why->disabled);
    g_hash_table_unref(why->last_tests);
    g_free(why->totals);
    g_free(why);
}

void tm_why_attach(TmWhy *why, trigmap_world *world, const trigmap_id *triggers) {
    static const TmExplainerCallbacks callbacks = {on_reached,  on_refused, on_progressed, on_waits,
                                                   on_switched, on_tested,  on_ignored};
    why->world = world;
    why->explainer = tm_explainer_new(world, &callbacks, why);
    for (size_t i = 0; i < why->count; i++) {
        const TmTrigger *trigger =
            triggers[i] ? tm_map_get(trigmap_world_map(world), TRIGMAP_TRIGGERS, triggers[i]) : NULL;
        if (trigger && !totals_of(why, trigger)) {
            why->totals[i].trigger = trigger;
            tm_explainer_follow(why->explainer, trigger);
        }
    }
}

void tm_why_detach(TmWhy *why) {
    tm_explainer_free(g_steal_pointer(&why->explainer));
    why->world = NULL;
    for (size_t i = 0; i < why->count; i++)
        why->totals[i].trigger = NULL;
}
