/* Turns expressions into nodes: tests into predicates, and the rest into values in slots. */
#include "load/lower/expressions.h"

#include "load/lower/groups.h"
#include "load/lower/members.h"
#include "load/lower/sharing.h"
#include "model/distances.h"
#include "model/operations.h"

#include <string.h>

static bool is_folded(const TmGraphBuilder *builder, const TmExpr *expr) {
    return expr->constant != NULL && (builder->all->optimise || expr->kind == TM_EXPR_LITERAL);
}

static void track_groups(TmGraphBuilder *builder, const TmExpr *expr, TmOperand value) {
    if (builder->tracking && tm_type_has_group(expr->type))
        tm_emit(builder, expr, (TmNode){.op = TM_TRACK_GROUPS, .a = value});
}

static TmOperand read_variable(TmGraphBuilder *builder, const TmExpr *expr) {
    TmOperand operand = tm_variable_operand(builder, expr->variable);
    if (builder->tracking && (expr->variable->storage == TM_GLOBAL || expr->variable->storage == TM_INSTANCE))
        tm_emit(builder, expr, (TmNode){.op = TM_TRACK_VARIABLE, .a = operand});
    track_groups(builder, expr, operand);
    return operand;
}

/* Whether the value lies in slots that exist already, or in a part of another value's. */
static bool needs_no_slots(const TmGraphBuilder *builder, const TmExpr *expr) {
    return is_folded(builder, expr) || expr->kind == TM_EXPR_VARIABLE || expr->kind == TM_EXPR_SELF ||
           (expr->kind == TM_EXPR_FIELD && expr->variable->storage == TM_RECORD_FIELD) ||
           (expr->kind == TM_EXPR_COORDINATE && expr->op == 2);
}

static TmOperand find_slots(TmGraphBuilder *builder, const TmExpr *expr) {
    if (is_folded(builder, expr))
        return tm_constant(builder, expr->constant, expr->type->width);
    switch (expr->kind) {
    case TM_EXPR_VARIABLE:
        return read_variable(builder, expr);
    case TM_EXPR_SELF:
        return tm_operand(TM_IN_INSTANCE, TM_INSTANCE_SELF);
    case TM_EXPR_FIELD:
        return tm_slot_after(tm_lower_value(builder, expr->args[0]), expr->variable->offset);
    default:
        return tm_slot_after(tm_lower_value(builder, expr->args[0]), 1);
    }
}

TmOperand tm_lower_value(TmGraphBuilder *builder, const TmExpr *expr) {
    if (needs_no_slots(builder, expr))
        return tm_mark_part(builder, expr, find_slots(builder, expr));
    TmOperand to = tm_temporary(builder, expr->type->width);
    tm_lower_into(builder, expr, to);
    return to;
}

TmExpr *tm_stand_in(TmGraphBuilder *builder, const TmExpr *like, const TmType *type, TmOperand value) {
    TmArena *arena = &builder->all->map->arena;
    TmVariable *variable = TM_NEW(arena, TmVariable);
    *variable = (TmVariable){.decl = {.name = "#value", .category = TM_LOCALS},
                             .storage = TM_FRAME,
                             .type = type,
                             .offset = value / TM_BASE_COUNT};
    TmExpr *expr = TM_NEW(arena, TmExpr);
    *expr = (TmExpr){.kind = TM_EXPR_VARIABLE, .type = type, .span = like->span, .variable = variable};
    return expr;
}

TmExpr *tm_lower_ahead(TmGraphBuilder *builder, const TmExpr *expr) {
    TmOperand value = tm_temporary(builder, expr->type->width);
    tm_lower_owned(builder, expr, value);
    return tm_stand_in(builder, expr, expr->type, value);
}

TmOperand tm_lower_index(TmGraphBuilder *builder, const TmExpr *expr) {
    TmOperand index = tm_lower_value(builder, expr->args[1]);
    int64_t first = tm_first_index(expr->args[0]->type);
    if (first == 0)
        return index;
    TmOperand place = tm_temporary(builder, 1);
    tm_emit(builder, expr, (TmNode){.op = TM_SUBTRACT, .a = place, .b = index, .c = tm_number(builder, first)});
    return place;
}

/* Whether the list is made for this expression alone, and holds no other list. */
static bool is_new_list(const TmGraphBuilder *builder, const TmExpr *expr) {
    return !is_folded(builder, expr) && tm_type_is_list(expr->type) && !expr->type->element->has_lists &&
           (expr->kind == TM_EXPR_LIST || expr->kind == TM_EXPR_WHERE);
}

void tm_lower_owned(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to) {
    tm_lower_into(builder, expr, to);
    if (expr->type->has_lists)
        tm_emit(builder, expr, (TmNode){.op = TM_OWN, .n = is_new_list(builder, expr), .a = to});
}

void tm_lower_for_variable(TmGraphBuilder *builder, const TmExpr *expr, const TmVariable *variable, TmOperand to) {
    if (!tm_is_borrowed(builder->all, variable) || is_new_list(builder, expr)) {
        tm_lower_owned(builder, expr, to);
        return;
    }
    tm_lower_into(builder, expr, to);
    tm_emit(builder, expr, (TmNode){.op = TM_BORROW, .a = to});
}

TmOperand tm_lower_arguments(TmGraphBuilder *builder, TmExpr *const *args, uint32_t count, bool owned) {
    if (count == 1 && !(owned && args[0]->type->has_lists))
        return tm_lower_value(builder, args[0]);
    uint64_t width = 0;
    for (uint32_t i = 0; i < count; i++)
        width += args[i]->type->width;
    TmOperand first = tm_temporary(builder, width);
    TmOperand to = first;
    for (uint32_t i = 0; i < count; i++) {
        (owned ? tm_lower_owned : tm_lower_into)(builder, args[i], to);
        to = tm_slot_after(to, args[i]->type->width);
    }
    return first;
}

static void lower_flag_test(TmGraphBuilder *builder, const TmExpr *test, TmOperand flag, bool wanted,
                            TmJumps *otherwise) {
    TmNode node = {.op = wanted ? TM_IS_UNEQUAL : TM_IS_EQUAL, .a = flag, .b = tm_number(builder, 0)};
    tm_emit_branch(builder, test, node, otherwise);
}

/* To compare a count with 0, one match is enough. */
static TmOperand lower_compared(TmGraphBuilder *builder, const TmExpr *value, const TmExpr *other) {
    if (value->kind != TM_EXPR_ENTRY_CALL || value->type->kind != TM_INT || is_folded(builder, value) ||
        other->constant == NULL || other->constant->i != 0)
        return tm_lower_value(builder, value);
    TmOperand to = tm_temporary(builder, 1);
    if (!tm_lower_first_match(builder, value, "count", to))
        tm_lower_into(builder, value, to);
    return to;
}

/* A watch that compares the time left on a timer is told when the result will change. */
static void lower_timer_comparison(TmGraphBuilder *builder, const TmExpr *test, TmOperand sides[2]) {
    int side = !tm_expr_calls(test->args[0], "remaining");
    const TmExpr *call = test->args[side];
    if (side == 1)
        sides[0] = tm_lower_value(builder, test->args[0]);
    TmOperand timer = tm_lower_value(builder, call->args[0]);
    sides[side] = tm_temporary(builder, 1);
    tm_emit(builder, call, (TmNode){.op = TM_FUNCTION, .a = sides[side], .b = timer, .c = call->entry->decl.id});
    if (side == 0)
        sides[1] = tm_lower_value(builder, test->args[1]);
    TmComparison how = side == 0 ? (TmComparison)test->op : tm_comparison_swapped(test->op);
    tm_emit(builder, call, (TmNode){.op = TM_TRACK_TIMER, .n = (uint16_t)how, .a = timer, .b = sides[!side]});
}

static uint32_t pure_place(TmLowering *all, TmPureFn pure) {
    for (uint32_t i = 0; i < all->pures->len; i++)
        if (g_array_index(all->pures, TmPureFn, i) == pure)
            return i;
    g_array_append_val(all->pures, pure);
    return all->pures->len - 1;
}

/* The unit whose position the point is, or NULL. */
static const TmExpr *unit_at(const TmGraphBuilder *builder, const TmExpr *point) {
    bool is_position = point->kind == TM_EXPR_FIELD
                           ? point->variable->storage == TM_UNIT_FIELD && point->variable->offset == TM_UNIT_XY
                           : point->kind == TM_EXPR_CONVERT && point->args[0]->type->kind == TM_UNIT;
    return is_position && !is_folded(builder, point) ? point->args[0] : NULL;
}

static bool is_watched_distance(const TmGraphBuilder *builder, const TmExpr *expr) {
    return builder->tracking && tm_expr_calls(expr, "distance") &&
           (unit_at(builder, expr->args[0]) != NULL || unit_at(builder, expr->args[1]) != NULL);
}

/* Works out a distance in the slots of a TM_TRACK_DISTANCE. */
static TmOperand lower_ends(TmGraphBuilder *builder, const TmExpr *distance, TmOperand ends) {
    for (uint32_t i = 0; i < 2; i++) {
        const TmExpr *point = distance->args[i];
        TmOperand to = tm_slot_after(ends, i * TM_POINT_WIDTH);
        TmOperand unit = tm_slot_after(ends, TM_END_UNITS + i);
        if (unit_at(builder, point) == NULL) {
            tm_emit_move(builder, unit, tm_number(builder, 0), 1);
            tm_lower_into(builder, point, to);
            continue;
        }
        tm_lower_into(builder, unit_at(builder, point), unit);
        tm_emit(builder, point, (TmNode){.op = TM_TRACK_END, .a = unit});
        tm_emit(builder, point,
                (TmNode){.op = TM_UNIT_SLOTS, .n = TM_UNIT_XY, .a = to, .b = unit, .c = TM_POINT_WIDTH});
        tm_mark_part(builder, point, to);
    }
    TmOperand result = tm_slot_after(ends, TM_END_DISTANCE);
    tm_emit(
        builder, distance,
        (TmNode){.op = TM_PURE, .a = result, .b = ends, .c = pure_place(builder->all, tm_pure_function("distance"))});
    return tm_mark_part(builder, distance, result);
}

/* A watch that compares a distance needn't be tested again until that can have reached the other side. */
static void lower_sides(TmGraphBuilder *builder, const TmExpr *test, TmOperand sides[2]) {
    if (builder->tracking && (tm_expr_calls(test->args[0], "remaining") || tm_expr_calls(test->args[1], "remaining"))) {
        lower_timer_comparison(builder, test, sides);
        return;
    }
    uint32_t measured = is_watched_distance(builder, test->args[0]) ? 0 : 1;
    bool is_watched = is_watched_distance(builder, test->args[measured]);
    TmOperand ends = is_watched ? tm_temporary(builder, TM_ENDS_WIDTH) : 0;
    for (uint32_t i = 0; i < 2; i++)
        sides[i] = is_watched && i == measured ? lower_ends(builder, test->args[i], ends)
                                               : lower_compared(builder, test->args[i], test->args[1 - i]);
    if (is_watched)
        tm_emit(builder, test, (TmNode){.op = TM_TRACK_DISTANCE, .a = ends, .b = sides[1 - measured]});
}

static void lower_comparison(TmGraphBuilder *builder, const TmExpr *test, bool wanted, TmJumps *otherwise) {
    static const uint8_t ops[] = {[TM_EQ] = TM_IS_EQUAL,   [TM_NE] = TM_IS_UNEQUAL, [TM_LT] = TM_IS_LESS,
                                  [TM_LE] = TM_IS_AT_MOST, [TM_GT] = TM_IS_LESS,    [TM_GE] = TM_IS_AT_MOST};
    TmComparison comparison = wanted ? (TmComparison)test->op : tm_comparison_negated(test->op);
    const TmType *type = test->args[0]->type;
    TmOperand sides[2];
    lower_sides(builder, test, sides);
    TmOperand left = sides[0];
    TmOperand right = sides[1];
    if (type->width != 1 || type->has_objects) {
        TmOperand same = tm_temporary(builder, 1);
        tm_emit_typed(builder, test, type, (TmNode){.op = TM_SAME, .a = same, .b = left, .c = right});
        lower_flag_test(builder, test, same, comparison == TM_EQ, otherwise);
        return;
    }
    bool swap = comparison == TM_GT || comparison == TM_GE;
    TmNode node = {.op = ops[comparison], .a = swap ? right : left, .b = swap ? left : right};
    tm_emit_branch(builder, test, node, otherwise);
}

static void lower_logic(TmGraphBuilder *builder, const TmExpr *test, bool wanted, TmJumps *otherwise) {
    bool needs_all = (test->kind == TM_EXPR_AND) == wanted;
    TmJumps decided = TM_NO_JUMPS;
    for (uint32_t i = 0; i < test->arg_count; i++)
        if (needs_all || i + 1 == test->arg_count)
            tm_lower_test(builder, test->args[i], wanted, otherwise);
        else
            tm_lower_test(builder, test->args[i], !wanted, &decided);
    tm_patch_jumps(builder, &decided);
}

void tm_lower_test(TmGraphBuilder *builder, const TmExpr *test, bool wanted, TmJumps *otherwise) {
    uint32_t top = builder->top;
    if (is_folded(builder, test)) {
        if ((test->constant->i != 0) != wanted)
            tm_emit_jump(builder, otherwise);
    } else if (test->kind == TM_EXPR_NOT) {
        tm_lower_test(builder, test->args[0], !wanted, otherwise);
    } else if (test->kind == TM_EXPR_AND || test->kind == TM_EXPR_OR) {
        lower_logic(builder, test, wanted, otherwise);
    } else if (test->kind == TM_EXPR_COMPARE) {
        lower_comparison(builder, test, wanted, otherwise);
    } else {
        lower_flag_test(builder, test, tm_lower_value(builder, test), wanted, otherwise);
    }
    builder->top = top;
}

/* if(test, a, b), or a test as a value. */
static void lower_choice(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to) {
    bool is_if = expr->kind == TM_EXPR_IF;
    TmJumps otherwise = TM_NO_JUMPS;
    TmJumps end = TM_NO_JUMPS;
    tm_lower_test(builder, is_if ? expr->args[0] : expr, true, &otherwise);
    for (uint32_t branch = 1; branch <= 2; branch++) {
        if (is_if)
            tm_lower_into(builder, expr->args[branch], to);
        else
            tm_emit_move(builder, to, tm_number(builder, branch == 1), 1);
        if (branch == 1) {
            tm_emit_jump(builder, &end);
            tm_patch_jumps(builder, &otherwise);
        }
    }
    tm_patch_jumps(builder, &end);
}

static void lower_binary(TmGraphBuilder *builder, const TmExpr *expr, TmOp op, TmOperand to) {
    TmOperand left = tm_lower_value(builder, expr->args[0]);
    TmOperand right = op == TM_ELEMENT ? tm_lower_index(builder, expr) : tm_lower_value(builder, expr->args[1]);
    tm_emit(builder, expr,
            (TmNode){.op = (uint8_t)op, .n = (uint16_t)expr->type->width, .a = to, .b = left, .c = right});
}

static void read_unit(TmGraphBuilder *builder, const TmExpr *expr, TmOperand unit, uint32_t slot, TmOperand to) {
    uint32_t width = expr->type->width;
    TmOp op = width == 1 ? TM_UNIT_SLOT : TM_UNIT_SLOTS;
    if (slot == TM_UNIT_ALIVE || slot == TM_UNIT_LIFE_PERCENT)
        op = slot == TM_UNIT_ALIVE ? TM_ALIVE : TM_LIFE_PERCENT;
    if (builder->tracking)
        tm_emit(builder, expr, (TmNode){.op = TM_TRACK_UNIT, .n = (uint16_t)slot, .a = unit});
    tm_emit(builder, expr, (TmNode){.op = (uint8_t)op, .n = (uint16_t)slot, .a = to, .b = unit, .c = width});
}

void tm_lower_field(TmGraphBuilder *builder, const TmExpr *expr, TmOperand holder, TmOperand to) {
    const TmVariable *field = expr->variable;
    if (expr->args[0]->type->kind == TM_UNIT_TYPE) {
        tm_emit(builder, expr, (TmNode){.op = TM_TYPE_FIELD, .a = to, .b = holder, .c = field->decl.id});
    } else if (field->storage == TM_UNIT_FIELD) {
        read_unit(builder, expr, holder, field->offset, to);
    } else {
        TmNode node = {
            .op = TM_PLAYER_SLOTS, .n = (uint16_t)field->offset, .a = to, .b = holder, .c = field->type->width};
        tm_emit(builder, expr, node);
    }
    track_groups(builder, expr, to);
}

static void lower_behavior_field(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to) {
    uint32_t slot = expr->variable != NULL ? TM_INSTANCE_VARIABLES + expr->variable->offset : TM_INSTANCE_PHASE;
    TmOperand holder = tm_lower_value(builder, expr->args[0]);
    tm_emit(builder, expr,
            (TmNode){.op = TM_BEHAVIOR_SLOTS, .n = (uint16_t)slot, .a = to, .b = holder, .c = expr->behavior->decl.id});
    track_groups(builder, expr, to);
}

static void lower_conversion(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to) {
    TmConversion conversion = tm_conversion(expr->args[0]->type, expr->type);
    TmOperand from = tm_lower_value(builder, expr->args[0]);
    if (conversion == TM_INT_TO_REAL)
        tm_emit(builder, expr, (TmNode){.op = TM_MULTIPLY, .a = to, .b = from, .c = tm_number(builder, TM_ONE)});
    else if (conversion == TM_UNIT_TO_POINT)
        read_unit(builder, expr, from, TM_UNIT_XY, to);
    else if (conversion == TM_KEEP_SLOTS)
        tm_emit_move(builder, to, from, expr->type->width);
    else
        tm_emit(builder, expr, (TmNode){.op = TM_CONVERT, .a = to, .b = from});
}

static void lower_entry_call(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to) {
    if (expr->member != NULL) {
        tm_lower_by_member(builder, expr, to);
        return;
    }
    if (tm_lower_first_match(builder, expr, "first", to))
        return;
    const char *native = expr->entry->native;
    TmPureFn pure = native != NULL ? tm_pure_function(native) : NULL;
    TmNode node = {.op = TM_FUNCTION, .a = to, .c = expr->entry->decl.id};
    node.b = tm_lower_arguments(builder, expr->args, expr->arg_count, false);
    if (pure != NULL) {
        node.op = TM_PURE;
        node.c = pure_place(builder->all, pure);
    } else if (native != NULL && strcmp(native, "count") == 0 && expr->args[0]->type->kind != TM_PATH) {
        node.op = TM_COUNT;
    }
    tm_emit(builder, expr, node);
}

static void lower_routine_call(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to) {
    TmOperand args = tm_lower_arguments(builder, expr->args, expr->arg_count, false);
    uint32_t graph = tm_routine_graph(builder->all, expr->routine, builder->tracking);
    tm_charge_step(builder);
    tm_emit(builder, expr, (TmNode){.op = TM_CALL, .a = to, .b = args, .c = graph});
}

static void lower_computed(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to) {
    switch ((TmExprKind)expr->kind) {
    case TM_EXPR_NOW:
        tm_emit(builder, expr, (TmNode){.op = TM_NOW, .a = to});
        break;
    case TM_EXPR_FIELD:
        tm_lower_field(builder, expr, tm_lower_value(builder, expr->args[0]), to);
        break;
    case TM_EXPR_COORDINATE:
        tm_emit(builder, expr,
                (TmNode){.op = TM_COORDINATE, .n = expr->op, .a = to, .b = tm_lower_value(builder, expr->args[0])});
        break;
    case TM_EXPR_BEHAVIOR_FIELD:
        lower_behavior_field(builder, expr, to);
        break;
    case TM_EXPR_INDEX:
        lower_binary(builder, expr, TM_ELEMENT, to);
        break;
    case TM_EXPR_NEGATE: {
        TmOperand value = tm_lower_value(builder, expr->args[0]);
        tm_emit(builder, expr, (TmNode){.op = TM_SUBTRACT, .a = to, .b = tm_number(builder, 0), .c = value});
        break;
    }
    case TM_EXPR_ARITHMETIC:
        lower_binary(builder, expr, tm_arithmetic_op(expr), to);
        break;
    case TM_EXPR_IN:
        tm_lower_in(builder, expr, to);
        break;
    case TM_EXPR_WHERE:
        tm_lower_where(builder, expr, to);
        break;
    case TM_EXPR_LIST:
    case TM_EXPR_TEMPLATE: {
        TmOperand args = tm_lower_arguments(builder, expr->args, expr->arg_count, false);
        TmOp op = expr->kind == TM_EXPR_LIST ? TM_MAKE_LIST : TM_TEMPLATE;
        tm_emit(builder, expr, (TmNode){.op = (uint8_t)op, .a = to, .b = args, .c = expr->arg_count});
        break;
    }
    case TM_EXPR_RECORD:
        for (uint32_t i = 0; i < expr->arg_count; i++)
            tm_lower_into(builder, expr->args[i], tm_slot_after(to, expr->type->fields.at[i]->offset));
        break;
    case TM_EXPR_CONVERT:
        lower_conversion(builder, expr, to);
        break;
    case TM_EXPR_ENTRY_CALL:
        lower_entry_call(builder, expr, to);
        break;
    case TM_EXPR_ROUTINE_CALL:
        lower_routine_call(builder, expr, to);
        break;
    default:
        lower_choice(builder, expr, to);
    }
}

void tm_lower_into(TmGraphBuilder *builder, const TmExpr *expr, TmOperand to) {
    uint32_t top = builder->top;
    if (needs_no_slots(builder, expr)) {
        tm_emit_move(builder, to, tm_lower_value(builder, expr), expr->type->width);
    } else {
        lower_computed(builder, expr, to);
        tm_mark_part(builder, expr, to);
    }
    builder->top = top;
}

uint32_t tm_lower_entry(TmGraphBuilder *builder, const TmExpr *expr, bool tracking) {
    uint32_t top = builder->top;
    uint32_t start = tm_jump_target(builder);
    builder->tracking = tracking;
    TmOperand value = tm_lower_value(builder, expr);
    tm_emit(builder, expr, (TmNode){.op = TM_RETURN, .b = value, .c = expr->type->width});
    builder->tracking = false;
    builder->top = top;
    return start;
}
