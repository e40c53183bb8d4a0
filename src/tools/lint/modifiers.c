/* Modifiers that pile up without end. */
#include "tools/lint/linter.h"

static bool comes_again_and_again(const TmListener *listener) {
    return TM_IS_BUILT_IN(&listener->event->decl, "every", "unit_attacked", "unit_damaged", "unit_approaches",
                          "unit_enters");
}

static bool never_ends(const TmStmt *stmt) {
    return stmt->kind == TM_STMT_MODIFY && stmt->label == NULL && tm_stmt_arg(stmt, "for") == NULL &&
           tm_stmt_arg(stmt, "lasts") == NULL;
}

/* Only the actions that every run does are looked at, since any test may be what lets each unit through once. */
void tm_warn_of_stacking_modifiers(TmLinter *linter, const TmTrigger *trigger) {
    const TmListener *listener = trigger->listeners;
    while (listener != NULL && !comes_again_and_again(listener))
        listener = listener->next;
    if (listener == NULL || trigger->once || trigger->conditions != NULL || tm_listener_test(listener) != NULL ||
        tm_usage(linter, &trigger->decl)->gets_disabled || (tm_block_does(linter, trigger->actions) & TM_MAY_LEAVE))
        return;
    TM_EACH (TmStmt, stmt, trigger->actions) {
        if (!never_ends(stmt))
            continue;
        const char *field = stmt->local->decl.name;
        TmDiagnostic *warning = tm_warning(linter->diagnostics, tm_tag_name(stmt->span), "stacking-modifiers",
                                           "these modifiers of '%s' pile up, and nothing ends them", field);
        tm_note(warning, tm_tag_name(listener->span), "each time that this happens, it adds one more");
        tm_help(warning,
                "add name=\"%s\" to replace the earlier one, or 'for' to end each; for a change that stays, use <set>",
                trigger->named ? trigger->decl.name : field);
    }
}
