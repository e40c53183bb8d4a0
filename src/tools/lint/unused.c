/* Declarations that nothing uses, and variables that nothing sets. */
#include "tools/lint/linter.h"

/* A game reads players, placed units and unit types by itself, and a trigger has a rule of its own. */
static const struct {
    trigmap_category category;
    const char *noun, *help, *host_verb;
} kinds[] = {
    {TRIGMAP_TAGS, "tag", "give it to a unit type, or remove it", "reads"},
    {TRIGMAP_POINTS, "point", "remove it", "reads"},
    {TRIGMAP_PATHS, "path", "remove it", "reads"},
    {TRIGMAP_REGIONS, "region", "remove it", "reads"},
    {TRIGMAP_CONSTANTS, "constant", "remove it", "reads"},
    {TRIGMAP_UNIT_FIELDS, "property", "remove it", "uses"},
    {TRIGMAP_PLAYER_FIELDS, "property", "remove it", "uses"},
    {TRIGMAP_TYPES, "type", "remove it", "reads"},
    {TRIGMAP_TIMERS, "timer", "start it with <start_timer>, or remove it", NULL},
    {TRIGMAP_EVENTS, "event", "<raise> it and listen with <raised>, or remove it", "raises"},
    {TRIGMAP_MAP_FUNCTIONS, "function", "remove it", "calls"},
    {TRIGMAP_MAP_ACTIONS, "action", "use it with <call>, or remove it", NULL},
    {TRIGMAP_BEHAVIORS, "behavior", "give it to a unit with <behave> or <attach>, or remove it", "attaches"},
    {TRIGMAP_OBJECTIVES, "objective", "show it with <add_objective>, or remove it", "reads"},
    {TRIGMAP_BUTTONS, "button", "show it with <show_button>, or remove it", "shows"},
};

/* A name that starts with '_' is spare on purpose. What an heir takes over is judged where it is first declared. */
static bool must_be_used(const TmLinter *linter, const TmDecl *decl) {
    return decl->name[0] != '_' && tm_original_of(decl) == decl && tm_should_report_unused(linter, decl, decl->span) &&
           !tm_is_for_host(decl);
}

static bool is_used(const TmLinter *linter, const TmDecl *decl) {
    const TmType *type = decl->category == TRIGMAP_TYPES ? (const TmType *)decl : NULL;
    for (uint32_t i = 0; type != NULL && i < type->option_count; i++)
        if (type->options[i]->decl.uses > 0)
            return true;
    return decl->uses > 0 || (decl->category == TRIGMAP_REGIONS && linter->hears_any_region);
}

static void warn_unused(TmLinter *linter, const TmDecl *decl, const char *noun, const char *help, const char *verb) {
    bool is_text = decl->category == TRIGMAP_MAP_FUNCTIONS && ((const TmRoutine *)decl)->translations != NULL;
    TmDiagnostic *warning = tm_warning(linter->diagnostics, decl->span, "never-used", "the %s '%s' is never used",
                                       is_text ? "text" : noun, decl->name);
    tm_help_or_host(warning, help, decl, verb);
}

static void check_variable(TmLinter *linter, const TmVariable *variable) {
    const TmDecl *decl = &variable->decl;
    const TmUsage *usage = tm_usage(linter, decl);
    if (!must_be_used(linter, decl))
        return;
    if (decl->uses == 0) {
        warn_unused(linter, decl, "variable", "remove it", "uses");
    } else if (usage->reads == 0 && variable->assigned && variable->storage != TM_GLOBAL) {
        /* A global that is only set is a result, for the host or a test to read. */
        TmDiagnostic *warning = tm_warning(linter->diagnostics, decl->span, "never-used",
                                           "the variable '%s' is set, but never read", decl->name);
        tm_help(warning, "remove it, and the actions that set it");
    } else if (usage->reads > 0 && usage->fills == 0 && variable->value == NULL) {
        TmDiagnostic *warning = tm_warning(linter->diagnostics, decl->span, "never-set",
                                           "the variable '%s' is read, but never given a value", decl->name);
        tm_note(warning, usage->first_read, "it is read here");
        tm_help_or_host(warning, "<set> it somewhere, or give it a first value with value=\"...\"", decl, "sets");
    }
}

static void check_variables(TmLinter *linter, const TmVariables *variables, uint32_t first) {
    for (uint32_t i = first; i < variables->count; i++)
        check_variable(linter, variables->at[i]);
}

void tm_warn_of_unused(TmLinter *linter) {
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        TM_EACH_DECL (TmDecl, decl, linter, kinds[i].category)
            if (!is_used(linter, decl) && must_be_used(linter, decl))
                warn_unused(linter, decl, kinds[i].noun, kinds[i].help, kinds[i].host_verb);
    }
    check_variables(linter, &linter->map->globals, 0);
    TM_EACH_DECL (TmBehavior, behavior, linter, TRIGMAP_BEHAVIORS)
        check_variables(linter, &behavior->variables, behavior->param_count);
}

void tm_warn_of_unused_locals(TmLinter *linter, const TmVariables *locals) {
    check_variables(linter, locals, 0);
}

void tm_warn_of_unused_local(TmLinter *linter, const TmStmt *stmt) {
    if (stmt->kind == TM_STMT_VARIABLE)
        check_variable(linter, stmt->local);
}
