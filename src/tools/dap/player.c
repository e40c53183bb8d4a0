/* Plays a game forwards for the client, and again from its saves to go back. */
#include "tools/dap/player.h"

#include "base/platform.h"
#include "debug/control.h"
#include "debug/hits.h"
#include "tools/dap/history.h"

enum { TICKS_PER_LOOK = 1024, NANOSECONDS_PER_POLL = 10 * 1000 * 1000 };
#define LAST_TICK UINT64_MAX

typedef enum Mode {
    FORWARD,
    LEAVING,  /* the rest of this step counts for nothing */
    SCANNING, /* for where to go back to, up to `limit` */
    SEEKING   /* `limit`, to stop there */
} Mode;

/* A site of the trigger whose step is to be taken back. */
typedef struct PassedSite {
    TmMoment moment;
    const void *run;
    uint32_t depth;
} PassedSite;

struct TmGamePlayer {
    TmClientLink link;
    TmAdapter *adapter;
    TmDebuggee *debuggee;
    TmHistory *history;
    TmAtEnd at_end;
    bool had_error, input_has_ended;
    uint64_t next_poll;

    Mode mode;
    TmWish wish; /* that is being met */
    TmMoment limit;
    bool is_found;
    TmMoment found;
    TmStop stop; /* to tell the client there */
    /* To take a step back: */
    GArray *passed;
    bool has_any_site;
    TmMoment any_site;
};

/* == The client == */

static bool receive(TmGamePlayer *player, bool may_wait) {
    player->input_has_ended |= !player->link.receive(player->link.context, player->adapter->input, may_wait);
    return !player->input_has_ended;
}

static void send_bytes(void *context, const char *bytes, size_t size) {
    const TmClientLink *link = &((TmGamePlayer *)context)->link;
    link->send(link->context, bytes, size);
}

static bool wait_for_bytes(void *context, G_GNUC_UNUSED GString *input) {
    TmGamePlayer *player = context;
    return !player->input_has_ended && receive(player, true);
}

static char *launch(void *context, json_t *arguments) {
    const TmClientLink *link = &((TmGamePlayer *)context)->link;
    return link->launch(link->context, arguments);
}

static void on_set(void *context, TmFrameRef frame, const char *place, const char *value) {
    TmGamePlayer *player = context;
    tm_history_add_edit(player->history, player->adapter->now, frame, place, value);
}

static bool is_pausing(const TmAdapter *adapter) {
    return adapter->pace == TM_TO_ANY_SITE && strcmp(adapter->pace_reason, "pause") == 0;
}

/* Serves the requests that have come while the game runs. Those after a pause wait for the stop. */
static void poll_client(TmGamePlayer *player) {
    TmAdapter *adapter = player->adapter;
    if (tm_nanoseconds() < player->next_poll || is_pausing(adapter))
        return;
    if (!player->input_has_ended)
        receive(player, false);
    while (!is_pausing(adapter) && tm_adapter_serve(adapter))
        continue;
    if (player->input_has_ended && !is_pausing(adapter))
        tm_adapter_hang_up(adapter);
    player->next_poll = tm_nanoseconds() + NANOSECONDS_PER_POLL;
}

static void set_mode(TmGamePlayer *player, Mode mode) {
    player->link.flush(player->link.context);
    player->mode = mode;
    player->adapter->is_silent = mode != FORWARD;
}

/* == Looking back == */

static void set_found(TmGamePlayer *player, TmMoment moment, TmStop stop) {
    tm_stop_clear(&player->stop);
    player->is_found = true;
    player->found = moment;
    player->stop = stop;
}

static bool is_of_wished_run(const TmGamePlayer *player, TmTriggerRef who) {
    const TmTriggerRef *wished = &player->adapter->wish_run.who;
    return who.trigger == wished->trigger && who.attachment == wished->attachment;
}

static void scan(TmGamePlayer *player, const TmTick *tick) {
    TmMoment now = player->adapter->now;
    TmStop stop = {0};
    if (player->wish == TM_WISH_REVERSE) {
        tm_test_breakpoints(player->adapter, tick, true, &stop);
        if (stop.reason)
            set_found(player, now, stop);
    } else if (tick->kind == TM_TICK_SITE) {
        player->has_any_site = true;
        player->any_site = now;
        if (is_of_wished_run(player, tick->who))
            g_array_append_val(player->passed, ((PassedSite){now, tick->run, tick->depth}));
    }
}

/* The scan has come to the present. One step back is the run's last site that isn't inside a call; and from its very
 * first, whatever was done before. */
static void choose_step_back(TmGamePlayer *player, const TmTick *tick) {
    trigmap_world *world = player->adapter->inspector.world;
    TmRunRef run = player->adapter->wish_run;
    g_autoptr(GArray) frames = tm_debug_frames(world, run, NULL);
    const TmFrameView *top = run.who.trigger && frames->len > 0 ? &g_array_index(frames, TmFrameView, 0) : NULL;
    bool is_at_site = top && !top->waiting && tick->kind == TM_TICK_SITE;
    if (!top || (!top->slots && top->depth == 1) || (is_at_site && tick->is_first)) {
        if (player->has_any_site)
            set_found(player, player->any_site, (TmStop){.reason = "step"});
        return;
    }
    /* Before it started, the run had nothing to be known by. */
    const void *identity = is_at_site && tick->opens ? NULL : tm_debug_run_identity(world, run);
    for (guint i = player->passed->len; i-- > 0 && !player->is_found;) {
        const PassedSite *site = &g_array_index(player->passed, PassedSite, i);
        if (site->run == identity && site->depth <= top->depth)
            set_found(player, site->moment, (TmStop){.reason = "step"});
    }
}

static void repeat_edits(const TmGamePlayer *player, const TmTick *tick) {
    TmAdapter *adapter = player->adapter;
    adapter->inspector.tick = tick;
    if (tm_history_repeat_edits(player->history, adapter->now, &adapter->inspector))
        tm_note_watched_values(adapter);
    adapter->inspector.tick = NULL;
}

/* The past that has been played again becomes the present. */
static void arrive(TmGamePlayer *player) {
    tm_history_forget_edits_after(player->history, player->adapter->now);
    tm_forget_later_hits(player->adapter);
    tm_note_watched_values(player->adapter);
    set_mode(player, FORWARD);
}

static void on_tick(void *context, const TmTick *tick) {
    TmGamePlayer *player = context;
    TmAdapter *adapter = player->adapter;
    adapter->now.tick += adapter->now.tick != LAST_TICK;
    bool is_before_limit = tm_is_before(adapter->now, player->limit);
    if (player->mode == FORWARD) {
        if (adapter->now.tick % TICKS_PER_LOOK == 0)
            poll_client(player);
        player->link.flush(player->link.context);
        tm_adapter_tick(adapter, tick);
    } else if (player->mode == SCANNING && !is_before_limit) {
        if (player->wish == TM_WISH_STEP_BACK)
            choose_step_back(player, tick);
        set_mode(player, LEAVING);
    } else if (player->mode != LEAVING) {
        if (player->mode == SCANNING)
            scan(player, tick);
        repeat_edits(player, tick);
        if (player->mode == SEEKING && !is_before_limit) {
            arrive(player);
            tm_adapter_stop(adapter, tick, &player->stop);
        }
    }
    if (player->mode == FORWARD && adapter->wish != TM_WISH_NOTHING) {
        player->limit = adapter->now;
        set_mode(player, LEAVING);
    }
}

/* == Steps == */

static bool needs_ticks(const TmGamePlayer *player, uint64_t step) {
    if (player->mode == FORWARD)
        return tm_adapter_needs_trace(player->adapter);
    return player->mode == SCANNING || step >= player->limit.step || tm_history_has_edits_in(player->history, step);
}

/* False if the game is over. */
static bool play_step(TmGamePlayer *player) {
    TmAdapter *adapter = player->adapter;
    uint64_t step = tm_debuggee_next_step(player->debuggee);
    if (step == 0)
        return false;
    tm_debug_keep_trace(adapter->inspector.world, needs_ticks(player, step));
    adapter->now = (TmMoment){step, 0};
    uint64_t began = tm_nanoseconds();
    tm_debuggee_step(player->debuggee);
    uint64_t spent = tm_nanoseconds() - began;
    /* The last of the game's facts may have changed something, with nothing after it to tick. */
    adapter->now.tick = LAST_TICK;
    on_tick(player, &(TmTick){.kind = TM_TICK_CHANGE});
    if (player->mode != LEAVING)
        tm_history_note_step(player->history, step, spent);
    return true;
}

static void restore(TmGamePlayer *player, uint64_t step, Mode mode, TmMoment limit) {
    TmAdapter *adapter = player->adapter;
    tm_adapter_set_world(adapter, NULL);
    adapter->now = (TmMoment){tm_history_restore(player->history, step), LAST_TICK};
    tm_adapter_set_world(adapter, tm_debuggee_world(player->debuggee));
    tm_note_watched_values(adapter);
    player->limit = limit;
    set_mode(player, mode);
}

/* Plays from a save up to a moment. False if the client has paused or left meanwhile. */
static bool scan_from(TmGamePlayer *player, uint64_t step, TmMoment limit) {
    TmAdapter *adapter = player->adapter;
    restore(player, step, SCANNING, limit);
    g_array_set_size(player->passed, 0);
    player->has_any_site = false;
    while (player->mode == SCANNING && adapter->now.step + (limit.tick == 0) < limit.step && play_step(player)) {
        if (player->mode == SCANNING)
            poll_client(player);
        if (player->mode == SCANNING && (adapter->wish != TM_WISH_NOTHING || is_pausing(adapter)))
            return false;
    }
    if (player->mode == SCANNING && player->wish == TM_WISH_STEP_BACK)
        choose_step_back(player, &(TmTick){.kind = TM_TICK_CHANGE});
    return true;
}

/* Breakpoints are sought between one save and the next. A run is known only by its address, so its last site is sought
 * in one go up to the present, from ever earlier saves. */
static bool search(TmGamePlayer *player) {
    TmMoment limit = player->limit;
    player->is_found = false;
    if (player->wish == TM_WISH_REVERSE && !tm_has_breakpoints(player->adapter->breakpoints))
        return true;
    for (uint64_t before = limit.step, skipped = 0;;) {
        uint64_t from = tm_history_save_before(player->history, before, (size_t)skipped);
        if (!scan_from(player, from, limit))
            return false;
        if (player->is_found || from == 0)
            return true;
        if (player->wish == TM_WISH_REVERSE)
            limit = (TmMoment){from + 1, 0};
        else
            skipped = skipped * 2 + 1;
        before = from;
    }
}

static void go_back(TmGamePlayer *player) {
    TmAdapter *adapter = player->adapter;
    player->wish = adapter->wish;
    adapter->wish = TM_WISH_NOTHING;
    if (!search(player)) {
        arrive(player);
    } else if (player->is_found) {
        restore(player, tm_history_save_before(player->history, player->found.step, 0), SEEKING, player->found);
    } else {
        restore(player, 0, SEEKING, (TmMoment){0});
        arrive(player);
        tm_stop_at_next_site(adapter, "entry");
    }
}

/* False once the session has nothing more to play. */
static bool end_game(TmGamePlayer *player) {
    TmAdapter *adapter = player->adapter;
    bool has_failed = false;
    g_autofree char *ending = tm_debuggee_ending(player->debuggee, &has_failed);
    adapter->now = player->limit = (TmMoment){adapter->now.step + 1, 0};
    if (player->mode != FORWARD)
        arrive(player);
    player->link.flush(player->link.context);
    bool stops =
        player->at_end == TM_STOPS || (player->at_end == TM_STOPS_IF_FAILED && has_failed) || is_pausing(adapter);
    if (stops && !adapter->ignores_stops) {
        char *details = strchr(ending, '\n');
        if (details) {
            tm_send_output(adapter, "stderr", ending, (TmSpan){0});
            *details = '\0';
        }
        tm_adapter_stop(adapter, NULL,
                        &(TmStop){.reason = is_pausing(adapter) ? "pause" : "end", .description = g_strdup(ending)});
    } else {
        tm_send_output(adapter, has_failed ? "stderr" : "console", ending, (TmSpan){0});
    }
    if (adapter->wish != TM_WISH_NOTHING)
        return true;
    tm_send_event(adapter, "exited", tm_json_object("exitCode", json_integer(has_failed || player->had_error), NULL));
    tm_send_event(adapter, "terminated", NULL);
    return false;
}

static void play(TmGamePlayer *player) {
    TmAdapter *adapter = player->adapter;
    player->next_poll = tm_nanoseconds() + NANOSECONDS_PER_POLL;
    while (adapter->wish != TM_WISH_QUIT)
        if (adapter->wish != TM_WISH_NOTHING)
            go_back(player);
        else if (!play_step(player) && !end_game(player))
            return;
        else if (player->mode == FORWARD && adapter->wish == TM_WISH_NOTHING)
            poll_client(player);
}

static void serve_one(TmGamePlayer *player) {
    if (!tm_adapter_serve(player->adapter) && !wait_for_bytes(player, NULL))
        tm_adapter_hang_up(player->adapter);
}

void tm_game_player_serve(TmGamePlayer *player) {
    const TmAdapter *adapter = player->adapter;
    while (adapter->wish != TM_WISH_QUIT && (adapter->stage != TM_SESSION_OPEN || !adapter->is_configured))
        serve_one(player);
    play(player);
    while (adapter->wish != TM_WISH_QUIT)
        serve_one(player);
}

/* == Its life == */

TmGamePlayer *tm_game_player_new(const TmClientLink *link) {
    TmGamePlayer *player = g_new(TmGamePlayer, 1);
    TmDriver driver = {player, send_bytes, wait_for_bytes, true, launch, on_tick, on_set};
    *player = (TmGamePlayer){
        .link = *link, .adapter = tm_adapter_new(&driver), .passed = g_array_new(false, false, sizeof(PassedSite))};
    return player;
}

void tm_game_player_free(TmGamePlayer *player) {
    tm_adapter_free(player->adapter);
    g_clear_pointer(&player->history, tm_history_free);
    g_clear_pointer(&player->debuggee, tm_debuggee_free);
    g_array_unref(player->passed);
    tm_stop_clear(&player->stop);
    g_free(player);
}

TmAdapter *tm_game_player_adapter(const TmGamePlayer *player) {
    return player->adapter;
}

void tm_game_player_open(TmGamePlayer *player, TmDebuggee *debuggee, TmAtEnd at_end) {
    player->debuggee = debuggee;
    player->history = tm_history_new(debuggee);
    player->at_end = at_end;
    tm_adapter_set_world(player->adapter, tm_debuggee_world(debuggee));
}

void tm_game_player_note_error(TmGamePlayer *player) {
    player->had_error = true;
}
