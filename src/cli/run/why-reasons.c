/* Puts into words a filter that doesn't match, a condition that is false, and a wait. */
#include "cli/run/parts.h"
#include "cli/run/why.h"
#include "run/engine/filters.h"
#include "run/engine/subscriptions.h"
#include "run/store/trace.h"

enum { UNITS_NAMED = 5 };

void tm_why_place(GString *out, TmSpan span) {
    trigmap_place place = tm_span_place(span);
    if (place.file)
        g_string_append_printf(out, " at %s:%u", place.file, place.line);
}

/* <conditions>, <all>, <any> or <not>, as against an expression. */
static bool is_element(const TmExpr *test) {
    return !test->span.source || test->span.source->text[test->span.start] == '<' ||
           (test->span.start > 0 && test->span.source->text[test->span.start - 1] == '<');
}

static void list_parts(GHashTable *parts, const TmWorld *world, const TmExpr *test, GPtrArray *lines) {
    if (!is_element(test))
        tm_parts_list(parts, world, test, lines);
    for (uint32_t i = 0; is_element(test) && i < test->arg_count; i++)
        list_parts(parts, world, test->args[i], lines);
}

void tm_why_parts(GString *out, GHashTable *parts, const TmWorld *world, const TmExpr *test) {
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    if (test->type->kind == TM_BOOL)
        g_hash_table_remove(parts, test);
    list_parts(parts, world, test, lines);
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(out, "%s%s", i == 0 ? " (" : "; ", (const char *)lines->pdata[i]);
    g_string_append(out, lines->len > 0 ? ")" : "");
}

static bool holds_part(const TmExpr *test, const TmExpr *part) {
    bool found = test == part;
    for (uint32_t i = 0; i < test->arg_count && !found; i++)
        found = holds_part(test->args[i], part);
    return found;
}

static const TmExpr *false_one(const TmExpr *test, const TmExpr *last) {
    if (test->kind != TM_EXPR_AND)
        return test;
    /* One that is a constant has no parts, and comes after the last that was worked out. */
    const TmExpr *found = NULL;
    for (uint32_t i = 0; i < test->arg_count; i++) {
        const TmExpr *arg = test->args[i];
        if (arg->constant && !arg->constant->i)
            return false_one(found && !holds_part(test->args[i - 1], last) ? found : arg, last);
        found = holds_part(arg, last) ? arg : found;
    }
    return found ? false_one(found, last) : test;
}

void tm_why_condition(GString *out, GHashTable *parts, const TmWorld *world, const TmExpr *conditions,
                      const TmExpr *last) {
    const TmExpr *test = false_one(conditions, last);
    if (is_element(test)) {
        g_string_append(out, test->kind == TM_EXPR_NOT ? "its <not>"
                                                       : (test->kind == TM_EXPR_OR ? "its <any>" : "its <all>"));
    } else {
        g_string_append(out, "its condition \"");
        tm_append_source(out, test->span);
        g_string_append_c(out, '"');
    }
    tm_why_place(out, test->span);
    g_string_append(out, " is false");
    tm_why_parts(out, parts, world, test);
}

static void append_filter(GString *out, const TmWorld *world, const TmFilter *filter, const TmEvalContext *eval) {
    for (const TmFilter *part = filter; part; part = part->also) {
        g_string_append(out, part != filter ? " and " : "");
        if (!part->value) {
            g_string_append(out, "any");
            continue;
        }
        g_autoptr(GString) source = g_string_new(NULL);
        g_autoptr(GString) value = g_string_new(NULL);
        tm_append_source(source, part->value->span);
        if (part->kind != TM_BY_FUNCTION && part->value->kind != TM_EXPR_LITERAL)
            tm_append_value(world, value, part->value->type, tm_filter_value(world, part, eval));
        g_string_append(out, source->len > 0 && source->str[0] != '<' ? source->str : "self");
        if (value->len > 0 && !g_string_equal(source, value))
            g_string_append_printf(out, " (which is %s)", value->str);
    }
}

bool tm_why_filters(GString *out, TmWorld *world, const TmPlan *plan, TmInstance *instance, const TmSubscription *sub,
                    const TmSlot *args) {
    const TmFilter *first = tm_failing_filter(world, plan, instance, sub, args);
    if (!first)
        return false;
    const TmVariable *param = plan->listener->params.at[first->param];
    TmEvalContext eval = sub ? tm_subscription_context(sub) : (TmEvalContext){.instance = instance};
    g_string_append_printf(out, "its %s is ", param->decl.name);
    tm_append_value(world, out, param->type, args + param->offset);
    g_string_append(out, ", but the filter");
    tm_why_place(out, first->span);
    g_string_append(out, " wants ");
    for (const TmFilter *filter = first; filter && filter->param == first->param; filter = filter->next) {
        g_string_append(out, filter != first ? " or " : "");
        append_filter(out, world, filter, &eval);
    }
    return true;
}

static void append_busy_units(GString *out, const TmWorld *world, const TmWait *wait) {
    unsigned count = 0;
    for (const TmLink *link = wait->links; link; link = link->sibling) {
        TmSlot unit = {.i = (int64_t)link->key.object};
        const TmOrders *orders = tm_unit_orders(tm_unit(world, unit.i));
        if (orders && orders->first && count++ < UNITS_NAMED) {
            g_string_append(out, count == 1 ? "; still busy: " : ", ");
            tm_append_value(world, out, tm_simple_type(world->map, TM_UNIT), &unit);
            g_string_append_printf(out, " (%s)", orders->first->entry->decl.name);
        }
    }
    if (count > UNITS_NAMED)
        g_string_append_printf(out, " and %u more", count - UNITS_NAMED);
}

void tm_why_waiting(GString *out, TmWorld *world, TmRun *run) {
    const TmSavedFrame *frame = run->wait ? run->wait->frames : NULL;
    const TmGraph *graph = frame ? frame->graph : run->trigger->graph;
    uint32_t at = frame ? frame->node : run->node;
    const TmNode *node = &graph->nodes[at];
    const TmStmt *stmt = graph->origins[at].stmt;
    if (node->op == TM_START) {
        g_string_append(out, "waits for its turn, as its overlap is queue");
        return;
    }
    g_string_append(out, "waits in ");
    tm_append_source(out, stmt->span);
    tm_why_place(out, stmt->span);
    for (const TmListener *listener = stmt->listeners; listener; listener = listener->next) {
        g_string_append(out, listener == stmt->listeners ? ", for " : " or ");
        tm_append_source(out, listener->span);
    }
    if (run->alarm.set) {
        g_string_append(out, node->op == TM_WAIT ? ", until " : ", at most until ");
        tm_duration_format(out, run->alarm.due);
    }
    if (node->op == TM_ENTER && world->labels[node->b].holder) {
        g_string_append(out, "; it is held by a run of ");
        tm_decl_format(out, &world->labels[node->b].holder->trigger->decl);
    } else if (node->op == TM_WAIT_ORDERS && run->wait) {
        append_busy_units(out, world, run->wait);
    }
}
