/* Turns the actions that change a variable, field or element into nodes.
 *
 * A place is opened from its root inward, each element or field being read into slots of its own. The innermost is
 * changed, and then each is written back from the inside out. A list belongs to one place, so it changes where it is.
 */
#include "load/lower/places.h"

#include "load/lower/expressions.h"
#include "load/lower/statements.h"
#include "load/lower/tests.h"

typedef struct Place {
    const TmExpr *expr;
    TmOperand value;
    TmOperand holder; /* a list, unit or player */
    TmOperand index;
    uint16_t how;     /* it has changed, and */
    TmOperand detail; /* what else a TM_CHANGED tells */
    struct Place *outer;
} Place;

/* Without `read`, the old value isn't needed. Nothing is done past an edge in `skips`. */
static Place *open_place(TmGraphBuilder *builder, const TmExpr *expr, bool read, TmJumps *skips) {
    Place *place = TM_NEW(&builder->all->load->arena, Place);
    place->expr = expr;
    if (expr->kind == TM_EXPR_VARIABLE) {
        place->value = tm_variable_operand(builder, expr->variable);
        return place;
    }
    if (expr->kind == TM_EXPR_BEHAVIOR_FIELD) {
        place->holder = tm_open_behavior_field(builder, expr);
        place->value = tm_slot_after(place->holder, 1);
        return place;
    }
    if (expr->kind == TM_EXPR_FIELD && expr->variable->storage == TM_RECORD_FIELD) {
        place->outer = open_place(builder, expr->args[0], true, skips);
        place->value = tm_slot_after(place->outer->value, expr->variable->offset);
        return place;
    }
    uint16_t width = (uint16_t)expr->type->width;
    place->value = tm_temporary(builder, width);
    if (expr->kind == TM_EXPR_INDEX) {
        place->index = tm_lower_index(builder, expr);
        place->outer = open_place(builder, expr->args[0], true, skips);
        place->holder = place->outer->value;
        if (read) {
            tm_emit(builder, expr,
                    (TmNode){.op = TM_ELEMENT, .n = width, .a = place->value, .b = place->holder, .c = place->index});
        }
        return place;
    }
    place->holder = tm_lower_value(builder, expr->args[0]);
    if (expr->variable->storage == TM_UNIT_FIELD)
        tm_emit_branch(builder, expr, (TmNode){.op = TM_IS_LIVING, .a = place->holder}, skips);
    else
        tm_emit_branch(builder, expr, (TmNode){.op = TM_IS_NOT_REMOVED, .a = place->holder}, skips);
    if (read && expr->variable->modified)
        tm_emit(builder, expr,
                (TmNode){.op = TM_UNIT_BASE, .a = place->value, .b = place->holder, .c = expr->variable->decl.id});
    else if (read)
        tm_lower_field(builder, expr, place->holder, place->value);
    return place;
}

static bool has_own_slots(const Place *place) {
    return place->expr->kind == TM_EXPR_INDEX ||
           (place->expr->kind == TM_EXPR_FIELD && place->expr->variable->storage != TM_RECORD_FIELD);
}

/* A watch on the variable of a behavior reaches those that extend it too. */
static bool is_observed(const TmLowering *all, const TmVariable *variable) {
    const TmDecl *decl = &variable->decl;
    while (decl != NULL && !g_hash_table_contains(all->observed, decl))
        decl = decl->base;
    return decl != NULL;
}

static void write_back(TmGraphBuilder *builder, const Place *place) {
    const TmExpr *expr = place->expr;
    if (expr->kind == TM_EXPR_INDEX) {
        tm_emit(builder, expr,
                (TmNode){.op = TM_SET_ELEMENT,
                         .n = (uint16_t)expr->type->width,
                         .a = place->holder,
                         .b = place->index,
                         .c = place->value});
        if (g_hash_table_contains(builder->all->cached_lists, expr->args[0]->type))
            tm_emit(builder, expr, (TmNode){.op = TM_FORGET_LIST, .a = place->holder});
    } else if (expr->kind == TM_EXPR_BEHAVIOR_FIELD) {
        tm_close_behavior_field(builder, expr, place->holder);
    } else if (has_own_slots(place)) {
        TmOp op = expr->variable->storage == TM_UNIT_FIELD ? TM_SET_UNIT : TM_SET_PLAYER;
        tm_emit(builder, expr,
                (TmNode){.op = (uint8_t)op, .a = place->holder, .b = place->value, .c = expr->variable->decl.id});
    } else if (expr->kind == TM_EXPR_VARIABLE && expr->variable->storage != TM_FRAME &&
               (!builder->all->optimise || is_observed(builder->all, expr->variable))) {
        tm_emit(builder, expr, (TmNode){.op = TM_CHANGED, .n = place->how, .a = place->value, .b = place->detail});
    }
}

static void close_place(TmGraphBuilder *builder, const Place *place, TmJumps *skips) {
    const Place *root = place;
    for (const Place *part = place; part != NULL; part = part->outer) {
        write_back(builder, part);
        root = part;
    }
    /* A unit or a player traces the change of its own field. */
    if (root->expr->kind == TM_EXPR_VARIABLE) {
        if (builder->steps > 0 || builder->origins->len == 0)
            tm_emit(builder, NULL, (TmNode){.op = TM_NOTHING});
        TmOrigin *last = &g_array_index(builder->origins, TmOrigin, builder->origins->len - 1);
        last->shows = true;
        last->shown = place->value;
    }
    tm_patch_jumps(builder, skips);
}

static void store(TmGraphBuilder *builder, const TmExpr *target, TmOperand value) {
    TmJumps skips = TM_NO_JUMPS;
    Place *place = open_place(builder, target, false, &skips);
    if (has_own_slots(place))
        place->value = value;
    else if (target->kind == TM_EXPR_VARIABLE && target->type->kind == TM_GROUP)
        tm_emit(builder, target, (TmNode){.op = TM_SET_GROUP, .a = place->value, .b = value});
    else
        tm_emit_move(builder, place->value, value, target->type->width);
    close_place(builder, place, &skips);
}

static TmOperand owned_value(TmGraphBuilder *builder, const TmExpr *value) {
    TmExpr *args[] = {(TmExpr *)value};
    return tm_lower_arguments(builder, args, 1, true);
}

static TmOperand zero_value(TmGraphBuilder *builder, const TmType *type) {
    TmOperand zero = tm_constant(builder, type->zero, type->width);
    if (!type->has_lists || (tm_type_is_list(type) && type->kind != TM_TABLE))
        return zero;
    TmOperand copy = tm_temporary(builder, type->width);
    tm_emit_move(builder, copy, zero, type->width);
    tm_emit_typed(builder, NULL, type, (TmNode){.op = TM_OWN, .a = copy});
    return copy;
}

static void lower_set(TmGraphBuilder *builder, const TmExpr *target, const TmExpr *value) {
    /* Arithmetic writes its result last, and only if it succeeds. */
    if (builder->all->optimise && target->kind == TM_EXPR_VARIABLE && value->kind == TM_EXPR_ARITHMETIC) {
        TmJumps skips = TM_NO_JUMPS;
        Place *place = open_place(builder, target, false, &skips);
        tm_lower_into(builder, value, place->value);
        close_place(builder, place, &skips);
    } else {
        store(builder, target, owned_value(builder, value));
    }
}

/* An append or discard tells those who depend on the variable what it has done, so they needn't look at all of it. */
static void describe_edit(TmGraphBuilder *builder, Place *place, const TmNode *edit) {
    const TmExpr *target = place->expr;
    if (!builder->all->optimise || target->kind != TM_EXPR_VARIABLE || target->variable->storage == TM_FRAME ||
        !g_hash_table_contains(builder->all->observed, target->variable))
        return;
    if (target->type->kind == TM_GROUP) {
        place->how = TM_MEMBERS_CHANGED;
    } else if (edit->op == TM_APPEND) {
        place->how = TM_APPENDED;
        place->detail = tm_temporary(builder, 1);
        tm_emit(builder, target, (TmNode){.op = TM_COUNT, .a = place->detail, .b = place->value});
    } else if (edit->op == TM_DISCARD && edit->n == 0) {
        place->how = TM_DISCARDED;
        place->detail = edit->b;
    }
}

/* The node has the place as its operand a. */
static void change(TmGraphBuilder *builder, const TmExpr *target, TmNode node) {
    TmJumps skips = TM_NO_JUMPS;
    Place *place = open_place(builder, target, true, &skips);
    node.a = place->value;
    if (node.op == TM_ADD)
        node.b = place->value;
    else
        describe_edit(builder, place, &node);
    tm_emit(builder, target, node);
    close_place(builder, place, &skips);
}

static void lower_one_assignment(TmGraphBuilder *builder, const TmStmt *stmt, const TmExpr *target) {
    if (stmt->kind == TM_STMT_CLEAR) {
        store(builder, target, zero_value(builder, target->type));
        return;
    }
    const TmExpr *value = stmt->args[1];
    if (stmt->kind == TM_STMT_SET) {
        lower_set(builder, target, value);
    } else if (stmt->kind == TM_STMT_INCREASE) {
        TmOperand by = value != NULL ? tm_lower_value(builder, value)
                                     : tm_number(builder, target->type->kind == TM_REAL ? TM_ONE : 1);
        change(builder, target, (TmNode){.op = TM_ADD, .c = by});
    } else if (value == NULL) {
        change(builder, target,
               (TmNode){.op = TM_DISCARD_AT, .b = tm_lower_value(builder, tm_stmt_arg(stmt, "index"))});
    } else {
        TmNode node = {.op = stmt->kind == TM_STMT_APPEND ? TM_APPEND : TM_DISCARD,
                       .n = value->type != target->type->element};
        node.b = tm_lower_value(builder, value);
        node.c = g_hash_table_contains(builder->all->cached_lists, target->type);
        change(builder, target, node);
    }
}

static void lower_for_member(TmGraphBuilder *builder, const TmStmt *stmt, TmOperand member) {
    stmt->args[0]->member->offset = member / TM_BASE_COUNT;
    lower_one_assignment(builder, stmt, stmt->args[0]->args[1]);
}

/* A value that doesn't read the member is worked out first, so that the changes to earlier members don't show in it. */
static void lower_for_members(TmGraphBuilder *builder, const TmStmt *stmt) {
    TmArena *arena = &builder->all->load->arena;
    const TmExpr *each = stmt->args[0];
    TmOperand members = tm_lower_value(builder, each->args[0]);
    TmStmt *copy = tm_arena_copy(arena, stmt, sizeof *stmt);
    copy->args = tm_arena_copy(arena, stmt->args, stmt->entry->params.count * sizeof(TmExpr *));
    for (uint32_t i = 1; i < stmt->entry->params.count; i++)
        if (stmt->args[i] != NULL && stmt->args[i]->constant == NULL && !tm_expr_reads(stmt->args[i], each->member))
            copy->args[i] = tm_lower_ahead(builder, stmt->args[i]);
    tm_lower_each(builder, copy, each->member->type, members, lower_for_member);
}

void tm_lower_assignment(TmGraphBuilder *builder, const TmStmt *stmt) {
    if (tm_expr_calls(stmt->args[0], "each"))
        lower_for_members(builder, stmt);
    else
        lower_one_assignment(builder, stmt, stmt->args[0]);
}

void tm_lower_declaration(TmGraphBuilder *builder, const TmStmt *stmt) {
    const TmExpr *value = tm_stmt_arg(stmt, "value");
    const TmType *type = stmt->local->type;
    TmOperand local = tm_keep_variable(builder, NULL, stmt->local);
    g_array_index(builder->kept, TmKept, builder->kept->len - 1).declaration = stmt;
    tm_emit_move(builder, local, value != NULL ? owned_value(builder, value) : zero_value(builder, type), type->width);
    close_place(builder, &(Place){.expr = stmt->into, .value = local}, &TM_NO_JUMPS);
}

void tm_lower_result_to_place(TmGraphBuilder *builder, const TmExpr *place, const TmType *type, TmOperand result) {
    if (type == place->type) {
        store(builder, place, result);
        return;
    }
    TmArena *arena = &builder->all->map->arena;
    TmExpr *given = tm_stand_in(builder, place, type, result);
    TmExpr *converted = TM_NEW(arena, TmExpr);
    *converted = (TmExpr){.kind = TM_EXPR_CONVERT,
                          .arg_count = 1,
                          .args = tm_arena_copy(arena, &given, sizeof(TmExpr *)),
                          .type = place->type,
                          .span = place->span};
    lower_set(builder, place, converted);
}

void tm_lower_copy_to_place(TmGraphBuilder *builder, const TmExpr *place, TmOperand value) {
    TmOperand copy = tm_temporary(builder, place->type->width);
    tm_emit_move(builder, copy, value, place->type->width);
    if (place->type->has_lists)
        tm_emit_typed(builder, NULL, place->type, (TmNode){.op = TM_OWN, .a = copy});
    store(builder, place, copy);
}

void tm_lower_into_place(TmGraphBuilder *builder, const TmExpr *place, TmOperand unit) {
    if (place->type->kind == TM_UNIT)
        store(builder, place, unit);
    else
        change(builder, place, (TmNode){.op = TM_APPEND, .b = unit});
}

void tm_lower_initial_value(TmGraphBuilder *builder, const TmVariable *variable) {
    uint32_t top = builder->top;
    TmOperand to = tm_variable_operand(builder, variable);
    if (variable->value != NULL)
        tm_lower_for_variable(builder, variable->value, variable, to);
    else
        tm_emit_move(builder, to, zero_value(builder, variable->type), variable->type->width);
    builder->top = top;
}
