/* Takes the client's breakpoints, and finds their places in the map. */
#include "debug/breakpoints.h"

#include "debug/files.h"
#include "debug/hits.h"

/* A node where a breakpoint can stand. */
typedef struct Site {
    TmSpan span;
    const TmGraph *graph;
    uint32_t node;
} Site;

static void clear_binding(TmBreakpointBinding *bound) {
    g_free(bound->problem);
    g_free(bound->shown);
    tm_formula_free(bound->watched);
    tm_formula_free(bound->condition);
    g_clear_pointer(&bound->log, g_array_unref);
    *bound = (TmBreakpointBinding){0};
}

static void free_breakpoint(void *item) {
    TmBreakpoint *breakpoint = item;
    clear_binding(&breakpoint->bound);
    json_decref(breakpoint->source);
    json_decref(breakpoint->asked);
    g_array_unref(breakpoint->hits);
    g_free(breakpoint);
}

TmBreakpoints *tm_breakpoints_new(void) {
    TmBreakpoints *breakpoints = g_new0(TmBreakpoints, 1);
    breakpoints->all = g_ptr_array_new_with_free_func(free_breakpoint);
    return breakpoints;
}

void tm_clear_breakpoints(TmBreakpoints *breakpoints) {
    g_ptr_array_set_size(breakpoints->all, 0);
    g_clear_pointer(&breakpoints->only, tm_formula_free);
}

void tm_breakpoints_free(TmBreakpoints *breakpoints) {
    tm_clear_breakpoints(breakpoints);
    g_ptr_array_unref(breakpoints->all);
    g_free(breakpoints);
}

bool tm_has_breakpoints(const TmBreakpoints *breakpoints) {
    for (guint i = 0; i < breakpoints->all->len; i++) {
        const TmBreakpointBinding *bound = &((const TmBreakpoint *)breakpoints->all->pdata[i])->bound;
        if (!bound->problem || bound->is_pending)
            return true;
    }
    return false;
}

/* == Sites == */

static gint by_place(const void *one, const void *other) {
    uint32_t left = ((const Site *)one)->span.start;
    uint32_t right = ((const Site *)other)->span.start;
    return (left > right) - (left < right);
}

/* Those of the triggers and routines that a stretch of a file touches, in the file's order. Behaviors that extend one
 * another have the same ones several times. */
static GArray *sites_around(const TmMap *map, TmSpan stretch) {
    GArray *found = g_array_new(false, false, sizeof(Site));
    for (uint32_t i = 0; i < map->program->graph_count; i++) {
        const TmGraph *graph = map->program->graphs[i];
        const TmDecl *owner = graph->owner;
        if (!owner || owner->whole.source != stretch.source || owner->whole.start > stretch.end ||
            owner->whole.end <= stretch.start)
            continue;
        g_autoptr(GArray) sites = tm_graph_sites(graph);
        for (uint32_t node = 0; node < sites->len; node++)
            if (g_array_index(sites, TmSpan, node).source == stretch.source)
                g_array_append_val(found, ((Site){g_array_index(sites, TmSpan, node), graph, node}));
    }
    g_array_sort(found, by_place);
    return found;
}

static const char *text_of(const TmBreakpoint *breakpoint, const char *name) {
    const char *text = json_string_value(json_object_get(breakpoint->asked, name));
    return text && text[strspn(text, " \t")] ? text : NULL;
}

/* A line without a site gives way to the next one of its trigger or routine. */
static char *bind_line(TmAdapter *adapter, const TmBreakpoint *breakpoint, Site *site) {
    TmSource *source = tm_find_source(adapter, breakpoint->source);
    if (!source)
        return g_strdup("this file isn't a part of the map");
    json_t *column = json_object_get(breakpoint->asked, "column");
    TmSpan line = tm_span_from_client(adapter, source, json_integer_value(json_object_get(breakpoint->asked, "line")),
                                      json_is_integer(column) ? json_integer_value(column) : -1);
    g_autoptr(GArray) sites = sites_around(adapter->map, line);
    for (guint i = 0; i < sites->len; i++) {
        *site = g_array_index(sites, Site, i);
        if (site->span.end > line.start)
            return NULL;
    }
    *site = (Site){0};
    return g_strdup("nothing is done here: a breakpoint goes on a trigger, a condition, an action or a function");
}

static const TmDecl *find_routine_or_trigger(const TmMap *map, const char *name, char **problem) {
    const TmDecl *found = tm_map_find(map, TRIGMAP_MAP_ACTIONS, name);
    found = found ? found : tm_map_find(map, TRIGMAP_MAP_FUNCTIONS, name);
    return found ? found : (const TmDecl *)tm_find_trigger(map, name, problem);
}

static const TmGraph *graph_of(const TmDecl *owner) {
    return tm_decl_is_routine(owner) ? ((const TmRoutine *)owner)->graph : ((const TmTrigger *)owner)->graph;
}

static char *bind_trigger(const TmAdapter *adapter, TmBreakpoint *breakpoint, Site *site) {
    char *problem = NULL;
    const char *name = json_string_value(json_object_get(breakpoint->asked, "name"));
    const TmDecl *owner = breakpoint->bound.owner = find_routine_or_trigger(adapter->map, name, &problem);
    if (!owner)
        return problem;
    const TmGraph *graph = graph_of(owner);
    g_autoptr(GArray) sites = tm_graph_sites(graph);
    for (uint32_t node = 0; node < sites->len; node++) {
        if (g_array_index(sites, TmSpan, node).source &&
            (tm_decl_is_routine(owner) || graph->nodes[node].op == TM_START)) {
            *site = (Site){g_array_index(sites, TmSpan, node), graph, node};
            return NULL;
        }
    }
    return g_strdup_printf("'%s' does nothing", name);
}

static char *bind_data(TmAdapter *adapter, TmBreakpoint *breakpoint) {
    const char *id = json_string_value(json_object_get(breakpoint->asked, "dataId"));
    const char *access = text_of(breakpoint, "accessType");
    const char *space = g_str_has_prefix(id, TM_LOCAL_PREFIX) ? strchr(id + strlen(TM_LOCAL_PREFIX), ' ') : NULL;
    char *problem = NULL;
    if (access && strcmp(access, "write") != 0)
        return g_strdup("only a change of a value can be waited for");
    if (space) {
        const char *start = id + strlen(TM_LOCAL_PREFIX);
        g_autofree char *owner = g_strndup(start, (size_t)(space - start));
        breakpoint->bound.owner = find_routine_or_trigger(adapter->map, owner, &problem);
        breakpoint->bound.local = space + 1;
        return problem;
    }
    breakpoint->bound.watched = tm_formula_new(id);
    problem = tm_formula_check(breakpoint->bound.watched, &adapter->inspector, NULL, &(const TmType *){NULL});
    if (!problem)
        tm_note_watched_value(adapter, breakpoint);
    return problem;
}

/* == Conditions and log messages == */

static char *read_hit_condition(const char *text, TmHitCondition *condition) {
    static const char *const comparisons[] = {"", "=", "==", "<", "<=", ">", ">=", "%", NULL};
    g_autofree char *copy = g_strstrip(g_strdup(text));
    size_t length = strspn(copy, "=<>%");
    g_autofree char *comparison = g_strndup(copy, length);
    if (!g_strv_contains(comparisons, comparison) ||
        !g_ascii_string_to_unsigned(g_strchug(copy + length), 10, *copy == '%', G_MAXUINT64, &condition->number, NULL))
        return g_strdup_printf("a hit count is written as 5, >=5, <5 or %%5, and not as '%s'", text);
    g_strlcpy(condition->comparison, length > 0 ? comparison : "=", sizeof condition->comparison);
    return NULL;
}

static void clear_log_part(void *item) {
    g_free(((TmLogPart *)item)->text);
    tm_formula_free(((TmLogPart *)item)->formula);
}

/* The brace that ends an expression, or NULL. */
static const char *closing_brace(const char *at) {
    for (char quote = '\0'; *at; at++)
        if (quote && *at == '\\' && at[1])
            at++;
        else if (*at == '\'' || *at == '"')
            quote = (char)(quote == *at ? '\0' : (quote ? quote : *at));
        else if (*at == '}' && !quote)
            return at;
    return NULL;
}

static char *read_log_message(const char *message, GArray **log) {
    *log = g_array_new(false, false, sizeof(TmLogPart));
    g_array_set_clear_func(*log, clear_log_part);
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = message; *at; at++) {
        if (*at != '{' || at[1] == '{') {
            g_string_append_c(text, *at);
            at += (*at == '{' || *at == '}') && at[1] == *at;
            continue;
        }
        const char *end = closing_brace(at);
        if (!end)
            return g_strdup("the log message has a '{' without a '}'; write '{{' for the brace itself");
        g_autofree char *expression = g_strndup(at + 1, (size_t)(end - at - 1));
        TmLogPart part = {g_strdup(text->str), tm_formula_new(expression)};
        g_array_append_val(*log, part);
        g_string_truncate(text, 0);
        at = end;
    }
    TmLogPart last = {g_strdup(text->str), NULL};
    g_array_append_val(*log, last);
    return NULL;
}

/* As it would be with each of the trigger's events. A routine outside behaviors may be called from inside one, so what
 * it may name is known only at a hit. */
static char *check_at(TmAdapter *adapter, TmFormula *formula, const Site *site, bool is_condition) {
    const TmDecl *owner = site->graph ? site->graph->owner : NULL;
    if (!formula || !owner)
        return NULL;
    const TmTrigger *trigger = tm_decl_is_routine(owner) ? NULL : (const TmTrigger *)owner;
    TmTrigger caller = {.behavior = tm_decl_behavior(owner)};
    TmFrameView frame = {.graph = site->graph, .node = site->node, .who.trigger = &caller};
    const TmListener *listener = trigger ? trigger->listeners : NULL;
    const TmType *type = NULL;
    char *problem = NULL;
    do {
        g_free(problem);
        frame.event.params = listener ? &listener->params : NULL;
        problem = tm_formula_check(formula, &adapter->inspector, &frame, &type);
    } while (problem && listener && (listener = listener->next));
    if (problem && !trigger && !caller.behavior && strstr(problem, "'self'"))
        g_clear_pointer(&problem, g_free);
    else if (!problem && is_condition && type->kind != TM_BOOL && type->kind != TM_UNIT && type->kind != TM_PLAYER)
        problem = g_strdup(TM_WRONG_CONDITION);
    return problem;
}

static char *bind_options(TmAdapter *adapter, TmBreakpoint *breakpoint, const Site *site) {
    TmBreakpointBinding *bound = &breakpoint->bound;
    const char *condition = text_of(breakpoint, "condition");
    const char *hits = text_of(breakpoint, "hitCondition");
    const char *message = text_of(breakpoint, "logMessage");
    char *problem = hits ? read_hit_condition(hits, &bound->hit_condition) : NULL;
    problem = problem || !message ? problem : read_log_message(message, &bound->log);
    bound->condition = condition ? tm_formula_new(condition) : NULL;
    problem = problem ? problem : check_at(adapter, bound->condition, site, true);
    for (guint i = 0; !problem && bound->log && i < bound->log->len; i++)
        problem = check_at(adapter, g_array_index(bound->log, TmLogPart, i).formula, site, false);
    return problem;
}

/* == Binding == */

static void bind(TmAdapter *adapter, TmBreakpoint *breakpoint) {
    TmBreakpointBinding *bound = &breakpoint->bound;
    clear_binding(bound);
    if (adapter->stage != TM_SESSION_OPEN) {
        bound->problem = g_strdup("the map hasn't been loaded yet");
        bound->is_pending = true;
        return;
    }
    Site site = {0};
    adapter->inspector.lacked_name = false;
    if (breakpoint->kind == TM_AT_LINE)
        bound->problem = bind_line(adapter, breakpoint, &site);
    else if (breakpoint->kind == TM_AT_TRIGGER)
        bound->problem = bind_trigger(adapter, breakpoint, &site);
    else if (breakpoint->kind == TM_AT_DATA)
        bound->problem = bind_data(adapter, breakpoint);
    else if (strcmp(json_string_value(json_object_get(breakpoint->asked, "filterId")), TM_ERROR_FILTER) != 0)
        bound->problem = g_strdup("the only filter is '" TM_ERROR_FILTER "'");
    bound->site = site.span;
    bound->problem = bound->problem ? bound->problem : bind_options(adapter, breakpoint, &site);
    /* The name may be that of a player who has yet to come. */
    bound->is_pending = bound->problem && adapter->inspector.lacked_name;
    bound->players = trigmap_player_count(adapter->inspector.world);
}

static json_t *describe(TmAdapter *adapter, const TmBreakpoint *breakpoint) {
    const TmBreakpointBinding *bound = &breakpoint->bound;
    json_t *description = tm_json_object("id", json_integer(breakpoint->id), "verified", json_boolean(!bound->problem),
                                         "message", tm_json_text(bound->problem), "reason",
                                         bound->problem ? json_string(bound->is_pending ? "pending" : "failed") : NULL,
                                         "line", json_incref(json_object_get(breakpoint->asked, "line")), NULL);
    tm_add_place(adapter, description, bound->site, false);
    /* An editor draws a breakpoint that has a column inside its line. */
    if (!json_is_integer(json_object_get(breakpoint->asked, "column")))
        json_object_del(description, "column");
    return description;
}

static void tell_change(TmAdapter *adapter, const TmBreakpoint *breakpoint) {
    tm_send_event(adapter, "breakpoint",
                  tm_json_object("reason", json_string("changed"), "breakpoint", describe(adapter, breakpoint), NULL));
}

void tm_rebind_breakpoint(TmAdapter *adapter, TmBreakpoint *breakpoint) {
    bind(adapter, breakpoint);
    if (!breakpoint->bound.is_pending)
        tell_change(adapter, breakpoint);
}

void tm_bind_breakpoints(TmAdapter *adapter) {
    TmBreakpoints *breakpoints = adapter->breakpoints;
    tm_formula_free(breakpoints->only);
    breakpoints->only = adapter->only ? tm_formula_new(adapter->only) : NULL;
    const TmType *type = NULL;
    g_autofree char *problem =
        adapter->only ? tm_formula_check(breakpoints->only, &adapter->inspector, NULL, &type) : NULL;
    if (adapter->only && (problem || (type->kind != TM_UNIT && type->kind != TM_PLAYER))) {
        g_autofree char *warning =
            g_strdup_printf("No breakpoint stops until there is a unit or a player '%s'.", adapter->only);
        tm_send_output(adapter, "console", warning, (TmSpan){0});
    }
    for (guint i = 0; i < breakpoints->all->len; i++) {
        bind(adapter, breakpoints->all->pdata[i]);
        tell_change(adapter, breakpoints->all->pdata[i]);
    }
}

/* == Requests == */

static bool is_same_source(json_t *one, json_t *other) {
    const char *key = json_integer_value(json_object_get(one, "sourceReference")) > 0 ? "sourceReference" : "path";
    return one == other || json_equal(json_object_get(one, key), json_object_get(other, key));
}

/* One that is asked for again keeps its id and its hits. */
static TmBreakpoint *take_or_make(TmBreakpoints *breakpoints, GPtrArray *old, TmBreakpointKind kind, json_t *source,
                                  json_t *asked) {
    for (guint i = 0; i < old->len; i++)
        if (json_equal(((const TmBreakpoint *)old->pdata[i])->asked, asked))
            return g_ptr_array_steal_index(old, i);
    TmBreakpoint *breakpoint = g_new(TmBreakpoint, 1);
    *breakpoint = (TmBreakpoint){.id = ++breakpoints->last_id,
                                 .kind = kind,
                                 .source = json_incref(source),
                                 .asked = json_incref(asked),
                                 .hits = g_array_new(false, false, sizeof(TmMoment))};
    return breakpoint;
}

/* Each of those asked for must have the member `key`. */
static json_t *replace(TmAdapter *adapter, TmBreakpointKind kind, json_t *source, json_t *asked, const char *key) {
    static const char *const texts[] = {"condition", "hitCondition", "logMessage"};
    for (size_t i = 0; i < json_array_size(asked); i++) {
        tm_member(adapter, json_array_get(asked, i), key, kind == TM_AT_LINE ? JSON_INTEGER : JSON_STRING, true);
        tm_count_member(adapter, json_array_get(asked, i), "line", 0);
        tm_count_member(adapter, json_array_get(asked, i), "column", 0);
        for (size_t k = 0; k < G_N_ELEMENTS(texts); k++)
            tm_text_member(adapter, json_array_get(asked, i), texts[k], false);
    }
    if (adapter->failure)
        return NULL;
    GPtrArray *all = adapter->breakpoints->all;
    g_autoptr(GPtrArray) old = g_ptr_array_new_with_free_func(free_breakpoint);
    for (guint i = all->len; i-- > 0;) {
        const TmBreakpoint *breakpoint = all->pdata[i];
        if (breakpoint->kind == kind && is_same_source(source, breakpoint->source))
            g_ptr_array_add(old, g_ptr_array_steal_index(all, i));
    }
    json_t *results = json_array();
    for (size_t i = 0; i < json_array_size(asked); i++) {
        TmBreakpoint *breakpoint = take_or_make(adapter->breakpoints, old, kind, source, json_array_get(asked, i));
        g_ptr_array_add(all, breakpoint);
        bind(adapter, breakpoint);
        json_array_append_new(results, describe(adapter, breakpoint));
    }
    return tm_json_object("breakpoints", results, NULL);
}

/* Adds an object with this one member for each value. */
static void add_wrapped(json_t *asked, const char *key, json_t *values) {
    for (size_t i = 0; i < json_array_size(values); i++)
        json_array_append_new(asked, tm_json_object(key, json_incref(json_array_get(values, i)), NULL));
}

json_t *tm_set_line_breakpoints(TmAdapter *adapter, json_t *arguments) {
    json_t *source = tm_member(adapter, arguments, "source", JSON_OBJECT, true);
    json_t *given = tm_member(adapter, arguments, "breakpoints", JSON_ARRAY, false);
    g_autoptr(json_t) asked = given ? json_incref(given) : json_array();
    if (!given)
        add_wrapped(asked, "line", tm_member(adapter, arguments, "lines", JSON_ARRAY, false));
    return replace(adapter, TM_AT_LINE, source, asked, "line");
}

json_t *tm_set_trigger_breakpoints(TmAdapter *adapter, json_t *arguments) {
    return replace(adapter, TM_AT_TRIGGER, NULL, tm_member(adapter, arguments, "breakpoints", JSON_ARRAY, true),
                   "name");
}

json_t *tm_set_data_breakpoints(TmAdapter *adapter, json_t *arguments) {
    return replace(adapter, TM_AT_DATA, NULL, tm_member(adapter, arguments, "breakpoints", JSON_ARRAY, true), "dataId");
}

json_t *tm_set_error_breakpoints(TmAdapter *adapter, json_t *arguments) {
    g_autoptr(json_t) asked = json_array();
    add_wrapped(asked, "filterId", tm_member(adapter, arguments, "filters", JSON_ARRAY, true));
    json_array_extend(asked, tm_member(adapter, arguments, "filterOptions", JSON_ARRAY, false));
    return replace(adapter, TM_AT_ERROR, NULL, asked, "filterId");
}

json_t *tm_list_breakpoint_locations(TmAdapter *adapter, json_t *arguments) {
    json_t *asked = tm_member(adapter, arguments, "source", JSON_OBJECT, true);
    tm_member(adapter, arguments, "line", JSON_INTEGER, true);
    json_int_t line = tm_count_member(adapter, arguments, "line", 0);
    json_int_t end_column = tm_count_member(adapter, arguments, "endColumn", -1);
    TmSource *source = adapter->stage == TM_SESSION_OPEN ? tm_find_source(adapter, asked) : NULL;
    json_t *locations = json_array();
    if (!source)
        return tm_json_object("breakpoints", locations, NULL);
    TmSpan stretch = tm_span_from_client(adapter, source, line, tm_count_member(adapter, arguments, "column", -1));
    TmSpan last =
        tm_span_from_client(adapter, source, tm_count_member(adapter, arguments, "endLine", line), end_column);
    stretch.end = end_column >= 0 ? last.start : last.end;
    g_autoptr(GArray) sites = sites_around(adapter->map, stretch);
    for (guint i = 0; i < sites->len; i++) {
        TmSpan span = g_array_index(sites, Site, i).span;
        if (span.start < stretch.start || span.start > stretch.end ||
            (i > 0 && g_array_index(sites, Site, i - 1).span.start == span.start))
            continue;
        json_t *location = json_object();
        tm_add_place(adapter, location, span, true);
        json_object_del(location, "source");
        json_array_append_new(locations, location);
    }
    return tm_json_object("breakpoints", locations, NULL);
}
