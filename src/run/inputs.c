/* The public calls that report facts and give commands. Each checks all that it is given before anything changes. */
#include "run/facts.h"

#include "run/heap.h"
#include "run/host.h"
#include "run/players.h"
#include "run/record/record.h"
#include "run/report.h"
#include "run/units.h"

#include <string.h>

/* A fact being put together: just past the end of the inbox if that is where it will go, and else on the world's stack.
 * After the first failure, the other steps do nothing. */
typedef struct Draft {
    TmWorld *world;
    trigmap_status status;
    TmFact head;
    TmSlot *slots; /* NULL until it has room for its values */
    bool in_inbox;
} Draft;

TM_INLINE Draft draft(TmWorld *world, TmFactKind kind) {
    return (Draft){.world = world, .status = tm_may_change(world), .head = {.kind = (uint16_t)kind}};
}

TM_INLINE bool is_fine(const Draft *fact) {
    return G_LIKELY(fact->status == TRIGMAP_OK);
}

TM_INLINE TmSlot *make_room(Draft *fact, size_t width) {
    if (!is_fine(fact))
        return NULL;
    fact->head.width = (uint32_t)width;
    TmWorld *world = fact->world;
    const TmTape *inbox = &world->inbox.waiting;
    fact->in_inbox = G_LIKELY(world->callbacks == 0 && world->stage != TM_OVER &&
                              inbox->capacity - inbox->tail >= TM_FACT_HEAD + width);
    fact->slots = fact->in_inbox ? inbox->slots + inbox->tail : tm_stack_push(world, TM_FACT_HEAD + width);
    return fact->slots + TM_FACT_HEAD;
}

TM_INLINE Draft draft_of_unit(TmWorld *world, TmFactKind kind, trigmap_unit unit) {
    Draft fact = draft(world, kind);
    int64_t place = 0;
    if (is_fine(&fact))
        fact.status = tm_import_unit(world, "the unit", unit, false, &place);
    fact.head.subject = (uint32_t)place;
    return fact;
}

static Draft draft_of_player(TmWorld *world, TmFactKind kind, trigmap_id player) {
    Draft fact = draft(world, kind);
    if (is_fine(&fact))
        fact.status = tm_import_player(world, "the player", player, false);
    fact.head.subject = player;
    return fact;
}

/* Sets the fact's id, and returns its declaration or NULL. */
static const void *name_decl(Draft *fact, const char *what, trigmap_category category, trigmap_id id) {
    const void *decl = is_fine(fact) ? tm_import_id(fact->world, what, category, id) : NULL;
    if (decl == NULL && is_fine(fact))
        fact->status = TRIGMAP_ERROR_ARGUMENT;
    fact->head.id = id;
    return decl;
}

static void refuse_if(Draft *fact, bool is_wrong, const char *name, const char *why) {
    if (is_wrong && is_fine(fact))
        fact->status = tm_refuse(fact->world, TRIGMAP_ERROR_ARGUMENT, "'%s' %s", name, why);
}

static void set_mode(Draft *fact, const char *what, int mode, int last) {
    refuse_if(fact, mode < 0 || mode > last, what, "is none of its enumeration's members");
    fact->head.mode = (uint16_t)mode;
}

static trigmap_status send_from_stack(Draft *fact) {
    TmWorld *world = fact->world;
    size_t width = TM_FACT_HEAD + (size_t)fact->head.width;
    if (is_fine(fact) && world->callbacks > 0) {
        TM_RECORD(world, tm_record_fact(world, (TmFact *)(void *)fact->slots));
        tm_fact_apply(world, (TmFact *)(void *)fact->slots);
    } else if (is_fine(fact) && world->stage != TM_OVER) {
        TmTape *inbox = &world->inbox.waiting;
        if (inbox->capacity - inbox->tail < width && !tm_has_room(world, (inbox->capacity + width) * sizeof(TmSlot)))
            fact->status = tm_refuse_fault(world, TRIGMAP_ERROR_LIMIT);
        else
            memcpy(tm_tape_add(&world->memory, inbox, width), fact->slots, width * sizeof(TmSlot));
    }
    tm_stack_pop(world, fact->slots);
    return fact->status;
}

TM_INLINE trigmap_status send(Draft *fact) {
    if (fact->slots == NULL && make_room(fact, 0) == NULL)
        return fact->status;
    *(TmFact *)(void *)fact->slots = fact->head;
    if (!fact->in_inbox) {
        /* A copy lets the draft itself stay in registers. */
        Draft copy = *fact;
        return send_from_stack(&copy);
    }
    if (is_fine(fact))
        fact->world->inbox.waiting.tail += TM_FACT_HEAD + (size_t)fact->head.width;
    return fact->status;
}

static trigmap_status send_value(Draft *fact, const TmVariable *variable, trigmap_value value) {
    refuse_if(fact, variable != NULL && variable->read_only, variable != NULL ? variable->decl.name : "",
              "can't be set");
    TmSlot *slots = variable != NULL ? make_room(fact, variable->type->width) : NULL;
    if (slots != NULL)
        fact->status = tm_import(fact->world, "the value", variable->type, value, slots);
    return send(fact);
}

static trigmap_status send_args(Draft *fact, const TmDecl *callee, const TmVariables *params, const trigmap_value *args,
                                size_t count) {
    TmSlot *slots = make_room(fact, params->width);
    if (slots != NULL)
        fact->status = tm_import_args(fact->world, callee, params, args, count, slots);
    return send(fact);
}

static trigmap_status send_point(TmWorld *world, TmFactKind kind, trigmap_unit unit, trigmap_point point) {
    Draft fact = draft_of_unit(world, kind, unit);
    TmSlot *slots = make_room(&fact, TM_POINT_WIDTH);
    if (slots != NULL)
        fact.status = tm_import_point(world, "the place", point, slots);
    return send(&fact);
}

/* The values of a fact about two units: the other unit, and perhaps two reals. */
static trigmap_status send_pair(Draft fact, trigmap_unit other, const double *numbers) {
    TmSlot *slots = make_room(&fact, numbers != NULL ? 3 : 1);
    if (slots != NULL) {
        bool is_distance = fact.head.kind == TM_FACT_DISTANCE;
        fact.status =
            tm_import_unit(fact.world, is_distance ? "the other unit" : "the source", other, !is_distance, &slots->i);
        if (numbers != NULL && is_fine(&fact))
            fact.status = tm_import_real(fact.world, is_distance ? "a distance" : "the amount", numbers[0], slots + 1);
        if (numbers != NULL && is_fine(&fact))
            fact.status = tm_import_real(fact.world, is_distance ? "a distance" : "the life", numbers[1], slots + 2);
    }
    return send(&fact);
}

trigmap_status trigmap_add_player(trigmap_world *world, const char *name, trigmap_id *player) {
    trigmap_status status = tm_may_change(world);
    if (status != TRIGMAP_OK)
        return status;
    if (name == NULL || *name == '\0' || player == NULL || !g_utf8_validate(name, -1, NULL))
        return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "a player needs a name in UTF-8, and a place for its id");
    trigmap_id id = GPOINTER_TO_UINT(g_hash_table_lookup(world->player_ids, name));
    if (id == 0) {
        id = (trigmap_id)tm_player_add(world, name, NULL);
        if (id == 0)
            return tm_refuse_fault(world, TRIGMAP_ERROR_LIMIT);
        TM_RECORD(world, tm_record_player(world, name));
    }
    *player = id;
    return TRIGMAP_OK;
}

static trigmap_status send_presence(TmWorld *world, trigmap_id player, bool present) {
    Draft fact = draft_of_player(world, TM_FACT_PRESENT, player);
    fact.head.mode = present;
    return send(&fact);
}

trigmap_status trigmap_player_joined(trigmap_world *world, trigmap_id player) {
    return send_presence(world, player, true);
}

trigmap_status trigmap_player_left(trigmap_world *world, trigmap_id player) {
    return send_presence(world, player, false);
}

trigmap_status trigmap_player_changed(trigmap_world *world, trigmap_id player, trigmap_id field, trigmap_value value) {
    Draft fact = draft_of_player(world, TM_FACT_PLAYER_CHANGED, player);
    return send_value(&fact, name_decl(&fact, "the field", TRIGMAP_PLAYER_FIELDS, field), value);
}

trigmap_status trigmap_set_alliance(trigmap_world *world, trigmap_id player, trigmap_id other, trigmap_stance stance) {
    Draft fact = draft_of_player(world, TM_FACT_ALLIANCE, player);
    fact.status = is_fine(&fact) ? tm_import_player(world, "the other player", other, false) : fact.status;
    fact.head.id = other;
    set_mode(&fact, "stance", (int)stance, TRIGMAP_ALLY);
    return send(&fact);
}

trigmap_status trigmap_unit_spawned(trigmap_world *world, trigmap_id type, trigmap_id owner, trigmap_point at,
                                    uint64_t id, trigmap_unit *unit) {
    Draft fact = draft(world, TM_FACT_SPAWNED);
    TmSlot position[TM_POINT_WIDTH] = {0};
    name_decl(&fact, "the type", TRIGMAP_UNIT_TYPES, type);
    fact.status = is_fine(&fact) ? tm_import_player(world, "the owner", owner, true) : fact.status;
    fact.status = is_fine(&fact) ? tm_import_point(world, "the place", at, position) : fact.status;
    if (!is_fine(&fact))
        return fact.status;
    int64_t place = tm_unit_reserve(world, type, owner, position);
    if (place == 0)
        return tm_refuse_fault(world, TRIGMAP_ERROR_LIMIT);
    tm_unit(world, place)->host_id = id;
    tm_unit_settle_life(tm_unit(world, place));
    fact.head.subject = (uint32_t)place;
    /* Its behaviors may call the host before this returns, so the handle is stored first. */
    trigmap_unit before = unit != NULL ? *unit : 0;
    if (unit != NULL)
        *unit = tm_unit_handle(world, place);
    if (send(&fact) != TRIGMAP_OK) {
        world->units.living--;
        tm_unit_free(world, place);
        if (unit != NULL)
            *unit = before;
    } else if (world->stage == TM_OVER) {
        tm_unit_abandon(world, place);
    }
    return fact.status;
}

/* Moves and damage are most of a game's facts, so a right one goes to the inbox by a short way, which calls nothing.
 * Whatever is in doubt takes the long way. */
TM_INLINE bool is_plain_fact(const TmWorld *world, trigmap_unit unit, size_t width) {
    int64_t place = 0;
    return G_LIKELY(world != NULL && !world->reporting && world->callbacks == 0 && world->stage != TM_OVER &&
                    world->inbox.waiting.capacity - world->inbox.waiting.tail >= TM_FACT_HEAD + width && unit != 0 &&
                    tm_unit_place(world, unit, &place));
}

TM_INLINE TmSlot *add_plain_fact(TmWorld *world, TmFactKind kind, trigmap_unit unit, uint32_t width) {
    TmFact *fact = tm_fact_at(&world->inbox.waiting, world->inbox.waiting.tail);
    world->inbox.waiting.tail += TM_FACT_HEAD + width;
    *fact = (TmFact){.kind = (uint16_t)kind, .subject = (uint32_t)unit, .width = width};
    return tm_fact_values(fact);
}

TM_INLINE trigmap_status send_move(TmWorld *world, trigmap_unit unit, const trigmap_point *to) {
    TmReal x = 0;
    TmReal y = 0;
    TmReal z = 0;
    TmSlot point[TM_POINT_WIDTH];
    if (is_plain_fact(world, unit, TM_POINT_WIDTH) && tm_real_from_double_quickly(to->x, &x) &&
        tm_real_from_double_quickly(to->y, &y) && (to->z == 0 || tm_real_from_double_quickly(to->z, &z)) &&
        tm_point_make(x, y, z, point)) {
        memcpy(add_plain_fact(world, TM_FACT_MOVED, unit, TM_POINT_WIDTH), point, sizeof point);
        return TRIGMAP_OK;
    }
    return send_point(world, TM_FACT_MOVED, unit, *to);
}

trigmap_status trigmap_unit_moved(trigmap_world *world, trigmap_unit unit, trigmap_point to) {
    return send_move(world, unit, &to);
}

trigmap_status trigmap_unit_teleported(trigmap_world *world, trigmap_unit unit, trigmap_point to) {
    return send_point(world, TM_FACT_TELEPORTED, unit, to);
}

trigmap_status trigmap_unit_revived(trigmap_world *world, trigmap_unit unit, trigmap_point at) {
    return send_point(world, TM_FACT_REVIVED, unit, at);
}

__attribute__((noinline)) static trigmap_status send_damage(TmWorld *world, trigmap_unit unit, trigmap_unit source,
                                                            double amount, double life) {
    return send_pair(draft_of_unit(world, TM_FACT_DAMAGED, unit), source, (const double[]){amount, life});
}

trigmap_status trigmap_unit_damaged(trigmap_world *world, trigmap_unit unit, trigmap_unit source, double amount,
                                    double life) {
    int64_t place = 0;
    TmReal lost = 0;
    TmReal left = 0;
    if (!is_plain_fact(world, unit, 3) || !tm_unit_place(world, source, &place) ||
        !tm_real_from_double_quickly(amount, &lost) || !tm_real_from_double_quickly(life, &left))
        return send_damage(world, unit, source, amount, life);
    TmSlot *values = add_plain_fact(world, TM_FACT_DAMAGED, unit, 3);
    values[0].i = place;
    values[1].i = lost;
    values[2].i = left;
    return TRIGMAP_OK;
}

trigmap_status trigmap_unit_died(trigmap_world *world, trigmap_unit unit, trigmap_unit source) {
    return send_pair(draft_of_unit(world, TM_FACT_DIED, unit), source, NULL);
}

trigmap_status trigmap_unit_removed(trigmap_world *world, trigmap_unit unit) {
    Draft fact = draft_of_unit(world, TM_FACT_REMOVED, unit);
    return send(&fact);
}

trigmap_status trigmap_unit_changed(trigmap_world *world, trigmap_unit unit, trigmap_id field, trigmap_value value) {
    Draft fact = draft_of_unit(world, TM_FACT_CHANGED, unit);
    return send_value(&fact, name_decl(&fact, "the field", TRIGMAP_UNIT_FIELDS, field), value);
}

trigmap_status trigmap_distance_changed(trigmap_world *world, trigmap_unit unit, trigmap_unit other, double before,
                                        double after) {
    const double beyond = tm_real_to_double(2 * TM_RANGE_MAX);
    Draft fact = draft_of_unit(world, TM_FACT_DISTANCE, unit);
    refuse_if(&fact, before < 0 || after < 0, "distance", "is negative");
    if (is_fine(&fact) && !world->host_reports_approaches) {
        fact.status = tm_refuse(world, TRIGMAP_ERROR_STATE,
                                "this world works out approaches itself: see host_reports_approaches");
    }
    return send_pair(fact, other, (const double[]){before > beyond ? beyond : before, after > beyond ? beyond : after});
}

trigmap_status trigmap_order_ended(trigmap_world *world, trigmap_ticket ticket, trigmap_outcome outcome) {
    Draft fact = draft(world, TM_FACT_ORDER_ENDED);
    set_mode(&fact, "outcome", (int)outcome, TRIGMAP_CANCELLED);
    TmSlot *slots = make_room(&fact, 1);
    if (slots != NULL)
        slots->i = (int64_t)ticket;
    return send(&fact);
}

trigmap_status trigmap_raise(trigmap_world *world, trigmap_id event, const trigmap_value *args, size_t count) {
    Draft fact = draft(world, TM_FACT_EVENT);
    const TmEntry *entry = name_decl(&fact, "the event", TRIGMAP_EVENTS, event);
    if (entry == NULL)
        return fact.status;
    refuse_if(&fact, entry->decl.origin == TRIGMAP_BUILT_IN && !entry->from_host, entry->decl.name,
              "is raised by the engine alone: report the fact that causes it");
    return send_args(&fact, &entry->decl, &entry->params, args, count);
}

trigmap_status trigmap_units_moved(trigmap_world *world, const trigmap_unit *units, const trigmap_point *to,
                                   size_t count) {
    trigmap_status status = tm_may_change(world);
    if (status == TRIGMAP_OK && count > 0 && (units == NULL || to == NULL))
        return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "the units or their places are NULL");
    /* Inside a callback nothing can be taken back, so all are checked first. */
    for (size_t i = 0; i < count && status == TRIGMAP_OK && world->callbacks > 0; i++) {
        TmSlot slots[TM_POINT_WIDTH];
        status = tm_import_unit(world, "the unit", units[i], false, &slots->i);
        status = status == TRIGMAP_OK ? tm_import_point(world, "the place", to[i], slots) : status;
    }
    if (status != TRIGMAP_OK)
        return status;
    TmTape *inbox = &world->inbox.waiting;
    size_t before = inbox->tail - inbox->head;
    for (size_t i = 0; i < count && status == TRIGMAP_OK; i++) {
        status = send_move(world, units[i], &to[i]);
        if (status != TRIGMAP_OK) {
            inbox->tail = inbox->head + before;
            tm_refuse(world, status, "move %zu: %s", i, world->reports.wrong_call->str);
        }
    }
    return status;
}

trigmap_status trigmap_batch_begin(trigmap_world *world) {
    if (world == NULL)
        return TRIGMAP_ERROR_ARGUMENT;
    if (world->advancing || world->inbox.in_batch) {
        return tm_refuse(world, TRIGMAP_ERROR_STATE, "a batch can't be opened inside a %s",
                         world->advancing ? "callback" : "batch");
    }
    world->inbox.in_batch = true;
    world->inbox.batch_status = TRIGMAP_OK;
    world->inbox.batch_start = world->inbox.waiting.tail;
    return TRIGMAP_OK;
}

static trigmap_status close_batch(TmWorld *world, bool cancelled) {
    if (world == NULL || !world->inbox.in_batch)
        return world != NULL ? tm_refuse(world, TRIGMAP_ERROR_STATE, "no batch is open") : TRIGMAP_ERROR_ARGUMENT;
    TmInbox *inbox = &world->inbox;
    inbox->in_batch = false;
    if (cancelled || inbox->batch_status != TRIGMAP_OK)
        tm_facts_drop(world, &inbox->waiting, inbox->batch_start, true);
    return cancelled ? TRIGMAP_OK : inbox->batch_status;
}

trigmap_status trigmap_batch_end(trigmap_world *world) {
    return close_batch(world, false);
}

trigmap_status trigmap_batch_cancel(trigmap_world *world) {
    return close_batch(world, true);
}

trigmap_status trigmap_set_variable(trigmap_world *world, trigmap_id variable, trigmap_value value) {
    Draft fact = draft(world, TM_FACT_SET);
    return send_value(&fact, name_decl(&fact, "the variable", TRIGMAP_VARIABLES, variable), value);
}

static trigmap_status send_trigger(TmWorld *world, TmFactKind kind, trigmap_id id, bool flag) {
    Draft fact = draft(world, kind);
    const TmTrigger *trigger = name_decl(&fact, "the trigger", TRIGMAP_TRIGGERS, id);
    if (trigger != NULL) {
        refuse_if(&fact, trigger->behavior != NULL, trigger->decl.name, "is a behavior's trigger");
        refuse_if(&fact, kind == TM_FACT_RUN && trigger->captures != NULL, trigger->decl.name,
                  "reads its event, so only an event can start it");
    }
    fact.head.mode = flag;
    return send(&fact);
}

trigmap_status trigmap_enable(trigmap_world *world, trigmap_id trigger, bool enabled) {
    return send_trigger(world, TM_FACT_ENABLE, trigger, enabled);
}

trigmap_status trigmap_run(trigmap_world *world, trigmap_id trigger, bool check) {
    return send_trigger(world, TM_FACT_RUN, trigger, check);
}

trigmap_status trigmap_give_orders(trigmap_world *world, trigmap_unit unit, trigmap_order_mode mode, const char *name,
                                   const trigmap_new_order *orders, size_t count) {
    Draft fact = draft_of_unit(world, TM_FACT_ORDERS, unit);
    set_mode(&fact, "mode", (int)mode, TRIGMAP_INSERT);
    refuse_if(&fact, count > 0 && orders == NULL, "orders", "is NULL");
    size_t width = 1;
    count = orders != NULL ? count : 0;
    for (size_t i = 0; i < count && orders != NULL && is_fine(&fact); i++) {
        const TmEntry *entry = name_decl(&fact, "an order", TRIGMAP_ORDERS, orders[i].order);
        if (entry != NULL) {
            const TmBinding *binding = &world->host->orders[entry->decl.id];
            refuse_if(&fact, binding->start == NULL && !binding->is_hold, entry->decl.name, "isn't bound");
            width += 1 + (size_t)entry->params.width;
        }
    }
    refuse_if(&fact, width > INT32_MAX, "orders", "are too many");
    TmSlot *slots = make_room(&fact, width);
    if (slots != NULL) {
        fact.status = tm_import(world, "the name", tm_simple_type(world->map, TM_TEXT),
                                trigmap_text_value(name != NULL ? name : ""), slots++);
        for (size_t i = 0; i < count && is_fine(&fact); i++) {
            const TmEntry *entry = tm_map_get(world->map, TRIGMAP_ORDERS, orders[i].order);
            slots->i = entry->decl.id;
            fact.status =
                tm_import_args(world, &entry->decl, &entry->params, orders[i].args, orders[i].arg_count, slots + 1);
            slots += 1 + entry->params.width;
        }
    }
    return send(&fact);
}

/* NULL after a failure. */
static const TmBehavior *name_behavior(Draft *fact, trigmap_value holder, trigmap_id id) {
    const TmBehavior *behavior = name_decl(fact, "the behavior", TRIGMAP_BEHAVIORS, id);
    TmSlot subject = {0};
    if (behavior != NULL) {
        const TmType *type = tm_simple_type(fact->world->map, behavior->of_player ? TM_PLAYER : TM_UNIT);
        fact->status = tm_import(fact->world, "the behavior's holder", type, holder, &subject);
        refuse_if(fact, subject.i == 0, behavior->decl.name, "can't be on none");
    }
    fact->head.subject = (uint32_t)subject.i;
    return is_fine(fact) ? behavior : NULL;
}

trigmap_status trigmap_attach(trigmap_world *world, trigmap_value to, trigmap_id behavior, const trigmap_value *args,
                              size_t count) {
    Draft fact = draft(world, TM_FACT_ATTACH);
    const TmBehavior *named = name_behavior(&fact, to, behavior);
    if (named == NULL)
        return fact.status;
    TmVariables params = tm_behavior_params(named);
    return send_args(&fact, &named->decl, &params, args, count);
}

trigmap_status trigmap_detach(trigmap_world *world, trigmap_value from, trigmap_id behavior) {
    Draft fact = draft(world, TM_FACT_DETACH);
    name_behavior(&fact, from, behavior);
    return send(&fact);
}
