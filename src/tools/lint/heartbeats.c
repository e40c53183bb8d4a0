/* Timers, polls and loops that wake every unit of a behavior again and again. */
#include "model/operations.h"
#include "tools/lint/linter.h"

enum {
    RESTING_HEARTBEAT_MS = 2000, /* in the state that most units are in for most of the time */
    BUSY_HEARTBEAT_MS = 250,
    BRIEF_POLLING_MS = 60000, /* a poll that times out by then is no lasting cost */
    DEEPEST_CALL = 8,
    LONG_MS = INT32_MAX /* stands for any time that is long or unknown */
};

typedef struct Pulse {
    TmLinter *linter;
    const TmBehavior *behavior;
    bool is_resting; /* every unit gets this far, whatever happens to it */
    bool repeats;    /* in a loop without end */
    int depth;       /* of calls */
} Pulse;

static int64_t longest(const TmExpr *duration) {
    if (duration == NULL)
        return LONG_MS;
    const TmSlot *value = (TM_IS_CALL_OF(duration, "random") ? duration->args[1] : duration)->constant;
    return value != NULL ? CLAMP(value->i, 0, LONG_MS) : LONG_MS;
}

static void check_period(const Pulse *pulse, const TmExpr *place, int64_t period) {
    if (period > (pulse->is_resting ? RESTING_HEARTBEAT_MS : BUSY_HEARTBEAT_MS) ||
        !g_hash_table_add(pulse->linter->beating, (void *)place))
        return;
    TmDiagnostic *warning = tm_warning(pulse->linter->diagnostics, place->span, "behavior-heartbeat",
                                       "every unit with the behavior '%s' wakes this often, even with nobody near",
                                       pulse->behavior->decl.name);
    tm_help(warning, "react to <unit_approaches>, <unit_damaged unit=\"self\"/> or <becomes_true>, or tick more slowly "
                     "in a phase that only busy units are in");
}

/* == What holds for a unit that nothing has happened to == */

typedef struct AtRest {
    bool known;
    int64_t value;
} AtRest;

static AtRest field_at_rest(const TmExpr *field) {
    if (field->args[0]->kind != TM_EXPR_SELF)
        return (AtRest){0};
    if (TM_IS_BUILT_IN(field->decl, "life_percent"))
        return (AtRest){true, 100 * TM_ONE};
    return (AtRest){TM_IS_BUILT_IN(field->decl, "alive", "hidden", "paused"), TM_IS_BUILT_IN(field->decl, "alive")};
}

static bool is_own_field(const TmExpr *expr, const char *name) {
    return expr->kind == TM_EXPR_FIELD && expr->args[0]->kind == TM_EXPR_SELF && TM_IS_BUILT_IN(expr->decl, name);
}

static AtRest at_rest(const TmExpr *expr);

static AtRest comparison_at_rest(const TmExpr *test) {
    AtRest a = at_rest(test->args[0]);
    AtRest b = at_rest(test->args[1]);
    if (is_own_field(test->args[0], "life") && b.known && b.value <= 0)
        a = (AtRest){true, TM_ONE};
    else if (is_own_field(test->args[0], "life") && is_own_field(test->args[1], "max_life"))
        a = b = (AtRest){.known = true};
    return (AtRest){a.known && b.known, tm_compare(test->op, a.value, b.value)};
}

static AtRest at_rest(const TmExpr *expr) {
    if (!tm_is_scalar(expr->type))
        return (AtRest){0};
    if (expr->constant != NULL)
        return (AtRest){true, expr->constant->i};
    if (expr->kind == TM_EXPR_VARIABLE) {
        const TmVariable *variable = expr->variable;
        const TmSlot *first = variable->value != NULL ? variable->value->constant : variable->type->zero;
        bool is_state = variable->storage == TM_GLOBAL || (variable->storage == TM_INSTANCE && !variable->read_only);
        return is_state && first != NULL ? (AtRest){true, first->i} : (AtRest){0};
    }
    if (expr->kind == TM_EXPR_FIELD)
        return field_at_rest(expr);
    if (expr->kind == TM_EXPR_COMPARE)
        return comparison_at_rest(expr);
    if (expr->kind != TM_EXPR_NOT && expr->kind != TM_EXPR_AND && expr->kind != TM_EXPR_OR)
        return (AtRest){.known = TM_IS_CALL_OF(expr, "order_count")};
    AtRest a = at_rest(expr->args[0]);
    if (expr->kind == TM_EXPR_NOT)
        return (AtRest){a.known, !a.value};
    AtRest b = at_rest(expr->args[1]);
    int64_t decisive = expr->kind == TM_EXPR_OR;
    return a.known && a.value != decisive ? b : b.known && b.value == decisive ? b : a;
}

/* A test lets resting units through if it is true of them, or if it is the same for all and so opens for all at once.
 */
static bool lets_all_through(const TmExpr *test) {
    AtRest value = at_rest(test);
    return (value.known && value.value != 0) || !tm_is_about_self(test);
}

/* == Loops == */

typedef struct Turn {
    int64_t length;     /* for a resting unit, at the most */
    const TmExpr *beat; /* the first duration that adds to it */
    int calls;          /* that have been looked into */
} Turn;

static void add_to_turn(Turn *turn, const TmExpr *duration) {
    turn->length = MIN(turn->length + longest(duration), LONG_MS);
    turn->beat = turn->beat != NULL ? turn->beat : duration;
}

static void measure_block(const Pulse *pulse, const TmStmt *block, Turn *turn);

/* A resting unit is taken to go the quickest way. */
static void measure_branches(const Pulse *pulse, const TmStmt *first, Turn *turn) {
    Turn quickest = {.length = LONG_MS};
    const TmStmt *last = first;
    for (const TmStmt *branch = first; branch != NULL; branch = branch == first ? first->clauses : branch->next) {
        Turn way = *turn;
        measure_block(pulse, branch->body, &way);
        quickest = way.length < quickest.length ? way : quickest;
        last = branch;
    }
    /* Without an <else> there is the way of doing nothing, unless that would leave a turn with no time in it. */
    if (last->kind == TM_STMT_ELSE || (turn->beat == NULL && first->next == NULL))
        *turn = quickest;
}

static void measure_block(const Pulse *pulse, const TmStmt *block, Turn *turn) {
    for (const TmStmt *stmt = block; stmt != NULL && turn->length < LONG_MS; stmt = stmt->next) {
        if (!(tm_stmt_does(pulse->linter, stmt) & TM_MAY_WAIT) ||
            (stmt->kind == TM_STMT_WAIT_UNTIL && lets_all_through(stmt->args[0])))
            continue;
        if (stmt->kind == TM_STMT_WAIT)
            add_to_turn(turn, stmt->args[0]);
        else if (stmt->kind == TM_STMT_IF)
            measure_branches(pulse, stmt, turn);
        else if (stmt->kind == TM_STMT_CALL && turn->calls++ < DEEPEST_CALL)
            measure_block(pulse, stmt->args[0]->routine->actions, turn);
        else
            add_to_turn(turn, tm_stmt_arg(stmt, "timeout"));
    }
}

static bool has_no_end(TmLinter *linter, const TmStmt *loop) {
    if (loop->kind != TM_STMT_WHILE || (tm_block_does(linter, loop->body) & (TM_MAY_BREAK | TM_MAY_RETURN)))
        return false;
    const TmExpr *test = loop->args[0];
    AtRest value = at_rest(test);
    return value.known && value.value != 0 && !tm_block_changes(loop->body, test);
}

/* == Following a run == */

static void check_poll(const Pulse *pulse, const TmStmt *wait, const TmExpr *poll) {
    if (poll != NULL && (pulse->repeats || longest(tm_stmt_arg(wait, "timeout")) > BRIEF_POLLING_MS))
        check_period(pulse, poll, longest(poll));
}

static void check_block(Pulse pulse, const TmStmt *block);

static void check_loop(Pulse pulse, const TmStmt *loop) {
    Turn turn = {0};
    measure_block(&pulse, loop->body, &turn);
    if (turn.beat != NULL)
        check_period(&pulse, turn.beat, turn.length);
    pulse.repeats = true;
    check_block(pulse, loop->body);
}

/* Each action is looked into once for resting units, and once for busy ones. */
static void check_call(Pulse pulse, const TmRoutine *action) {
    const void *key = pulse.is_resting ? (const void *)action : &action->actions;
    if (++pulse.depth <= DEEPEST_CALL && g_hash_table_add(pulse.linter->beating, (void *)key))
        check_block(pulse, action->actions);
}

/* Whether the units that get past it are those to which something has happened. */
static bool picks_out_units(const TmStmt *stmt) {
    if (!tm_stmt_has(stmt, TM_TIMES_OUT) || stmt->kind == TM_STMT_WAIT_FOR_ORDERS ||
        tm_stmt_arg(stmt, "timeout") != NULL)
        return false;
    return stmt->kind == TM_STMT_WAIT_UNTIL ? !lets_all_through(stmt->args[0]) : stmt->kind == TM_STMT_WAIT_FOR_EVENT;
}

static void check_block(Pulse pulse, const TmStmt *block) {
    TM_EACH (TmStmt, stmt, block) {
        if (stmt->kind == TM_STMT_WAIT_UNTIL)
            check_poll(&pulse, stmt, tm_stmt_arg(stmt, "poll"));
        TM_EACH (TmListener, listener, stmt->listeners)
            check_poll(&pulse, stmt, tm_listener_setting(listener, "poll"));
        Pulse inner = pulse;
        inner.is_resting &= !tm_stmt_has(stmt, TM_HAS_TEST) || lets_all_through(stmt->args[0]);
        if (has_no_end(pulse.linter, stmt))
            check_loop(pulse, stmt);
        else if (stmt->kind == TM_STMT_CALL)
            check_call(pulse, stmt->args[0]->routine);
        else if (tm_stmt_has(stmt, TM_HAS_BODY))
            check_block(inner, stmt->body);
        inner.is_resting = false;
        check_block(inner, stmt->clauses);
        pulse.is_resting &= !picks_out_units(stmt);
    }
}

static bool is_on_at_rest(const TmTrigger *trigger) {
    for (uint32_t i = 0; i < trigger->phase_count; i++)
        if (trigger->phases[i] == trigger->behavior->phases[0])
            return trigger->enabled;
    return trigger->enabled && trigger->phase_count == 0;
}

void tm_warn_of_heartbeats(TmLinter *linter, const TmTrigger *trigger) {
    /* A map that makes units dormant has stopped the clocks of those with nobody near. */
    if (trigger->behavior == NULL || trigger->behavior->of_player || tm_sets_unit_field(linter, "dormant"))
        return;
    Pulse pulse = {.linter = linter, .behavior = trigger->behavior, .is_resting = is_on_at_rest(trigger)};
    bool starts_by_itself = false;
    TM_EACH (TmListener, listener, trigger->listeners) {
        const TmDecl *event = &listener->event->decl;
        /* A round that `while` holds costs nothing but its poll. */
        bool is_every = TM_IS_BUILT_IN(event, "every") && tm_listener_test(listener) == NULL;
        const TmExpr *period = tm_listener_setting(listener, is_every ? "period" : "poll");
        if (period != NULL && !(is_every && trigger->once && trigger->conditions == NULL))
            check_period(&pulse, period, longest(period));
        starts_by_itself |=
            is_every || TM_IS_BUILT_IN(event, "behavior_starts", "phase_starts", "after", "map_starts", "unit_created");
    }
    pulse.is_resting &= starts_by_itself && (trigger->conditions == NULL || lets_all_through(trigger->conditions));
    check_block(pulse, trigger->actions);
}
