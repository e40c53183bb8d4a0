/* Checks <call> and <return>, and that an action with a type always gives a value. */
#include "load/decl/routine-actions.h"

#include "load/decl/places.h"
#include "load/expr/advice.h"
#include "load/expr/attributes.h"
#include "load/expr/calls.h"
#include "load/expr/convert.h"
#include "load/expr/fold.h"

enum { CALL_ACTION, CALL_INTO, CALL_WAIT };

static void check_into(const TmScope *scope, const TmStmt *stmt) {
    const TmExpr *into = stmt->args[CALL_INTO];
    const TmRoutine *action = stmt->args[CALL_ACTION]->routine;
    const TmSlot *waits = stmt->args[CALL_WAIT]->constant;
    if (action->result == NULL) {
        TmDiagnostic *error =
            TM_REPORT(scope, into->span, "type-mismatch", "'%s' gives no value for 'into'", action->decl.name);
        tm_help(error, "give the <action> a 'type', and end it with <return value=\"...\"/>");
        tm_note(error, action->decl.span, "'%s' is declared here", action->decl.name);
    } else if (waits != NULL && waits->i == 0) {
        tm_help(TM_REPORT(scope, into->span, "wrong-arguments", "a <call> with 'into' must wait for the value"),
                "leave out 'wait', or let the action set a variable itself");
    } else if (!tm_fits(&(TmExpr){.kind = TM_EXPR_VARIABLE, .type = action->result}, into->type)) {
        TM_REPORT(scope, into->span, "type-mismatch", "'%s' gives %s, but this is %s", action->decl.name,
                  tm_describe(scope, action->result), tm_describe(scope, into->type));
    }
}

void tm_finish_call(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    stmt->args[CALL_ACTION] = tm_read_call(scope, element, "action", TM_AS_ACTION);
    stmt->args[CALL_WAIT] = tm_require_constant(scope, stmt->args[CALL_WAIT], "a <call>'s 'wait'");
    if (tm_attribute(element, "into") == NULL)
        return;
    stmt->args[CALL_INTO] = tm_read_place(scope, element, "into");
    if (stmt->args[CALL_ACTION]->kind == TM_EXPR_ROUTINE_CALL)
        check_into(scope, stmt);
}

void tm_finish_return(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    const TmDecl *owner = scope->symbol->decl;
    bool is_in_action = owner->category == TRIGMAP_MAP_ACTIONS;
    const TmType *result = is_in_action ? ((const TmRoutine *)owner)->result : NULL;
    const TmAttribute *value = tm_attribute(element, "value");
    if (value != NULL && result != NULL) {
        stmt->args[0] = tm_read_value(scope, element, "value", result);
    } else if (value != NULL) {
        tm_help(TM_REPORT(scope, tm_attribute_name_span(element, value), "wrong-arguments",
                          "only an <action> with a 'type' can give a 'value'"),
                is_in_action ? "say what the <action> gives, as in type=\"int\""
                             : "a trigger gives nothing; set a variable, or move this into an <action>");
    } else if (result != NULL && !tm_is_broken(result) && !element->incomplete) {
        TM_REPORT(scope, tm_element_name_span(element), "missing-attribute",
                  "<return> needs 'value', since '%s' gives %s", owner->name, tm_describe(scope, result));
    }
}

/* Whether a <break> in the block leaves the loop that holds it. */
static bool breaks(const TmStmt *block) {
    for (const TmStmt *stmt = block; stmt != NULL; stmt = stmt->next)
        if (stmt->kind == TM_STMT_BREAK ||
            (!tm_stmt_has(stmt, TM_LOOPS) && (breaks(stmt->body) || breaks(stmt->clauses))))
            return true;
    return false;
}

/* What is broken has been reported, and may have been meant to be. */
static bool is_above_zero(const TmExpr *expr) {
    return expr->kind == TM_EXPR_BROKEN || (expr->constant != NULL && expr->constant->i > 0);
}

static bool never_ends(const TmStmt *block);

static bool no_choice_ends(const TmStmt *stmt) {
    bool takes_one = false;
    for (const TmStmt *choice = stmt->clauses; choice != NULL; choice = choice->next) {
        if (!never_ends(choice->body))
            return false;
        takes_one |= choice->kind == TM_STMT_ELSE || is_above_zero(choice->args[0]);
    }
    return takes_one;
}

static bool never_goes_on(const TmStmt *stmt) {
    switch (stmt->kind) {
    case TM_STMT_IF:
        return never_ends(stmt->body) && no_choice_ends(stmt);
    case TM_STMT_CHOOSE:
        return no_choice_ends(stmt);
    case TM_STMT_WHILE:
        return is_above_zero(stmt->args[0]) && !breaks(stmt->body);
    case TM_STMT_EXCLUSIVE:
        return never_ends(stmt->body);
    default:
        return stmt->kind == TM_STMT_RETURN;
    }
}

static bool never_ends(const TmStmt *block) {
    while (block != NULL && !never_goes_on(block))
        block = block->next;
    return block != NULL;
}

static bool has_unknown_part(const TmElement *element) {
    for (const TmElement *child = element->children; child != NULL; child = child->next)
        if (child->unknown || has_unknown_part(child))
            return true;
    return false;
}

void tm_check_returns(const TmScope *scope, const TmRoutine *action) {
    if (tm_is_broken(action->result) || never_ends(action->actions) || has_unknown_part(scope->symbol->element))
        return;
    tm_help(TM_REPORT(scope, action->decl.span, "missing-element", "'%s' gives %s, but can end without a <return>",
                      action->decl.name, tm_describe(scope, action->result)),
            "end its actions with <return value=\"...\"/>");
}
