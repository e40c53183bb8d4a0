/* Events in a behavior that every one of its holders hears, because nothing ties them to `self`. */
#include "tools/lint/linter.h"

static bool has_kind(const TmListener *listener, uint32_t param, TmKind kind) {
    return listener->params.at[param]->type->kind == kind;
}

/* The name of the first parameter of a kind, or of the first that no filter narrows; or NULL. */
static const char *first_param(const TmListener *listener, TmKind kind, bool open_only) {
    for (uint32_t i = 0; i < listener->params.count; i++)
        if (has_kind(listener, i, kind) && !(open_only && tm_is_narrowed(listener, i)))
            return listener->params.at[i]->decl.name;
    return NULL;
}

/* == A behavior of units == */

static bool is_tied_to_unit(const TmListener *listener) {
    for (uint32_t i = 0; i < listener->params.count; i++)
        if (has_kind(listener, i, TM_UNIT) && tm_is_narrowed(listener, i))
            return true;
    TM_EACH (TmFilter, filter, listener->filters) {
        /* An `any` that is written out is meant, and a behavior's variable, such as its own region, is a tie. */
        const TmExpr *value = filter->value;
        if (value == NULL || (filter->kind == TM_BY_VARIABLE && value->variable->storage == TM_INSTANCE))
            return true;
    }
    return false;
}

static void check_unit_tie(TmLinter *linter, const TmListener *listener, const TmBehavior *behavior) {
    const char *param = first_param(listener, TM_UNIT, false);
    if (param == NULL || is_tied_to_unit(listener))
        return;
    TmDiagnostic *warning = tm_warning(linter->diagnostics, tm_tag_name(listener->span), "untied-event",
                                       "every unit with the behavior '%s' hears this '%s', whichever unit it is about",
                                       behavior->decl.name, listener->event->decl.name);
    tm_help(warning, "add %s=\"self\" to hear only its own, or %s=\"any\" if all are meant", param, param);
}

/* == A behavior of players == */

/* A button, a text or a unit type is the same for all players, so it ties nothing, even where a behavior's parameter
 * holds it. One unit or player that is named is taken to concern them all, as a boss's death does. */
static bool ties_to_player(const TmListener *listener, const TmFilter *part) {
    const TmExpr *value = part->value;
    bool is_about_someone = has_kind(listener, part->param, TM_UNIT) || has_kind(listener, part->param, TM_PLAYER);
    if (value == NULL)
        return is_about_someone;
    if (part->is_predicate || has_kind(listener, part->param, TM_REGION))
        return tm_is_about_self(value);
    const TmType *one = value->kind == TM_EXPR_LIST ? value->type->element : value->type;
    bool is_class = one->kind == TM_UNIT_TYPE || one->kind == TM_TAG;
    return is_about_someone && !is_class &&
           (part->is_stance || tm_is_about_self(value) || one == listener->params.at[part->param]->type);
}

typedef struct TestedTie {
    bool found;
    bool reads_event; /* in the expression that is being looked at */
} TestedTie;

static void find_event(void *context, const TmExpr *expr) {
    bool is_captured = expr->kind == TM_EXPR_VARIABLE && expr->variable->storage == TM_FRAME &&
                       strchr(expr->variable->decl.name, '.') != NULL;
    ((TestedTie *)context)->reads_event |=
        is_captured && (expr->type->kind == TM_UNIT || expr->type->kind == TM_PLAYER);
}

static void find_tie(void *context, const TmExpr *expr) {
    TestedTie *tie = context;
    bool is_test = expr->kind == TM_EXPR_COMPARE || expr->kind == TM_EXPR_IN ||
                   (tm_expr_is_call(expr) && (expr->type == NULL || expr->type->kind == TM_BOOL));
    if (!is_test || tie->found)
        return;
    /* An action or function of the behavior may test what it is handed. */
    bool names_self = expr->kind == TM_EXPR_ROUTINE_CALL && expr->routine->behavior != NULL;
    bool reads_event = false;
    for (uint32_t i = 0; i < expr->arg_count; i++) {
        tie->reads_event = false;
        tm_walk_expr(&(TmWalk){.context = tie, .expression = find_event}, expr->args[i]);
        reads_event |= tie->reads_event;
        names_self |= !tie->reads_event && tm_is_about_self(expr->args[i]);
    }
    tie->found = reads_event && names_self;
}

/* Whether the trigger or action compares whom an event is about with something of its own. */
static bool tests_tie(const TmLinter *linter) {
    TestedTie tie = {0};
    const TmWalk walk = {.context = &tie, .expression = find_tie};
    if (linter->trigger != NULL)
        tm_walk_trigger(&walk, linter->trigger);
    else
        tm_walk_routine(&walk, linter->routine);
    return tie.found;
}

/* A behavior that one player alone has, such as a chapter of a campaign, may follow the world's units, and the buttons
 * that nobody else is shown. */
static bool is_for_one_player(TmLinter *linter, const TmListener *listener, const TmBehavior *behavior) {
    int64_t player = listener->filters != NULL ? tm_only_player(linter, &behavior->decl) : 0;
    if (player == 0 || first_param(listener, TM_PLAYER, false) == NULL)
        return player != 0;
    TM_EACH (TmFilter, filter, listener->filters) {
        const TmDecl *button = tm_decl_named(linter, filter->value);
        if (button == NULL || button->category != TRIGMAP_BUTTONS || tm_only_player(linter, button) != player)
            return false;
    }
    return true;
}

static void check_player_tie(TmLinter *linter, const TmListener *listener, const TmBehavior *behavior) {
    TM_EACH (TmFilter, filter, listener->filters)
        for (const TmFilter *part = filter; part != NULL; part = part->also)
            if (ties_to_player(listener, part))
                return;
    const char *player = first_param(listener, TM_PLAYER, false);
    const char *open = player != NULL ? player : first_param(listener, TM_UNIT, true);
    const char *param = open != NULL ? open : first_param(listener, TM_UNIT, false);
    if (param == NULL || tests_tie(linter) || is_for_one_player(linter, listener, behavior))
        return;
    TmDiagnostic *warning = tm_warning(linter->diagnostics, tm_tag_name(listener->span), "untied-event",
                                       "every player with the behavior '%s' hears this '%s', whoever it is about",
                                       behavior->decl.name, listener->event->decl.name);
    if (open != NULL)
        tm_help(warning, "add %s=\"self\" to hear only its own, or %s=\"any\" if all are meant", param, param);
    else
        tm_help(warning, "add 'and self' to '%s' to hear only its own units, or 'and any' if all are meant", param);
}

void tm_warn_of_untied_events(TmLinter *linter, const TmListener *listeners) {
    const TmBehavior *behavior = tm_lint_behavior(linter);
    TM_EACH (TmListener, listener, behavior != NULL ? listeners : NULL) {
        /* The map's own events are how one holder calls to all the others. */
        const TmDecl *event = &listener->event->decl;
        if (event->origin != TRIGMAP_FROM_MAP && !TM_IS_BUILT_IN(event, "value_changes"))
            (behavior->of_player ? check_player_tie : check_unit_tie)(linter, listener, behavior);
    }
}
