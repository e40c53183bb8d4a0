/* Counts what the map reads, fills and sets off, and tells which declarations are meant for the host. */
#include "tools/lint/digraph.h"
#include "tools/lint/linter.h"

typedef struct UsageCount {
    TmLinter *linter;
    GHashTable *passive; /* expressions ahead of the walk that name a thing without reading it or setting it off */
} UsageCount;

TmUsage *tm_usage(TmLinter *linter, const TmDecl *decl) {
    decl = tm_original_of(decl);
    if (decl->category < TM_CATEGORY_COUNT && decl->id != 0) {
        TmUsage **usage = &linter->usages[decl->category][decl->id - 1];
        return *usage != NULL ? *usage : (*usage = TM_NEW(&linter->arena, TmUsage));
    }
    TmUsage *usage = g_hash_table_lookup(linter->local_usages, decl);
    if (usage == NULL) {
        usage = TM_NEW(&linter->arena, TmUsage);
        g_hash_table_insert(linter->local_usages, (void *)decl, usage);
    }
    return usage;
}

/* == Counting == */

/* The trigger, timer, phase or button that an expression is the name of, or NULL. Nothing else can be set off. */
static const TmDecl *cause_named(const TmLinter *linter, const TmExpr *expr) {
    TmKind kind = expr != NULL && expr->kind == TM_EXPR_LITERAL ? expr->type->kind : TM_BROKEN;
    bool can_be_caused = kind == TM_TRIGGER || kind == TM_TIMER || kind == TM_PHASE || kind == TM_BUTTON;
    return can_be_caused ? tm_decl_named(linter, expr) : NULL;
}

static void only_names(const UsageCount *counting, const TmExpr *expr) {
    if (cause_named(counting->linter, expr) != NULL)
        g_hash_table_add(counting->passive, (void *)expr);
}

static void add_link(TmLinter *linter, GSList **list, const TmDecl *decl) {
    *list = tm_arena_copy(&linter->arena, &(GSList){tm_usage(linter, decl), *list}, sizeof(GSList));
}

static void note_call(TmLinter *linter, const TmStmt *call) {
    TmUsage *callee = tm_usage(linter, call->args[0]->decl);
    add_link(linter, tm_is_plain_call(call) ? &callee->callers : &callee->starters, &linter->routine->decl);
}

static bool fills(const TmStmt *stmt) {
    return stmt->kind == TM_STMT_VARIABLE ? tm_stmt_arg(stmt, "value") != NULL
                                          : stmt->kind != TM_STMT_DISCARD && stmt->kind != TM_STMT_CLEAR;
}

static void note_language(TmLinter *linter, const TmStmt *set) {
    const TmExpr *place = tm_expr_calls(set->args[0], "each") ? set->args[0]->args[1] : set->args[0];
    if (place->kind == TM_EXPR_FIELD && set->args[1]->constant != NULL && TM_IS_BUILT_IN(place->decl, "language"))
        g_ptr_array_add(linter->set_languages, set->args[1]);
}

/* What stands for the unit that an expression names, or NULL. */
static const TmDecl *unit_named(const TmLinter *linter, const TmExpr *unit) {
    if (unit->kind == TM_EXPR_SELF) {
        const TmDecl *behavior = &tm_lint_behavior(linter)->decl;
        while (behavior->base != NULL)
            behavior = behavior->base;
        return behavior;
    }
    return unit->kind == TM_EXPR_VARIABLE && unit->constant == NULL ? unit->decl : tm_decl_named(linter, unit);
}

static const void *walked_decl(const TmLinter *linter) {
    return tm_original_of(linter->trigger != NULL ? &linter->trigger->decl : &linter->routine->decl);
}

static void note_replacement(TmLinter *linter, const TmExpr *unit) {
    const TmDecl *decl = unit_named(linter, unit);
    TmUsage *usage = decl != NULL ? tm_usage(linter, decl) : NULL;
    if (usage == NULL)
        return;
    usage->has_orderers |= usage->orderer != NULL && usage->orderer != walked_decl(linter);
    usage->orderer = walked_decl(linter);
}

bool tm_is_ordered_elsewhere(TmLinter *linter, const TmExpr *unit) {
    const TmDecl *decl = unit_named(linter, unit);
    const TmUsage *usage = decl != NULL ? tm_usage(linter, decl) : NULL;
    return usage != NULL && usage->orderer != NULL && (usage->has_orderers || usage->orderer != walked_decl(linter));
}

static void add_player(TmUsage *usage, int64_t player) {
    usage->player = usage->player == 0 || usage->player == player ? player : TM_MANY_PLAYERS;
}

/* What is given a behavior has those that it extends too. Without `to`, a button is for all. */
static void note_gift(TmLinter *linter, const TmDecl *gift, const TmExpr *to) {
    bool is_one = to != NULL && to->type->kind == TM_PLAYER;
    for (; gift != NULL; gift = gift->base) {
        TmUsage *usage = tm_usage(linter, gift);
        if (is_one && to->kind == TM_EXPR_SELF)
            add_link(linter, &usage->givers, &tm_lint_behavior(linter)->decl);
        else
            add_player(usage, is_one && to->constant != NULL ? to->constant->i : TM_MANY_PLAYERS);
    }
}

int64_t tm_only_player(TmLinter *linter, const TmDecl *decl) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GSList *pending = g_slist_prepend(NULL, tm_usage(linter, decl));
    TmUsage all = {0};
    while (pending != NULL) {
        const TmUsage *usage = pending->data;
        pending = g_slist_delete_link(pending, pending);
        if (usage->player != 0)
            add_player(&all, usage->player);
        for (const GSList *link = usage->givers; link != NULL; link = link->next)
            if (g_hash_table_add(seen, link->data))
                pending = g_slist_prepend(pending, link->data);
    }
    return tm_is_for_host(decl) ? 0 : MAX(all.player, 0);
}

static void count_statement(void *context, const TmStmt *stmt) {
    const UsageCount *counting = context;
    const TmDecl *entry = &stmt->entry->decl;
    const TmExpr *place = tm_stmt_place(stmt);
    const TmExpr *root = place != NULL ? tm_place_root(place) : NULL;
    if (root != NULL) {
        g_hash_table_add(counting->passive, (void *)root);
        tm_usage(counting->linter, root->decl)->fills += fills(stmt);
    }
    if (stmt->kind == TM_STMT_ORDER && tm_argument_is(stmt, "mode", "replace"))
        note_replacement(counting->linter, stmt->args[0]);
    if (stmt->kind == TM_STMT_SET)
        note_language(counting->linter, stmt);
    if (stmt->kind == TM_STMT_ATTACH && tm_stmt_arg(stmt, "player") != NULL)
        note_gift(counting->linter, &tm_stmt_arg(stmt, "as")->behavior->decl, tm_stmt_arg(stmt, "player"));
    if (TM_IS_BUILT_IN(entry, "show_button"))
        note_gift(counting->linter, tm_decl_named(counting->linter, stmt->args[0]), tm_stmt_arg(stmt, "to"));
    if (stmt->kind == TM_STMT_CALL && counting->linter->routine != NULL)
        note_call(counting->linter, stmt);
    if (TM_IS_BUILT_IN(entry, "enable", "disable", "stop", "wait_for_trigger", "pause_timer", "resume_timer",
                       "stop_timer", "hide_button", "reset"))
        only_names(counting, stmt->args[0]);
    const TmDecl *named =
        TM_IS_BUILT_IN(entry, "enable", "disable", "reset") ? tm_decl_named(counting->linter, stmt->args[0]) : NULL;
    if (named != NULL && TM_IS_BUILT_IN(entry, "disable"))
        tm_usage(counting->linter, named)->gets_disabled = true;
    else if (named != NULL && (const void *)named != counting->linter->trigger)
        tm_usage(counting->linter, named)->gets_enabled = true;
}

static void count_listener(void *context, const TmListener *listener) {
    const UsageCount *counting = context;
    tm_usage(counting->linter, &listener->event->decl)->listeners++;
    const TmVariables *params = &listener->params;
    for (uint32_t i = 0; i < params->count && TM_IS_BUILT_IN(&listener->event->decl, "unit_enters", "unit_leaves"); i++)
        counting->linter->hears_any_region |= params->at[i]->type->kind == TM_REGION && !tm_is_narrowed(listener, i);
    TM_EACH (TmFilter, filter, listener->filters)
        for (const TmFilter *part = filter; part != NULL; part = part->also)
            only_names(counting, part->value);
}

/* Any other mention counts as a cause: a trigger that is put into a variable may be run from there. */
static void count_cause(TmLinter *linter, const TmDecl *decl) {
    const TmTrigger *trigger = linter->trigger;
    if (trigger != NULL && decl == &trigger->decl)
        return;
    tm_usage(linter, decl)->causes++;
    if (decl->category == TRIGMAP_PHASES || decl->category == TRIGMAP_TRIGGERS) {
        const void *from =
            trigger != NULL && trigger->phase_count > 0 ? (const void *)tm_original_of(&trigger->decl) : linter->map;
        tm_digraph_link(linter->phase_graph, from, tm_original_of(decl), NULL);
    }
}

static void count_expression(void *context, const TmExpr *expr) {
    const UsageCount *counting = context;
    TmLinter *linter = counting->linter;
    if (g_hash_table_size(counting->passive) > 0 && g_hash_table_remove(counting->passive, expr))
        return;
    if (expr->kind == TM_EXPR_COMPARE || TM_IS_CALL_OF(expr, "is_enabled", "is_running", "remaining", "in_phase")) {
        for (uint32_t i = 0; i < expr->arg_count; i++)
            only_names(counting, expr->args[i]);
    } else if (cause_named(linter, expr) != NULL) {
        count_cause(linter, cause_named(linter, expr));
    } else if (expr->kind == TM_EXPR_ENTRY_CALL && expr->type == NULL) {
        count_cause(linter, expr->decl);
    } else if ((expr->kind == TM_EXPR_VARIABLE || expr->kind == TM_EXPR_BEHAVIOR_FIELD) && expr->variable != NULL) {
        TmUsage *usage = tm_usage(linter, expr->decl);
        if (usage->reads++ == 0)
            usage->first_read = expr->span;
    }
}

static void count_heirs_variables(TmLinter *linter, const TmBehavior *behavior) {
    for (uint32_t i = 0; i < behavior->variables.count; i++) {
        const TmVariable *variable = behavior->variables.at[i];
        TmUsage *usage = tm_usage(linter, &variable->decl);
        bool is_replaced = variable->decl.base != NULL && !variable->decl.inherited;
        usage->varies |= variable->assigned || is_replaced;
        usage->fills += is_replaced && variable->value != NULL;
    }
}

void tm_count_usage(TmLinter *linter) {
    g_autoptr(GHashTable) passive = g_hash_table_new(NULL, NULL);
    UsageCount counting = {linter, passive};
    for (int category = 0; category < TM_CATEGORY_COUNT; category++)
        linter->usages[category] = TM_NEW_ARRAY(&linter->arena, TmUsage *, linter->map->decls[category]->len);
    tm_lint_walk(linter, &(TmWalk){&counting, count_statement, count_listener, count_expression}, NULL);
    TM_EACH_DECL (TmBehavior, behavior, linter, TRIGMAP_BEHAVIORS)
        count_heirs_variables(linter, behavior);
    TM_EACH_DECL (TmPlayerDecl, player, linter, TRIGMAP_PLAYERS)
        TM_EACH (TmBehave, behave, player->initial_setup.behaves)
            for (const TmDecl *gift = &behave->call->behavior->decl; gift != NULL; gift = gift->base)
                add_player(tm_usage(linter, gift), player->decl.id);
    for (uint32_t id = 1; id <= tm_map_count(linter->map, TRIGMAP_UNIT_TYPES); id++) {
        const TmUnitType *type = tm_map_get(linter->map, TRIGMAP_UNIT_TYPES, id);
        for (uint32_t i = 0; i < type->tag_count; i++)
            tm_usage(linter, tm_map_get(linter->map, TRIGMAP_TAGS, type->tags[i]))->fills++;
    }
}

/* == What the host uses == */

void tm_help_or_host(TmDiagnostic *warning, const char *help, const TmDecl *decl, const char *host_verb) {
    if (tm_host_can_reach(decl))
        tm_help(warning, "%s; if the host %s it, say so in its doc: doc=\"The host %s it.\"", help, host_verb,
                host_verb);
    else
        tm_help(warning, "%s", help);
}

bool tm_should_report_unused(const TmLinter *linter, const TmDecl *decl, TmSpan place) {
    /* A behavior's variables and functions can be read from outside, by a map that includes it. */
    bool is_open = decl->category == TM_LOCALS ? ((const TmVariable *)decl)->storage == TM_INSTANCE
                                               : decl->category == TRIGMAP_MAP_FUNCTIONS || !tm_is_private(decl);
    return !is_open || place.source == linter->own_file;
}
