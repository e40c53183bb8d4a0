/* Plays the host's part from a recording, and stops at the first thing that the world does differently. */
#include "run/record/replay.h"

#include "base/limits.h"
#include "run/api/advance.h"
#include "run/record/journal.h"
#include "run/record/perform.h"
#include "run/record/recorder.h"
#include "run/record/values.h"
#include "run/save/resume.h"
#include "run/store/trace.h"

#include <string.h>

enum { MOST_SHOWN = 400 };

/* A line, and its number. */
typedef struct Line {
    TmItems scan;
    size_t number;
} Line;

static bool peek(trigmap_replay *replay, Line *line) {
    TmItems rest = replay->rest;
    line->number = replay->world->journal->line + 1;
    return tm_next_line(&rest, &line->scan);
}

static void pass(trigmap_replay *replay, const Line *line) {
    replay->rest.at = line->scan.end + 1;
    replay->world->journal->line = line->number;
    tm_arena_reset(&replay->arena);
}

static bool starts_with(const Line *line, const char *word) {
    TmItems scan = line->scan;
    return tm_item_is(&scan, word);
}

/* The part of a call's line that is compared: all before the place in the map. */
static TmItems without_place(TmItems line) {
    TmItems scan = line;
    for (char next = tm_item_peek(&scan); next != '\0' && next != ';'; next = tm_item_peek(&scan)) {
        if (next == '"')
            tm_item_text(&scan);
        else
            scan.at++;
        line.end = scan.at;
    }
    return line;
}

const char *tm_replay_seconds(trigmap_replay *replay, trigmap_time time) {
    return tm_arena_printf(&replay->arena, "%" G_GINT64_FORMAT ".%03d", (gint64)(time / 1000), (int)(time % 1000));
}

static const char *shortened(trigmap_replay *replay, TmItems scan) {
    tm_item_peek(&scan);
    const char *end = scan.end - scan.at > MOST_SHOWN ? g_utf8_find_prev_char(scan.at, scan.at + MOST_SHOWN) : scan.end;
    return tm_arena_printf(&replay->arena, "%.*s%s", (int)(end - scan.at), scan.at, end < scan.end ? "..." : "");
}

/* "at 1.500, action log {text="hello"}", from a call's line. */
static const char *describe_call(trigmap_replay *replay, TmItems line, trigmap_time *time) {
    TmItems call = without_place(line);
    tm_item_word(&call);
    trigmap_time written = tm_item_int(&call);
    *time = MAX(written, 0);
    return tm_arena_printf(&replay->arena, "at %s, %s", tm_replay_seconds(replay, *time), shortened(replay, call));
}

static void ignore_trace(G_GNUC_UNUSED void *context, G_GNUC_UNUSED trigmap_world *world,
                         G_GNUC_UNUSED const trigmap_trace *trace) {
}

/* The world stops as at end_game, once its cascade is over. The host hears nothing of that rest. */
static void halt(trigmap_replay *replay, trigmap_replay_state state) {
    TmWorld *world = replay->world;
    replay->state = state;
    replay->was_ending = world->ending;
    replay->was_advancing = world->advancing;
    replay->reports = world->reports;
    world->ending = true;
    world->reports.on_error = NULL;
    world->reports.on_trace = tm_tracing(world) ? ignore_trace : NULL;
}

static trigmap_place place_of_line(trigmap_replay *replay, size_t number) {
    uint32_t line = (uint32_t)MIN(number, UINT32_MAX);
    return (trigmap_place){replay->name, line, line > 0, line, line > 0};
}

static void note_line(trigmap_replay *replay, TmDiagnostic *report, size_t number, const char *label,
                      const char *text) {
    tm_note(report, (TmSpan){0}, "%s: %s", label, text);
    ((trigmap_note *)report->shown.notes)[report->shown.note_count - 1].place = place_of_line(replay, number);
}

static void cut_off(trigmap_replay *replay, bool in_call) {
    TmDiagnostic *report =
        tm_warning(replay->report, (TmSpan){0}, "truncated-recording",
                   "the recording is cut off at %s%s, and was replayed up to there",
                   tm_replay_seconds(replay, replay->world->now), in_call ? " inside a call of the game" : "");
    report->shown.place = place_of_line(replay, replay->world->journal->line);
    halt(replay, TRIGMAP_REPLAY_TRUNCATED);
}

/* Where the map made a call when it was recorded, if its line says. */
static const char *recorded_place(trigmap_replay *replay, TmItems line) {
    line.at = without_place(line).end;
    if (!tm_item_mark(&line, ';'))
        return "";
    const char *file = tm_item_text(&line);
    return tm_arena_printf(&replay->arena, ", from line %s of %s", tm_item_word(&line), file);
}

/* It is placed at the map's statement that is being done, or else at the recording's line. */
static void diverge(trigmap_replay *replay, const Line *line, trigmap_time time, const char *happened) {
    const char *recorded = shortened(replay, line->scan);
    if (starts_with(line, "call")) {
        trigmap_time due = 0;
        recorded = describe_call(replay, line->scan, &due);
        recorded = tm_arena_printf(&replay->arena, "%s%s", recorded, recorded_place(replay, line->scan));
        time = MIN(time, due);
    } else if (replay->world->callbacks > 0 && !starts_with(line, "return") && g_str_has_prefix(happened, "at ")) {
        recorded = "no call of the game here";
    }
    TmTraceSource source = tm_trace_source(replay->world);
    TmDiagnostic *report = tm_error(replay->report, source.span, "replay-diverged",
                                    "the replay leaves the recording at %s", tm_replay_seconds(replay, time));
    report->shown.time = tm_host_time(replay->world, time);
    if (source.span.source == NULL)
        report->shown.place = place_of_line(replay, line->number);
    note_line(replay, report, line->number, "recorded", recorded);
    tm_note(report, source.span, "replayed: %s", happened);
    halt(replay, TRIGMAP_REPLAY_DIVERGED);
}

static bool is_going(const trigmap_replay *replay) {
    return replay->state == TRIGMAP_REPLAY_GOING;
}

static void check_line(trigmap_replay *replay, const Line *line, TmItems *read) {
    if (!tm_item_finish(read) && is_going(replay))
        diverge(replay, line, replay->world->now, read->problem);
}

static void perform(trigmap_replay *replay, const Line *line) {
    TmItems scan = line->scan;
    if (starts_with(line, "call")) {
        diverge(replay, line, replay->world->now, "no such call");
    } else {
        tm_perform(&scan, replay->world);
        check_line(replay, line, &scan);
    }
}

/* Ends a call if the line says so. A stop has no call, and a type is that of the answer or NULL. */
static bool end_call(trigmap_replay *replay, const Line *line, const trigmap_call *call, const TmType *type) {
    TmItems scan = line->scan;
    trigmap_status status = TRIGMAP_OK;
    bool refuses = tm_item_is(&scan, "refuse");
    if (refuses || tm_item_is(&scan, "return")) {
        status = refuses ? trigmap_call_refuse(call) : TRIGMAP_OK;
        if (type != NULL && tm_item_peek(&scan) != '\0') {
            trigmap_value answer = tm_item_value(&scan, replay->world, type);
            status = scan.problem == NULL && status == TRIGMAP_OK ? trigmap_call_return(call, answer) : status;
        }
    } else if (tm_item_is(&scan, "defer")) {
        status = trigmap_call_defer(call, &(trigmap_ticket){0});
    } else if (tm_item_is(&scan, "fail")) {
        status = trigmap_call_fail(call, tm_item_text(&scan));
    } else {
        return false;
    }
    if (status != TRIGMAP_OK)
        tm_item_problem(&scan, "%s", call != NULL ? trigmap_world_error(replay->world) : "a stop can only return");
    check_line(replay, line, &scan);
    return true;
}

/* Whether the call that the world has just written is the recording's next line, which is then passed. */
static bool is_as_recorded(trigmap_replay *replay) {
    const GString *made = replay->world->journal->out;
    Line line;
    if (!peek(replay, &line)) {
        cut_off(replay, false);
        return false;
    }
    TmItems recorded = without_place(line.scan);
    if ((size_t)(recorded.end - recorded.at) != made->len || memcmp(recorded.at, made->str, made->len) != 0) {
        trigmap_time now = 0;
        TmItems scan = {.at = made->str, .end = made->str + made->len, .arena = &replay->arena};
        const char *happened = describe_call(replay, scan, &now);
        diverge(replay, &line, now, happened);
        return false;
    }
    pass(replay, &line);
    return true;
}

static void answer(trigmap_replay *replay, const trigmap_call *call, const TmType *type) {
    for (Line line; is_going(replay);) {
        if (!peek(replay, &line)) {
            cut_off(replay, true);
            return;
        }
        pass(replay, &line);
        if (end_call(replay, &line, call, type))
            return;
        perform(replay, &line);
    }
}

static void on_call(void *context, const trigmap_call *call) {
    trigmap_replay *replay = context;
    TmWorld *world = replay->world;
    if (!is_going(replay) || !is_as_recorded(replay))
        return;
    const GString *made = world->journal->out;
    TmItems kind = {.at = made->str, .end = made->str + made->len, .arena = &replay->arena};
    const TmType *type = NULL;
    tm_item_word(&kind);
    tm_item_word(&kind);
    if (tm_item_is(&kind, "function")) {
        type = ((const TmEntry *)tm_map_get(world->map, TRIGMAP_FUNCTIONS, call->id))->type;
    } else if (tm_item_is(&kind, "create_unit")) {
        type = tm_simple_type(world->map, TM_POINT);
    } else if (tm_item_is(&kind, "action")) {
        type = ((const TmEntry *)tm_map_get(world->map, TRIGMAP_ACTIONS, call->id))->type;
        world->reporting = true;
        if (replay->options.on_action != NULL)
            replay->options.on_action(replay->options.context, call);
        world->reporting = false;
    }
    answer(replay, call, type);
}

static void on_start(void *context, const trigmap_call *call, G_GNUC_UNUSED const trigmap_order *order) {
    on_call(context, call);
}

static void on_stop(void *context, G_GNUC_UNUSED trigmap_world *world, G_GNUC_UNUSED const trigmap_order *order,
                    G_GNUC_UNUSED trigmap_stop_reason reason) {
    if (is_going(context) && is_as_recorded(context))
        answer(context, NULL, NULL);
}

static void check_hash(trigmap_replay *replay, const Line *line, uint64_t recorded, uint64_t hash, trigmap_time since) {
    if (hash != recorded) {
        diverge(replay, line, replay->world->now,
                tm_arena_printf(&replay->arena,
                                "hash %016" G_GINT64_MODIFIER "x: the world's state came to differ after %s, though "
                                "it made the same calls",
                                (guint64)hash, tm_replay_seconds(replay, since)));
    }
}

static void check_whole(trigmap_replay *replay, const Line *line, TmItems *scan) {
    check_hash(replay, line, tm_item_count(scan, 16), trigmap_world_hash(replay->world), replay->agreed_at);
    replay->agreed_at = replay->world->now;
}

static void check_slices(trigmap_replay *replay, const Line *line, TmItems *scan) {
    TmWorld *world = replay->world;
    TmSliceRange range = {.first = (uint32_t)tm_item_count(scan, 10)};
    range.count = (uint32_t)tm_item_count(scan, 10);
    trigmap_time since = world->now;
    for (uint32_t i = 0; i < range.count; i++) {
        trigmap_time *agreed_at = &replay->slice_agreed_at[(range.first + i) % TM_SLICE_COUNT];
        since = MIN(since, MAX(*agreed_at, replay->agreed_at));
        *agreed_at = world->now;
    }
    if (world->journal->slices == NULL)
        world->journal->slices = tm_slices_new(world);
    check_hash(replay, line, tm_item_count(scan, 16), tm_hash_slices(world->journal->slices, world, range), since);
}

/* NULL if the advance on this line, which hasn't been played, went all the way. */
static const TmStoppedAdvance *find_stop(const trigmap_replay *replay, size_t line) {
    const GArray *stops = replay->index.stops;
    const TmStoppedAdvance *stop =
        replay->next_stop < stops->len ? &g_array_index(stops, TmStoppedAdvance, replay->next_stop) : NULL;
    return stop != NULL && stop->line == line ? stop : NULL;
}

static void advance(trigmap_replay *replay, const Line *line, trigmap_time time) {
    TmWorld *world = replay->world;
    const TmStoppedAdvance *stop = find_stop(replay, line->number);
    TmAllowance allowance = {.steps = UINT64_MAX, .cascades = stop != NULL ? stop->cascades : 0};
    replay->next_stop += stop != NULL;
    if (tm_advance(world, time, stop != NULL ? &allowance : NULL) != TRIGMAP_OK) {
        diverge(replay, line, world->now, trigmap_world_error(world));
    } else if (stop != NULL && is_going(replay) && trigmap_replay_checks_hashes(replay) &&
               (!allowance.stopped || world->now != stop->time)) {
        diverge(replay, line, MIN(world->now, stop->time),
                tm_arena_printf(&replay->arena, "the advance %s at %s, though it made the same calls",
                                allowance.stopped ? "stopped" : "was done", tm_replay_seconds(replay, world->now)));
    }
}

static void tell_handle(trigmap_replay *replay, const Line *line, TmItems *scan) {
    trigmap_unit unit = tm_item_value(scan, replay->world, tm_simple_type(replay->world->map, TM_UNIT)).as.unit;
    trigmap_unit recorded = tm_item_count(scan, 10);
    check_line(replay, line, scan);
    if (is_going(replay))
        replay->on_handle(replay->options.context, unit, recorded);
}

/* Whether a line does nothing to the world. It counts with the advance before it. */
static bool is_remark(const Line *line) {
    static const char *const words[] = {"done", "stopped", "handle", "hash", "slices", "sum", "blob", "ready", "end"};
    size_t i = 0;
    while (i < G_N_ELEMENTS(words) && !starts_with(line, words[i]))
        i++;
    return i < G_N_ELEMENTS(words);
}

/* Does one line that stands outside any call. Returns whether it was an advance. */
static bool do_line(trigmap_replay *replay, const Line *line) {
    TmItems scan = line->scan;
    pass(replay, line);
    if (tm_item_is(&scan, "advance")) {
        advance(replay, line, tm_item_int(&scan));
        return true;
    }
    if (!is_remark(line))
        perform(replay, line);
    else if (tm_item_is(&scan, "end"))
        replay->state = TRIGMAP_REPLAY_FINISHED;
    else if (replay->on_handle != NULL && tm_item_is(&scan, "handle"))
        tell_handle(replay, line, &scan);
    else if (trigmap_replay_checks_hashes(replay) && tm_item_is(&scan, "hash"))
        check_whole(replay, line, &scan);
    else if (trigmap_replay_checks_hashes(replay) && tm_item_is(&scan, "slices"))
        check_slices(replay, line, &scan);
    return false;
}

/* Whether a replay that has stopped short has left a world that the recorded game had too. */
static bool has_stopped_whole(const trigmap_replay *replay) {
    const TmWorld *world = replay->world;
    if (replay->state == TRIGMAP_REPLAY_DIVERGED || replay->was_advancing)
        return false;
    /* In version 1 only playing the last advance tells that it was whole. */
    return world->journal->line == replay->index.last_whole ||
           (replay->index.version == 1 && world->inbox.waiting.head == world->inbox.waiting.tail);
}

/* Between steps, the world refuses every change. */
static void end_step(trigmap_replay *replay) {
    TmWorld *world = replay->world;
    if (trigmap_replay_report(replay) != NULL) {
        bool is_whole = has_stopped_whole(replay);
        /* Any other is left as tm_is_halted() knows it, so it can't be saved. */
        world->stage = is_whole ? world->stage : TM_OVER;
        world->ending = is_whole && replay->was_ending;
        world->reports.on_error = replay->reports.on_error;
        world->reports.on_trace = replay->reports.on_trace;
    }
    world->reporting = true;
}

trigmap_replay_state trigmap_replay_step(trigmap_replay *replay) {
    if (replay == NULL || replay->world->advancing || !is_going(replay))
        return replay != NULL ? replay->state : TRIGMAP_REPLAY_FINISHED;
    bool advanced = false;
    replay->world->reporting = false;
    for (Line line; is_going(replay);)
        if (!peek(replay, &line))
            cut_off(replay, false);
        else if (advanced && !starts_with(&line, "call") && !is_remark(&line))
            break;
        else
            advanced = do_line(replay, &line) || advanced;
    end_step(replay);
    return replay->state;
}

void tm_replay_to_line(trigmap_replay *replay, size_t last) {
    replay->world->reporting = false;
    for (Line line; is_going(replay) && peek(replay, &line) && line.number <= last;)
        do_line(replay, &line);
    end_step(replay);
}

trigmap_time trigmap_replay_next(trigmap_replay *replay) {
    if (replay == NULL || !is_going(replay) || replay->world->advancing)
        return TRIGMAP_NEVER;
    TmItems rest = replay->rest;
    size_t number = replay->world->journal->line + 1;
    for (TmItems line; tm_next_line(&rest, &line); number++) {
        if (tm_item_is(&line, "advance")) {
            const TmStoppedAdvance *stop = find_stop(replay, number);
            return tm_host_time(replay->world, stop != NULL ? stop->time : tm_item_int(&line));
        }
    }
    return trigmap_now(replay->world);
}

static TmWorld *restore(trigmap_host *host, const TmPrescan *prescan, const trigmap_world_options *options,
                        TmDiagnostics **errors) {
    trigmap_save *save = trigmap_save_from_bytes(prescan->save->str, prescan->save->len, errors);
    TmWorld *world = save != NULL ? trigmap_world_restore(host, options, save, errors) : NULL;
    /* The fingerprint alone can't tell an edit, as another engine may take another of the same map. */
    if (save != NULL && world == NULL && prescan->fingerprint != trigmap_map_fingerprint(host->map)) {
        g_clear_pointer(errors, trigmap_diagnostics_free);
        world = trigmap_world_carry_over(host, options, save, errors);
    }
    trigmap_save_free(save);
    if (world != NULL) {
        /* Whatever was dropped, and matters, shows as a divergence. */
        g_clear_pointer(errors, trigmap_diagnostics_free);
        if (prescan->is_running && world->pending.state != NULL) {
            g_array_set_size(world->pending.state->orders, 0);
            g_array_set_size(world->pending.state->requests, 0);
        }
    }
    return world;
}

/* A recording may come from a stranger, so the limits that the caller sets bound its own. */
static void bound_limits(trigmap_limits *recorded, trigmap_limits *given) {
    trigmap_limits standard;
    tm_limits_resolve(&standard, recorded);
    for (const TmLimitWord *limit = tm_limit_words; limit->word != NULL; limit++) {
        uint64_t most = *tm_limit_of(given, limit);
        *tm_limit_of(recorded, limit) = MIN(*tm_limit_of(&standard, limit), most != 0 ? most : UINT64_MAX);
    }
}

static void make_world(trigmap_replay *replay, trigmap_host *host, TmPrescan *prescan, trigmap_world_options options,
                       TmDiagnostics **errors) {
    options.seed = prescan->options.seed;
    /* A save has its own clock. */
    options.start_time = prescan->save->len > 0 ? 0 : prescan->options.start_time;
    options.utc_offset = prescan->options.utc_offset;
    options.limits = &prescan->limits;
    options.host_reports_approaches = prescan->options.host_reports_approaches;
    options.unindexed = options.unindexed || prescan->options.unindexed;
    TmWorld *world = replay->world =
        prescan->save->len > 0 ? restore(host, prescan, &options, errors) : trigmap_world_new(host, &options, errors);
    if (world == NULL)
        return;
    /* Between steps, it refuses every change, and to be advanced or freed. */
    world->reporting = true;
    tm_open_journal(world);
    world->journal->mentions = g_steal_pointer(&prescan->mentions);
    world->journal->line = prescan->line;
    tm_adopt_units(world);
    replay->rest = prescan->body;
    replay->agreed_at = world->now;
    replay->index = prescan->index;
    prescan->index = (TmLineIndex){0};
    replay->same_engine = prescan->same_engine;
    replay->same_map = prescan->fingerprint == trigmap_map_fingerprint(world->map);
}

static TmDiagnostics *refusal(const char *name, const char *rule, const char *why) {
    TmDiagnostics *errors = tm_diagnostics_new();
    tm_file_error(errors, name, rule, "%s", why);
    return errors;
}

/* Returns the errors, or NULL. */
static TmDiagnostics *prepare(trigmap_replay *replay, trigmap_map *map, const trigmap_replay_options *given) {
    trigmap_world_options options;
    trigmap_limits limits;
    if (map == NULL || !tm_options_copy(&replay->options, sizeof replay->options, given) ||
        !tm_options_copy(&options, sizeof options, replay->options.world) ||
        !tm_options_copy(&limits, sizeof limits, options.limits)) {
        return refusal("", "wrong-call",
                       map == NULL ? "there is no map" : "the options have a wrong size: start from their _INIT macro");
    }
    gsize size = 0;
    const char *start = g_bytes_get_data(replay->bytes, &size);
    TmItems bytes = {.at = start, .end = start != NULL ? start + size : NULL, .arena = &replay->arena};
    const TmBinding like = {.call = on_call, .start = on_start, .stop = on_stop, .context = replay};
    trigmap_host *host = trigmap_host_new(map);
    TmDiagnostics *errors = NULL;
    TmPrescan prescan;
    if (tm_prescan(&prescan, &bytes, host, &like)) {
        bound_limits(&prescan.limits, &limits);
        make_world(replay, host, &prescan, options, &errors);
    } else {
        errors = refusal(replay->name, "bad-recording",
                         tm_arena_printf(&replay->arena, "the recording can't be read: %s", bytes.problem));
        trigmap_place *place = &tm_diagnostic_at(errors, 0)->shown.place;
        const char *file = place->file;
        *place = place_of_line(replay, prescan.line);
        place->file = file;
    }
    tm_prescan_clear(&prescan);
    trigmap_host_free(host);
    return errors;
}

static void hand_over(TmDiagnostics *errors, trigmap_diagnostics **diagnostics) {
    if (diagnostics != NULL)
        *diagnostics = errors;
    else
        trigmap_diagnostics_free(errors);
}

/* Takes the bytes. */
static trigmap_replay *make(trigmap_map *map, const char *name, GBytes *bytes, const trigmap_replay_options *options,
                            trigmap_diagnostics **diagnostics) {
    trigmap_replay *replay = g_new0(trigmap_replay, 1);
    replay->bytes = bytes;
    replay->name = g_strdup(name);
    replay->report = tm_diagnostics_new();
    hand_over(prepare(replay, map, options), diagnostics);
    if (replay->world == NULL) {
        trigmap_replay_free(replay);
        return NULL;
    }
    return replay;
}

trigmap_replay *trigmap_replay_new(trigmap_map *map, const char *name, const void *bytes, size_t size,
                                   const trigmap_replay_options *options, trigmap_diagnostics **diagnostics) {
    if (name == NULL || (bytes == NULL && size > 0)) {
        hand_over(refusal("", "wrong-call", "the recording's name or its bytes are NULL"), diagnostics);
        return NULL;
    }
    return make(map, name, g_bytes_new(bytes, size), options, diagnostics);
}

trigmap_replay *trigmap_replay_open(trigmap_map *map, const char *path, const trigmap_replay_options *options,
                                    trigmap_diagnostics **diagnostics) {
    char *bytes = NULL;
    gsize size = 0;
    GError *error = NULL;
    if (path == NULL) {
        hand_over(refusal("", "wrong-call", "the recording's path is NULL"), diagnostics);
        return NULL;
    }
    if (!g_file_get_contents(path, &bytes, &size, &error)) {
        hand_over(refusal(path, "unreadable-file", error->message), diagnostics);
        g_error_free(error);
        return NULL;
    }
    return make(map, path, g_bytes_new_take(bytes, size), options, diagnostics);
}

void trigmap_replay_free(trigmap_replay *replay) {
    if (replay == NULL || (replay->world != NULL && replay->world->advancing))
        return;
    if (replay->world != NULL) {
        replay->world->reporting = false;
        trigmap_world_free(replay->world);
    }
    trigmap_diagnostics_free(replay->report);
    tm_line_index_clear(&replay->index);
    tm_arena_free(&replay->arena);
    g_bytes_unref(replay->bytes);
    g_free(replay->name);
    g_free(replay);
}

trigmap_world *trigmap_replay_world(trigmap_replay *replay) {
    return replay != NULL ? replay->world : NULL;
}

const trigmap_diagnostic *trigmap_replay_report(const trigmap_replay *replay) {
    return replay != NULL ? trigmap_diagnostics_get(replay->report, 0) : NULL;
}

bool trigmap_replay_checks_hashes(const trigmap_replay *replay) {
    return replay != NULL && replay->same_map && replay->same_engine;
}
