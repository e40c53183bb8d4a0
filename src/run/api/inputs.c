/* The public calls that report facts and give commands. Each checks all that it is given before anything changes. */
#include "run/api/inputs.h"

#include "run/api/world.h"
#include "run/engine/host.h"
#include "run/store/exchange.h"
#include "run/store/heap.h"
#include "run/store/journal-hooks.h"
#include "run/store/players.h"
#include "run/store/shade.h"
#include "run/store/stack.h"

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
    const TmSlotBuffer *inbox = &world->inbox.waiting;
    fact->in_inbox = G_LIKELY(world->callbacks == 0 && world->stage != TM_OVER &&
                              inbox->capacity - inbox->tail >= TM_FACT_HEAD + width);
    fact->slots = fact->in_inbox ? inbox->slots + inbox->tail : tm_stack_push(world, TM_FACT_HEAD + width);
    return fact->slots + TM_FACT_HEAD;
}

/* Sets the fact's id, and returns its declaration or NULL. */
TM_INLINE const void *name_decl(Draft *fact, const char *what, trigmap_category category, trigmap_id id) {
    fact->head.id = id;
    if (!is_fine(fact))
        return NULL;
    if (G_LIKELY(id - 1 < tm_map_count(fact->world->map, category)))
        return tm_map_get(fact->world->map, category, id);
    /* Only a wrong id takes this call, for its message. */
    fact->status = TRIGMAP_ERROR_ARGUMENT;
    return tm_import_id(fact->world, what, category, id);
}

TM_INLINE void refuse_if(Draft *fact, bool is_wrong, const char *name, const char *why) {
    if (is_wrong && is_fine(fact))
        fact->status = tm_refuse(fact->world, TRIGMAP_ERROR_ARGUMENT, "'%s' %s", name, why);
}

static trigmap_status send_from_stack(TmWorld *world, TmSlot *slots, trigmap_status status) {
    TmFact *fact = (TmFact *)(void *)slots;
    size_t width = TM_FACT_HEAD + (size_t)fact->width;
    if (status == TRIGMAP_OK && world->callbacks > 0) {
        TM_RECORD(world, fact, world, fact);
        tm_fact_apply(world, fact);
    } else if (status == TRIGMAP_OK && world->stage != TM_OVER) {
        TmSlotBuffer *inbox = &world->inbox.waiting;
        if (inbox->capacity - inbox->tail < width && !tm_has_room(world, (inbox->capacity + width) * sizeof(TmSlot)))
            status = tm_refuse_fault(world, TRIGMAP_ERROR_LIMIT);
        else
            memcpy(tm_buffer_add(&world->memory, inbox, width), slots, width * sizeof(TmSlot));
    }
    tm_stack_pop(world, slots);
    return status;
}

TM_INLINE trigmap_status send(Draft *fact) {
    if (fact->slots == NULL && make_room(fact, 0) == NULL)
        return fact->status;
    *(TmFact *)(void *)fact->slots = fact->head;
    if (!fact->in_inbox)
        return send_from_stack(fact->world, fact->slots, fact->status);
    if (is_fine(fact))
        fact->world->inbox.waiting.tail += TM_FACT_HEAD + (size_t)fact->head.width;
    return fact->status;
}

TM_INLINE void name_unit(Draft *fact, trigmap_unit unit) {
    int64_t place = 0;
    if (is_fine(fact)) {
        fact->status = tm_import_unit(fact->world, "the unit", unit, false, &place);
        tm_unit_barrier(fact->world, place);
    }
    fact->head.subject = (uint32_t)place;
}

TM_INLINE void import_subject(Draft *fact, trigmap_value subject) {
    TmWorld *world = fact->world;
    TmSubject kind = tm_fact_forms[fact->head.kind].subject;
    TmSlot slot = {.i = kind == TM_OF_PLAYER ? subject.as.id : 0};
    if (kind == TM_OF_UNIT) {
        name_unit(fact, subject.as.unit);
        return;
    }
    if (kind == TM_OF_PLAYER) {
        fact->status = tm_import_player(world, "the player", subject.as.id, false);
    } else if (kind == TM_OF_HOLDER) {
        const TmType *type = tm_simple_type(world->map, tm_fact_subject_kind(world, &fact->head));
        fact->status = tm_import(world, "the behavior's holder", type, subject, &slot);
        refuse_if(fact, slot.i == 0, ((const TmDecl *)tm_fact_decl(world, &fact->head))->name, "can't be on none");
    }
    fact->head.subject = (uint32_t)slot.i;
}

TM_INLINE void import_id(Draft *fact, const TmFactForm *form, trigmap_id id) {
    if (form->id.category == TRIGMAP_PLAYERS) {
        fact->status = tm_import_player(fact->world, form->id.what, id, false);
        fact->head.id = id;
        return;
    }
    const TmDecl *decl = name_decl(fact, form->id.what, form->id.category, id);
    const char *refusal = decl != NULL && form->id.refusal != NULL ? form->id.refusal(decl) : NULL;
    if (refusal != NULL)
        refuse_if(fact, true, decl->name, refusal);
}

TM_INLINE Draft draft_head(TmWorld *world, TmFactKind kind, const TmFactArgs *args) {
    const TmFactForm *form = &tm_fact_forms[kind];
    Draft fact = draft(world, kind);
    if (is_fine(&fact) && form->id.what != NULL)
        import_id(&fact, form, args->id);
    if (is_fine(&fact) && form->subject != TM_OF_NOTHING)
        import_subject(&fact, args->subject);
    if (form->mode.what != NULL) {
        refuse_if(&fact, args->mode < 0 || args->mode >= tm_fact_mode_count(form), form->mode.what,
                  "is none of its enumeration's members");
        fact.head.mode = (uint16_t)args->mode;
    }
    return fact;
}

/* The analyzer can't see the table, by which a fact that comes without values wants none.
 * NOLINTBEGIN(clang-analyzer-core.NullDereference) */
TM_INLINE void import_fixed_values(Draft *fact, const struct TmFactValue *wanted, const trigmap_value *values) {
    const TmMap *map = fact->world->map;
    size_t width = 0;
    for (size_t i = 0; wanted[i].what != NULL; i++)
        width += tm_simple_type(map, wanted[i].kind)->width;
    TmSlot *slots = make_room(fact, width);
    for (; wanted->what != NULL && is_fine(fact); wanted++, values++) {
        const TmType *type = tm_simple_type(map, wanted->kind);
        fact->status = tm_import(fact->world, wanted->what, type, *values, slots);
        if (is_fine(fact) && wanted->is_never_none && slots->i == 0)
            fact->status = tm_refuse(fact->world, TRIGMAP_ERROR_ARGUMENT, "%s is none", wanted->what);
        slots += type->width;
    }
}

TM_INLINE trigmap_status send_fact(TmWorld *world, TmFactKind kind, const TmFactArgs *args) {
    const TmFactForm *form = &tm_fact_forms[kind];
    Draft fact = draft_head(world, kind, args);
    if (!is_fine(&fact))
        return fact.status;
    if (form->payload == TM_VARIABLE_VALUE) {
        const TmType *type = ((const TmVariable *)tm_map_get(world->map, form->id.category, args->id))->type;
        fact.status = tm_import(world, "the value", type, args->values[0], make_room(&fact, type->width));
    } else if (form->payload == TM_ARGUMENTS) {
        TmVariables params = tm_fact_params(world, &fact.head);
        fact.status = tm_import_args(world, tm_fact_decl(world, &fact.head), &params, args->values, args->count,
                                     make_room(&fact, params.width));
    } else if (form->payload == TM_TICKET) {
        make_room(&fact, 1)->i = args->values->as.integer;
    } else {
        import_fixed_values(&fact, form->values, args->values);
    }
    return send(&fact);
}

/* NOLINTEND(clang-analyzer-core.NullDereference) */

trigmap_status tm_send_fact(TmWorld *world, TmFactKind kind, const TmFactArgs *args) {
    return send_fact(world, kind, args);
}

static trigmap_status send_of_unit(TmWorld *world, TmFactKind kind, trigmap_unit unit, const trigmap_value *values) {
    return tm_send_fact(world, kind, &(TmFactArgs){.subject = trigmap_unit_value(unit), .values = values});
}

__attribute__((noinline)) static trigmap_status send_point(TmWorld *world, TmFactKind kind, trigmap_unit unit,
                                                           trigmap_point point) {
    return send_of_unit(world, kind, unit, (const trigmap_value[]){trigmap_point_value(point)});
}

static trigmap_status send_of_player(TmWorld *world, TmFactKind kind, trigmap_id player, TmFactArgs args) {
    args.subject = trigmap_id_value(TRIGMAP_PLAYER, player);
    return tm_send_fact(world, kind, &args);
}

trigmap_status trigmap_add_player(trigmap_world *world, const char *name, trigmap_id *player) {
    trigmap_status status = tm_may_change(world);
    if (status != TRIGMAP_OK)
        return status;
    if (name == NULL || *name == '\0' || player == NULL || !g_utf8_validate(name, -1, NULL))
        return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "a player needs a name in UTF-8, and a place for its id");
    trigmap_id id = tm_player_named(world, name);
    if (id == 0) {
        id = (trigmap_id)tm_player_add(world, name, NULL);
        if (id == 0)
            return tm_refuse_fault(world, TRIGMAP_ERROR_LIMIT);
        TM_RECORD(world, player, world, name);
    }
    *player = id;
    return TRIGMAP_OK;
}

trigmap_status trigmap_player_joined(trigmap_world *world, trigmap_id player) {
    return send_of_player(world, TM_FACT_PRESENT, player, (TmFactArgs){.mode = true});
}

trigmap_status trigmap_player_left(trigmap_world *world, trigmap_id player) {
    return send_of_player(world, TM_FACT_PRESENT, player, (TmFactArgs){.mode = false});
}

trigmap_status trigmap_player_changed(trigmap_world *world, trigmap_id player, trigmap_id field, trigmap_value value) {
    return send_of_player(world, TM_FACT_PLAYER_CHANGED, player, (TmFactArgs){.id = field, .values = &value});
}

trigmap_status trigmap_set_alliance(trigmap_world *world, trigmap_id player, trigmap_id other, trigmap_stance stance) {
    return send_of_player(world, TM_FACT_ALLIANCE, player, (TmFactArgs){.id = other, .mode = (int)stance});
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

/* Moves and damage are most of a game's facts, so a right one goes to the inbox by a fast path, which calls nothing.
 * Whatever is in doubt takes the general path, and so does all under a trace. */
TM_INLINE bool can_use_fast_path(const TmWorld *world, trigmap_unit unit, size_t width) {
    int64_t place = 0;
    return G_LIKELY(world != NULL && !world->reporting && world->callbacks == 0 && world->stage != TM_OVER &&
                    !tm_tracing(world) &&
                    world->inbox.waiting.capacity - world->inbox.waiting.tail >= TM_FACT_HEAD + width && unit != 0 &&
                    tm_unit_place(world, unit, &place));
}

TM_INLINE TmSlot *add_fact_directly(TmWorld *world, TmFactKind kind, trigmap_unit unit, uint32_t width) {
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
    if (can_use_fast_path(world, unit, TM_POINT_WIDTH) && tm_real_from_double_quickly(to->x, &x) &&
        tm_real_from_double_quickly(to->y, &y) && (to->z == 0 || tm_real_from_double_quickly(to->z, &z)) &&
        tm_point_make(x, y, z, point)) {
        memcpy(add_fact_directly(world, TM_FACT_MOVED, unit, TM_POINT_WIDTH), point, sizeof point);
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

trigmap_status trigmap_unit_walks(trigmap_world *world, trigmap_unit unit, const trigmap_point *points, size_t count,
                                  double speed) {
    Draft fact = draft(world, TM_FACT_WALKS);
    name_unit(&fact, unit);
    refuse_if(&fact, count > 0 && points == NULL, "points", "is NULL");
    refuse_if(&fact, speed < 0, "speed", "is negative");
    if (is_fine(&fact) && count > MIN(world->limits.list_length, (uint64_t)INT32_MAX / 4))
        return tm_refuse(world, TRIGMAP_ERROR_LIMIT, "a walk has more points than a list may have elements");
    TmSlot *slots = make_room(&fact, 1 + count * TM_POINT_WIDTH);
    if (slots != NULL)
        fact.status = tm_import_real(world, "the speed", speed, slots);
    for (size_t i = 0; i < count && points != NULL && is_fine(&fact); i++)
        fact.status = tm_import_point(world, "a point", points[i], slots + 1 + i * TM_POINT_WIDTH);
    return send(&fact);
}

trigmap_status trigmap_unit_follows(trigmap_world *world, trigmap_unit unit, trigmap_unit target, double speed,
                                    double distance) {
    Draft fact = draft(world, TM_FACT_FOLLOWS);
    refuse_if(&fact, speed < 0 || distance < 0, speed < 0 ? "speed" : "distance", "is negative");
    name_unit(&fact, unit);
    TmSlot *slots = make_room(&fact, 3);
    if (slots != NULL) {
        fact.status = tm_import_unit(world, "the target", target, false, &slots->i);
        tm_unit_barrier(world, slots->i);
        fact.status = is_fine(&fact) ? tm_import_real(world, "the speed", speed, slots + 1) : fact.status;
        fact.status = is_fine(&fact) ? tm_import_real(world, "the distance", distance, slots + 2) : fact.status;
    }
    return send(&fact);
}

trigmap_status trigmap_unit_revived(trigmap_world *world, trigmap_unit unit, trigmap_point at) {
    return send_point(world, TM_FACT_REVIVED, unit, at);
}

__attribute__((noinline)) static trigmap_status send_damage(TmWorld *world, trigmap_unit unit, trigmap_unit source,
                                                            double amount, double life) {
    const trigmap_value values[] = {trigmap_unit_value(source), trigmap_real_value(amount), trigmap_real_value(life)};
    return send_of_unit(world, TM_FACT_DAMAGED, unit, values);
}

TM_INLINE trigmap_status send_hit(TmWorld *world, trigmap_unit unit, trigmap_unit source, double amount, double life) {
    int64_t place = 0;
    TmReal lost = 0;
    TmReal left = 0;
    if (!can_use_fast_path(world, unit, 3) || !tm_unit_place(world, source, &place) ||
        !tm_real_from_double_quickly(amount, &lost) || !tm_real_from_double_quickly(life, &left))
        return send_damage(world, unit, source, amount, life);
    TmSlot *values = add_fact_directly(world, TM_FACT_DAMAGED, unit, 3);
    values[0].i = place;
    values[1].i = lost;
    values[2].i = left;
    return TRIGMAP_OK;
}

trigmap_status trigmap_unit_damaged(trigmap_world *world, trigmap_unit unit, trigmap_unit source, double amount,
                                    double life) {
    return send_hit(world, unit, source, amount, life);
}

trigmap_status trigmap_unit_died(trigmap_world *world, trigmap_unit unit, trigmap_unit source) {
    return send_of_unit(world, TM_FACT_DIED, unit, (const trigmap_value[]){trigmap_unit_value(source)});
}

trigmap_status trigmap_unit_removed(trigmap_world *world, trigmap_unit unit) {
    return send_of_unit(world, TM_FACT_REMOVED, unit, NULL);
}

/* After moves and damage this is the commonest fact, so it has a copy of the general path to itself. */
trigmap_status trigmap_unit_changed(trigmap_world *world, trigmap_unit unit, trigmap_id field, trigmap_value value) {
    return send_fact(world, TM_FACT_CHANGED,
                     &(TmFactArgs){.subject = trigmap_unit_value(unit), .id = field, .values = &value});
}

trigmap_status trigmap_distance_changed(trigmap_world *world, trigmap_unit unit, trigmap_unit other, double before,
                                        double after) {
    const double beyond = tm_real_to_double(2 * TM_RANGE_MAX);
    Draft checks = draft_head(world, TM_FACT_DISTANCE, &(TmFactArgs){.subject = trigmap_unit_value(unit)});
    refuse_if(&checks, before < 0 || after < 0, "distance", "is negative");
    if (!is_fine(&checks))
        return checks.status;
    if (!world->host_reports_approaches)
        return tm_refuse(world, TRIGMAP_ERROR_STATE,
                         "this world works out approaches itself: see host_reports_approaches");
    const trigmap_value values[] = {trigmap_unit_value(other), trigmap_real_value(before > beyond ? beyond : before),
                                    trigmap_real_value(after > beyond ? beyond : after)};
    return send_of_unit(world, TM_FACT_DISTANCE, unit, values);
}

trigmap_status trigmap_order_ended(trigmap_world *world, trigmap_ticket ticket, trigmap_outcome outcome) {
    trigmap_value value = trigmap_int_value((int64_t)ticket);
    return tm_send_fact(world, TM_FACT_ORDER_ENDED, &(TmFactArgs){.mode = (int)outcome, .values = &value});
}

trigmap_status trigmap_function_changed(trigmap_world *world, trigmap_id function, trigmap_value about) {
    bool is_player = about.kind == TRIGMAP_PLAYER;
    const trigmap_value values[] = {is_player || about.kind == TRIGMAP_NONE ? trigmap_unit_value(0) : about,
                                    trigmap_id_value(TRIGMAP_PLAYER, is_player ? about.as.id : 0)};
    return tm_send_fact(world, TM_FACT_FUNCTION_CHANGED, &(TmFactArgs){.id = function, .values = values});
}

trigmap_status trigmap_raise(trigmap_world *world, trigmap_id event, const trigmap_value *args, size_t count) {
    return tm_send_fact(world, TM_FACT_EVENT, &(TmFactArgs){.id = event, .values = args, .count = count});
}

/* Takes back what a call of many facts has added to the inbox, which had this many slots before it. */
static trigmap_status refuse_all(TmWorld *world, trigmap_status status, size_t before, const char *what, size_t index) {
    world->inbox.waiting.tail = world->inbox.waiting.head + before;
    return tm_refuse(world, status, "%s %zu: %s", what, index, world->reports.wrong_call->str);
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
    size_t before = world->inbox.waiting.tail - world->inbox.waiting.head;
    for (size_t i = 0; i < count; i++) {
        status = send_move(world, units[i], &to[i]);
        if (status != TRIGMAP_OK)
            return refuse_all(world, status, before, "move", i);
    }
    return TRIGMAP_OK;
}

trigmap_status trigmap_units_damaged(trigmap_world *world, const trigmap_hit *hits, size_t count) {
    trigmap_status status = tm_may_change(world);
    if (status == TRIGMAP_OK && count > 0 && hits == NULL)
        return tm_refuse(world, TRIGMAP_ERROR_ARGUMENT, "the hits are NULL");
    for (size_t i = 0; i < count && status == TRIGMAP_OK && world->callbacks > 0; i++) {
        TmSlot slot;
        status = tm_import_unit(world, "the unit", hits[i].unit, false, &slot.i);
        status = status == TRIGMAP_OK ? tm_import_unit(world, "the source", hits[i].source, true, &slot.i) : status;
        status = status == TRIGMAP_OK ? tm_import_real(world, "the amount", hits[i].amount, &slot) : status;
        status = status == TRIGMAP_OK ? tm_import_real(world, "the life", hits[i].life, &slot) : status;
    }
    if (status != TRIGMAP_OK)
        return status;
    size_t before = world->inbox.waiting.tail - world->inbox.waiting.head;
    for (size_t i = 0; i < count; i++) {
        status = send_hit(world, hits[i].unit, hits[i].source, hits[i].amount, hits[i].life);
        if (status != TRIGMAP_OK)
            return refuse_all(world, status, before, "hit", i);
    }
    return TRIGMAP_OK;
}

trigmap_status trigmap_set_variable(trigmap_world *world, trigmap_id variable, trigmap_value value) {
    return tm_send_fact(world, TM_FACT_SET, &(TmFactArgs){.id = variable, .values = &value});
}

trigmap_status trigmap_enable(trigmap_world *world, trigmap_id trigger, bool enabled) {
    return tm_send_fact(world, TM_FACT_ENABLE, &(TmFactArgs){.id = trigger, .mode = enabled});
}

trigmap_status trigmap_run(trigmap_world *world, trigmap_id trigger, bool check) {
    return tm_send_fact(world, TM_FACT_RUN, &(TmFactArgs){.id = trigger, .mode = check});
}

trigmap_status trigmap_give_orders(trigmap_world *world, trigmap_unit unit, trigmap_order_mode mode, const char *name,
                                   const trigmap_new_order *orders, size_t count) {
    Draft fact =
        draft_head(world, TM_FACT_ORDERS, &(TmFactArgs){.subject = trigmap_unit_value(unit), .mode = (int)mode});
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

trigmap_status trigmap_attach(trigmap_world *world, trigmap_value to, trigmap_id behavior, const trigmap_value *args,
                              size_t count) {
    return tm_send_fact(world, TM_FACT_ATTACH,
                        &(TmFactArgs){.subject = to, .id = behavior, .values = args, .count = count});
}

trigmap_status trigmap_detach(trigmap_world *world, trigmap_value from, trigmap_id behavior) {
    return tm_send_fact(world, TM_FACT_DETACH, &(TmFactArgs){.subject = from, .id = behavior});
}
