/* Tests filters: those by value first, and functions only if all of those match. */
#include "run/engine/filters.h"

#include "run/engine/subscriptions.h"
#include "run/store/match.h"
#include "run/store/players.h"
#include "run/store/sides.h"

const TmSlot *tm_filter_value(const TmWorld *world, const TmFilter *filter, const TmEvalContext *eval) {
    const TmExpr *value = filter->value;
    if (value->constant != NULL)
        return value->constant;
    if (value->kind == TM_EXPR_SELF)
        return eval->instance->slots + TM_INSTANCE_SELF;
    switch (value->variable->storage) {
    case TM_GLOBAL:
        return world->globals + value->variable->offset;
    case TM_INSTANCE:
        return eval->instance->slots + TM_INSTANCE_VARIABLES + value->variable->offset;
    default:
        return eval->kept + value->variable->offset;
    }
}

typedef enum Verdict { NO, YES, BROKEN } Verdict;

/* Which filters a test looks at; it takes the others as matching. */
typedef enum Depth { UNCHANGING, ALL_BUT_FUNCTIONS, ALL } Depth;

typedef struct Test {
    TmWorld *world;
    const TmPlan *plan;
    const TmSubscription *sub;
    TmEvalContext eval;
    Depth depth;
} Test;

static bool is_nothing(const TmFilter *filter, const TmSlot *pattern) {
    return filter->value->constant == NULL && tm_type_can_be_none(filter->value->type) && pattern->i == 0;
}

static Verdict test_function(const Test *test, const TmFilter *filter, const TmType *type, const TmSlot *arg) {
    TmWorld *world = test->world;
    TmSlot *result = tm_stack_push(world, filter->value->type->width);
    Verdict verdict = BROKEN;
    if (tm_evaluate(world, &test->eval, filter->start, result) &&
        !(test->plan->trigger == NULL && test->sub->cancelled)) {
        bool holds = filter->is_predicate
                         ? result->i != 0
                         : !is_nothing(filter, result) && tm_matches(world, type, arg, filter->value->type, result);
        verdict = holds ? YES : NO;
    }
    tm_stack_pop(world, result);
    return verdict;
}

static bool never_changes(const TmFilter *filter) {
    TmKind kind = filter->value->type->kind;
    return (filter->value->constant != NULL || filter->value->kind == TM_EXPR_SELF) &&
           (kind == TM_UNIT || kind == TM_UNIT_TYPE || kind == TM_TAG);
}

/* An approach has looked at the stance as it happened: one who has made peace departs, though no longer an enemy. */
static bool has_stance(const Test *test, const TmFilter *filter, const TmType *type, const TmSlot *arg) {
    int64_t player = type->kind == TM_UNIT ? tm_unit(test->world, arg->i)->fields[TM_UNIT_OWNER].i : arg->i;
    return test->plan->stance != NULL ||
           tm_stance(test->world, tm_player_of(test->world, test->eval.instance), player) == filter->value->constant->i;
}

/* One filter, with those that must match along with it. */
static Verdict test_filter(const Test *test, const TmFilter *filter, const TmSlot *arg) {
    const TmType *type = test->plan->listener->params.at[filter->param]->type;
    for (const TmFilter *part = filter; part != NULL; part = part->also) {
        if (part->value == NULL || part->kind == TM_BY_FUNCTION || (test->depth == UNCHANGING && !never_changes(part)))
            continue;
        const TmSlot *pattern = tm_filter_value(test->world, part, &test->eval);
        if (part->is_stance
                ? !has_stance(test, part, type, arg)
                : is_nothing(part, pattern) || !tm_filter_matches(test->world, type, arg, part->value->type, pattern))
            return NO;
    }
    for (const TmFilter *part = filter; part != NULL && test->depth == ALL; part = part->also) {
        Verdict verdict =
            part->value != NULL && part->kind == TM_BY_FUNCTION ? test_function(test, part, type, arg) : YES;
        if (verdict != YES)
            return verdict;
    }
    return YES;
}

/* The alternatives of one parameter. Moves `filter` past them. */
static bool test_param(const Test *test, const TmFilter **filter, const TmSlot *arg) {
    uint32_t param = (*filter)->param;
    Verdict verdict = NO;
    for (; *filter != NULL && (*filter)->param == param; *filter = (*filter)->next)
        verdict = verdict == NO ? test_filter(test, *filter, arg) : verdict;
    return verdict == YES;
}

/* The first filter of the first parameter that doesn't match, or NULL. */
static const TmFilter *test_params(const Test *test, const TmSlot *args) {
    const TmListener *listener = test->plan->listener;
    for (const TmFilter *filter = listener->filters; filter != NULL;) {
        const TmFilter *first = filter;
        if (!test_param(test, &filter, args + listener->params.at[filter->param]->offset))
            return first;
    }
    return NULL;
}

static Test test_of(TmWorld *world, const TmPlan *plan, TmInstance *instance, const TmSubscription *sub) {
    Test test = {.world = world, .plan = plan, .sub = sub, .depth = ALL_BUT_FUNCTIONS};
    test.eval = plan->trigger == NULL
                    ? tm_subscription_context(sub)
                    : (TmEvalContext){.graph = plan->graph, .trigger = plan->trigger, .instance = instance};
    return test;
}

const TmFilter *tm_failing_filter(TmWorld *world, const TmPlan *plan, TmInstance *instance, const TmSubscription *sub,
                                  const TmSlot *args) {
    Test test = test_of(world, plan, instance, sub);
    return test_params(&test, args);
}

bool tm_filters_match(TmWorld *world, const TmPlan *plan, TmInstance *instance, const TmSubscription *sub,
                      const TmSlot *args) {
    if (plan->listener->filters == NULL)
        return true;
    Test test = test_of(world, plan, instance, sub);
    /* A function is evaluated only if all else matches, so that it can't tell which parameter the index chose. */
    if (test_params(&test, args) != NULL)
        return false;
    test.depth = ALL;
    test.eval.copies = plan->filter_captures;
    test.eval.args = args;
    return !plan->has_functions || test_params(&test, args) == NULL;
}

bool tm_may_match(TmWorld *world, const TmSubscription *sub, uint32_t param, int64_t unit, bool now) {
    const TmFilter *filter = sub->plan->listener->filters;
    while (filter != NULL && filter->param != param)
        filter = filter->next;
    Test test = {.world = world,
                 .plan = sub->plan,
                 .sub = sub,
                 .eval = tm_subscription_context(sub),
                 .depth = now ? ALL_BUT_FUNCTIONS : UNCHANGING};
    return filter == NULL || test_param(&test, &filter, &(TmSlot){.i = unit});
}
