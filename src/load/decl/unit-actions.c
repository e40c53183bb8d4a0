/* Checks how orders and modifiers rank and last, and what takes an answer. */
#include "load/decl/unit-actions.h"

#include "load/decl/places.h"
#include "load/expr/advice.h"
#include "load/expr/attributes.h"
#include "load/expr/expr.h"
#include "load/expr/fields.h"
#include "load/expr/fold.h"

static TmSpan name_span(const TmElement *element, const char *attribute) {
    return tm_attribute_name_span(element, tm_attribute(element, attribute));
}

static void check_lifetime(const TmScope *scope, const TmElement *element) {
    if (scope->behavior == NULL && tm_attribute(element, "lasts") != NULL)
        TM_REPORT(scope, name_span(element, "lasts"), "outside-behavior", "'lasts' works only inside a <behavior>");
}

/* == <order> == */

bool tm_is_clause_of_order(const TmScope *scope, const TmElement *child) {
    return tm_is_librarys_clause(child) || tm_map_find(scope->checker->map, TRIGMAP_ORDERS, child->name) == NULL;
}

static void check_priority(const TmScope *scope, const TmElement *element, const TmStmt *stmt) {
    const TmSlot *mode = tm_stmt_arg(stmt, "mode")->constant;
    if (tm_attribute(element, "priority") != NULL && mode != NULL && mode->i != TRIGMAP_INSERT &&
        !element->incomplete) {
        tm_help(TM_REPORT(scope, name_span(element, "priority"), "wrong-arguments", "only an insert has a 'priority'"),
                "add mode=\"insert\"");
    }
}

static void refuse_parts_of_wait(const TmScope *scope, const TmElement *element) {
    const TmElement *clause = tm_known(element->children);
    while (clause != NULL && !tm_is_clause_of_order(scope, clause))
        clause = tm_known(clause->next);
    TmDiagnostic *error = NULL;
    if (clause != NULL)
        error = TM_REPORT(scope, tm_element_name_span(clause), "missing-attribute",
                          "an <order> with <%s> must wait for its block", clause->name);
    else if (tm_attribute(element, "timeout") != NULL)
        error = TM_REPORT(scope, name_span(element, "timeout"), "missing-attribute",
                          "an <order> with 'timeout' must wait for its block");
    if (error != NULL)
        tm_help(error, "add wait=\"true\" to the <order>");
}

void tm_finish_order(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    TmSpan span;
    stmt->label = tm_read_name(scope, element, "name", &span);
    check_priority(scope, element, stmt);
    check_lifetime(scope, element);
    const TmSlot *waits =
        tm_require_constant(scope, (TmExpr *)tm_stmt_arg(stmt, "wait"), "an <order>'s 'wait'")->constant;
    if (waits == NULL || waits->i != 0)
        stmt->own_traits = TM_WAITS | TM_TIMES_OUT;
    else if (!element->incomplete)
        refuse_parts_of_wait(scope, element);
}

/* == <modify> == */

/* NULL after a report. */
static TmVariable *read_modified_field(const TmScope *scope, const TmElement *element) {
    TmSpan span;
    const char *name = tm_read_name(scope, element, "field", &span);
    TmVariable *field = name != NULL ? tm_refer_field(scope, TM_UNIT, name, span) : NULL;
    if (field == NULL || tm_is_broken(field->type))
        return NULL;
    TmKind kind = field->type->kind;
    if (kind != TM_INT && kind != TM_REAL && kind != TM_DURATION) {
        TM_REPORT(scope, span, "type-mismatch", "<modify> needs an int, a real or a duration, but '%s' is %s", name,
                  tm_describe(scope, field->type));
        return NULL;
    }
    if (field->offset == TM_UNIT_LIFE || field->offset == TM_UNIT_LIFE_PERCENT) {
        tm_help(
            TM_REPORT(scope, span, "not-settable", "'%s' can't be modified, since damage and healing change it", name),
            "modify 'max_life', or use <damage> and <heal>");
        return NULL;
    }
    field->assigned = field->modified = true;
    return field;
}

void tm_finish_modify(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    enum { BY = 2 };
    TmSpan span;
    stmt->label = tm_read_name(scope, element, "name", &span);
    stmt->local = read_modified_field(scope, element);
    check_lifetime(scope, element);
    if (tm_attribute(element, "by") != NULL && stmt->local != NULL)
        stmt->args[BY] = tm_read_value(scope, element, "by", stmt->local->type);
    else if (tm_attribute(element, "by") != NULL)
        tm_check_untyped(scope, element, "by");
    else if (tm_attribute(element, "times") == NULL && !element->incomplete &&
             (tm_attribute(element, "name") == NULL || tm_stmt_arg(stmt, "for") != NULL ||
              tm_stmt_arg(stmt, "lasts") != NULL))
        tm_help(TM_REPORT(scope, tm_element_name_span(element), "missing-attribute", "<modify> needs 'by' or 'times'"),
                "with only a 'name', it ends the modifier of that name");
}

/* == Actions that answer == */

static void check_one_at_a_time(const TmScope *scope, const TmElement *element, const TmStmt *stmt) {
    for (uint32_t i = 0; i < stmt->entry->params.count; i++) {
        const TmVariable *param = stmt->entry->params.at[i];
        const TmExpr *arg = stmt->args[i];
        if (param->each && (arg == NULL || tm_type_is_list(arg->type))) {
            TmDiagnostic *error =
                TM_REPORT(scope, arg != NULL ? arg->span : tm_element_name_span(element), "wrong-arguments",
                          "<%s> waits for the game, so its '%s' must be a single one", element->name, param->decl.name);
            tm_help(error, "put it in a <for_each>");
        }
    }
}

void tm_finish_answered(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    const TmType *answer = stmt->entry->type;
    stmt->own_traits = TM_TIMED_WAIT | TM_CHANGES_WORLD;
    check_one_at_a_time(scope, element, stmt);
    if (tm_attribute(element, "timeout") != NULL)
        stmt->timeout = tm_read_value(scope, element, "timeout", tm_type_of(scope, TM_DURATION));
    if (answer == NULL || tm_attribute(element, "into") == NULL)
        return;
    stmt->into = tm_read_place(scope, element, "into");
    if (stmt->into->type != answer && !tm_is_broken(stmt->into->type) && !tm_is_broken(answer)) {
        TM_REPORT(scope, stmt->into->span, "type-mismatch", "<%s> answers with %s, but this is %s", element->name,
                  tm_describe(scope, answer), tm_describe(scope, stmt->into->type));
    }
}
