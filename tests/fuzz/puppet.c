/* The puppet's callbacks, and its game from start to end. */
#include "fuzz/puppet.h"

enum { LONGEST_DIARY = 200000 };

static void meddle(Puppet *puppet, unsigned one_in) {
    puppet->depth++;
    while (choose(puppet, one_in) == 1)
        make_call(puppet);
    puppet->depth--;
}

static void hear(Puppet *puppet, const trigmap_call *call) {
    g_string_append(puppet->diary, call->name);
    for (size_t i = 0; i < call->arg_count; i++) {
        const char *text = trigmap_format(puppet->world, NULL, call->args[i]);
        g_string_append_printf(puppet->diary, " %s", text != NULL ? text : "?");
    }
    g_string_append_c(puppet->diary, '\n');
}

static void on_request(void *context, const trigmap_call *call) {
    Puppet *puppet = context;
    if (call->arg_count > 0 && call->args[0].kind == TRIGMAP_UNIT)
        remember_unit(puppet, call->args[0].as.unit);
    meddle(puppet, 3);
    /* After the meddling, which must leave the arguments alone. */
    hear(puppet, call);
    trigmap_id function = trigmap_map_find(puppet->map, TRIGMAP_FUNCTIONS, call->name);
    unsigned answer = choose(puppet, 16);
    if (answer == 15) {
        trigmap_call_fail(call, "no");
    } else if (answer == 14) {
        trigmap_call_refuse(call);
    } else if (answer == 13) {
        trigmap_call_return(call, trigmap_point_value(any_point(puppet)));
    } else if (function != 0) {
        trigmap_call_return(call, any_value(puppet, trigmap_map_info(puppet->map, TRIGMAP_FUNCTIONS, function)->type));
        meddle(puppet, 8);
    }
}

static void on_start(void *context, const trigmap_call *call, const trigmap_order *order) {
    Puppet *puppet = context;
    bool is_new = g_hash_table_add(puppet->started, g_memdup2(&order->ticket, sizeof order->ticket));
    g_assert(is_new && trigmap_unit_alive(puppet->world, order->unit));
    puppet->tickets[puppet->ticket_count++ % REMEMBERED] = order->ticket;
    remember_unit(puppet, order->unit);
    on_request(puppet, call);
}

static void on_stop(void *context, G_GNUC_UNUSED trigmap_world *world, const trigmap_order *order,
                    trigmap_stop_reason reason) {
    Puppet *puppet = context;
    bool was_started = g_hash_table_remove(puppet->started, &order->ticket);
    /* After a restore, an order whose end waits in the inbox has a ticket that was never given. */
    g_assert(was_started || puppet->was_restored);
    g_string_append_printf(puppet->diary, "stop %d\n", (int)reason);
    remember_unit(puppet, order->unit);
    meddle(puppet, 2);
}

static void on_trace(void *context, G_GNUC_UNUSED trigmap_world *world, const trigmap_trace *trace) {
    Puppet *puppet = context;
    g_string_append_printf(puppet->diary, "%s\n", trace->text);
    if (trace->kind == TRIGMAP_TRACE_EFFECT)
        meddle(puppet, 32);
}

static void on_error(void *context, G_GNUC_UNUSED trigmap_world *world, const trigmap_diagnostic *error) {
    Puppet *puppet = context;
    meddle(puppet, 2);
    g_string_append_printf(puppet->diary, "%s\n", error->message);
}

static void bind_all(Puppet *puppet) {
    static const trigmap_category categories[] = {TRIGMAP_ACTIONS, TRIGMAP_FUNCTIONS, TRIGMAP_ORDERS,
                                                  TRIGMAP_UNIT_FIELDS, TRIGMAP_PLAYER_FIELDS};
    unsigned pattern = choose(puppet, 256);
    for (size_t i = 0; i < G_N_ELEMENTS(categories); i++) {
        const trigmap_info *info = NULL;
        for (trigmap_id id = 1; (info = trigmap_map_info(puppet->map, categories[i], id)) != NULL; id++) {
            bool wanted = (pattern >> id % 8 & 1) != 0;
            if (categories[i] == TRIGMAP_ORDERS)
                trigmap_bind_order(puppet->host, info->name, on_start, on_stop, puppet);
            else if (categories[i] == TRIGMAP_UNIT_FIELDS)
                trigmap_bind_field(puppet->host, info->name, wanted ? on_request : NULL, puppet);
            else if (categories[i] == TRIGMAP_PLAYER_FIELDS)
                trigmap_bind_player_field(puppet->host, info->name, wanted ? on_request : NULL, puppet);
            else if (wanted || info->origin != TRIGMAP_BUILT_IN)
                trigmap_bind(puppet->host, info->name, on_request, puppet);
        }
    }
}

void puppet_take_world(Puppet *puppet, trigmap_world *world) {
    puppet->world = world;
    if (world != NULL && (puppet->traits & EAGER) != 0)
        collect_eagerly(world, collects_in_steps(puppet->map_seed));
}

void puppet_open(Puppet *puppet, const uint8_t *data, size_t size, bool plain) {
    unsigned traits = puppet->traits = data[1];
    puppet->bytes = data + 2;
    puppet->end = data + size;
    puppet->map_seed = data[0] % MAP_COUNT;
    puppet->map = generated_map(puppet->map_seed, plain);
    puppet->started = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    puppet->lists = g_ptr_array_new_with_free_func(g_free);
    puppet->diary = g_string_new(NULL);
    puppet->recording = g_string_new(NULL);
    puppet->limits = small_limits();
    puppet->limits.cascade_steps = (traits & FEW_STEPS) != 0 ? 25 : puppet->limits.cascade_steps;
    puppet->limits.memory_bytes = (traits & LITTLE_MEMORY) == LITTLE_MEMORY ? 40000 + 300 * choose(puppet, 256) : 0;
    puppet->options = (trigmap_world_options){.size = sizeof puppet->options,
                                              .limits = &puppet->limits,
                                              .unindexed = plain,
                                              .utc_offset = UTC_OFFSET,
                                              .host_reports_approaches = (traits & HOST_APPROACHES) != 0,
                                              .on_trace = (traits & TRACED) != 0 ? on_trace : NULL,
                                              .trace_context = puppet,
                                              .on_error = on_error,
                                              .error_context = puppet};
    puppet->host = trigmap_host_new(puppet->map);
    bind_all(puppet);
    puppet_take_world(puppet, trigmap_world_new(puppet->host, &puppet->options, NULL));
    if ((traits & RECORDED) == RECORDED)
        start_recording(puppet);
}

void puppet_play(Puppet *puppet) {
    while (puppet->world != NULL && puppet->bytes < puppet->end && puppet->diary->len < LONGEST_DIARY)
        make_call(puppet);
    trigmap_batch_end(puppet->world);
}

char *puppet_close(Puppet *puppet) {
    trigmap_advance(puppet->world, trigmap_now(puppet->world) + 200);
    check_recording(puppet);
    check_diagnostics(trigmap_run_errors(puppet->world));
    trigmap_world_free(puppet->world);
    trigmap_host_free(puppet->host);
    g_hash_table_unref(puppet->started);
    for (size_t i = 0; i < G_N_ELEMENTS(puppet->travellers); i++)
        trigmap_save_free(puppet->travellers[i]);
    trigmap_save_free(puppet->bank);
    g_ptr_array_unref(puppet->lists);
    g_string_free(puppet->recording, TRUE);
    return g_string_free(puppet->diary, FALSE);
}
