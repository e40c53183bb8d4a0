/* The viewer draws flows from the typed trees. Here they are held against the graphs that a world runs: after the start
 * and after each action, both must allow the same next actions. */
#include <glib.h>

#include "model/graph.h"
#include "support/suite.h"
#include "tools/view/diagram.h"

static const char *const maps[] = {"tests/tools/view/flows.xml",
                                   "tests/tools/view/ford.xml",
                                   "tests/tools/view/monsters.xml",
                                   "maps/millford.xml",
                                   "maps/outpost.xml",
                                   "maps/foundry/foundry.xml",
                                   "maps/salt_road/salt_road.xml",
                                   "maps/qingshi/qingshi.xml"};

/* One search for what may come next. It finds statements, and NULL for the end. */
typedef struct Search {
    const TmDiagram *flow;
    const TmGraph *graph;
    GHashTable *actions; /* those that the flow has boxes for */
    GHashTable *found;
    bool *seen;
} Search;

static const TmDiagramBox *box_at(const Search *search, uint32_t box) {
    return &g_array_index(search->flow->boxes, TmDiagramBox, box);
}

static void follow_arrows(Search *search, uint32_t from) {
    bool leads_on = false;
    for (guint i = 0; i < search->flow->arrows->len; i++) {
        const TmArrow *arrow = &g_array_index(search->flow->arrows, TmArrow, i);
        leads_on = leads_on || arrow->from == from;
        if (arrow->from != from || search->seen[arrow->to])
            continue;
        search->seen[arrow->to] = true;
        if (box_at(search, arrow->to)->action != NULL)
            g_hash_table_add(search->found, (void *)box_at(search, arrow->to)->action);
        else
            follow_arrows(search, arrow->to);
    }
    if (!leads_on)
        g_hash_table_add(search->found, NULL);
}

/* What the nodes leave to the world: these end the run, though an edge leads on. */
static bool halts(const Search *search, uint32_t at) {
    const TmNode *node = &search->graph->nodes[at];
    const TmStmt *stmt = search->graph->origins[at].stmt;
    if (node->op == TM_ACTION && g_strcmp0(stmt->entry->native, "stop") == 0)
        return stmt->args[0]->decl == search->graph->owner;
    return node->op == TM_RETURN || node->op == TM_GO || node->op == TM_RESET;
}

/* And the last option of a <choose> can't be passed by, if one of them always has a weight. */
static bool is_last_resort(const Search *search, uint32_t at) {
    const TmStmt *option = search->graph->origins[at].stmt;
    if (option == NULL || option->kind != TM_STMT_OPTION || option->next != NULL)
        return false;
    for (uint32_t other = 0; other <= at; other++) {
        const TmStmt *choice = search->graph->origins[other].stmt;
        bool is_sure = false;
        for (const TmStmt *each = search->graph->nodes[other].op == TM_CHOOSE ? choice->clauses : NULL; each != NULL;
             each = each->next) {
            is_sure = is_sure || (each->args[0]->constant != NULL && each->args[0]->constant->i > 0);
            if (each == option)
                return is_sure;
        }
    }
    return false;
}

static void follow_edges(Search *search, uint32_t from);

static void enter_node(Search *search, uint32_t at) {
    const TmOrigin *origin = &search->graph->origins[at];
    if (search->seen[at])
        return;
    search->seen[at] = true;
    if (origin->begins && g_hash_table_contains(search->actions, origin->stmt))
        g_hash_table_add(search->found, (void *)origin->stmt);
    else
        follow_edges(search, at);
}

static void follow_edges(Search *search, uint32_t from) {
    const TmNode *node = &search->graph->nodes[from];
    if (halts(search, from)) {
        g_hash_table_add(search->found, NULL);
        return;
    }
    if (node->op == TM_START && ((const TmTrigger *)search->graph->owner)->overlap == TM_IGNORE)
        g_hash_table_add(search->found, NULL);
    if (node->op != TM_JUMP)
        enter_node(search, from + 1);
    if (node->op == TM_JUMP || (tm_op_is_predicate(node->op) && !is_last_resort(search, from)))
        enter_node(search, node->c);
}

static gint by_text(gconstpointer a, gconstpointer b) {
    return g_strcmp0(*(char *const *)a, *(char *const *)b);
}

/* Takes what was found, as places in the source, and makes ready for the next search. */
static char *take_found(Search *search) {
    g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func(g_free);
    GHashTableIter each;
    void *found = NULL;
    for (g_hash_table_iter_init(&each, search->found); g_hash_table_iter_next(&each, &found, NULL);) {
        trigmap_place place = found != NULL ? tm_span_place(((const TmStmt *)found)->span) : (trigmap_place){0};
        g_ptr_array_add(places, found != NULL ? g_strdup_printf("%u:%u", place.line, place.column) : g_strdup("end"));
    }
    g_ptr_array_sort(places, by_text);
    g_ptr_array_add(places, NULL);
    g_hash_table_remove_all(search->found);
    g_free(search->seen);
    search->seen = g_new0(bool, search->graph->node_count + search->flow->boxes->len);
    return g_strjoinv(" ", (char **)places->pdata);
}

/* The box is an action's, or the first. */
static void compare_after(Search *search, uint32_t box) {
    const TmStmt *action = box_at(search, box)->action;
    const TmDecl *owner = search->graph->owner;
    follow_arrows(search, box);
    g_autofree char *drawn = take_found(search);

    const TmTrigger *trigger = owner->category == TRIGMAP_TRIGGERS ? (const TmTrigger *)owner : NULL;
    if (action == NULL && trigger != NULL && trigger->listeners != NULL && trigger->cooldown != NULL)
        g_hash_table_add(search->found, NULL);
    if (action == NULL)
        enter_node(search, 0);
    for (uint32_t at = 0; action != NULL && at < search->graph->node_count; at++)
        if (search->graph->origins[at].begins && search->graph->origins[at].stmt == action)
            follow_edges(search, at);
    g_autofree char *run = take_found(search);

    trigmap_place place = tm_span_place(action != NULL ? action->span : owner->span);
    ck_assert_msg(g_str_equal(drawn, run), "after %s:%u, [%s] is drawn but [%s] may run", place.file, place.line, drawn,
                  run);
}

static void assert_no_action_is_left_out(const Search *search) {
    for (uint32_t at = 0; at < search->graph->node_count; at++) {
        const TmOrigin *origin = &search->graph->origins[at];
        if (origin->begins && tm_statement_kind(origin->stmt) != TM_TEST_BOX)
            ck_assert(g_hash_table_contains(search->actions, origin->stmt));
    }
}

static void compare(const TmDiagram *flow) {
    bool is_trigger = flow->owner->category == TRIGMAP_TRIGGERS;
    Search search = {.flow = flow,
                     .graph =
                         is_trigger ? ((const TmTrigger *)flow->owner)->graph : ((const TmRoutine *)flow->owner)->graph,
                     .actions = g_hash_table_new(NULL, NULL),
                     .found = g_hash_table_new(NULL, NULL)};
    search.seen = g_new0(bool, search.graph->node_count + flow->boxes->len);
    for (uint32_t box = 0; box < flow->boxes->len; box++)
        if (box_at(&search, box)->action != NULL)
            g_hash_table_add(search.actions, (void *)box_at(&search, box)->action);
    assert_no_action_is_left_out(&search);
    for (uint32_t box = 0; box < flow->boxes->len; box++)
        if (box == 0 || box_at(&search, box)->action != NULL)
            compare_after(&search, box);
    g_free(search.seen);
    g_hash_table_unref(search.found);
    g_hash_table_unref(search.actions);
}

START_TEST(what_is_drawn_is_what_runs) {
    g_autofree char *path = test_source_path(maps[_i]);
    trigmap_map *map = trigmap_load_file(path, NULL, NULL);
    ck_assert_ptr_nonnull(map);
    TmView *view = tm_view_new(map);
    uint32_t flows = 0;
    for (guint i = 0; i < view->diagrams->len; i++) {
        const TmDiagram *diagram = view->diagrams->pdata[i];
        if (diagram->kind == TM_FLOW_DIAGRAM) {
            compare(diagram);
            flows++;
        }
    }
    ck_assert_uint_eq(flows, tm_map_count(map, TRIGMAP_TRIGGERS) + tm_map_count(map, TRIGMAP_MAP_ACTIONS));
    tm_view_free(view);
    trigmap_map_free(map);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("flows");
    TCase *tests = tcase_create("flows");
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, what_is_drawn_is_what_runs, 0, G_N_ELEMENTS(maps));
    suite_add_tcase(suite, tests);
    return suite;
}
