/* Evaluates, completes and sets for the client, and finds what a data breakpoint would watch. */
#include "debug/console.h"

#include "debug/breakpoints.h"
#include "debug/files.h"
#include "debug/hits.h"
#include "debug/views.h"
#include "load/expr/query.h"

enum { MOST_COMPLETIONS = 500 };

/* The frame of a request, where one that has ended since fails it. */
static const TmFrameView *frame_of(TmAdapter *adapter, TmFrameRef ref, TmFrameView *view) {
    const TmFrameView *frame = tm_find_frame(&adapter->inspector, ref, view);
    if (!frame && ref.is_set)
        tm_fail_request(adapter, "that run has ended");
    return frame;
}

/* == Evaluating == */

typedef struct Answer {
    TmAdapter *adapter;
    TmFrameRef frame;
    const char *key;
    bool is_whole;
    json_t *body;
} Answer;

static void take_answer(void *context, const TmItem *item) {
    Answer *answer = context;
    answer->body = tm_describe_item(answer->adapter, answer->frame, item, answer->key);
    if (answer->is_whole) {
        g_autoptr(GString) text = g_string_new(NULL);
        tm_debug_format_whole(answer->adapter->inspector.world, text, item->type, item->value);
        json_object_set_new(answer->body, answer->key, tm_json_text(text->str));
    }
}

static json_t *evaluate(Answer answer, const char *expression) {
    TmAdapter *adapter = answer.adapter;
    TmFrameView view;
    const TmFrameView *frame = frame_of(adapter, answer.frame, &view);
    g_autofree char *problem =
        adapter->failure ? NULL : tm_visit_expression(&adapter->inspector, frame, expression, take_answer, &answer);
    return problem ? tm_fail_request(adapter, "%s", problem) : answer.body;
}

void tm_stop_telling_why(TmAdapter *adapter) {
    for (guint i = 0; i < adapter->told->len && adapter->inspector.world; i++) {
        const TmTrigger *trigger = tm_map_find(adapter->map, TRIGMAP_TRIGGERS, adapter->told->pdata[i]);
        if (trigger)
            tm_follow(adapter->following, trigger, false);
    }
    g_ptr_array_set_size(adapter->told, 0);
}

static json_t *tell_why(TmAdapter *adapter, const char *name) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *problem = NULL;
    const TmTrigger *trigger = strcmp(name, "off") != 0 ? tm_find_trigger(adapter->map, name, &problem) : NULL;
    if (problem)
        return tm_fail_request(adapter, "%s", problem);
    if (!trigger) {
        tm_stop_telling_why(adapter);
        g_string_append(text, "No trigger is followed any more.");
    } else if (tm_is_followed(adapter->following, trigger)) {
        tm_following_report(adapter->following, trigger, text);
    } else {
        tm_follow(adapter->following, trigger, true);
        tm_decl_format(text, &trigger->decl);
        g_ptr_array_add(adapter->told, g_strdup(text->str));
        g_string_append(text, " is followed from now on, until `why off`.");
    }
    return tm_json_object("result", tm_json_text(g_strchomp(text->str)), "variablesReference", json_integer(0), NULL);
}

json_t *tm_evaluate_for_client(TmAdapter *adapter, json_t *arguments) {
    const char *given = tm_text_member(adapter, arguments, "expression", true);
    const char *context = tm_text_member(adapter, arguments, "context", false);
    Answer answer = {adapter, tm_frame_in(adapter, arguments), "result", g_strcmp0(context, "clipboard") == 0, NULL};
    if (adapter->failure)
        return NULL;
    g_autofree char *expression = g_strstrip(g_strdup(given));
    /* No expression is two words, so this can't hide a variable called `why`. */
    char *subject = g_str_has_prefix(expression, "why ") ? g_strchug(expression + strlen("why ")) : NULL;
    if (subject && tm_name_end(subject, 0, strlen(subject)) > 0 && !strchr(subject, ' '))
        return tell_why(adapter, subject);
    return evaluate(answer, expression);
}

/* == Completing == */

static const char *type_of_completion(const TmDecl *decl) {
    if (!decl)
        return "keyword";
    if (decl->category == TRIGMAP_FUNCTIONS || decl->category == TRIGMAP_MAP_FUNCTIONS)
        return "function";
    return tm_decl_is_field(decl) ? "field" : (tm_decl_is_variable(decl) ? "variable" : "value");
}

/* Where the name that ends a text starts. */
static size_t start_of_last_name(const char *text, size_t length) {
    size_t start = 0;
    while (start < length && tm_name_end(text, start, length) != length)
        start = MAX(tm_name_end(text, start, length), (size_t)(g_utf8_next_char(text + start) - text));
    return start;
}

json_t *tm_list_completions(TmAdapter *adapter, json_t *arguments) {
    const char *text = tm_text_member(adapter, arguments, "text", true);
    json_int_t column = tm_count_member(adapter, arguments, "column", INT32_MAX) - adapter->client.first_column;
    json_int_t line = tm_count_member(adapter, arguments, "line", 0) - adapter->client.first_line;
    TmFrameView view;
    const TmFrameView *frame = frame_of(adapter, tm_frame_in(adapter, arguments), &view);
    if (adapter->failure)
        return NULL;
    const char *at = text;
    for (; line > 0 && strchr(at, '\n'); line--)
        at = strchr(at, '\n') + 1;
    size_t end = (size_t)(at - text) + tm_bytes_of_units(at, strcspn(at, "\n"), column);
    size_t start = start_of_last_name(text, end);
    g_autofree char *before = g_strndup(text, start);
    TmArena arena = {0};
    g_autoptr(GArray) completions = tm_formula_completions(&adapter->inspector, frame, before, &arena);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    json_t *targets = json_array();
    for (guint i = 0; i < completions->len && json_array_size(targets) < MOST_COMPLETIONS; i++) {
        const TmCompletion *completion = &g_array_index(completions, TmCompletion, i);
        if (strncmp(completion->name, text + start, end - start) == 0 &&
            g_hash_table_add(seen, (char *)completion->name))
            json_array_append_new(targets,
                                  tm_json_object("label", tm_json_text(completion->name), "type",
                                                 json_string(type_of_completion(completion->decl)), "length",
                                                 json_integer(tm_units_of_bytes(text + start, end - start)), NULL));
    }
    tm_arena_free(&arena);
    return tm_json_object("targets", targets, NULL);
}

/* == Children by name == */

typedef struct Child {
    const char *name;
    bool is_found, needs_frame;
    char *expression; /* NULL for a heading or a remark */
} Child;

static void match_child(void *context, const TmItem *item) {
    Child *child = context;
    if (!child->is_found && strcmp(item->name, child->name) == 0)
        *child = (Child){child->name, true, item->needs_frame, g_strdup(item->expression)};
}

/* The expression of the item that the request names, for the caller to free; or NULL. It stores the frame that the
 * expression needs. */
static char *find_child(TmAdapter *adapter, json_t *arguments, TmFrameRef *frame) {
    Child child = {.name = tm_text_member(adapter, arguments, "name", true)};
    TmContainerRef container = tm_container_in(adapter, arguments);
    if (adapter->failure)
        return NULL;
    TmItemRange range = TM_ALL_ITEMS;
    if (container.branch.is_list)
        range = (TmItemRange){(size_t)g_ascii_strtoull(child.name, NULL, 10), 1};
    TmFrameView view;
    tm_visit_items(&adapter->inspector, tm_find_frame(&adapter->inspector, container.frame, &view), &container.branch,
                   range, match_child, &child);
    if (!child.is_found)
        tm_fail_request(adapter, "there is no '%s' there", child.name);
    *frame = child.needs_frame ? container.frame : (TmFrameRef){0};
    return child.expression;
}

/* == Setting == */

static json_t *set(TmAdapter *adapter, TmFrameRef ref, const char *place, const char *value) {
    const TmDriver *driver = &adapter->driver;
    if (!driver->allows_changes)
        return tm_fail_request(adapter, driver->launch ? "a replay does what was recorded, so nothing in it can be set"
                                                       : "this game allows no changes");
    if (driver->launch && !adapter->is_stopped)
        return tm_fail_request(adapter, "notStopped");
    TmFrameView view;
    const TmFrameView *frame = frame_of(adapter, ref, &view);
    bool waits = false;
    g_autofree char *problem =
        adapter->failure ? NULL : tm_assign_formula(&adapter->inspector, frame, place, value, &waits);
    if (problem || adapter->failure)
        return problem ? tm_fail_request(adapter, "%s", problem) : NULL;
    if (driver->on_set)
        driver->on_set(driver->context, ref, place, value);
    tm_note_watched_values(adapter);
    if (waits)
        tm_send_output(adapter, "console", "The new value takes effect when the world next advances.", (TmSpan){0});
    else if (adapter->client.takes_invalidation)
        tm_send_event(adapter, "invalidated", json_pack("{s[s]}", "areas", "variables"));
    return evaluate((Answer){.adapter = adapter, .frame = ref, .key = "value"}, waits ? value : place);
}

json_t *tm_set_variable_for_client(TmAdapter *adapter, json_t *arguments) {
    const char *value = tm_text_member(adapter, arguments, "value", true);
    TmFrameRef frame = {0};
    g_autofree char *place = find_child(adapter, arguments, &frame);
    return place ? set(adapter, frame, place, value) : tm_fail_request(adapter, "that can't be set");
}

json_t *tm_set_expression(TmAdapter *adapter, json_t *arguments) {
    const char *place = tm_text_member(adapter, arguments, "expression", true);
    const char *value = tm_text_member(adapter, arguments, "value", true);
    TmFrameRef frame = tm_frame_in(adapter, arguments);
    return adapter->failure ? NULL : set(adapter, frame, place, value);
}

/* == What a data breakpoint watches == */

static bool has_local(const TmFrameView *frame, const char *name, TmArena *arena) {
    g_autoptr(GArray) variables = tm_frame_variables(frame, true, arena);
    for (guint i = 0; i < variables->len; i++)
        if (strcmp(g_array_index(variables, TmFrameVariable, i).name, name) == 0)
            return true;
    return false;
}

/* Spells an expression that starts with a name of the frame's so that it holds anywhere. It is in the arena. */
static const char *data_id_of(TmInspector *inspector, const TmFrameView *frame, const char *expression,
                              TmArena *arena) {
    size_t length = tm_name_end(expression, 0, strlen(expression));
    const char *first = tm_arena_strndup(arena, expression, length);
    const TmBehavior *behavior = frame && frame->who.trigger ? frame->who.trigger->behavior : NULL;
    if (frame && has_local(frame, first, arena))
        return tm_arena_printf(arena, TM_LOCAL_PREFIX "%s %s", tm_decl_full_name(arena, frame->graph->owner), first);
    if (!behavior || (strcmp(first, "self") != 0 && !tm_variables_find(&behavior->variables, first)))
        return expression;
    const char *holder =
        tm_holder_expression(inspector, arena, behavior->of_player ? TM_PLAYER : TM_UNIT, frame->who.holder);
    return strcmp(first, "self") == 0 ? tm_arena_printf(arena, "%s%s", holder, expression + length)
                                      : tm_arena_printf(arena, "%s.%s.%s", holder, behavior->decl.name, expression);
}

static json_t *describe_data(TmAdapter *adapter, const char *id) {
    bool is_local = g_str_has_prefix(id, TM_LOCAL_PREFIX);
    g_autoptr(TmFormula) formula = tm_formula_new(id);
    g_autofree char *problem =
        is_local ? NULL : tm_formula_check(formula, &adapter->inspector, NULL, &(const TmType *){NULL});
    if (problem)
        return tm_json_object("dataId", json_null(), "description", tm_json_text(problem), NULL);
    return tm_json_object("dataId", tm_json_text(id), "description", tm_json_text(id), "accessTypes",
                          json_pack("[s]", "write"), "canPersist", json_true(), NULL);
}

json_t *tm_describe_data_breakpoint(TmAdapter *adapter, json_t *arguments) {
    TmFrameRef ref = {0};
    g_autofree char *expression = NULL;
    if (tm_count_member(adapter, arguments, "variablesReference", 0) > 0) {
        expression = find_child(adapter, arguments, &ref);
    } else {
        expression = g_strdup(tm_text_member(adapter, arguments, "name", true));
        ref = tm_frame_in(adapter, arguments);
    }
    if (!expression || g_str_has_prefix(expression, "event."))
        return tm_json_object("dataId", json_null(), "description", json_string("this isn't a value that changes"),
                              NULL);
    TmFrameView view;
    TmArena arena = {0};
    json_t *body =
        describe_data(adapter, data_id_of(&adapter->inspector, frame_of(adapter, ref, &view), expression, &arena));
    tm_arena_free(&arena);
    return body;
}
