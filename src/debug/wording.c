/* Words a filter that doesn't match, a condition that is false, and a wait. */
#include "debug/wording.h"

#include "base/fixed.h"

#include <string.h>

enum { UNITS_NAMED = 5 };

static void word_holder(GString *out, trigmap_world *world, TmKind kind, int64_t holder) {
    tm_debug_format(world, out, tm_simple_type(trigmap_world_map(world), kind), &(TmSlot){.i = holder});
}

void tm_word_trigger(GString *out, trigmap_world *world, TmTriggerRef who) {
    tm_decl_format(out, &who.trigger->decl);
    if (who.holder && who.trigger->behavior) {
        g_string_append(out, " of ");
        word_holder(out, world, who.trigger->behavior->of_player ? TM_PLAYER : TM_UNIT, who.holder);
    }
}

void tm_word_place(GString *out, TmSpan span) {
    trigmap_place place = tm_span_place(span);
    if (place.file)
        g_string_append_printf(out, " at %s:%u", place.file, place.line);
}

static void word_quoted(GString *out, const char *what, const TmExpr *expr) {
    g_string_append_printf(out, "its %s \"", what);
    tm_debug_format_source(out, expr->span);
    g_string_append_c(out, '"');
}

/* False if the part only spells out its own value, as the name of a unit does. */
static bool word_part(GString *out, const TmPartValue *part) {
    switch (part->kind) {
    case TM_PART_VALUE:
        tm_debug_format_source(out, part->expr->span);
        if (strcmp(out->str, part->text) == 0)
            return false;
        g_string_append_printf(out, " is %s", part->text);
        break;
    case TM_PART_IN_PHASE:
        g_string_append_printf(out, "%s is in the phase ", part->text);
        tm_decl_format(out, part->decl);
        break;
    case TM_PART_NO_BEHAVIOR:
        g_string_append_printf(out, "%s has no behavior %s", part->text, part->decl->name);
        break;
    }
    return true;
}

GPtrArray *tm_part_lines(const GArray *parts) {
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < parts->len; i++) {
        g_autoptr(GString) line = g_string_new(NULL);
        if (word_part(line, &g_array_index(parts, TmPartValue, i)) &&
            !g_ptr_array_find_with_equal_func(lines, line->str, g_str_equal, NULL))
            g_ptr_array_add(lines, g_strdup(line->str));
    }
    return lines;
}

static void word_parts(GString *out, const GArray *parts) {
    g_autoptr(GPtrArray) lines = tm_part_lines(parts);
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(out, "%s%s", i == 0 ? " (" : "; ", (const char *)lines->pdata[i]);
    g_string_append(out, lines->len > 0 ? ")" : "");
}

static void word_condition(GString *out, const TmExpr *test) {
    if (tm_debug_is_element(test))
        g_string_append(out, test->kind == TM_EXPR_NOT ? "its <not>"
                                                       : (test->kind == TM_EXPR_OR ? "its <any>" : "its <all>"));
    else
        word_quoted(out, "condition", test);
    tm_word_place(out, test->span);
    g_string_append(out, " is false");
}

static void word_filter(GString *out, trigmap_world *world, const TmFilter *filter, GHashTable *wanted) {
    for (const TmFilter *part = filter; part; part = part->also) {
        g_string_append(out, part != filter ? " and " : "");
        if (!part->value) {
            g_string_append(out, "any");
            continue;
        }
        g_autoptr(GString) source = g_string_new(NULL);
        g_autoptr(GString) value = g_string_new(NULL);
        tm_debug_format_source(source, part->value->span);
        if (g_hash_table_contains(wanted, part))
            tm_debug_format(world, value, part->value->type, g_hash_table_lookup(wanted, part));
        g_string_append(out, source->len > 0 && source->str[0] != '<' ? source->str : "self");
        if (value->len > 0 && !g_string_equal(source, value))
            g_string_append_printf(out, " (which is %s)", value->str);
    }
}

static void word_mismatch(GString *out, trigmap_world *world, const TmMismatch *mismatch) {
    const TmFilter *first = mismatch->filter;
    g_string_append_printf(out, "its %s is ", mismatch->param->decl.name);
    tm_debug_format(world, out, mismatch->param->type, mismatch->value);
    g_string_append(out, ", but the filter");
    tm_word_place(out, first->span);
    g_string_append(out, " wants ");
    for (const TmFilter *filter = first; filter && filter->param == first->param; filter = filter->next) {
        g_string_append(out, filter != first ? " or " : "");
        word_filter(out, world, filter, mismatch->wanted);
    }
}

void tm_word_reason(GString *out, trigmap_world *world, const TmReason *reason, const char *disabled) {
    switch (reason->kind) {
    case TM_REASON_DISABLED:
        g_string_append(out, disabled);
        break;
    case TM_REASON_OTHER_PHASE:
        g_string_append_printf(out, "it isn't on in the phase %s", reason->phase->name);
        break;
    case TM_REASON_UNIT_GONE:
        g_string_append(out, "its unit is gone");
        break;
    case TM_REASON_FILTERS:
        for (guint i = 0; i < reason->mismatches->len; i++) {
            g_string_append(out, i > 0 ? "; and " : "");
            word_mismatch(out, world, &g_array_index(reason->mismatches, TmMismatch, i));
        }
        break;
    case TM_REASON_FUNCTION_FILTER:
        word_quoted(out, "function filter", reason->expr);
        tm_word_place(out, reason->expr->span);
        g_string_append(out, reason->is_false ? " is false" : " doesn't match");
        word_parts(out, reason->parts);
        break;
    case TM_REASON_FILTER_ERROR:
        g_string_append(out, "a filter met a run error");
        break;
    case TM_REASON_OVERTAKEN:
        g_string_append(out, "what came before it in this event's turn took that turn away");
        break;
    case TM_REASON_CONDITION:
        word_condition(out, reason->expr);
        word_parts(out, reason->parts);
        break;
    case TM_REASON_COOLDOWN:
        g_string_append(out, "it is cooling down, until ");
        tm_duration_format(out, reason->until);
        break;
    case TM_REASON_OVERLAP:
        g_string_append(out, "it is running, and its overlap is ignore");
        break;
    case TM_REASON_RUNAWAY:
        g_string_append(out, "it is in a loop that has passed the budget");
        break;
    }
}

void tm_word_watch_test(GString *out, const TmWatchTest *test) {
    word_quoted(out, test->kind, test->expr);
    g_string_append(out, test->holds ? " is still true, and must be false before it can fire again" : " is false");
    word_parts(out, test->parts);
}

void tm_word_wait(GString *out, trigmap_world *world, const TmWaitInfo *wait) {
    const TmStmt *stmt = wait->stmt;
    if (!stmt) {
        g_string_append(out, "waits for its turn, as its overlap is queue");
        return;
    }
    g_string_append(out, "waits in ");
    tm_debug_format_source(out, stmt->span);
    tm_word_place(out, stmt->span);
    for (const TmListener *listener = stmt->listeners; listener; listener = listener->next) {
        g_string_append(out, listener == stmt->listeners ? ", for " : " or ");
        tm_debug_format_source(out, listener->span);
    }
    if (wait->due != TRIGMAP_NEVER) {
        g_string_append(out, wait->only_for_time ? ", until " : ", at most until ");
        tm_duration_format(out, wait->due);
    }
    if (wait->frozen_left != TRIGMAP_NEVER) {
        tm_duration_format(g_string_append(out, "; its unit is dormant, so its clock stands with "), wait->frozen_left);
        g_string_append(out, " left");
    }
    if (stmt->entry->is_answered)
        g_string_append(out, "; the game hasn't answered");
    if (wait->lock_holder.trigger) {
        g_string_append(out, wait->per ? "; the turn for " : "; it");
        if (wait->per)
            word_holder(out, world, wait->per_kind, wait->per);
        tm_word_trigger(g_string_append(out, " is held by a run of "), world, wait->lock_holder);
    }
    for (guint i = 0; i < MIN(wait->busy_units->len, UNITS_NAMED); i++) {
        const TmBusyUnit *busy = &g_array_index(wait->busy_units, TmBusyUnit, i);
        g_string_append(out, i == 0 ? "; still busy: " : ", ");
        word_holder(out, world, TM_UNIT, busy->unit);
        g_string_append_printf(out, " (%s)", busy->order->decl.name);
    }
    if (wait->busy_units->len > UNITS_NAMED)
        g_string_append_printf(out, " and %u more", wait->busy_units->len - UNITS_NAMED);
}
