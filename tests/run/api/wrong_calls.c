/* Each kind of wrong call gives an error with a message, and changes nothing. */
#include "run/api/fixture.h"

#define ARGUMENT(call) REFUSED(TRIGMAP_ERROR_ARGUMENT, call)
#define TYPE(call) REFUSED(TRIGMAP_ERROR_TYPE, call)
#define STALE(call) REFUSED(TRIGMAP_ERROR_STALE, call)
#define STATE(call) REFUSED(TRIGMAP_ERROR_STATE, call)

static trigmap_value out;

static void start_everything(void) {
    load_everything();
    bind_heard_order("work");
    start();
}

static trigmap_status set(const char *name, trigmap_value value) {
    return trigmap_set_variable(world, id_of(TRIGMAP_VARIABLES, name), value);
}

static trigmap_status raise_alarm(const trigmap_value *args, size_t count) {
    return trigmap_raise(world, id_of(TRIGMAP_EVENTS, "alarm"), args, count);
}

/* The engine may take its time to let a handle go, so this keeps units coming and going until it has. */
static trigmap_unit make_stale_handle(void) {
    trigmap_unit first = spawn("hydra", RED, xy(0, 0));
    OK(trigmap_unit_keep(world, first, true));
    OK(trigmap_unit_died(world, first, 0));
    settle();
    OK(trigmap_unit_keep(world, first, false));
    for (int i = 0; i < 10000 && trigmap_unit_name(world, first); i++) {
        OK(trigmap_unit_died(world, spawn("hydra", RED, xy(0, 0)), 0));
        settle();
    }
    for (int i = 0; i < 100; i++)
        ck_assert(spawn("marine", RED, xy(0, 0)) != first);
    settle();
    return first;
}

static void refuse_handle(trigmap_unit stale) {
    trigmap_value value = trigmap_unit_value(stale);
    trigmap_point origin = xy(0, 0);
    ck_assert(!trigmap_unit_alive(world, stale));
    REFUSED(true, trigmap_unit_name(world, stale) == NULL);
    REFUSED(0, trigmap_unit_id(world, stale));
    REFUSED(0, trigmap_unit_phase(world, stale, 1));
    STALE(trigmap_get_field(world, stale, field_id("life"), &out));
    STALE(trigmap_unit_orders(world, stale, &out));
    STALE(trigmap_unit_set_id(world, stale, 1));
    STALE(trigmap_unit_keep(world, stale, true));
    STALE(trigmap_unit_moved(world, stale, origin));
    STALE(trigmap_units_moved(world, &stale, &origin, 1));
    STALE(trigmap_unit_teleported(world, stale, origin));
    STALE(trigmap_unit_damaged(world, stale, 0, 1, 1));
    STALE(trigmap_unit_damaged(world, ANN, stale, 1, 1));
    STALE(trigmap_unit_died(world, stale, 0));
    STALE(trigmap_unit_died(world, ANN, stale));
    STALE(trigmap_unit_revived(world, stale, origin));
    STALE(trigmap_unit_removed(world, stale));
    STALE(trigmap_unit_changed(world, stale, field_id("life"), trigmap_real_value(1)));
    STALE(trigmap_distance_changed(world, ANN, stale, 1, 2));
    STALE(raise_alarm(&value, 1));
    STALE(set("a_group", trigmap_list_value(&value, 1)));
    STALE(give_work(stale, TRIGMAP_REPLACE, 1));
    STALE(trigmap_attach(world, value, 1, NULL, 0));
    STALE(trigmap_detach(world, value, 1));
}

START_TEST(stale_handles) {
    start_everything();
    options.host_reports_approaches = true;
    start();
    refuse_handle(make_stale_handle());
    refuse_handle(UINT64_MAX);
    ck_assert_int_ne(trigmap_unit_moved(world, 0, xy(0, 0)), TRIGMAP_OK);
}
END_TEST

START_TEST(wrong_types) {
    start_everything();
    trigmap_value three[] = {trigmap_unit_value(ANN), trigmap_int_value(1), trigmap_int_value(2)};
    TYPE(set("gold", trigmap_real_value(1)));
    CONTAINS(trigmap_world_error(world), "int");
    TYPE(set("gold", trigmap_none_value()));
    TYPE(set("a_duration", trigmap_int_value(1000)));
    TYPE(set("a_player", trigmap_id_value(TRIGMAP_TAG, 1)));
    TYPE(set("a_group", trigmap_list_value(three, 2)));
    TYPE(set("a_table", trigmap_list_value(three + 1, 1)));
    TYPE(set("a_squad", trigmap_record_value(three, 1)));
    TYPE(set("a_list", trigmap_list_value(three + 1, 2)));
    TYPE(set("gold", trigmap_integer_value((trigmap_kind)99, 1)));
    TYPE(raise_alarm(three, 0));
    TYPE(raise_alarm(three, 3));
    TYPE(raise_alarm(three + 1, 2));
    TYPE(trigmap_unit_changed(world, ANN, field_id("life"), trigmap_bool_value(true)));
    TYPE(trigmap_player_changed(world, RED, id_of(TRIGMAP_PLAYER_FIELDS, "score"), trigmap_text_value("1")));
    TYPE(trigmap_attach(world, three[1], 1, NULL, 0));
    TYPE(trigmap_attach(world, three[0], 1, three, 1));
    TYPE(trigmap_give_orders(world, ANN, TRIGMAP_APPEND, NULL,
                             &(trigmap_new_order){id_of(TRIGMAP_ORDERS, "work"), three, 1}, 1));
    settle();
    ck_assert_str_eq(variable("a_group"), "[ann, bob]");
}
END_TEST

START_TEST(a_list_that_holds_itself) {
    start_everything();
    trigmap_value loop;
    loop = trigmap_list_value(&loop, 1);
    TYPE(set("a_list", loop));
    REFUSED(true, trigmap_format(world, NULL, loop) == NULL);
}
END_TEST

START_TEST(numbers_out_of_range) {
    static const double bad[] = {NAN, INFINITY, -INFINITY, 1e300};
    start_everything();
    trigmap_unit unit = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        ARGUMENT(trigmap_unit_moved(world, ANN, xy(bad[i], 0)));
        ARGUMENT(trigmap_unit_teleported(world, ANN, xy(0, bad[i])));
        ARGUMENT(trigmap_unit_revived(world, ANN, (trigmap_point){0, 0, bad[i]}));
        ARGUMENT(trigmap_unit_spawned(world, 1, RED, xy(bad[i], 0), 0, &unit));
        ARGUMENT(trigmap_unit_damaged(world, ANN, 0, bad[i], 1));
        ARGUMENT(trigmap_unit_damaged(world, ANN, 0, 1, bad[i]));
        ARGUMENT(trigmap_unit_changed(world, ANN, field_id("speed"), trigmap_real_value(bad[i])));
        ARGUMENT(set("a_point", trigmap_point_value(xy(bad[i], 0))));
        ARGUMENT(trigmap_units_near(world, xy(bad[i], 0), 1, &out));
    }
    ARGUMENT(trigmap_units_near(world, xy(0, 0), NAN, &out));
    ARGUMENT(trigmap_unit_moved(world, ANN, xy(100000.001, 0)));
    ARGUMENT(set("a_real", trigmap_int_value(INT64_MAX)));
    options.host_reports_approaches = true;
    start();
    ARGUMENT(trigmap_distance_changed(world, ANN, BOB, NAN, 1));
    ARGUMENT(trigmap_distance_changed(world, ANN, BOB, 1, -1));
    OK(trigmap_unit_moved(world, ANN, xy(100000, -100000)));
}
END_TEST

START_TEST(unknown_ids) {
    static const trigmap_id bad[] = {0, 9999};
    start_everything();
    trigmap_unit unit = 0;
    trigmap_value one = trigmap_int_value(1), ann = trigmap_unit_value(ANN);
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        ARGUMENT(trigmap_get_variable(world, bad[i], &out));
        ARGUMENT(trigmap_set_variable(world, bad[i], one));
        ARGUMENT(trigmap_get_field(world, ANN, bad[i], &out));
        ARGUMENT(trigmap_get_player_field(world, RED, bad[i], &out));
        ARGUMENT(trigmap_get_player_field(world, bad[i], 1, &out));
        ARGUMENT(trigmap_call_function(world, bad[i], NULL, 0, &out));
        ARGUMENT(trigmap_set_alliance(world, RED, bad[i], TRIGMAP_ALLY));
        ARGUMENT(trigmap_player_joined(world, bad[i]));
        ARGUMENT(trigmap_player_left(world, bad[i]));
        ARGUMENT(trigmap_player_changed(world, bad[i], 1, one));
        ARGUMENT(trigmap_unit_spawned(world, bad[i], RED, xy(0, 0), 0, &unit));
        ARGUMENT(trigmap_unit_changed(world, ANN, bad[i], one));
        ARGUMENT(trigmap_raise(world, bad[i], NULL, 0));
        ARGUMENT(trigmap_enable(world, bad[i], true));
        ARGUMENT(trigmap_run(world, bad[i], true));
        ARGUMENT(trigmap_give_orders(world, ANN, TRIGMAP_APPEND, NULL, &(trigmap_new_order){bad[i], NULL, 0}, 1));
        ARGUMENT(trigmap_attach(world, ann, bad[i], NULL, 0));
        ARGUMENT(trigmap_detach(world, ann, bad[i]));
        REFUSED(false, trigmap_is_enabled(world, bad[i]));
    }
    REFUSED(false, trigmap_are_enemies(world, RED, 9999));
    ARGUMENT(trigmap_unit_spawned(world, 1, 9999, xy(0, 0), 0, &unit));
    ARGUMENT(set("a_tag", trigmap_id_value(TRIGMAP_TAG, 9999)));
    ARGUMENT(set("a_spell", trigmap_integer_value(TRIGMAP_OPTION, 1)));
    ARGUMENT(give_work(ANN, (trigmap_order_mode)9, 1));
    ARGUMENT(trigmap_order_ended(world, 1, (trigmap_outcome)9));
    ARGUMENT(trigmap_unit_changed(world, ANN, field_id("alive"), trigmap_bool_value(false)));
    ck_assert(trigmap_map_count(map, (trigmap_category)99) == 0 && !trigmap_map_info(map, (trigmap_category)99, 1));
    ck_assert_int_eq(trigmap_map_find(map, (trigmap_category)99, "ann"), 0);
}
END_TEST

START_TEST(bad_text) {
    trigmap_limits limits = {.size = sizeof limits, .text_bytes = 8};
    options.limits = &limits;
    start_everything();
    trigmap_id player = 0;
    ARGUMENT(say(RED, "\xff"));
    ARGUMENT(say(RED, NULL));
    ARGUMENT(trigmap_add_player(world, "\xc3", &player));
    REFUSED(TRIGMAP_ERROR_LIMIT, say(RED, "nine byte"));
    ck_assert_uint_eq(trigmap_player_count(world), 2);
}
END_TEST

START_TEST(a_region_of_another_map) {
    start_everything();
    static const char text[] =
        "<map format='1' name='m'><region name='r'><circle x='0' y='0' radius='1'/></region></map>";
    trigmap_map *other = trigmap_load_memory("m.xml", text, strlen(text), NULL, NULL);
    ARGUMENT(set("a_region", *trigmap_map_info(other, TRIGMAP_REGIONS, 1)->value));
    trigmap_map_free(other);
}
END_TEST

START_TEST(time_goes_forward) {
    PLAY(WITNESS);
    advance(100);
    OK(say(RED, "waits"));
    REFUSED(TRIGMAP_ERROR_TIME, trigmap_advance(world, 99));
    REFUSED(TRIGMAP_ERROR_TIME, trigmap_advance(world, INT64_MIN));
    REFUSED(TRIGMAP_ERROR_TIME, trigmap_advance(world, TRIGMAP_TIME_MAX + 1));
    REFUSED(TRIGMAP_ERROR_TIME, trigmap_advance(world, TRIGMAP_NEVER));
    HEARD("");
    ck_assert_int_eq(trigmap_now(world), 100);
    settle();
    HEARD("red says waits");
}
END_TEST

static void reenter(void *context, const trigmap_call *call) {
    (void)context;
    STATE(trigmap_advance(call->world, 5000));
    STATE(trigmap_world_free(call->world));
    STATE(trigmap_batch_begin(call->world));
    STATE(trigmap_set_trace(call->world, NULL, NULL));
    ARGUMENT(trigmap_call_fail(call, NULL));
    hear("refused");
}

START_TEST(reentry) {
    LOAD(AT_START("<message text='' to='red'/>", LOG("on at {now}")));
    OK(trigmap_bind(host, "message", reenter, NULL));
    start();
    HEARD("refused; on at 0s");
}
END_TEST

START_TEST(null_arguments) {
    start_everything();
    trigmap_id player = 0;
    ARGUMENT(trigmap_get_variable(world, 1, NULL));
    ARGUMENT(trigmap_get_field(world, ANN, 1, NULL));
    ARGUMENT(trigmap_get_player_field(world, RED, 1, NULL));
    ARGUMENT(trigmap_call_function(world, id_of(TRIGMAP_MAP_FUNCTIONS, "worth"), NULL, 0, NULL));
    ARGUMENT(trigmap_unit_orders(world, ANN, NULL));
    ARGUMENT(trigmap_units(world, NULL));
    ARGUMENT(trigmap_units_near(world, xy(0, 0), 1, NULL));
    ARGUMENT(trigmap_make_region(world, NULL, NULL));
    ARGUMENT(trigmap_add_player(world, NULL, &player));
    ARGUMENT(trigmap_units_moved(world, NULL, NULL, 1));
    ARGUMENT(raise_alarm(NULL, 1));
    ARGUMENT(set("a_list", trigmap_list_value(NULL, 1)));
    ARGUMENT(trigmap_give_orders(world, ANN, TRIGMAP_APPEND, NULL, NULL, 1));
    ck_assert(!trigmap_find_player(world, NULL) && !trigmap_map_find(map, TRIGMAP_TAGS, NULL));
    ck_assert_ptr_null(trigmap_info_member(info_of(TRIGMAP_UNITS, "ann"), NULL));
    const trigmap_region *mixed = info_of(TRIGMAP_REGIONS, "mixed")->value->as.region;
    ck_assert(!trigmap_region_shape(mixed, 0, NULL) && !trigmap_region_corner(mixed, 1, 0, NULL));
}
END_TEST

START_TEST(null_in_place_of_a_world) {
    trigmap_point at = xy(0, 0);
    trigmap_value one = trigmap_int_value(1);
    trigmap_unit unit = ANN;
    trigmap_id id = 0;
    const trigmap_region *region = NULL;
    const trigmap_status results[] = {
        trigmap_set_trace(NULL, NULL, NULL),
        trigmap_advance(NULL, 0),
        trigmap_report_error(NULL, "x"),
        trigmap_get_variable(NULL, 1, &out),
        trigmap_get_field(NULL, 1, 1, &out),
        trigmap_get_player_field(NULL, 1, 1, &out),
        trigmap_call_function(NULL, 1, NULL, 0, &out),
        trigmap_unit_orders(NULL, 1, &out),
        trigmap_units(NULL, &out),
        trigmap_units_near(NULL, at, 1, &out),
        trigmap_make_region(NULL, &(trigmap_shape){.radius = 1}, &region),
        trigmap_unit_set_id(NULL, 1, 1),
        trigmap_unit_keep(NULL, 1, true),
        trigmap_order_progress(NULL, 1, 1),
        trigmap_add_player(NULL, "x", &id),
        trigmap_player_joined(NULL, 1),
        trigmap_player_left(NULL, 1),
        trigmap_player_changed(NULL, 1, 1, one),
        trigmap_unit_spawned(NULL, 1, 1, at, 1, &unit),
        trigmap_unit_moved(NULL, 1, at),
        trigmap_unit_teleported(NULL, 1, at),
        trigmap_unit_damaged(NULL, 1, 1, 1, 1),
        trigmap_unit_died(NULL, 1, 1),
        trigmap_unit_revived(NULL, 1, at),
        trigmap_unit_removed(NULL, 1),
        trigmap_unit_changed(NULL, 1, 1, one),
        trigmap_distance_changed(NULL, 1, 2, 1, 2),
        trigmap_order_ended(NULL, 1, TRIGMAP_DONE),
        trigmap_raise(NULL, 1, NULL, 0),
        trigmap_units_moved(NULL, &unit, &at, 1),
        trigmap_batch_begin(NULL),
        trigmap_batch_end(NULL),
        trigmap_batch_cancel(NULL),
        trigmap_set_variable(NULL, 1, one),
        trigmap_enable(NULL, 1, true),
        trigmap_run(NULL, 1, true),
        trigmap_set_alliance(NULL, 1, 2, TRIGMAP_ALLY),
        trigmap_give_orders(NULL, 1, TRIGMAP_APPEND, NULL, NULL, 0),
        trigmap_attach(NULL, one, 1, NULL, 0),
        trigmap_detach(NULL, one, 1),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(results); i++)
        ck_assert_msg(results[i] == TRIGMAP_ERROR_ARGUMENT, "call %zu gave %d", i, results[i]);
    ck_assert(!trigmap_world_data(NULL) && !trigmap_world_map(NULL) && !trigmap_run_errors(NULL));
    ck_assert(!trigmap_now(NULL) && !trigmap_game_over(NULL, NULL) && !trigmap_is_enabled(NULL, 1));
    ck_assert(!trigmap_unit_alive(NULL, 1) && !trigmap_unit_name(NULL, 1) && !trigmap_unit_phase(NULL, 1, 1));
    ck_assert(!trigmap_player_count(NULL) && !trigmap_player_name(NULL, 1) && !trigmap_are_enemies(NULL, 1, 2));
    ck_assert(!trigmap_format(NULL, NULL, one) && !trigmap_unit_id(NULL, 1) && !trigmap_find_player(NULL, "x"));
    ck_assert_ptr_nonnull(trigmap_world_error(NULL));
    ck_assert_int_eq(trigmap_next_due(NULL), TRIGMAP_NEVER);
    ck_assert_int_eq(trigmap_world_free(NULL), TRIGMAP_OK);
}
END_TEST

START_TEST(null_in_place_of_other_objects) {
    trigmap_shape shape;
    trigmap_point at = xy(0, 0);
    ck_assert(!trigmap_load_file(NULL, NULL, NULL) && !trigmap_load_memory(NULL, "", 0, NULL, NULL));
    ck_assert(!trigmap_load_memory("m.xml", NULL, 5, NULL, NULL) && !trigmap_map_retain(NULL));
    ck_assert(!trigmap_map_name(NULL) && !trigmap_map_file(NULL, 0) && !trigmap_map_count(NULL, TRIGMAP_TAGS));
    ck_assert(!trigmap_map_find(NULL, TRIGMAP_TAGS, "x") && !trigmap_map_info(NULL, TRIGMAP_TAGS, 1));
    ck_assert(!trigmap_info_member(NULL, "x") && !trigmap_region_id(NULL) && !trigmap_region_contains(NULL, at));
    ck_assert(!trigmap_region_shape(NULL, 0, &shape) && !trigmap_region_corner(NULL, 0, 0, &at));
    ck_assert(!trigmap_diagnostics_count(NULL) && !trigmap_diagnostics_get(NULL, 0));
    ck_assert_str_eq(trigmap_diagnostics_text(NULL), "");
    ck_assert(!trigmap_host_new(NULL) && !trigmap_host_map(NULL) && !trigmap_world_new(NULL, NULL, NULL));
    ck_assert_ptr_nonnull(trigmap_host_error(NULL));
    ck_assert_int_eq(trigmap_file_write(NULL, "", 0), TRIGMAP_ERROR_ARGUMENT);
    ck_assert_int_eq(trigmap_bind(NULL, "log", hear_request, NULL), TRIGMAP_ERROR_ARGUMENT);
    ck_assert_int_eq(trigmap_bind_field(NULL, "life", hear_request, NULL), TRIGMAP_ERROR_ARGUMENT);
    ck_assert_int_eq(trigmap_bind_player_field(NULL, "team", hear_request, NULL), TRIGMAP_ERROR_ARGUMENT);
    ck_assert_int_eq(trigmap_bind_order(NULL, "move", hear_start, NULL, NULL), TRIGMAP_ERROR_ARGUMENT);
    ck_assert_int_eq(trigmap_call_return(NULL, trigmap_none_value()), TRIGMAP_ERROR_ARGUMENT);
    ck_assert_int_eq(trigmap_call_fail(NULL, "x"), TRIGMAP_ERROR_ARGUMENT);
    ck_assert_int_eq(trigmap_call_refuse(NULL), TRIGMAP_ERROR_ARGUMENT);
    trigmap_diagnostics_free(NULL);
    trigmap_map_free(NULL);
    trigmap_host_free(NULL);
}
END_TEST

static void refuse_by_a_copy(void *copy, const trigmap_call *call) {
    ck_assert_int_ne(trigmap_call_refuse(copy), TRIGMAP_OK); /* still that of the unit before, or of none */
    *(trigmap_call *)copy = *call;
    if (call->args[0].as.unit == HISS)
        OK(trigmap_call_refuse(copy));
}

START_TEST(a_copy_of_a_call_lasts_as_long_as_its_callback) {
    trigmap_call copy = {0};
    LOAD("");
    OK(trigmap_bind(host, "create_unit", refuse_by_a_copy, &copy));
    start();
    ck_assert(trigmap_unit_alive(world, BOB) && !trigmap_unit_alive(world, HISS));
    STATE(trigmap_call_return(&copy, trigmap_point_value(xy(1, 1))));
    STATE(trigmap_call_fail(&copy, "late"));
    STATE(trigmap_call_refuse(&copy));
}
END_TEST

enum { DEEPEST_CALLBACK = 200, IN_LINE = 300 };

typedef struct Line {
    trigmap_unit units[IN_LINE];
    int started;
} Line;

static void pass_the_work_on(void *context, G_GNUC_UNUSED const trigmap_call *call,
                             G_GNUC_UNUSED const trigmap_order *order) {
    Line *line = context;
    int depth = ++line->started;
    ck_assert_int_eq(give_work(line->units[depth], TRIGMAP_REPLACE, 1),
                     depth < DEEPEST_CALLBACK ? TRIGMAP_OK : TRIGMAP_ERROR_LIMIT);
}

START_TEST(callbacks_nest_200_deep) {
    Line line = {0};
    LOAD("");
    OK(trigmap_bind_order(host, "work", pass_the_work_on, NULL, &line));
    start();
    for (int i = 0; i < IN_LINE; i++)
        line.units[i] = spawn("marine", RED, xy(0, 0));
    OK(give_work(line.units[0], TRIGMAP_REPLACE, 1));
    settle();
    ck_assert_int_eq(line.started, DEEPEST_CALLBACK);
}
END_TEST

START_TEST(world_options_without_a_size) {
    LOAD("");
    trigmap_diagnostics *errors = NULL;
    ck_assert_ptr_null(trigmap_world_new(host, &(trigmap_world_options){.seed = 1}, &errors));
    ck_assert_uint_eq(trigmap_diagnostics_count(errors), 1);
    trigmap_diagnostics_free(errors);
}
END_TEST

TCase *wrong_calls_case(void) {
    return CASE("wrong_calls", stale_handles, wrong_types, a_list_that_holds_itself, numbers_out_of_range, unknown_ids,
                bad_text, a_region_of_another_map, time_goes_forward, reentry, null_arguments, null_in_place_of_a_world,
                null_in_place_of_other_objects, a_copy_of_a_call_lasts_as_long_as_its_callback, callbacks_nest_200_deep,
                world_options_without_a_size);
}
