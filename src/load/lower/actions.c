/* Turns the instant actions into nodes. One that takes many units or players becomes a loop. */
#include "load/lower/actions.h"

#include "load/lower/expressions.h"
#include "load/lower/places.h"
#include "load/lower/statements.h"
#include "load/lower/waits.h"

#include <string.h>

/* The place of the parameter that the action is done for each of, or TM_NO_PARAM. */
static uint32_t each_param(const TmStmt *stmt) {
    const TmVariables *params = &stmt->entry->params;
    for (uint32_t i = 0; i < params->count; i++)
        if (params->at[i]->each && (stmt->args[i] != NULL || !params->at[i]->optional))
            return i;
    return TM_NO_PARAM;
}

/* What stands for an optional argument that is left out: the unit's own place, or else TRIGMAP_NEVER. */
static void lower_absent(TmGraphBuilder *builder, const TmType *type, TmOperand subject, TmOperand to) {
    if (type->kind == TM_POINT) {
        TmJumps none = TM_NO_JUMPS;
        tm_emit_move(builder, to, tm_constant(builder, type->zero, type->width), type->width);
        tm_emit_branch(builder, NULL, (TmNode){.op = TM_IS_UNEQUAL, .a = subject, .b = tm_number(builder, 0)}, &none);
        tm_emit(builder, NULL, (TmNode){.op = TM_UNIT_SLOTS, .n = TM_UNIT_XY, .a = to, .b = subject, .c = type->width});
        tm_patch_jumps(builder, &none);
    } else {
        tm_emit_move(builder, to, tm_number(builder, TRIGMAP_NEVER), 1);
    }
}

static void lower_entry_arguments(TmGraphBuilder *builder, const TmStmt *stmt, TmOperand subject, TmOperand args,
                                  bool owned) {
    uint32_t each = each_param(stmt);
    for (uint32_t i = 0; i < stmt->entry->params.count; i++) {
        const TmVariable *param = stmt->entry->params.at[i];
        TmOperand to = tm_slot_after(args, param->offset);
        if (i == each)
            tm_emit_move(builder, to, subject, 1);
        else if (stmt->args[i] == NULL)
            lower_absent(builder, param->type, subject, to);
        else
            (owned ? tm_lower_owned : tm_lower_into)(builder, stmt->args[i], to);
    }
}

/* Returns where the arguments go. See run/engine/answered-actions.h for the layout. */
static TmOperand keep_request(TmGraphBuilder *builder, const TmStmt *stmt, TmOperand *request) {
    const TmEntry *action = stmt->entry;
    *request = tm_keep(builder, stmt, "#request", tm_simple_type(builder->all->map, TM_INT));
    if (action->type != NULL)
        tm_keep(builder, stmt, "#answer", action->type);
    for (uint32_t i = 0; i < action->params.count; i++) {
        const TmVariable *param = action->params.at[i];
        tm_keep(builder, stmt, tm_arena_printf(&builder->all->map->arena, "#.%s", param->decl.name), param->type);
    }
    return tm_slot_after(*request, 1 + (action->type != NULL ? action->type->width : 0));
}

static bool concerns_own_objectives(const TmStmt *stmt) {
    const char *native = stmt->entry->native;
    if (g_strcmp0(native, "complete_objective") == 0 || g_strcmp0(native, "fail_objective") == 0)
        return tm_stmt_arg(stmt, "to") != NULL;
    return g_strcmp0(native, "remove_objective") == 0 || g_strcmp0(native, "show_progress") == 0;
}

static void lower_entry(TmGraphBuilder *builder, const TmStmt *stmt, TmOperand subject) {
    bool is_answered = stmt->entry->is_answered;
    builder->all->program->has_own_objectives |= concerns_own_objectives(stmt);
    TmOperand request = 0;
    TmOperand args =
        is_answered ? keep_request(builder, stmt, &request) : tm_temporary(builder, stmt->entry->params.width);
    lower_entry_arguments(builder, stmt, subject, args, is_answered);
    if (is_answered)
        tm_lower_timed(builder, stmt, (TmNode){.op = TM_WAIT_ANSWER, .b = request});
    else
        tm_emit(builder, NULL, (TmNode){.op = TM_ACTION, .b = args, .c = stmt->entry->decl.id});
}

/* One slot for each of these parameters, which is TRIGMAP_NEVER for one that is left out. */
static TmOperand lower_optional(TmGraphBuilder *builder, const TmStmt *stmt, const char *const *params,
                                uint32_t count) {
    TmOperand slots = tm_temporary(builder, count);
    for (uint32_t i = 0; i < count; i++) {
        const TmExpr *arg = tm_stmt_arg(stmt, params[i]);
        if (arg != NULL)
            tm_lower_into(builder, arg, tm_slot_after(slots, i));
        else
            tm_emit_move(builder, tm_slot_after(slots, i),
                         tm_number(builder, strcmp(params[i], "by") == 0 ? 0 : TRIGMAP_NEVER), 1);
    }
    return slots;
}

static void lower_modify(TmGraphBuilder *builder, const TmStmt *stmt, TmOperand unit) {
    static const char *const params[] = {"by", "times", "for", "lasts"};
    bool adds = tm_stmt_arg(stmt, "by") != NULL ||
                tm_stmt_arg(stmt, "times") != tm_variables_find(&stmt->entry->params, "times")->value;
    TmOperand args = lower_optional(builder, stmt, params, G_N_ELEMENTS(params));
    tm_emit(builder, NULL, (TmNode){.op = TM_MODIFY, .n = adds, .a = unit, .b = args, .c = stmt->local->decl.id});
}

static TmOperand lower_rank(TmGraphBuilder *builder, const TmStmt *stmt) {
    static const char *const params[] = {"priority", "lasts"};
    static const TmSlot neither[] = {{.i = TRIGMAP_NEVER}, {.i = TRIGMAP_NEVER}};
    bool has_either = tm_stmt_arg(stmt, params[0]) != NULL || tm_stmt_arg(stmt, params[1]) != NULL;
    return has_either ? lower_optional(builder, stmt, params, 2) : tm_constant(builder, neither, 2);
}

static void lower_order(TmGraphBuilder *builder, const TmStmt *stmt, TmOperand unit) {
    TmSlot name = {0};
    if (stmt->label != NULL)
        name.text = tm_text_constant(&builder->all->map->arena, stmt->label, strlen(stmt->label));
    TmOperand rank = lower_rank(builder, stmt);
    TmOperand args = tm_temporary(builder, 2);
    tm_lower_into(builder, stmt->args[1], args);
    tm_emit_move(builder, tm_slot_after(args, 1), tm_constant(builder, &name, 1), 1);
    for (const TmStmt *order = stmt->body; order != NULL; order = order->next)
        lower_entry_arguments(builder, order, unit, tm_temporary(builder, order->entry->params.width), true);
    tm_emit(builder, NULL,
            (TmNode){.op = TM_GIVE_ORDERS, .n = tm_stmt_has(stmt, TM_WAITS), .a = unit, .b = args, .c = rank});
}

static void lower_attach(TmGraphBuilder *builder, const TmStmt *stmt, TmOperand subject) {
    const TmExpr *call = stmt->args[2];
    TmOperand args = tm_lower_arguments(builder, call->args, call->arg_count, false);
    tm_emit(builder, NULL, (TmNode){.op = TM_ATTACH, .a = subject, .b = args, .c = call->behavior->decl.id});
}

static void lower_detach(TmGraphBuilder *builder, const TmStmt *stmt, TmOperand subject) {
    TmOperand behavior = tm_lower_value(builder, stmt->args[2]);
    tm_emit(builder, NULL, (TmNode){.op = TM_DETACH, .n = stmt->args[0] == NULL, .a = subject, .b = behavior});
}

static void lower_one_unit(TmGraphBuilder *builder, const TmStmt *stmt) {
    TmOperand args = tm_lower_arguments(builder, stmt->args, 3, false);
    /* Whatever can fail comes before the unit is reserved. */
    TmOperand value = tm_temporary(builder, 0);
    for (const TmStmt *with = stmt->clauses; with != NULL; with = with->next)
        tm_lower_owned(builder, with->args[1], tm_temporary(builder, with->local->type->width));
    TmOperand unit = tm_temporary(builder, 1);
    tm_emit(builder, NULL, (TmNode){.op = TM_RESERVE_UNIT, .a = unit, .b = args});
    for (const TmStmt *with = stmt->clauses; with != NULL; with = with->next) {
        tm_emit(builder, NULL, (TmNode){.op = TM_INITIAL_VALUE, .a = unit, .b = value, .c = with->local->decl.id});
        value = tm_slot_after(value, with->local->type->width);
    }
    TmJumps refused = TM_NO_JUMPS;
    tm_emit_branch(builder, NULL, (TmNode){.op = TM_IS_ACCEPTED, .a = unit}, &refused);
    if (stmt->args[4] != NULL)
        tm_lower_into_place(builder, stmt->args[4], unit);
    tm_patch_jumps(builder, &refused);
}

static void lower_create_unit(TmGraphBuilder *builder, const TmStmt *stmt) {
    TmJumps end = TM_NO_JUMPS;
    TmOperand left = tm_temporary(builder, 1);
    tm_lower_into(builder, stmt->args[3], left);
    uint32_t head = tm_jump_target(builder);
    tm_emit_branch(builder, NULL, (TmNode){.op = TM_HAS_TURNS, .a = left}, &end);
    tm_charge_step(builder);
    lower_one_unit(builder, stmt);
    tm_emit(builder, NULL, (TmNode){.op = TM_JUMP, .c = head});
    tm_patch_jumps(builder, &end);
}

static void lower_once(TmGraphBuilder *builder, const TmStmt *stmt, TmOperand subject) {
    switch (stmt->kind) {
    case TM_STMT_ORDER:
        lower_order(builder, stmt, subject);
        break;
    case TM_STMT_MODIFY:
        lower_modify(builder, stmt, subject);
        break;
    case TM_STMT_ATTACH:
        lower_attach(builder, stmt, subject);
        break;
    case TM_STMT_DETACH:
        lower_detach(builder, stmt, subject);
        break;
    case TM_STMT_RAISE: {
        const TmExpr *call = stmt->args[0];
        TmOperand args = tm_lower_arguments(builder, call->args, call->arg_count, true);
        tm_emit(builder, NULL, (TmNode){.op = TM_RAISE, .b = args, .c = call->entry->decl.id});
        break;
    }
    case TM_STMT_GO:
        tm_emit(builder, NULL, (TmNode){.op = TM_GO, .a = tm_lower_value(builder, stmt->args[0])});
        break;
    case TM_STMT_RESET:
        tm_emit(builder, NULL, (TmNode){.op = TM_RESET});
        break;
    default:
        lower_entry(builder, stmt, subject);
    }
}

static TmOperand all_players(TmGraphBuilder *builder) {
    const TmEntry *players = tm_map_built_in(builder->all->map, TRIGMAP_FUNCTIONS, "players");
    TmOperand list = tm_temporary(builder, 1);
    tm_emit(builder, NULL, (TmNode){.op = TM_FUNCTION, .a = list, .c = players->decl.id});
    return list;
}

static void expect_blocks(TmGraphBuilder *builder, const TmStmt *stmt) {
    if (stmt->kind == TM_STMT_ORDER && tm_stmt_has(stmt, TM_WAITS))
        tm_emit(builder, NULL, (TmNode){.op = TM_EXPECT_BLOCKS});
}

static bool is_text_for_players(const TmStmt *stmt, uint32_t param) {
    const TmExpr *arg = stmt->args[param];
    return stmt->kind == TM_STMT_ENTRY && stmt->entry->params.at[each_param(stmt)]->type->kind == TM_PLAYER &&
           arg != NULL && arg->type->has_texts && arg->constant == NULL;
}

/* All its readers are told the same, so a text is worked out once, unless there is nobody to read it. Returns the
 * statement with those values for its args. */
static const TmStmt *lower_texts_ahead(TmGraphBuilder *builder, const TmStmt *stmt, TmOperand readers,
                                       TmJumps *nobody) {
    TmArena *arena = &builder->all->load->arena;
    uint32_t count = stmt->entry->params.count;
    TmStmt *copy = NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (!is_text_for_players(stmt, i))
            continue;
        if (copy == NULL) {
            copy = tm_arena_copy(arena, stmt, sizeof *stmt);
            copy->args = tm_arena_copy(arena, stmt->args, count * sizeof(TmExpr *));
            TmNode any = {.op = TM_IS_UNEQUAL, .a = tm_temporary(builder, 1), .b = tm_number(builder, 0)};
            tm_emit(builder, NULL, (TmNode){.op = TM_COUNT, .a = any.a, .b = readers});
            tm_emit_branch(builder, NULL, any, nobody);
        }
        copy->args[i] = tm_lower_ahead(builder, stmt->args[i]);
    }
    return copy != NULL ? copy : stmt;
}

static void lower_for_subjects(TmGraphBuilder *builder, const TmStmt *stmt) {
    uint32_t each = each_param(stmt);
    const TmExpr *subjects = each != TM_NO_PARAM ? stmt->args[each] : NULL;
    bool is_for_many = each != TM_NO_PARAM && (subjects == NULL || tm_type_is_list(subjects->type));
    if (!is_for_many && stmt->kind != TM_STMT_CREATE_UNIT) {
        tm_begin_statement(builder, stmt);
        expect_blocks(builder, stmt);
        lower_once(builder, stmt, subjects != NULL ? tm_lower_value(builder, subjects) : 0);
        return;
    }
    /* The trace shows the action even if it is done for nobody, but only each unit costs a step. */
    tm_jump_target(builder);
    builder->stmt = stmt;
    builder->begins = true;
    tm_emit(builder, NULL, (TmNode){.op = TM_NOTHING});
    expect_blocks(builder, stmt);
    if (stmt->kind == TM_STMT_CREATE_UNIT) {
        lower_create_unit(builder, stmt);
    } else {
        TmOperand list = subjects != NULL ? tm_lower_value(builder, subjects) : all_players(builder);
        TmJumps nobody = TM_NO_JUMPS;
        tm_lower_each(builder, lower_texts_ahead(builder, stmt, list, &nobody), stmt->entry->params.at[each]->type,
                      list, lower_once);
        tm_patch_jumps(builder, &nobody);
    }
}

void tm_lower_action(TmGraphBuilder *builder, const TmStmt *stmt) {
    builder->graph->waits |= tm_stmt_has(stmt, TM_WAITS);
    lower_for_subjects(builder, stmt);
    if (stmt->kind == TM_STMT_ORDER && tm_stmt_has(stmt, TM_WAITS))
        tm_lower_timed(builder, stmt, (TmNode){.op = TM_WAIT_BLOCKS});
}
