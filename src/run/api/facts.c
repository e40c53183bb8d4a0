/* What the host's facts and commands do to a world. */
#include "run/api/facts.h"

#include "run/engine/answered-actions.h"
#include "run/engine/approaches.h"
#include "run/engine/behaviors.h"
#include "run/engine/modifiers.h"
#include "run/engine/orders.h"
#include "run/engine/removal.h"
#include "run/engine/side-changes.h"
#include "run/engine/triggers.h"
#include "run/engine/units.h"
#include "run/engine/walking.h"
#include "run/store/errors.h"
#include "run/store/faults.h"
#include "run/store/heap.h"
#include "run/store/instances.h"
#include "run/store/ownership.h"
#include "run/store/players.h"
#include "run/store/queue.h"
#include "run/store/unit-table.h"
#include "run/store/walks.h"

static bool give_orders(TmWorld *world, TmFact *fact) {
    TmSlot *values = tm_fact_values(fact);
    TmOrderBlock block = {0};
    bool owned = true;
    for (TmSlot *at = values + 1; at < values + fact->width && owned;) {
        const TmEntry *entry = tm_map_get(world->map, TRIGMAP_ORDERS, at->i);
        owned = tm_own_args(world, &entry->params, at + 1);
        if (owned)
            tm_block_add(world, &block, entry, at + 1);
        at += 1 + entry->params.width;
    }
    tm_give_orders(world, fact->subject, (trigmap_order_mode)fact->mode, values[0], block);
    return owned;
}

static bool change_field(TmWorld *world, TmFact *fact) {
    const TmVariable *field = tm_map_get(world->map, TRIGMAP_UNIT_FIELDS, fact->id);
    TmUnit *unit = tm_unit(world, fact->subject);
    TmModifiedField *modified = tm_find_modified(world, fact->subject, field);
    if (field->offset == TM_UNIT_KIND && tm_fact_values(fact)->i == 0)
        return tm_fail(world, "field-of-none", "a unit's type can't be none");
    if (field->type->has_lists && !tm_own(world, field->type, tm_fact_values(fact), false))
        return false;
    if (unit->state == TM_RESERVED)
        tm_unit_preset(unit, field, tm_fact_values(fact));
    else if (modified != NULL)
        return tm_hear_of_modified(world, modified, tm_fact_values(fact)->i);
    else if (tm_is_alive(world, fact->subject))
        tm_unit_store(world, fact->subject, field, tm_fact_values(fact));
    return true;
}

static bool set_value(TmWorld *world, TmFact *fact) {
    bool is_variable = fact->kind == TM_FACT_SET;
    const TmVariable *variable =
        tm_map_get(world->map, is_variable ? TRIGMAP_VARIABLES : TRIGMAP_PLAYER_FIELDS, fact->id);
    if (variable->type->has_lists && !tm_own(world, variable->type, tm_fact_values(fact), false))
        return false;
    if (is_variable) {
        tm_copy_slots(world->globals + variable->offset, tm_fact_values(fact), variable->type->width);
        tm_invalidate(world, tm_key(TM_ON_GLOBAL, variable->offset, 0));
    } else {
        tm_change_player_field(world, fact->subject, variable, tm_fact_values(fact));
    }
    return true;
}

static bool spawn(TmWorld *world, TmFact *fact) {
    tm_unit_complete(world, fact->subject);
    tm_unit_arrive(world, fact->subject, false);
    return true;
}

static bool move(TmWorld *world, TmFact *fact) {
    tm_unit_move(world, fact->subject, tm_fact_values(fact), fact->kind == TM_FACT_MOVED ? TM_WALKED : TM_TELEPORTED);
    return true;
}

static bool walk(TmWorld *world, TmFact *fact) {
    const TmSlot *values = tm_fact_values(fact);
    uint32_t count = (fact->width - 1) / TM_POINT_WIDTH;
    if (!tm_has_room(world, sizeof(TmWalker) + count * sizeof(TmXYZ)))
        return false;
    tm_start_walk(world, fact->subject, values[0].i, values + 1, count);
    return true;
}

static bool follow(TmWorld *world, TmFact *fact) {
    const TmSlot *values = tm_fact_values(fact);
    if (!tm_has_room(world, sizeof(TmWalker)))
        return false;
    tm_start_following(world, fact->subject, values[1].i, values[0].i, values[2].i);
    return true;
}

static bool damage(TmWorld *world, TmFact *fact) {
    const TmSlot *values = tm_fact_values(fact);
    tm_unit_damaged(world, fact->subject, values[0].i, values[1].i, values[2].i);
    return true;
}

static bool die(TmWorld *world, TmFact *fact) {
    tm_unit_make_gone(world, fact->subject, TM_DIED, tm_fact_values(fact)->i);
    return true;
}

static bool remove_unit(TmWorld *world, TmFact *fact) {
    tm_unit_make_gone(world, fact->subject, TM_REMOVED, 0);
    return true;
}

static bool revive(TmWorld *world, TmFact *fact) {
    return tm_unit_revive(world, fact->subject, tm_fact_values(fact));
}

static bool change_distance(TmWorld *world, TmFact *fact) {
    const TmSlot *values = tm_fact_values(fact);
    tm_distance_changed(world, fact->subject, values[0].i, values[1].i, values[2].i);
    return true;
}

static bool attach(TmWorld *world, TmFact *fact) {
    return tm_attach(world, fact->subject, tm_fact_decl(world, fact), tm_fact_values(fact));
}

static bool detach(TmWorld *world, TmFact *fact) {
    tm_detach_heir(world, fact->subject, tm_fact_decl(world, fact));
    return true;
}

static bool set_presence(TmWorld *world, TmFact *fact) {
    tm_player_present(world, fact->subject, fact->mode != 0);
    return true;
}

static bool remove_player(TmWorld *world, TmFact *fact) {
    if (fact->subject <= tm_map_count(world->map, TRIGMAP_PLAYERS) || world->callbacks > 0)
        return tm_fail(world, "host-failed", "this player can't be removed now");
    tm_remove_player(world, fact->subject);
    return true;
}

static bool set_alliance(TmWorld *world, TmFact *fact) {
    tm_change_stance(world, fact->subject, fact->id, (trigmap_stance)fact->mode);
    return true;
}

static bool end_order(TmWorld *world, TmFact *fact) {
    tm_order_ended(world, (trigmap_ticket)tm_fact_values(fact)->i, (trigmap_outcome)fact->mode);
    return true;
}

static bool raise_event(TmWorld *world, TmFact *fact) {
    if (!tm_own_args(world, &world->program->events[fact->id].event->params, tm_fact_values(fact)))
        return false;
    tm_raise_event(world, fact->id, tm_fact_values(fact));
    return true;
}

static bool enable(TmWorld *world, TmFact *fact) {
    tm_set_enabled(world, tm_fact_decl(world, fact), NULL, fact->mode != 0);
    return true;
}

static bool run(TmWorld *world, TmFact *fact) {
    tm_queue_start(world, tm_fact_decl(world, fact), fact->mode != 0);
    return true;
}

static bool answer(TmWorld *world, TmFact *fact) {
    const TmEntry *action = tm_fact_decl(world, fact);
    TmSlot *values = tm_fact_values(fact);
    bool is_refused = fact->kind == TM_FACT_REFUSED;
    bool fine = is_refused || tm_own_args(world, &action->answer, values);
    tm_take_answer(world, (uint64_t)values->i, action, is_refused || !fine ? NULL : values + 1);
    return fine;
}

static bool change_function(TmWorld *world, TmFact *fact) {
    const TmSlot *about = tm_fact_values(fact);
    tm_invalidate(world, tm_function_key(fact->id, about[0].i != 0 ? about[0].i : about[1].i, about[0].i == 0));
    return true;
}

static const char *refuse_unanswered(const void *decl) {
    return ((const TmEntry *)decl)->is_answered ? NULL : "neither answers nor can fail";
}

static const char *refuse_unwatchable(const void *decl) {
    return ((const TmEntry *)decl)->is_watchable ? NULL : "isn't declared watchable";
}

static const char *refuse_read_only(const void *decl) {
    return ((const TmVariable *)decl)->read_only ? "can't be set" : NULL;
}

static const char *refuse_engine_event(const void *decl) {
    const TmEntry *event = decl;
    return event->decl.origin == TRIGMAP_BUILT_IN && !event->from_host
               ? "is raised by the engine alone: report the fact that causes it"
               : NULL;
}

static const char *refuse_behavior_trigger(const void *decl) {
    return ((const TmTrigger *)decl)->behavior != NULL ? "is a behavior's trigger" : NULL;
}

static const char *refuse_unrunnable(const void *decl) {
    const TmTrigger *trigger = decl;
    return trigger->behavior == NULL && trigger->captures != NULL ? "reads its event, so only an event can start it"
                                                                  : refuse_behavior_trigger(decl);
}

/* clang-format off */
const TmFactForm tm_fact_forms[TM_FACT_KIND_COUNT] = {
    [TM_FACT_SPAWNED] = {"spawned", spawn, .subject = TM_OF_UNIT},
    [TM_FACT_MOVED] = {"moved", move, TM_OF_UNIT, .needs_living = true, .values = {{"the place", TM_POINT, false}}},
    [TM_FACT_TELEPORTED] = {"teleported", move, TM_OF_UNIT, .needs_living = true, .values = {{"the place", TM_POINT, false}}},
    [TM_FACT_DAMAGED] = {"damaged", damage, TM_OF_UNIT, .needs_living = true,
        .values = {{"the source", TM_UNIT, false}, {"the amount", TM_REAL, false}, {"the life", TM_REAL, false}}},
    [TM_FACT_DIED] = {"died", die, TM_OF_UNIT, .needs_living = true, .values = {{"the source", TM_UNIT, false}}},
    [TM_FACT_REVIVED] = {"revived", revive, TM_OF_UNIT, .values = {{"the place", TM_POINT, false}}},
    [TM_FACT_REMOVED] = {"removed", remove_unit, TM_OF_UNIT, .needs_living = true},
    [TM_FACT_CHANGED] = {"changed", change_field, TM_OF_UNIT,
        .id = {"the field", TRIGMAP_UNIT_FIELDS, refuse_read_only}, .payload = TM_VARIABLE_VALUE},
    [TM_FACT_DISTANCE] = {"distance", change_distance, TM_OF_UNIT,
        .values = {{"the other unit", TM_UNIT, true}, {"a distance", TM_REAL, false}, {"a distance", TM_REAL, false}}},
    [TM_FACT_ORDERS] = {"orders", give_orders, TM_OF_UNIT, .needs_living = true,
        .mode = {"mode", {"replace", "append", "insert"}}, .payload = TM_ORDER_BLOCK},
    [TM_FACT_ATTACH] = {"attach", attach, TM_OF_HOLDER, .needs_living = true,
        .id = {"the behavior", TRIGMAP_BEHAVIORS, NULL}, .payload = TM_ARGUMENTS},
    [TM_FACT_DETACH] = {"detach", detach, TM_OF_HOLDER, .needs_living = true,
        .id = {"the behavior", TRIGMAP_BEHAVIORS, NULL}},
    [TM_FACT_PRESENT] = {"present", set_presence, TM_OF_PLAYER, .mode = {"present", {"false", "true"}}},
    [TM_FACT_PLAYER_CHANGED] = {"player_changed", set_value, TM_OF_PLAYER,
        .id = {"the field", TRIGMAP_PLAYER_FIELDS, refuse_read_only}, .payload = TM_VARIABLE_VALUE},
    [TM_FACT_ALLIANCE] = {"alliance", set_alliance, TM_OF_PLAYER,
        .id = {"the other player", TRIGMAP_PLAYERS, NULL}, .mode = {"stance", {"enemy", "neutral", "ally"}}},
    [TM_FACT_ORDER_ENDED] = {"order_ended", end_order,
        .mode = {"outcome", {"done", "failed", "cancelled"}}, .payload = TM_TICKET},
    [TM_FACT_EVENT] = {"event", raise_event,
        .id = {"the event", TRIGMAP_EVENTS, refuse_engine_event}, .payload = TM_ARGUMENTS},
    [TM_FACT_SET] = {"set", set_value,
        .id = {"the variable", TRIGMAP_VARIABLES, refuse_read_only}, .payload = TM_VARIABLE_VALUE},
    [TM_FACT_ENABLE] = {"enable", enable,
        .id = {"the trigger", TRIGMAP_TRIGGERS, refuse_behavior_trigger}, .mode = {"enabled", {"false", "true"}}},
    [TM_FACT_RUN] = {"run", run,
        .id = {"the trigger", TRIGMAP_TRIGGERS, refuse_unrunnable}, .mode = {"check", {"unchecked", "checked"}}},
    [TM_FACT_ANSWERED] = {"answered", answer, .id = {"the action", TRIGMAP_ACTIONS, refuse_unanswered},
                          .payload = TM_ARGUMENTS},
    [TM_FACT_REFUSED] = {"refused", answer, .id = {"the action", TRIGMAP_ACTIONS, refuse_unanswered},
                         .values = {{"the request", TM_INT, false}}},
    [TM_FACT_FUNCTION_CHANGED] = {"function_changed", change_function,
                                  .id = {"the function", TRIGMAP_FUNCTIONS, refuse_unwatchable},
                                  .values = {{"the unit", TM_UNIT, false}, {"the player", TM_PLAYER, false}}},
    [TM_FACT_PLAYER_REMOVED] = {"player_removed", remove_player, .subject = TM_OF_PLAYER},
    [TM_FACT_WALKS] = {"walks", walk, TM_OF_UNIT, .needs_living = true, .payload = TM_WITH_POINTS,
        .values = {{"the speed", TM_REAL, false}}},
    [TM_FACT_FOLLOWS] = {"follows", follow, TM_OF_UNIT, .needs_living = true,
        .values = {{"the target", TM_UNIT, true}, {"the speed", TM_REAL, false}, {"the distance", TM_REAL, false}}},
};
/* clang-format on */

int tm_fact_mode_count(const TmFactForm *form) {
    int count = 0;
    while (form->mode.words[count] != NULL)
        count++;
    return count;
}

const void *tm_fact_decl(const TmWorld *world, const TmFact *fact) {
    return tm_map_get(world->map, tm_fact_forms[fact->kind].id.category, fact->id);
}

TmKind tm_fact_subject_kind(const TmWorld *world, const TmFact *fact) {
    TmSubject subject = tm_fact_forms[fact->kind].subject;
    if (subject == TM_OF_HOLDER)
        return ((const TmBehavior *)tm_fact_decl(world, fact))->of_player ? TM_PLAYER : TM_UNIT;
    return subject == TM_OF_NOTHING ? TM_NONE : (subject == TM_OF_UNIT ? TM_UNIT : TM_PLAYER);
}

TmVariables tm_fact_params(const TmWorld *world, const TmFact *fact) {
    const TmDecl *decl = tm_fact_decl(world, fact);
    if (decl->category == TRIGMAP_ACTIONS)
        return ((const TmEntry *)decl)->answer;
    return decl->category == TRIGMAP_BEHAVIORS ? tm_behavior_params((const TmBehavior *)decl)
                                               : ((const TmEntry *)decl)->params;
}

void tm_fact_apply(TmWorld *world, TmFact *fact) {
    const TmFactForm *form = &tm_fact_forms[fact->kind];
    TmKind subject = tm_fact_subject_kind(world, fact);
    bool is_ignored = subject == TM_UNIT ? form->needs_living && !tm_is_alive(world, fact->subject)
                                         : subject == TM_PLAYER && !tm_player_exists(world, fact->subject);
    if (!is_ignored && !form->apply(world, fact))
        tm_report_fault(world, (TmSpan){.source = world->map->sources->pdata[0]});
}

static void visit_all(const TmVariables *params, const TmSlot *args, TmValueVisitor visit, void *context) {
    for (uint32_t i = 0; i < params->count; i++)
        visit(context, params->at[i]->type, args + params->at[i]->offset);
}

static void visit_orders(const TmMap *map, const TmFact *fact, const TmSlot *values, TmValueVisitor visit,
                         void *context) {
    visit(context, tm_simple_type(map, TM_TEXT), values);
    for (const TmSlot *at = values + 1; at < values + fact->width;) {
        const TmEntry *entry = tm_map_get(map, TRIGMAP_ORDERS, at->i);
        visit(context, tm_simple_type(map, TM_INT), at);
        visit_all(&entry->params, at + 1, visit, context);
        at += 1 + entry->params.width;
    }
}

void tm_fact_each_value(TmWorld *world, TmFact *fact, TmValueVisitor visit, void *context) {
    const TmFactForm *form = &tm_fact_forms[fact->kind];
    const TmSlot *values = tm_fact_values(fact);
    if (tm_fact_subject_kind(world, fact) == TM_UNIT)
        visit(context, tm_simple_type(world->map, TM_UNIT), &(TmSlot){.i = fact->subject});
    if (form->payload == TM_VARIABLE_VALUE) {
        visit(context, ((const TmVariable *)tm_fact_decl(world, fact))->type, values);
    } else if (form->payload == TM_ORDER_BLOCK) {
        visit_orders(world->map, fact, values, visit, context);
    } else if (form->payload == TM_ARGUMENTS) {
        TmVariables params = tm_fact_params(world, fact);
        visit_all(&params, values, visit, context);
    }
    for (const struct TmFactValue *value = form->values; value->what != NULL; value++) {
        visit(context, tm_simple_type(world->map, value->kind), values);
        values += tm_simple_type(world->map, value->kind)->width;
    }
}
