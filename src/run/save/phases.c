/* Finds the phases that an edit has left with nothing to move them on. */
#include "run/save/phases.h"

#include "model/walk.h"
#include "run/save/report.h"
#include "run/store/clocks.h"
#include "run/store/instances.h"

typedef struct Search {
    const TmMap *map;
    GHashTable *seen;
    GPtrArray *blocks; /* that are still to be looked through */
    bool goes;
} Search;

static void follow(Search *search, const TmStmt *block) {
    if (block != NULL && g_hash_table_add(search->seen, (void *)block))
        g_ptr_array_add(search->blocks, (void *)block);
}

static void look_at(void *context, const TmStmt *stmt) {
    Search *search = context;
    search->goes |= tm_stmt_has(stmt, TM_CHANGES_PHASE);
    if (stmt->kind == TM_STMT_CALL)
        follow(search, stmt->args[0]->routine->actions);
    if (stmt->kind == TM_STMT_RUN && stmt->args[0]->constant != NULL && stmt->args[0]->constant->i != 0) {
        const TmTrigger *trigger = tm_map_get(search->map, TRIGMAP_TRIGGERS, stmt->args[0]->constant->i);
        follow(search, trigger->actions);
    }
}

static bool can_change_phase(TmReader *reader, const TmTrigger *trigger) {
    unsigned known = GPOINTER_TO_UINT(g_hash_table_lookup(reader->movers, trigger));
    if (known != 0)
        return known > 1;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) blocks = g_ptr_array_new();
    Search search = {.map = reader->world->map, .seen = seen, .blocks = blocks};
    follow(&search, trigger->actions);
    for (guint i = 0; i < blocks->len; i++)
        tm_walk_block(&(TmWalk){.context = &search, .statement = look_at}, blocks->pdata[i]);
    g_hash_table_insert(reader->movers, (void *)trigger, GUINT_TO_POINTER(1U + search.goes));
    return search.goes;
}

/* The wheel is set only when all is read. */
static bool is_due(const TmReader *reader, const TmSubscription *sub) {
    for (guint i = reader->dues->len; i > reader->first_due; i--)
        if (g_array_index(reader->dues, TmDue, i - 1).alarm == &sub->alarm)
            return true;
    return false;
}

static bool waits_for_own_timer(const TmPlan *plan) {
    const TmFilter *filter = plan->kind == TM_TIMER_EXPIRES ? plan->listener->filters : NULL;
    return filter != NULL && filter->value != NULL && filter->value->kind == TM_EXPR_LITERAL &&
           filter->value->decl != NULL && tm_decl_behavior(filter->value->decl) != NULL;
}

static bool can_come(const TmReader *reader, const TmInstance *instance, const TmPlan *plan) {
    if (plan->kind == TM_PHASE_STARTS || plan->kind == TM_PHASE_ENDS || plan->kind == TM_BEHAVIOR_STARTS)
        return false;
    bool has_timer = false;
    for (const TmSubscription *sub = instance->activity.subscriptions; sub != NULL; sub = sub->next) {
        if (sub->plan == plan && plan->kind == TM_AFTER)
            return tm_is_frozen(&sub->alarm) || is_due(reader, sub);
        has_timer |= sub->plan == NULL;
    }
    return has_timer || !waits_for_own_timer(plan);
}

bool tm_can_move_on(TmReader *reader, const TmInstance *instance) {
    for (const TmRun *run = instance->activity.runs; run != NULL; run = run->next)
        if (can_change_phase(reader, run->trigger))
            return true;
    for (uint32_t i = 0; i < instance->behavior->trigger_count; i++) {
        const TmTrigger *trigger = instance->behavior->triggers[i];
        if (!tm_is_listening(reader->world, trigger, instance) || !can_change_phase(reader, trigger))
            continue;
        for (uint32_t k = 0; k < trigger->graph->plan_count; k++)
            if (can_come(reader, instance, trigger->graph->plans[k]))
                return true;
    }
    return false;
}

/* A run of a trigger that is always on, and can't change the phase, was never a part of the phase. */
static bool has_lost_a_part(TmReader *reader) {
    for (guint i = 0; i < reader->ended->len; i++) {
        const TmTrigger *trigger = reader->ended->pdata[i];
        if (trigger == NULL || trigger->phase_count > 0 || can_change_phase(reader, trigger))
            return true;
    }
    return false;
}

void tm_unstick_phase(TmReader *reader, TmInstance *instance) {
    int64_t id = instance->slots[TM_INSTANCE_PHASE].i;
    if (id == 0 || instance->unit_gone || !has_lost_a_part(reader) || tm_can_move_on(reader, instance))
        return;
    const TmDecl *phase = tm_map_get(reader->world->map, TRIGMAP_PHASES, id);
    tm_edit_of(reader->resumption, instance)->enters_again = true;
    reader->of_library = false;
    tm_notify(reader, phase->span, "the phase '%s' has nothing left to move it on, so it is entered again",
              tm_decl_full_name(&reader->arena, phase));
}
