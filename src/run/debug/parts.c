/* Collects the values of a condition's parts as its graph is walked. */
#include "run/debug/parts.h"

#include "run/debug/inspect.h"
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
                       g_hash_table_new_full(NULL, NULL, NULL, free_part), NULL, NULL};
}

void tm_part_log_free(TmPartLog *log) {
    g_hash_table_unref(log->values);
    g_hash_table_unref(log->phases);
}

void tm_part_log_reset(TmPartLog *log) {
    g_hash_table_remove_all(log->values);
    g_hash_table_remove_all(log->phases);
    log->last = NULL;
    log->unread = NULL;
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

/* Whether the node leaves the whole value of its expression in its operand a. A `where` may be cut short at its first
 * match, and lowest() begins with a call that gives the first member. */
static bool gives_value(const TmNode *node, const TmExpr *expr) {
    for (uint32_t i = 0; i < expr->arg_count; i++)
        if (expr->args[i]->kind == TM_EXPR_WHERE && expr->kind != TM_EXPR_ROUTINE_CALL)
            return false;
    switch (expr->kind) {
    case TM_EXPR_ENTRY_CALL:
        return !expr->member && (node->op == TM_FUNCTION || node->op == TM_PURE || node->op == TM_COUNT);
    case TM_EXPR_IN:
        return node->op == TM_MATCHES || node->op == TM_SEARCH;
    case TM_EXPR_FIELD:
    case TM_EXPR_BEHAVIOR_FIELD:
        return node->op != TM_TRACK_UNIT && node->op != TM_TRACK_GROUPS;
    default:
        return expr->kind == TM_EXPR_NOW || expr->kind == TM_EXPR_COORDINATE || expr->kind == TM_EXPR_INDEX ||
               expr->kind == TM_EXPR_ARITHMETIC || expr->kind == TM_EXPR_ROUTINE_CALL;
    }
}

/* The slots of a value that needs no node, or NULL. */
static const TmSlot *stored_value(const TmWorld *world, const TmExpr *expr) {
    if (expr->kind == TM_EXPR_FIELD && expr->variable->storage == TM_RECORD_FIELD) {
        const TmSlot *record = stored_value(world, expr->args[0]);
        return record ? record + expr->variable->offset : NULL;
    }
    const TmActivation *active = world->active;
    if (expr->kind == TM_EXPR_SELF)
        return active->instance_slots + TM_INSTANCE_SELF;
    if (expr->kind != TM_EXPR_VARIABLE || expr->constant)
        return NULL;
    const TmVariable *variable = expr->variable;
    if (variable->storage == TM_FRAME)
        return variable->offset < active->frame->graph->kept_width ? active->frame->slots + variable->offset : NULL;
    return (variable->storage == TM_GLOBAL ? world->globals : active->instance_slots + TM_INSTANCE_VARIABLES) +
           variable->offset;
}

static void note_stored(TmPartLog *log, const TmWorld *world, const TmExpr *expr) {
    const TmSlot *value = stored_value(world, expr);
    if (value && !g_hash_table_contains(log->values, expr))
        g_hash_table_insert(log->values, (void *)expr, text_of(world, expr->type, value));
}

void tm_part_log_infer(TmPartLog *log, TmWorld *world) {
    const TmFrame *frame = world->active->frame;
    const TmNode *node = frame->node;
    if (log->unread && log->unread + 1 == node) {
        const TmExpr *done = frame->graph->origins[log->unread - frame->graph->nodes].expr;
        g_hash_table_insert(log->values, (void *)done, text_of(world, done->type, tm_at(world, log->unread->a)));
    }
    const TmOrigin *origin = tm_origin(world);
    const TmExpr *expr = origin->expr;
    bool computes = expr && expr->type && !origin->is_part && !tm_op_is_predicate(node->op) && node->op != TM_RETURN;
    log->unread = computes && gives_value(node, expr) ? node : NULL;
    if (!expr || origin->is_part)
        return;
    note_stored(log, world, expr);
    bool takes_all = expr->kind != TM_EXPR_IF && expr->kind != TM_EXPR_AND && expr->kind != TM_EXPR_OR;
    for (uint32_t i = 0; i < expr->arg_count && takes_all; i++)
        note_stored(log, world, expr->args[i]);
    if (tm_op_is_predicate(node->op))
        log->last = expr;
}

bool tm_debug_is_element(const TmExpr *test) {
    return !test->span.source || test->span.source->text[test->span.start] == '<' ||
           (test->span.start > 0 && test->span.source->text[test->span.start - 1] == '<');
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
        if (tm_span_within(expr->args[i]->span, expr->span)) {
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
