/* The table of the nodes that the interpreter doesn't do itself, and those of them that belong to no other file. */
#include "run/engine/operations.h"

#include "run/engine/behaviors.h"
#include "run/engine/list-nodes.h"
#include "run/engine/orders.h"
#include "run/engine/player-nodes.h"
#include "run/engine/triggers.h"
#include "run/engine/unit-requests.h"
#include "run/engine/waits.h"
#include "run/engine/watches.h"
#include "run/store/budget.h"
#include "run/store/changes.h"
#include "run/store/faults.h"
#include "run/store/heap.h"
#include "run/store/links.h"
#include "run/store/match.h"
#include "run/store/queue.h"
#include "run/store/unit-table.h"

static bool fail_on_none(TmWorld *world, const char *holder) {
    const TmExpr *expr = tm_origin(world)->expr;
    const char *field = expr != NULL && expr->kind == TM_EXPR_FIELD ? expr->variable->decl.name : "position";
    return tm_fail(world, "field-of-none", "the %s is none, so it has no '%s'", holder, field);
}

static void fail_on_index(TmWorld *world, const TmList *list, int64_t index) {
    tm_fail(world, "bad-index", "index %" G_GINT64_FORMAT " is outside a list of %u", (gint64)index,
            tm_list_count(list));
}

void tm_fail_node(TmWorld *world, const TmNode *node) {
    switch (node->op) {
    case TM_UNIT_SLOT:
    case TM_UNIT_SLOTS:
        fail_on_none(world, "unit");
        return;
    case TM_ELEMENT:
        fail_on_index(world, tm_at(world, node->b)->list, tm_at(world, node->c)->i);
        return;
    case TM_SET_ELEMENT:
        fail_on_index(world, tm_at(world, node->a)->list, tm_at(world, node->b)->i);
        return;
    case TM_PURE: {
        TmSlot ignored[TM_POINT_WIDTH];
        const TmFault *fault = world->program->pures[node->c](tm_at(world, node->b), ignored);
        tm_fail(world, fault->rule, "%s", fault->message);
        return;
    }
    case TM_REMAINDER:
    case TM_REAL_DIVIDE:
    case TM_ROUND_DIVIDE:
        if (tm_at(world, node->c)->i == 0) {
            tm_fail(world, "division-by-zero", "division by zero");
            return;
        }
        break;
    default:
        break;
    }
    tm_fail(world, "overflow", "overflow: the result is too large a number");
}

static TmFlow do_raise(TmWorld *world, const TmNode *node) {
    tm_raise_event(world, node->c, tm_at(world, node->b));
    return tm_flow(tm_has_room(world, 0));
}

static TmFlow do_changed(TmWorld *world, const TmNode *node) {
    uint32_t slot = node->a / TM_BASE_COUNT;
    if (node->a % TM_BASE_COUNT == TM_IN_GLOBALS)
        tm_invalidate(world, tm_key(TM_ON_GLOBAL, slot, 0));
    else
        tm_invalidate_instance(world, world->active->instance, slot);
    return TM_NEXT;
}

static TmFlow do_life_percent(TmWorld *world, const TmNode *node) {
    int64_t unit = tm_at(world, node->b)->i;
    tm_at(world, node->a)->i = tm_life_percent(tm_unit(world, unit));
    return tm_flow(unit != 0 || fail_on_none(world, "unit"));
}

static TmFlow do_player_slots(TmWorld *world, const TmNode *node) {
    int64_t player = tm_at(world, node->b)->i;
    if (player == 0)
        return tm_flow(fail_on_none(world, "player"));
    tm_track_read(world, tm_key(TM_ON_PLAYER, (uint64_t)player, node->n));
    tm_copy_slots(tm_at(world, node->a), tm_player(world, player)->fields + node->n, node->c);
    return TM_NEXT;
}

static TmFlow do_same(TmWorld *world, const TmNode *node) {
    const TmType *type = tm_origin(world)->type;
    const TmSlot *left = tm_at(world, node->b);
    tm_at(world, node->a)->i = tm_same(world, type, left, tm_at(world, node->c));
    return tm_flow(tm_spend(world, 0));
}

static TmFlow do_pay_for_list(TmWorld *world, const TmNode *node) {
    return tm_flow(tm_spend(world, (size_t)tm_list_count(tm_at(world, node->a)->list) * TM_WORK_OF_UNIT));
}

static TmFlow do_matches(TmWorld *world, const TmNode *node) {
    TmExpr *const *args = tm_origin(world)->expr->args;
    tm_at(world, node->a)->i =
        tm_matches(world, args[0]->type, tm_at(world, node->b), args[1]->type, tm_at(world, node->c));
    return TM_NEXT;
}

static TmFlow do_template(TmWorld *world, const TmNode *node) {
    const TmExpr *template = tm_origin(world)->expr;
    const TmSlot *part = tm_at(world, node->b);
    size_t limit = (size_t)MIN(world->limits.text_bytes, (uint64_t)INT32_MAX);
    g_string_truncate(world->text, 0);
    for (uint32_t i = 0; i < template->arg_count && world->text->len <= limit; i++) {
        tm_value_format(&world->values, world->text, template->args[i]->type, part, limit);
        part += template->args[i]->type->width;
    }
    return tm_flow(tm_spend(world, world->text->len) &&
                   tm_text_new(world, world->text->str, world->text->len, tm_at(world, node->a)));
}

static TmFlow do_choose(TmWorld *world, const TmNode *node) {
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
static TmFlow do_test_step(TmWorld *world, const TmNode *node) {
    return (TmFlow)world->reports.observer->step(world->reports.observer->context, node);
}

const TmOperation tm_operations[TM_OP_COUNT] = {
    [TM_IS_LIVING] = tm_do_is_living,
    [TM_IS_ACCEPTED] = tm_do_is_accepted,
    [TM_WAIT_UNTIL] = tm_do_wait_until,
    [TM_WAIT_EVENT] = tm_do_wait_event,
    [TM_WAIT_TRIGGER] = tm_do_wait_trigger,
    [TM_WAIT_ORDERS] = tm_do_wait_orders,
    [TM_TEST_STEP] = do_test_step,
    [TM_HAD_SUCCESS] = tm_do_had_success,
    [TM_WAIT] = tm_do_wait,
    [TM_ENTER] = tm_do_enter,
    [TM_LEAVE] = tm_do_leave,
    [TM_RUN] = tm_do_run,
    [TM_RAISE] = do_raise,
    [TM_GO] = tm_do_go,
    [TM_RESET] = tm_do_reset,
    [TM_ATTACH] = tm_do_attach,
    [TM_DETACH] = tm_do_detach,
    [TM_RESERVE_UNIT] = tm_do_reserve_unit,
    [TM_FIRST_VALUE] = tm_do_initial_value,
    [TM_GIVE_ORDERS] = tm_do_give_orders,
    [TM_SET_UNIT] = tm_do_set_unit,
    [TM_SET_PLAYER] = tm_do_set_player,
    [TM_CHANGED] = do_changed,
    [TM_LIFE_PERCENT] = do_life_percent,
    [TM_PLAYER_SLOTS] = do_player_slots,
    [TM_PEEK] = tm_do_peek,
    [TM_REGROUP] = tm_do_regroup,
    [TM_OWN] = tm_do_own,
    [TM_SNAPSHOT] = tm_do_snapshot,
    [TM_RELEASE] = tm_do_release,
    [TM_MAKE_LIST] = tm_do_make_list,
    [TM_APPEND] = tm_do_append,
    [TM_DISCARD] = tm_do_discard,
    [TM_COLLECT] = tm_do_collect,
    [TM_PAY_FOR_LIST] = do_pay_for_list,
    [TM_CONVERT] = tm_do_convert,
    [TM_SAME] = do_same,
    [TM_MATCHES] = do_matches,
    [TM_TEMPLATE] = do_template,
    [TM_AUDIENCE] = tm_do_audience,
    [TM_LANGUAGE] = tm_do_language,
    [TM_CHOOSE] = do_choose,
    [TM_SENSE_VARIABLE] = tm_do_track_variable,
    [TM_SENSE_UNIT] = tm_do_track_unit,
    [TM_SENSE_GROUPS] = tm_do_track_groups,
};
