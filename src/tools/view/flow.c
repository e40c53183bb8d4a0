/* Draws a trigger or an action as predicate and action nodes. It follows the source, where the graph that a world
 * runs also has nodes for arithmetic and for the loops inside single actions. */
#include "tools/view/diagram.h"
#include "tools/view/prose.h"

/* An arrow that has left a box, and whose head isn't known yet. A list of them is a GSList. */
typedef struct Exit {
    uint32_t from;
    TmArrowKind kind;
} Exit;

typedef struct Loop {
    uint32_t head;
    GSList *breaks;
} Loop;

typedef struct Flow {
    TmView *view;
    TmDiagram *diagram;
    const TmDecl *owner;
    GSList *open; /* the exits that lead to whatever comes next */
    GSList *returns;
    Loop *loop;
} Flow;

TmBoxKind tm_statement_kind(const TmStmt *stmt) {
    if (tm_stmt_has(stmt, TM_BRANCHES | TM_LOOPS | TM_JUMPS))
        return TM_TEST_BOX;
    return tm_stmt_has(stmt, TM_WAITS) ? TM_WAIT_BOX : TM_ACTION_BOX;
}

static void add_exit(Flow *flow, GSList **exits, uint32_t from, TmArrowKind kind) {
    *exits = g_slist_prepend(*exits, tm_arena_copy(&flow->view->arena, &(Exit){from, kind}, sizeof(Exit)));
}

static void move_exits(GSList **to, GSList **from) {
    *to = g_slist_concat(g_steal_pointer(from), *to);
}

static void lead_to(Flow *flow, uint32_t box) {
    for (const GSList *item = flow->open; item != NULL; item = item->next) {
        const Exit *exit = item->data;
        tm_add_arrow(flow->diagram, exit->from, box, exit->kind);
    }
    g_slist_free(g_steal_pointer(&flow->open));
}

static uint32_t add_step(Flow *flow, TmBoxKind kind, TmSentence text, TmArrowKind onward) {
    uint32_t box = tm_add_box(flow->diagram, kind, text);
    lead_to(flow, box);
    add_exit(flow, &flow->open, box, onward);
    return box;
}

static void add_predicate(Flow *flow, TmBoxKind kind, TmSentence text, GSList **otherwise) {
    add_exit(flow, otherwise, add_step(flow, kind, text, TM_YES_ARROW), TM_NO_ARROW);
}

/* The open exits are then those of a true test. */
static void add_test(Flow *flow, const TmExpr *test, GSList **otherwise) {
    GSList *failed = NULL;
    GSList *passed = NULL;
    if (test->kind == TM_EXPR_AND) {
        for (uint32_t i = 0; i < test->arg_count; i++)
            add_test(flow, test->args[i], otherwise);
    } else if (test->kind == TM_EXPR_OR) {
        for (uint32_t i = 0; i < test->arg_count; i++) {
            add_test(flow, test->args[i], &failed);
            move_exits(&passed, &flow->open);
            move_exits(&flow->open, &failed);
        }
        move_exits(otherwise, &flow->open);
        move_exits(&flow->open, &passed);
    } else if (test->kind == TM_EXPR_NOT) {
        add_test(flow, test->args[0], &failed);
        move_exits(otherwise, &flow->open);
        move_exits(&flow->open, &failed);
    } else {
        TmSentence text = tm_capitalise(flow->view, tm_say_expr(flow->view, test));
        add_predicate(flow, TM_TEST_BOX, TM_SAY(flow->view, "{a}?", "{a}？", text), otherwise);
    }
}

static void add_block(Flow *flow, const TmStmt *stmt);

static void add_branch(Flow *flow, const TmStmt *branch, GSList **ends) {
    GSList *otherwise = NULL;
    if (branch->kind == TM_STMT_IF || branch->kind == TM_STMT_ELSE_IF)
        add_test(flow, branch->args[0], &otherwise);
    else if (branch->kind != TM_STMT_ELSE)
        add_predicate(flow, TM_TEST_BOX, tm_say_statement(flow->view, branch), &otherwise);
    add_block(flow, branch->body);
    move_exits(ends, &flow->open);
    move_exits(&flow->open, &otherwise);
}

/* Of an <if>, or of a wait that may time out or fail. */
static void add_branches(Flow *flow, const TmStmt *stmt) {
    GSList *ends = NULL;
    if (stmt->kind == TM_STMT_IF)
        add_branch(flow, stmt, &ends);
    for (const TmStmt *clause = stmt->clauses; clause != NULL; clause = clause->next)
        add_branch(flow, clause, &ends);
    move_exits(&flow->open, &ends);
}

static void add_choice(Flow *flow, const TmStmt *stmt) {
    GSList *ends = NULL;
    bool is_sure = false;
    uint32_t choice = add_step(flow, TM_TEST_BOX, tm_say_statement(flow->view, stmt), TM_THEN_ARROW);
    for (const TmStmt *option = stmt->clauses; option != NULL; option = option->next) {
        if (option != stmt->clauses)
            add_exit(flow, &flow->open, choice, TM_THEN_ARROW);
        add_step(flow, TM_TEST_BOX, tm_say_statement(flow->view, option), TM_THEN_ARROW);
        add_block(flow, option->body);
        move_exits(&ends, &flow->open);
        is_sure = is_sure || (option->args[0]->constant != NULL && option->args[0]->constant->i > 0);
    }
    if (!is_sure) {
        add_exit(flow, &flow->open, choice, TM_THEN_ARROW);
        add_step(flow, TM_TEST_BOX, tm_words("If all weigh 0", "如果权重全为 0"), TM_THEN_ARROW);
    }
    move_exits(&flow->open, &ends);
}

static void add_loop(Flow *flow, const TmStmt *stmt) {
    Loop loop = {.head = flow->diagram->boxes->len};
    Loop *outer = flow->loop;
    if (stmt->kind == TM_STMT_WHILE && stmt->args[0]->kind == TM_EXPR_LITERAL && stmt->args[0]->constant->i != 0)
        add_step(flow, TM_TEST_BOX, tm_say_statement(flow->view, stmt), TM_THEN_ARROW);
    else if (stmt->kind == TM_STMT_WHILE)
        add_test(flow, stmt->args[0], &loop.breaks);
    else
        add_predicate(flow, TM_TEST_BOX, tm_say_statement(flow->view, stmt), &loop.breaks);
    flow->loop = &loop;
    add_block(flow, stmt->body);
    flow->loop = outer;
    lead_to(flow, loop.head);
    flow->open = loop.breaks;
}

/* An action with what it holds, a line each: its orders, first values or events. */
static TmSentence say_whole(TmView *view, const TmStmt *stmt) {
    GArray *lines = tm_sentence_list_new();
    tm_sentence_list_add(lines, tm_say_statement(view, stmt));
    const TmStmt *part = stmt->kind == TM_STMT_CREATE_UNIT ? stmt->clauses : NULL;
    for (part = stmt->kind == TM_STMT_ORDER ? stmt->body : part; part != NULL; part = part->next)
        tm_sentence_list_add(lines, tm_say_statement(view, part));
    for (const TmListener *listener = stmt->listeners; listener != NULL; listener = listener->next)
        tm_sentence_list_add(lines, tm_say_listener(view, listener));
    return tm_join(view, lines, tm_words("\n• ", "\n• "));
}

static bool ends_run(const Flow *flow, const TmStmt *stmt) {
    if (stmt->kind == TM_STMT_ENTRY && g_strcmp0(stmt->entry->native, "stop") == 0)
        return stmt->args[0]->kind == TM_EXPR_LITERAL && stmt->args[0]->decl == flow->owner;
    return tm_stmt_has(stmt, TM_CHANGES_PHASE);
}

static void add_exclusive(Flow *flow, const TmStmt *stmt) {
    add_block(flow, stmt->body);
    TmSentence label = tm_styled(flow->view, TM_AS_NAME, stmt->label, NULL);
    if (flow->open != NULL)
        add_step(flow, TM_WAIT_BOX, TM_SAY(flow->view, "End the turn at {a}", "离开 {a}", label), TM_THEN_ARROW);
}

static void add_action(Flow *flow, const TmStmt *stmt) {
    uint32_t box = add_step(flow, tm_statement_kind(stmt), say_whole(flow->view, stmt), TM_THEN_ARROW);
    g_array_index(flow->diagram->boxes, TmDiagramBox, box).action = stmt;
    if (stmt->kind == TM_STMT_EXCLUSIVE)
        add_exclusive(flow, stmt);
    else if (ends_run(flow, stmt))
        move_exits(&flow->returns, &flow->open);
    else if (tm_statement_kind(stmt) == TM_WAIT_BOX)
        add_branches(flow, stmt);
}

static void add_return(Flow *flow, const TmStmt *stmt) {
    const TmExpr *value = tm_stmt_arg(stmt, "value");
    if (value != NULL)
        add_step(flow, TM_ACTION_BOX, TM_SAY(flow->view, "Give {a}", "返回 {a}", tm_say_expr(flow->view, value)),
                 TM_THEN_ARROW);
    move_exits(&flow->returns, &flow->open);
}

static void add_block(Flow *flow, const TmStmt *stmt) {
    for (; stmt != NULL; stmt = stmt->next)
        if (stmt->kind == TM_STMT_IF)
            add_branches(flow, stmt);
        else if (stmt->kind == TM_STMT_CHOOSE)
            add_choice(flow, stmt);
        else if (tm_stmt_has(stmt, TM_LOOPS))
            add_loop(flow, stmt);
        else if (stmt->kind == TM_STMT_BREAK && flow->loop != NULL)
            move_exits(&flow->loop->breaks, &flow->open);
        else if (stmt->kind == TM_STMT_CONTINUE && flow->loop != NULL)
            lead_to(flow, flow->loop->head);
        else if (stmt->kind == TM_STMT_RETURN)
            add_return(flow, stmt);
        else
            add_action(flow, stmt);
}

/* A test that ends the run if it is true. */
static void add_gate(Flow *flow, TmSentence text) {
    add_exit(flow, &flow->returns, add_step(flow, TM_TEST_BOX, text, TM_NO_ARROW), TM_YES_ARROW);
}

static void add_overlap(Flow *flow, TmOverlap overlap) {
    if (overlap == TM_IGNORE)
        add_gate(flow, tm_words("Already running?", "已在运行？"));
    else if (overlap == TM_RESTART)
        add_step(flow, TM_ACTION_BOX, tm_words("End the earlier run", "结束先前的运行"), TM_THEN_ARROW);
    else if (overlap == TM_QUEUE)
        add_step(flow, TM_WAIT_BOX, tm_words("Wait for the earlier runs", "等待先前的运行结束"), TM_THEN_ARROW);
}

/* The steps before the actions come in the order of src/run/triggers.c. */
static void add_flow(TmView *view, const TmDecl *owner, const TmTrigger *parts) {
    Flow flow = {.view = view, .diagram = tm_diagram_new(view, TM_FLOW_DIAGRAM, owner), .owner = owner};
    for (const TmListener *listener = parts->listeners; listener != NULL; listener = listener->next)
        add_exit(&flow, &flow.open, tm_add_box(flow.diagram, TM_EVENT_BOX, tm_say_listener(view, listener)),
                 TM_THEN_ARROW);
    if (parts->listeners == NULL)
        add_step(&flow, TM_END_BOX, tm_words("Start", "开始"), TM_THEN_ARROW);
    else if (parts->cooldown != NULL)
        add_gate(&flow, tm_words("Cooling down?", "冷却中？"));
    for (uint32_t i = 0; i < parts->locals.count; i++)
        add_step(&flow, TM_ACTION_BOX, tm_say_variable(view, parts->locals.at[i]), TM_THEN_ARROW);
    if (parts->conditions != NULL)
        add_test(&flow, parts->conditions, &flow.returns);
    add_overlap(&flow, parts->overlap);
    add_block(&flow, parts->actions);
    move_exits(&flow.open, &flow.returns);
    if (flow.open != NULL)
        lead_to(&flow, tm_add_box(flow.diagram, TM_END_BOX, tm_words("End", "结束")));
}

void tm_add_flows(TmView *view) {
    for (uint32_t id = 1; id <= tm_map_count(view->map, TRIGMAP_TRIGGERS); id++) {
        const TmTrigger *trigger = tm_map_get(view->map, TRIGMAP_TRIGGERS, id);
        add_flow(view, &trigger->decl, trigger);
    }
    for (uint32_t id = 1; id <= tm_map_count(view->map, TRIGMAP_MAP_ACTIONS); id++) {
        const TmRoutine *action = tm_map_get(view->map, TRIGMAP_MAP_ACTIONS, id);
        add_flow(view, &action->decl, &(TmTrigger){.locals = action->locals, .actions = action->actions});
    }
}
