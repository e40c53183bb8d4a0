/* Words the notices at the top of a page. */
#include "tools/view/notices.h"
#include "tools/view/prose.h"

static TmSentence say_number(TmView *view, uint64_t number) {
    return tm_styled(view, TM_AS_VALUE, tm_arena_printf(&view->arena, "%" G_GUINT64_FORMAT, (guint64)number), NULL);
}

static void add_plain(TmTimeline *timeline, TmSentence text) {
    tm_timeline_add_notice(timeline, TM_PLAIN_NOTICE, TRIGMAP_NEVER, text, NULL);
}

/* Returns whether the game is over. */
static bool notice_outcome(TmTimeline *timeline, trigmap_world *world) {
    TmView *view = timeline->view;
    if (timeline->errors > 0)
        tm_timeline_add_notice(timeline, TM_ERROR_NOTICE, timeline->first_error,
                               TM_SAY(view, "Run errors: {a}, the first at {b}.", "运行错误 {a} 次，首次在 {b}。",
                                      say_number(view, timeline->errors), tm_say_time(view, timeline->first_error)),
                               NULL);
    trigmap_id winner = 0;
    if (!trigmap_game_over(world, &winner))
        return false;
    const char *name = winner != 0 ? trigmap_player_name(world, winner) : NULL;
    add_plain(timeline, TM_SAY(view, "The game ended at {a}[, and {b} won].", "游戏在 {a} 结束[，{b} 获胜]。",
                               tm_say_time(view, timeline->watched),
                               name != NULL ? tm_styled(view, TM_AS_NAME, name, NULL) : TM_UNSAID));
    return true;
}

void tm_notice_sandbox(TmTimeline *timeline, trigmap_world *world, uint64_t seed) {
    TmView *view = timeline->view;
    add_plain(timeline, TM_SAY(view, "Played in the sandbox, with seed {a}.", "在沙盒中运行，随机种子为 {a}。",
                               say_number(view, seed)));
    if (!notice_outcome(timeline, world))
        add_plain(timeline, TM_SAY(view, "The game wasn't over at {a}.", "到 {a} 时游戏尚未结束。",
                                   tm_say_time(view, timeline->watched)));
}

void tm_notice_test(TmTimeline *timeline, trigmap_world *world, const TmVerdict *verdict, trigmap_time end) {
    TmView *view = timeline->view;
    TmSentence name = tm_styled(view, TM_AS_QUOTE, verdict->test->name, NULL);
    if (verdict->failure == NULL) {
        add_plain(timeline, TM_SAY(view, "The test “{a}” passed at {b}.", "测试“{a}”在 {b} 通过。", name,
                                   tm_say_time(view, end)));
    } else {
        g_autoptr(GString) details = g_string_new(verdict->failure);
        for (guint i = 0; i < verdict->details->len; i++)
            g_string_append_printf(details, "\n%s", (const char *)verdict->details->pdata[i]);
        tm_timeline_add_notice(
            timeline, TM_ERROR_NOTICE, end,
            TM_SAY(view, "The test “{a}” failed at {b}.", "测试“{a}”在 {b} 失败。", name, tm_say_time(view, end)),
            details->str);
    }
    notice_outcome(timeline, world);
}

static void notice_divergence(TmTimeline *timeline, const trigmap_world *world, const trigmap_diagnostic *report) {
    TmView *view = timeline->view;
    g_autoptr(GString) details = g_string_new(NULL);
    for (size_t i = 0; i < report->note_count; i++)
        g_string_append_printf(details, "%s%s", i > 0 ? "\n" : "", report->notes[i].message);
    trigmap_time time = tm_since_start(world, report->time);
    tm_timeline_add_notice(
        timeline, TM_ERROR_NOTICE, time,
        TM_SAY(view,
               "The replay diverged at {a}: this map did something other than the recorded game. The "
               "rest of that game isn't shown.",
               "回放在 {a} 出现分歧：此地图的行为与录像不同。那局游戏其余的部分没有显示。", tm_say_time(view, time)),
        details->str);
}

void tm_notice_replay(TmTimeline *timeline, trigmap_replay *replay, const char *path, trigmap_replay_state state) {
    TmView *view = timeline->view;
    trigmap_world *world = trigmap_replay_world(replay);
    g_autofree char *file = g_filename_display_basename(path);
    TmSentence end = tm_say_time(view, timeline->watched);
    add_plain(timeline, TM_SAY(view, "A replay of {a}.", "录像 {a} 的回放。", tm_styled(view, TM_AS_NAME, file, NULL)));
    if (timeline->from_save)
        add_plain(timeline, TM_SAY(view, "It begins with a save at {a}, and tells nothing of what happened before.",
                                   "它从 {a} 的存档开始，不含此前发生的事。", tm_say_time(view, timeline->start)));
    if (state == TRIGMAP_REPLAY_DIVERGED)
        notice_divergence(timeline, world, trigmap_replay_report(replay));
    if (state == TRIGMAP_REPLAY_TRUNCATED)
        tm_timeline_add_notice(timeline, TM_WARNING_NOTICE, timeline->watched,
                               TM_SAY(view,
                                      "The recording is cut off at {a}: its game crashed there, or went on unrecorded.",
                                      "录像在 {a} 中断：游戏在此崩溃，或之后的部分没有录下。", end),
                               NULL);
    if (!trigmap_replay_checks_hashes(replay))
        tm_timeline_add_notice(
            timeline, TM_WARNING_NOTICE, TRIGMAP_NEVER,
            tm_words(
                "The recording was made with another map, or another version of this map or of the engine. The page "
                "shows what this map makes of it, which may not be what happened.",
                "录像是用另一张地图，或此地图、引擎的另一个版本录制的。本页显示的是此地图回放的结果，未必是当时的实情"
                "。"),
            NULL);
    if (notice_outcome(timeline, world))
        return;
    if (state == TRIGMAP_REPLAY_GOING)
        add_plain(timeline, TM_SAY(view, "It is shown up to {a}, and goes on after that.",
                                   "只显示到 {a}，录像之后还有内容。", end));
    else if (state == TRIGMAP_REPLAY_FINISHED)
        add_plain(timeline, TM_SAY(view, "It was stopped at {a}, before the game was over.",
                                   "录像在 {a} 停止，当时游戏尚未结束。", end));
}
