/* Picks a failure's lines from the history. Each topic offers two lists, the latest first: what changed it, and why the
 * triggers that could have changed it didn't. The lists take turns, so that a busy topic doesn't crowd out a quiet one.
 */
#include "tools/test/evidence.h"

#include "model/walk.h"
#include "tools/common/trace.h"
#include "tools/test/failure.h"
#include "tools/test/history.h"
#include "tools/test/topics.h"

#include <string.h>

enum { MOST_TRIGGERS_NAMED = 4 };

typedef struct Evidence {
    TmTestRunner *runner;
    const GPtrArray *history;
    TmTopics topics;
    GPtrArray *lists;     /* of GPtrArray of TmPastLine */
    GPtrArray *unreached; /* triggers that could have changed a topic, but are nowhere in the history */
} Evidence;

/* Where in the map one topic is changed. */
typedef struct Sources {
    const TmTopic *topic;
    const TmDecl *owner; /* that the walk is in */
    GHashTable *places;  /* a set of trigmap_place, of the statements */
    GHashTable *owners;  /* a set of the triggers and actions that have one, or call an action that does */
    GHashTable *callers; /* from an action to a GPtrArray */
} Sources;

/* == The sources of a topic == */

static guint hash_place(const void *item) {
    const trigmap_place *place = item;
    return place->line * 31 + place->column;
}

static gboolean is_same_place(const void *one, const void *other) {
    const trigmap_place *a = one, *b = other;
    return a->line == b->line && a->column == b->column && g_strcmp0(a->file, b->file) == 0;
}

static void note_statement(void *context, const TmStmt *stmt) {
    const Sources *sources = context;
    if (tm_statement_bears_on(sources->topic, sources->owner, stmt)) {
        trigmap_place place = tm_span_place(stmt->span);
        g_hash_table_add(sources->places, g_memdup2(&place, sizeof place));
        g_hash_table_add(sources->owners, (void *)sources->owner);
    }
    if (stmt->kind != TM_STMT_CALL)
        return;
    const TmDecl *action = stmt->args[0]->decl;
    if (!g_hash_table_contains(sources->callers, action))
        g_hash_table_insert(sources->callers, (void *)action, g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(sources->callers, action), (void *)sources->owner);
}

static void add_callers(const Sources *sources) {
    GList *pending = g_hash_table_get_keys(sources->owners);
    while (pending) {
        const GPtrArray *callers = g_hash_table_lookup(sources->callers, pending->data);
        pending = g_list_delete_link(pending, pending);
        for (guint i = 0; callers && i < callers->len; i++)
            if (g_hash_table_add(sources->owners, callers->pdata[i]))
                pending = g_list_prepend(pending, callers->pdata[i]);
    }
}

static Sources find_sources(const TmMap *map, const TmTopic *topic) {
    Sources sources = {.topic = topic,
                       .places = g_hash_table_new_full(hash_place, is_same_place, g_free, NULL),
                       .owners = g_hash_table_new(NULL, NULL),
                       .callers = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref)};
    const TmWalk walk = {.context = &sources, .statement = note_statement};
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_MAP_ACTIONS); id++) {
        sources.owner = tm_map_get(map, TRIGMAP_MAP_ACTIONS, id);
        tm_walk_block(&walk, ((const TmRoutine *)sources.owner)->actions);
    }
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_TRIGGERS); id++) {
        sources.owner = tm_map_get(map, TRIGMAP_TRIGGERS, id);
        tm_walk_block(&walk, ((const TmTrigger *)sources.owner)->actions);
    }
    if (topic->is_settled)
        g_hash_table_remove_all(sources.owners);
    add_callers(&sources);
    if (topic->decl && topic->decl->category == TRIGMAP_TRIGGERS)
        g_hash_table_add(sources.owners, (void *)topic->decl);
    return sources;
}

static void clear_sources(Sources *sources) {
    g_hash_table_unref(sources->places);
    g_hash_table_unref(sources->owners);
    g_hash_table_unref(sources->callers);
}

/* == The lines of a topic == */

static bool is_in_name(char byte) {
    return g_ascii_isalnum(byte) || byte == '_' || byte == '#' || (unsigned char)byte > G_MAXINT8;
}

static bool mentions(const TmPastLine *line, const char *name) {
    if (!name)
        return true;
    for (const char *at = strstr(line->text, name); at && at < line->text + line->words_size; at = strstr(at + 1, name))
        if ((at == line->text || !is_in_name(at[-1])) && !is_in_name(at[strlen(name)]))
            return true;
    return false;
}

static const TmDecl *decl_of(const Evidence *evidence, trigmap_category category, trigmap_id id) {
    return id != 0 ? tm_map_get(evidence->runner->map, category, id) : NULL;
}

static bool tells_of_change(const Evidence *evidence, const Sources *sources, const TmPastLine *line) {
    const TmTopic *topic = sources->topic;
    switch (line->kind) {
    case TRIGMAP_TRACE_EVENT:
        return line->event != 0 && tm_event_bears_on(topic, decl_of(evidence, TRIGMAP_EVENTS, line->event));
    case TRIGMAP_TRACE_ACTION:
        return !line->has_effect && g_hash_table_contains(sources->places, &line->place);
    case TRIGMAP_TRACE_EFFECT:
        return g_hash_table_contains(sources->places, &line->place);
    case TRIGMAP_TRACE_START:
    case TRIGMAP_TRACE_SKIP:
        return topic->decl && decl_of(evidence, TRIGMAP_TRIGGERS, line->trigger) == topic->decl;
    default:
        return false;
    }
}

static GPtrArray *new_list(Evidence *evidence) {
    GPtrArray *list = g_ptr_array_new();
    g_ptr_array_add(evidence->lists, list);
    return list;
}

static void offer(GPtrArray *list, const TmPastLine *line) {
    if (line && list->len < TM_EVIDENCE_LINES)
        g_ptr_array_add(list, (void *)line);
}

/* The event that led to the line at this index, if the history still has it. */
static const TmPastLine *event_behind(const GPtrArray *history, guint index) {
    const TmPastLine *line = history->pdata[index];
    const TmPastLine *cause = line;
    while (index > 0 && line->cause != 0 && cause->number > line->cause)
        cause = history->pdata[--index];
    return cause->number == line->cause && cause->kind == TRIGMAP_TRACE_EVENT ? cause : NULL;
}

static bool hears(const TmTrigger *trigger, const TmDecl *event) {
    for (const TmListener *listener = trigger->listeners; listener && event; listener = listener->next)
        if (&listener->event->decl == event)
            return !tm_event_has(listener->event->event_kind, TM_PER_LISTENER);
    return false;
}

/* The events of its kinds show what its filters have turned away. */
static void add_unreached(Evidence *evidence, const TmTopic *topic, const TmTrigger *trigger) {
    if (g_ptr_array_find(evidence->unreached, trigger, NULL) || tm_is_of_tests(evidence->runner->map, &trigger->decl))
        return;
    g_ptr_array_add(evidence->unreached, (void *)trigger);
    GPtrArray *list = new_list(evidence);
    guint wanted = topic->decl == &trigger->decl ? TM_EVIDENCE_LINES : 1;
    for (guint i = evidence->history->len; i-- > 0 && list->len < wanted;) {
        const TmPastLine *line = evidence->history->pdata[i];
        if (line->kind == TRIGMAP_TRACE_EVENT && hears(trigger, decl_of(evidence, TRIGMAP_EVENTS, line->event)))
            offer(list, line);
    }
}

/* A trigger's latest word is a change that it made, or else tells why it made none: it was skipped, it is still
 * waiting, or it started and went another way. */
static void add_topic_lines(Evidence *evidence, const TmTopic *topic) {
    const TmMap *map = evidence->runner->map;
    Sources sources = find_sources(map, topic);
    g_autoptr(GHashTable) told = g_hash_table_new(NULL, NULL);    /* triggers whose latest word has been found */
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL); /* those that have a later line */
    GPtrArray *changes = new_list(evidence);
    GPtrArray *reasons = new_list(evidence);
    for (guint i = evidence->history->len; i-- > 0;) {
        const TmPastLine *line = evidence->history->pdata[i];
        const TmDecl *trigger = decl_of(evidence, TRIGMAP_TRIGGERS, line->trigger);
        bool is_source = trigger && g_hash_table_contains(sources.owners, trigger) && !tm_is_of_tests(map, trigger);
        bool is_change = tells_of_change(evidence, &sources, line);
        /* A trigger of the map's own acts on units that its lines don't name. */
        if ((!is_source && !is_change) || ((is_change || line->holder != 0) && !mentions(line, topic->name)))
            continue;
        bool is_latest = is_source && g_hash_table_add(reached, (void *)trigger);
        bool is_verdict = line->kind == TRIGMAP_TRACE_START || line->kind == TRIGMAP_TRACE_SKIP;
        bool is_word = is_change || is_verdict || (is_latest && line->kind == TRIGMAP_TRACE_WAIT);
        bool is_latest_word = is_source && is_word && g_hash_table_add(told, (void *)trigger);
        if (is_change || is_latest_word)
            offer(is_change ? changes : reasons, line);
        if (is_latest_word && is_verdict)
            offer(reasons, event_behind(evidence->history, i));
    }
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_TRIGGERS); id++) {
        const TmTrigger *trigger = tm_map_get(map, TRIGMAP_TRIGGERS, id);
        if (evidence->unreached->len <= MOST_TRIGGERS_NAMED && g_hash_table_contains(sources.owners, trigger) &&
            !g_hash_table_contains(reached, trigger) &&
            (!topic->name || topic->behavior || topic->decl == &trigger->decl))
            add_unreached(evidence, topic, trigger);
    }
    clear_sources(&sources);
}

/* The latest run of a trigger, back to its start, and the event that set it off. */
static void add_run_lines(Evidence *evidence, const TmTrigger *trigger) {
    GPtrArray *run = new_list(evidence);
    const TmPastLine *latest = NULL;
    for (guint i = evidence->history->len; i-- > 0;) {
        const TmPastLine *line = evidence->history->pdata[i];
        bool is_own = line->trigger == trigger->decl.id && (!latest || line->holder == latest->holder);
        bool is_of_earlier_run = is_own && (line->kind == TRIGMAP_TRACE_END || line->kind == TRIGMAP_TRACE_SKIP);
        /* An error in a filter or a condition comes before any run. */
        if (!latest && line->kind == TRIGMAP_TRACE_EVENT)
            offer(run, line);
        if (is_of_earlier_run || (!latest && line->kind == TRIGMAP_TRACE_EVENT))
            return;
        if (!is_own || line->kind == TRIGMAP_TRACE_ERROR)
            continue;
        latest = line;
        offer(run, line);
        if (line->kind == TRIGMAP_TRACE_START) {
            offer(new_list(evidence), event_behind(evidence->history, i));
            return;
        }
    }
}

/* == Showing == */

static int compare_lines(const void *one, const void *other) {
    const TmPastLine *a = *(const TmPastLine *const *)one, *b = *(const TmPastLine *const *)other;
    return (a->number > b->number) - (a->number < b->number);
}

static GPtrArray *take_turns(const GPtrArray *lists) {
    GPtrArray *chosen = g_ptr_array_new();
    for (guint turn = 0; turn < TM_EVIDENCE_LINES; turn++) {
        for (guint i = 0; i < lists->len && chosen->len < TM_EVIDENCE_LINES; i++) {
            const GPtrArray *list = lists->pdata[i];
            if (turn < list->len && !g_ptr_array_find(chosen, list->pdata[turn], NULL))
                g_ptr_array_add(chosen, list->pdata[turn]);
        }
    }
    g_ptr_array_sort(chosen, compare_lines);
    return chosen;
}

static void show_unreached(const Evidence *evidence) {
    const GPtrArray *triggers = evidence->unreached;
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < MIN(triggers->len, MOST_TRIGGERS_NAMED); i++)
        tm_decl_format(g_string_append(names, i > 0 ? ", " : ""), triggers->pdata[i]);
    if (triggers->len > 0)
        tm_test_detail(evidence->runner, "triggers that bear on it but never started: %s%s (--why TRIGGER tells why)",
                       names->str, triggers->len > MOST_TRIGGERS_NAMED ? " and more" : "");
}

static Evidence begin(TmTestRunner *runner, const GArray *parts) {
    return (Evidence){runner, tm_test_history_lines(runner->history), tm_topics_new(runner->world, parts),
                      g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref), g_ptr_array_new()};
}

static void finish(Evidence *evidence) {
    const GArray *topics = evidence->topics.all;
    for (guint i = 0; i < topics->len; i++)
        add_topic_lines(evidence, &g_array_index(topics, TmTopic, i));
    g_autoptr(GPtrArray) chosen = take_turns(evidence->lists);
    if (chosen->len > 0)
        tm_test_detail(evidence->runner, "from the trace:");
    for (guint i = 0; i < chosen->len; i++) {
        const TmPastLine *line = chosen->pdata[i];
        g_autoptr(GString) time = g_string_new(NULL);
        tm_append_time(time, line->time);
        tm_test_detail(evidence->runner, "  [%s] %s", time->str, line->text);
    }
    show_unreached(evidence);
    tm_topics_clear(&evidence->topics);
    g_ptr_array_unref(evidence->lists);
    g_ptr_array_unref(evidence->unreached);
}

void tm_show_evidence(TmTestRunner *runner, const TmStmt *stmt, const GArray *parts) {
    Evidence evidence = begin(runner, parts);
    if (tm_debug_is_over(runner->world))
        tm_add_topic(&evidence.topics, (TmTopic){.actions = " end_game ", .is_settled = true});
    if (stmt)
        tm_add_topics_of_statement(&evidence.topics, stmt);
    finish(&evidence);
}

void tm_show_evidence_of_error(TmTestRunner *runner) {
    Evidence evidence = begin(runner, NULL);
    const TmNodeVisit *visit = &runner->visit;
    const TmOrigin *origin = visit->graph ? &visit->graph->origins[visit->node] : NULL;
    if (visit->trigger && visit->trigger != runner->playing)
        add_run_lines(&evidence, visit->trigger);
    if (origin)
        tm_add_topics_of_expression(&evidence.topics, origin->expr);
    for (guint i = 0; i < evidence.topics.all->len; i++)
        g_array_index(evidence.topics.all, TmTopic, i).is_settled = true;
    finish(&evidence);
}

void tm_show_evidence_of_button(TmTestRunner *runner, const TmDecl *button) {
    Evidence evidence = begin(runner, NULL);
    const TmExpr target = {.type = tm_simple_type(runner->map, TM_BUTTON), .constant = &(TmSlot){.i = button->id}};
    tm_add_topic(&evidence.topics, (TmTopic){.actions = " show_button ", .target = &target});
    finish(&evidence);
}
