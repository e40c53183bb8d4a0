/* Turns blocks of actions into nodes, and their branches and loops into edges. */
#include "load/lower/statements.h"

#include "load/lower/actions.h"
#include "load/lower/expressions.h"
#include "load/lower/limits.h"
#include "load/lower/places.h"
#include "load/lower/sharing.h"
#include "load/lower/tests.h"
#include "load/lower/waits.h"
#include "model/walk.h"

static void add_kept_width(void *context, const TmStmt *stmt) {
    uint64_t *width = context;
    if (stmt->kind == TM_STMT_REPEAT || (stmt->kind == TM_STMT_EXCLUSIVE && tm_stmt_arg(stmt, "per") != NULL))
        *width += 1;
    else if (stmt->kind == TM_STMT_FOR)
        *width += 2;
    else if (stmt->kind == TM_STMT_VARIABLE)
        *width += stmt->local->type->width;
    else if (stmt->kind == TM_STMT_FOR_EACH)
        *width += 3 + stmt->local->type->width;
    else if (stmt->kind == TM_STMT_ENTRY && stmt->entry->is_answered)
        *width += 1 + (uint64_t)(stmt->entry->type != NULL ? stmt->entry->type->width : 0) +
                  tm_total_width(&stmt->entry->params);
    for (const TmCapture *capture = stmt->captures; capture != NULL; capture = capture->next)
        *width += capture->variable->type->width;
}

uint64_t tm_block_kept_width(const TmStmt *block) {
    uint64_t width = 0;
    tm_walk_block(&(TmWalk){.context = &width, .statement = add_kept_width}, block);
    return width;
}

static void lower_if(TmGraphBuilder *builder, const TmStmt *stmt) {
    TmJumps end = TM_NO_JUMPS;
    for (const TmStmt *branch = stmt; branch != NULL;) {
        const TmStmt *next = branch == stmt ? stmt->clauses : branch->next;
        TmJumps otherwise = TM_NO_JUMPS;
        builder->stmt = branch;
        if (branch->kind != TM_STMT_ELSE)
            tm_lower_test(builder, branch->args[0], true, &otherwise);
        tm_lower_block(builder, branch->body);
        if (next != NULL)
            tm_emit_jump(builder, &end);
        tm_patch_jumps(builder, &otherwise);
        branch = next;
    }
    tm_patch_jumps(builder, &end);
}

static void lower_choose(TmGraphBuilder *builder, const TmStmt *stmt) {
    uint32_t count = 0;
    TmOperand weights = tm_temporary(builder, 0);
    for (const TmStmt *option = stmt->clauses; option != NULL; option = option->next, count++)
        tm_lower_into(builder, option->args[0], tm_temporary(builder, 1));
    TmOperand chosen = tm_temporary(builder, 1);
    tm_emit(builder, NULL, (TmNode){.op = TM_CHOOSE, .a = chosen, .b = weights, .c = count});
    TmJumps end = TM_NO_JUMPS;
    int64_t place = 0;
    for (const TmStmt *option = stmt->clauses; option != NULL; option = option->next) {
        TmJumps otherwise = TM_NO_JUMPS;
        builder->stmt = option;
        tm_emit_branch(builder, NULL, (TmNode){.op = TM_IS_EQUAL, .a = chosen, .b = tm_number(builder, place++)},
                       &otherwise);
        tm_lower_block(builder, option->body);
        tm_emit_jump(builder, &end);
        tm_patch_jumps(builder, &otherwise);
    }
    tm_patch_jumps(builder, &end);
}

/* One turn of a loop, and the node that leads back. The loop's own ways out are in `exits`. */
static void lower_turn(TmGraphBuilder *builder, const TmStmt *stmt, TmNode back, TmJumps exits) {
    TmEnclosingBlock loop = {.outer = builder->enclosure, .is_loop = true, .breaks = exits, .continues = TM_NO_JUMPS};
    builder->enclosure = &loop;
    tm_charge_step(builder);
    tm_lower_block(builder, stmt->body);
    builder->enclosure = loop.outer;
    tm_patch_jumps(builder, &loop.continues);
    tm_emit(builder, NULL, back);
    tm_patch_jumps(builder, &loop.breaks);
}

static void lower_while(TmGraphBuilder *builder, const TmStmt *stmt) {
    TmJumps exits = TM_NO_JUMPS;
    uint32_t head = tm_jump_target(builder);
    tm_lower_test(builder, stmt->args[0], true, &exits);
    lower_turn(builder, stmt, (TmNode){.op = TM_JUMP, .c = head}, exits);
}

static TmOperand keep_number(TmGraphBuilder *builder, const TmStmt *stmt, const char *name) {
    return tm_keep(builder, stmt, name, tm_simple_type(builder->all->map, TM_INT));
}

static void lower_repeat(TmGraphBuilder *builder, const TmStmt *stmt) {
    TmJumps exits = TM_NO_JUMPS;
    TmOperand left = keep_number(builder, stmt, "#left");
    tm_lower_into(builder, stmt->args[0], left);
    uint32_t head = tm_jump_target(builder);
    tm_emit_branch(builder, NULL, (TmNode){.op = TM_HAS_TURNS, .a = left}, &exits);
    lower_turn(builder, stmt, (TmNode){.op = TM_JUMP, .c = head}, exits);
}

static void lower_for(TmGraphBuilder *builder, const TmStmt *stmt) {
    TmJumps exits = TM_NO_JUMPS;
    TmOperand counter = tm_keep_variable(builder, stmt, stmt->local);
    TmOperand last = keep_number(builder, stmt, "#last");
    tm_lower_into(builder, stmt->args[1], counter);
    tm_lower_into(builder, stmt->args[2], last);
    int64_t step = tm_stmt_arg(stmt, "step")->constant->i;
    TmNode has_turn = {.op = TM_IS_AT_MOST, .a = step > 0 ? counter : last, .b = step > 0 ? last : counter};
    tm_emit_branch(builder, NULL, has_turn, &exits);
    TmNode back = {.op = step == 1 ? TM_HAS_COUNTED : TM_HAS_STEPPED, .a = counter, .b = last};
    back.c = tm_jump_target(builder);
    lower_turn(builder, stmt, back, exits);
}

/* Puts the list or a copy in the three slots at `cursor`, and returns the node that takes each element into `item`. */
static uint32_t open_each(TmGraphBuilder *builder, const TmType *element, TmOperand list, TmOperand cursor,
                          TmOperand item, bool in_place, TmJumps *exits) {
    tm_emit_typed(builder, NULL, element, (TmNode){.op = TM_SNAPSHOT, .n = in_place, .a = cursor, .b = list});
    uint32_t head = tm_jump_target(builder);
    TmOp op = element->kind == TM_UNIT ? TM_HAS_NEXT_UNIT : TM_HAS_NEXT;
    tm_emit_branch(builder, NULL, (TmNode){.op = (uint8_t)op, .n = (uint16_t)element->width, .a = item, .b = cursor},
                   exits);
    return head;
}

static void lower_for_each(TmGraphBuilder *builder, const TmStmt *stmt) {
    TmJumps exits = TM_NO_JUMPS;
    const TmType *element = stmt->local->type;
    TmOperand list = tm_lower_value(builder, stmt->args[1]);
    TmOperand item = tm_keep_variable(builder, stmt, stmt->local);
    TmOperand cursor = tm_keep(builder, stmt, "#list", tm_list_type(builder->all->map, element));
    keep_number(builder, stmt, "#taken");
    keep_number(builder, stmt, "#since");
    bool in_place = tm_loops_in_place(builder->all, stmt);
    uint32_t head = open_each(builder, element, list, cursor, item, in_place, &exits);
    lower_turn(builder, stmt, (TmNode){.op = TM_JUMP, .c = head}, exits);
    if (in_place)
        tm_emit_move(builder, cursor, tm_number(builder, 0), 1);
    else
        tm_emit(builder, NULL, (TmNode){.op = TM_RELEASE, .a = cursor});
}

void tm_lower_each(TmGraphBuilder *builder, const TmStmt *stmt, const TmType *element, TmOperand list, TmBodyFn body) {
    TmJumps exits = TM_NO_JUMPS;
    TmOperand cursor = tm_temporary(builder, 3);
    TmOperand item = tm_temporary(builder, element->width);
    uint32_t head = open_each(builder, element, list, cursor, item, false, &exits);
    tm_charge_step(builder);
    body(builder, stmt, item);
    tm_emit(builder, NULL, (TmNode){.op = TM_JUMP, .c = head});
    tm_patch_jumps(builder, &exits);
}

/* break, continue or return: each leaves the exclusive blocks on its way. */
static void lower_exit(TmGraphBuilder *builder, const TmStmt *stmt) {
    TmNode end = {.op = TM_RETURN};
    if (stmt->kind == TM_STMT_RETURN && stmt->args[0] != NULL) {
        end.b = tm_lower_arguments(builder, stmt->args, 1, true);
        end.c = stmt->args[0]->type->width;
    }
    for (TmEnclosingBlock *around = builder->enclosure; around != NULL; around = around->outer) {
        if (!around->is_loop) {
            tm_emit(builder, NULL, around->leave);
        } else if (stmt->kind != TM_STMT_RETURN) {
            tm_emit_jump(builder, stmt->kind == TM_STMT_BREAK ? &around->breaks : &around->continues);
            return;
        }
    }
    tm_lower_leaving(builder, false);
    tm_emit(builder, NULL, end);
}

typedef void (*LowerFn)(TmGraphBuilder *builder, const TmStmt *stmt);

/* NULL for an action that is done once for each unit or player, and counts its own steps. */
static LowerFn lowering_of(const TmStmt *stmt) {
    static const LowerFn own[TM_STMT_KIND_COUNT] = {
        [TM_STMT_IF] = lower_if,        [TM_STMT_CHOOSE] = lower_choose,
        [TM_STMT_WHILE] = lower_while,  [TM_STMT_REPEAT] = lower_repeat,
        [TM_STMT_FOR] = lower_for,      [TM_STMT_FOR_EACH] = lower_for_each,
        [TM_STMT_TEST] = tm_lower_step, [TM_STMT_VARIABLE] = tm_lower_declaration,
    };
    if (tm_stmt_has(stmt, TM_ASSIGNS))
        return tm_lower_assignment;
    if (tm_stmt_has(stmt, TM_WAITS | TM_CALLS) && stmt->own_traits == 0)
        return tm_lower_wait;
    return tm_stmt_has(stmt, TM_JUMPS) ? lower_exit : own[stmt->kind];
}

void tm_lower_block(TmGraphBuilder *builder, const TmStmt *block) {
    const TmStmt *outer = builder->stmt;
    tm_lower_settling(builder, NULL);
    for (const TmStmt *stmt = block; stmt != NULL; stmt = stmt->next) {
        uint32_t top = builder->top;
        LowerFn lower = lowering_of(stmt);
        if (lower != NULL) {
            tm_begin_statement(builder, stmt);
            lower(builder, stmt);
        } else {
            tm_lower_action(builder, stmt);
        }
        builder->top = top;
        tm_lower_settling(builder, stmt);
    }
    if (builder->begins)
        tm_jump_target(builder);
    builder->stmt = outer;
}
