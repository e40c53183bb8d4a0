/* Checks that a world's recording replays to the same trace. */
#include "run/api/recorded.h"

#include "support/suite.h"

bool append_bytes(void *context, const void *bytes, size_t size) {
    g_string_append_len(context, bytes, (gssize)size);
    return true;
}

void append_trace(void *context, trigmap_world *world, const trigmap_trace *trace) {
    g_string_append_printf(context, "%" G_GINT64_FORMAT " %d %u:%u %s: %s\n", (gint64)trace->time, trace->kind,
                           trace->trigger, trace->place.line, trace->self ? trigmap_unit_name(world, trace->self) : "",
                           trace->text);
}

Recorded *recorded_start(trigmap_world *world) {
    Recorded *recorded = g_new(Recorded, 1);
    *recorded = (Recorded){world, g_string_new(""), g_string_new("")};
    const trigmap_recording_options options = {sizeof options, append_bytes, recorded->bytes, 1};
    ck_assert_msg(trigmap_recording_start(world, &options) == TRIGMAP_OK, "%s", trigmap_world_error(world));
    ck_assert_int_eq(trigmap_set_trace(world, append_trace, recorded->trace), TRIGMAP_OK);
    return recorded;
}

static void compare_traces(const char *played, const char *replayed) {
    size_t same = 0;
    while (played[same] != '\0' && played[same] == replayed[same])
        same++;
    size_t from = same > 100 ? same - 100 : 0;
    ck_assert_msg(played[same] == replayed[same], "played:\n%.300s\nreplayed:\n%.300s", played + from, replayed + from);
}

void recorded_check(Recorded *recorded) {
    trigmap_world *world = recorded->world;
    ck_assert_msg(trigmap_recording_stop(world) == TRIGMAP_OK, "%s", trigmap_world_error(world));
    ck_assert_int_eq(trigmap_set_trace(world, NULL, NULL), TRIGMAP_OK);

    trigmap_diagnostics *errors = NULL;
    trigmap_replay *replay = trigmap_replay_new(trigmap_world_map(world), "test.rec", recorded->bytes->str,
                                                recorded->bytes->len, NULL, &errors);
    ck_assert_msg(replay, "%s", trigmap_diagnostics_text(errors));
    ck_assert(trigmap_replay_checks_hashes(replay));
    g_autoptr(GString) trace = g_string_new("");
    ck_assert_int_eq(trigmap_set_trace(trigmap_replay_world(replay), append_trace, trace), TRIGMAP_OK);
    while (trigmap_replay_step(replay) == TRIGMAP_REPLAY_GOING)
        continue;
    const trigmap_diagnostic *report = trigmap_replay_report(replay);
    for (size_t i = 0; report && i < report->note_count; i++)
        g_printerr("# %s\n", report->notes[i].message);
    ck_assert_msg(!report, "%s", report ? report->message : "");
    compare_traces(recorded->trace->str, trace->str);
    ck_assert_int_eq(trigmap_now(trigmap_replay_world(replay)), trigmap_now(world));
    trigmap_replay_free(replay);
    g_string_free(recorded->bytes, TRUE);
    g_string_free(recorded->trace, TRUE);
    g_free(recorded);
}
