/* Steps, saves and restores the three kinds of game. */
#include "tools/dap/debuggee.h"

#include "base/fixed.h"
#include "run/debug/bookmarks.h"
#include "tools/common/clock.h"

struct TmDebuggee {
    TmDebuggeeOptions options;
    char *name;    /* of the recording, */
    GBytes *bytes; /* which is read once, as a server may still be writing it */
    trigmap_sandbox *sandbox;
    trigmap_replay *replay; /* or NULL */
    TmTestRunner *runner;   /* or NULL */
    trigmap_world *world;
    uint64_t step; /* the last that was played */
};

struct TmDebuggeeSave {
    uint64_t step;
    trigmap_save *save;   /* of the sandbox's game; */
    TmBookmark *bookmark; /* or of a replay */
};

static void close_game(TmDebuggee *debuggee) {
    if (debuggee->runner) {
        TmVerdict verdict = tm_test_runner_finish(g_steal_pointer(&debuggee->runner));
        tm_verdict_clear(&verdict);
    } else if (debuggee->replay) {
        trigmap_replay_free(g_steal_pointer(&debuggee->replay));
    } else {
        trigmap_world_free(debuggee->world);
    }
    trigmap_sandbox_free(g_steal_pointer(&debuggee->sandbox));
    debuggee->world = NULL;
    debuggee->step = 0;
}

static void open_test(TmDebuggee *debuggee, TmDiagnostics **errors) {
    const TmDebuggeeOptions *options = &debuggee->options;
    TmTestOptions test = {.map = options->map,
                          .world = &options->world,
                          .until = options->until,
                          .local_start = options->local_start,
                          .spectator = &(TmSpectator){.context = options->context, .on_output = options->on_output}};
    debuggee->runner =
        tm_test_runner_new(&test, options->test, tm_first_seed(options->test, options->world.seed), errors);
    debuggee->world = debuggee->runner ? tm_test_runner_world(debuggee->runner) : NULL;
}

/* The sandbox only words what the map says. */
static void open_replay(TmDebuggee *debuggee, TmDiagnostics **errors) {
    const trigmap_replay_options options = {.size = sizeof options,
                                            .world = &debuggee->options.world,
                                            .on_action = trigmap_sandbox_on_action,
                                            .context = debuggee->sandbox};
    debuggee->replay =
        trigmap_replay_new(debuggee->options.map, debuggee->name, g_bytes_get_data(debuggee->bytes, NULL),
                           g_bytes_get_size(debuggee->bytes), &options, errors);
    debuggee->world = trigmap_replay_world(debuggee->replay);
}

/* The save may be NULL. */
static bool open_game(TmDebuggee *debuggee, const trigmap_save *save, TmDiagnostics **errors) {
    TmDebuggeeOptions *options = &debuggee->options;
    if (options->test) {
        open_test(debuggee, errors);
        return debuggee->world != NULL;
    }
    debuggee->sandbox = trigmap_sandbox_new(options->map, options->on_output, options->context);
    trigmap_host *host = trigmap_sandbox_host(debuggee->sandbox);
    options->world.utc_offset = tm_calendar_offset(options->map, options->local_start);
    if (debuggee->bytes) {
        open_replay(debuggee, errors);
    } else if (save) {
        size_t size = 0;
        const void *blob = trigmap_save_blob(save, &size);
        debuggee->world = trigmap_world_restore(host, &options->world, save, errors);
        trigmap_sandbox_load(debuggee->sandbox, blob, size);
    } else {
        debuggee->world = trigmap_world_new(host, &options->world, errors);
    }
    return debuggee->world != NULL;
}

static bool read_recording(TmDebuggee *debuggee, const char *path, TmDiagnostics **errors) {
    char *bytes = NULL;
    gsize size = 0;
    g_autoptr(GError) error = NULL;
    debuggee->name = g_strdup(path);
    if (g_file_get_contents(path, &bytes, &size, &error))
        debuggee->bytes = g_bytes_new_take(bytes, size);
    else
        tm_file_error(*errors = tm_diagnostics_new(), path, "unreadable-file", "%s", error->message);
    return debuggee->bytes != NULL;
}

TmDebuggee *tm_debuggee_new(const TmDebuggeeOptions *options, TmDiagnostics **errors) {
    TmDebuggee *debuggee = g_new0(TmDebuggee, 1);
    debuggee->options = *options;
    if ((options->recording && !read_recording(debuggee, options->recording, errors)) ||
        !open_game(debuggee, NULL, errors))
        g_clear_pointer(&debuggee, tm_debuggee_free);
    return debuggee;
}

void tm_debuggee_free(TmDebuggee *debuggee) {
    close_game(debuggee);
    trigmap_map_free(debuggee->options.map);
    g_clear_pointer(&debuggee->bytes, g_bytes_unref);
    g_free(debuggee->name);
    g_free(debuggee);
}

trigmap_world *tm_debuggee_world(const TmDebuggee *debuggee) {
    return debuggee->world;
}

bool tm_debuggee_has_changed(const TmDebuggee *debuggee) {
    return debuggee->replay && !trigmap_replay_checks_hashes(debuggee->replay);
}

/* == Steps == */

/* The sandbox goes from one multiple of its own step to another, and the numbers follow the clock. So a restored world,
 * which first has to start its orders again, has the same things in the same steps. */
uint64_t tm_debuggee_next_step(const TmDebuggee *debuggee) {
    trigmap_time until = tm_on_host_clock(debuggee->world, debuggee->options.until);
    if (debuggee->runner)
        return debuggee->step == 0;
    if (debuggee->replay)
        return trigmap_replay_next(debuggee->replay) <= until ? debuggee->step + 1 : 0;
    trigmap_time due = trigmap_sandbox_next_due(debuggee->sandbox, debuggee->world);
    if (due == TRIGMAP_NEVER || (debuggee->step > 0 && trigmap_now(debuggee->world) >= until))
        return 0;
    return MAX((uint64_t)(MIN(due, until) + TRIGMAP_SANDBOX_STEP - 1) / TRIGMAP_SANDBOX_STEP + 1, debuggee->step + 1);
}

void tm_debuggee_step(TmDebuggee *debuggee) {
    debuggee->step = tm_debuggee_next_step(debuggee);
    if (debuggee->runner)
        tm_test_runner_play(debuggee->runner);
    else if (debuggee->replay)
        trigmap_replay_step(debuggee->replay);
    else
        trigmap_sandbox_advance(
            debuggee->sandbox, debuggee->world,
            MIN((trigmap_time)(debuggee->step - 1) * TRIGMAP_SANDBOX_STEP, debuggee->options.until));
}

static void word_verdict(GString *out, const TmVerdict *verdict) {
    if (!verdict->failure) {
        g_string_append(out, "The test has passed");
        return;
    }
    g_string_append_printf(out, "The test has failed: %s", verdict->failure);
    for (guint i = 0; i < verdict->details->len; i++)
        g_string_append_printf(out, "\n  %s", (const char *)verdict->details->pdata[i]);
}

char *tm_debuggee_ending(const TmDebuggee *debuggee, bool *has_failed) {
    GString *text = g_string_new(NULL);
    const trigmap_diagnostic *report = trigmap_replay_report(debuggee->replay);
    *has_failed = debuggee->runner ? tm_test_runner_verdict(debuggee->runner)->failure != NULL
                                   : report && report->severity == TRIGMAP_SEVERITY_ERROR;
    if (debuggee->runner)
        word_verdict(text, tm_test_runner_verdict(debuggee->runner));
    else if (report)
        tm_diagnostic_format(g_string_append(text, "The replay has stopped short\n"), report);
    else if (trigmap_game_over(debuggee->world, NULL))
        g_string_append(text, "The game is over");
    else if (debuggee->replay && trigmap_replay_next(debuggee->replay) == TRIGMAP_NEVER)
        g_string_append(text, "The recording has ended");
    else if (!debuggee->replay && trigmap_sandbox_next_due(debuggee->sandbox, debuggee->world) == TRIGMAP_NEVER)
        g_string_append(text, "Nothing is left to happen");
    else
        g_string_append(text, "The time of `until` is up");
    return g_string_free(text, false);
}

/* == Saves == */

TmDebuggeeSave *tm_debuggee_save(TmDebuggee *debuggee) {
    TmDebuggeeSave save = {.step = debuggee->step};
    if (debuggee->replay) {
        save.bookmark = tm_bookmark_new(debuggee->replay);
    } else if (!debuggee->runner) {
        size_t size = 0;
        const void *blob = trigmap_sandbox_save(debuggee->sandbox, debuggee->world, &size);
        save.save = trigmap_save_world(debuggee->world, blob, size);
    }
    return save.save || save.bookmark ? g_memdup2(&save, sizeof save) : NULL;
}

size_t tm_debuggee_save_size(const TmDebuggeeSave *save) {
    size_t size = save->bookmark ? tm_bookmark_size(save->bookmark) : 0;
    if (save->save)
        trigmap_save_bytes(save->save, &size);
    return size;
}

void tm_debuggee_save_free(TmDebuggeeSave *save) {
    trigmap_save_free(save->save);
    g_clear_pointer(&save->bookmark, tm_bookmark_free);
    g_free(save);
}

bool tm_debuggee_restore(TmDebuggee *debuggee, const TmDebuggeeSave *save) {
    bool is_restored = false;
    if (save && save->bookmark) {
        is_restored = tm_replay_return_to(debuggee->replay, save->bookmark);
        debuggee->world = trigmap_replay_world(debuggee->replay);
    } else if (save) {
        close_game(debuggee);
        is_restored = open_game(debuggee, save->save, NULL);
    }
    if (is_restored) {
        debuggee->step = save->step;
    } else {
        close_game(debuggee);
        open_game(debuggee, NULL, NULL);
    }
    return is_restored || !save;
}
