/* Plans how each listener is reached: by which parameter it is indexed, and what each event must look up. */
#include "load/lower/plans.h"

#include "load/lower/expressions.h"

enum { UNIT_PARAM = 0, NEAR_PARAM = 1, MAX_ROUTES = 2048 };

void tm_plan_events_begin(TmLowering *all) {
    uint32_t count = tm_map_count(all->map, TRIGMAP_EVENTS);
    all->events = TM_NEW_ARRAY(&all->map->arena, TmEventPlan, count + 1);
    all->probes = TM_NEW_ARRAY(&all->load->arena, GArray *, count + 1);
    for (uint32_t id = 1; id <= count; id++) {
        const TmEntry *event = tm_map_get(all->map, TRIGMAP_EVENTS, id);
        all->events[id] = (TmEventPlan){.event = event, .kind = event->event_kind};
        if (event->event_kind != TM_OTHER_EVENT)
            all->program->event_ids[event->event_kind] = id;
    }
    all->program->events = all->events;
}

void tm_plan_events_end(TmLowering *all) {
    for (uint32_t id = 1; id <= tm_map_count(all->map, TRIGMAP_EVENTS); id++) {
        GArray *probes = all->probes[id];
        if (probes != NULL) {
            all->events[id].probes = tm_arena_copy(&all->map->arena, probes->data, probes->len * sizeof(TmProbe));
            all->events[id].probe_count = probes->len;
            g_array_unref(probes);
        }
    }
}

static void add_probe(TmLowering *all, const TmListener *listener, uint32_t param, TmAspect aspect, bool by_self) {
    GArray **probes = &all->probes[listener->event->decl.id];
    if (*probes == NULL)
        *probes = g_array_new(FALSE, FALSE, sizeof(TmProbe));
    for (guint i = 0; i < (*probes)->len; i++) {
        const TmProbe *known = &g_array_index(*probes, TmProbe, i);
        if (known->param == param && known->aspect == aspect && known->by_self == by_self)
            return;
    }
    TmProbe probe = {.param = param, .aspect = aspect, .by_self = by_self};
    probe.offset = aspect != TM_BY_NOTHING ? listener->params.at[param]->offset : 0;
    probe.of_unit = aspect != TM_BY_NOTHING && listener->params.at[param]->type->kind == TM_UNIT;
    probe.detail = tm_event_detail(listener->event->decl.id, param, aspect);
    /* Every world has all the routes, so a map with very many types gets them for only some of its events. */
    uint32_t routes = aspect == TM_BY_TYPE ? tm_map_count(all->map, TRIGMAP_UNIT_TYPES) + 1 : 1;
    probe.route = TM_NO_ROUTE;
    if ((aspect == TM_BY_TYPE || aspect == TM_BY_NOTHING) && all->program->route_count + routes <= MAX_ROUTES) {
        probe.route = all->program->route_count;
        all->program->route_count += routes;
    }
    g_array_append_val(*probes, probe);
}

/* A parameter is as selective as the least selective of its alternatives. */
static uint32_t choose_key_param(const TmListener *listener) {
    uint32_t best = TM_NO_PARAM;
    int best_selectivity = 0;
    for (const TmFilter *filter = listener->filters; filter != NULL;) {
        uint32_t param = filter->param;
        const TmType *type = listener->params.at[param]->type;
        int least = INT_MAX;
        for (; filter != NULL && filter->param == param; filter = filter->next)
            least = MIN(least, tm_key_selectivity(tm_filter_key(filter, type), type));
        if (least > best_selectivity) {
            best = param;
            best_selectivity = least;
        }
    }
    return best;
}

/* The only filter of a parameter, or NULL. */
static const TmFilter *only_filter(const TmListener *listener, uint32_t param) {
    const TmFilter *found = NULL;
    for (const TmFilter *filter = listener->filters; filter != NULL; filter = filter->next) {
        if (filter->param == param) {
            if (found != NULL)
                return NULL;
            found = filter;
        }
    }
    return found;
}

/* Of the only filter of a unit's parameter, the part that names one unit, or NULL. */
static const TmFilter *one_unit_filter(const TmListener *listener, uint32_t param) {
    const TmType *type = listener->params.at[param]->type;
    const TmFilter *key = tm_filter_key(only_filter(listener, param), type);
    return key != NULL && key->value->type->kind == TM_UNIT ? key : NULL;
}

static bool hears_only_own_timers(const TmLowering *all, const TmListener *listener) {
    for (const TmFilter *filter = listener->filters; filter != NULL; filter = filter->next) {
        const TmExpr *value = filter->value;
        if (value == NULL || value->constant == NULL || value->type->kind != TM_TIMER || value->constant->i == 0 ||
            tm_decl_behavior(tm_map_get(all->map, TRIGMAP_TIMERS, value->constant->i)) == NULL)
            return false;
    }
    return listener->filters != NULL;
}

static bool is_broadcast(const TmLowering *all, const TmPlan *plan) {
    if (plan->kind == TM_TIMER_EXPIRES)
        return !hears_only_own_timers(all, plan->listener);
    return !tm_event_has(plan->kind, TM_PER_LISTENER);
}

static void plan_index(TmLowering *all, TmPlan *plan) {
    const TmListener *listener = plan->listener;
    plan->key_param = all->optimise ? choose_key_param(listener) : TM_NO_PARAM;
    plan->key_is_enough = listener->filters == NULL;
    plan->subscribes = true;
    if (plan->key_param == TM_NO_PARAM) {
        add_probe(all, listener, 0, TM_BY_NOTHING, false);
        return;
    }
    const TmFilter *one = one_unit_filter(listener, plan->key_param);
    plan->by_self = plan->trigger != NULL && one != NULL && one->value->kind == TM_EXPR_SELF;
    plan->subscribes = !plan->by_self;
    plan->key_is_enough = true;
    const TmType *type = listener->params.at[plan->key_param]->type;
    for (const TmFilter *filter = listener->filters; filter != NULL; filter = filter->next) {
        if (filter->param != plan->key_param) {
            plan->key_is_enough = false;
            continue;
        }
        const TmExpr *key = tm_filter_key(filter, type)->value;
        TmAspect aspect = tm_match_aspect(type, key->type);
        if (plan->trigger != NULL && key->constant == NULL && key->kind == TM_EXPR_VARIABLE &&
            key->variable->storage == TM_INSTANCE && tm_keeps_own_reads(plan->trigger->behavior))
            plan->own_follows |= tm_own_slot_bit(TM_INSTANCE_VARIABLES + key->variable->offset);
        add_probe(all, listener, plan->key_param, aspect, plan->by_self);
        /* A text's key is only a hash, a region's doesn't tell equal ones apart, and a stance has exceptions. */
        plan->key_is_enough = plan->key_is_enough && filter->also == NULL && aspect != TM_BY_TEXT &&
                              aspect != TM_BY_STANCE && type->kind != TM_REGION;
    }
}

static void plan_approach(const TmLowering *all, TmPlan *plan) {
    const TmFilter *stance = tm_stance_filter(plan->listener->filters);
    plan->stance = stance != NULL ? stance->value->constant : NULL;
    all->program->has_stance_approaches |= stance != NULL;
    plan->center = one_unit_filter(plan->listener, NEAR_PARAM);
    const TmFilter *unit = one_unit_filter(plan->listener, UNIT_PARAM);
    /* An explanation tells of the other units' approaches too. */
    if (plan->center == NULL && stance == NULL && unit != NULL && unit->value->kind == TM_EXPR_SELF && all->optimise &&
        !all->load->request.explain) {
        plan->center = unit;
        plan->center_is_unit = true;
    }
}

static bool binds_regions(const TmPlan *plan) {
    for (const TmFilter *filter = plan->listener->filters; filter != NULL; filter = filter->next) {
        for (const TmFilter *part = filter; part != NULL; part = part->also)
            if (tm_may_name_made_region(plan, part))
                return true;
    }
    return false;
}

static TmSchedule schedule_of(const TmListener *listener) {
    const TmExpr *days = tm_listener_setting(listener, "days");
    TmSchedule schedule = {.days = days == NULL ? (1U << TM_DAYS_IN_WEEK) - 1 : 0};
    tm_parse_time_of_day(tm_text_bytes(tm_listener_setting(listener, "at")->constant->text), &schedule.time_of_day);
    if (days != NULL && !tm_type_is_list(days->type))
        schedule.days = (uint8_t)(1U << days->constant->i);
    for (uint32_t i = 0; days != NULL && tm_type_is_list(days->type) && i < days->constant->list->count; i++)
        schedule.days |= (uint8_t)(1U << days->constant->list->items[i].i);
    return schedule;
}

static TmCopies plan_copies(TmLowering *all, const TmListener *listener, const TmCapture *captures) {
    uint32_t count = 0;
    for (const TmCapture *capture = captures; capture != NULL; capture = capture->next)
        count += capture->variable->type->width;
    TmCopy *copies = TM_NEW_ARRAY(&all->map->arena, TmCopy, count);
    TmCopy *copy = copies;
    for (const TmCapture *capture = captures; capture != NULL; capture = capture->next) {
        const TmVariable *param = tm_variables_find(&listener->params, capture->param);
        for (uint32_t i = 0; i < capture->variable->type->width; i++)
            *copy++ = (TmCopy){.from = param->offset + i, .to = capture->variable->offset + i};
    }
    return (TmCopies){copies, count};
}

TmPlan *tm_plan_new(TmGraphBuilder *builder, TmListener *listener, const TmTrigger *trigger,
                    const TmCapture *captures) {
    TmLowering *all = builder->all;
    TmPlan *plan = TM_NEW(&all->map->arena, TmPlan);
    *plan = (TmPlan){.id = all->plans->len,
                     .kind = TM_BECOMES_TRUE,
                     .listener = listener,
                     .trigger = trigger,
                     .stmt = builder->stmt,
                     .graph = builder->graph,
                     .order = UINT32_MAX,
                     .is_watch = listener == NULL || tm_listener_test(listener) != NULL,
                     .is_polled = (listener != NULL ? tm_listener_setting(listener, "poll")
                                                    : tm_stmt_arg(builder->stmt, "poll")) != NULL,
                     .key_param = TM_NO_PARAM};
    for (size_t i = 0; i < G_N_ELEMENTS(plan->settings); i++)
        plan->settings[i].start = TM_NO_NODE;
    g_ptr_array_add(all->plans, plan);
    g_ptr_array_add(builder->plans, plan);
    if (trigger != NULL)
        plan->order = trigger->behavior != NULL ? trigger->behavior->decl.order : trigger->decl.order;
    if (listener == NULL)
        return plan;
    listener->plan = plan;
    TmEventPlan *event = &all->events[listener->event->decl.id];
    event->has_listeners = true;
    all->program->events_with_listeners |= 1U << event->kind;
    plan->kind = event->kind;
    plan->captures = plan_copies(all, listener, captures);
    if (is_broadcast(all, plan))
        plan_index(all, plan);
    else if (plan->kind == TM_UNIT_APPROACHES || plan->kind == TM_UNIT_DEPARTS)
        plan_approach(all, plan);
    else if (plan->kind == TM_DAILY)
        plan->schedule = schedule_of(listener);
    plan->binds_regions = binds_regions(plan);
    plan->has_subscription = plan->subscribes || plan->binds_regions || !tm_plan_only_listens(plan);
    builder->graph->has_subscriptions |= trigger != NULL && plan->has_subscription;
    return plan;
}

static void lower_setting(TmGraphBuilder *builder, TmPlan *plan, uint32_t place, const TmExpr *value) {
    bool is_test = plan->is_watch && place == tm_test_setting(plan);
    plan->asks_host |= is_test && value != NULL && (value->effects & TM_ASKS_HOST) != 0;
    plan->draws_random |= is_test && value != NULL && (value->effects & TM_DRAWS_RANDOM) != 0;
    if (value != NULL && value->constant != NULL && !is_test)
        plan->settings[place].constant = value->constant;
    else if (value != NULL)
        plan->settings[place].start = tm_lower_entry(builder, value, is_test);
}

static void lower_listener(TmGraphBuilder *builder, TmPlan *plan) {
    const TmListener *listener = plan->listener;
    g_assert(listener->event->settings.count <= G_N_ELEMENTS(plan->settings));
    for (uint32_t i = 0; i < listener->event->settings.count; i++)
        lower_setting(builder, plan, i, listener->settings[i]);
    for (const TmCapture *capture = listener->captures; capture != NULL; capture = capture->next) {
        capture->variable->offset = builder->top;
        tm_temporary(builder, capture->variable->type->width);
    }
    plan->filter_captures = plan_copies(builder->all, listener, listener->captures);
    for (TmFilter *filter = listener->filters; filter != NULL; filter = filter->next) {
        for (TmFilter *part = filter; part != NULL; part = part->also) {
            if (part->kind == TM_BY_FUNCTION) {
                part->start = tm_lower_entry(builder, part->value, false);
                plan->has_functions = true;
            }
        }
    }
}

void tm_lower_plans(TmGraphBuilder *builder) {
    builder->explaining = builder->all->load->request.explain;
    for (guint i = 0; i < builder->plans->len; i++) {
        TmPlan *plan = builder->plans->pdata[i];
        builder->top = builder->graph->kept_width;
        builder->stmt = plan->stmt;
        if (plan->listener != NULL)
            lower_listener(builder, plan);
        else
            lower_setting(builder, plan, 0, plan->stmt->args[0]);
    }
}
