/* Saves and the state hash, with the same map. The test maps prove the rest, as each is also played with reloads. */
#include "run/api/fixture.h"

#include <glib/gstdio.h>

static char *save_text(void) {
    trigmap_save *save = trigmap_save_world(world, NULL, 0);
    ck_assert_msg(save, "%s", trigmap_world_error(world));
    size_t size = 0;
    const char *bytes = trigmap_save_bytes(save, &size);
    char *text = g_strndup(bytes, size);
    trigmap_save_free(save);
    return text;
}

/* The rule that refuses these bytes, or NULL if they have become the world. */
static const char *try_restore(const char *bytes, size_t size) {
    trigmap_diagnostics *errors = NULL;
    trigmap_save *save = trigmap_save_from_bytes(bytes, size, &errors);
    trigmap_world *restored = save ? trigmap_world_restore(host, &options, save, &errors) : NULL;
    const char *rule = restored ? NULL : JOIN(trigmap_diagnostics_get(errors, 0)->rule);
    if (restored) {
        ck_assert_ptr_null(errors);
        trigmap_world_free(world);
        world = restored;
    }
    trigmap_diagnostics_free(errors);
    trigmap_save_free(save);
    return rule;
}

static void reload(void) {
    uint64_t hash = trigmap_world_hash(world);
    g_autofree char *text = save_text();
    ck_assert_pstr_eq(try_restore(text, strlen(text)), NULL);
    ck_assert(hash != 0 && trigmap_world_hash(world) == hash);
}

static trigmap_unit spawn_and_order(trigmap_ticket *ticket) {
    trigmap_unit unit = spawn("marine", RED, xy(1, 1));
    OK(give_work(unit, TRIGMAP_REPLACE, 1));
    settle();
    *ticket = last_order.ticket;
    HEARD("start work(1)");
    return unit;
}

/* Each world makes the same unit in the same place, and gives it the same order. */
START_TEST(handles_and_tickets_of_an_abandoned_world_are_stale) {
    LOAD(ON("<order_ends/>", LOG("ended")));
    bind_heard_order("work");
    start();
    trigmap_unit saved = spawn("marine", RED, xy(0, 0));
    settle();
    g_autofree char *text = save_text();
    trigmap_unit units[4];
    trigmap_ticket tickets[4];
    for (int i = 0; i < 4; i++) {
        units[i] = spawn_and_order(&tickets[i]);
        ck_assert(trigmap_unit_alive(world, saved));
        for (int earlier = 0; earlier < i; earlier++) {
            ck_assert_int_eq(trigmap_unit_died(world, units[earlier], 0), TRIGMAP_ERROR_STALE);
            OK(trigmap_order_ended(world, tickets[earlier], TRIGMAP_DONE));
        }
        settle();
        HEARD("");
        ck_assert(trigmap_unit_alive(world, units[i]));
        ck_assert_pstr_eq(try_restore(text, strlen(text)), NULL);
    }
}
END_TEST

/* The place of a unit that was saved is freed and taken again, in the saved world and in the restored one. */
START_TEST(a_place_that_is_used_again_has_another_handle_in_each_world) {
    PLAY("");
    trigmap_unit saved = spawn("marine", RED, xy(0, 0));
    settle();
    g_autofree char *text = save_text();
    trigmap_unit successors[3] = {0};
    for (int i = 0; i < 3; i++) {
        OK(trigmap_unit_removed(world, saved));
        while ((uint32_t)successors[i] != (uint32_t)saved) {
            successors[i] = spawn("marine", RED, xy(0, 0));
            OK(trigmap_unit_removed(world, successors[i]));
            settle();
        }
        ck_assert(successors[i] != saved && (i < 1 || successors[i] != successors[0]) &&
                  (i < 2 || successors[2] != successors[1]));
        ck_assert_pstr_eq(try_restore(text, strlen(text)), NULL);
    }
}
END_TEST

START_TEST(orders_resume_with_new_tickets_and_no_events) {
    LOAD(WITNESS, AT_START("<order unit='bob'><work job='1'/></order><order unit='ann'><work job='2'/></order>"));
    bind_heard_order("work");
    start();
    HEARD("start work(1); start work(2); work starts; work starts");
    trigmap_ticket old = last_order.ticket;
    OK(trigmap_order_progress(world, old, 7));
    uint64_t hash = trigmap_world_hash(world);
    reload();
    reload();
    HEARD("");
    ck_assert_int_eq(trigmap_next_due(world), 0);
    OK(trigmap_order_ended(world, old, TRIGMAP_DONE));
    settle();
    HEARD("resume work(1) from 0; resume work(2) from 7");
    ck_assert(last_order.ticket != old && trigmap_world_hash(world) == hash);
    OK(trigmap_order_ended(world, last_order.ticket, TRIGMAP_DONE));
    reload();
    settle();
    HEARD("resume work(1) from 0; work done; idle ann");
}
END_TEST

START_TEST(resuming_orders_tests_no_watch) {
    LOAD(AT_START("<order unit='[ann, bob]'><work job='1'/></order><set variable='bob.paused' to='true'/>"
                  "<wait_until that='order_count(ann) + order_count(bob) gt random(5, 9)' poll='1min'/>"));
    bind_heard_order("work");
    start();
    HEARD("start work(1); start work(1); stop interrupted");
    uint64_t hash = trigmap_world_hash(world);
    reload();
    settle();
    HEARD("resume work(1) from 0");
    ck_assert(trigmap_world_hash(world) == hash);
}
END_TEST

static void report_many_facts(void) {
    trigmap_id guest = 0;
    OK(trigmap_add_player(world, "guest \"100%\"\n", &guest));
    OK(trigmap_player_joined(world, guest));
    trigmap_unit born = spawn("hydra", guest, xy(5, 5));
    OK(trigmap_unit_changed(world, born, field_id("life"), trigmap_real_value(12.5)));
    OK(trigmap_unit_moved(world, ANN, xy(105, 105)));
    OK(trigmap_unit_teleported(world, born, xy(101, 101)));
    OK(trigmap_unit_damaged(world, BOB, born, 3, 27));
    OK(trigmap_unit_died(world, HISS, ANN));
    OK(trigmap_unit_revived(world, HISS, xy(1, 1)));
    OK(give_work(born, TRIGMAP_APPEND, 4));
    OK(trigmap_attach(world, trigmap_unit_value(born), id_of(TRIGMAP_BEHAVIORS, "crier"),
                      &(trigmap_value){.kind = TRIGMAP_INT, .as.integer = 9}, 1));
    OK(trigmap_detach(world, trigmap_unit_value(ANN), id_of(TRIGMAP_BEHAVIORS, "crier")));
    OK(trigmap_set_variable(world, id_of(TRIGMAP_VARIABLES, "hero"), trigmap_unit_value(born)));
    OK(trigmap_set_alliance(world, RED, guest, TRIGMAP_ALLY));
    OK(trigmap_player_changed(world, guest, id_of(TRIGMAP_PLAYER_FIELDS, "language"), trigmap_text_value("zh")));
    OK(trigmap_enable(world, id_of(TRIGMAP_TRIGGERS, "tell"), false));
    OK(trigmap_run(world, id_of(TRIGMAP_TRIGGERS, "tell"), true));
    OK(say(guest, "你好"));
    OK(trigmap_unit_removed(world, BOB));
}

START_TEST(the_inbox_is_kept_before_and_after_the_start) {
    LOAD(WITNESS, "<trigger name='tell'><actions>" LOG("{hero} {hero.life}") "</actions></trigger>",
         "<behavior name='crier'><param name='n' type='int'/><variable name='m' type='int' value='n + 1'/>",
         ON("<behavior_starts/>", LOG("cry {m}")), "</behavior>");
    bind_heard_order("work");
    char *heard_by[2];
    uint64_t hashes[2];
    for (int reloads = 0; reloads < 2; reloads++) {
        make_world();
        if (_i == 1)
            advance(10);
        report_many_facts();
        if (reloads)
            reload();
        advance(20);
        heard_by[reloads] = take_heard();
        hashes[reloads] = trigmap_world_hash(world);
    }
    CONTAINS(heard_by[1], "cry 10");
    CONTAINS(heard_by[1], "hydra#4 12.5");
    ck_assert_str_eq(heard_by[0], heard_by[1]);
    ck_assert(hashes[0] == hashes[1]);
    g_free(heard_by[0]);
    g_free(heard_by[1]);
}
END_TEST

START_TEST(handles_and_ids_stay_good_and_forgotten_units_go) {
    PLAY("");
    trigmap_unit living = spawn("hydra", BLUE, xy(1, 1));
    trigmap_unit corpse = spawn("hydra", BLUE, xy(2, 2));
    trigmap_unit forgotten = spawn("hydra", BLUE, xy(3, 3));
    OK(trigmap_unit_died(world, corpse, 0));
    OK(trigmap_unit_died(world, forgotten, 0));
    OK(trigmap_unit_keep(world, forgotten, true));
    OK(trigmap_unit_keep(world, corpse, true));
    settle();
    uint64_t hash = trigmap_world_hash(world);
    OK(trigmap_unit_keep(world, forgotten, false));
    OK(trigmap_unit_set_id(world, living, UINT64_MAX));
    ck_assert(trigmap_world_hash(world) == hash);
    reload();
    ck_assert(trigmap_unit_id(world, living) == UINT64_MAX && trigmap_unit_carried(world, living) == living);
    ck_assert(spawn("marine", RED, xy(0, 0)) != forgotten);
    ck_assert_int_eq(trigmap_unit_revived(world, forgotten, xy(0, 0)), TRIGMAP_ERROR_STALE);
    OK(trigmap_unit_revived(world, corpse, xy(0, 0)));
    settle();
    ck_assert(trigmap_unit_alive(world, corpse));
}
END_TEST

START_TEST(the_hash_sees_small_differences_but_not_places) {
    LOAD("");
    uint64_t hashes[3];
    for (int i = 0; i < 3; i++) {
        start();
        if (i == 1) {
            OK(trigmap_batch_begin(world));
            spawn("marine", RED, xy(0, 0));
            spawn("marine", RED, xy(0, 0));
            OK(trigmap_batch_cancel(world));
        }
        OK(trigmap_set_variable(world, id_of(TRIGMAP_VARIABLES, "hero"),
                                trigmap_unit_value(spawn("hydra", BLUE, xy(1, i == 2 ? 1.0001 : 1)))));
        settle();
        hashes[i] = trigmap_world_hash(world);
    }
    ck_assert(hashes[0] == hashes[1] && hashes[0] != hashes[2]);
}
END_TEST

START_TEST(an_ended_world_stays_ended) {
    PLAY(ON("<after delay='1s'/>", "<end_game winner='blue'/>"), ON("<after delay='1s'/>", LOG("late")));
    advance(5000);
    reload();
    advance(6000);
    trigmap_id winner = 0;
    ck_assert(trigmap_game_over(world, &winner) && winner == BLUE && trigmap_now(world) == 1000);
}
END_TEST

static void try_to_save(void *context, const trigmap_call *call) {
    (void)context;
    hear("%s", !trigmap_save_world(call->world, NULL, 0) && !trigmap_world_hash(call->world) ? "refused" : "saved");
}

START_TEST(wrong_calls_are_refused) {
    LOAD(AT_START(LOG("now")));
    OK(trigmap_bind(host, "log", try_to_save, NULL));
    start();
    HEARD("refused");
    ck_assert_ptr_null(trigmap_save_world(world, NULL, 1));
    ck_assert_ptr_null(trigmap_save_world(NULL, NULL, 0));
    ck_assert_ptr_null(trigmap_world_restore(host, NULL, NULL, NULL));
    ck_assert_ptr_null(trigmap_save_from_bytes(NULL, 1, NULL));
    ck_assert_ptr_null(trigmap_save_read_file(NULL, NULL));
    ck_assert(!trigmap_save_write_file(NULL, "unwritten", NULL));
    OK(trigmap_batch_begin(world));
    ck_assert_ptr_null(trigmap_save_world(world, NULL, 0));
}
END_TEST

START_TEST(a_private_file_stays_private_when_it_is_replaced) {
    PLAY("");
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp(NULL, &path, NULL), NULL);
    trigmap_save *save = trigmap_save_world(world, NULL, 0);
    ck_assert(g_chmod(path, 0600) == 0 && trigmap_save_write_file(save, path, NULL));
    trigmap_save_free(save);
    GStatBuf written;
    ck_assert(g_stat(path, &written) == 0 && g_remove(path) == 0);
    ck_assert_int_eq(written.st_mode & 0777, 0600);
}
END_TEST

START_TEST(sets_with_none_in_the_inbox_keep_the_hash) {
    PLAY("<variable name='crew' type='group'/><variable name='side' type='player_set'/>");
    const trigmap_value crew[] = {trigmap_unit_value(BOB), trigmap_none_value()};
    const trigmap_value side[] = {trigmap_none_value(), trigmap_id_value(TRIGMAP_PLAYER, RED)};
    OK(trigmap_set_variable(world, id_of(TRIGMAP_VARIABLES, "crew"), trigmap_list_value(crew, 2)));
    OK(trigmap_set_variable(world, id_of(TRIGMAP_VARIABLES, "side"), trigmap_list_value(side, 2)));
    uint64_t hash = trigmap_world_hash(world);
    g_autofree char *text = save_text();
    ck_assert_pstr_eq(try_restore(text, strlen(text)), NULL);
    ck_assert(trigmap_world_hash(world) == hash);
    settle();
    ck_assert_str_eq(JOIN(variable("crew"), variable("side")), "[bob][red]");
}
END_TEST

START_TEST(a_save_past_the_limits_is_refused) {
    PLAY("");
    g_autofree char *text = save_text();
    trigmap_limits limits = TRIGMAP_LIMITS_INIT;
    options.limits = &limits;
    limits.units = 2;
    ck_assert_str_eq(try_restore(text, strlen(text)), "limit-passed");
    limits.units = 3;
    ck_assert_pstr_eq(try_restore(text, strlen(text)), NULL);
}
END_TEST

START_TEST(every_truncation_and_changed_byte_is_refused) {
    PLAY("");
    g_autofree char *text = save_text();
    size_t size = strlen(text);
    ck_assert_str_eq(try_restore(text, 0), "not-a-save");
    for (size_t length = 1; length < size; length++)
        ck_assert_str_eq(try_restore(text, length), "save-truncated");
    for (size_t at = strlen("trigmap save 1\n"); at < size; at++) {
        text[at] ^= 1;
        const char *rule = try_restore(text, size);
        ck_assert_str_eq(rule,
                         at < size - 26 || (at > size - 18 && at < size - 1) ? "save-corrupted" : "save-truncated");
        text[at] ^= 1;
    }
    text[strlen("trigmap save ")] = '9';
    ck_assert_str_eq(try_restore(text, size), "save-too-new");
    ck_assert_str_eq(try_restore("<map/>", 6), "not-a-save");
}
END_TEST

/* As docs/saves.md gives it. */
static void mend_checksum(GString *text) {
    g_string_truncate(text, text->len - strlen("checksum 0123456789abcdef\n"));
    guint64 sum = G_GUINT64_CONSTANT(14695981039346656037);
    for (gsize i = 0; i < text->len; i++)
        sum = (sum ^ (guint8)text->str[i]) * G_GUINT64_CONSTANT(1099511628211);
    g_string_append_printf(text, "checksum %016" G_GINT64_MODIFIER "x\n", sum);
}

static void ignore(void *context, const trigmap_call *call) {
    (void)context;
    (void)call;
}

static void ignore_start(void *context, const trigmap_call *call, const trigmap_order *order) {
    (void)order;
    ignore(context, call);
}

static void load_sample(bool unoptimised) {
    g_autofree char *path = test_source_path("tests/run/save/siege.xml");
    trigmap_load_options load = TRIGMAP_LOAD_OPTIONS_INIT;
    load.unoptimised = unoptimised;
    map = trigmap_load_file(path, &load, NULL);
    host = trigmap_host_new(map);
    OK(trigmap_bind_order(host, "move", ignore_start, NULL, NULL));
    OK(trigmap_bind_order(host, "follow", ignore_start, NULL, NULL));
    options.on_error = NULL;
}

START_TEST(a_save_with_any_number_changed_is_refused_or_safe) {
    load_sample(_i == 1);
    start();
    advance(1500);
    g_autofree char *text = save_text();
    unsigned refused = 0;
    unsigned opened = 0;
    const char *end = strstr(text, "\nblob ");
    for (const char *at = strstr(text, "\n(world "); at < end; at++) {
        if (at[0] != ' ' || !g_ascii_isdigit(at[1]))
            continue;
        g_autoptr(GString) spoilt = g_string_new(text);
        g_string_erase(spoilt, at + 1 - text, (gssize)strspn(at + 1, "0123456789"));
        const char *const numbers[] = {"0", "1", "2", "3", "-1", "9223372036854775807", "4"};
        g_string_insert(spoilt, at + 1 - text, numbers[(size_t)(at - text + _i) % G_N_ELEMENTS(numbers)]);
        mend_checksum(spoilt);
        if (try_restore(spoilt->str, spoilt->len)) {
            refused++;
        } else {
            opened++;
            advance(6000);
            g_free(save_text());
        }
    }
    ck_assert(refused > 50 && opened > 50);
}
END_TEST

TCase *saves_case(void) {
    TCase *tests =
        CASE("saves", orders_resume_with_new_tickets_and_no_events, handles_and_ids_stay_good_and_forgotten_units_go,
             the_hash_sees_small_differences_but_not_places, an_ended_world_stays_ended, wrong_calls_are_refused,
             handles_and_tickets_of_an_abandoned_world_are_stale,
             a_place_that_is_used_again_has_another_handle_in_each_world, resuming_orders_tests_no_watch,
             a_private_file_stays_private_when_it_is_replaced, sets_with_none_in_the_inbox_keep_the_hash,
             a_save_past_the_limits_is_refused, every_truncation_and_changed_byte_is_refused);
    tcase_add_loop_test(tests, the_inbox_is_kept_before_and_after_the_start, 0, 2);
    tcase_add_loop_test(tests, a_save_with_any_number_changed_is_refused_or_safe, 0, 2);
    tcase_set_timeout(tests, 120);
    return tests;
}
