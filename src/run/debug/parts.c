/* Collects the values of a condition's parts as its graph is walked. */
#include "run/debug/parts.h"

#include "run/store/instances.h"
#include "run/store/stack.h"
#include "run/store/trace.h"

#include <string.h>

static void clear_part(void *part) {
    g_free(((TmPartValue *)part)->text);
}

static void free_part(void *part) {
    clear_part(part);
    g_free(part);
}

TmPartLog tm_part_log_new(void) {
    return (TmPartLog){g_hash_table_new_full(NULL, NULL, NULL, g_free),
                       g_hash_table_new_full(NULL, NULL, NULL, free_part), NULL};
}

void tm_part_log_free(TmPartLog *log) {
    g_hash_table_unref(log->values);
    g_hash_table_unref(log->phases);
}

void tm_part_log_reset(TmPartLog *log) {
    g_hash_table_remove_all(log->values);
    g_hash_table_remove_all(log->phases);
    log->last = NULL;
}

static char *text_of(const TmWorld *world, const TmType *type, const TmSlot *value) {
    GString *text = g_string_new(NULL);
    tm_append_value(world, text, type, value);
    return g_string_free(text, false);
}

static bool asks_phase(const TmExpr *expr) {
    return expr && expr->kind == TM_EXPR_ENTRY_CALL && expr->entry->decl.origin == TRIGMAP_BUILT_IN &&
           strcmp(expr->entry->decl.name, "in_phase") == 0;
}

/* No part of in_phase() holds the phase that its unit is really in, so that is looked up. */
static void note_phase(TmPartLog *log, TmWorld *world, const TmExpr *call, const TmSlot *args) {
    const TmInstance *self = world->active->instance;
    bool of_self = call->arg_count == 1;
    int64_t phase = args[call->arg_count - 1].i;
    if (phase == 0 || (of_self && !self))
        return;
    const TmSlot *holder = of_self ? self->slots + TM_INSTANCE_SELF : args;
    bool of_player = of_self ? self->behavior->of_player : call->args[0]->type->kind == TM_PLAYER;
    const TmBehavior *behavior = tm_decl_behavior(tm_map_get(world->map, TRIGMAP_PHASES, phase));
    const TmInstance *instance = behavior->of_player == of_player ? tm_find_instance(world, holder->i, behavior) : NULL;
    TmPartValue part = {TM_PART_NO_BEHAVIOR, call,
                        text_of(world, tm_simple_type(world->map, of_player ? TM_PLAYER : TM_UNIT), holder),
                        &behavior->decl};
    if (instance) {
        part.kind = TM_PART_IN_PHASE;
        part.decl = tm_map_get(world->map, TRIGMAP_PHASES, instance->slots[TM_INSTANCE_PHASE].i);
    }
    g_hash_table_insert(log->phases, (void *)call, g_memdup2(&part, sizeof part));
}

void tm_part_log_note(TmPartLog *log, TmWorld *world) {
    const TmOrigin *origin = tm_origin(world);
    const TmNode *node = world->active->frame->node;
    if (node->op == TM_FUNCTION && asks_phase(origin->expr))
        note_phase(log, world, origin->expr, tm_at(world, node->b));
    if (origin->is_part) {
        g_hash_table_insert(log->values, (void *)origin->expr,
                            text_of(world, origin->type, tm_at(world, origin->shown)));
        log->last = origin->expr;
    }
}

bool tm_debug_is_element(const TmExpr *test) {
    return !test->span.source || test->span.source->text[test->span.start] == '<' ||
           (test->span.start > 0 && test->span.source->text[test->span.start - 1] == '<');
}

static bool lies_in(TmSpan part, TmSpan whole) {
    return part.source == whole.source && part.start >= whole.start && part.end <= whole.end;
}

static void add_value(const TmPartLog *log, const TmWorld *world, const TmExpr *expr, GArray *parts) {
    if (expr->kind == TM_EXPR_CONVERT || expr->kind == TM_EXPR_LIST)
        return;
    bool is_constant = expr->constant && expr->kind != TM_EXPR_LITERAL && expr->kind != TM_EXPR_NEGATE;
    char *text =
        is_constant ? text_of(world, expr->type, expr->constant) : g_strdup(g_hash_table_lookup(log->values, expr));
    if (text)
        g_array_append_val(parts, ((TmPartValue){.kind = TM_PART_VALUE, .expr = expr, .text = text}));
}

static void add_expression(const TmPartLog *log, const TmWorld *world, const TmExpr *expr, GArray *parts) {
    /* What reads `it` has a value for each element, and an argument that was left out stands elsewhere. */
    bool has_member = expr->kind == TM_EXPR_WHERE || (expr->kind == TM_EXPR_ENTRY_CALL && expr->member);
    uint32_t count = has_member ? 1 : expr->arg_count;
    for (uint32_t i = 0; i < count; i++) {
        if (lies_in(expr->args[i]->span, expr->span)) {
            add_value(log, world, expr->args[i], parts);
            add_expression(log, world, expr->args[i], parts);
        }
    }
    const TmPartValue *phase = g_hash_table_lookup(log->phases, expr);
    if (phase)
        g_array_append_val(parts, ((TmPartValue){phase->kind, expr, g_strdup(phase->text), phase->decl}));
}

static void add_test(const TmPartLog *log, const TmWorld *world, const TmExpr *test, GArray *parts) {
    if (!tm_debug_is_element(test))
        add_expression(log, world, test, parts);
    else
        for (uint32_t i = 0; i < test->arg_count; i++)
            add_test(log, world, test->args[i], parts);
}

GArray *tm_part_log_list(const TmPartLog *log, const TmWorld *world, const TmExpr *test) {
    GArray *parts = g_array_new(false, false, sizeof(TmPartValue));
    g_array_set_clear_func(parts, clear_part);
    add_test(log, world, test, parts);
    return parts;
}

static bool contains(const TmExpr *test, const TmExpr *part) {
    bool found = test == part;
    for (uint32_t i = 0; i < test->arg_count && !found; i++)
        found = contains(test->args[i], part);
    return found;
}

static const TmExpr *false_condition(const TmExpr *test, const TmExpr *last) {
    if (test->kind != TM_EXPR_AND)
        return test;
    /* One that is a constant has no parts, and comes after the last that was evaluated. */
    const TmExpr *found = NULL;
    for (uint32_t i = 0; i < test->arg_count; i++) {
        const TmExpr *arg = test->args[i];
        if (arg->constant && !arg->constant->i)
            return false_condition(found && !contains(test->args[i - 1], last) ? found : arg, last);
        found = contains(arg, last) ? arg : found;
    }
    return found ? false_condition(found, last) : test;
}

const TmExpr *tm_part_log_false_condition(const TmPartLog *log, const TmExpr *conditions) {
    return false_condition(conditions, log->last);
}
