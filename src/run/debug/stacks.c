/* Finds runs, and reads their frames from the world's stack or from where they wait. */
#include "run/debug/stacks.h"

#include "run/debug/inspect.h"
#include "run/engine/runs.h"
#include "run/store/trace.h"

#include <string.h>

TmRunRef tm_debug_active_run(trigmap_world *world) {
    const TmActivation *active = world->active;
    if (!active || !active->trigger)
        return (TmRunRef){0};
    TmRunRef ref = {tm_trigger_ref(active->trigger, active->instance), active->run != NULL};
    for (const TmRun *run = active->run ? tm_activity(world, active->instance, active->trigger)->runs : NULL;
         run && run != active->run; run = run->next)
        ref.ordinal += run->trigger == active->trigger;
    return ref;
}

static bool visit_activity(const TmActivity *activity, TmRunFn visit, void *context) {
    g_autoptr(GHashTable) counts = activity->runs && activity->runs->next ? g_hash_table_new(NULL, NULL) : NULL;
    for (const TmRun *run = activity->runs; run; run = run->next) {
        uint32_t ordinal = counts ? GPOINTER_TO_UINT(g_hash_table_lookup(counts, run->trigger)) + 1 : 1;
        if (counts)
            g_hash_table_insert(counts, (void *)run->trigger, GUINT_TO_POINTER(ordinal));
        if (run->alarm.state != TM_RUNNING &&
            !visit(context, (TmRunRef){tm_trigger_ref(run->trigger, run->instance), ordinal}))
            return false;
    }
    return true;
}

bool tm_debug_each_run_of(trigmap_world *world, TmKind kind, int64_t holder, TmRunFn visit, void *context) {
    for (uint32_t i = 0; holder == 0 && i < world->map->own_trigger_count; i++)
        if (!visit_activity(&world->own_triggers[i].activity, visit, context))
            return false;
    for (const TmInstance *instance = tm_instances_on(world, kind, holder); instance; instance = instance->next)
        if (!visit_activity(&instance->activity, visit, context))
            return false;
    return true;
}

void tm_debug_each_run(trigmap_world *world, TmRunFn visit, void *context) {
    bool goes_on = tm_debug_each_run_of(world, TM_UNIT, 0, visit, context);
    for (uint32_t i = 0; goes_on && i < world->players.ids.count; i++)
        goes_on = tm_debug_each_run_of(world, TM_PLAYER, world->players.ids.at[i], visit, context);
    for (uint32_t unit = 1; goes_on && unit < world->units.count; unit++)
        goes_on = tm_debug_each_run_of(world, TM_UNIT, unit, visit, context);
}

bool tm_debug_run_waits(trigmap_world *world, TmRunRef ref, TmWaitInfo *wait) {
    const TmRun *run = tm_find_run(world, ref);
    if (!run || run->alarm.state == TM_RUNNING)
        return false;
    *wait = tm_wait_info(world, run);
    return true;
}

const void *tm_debug_run_identity(trigmap_world *world, TmRunRef run) {
    return tm_find_run(world, run);
}

/* == Frames == */

static TmFrameView view_of(const TmGraph *graph, uint32_t node, const TmTrigger *trigger, TmInstance *instance) {
    const TmStmt *stmt = graph->origins[node].stmt;
    return (TmFrameView){.graph = graph,
                         .node = node,
                         .span = stmt ? stmt->span : tm_node_span(graph, graph->nodes + node),
                         .who = tm_trigger_ref(trigger, instance),
                         .instance = instance};
}

static void number_frames(GArray *frames, guint first) {
    for (guint i = first; i < frames->len; i++)
        g_array_index(frames, TmFrameView, i).depth = frames->len - i;
}

static void add_active_frames(GArray *frames, const TmWorld *world, const TmTick *tick) {
    for (const TmActivation *active = world->active; active; active = active->outer) {
        guint first = frames->len;
        for (TmFrame *frame = active->frame; frame; frame = frame->caller) {
            bool is_ticked = frames->len == 0 && tick && tick->graph;
            uint32_t node = is_ticked ? tick->node : (uint32_t)(frame->node - frame->graph->nodes);
            TmFrameView view = view_of(frame->graph, node, active->trigger, active->instance);
            view.span = is_ticked ? tick->span : view.span;
            view.slots = frame->caller || tm_is_run_or_attempt(active) ? frame->slots : NULL;
            if (!frame->caller && active->by_event && tick)
                view.event = tick->event;
            g_array_append_val(frames, view);
        }
        number_frames(frames, first);
    }
}

static void add_waiting_frames(GArray *frames, TmRun *run) {
    for (TmSavedFrame *frame = run->wait ? run->wait->frames : NULL; frame || !tm_is_beside(run);
         frame = frame->caller) {
        TmFrameView view = frame ? view_of(frame->graph, frame->node, run->trigger, run->instance)
                                 : view_of(run->trigger->graph, run->node, run->trigger, run->instance);
        view.slots = frame ? frame->slots : run->slots;
        view.waiting = run;
        g_array_append_val(frames, view);
        if (!frame)
            break;
    }
    number_frames(frames, 0);
}

GArray *tm_debug_frames(trigmap_world *world, TmRunRef ref, const TmTick *tick) {
    GArray *frames = g_array_new(false, false, sizeof(TmFrameView));
    TmRun *run = tm_find_run(world, ref);
    if (run && run->alarm.state != TM_RUNNING)
        add_waiting_frames(frames, run);
    else if (tm_is_active_run(world, ref))
        add_active_frames(frames, world, tick);
    return frames;
}

/* == Variables == */

static bool block_has(const TmStmt *block, const TmStmt *wanted) {
    while (block && block != wanted && !block_has(block->body, wanted) && !block_has(block->clauses, wanted))
        block = block->next;
    return block != NULL;
}

/* A frame isn't cleared, so a local holds rubbish until all have got their first values. */
static bool has_set_locals(const TmFrameView *frame) {
    const TmGraph *graph = frame->graph;
    const TmOrigin *origin = &graph->origins[frame->node];
    const TmExpr *conditions = graph->trigger_id != 0 ? ((const TmTrigger *)graph->owner)->conditions : NULL;
    return origin->stmt || graph->nodes[frame->node].op == TM_START ||
           (conditions && origin->expr && tm_span_within(origin->expr->span, conditions->span));
}

static const TmVariable *variable_in(const TmVariables *variables, const TmKept *kept) {
    const TmVariable *variable = tm_variables_find(variables, kept->name);
    return variable && variable->offset == kept->slot ? variable : NULL;
}

static void add_kept(GArray *variables, const TmFrameView *frame, const TmKept *kept) {
    const TmDecl *owner = frame->graph->owner;
    const TmRoutine *routine = tm_decl_is_routine(owner) ? (const TmRoutine *)owner : NULL;
    const TmVariable *param = routine ? variable_in(&routine->params, kept) : NULL;
    const TmVariable *local = variable_in(routine ? &routine->locals : &((const TmTrigger *)owner)->locals, kept);
    const TmStmt *present = frame->graph->origins[frame->node].stmt;
    bool is_of_loop = kept->stmt && tm_stmt_has(kept->stmt, TM_LOOPS);
    if (kept->name[0] == '#' || (local && !has_set_locals(frame)) ||
        (is_of_loop && !block_has(kept->stmt->body, present)) ||
        (kept->declaration && !block_has(kept->declaration->next, present)) ||
        (frame->event.params && g_str_has_prefix(kept->name, "event.")) ||
        (kept->stmt && !is_of_loop && !kept->declaration && !strchr(kept->name, '.')))
        return;
    /* A list that the map never changes may be shared with other runs. */
    const TmVariable *own = kept->declaration ? kept->declaration->local : (param ? param : local);
    TmFrameVariable variable = {kept->name, kept->type, frame->slots ? frame->slots + kept->slot : NULL,
                                own && !own->read_only && (own->assigned || !own->type->has_lists)};
    /* An inner one hides an outer one of its name. */
    for (guint i = variables->len; i-- > 0;)
        if (strcmp(g_array_index(variables, TmFrameVariable, i).name, kept->name) == 0)
            g_array_remove_index(variables, i);
    g_array_append_val(variables, variable);
}

GArray *tm_frame_variables(const TmFrameView *frame, bool has_world, TmArena *arena) {
    GArray *variables = g_array_new(false, false, sizeof(TmFrameVariable));
    const TmVariables *params = frame->event.params;
    for (uint32_t i = 0; params && i < params->count; i++) {
        TmFrameVariable variable = {tm_arena_printf(arena, "event.%s", params->at[i]->decl.name), params->at[i]->type,
                                    has_world ? (TmSlot *)frame->event.args + params->at[i]->offset : NULL, false};
        g_array_append_val(variables, variable);
    }
    for (uint32_t i = 0; (frame->slots || !has_world) && i < frame->graph->kept_count; i++)
        add_kept(variables, frame, &frame->graph->kept[i]);
    return variables;
}
