/* The matching rule, and the testing of a listener's filters. */
#include "run/arms.h"

#include "run/cascade.h"
#include "run/heap.h"
#include "run/units.h"

static bool unit_matches(TmWorld *world, int64_t place, TmKind kind, const TmSlot *pattern) {
    const TmUnit *unit = tm_unit(world, place);
    if (place == 0 || pattern->i == 0)
        return false;
    switch (kind) {
    case TM_UNIT_TYPE:
        return unit->fields[TM_UNIT_KIND].i == pattern->i;
    case TM_TAG:
        return tm_has_tag(world, unit, pattern->i);
    case TM_PLAYER:
        tm_sense_unit(world, place, TM_UNIT_OWNER);
        return unit->fields[TM_UNIT_OWNER].i == pattern->i;
    case TM_REGION:
        tm_sense_unit(world, place, TM_UNIT_XY);
        tm_sense_unit(world, place, TM_UNIT_HIDDEN);
        return unit->fields[TM_UNIT_HIDDEN].i == 0 && tm_region_contains(pattern->region, unit->fields[TM_UNIT_XY].xy);
    case TM_GROUP:
        return tm_group_has(world, pattern->list, place) ||
               (tm_sensing(world) == NULL && tm_group_had(world, pattern->list, place));
    default:
        return false;
    }
}

/* A filter's regions match only themselves, as the index has them; `in` takes equal ones too. */
static bool matches(TmWorld *world, const TmType *type, const TmSlot *value, const TmType *pattern_type,
                    const TmSlot *pattern, bool in_filter) {
    if (type == pattern_type) {
        bool is_plain = type->width == 1 && (!type->has_objects || (in_filter && type->kind == TM_REGION));
        return is_plain ? value->i == pattern->i : tm_same(world, type, value, pattern);
    }
    if (tm_type_is_list(pattern_type) && !(type->kind == TM_UNIT && pattern_type->kind == TM_GROUP)) {
        uint32_t count = tm_list_count(pattern->list);
        const TmType *element = pattern_type->element;
        bool affordable = tm_spend(world, count);
        for (size_t i = 0; affordable && i < count; i++)
            if (matches(world, type, value, element, tm_list_items(pattern->list) + i * element->width, in_filter))
                return true;
        return false;
    }
    int64_t real = 0;
    switch (type->kind) {
    case TM_UNIT:
        return unit_matches(world, value->i, pattern_type->kind, pattern);
    case TM_POINT:
        return pattern->region != NULL && tm_region_contains(pattern->region, value->xy);
    case TM_REAL:
        return tm_multiply(pattern->i, TM_ONE, &real) && real == value->i;
    default:
        return false;
    }
}

bool tm_matches(TmWorld *world, const TmType *type, const TmSlot *value, const TmType *pattern_type,
                const TmSlot *pattern) {
    return matches(world, type, value, pattern_type, pattern, false);
}

uint64_t tm_text_key(const TmText *text) {
    return g_str_hash(tm_text_bytes(text));
}

const TmSlot *tm_filter_value(const TmWorld *world, const TmFilter *filter, const TmScene *scene) {
    const TmExpr *value = filter->value;
    if (value->constant != NULL)
        return value->constant;
    if (value->kind == TM_EXPR_SELF)
        return scene->instance->slots + TM_INSTANCE_SELF;
    switch (value->variable->storage) {
    case TM_GLOBAL:
        return world->globals + value->variable->offset;
    case TM_INSTANCE:
        return scene->instance->slots + TM_INSTANCE_VARIABLES + value->variable->offset;
    default:
        return scene->kept + value->variable->offset;
    }
}

typedef enum Verdict { NO, YES, BROKEN } Verdict;

/* Which filters a test looks at; it takes the others as matching. */
typedef enum Depth { UNCHANGING, ALL_BUT_FUNCTIONS, ALL } Depth;

typedef struct Test {
    TmWorld *world;
    const TmPlan *plan;
    const TmArm *arm;
    TmScene scene;
    Depth depth;
} Test;

static bool is_nothing(const TmFilter *filter, const TmSlot *pattern) {
    return filter->value->constant == NULL && tm_type_can_be_none(filter->value->type) && pattern->i == 0;
}

static Verdict test_function(const Test *test, const TmFilter *filter, const TmType *type, const TmSlot *arg) {
    TmWorld *world = test->world;
    TmSlot *result = tm_stack_push(world, filter->value->type->width);
    Verdict verdict = BROKEN;
    if (tm_evaluate(world, &test->scene, filter->start, result) &&
        !(test->plan->trigger == NULL && test->arm->disarmed)) {
        bool holds = filter->is_verdict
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

/* One filter, with those that must match along with it. */
static Verdict test_filter(const Test *test, const TmFilter *filter, const TmSlot *arg) {
    const TmType *type = test->plan->listener->params.at[filter->param]->type;
    for (const TmFilter *part = filter; part != NULL; part = part->also) {
        if (part->value == NULL || part->kind == TM_BY_FUNCTION || (test->depth == UNCHANGING && !never_changes(part)))
            continue;
        const TmSlot *pattern = tm_filter_value(test->world, part, &test->scene);
        if (is_nothing(part, pattern) || !matches(test->world, type, arg, part->value->type, pattern, true))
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

static Test test_of(TmWorld *world, const TmPlan *plan, TmInstance *instance, const TmArm *arm) {
    Test test = {.world = world, .plan = plan, .arm = arm, .depth = ALL_BUT_FUNCTIONS};
    test.scene = plan->trigger == NULL
                     ? tm_arm_scene(arm)
                     : (TmScene){.graph = plan->graph, .trigger = plan->trigger, .instance = instance};
    return test;
}

const TmFilter *tm_failing_filter(TmWorld *world, const TmPlan *plan, TmInstance *instance, const TmArm *arm,
                                  const TmSlot *args) {
    Test test = test_of(world, plan, instance, arm);
    return test_params(&test, args);
}

bool tm_filters_match(TmWorld *world, const TmPlan *plan, TmInstance *instance, const TmArm *arm, const TmSlot *args) {
    if (plan->listener->filters == NULL)
        return true;
    Test test = test_of(world, plan, instance, arm);
    /* A function is worked out only if all else matches, so that it can't tell which parameter the index chose. */
    if (test_params(&test, args) != NULL)
        return false;
    test.depth = ALL;
    test.scene.copies = plan->filter_captures;
    test.scene.args = args;
    return !plan->has_functions || test_params(&test, args) == NULL;
}

bool tm_may_match(TmWorld *world, const TmArm *arm, uint32_t param, int64_t unit, bool now) {
    const TmFilter *filter = arm->plan->listener->filters;
    while (filter != NULL && filter->param != param)
        filter = filter->next;
    Test test = {.world = world,
                 .plan = arm->plan,
                 .arm = arm,
                 .scene = tm_arm_scene(arm),
                 .depth = now ? ALL_BUT_FUNCTIONS : UNCHANGING};
    return filter == NULL || test_param(&test, &filter, &(TmSlot){.i = unit});
}
