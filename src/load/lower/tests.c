/* Turns a test's own steps into nodes, which the runner of tests carries out. */
#include "load/lower/tests.h"

#include "load/lower/expressions.h"
#include "model/tests.h"
#include "model/walk.h"

/* Only the changes of observed variables mark watches. */
static void observe_read(void *context, const TmExpr *expr) {
    TmLowering *all = context;
    if ((expr->kind == TM_EXPR_VARIABLE || expr->kind == TM_EXPR_BEHAVIOR_FIELD) && expr->variable != NULL)
        g_hash_table_add(all->observed, expr->variable);
    else if (expr->kind == TM_EXPR_ROUTINE_CALL)
        tm_routine_graph(all, expr->routine, true);
}

static void add_graphs_of_stub(TmLowering *all, const TmStep *step) {
    TmRoutine *const parts[] = {step->stub.value, step->stub.fails, step->stub.after};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i] != NULL)
            tm_routine_graph(all, parts[i], false);
    if (!((const TmEntry *)step->subject)->is_watchable)
        return;
    /* The stub keeps the game's promise to tell of changes, by having its reads tracked. Each function that it comes
     * to call adds a graph. */
    guint first = all->graphs->len;
    tm_routine_graph(all, step->stub.value, true);
    for (guint i = first; i < all->graphs->len; i++)
        tm_walk_routine(&(TmWalk){.context = all, .expression = observe_read},
                        (const TmRoutine *)((const TmGraph *)all->graphs->pdata[i])->owner);
}

void tm_add_stub_graphs(TmLowering *all) {
    for (const TmStep *step = all->map->tests != NULL ? all->map->tests->steps : NULL; step != NULL;
         step = step->next_in_file)
        if (step->kind == TM_STUB)
            add_graphs_of_stub(all, step);
}

void tm_lower_settling(TmGraphBuilder *builder, const TmStmt *stmt) {
    const TmTests *tests = builder->all->map->tests;
    if (tests != NULL && builder->graph->owner->whole.source == tests->source) {
        TmJumps next = TM_NO_JUMPS;
        builder->graph->waits = true;
        tm_jump_target(builder);
        builder->stmt = stmt;
        tm_emit_branch(builder, NULL, (TmNode){.op = TM_TEST_STEP, .n = TM_STEP_SETTLE}, &next);
        tm_patch_jumps(builder, &next);
    }
}

/* An expectation with a period goes round this loop each time that the runner wakes it. */
void tm_lower_step(TmGraphBuilder *builder, const TmStmt *stmt) {
    TmJumps begun = TM_NO_JUMPS;
    TmJumps done = TM_NO_JUMPS;
    if (stmt->args[TM_STEP_PERIOD] != NULL) {
        TmOperand period = tm_lower_value(builder, stmt->args[TM_STEP_PERIOD]);
        tm_emit_branch(builder, NULL, (TmNode){.op = TM_TEST_STEP, .n = TM_STEP_TIME, .a = period}, &begun);
        tm_patch_jumps(builder, &begun);
    }
    uint32_t head = tm_jump_target(builder);
    TmExpr **args = TM_NEW_ARRAY(&builder->all->load->arena, TmExpr *, stmt->entry->params.count);
    uint32_t count = 0;
    for (uint32_t i = TM_STEP_VALUE; i < stmt->entry->params.count; i++) {
        args[count] = stmt->args[i];
        count += stmt->args[i] != NULL;
    }
    builder->explaining = true;
    TmOperand values = tm_lower_arguments(builder, args, count, false);
    builder->explaining = false;
    tm_emit_branch(builder, NULL, (TmNode){.op = TM_TEST_STEP, .n = TM_STEP_DO, .b = values}, &done);
    tm_emit(builder, NULL, (TmNode){.op = TM_JUMP, .c = head});
    tm_patch_jumps(builder, &done);
}

/* The old value is read even if all of it is replaced, since that is what fails for a holder without the behavior. */
TmOperand tm_open_behavior_field(TmGraphBuilder *builder, const TmExpr *field) {
    uint32_t slot = field->variable != NULL ? TM_INSTANCE_VARIABLES + field->variable->offset : TM_INSTANCE_PHASE;
    TmOperand holder = tm_temporary(builder, 1 + field->type->width);
    tm_lower_into(builder, field->args[0], holder);
    tm_emit(builder, field,
            (TmNode){.op = TM_BEHAVIOR_SLOTS,
                     .n = (uint16_t)slot,
                     .a = tm_slot_after(holder, 1),
                     .b = holder,
                     .c = field->behavior->decl.id});
    return holder;
}

void tm_close_behavior_field(TmGraphBuilder *builder, const TmExpr *field, TmOperand holder) {
    TmJumps next = TM_NO_JUMPS;
    tm_emit_branch(builder, field, (TmNode){.op = TM_TEST_STEP, .n = TM_STEP_ARRANGE, .b = holder}, &next);
    tm_patch_jumps(builder, &next);
}
