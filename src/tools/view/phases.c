/* Draws a behavior's phases, and the triggers that lead from one to another. */
#include "tools/view/diagram.h"
#include "tools/view/prose.h"

#include "model/walk.h"

/* The first box is the behavior's start, and the phases' follow in order. */
enum { START_BOX };

typedef struct Destinations {
    const TmBehavior *behavior;
    bool *reached;      /* by box */
    GHashTable *called; /* the actions that were followed */
} Destinations;

static uint32_t box_of_phase(const TmBehavior *behavior, uint32_t id) {
    for (uint32_t i = 0; i < behavior->phase_count; i++)
        if (behavior->phases[i]->decl.id == id)
            return i + 1;
    return START_BOX;
}

static void find_destinations(void *context, const TmStmt *stmt) {
    Destinations *found = context;
    if (stmt->kind == TM_STMT_RESET) {
        found->reached[START_BOX] = true;
    } else if (stmt->kind == TM_STMT_GO && stmt->args[0]->constant != NULL) {
        found->reached[box_of_phase(found->behavior, (uint32_t)stmt->args[0]->constant->i)] = true;
    } else if (stmt->kind == TM_STMT_GO) {
        /* Only a world knows which. */
        for (uint32_t i = 1; i <= found->behavior->phase_count; i++)
            found->reached[i] = true;
    } else if (stmt->kind == TM_STMT_CALL) {
        TmRoutine *action = stmt->args[0]->routine;
        if (action->behavior != NULL && g_hash_table_add(found->called, action))
            tm_walk_routine(&(TmWalk){.context = found, .statement = find_destinations}, action);
    }
}

static uint32_t add_trigger_box(TmView *view, TmDiagram *diagram, const TmTrigger *trigger) {
    GArray *lines = tm_sentence_list_new();
    TmSentence name = tm_say_name(view, &trigger->decl);
    tm_sentence_list_add(lines,
                         trigger->phase_count > 0 ? name : TM_SAY(view, "{a}, in any phase", "{a}（任意阶段）", name));
    for (const TmListener *listener = trigger->listeners; listener != NULL; listener = listener->next)
        tm_sentence_list_add(lines, tm_say_listener(view, listener));
    uint32_t box = tm_add_box(diagram, TM_EVENT_BOX, tm_join(view, lines, tm_words("\n", "\n")));
    for (uint32_t i = 0; i < trigger->phase_count; i++)
        tm_add_arrow(diagram, box_of_phase(trigger->behavior, trigger->phases[i]->decl.id), box, TM_THEN_ARROW);
    return box;
}

static void add_trigger(TmView *view, TmDiagram *diagram, const TmTrigger *trigger) {
    const TmBehavior *behavior = trigger->behavior;
    g_autofree bool *reached = g_new0(bool, behavior->phase_count + 1);
    g_autoptr(GHashTable) called = g_hash_table_new(NULL, NULL);
    tm_walk_trigger(&(TmWalk){.context = &(Destinations){behavior, reached, called}, .statement = find_destinations},
                    trigger);
    uint32_t box = START_BOX;
    for (uint32_t to = 0; to <= behavior->phase_count; to++) {
        if (reached[to]) {
            box = box != START_BOX ? box : add_trigger_box(view, diagram, trigger);
            tm_add_arrow(diagram, box, to, TM_THEN_ARROW);
        }
    }
}

void tm_add_phases(TmView *view) {
    for (uint32_t id = 1; id <= tm_map_count(view->map, TRIGMAP_BEHAVIORS); id++) {
        const TmBehavior *behavior = tm_map_get(view->map, TRIGMAP_BEHAVIORS, id);
        if (behavior->phase_count == 0)
            continue;
        TmDiagram *diagram = tm_diagram_new(view, TM_PHASES_DIAGRAM, &behavior->decl);
        tm_add_box(diagram, TM_END_BOX, tm_words("Start or reset", "开始或重置"));
        for (uint32_t i = 0; i < behavior->phase_count; i++)
            tm_add_box(diagram, TM_PHASE_BOX, tm_say_name(view, &behavior->phases[i]->decl));
        tm_add_arrow(diagram, START_BOX, START_BOX + 1, TM_THEN_ARROW);
        for (uint32_t i = 0; i < behavior->trigger_count; i++)
            add_trigger(view, diagram, behavior->triggers[i]);
    }
}
