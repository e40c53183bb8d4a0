/* The sandbox's answers to a map's actions and functions: most become output, and two change the ground. */
#include "sandbox/sandbox.h"

#include <string.h>

/* An action is answered by output of some kind, or by one of these. */
enum { BLOCK_GROUND = TRIGMAP_SANDBOX_DEFEAT + 1, CLEAR_GROUND, LEFT_TO_ENGINE };

static const char *const built_in[LEFT_TO_ENGINE] = {
    [TRIGMAP_SANDBOX_LOG] = "log",
    [TRIGMAP_SANDBOX_MESSAGE] = "message",
    [TRIGMAP_SANDBOX_OBJECTIVE_ADDED] = "add_objective",
    [TRIGMAP_SANDBOX_OBJECTIVE_COMPLETED] = "complete_objective",
    [TRIGMAP_SANDBOX_OBJECTIVE_FAILED] = "fail_objective",
    [TRIGMAP_SANDBOX_BUTTON_SHOWN] = "show_button",
    [TRIGMAP_SANDBOX_BUTTON_HIDDEN] = "hide_button",
    [TRIGMAP_SANDBOX_OBJECTIVE_REMOVED] = "remove_objective",
    [TRIGMAP_SANDBOX_PROGRESS] = "show_progress",
    [TRIGMAP_SANDBOX_DEFEAT] = "defeat",
    [BLOCK_GROUND] = "block_ground",
    [CLEAR_GROUND] = "clear_ground",
};

static int compare_keys(const void *a, const void *b, void *unused) {
    (void)unused;
    return strcmp(a, b);
}

GTree *tm_sandbox_buttons_new(void) {
    return g_tree_new_full(compare_keys, NULL, g_free, g_free);
}

static const char *name_of(const trigmap_sandbox *sandbox, trigmap_category category, trigmap_id id) {
    const trigmap_info *info = trigmap_map_info(sandbox->map, category, id);
    return info ? info->name : "none";
}

static char *button_key(trigmap_world *world, const char *button, trigmap_id player) {
    return g_strconcat(button, " ", trigmap_player_name(world, player), NULL);
}

const char *trigmap_sandbox_button(trigmap_sandbox *sandbox, trigmap_world *world, trigmap_id button,
                                   trigmap_id player) {
    if (!sandbox || !world)
        return NULL;
    g_autofree char *key = button_key(world, name_of(sandbox, TRIGMAP_BUTTONS, button), player);
    return g_tree_lookup(sandbox->buttons, key);
}

static void emit(const trigmap_sandbox *sandbox, trigmap_world *world, trigmap_sandbox_output output) {
    output.time = trigmap_now(world);
    if (sandbox->on_output)
        sandbox->on_output(sandbox->output_context, world, &output);
}

/* But for the numbers of a progress, no two parameters of these actions have one type. */
static void show(trigmap_sandbox *sandbox, const trigmap_call *call, trigmap_sandbox_output_kind kind) {
    trigmap_sandbox_output output = {.kind = kind, .name = "", .text = ""};
    for (const trigmap_value *arg = call->args; arg < call->args + call->arg_count; arg++) {
        if (arg->kind == TRIGMAP_TEXT)
            output.text = arg->as.text;
        else if (arg->kind == TRIGMAP_PLAYER)
            output.player = arg->as.id;
        else if (arg->kind == TRIGMAP_BUTTON || arg->kind == TRIGMAP_OBJECTIVE)
            output.name =
                name_of(sandbox, arg->kind == TRIGMAP_BUTTON ? TRIGMAP_BUTTONS : TRIGMAP_OBJECTIVES, arg->as.id);
    }
    g_autofree char *progress = NULL;
    if (kind == TRIGMAP_SANDBOX_PROGRESS) {
        progress = g_strdup_printf("%" G_GINT64_FORMAT " of %" G_GINT64_FORMAT, (gint64)call->args[1].as.integer,
                                   (gint64)call->args[2].as.integer);
        output.text = progress;
    } else if (kind == TRIGMAP_SANDBOX_BUTTON_SHOWN) {
        g_tree_replace(sandbox->buttons, button_key(call->world, output.name, output.player), g_strdup(output.text));
    } else if (kind == TRIGMAP_SANDBOX_BUTTON_HIDDEN) {
        g_autofree char *key = button_key(call->world, output.name, output.player);
        g_tree_remove(sandbox->buttons, key);
    }
    emit(sandbox, call->world, output);
}

static void show_unknown(const trigmap_sandbox *sandbox, const trigmap_call *call) {
    const trigmap_info *action = trigmap_map_info(sandbox->map, TRIGMAP_ACTIONS, call->id);
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < call->arg_count; i++) {
        const trigmap_info *param = action->members[i];
        const char *value = trigmap_format(call->world, param->type, call->args[i]);
        g_string_append_printf(text, "%s%s: %s", i > 0 ? ", " : "", param->name, value ? value : "none");
    }
    emit(sandbox, call->world,
         (trigmap_sandbox_output){.kind = TRIGMAP_SANDBOX_ACTION, .name = action->name, .text = text->str});
}

static void edit_ground(const trigmap_sandbox *sandbox, const trigmap_value *region, bool blocks) {
    GArray *patches = tm_patches_new();
    tm_patches_add(patches, region->kind == TRIGMAP_REGION ? region->as.region : NULL, blocks);
    tm_ground_edit(sandbox->ground, patches);
}

void trigmap_sandbox_on_action(void *context, const trigmap_call *call) {
    trigmap_sandbox *sandbox = context;
    if (!sandbox || !call || call->id > trigmap_map_count(sandbox->map, TRIGMAP_ACTIONS) || call->id == 0)
        return;
    uint8_t answer = sandbox->actions[call->id];
    if (answer == BLOCK_GROUND || answer == CLEAR_GROUND)
        edit_ground(sandbox, &call->args[0], answer == BLOCK_GROUND);
    else if (answer == TRIGMAP_SANDBOX_ACTION)
        show_unknown(sandbox, call);
    else if (answer != LEFT_TO_ENGINE)
        show(sandbox, call, (trigmap_sandbox_output_kind)answer);
}

/* A function that returns nothing gets its vocabulary's value. */
static void on_function(void *context, const trigmap_call *call) {
    (void)context;
    (void)call;
}

static uint8_t answer_to(const trigmap_info *action) {
    if (action->origin != TRIGMAP_BUILT_IN)
        return TRIGMAP_SANDBOX_ACTION;
    uint8_t answer = 0;
    while (answer < LEFT_TO_ENGINE && g_strcmp0(built_in[answer], action->name) != 0)
        answer++;
    return answer;
}

void tm_sandbox_bind_requests(trigmap_sandbox *sandbox) {
    size_t count = trigmap_map_count(sandbox->map, TRIGMAP_ACTIONS);
    sandbox->actions = g_new0(uint8_t, count + 1);
    for (trigmap_id id = 1; id <= count; id++) {
        const trigmap_info *action = trigmap_map_info(sandbox->map, TRIGMAP_ACTIONS, id);
        sandbox->actions[id] = answer_to(action);
        if (sandbox->actions[id] != LEFT_TO_ENGINE)
            trigmap_bind(sandbox->host, action->name, trigmap_sandbox_on_action, sandbox);
    }
    for (trigmap_id id = 1; id <= trigmap_map_count(sandbox->map, TRIGMAP_FUNCTIONS); id++) {
        const trigmap_info *function = trigmap_map_info(sandbox->map, TRIGMAP_FUNCTIONS, id);
        if (function->origin != TRIGMAP_BUILT_IN)
            trigmap_bind(sandbox->host, function->name, on_function, NULL);
    }
}
