/* The public calls of trigmap-debug.h: a game as the adapter's driver, and its own questions. */
#include "debug/trigmap-debug.h"

#include "base/limits.h"
#include "debug/control.h"
#include "debug/items.h"
#include "debug/wording.h"
#include "run/debug/attachment.h"
#include "run/debug/contents.h"

typedef struct Debugger {
    trigmap_debug_options options;
    trigmap_world *world;
    TmAdapter *adapter;
    bool is_calling; /* the host */
    bool is_waiting; /* in its `wait` */
    TmArena answer;  /* what the last question was given */
} Debugger;

/* == The game as the driver == */

static void send_bytes(void *context, const char *bytes, size_t size) {
    Debugger *debugger = context;
    TmWorldLock lock = tm_debug_lock(debugger->world);
    debugger->is_calling = true;
    debugger->options.send(debugger->options.context, debugger->world, bytes, size);
    debugger->is_calling = false;
    tm_debug_unlock(debugger->world, lock);
}

static bool wait_for_bytes(void *context, G_GNUC_UNUSED GString *input) {
    Debugger *debugger = context;
    TmWorldLock lock = tm_debug_lock(debugger->world);
    debugger->is_calling = debugger->is_waiting = true;
    bool is_there = debugger->options.wait(debugger->options.context, debugger->world);
    debugger->is_calling = debugger->is_waiting = false;
    tm_debug_unlock(debugger->world, lock);
    return is_there;
}

static void free_debugger(void *item) {
    Debugger *debugger = item;
    tm_adapter_free(debugger->adapter);
    tm_arena_free(&debugger->answer);
    g_free(debugger);
}

static trigmap_status refuse_state(trigmap_world *world, const char *message) {
    return tm_debug_refuse(world, TRIGMAP_ERROR_STATE, message);
}

static trigmap_status find(trigmap_world *world, bool only_asks, Debugger **debugger) {
    if (!world)
        return TRIGMAP_ERROR_ARGUMENT;
    *debugger = tm_debug_attached(world);
    if (!*debugger)
        return refuse_state(world, "the world has no debugger: see trigmap_debug_start()");
    if ((*debugger)->is_calling || (!only_asks && tm_debug_is_advancing(world)))
        return refuse_state(world, "the debugger can't do that from inside a callback");
    return TRIGMAP_OK;
}

static trigmap_status may_attach(trigmap_world *world) {
    if (!world)
        return TRIGMAP_ERROR_ARGUMENT;
    if (tm_debug_is_advancing(world))
        return refuse_state(world, "a world can't get a debugger from inside a callback");
    return tm_debug_attached(world) ? refuse_state(world, "the world has a debugger already") : TRIGMAP_OK;
}

static trigmap_status settle_trace(const Debugger *debugger) {
    tm_debug_keep_trace(debugger->world, tm_adapter_needs_trace(debugger->adapter));
    return TRIGMAP_OK;
}

static trigmap_status attach(Debugger *debugger, trigmap_world *world) {
    debugger->world = world;
    tm_debug_attach(world, debugger, free_debugger);
    tm_adapter_set_world(debugger->adapter, world);
    return settle_trace(debugger);
}

trigmap_status trigmap_debug_start(trigmap_world *world, const trigmap_debug_options *options) {
    trigmap_debug_options full;
    trigmap_status status = may_attach(world);
    if (status != TRIGMAP_OK)
        return status;
    if (!tm_options_copy(&full, sizeof full, options))
        return tm_debug_refuse(world, TRIGMAP_ERROR_ARGUMENT,
                               "the options weren't made with TRIGMAP_DEBUG_OPTIONS_INIT");
    Debugger *debugger = g_new0(Debugger, 1);
    debugger->options = full;
    debugger->adapter = tm_adapter_new(&(TmDriver){.context = debugger,
                                                   .send = send_bytes,
                                                   .wait = full.wait ? wait_for_bytes : NULL,
                                                   .allows_changes = full.allow_changes});
    return attach(debugger, world);
}

trigmap_status trigmap_debug_stop(trigmap_world *world) {
    Debugger *debugger = NULL;
    trigmap_status status = find(world, false, &debugger);
    if (status == TRIGMAP_OK) {
        tm_send_event(debugger->adapter, "terminated", NULL);
        free_debugger(debugger);
        tm_debug_attach(world, NULL, NULL);
    }
    return status;
}

trigmap_status trigmap_debug_take_over(trigmap_world *world, trigmap_world *from) {
    Debugger *debugger = NULL;
    trigmap_status status = may_attach(world);
    if (status != TRIGMAP_OK)
        return status;
    status = find(from, false, &debugger);
    if (status != TRIGMAP_OK)
        return tm_debug_refuse(world, status, trigmap_world_error(from));
    tm_debug_attach(from, NULL, NULL);
    return attach(debugger, world);
}

trigmap_status trigmap_debug_receive(trigmap_world *world, const void *bytes, size_t size) {
    Debugger *debugger = world ? tm_debug_attached(world) : NULL;
    trigmap_status status = debugger && debugger->is_waiting ? TRIGMAP_OK : find(world, false, &debugger);
    if (status != TRIGMAP_OK)
        return status;
    if (!debugger->options.send || tm_debug_has_open_batch(world))
        return refuse_state(world, debugger->options.send ? "an editor can't be served while a batch is open"
                                                          : "the debugger was started without a way to send");
    if (!bytes && size > 0)
        return tm_debug_refuse(world, TRIGMAP_ERROR_ARGUMENT, "the bytes are NULL");
    TmAdapter *adapter = debugger->adapter;
    g_string_append_len(adapter->input, bytes ? bytes : "", (gssize)size);
    if (debugger->is_waiting)
        return TRIGMAP_OK;
    adapter->is_broken = false;
    /* An idle world would never come to a site, so a pause takes effect here. */
    do {
        while (adapter->pace == TM_TO_ANY_SITE)
            tm_adapter_stop(adapter, NULL, &(TmStop){.reason = "pause"});
    } while (tm_adapter_serve(adapter));
    settle_trace(debugger);
    return adapter->is_broken
               ? tm_debug_refuse(world, TRIGMAP_ERROR_ARGUMENT, "the bytes aren't the Debug Adapter Protocol's")
               : TRIGMAP_OK;
}

trigmap_status trigmap_debug_disconnect(trigmap_world *world) {
    Debugger *debugger = NULL;
    trigmap_status status = find(world, false, &debugger);
    if (status != TRIGMAP_OK)
        return status;
    tm_adapter_hang_up(debugger->adapter);
    return settle_trace(debugger);
}

/* == Why == */

static const TmTrigger *trigger_of(trigmap_world *world, trigmap_id id) {
    const TmMap *map = trigmap_world_map(world);
    if (id > 0 && id <= tm_map_count(map, TRIGMAP_TRIGGERS))
        return tm_map_get(map, TRIGMAP_TRIGGERS, id);
    tm_debug_refuse(world, TRIGMAP_ERROR_ARGUMENT, "the map has no trigger with this id");
    return NULL;
}

trigmap_status trigmap_debug_follow(trigmap_world *world, trigmap_id trigger, bool follow) {
    Debugger *debugger = NULL;
    trigmap_status status = find(world, false, &debugger);
    const TmTrigger *found = status == TRIGMAP_OK ? trigger_of(world, trigger) : NULL;
    if (!found)
        return status == TRIGMAP_OK ? TRIGMAP_ERROR_ARGUMENT : status;
    tm_follow(debugger->adapter->following, found, follow);
    return settle_trace(debugger);
}

const char *trigmap_debug_why(trigmap_world *world, trigmap_id trigger) {
    Debugger *debugger = NULL;
    const TmTrigger *found = find(world, false, &debugger) == TRIGMAP_OK ? trigger_of(world, trigger) : NULL;
    if (!found)
        return NULL;
    if (!tm_is_followed(debugger->adapter->following, found)) {
        refuse_state(world, "the trigger isn't followed: see trigmap_debug_follow()");
        return NULL;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    tm_following_report(debugger->adapter->following, found, text);
    tm_arena_reset(&debugger->answer);
    return tm_arena_strdup(&debugger->answer, text->str);
}

/* == Items == */

/* The parts of one item, as they are gathered. */
typedef struct Gathering {
    Debugger *debugger;
    TmArena *arena;
    const TmFrameView *frame;
    GPtrArray *items;
} Gathering;

static void gather_item(void *context, const TmItem *item);

static void store_items(const Gathering *gathering, trigmap_debug_item *item) {
    GPtrArray *items = gathering->items;
    item->item_count = items->len;
    item->items = items->len > 0 ? tm_arena_copy(gathering->arena, items->pdata, items->len * sizeof(void *)) : NULL;
    g_ptr_array_unref(items);
}

static trigmap_debug_item *new_item(const Gathering *gathering, const char *name, const char *text) {
    trigmap_debug_item *item = TM_NEW(gathering->arena, trigmap_debug_item);
    item->name = tm_arena_strdup(gathering->arena, name);
    item->text = tm_arena_strdup(gathering->arena, text);
    g_ptr_array_add(gathering->items, item);
    return item;
}

static void gather_branch(const Gathering *gathering, const TmBranch *branch) {
    tm_visit_items(&gathering->debugger->adapter->inspector, gathering->frame, branch, TM_ALL_ITEMS, gather_item,
                   (void *)gathering);
}

static void add_parts(Gathering gathering, const TmBranch *branch, trigmap_debug_item *item) {
    gathering.items = g_ptr_array_new();
    gather_branch(&gathering, branch);
    store_items(&gathering, item);
}

/* Units and players name each other, so they aren't opened. */
static void gather_item(void *context, const TmItem *item) {
    const Gathering *gathering = context;
    trigmap_debug_item *made = new_item(gathering, item->name, item->text);
    TmKind kind = item->type ? item->type->kind : TM_NONE;
    made->type = item->type ? tm_arena_strdup(gathering->arena, item->type->decl.name) : NULL;
    if (item->type && !tm_type_is_list(item->type) && kind != TM_RECORD && kind != TM_REGION)
        made->value = tm_debug_export(gathering->debugger->world, gathering->arena, item->type, item->value);
    if (made->value.kind == TRIGMAP_TEXT)
        made->value.as.text = tm_arena_strdup(gathering->arena, made->value.as.text);
    if (kind != TM_UNIT && kind != TM_PLAYER)
        add_parts(*gathering, &item->branch, made);
}

static bool gather_run(void *context, TmRunRef run) {
    Gathering gathering = *(const Gathering *)context;
    trigmap_world *world = gathering.debugger->world;
    g_autoptr(GString) name = g_string_new(NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GArray) frames = tm_debug_frames(world, run, NULL);
    tm_word_trigger(name, world, run.who);
    tm_word_run(text, world, run);
    trigmap_debug_item *item = new_item(&gathering, name->str, text->str + MIN(name->len + strlen(": "), text->len));
    gathering.items = g_ptr_array_new();
    for (guint i = frames->len; i-- > 0;) {
        gathering.frame = &g_array_index(frames, TmFrameView, i);
        gather_branch(&gathering, &(TmBranch){.kind = TM_BRANCH_EVENT, .needs_frame = true});
        gather_branch(&gathering, &(TmBranch){.kind = TM_BRANCH_LOCALS, .needs_frame = true});
    }
    store_items(&gathering, item);
    return true;
}

/* An argument may lie in the last answer, so the new one is made beside it. */
static const trigmap_debug_item *give(Gathering *gathering) {
    const trigmap_debug_item *item = gathering->items->len > 0 ? gathering->items->pdata[0] : NULL;
    g_ptr_array_unref(gathering->items);
    tm_arena_free(&gathering->debugger->answer);
    gathering->debugger->answer = *gathering->arena;
    return item;
}

const trigmap_debug_item *trigmap_debug_evaluate(trigmap_world *world, const char *expression) {
    Debugger *debugger = NULL;
    if (find(world, true, &debugger) != TRIGMAP_OK)
        return NULL;
    if (!expression || !g_utf8_validate(expression, -1, NULL)) {
        tm_debug_refuse(world, TRIGMAP_ERROR_ARGUMENT, "the expression is NULL, or isn't UTF-8");
        return NULL;
    }
    Gathering gathering = {debugger, &(TmArena){0}, NULL, g_ptr_array_new()};
    g_autofree char *problem =
        tm_visit_expression(&debugger->adapter->inspector, NULL, expression, gather_item, &gathering);
    if (problem)
        tm_debug_refuse(world, TRIGMAP_ERROR_ARGUMENT, problem);
    return give(&gathering);
}

/* NULL after a refusal. The holder is 0 for none. */
static Debugger *find_with_holder(trigmap_world *world, trigmap_value value, TmKind *kind, int64_t *holder) {
    Debugger *debugger = NULL;
    if (find(world, true, &debugger) != TRIGMAP_OK)
        return NULL;
    if (tm_debug_holder_of(world, value, kind, holder) || value.kind == TRIGMAP_NONE)
        return debugger;
    tm_debug_refuse(world, TRIGMAP_ERROR_ARGUMENT,
                    "the value is neither none, nor one of this world's units or players");
    return NULL;
}

const trigmap_debug_item *trigmap_debug_state(trigmap_world *world, trigmap_value holder) {
    TmKind kind = TM_UNIT;
    int64_t id = 0;
    Debugger *debugger = find_with_holder(world, holder, &kind, &id);
    if (!debugger)
        return NULL;
    Gathering gathering = {debugger, &(TmArena){0}, NULL, g_ptr_array_new()};
    TmBranch branch = {.kind = id ? TM_BRANCH_VALUE : TM_BRANCH_WORLD};
    g_autoptr(GString) name = g_string_new(id ? NULL : trigmap_map_name(trigmap_world_map(world)));
    const TmType *type = tm_simple_type(trigmap_world_map(world), kind);
    if (id) {
        tm_debug_format_whole(world, name, type, &(TmSlot){.i = id});
        branch.expression = tm_holder_expression(&debugger->adapter->inspector, gathering.arena, kind, id);
    }
    trigmap_debug_item *item = new_item(&gathering, name->str, name->str);
    item->type = id ? type->decl.name : NULL;
    item->value = holder;
    add_parts(gathering, &branch, item);
    return give(&gathering);
}

const trigmap_debug_item *trigmap_debug_waits(trigmap_world *world, trigmap_value holder) {
    TmKind kind = TM_UNIT;
    int64_t id = 0;
    Debugger *debugger = find_with_holder(world, holder, &kind, &id);
    if (!debugger)
        return NULL;
    Gathering gathering = {debugger, &(TmArena){0}, NULL, g_ptr_array_new()};
    Gathering runs = {debugger, gathering.arena, NULL, g_ptr_array_new()};
    if (id)
        tm_debug_each_run_of(world, kind, id, gather_run, &runs);
    else
        tm_debug_each_run(world, gather_run, &runs);
    store_items(&runs, new_item(&gathering, "[waiting runs]", tm_arena_printf(gathering.arena, "%u", runs.items->len)));
    return give(&gathering);
}
