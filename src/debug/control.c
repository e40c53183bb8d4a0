/* Stops the world, and takes the client's steps. */
#include "debug/control.h"

#include "debug/hits.h"
#include "debug/views.h"

void tm_stop_clear(TmStop *stop) {
    g_free(stop->description);
    json_decref(stop->hits);
    *stop = (TmStop){0};
}

/* An editor shows it beside the thread's name, where there is room for two or three words. NULL leaves it the reason.
 */
static const char *label_of(const TmAdapter *adapter, const TmStop *stop) {
    if (!adapter->driver.wait)
        return "Still running";
    if (strcmp(stop->reason, "exception") == 0)
        return "Run error";
    if (strcmp(stop->reason, "data breakpoint") == 0)
        return "Value changed";
    return strcmp(stop->reason, "end") == 0 ? "The end" : NULL;
}

void tm_adapter_stop(TmAdapter *adapter, const TmTick *tick, TmStop *stop) {
    TmInspector *inspector = &adapter->inspector;
    inspector->tick = tick;
    adapter->is_stopped = true;
    adapter->pace = TM_TO_BREAKPOINT;
    tm_forget_views(adapter->ids, false);
    TmRunRef run = tick && tick->graph ? tm_debug_active_run(inspector->world) : (TmRunRef){0};
    /* Not every client shows the description. */
    if (stop->description && !(tick && tick->kind == TM_TICK_ERROR)) {
        g_autoptr(GString) line = g_string_new(NULL);
        tm_word_time(line, inspector->world);
        tm_send_output(adapter, "console", g_string_append(line, stop->description)->str,
                       tick ? tick->span : (TmSpan){0});
    }
    tm_send_event(adapter, "stopped",
                  tm_json_object("reason", json_string(stop->reason), "description",
                                 tm_json_text(label_of(adapter, stop)), "text", tm_json_text(stop->description),
                                 "threadId", json_integer(tm_thread_id(adapter->ids, run)), "allThreadsStopped",
                                 json_true(), "hitBreakpointIds", json_incref(stop->hits), NULL));
    tm_stop_clear(stop);
    while (adapter->is_stopped && adapter->driver.wait)
        if (!tm_adapter_serve(adapter) && !adapter->driver.wait(adapter->driver.context, adapter->input))
            tm_adapter_hang_up(adapter);
    /* A game may not call again until more bytes come. */
    while (!adapter->driver.launch && tick && tm_adapter_serve(adapter))
        continue;
    inspector->tick = NULL;
}

static bool ends_step(const TmAdapter *adapter, const TmTick *tick) {
    if (adapter->pace == TM_TO_BREAKPOINT || tick->kind != TM_TICK_SITE)
        return false;
    TmPursuit pursuit = tm_tracer_pursuit(adapter->tracer);
    if (adapter->pace == TM_TO_ANY_SITE || pursuit == TM_RUN_HAS_ENDED)
        return true;
    return adapter->pace == TM_TO_SITE_IN_RUN ? pursuit != TM_ELSEWHERE
                                              : pursuit == TM_IN_RUN && tick->depth <= adapter->depth;
}

void tm_adapter_tick(TmAdapter *adapter, const TmTick *tick) {
    if (adapter->stage != TM_SESSION_OPEN || adapter->ignores_stops)
        return;
    TmStop stop = {0};
    tm_test_breakpoints(adapter, tick, false, &stop);
    if (!stop.reason && ends_step(adapter, tick))
        stop.reason = adapter->pace_reason;
    if (stop.reason)
        tm_adapter_stop(adapter, tick, &stop);
}

void tm_stop_at_next_site(TmAdapter *adapter, const char *reason) {
    adapter->pace = TM_TO_ANY_SITE;
    adapter->pace_reason = reason;
}

/* == Requests == */

static bool go_on(TmAdapter *adapter) {
    if (!adapter->is_stopped)
        tm_fail_request(adapter, "notStopped");
    if (adapter->failure)
        return false;
    adapter->is_stopped = false;
    tm_forget_views(adapter->ids, false);
    return true;
}

json_t *tm_continue(TmAdapter *adapter, G_GNUC_UNUSED json_t *arguments) {
    return go_on(adapter) ? tm_json_object("allThreadsContinued", json_true(), NULL) : NULL;
}

static json_t *step(TmAdapter *adapter, json_t *arguments, TmPace pace, uint32_t levels_out) {
    if (!adapter->driver.wait)
        return tm_fail_request(adapter, "this game never stops, so it can't be stepped");
    TmRunRef run = tm_thread_in(adapter, arguments);
    if (!go_on(adapter))
        return NULL;
    g_autoptr(GArray) frames = tm_debug_frames(adapter->inspector.world, run, NULL);
    tm_tracer_pursue(adapter->tracer, run);
    adapter->pace = pace;
    adapter->pace_reason = "step";
    adapter->depth = frames->len > 0 ? g_array_index(frames, TmFrameView, 0).depth - levels_out : 0;
    return NULL;
}

json_t *tm_step_over(TmAdapter *adapter, json_t *arguments) {
    return step(adapter, arguments, TM_TO_SITE_AT_DEPTH, 0);
}

json_t *tm_step_in(TmAdapter *adapter, json_t *arguments) {
    return step(adapter, arguments, TM_TO_SITE_IN_RUN, 0);
}

json_t *tm_step_out(TmAdapter *adapter, json_t *arguments) {
    return step(adapter, arguments, TM_TO_SITE_AT_DEPTH, 1);
}

static json_t *go_back(TmAdapter *adapter, TmWish wish, TmRunRef run) {
    if (!adapter->driver.launch)
        return tm_fail_request(adapter, "a running game can't go back: launch its recording");
    if (go_on(adapter)) {
        adapter->wish = wish;
        adapter->wish_run = run;
    }
    return NULL;
}

json_t *tm_step_back(TmAdapter *adapter, json_t *arguments) {
    return go_back(adapter, TM_WISH_STEP_BACK, tm_thread_in(adapter, arguments));
}

json_t *tm_reverse_continue(TmAdapter *adapter, G_GNUC_UNUSED json_t *arguments) {
    return go_back(adapter, TM_WISH_REVERSE, (TmRunRef){0});
}

json_t *tm_pause_world(TmAdapter *adapter, G_GNUC_UNUSED json_t *arguments) {
    if (adapter->ignores_stops)
        return tm_fail_request(adapter, "the game was launched without debugging");
    if (!adapter->is_stopped)
        tm_stop_at_next_site(adapter, "pause");
    return NULL;
}

json_t *tm_describe_error(TmAdapter *adapter, G_GNUC_UNUSED json_t *arguments) {
    const TmTick *tick = adapter->inspector.tick;
    if (!tick || tick->kind != TM_TICK_ERROR)
        return tm_fail_request(adapter, "the world hasn't stopped at a run error");
    return tm_json_object("exceptionId", json_string(tick->rule), "description", tm_json_text(tick->message),
                          "breakMode", json_string("always"), NULL);
}
