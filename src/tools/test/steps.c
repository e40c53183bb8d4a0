/* Carries out a test's own steps, from inside its run. */
#include "tools/test/steps.h"

#include "debug/wording.h"
#include "tools/test/calls.h"
#include "tools/test/evidence.h"
#include "tools/test/failure.h"
#include "tools/test/looks.h"

static bool is_over(const TmTestRunner *runner) {
    return tm_debug_is_over(runner->world);
}

static trigmap_id winner_of(const TmTestRunner *runner) {
    trigmap_id winner = 0;
    trigmap_game_over(runner->world, &winner);
    return winner;
}

static const char *player_name(const TmTestRunner *runner, int64_t player) {
    return player != 0 ? trigmap_player_name(runner->world, (trigmap_id)player) : "nobody";
}

static TmStepOutcome pause_for(TmTestRunner *runner, TmPause pause) {
    runner->pause = pause;
    return TM_OUTCOME_PAUSE;
}

/* == Between steps == */

static bool has_unhandled_timeout(const TmStepRequest *request) {
    return request->timed_out && tm_stmt_has(request->stmt, TM_TIMES_OUT) &&
           !tm_stmt_clause(request->stmt, TM_STMT_ON_TIMEOUT);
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
    case TM_STMT_MODIFY:
    case TM_STMT_ATTACH:
    case TM_STMT_DETACH:
        return true;
    default:
        return false;
    }
}

static void fail_after_end(TmTestRunner *runner, const TmStmt *stmt) {
    if (tm_test_fail(runner, stmt->span, "the game ended before this <%s>", stmt->entry->decl.name))
        tm_show_evidence(runner, NULL, NULL);
}

static TmStepOutcome settle(TmTestRunner *runner, const TmStepRequest *request) {
    const TmStmt *stmt = request->stmt;
    if (request->trigger != runner->playing)
        return TM_OUTCOME_CONTINUE;
    if (stmt && has_unhandled_timeout(request)) {
        if (tm_test_fail(runner, stmt->span,
                         is_over(runner) ? "the game ended during this <%s>" : "this <%s> timed out",
                         stmt->entry->decl.name))
            tm_show_evidence(runner, stmt, NULL);
    } else if (stmt && runner->was_over && needs_the_game(stmt)) {
        fail_after_end(runner, stmt);
    }
    return pause_for(runner, TM_TO_SETTLE);
}

/* == Expectations == */

static bool has_won(const TmTestRunner *runner, int64_t player) {
    int64_t winner = winner_of(runner);
    if (!is_over(runner) || player == 0 || winner == 0)
        return is_over(runner) && player == winner;
    int64_t team = tm_debug_player_field(runner->world, winner, TM_PLAYER_TEAM).i;
    return player == winner || (team >= 0 && team == tm_debug_player_field(runner->world, player, TM_PLAYER_TEAM).i);
}

static bool holds(const TmTestRunner *runner, const TmStep *step, const TmSlot *const *values) {
    if (tm_step_counts(step)) {
        int64_t count = tm_count_calls(runner, step, values);
        return values[TM_STEP_TIMES] ? count == values[TM_STEP_TIMES]->i : count > 0;
    }
    int64_t value = values[TM_STEP_VALUE]->i;
    return step->kind == TM_EXPECT_WINNER ? has_won(runner, value) : (value != 0) == (step->kind == TM_EXPECT_THAT);
}

static void append_times(GString *out, int64_t times) {
    if (times == 1)
        g_string_append(out, "once");
    else
        g_string_append_printf(out, "%" G_GINT64_FORMAT " times", (gint64)times);
}

static void describe_expected(const TmTestRunner *runner, GString *out, const TmStep *step,
                              const TmSlot *const *values) {
    static const char *const verbs[] = {[TM_EXPECT_CALLED] = " to be called",
                                        [TM_EXPECT_ORDERED] = " to be ordered",
                                        [TM_EXPECT_RAISED] = " to be raised",
                                        [TM_EXPECT_STARTED] = " to start"};
    const TmExpr *value = step->stmt.args[TM_STEP_VALUE];
    const TmExpr *period = step->stmt.args[TM_STEP_PERIOD];
    if (step->kind == TM_EXPECT_WINNER) {
        int64_t player = values[TM_STEP_VALUE]->i;
        g_string_append_printf(out, "%s to win", player_name(runner, player));
    } else if (value) {
        g_string_append(out, step->kind == TM_EXPECT_NEVER ? "never " : "");
        tm_debug_format_source(out, value->span);
    } else {
        tm_format_pattern(runner, out, step, values);
        g_string_append(out, verbs[step->kind]);
    }
    if (values[TM_STEP_TIMES]) {
        g_string_append_c(out, ' ');
        append_times(out, values[TM_STEP_TIMES]->i);
    }
    if (period) {
        g_string_append(out, step->lasts ? " during " : " within ");
        tm_debug_format_source(out, period->span);
    }
}

static void describe_actual(const TmTestRunner *runner, GString *out, const TmStep *step, int64_t count) {
    if (step->kind == TM_EXPECT_WINNER && !is_over(runner)) {
        g_string_append(out, ", but the game hasn't ended");
    } else if (step->kind == TM_EXPECT_WINNER) {
        g_string_append_printf(out, ", but %s won", player_name(runner, winner_of(runner)));
    } else if (tm_step_counts(step)) {
        g_string_append(out, count > 0 ? ", but that happened " : ", but that never happened");
        if (count > 0)
            append_times(out, count);
    }
    if (is_over(runner) && step->kind != TM_EXPECT_WINNER)
        g_string_append(out, " (the game has ended)");
}

static void report(TmTestRunner *runner, const TmStep *step, const TmSlot *const *values) {
    bool counts = tm_step_counts(step);
    int64_t count = counts ? tm_count_calls(runner, step, values) : 0;
    g_autoptr(GString) message = g_string_new("expected ");
    describe_expected(runner, message, step, values);
    describe_actual(runner, message, step, count);
    if (!tm_test_fail(runner, step->stmt.span, "%s", message->str))
        return;
    if (values[TM_STEP_NOTE]) {
        g_string_assign(message, "note: ");
        tm_debug_format_whole(runner->world, message, step->stmt.args[TM_STEP_NOTE]->type, values[TM_STEP_NOTE]);
        tm_test_detail(runner, "%s", message->str);
    }
    if (counts)
        tm_list_calls(runner, step);
    const TmSlot *times = values[TM_STEP_TIMES];
    if (counts && step->lasts && count < (times ? times->i : 1))
        tm_test_detail(runner, "'during' wants this from its start; to count over a period, <wait> and then <expect>");
    bool is_test = step->kind == TM_EXPECT_THAT || step->kind == TM_EXPECT_NEVER;
    g_autoptr(GArray) parts = is_test ? tm_stepper_parts(runner->stepper, step->stmt.args[TM_STEP_VALUE]) : NULL;
    g_autoptr(GPtrArray) lines = is_test ? tm_part_lines(parts) : NULL;
    for (guint i = 0; lines && i < lines->len; i++)
        tm_test_detail(runner, "%s", (const char *)lines->pdata[i]);
    tm_show_evidence(runner, &step->stmt, parts);
}

static TmStepOutcome expect(TmTestRunner *runner, const TmStep *step, const TmSlot *const *values) {
    bool is_so = holds(runner, step, values);
    bool has_time =
        step->stmt.args[TM_STEP_PERIOD] && trigmap_now(runner->world) < runner->deadline && !is_over(runner);
    if (has_time && is_so == step->lasts)
        return pause_for(runner, TM_TO_RETRY);
    runner->expectations++;
    if (!is_so)
        report(runner, step, values);
    return TM_OUTCOME_DONE;
}

static TmStepOutcome begin_period(TmTestRunner *runner, const TmStepRequest *request) {
    if (request->trigger != runner->playing) {
        tm_test_fail(runner, request->stmt->span,
                     "only a test or the setup can expect 'within' or 'during', not a trigger");
        return TM_OUTCOME_ABORT;
    }
    runner->deadline = trigmap_now(runner->world) + CLAMP(request->args->i, 0, TRIGMAP_TIME_MAX);
    tm_plan_looks(runner->looks, request->stmt);
    return TM_OUTCOME_CONTINUE;
}

/* == Standing in for the host == */

static void move_player(TmTestRunner *runner, const TmStep *step, int64_t player) {
    trigmap_world *world = runner->world;
    bool joins = step->kind == TM_JOIN;
    if (player == 0)
        tm_test_fail(runner, step->stmt.span, "the player is none");
    else if ((tm_debug_player_field(world, player, TM_PLAYER_PRESENT).i != 0) == joins)
        tm_test_fail(runner, step->stmt.span, joins ? "%s is in the game already" : "%s isn't in the game",
                     player_name(runner, player));
    else if ((joins ? trigmap_player_joined : trigmap_player_left)(world, (trigmap_id)player) != TRIGMAP_OK)
        tm_test_fail(runner, step->stmt.span, "%s", trigmap_world_error(world));
}

/* == Setting a behavior's phase or variable == */

static TmStepOutcome arrange(TmTestRunner *runner, const TmStepRequest *request) {
    const TmStmt *stmt = request->stmt;
    const TmExpr *field = tm_stmt_place(stmt);
    while (field->kind != TM_EXPR_BEHAVIOR_FIELD)
        field = field->args[tm_expr_calls(field, "each") ? 1 : 0];
    if (!field->variable && is_over(runner)) {
        fail_after_end(runner, stmt);
        return TM_OUTCOME_ABORT;
    }
    TmArrangement result = tm_stepper_arrange(runner->stepper, field, request->args, request->args + 1);
    if (result == TM_ARRANGED)
        return TM_OUTCOME_CONTINUE;
    if (result == TM_HOLDER_GONE)
        tm_test_fail(runner, stmt->span, "the unit is gone, so no phase can start");
    else
        tm_test_fail(runner, stmt->span, "the phase to go to isn't one of '%s'", field->behavior->decl.name);
    return TM_OUTCOME_ABORT;
}

/* == Steps == */

static TmStepOutcome do_step(TmTestRunner *runner, const TmStep *step, const TmSlot *args) {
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
        tm_forget_calls(runner);
        break;
    case TM_STUB:
        /* Done again, the setup's opening stubs would undo the test's. */
        if (!step->opens)
            tm_stepper_stub(runner->stepper, step->subject, &step->stub);
        break;
    case TM_JOIN:
    case TM_LEAVE_GAME:
        move_player(runner, step, values[TM_STEP_VALUE]->i);
        break;
    default:
        return expect(runner, step, values);
    }
    return TM_OUTCOME_DONE;
}

TmStepOutcome tm_do_step(TmTestRunner *runner, const TmStepRequest *request) {
    if (request->kind == TM_STEP_SETTLE)
        return settle(runner, request);
    if (request->kind == TM_STEP_TIME)
        return begin_period(runner, request);
    if (request->kind == TM_STEP_ARRANGE)
        return arrange(runner, request);
    return do_step(runner, (const TmStep *)request->stmt, request->args);
}
