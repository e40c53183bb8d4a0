/* Types a name that stands alone in an expression. */
#include "load/expr/names.h"

#include "load/expr/advice.h"
#include "load/expr/calls.h"
#include "load/expr/expr.h"
#include "load/expr/types.h"

#include <string.h>

/* Reports a variable that has no value yet when the declaration being checked gets its own. */
static bool is_read_too_early(const TmScope *scope, const TmVariable *variable, TmSpan span) {
    const TmDecl *reader = scope->symbol->decl;
    const char *name = variable->decl.name;
    bool same_kind = (variable->storage == TM_GLOBAL && reader->category == TRIGMAP_VARIABLES) ||
                     (variable->storage == TM_INSTANCE && !variable->read_only && reader->category == TM_LOCALS &&
                      ((const TmVariable *)reader)->storage == TM_INSTANCE && !((const TmVariable *)reader)->read_only);
    if (!same_kind || variable->decl.order < reader->order)
        return false;
    TmDiagnostic *error = TM_REPORT(scope, span, "read-too-early", "'%s' has no value yet when '%s' gets its first one",
                                    name, reader->name);
    if (&variable->decl != reader) {
        tm_help(error, "variables get their values in file order, so declare '%s' first", name);
        tm_note(error, variable->decl.span, "'%s' is declared here", name);
    }
    return true;
}

TmExpr *tm_variable_expr(const TmScope *scope, TmVariable *variable, TmSpan span) {
    bool is_constant = variable->storage == TM_CONSTANT;
    if (tm_is_broken(variable->type) || is_read_too_early(scope, variable, span) ||
        (is_constant && !tm_resolve(scope->checker, &variable->decl, span)))
        return tm_broken(scope, span);
    if (is_constant && variable->value->constant == NULL)
        return tm_broken(scope, span);
    TmExpr *expr = tm_new_expr(scope, TM_EXPR_VARIABLE, variable->type, span, 0);
    expr->variable = variable;
    expr->constant = is_constant ? variable->value->constant : NULL;
    return tm_finish(scope, expr);
}

TmExpr *tm_self_expr(const TmScope *scope, TmSpan span) {
    if (scope->self == NULL) {
        TmDiagnostic *error = TM_REPORT(scope, span, "outside-behavior", "'self' means nothing outside a behavior");
        tm_help(error, "name the unit, or use a parameter of the event such as event.unit");
        return tm_broken(scope, span);
    }
    return tm_finish(scope, tm_new_expr(scope, TM_EXPR_SELF, scope->self, span, 0));
}

TmExpr *tm_decl_expr(const TmScope *scope, const TmDecl *decl, TmSpan span) {
    TmSlot value = {.i = decl->category == TM_OPTIONS ? ((const TmOption *)decl)->place : decl->id};
    if (decl->category == TRIGMAP_REGIONS) {
        if (!tm_resolve(scope->checker, decl, span) || ((const TmRegionDecl *)decl)->region == NULL)
            return tm_broken(scope, span);
        value.region = ((const TmRegionDecl *)decl)->region;
    }
    TmExpr *expr = tm_literal(scope, tm_value_type(scope, decl), span, value);
    expr->decl = decl;
    return expr;
}

static TmExpr *whole_event(const TmScope *scope, const TmSyntax *syntax, const TmEventScope *event_scope) {
    const TmListener *listener = event_scope != NULL ? event_scope->listeners : NULL;
    TmDiagnostic *error = TM_REPORT(scope, syntax->name_span, "type-mismatch",
                                    "'%s' is not a value, though its parameters are", syntax->name);
    if (listener != NULL && listener->params.count > 0)
        tm_help(error, "name one, as in '%s.%s'", syntax->name, listener->params.at[0]->decl.name);
    return tm_broken(scope, syntax->span);
}

/* NULL if the name is no keyword. */
static TmExpr *infer_keyword(const TmScope *scope, const TmSyntax *syntax) {
    const char *name = syntax->name;
    if (strcmp(name, "true") == 0 || strcmp(name, "false") == 0)
        return tm_literal(scope, tm_type_of(scope, TM_BOOL), syntax->span, (TmSlot){.i = name[0] == 't'});
    if (strcmp(name, "none") == 0)
        return tm_literal(scope, tm_type_of(scope, TM_NONE), syntax->span, (TmSlot){0});
    if (strcmp(name, "self") == 0)
        return tm_self_expr(scope, syntax->span);
    if (strcmp(name, "now") == 0)
        return tm_finish(scope, tm_new_expr(scope, TM_EXPR_NOW, tm_type_of(scope, TM_DURATION), syntax->span, 0));
    if (strcmp(name, "event") == 0)
        return whole_event(scope, syntax, scope->event);
    if (strcmp(name, "it") == 0) {
        tm_help(TM_REPORT(scope, syntax->name_span, "unknown-name", "'it' means nothing here"),
                "it is the member after 'where', or in a function such as sum(list, it.x), unless that has a name");
        return tm_broken(scope, syntax->span);
    }
    return NULL;
}

/* A variable hides an option. What could never be the wanted value, such as a trigger, leaves the name to it, and so
 * does any variable of another type where the option is a built-in word such as mode="append". */
static bool hides_option(const TmScope *scope, const TmDecl *decl, const TmType *preset) {
    return decl != NULL && tm_decl_is_variable(decl) &&
           (preset->decl.origin != TRIGMAP_BUILT_IN || tm_value_type(scope, decl) == preset);
}

/* A phase named from outside its behavior. */
static TmExpr *infer_foreign_phase(const TmScope *scope, const TmSyntax *syntax, const GSList *phases) {
    const TmPhase *phase = phases->data;
    if (phases->next != NULL) {
        TmDiagnostic *error = TM_REPORT(scope, syntax->name_span, "unknown-name",
                                        "several behaviors have a phase called '%s'", syntax->name);
        tm_help(error, "say whose it is, as in '%s.%s'", phase->behavior->decl.name, syntax->name);
        return tm_broken(scope, syntax->span);
    }
    tm_use(scope, &phase->decl, syntax->name_span);
    return tm_decl_expr(scope, &phase->decl, syntax->span);
}

static TmExpr *infer_declared(TmScope *scope, const TmSyntax *syntax, TmDecl *decl) {
    if (decl->category == TRIGMAP_MAP_FUNCTIONS) {
        if (((TmRoutine *)decl)->type->kind == TM_TEXT &&
            tm_is_named(tm_symbol_of(scope->checker, decl)->element, "text"))
            return tm_infer_call(scope, syntax, NULL);
        TmDiagnostic *error =
            TM_REPORT(scope, syntax->name_span, "type-mismatch", "'%s' is a function, not a value", decl->name);
        tm_help(error, "call it with parentheses: '%s(%s)'", decl->name,
                ((TmRoutine *)decl)->params.count > 0 ? "..." : "");
        return tm_broken(scope, syntax->span);
    }
    tm_use(scope, decl, syntax->name_span);
    return tm_decl_is_variable(decl) ? tm_variable_expr(scope, (TmVariable *)decl, syntax->span)
                                     : tm_decl_expr(scope, decl, syntax->span);
}

TmExpr *tm_infer_name(TmScope *scope, const TmSyntax *syntax, const TmType *hint) {
    const char *name = syntax->name;
    const TmLocal *local = tm_find_local(scope, name);
    const TmSymbol *symbol = local == NULL ? tm_find(scope, name, TM_AS_VALUE) : NULL;
    if (local != NULL && local->event_scope != NULL)
        return whole_event(scope, syntax, local->event_scope);
    TmDecl *decl = local != NULL ? (TmDecl *)local->variable : symbol != NULL ? symbol->decl : NULL;
    const TmOption *option = hint != NULL && hint->kind == TM_PRESET ? tm_find_option(scope, hint, name) : NULL;
    if (option != NULL && !hides_option(scope, decl, hint)) {
        tm_use(scope, &option->decl, syntax->name_span);
        return tm_decl_expr(scope, &option->decl, syntax->span);
    }
    const GSList *phases =
        hint != NULL && hint->kind == TM_PHASE ? g_hash_table_lookup(scope->checker->phases, name) : NULL;
    if (phases != NULL && (decl == NULL || (!tm_decl_is_variable(decl) && decl->category != TRIGMAP_PHASES)))
        return infer_foreign_phase(scope, syntax, phases);
    if (decl != NULL)
        return infer_declared(scope, syntax, decl);
    TmExpr *keyword = local == NULL && symbol == NULL ? infer_keyword(scope, syntax) : NULL;
    if (keyword != NULL)
        return keyword;
    bool lost_its_hint = tm_is_broken(hint) && (g_hash_table_contains(scope->checker->options, name) ||
                                                g_hash_table_contains(scope->checker->phases, name));
    if (local == NULL && symbol == NULL && !lost_its_hint)
        tm_report_unknown(scope, name, syntax->name_span, TM_AS_VALUE, tm_is_broken(hint) ? NULL : hint);
    return tm_broken(scope, syntax->span);
}
