/* What a recording holds, and how a replay ends. The other cases' worlds are replayed too: see fixture.c. */
#include "run/api/fixture.h"
#include "run/api/recorded.h"

static trigmap_replay *open_bytes(const char *bytes, size_t size, trigmap_diagnostics **errors) {
    return trigmap_replay_new(map, "test.rec", bytes, size, NULL, errors);
}

static trigmap_replay_state play_out(trigmap_replay *replay) {
    trigmap_replay_state state = TRIGMAP_REPLAY_GOING;
    while (state == TRIGMAP_REPLAY_GOING)
        state = trigmap_replay_step(replay);
    return state;
}

static void record_into(GString *bytes) {
    OK(trigmap_recording_start(
        world, &(trigmap_recording_options){sizeof(trigmap_recording_options), append_bytes, bytes, TRIGMAP_NEVER}));
}

static void answer_seven(void *context, const trigmap_call *call) {
    (void)context;
    trigmap_unit_damaged(call->world, ANN, HISS, 1.5, 38.5);
    trigmap_call_return(call, trigmap_int_value(7));
}

/* A short game with a call inside it, which has a fact and an answer. */
static GString *record_short_game(void) {
    LOAD(ON("<chat/>", "<set variable='gold' to='threat(ann)'/>"));
    ck_assert_int_eq(trigmap_bind(host, "threat", answer_seven, NULL), TRIGMAP_OK);
    make_world();
    GString *bytes = g_string_new("");
    record_into(bytes);
    advance(0);
    OK(say(RED, "100% \"sure\"\n"));
    advance(250);
    OK(trigmap_recording_stop(world));
    return bytes;
}

START_TEST(the_lines_are_as_documented) {
    g_autoptr(GString) bytes = record_short_game();
    CONTAINS(bytes->str, "bind action log\nbind function threat\nbegin\nready\nadvance 0\ndone\n"
                         "event chat {player=red text=\"100%25 %22sure%22%0A\"}\nadvance 250\n"
                         "call 250 function threat {of=ann} ; \"test.xml\" 2\n"
                         "damaged ann hiss 1.5 38.5\nreturn 7\ndone\nsum ");
    ck_assert(g_str_has_prefix(bytes->str, "trigmap recording 2\n") && g_str_has_suffix(bytes->str, "\nend\n"));
}
END_TEST

START_TEST(a_recording_cut_anywhere_is_refused_or_says_so) {
    g_autoptr(GString) bytes = record_short_game();
    size_t head = (size_t)(strstr(bytes->str, "begin\n") - bytes->str) + strlen("begin\n");
    size_t answered = (size_t)(strstr(bytes->str, "return 7\n") - bytes->str) + strlen("return 7\n");
    for (size_t size = 0; size <= bytes->len; size++) {
        trigmap_replay *replay = open_bytes(bytes->str, size, NULL);
        ck_assert_int_eq(replay != NULL, size >= head);
        if (!replay)
            continue;
        ck_assert_int_eq(play_out(replay), size < bytes->len ? TRIGMAP_REPLAY_TRUNCATED : TRIGMAP_REPLAY_FINISHED);
        ck_assert_int_eq(trigmap_replay_report(replay) != NULL, size < bytes->len);
        ck_assert(!trigmap_game_over(trigmap_replay_world(replay), NULL));
        /* Only a world that the game had can be saved: not one inside an advance, or with some of its facts. */
        const char *last = g_strrstr_len(bytes->str, (gssize)size, "\n");
        g_autofree char *whole = g_strndup(bytes->str, (size_t)(last - bytes->str));
        const char *line = strrchr(whole, '\n') + 1;
        bool is_whole =
            g_strv_contains((const char *[]){"ready", "done", "end", NULL}, line) || g_str_has_prefix(line, "sum ");
        trigmap_save *save = trigmap_save_world(trigmap_replay_world(replay), NULL, 0);
        ck_assert_msg((save != NULL) == is_whole, "after '%s'", line);
        ck_assert_int_eq(trigmap_world_hash(trigmap_replay_world(replay)) != 0, is_whole);
        trigmap_save_free(save);
        trigmap_value gold;
        OK(trigmap_get_variable(trigmap_replay_world(replay), id_of(TRIGMAP_VARIABLES, "gold"), &gold));
        ck_assert_int_eq(gold.as.integer == 7, size >= answered);
        trigmap_replay_free(replay);
    }
}
END_TEST

/* The last byte is spared: without its last line's end, a recording is only cut off. */
START_TEST(any_changed_byte_is_refused) {
    g_autoptr(GString) bytes = record_short_game();
    for (size_t at = 0; at + 1 < bytes->len; at++) {
        bytes->str[at] ^= 1;
        trigmap_diagnostics *errors = NULL;
        ck_assert_msg(!open_bytes(bytes->str, bytes->len, &errors), "byte %zu", at);
        ck_assert_str_eq(trigmap_diagnostics_get(errors, 0)->rule, "bad-recording");
        trigmap_diagnostics_free(errors);
        bytes->str[at] ^= 1;
    }
}
END_TEST

/* Without its checksum, damage gets as far as the replay, which must still end in one of its own ways. */
START_TEST(damage_without_a_checksum_does_no_harm) {
    g_autoptr(GString) bytes = record_short_game();
    g_string_truncate(bytes, (size_t)(strstr(bytes->str, "sum ") - bytes->str));
    unsigned diverged = 0;
    for (size_t at = (size_t)(strstr(bytes->str, "bind") - bytes->str); at < bytes->len; at++) {
        for (const char *other = " \"{}=#9x\n"; *other; other++) {
            g_autofree char *copy = g_strdup(bytes->str);
            copy[at] = *other;
            trigmap_replay *replay = open_bytes(copy, bytes->len, NULL);
            trigmap_replay_state state = replay ? play_out(replay) : TRIGMAP_REPLAY_TRUNCATED;
            ck_assert_int_ne(state, TRIGMAP_REPLAY_FINISHED);
            diverged += state == TRIGMAP_REPLAY_DIVERGED;
            trigmap_replay_free(replay);
        }
    }
    ck_assert_uint_gt(diverged, 0);
}
END_TEST

START_TEST(a_failed_batch_leaves_only_its_players) {
    LOAD("");
    make_world();
    Recorded *recorded = recorded_start(world);
    size_t head = recorded->bytes->len;
    trigmap_id guest = 0;
    OK(trigmap_batch_begin(world));
    OK(trigmap_add_player(world, "a guest", &guest));
    OK(trigmap_unit_keep(world, spawn("hydra", guest, xy(1, 1)), true));
    ck_assert_int_eq(trigmap_unit_moved(world, 0, xy(2, 2)), TRIGMAP_ERROR_ARGUMENT);
    ck_assert_int_eq(trigmap_batch_end(world), TRIGMAP_ERROR_ARGUMENT);
    trigmap_unit unit = spawn("marine", guest, xy(3, 3));
    OK(trigmap_unit_set_id(world, unit, 9));
    OK(trigmap_unit_keep(world, unit, true));
    OK(trigmap_unit_moved(world, unit, xy(4, 4)));
    advance(0);
    g_autofree char *lines =
        g_strdup_printf("add_player \"a guest\"\nspawned marine@1 \"a guest\" 3,3 9 kept\n"
                        "moved marine@1 4,4\nadvance 0\nhandle marine#4 %" G_GUINT64_FORMAT "\ndone\n",
                        (guint64)unit);
    ck_assert_str_eq(recorded->bytes->str + head, lines);
    recorded_check(recorded);
}
END_TEST

/* The edit makes garbage, so the collector runs where it didn't when the game was recorded. */
START_TEST(a_gone_unit_lasts_as_long_as_the_recording_names_it) {
    LOAD("");
    make_world();
    g_autoptr(GString) bytes = g_string_new("");
    record_into(bytes);
    trigmap_unit unit = spawn("hydra", BLUE, xy(1, 1));
    advance(0);
    OK(trigmap_unit_died(world, unit, 0));
    advance(1);
    advance(20000);
    OK(trigmap_unit_revived(world, unit, xy(2, 2)));
    advance(20001);
    OK(trigmap_recording_stop(world));
    trigmap_host_free(host);
    trigmap_map_free(map);
    LOAD("<variable name='junk' type='text'/>", ON("<every period='1ms'/>", "<set variable='junk' to='{now}'/>"));
    trigmap_replay *replay = open_bytes(bytes->str, bytes->len, NULL);
    ck_assert_int_eq(play_out(replay), TRIGMAP_REPLAY_FINISHED);
    ck_assert(trigmap_unit_alive(trigmap_replay_world(replay), unit));
    trigmap_replay_free(replay);
}
END_TEST

START_TEST(a_running_world_is_recorded_from_a_save) {
    LOAD(ON("<unit_idle/>", "<wait for='1s'/>", LOG("{event.unit} {random(1, 1000000)}")));
    bind_heard_order("work");
    start();
    trigmap_unit gone = spawn("hydra", BLUE, xy(1, 1));
    OK(give_work(ANN, TRIGMAP_REPLACE, 1));
    settle();
    OK(trigmap_unit_died(world, gone, 0));
    advance(100);
    trigmap_unit waiting = spawn("marine", RED, xy(2, 2));

    Recorded *recorded = recorded_start(world);
    OK(trigmap_unit_set_id(world, waiting, 3));
    OK(trigmap_unit_moved(world, waiting, xy(3, 3)));
    OK(trigmap_unit_revived(world, gone, xy(4, 4)));
    advance(200);
    OK(trigmap_order_ended(world, last_order.ticket, TRIGMAP_DONE));
    advance(300);
    advance(2000);
    CONTAINS(recorded->trace->str, "log(text: 'ann ");
    recorded_check(recorded);
    g_free(take_heard());
}
END_TEST

static const char *asker(const char *word) {
    return JOIN("<trigger name='ask'><events><becomes_true that='threat(ann) gt 9' poll='1s'/></events></trigger>",
                ON("<map_starts/>", "<wait for='2500ms'/>", LOG("waited")),
                ON("<unit_dies/>", "<log text='{event.unit} ", word, "'/>"));
}

/* It starts from a save with a waiting run, a polled watch, an order going on, a made unit and two in the inbox. */
static GString *record_from_save(void) {
    LOAD(asker("dies"));
    bind_heard("threat");
    bind_heard_order("work");
    start();
    trigmap_unit made = spawn("hydra", BLUE, xy(1, 1));
    OK(give_work(made, TRIGMAP_REPLACE, 1));
    advance(1500);
    trigmap_unit waiting = spawn("marine", RED, xy(2, 2));
    spawn("hydra", RED, xy(2, 2));
    GString *bytes = g_string_new("");
    record_into(bytes);
    OK(trigmap_unit_moved(world, waiting, xy(3, 3)));
    OK(trigmap_order_ended(world, last_order.ticket, TRIGMAP_DONE));
    advance(3000);
    OK(trigmap_unit_died(world, made, ANN));
    advance(3200);
    OK(trigmap_recording_stop(world));
    g_free(take_heard());
    return bytes;
}

static trigmap_replay *open_on_edit(const GString *bytes, const char *declarations) {
    trigmap_host_free(host);
    trigmap_map_free(map);
    load_declarations(declarations);
    trigmap_replay *replay = open_bytes(bytes->str, bytes->len, NULL);
    ck_assert_ptr_nonnull(replay);
    return replay;
}

START_TEST(a_recording_from_a_save_replays_on_its_map_and_on_edited_ones) {
    g_autoptr(GString) bytes = record_from_save();
    /* The new units take the places of the made one and the first in the inbox. */
    const char *const harmless[] = {asker("dies"), JOIN("<variable name='more' type='int'/>", asker("dies")),
                                    JOIN("<unit name='eel' type='hydra' owner='red' at='gate'/>",
                                         "<unit name='cod' type='hydra' owner='red' at='gate'/>", asker("dies"))};
    for (size_t i = 0; i < G_N_ELEMENTS(harmless); i++) {
        trigmap_replay *replay = open_on_edit(bytes, harmless[i]);
        ck_assert_int_eq(trigmap_replay_checks_hashes(replay), i == 0);
        ck_assert_msg(play_out(replay) == TRIGMAP_REPLAY_FINISHED, "edit %zu: %s", i,
                      trigmap_replay_report(replay)->notes[1].message);
        trigmap_replay_free(replay);
    }
    trigmap_replay *replay = open_on_edit(bytes, asker("falls"));
    ck_assert_int_eq(play_out(replay), TRIGMAP_REPLAY_DIVERGED);
    ck_assert_int_eq(trigmap_replay_report(replay)->time, 3200);
    CONTAINS(trigmap_replay_report(replay)->notes[1].message, "hydra#4 falls");
    ck_assert_ptr_null(trigmap_save_world(trigmap_replay_world(replay), NULL, 0));
    CONTAINS(trigmap_world_error(trigmap_replay_world(replay)), "recover it");
    trigmap_replay_free(replay);
}
END_TEST

START_TEST(a_recording_from_a_save_may_end_before_any_advance) {
    PLAY("");
    recorded_check(recorded_start(world));
}
END_TEST

START_TEST(the_callers_limits_bound_a_recordings) {
    LOAD("");
    make_world();
    g_autoptr(GString) bytes = g_string_new("");
    record_into(bytes);
    spawn("hydra", BLUE, xy(1, 1));
    advance(0);
    OK(trigmap_recording_stop(world));
    for (uint64_t units = 3; units <= 4; units++) {
        const trigmap_limits limits = {.size = sizeof limits, .units = units};
        const trigmap_world_options bounded = {.size = sizeof bounded, .limits = &limits};
        const trigmap_replay_options given = {.size = sizeof given, .world = &bounded};
        trigmap_replay *replay = trigmap_replay_new(map, "test.rec", bytes->str, bytes->len, &given, NULL);
        ck_assert_int_eq(play_out(replay), units == 3 ? TRIGMAP_REPLAY_DIVERGED : TRIGMAP_REPLAY_FINISHED);
        trigmap_replay_free(replay);
    }
}
END_TEST

/* Each unit's order starts inside the start of the one before. */
START_TEST(calls_nest_200_deep_and_no_more) {
    LOAD("");
    for (int depth = 200; depth <= 201; depth++) {
        g_autoptr(GString) bytes = g_string_new("trigmap recording 1\nbegin\n");
        for (int i = 1; i <= depth; i++)
            g_string_append_printf(bytes, "spawned hydra@%d red 0,0 0\n", i);
        for (int i = 1; i <= depth; i++)
            g_string_append_printf(bytes,
                                   "orders hydra@%d replace \"\" work {job=1}\n%scall 0 start work hydra#%d {job=1}\n",
                                   i, i == 1 ? "advance 0\n" : "", i + HISS);
        for (int i = 1; i <= depth; i++)
            g_string_append(bytes, "return\n");
        g_string_append(bytes, "end\n");
        trigmap_replay *replay = open_bytes(bytes->str, bytes->len, NULL);
        ck_assert(depth == 200 ? replay && play_out(replay) == TRIGMAP_REPLAY_FINISHED : !replay);
        trigmap_replay_free(replay);
    }
}
END_TEST

static void answer_with_unit(void *context, const trigmap_call *call) {
    trigmap_call_return(call, trigmap_unit_value(*(trigmap_unit *)context));
}

START_TEST(a_call_may_name_a_unit_that_waits_in_the_inbox) {
    trigmap_unit waiting = 0;
    LOAD(AT_START("<set variable='gold' to='threat(rival())'/>"));
    OK(trigmap_bind(host, "rival", answer_with_unit, &waiting));
    OK(trigmap_bind(host, "threat", answer_seven, NULL));
    make_world();
    Recorded *recorded = recorded_start(world);
    waiting = spawn("hydra", BLUE, xy(1, 1));
    advance(0);
    CONTAINS(recorded->bytes->str, "threat {of=hydra@1}");
    recorded_check(recorded);
}
END_TEST

static void load_clock(void) {
    LOAD("<variable name='n' type='int'/>", ON("<every period='1s'/>", "<increase variable='n'/>"),
         ON("<chat/>", LOG("{event.text} after {n}")));
}

START_TEST(an_advance_that_stopped_is_replayed_as_far_as_it_got) {
    load_clock();
    make_world();
    Recorded *recorded = recorded_start(world);
    advance(0);
    trigmap_unit waiting = spawn("hydra", BLUE, xy(1, 1));
    OK(say(RED, "a"));
    OK(say(RED, "b"));
    OK(trigmap_advance_within(world, 9000, 0, NULL));
    OK(trigmap_unit_set_id(world, waiting, 5));
    OK(say(RED, "c"));
    /* The host gives up on 9 s. The spawn and "a" take a part each. */
    OK(trigmap_advance_within(world, 1500, 0, NULL));
    OK(trigmap_advance_within(world, 1500, 0, NULL));
    advance(3000);
    HEARD("a after 1; b after 3; c after 3");
    CONTAINS(recorded->bytes->str, "\nstopped 1 1000\n");
    CONTAINS(recorded->bytes->str,
             "\nid hydra@1 5\nevent chat {player=red text=\"c\"}\nadvance 1500\nstopped 1 1500\n");
    trigmap_replay *replay = open_bytes(recorded->bytes->str, recorded->bytes->len, NULL);
    trigmap_replay_step(replay);
    ck_assert_int_eq(trigmap_replay_next(replay), 1000);
    trigmap_replay_free(replay);
    recorded_check(recorded);
}
END_TEST

/* A save leaves such a report out, but it would count as a cascade. */
START_TEST(a_stale_ticket_before_the_recording_shifts_no_stop) {
    load_clock();
    start();
    OK(trigmap_order_ended(world, 0, TRIGMAP_DONE));
    OK(say(RED, "a"));
    OK(say(RED, "b"));
    Recorded *recorded = recorded_start(world);
    OK(trigmap_advance_within(world, 10, 0, NULL));
    advance(1000);
    HEARD("a after 0; b after 1");
    recorded_check(recorded);
}
END_TEST

enum { CROWD = 2000, CHANGED_AT = 2500 };

/* 25 s of a crowd, some of which die and are replaced, in ticks of 100 ms. One thing changes that no call shows. */
static GString *record_crowd(int change) {
    load_clock();
    make_world();
    GString *bytes = g_string_new("");
    OK(trigmap_recording_start(
        world, &(trigmap_recording_options){sizeof(trigmap_recording_options), append_bytes, bytes, 0}));
    trigmap_unit crowd[CROWD];
    for (int i = 0; i < CROWD; i++)
        crowd[i] = spawn("hydra", BLUE, xy(i, 1));
    for (trigmap_time time = 0; time <= 25000; time += 100) {
        int victim = (int)(time / 100 * 7 + 1);
        OK(trigmap_unit_died(world, crowd[victim], 0));
        crowd[victim] = spawn("marine", RED, xy(1, 2));
        if (time == CHANGED_AT && change < 3)
            OK(trigmap_unit_moved(world, change == 2 ? ANN : crowd[change * 700], xy(77, 77)));
        else if (time == CHANGED_AT && change == 3)
            OK(trigmap_set_variable(world, id_of(TRIGMAP_VARIABLES, "gold"), trigmap_int_value(77)));
        else if (time == CHANGED_AT)
            OK(trigmap_player_changed(world, BLUE, id_of(TRIGMAP_PLAYER_FIELDS, "language"), trigmap_text_value("77")));
        advance(time);
    }
    return bytes;
}

START_TEST(a_large_world_is_hashed_in_slices_that_miss_nothing) {
    static const char *const changes[] = {" 77,77\n", " 77,77\n", " 77,77\n", "gold 77\n", "\"77\"\n"};
    for (int change = 0; change < (int)G_N_ELEMENTS(changes); change++) {
        trigmap_world_free(g_steal_pointer(&world));
        trigmap_host_free(g_steal_pointer(&host));
        trigmap_map_free(g_steal_pointer(&map));
        g_autoptr(GString) bytes = record_crowd(change);
        ck_assert_ptr_null(strstr(bytes->str, "\nhash "));
        /* A tick is a hundredth of the period, and so has 10 or 11 of the 1,024 slices. */
        CONTAINS(bytes->str, "\nslices 0 10 ");
        CONTAINS(bytes->str, "\nslices 1013 11 ");
        for (const char *sum; (sum = strstr(bytes->str, "\nsum ")) != NULL;)
            g_string_erase(bytes, sum - bytes->str, strchr(sum + 1, '\n') - sum);
        trigmap_replay *replay = open_bytes(bytes->str, bytes->len, NULL);
        ck_assert_int_eq(play_out(replay), TRIGMAP_REPLAY_TRUNCATED);
        trigmap_replay_free(replay);

        *strchr(strstr(bytes->str, changes[change]), '7') = '8';
        replay = open_bytes(bytes->str, bytes->len, NULL);
        ck_assert_msg(play_out(replay) == TRIGMAP_REPLAY_DIVERGED, "change %d", change);
        ck_assert_int_ge(trigmap_replay_report(replay)->time, CHANGED_AT);
        ck_assert_int_le(trigmap_replay_report(replay)->time, CHANGED_AT + 10000);
        trigmap_replay_free(replay);
    }
}
END_TEST

static bool write_twice(void *context, const void *bytes, size_t size) {
    (void)bytes, (void)size;
    ck_assert_int_eq(trigmap_unit_removed(world, ANN), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(trigmap_advance(world, 5000), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(trigmap_recording_stop(world), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(trigmap_world_free(world), TRIGMAP_ERROR_STATE);
    return ++*(int *)context <= 2;
}

START_TEST(a_failed_write_ends_the_recording_and_not_the_game) {
    LOAD(ON("<every period='1s'/>", LOG("tick")));
    make_world();
    int writes = 0;
    const trigmap_recording_options twice = {.size = sizeof twice, .write = write_twice, .context = &writes};
    OK(trigmap_recording_start(world, &twice));
    ck_assert(trigmap_is_recording(world));
    advance(3000);
    HEARD("tick; tick; tick");
    ck_assert(!trigmap_is_recording(world) && writes == 3);
    REFUSED(TRIGMAP_ERROR_IO, trigmap_recording_stop(world));
    CONTAINS(trigmap_world_error(world), "couldn't be written");

    for (int tries = 0; tries < 2; tries++) {
        writes = 0;
        OK(trigmap_recording_start(world, &twice));
        advance(trigmap_now(world) + 3000);
        HEARD("tick; tick; tick");
        settle();
        settle();
        ck_assert(!trigmap_is_recording(world));
    }
}
END_TEST

START_TEST(wrong_calls_are_refused) {
    g_autoptr(GString) bytes = record_short_game();
    make_world();
    const trigmap_recording_options good = {.size = sizeof good, .write = append_bytes, .context = bytes};
    trigmap_replay *replay = open_bytes(bytes->str, bytes->len, NULL);
    ck_assert_int_eq(trigmap_recording_start(trigmap_replay_world(replay), &good), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(trigmap_unit_removed(trigmap_replay_world(replay), ANN), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(trigmap_advance(trigmap_replay_world(replay), 9), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(trigmap_world_free(trigmap_replay_world(replay)), TRIGMAP_ERROR_STATE);
    ck_assert_int_eq(trigmap_replay_next(replay), 0);
    ck_assert_int_eq(trigmap_replay_step(replay), TRIGMAP_REPLAY_GOING);
    ck_assert_int_eq(trigmap_replay_next(replay), 250);
    ck_assert_int_eq(trigmap_replay_step(replay), TRIGMAP_REPLAY_FINISHED);
    ck_assert_int_eq(trigmap_replay_next(replay), TRIGMAP_NEVER);
    trigmap_replay_free(replay);

    REFUSED(TRIGMAP_ERROR_ARGUMENT, trigmap_recording_start(world, NULL));
    REFUSED(TRIGMAP_ERROR_STATE, trigmap_recording_stop(world));
    OK(trigmap_recording_start(world, &good));
    REFUSED(TRIGMAP_ERROR_STATE, trigmap_recording_start(world, &good));
    ck_assert_int_eq(trigmap_recording_start(NULL, &good), TRIGMAP_ERROR_ARGUMENT);
    ck_assert(!trigmap_replay_new(NULL, "", "", 0, NULL, NULL) && !trigmap_replay_open(map, NULL, NULL, NULL));
    ck_assert(!trigmap_replay_world(NULL) && !trigmap_replay_report(NULL) && !trigmap_is_recording(NULL));
}
END_TEST

TCase *replay_case(void) {
    return CASE("replay", the_lines_are_as_documented, a_recording_cut_anywhere_is_refused_or_says_so,
                any_changed_byte_is_refused, damage_without_a_checksum_does_no_harm,
                a_failed_batch_leaves_only_its_players, a_gone_unit_lasts_as_long_as_the_recording_names_it,
                a_running_world_is_recorded_from_a_save, a_recording_from_a_save_replays_on_its_map_and_on_edited_ones,
                a_recording_from_a_save_may_end_before_any_advance, the_callers_limits_bound_a_recordings,
                calls_nest_200_deep_and_no_more, a_call_may_name_a_unit_that_waits_in_the_inbox,
                an_advance_that_stopped_is_replayed_as_far_as_it_got,
                a_stale_ticket_before_the_recording_shifts_no_stop, a_large_world_is_hashed_in_slices_that_miss_nothing,
                a_failed_write_ends_the_recording_and_not_the_game, wrong_calls_are_refused);
}
