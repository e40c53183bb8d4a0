/* Keeps what the map has done, for the expectations that count it. Values are kept as text, which outlasts them. */
#include "cli/test/trial.h"

#include <string.h>

enum { CALLS_LISTED = 8 };

typedef struct Call {
    trigmap_time time;
    char *holder; /* or NULL */
    char **args;
} Call;

static void free_call(void *item) {
    Call *call = item;
    g_free(call->holder);
    g_strfreev(call->args);
    g_free(call);
}

GHashTable *tm_calls_new(const TmTests *tests) {
    GHashTable *calls = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (const TmStep *step = tests->steps; step; step = step->next_in_file)
        if (step->subject && step->kind != TM_STUB)
            g_hash_table_insert(calls, (void *)step->subject, g_ptr_array_new_with_free_func(free_call));
    return calls;
}

void tm_forget_calls(TmTrial *trial) {
    GHashTableIter iter;
    void *calls = NULL;
    for (g_hash_table_iter_init(&iter, trial->calls); g_hash_table_iter_next(&iter, NULL, &calls);)
        g_ptr_array_set_size(calls, 0);
}

static char *text_of(const TmTrial *trial, const TmType *type, const TmSlot *value) {
    const char *quote = type->kind == TM_TEXT ? "'" : "";
    GString *text = g_string_new(quote);
    tm_value_format(&trial->world->values, text, type, value, SIZE_MAX);
    return g_string_free(g_string_append(text, quote), false);
}

static char *unit_text(const TmTrial *trial, int64_t unit) {
    return text_of(trial, tm_simple_type(trial->world->map, TM_UNIT), &(TmSlot){.i = unit});
}

/* == Noting == */

void tm_note_call(TmTrial *trial, const TmDecl *subject, int64_t holder, const TmVariables *params,
                  const TmSlot *args) {
    GPtrArray *calls = g_hash_table_lookup(trial->calls, subject);
    if (!calls)
        return;
    Call *call = g_new(Call, 1);
    *call = (Call){trial->world->now, holder ? unit_text(trial, holder) : NULL, g_new0(char *, params->count + 1)};
    for (uint32_t i = 0; i < params->count; i++) {
        call->args[i] = text_of(trial, params->at[i]->type, args);
        args += params->at[i]->type->width;
    }
    g_ptr_array_add(calls, call);
}

static void note_action(TmTrial *trial, const TmDecl *action, const TmNode *node) {
    TmVariables params = tm_counted_params(action);
    tm_note_call(trial, action, 0, &params, tm_at(trial->world, node->b));
}

static void note_orders(TmTrial *trial, const TmNode *node) {
    enum { MODE_AND_NAME = 2 };
    int64_t unit = tm_at(trial->world, node->a)->i;
    const TmSlot *args = tm_at(trial->world, node->b) + MODE_AND_NAME;
    if (!tm_is_alive(trial->world, unit))
        return;
    for (const TmStmt *order = tm_origin(trial->world)->stmt->body; order; order = order->next) {
        tm_note_call(trial, &order->entry->decl, unit, &order->entry->params, args);
        args += order->entry->params.width;
    }
}

void tm_note_node(TmTrial *trial) {
    const TmWorld *world = trial->world;
    const TmNode *node = world->active->frame->node;
    if (node->op == TM_ACTION || node->op == TM_RESERVE_UNIT)
        note_action(trial, &tm_origin(world)->stmt->entry->decl, node);
    else if (node->op == TM_CALL && world->program->graphs[node->c]->owner->category == TRIGMAP_MAP_ACTIONS)
        note_action(trial, world->program->graphs[node->c]->owner, node);
    else if (node->op == TM_GIVE_ORDERS)
        note_orders(trial, node);
}

/* == Counting == */

static uint32_t pattern_size(const TmStep *step) {
    return step->stmt.entry->params.count - TM_STEP_PATTERN;
}

/* One text for each parameter, or NULL where anything matches. */
static GPtrArray *pattern_of(const TmTrial *trial, const TmStep *step, const TmSlot *const *values) {
    GPtrArray *pattern = g_ptr_array_new_with_free_func(g_free);
    for (uint32_t i = TM_STEP_PATTERN; i < TM_STEP_PATTERN + pattern_size(step); i++)
        g_ptr_array_add(pattern, values[i] ? text_of(trial, step->stmt.args[i]->type, values[i]) : NULL);
    return pattern;
}

int64_t tm_count_calls(const TmTrial *trial, const TmStep *step, const TmSlot *const *values) {
    const GPtrArray *calls = g_hash_table_lookup(trial->calls, step->subject);
    g_autoptr(GPtrArray) pattern = pattern_of(trial, step, values);
    g_autofree char *holder = values[TM_STEP_UNIT] ? unit_text(trial, values[TM_STEP_UNIT]->i) : NULL;
    int64_t count = 0;
    for (guint i = 0; i < calls->len; i++) {
        const Call *call = calls->pdata[i];
        bool matches = !holder || g_strcmp0(holder, call->holder) == 0;
        for (guint k = 0; k < pattern->len && matches; k++)
            matches = !pattern->pdata[k] || strcmp(pattern->pdata[k], call->args[k]) == 0;
        count += matches;
    }
    return count;
}

/* == Showing == */

static void format_call(GString *out, const TmStep *step, const char *holder, char *const *args) {
    const char *before = "(";
    tm_decl_format(out, step->subject);
    for (uint32_t i = 0; i < pattern_size(step); i++) {
        if (args[i]) {
            g_string_append_printf(out, "%s%s: %s", before, tm_counted_params(step->subject).at[i]->decl.name, args[i]);
            before = ", ";
        }
    }
    g_string_append(out, before[0] == '(' ? "" : ")");
    if (holder)
        g_string_append_printf(out, " for %s", holder);
}

void tm_format_pattern(const TmTrial *trial, GString *out, const TmStep *step, const TmSlot *const *values) {
    g_autoptr(GPtrArray) pattern = pattern_of(trial, step, values);
    g_autofree char *holder = values[TM_STEP_UNIT] ? unit_text(trial, values[TM_STEP_UNIT]->i) : NULL;
    format_call(out, step, holder, (char **)pattern->pdata);
}

void tm_list_calls(TmTrial *trial, const TmStep *step) {
    const GPtrArray *calls = g_hash_table_lookup(trial->calls, step->subject);
    guint first = calls->len - MIN(calls->len, CALLS_LISTED);
    if (first > 0)
        tm_trial_detail(trial, "what did happen, the last %d of %u:", CALLS_LISTED, calls->len);
    else if (calls->len > 0)
        tm_trial_detail(trial, "what did happen:");
    for (guint i = first; i < calls->len; i++) {
        const Call *call = calls->pdata[i];
        g_autoptr(GString) line = g_string_new("[");
        tm_append_time(line, call->time);
        g_string_append(line, "] ");
        format_call(line, step, call->holder, call->args);
        tm_trial_detail(trial, "  %s", line->str);
    }
}
