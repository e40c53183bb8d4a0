/* Draws who raises, runs and enables whom. */
#include "tools/view/diagram.h"

#include "model/walk.h"

#include <string.h>

typedef struct Links {
    TmView *view;
    const TmDecl *walked;
    const TmStmt *stmt; /* the latest that was visited, or NULL among a trigger's own events */
    GArray *arrows;     /* of TmArrow, between the view's entries */
} Links;

static void add_link(Links *links, const TmDecl *from, const TmDecl *to, TmArrowKind kind) {
    int tail = tm_view_entry(links->view, from);
    int head = tm_view_entry(links->view, to);
    TmArrow arrow = {.from = (uint32_t)tail, .to = (uint32_t)head, .kind = kind};
    if (tail >= 0 && head >= 0)
        g_array_append_val(links->arrows, arrow);
}

/* What an argument names outright or through a constant; NULL if only a world knows. */
static const TmDecl *named_by(const Links *links, const TmExpr *expr) {
    trigmap_category category;
    if (expr == NULL || expr->constant == NULL || !tm_kind_category(expr->type->kind, &category))
        return NULL;
    return expr->constant->i != 0 ? tm_map_get(links->view->map, category, expr->constant->i) : NULL;
}

static void link_built_in(Links *links, const TmStmt *stmt) {
    static const struct {
        const char *action;
        TmArrowKind kind;
    } verbs[] = {
        {"run", TM_STARTS_ARROW},        {"enable", TM_ENABLES_ARROW},     {"disable", TM_STOPS_ARROW},
        {"stop", TM_STOPS_ARROW},        {"start_timer", TM_STARTS_ARROW}, {"resume_timer", TM_STARTS_ARROW},
        {"pause_timer", TM_STOPS_ARROW}, {"stop_timer", TM_STOPS_ARROW},   {"reset", TM_ENABLES_ARROW},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(verbs); i++)
        if (strcmp(stmt->entry->decl.name, verbs[i].action) == 0)
            add_link(links, links->walked, named_by(links, stmt->args[0]), verbs[i].kind);
}

static void link_statement(void *context, const TmStmt *stmt) {
    Links *links = context;
    links->stmt = stmt;
    if (stmt->kind == TM_STMT_RAISE || stmt->kind == TM_STMT_CALL)
        add_link(links, links->walked, stmt->args[0]->decl, TM_STARTS_ARROW);
    else if (stmt->kind == TM_STMT_WAIT_FOR_TRIGGER)
        add_link(links, named_by(links, stmt->args[0]), links->walked, TM_WAKES_ARROW);
    else if (stmt->kind == TM_STMT_ATTACH)
        add_link(links, links->walked, &stmt->args[2]->behavior->decl, TM_STARTS_ARROW);
    else if (stmt->kind == TM_STMT_DETACH)
        add_link(links, links->walked, named_by(links, stmt->args[2]), TM_STOPS_ARROW);
    else if (stmt->entry->decl.origin == TRIGMAP_BUILT_IN)
        link_built_in(links, stmt);
}

static void link_listener(void *context, const TmListener *listener) {
    Links *links = context;
    TmArrowKind kind = links->stmt != NULL ? TM_WAKES_ARROW : TM_STARTS_ARROW;
    add_link(links, &listener->event->decl, links->walked, kind);
    for (const TmFilter *filter = listener->filters; filter != NULL; filter = filter->next)
        if (listener->event->decl.origin == TRIGMAP_BUILT_IN &&
            listener->params.at[filter->param]->type->kind == TM_TIMER)
            add_link(links, named_by(links, filter->value), links->walked, kind);
}

static void find_links(Links *links) {
    TmWalk walk = {.context = links, .statement = link_statement, .listener = link_listener};
    for (guint i = 0; i < links->view->listed->len; i++) {
        links->walked = links->view->listed->pdata[i];
        links->stmt = NULL;
        if (links->walked->category == TRIGMAP_TRIGGERS)
            tm_walk_trigger(&walk, (const TmTrigger *)links->walked);
        else if (links->walked->category == TRIGMAP_MAP_ACTIONS)
            tm_walk_routine(&walk, (const TmRoutine *)links->walked);
    }
}

static bool is_call(const TmView *view, const TmArrow *arrow) {
    const TmDecl *head = view->listed->pdata[arrow->to];
    return head->category == TRIGMAP_MAP_ACTIONS && arrow->kind == TM_STARTS_ARROW;
}

/* By entry: whether it has a link that is no call, or calls an action that leads on. */
static const bool *find_leading(TmView *view, const GArray *arrows) {
    bool *leads_on = TM_NEW_ARRAY(&view->arena, bool, view->listed->len + 1);
    GSList **callers = (GSList **)g_malloc0_n(view->listed->len + 1, sizeof(GSList *));
    GSList *news = NULL;
    for (guint i = 0; i < arrows->len; i++) {
        const TmArrow *arrow = &g_array_index(arrows, TmArrow, i);
        GSList **list = is_call(view, arrow) ? &callers[arrow->to] : &news;
        *list = g_slist_prepend(*list, GUINT_TO_POINTER(arrow->from));
    }
    while (news != NULL) {
        guint entry = GPOINTER_TO_UINT(news->data);
        leads_on[entry] = true;
        news = g_slist_concat(g_steal_pointer(&callers[entry]), g_slist_delete_link(news, news));
    }
    for (guint i = 0; i < view->listed->len; i++)
        g_slist_free(callers[i]);
    g_free((void *)callers);
    return leads_on;
}

/* An action that leads nowhere, such as one that shows a line of dialogue, would tie all its callers into a knot. */
static void drop_plain_calls(TmView *view, GArray *arrows) {
    const bool *leads_on = find_leading(view, arrows);
    guint kept = 0;
    for (guint i = 0; i < arrows->len; i++) {
        TmArrow arrow = g_array_index(arrows, TmArrow, i);
        if (!is_call(view, &arrow) || leads_on[arrow.to])
            g_array_index(arrows, TmArrow, kept++) = arrow;
    }
    g_array_set_size(arrows, kept);
}

/* == Connected parts == */

/* A larger part goes on in another diagram: nobody could read it, and Graphviz might take minutes. */
enum { ARROWS_IN_DIAGRAM = 150 };

typedef struct Member {
    uint32_t leader;    /* towards the one that stands for its part */
    TmDiagram *diagram; /* of that one: the part's latest */
    const TmDiagram *boxed_in;
    uint32_t box;
} Member;

static uint32_t leader_of(Member *members, uint32_t entry) {
    while (members[entry].leader != entry)
        entry = members[entry].leader = members[members[entry].leader].leader;
    return entry;
}

static uint32_t box_of(TmView *view, TmDiagram *diagram, Member *members, uint32_t entry) {
    const TmDecl *decl = view->listed->pdata[entry];
    TmBoxKind kind = decl->category == TRIGMAP_TIMERS        ? TM_WAIT_BOX
                     : decl->category == TRIGMAP_EVENTS      ? TM_EVENT_BOX
                     : decl->category == TRIGMAP_BEHAVIORS   ? TM_PHASE_BOX
                     : decl->category == TRIGMAP_MAP_ACTIONS ? TM_ACTION_BOX
                                                             : TM_TRIGGER_BOX;
    if (members[entry].boxed_in != diagram)
        members[entry].box = tm_add_box(diagram, kind, tm_say_full_name(view, decl));
    members[entry].boxed_in = diagram;
    return members[entry].box;
}

static int compare_arrows(const void *first, const void *second) {
    const TmArrow *a = first;
    const TmArrow *b = second;
    if (a->from != b->from)
        return a->from < b->from ? -1 : 1;
    return a->to != b->to ? (a->to < b->to ? -1 : 1) : (int)a->kind - (int)b->kind;
}

void tm_add_links(TmView *view) {
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(TmArrow));
    find_links(&(Links){.view = view, .arrows = found});
    drop_plain_calls(view, found);
    g_array_sort(found, compare_arrows);
    const TmArrow *arrows = (const void *)found->data;

    Member *members = TM_NEW_ARRAY(&view->arena, Member, view->listed->len + 1);
    for (guint i = 0; i < view->listed->len; i++)
        members[i].leader = i;
    for (guint i = 0; i < found->len; i++) {
        uint32_t joined = leader_of(members, arrows[i].to);
        members[joined].leader = leader_of(members, arrows[i].from);
    }
    for (guint i = 0; i < found->len; i++) {
        if (i > 0 && compare_arrows(&arrows[i - 1], &arrows[i]) == 0)
            continue;
        Member *leader = &members[leader_of(members, arrows[i].from)];
        if (leader->diagram == NULL || leader->diagram->arrows->len == ARROWS_IN_DIAGRAM)
            leader->diagram = tm_diagram_new(view, TM_LINKS_DIAGRAM, NULL);
        uint32_t from = box_of(view, leader->diagram, members, arrows[i].from);
        tm_add_arrow(leader->diagram, from, box_of(view, leader->diagram, members, arrows[i].to), arrows[i].kind);
    }
}
