/* Runs every rule over a map. A large map doesn't fit in the processor's caches, so there are only two walks: the
 * count of uses, and one in which all the rules look at each trigger in turn. */
#include "tools/lint/warnings.h"

#include "tools/lint/digraph.h"
#include "tools/lint/linter.h"

/* Such a trigger or routine is checked in the behavior where its text stands. */
static bool is_inherited(const TmLinter *linter) {
    return linter->trigger != NULL ? linter->trigger->decl.inherited
                                   : linter->routine != NULL && linter->routine->decl.inherited;
}

static void check_block(TmLinter *linter, const TmStmt *block) {
    if (block == NULL)
        return;
    tm_warn_of_flow(linter, block);
    tm_warn_of_replaced_orders(linter, block);
    tm_warn_of_waits_for_endless_orders(linter, block);
}

static void check_statement(void *linter, const TmStmt *stmt) {
    if (is_inherited(linter))
        return;
    tm_warn_of_unused_local(linter, stmt);
    tm_warn_of_uncaused_wait(linter, stmt);
    tm_warn_of_contradictory_action(linter, stmt);
    tm_warn_of_costly_action(linter, stmt);
    tm_warn_of_untied_events(linter, stmt->listeners);
    tm_warn_of_ground(linter, stmt);
    if (tm_stmt_has(stmt, TM_HAS_BODY))
        check_block(linter, stmt->body);
}

static void check_expression(void *linter, const TmExpr *expr) {
    if (!is_inherited(linter))
        tm_warn_of_suspicious_value(linter, expr);
}

static void check_whole(TmLinter *linter) {
    const TmTrigger *trigger = linter->trigger;
    /* An heir's own triggers may close a loop with those that it inherits. */
    if (trigger != NULL)
        tm_add_to_event_loops(linter, trigger);
    if (is_inherited(linter))
        return;
    tm_warn_of_unused_locals(linter, trigger != NULL ? &trigger->locals : &linter->routine->locals);
    const TmStmt *actions = trigger != NULL ? trigger->actions : linter->routine->actions;
    check_block(linter, actions);
    tm_warn_of_actions_after_end(linter, actions);
    if (trigger == NULL)
        return;
    tm_warn_of_uncaused_trigger(linter, trigger);
    tm_warn_of_contradictory_trigger(linter, trigger);
    tm_warn_of_repeated_orders(linter, trigger);
    tm_warn_of_stacking_modifiers(linter, trigger);
    tm_warn_of_costly_trigger(linter, trigger);
    tm_warn_of_untied_events(linter, trigger->listeners);
}

static bool does_action(const TmMap *map, const char *name) {
    return ((const TmDecl *)tm_map_built_in(map, TRIGMAP_ACTIONS, name))->uses > 0;
}

void tm_add_warnings(TmLoad *load) {
    const TmMap *map = load->map;
    TmLinter linter = {.map = map,
                       .own_file = load->kind == TM_MAP_FILE ? load->root->source : NULL,
                       .translations = load->translations,
                       .diagnostics = load->diagnostics,
                       .key = g_string_new(NULL),
                       .local_usages = g_hash_table_new(NULL, NULL),
                       .phase_graph = tm_digraph_new(),
                       .ends_game = does_action(map, "end_game"),
                       .revives = does_action(map, "revive"),
                       .set_languages = g_ptr_array_new(),
                       .endings = g_hash_table_new(NULL, NULL),
                       .beating = g_hash_table_new(NULL, NULL)};
    linter.changes_types = tm_sets_unit_field(&linter, "type");
    tm_count_usage(&linter);
    tm_propagate_action_effects(&linter);
    tm_warn_of_unused(&linter);
    tm_warn_of_uncaused_phases(&linter);
    tm_warn_of_languages(&linter);

    tm_begin_event_loops(&linter);
    tm_begin_suspicious_values(&linter);
    tm_begin_ground(&linter);
    tm_lint_walk(&linter, &(TmWalk){&linter, check_statement, NULL, check_expression}, check_whole);
    tm_end_event_loops(&linter);
    tm_end_suspicious_values(&linter);
    tm_end_ground(&linter);

    tm_digraph_free(linter.phase_graph);
    g_hash_table_unref(linter.local_usages);
    g_ptr_array_unref(linter.set_languages);
    g_hash_table_unref(linter.endings);
    g_hash_table_unref(linter.beating);
    g_string_free(linter.key, TRUE);
    tm_arena_free(&linter.scratch);
    tm_arena_free(&linter.arena);
}
