/* The table of the nodes that the interpreter doesn't do itself, and those of them that belong to no other file. */
#include "run/engine/operations.h"

#include "model/operations.h"
#include "run/engine/answered-actions.h"
#include "run/engine/behaviors.h"
#include "run/engine/list-nodes.h"
#include "run/engine/modifiers.h"
#include "run/engine/orders.h"
#include "run/engine/player-nodes.h"
#include "run/engine/runs.h"
#include "run/engine/text-nodes.h"
#include "run/engine/timers.h"
#include "run/engine/triggers.h"
#include "run/engine/unit-requests.h"
#include "run/engine/waits.h"
#include "run/engine/watches.h"
#include "run/store/changes.h"
#include "run/store/faults.h"
#include "run/store/heap.h"
#include "run/store/match.h"
#include "run/store/queue.h"
#include "run/store/unit-table.h"
#include "run/store/walks.h"

static bool fail_on_none(TmWorld *world, const char *holder) {
    const TmExpr *expr = tm_origin(world)->expr;
    const char *field = expr != NULL && expr->kind == TM_EXPR_FIELD ? expr->variable->decl.name : "position";
    return tm_fail(world, "field-of-none", "the %s is none, so it has no '%s'", holder, field);
}

void tm_fail_node(TmWorld *world, const TmNode *node) {
    switch (node->op) {
    case TM_UNIT_SLOT:
    case TM_UNIT_SLOTS:
        fail_on_none(world, "unit");
        return;
    case TM_ELEMENT:
        tm_fail_on_index(world, tm_at(world, node->b)->list, tm_at(world, node->c)->i);
        return;
    case TM_SET_ELEMENT:
        tm_fail_on_index(world, tm_at(world, node->a)->list, tm_at(world, node->b)->i);
        return;
    case TM_PURE: {
        TmSlot ignored[TM_POINT_WIDTH];
        const TmFault *fault = world->program->pures[node->c](tm_at(world, node->b), ignored);
        tm_fail(world, fault->rule, "%s", fault->message);
        return;
    }
    default:
        if (tm_divides_by_zero(node->op, tm_at(world, node->c)->i))
            tm_fail(world, "division-by-zero", "division by zero");
        else
            tm_fail(world, "overflow", "overflow: the result is too large a number");
    }
}

static TmFlow tm_do_raise(TmWorld *world, const TmNode *node) {
    tm_raise_event(world, node->c, tm_at(world, node->b));
    return tm_flow(tm_has_room(world, 0));
}

static void note_edit(TmWorld *world, const TmNode *node, TmKey key) {
    const TmList *list = tm_at(world, node->a)->list;
    if (node->n == TM_MEMBERS_CHANGED) {
        /* No watch has read a group that the variable has only now been given. */
        tm_invalidate_member(world, key, list == NULL || list->members->observed ? TM_NO_MEMBER : 0);
        return;
    }
    const TmSlot *detail = tm_at(world, node->b);
    TmListEdit edit = {.list = list};
    if (node->n == TM_APPENDED)
        edit.appended_from = (uint32_t)detail->i;
    else
        edit.discarded = detail;
    world->list_edit = list != NULL && !world->unindexed ? &edit : NULL;
    tm_invalidate(world, key);
    world->list_edit = NULL;
}

static TmFlow tm_do_changed(TmWorld *world, const TmNode *node) {
    uint32_t slot = node->a / TM_BASE_COUNT;
    const TmInstance *instance = node->a % TM_BASE_COUNT == TM_IN_GLOBALS ? NULL : world->active->instance;
    if (instance != NULL && !instance->observed)
        return TM_NEXT;
    TmKey key = instance != NULL ? tm_key_at(TM_ON_INSTANCE, instance, slot) : tm_key(TM_ON_GLOBAL, slot, 0);
    if (node->n == TM_REPLACED)
        tm_invalidate(world, key);
    else
        note_edit(world, node, key);
    return TM_NEXT;
}

static TmFlow tm_do_life_percent(TmWorld *world, const TmNode *node) {
    int64_t unit = tm_at(world, node->b)->i;
    tm_at(world, node->a)->i = tm_life_percent(tm_unit(world, unit));
    return tm_flow(unit != 0 || fail_on_none(world, "unit"));
}

static TmFlow tm_do_player_slots(TmWorld *world, const TmNode *node) {
    int64_t player = tm_at(world, node->b)->i;
    if (player == 0)
        return tm_flow(fail_on_none(world, "player"));
    tm_track_read(world, tm_key(TM_ON_PLAYER, (uint64_t)player, node->n));
    tm_copy_slots(tm_at(world, node->a), tm_player(world, player)->fields + node->n, node->c);
    return TM_NEXT;
}

static TmFlow tm_do_same(TmWorld *world, const TmNode *node) {
    const TmType *type = tm_origin(world)->type;
    const TmSlot *left = tm_at(world, node->b);
    tm_at(world, node->a)->i = tm_same(world, type, left, tm_at(world, node->c));
    return tm_flow(tm_spend(world, 0));
}

static TmFlow tm_do_pay_for_list(TmWorld *world, const TmNode *node) {
    const TmSlot *cursor = tm_at(world, node->a);
    return tm_flow(
        tm_spend(world, (node->n != 0 ? (size_t)cursor[1].i : tm_list_count(cursor->list)) * TM_WORK_OF_UNIT));
}

static TmFlow tm_do_matches(TmWorld *world, const TmNode *node) {
    TmExpr *const *args = tm_origin(world)->expr->args;
    tm_at(world, node->a)->i =
        tm_matches(world, args[0]->type, tm_at(world, node->b), args[1]->type, tm_at(world, node->c));
    return TM_NEXT;
}

static TmFlow tm_do_is_found(TmWorld *world, const TmNode *node) {
    int64_t unit = tm_at(world, node->b)->i;
    const TmSlot *args = tm_at(world, node->b) + 1;
    TmSlot *result = tm_at(world, node->a);
    /* A query that finds too many for a list fails, wherever it stands. And only the query itself notes that a
     * watch has read its circle. */
    bool is_watched_circle = node->n == TM_BY_UNITS_NEAR && tm_tracks_all(world);
    if ((is_watched_circle || world->units.living > world->limits.list_length) &&
        !tm_call_binding(world, &world->host->functions[node->c], args, result))
        return TM_FAILED;
    bool in_space = tm_unit(world, unit)->in_space;
    TmXY at = tm_position(world, unit).xy;
    if (node->n == TM_BY_UNITS_NEAR) {
        TmReal range = args[TM_POINT_WIDTH].i;
        result->i = in_space && range >= 0 && tm_within(args[0].xy, at, MIN(range, TM_RANGE_MAX));
        return TM_NEXT;
    }
    const TmRegion *region = args[0].region;
    if (region != NULL) {
        tm_view_ask_about(world, unit);
        tm_track_region_read(world, region);
        tm_view_ask_about(world, 0);
    }
    result->i = in_space && region != NULL && tm_region_contains(region, at);
    return TM_NEXT;
}

static TmFlow tm_do_type_field(TmWorld *world, const TmNode *node) {
    int64_t type = tm_at(world, node->b)->i;
    const TmVariable *field = tm_map_get(world->map, TRIGMAP_UNIT_FIELDS, node->c);
    if (type == 0)
        return tm_flow(fail_on_none(world, "unit type"));
    tm_copy_slots(tm_at(world, node->a), tm_unit_type_field(tm_map_get(world->map, TRIGMAP_UNIT_TYPES, type), field),
                  field->type->width);
    return TM_NEXT;
}

static TmFlow tm_do_has_stepped(TmWorld *world, const TmNode *node) {
    enum { STEP = 3 };
    int64_t step = tm_origin(world)->stmt->args[STEP]->constant->i;
    int64_t last = tm_at(world, node->b)->i;
    TmSlot *counter = tm_at(world, node->a);
    int64_t next = 0;
    if (!tm_add(counter->i, step, &next) || (step > 0 ? next > last : next < last))
        return TM_NEXT;
    counter->i = next;
    return TM_BRANCH;
}

static TmFlow tm_do_choose(TmWorld *world, const TmNode *node) {
    const TmSlot *weights = tm_at(world, node->b);
    int64_t total = 0;
    for (uint32_t i = 0; i < node->c; i++) {
        if (weights[i].i < 0)
            return tm_flow(tm_fail(world, "out-of-range", "option %u has a negative weight", i + 1));
        if (!tm_add(total, weights[i].i, &total))
            return tm_flow(tm_fail(world, "overflow", "overflow: the weights add up to too large a number"));
    }
    int64_t chosen = -1;
    for (int64_t drawn = total > 0 ? tm_random_between(&world->random, 0, total - 1) : -1; drawn >= 0;)
        drawn -= weights[++chosen].i;
    tm_at(world, node->a)->i = chosen;
    return TM_NEXT;
}

/* Only the runner of tests can load a map that has such a node. */
static TmFlow tm_do_test_step(TmWorld *world, const TmNode *node) {
    return (TmFlow)world->reports.observer->step(world->reports.observer->context, node);
}

#define AS_OPERATION(op, name, traits) [op] = tm_do_##name,
const TmOperation tm_operations[TM_OP_COUNT] = {TM_TABLED_OPS(AS_OPERATION)};
