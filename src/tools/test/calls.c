/* Keeps what the map has done, for the expectations that count it. Values are kept as text, which outlasts them. */
#include "tools/test/calls.h"

#include "model/texts.h"
#include "tools/common/trace.h"
#include "tools/test/failure.h"

#include <string.h>

enum { CALLS_LISTED = 8 };

typedef struct CountedValue {
    char *text; /* NULL if there is none */
    TmKind kind;
    int64_t id;             /* of a unit type, tag or player; else 0 */
    int64_t type, owner;    /* of a unit, as they were then; else 0 */
    const TmText *wordings; /* of a text in a pattern */
} CountedValue;

/* One that happened, or a pattern, in which a missing value matches anything. */
typedef struct CountedCall {
    trigmap_time time;
    uint32_t count;
    CountedValue holder;
    CountedValue part; /* of a pattern: what one of the texts must contain */
    char *language;    /* of the player that it was for, in which its texts are kept; or NULL */
    CountedValue args[];
} CountedCall;

static CountedCall *new_call(const TmTestRunner *runner, uint32_t count) {
    CountedCall *call = g_malloc0(sizeof(CountedCall) + count * sizeof(CountedValue));
    call->time = trigmap_now(runner->world);
    call->count = count;
    return call;
}

static void free_call(void *item) {
    CountedCall *call = item;
    g_free(call->holder.text);
    g_free(call->part.text);
    g_free(call->language);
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

void tm_forget_calls(TmTestRunner *runner) {
    GHashTableIter iter;
    void *calls = NULL;
    for (g_hash_table_iter_init(&iter, runner->calls); g_hash_table_iter_next(&iter, NULL, &calls);)
        g_ptr_array_set_size(calls, 0);
}

static CountedValue value_of(const TmTestRunner *runner, const TmType *type, const TmSlot *slots) {
    GString *text = g_string_new(NULL);
    tm_debug_format_whole(runner->world, text, type, slots);
    CountedValue value = {.text = g_string_free(text, false), .kind = type->kind};
    if (type->kind == TM_UNIT_TYPE || type->kind == TM_TAG || type->kind == TM_PLAYER)
        value.id = slots->i;
    if (type->kind == TM_TEXT)
        value.wordings = slots->text;
    if (type->kind == TM_UNIT && slots->i != 0) {
        value.type = tm_debug_unit_field(runner->world, slots->i, TM_UNIT_KIND).i;
        value.owner = tm_debug_unit_field(runner->world, slots->i, TM_UNIT_OWNER).i;
    }
    return value;
}

/* == Noting == */

/* The player who reads an action's texts: the one that it is done for, or else its only one; or 0. */
static int64_t reader_of(const TmObservedCall *observed) {
    int64_t reader = 0;
    unsigned players = 0;
    for (uint32_t i = 0; i < observed->params.count && observed->subject->category == TRIGMAP_ACTIONS; i++) {
        const TmVariable *param = observed->params.at[i];
        if (param->type->kind != TM_PLAYER)
            continue;
        int64_t player = observed->args[param->offset].i;
        reader = player != TRIGMAP_NEVER && (param->each || players++ == 0) ? player : 0;
        if (param->each)
            break;
    }
    return reader;
}

void tm_note_call(TmTestRunner *runner, const TmObservedCall *observed) {
    GPtrArray *calls = g_hash_table_lookup(runner->calls, observed->subject);
    if (!calls)
        return;
    CountedCall *call = new_call(runner, observed->params.count);
    if (observed->unit)
        call->holder = value_of(runner, tm_simple_type(runner->map, TM_UNIT), &(TmSlot){.i = observed->unit});
    int64_t reader = reader_of(observed);
    if (reader != 0)
        call->language = g_strdup(tm_text_bytes(tm_debug_player_field(runner->world, reader, TM_PLAYER_LANGUAGE).text));
    const TmSlot *args = observed->args;
    for (uint32_t i = 0; i < observed->params.count; i++) {
        const TmVariable *param = observed->params.at[i];
        if (param->type->kind == TM_TEXT)
            call->args[i] = (CountedValue){.text = g_strdup(tm_text_in(args->text, call->language)), .kind = TM_TEXT};
        /* An optional `to` that is left out is no player, and so matches none. */
        else if (!param->each || !param->optional || args->i != TRIGMAP_NEVER)
            call->args[i] = value_of(runner, param->type, args);
        args += param->type->width;
    }
    g_ptr_array_add(calls, call);
}

/* == Counting == */

static CountedCall *pattern_of(const TmTestRunner *runner, const TmStep *step, const TmSlot *const *values) {
    CountedCall *pattern = new_call(runner, step->stmt.entry->params.count - TM_STEP_PATTERN);
    if (values[TM_STEP_UNIT])
        pattern->holder = value_of(runner, step->stmt.args[TM_STEP_UNIT]->type, values[TM_STEP_UNIT]);
    if (values[TM_STEP_CONTAINING])
        pattern->part = value_of(runner, step->stmt.args[TM_STEP_CONTAINING]->type, values[TM_STEP_CONTAINING]);
    for (uint32_t i = 0; i < pattern->count; i++)
        if (values[TM_STEP_PATTERN + i])
            pattern->args[i] =
                value_of(runner, step->stmt.args[TM_STEP_PATTERN + i]->type, values[TM_STEP_PATTERN + i]);
    return pattern;
}

static bool matches(const TmMap *map, const CountedValue *value, const CountedValue *wanted, const char *language) {
    if (!wanted->text)
        return true;
    if (wanted->kind == TM_TEXT)
        return strcmp(tm_text_in(wanted->wordings, language), value->text) == 0;
    if (value->type == 0 || wanted->kind == TM_UNIT)
        return g_strcmp0(wanted->text, value->text) == 0;
    if (wanted->kind == TM_TAG)
        return tm_type_has_tag(tm_map_get(map, TRIGMAP_UNIT_TYPES, value->type), wanted->id);
    return wanted->id == (wanted->kind == TM_PLAYER ? value->owner : value->type);
}

static bool contains(const CountedCall *call, const CountedValue *part) {
    for (uint32_t i = 0; i < call->count; i++)
        if (call->args[i].kind == TM_TEXT && strstr(call->args[i].text, tm_text_in(part->wordings, call->language)))
            return true;
    return false;
}

int64_t tm_count_calls(const TmTestRunner *runner, const TmStep *step, const TmSlot *const *values) {
    const GPtrArray *calls = g_hash_table_lookup(runner->calls, step->subject);
    CountedCall *pattern = pattern_of(runner, step, values);
    int64_t count = 0;
    for (guint i = 0; i < calls->len; i++) {
        const CountedCall *call = calls->pdata[i];
        bool fits = matches(runner->map, &call->holder, &pattern->holder, NULL);
        for (uint32_t k = 0; k < pattern->count && fits; k++)
            fits = matches(runner->map, &call->args[k], &pattern->args[k], call->language);
        count += fits && (!pattern->part.text || contains(call, &pattern->part));
    }
    free_call(pattern);
    return count;
}

/* == Showing == */

static void format_call(GString *out, const TmStep *step, const CountedCall *call) {
    const char *before = "(";
    tm_decl_format(out, step->subject);
    for (uint32_t i = 0; i < call->count; i++) {
        if (call->args[i].text) {
            const char *quote = call->args[i].kind == TM_TEXT ? "'" : "";
            g_string_append_printf(out, "%s%s: %s%s%s", before, tm_counted_params(step->subject).at[i]->decl.name,
                                   quote, call->args[i].text, quote);
            before = ", ";
        }
    }
    g_string_append(out, before[0] == '(' ? "" : ")");
    if (call->part.text)
        g_string_append_printf(out, " containing '%s'", call->part.text);
    if (call->holder.text)
        g_string_append_printf(out, " for %s", call->holder.text);
}

void tm_format_pattern(const TmTestRunner *runner, GString *out, const TmStep *step, const TmSlot *const *values) {
    CountedCall *pattern = pattern_of(runner, step, values);
    format_call(out, step, pattern);
    free_call(pattern);
}

void tm_list_calls(TmTestRunner *runner, const TmStep *step) {
    const GPtrArray *calls = g_hash_table_lookup(runner->calls, step->subject);
    guint first = calls->len - MIN(calls->len, CALLS_LISTED);
    if (first > 0)
        tm_test_detail(runner, "what did happen, the last %d of %u:", CALLS_LISTED, calls->len);
    else if (calls->len > 0)
        tm_test_detail(runner, "what did happen:");
    for (guint i = first; i < calls->len; i++) {
        const CountedCall *call = calls->pdata[i];
        g_autoptr(GString) line = g_string_new("[");
        tm_append_time(line, call->time);
        g_string_append(line, "] ");
        format_call(line, step, call);
        tm_test_detail(runner, "  %s", line->str);
    }
}
