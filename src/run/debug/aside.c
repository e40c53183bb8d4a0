/* Walks a graph apart from whatever the world is in the middle of. */
#include "run/debug/aside.h"

#include "run/engine/activations.h"
#include "run/store/exchange.h"
#include "run/store/shade.h"

/* What a walk disturbs, and nothing else may notice. */
typedef struct Setting {
    const TmProgram *program;
    TmBudget budget;
    TmReports reports;
    TmRandom random;
    TmActivation *active;
    trigmap_status batch_status;
    char *wrong_call, *fault;
} Setting;

static Setting step_aside(TmWorld *world) {
    TmReports *reports = &world->reports;
    Setting before = {world->program,
                      world->budget,
                      *reports,
                      world->random,
                      world->active,
                      world->inbox.batch_status,
                      reports->wrong_call->len > 0 ? g_strdup(reports->wrong_call->str) : NULL,
                      reports->fault->len > 0 ? g_strdup(reports->fault->str) : NULL};
    reports->on_trace = NULL;
    reports->profile = NULL;
    reports->quiet = true;
    world->active = NULL;
    tm_budget_begin_whole(world);
    return before;
}

static void step_back(TmWorld *world, Setting *before) {
    world->program = before->program;
    world->budget = before->budget;
    world->reports = before->reports;
    world->random = before->random;
    world->active = before->active;
    world->inbox.batch_status = before->batch_status;
    g_string_assign(world->reports.wrong_call, before->wrong_call ? before->wrong_call : "");
    g_string_assign(world->reports.fault, before->fault ? before->fault : "");
    g_free(before->wrong_call);
    g_free(before->fault);
}

static char *walk(TmWorld *world, const TmAside *aside, TmSlot *result) {
    world->program = aside->program;
    TmEvalContext eval = {.graph = aside->graph, .instance = aside->instance, .params = aside->params};
    if (tm_evaluate(world, &eval, aside->start, result))
        return NULL;
    return g_strdup(world->budget.work < 0 ||
                            tm_steps_taken(world) - world->budget.run_from > world->limits.cascade_steps
                        ? "it takes more than the budget of one run"
                        : world->reports.fault->str);
}

char *tm_aside_evaluate(trigmap_world *world, const TmAside *aside, TmAsideValue *value) {
    Setting before = step_aside(world);
    uint64_t regions_made = world->heap.regions_made;
    /* Outside an advance no query is remembered, so none keeps a region that lies in the graph's constants. */
    bool advancing = world->advancing;
    world->advancing = false;
    *value = (TmAsideValue){aside->type, g_new0(TmSlot, aside->type->width), world, NULL, world->heap.objects};
    char *error = walk(world, aside, value->slots);
    value->newest = world->heap.objects;
    world->advancing = advancing;
    world->heap.regions_made = regions_made;
    step_back(world, &before);
    return error;
}

/* The lists that it made may point to the graph's texts and types, and the collector may yet look into them. */
void tm_aside_value_clear(TmAsideValue *value) {
    for (TmObject *object = value->newest; object != value->older; object = object->next) {
        TmList *list = (TmList *)object;
        if (object->kind == TM_OBJECT_LIST && !list->members) {
            list->count = 0;
            if (tm_type_is_list(list->element))
                list->element = tm_simple_type(value->world->map, TM_INT);
        }
    }
    g_free(value->slots);
    *value = (TmAsideValue){0};
}

char *tm_aside_assign(trigmap_world *world, const TmAside *aside, const TmFrameView *frame, TmSlot *to) {
    if (frame && frame->waiting && tm_is_marking(world))
        tm_shade_run(world, frame->waiting);
    Setting before = step_aside(world);
    g_autofree TmSlot *result = g_new0(TmSlot, aside->type->width);
    char *error = walk(world, aside, result);
    if (!error && to)
        tm_copy_slots(to, result, aside->type->width);
    step_back(world, &before);
    return error;
}

char *tm_aside_adopt(const TmAsideValue *value, TmSlot *to) {
    TmWorld *world = value->world;
    Setting before = step_aside(world);
    TmArena arena = {0};
    trigmap_value exported = tm_value_export(&world->values, &arena, value->type, value->slots);
    char *error = tm_import(world, "the value", value->type, exported, to) == TRIGMAP_OK
                      ? NULL
                      : g_strdup(world->reports.wrong_call->str);
    tm_arena_free(&arena);
    step_back(world, &before);
    return error;
}

char *tm_aside_command(const TmAsideValue *value, const TmVariable *variable, int64_t holder) {
    TmWorld *world = value->world;
    TmArena arena = {0};
    trigmap_value exported = tm_value_export(&world->values, &arena, value->type, value->slots);
    trigmap_id id = variable->decl.id;
    trigmap_status status = TRIGMAP_OK;
    if (variable->storage == TM_GLOBAL)
        status = trigmap_set_variable(world, id, exported);
    else if (variable->storage == TM_UNIT_FIELD)
        status = trigmap_unit_changed(world, tm_unit_handle(world, holder), id, exported);
    else
        status = trigmap_player_changed(world, (trigmap_id)holder, id, exported);
    tm_arena_free(&arena);
    return status == TRIGMAP_OK ? NULL : g_strdup(trigmap_world_error(world));
}

bool tm_debug_can_assign(const trigmap_world *world) {
    return world->advancing && !world->journal;
}
