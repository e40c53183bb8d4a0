/* Turns `where` and `in` into nodes. A test is left out for some members only if nobody could tell: it can't fail,
 * draws nothing, costs no step, and no watch depends on what it reads. */
#include "load/lower/groups.h"

#include "load/lower/expressions.h"
#include "model/operations.h"
#include "model/walk.h"

static bool calls(const TmExpr *expr, const char *native) {
    return expr->constant == NULL && tm_expr_calls(expr, native);
}

/* It gives a group that the world keeps up, or may. */
static bool is_kept_query(const TmExpr *expr) {
    return calls(expr, "units_of_player") || calls(expr, "units_of_type") || calls(expr, "units_of_tag") ||
           calls(expr, "all_units") || calls(expr, "enemies") || calls(expr, "units_in");
}

static bool may_shorten(const TmGraphBuilder *builder) {
    return builder->all->optimise && !builder->explaining;
}

typedef struct Inputs {
    const TmGraphBuilder *builder;
    GPtrArray *bound, *free;
} Inputs;

static void find_input(void *context, const TmExpr *expr) {
    Inputs *inputs = context;
    const TmGraph *graph = inputs->builder->graph;
    if (expr->kind == TM_EXPR_WHERE || (expr->kind == TM_EXPR_ENTRY_CALL && expr->member != NULL))
        g_ptr_array_add(inputs->bound, expr->kind == TM_EXPR_WHERE ? expr->variable : expr->member);
    if (expr->kind != TM_EXPR_VARIABLE || expr->variable->storage != TM_FRAME ||
        g_ptr_array_find(inputs->bound, expr->variable, NULL) || g_ptr_array_find(inputs->free, expr->variable, NULL))
        return;
    /* What a waiting run keeps can't change while it waits. */
    bool is_function = tm_decl_is_routine(graph->owner) && ((const TmRoutine *)graph->owner)->type != NULL;
    if (is_function || expr->variable->offset >= graph->kept_width)
        g_ptr_array_add(inputs->free, expr->variable);
}

/* The variables of the frame that may differ from one test of the watch to the next, or NULL if it can have no view. */
static const TmVariables *view_inputs(const TmGraphBuilder *builder, const TmExpr *where) {
    if (!builder->tracking || !may_shorten(builder) || where->type->kind != TM_GROUP ||
        (where->args[1]->effects & (TM_UNWATCHABLE | TM_READS_CROWD | TM_READS_CLOCK | TM_ASKS_HOST)) != 0)
        return NULL;
    g_autoptr(GPtrArray) bound = g_ptr_array_new();
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    g_ptr_array_add(bound, where->variable);
    tm_walk_expr(&(TmWalk){.context = &(Inputs){builder, bound, found}, .expression = find_input}, where->args[1]);
    TmArena *arena = &builder->all->map->arena;
    TmVariables *inputs = TM_NEW(arena, TmVariables);
    inputs->at = TM_NEW_ARRAY(arena, TmVariable *, found->len);
    for (guint i = 0; i < found->len; i++) {
        TmVariable *input = inputs->at[inputs->count++] = found->pdata[i];
        if (input->type->has_lists && input->type->kind != TM_GROUP)
            return NULL;
        inputs->width += input->type->width;
    }
    return inputs;
}

static void open_view(TmGraphBuilder *builder, const TmExpr *where, const TmVariables *inputs, TmOperand cursor) {
    TmOperand values = tm_temporary(builder, 0);
    for (uint32_t i = 0; i < inputs->count; i++) {
        uint32_t width = inputs->at[i]->type->width;
        tm_emit_move(builder, tm_temporary(builder, width), tm_variable_operand(builder, inputs->at[i]), width);
    }
    GPtrArray *all = builder->all->view_inputs;
    tm_emit(builder, where, (TmNode){.op = TM_OPEN_VIEW, .a = cursor, .b = values, .c = all->len});
    g_ptr_array_add(all, (void *)inputs);
}

static void emit_if_open(TmGraphBuilder *builder, const TmExpr *where, TmOperand cursor, TmNode node) {
    TmJumps closed = TM_NO_JUMPS;
    tm_emit_branch(builder, where,
                   (TmNode){.op = TM_IS_UNEQUAL, .a = tm_slot_after(cursor, 2), .b = tm_number(builder, 0)}, &closed);
    tm_emit(builder, where, node);
    tm_patch_jumps(builder, &closed);
}

static void lower_loop(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to, bool stops_at_first) {
    const TmVariables *inputs = view_inputs(builder, expr);
    uint32_t width = expr->variable->type->width;
    TmOperand cursor = tm_temporary(builder, inputs != NULL ? 3 : 2);
    tm_lower_into(builder, expr->args[0], cursor);
    if (inputs != NULL)
        open_view(builder, expr, inputs, cursor);
    if (!stops_at_first)
        tm_emit(builder, expr, (TmNode){.op = TM_PAY_FOR_LIST, .a = cursor});
    tm_emit_move(builder, tm_slot_after(cursor, 1), tm_number(builder, 0), 1);
    tm_emit_move(builder, to, tm_number(builder, 0), 1);
    expr->variable->offset = builder->top;
    TmOperand it = tm_temporary(builder, width);

    TmJumps end = TM_NO_JUMPS;
    TmJumps next = TM_NO_JUMPS;
    uint32_t head = tm_jump_target(builder);
    tm_emit_branch(builder, expr, (TmNode){.op = TM_HAS_NEXT, .n = (uint16_t)width, .a = it, .b = cursor}, &end);
    if (inputs != NULL)
        emit_if_open(builder, expr, cursor, (TmNode){.op = TM_VIEW_TURN, .a = it});
    bool was_in_view = builder->may_be_in_view;
    builder->may_be_in_view = was_in_view || inputs != NULL;
    tm_lower_test(builder, expr->args[1], true, &next);
    builder->may_be_in_view = was_in_view;
    tm_emit(builder, expr, (TmNode){.op = TM_COLLECT, .a = to, .b = it});
    if (stops_at_first)
        tm_emit_jump(builder, &end);
    tm_patch_jumps(builder, &next);
    tm_emit(builder, expr, (TmNode){.op = TM_JUMP, .c = head});
    tm_patch_jumps(builder, &end);
    if (inputs != NULL)
        emit_if_open(builder, expr, cursor, (TmNode){.op = TM_CLOSE_VIEW, .a = to});
    if (stops_at_first)
        tm_emit(builder, expr, (TmNode){.op = TM_PAY_FOR_LIST, .n = 1, .a = cursor});
}

void tm_lower_where(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to) {
    lower_loop(builder, expr, to, false);
}

/* The operand that would make this one operation fail by being none or too large, or NULL. */
static const TmExpr *risky_operand(const TmExpr *expr) {
    bool reads_holder = expr->kind == TM_EXPR_FIELD && expr->variable->storage != TM_RECORD_FIELD;
    return reads_holder || expr->kind == TM_EXPR_CONVERT ? expr->args[0] : NULL;
}

static bool is_safe_operation(const TmExpr *expr) {
    switch (expr->kind) {
    case TM_EXPR_VARIABLE:
    case TM_EXPR_SELF:
    case TM_EXPR_NOW:
    case TM_EXPR_FIELD:
    case TM_EXPR_COORDINATE:
    case TM_EXPR_NOT:
    case TM_EXPR_AND:
    case TM_EXPR_OR:
    case TM_EXPR_COMPARE:
    case TM_EXPR_IN:
    case TM_EXPR_IF:
        return true;
    case TM_EXPR_CONVERT: {
        TmConversion conversion = tm_conversion(expr->args[0]->type, expr->type);
        return conversion == TM_INT_TO_REAL || conversion == TM_UNIT_TO_POINT;
    }
    default:
        return calls(expr, "distance") || calls(expr, "count") || calls(expr, "min") || calls(expr, "max");
    }
}

/* Whether it can be left out for any living `it`, once the variables that this adds to `guarded` have been checked. */
static bool is_safe(const TmExpr *expr, const TmVariable *it, GPtrArray *guarded) {
    if (expr->constant != NULL)
        return true;
    if (!is_safe_operation(expr))
        return false;
    const TmExpr *risky = risky_operand(expr);
    if (risky != NULL && risky->kind != TM_EXPR_SELF) {
        if (risky->kind != TM_EXPR_VARIABLE && risky->constant == NULL)
            return false;
        if (risky->constant != NULL || risky->variable != it)
            g_ptr_array_add(guarded, (void *)risky);
    }
    for (uint32_t i = 0; i < expr->arg_count; i++)
        if (!is_safe(expr->args[i], it, guarded))
            return false;
    return true;
}

static bool is_safe_where(const TmGraphBuilder *builder, const TmExpr *expr, GPtrArray *guarded) {
    /* The host could change a guarded variable while the group is worked out. */
    return expr->kind == TM_EXPR_WHERE && expr->constant == NULL && expr->type->kind == TM_GROUP &&
           may_shorten(builder) && !builder->tracking && !builder->is_fallback && (expr->effects & TM_ASKS_HOST) == 0 &&
           is_safe(expr->args[1], expr->variable, guarded);
}

static void lower_guards(TmGraphBuilder *builder, const GPtrArray *guarded, TmJumps *unsafe) {
    for (guint i = 0; i < guarded->len; i++) {
        const TmExpr *expr = guarded->pdata[i];
        TmOperand value = tm_lower_value(builder, expr);
        if (expr->type->kind != TM_INT) {
            tm_emit_branch(builder, expr, (TmNode){.op = TM_IS_UNEQUAL, .a = value, .b = tm_number(builder, 0)},
                           unsafe);
            continue;
        }
        TmOperand most = tm_number(builder, INT64_MAX / TM_ONE);
        TmOperand least = tm_number(builder, -(INT64_MAX / TM_ONE));
        tm_emit_branch(builder, expr, (TmNode){.op = TM_IS_LESS, .a = value, .b = most}, unsafe);
        tm_emit_branch(builder, expr, (TmNode){.op = TM_IS_LESS, .a = least, .b = value}, unsafe);
    }
}

/* Where a guard has failed, the whole expression is worked out the long way, and meets its run error if it has one. */
static void lower_fallback(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to, TmJumps *unsafe) {
    if (unsafe->last == TM_NO_NODE)
        return;
    TmJumps end = TM_NO_JUMPS;
    tm_emit_jump(builder, &end);
    tm_patch_jumps(builder, unsafe);
    builder->is_fallback = true;
    tm_lower_into(builder, expr, to);
    builder->is_fallback = false;
    tm_patch_jumps(builder, &end);
}

bool tm_lower_first_match(TmGraphBuilder *builder, const TmExpr *call, const char *function, TmOperand to) {
    if (!calls(call, function))
        return false;
    g_autoptr(GPtrArray) guarded = g_ptr_array_new();
    if (!is_safe_where(builder, call->args[0], guarded))
        return false;
    TmJumps unsafe = TM_NO_JUMPS;
    lower_guards(builder, guarded, &unsafe);
    TmOperand found = tm_temporary(builder, 1);
    lower_loop(builder, call->args[0], found, true);
    tm_emit(
        builder, call,
        (TmNode){.op = calls(call, "count") ? TM_COUNT : TM_FUNCTION, .a = to, .b = found, .c = call->entry->decl.id});
    lower_fallback(builder, call, to, &unsafe);
    return true;
}

static void lower_is_found(TmGraphBuilder *builder, const TmExpr *query, TmOperand unit, TmOperand to) {
    TmOperand args = tm_temporary(builder, 1);
    tm_emit_move(builder, args, unit, 1);
    for (uint32_t i = 0; i < query->arg_count; i++)
        tm_lower_into(builder, query->args[i], tm_temporary(builder, query->args[i]->type->width));
    uint16_t how = calls(query, "units_in") ? TM_BY_UNITS_IN : TM_BY_UNITS_NEAR;
    tm_emit(builder, query, (TmNode){.op = TM_IS_FOUND, .n = how, .a = to, .b = args, .c = query->entry->decl.id});
}

/* So that a view needn't test all its members when another unit joins the group. */
static TmOperand lower_asked_group(TmGraphBuilder *builder, const TmExpr *group, TmOperand unit) {
    bool is_query = is_kept_query(group);
    TmOperand args = is_query ? tm_lower_arguments(builder, group->args, group->arg_count, false) : 0;
    tm_emit(builder, group, (TmNode){.op = TM_ASK_ABOUT, .a = unit});
    TmOperand value = is_query ? tm_temporary(builder, 1) : tm_lower_value(builder, group);
    if (is_query)
        tm_emit(builder, group, (TmNode){.op = TM_FUNCTION, .a = value, .b = args, .c = group->entry->decl.id});
    tm_emit(builder, group, (TmNode){.op = TM_ASK_ABOUT, .a = tm_number(builder, 0)});
    return value;
}

/* Whether the unit is in the `in`'s own group, or in one that this narrows. */
static void lower_membership(TmGraphBuilder *builder, const TmExpr *in, const TmExpr *group, TmOperand unit,
                             TmOperand to) {
    if (calls(group, "units_in") || calls(group, "units_near")) {
        lower_is_found(builder, group, unit, to);
        return;
    }
    bool is_asked =
        builder->tracking && builder->may_be_in_view && (is_kept_query(group) || group->kind == TM_EXPR_VARIABLE);
    TmOperand value = is_asked ? lower_asked_group(builder, group, unit) : tm_lower_value(builder, group);
    tm_emit(builder, in, (TmNode){.op = TM_MATCHES, .a = to, .b = unit, .c = value});
}

/* Tests only the one unit, with the innermost `where` first. */
static void lower_narrowed(TmGraphBuilder *builder, const TmExpr *in, const TmExpr *group, uint32_t depth,
                           TmOperand unit, TmJumps *otherwise) {
    if (depth > 0) {
        lower_narrowed(builder, in, group->args[0], depth - 1, unit, otherwise);
        group->variable->offset = builder->top;
        tm_emit_move(builder, tm_temporary(builder, 1), unit, 1);
        tm_lower_test(builder, group->args[1], true, otherwise);
        return;
    }
    TmNode holds = {.op = TM_IS_UNEQUAL, .a = tm_temporary(builder, 1), .b = tm_number(builder, 0)};
    lower_membership(builder, in, group, unit, holds.a);
    tm_emit_branch(builder, in, holds, otherwise);
    /* A variable's group still has a unit that went in this cascade, but what is made from it doesn't. */
    tm_emit(builder, in, (TmNode){.op = TM_ALIVE, .a = holds.a, .b = unit});
    tm_emit_branch(builder, in, holds, otherwise);
}

static void lower_in_group(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to) {
    g_autoptr(GPtrArray) guarded = g_ptr_array_new();
    uint32_t depth = 0;
    for (const TmExpr *group = expr->args[1]; (expr->effects & TM_ASKS_HOST) == 0; group = group->args[0], depth++) {
        guint count = guarded->len;
        if (!is_safe_where(builder, group, guarded)) {
            g_ptr_array_set_size(guarded, (gint)count);
            break;
        }
    }
    TmJumps unsafe = TM_NO_JUMPS;
    lower_guards(builder, guarded, &unsafe);
    TmOperand unit = tm_lower_value(builder, expr->args[0]);
    if (depth == 0) {
        lower_membership(builder, expr, expr->args[1], unit, to);
        return;
    }
    TmJumps otherwise = TM_NO_JUMPS;
    tm_emit_move(builder, to, tm_number(builder, 0), 1);
    lower_narrowed(builder, expr, expr->args[1], depth, unit, &otherwise);
    tm_emit_move(builder, to, tm_number(builder, 1), 1);
    tm_patch_jumps(builder, &otherwise);
    lower_fallback(builder, expr, to, &unsafe);
}

void tm_lower_in(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to) {
    const TmType *whole = expr->args[1]->type;
    if (may_shorten(builder) && expr->args[0]->type->kind == TM_UNIT && whole->kind == TM_GROUP) {
        lower_in_group(builder, expr, to);
        return;
    }
    bool searches = whole->element == expr->args[0]->type && g_hash_table_contains(builder->all->cached_lists, whole);
    TmOperand member = tm_lower_value(builder, expr->args[0]);
    TmOperand value = tm_lower_value(builder, expr->args[1]);
    tm_emit(builder, expr, (TmNode){.op = searches ? TM_SEARCH : TM_MATCHES, .a = to, .b = member, .c = value});
}
