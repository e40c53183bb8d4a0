/* What can be set, and the five actions that change it. */
#include "load/decl/places.h"

#include "load/decl/tests.h"
#include "load/expr/advice.h"
#include "load/expr/attributes.h"
#include "load/expr/convert.h"
#include "load/expr/expr.h"
#include "load/expr/types.h"

#include <string.h>

static bool refuse(const TmScope *scope, const TmExpr *expr, const char *what, const char *help) {
    const char *text = tm_quote(scope, expr->span, NULL);
    TmDiagnostic *error =
        text != NULL ? TM_REPORT(scope, expr->span, "not-settable", "'%s' is %s, so it can't be changed", text, what)
                     : TM_REPORT(scope, expr->span, "not-settable", "%s can't be changed", what);
    if (help != NULL)
        tm_help(error, "%s", help);
    return false;
}

static bool mark_variable(const TmScope *scope, const TmExpr *expr) {
    TmVariable *variable = expr->variable;
    if (!variable->read_only) {
        variable->assigned = true;
        return true;
    }
    switch (variable->storage) {
    case TM_CONSTANT:
        return refuse(scope, expr, tm_describe_decl(&variable->decl), "declare a <variable> for what changes");
    case TM_INSTANCE:
        return refuse(scope, expr, "a behavior's parameter",
                      "give the behavior a <variable> that starts with its value");
    case TM_FRAME:
        return refuse(scope, expr,
                      strchr(variable->decl.name, '.') != NULL ? "an event's parameter" : "a loop's counter",
                      "copy it into a local");
    default:
        return refuse(scope, expr, "kept by the engine",
                      strcmp(variable->decl.name, "position") == 0 ? "move the unit with <teleport> or an order"
                      : strcmp(variable->decl.name, "alive") == 0  ? "use <kill>, <remove_unit> or <revive>"
                                                                   : NULL);
    }
}

static bool mark_place(const TmScope *scope, const TmExpr *expr) {
    switch (expr->kind) {
    case TM_EXPR_BROKEN:
        return false;
    case TM_EXPR_VARIABLE:
        return mark_variable(scope, expr);
    case TM_EXPR_FIELD:
        if (expr->args[0]->type->kind == TM_UNIT_TYPE)
            return refuse(scope, expr, "a unit type's field", "set it for the units, as in units_of(wolf).speed");
        return (expr->variable->storage != TM_RECORD_FIELD || mark_place(scope, expr->args[0])) &&
               mark_variable(scope, expr);
    case TM_EXPR_INDEX:
        if (expr->args[0]->type->kind == TM_GROUP || expr->args[0]->type->kind == TM_PLAYER_SET)
            return refuse(scope, expr, "a member of a set", "use <append> and <discard>");
        return mark_place(scope, expr->args[0]);
    case TM_EXPR_COORDINATE:
        return refuse(scope, expr, "one coordinate of a point", "set the whole point, as in to=\"point(3, spot.y)\"");
    case TM_EXPR_BEHAVIOR_FIELD:
        if (tm_is_in_tests(scope))
            return tm_mark_arranged(scope, expr);
        return refuse(scope, expr, "a behavior's own",
                      "from outside it is only read; raise an event that the behavior hears, or use a <property>");
    case TM_EXPR_CONVERT:
        return refuse(scope, expr, "a path", "copy it into a variable of type point[]");
    default:
        return refuse(scope, expr,
                      expr->kind == TM_EXPR_LITERAL && expr->decl != NULL ? tm_describe_decl(expr->decl) : "a value",
                      "name a variable, a field such as hero.life, or an element such as waves[0]");
    }
}

TmExpr *tm_read_place(TmScope *scope, const TmElement *element, const char *attribute) {
    TmExpr *place = tm_infer(scope, tm_read_syntax(scope, element, attribute, NULL), NULL);
    return mark_place(scope, place) ? place : tm_broken(scope, place->span);
}

static TmExpr *read_increase(TmScope *scope, const TmElement *element, const TmExpr *place) {
    const TmType *type = place->type;
    TmSpan span = tm_element_name_span(element);
    if (type->kind != TM_INT && type->kind != TM_REAL && type->kind != TM_DURATION && !tm_is_broken(type)) {
        TmDiagnostic *error =
            TM_REPORT(scope, place->span, "type-mismatch",
                      "<increase> needs an int, a real or a duration, but this is %s", tm_describe(scope, type));
        if (tm_type_is_list(type))
            tm_help(error, "add to it with <append>");
        type = tm_type_of(scope, TM_BROKEN);
    }
    if (tm_attribute(element, "by") != NULL)
        return tm_check_expr(scope, tm_read_syntax(scope, element, "by", NULL), type);
    if (type->kind == TM_DURATION && !element->incomplete) {
        TmDiagnostic *error = TM_REPORT(scope, span, "missing-attribute", "<increase> of a duration needs 'by'");
        tm_help(error, "say by how much, as in by=\"1s\"");
    }
    return tm_literal(scope, type, span, (TmSlot){.i = type->kind == TM_REAL ? TM_ONE : 1});
}

static bool check_holds_many(const TmScope *scope, const TmElement *element, const TmExpr *place) {
    const TmType *type = place->type;
    bool holds_many = tm_type_is_list(type) && type->kind != TM_TABLE;
    if (!holds_many && !tm_is_broken(type)) {
        TmDiagnostic *error =
            TM_REPORT(scope, place->span, "type-mismatch", "<%s> needs a list or a group, but this is %s",
                      element->name, tm_describe(scope, type));
        tm_help(error, "change it with <set>");
    }
    return holds_many;
}

/* One element for a list, or many. */
static TmExpr *read_elements(TmScope *scope, const TmElement *element, const TmExpr *place) {
    const TmType *type = place->type;
    if (!check_holds_many(scope, element, place)) {
        tm_check_untyped(scope, element, "value");
        return tm_broken(scope, place->span);
    }
    const TmType *one = type->element;
    const TmSyntax *syntax = tm_read_syntax(scope, element, "value", one);
    const TmType *many = tm_list_of(scope, one, place->span);
    const TmSyntax *inner = syntax;
    const TmType *level = one;
    for (; inner != NULL && inner->kind == TM_SYNTAX_LIST && tm_type_is_list(level); inner = inner->first)
        level = level->element;
    bool looks_like_many = inner != NULL && inner->kind == TM_SYNTAX_LIST;
    TmExpr *value = tm_infer(scope, syntax, looks_like_many ? many : one);
    if (value->type->element == one)
        return value;
    bool is_many = !tm_fits(value, one) && (tm_type_is_list(value->type) || value->type->kind == TM_PATH);
    return tm_convert(scope, value, is_many ? many : one);
}

static TmExpr *read_discarded(TmScope *scope, const TmElement *element, const TmStmt *stmt, const TmExpr *place) {
    const TmExpr *index = tm_stmt_arg(stmt, "index");
    if (index == NULL)
        return read_elements(scope, element, place);
    if (tm_attribute(element, "value") != NULL)
        TM_REPORT(scope, index->span, "wrong-arguments", "<discard> takes 'value' or 'index', but not both");
    else
        check_holds_many(scope, element, place);
    return NULL;
}

/* Whether the place lies in a field of a unit or a player. */
static bool has_holder(const TmExpr *place) {
    while (place->kind == TM_EXPR_INDEX ||
           (place->kind == TM_EXPR_FIELD && place->variable->storage == TM_RECORD_FIELD))
        place = place->args[0];
    return place->kind == TM_EXPR_FIELD;
}

static bool mark_field_of_each(const TmScope *scope, const TmExpr *each) {
    if (has_holder(each->args[1]))
        return mark_place(scope, each->args[1]);
    return refuse(scope, each, "a list that is made from another",
                  "only units and players are changed all at once; set an element's field, as in waves[i].size");
}

void tm_read_assignment(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    TmExpr *whole = tm_infer(scope, tm_read_syntax(scope, element, "variable", NULL), NULL);
    bool is_for_each = tm_expr_calls(whole, "each");
    bool is_settable = is_for_each ? mark_field_of_each(scope, whole) : mark_place(scope, whole);
    stmt->args[0] = is_settable ? whole : tm_broken(scope, whole->span);
    const TmExpr *place = is_settable && is_for_each ? whole->args[1] : stmt->args[0];
    const TmLocal *outer = scope->locals;
    if (is_for_each)
        tm_push_local(scope, whole->member->decl.name, whole->member);
    if (stmt->kind == TM_STMT_SET)
        stmt->args[1] = tm_read_value(scope, element, "to", place->type);
    else if (stmt->kind == TM_STMT_INCREASE)
        stmt->args[1] = read_increase(scope, element, place);
    else if (stmt->kind == TM_STMT_DISCARD)
        stmt->args[1] = read_discarded(scope, element, stmt, place);
    else if (stmt->kind == TM_STMT_APPEND)
        stmt->args[1] = read_elements(scope, element, place);
    tm_pop_locals(scope, outer);
}
