/* The calls that the puppet can make. Each choice is a statement of its own, so that all compilers read the bytes in
 * one order. */
#include "fuzz/puppet.h"

typedef trigmap_status (*CallFn)(Puppet *puppet, trigmap_unit unit);

static const trigmap_info *any_info(Puppet *puppet, trigmap_category category) {
    static const trigmap_info unknown = {.name = "", .id = 999};
    const trigmap_info *info = trigmap_map_info(puppet->map, category, any_id(puppet, category));
    return info != NULL ? info : &unknown;
}

static trigmap_status spawn(Puppet *puppet, trigmap_unit unit) {
    trigmap_id type = any_id(puppet, TRIGMAP_UNIT_TYPES);
    trigmap_id owner = any_player(puppet);
    trigmap_status status = trigmap_unit_spawned(puppet->world, type, owner, any_point(puppet), 1, &unit);
    if (status == TRIGMAP_OK)
        remember_unit(puppet, unit);
    return status;
}

static trigmap_status move(Puppet *puppet, trigmap_unit unit) {
    trigmap_point to = any_point(puppet);
    switch (choose(puppet, 7)) {
    case 4:
    case 5: {
        const trigmap_point points[] = {to, any_point(puppet)};
        size_t count = choose(puppet, 3);
        return trigmap_unit_walks(puppet->world, unit, points, count, any_real(puppet) * 3);
    }
    case 6:
        return trigmap_unit_follows(puppet->world, unit, any_unit(puppet), to.x * 3, to.y / 4);
    case 0:
        return trigmap_unit_teleported(puppet->world, unit, to);
    case 1:
        return trigmap_units_moved(puppet->world, (trigmap_unit[]){unit, any_unit(puppet)}, (trigmap_point[]){to, to},
                                   2);
    default:
        return trigmap_unit_moved(puppet->world, unit, to);
    }
}

static trigmap_status harm(Puppet *puppet, trigmap_unit unit) {
    trigmap_unit other = any_unit(puppet);
    double number = any_real(puppet);
    switch (choose(puppet, 5)) {
    case 0:
        return trigmap_unit_removed(puppet->world, unit);
    case 1:
        return trigmap_unit_damaged(puppet->world, unit, other, number, any_real(puppet));
    case 2:
        return trigmap_distance_changed(puppet->world, unit, other, number, any_real(puppet));
    default:
        return trigmap_unit_died(puppet->world, unit, other);
    }
}

static trigmap_status revive(Puppet *puppet, trigmap_unit unit) {
    return trigmap_unit_revived(puppet->world, unit, any_point(puppet));
}

static trigmap_status change_field(Puppet *puppet, trigmap_unit unit) {
    const trigmap_info *field = any_info(puppet, TRIGMAP_UNIT_FIELDS);
    return trigmap_unit_changed(puppet->world, unit, field->id, any_value(puppet, field->type));
}

static trigmap_status change_player(Puppet *puppet, G_GNUC_UNUSED trigmap_unit unit) {
    trigmap_id player = any_player(puppet);
    const trigmap_info *field = any_info(puppet, TRIGMAP_PLAYER_FIELDS);
    switch (choose(puppet, 5)) {
    case 0:
        return trigmap_add_player(puppet->world, any_text(puppet), &player);
    case 1:
        return trigmap_player_joined(puppet->world, player);
    case 2:
        return trigmap_player_left(puppet->world, player);
    case 3:
        return trigmap_set_alliance(puppet->world, player, field->id, (trigmap_stance)choose(puppet, 3));
    default:
        return trigmap_player_changed(puppet->world, player, field->id, any_value(puppet, field->type));
    }
}

static trigmap_status move_player(Puppet *puppet, G_GNUC_UNUSED trigmap_unit unit) {
    return travel(puppet);
}

static trigmap_status end_order(Puppet *puppet, G_GNUC_UNUSED trigmap_unit unit) {
    trigmap_ticket ticket = any_ticket(puppet);
    unsigned outcome = choose(puppet, 4);
    return outcome == 3 ? trigmap_order_progress(puppet->world, ticket, 1)
                        : trigmap_order_ended(puppet->world, ticket, (trigmap_outcome)outcome);
}

static trigmap_status give_orders(Puppet *puppet, trigmap_unit unit) {
    trigmap_new_order orders[2];
    size_t count = choose(puppet, 3);
    for (size_t i = 0; i < count; i++) {
        const trigmap_info *order = any_info(puppet, TRIGMAP_ORDERS);
        trigmap_value args = any_values(puppet, order->members, order->member_count);
        orders[i] = (trigmap_new_order){order->id, args.as.list.items, args.as.list.count};
    }
    trigmap_order_mode mode = (trigmap_order_mode)choose(puppet, 3);
    return trigmap_give_orders(puppet->world, unit, mode, any_text(puppet), orders, count);
}

static trigmap_status raise_event(Puppet *puppet, G_GNUC_UNUSED trigmap_unit unit) {
    static const char *const names[] = {"ping", "spell_hit", "unit_attacked", "chat", "ability_used", "unit_dies"};
    trigmap_id id = trigmap_map_find(puppet->map, TRIGMAP_EVENTS, names[choose(puppet, G_N_ELEMENTS(names))]);
    const trigmap_info *event = trigmap_map_info(puppet->map, TRIGMAP_EVENTS, id);
    trigmap_value args = any_values(puppet, event->members, event->member_count);
    return trigmap_raise(puppet->world, id, args.as.list.items, args.as.list.count);
}

static trigmap_status set_variable(Puppet *puppet, G_GNUC_UNUSED trigmap_unit unit) {
    const trigmap_info *variable = any_info(puppet, TRIGMAP_VARIABLES);
    return trigmap_set_variable(puppet->world, variable->id, any_value(puppet, variable->type));
}

static trigmap_status command_trigger(Puppet *puppet, G_GNUC_UNUSED trigmap_unit unit) {
    trigmap_id trigger = any_id(puppet, TRIGMAP_TRIGGERS);
    unsigned how = choose(puppet, 4);
    return how < 2 ? trigmap_enable(puppet->world, trigger, how == 0) : trigmap_run(puppet->world, trigger, how == 2);
}

static trigmap_status change_behavior(Puppet *puppet, trigmap_unit unit) {
    const trigmap_info *behavior = any_info(puppet, TRIGMAP_BEHAVIORS);
    trigmap_value holder =
        choose(puppet, 4) == 0 ? trigmap_id_value(TRIGMAP_PLAYER, any_player(puppet)) : trigmap_unit_value(unit);
    if (choose(puppet, 2) == 0)
        return trigmap_detach(puppet->world, holder, behavior->id);
    trigmap_value args = any_values(puppet, behavior->members, behavior->member_count);
    return trigmap_attach(puppet->world, holder, behavior->id, args.as.list.items, args.as.list.count);
}

static trigmap_status keep_books(Puppet *puppet, trigmap_unit unit) {
    switch (choose(puppet, puppet->keeps_world ? 8 : 10)) {
    case 8:
        return trigmap_is_recording(puppet->world) ? check_recording(puppet) : start_recording(puppet);
    case 9:
        return restore_world(puppet);
    case 0:
        return trigmap_batch_begin(puppet->world);
    case 1:
        return trigmap_batch_end(puppet->world);
    case 2:
        return trigmap_batch_cancel(puppet->world);
    case 3:
        return trigmap_report_error(puppet->world, any_text(puppet));
    case 4:
        return trigmap_set_profiling(puppet->world, choose(puppet, 2) != 0);
    case 5:
        return puppet->depth > 0 ? trigmap_world_free(puppet->world) : trigmap_unit_set_id(puppet->world, unit, 2);
    default:
        return trigmap_unit_keep(puppet->world, unit, choose(puppet, 2) != 0);
    }
}

static trigmap_status read_value(Puppet *puppet, trigmap_unit unit, const trigmap_type **type, trigmap_value *value) {
    static const trigmap_category categories[] = {TRIGMAP_VARIABLES, TRIGMAP_UNIT_FIELDS, TRIGMAP_PLAYER_FIELDS,
                                                  TRIGMAP_MAP_FUNCTIONS};
    trigmap_category category = categories[choose(puppet, G_N_ELEMENTS(categories))];
    const trigmap_info *info = any_info(puppet, category);
    *type = info->type;
    if (category == TRIGMAP_VARIABLES)
        return trigmap_get_variable(puppet->world, info->id, value);
    if (category == TRIGMAP_UNIT_FIELDS)
        return trigmap_get_field(puppet->world, unit, info->id, value);
    if (category == TRIGMAP_PLAYER_FIELDS)
        return trigmap_get_player_field(puppet->world, choose(puppet, 5), info->id, value);
    trigmap_value args = any_values(puppet, info->members, info->member_count);
    return trigmap_call_function(puppet->world, info->id, args.as.list.items, args.as.list.count, value);
}

static trigmap_status read_world(Puppet *puppet, trigmap_unit unit) {
    const trigmap_type *type = NULL;
    trigmap_value value = trigmap_none_value();
    trigmap_status status = TRIGMAP_OK;
    switch (choose(puppet, 6)) {
    case 0:
        status = trigmap_units(puppet->world, &value);
        for (size_t i = 0; status == TRIGMAP_OK && i < value.as.list.count; i++)
            g_assert(trigmap_unit_alive(puppet->world, value.as.list.items[i].as.unit));
        break;
    case 1:
        status = trigmap_units_near(puppet->world, any_point(puppet), 5, &value);
        break;
    case 2:
        status = trigmap_unit_orders(puppet->world, unit, &value);
        g_assert(status != TRIGMAP_OK || value.as.list.count == 0 || trigmap_unit_alive(puppet->world, unit) ||
                 puppet->depth > 0);
        break;
    default:
        status = read_value(puppet, unit, &type, &value);
    }
    const char *text = status == TRIGMAP_OK ? trigmap_format(puppet->world, type, value) : NULL;
    g_string_append_printf(puppet->diary, "reads %s, in phase %u\n", text != NULL ? text : "nothing",
                           trigmap_unit_phase(puppet->world, unit, any_id(puppet, TRIGMAP_BEHAVIORS)));
    return status;
}

static trigmap_status advance(Puppet *puppet, G_GNUC_UNUSED trigmap_unit unit) {
    trigmap_batch_end(puppet->world);
    trigmap_time time = trigmap_now(puppet->world) + choose(puppet, 64) * 8;
    trigmap_status status = trigmap_advance(puppet->world, time);
    g_assert((status == TRIGMAP_OK) == (puppet->depth == 0));
    g_assert(status != TRIGMAP_OK || trigmap_next_due(puppet->world) > time);
    return status;
}

void make_call(Puppet *puppet) {
    static const CallFn calls[] = {spawn,
                                   move,
                                   move,
                                   harm,
                                   harm,
                                   revive,
                                   revive,
                                   change_field,
                                   change_field,
                                   change_player,
                                   move_player,
                                   move_player,
                                   end_order,
                                   end_order,
                                   give_orders,
                                   give_orders,
                                   raise_event,
                                   set_variable,
                                   command_trigger,
                                   change_behavior,
                                   change_behavior,
                                   keep_books,
                                   read_world,
                                   advance,
                                   advance,
                                   advance};
    unsigned which = choose(puppet, G_N_ELEMENTS(calls));
    trigmap_status status = calls[which](puppet, any_unit(puppet));
    g_assert(status == TRIGMAP_OK || trigmap_world_error(puppet->world)[0] != '\0');
    g_string_append_printf(puppet->diary, "call %u: %s\n", which, trigmap_status_text(status));
}
