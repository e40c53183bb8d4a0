/* The loader's last pass: one graph for each trigger, routine and set of initial values. */
#include "load/lower/lower.h"

#include "base/names.h"
#include "load/lower/expressions.h"
#include "load/lower/limits.h"
#include "load/lower/places.h"
#include "load/lower/plans.h"
#include "load/lower/sharing.h"
#include "load/lower/statements.h"
#include "load/lower/tests.h"
#include "load/lower/texts.h"
#include "model/walk.h"

#include <string.h>

/* Changing a variable costs nothing more unless a watch or a filter may depend on it, so those are found first. */

static void observe_expr(void *context, const TmExpr *expr) {
    TmLowering *all = context;
    if ((expr->kind == TM_EXPR_VARIABLE || expr->kind == TM_EXPR_BEHAVIOR_FIELD) && expr->variable != NULL)
        g_hash_table_add(all->observed, expr->variable);
    else if (expr->kind == TM_EXPR_ROUTINE_CALL)
        tm_routine_graph(all, expr->routine, true);
}

static void observe(TmLowering *all, const TmExpr *expr) {
    tm_walk_expr(&(TmWalk){.context = all, .expression = observe_expr}, expr);
}

static void observe_statement(void *context, const TmStmt *stmt) {
    if (stmt->kind == TM_STMT_WAIT_UNTIL)
        observe(context, stmt->args[0]);
}

static void observe_listener(void *context, const TmListener *listener) {
    TmLowering *all = context;
    observe(all, tm_listener_test(listener));
    for (const TmFilter *filter = listener->filters; filter != NULL; filter = filter->next) {
        for (const TmFilter *part = filter; part != NULL; part = part->also)
            if (part->kind == TM_BY_VARIABLE)
                observe(all, part->value);
    }
}

static void find_observed(TmLowering *all) {
    TmWalk walk = {.context = all, .statement = observe_statement, .listener = observe_listener};
    for (uint32_t id = 1; id <= tm_map_count(all->map, TRIGMAP_TRIGGERS); id++)
        tm_walk_trigger(&walk, tm_map_get(all->map, TRIGMAP_TRIGGERS, id));
    for (uint32_t id = 1; id <= tm_map_count(all->map, TRIGMAP_MAP_ACTIONS); id++)
        tm_walk_routine(&walk, tm_map_get(all->map, TRIGMAP_MAP_ACTIONS, id));
    /* So far the only graphs are those of the functions that watches call, and this adds to them. */
    for (guint i = 0; i < all->graphs->len; i++) {
        const TmGraph *graph = all->graphs->pdata[i];
        tm_walk_routine(&(TmWalk){.context = all, .expression = observe_expr}, (const TmRoutine *)graph->owner);
    }
}

static void keep_variables(TmGraphBuilder *builder, const TmVariables *variables, bool give_values) {
    for (uint32_t i = 0; i < variables->count; i++) {
        tm_keep_variable(builder, NULL, variables->at[i]);
        if (give_values)
            tm_lower_initial_value(builder, variables->at[i]);
    }
}

/* A run that waits while an edit adds a local has that local's initial value worked out from here. */
static void lower_local_starts(TmGraphBuilder *builder, const TmVariables *locals) {
    for (guint i = 0; builder->graph->waits && i < builder->kept->len; i++) {
        TmKept *kept = &g_array_index(builder->kept, TmKept, i);
        const TmExpr *value = kept->declaration != NULL ? tm_stmt_arg(kept->declaration, "value") : NULL;
        kept->start = value != NULL && value->constant == NULL ? tm_lower_entry(builder, value, false) : TM_NO_NODE;
    }
    if (!builder->graph->waits || locals->count == 0)
        return;
    uint32_t *starts = TM_NEW_ARRAY(&builder->all->map->arena, uint32_t, locals->count);
    for (uint32_t i = 0; i < locals->count; i++) {
        const TmExpr *value = locals->at[i]->value;
        starts[i] = value != NULL && value->constant == NULL ? tm_lower_entry(builder, value, false) : TM_NO_NODE;
    }
    builder->graph->starts = starts;
}

static void lower_routine(TmLowering *all, TmGraph *graph) {
    const TmRoutine *routine = (const TmRoutine *)graph->owner;
    bool tracking = graph == routine->tracking_graph;
    TmGraphBuilder builder;
    tm_builder_open(&builder, all, graph,
                    tm_total_width(&routine->params) + tm_total_width(&routine->locals) +
                        tm_block_kept_width(routine->actions));
    keep_variables(&builder, &routine->params, false);
    graph->param_width = builder.next_kept;
    builder.may_be_in_view = tracking;
    if (routine->translations != NULL) {
        tm_lower_text(&builder, routine, tracking);
    } else if (routine->type != NULL) {
        tm_lower_entry(&builder, routine->value, tracking);
    } else {
        builder.params = &routine->params;
        builder.locals = &routine->locals;
        keep_variables(&builder, &routine->locals, true);
        tm_lower_block(&builder, routine->actions);
        tm_lower_leaving(&builder, true);
        tm_emit(&builder, NULL, (TmNode){.op = TM_RETURN});
        lower_local_starts(&builder, &routine->locals);
    }
    tm_builder_close(&builder);
}

static void lower_routines(TmLowering *all) {
    static const trigmap_category categories[] = {TRIGMAP_MAP_FUNCTIONS, TRIGMAP_MAP_ACTIONS};
    for (size_t i = 0; i < G_N_ELEMENTS(categories); i++)
        for (uint32_t id = 1; id <= tm_map_count(all->map, categories[i]); id++)
            tm_routine_graph(all, tm_map_get(all->map, categories[i], id), false);
    tm_add_stub_graphs(all);
    for (guint i = 0; i < all->graphs->len; i++)
        lower_routine(all, all->graphs->pdata[i]);
}

static void lower_trigger(TmLowering *all, TmTrigger *trigger) {
    TmGraph *graph = tm_graph_new(all, &trigger->decl);
    trigger->graph = graph;
    graph->trigger_id = trigger->decl.id;
    graph->waits = trigger->overlap == TM_QUEUE;
    uint64_t width = tm_total_width(&trigger->locals) + tm_block_kept_width(trigger->actions);
    for (const TmCapture *capture = trigger->captures; capture != NULL; capture = capture->next)
        width += capture->variable->type->width;
    TmGraphBuilder builder;
    tm_builder_open(&builder, all, graph, width);
    for (const TmCapture *capture = trigger->captures; capture != NULL; capture = capture->next)
        tm_keep_variable(&builder, NULL, capture->variable);
    for (TmListener *listener = trigger->listeners; listener != NULL; listener = listener->next)
        tm_plan_new(&builder, listener, trigger, trigger->captures);
    graph->plan_count = builder.plans->len;
    if (graph->plan_count > 0)
        graph->plans = tm_arena_copy(&all->map->arena, builder.plans->pdata, graph->plan_count * sizeof(void *));
    builder.locals = &trigger->locals;
    keep_variables(&builder, &trigger->locals, true);

    TmJumps unchecked = TM_NO_JUMPS;
    TmJumps refused = TM_NO_JUMPS;
    if (trigger->conditions != NULL) {
        /* Only <run> and the host can skip them, and neither starts a trigger that reads its event. */
        if (trigger->captures == NULL)
            tm_emit_branch(&builder, NULL, (TmNode){.op = TM_IS_CHECKED}, &unchecked);
        builder.explaining = all->load->request.explain;
        tm_lower_test(&builder, trigger->conditions, true, &refused);
        builder.explaining = false;
    }
    tm_patch_jumps(&builder, &unchecked);
    tm_emit(&builder, NULL, (TmNode){.op = TM_START});
    tm_lower_block(&builder, trigger->actions);
    tm_patch_jumps(&builder, &refused);
    tm_lower_leaving(&builder, true);
    tm_emit(&builder, NULL, (TmNode){.op = TM_RETURN});
    lower_local_starts(&builder, &trigger->locals);
    if (trigger->cooldown != NULL)
        graph->cooldown = tm_lower_entry(&builder, trigger->cooldown, false);
    tm_builder_close(&builder);
}

static const TmGraph *lower_initial_values(TmLowering *all, const TmDecl *owner, const TmVariables *variables) {
    TmGraph *graph = tm_graph_new(all, owner);
    uint32_t *starts = TM_NEW_ARRAY(&all->map->arena, uint32_t, variables->count);
    TmGraphBuilder builder;
    tm_builder_open(&builder, all, graph, 0);
    for (uint32_t i = 0; i < variables->count; i++) {
        const TmExpr *value = variables->at[i]->value;
        starts[i] = value != NULL && value->constant == NULL ? tm_lower_entry(&builder, value, false) : TM_NO_NODE;
    }
    graph->starts = starts;
    tm_builder_close(&builder);
    return graph;
}

static void list_triggers_of_phases(TmArena *arena, const TmBehavior *behavior) {
    for (uint32_t i = 0; i < behavior->trigger_count; i++)
        for (uint32_t k = 0; k < behavior->triggers[i]->phase_count; k++)
            ((TmPhase *)behavior->triggers[i]->phases[k])->trigger_count++;
    for (uint32_t i = 0; i < behavior->phase_count; i++) {
        TmPhase *phase = behavior->phases[i];
        phase->triggers = TM_NEW_ARRAY(arena, const TmTrigger *, phase->trigger_count);
        phase->trigger_count = 0;
    }
    for (uint32_t i = 0; i < behavior->trigger_count; i++) {
        const TmTrigger *trigger = behavior->triggers[i];
        for (uint32_t k = 0; k < trigger->phase_count; k++) {
            TmPhase *phase = (TmPhase *)trigger->phases[k];
            if (phase->trigger_count == 0 || phase->triggers[phase->trigger_count - 1] != trigger)
                phase->triggers[phase->trigger_count++] = trigger;
        }
    }
}

static void plan_behavior(TmLowering *all, TmBehavior *behavior) {
    TmArena *arena = &all->map->arena;
    TmBehaviorPlan *plan = TM_NEW(arena, TmBehaviorPlan);
    behavior->plan = plan;
    list_triggers_of_phases(arena, behavior);
    plan->graph = lower_initial_values(all, &behavior->decl, &behavior->variables);
    plan->initial_values_slot = TM_INSTANCE_VARIABLES + behavior->variables.width;
    uint32_t slot = plan->initial_values_slot;
    for (uint32_t i = 0; i < behavior->variables.count; i++)
        slot += tm_keeps_initial_value(behavior, i) ? behavior->variables.at[i]->type->width : 0;
    uint32_t *cooldown_slots = TM_NEW_ARRAY(arena, uint32_t, behavior->trigger_count);
    const TmPlan **by_event = TM_NEW_ARRAY(arena, const TmPlan *, tm_map_count(all->map, TRIGMAP_EVENTS) + 1);
    for (uint32_t i = behavior->trigger_count; i-- > 0;) {
        const TmTrigger *trigger = behavior->triggers[i];
        cooldown_slots[i] = trigger->cooldown != NULL ? slot++ : 0;
        for (uint32_t k = trigger->graph->plan_count; k-- > 0;) {
            TmPlan *listening = all->plans->pdata[trigger->graph->plans[k]->id];
            listening->next_of_event = by_event[listening->listener->event->decl.id];
            by_event[listening->listener->event->decl.id] = listening;
        }
    }
    plan->cooldown_slots = cooldown_slots;
    plan->by_event = by_event;
    plan->enabled_slot = slot;
    plan->width = slot + (uint32_t)((behavior->trigger_count + sizeof(TmSlot) - 1) / sizeof(TmSlot));
}

static void lower_initial_behaviors(TmLowering *all, const TmDecl *owner, TmInitialSetup *initial_setup) {
    uint32_t count = 0;
    for (const TmBehave *behave = initial_setup->behaves; behave != NULL; behave = behave->next)
        count++;
    if (count == 0)
        return;
    TmGraph *graph = tm_graph_new(all, owner);
    uint32_t *starts = TM_NEW_ARRAY(&all->map->arena, uint32_t, count);
    graph->starts = starts;
    initial_setup->graph = graph;
    TmGraphBuilder builder;
    tm_builder_open(&builder, all, graph, 0);
    for (const TmBehave *behave = initial_setup->behaves; behave != NULL; behave = behave->next) {
        const TmExpr *call = behave->call;
        *starts++ = tm_jump_target(&builder);
        TmOperand args = tm_lower_arguments(&builder, call->args, call->arg_count, false);
        tm_emit(&builder, call,
                (TmNode){.op = TM_ATTACH,
                         .a = tm_operand(TM_IN_INSTANCE, TM_INSTANCE_SELF),
                         .b = args,
                         .c = call->behavior->decl.id});
        tm_emit(&builder, NULL, (TmNode){.op = TM_RETURN});
    }
    tm_builder_close(&builder);
}

static void lower_placing(TmLowering *all, TmPlacedUnit *unit) {
    if (unit->at->constant == NULL) {
        TmGraph *graph = tm_graph_new(all, &unit->decl);
        TmGraphBuilder builder;
        tm_builder_open(&builder, all, graph, 0);
        tm_lower_entry(&builder, unit->at, false);
        tm_builder_close(&builder);
        unit->at_graph = graph;
    }
}

static void *move_pointers(TmMap *map, GPtrArray *array, uint32_t *count) {
    *count = array->len;
    void *copy = array->len > 0 ? tm_arena_copy(&map->arena, array->pdata, array->len * sizeof(void *)) : NULL;
    g_ptr_array_unref(array);
    return copy;
}

static gint by_file_order(gconstpointer a, gconstpointer b) {
    uint32_t left = (*(const TmDecl *const *)a)->order;
    uint32_t right = (*(const TmDecl *const *)b)->order;
    return (left > right) - (left < right);
}

static void lower_initial_setups(TmLowering *all) {
    TmMap *map = all->map;
    GPtrArray *with_behaviors = g_ptr_array_new();
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_UNIT_TYPES); id++) {
        TmUnitType *type = tm_map_get(map, TRIGMAP_UNIT_TYPES, id);
        lower_initial_behaviors(all, &type->decl, &type->initial_setup);
    }
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_PLAYERS); id++) {
        TmPlayerDecl *player = tm_map_get(map, TRIGMAP_PLAYERS, id);
        lower_initial_behaviors(all, &player->decl, &player->initial_setup);
        if (player->initial_setup.behaves != NULL)
            g_ptr_array_add(with_behaviors, player);
    }
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_UNITS); id++) {
        TmPlacedUnit *unit = tm_map_get(map, TRIGMAP_UNITS, id);
        const TmUnitType *type = tm_map_get(map, TRIGMAP_UNIT_TYPES, unit->type->constant->i);
        lower_initial_behaviors(all, &unit->decl, &unit->initial_setup);
        lower_placing(all, unit);
        if (unit->initial_setup.behaves != NULL || type->initial_setup.behaves != NULL)
            g_ptr_array_add(with_behaviors, unit);
    }
    g_ptr_array_sort(with_behaviors, by_file_order);
    all->program->with_behaviors = move_pointers(map, with_behaviors, &all->program->with_behaviors_count);
}

static void lower_all(TmLowering *all) {
    TmMap *map = all->map;
    tm_plan_events_begin(all);
    find_observed(all);
    tm_find_cached_lists(all);
    lower_routines(all);
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_TRIGGERS); id++)
        lower_trigger(all, tm_map_get(map, TRIGMAP_TRIGGERS, id));
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_BEHAVIORS); id++)
        plan_behavior(all, tm_map_get(map, TRIGMAP_BEHAVIORS, id));
    all->program->globals = lower_initial_values(all, NULL, &map->globals);
    lower_initial_setups(all);
    tm_plan_events_end(all);
}

/* g_int64_hash() of older GLibs drops the upper half, where a point's y lies. */
static guint hash_slot(gconstpointer key) {
    return (guint)((*(const uint64_t *)key * UINT64_C(0x9e3779b97f4a7c15)) >> 32);
}

void tm_lower(TmLoad *load) {
    TmMap *map = load->map;
    tm_check_widths(load);
    if (tm_error_count(load->diagnostics) > 0 || (load->request.only_check && tm_graphs_surely_fit(map)))
        return;
    TmProgram *program = TM_NEW(&map->arena, TmProgram);
    TmLowering all = {
        .load = load,
        .map = map,
        .program = program,
        .optimise = !load->options.unoptimised,
        .constants = g_array_new(FALSE, TRUE, sizeof(TmSlot)),
        .constant_at = g_hash_table_new(hash_slot, g_int64_equal),
        .wide_constant_at = g_hash_table_new(hash_slot, g_int64_equal),
        .graphs = g_ptr_array_new(),
        .graph_at = g_hash_table_new(NULL, NULL),
        .plans = g_ptr_array_new(),
        .pures = g_array_sized_new(FALSE, FALSE, sizeof(TmPureFn), 1),
        .labels = g_ptr_array_new(),
        .label_at = tm_name_table_new(),
        .observed = g_hash_table_new(NULL, NULL),
        .cached_lists = g_hash_table_new(NULL, NULL),
        .view_inputs = g_ptr_array_new(),
    };
    g_array_set_size(all.constants, 1);
    lower_all(&all);

    program->constants = tm_arena_copy(&map->arena, all.constants->data, all.constants->len * sizeof(TmSlot));
    program->pures = tm_arena_copy(&map->arena, all.pures->data, all.pures->len * sizeof(TmPureFn));
    program->constant_count = all.constants->len;
    program->pure_count = all.pures->len;
    program->graphs = move_pointers(map, all.graphs, &program->graph_count);
    program->plans = move_pointers(map, all.plans, &program->plan_count);
    program->labels = move_pointers(map, all.labels, &program->label_count);
    program->view_inputs = move_pointers(map, all.view_inputs, &(uint32_t){0});
    g_hash_table_unref(all.cached_lists);
    g_array_unref(all.constants);
    g_array_unref(all.pures);
    g_hash_table_unref(all.constant_at);
    g_hash_table_unref(all.wide_constant_at);
    g_hash_table_unref(all.graph_at);
    g_hash_table_unref(all.label_at);
    g_hash_table_unref(all.observed);
    if (tm_error_count(load->diagnostics) == 0)
        map->program = program;
}
