/* Actions and orders as statements. The parameters of an entry say how to read its attributes; the table of statements
 * says what its children are, and a structural action may have a function of its own for the rest. */
#include "load/decl/statement.h"
#include "load/decl/unit-actions.h"

#include "load/decl/initial.h"
#include "load/decl/listener.h"
#include "load/decl/places.h"
#include "load/decl/routine-actions.h"
#include "load/decl/tests.h"
#include "load/expr/advice.h"
#include "load/expr/attributes.h"
#include "load/expr/calls.h"
#include "load/expr/convert.h"
#include "load/expr/effects.h"
#include "load/expr/expr.h"
#include "load/expr/fields.h"
#include "load/expr/fold.h"
#include "load/expr/names.h"
#include "load/expr/types.h"

#include <string.h>

static TmStmt *read_statement(TmScope *scope, const TmElement *element, trigmap_category category);

/* == Arguments == */

/* One unit or player, or many. */
static TmExpr *read_each(TmScope *scope, const TmElement *element, const TmVariable *param) {
    const TmSyntax *syntax = tm_read_syntax(scope, element, param->decl.name, NULL);
    const TmType *many = syntax->kind == TM_SYNTAX_LIST ? tm_list_of(scope, param->type, syntax->span) : NULL;
    TmExpr *value = tm_infer(scope, syntax, many != NULL ? many : param->type);
    if (value->type->element == param->type && value->type->kind != TM_TABLE)
        return value;
    return tm_convert(scope, value, many != NULL ? many : param->type);
}

static TmExpr *left_out(TmScope *scope, const TmElement *element, const TmStmt *stmt, const TmVariable *param) {
    TmSpan span = tm_element_name_span(element);
    if (!tm_resolve(scope->checker, &param->decl, span))
        return tm_broken(scope, span);
    if (param->value != NULL || param->optional || (param->each && param->type->kind == TM_PLAYER))
        return param->value;
    bool means_self =
        param->each || (stmt->entry->decl.category == TRIGMAP_ACTIONS && strcmp(param->decl.name, "unit") == 0);
    if (means_self && scope->self == param->type && param->type->kind == TM_UNIT)
        return tm_self_expr(scope, span);
    if (!element->incomplete && !tm_is_broken(param->type))
        TM_REPORT(scope, span, "missing-attribute", "<%s> needs '%s'", element->name, param->decl.name);
    return tm_broken(scope, span);
}

/* Those with a pattern for a type are left to the statement's own function. */
static void read_arguments(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    const TmVariables *params = &stmt->entry->params;
    stmt->args = TM_MAKE_ARRAY(scope, TmExpr *, params->count);
    for (uint32_t i = 0; i < params->count; i++) {
        const TmVariable *param = params->at[i];
        const TmAttribute *attribute = tm_attribute(element, param->decl.name);
        if (attribute != NULL)
            tm_use(scope, &param->decl, tm_attribute_name_span(element, attribute));
        if (param->type->kind == TM_PATTERN)
            continue;
        stmt->args[i] = attribute == NULL ? left_out(scope, element, stmt, param)
                        : param->each     ? read_each(scope, element, param)
                                          : tm_read_value(scope, element, attribute->name, param->type);
    }
}

static TmExpr **arg_named(const TmStmt *stmt, const char *name) {
    uint32_t place = 0;
    while (strcmp(stmt->entry->params.at[place]->decl.name, name) != 0)
        place++;
    return &stmt->args[place];
}

/* Each of the children, apart from the events of a wait. An <order> has both orders and clauses. */
static TmStmt *read_children(TmScope *scope, const TmElement *parent, trigmap_category category) {
    TmStmt *first = NULL;
    TmStmt **link = &first;
    bool has_events = tm_is_named(parent, "wait_for_event");
    bool has_orders = tm_is_named(parent, "order");
    TM_EACH_CHILD(child, parent) {
        bool is_left_out = has_events
                               ? !tm_is_named(child, "on_timeout")
                               : has_orders && tm_is_clause_of_order(scope, child) == (category == TRIGMAP_ORDERS);
        *link = is_left_out ? NULL : read_statement(scope, child, category);
        link = *link != NULL ? &(*link)->next : link;
    }
    return first;
}

/* == Flow == */

static void read_body(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    const TmLocal *outer = scope->locals;
    bool loops = tm_stmt_has(stmt, TM_LOOPS);
    if (stmt->local != NULL)
        tm_push_local(scope, stmt->local->decl.name, stmt->local);
    scope->loops += loops;
    stmt->body = tm_read_block(scope, element);
    scope->loops -= loops;
    tm_pop_locals(scope, outer);
}

static TmVariable *read_own_name(const TmScope *scope, const TmElement *element, const TmType *type) {
    TmVariable *local = tm_new_local(scope, NULL, tm_element_span(element), type);
    tm_read_decl(scope, element, &local->decl);
    return local;
}

static void finish_for(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    stmt->local = read_own_name(scope, element, tm_type_of(scope, TM_INT));
    stmt->local->read_only = true;
    TmExpr **step = arg_named(stmt, "step");
    *step = tm_require_constant(scope, *step, "a <for>'s 'step'");
    if ((*step)->constant != NULL && (*step)->constant->i == 0)
        tm_help(TM_REPORT(scope, (*step)->span, "out-of-range", "with a 'step' of 0 the loop would never end"),
                "write step=\"-1\" to count down");
}

/* It stays in scope until the enclosing block takes its locals back. */
static void finish_variable(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    TmVariable *local = stmt->local = read_own_name(scope, element, tm_read_type(scope, element));
    if (tm_attribute(element, "value") != NULL)
        *arg_named(stmt, "value") = tm_read_value(scope, element, "value", local->type);
    const TmLocal *first = tm_find_local(scope, local->decl.name);
    bool repeated = first != NULL && first->variable != NULL && local->decl.name[0] != '\0';
    if (repeated)
        tm_report_duplicate(scope, local->decl.name, local->decl.span, first->variable->decl.span);
    tm_push_local(scope, local->decl.name, repeated && first->variable->type != local->type ? NULL : local);
    stmt->into = tm_variable_expr(scope, local, local->decl.span);
}

static void finish_for_each(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    TmExpr *list = tm_as_list(scope, tm_infer(scope, tm_read_syntax(scope, element, "in", NULL), NULL));
    *arg_named(stmt, "in") = list;
    stmt->local = read_own_name(scope, element, tm_is_broken(list->type) ? list->type : list->type->element);
}

static void finish_jump(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    if (scope->loops == 0) {
        TmDiagnostic *error = TM_REPORT(scope, tm_element_name_span(element), "misplaced-element",
                                        "<%s> stands outside any loop", element->name);
        if (stmt->kind == TM_STMT_BREAK)
            tm_help(error, "to end the run or the action, use <return/>");
    }
}

/* == Triggers and waits == */

static void finish_run(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    (void)element;
    const TmExpr *trigger = *arg_named(stmt, "trigger");
    if (trigger->constant != NULL && trigger->constant->i != 0)
        tm_defer_check(scope, TM_MUST_NOT_READ_EVENT, trigger);
}

static void finish_raise(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    stmt->args[0] = tm_read_call(scope, element, "event", TM_AS_EVENT);
}

static void check_timeout(const TmScope *scope, const TmElement *element, const TmStmt *stmt) {
    const TmElement *clause = tm_child(element, "on_timeout");
    if (clause != NULL && tm_stmt_arg(stmt, "timeout") == NULL && !element->incomplete) {
        TmDiagnostic *error = TM_REPORT(scope, tm_element_name_span(element), "missing-attribute",
                                        "<%s> needs 'timeout', since it has an <on_timeout>", element->name);
        tm_help(error, "say how long it may wait, as in timeout=\"30s\", or remove the <on_timeout>");
        tm_note(error, tm_element_name_span(clause), "without a timeout, this never happens");
    }
}

static void finish_wait_until(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    if (tm_stmt_arg(stmt, "poll") == NULL && !element->incomplete)
        tm_defer_check(scope, TM_MUST_BE_WATCHABLE, tm_stmt_arg(stmt, "that"));
}

/* Its name stays in scope until the enclosing block takes its locals back. */
static void finish_wait_for_event(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    TmEventScope *event_scope = TM_NEW(&scope->checker->scratch, TmEventScope);
    event_scope->captures = &stmt->captures;
    if (tm_attribute(element, "name") != NULL) {
        event_scope->label = read_own_name(scope, element, tm_type_of(scope, TM_NONE));
        event_scope->name = event_scope->label->decl.name;
    }
    stmt->listeners = tm_read_listeners(scope, element, event_scope);
    if (event_scope->label != NULL) {
        stmt->label = event_scope->name;
        tm_push_local(scope, event_scope->name, event_scope->label)->event_scope = event_scope;
    }
}

static void finish_exclusive(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    TmSpan span;
    stmt->label = tm_read_name(scope, element, "name", &span);
    if (tm_attribute(element, "per") == NULL)
        return;
    TmExpr *per = tm_infer_concrete(scope, tm_read_syntax(scope, element, "per", NULL), NULL);
    if (per->type->kind != TM_UNIT && per->type->kind != TM_PLAYER && !tm_is_broken(per->type))
        TM_REPORT(scope, per->span, "type-mismatch", "'per' needs a unit or a player, but this is %s",
                  tm_describe(scope, per->type));
    *arg_named(stmt, "per") = per;
}

static void finish_order(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    tm_finish_order(scope, element, stmt);
    stmt->body = read_children(scope, element, TRIGMAP_ORDERS);
    stmt->clauses = read_children(scope, element, TRIGMAP_ACTIONS);
}

/* == Units and behaviors == */

static void finish_create_unit(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    if (tm_attribute(element, "into") != NULL) {
        TmExpr *into = tm_read_place(scope, element, "into");
        const TmType *type = into->type;
        const TmType *held = tm_type_is_list(type) && type->kind != TM_TABLE ? type->element : type;
        if (held->kind != TM_UNIT && !tm_is_broken(held)) {
            TM_REPORT(scope, into->span, "type-mismatch", "'into' needs a unit, a group or a unit[], but this is %s",
                      tm_describe(scope, type));
        }
        *arg_named(stmt, "into") = into;
    }
}

static void finish_with(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    stmt->local = tm_read_with_field(scope, element, TM_UNIT);
    if (stmt->local != NULL) {
        stmt->local->assigned = true;
        *arg_named(stmt, "value") = tm_read_value(scope, element, "value", stmt->local->type);
    } else {
        tm_check_untyped(scope, element, "value");
    }
}

/* The kind of holder that <attach> or <detach> names; TM_BROKEN after a report. */
static TmKind read_holder(const TmScope *scope, const TmElement *element, const TmStmt *stmt) {
    TmExpr **unit = arg_named(stmt, "unit");
    TmExpr **player = arg_named(stmt, "player");
    TmSpan span = tm_element_name_span(element);
    if (*unit != NULL && *player != NULL) {
        TM_REPORT(scope, span, "wrong-arguments", "<%s> takes 'unit' or 'player', but not both", element->name);
        return TM_BROKEN;
    }
    if (*unit == NULL && *player == NULL) {
        if (scope->self == NULL) {
            if (!element->incomplete)
                TM_REPORT(scope, span, "missing-attribute", "<%s> needs 'unit' or 'player'", element->name);
            return TM_BROKEN;
        }
        *(scope->self->kind == TM_UNIT ? unit : player) = tm_self_expr(scope, span);
    }
    return *unit != NULL ? TM_UNIT : TM_PLAYER;
}

static void finish_attachment(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    TmKind holder = read_holder(scope, element, stmt);
    TmExpr **named = arg_named(stmt, stmt->kind == TM_STMT_ATTACH ? "as" : "behavior");
    if (*named == NULL)
        *named = tm_read_call(scope, element, "as", TM_AS_BEHAVIOR);
    const TmSlot *id = (*named)->constant;
    const TmBehavior *behavior = (*named)->kind == TM_EXPR_BEHAVIOR_CALL ? (*named)->behavior
                                 : id != NULL && id->i != 0 ? tm_map_get(scope->checker->map, TRIGMAP_BEHAVIORS, id->i)
                                                            : NULL;
    if (behavior != NULL && holder != TM_BROKEN)
        tm_check_holder(scope, behavior, holder, (*named)->span);
}

static void finish_go(TmScope *scope, const TmElement *element, TmStmt *stmt) {
    (void)element;
    const TmExpr *target = stmt->args[0];
    const TmSlot *id = target->constant;
    const TmPhase *phase = id != NULL && id->i != 0 ? tm_map_get(scope->checker->map, TRIGMAP_PHASES, id->i) : NULL;
    if (id != NULL && (phase == NULL || phase->behavior != scope->behavior)) {
        const TmBehavior *own = scope->behavior;
        tm_report_no_member(scope, tm_naming(scope, "the behavior", &own->decl), "phase",
                            tm_quote(scope, target->span, "..."), target->span, own->phases, own->phase_count);
    }
}

/* == Statements == */

/* Reads what the parameters and the traits of a statement don't describe. It comes before the children. */
static void (*const finishers[TM_STMT_KIND_COUNT])(TmScope *scope, const TmElement *element, TmStmt *stmt) = {
    [TM_STMT_VARIABLE] = finish_variable,
    [TM_STMT_FOR] = finish_for,
    [TM_STMT_FOR_EACH] = finish_for_each,
    [TM_STMT_BREAK] = finish_jump,
    [TM_STMT_CONTINUE] = finish_jump,
    [TM_STMT_RUN] = finish_run,
    [TM_STMT_CALL] = tm_finish_call,
    [TM_STMT_RETURN] = tm_finish_return,
    [TM_STMT_RAISE] = finish_raise,
    [TM_STMT_WAIT_UNTIL] = finish_wait_until,
    [TM_STMT_WAIT_FOR_EVENT] = finish_wait_for_event,
    [TM_STMT_EXCLUSIVE] = finish_exclusive,
    [TM_STMT_CREATE_UNIT] = finish_create_unit,
    [TM_STMT_WITH] = finish_with,
    [TM_STMT_ORDER] = finish_order,
    [TM_STMT_MODIFY] = tm_finish_modify,
    [TM_STMT_ATTACH] = finish_attachment,
    [TM_STMT_DETACH] = finish_attachment,
    [TM_STMT_GO] = finish_go,
};

/* NULL if it is wrong. */
static TmStmt *read_statement(TmScope *scope, const TmElement *element, trigmap_category category) {
    tm_prefetch_elements(element);
    bool is_clause = category == TRIGMAP_ACTIONS && tm_is_named(element->parent, "order");
    const TmEntry *entry = (is_clause ? tm_map_built_in : tm_map_find)(scope->checker->map, category, element->name);
    if (entry == NULL && scope->checker->map->tests != NULL)
        return tm_read_step(scope, element);
    if (entry == NULL || entry->params.count > TM_MOST_PARAMS)
        return NULL;
    tm_use(scope, &entry->decl, tm_element_name_span(element));
    /* The <reset> of one trigger is an action like <enable>. */
    TmStmtKind kind = entry->stmt_kind == TM_STMT_RESET && tm_attribute(element, "trigger") != NULL ? TM_STMT_ENTRY
                                                                                                    : entry->stmt_kind;
    if (scope->behavior == NULL && (tm_stmt_traits(kind) & TM_CHANGES_PHASE) != 0) {
        TM_REPORT(scope, tm_element_name_span(element), "outside-behavior", "<%s> works only inside a <behavior>",
                  element->name);
        return NULL;
    }
    TmStmt *stmt = TM_MAKE(scope, TmStmt);
    stmt->kind = kind;
    stmt->entry = entry;
    stmt->span = tm_element_tag_span(element);
    read_arguments(scope, element, stmt);
    if (finishers[stmt->kind] != NULL)
        finishers[stmt->kind](scope, element, stmt);
    if (entry->is_answered)
        tm_finish_answered(scope, element, stmt);
    unsigned traits = tm_stmt_traits(kind) | stmt->own_traits;
    if (traits & TM_ASSIGNS)
        tm_read_assignment(scope, element, stmt);
    if (traits & TM_TIMES_OUT)
        check_timeout(scope, element, stmt);
    if (traits & TM_HAS_BODY)
        read_body(scope, element, stmt);
    if (traits & TM_HAS_CLAUSES)
        stmt->clauses = read_children(scope, element, TRIGMAP_ACTIONS);
    return stmt;
}

TmStmt *tm_read_block(TmScope *scope, const TmElement *parent) {
    const TmLocal *outer = scope->locals;
    TmStmt *first = NULL;
    TmStmt **link = &first;
    TmStmt **clause = NULL; /* where the last <if> takes its next one */
    for (const TmElement *child = parent->children; child != NULL; child = child->next) {
        if (child->unknown) {
            tm_assume_locals(scope, child);
            continue;
        }
        TmStmt *stmt = read_statement(scope, child, TRIGMAP_ACTIONS);
        if (stmt == NULL)
            continue;
        if (clause != NULL && (stmt->kind == TM_STMT_ELSE_IF || stmt->kind == TM_STMT_ELSE)) {
            *clause = stmt;
            clause = &stmt->next;
        } else {
            *link = stmt;
            link = &stmt->next;
            clause = stmt->kind == TM_STMT_IF ? &stmt->clauses : NULL;
        }
    }
    tm_pop_locals(scope, outer);
    return first;
}
