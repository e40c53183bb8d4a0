/* Carries out a test's own steps, from inside its run. */
#include "model/tests.h"
#include "run/engine/activations.h"
#include "run/engine/host.h"
#include "run/engine/runs.h"
#include "run/store/trace.h"
#include "tools/test/trial.h"

static bool is_over(const TmTrial *trial) {
    return trial->world->stage == TM_OVER;
}

static bool is_in_test(const TmTrial *trial) {
    return trial->world->active->trigger == trial->playing;
}

static TmFlow pause_for(TmTrial *trial, TmPause pause) {
    if (!tm_keep_frames(trial->world))
        return TM_FAILED;
    trial->pause = pause;
    return tm_suspend(trial->world, TM_WAITING);
}

/* == Between steps == */

static bool timed_out_unheeded(const TmTrial *trial, const TmStmt *stmt) {
    if (stmt->kind < TM_STMT_WAIT_UNTIL || stmt->kind > TM_STMT_WAIT_FOR_EVENT)
        return false;
    for (const TmStmt *clause = stmt->clauses; clause; clause = clause->next)
        if (clause->kind == TM_STMT_ON_TIMEOUT)
            return false;
    return (trial->world->active->run->alarm.flags & TM_TIMED_OUT) != 0;
}

static bool needs_the_game(const TmStmt *stmt) {
    switch (stmt->kind) {
    case TM_STMT_ENTRY:
        return g_strcmp0(stmt->entry->native, "log") != 0;
    case TM_STMT_TEST:
        return ((const TmStep *)stmt)->kind == TM_JOIN || ((const TmStep *)stmt)->kind == TM_LEAVE_GAME;
    case TM_STMT_RUN:
    case TM_STMT_RAISE:
    case TM_STMT_CREATE_UNIT:
    case TM_STMT_ORDER:
    case TM_STMT_ATTACH:
    case TM_STMT_DETACH:
        return true;
    default:
        return false;
    }
}

/* The statement is the one that has just been done, or NULL. */
static TmFlow settle(TmTrial *trial, const TmStmt *stmt) {
    if (!is_in_test(trial))
        return TM_NEXT;
    if (stmt && timed_out_unheeded(trial, stmt))
        tm_trial_fail(trial, stmt->span, is_over(trial) ? "the game ended during this <%s>" : "this <%s> timed out",
                      stmt->entry->decl.name);
    else if (stmt && trial->was_over && needs_the_game(stmt))
        tm_trial_fail(trial, stmt->span, "the game ended before this <%s>", stmt->entry->decl.name);
    return pause_for(trial, TM_TO_SETTLE);
}

/* == Expectations == */

static bool has_won(const TmTrial *trial, int64_t player) {
    int64_t winner = trial->world->winner;
    if (!is_over(trial) || player == 0 || winner == 0)
        return is_over(trial) && player == winner;
    int64_t team = tm_player(trial->world, winner)->fields[TM_PLAYER_TEAM].i;
    return player == winner || (team >= 0 && team == tm_player(trial->world, player)->fields[TM_PLAYER_TEAM].i);
}

static bool holds(const TmTrial *trial, const TmStep *step, const TmSlot *const *values) {
    if (step->kind >= TM_EXPECT_CALLED) {
        int64_t count = tm_count_calls(trial, step, values);
        return values[TM_STEP_TIMES] ? count == values[TM_STEP_TIMES]->i : count > 0;
    }
    int64_t value = values[TM_STEP_VALUE]->i;
    return step->kind == TM_EXPECT_WINNER ? has_won(trial, value) : (value != 0) == (step->kind == TM_EXPECT_THAT);
}

static void append_times(GString *out, int64_t times) {
    if (times == 1)
        g_string_append(out, "once");
    else
        g_string_append_printf(out, "%" G_GINT64_FORMAT " times", (gint64)times);
}

static void describe_wish(const TmTrial *trial, GString *out, const TmStep *step, const TmSlot *const *values) {
    static const char *const verbs[] = {[TM_EXPECT_CALLED] = " to be called",
                                        [TM_EXPECT_ORDERED] = " to be ordered",
                                        [TM_EXPECT_RAISED] = " to be raised",
                                        [TM_EXPECT_STARTED] = " to start"};
    const TmExpr *value = step->stmt.args[TM_STEP_VALUE];
    const TmExpr *period = step->stmt.args[TM_STEP_PERIOD];
    if (step->kind == TM_EXPECT_WINNER) {
        int64_t player = values[TM_STEP_VALUE]->i;
        g_string_append_printf(out, "%s to win", player != 0 ? tm_player(trial->world, player)->name : "nobody");
    } else if (value) {
        g_string_append(out, step->kind == TM_EXPECT_NEVER ? "never " : "");
        tm_append_source(out, value->span);
    } else {
        tm_format_pattern(trial, out, step, values);
        g_string_append(out, verbs[step->kind]);
    }
    if (values[TM_STEP_TIMES]) {
        g_string_append_c(out, ' ');
        append_times(out, values[TM_STEP_TIMES]->i);
    }
    if (period) {
        g_string_append(out, step->lasts ? " during " : " within ");
        tm_append_source(out, period->span);
    }
}

static void describe_truth(const TmTrial *trial, GString *out, const TmStep *step, int64_t count) {
    const TmWorld *world = trial->world;
    if (step->kind == TM_EXPECT_WINNER && !is_over(trial)) {
        g_string_append(out, ", but the game hasn't ended");
    } else if (step->kind == TM_EXPECT_WINNER) {
        g_string_append_printf(out, ", but %s won", world->winner ? tm_player(world, world->winner)->name : "nobody");
    } else if (step->kind >= TM_EXPECT_CALLED) {
        g_string_append(out, count > 0 ? ", but that happened " : ", but that never happened");
        if (count > 0)
            append_times(out, count);
    }
    if (is_over(trial) && step->kind != TM_EXPECT_WINNER)
        g_string_append(out, " (the game has ended)");
}

static void report(TmTrial *trial, const TmStep *step, const TmSlot *const *values) {
    bool counts = step->kind >= TM_EXPECT_CALLED;
    int64_t count = counts ? tm_count_calls(trial, step, values) : 0;
    g_autoptr(GString) message = g_string_new("expected ");
    describe_wish(trial, message, step, values);
    describe_truth(trial, message, step, count);
    if (!tm_trial_fail(trial, step->stmt.span, "%s", message->str))
        return;
    if (counts)
        tm_list_calls(trial, step);
    const TmSlot *times = values[TM_STEP_TIMES];
    if (counts && step->lasts && count < (times ? times->i : 1))
        tm_trial_detail(trial, "'during' wants this from its start; to count over a period, <wait> and then <expect>");
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    if (step->kind < TM_EXPECT_WINNER)
        tm_parts_list(trial->parts, trial->world, step->stmt.args[TM_STEP_VALUE], lines);
    for (guint i = 0; i < lines->len; i++)
        tm_trial_detail(trial, "%s", (const char *)lines->pdata[i]);
}

static TmFlow expect(TmTrial *trial, const TmStep *step, const TmSlot *const *values) {
    bool is_so = holds(trial, step, values);
    bool has_time = step->stmt.args[TM_STEP_PERIOD] && trial->world->now < trial->deadline && !is_over(trial);
    if (has_time && is_so == step->lasts)
        return pause_for(trial, TM_TO_LOOK);
    trial->expectations++;
    if (!is_so)
        report(trial, step, values);
    return TM_BRANCH;
}

static TmFlow begin_period(TmTrial *trial, const TmStmt *stmt, int64_t period) {
    if (!is_in_test(trial)) {
        tm_trial_fail(trial, stmt->span, "only a test or the setup can expect 'within' or 'during', not a trigger");
        return TM_HALTED;
    }
    trial->deadline = trial->world->now + CLAMP(period, 0, TRIGMAP_TIME_MAX);
    return TM_NEXT;
}

/* == Standing in for the host == */

static void move_player(TmTrial *trial, const TmStep *step, int64_t player) {
    TmWorld *world = trial->world;
    bool joins = step->kind == TM_JOIN;
    if (player == 0)
        tm_trial_fail(trial, step->stmt.span, "the player is none");
    else if ((tm_player(world, player)->fields[TM_PLAYER_PRESENT].i != 0) == joins)
        tm_trial_fail(trial, step->stmt.span, joins ? "%s is in the game already" : "%s isn't in the game",
                      tm_player(world, player)->name);
    else if ((joins ? trigmap_player_joined : trigmap_player_left)(world, (trigmap_id)player) != TRIGMAP_OK)
        tm_trial_fail(trial, step->stmt.span, "%s", trigmap_world_error(world));
}

/* A run error in the stub has been reported, and fails the test. */
static bool answer(TmWorld *world, const TmSlot *args, TmSlot *result) {
    const TmTrial *trial = world->reports.observer->context;
    const TmRoutine *stub = trial->stubs[world->active->frame->node->c];
    if (!tm_evaluate(world, &(TmEvalContext){.graph = stub->graph, .kept = args}, 0, result))
        tm_copy_slots(result, stub->type->zero, stub->type->width);
    return true;
}

void tm_install_stub(TmTrial *trial, const TmStep *step) {
    trial->stubs[step->subject->id] = step->stub;
    trial->world->host->functions[step->subject->id].native = answer;
}

/* == Steps == */

static TmFlow do_step(TmTrial *trial, const TmStep *step, const TmSlot *args) {
    uint32_t count = step->stmt.entry->params.count;
    g_autoptr(GArray) room = g_array_new(false, true, sizeof(TmSlot *));
    const TmSlot **values = (void *)g_array_set_size(room, count)->data;
    for (uint32_t i = TM_STEP_VALUE; i < count; i++) {
        if (step->stmt.args[i]) {
            values[i] = args;
            args += step->stmt.args[i]->type->width;
        }
    }
    switch (step->kind) {
    case TM_FORGET:
        tm_forget_calls(trial);
        break;
    case TM_STUB:
        /* Done again, the setup's opening stubs would undo the test's. */
        if (!step->opens)
            tm_install_stub(trial, step);
        break;
    case TM_JOIN:
    case TM_LEAVE_GAME:
        move_player(trial, step, values[TM_STEP_VALUE]->i);
        break;
    default:
        return expect(trial, step, values);
    }
    return TM_BRANCH;
}

TmFlow tm_do_step(TmTrial *trial, const TmNode *node) {
    TmWorld *world = trial->world;
    const TmStmt *stmt = tm_origin(world)->stmt;
    if (node->n == TM_STEP_SETTLE)
        return settle(trial, stmt);
    if (node->n == TM_STEP_TIME)
        return begin_period(trial, stmt, tm_at(world, node->a)->i);
    TmFlow flow = do_step(trial, (const TmStep *)stmt, tm_at(world, node->b));
    g_hash_table_remove_all(trial->parts);
    return flow;
}
