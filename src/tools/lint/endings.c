/* Actions that follow <end_game> and a wait. No time passes once the game has ended, so the run stops in that wait. */
#include "tools/lint/linter.h"

enum { DEEPEST_CALL = 16 };

/* How far a run has certainly come. Where two ways meet, the lesser stage holds. */
typedef enum Stage { PLAYING, ENDED, STOPPED, LEFT_BLOCK } Stage;

typedef struct Progress {
    Stage stage;
    const TmStmt *end, *wait; /* from ENDED on, and from STOPPED on */
    bool has_lost;            /* a statement after the wait has been met */
} Progress;

/* What a call of an action comes to, by the stage that it is called at. */
typedef struct Effect {
    bool is_known[STOPPED];
    Progress after[STOPPED];
} Effect;

/* `depth` counts the calls that are being looked into; inside those, nothing is reported. */
static Progress follow_block(TmLinter *linter, const TmStmt *block, Progress at, int depth);

static void report(TmLinter *linter, const TmStmt *stmt, const Progress *at, const char *message) {
    TmDiagnostic *warning =
        tm_warning(linter->diagnostics, tm_tag_name(stmt->span), "unreachable-action", "%s", message);
    tm_note(warning, tm_tag_name(at->end->span), "the game ends here");
    tm_note(warning, tm_tag_name(at->wait->span), "no time passes after that, so this <%s> never ends",
            at->wait->entry->decl.name);
    tm_help(warning, "move the <end_game> to after the last action");
}

static Progress follow_call(TmLinter *linter, const TmStmt *call, Progress at, int depth) {
    const TmRoutine *action = call->args[0]->routine;
    if (depth >= DEEPEST_CALL)
        return at;
    Effect *effect = g_hash_table_lookup(linter->endings, action);
    if (effect == NULL) {
        effect = TM_NEW(&linter->arena, Effect);
        g_hash_table_insert(linter->endings, (void *)action, effect);
    }
    Progress *after = &effect->after[at.stage];
    if (!effect->is_known[at.stage]) {
        effect->is_known[at.stage] = true;
        *after = (Progress){.stage = at.stage};
        if (!(tm_block_does(linter, action->actions) & TM_MAY_RETURN))
            *after = follow_block(linter, action->actions, *after, depth + 1);
    }
    if (after->stage > STOPPED)
        return at;
    Progress result = {after->stage, at.end != NULL ? at.end : after->end, after->wait, after->has_lost};
    /* An action that ends the game itself has had its own warning. */
    if (at.stage == ENDED && result.has_lost && depth == 0)
        report(linter, call, &result,
               tm_arena_printf(&linter->arena, "'%s' never gets past its wait", action->decl.name));
    return result;
}

static Progress follow_branches(TmLinter *linter, const TmStmt *stmt, Progress at, int depth) {
    Progress least = {.stage = LEFT_BLOCK};
    bool is_complete = stmt->kind == TM_STMT_CHOOSE;
    for (const TmStmt *branch = is_complete ? stmt->clauses : stmt; branch != NULL;
         branch = branch == stmt ? stmt->clauses : branch->next) {
        Progress way = follow_block(linter, branch->body, at, depth);
        least = way.stage < least.stage ? way : least;
        is_complete = branch->kind == TM_STMT_ELSE;
    }
    return is_complete ? least : at;
}

static bool has_a_turn(const TmStmt *loop) {
    const TmSlot *first = loop->args[0] != NULL ? loop->args[0]->constant : NULL;
    return (loop->kind == TM_STMT_REPEAT || loop->kind == TM_STMT_WHILE) && first != NULL && first->i > 0;
}

static Progress follow_statement(TmLinter *linter, const TmStmt *stmt, Progress at, int depth) {
    if (tm_stmt_has(stmt, TM_JUMPS | TM_CHANGES_PHASE))
        return (Progress){.stage = LEFT_BLOCK};
    if (at.stage == PLAYING && TM_IS_BUILT_IN(&stmt->entry->decl, "end_game"))
        return (Progress){.stage = ENDED, .end = stmt};
    if (at.stage == ENDED && stmt->kind == TM_STMT_WAIT)
        return (Progress){.stage = STOPPED, .end = at.end, .wait = stmt};
    if (tm_is_plain_call(stmt))
        return follow_call(linter, stmt, at, depth);
    if (tm_stmt_has(stmt, TM_BRANCHES))
        return follow_branches(linter, stmt, at, depth);
    TM_EACH (TmStmt, clause, stmt->clauses)
        follow_block(linter, clause->body, at, depth);
    if (!tm_stmt_has(stmt, TM_HAS_BODY))
        return at;
    Progress after = follow_block(linter, stmt->body, at, depth);
    bool is_certain = stmt->kind == TM_STMT_EXCLUSIVE ||
                      (has_a_turn(stmt) && !(tm_block_does(linter, stmt->body) & (TM_MAY_BREAK | TM_MAY_CONTINUE)));
    return is_certain ? after : at;
}

static Progress follow_block(TmLinter *linter, const TmStmt *block, Progress at, int depth) {
    const TmStmt *stmt = block;
    for (; stmt != NULL && at.stage < STOPPED; stmt = stmt->next)
        at = follow_statement(linter, stmt, at, depth);
    if (stmt == NULL || at.stage != STOPPED || at.has_lost)
        return at;
    if (depth == 0)
        report(linter, stmt, &at, tm_arena_printf(&linter->arena, "this <%s> never happens", stmt->entry->decl.name));
    at.has_lost = true;
    return at;
}

void tm_warn_of_actions_after_end(TmLinter *linter, const TmStmt *actions) {
    if (linter->ends_game)
        follow_block(linter, actions, (Progress){0}, 0);
}
