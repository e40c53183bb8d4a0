/* A live world from the recording of a game that crashed. */
#include "run/api/fixture.h"
#include "run/api/recorded.h"

/* What the game looked like at a point that it can be recovered at. */
typedef struct Moment {
    size_t recorded; /* bytes */
    uint64_t hash;
    trigmap_time time;
    trigmap_unit units[8]; /* its blob: the handles that the game held, each unit's id being its index + 1 */
} Moment;

static GString *bytes;
static GArray *moments;
static Moment game;
static bool takes_checkpoints;

static void load_game(void) {
    LOAD(ON("<unit_dies/>", LOG("pay for {event.unit}"), "<wait for='1s'/>", "<increase variable='gold'/>",
            "<create_unit type='marine' owner='red' at='gate'/>"),
         ON("<chat/>", "<increase variable='gold' by='random(1, 1000)'/>", LOG("{event.text}")));
    bind_heard_order("work");
}

static void start_recording(void) {
    const trigmap_recording_options recording = {sizeof recording, append_bytes, bytes, 1000};
    OK(takes_checkpoints ? trigmap_recording_start_with_blob(world, &recording, game.units, sizeof game.units)
                         : trigmap_recording_start(world, &recording));
}

static size_t end_of_last(const char *start) {
    return (size_t)(strchr(g_strrstr(bytes->str, start) + 1, '\n') + 1 - bytes->str);
}

static void note_moment(const char *last_line) {
    game.recorded = end_of_last(last_line);
    game.hash = trigmap_world_hash(world);
    game.time = trigmap_now(world);
    g_array_append_val(moments, game);
}

static void checkpoint(void) {
    if (takes_checkpoints) {
        OK(trigmap_recording_checkpoint(world, game.units, sizeof game.units));
        note_moment("\nblob ");
    }
}

static void tick(trigmap_time time, uint64_t steps) {
    bool finished = false;
    OK(trigmap_advance_within(world, time, steps, &finished));
    if (!takes_checkpoints)
        note_moment(finished ? "\ndone" : "\nstopped ");
}

static void add_unit(int index) {
    OK(trigmap_unit_spawned(world, id_of(TRIGMAP_UNIT_TYPES, "hydra"), BLUE, xy(index, 1), (uint64_t)index + 1,
                            &game.units[index]));
}

/* The replay sees none of these, so its units get other handles than the game's. */
static void waste_handles(void) {
    OK(trigmap_batch_begin(world));
    spawn("marine", RED, xy(0, 0));
    spawn("marine", RED, xy(0, 0));
    OK(trigmap_batch_cancel(world));
}

static void record_game(bool from_save) {
    bytes = g_string_new("");
    moments = g_array_new(FALSE, FALSE, sizeof(Moment));
    game = (Moment){0};
    make_world();
    add_unit(0);
    if (from_save) {
        advance(0);
        OK(give_work(game.units[0], TRIGMAP_REPLACE, 9));
        advance(0);
        /* A restored world has a sequence of handles of its own, which no replay repeats. */
        trigmap_save *save = trigmap_save_world(world, NULL, 0);
        trigmap_world_free(world);
        world = trigmap_world_restore(host, &options, save, NULL);
        trigmap_save_free(save);
    }
    start_recording();
    note_moment("\nready");
    waste_handles();
    add_unit(1);
    add_unit(2);
    tick(100, UINT64_MAX);
    checkpoint();
    OK(give_work(game.units[1], TRIGMAP_REPLACE, 1));
    OK(trigmap_unit_keep(world, game.units[2], true));
    OK(trigmap_unit_died(world, game.units[2], ANN));
    tick(200, UINT64_MAX);
    OK(trigmap_order_progress(world, last_order.ticket, 7));
    waste_handles();
    add_unit(3);
    OK(say(RED, "one"));
    OK(say(RED, "two"));
    checkpoint();
    tick(1500, 0);
    tick(1500, 0);
    checkpoint();
    tick(2000, UINT64_MAX);
    g_free(take_heard());
}

static void forget_game(void) {
    g_string_free(bytes, TRUE);
    g_array_unref(moments);
    trigmap_world_free(g_steal_pointer(&world));
}

static trigmap_world *recover(size_t size, const trigmap_recovery_options *given, trigmap_save **save,
                              trigmap_diagnostics **diagnostics) {
    return trigmap_world_recover(host, given, "test.rec", bytes->str, size, save, diagnostics);
}

static void check_is_at(trigmap_world *recovered, const trigmap_save *save, const Moment *moment) {
    ck_assert_int_eq(trigmap_now(recovered), moment->time);
    ck_assert(trigmap_world_hash(recovered) == moment->hash);
    size_t size = 0;
    const void *blob = trigmap_save_blob(save, &size);
    ck_assert_uint_eq(size, takes_checkpoints ? sizeof moment->units : 0);
    ck_assert(size == 0 || memcmp(blob, moment->units, size) == 0);
    trigmap_world *restored = trigmap_world_restore(host, NULL, save, NULL);
    /* A handle that the game got later must reach no unit at all. */
    for (size_t i = 0; i < G_N_ELEMENTS(moment->units); i++) {
        uint64_t id = moment->units[i] != 0 ? i + 1 : 0;
        ck_assert_uint_eq(trigmap_unit_id(recovered, game.units[i]), id);
        ck_assert_uint_eq(trigmap_unit_id(restored, game.units[i]), id);
        ck_assert(id != 0 || !trigmap_unit_alive(recovered, game.units[i]));
    }
    trigmap_world_free(restored);
}

static void check_every_cut(bool from_save) {
    record_game(from_save);
    guint passed = 0;
    for (size_t size = 0; size <= bytes->len; size++) {
        while (passed < moments->len && g_array_index(moments, Moment, passed).recorded <= size)
            passed++;
        trigmap_save *save = NULL;
        trigmap_diagnostics *diagnostics = NULL;
        trigmap_world *recovered = recover(size, NULL, &save, &diagnostics);
        /* The head is whole from its blob on, as only `ready` follows that. */
        bool has_head = passed > 0 || g_strstr_len(bytes->str, (gssize)size, "=\n") != NULL;
        ck_assert_msg((recovered != NULL) == has_head, "%zu bytes: %s", size, trigmap_diagnostics_text(diagnostics));
        if (recovered != NULL)
            check_is_at(recovered, save, &g_array_index(moments, Moment, MAX(passed, 1) - 1));
        else
            ck_assert(save == NULL && strcmp(trigmap_diagnostics_get(diagnostics, 0)->rule, "bad-recording") == 0);
        trigmap_world_free(recovered);
        trigmap_save_free(save);
        trigmap_diagnostics_free(diagnostics);
    }
    ck_assert_uint_eq(passed, takes_checkpoints ? 4 : 6);
    HEARD("");
    forget_game();
}

START_TEST(every_cut_gives_the_last_checkpoint) {
    load_game();
    takes_checkpoints = true;
    check_every_cut(false);
    check_every_cut(true);
}
END_TEST

START_TEST(without_checkpoints_every_cut_gives_the_last_whole_advance) {
    load_game();
    takes_checkpoints = false;
    check_every_cut(false);
    check_every_cut(true);
}
END_TEST

static void hear_lost(void *context, trigmap_world *recovered, const trigmap_lost_action *action) {
    (void)context;
    ck_assert_int_eq(trigmap_advance(recovered, 9000), TRIGMAP_ERROR_STATE);
    hear("lost %s at %d%s", trigmap_format(recovered, NULL, action->args[0]), (int)action->time,
         action->returned ? "" : ", open");
}

START_TEST(a_recovered_world_goes_on_with_its_orders_and_waiting_facts) {
    load_game();
    takes_checkpoints = true;
    record_game(false);
    uint64_t final_hash = trigmap_world_hash(world);
    trigmap_ticket old_ticket = last_order.ticket;
    trigmap_world_free(world);
    const trigmap_recovery_options given = {.size = sizeof given, .world = &options, .on_lost_action = hear_lost};
    trigmap_diagnostics *warnings = NULL;
    world = recover(end_of_last("\ncall 2000 action log {text=\"two\""), &given, NULL, &warnings);
    HEARD("lost one at 2000; lost two at 2000, open");
    ck_assert_uint_eq(trigmap_diagnostics_count(warnings), 1);
    CONTAINS(trigmap_diagnostics_text(warnings), "warning: the world is recovered at 1.500, before the recording's "
                                                 "last 1 advance, in which the game was asked for 2 actions");
    trigmap_diagnostics_free(warnings);

    OK(trigmap_order_ended(world, old_ticket, TRIGMAP_DONE));
    advance(2000);
    HEARD("resume work(1) from 7; one; two");
    ck_assert(last_order.unit == game.units[1] && trigmap_world_hash(world) == final_hash);
    OK(trigmap_unit_revived(world, game.units[2], xy(0, 0)));
    recorded_check(recorded_start(world));
    forget_game();
}
END_TEST

static void hear_lost_target(void *context, trigmap_world *recovered, const trigmap_lost_action *action) {
    (void)context;
    hear("%s %d", action->name,
         action->args[0].as.unit != 0 ? (int)trigmap_unit_id(recovered, action->args[0].as.unit) : -1);
}

START_TEST(a_lost_action_names_the_recovered_worlds_units) {
    LOAD(ON("<unit_damaged/>", "<kill unit='event.unit'/>"));
    bind_heard("kill");
    make_world();
    takes_checkpoints = true;
    bytes = g_string_new("");
    waste_handles();
    add_unit(0);
    start_recording();
    add_unit(1);
    OK(trigmap_unit_damaged(world, game.units[0], 0, 1, 1));
    OK(trigmap_unit_damaged(world, game.units[1], 0, 1, 1));
    advance(10);
    g_free(take_heard());
    trigmap_recovery_options given = {.size = sizeof given, .on_lost_action = hear_lost_target};
    trigmap_world_free(recover(bytes->len, &given, NULL, NULL));
    HEARD("kill 1; kill -1");

    given.latest = true;
    trigmap_save *save = NULL;
    trigmap_world *latest = recover(bytes->len, &given, &save, NULL);
    ck_assert(trigmap_now(latest) == 10 && trigmap_save_blob(save, NULL) != NULL);
    trigmap_world_free(latest);
    trigmap_save_free(save);
    g_string_free(bytes, TRUE);
}
END_TEST

START_TEST(version_1_is_recovered_with_handles_of_its_own) {
    load_game();
    static const char old[] = "trigmap recording 1\nengine \"0.1.0\"\nbegin\nspawned hydra@1 blue 1,1 8\nadvance 100\n"
                              "died hydra#4 none\nadvance 200\n";
    trigmap_diagnostics *warnings = NULL;
    world = trigmap_world_recover(host, NULL, "old.rec", old, strlen(old), NULL, &warnings);
    ck_assert_str_eq(trigmap_diagnostics_get(warnings, 0)->rule, "engine-changed");
    trigmap_diagnostics_free(warnings);
    trigmap_value units;
    OK(trigmap_units(world, &units));
    ck_assert(trigmap_now(world) == 100 && units.as.list.count == 4);
    ck_assert_uint_eq(trigmap_unit_id(world, units.as.list.items[3].as.unit), 8);
    ck_assert(trigmap_unit_alive(world, ANN) && !trigmap_unit_alive(world, HISS + 1));
}
END_TEST

static void check_refused(trigmap_world *recovered, trigmap_diagnostics **errors, const char *rule) {
    ck_assert_ptr_null(recovered);
    ck_assert_str_eq(trigmap_diagnostics_get(*errors, 0)->rule, rule);
    trigmap_diagnostics_free(g_steal_pointer(errors));
}

START_TEST(what_cant_be_recovered_exactly_is_refused) {
    load_game();
    takes_checkpoints = false;
    record_game(false);
    trigmap_diagnostics *errors = NULL;
    check_refused(trigmap_world_recover(NULL, NULL, "", "", 0, NULL, &errors), &errors, "wrong-call");
    check_refused(recover(bytes->len, &(trigmap_recovery_options){0}, NULL, &errors), &errors, "wrong-call");
    check_refused(trigmap_world_recover_file(host, NULL, "no/such.rec", NULL, &errors), &errors, "unreadable-file");
    size_t before_sum = (size_t)(strstr(bytes->str, "\nsum ") + 1 - bytes->str);
    *strstr(bytes->str, "pay for") = 'l';
    check_refused(recover(before_sum, NULL, NULL, &errors), &errors, "replay-diverged");
    check_refused(recover(bytes->len, NULL, NULL, &errors), &errors, "bad-recording");
    *strstr(bytes->str, "lay for") = 'p';

    REFUSED(TRIGMAP_ERROR_ARGUMENT, trigmap_recording_checkpoint(world, NULL, 1));
    OK(trigmap_batch_begin(world));
    ck_assert_int_eq(trigmap_recording_checkpoint(world, "", 0), TRIGMAP_ERROR_STATE);
    OK(trigmap_batch_cancel(world));
    OK(trigmap_recording_stop(world));
    REFUSED(TRIGMAP_ERROR_STATE, trigmap_recording_checkpoint(world, "", 0));
    trigmap_host_free(host);
    trigmap_map_free(map);
    LOAD("");
    check_refused(recover(bytes->len, NULL, NULL, &errors), &errors, "map-changed");
    forget_game();
}
END_TEST

/* Without checksums, a damaged number or mark gets as far as the recovery, and its handles to the restore. */
START_TEST(damage_gives_an_error_or_a_world_that_plays) {
    load_game();
    takes_checkpoints = true;
    record_game(false);
    for (const char *sum; (sum = strstr(bytes->str, "\nsum ")) != NULL;)
        g_string_erase(bytes, sum - bytes->str, strchr(sum + 1, '\n') - sum);
    unsigned outcomes[2] = {0};
    for (char *at = strstr(bytes->str, "\nhandle "); *at != '\0'; at++) {
        const char right = *at;
        for (const char *wrong = "25 "; *wrong != '\0' && !g_ascii_isalpha(right); wrong++) {
            *at = *wrong;
            trigmap_diagnostics *diagnostics = NULL;
            const trigmap_limits limits = {.size = sizeof limits, .memory_bytes = 1 << 22};
            const trigmap_world_options small = {.size = sizeof small, .limits = &limits};
            trigmap_world *recovered = recover(
                bytes->len, &(trigmap_recovery_options){.size = sizeof(trigmap_recovery_options), .world = &small},
                NULL, &diagnostics);
            ck_assert(recovered != NULL ? trigmap_advance(recovered, 9000) == TRIGMAP_OK : diagnostics != NULL);
            outcomes[recovered != NULL]++;
            trigmap_world_free(recovered);
            trigmap_diagnostics_free(diagnostics);
        }
        *at = right;
    }
    ck_assert(outcomes[0] > 0 && outcomes[1] > 0);
    g_free(take_heard());
    forget_game();
}
END_TEST

TCase *recovery_case(void) {
    return CASE("recovery", every_cut_gives_the_last_checkpoint,
                without_checkpoints_every_cut_gives_the_last_whole_advance,
                a_recovered_world_goes_on_with_its_orders_and_waiting_facts,
                a_lost_action_names_the_recovered_worlds_units, version_1_is_recovered_with_handles_of_its_own,
                what_cant_be_recovered_exactly_is_refused, damage_gives_an_error_or_a_world_that_plays);
}
