/* Binds a listener to the objects that its filters name, and binds it again when a variable among them changes. */
#include "run/engine/listeners.h"

#include "run/engine/approaches.h"
#include "run/engine/filters.h"
#include "run/engine/steps.h"
#include "run/engine/subscriptions.h"
#include "run/store/heap.h"
#include "run/store/links.h"
#include "run/store/match.h"
#include "run/store/sides.h"
#include "run/store/subscription.h"

enum { SURE_ELEMENTS = 8 };

typedef struct Binding {
    TmWorld *world;
    TmSubscription *sub;
    TmEvalContext eval;
    bool first_time;
} Binding;

static void link_subscription(const Binding *binding, TmKey key) {
    tm_link(binding->world, key, binding->sub, &binding->sub->links);
}

/* A waiting run's locals can't change, so they need no link. */
static void follow_variable(const Binding *binding, const TmFilter *filter) {
    if (!binding->first_time || filter->value->constant != NULL || filter->value->kind != TM_EXPR_VARIABLE)
        return;
    const TmVariable *variable = filter->value->variable;
    if (variable->storage == TM_GLOBAL)
        link_subscription(binding, tm_key(TM_ON_GLOBAL, variable->offset, 0));
    else if (variable->storage == TM_INSTANCE &&
             (binding->sub->plan->own_follows & tm_own_slot_bit(TM_INSTANCE_VARIABLES + variable->offset)) != 0)
        binding->eval.instance->observed = true;
    else if (variable->storage == TM_INSTANCE)
        link_subscription(binding,
                          tm_key_at(TM_ON_INSTANCE, binding->eval.instance, TM_INSTANCE_VARIABLES + variable->offset));
}

/* Many subscriptions may each follow one long list, which takes a link for every element. Past the limits, the cascade
 * ends with an error and the filter matches only the elements so far, until its variable is next set. */
static bool may_link_element(const Binding *binding, size_t index) {
    TmWorld *world = binding->world;
    if (index >= SURE_ELEMENTS && world->memory.bytes > world->limits.memory_bytes)
        tm_spend_all(world);
    return tm_spend(world, 1) || index < SURE_ELEMENTS;
}

static void subscribe(const Binding *binding, const TmFilter *filter, const TmType *type, const TmSlot *value) {
    const TmListener *listener = binding->sub->plan->listener;
    const TmType *param = listener->params.at[filter->param]->type;
    if (tm_type_is_list(type) && !(type->kind == TM_GROUP && param->kind == TM_UNIT)) {
        for (size_t i = 0; i < tm_list_count(value->list) && may_link_element(binding, i); i++)
            subscribe(binding, filter, type->element, tm_list_items(value->list) + i * type->element->width);
        return;
    }
    TmAspect aspect = tm_match_aspect(param, type);
    int64_t object = aspect == TM_BY_TEXT ? (int64_t)tm_text_key(value->text) : value->i;
    bool is_none =
        object == 0 && (aspect > TM_BY_TEXT ||
                        (type == filter->value->type && filter->value->constant == NULL && tm_type_can_be_none(type)));
    if (!is_none && (param->kind != TM_REAL || type->kind != TM_INT || tm_multiply(object, TM_ONE, &object)))
        link_subscription(binding, tm_event_key(listener->event->decl.id, filter->param, aspect, (uint64_t)object));
}

typedef struct StanceBinding {
    const Binding *binding;
    uint32_t param;
} StanceBinding;

static void link_camp(const void *context, uint64_t object) {
    const StanceBinding *stance = context;
    link_subscription(stance->binding, tm_event_key(stance->binding->sub->plan->listener->event->decl.id, stance->param,
                                                    TM_BY_STANCE, object));
}

/* It must be bound again when its player changes teams. A link that has called for that is in use, and so must stay. */
static void follow_team(const Binding *binding, int64_t player) {
    bool is_linked = player == 0;
    for (TmLink **link = &binding->sub->links; *link != NULL;) {
        bool is_team = tm_key_topic((*link)->key) == TM_ON_PLAYER;
        is_linked = is_linked || (is_team && (*link)->key.object == (uint64_t)player);
        if (is_team && (*link)->key.object != (uint64_t)player)
            tm_unlink(binding->world, link);
        else
            link = &(*link)->sibling;
    }
    if (!is_linked)
        link_subscription(binding, tm_key(TM_ON_PLAYER, (uint64_t)player, TM_PLAYER_TEAM));
}

static void subscribe_to_stance(const Binding *binding, const TmFilter *filter) {
    const TmInstance *instance = binding->eval.instance;
    int64_t player = tm_player_of(binding->world, instance);
    if (binding->first_time && !instance->behavior->of_player)
        link_subscription(binding, tm_key(TM_ON_UNIT, (uint64_t)instance->slots[TM_INSTANCE_SELF].i, TM_UNIT_OWNER));
    follow_team(binding, player);
    tm_each_own_camp(binding->world, player, (trigmap_stance)filter->value->constant->i, link_camp,
                     &(StanceBinding){binding, filter->param});
}

/* What walkers did before now doesn't concern it. A restore leaves them as they were. */
static void hold_region(const Binding *binding, const TmRegion *region) {
    if (binding->world->advancing)
        tm_catch_up_near(binding->world, region->box);
    link_subscription(binding, tm_key_at(TM_FOR_REGION, region, 0));
}

static void hold_regions(const Binding *binding, const TmType *type, const TmSlot *value) {
    if (tm_type_is_list(type))
        for (size_t i = 0; i < tm_list_count(value->list) && may_link_element(binding, i); i++)
            hold_regions(binding, type->element, value->list->items + i * type->element->width);
    else if (type->kind == TM_REGION && value->region != NULL && value->region->id == 0)
        hold_region(binding, value->region);
}

static void bind(const Binding *binding) {
    TmWorld *world = binding->world;
    const TmPlan *plan = binding->sub->plan;
    bool is_keyed = plan->subscribes && plan->key_param != TM_NO_PARAM && !world->unindexed;
    if (plan->subscribes && !is_keyed)
        link_subscription(binding, tm_event_key(plan->listener->event->decl.id, 0, TM_BY_NOTHING, 0));
    for (const TmFilter *filter = plan->listener->filters; filter != NULL; filter = filter->next) {
        if (is_keyed && filter->param == plan->key_param) {
            const TmFilter *key = tm_filter_key(filter, plan->listener->params.at[filter->param]->type);
            follow_variable(binding, key);
            if (key->is_stance)
                subscribe_to_stance(binding, key);
            else
                subscribe(binding, key, key->value->type, tm_filter_value(world, key, &binding->eval));
        }
        for (const TmFilter *part = filter; part != NULL; part = part->also) {
            if (tm_may_name_made_region(plan, part)) {
                follow_variable(binding, part);
                hold_regions(binding, part->value->type, tm_filter_value(world, part, &binding->eval));
            }
        }
    }
    if (plan->center != NULL)
        follow_variable(binding, plan->center);
}

void tm_bind(TmWorld *world, TmSubscription *sub) {
    bind(&(Binding){.world = world, .sub = sub, .eval = tm_subscription_context(sub), .first_time = true});
}

/* Links only the elements that have been appended. */
static void bind_appended(const Binding *binding, const TmListEdit *edit) {
    const TmPlan *plan = binding->sub->plan;
    for (const TmFilter *filter = plan->listener->filters; filter != NULL; filter = filter->next) {
        const TmFilter *key = filter->param == plan->key_param
                                  ? tm_filter_key(filter, plan->listener->params.at[filter->param]->type)
                                  : NULL;
        const TmType *element = key != NULL ? key->value->type->element : NULL;
        if (element == NULL || tm_filter_value(binding->world, key, &binding->eval)->list != edit->list)
            continue;
        for (size_t i = edit->appended_from; i < edit->list->count && may_link_element(binding, i); i++)
            subscribe(binding, key, element, edit->list->items + i * element->width);
    }
}

/* False unless the list alone gives the listener its keys, and each of its values has a key of its own. */
static bool unbind_discarded(const Binding *binding, const TmListEdit *edit) {
    TmSubscription *sub = binding->sub;
    const TmListener *listener = sub->plan->listener;
    uint32_t param = sub->plan->key_param;
    uint32_t filters = 0;
    for (const TmFilter *filter = listener->filters; filter != NULL; filter = filter->next)
        filters += filter->param == param;
    const TmType *type = listener->params.at[param]->type;
    if (filters != 1 || edit->list->element != type || type->has_objects)
        return false;
    tm_unlink_owner(binding->world,
                    tm_event_key(listener->event->decl.id, param, TM_BY_ITSELF, (uint64_t)edit->discarded->i), sub,
                    &sub->links);
    return true;
}

static bool follow_edit(TmWorld *world, TmSubscription *sub, const TmListEdit *edit) {
    if (!sub->plan->subscribes || sub->plan->key_param == TM_NO_PARAM || sub->plan->binds_regions)
        return false;
    Binding binding = {.world = world, .sub = sub, .eval = tm_subscription_context(sub)};
    if (edit->discarded != NULL)
        return unbind_discarded(&binding, edit);
    bind_appended(&binding, edit);
    return true;
}

void tm_rebind(TmWorld *world, TmSubscription *sub) {
    if (tm_plan_is_approach(sub->plan)) {
        tm_approach_recenter(world, sub);
        return;
    }
    if (world->list_edit != NULL && follow_edit(world, sub, world->list_edit))
        return;
    /* A region that it holds again mustn't miss what walkers have done in it. */
    for (const TmLink *link = sub->links; link != NULL && sub->plan->binds_regions; link = link->sibling)
        if (tm_key_topic(link->key) == TM_FOR_REGION)
            tm_catch_up_near(world, ((const TmRegion *)tm_key_address(link->key))->box);
    for (TmLink **link = &sub->links; *link != NULL;) {
        TmTopic topic = tm_key_topic((*link)->key);
        if (topic == TM_FOR_EVENT || topic == TM_FOR_REGION)
            tm_unlink(world, link);
        else
            link = &(*link)->sibling;
    }
    bind(&(Binding){.world = world, .sub = sub, .eval = tm_subscription_context(sub)});
}
