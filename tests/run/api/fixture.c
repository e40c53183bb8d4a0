/* The host behind the tests of the public API, and the suite that holds their cases. */
#include "run/api/fixture.h"

#include "run/api/recorded.h"

trigmap_map *map;
trigmap_host *host;
trigmap_world *world;
trigmap_world_options options;
trigmap_order last_order;

static GString *heard_so_far;
static GPtrArray *joined;
static char *earlier_message;
static trigmap_time earlier_due;
/* Most cases are run a second time, with each world recorded and then replayed. */
static bool making_recorded_cases, records_worlds;
static Recorded *recorded;

const char *join(const char *first, ...) {
    GString *pieces = g_string_new("");
    va_list args;
    va_start(args, first);
    for (const char *piece = first; piece; piece = va_arg(args, const char *))
        g_string_append(pieces, piece);
    va_end(args);
    char *text = g_string_free(pieces, FALSE);
    g_ptr_array_add(joined, text);
    return text;
}

void hear(const char *format, ...) {
    if (heard_so_far->len > 0)
        g_string_append(heard_so_far, "; ");
    va_list args;
    va_start(args, format);
    g_string_append_vprintf(heard_so_far, format, args);
    va_end(args);
}

char *take_heard(void) {
    char *heard = g_strdup(heard_so_far->str);
    g_string_truncate(heard_so_far, 0);
    return heard;
}

static char *describe(const trigmap_call *call) {
    GString *text = g_string_new(call->name);
    g_string_append_c(text, '(');
    for (size_t i = 0; i < call->arg_count; i++) {
        trigmap_value arg = call->args[i];
        const char *printed =
            trigmap_format(call->world, NULL, arg.kind == TRIGMAP_OPTION ? trigmap_int_value(arg.as.integer) : arg);
        g_string_append_printf(text, "%s%s", i ? ", " : "", printed ? printed : trigmap_world_error(call->world));
    }
    g_string_append_c(text, ')');
    return g_string_free(text, FALSE);
}

void hear_request(void *context, const trigmap_call *call) {
    (void)context;
    g_autofree char *text = describe(call);
    hear("%s", text);
}

void hear_start(void *context, const trigmap_call *call, const trigmap_order *order) {
    (void)context;
    g_autofree char *text = describe(call);
    last_order = *order;
    if (order->resumed)
        hear("resume %s from %d", text, (int)order->progress);
    else
        hear("start %s", text);
}

void hear_stop(void *context, trigmap_world *stopped, const trigmap_order *order, trigmap_stop_reason reason) {
    static const char *const reasons[] = {"cancelled", "interrupted", "target_gone", "unit_gone"};
    (void)context, (void)stopped, (void)order;
    hear("stop %s", reasons[reason]);
}

static void hear_log(void *context, const trigmap_call *call) {
    (void)context;
    hear("%s", call->args[0].as.text);
}

static void hear_error(void *context, trigmap_world *failed, const trigmap_diagnostic *error) {
    (void)context, (void)failed, (void)error;
    hear("error");
}

void bind_heard(const char *name) {
    ck_assert_int_eq(trigmap_bind(host, name, hear_request, NULL), TRIGMAP_OK);
}

void bind_heard_order(const char *name) {
    ck_assert_int_eq(trigmap_bind_order(host, name, hear_start, hear_stop, NULL), TRIGMAP_OK);
}

static void make_host(trigmap_diagnostics *errors) {
    ck_assert_msg(map, "%s", trigmap_diagnostics_text(errors));
    host = trigmap_host_new(map);
    ck_assert_int_eq(trigmap_bind(host, "log", hear_log, NULL), TRIGMAP_OK);
}

void load_declarations(const char *declarations) {
    g_autofree char *path = test_source_path("tests/run/api/maps/test.xml");
    g_autofree char *text =
        g_strconcat("<map format='1' name='test'><include file='world.xml'/>\n", declarations, "</map>", NULL);
    trigmap_diagnostics *errors = NULL;
    map = trigmap_load_memory(path, text, strlen(text), NULL, &errors);
    make_host(errors);
}

void load_everything(void) {
    g_autofree char *path = test_source_path("tests/run/api/maps/everything.xml");
    trigmap_diagnostics *errors = NULL;
    map = trigmap_load_file(path, NULL, &errors);
    make_host(errors);
}

static void close_world(void) {
    if (recorded) {
        /* A test may have left one open. */
        trigmap_batch_cancel(world);
        recorded_check(g_steal_pointer(&recorded));
    }
    g_clear_pointer(&world, trigmap_world_free);
}

void make_world(void) {
    trigmap_diagnostics *errors = NULL;
    close_world();
    world = trigmap_world_new(host, &options, &errors);
    ck_assert_msg(world, "%s", trigmap_diagnostics_text(errors));
    recorded = records_worlds ? recorded_start(world) : NULL;
}

void advance(trigmap_time time) {
    OK(trigmap_advance(world, time));
}

void settle(void) {
    advance(trigmap_now(world));
}

void start(void) {
    make_world();
    advance(0);
}

trigmap_id id_of(trigmap_category category, const char *name) {
    trigmap_id id = trigmap_map_find(map, category, name);
    ck_assert_msg(id, "the map has no '%s'", name);
    return id;
}

const trigmap_info *info_of(trigmap_category category, const char *name) {
    return trigmap_map_info(map, category, id_of(category, name));
}

trigmap_point xy(double x, double y) {
    return (trigmap_point){x, y, 0};
}

trigmap_id field_id(const char *name) {
    return id_of(TRIGMAP_UNIT_FIELDS, name);
}

const char *field(trigmap_unit unit, const char *name) {
    trigmap_value value;
    OK(trigmap_get_field(world, unit, field_id(name), &value));
    return trigmap_format(world, info_of(TRIGMAP_UNIT_FIELDS, name)->type, value);
}

const char *variable(const char *name) {
    const trigmap_info *info = info_of(TRIGMAP_VARIABLES, name);
    trigmap_value value;
    OK(trigmap_get_variable(world, info->id, &value));
    return trigmap_format(world, info->type, value);
}

trigmap_unit spawn(const char *type, trigmap_id owner, trigmap_point at) {
    trigmap_unit unit = 0;
    OK(trigmap_unit_spawned(world, id_of(TRIGMAP_UNIT_TYPES, type), owner, at, 0, &unit));
    return unit;
}

trigmap_status say(trigmap_id player, const char *text) {
    trigmap_value args[] = {trigmap_id_value(TRIGMAP_PLAYER, player), trigmap_text_value(text)};
    return trigmap_raise(world, id_of(TRIGMAP_EVENTS, "chat"), args, 2);
}

trigmap_status give_work(trigmap_unit unit, trigmap_order_mode mode, int job) {
    trigmap_value arg = trigmap_int_value(job);
    trigmap_new_order order = {id_of(TRIGMAP_ORDERS, "work"), &arg, 1};
    return trigmap_give_orders(world, unit, mode, NULL, &order, 1);
}

const trigmap_diagnostic *only_run_error(void) {
    const trigmap_diagnostics *errors = trigmap_run_errors(world);
    ck_assert_msg(trigmap_diagnostics_count(errors) == 1, "the errors are: %s", trigmap_diagnostics_text(errors));
    return trigmap_diagnostics_get(errors, 0);
}

/* Leaves a message that no test provokes, so that a call which sets none shows. */
void before_wrong_call(void) {
    ck_assert_ptr_null(trigmap_player_name(world, 987654));
    g_free(earlier_message);
    earlier_message = g_strdup(trigmap_world_error(world));
    earlier_due = trigmap_next_due(world);
}

void after_wrong_call(const char *call) {
    const char *message = trigmap_world_error(world);
    ck_assert_msg(*message && strcmp(message, earlier_message) != 0, "%s left no message", call);
    ck_assert_msg(trigmap_next_due(world) == earlier_due, "%s changed the world", call);
}

static void set_up(void) {
    heard_so_far = g_string_new("");
    joined = g_ptr_array_new_with_free_func(g_free);
    options = (trigmap_world_options)TRIGMAP_WORLD_OPTIONS_INIT;
    options.on_error = hear_error;
}

static void tear_down(void) {
    HEARD("");
    close_world();
    records_worlds = false;
    g_clear_pointer(&host, trigmap_host_free);
    g_clear_pointer(&map, trigmap_map_free);
    g_clear_pointer(&earlier_message, g_free);
    g_string_free(heard_so_far, TRUE);
    g_ptr_array_unref(joined);
}

static void set_up_recorded(void) {
    set_up();
    records_worlds = true;
}

TCase *new_case(const char *name, const TTest *const *tests) {
    g_autofree char *full_name = g_strconcat(making_recorded_cases ? "recorded_" : "", name, NULL);
    TCase *tcase = tcase_create(g_intern_string(full_name));
    tcase_add_checked_fixture(tcase, making_recorded_cases ? set_up_recorded : set_up, tear_down);
    for (; *tests; tests++)
        tcase_add_test(tcase, *tests);
    return tcase;
}

Suite *test_suite(void) {
    TCase *cases[] = {
        loading_case(),    map_case(),          worlds_case(),      reading_case(),          requests_case(),
        vocabulary_case(), facts_case(),        inbox_case(),       allowance_case(),        commands_case(),
        orders_case(),     order_model_case(),  wrong_calls_case(), replay_case(),           recovery_case(),
        saves_case(),      saves_edited_case(), answers_case(),     restored_answers_case(), modifiers_case(),
        travel_case(),     walks_case()};
    Suite *suite = suite_create("api");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        suite_add_tcase(suite, cases[i]);
    making_recorded_cases = true;
    TCase *again[] = {reading_case(),   requests_case(), vocabulary_case(),  facts_case(),       inbox_case(),
                      commands_case(),  orders_case(),   order_model_case(), wrong_calls_case(), answers_case(),
                      modifiers_case(), travel_case(),   walks_case()};
    for (size_t i = 0; i < G_N_ELEMENTS(again); i++)
        suite_add_tcase(suite, again[i]);
    return suite;
}
