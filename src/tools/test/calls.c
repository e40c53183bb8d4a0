/* Keeps what the map has done, for the expectations that count it. Values are kept as text, which outlasts them. */
#include "model/tests.h"
#include "run/store/stack.h"
#include "tools/test/trial.h"

enum { CALLS_LISTED = 8 };

typedef struct Value {
    char *text; /* NULL if there is none */
    TmKind kind;
    int64_t id;          /* of a unit type, tag or player; else 0 */
    int64_t type, owner; /* of a unit, as they were then; else 0 */
} Value;

/* One that happened, or a pattern, in which a missing value matches anything. */
typedef struct Call {
    trigmap_time time;
    uint32_t count;
    Value holder;
    Value args[];
} Call;

static Call *new_call(const TmTrial *trial, uint32_t count) {
    Call *call = g_malloc0(sizeof(Call) + count * sizeof(Value));
    call->time = trial->world->now;
    call->count = count;
    return call;
}

static void free_call(void *item) {
    Call *call = item;
    g_free(call->holder.text);
    for (uint32_t i = 0; i < call->count; i++)
        g_free(call->args[i].text);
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

static Value value_of(const TmTrial *trial, const TmType *type, const TmSlot *slots) {
    const char *quote = type->kind == TM_TEXT ? "'" : "";
    GString *text = g_string_new(quote);
    tm_value_format(&trial->world->values, text, type, slots, SIZE_MAX);
    Value value = {.text = g_string_free(g_string_append(text, quote), false), .kind = type->kind};
    if (type->kind == TM_UNIT_TYPE || type->kind == TM_TAG || type->kind == TM_PLAYER)
        value.id = slots->i;
    if (type->kind == TM_UNIT && slots->i != 0) {
        value.type = tm_unit(trial->world, slots->i)->fields[TM_UNIT_KIND].i;
        value.owner = tm_unit(trial->world, slots->i)->fields[TM_UNIT_OWNER].i;
    }
    return value;
}

/* == Noting == */

void tm_note_call(TmTrial *trial, const TmDecl *subject, int64_t holder, const TmVariables *params,
                  const TmSlot *args) {
    GPtrArray *calls = g_hash_table_lookup(trial->calls, subject);
    if (!calls)
        return;
    Call *call = new_call(trial, params->count);
    if (holder)
        call->holder = value_of(trial, tm_simple_type(trial->world->map, TM_UNIT), &(TmSlot){.i = holder});
    for (uint32_t i = 0; i < params->count; i++) {
        call->args[i] = value_of(trial, params->at[i]->type, args);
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

static Call *pattern_of(const TmTrial *trial, const TmStep *step, const TmSlot *const *values) {
    Call *pattern = new_call(trial, step->stmt.entry->params.count - TM_STEP_PATTERN);
    if (values[TM_STEP_UNIT])
        pattern->holder = value_of(trial, step->stmt.args[TM_STEP_UNIT]->type, values[TM_STEP_UNIT]);
    for (uint32_t i = 0; i < pattern->count; i++)
        if (values[TM_STEP_PATTERN + i])
            pattern->args[i] = value_of(trial, step->stmt.args[TM_STEP_PATTERN + i]->type, values[TM_STEP_PATTERN + i]);
    return pattern;
}

static bool matches(const TmMap *map, const Value *value, const Value *wanted) {
    if (!wanted->text)
        return true;
    if (value->type == 0 || wanted->kind == TM_UNIT)
        return g_strcmp0(wanted->text, value->text) == 0;
    if (wanted->kind == TM_TAG)
        return tm_type_has_tag(tm_map_get(map, TRIGMAP_UNIT_TYPES, value->type), wanted->id);
    return wanted->id == (wanted->kind == TM_PLAYER ? value->owner : value->type);
}

int64_t tm_count_calls(const TmTrial *trial, const TmStep *step, const TmSlot *const *values) {
    const GPtrArray *calls = g_hash_table_lookup(trial->calls, step->subject);
    Call *pattern = pattern_of(trial, step, values);
    int64_t count = 0;
    for (guint i = 0; i < calls->len; i++) {
        const Call *call = calls->pdata[i];
        bool fits = matches(trial->world->map, &call->holder, &pattern->holder);
        for (uint32_t k = 0; k < pattern->count && fits; k++)
            fits = matches(trial->world->map, &call->args[k], &pattern->args[k]);
        count += fits;
    }
    free_call(pattern);
    return count;
}

/* == Showing == */

static void format_call(GString *out, const TmStep *step, const Call *call) {
    const char *before = "(";
    tm_decl_format(out, step->subject);
    for (uint32_t i = 0; i < call->count; i++) {
        if (call->args[i].text) {
            g_string_append_printf(out, "%s%s: %s", before, tm_counted_params(step->subject).at[i]->decl.name,
                                   call->args[i].text);
            before = ", ";
        }
    }
    g_string_append(out, before[0] == '(' ? "" : ")");
    if (call->holder.text)
        g_string_append_printf(out, " for %s", call->holder.text);
}

void tm_format_pattern(const TmTrial *trial, GString *out, const TmStep *step, const TmSlot *const *values) {
    Call *pattern = pattern_of(trial, step, values);
    format_call(out, step, pattern);
    free_call(pattern);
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
        format_call(line, step, call);
        tm_trial_detail(trial, "  %s", line->str);
    }
}
