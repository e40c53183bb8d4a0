/* Counts the visits of each node, and turns them into figures about the actions and branches that a designer wrote. */
#include "tools/test/coverage.h"

#include "base/diagnostics.h"
#include "model/tests.h"
#include "model/walk.h"

#include <string.h>

enum { MISSES_LISTED = 8 };

/* A trigger, or one of the map's actions. */
typedef struct CoveredDecl {
    const TmDecl *decl;
    const TmGraph *graph;
    const TmStmt *actions;
    uint64_t runs;    /* of a trigger */
    uint64_t *visits; /* by node */
} CoveredDecl;

struct TmCoverage {
    GPtrArray *pieces; /* file by file, in file order */
    GHashTable *by_decl;
};

/* An action, or one way out of a fork. */
typedef struct CoverageCount {
    uint32_t line;
    uint64_t count;
    uint32_t fork, way;
    bool reached;     /* of a way: its fork was */
    uint64_t of_line; /* of a way: how often its line was come to */
} CoverageCount;

typedef struct CoverageFigures {
    GHashTable *begun; /* from a statement to the visits of its first node */
    GArray *actions, *branches;
    uint32_t forks;
} CoverageFigures;

/* == Counting == */

static void free_piece(void *item) {
    g_free(((CoveredDecl *)item)->visits);
    g_free(item);
}

static void add_piece(TmCoverage *coverage, const TmMap *map, CoveredDecl model) {
    if (model.decl->whole.source->embedded || tm_is_of_tests(map, model.decl))
        return;
    CoveredDecl *piece = g_new(CoveredDecl, 1);
    *piece = model;
    piece->visits = g_new0(uint64_t, model.graph->node_count);
    g_ptr_array_add(coverage->pieces, piece);
    g_hash_table_insert(coverage->by_decl, (void *)model.decl, piece);
}

static int compare_pieces(const void *a, const void *b) {
    TmSpan first = (*(const CoveredDecl *const *)a)->decl->whole;
    TmSpan second = (*(const CoveredDecl *const *)b)->decl->whole;
    if (first.source != second.source)
        return first.source->order < second.source->order ? -1 : 1;
    return (first.start > second.start) - (first.start < second.start);
}

TmCoverage *tm_coverage_new(const TmMap *map) {
    TmCoverage *coverage = g_new(TmCoverage, 1);
    *coverage = (TmCoverage){g_ptr_array_new_with_free_func(free_piece), g_hash_table_new(NULL, NULL)};
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_TRIGGERS); id++) {
        const TmTrigger *trigger = tm_map_get(map, TRIGMAP_TRIGGERS, id);
        add_piece(coverage, map,
                  (CoveredDecl){.decl = &trigger->decl, .graph = trigger->graph, .actions = trigger->actions});
    }
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_MAP_ACTIONS); id++) {
        const TmRoutine *action = tm_map_get(map, TRIGMAP_MAP_ACTIONS, id);
        add_piece(coverage, map,
                  (CoveredDecl){.decl = &action->decl, .graph = action->graph, .actions = action->actions});
    }
    g_ptr_array_sort(coverage->pieces, compare_pieces);
    return coverage;
}

void tm_coverage_free(TmCoverage *coverage) {
    if (!coverage)
        return;
    g_hash_table_unref(coverage->by_decl);
    g_ptr_array_unref(coverage->pieces);
    g_free(coverage);
}

void tm_coverage_add_node(TmCoverage *coverage, const TmGraph *graph, uint32_t node) {
    CoveredDecl *piece = coverage ? g_hash_table_lookup(coverage->by_decl, graph->owner) : NULL;
    if (piece)
        piece->visits[node]++;
}

void tm_coverage_add_run(TmCoverage *coverage, const TmDecl *trigger) {
    CoveredDecl *piece = coverage ? g_hash_table_lookup(coverage->by_decl, trigger) : NULL;
    if (piece)
        piece->runs++;
}

/* == CoverageFigures == */

static bool is_trigger(const CoveredDecl *piece) {
    return piece->decl->category == TRIGMAP_TRIGGERS;
}

static uint64_t runs_of(const CoveredDecl *piece) {
    return is_trigger(piece) ? piece->runs : piece->visits[0];
}

static uint32_t line_of(TmSpan span) {
    return tm_span_place(span).line;
}

static uint64_t times_begun(const CoverageFigures *figures, const TmStmt *stmt) {
    const uint64_t *visits = g_hash_table_lookup(figures->begun, stmt);
    return visits ? *visits : 0;
}

static void add_way(CoverageFigures *figures, CoverageCount *fork, uint64_t count, uint64_t of_line) {
    fork->of_line = of_line;
    fork->count = count;
    g_array_append_val(figures->branches, *fork);
    fork->way++;
}

/* A block is entered as often as its first action begins, so the empty ones of an <if> are one way with its missing
 * <else>: doing nothing. */
static void add_fork(CoverageFigures *figures, const TmStmt *stmt) {
    bool is_if = stmt->kind == TM_STMT_IF;
    uint64_t left = times_begun(figures, stmt);
    CoverageCount fork = {.fork = figures->forks++, .reached = left > 0};
    bool may_do_nothing = false;
    for (const TmStmt *branch = is_if ? stmt : stmt->clauses; branch;
         branch = branch == stmt ? stmt->clauses : branch->next) {
        bool is_last = !(branch == stmt ? stmt->clauses : branch->next);
        may_do_nothing |= !branch->body || (is_last && branch->kind != TM_STMT_ELSE);
        if (branch->body) {
            fork.line = line_of(branch->span);
            add_way(figures, &fork, times_begun(figures, branch->body),
                    times_begun(figures, branch == stmt ? stmt : branch->body));
            left -= MIN(left, fork.count);
        }
    }
    fork.line = line_of(stmt->span);
    if (is_if && may_do_nothing)
        add_way(figures, &fork, left, times_begun(figures, stmt));
}

static void add_statement(void *context, const TmStmt *stmt) {
    CoverageFigures *figures = context;
    /* Clauses and orders are parts of an action, and don't begin by themselves. */
    if (!g_hash_table_contains(figures->begun, stmt))
        return;
    CoverageCount action = {.line = line_of(stmt->span), .count = times_begun(figures, stmt)};
    g_array_append_val(figures->actions, action);
    if (stmt->kind == TM_STMT_IF || stmt->clauses)
        add_fork(figures, stmt);
}

static void add_conditions(CoverageFigures *figures, const CoveredDecl *piece) {
    const TmExpr *conditions = is_trigger(piece) ? ((const TmTrigger *)piece->decl)->conditions : NULL;
    if (!conditions)
        return;
    uint32_t start = 0;
    while (piece->graph->nodes[start].op != TM_START)
        start++;
    CoverageCount fork = {.line = line_of(conditions->span), .fork = figures->forks++, .reached = piece->visits[0] > 0};
    add_way(figures, &fork, piece->visits[start], piece->visits[0]);
    add_way(figures, &fork, piece->visits[0] - piece->visits[start], piece->visits[0]);
}

static CoverageFigures new_figures(void) {
    return (CoverageFigures){g_hash_table_new(NULL, NULL), g_array_new(false, false, sizeof(CoverageCount)),
                             g_array_new(false, false, sizeof(CoverageCount)), 0};
}

static void clear_figures(CoverageFigures *figures) {
    g_hash_table_unref(figures->begun);
    g_array_unref(figures->actions);
    g_array_unref(figures->branches);
}

static void add_figures(CoverageFigures *figures, const CoveredDecl *piece) {
    for (uint32_t i = 0; i < piece->graph->node_count; i++)
        if (piece->graph->origins[i].begins)
            g_hash_table_insert(figures->begun, (void *)piece->graph->origins[i].stmt, &piece->visits[i]);
    add_conditions(figures, piece);
    tm_walk_block(&(TmWalk){.context = figures, .statement = add_statement}, piece->actions);
}

static const CoverageCount *mark_at(const GArray *marks, guint index) {
    return &g_array_index(marks, CoverageCount, index);
}

static guint count_hits(const GArray *marks) {
    guint hits = 0;
    for (guint i = 0; i < marks->len; i++)
        hits += mark_at(marks, i)->count > 0;
    return hits;
}

static int compare_lines(const void *a, const void *b) {
    const CoverageCount *first = a;
    const CoverageCount *second = b;
    return (first->line > second->line) - (first->line < second->line);
}

/* == The table == */

static void append_misses(GString *out, const CoverageFigures *figures) {
    g_autoptr(GArray) marks = g_array_copy(figures->actions);
    g_array_append_vals(marks, figures->branches->data, figures->branches->len);
    g_array_sort(marks, compare_lines);
    uint32_t last = 0;
    guint listed = 0;
    for (guint i = 0; i < marks->len && listed <= MISSES_LISTED; i++) {
        const CoverageCount *mark = mark_at(marks, i);
        if (mark->count > 0 || mark->line == last)
            continue;
        g_string_append(out, listed == 0 ? ", missed at line " : ", ");
        if (listed++ < MISSES_LISTED)
            g_string_append_printf(out, "%u", mark->line);
        else
            g_string_append(out, "...");
        last = mark->line;
    }
}

static void append_share(GString *out, const GArray *marks) {
    g_autofree char *share = marks->len > 0 ? g_strdup_printf("%u/%u", count_hits(marks), marks->len) : g_strdup("-");
    g_string_append_printf(out, " %9s", share);
}

/* The name comes last, so that the columns stand straight whatever its script. */
static void append_row(GString *out, const CoveredDecl *piece) {
    CoverageFigures figures = new_figures();
    add_figures(&figures, piece);
    g_string_append_printf(out, "# %9" G_GUINT64_FORMAT, (guint64)runs_of(piece));
    append_share(out, figures.branches);
    append_share(out, figures.actions);
    g_string_append(out, is_trigger(piece) ? "  " : "  action ");
    tm_decl_format(out, piece->decl);
    if (runs_of(piece) > 0)
        append_misses(out, &figures);
    else
        g_string_append_printf(out, ", at line %u, never ran", line_of(piece->decl->whole));
    g_string_append_c(out, '\n');
    clear_figures(&figures);
}

void tm_coverage_write_table(GString *out, const TmCoverage *coverage) {
    CoverageFigures all = new_figures();
    guint triggers = 0;
    guint started = 0;
    const TmSource *file = NULL;
    for (guint i = 0; i < coverage->pieces->len; i++) {
        const CoveredDecl *piece = coverage->pieces->pdata[i];
        if (piece->decl->whole.source != file) {
            file = piece->decl->whole.source;
            g_string_append_printf(out, "# %9s %9s %9s  ", "runs", "branches", "actions");
            tm_append_printable(out, file->path);
            g_string_append_c(out, '\n');
        }
        append_row(out, piece);
        add_figures(&all, piece);
        triggers += is_trigger(piece);
        started += piece->runs > 0;
    }
    g_string_append_printf(out, "# covered: %u of %u triggers, %u of %u branches, %u of %u actions\n", started,
                           triggers, count_hits(all.branches), all.branches->len, count_hits(all.actions),
                           all.actions->len);
    clear_figures(&all);
}

/* == lcov == */

static void write_functions(GString *out, CoveredDecl *const *pieces, guint count) {
    guint hits = 0;
    for (guint i = 0; i < count; i++) {
        g_autoptr(GString) name = g_string_new(NULL);
        tm_decl_format(name, pieces[i]->decl);
        g_string_append_printf(out, "FN:%u,%s\nFNDA:%" G_GUINT64_FORMAT ",%s\n", line_of(pieces[i]->decl->whole),
                               name->str, (guint64)runs_of(pieces[i]), name->str);
        hits += runs_of(pieces[i]) > 0;
    }
    g_string_append_printf(out, "FNF:%u\nFNH:%u\n", count, hits);
}

static void write_branches(GString *out, const GArray *branches) {
    for (guint i = 0; i < branches->len; i++) {
        const CoverageCount *way = mark_at(branches, i);
        g_string_append_printf(out, "BRDA:%u,%u,%u,", way->line, way->fork, way->way);
        if (way->reached)
            g_string_append_printf(out, "%" G_GUINT64_FORMAT "\n", (guint64)way->count);
        else
            g_string_append(out, "-\n");
    }
    g_string_append_printf(out, "BRF:%u\nBRH:%u\n", branches->len, count_hits(branches));
}

/* A line counts as often as the least-done action on it. */
static void write_lines(GString *out, GArray *marks) {
    g_array_sort(marks, compare_lines);
    guint lines = 0;
    guint hits = 0;
    for (guint i = 0; i < marks->len; lines++) {
        CoverageCount least = *mark_at(marks, i);
        for (; i < marks->len && mark_at(marks, i)->line == least.line; i++)
            least.count = MIN(least.count, mark_at(marks, i)->count);
        g_string_append_printf(out, "DA:%u,%" G_GUINT64_FORMAT "\n", least.line, (guint64)least.count);
        hits += least.count > 0;
    }
    g_string_append_printf(out, "LF:%u\nLH:%u\n", lines, hits);
}

/* lcov wants a count for each line that has a function or a branch. */
static void add_other_lines(CoverageFigures *figures, CoveredDecl *const *pieces, guint count) {
    for (guint i = 0; i < count; i++) {
        CoverageCount head = {.line = line_of(pieces[i]->decl->whole), .count = runs_of(pieces[i])};
        g_array_append_val(figures->actions, head);
    }
    for (guint i = 0; i < figures->branches->len; i++) {
        CoverageCount line = *mark_at(figures->branches, i);
        line.count = line.of_line;
        g_array_append_val(figures->actions, line);
    }
}

static void write_file(GString *out, CoveredDecl *const *pieces, guint count) {
    CoverageFigures figures = new_figures();
    for (guint i = 0; i < count; i++)
        add_figures(&figures, pieces[i]);
    g_string_append(out, "TN:\nSF:");
    tm_append_printable(out, pieces[0]->decl->whole.source->path);
    g_string_append_c(out, '\n');
    write_functions(out, pieces, count);
    write_branches(out, figures.branches);
    add_other_lines(&figures, pieces, count);
    write_lines(out, figures.actions);
    g_string_append(out, "end_of_record\n");
    clear_figures(&figures);
}

void tm_coverage_write_lcov(GString *out, const TmCoverage *coverage) {
    CoveredDecl *const *pieces = (CoveredDecl *const *)coverage->pieces->pdata;
    for (guint first = 0, end = 0; first < coverage->pieces->len; first = end) {
        while (end < coverage->pieces->len && pieces[end]->decl->whole.source == pieces[first]->decl->whole.source)
            end++;
        write_file(out, pieces + first, end - first);
    }
}
