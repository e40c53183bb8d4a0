/* Hands each request to the file that answers it, and sees a session from `initialize` to `disconnect`. */
#include "debug/adapter.h"

#include "debug/breakpoints.h"
#include "debug/console.h"
#include "debug/control.h"
#include "debug/files.h"
#include "debug/views.h"
#include "debug/wire.h"

enum { MOST_THREADS = 200, LARGEST_COUNT = INT32_MAX };

/* == Sending == */

static void send_message(TmAdapter *adapter, json_t *message) {
    g_autoptr(GString) frame = g_string_new(NULL);
    json_object_set_new(message, "seq", json_integer(++adapter->last_seq));
    tm_append_frame(frame, message);
    adapter->driver.send(adapter->driver.context, frame->str, frame->len);
}

void tm_send_event(TmAdapter *adapter, const char *event, json_t *body) {
    json_t *message = tm_json_object("type", json_string("event"), "event", json_string(event), "body", body, NULL);
    if (adapter->held_events)
        g_ptr_array_add(adapter->held_events, message);
    else if (adapter->stage != TM_SESSION_NEW)
        send_message(adapter, message);
    else
        json_decref(message);
}

void tm_send_output(TmAdapter *adapter, const char *category, const char *text, TmSpan span) {
    if (adapter->is_silent)
        return;
    g_autofree char *line = g_strconcat(text, g_str_has_suffix(text, "\n") ? "" : "\n", NULL);
    json_t *body = tm_json_object("category", json_string(category), "output", tm_json_text(line), NULL);
    tm_add_place(adapter, body, span, false);
    tm_send_event(adapter, "output", body);
}

/* == Arguments == */

json_t *tm_fail_request(TmAdapter *adapter, const char *format, ...) {
    va_list args;
    va_start(args, format);
    if (!adapter->failure)
        adapter->failure = g_strdup_vprintf(format, args);
    va_end(args);
    return NULL;
}

json_t *tm_member(TmAdapter *adapter, json_t *object, const char *name, json_type type, bool is_needed) {
    static const char *const words[] = {[JSON_OBJECT] = "an object",
                                        [JSON_ARRAY] = "an array",
                                        [JSON_STRING] = "a string",
                                        [JSON_INTEGER] = "a whole number",
                                        [JSON_TRUE] = "true or false"};
    json_t *member = json_object_get(object, name);
    if (!member || json_is_null(member))
        return is_needed ? tm_fail_request(adapter, "'%s' is missing", name) : NULL;
    if (json_typeof(member) != type && !(type == JSON_TRUE && json_is_false(member)))
        return tm_fail_request(adapter, "'%s' must be %s", name, words[type]);
    return member;
}

const char *tm_text_member(TmAdapter *adapter, json_t *object, const char *name, bool is_needed) {
    return json_string_value(tm_member(adapter, object, name, JSON_STRING, is_needed));
}

json_int_t tm_count_member(TmAdapter *adapter, json_t *object, const char *name, json_int_t otherwise) {
    json_t *member = tm_member(adapter, object, name, JSON_INTEGER, false);
    if (json_integer_value(member) < 0)
        member = tm_fail_request(adapter, "'%s' can't be negative", name);
    return member ? MIN(json_integer_value(member), LARGEST_COUNT) : otherwise;
}

bool tm_flag_member(TmAdapter *adapter, json_t *object, const char *name, bool otherwise) {
    json_t *member = tm_member(adapter, object, name, JSON_TRUE, false);
    return member ? json_is_true(member) : otherwise;
}

/* == The session's course == */

static json_t *capabilities_of(const TmDriver *driver) {
    static const char *const always[] = {"supportsConfigurationDoneRequest",
                                         "supportsFunctionBreakpoints",
                                         "supportsConditionalBreakpoints",
                                         "supportsHitConditionalBreakpoints",
                                         "supportsLogPoints",
                                         "supportsDataBreakpoints",
                                         "supportsBreakpointLocationsRequest",
                                         "supportsExceptionInfoRequest",
                                         "supportsExceptionFilterOptions",
                                         "supportsEvaluateForHovers",
                                         "supportsClipboardContext",
                                         "supportsCompletionsRequest",
                                         "supportsDelayedStackTraceLoading",
                                         "supportsLoadedSourcesRequest"};
    json_t *errors = json_pack("{ss ss ss sb sb ss}", "filter", TM_ERROR_FILTER, "label", "Run errors", "description",
                               "Stop where the map meets a run error", "default", driver->launch != NULL,
                               "supportsCondition", true, "conditionDescription", "An expression, or a unit or player");
    json_t *body =
        json_pack("{s[o] s[s] sb sb sb}", "exceptionBreakpointFilters", errors, "completionTriggerCharacters", ".",
                  "supportsStepBack", driver->launch != NULL, "supportsSetVariable", driver->allows_changes,
                  "supportsSetExpression", driver->allows_changes);
    for (size_t i = 0; i < G_N_ELEMENTS(always); i++)
        json_object_set_new(body, always[i], json_true());
    return body;
}

static json_t *initialize(TmAdapter *adapter, json_t *arguments) {
    if (adapter->stage != TM_SESSION_NEW)
        return tm_fail_request(adapter, "the session is initialized already");
    const char *format = tm_text_member(adapter, arguments, "pathFormat", false);
    if (format && strcmp(format, "path") != 0 && strcmp(format, "uri") != 0)
        tm_fail_request(adapter, "'pathFormat' must be 'path' or 'uri'");
    adapter->client.takes_uris = g_strcmp0(format, "uri") == 0;
    adapter->client.first_line = tm_flag_member(adapter, arguments, "linesStartAt1", true);
    adapter->client.first_column = tm_flag_member(adapter, arguments, "columnsStartAt1", true);
    adapter->client.takes_types = tm_flag_member(adapter, arguments, "supportsVariableType", false);
    adapter->client.takes_invalidation = tm_flag_member(adapter, arguments, "supportsInvalidatedEvent", false);
    if (adapter->failure)
        return NULL;
    adapter->stage = TM_SESSION_INITIALIZED;
    /* Some clients configure before they launch, so breakpoints are taken from now on, and bound once there is a map.
     */
    tm_send_event(adapter, "initialized", NULL);
    return capabilities_of(&adapter->driver);
}

static bool take_session_arguments(TmAdapter *adapter, json_t *arguments) {
    if (adapter->stage == TM_SESSION_OPEN)
        tm_fail_request(adapter, "the session has a game already");
    const char *only = tm_text_member(adapter, arguments, "only", false);
    json_int_t most_threads = tm_count_member(adapter, arguments, "maxThreads", MOST_THREADS);
    if (adapter->failure)
        return false;
    g_free(adapter->only);
    adapter->only = only && *only ? g_strdup(only) : NULL;
    adapter->most_threads = (size_t)most_threads;
    return true;
}

static void open_session(TmAdapter *adapter) {
    adapter->stage = TM_SESSION_OPEN;
    tm_bind_breakpoints(adapter);
}

static json_t *launch(TmAdapter *adapter, json_t *arguments) {
    if (!adapter->driver.launch)
        return tm_fail_request(adapter, "this is a running game: attach to it, or launch with map-run --dap");
    if (!take_session_arguments(adapter, arguments))
        return NULL;
    adapter->ignores_stops = tm_flag_member(adapter, arguments, "noDebug", false);
    bool stops_on_entry = tm_flag_member(adapter, arguments, "stopOnEntry", false) && !adapter->ignores_stops;
    g_autofree char *problem = adapter->failure ? NULL : adapter->driver.launch(adapter->driver.context, arguments);
    if (problem || adapter->failure)
        return problem ? tm_fail_request(adapter, "%s", problem) : NULL;
    if (stops_on_entry)
        tm_stop_at_next_site(adapter, "entry");
    open_session(adapter);
    return NULL;
}

static json_t *attach(TmAdapter *adapter, json_t *arguments) {
    if (adapter->driver.launch)
        return tm_fail_request(adapter, "map-run only launches; to attach, connect the editor to the game's own port");
    const char *local = tm_text_member(adapter, arguments, "localRoot", false);
    const char *remote = tm_text_member(adapter, arguments, "remoteRoot", false);
    if (!take_session_arguments(adapter, arguments))
        return NULL;
    tm_files_set_roots(adapter, local, remote);
    open_session(adapter);
    if (!adapter->driver.wait)
        tm_send_output(
            adapter, "console",
            "This game never stops. A breakpoint prints its variables, and Pause looks at the game as it runs.",
            (TmSpan){0});
    return NULL;
}

static json_t *finish_configuring(TmAdapter *adapter, G_GNUC_UNUSED json_t *arguments) {
    adapter->is_configured = true;
    return NULL;
}

static json_t *disconnect(TmAdapter *adapter, G_GNUC_UNUSED json_t *arguments) {
    adapter->wish = TM_WISH_QUIT;
    return NULL;
}

void tm_adapter_hang_up(TmAdapter *adapter) {
    tm_clear_breakpoints(adapter->breakpoints);
    tm_files_forget(adapter->files);
    tm_forget_views(adapter->ids, true);
    g_clear_pointer(&adapter->only, g_free);
    g_string_truncate(adapter->input, 0);
    tm_stop_telling_why(adapter);
    adapter->last_seq = 0;
    adapter->stage = TM_SESSION_NEW;
    adapter->is_configured = adapter->is_stopped = false;
    adapter->pace = TM_TO_BREAKPOINT;
    adapter->wish = adapter->driver.launch ? TM_WISH_QUIT : TM_WISH_NOTHING;
}

/* == Serving == */

typedef struct Command {
    const char *name;
    TmSessionStage from;
    TmRequestFn answer;
} Command;

static const Command commands[] = {
    {"initialize", TM_SESSION_NEW, initialize},
    {"disconnect", TM_SESSION_NEW, disconnect},
    {"launch", TM_SESSION_INITIALIZED, launch},
    {"attach", TM_SESSION_INITIALIZED, attach},
    {"configurationDone", TM_SESSION_INITIALIZED, finish_configuring},
    {"setBreakpoints", TM_SESSION_INITIALIZED, tm_set_line_breakpoints},
    {"setFunctionBreakpoints", TM_SESSION_INITIALIZED, tm_set_trigger_breakpoints},
    {"setDataBreakpoints", TM_SESSION_INITIALIZED, tm_set_data_breakpoints},
    {"setExceptionBreakpoints", TM_SESSION_INITIALIZED, tm_set_error_breakpoints},
    {"breakpointLocations", TM_SESSION_INITIALIZED, tm_list_breakpoint_locations},
    {"threads", TM_SESSION_INITIALIZED, tm_list_threads},
    {"dataBreakpointInfo", TM_SESSION_OPEN, tm_describe_data_breakpoint},
    {"continue", TM_SESSION_OPEN, tm_continue},
    {"next", TM_SESSION_OPEN, tm_step_over},
    {"stepIn", TM_SESSION_OPEN, tm_step_in},
    {"stepOut", TM_SESSION_OPEN, tm_step_out},
    {"stepBack", TM_SESSION_OPEN, tm_step_back},
    {"reverseContinue", TM_SESSION_OPEN, tm_reverse_continue},
    {"pause", TM_SESSION_OPEN, tm_pause_world},
    {"exceptionInfo", TM_SESSION_OPEN, tm_describe_error},
    {"stackTrace", TM_SESSION_OPEN, tm_list_frames},
    {"scopes", TM_SESSION_OPEN, tm_list_scopes},
    {"variables", TM_SESSION_OPEN, tm_list_variables},
    {"evaluate", TM_SESSION_OPEN, tm_evaluate_for_client},
    {"completions", TM_SESSION_OPEN, tm_list_completions},
    {"setVariable", TM_SESSION_OPEN, tm_set_variable_for_client},
    {"setExpression", TM_SESSION_OPEN, tm_set_expression},
    {"source", TM_SESSION_OPEN, tm_give_source},
    {"loadedSources", TM_SESSION_OPEN, tm_list_sources},
};

static json_t *answer(TmAdapter *adapter, const char *name, json_t *request) {
    json_t *arguments = tm_member(adapter, request, "arguments", JSON_OBJECT, false);
    for (const Command *command = commands; command < commands + G_N_ELEMENTS(commands); command++) {
        if (strcmp(command->name, name) != 0)
            continue;
        if (adapter->stage < command->from)
            return tm_fail_request(adapter, "'%s' must come after %s", name,
                                   adapter->stage == TM_SESSION_NEW ? "'initialize'" : "'launch' or 'attach'");
        return adapter->failure ? NULL : command->answer(adapter, arguments);
    }
    return tm_fail_request(adapter, "the request '%s' isn't supported", name);
}

/* The message goes in a variable, since braces in the format would be taken for those. */
static json_t *error_body(const char *command, const char *message) {
    bool is_shown = strcmp(command, "launch") == 0 || strcmp(command, "attach") == 0;
    if (!strchr(message, '{'))
        return json_pack("{s{si so sb}}", "error", "id", 1, "format", tm_json_text(message), "showUser", is_shown);
    return json_pack("{s{si ss s{so} sb}}", "error", "id", 1, "format", "{text}", "variables", "text",
                     tm_json_text(message), "showUser", is_shown);
}

static void respond(TmAdapter *adapter, json_t *request, json_t *seq, const char *command) {
    adapter->held_events = g_ptr_array_new();
    json_t *body = answer(adapter, command, request);
    g_autofree char *failure = g_steal_pointer(&adapter->failure);
    g_autoptr(GPtrArray) events = g_steal_pointer(&adapter->held_events);
    if (failure) {
        json_decref(body);
        body = error_body(command, failure);
    }
    send_message(adapter, tm_json_object("type", json_string("response"), "request_seq", json_incref(seq), "command",
                                         json_string(command), "success", json_boolean(!failure), "message",
                                         tm_json_text(failure), "body", body, NULL));
    for (guint i = 0; i < events->len; i++)
        send_message(adapter, events->pdata[i]);
}

static void take_message(TmAdapter *adapter, json_t *message) {
    const char *type = json_string_value(json_object_get(message, "type"));
    const char *command = json_string_value(json_object_get(message, "command"));
    json_t *seq = json_object_get(message, "seq");
    if (g_strcmp0(type, "request") == 0 && json_is_integer(seq))
        respond(adapter, message, seq, command ? command : "");
    else if (g_strcmp0(type, "response") != 0 && g_strcmp0(type, "event") != 0)
        tm_send_output(adapter, "console", "A message from the editor isn't a request in JSON, and is ignored.",
                       (TmSpan){0});
}

bool tm_adapter_serve(TmAdapter *adapter) {
    g_autoptr(json_t) message = NULL;
    TmFrameResult result = tm_take_frame(adapter->input, &message);
    if (result == TM_FRAME_INCOMPLETE)
        return false;
    if (result != TM_FRAME_BROKEN)
        take_message(adapter, message);
    adapter->is_broken |= result == TM_FRAME_BROKEN;
    if (result == TM_FRAME_BROKEN || adapter->wish == TM_WISH_QUIT)
        tm_adapter_hang_up(adapter);
    return true;
}

/* == Worlds == */

static bool tell_verdict(void *context, const char *line) {
    TmAdapter *adapter = context;
    if (adapter->told->len > 0)
        tm_send_output(adapter, "console", line, (TmSpan){0});
    return !adapter->is_silent;
}

static void on_tick(void *adapter, const TmTick *tick) {
    tm_adapter_tick(adapter, tick);
}

TmAdapter *tm_adapter_new(const TmDriver *driver) {
    TmAdapter *adapter = g_new(TmAdapter, 1);
    *adapter = (TmAdapter){.driver = *driver,
                           .following = tm_following_new(tell_verdict, adapter),
                           .breakpoints = tm_breakpoints_new(),
                           .ids = tm_view_ids_new(),
                           .files = tm_files_new(),
                           .input = g_string_new(NULL),
                           .told = g_ptr_array_new_with_free_func(g_free)};
    return adapter;
}

void tm_adapter_free(TmAdapter *adapter) {
    tm_adapter_set_world(adapter, NULL);
    tm_breakpoints_free(adapter->breakpoints);
    tm_inspector_set_world(&adapter->inspector, NULL);
    trigmap_map_free(adapter->map);
    tm_following_free(adapter->following);
    tm_view_ids_free(adapter->ids);
    tm_files_free(adapter->files);
    g_string_free(adapter->input, true);
    g_ptr_array_unref(adapter->told);
    g_free(adapter->only);
    g_free(adapter);
}

void tm_adapter_set_world(TmAdapter *adapter, trigmap_world *world) {
    if (adapter->inspector.world)
        tm_debug_keep_trace(adapter->inspector.world, false);
    g_clear_pointer(&adapter->tracer, tm_tracer_free);
    tm_following_set_world(adapter->following, world);
    adapter->inspector.world = NULL;
    if (!world)
        return;
    const TmDriver *driver = &adapter->driver;
    adapter->tracer = driver->on_tick ? tm_tracer_new(world, driver->on_tick, driver->context)
                                      : tm_tracer_new(world, on_tick, adapter);
    tm_inspector_set_world(&adapter->inspector, world);
    if (trigmap_world_map(world) == adapter->map)
        return;
    trigmap_map *old = adapter->map;
    adapter->map = trigmap_map_retain(trigmap_world_map(world));
    tm_forget_views(adapter->ids, true);
    if (adapter->stage == TM_SESSION_OPEN)
        tm_bind_breakpoints(adapter);
    trigmap_map_free(old);
}

bool tm_adapter_needs_trace(const TmAdapter *adapter) {
    return tm_follows_any(adapter->following) ||
           (adapter->stage == TM_SESSION_OPEN && !adapter->ignores_stops &&
            (adapter->pace != TM_TO_BREAKPOINT || tm_has_breakpoints(adapter->breakpoints)));
}
