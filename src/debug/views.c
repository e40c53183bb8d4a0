/* Lists threads, frames, scopes and variables for the client. */
#include "debug/views.h"

#include "base/fixed.h"
#include "debug/files.h"
#include "debug/hits.h"
#include "debug/wording.h"
#include "load/xml/scanner.h"

enum { WORLD_THREAD = 1, MOST_THREAD_IDS = 100000, MOST_VIEW_IDS = 100000 };

typedef struct Thread {
    TmRunRef run;
    json_int_t id;
} Thread;

struct TmViewIds {
    GHashTable *threads; /* a set of Thread */
    GHashTable *threads_by_id;
    json_int_t last_thread;
    GArray *views;         /* of TmContainerRef, for frames and variables alike */
    json_int_t views_gone; /* so that a number from an earlier stop is refused, and not misread */
    TmArena arena;
};

static guint hash_thread(const void *key) {
    const TmRunRef *run = key;
    return g_direct_hash(run->who.trigger) + (guint)run->who.attachment * 31 + run->ordinal;
}

static gboolean are_same_thread(const void *first, const void *second) {
    const TmRunRef *one = first;
    const TmRunRef *other = second;
    return one->who.trigger == other->who.trigger && one->who.attachment == other->who.attachment &&
           one->ordinal == other->ordinal;
}

TmViewIds *tm_view_ids_new(void) {
    TmViewIds *ids = g_new(TmViewIds, 1);
    *ids = (TmViewIds){.threads = g_hash_table_new_full(hash_thread, are_same_thread, g_free, NULL),
                       .threads_by_id = g_hash_table_new(NULL, NULL),
                       .last_thread = WORLD_THREAD,
                       .views = g_array_new(false, false, sizeof(TmContainerRef))};
    return ids;
}

void tm_view_ids_free(TmViewIds *ids) {
    g_hash_table_unref(ids->threads);
    g_hash_table_unref(ids->threads_by_id);
    g_array_unref(ids->views);
    tm_arena_free(&ids->arena);
    g_free(ids);
}

void tm_forget_views(TmViewIds *ids, bool threads_too) {
    ids->views_gone = (ids->views_gone + ids->views->len) % (INT32_MAX / 2);
    g_array_set_size(ids->views, 0);
    tm_arena_reset(&ids->arena);
    if (threads_too || g_hash_table_size(ids->threads) > MOST_THREAD_IDS) {
        g_hash_table_remove_all(ids->threads_by_id);
        g_hash_table_remove_all(ids->threads);
    }
}

/* == Threads == */

json_int_t tm_thread_id(TmViewIds *ids, TmRunRef run) {
    if (!run.who.trigger)
        return WORLD_THREAD;
    Thread *thread = g_hash_table_lookup(ids->threads, &run);
    if (!thread) {
        thread = g_memdup2(&(Thread){run, ++ids->last_thread}, sizeof(Thread));
        g_hash_table_add(ids->threads, thread);
        g_hash_table_insert(ids->threads_by_id, GINT_TO_POINTER(thread->id), thread);
    }
    thread->run = run;
    return thread->id;
}

TmRunRef tm_thread_in(TmAdapter *adapter, json_t *arguments) {
    tm_member(adapter, arguments, "threadId", JSON_INTEGER, true);
    json_int_t id = tm_count_member(adapter, arguments, "threadId", WORLD_THREAD);
    const Thread *thread = g_hash_table_lookup(adapter->ids->threads_by_id, GINT_TO_POINTER(id));
    if (!thread && id != WORLD_THREAD)
        tm_fail_request(adapter, "there is no thread %" JSON_INTEGER_FORMAT, id);
    return thread ? thread->run : (TmRunRef){0};
}

typedef struct ThreadList {
    TmAdapter *adapter;
    json_t *threads;
    GHashTable *listed; /* their ids */
    size_t waiting, shown;
} ThreadList;

static void add_thread(ThreadList *list, TmRunRef run) {
    json_int_t id = tm_thread_id(list->adapter->ids, run);
    g_autoptr(GString) name = g_string_new(NULL);
    tm_word_run(name, list->adapter->inspector.world, run);
    json_array_append_new(list->threads, tm_json_object("id", json_integer(id), "name", tm_json_text(name->str), NULL));
    g_hash_table_add(list->listed, GINT_TO_POINTER(id));
}

static bool add_waiting(void *context, TmRunRef run) {
    ThreadList *list = context;
    if (list->shown < list->adapter->most_threads &&
        !g_hash_table_contains(list->listed, GINT_TO_POINTER(tm_thread_id(list->adapter->ids, run)))) {
        add_thread(list, run);
        list->shown++;
    }
    return list->shown < list->adapter->most_threads;
}

static bool count_waiting(void *context, TmRunRef run) {
    ((ThreadList *)context)->waiting++;
    add_waiting(context, run);
    return true;
}

/* Editors crawl with thousands of threads, so those that matter most come first, and the rest are only counted. */
static void add_runs(ThreadList *list, GString *world_name) {
    trigmap_world *world = list->adapter->inspector.world;
    TmRunRef active = list->adapter->is_stopped ? tm_debug_active_run(world) : (TmRunRef){0};
    TmKind kind = TM_UNIT;
    int64_t only = tm_only_holder(list->adapter, &kind);
    if (active.who.trigger)
        add_thread(list, active);
    if (active.who.trigger && active.who.holder)
        tm_debug_each_run_of(world, active.who.trigger->behavior->of_player ? TM_PLAYER : TM_UNIT, active.who.holder,
                             add_waiting, list);
    if (only)
        tm_debug_each_run_of(world, kind, only, add_waiting, list);
    tm_debug_each_run(world, count_waiting, list);
    tm_duration_format(g_string_append(world_name, " at "), trigmap_now(world) - tm_debug_start_time(world));
    if (list->shown < list->waiting)
        g_string_append_printf(world_name, " (%zu of its %zu waiting runs are listed)", list->shown, list->waiting);
}

json_t *tm_list_threads(TmAdapter *adapter, G_GNUC_UNUSED json_t *arguments) {
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    g_autoptr(GString) name = g_string_new("the world");
    ThreadList list = {.adapter = adapter, .threads = json_array(), .listed = listed};
    if (adapter->stage == TM_SESSION_OPEN)
        add_runs(&list, name);
    json_array_insert_new(list.threads, 0,
                          tm_json_object("id", json_integer(WORLD_THREAD), "name", tm_json_text(name->str), NULL));
    return tm_json_object("threads", list.threads, NULL);
}

/* == Frames == */

static json_int_t add_view(TmViewIds *ids, TmFrameRef frame, TmBranch branch) {
    /* A client may look at a game that never stops for as long as it likes. */
    if (ids->views->len >= MOST_VIEW_IDS)
        tm_forget_views(ids, false);
    branch.expression = branch.expression ? tm_arena_strdup(&ids->arena, branch.expression) : NULL;
    g_array_append_val(ids->views, ((TmContainerRef){frame, branch}));
    return ids->views_gone + ids->views->len;
}

static TmContainerRef view_in(TmAdapter *adapter, json_t *arguments, const char *key, bool is_frame) {
    json_int_t id = tm_count_member(adapter, arguments, key, 0);
    json_int_t place = id - adapter->ids->views_gone - 1;
    const GArray *views = adapter->ids->views;
    if (place >= 0 && place < views->len &&
        (g_array_index(views, TmContainerRef, place).branch.kind == TM_LEAF) == is_frame)
        return g_array_index(views, TmContainerRef, place);
    if (id != 0 || !is_frame)
        tm_fail_request(adapter, "'%s' is unknown, or from an earlier stop", key);
    return (TmContainerRef){0};
}

TmFrameRef tm_frame_in(TmAdapter *adapter, json_t *arguments) {
    return view_in(adapter, arguments, "frameId", true).frame;
}

TmContainerRef tm_container_in(TmAdapter *adapter, json_t *arguments) {
    return view_in(adapter, arguments, "variablesReference", false);
}

const TmFrameView *tm_find_frame(TmInspector *inspector, TmFrameRef ref, TmFrameView *frame) {
    g_autoptr(GArray) frames = ref.is_set ? tm_debug_frames(inspector->world, ref.run, inspector->tick) : NULL;
    if (!frames || ref.level >= frames->len)
        return NULL;
    *frame = g_array_index(frames, TmFrameView, ref.level);
    return frame;
}

/* An editor shows no variables for a frame without a place, so the world's is the first tag of its main file. */
static TmSpan root_of(const TmMap *map) {
    TmTag tag = {0};
    while (tm_next_tag(map->sources->pdata[0], &tag) && tag.kind == TM_OTHER_MARKUP)
        continue;
    return tag.name;
}

static json_t *describe_frame(TmAdapter *adapter, TmFrameRef ref, const TmFrameView *frame) {
    g_autoptr(GString) name = g_string_new(NULL);
    const TmDecl *owner = frame ? frame->graph->owner : NULL;
    if (owner && frame->who.trigger && owner == &frame->who.trigger->decl)
        tm_word_trigger(name, adapter->inspector.world, frame->who);
    else if (owner)
        tm_decl_format(name, owner);
    else
        g_string_append(name, "the world");
    json_t *description =
        tm_json_object("id", json_integer(add_view(adapter->ids, ref, (TmBranch){0})), "name", tm_json_text(name->str),
                       "line", json_integer(0), "column", json_integer(0), NULL);
    tm_add_place(adapter, description, frame && frame->span.source ? frame->span : root_of(adapter->map), true);
    return description;
}

json_t *tm_list_frames(TmAdapter *adapter, json_t *arguments) {
    TmRunRef run = tm_thread_in(adapter, arguments);
    json_int_t start = tm_count_member(adapter, arguments, "startFrame", 0);
    json_int_t levels = tm_count_member(adapter, arguments, "levels", 0);
    g_autoptr(GArray) frames = tm_debug_frames(adapter->inspector.world, run, adapter->inspector.tick);
    json_t *listed = json_array();
    for (json_int_t i = start; i < frames->len && (levels == 0 || i - start < levels); i++)
        json_array_append_new(listed, describe_frame(adapter, (TmFrameRef){run, (uint32_t)i, true},
                                                     &g_array_index(frames, TmFrameView, i)));
    /* Scopes hang on frames, so the world has one. */
    bool is_world = frames->len == 0 && !run.who.trigger;
    if (is_world && start == 0)
        json_array_append_new(listed, describe_frame(adapter, (TmFrameRef){0}, NULL));
    return tm_json_object("stackFrames", listed, "totalFrames", json_integer(frames->len + is_world), NULL);
}

/* == Scopes and variables == */

static void count_item(void *count, G_GNUC_UNUSED const TmItem *item) {
    ++*(size_t *)count;
}

static void add_scope(TmAdapter *adapter, json_t *scopes, TmFrameRef frame, const char *name, const char *hint,
                      TmBranchKind kind) {
    TmBranch branch = {.kind = kind, .needs_frame = kind != TM_BRANCH_WORLD};
    json_array_append_new(
        scopes, tm_json_object("name", tm_json_text(name), "presentationHint", tm_json_text(hint), "variablesReference",
                               json_integer(add_view(adapter->ids, frame, branch)), "expensive", json_false(), NULL));
}

static bool has_items(TmAdapter *adapter, const TmFrameView *frame, TmBranchKind kind) {
    size_t count = 0;
    tm_visit_items(&adapter->inspector, frame, &(TmBranch){.kind = kind, .needs_frame = true}, (TmItemRange){0, 1},
                   count_item, &count);
    return count > 0;
}

json_t *tm_list_scopes(TmAdapter *adapter, json_t *arguments) {
    tm_member(adapter, arguments, "frameId", JSON_INTEGER, true);
    TmFrameRef ref = tm_frame_in(adapter, arguments);
    TmFrameView view;
    const TmFrameView *frame = tm_find_frame(&adapter->inspector, ref, &view);
    json_t *scopes = json_array();
    if (frame && has_items(adapter, frame, TM_BRANCH_EVENT)) {
        g_autofree char *name = g_strconcat("Event", frame->event.entry ? ": " : NULL,
                                            frame->event.entry ? frame->event.entry->decl.name : NULL, NULL);
        add_scope(adapter, scopes, ref, name, "arguments", TM_BRANCH_EVENT);
    }
    if (frame && has_items(adapter, frame, TM_BRANCH_LOCALS))
        add_scope(adapter, scopes, ref, "Locals", "locals", TM_BRANCH_LOCALS);
    if (frame && frame->who.holder && frame->who.trigger) {
        g_autoptr(GString) name = g_string_new("Self: ");
        tm_debug_format(adapter->inspector.world, name,
                        tm_simple_type(adapter->map, frame->who.trigger->behavior->of_player ? TM_PLAYER : TM_UNIT),
                        &(TmSlot){.i = frame->who.holder});
        add_scope(adapter, scopes, ref, name->str, NULL, TM_BRANCH_SELF);
    }
    add_scope(adapter, scopes, ref, "World", NULL, TM_BRANCH_WORLD);
    return tm_json_object("scopes", scopes, NULL);
}

json_t *tm_describe_item(TmAdapter *adapter, TmFrameRef frame, const TmItem *item, const char *key) {
    json_int_t reference = item->branch.kind != TM_LEAF ? add_view(adapter->ids, frame, item->branch) : 0;
    return tm_json_object(key, tm_json_text(item->text), "type",
                          item->type && adapter->client.takes_types ? tm_json_text(item->type->decl.name) : NULL,
                          "variablesReference", json_integer(reference), "indexedVariables",
                          reference && item->length > 0 ? json_integer((json_int_t)item->length) : NULL, NULL);
}

typedef struct VariableList {
    TmAdapter *adapter;
    TmFrameRef frame;
    const TmFrameView *view; /* or NULL */
    json_t *variables;
} VariableList;

static void add_variable(void *context, const TmItem *item) {
    const VariableList *list = context;
    json_t *variable = tm_describe_item(list->adapter, list->frame, item, "value");
    json_object_set_new(variable, "name", tm_json_text(item->name));
    /* The client would work it out, or set it, in the frame, where a local may hide a name of the world's. */
    if (item->expression &&
        (item->needs_frame || !tm_frame_has_name(&list->adapter->inspector, list->view, item->expression)))
        json_object_set_new(variable, "evaluateName", tm_json_text(item->expression));
    if (!item->can_be_set || !list->adapter->driver.allows_changes)
        json_object_set_new(variable, "presentationHint",
                            json_pack("{ss s[s]}", "kind", item->type ? "data" : "virtual", "attributes", "readOnly"));
    json_array_append_new(list->variables, variable);
}

json_t *tm_list_variables(TmAdapter *adapter, json_t *arguments) {
    TmContainerRef container = tm_container_in(adapter, arguments);
    json_int_t count = tm_count_member(adapter, arguments, "count", 0);
    TmItemRange range = {(size_t)tm_count_member(adapter, arguments, "start", 0), count > 0 ? (size_t)count : SIZE_MAX};
    TmFrameView view;
    VariableList list = {adapter, container.frame, tm_find_frame(&adapter->inspector, container.frame, &view),
                         json_array()};
    const char *filter = tm_text_member(adapter, arguments, "filter", false);
    g_autofree char *expression = g_strdup(container.branch.expression);
    container.branch.expression = expression;
    if (filter && (strcmp(filter, "indexed") == 0) != container.branch.is_list)
        range.count = 0;
    tm_visit_items(&adapter->inspector, list.view, &container.branch, range, add_variable, &list);
    return tm_json_object("variables", list.variables, NULL);
}
