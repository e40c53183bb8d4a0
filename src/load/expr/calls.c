/* Types calls: binds arguments to parameters, chooses among overloads, and fills in the built-ins' patterns. */
#include "load/expr/calls.h"

#include "load/expr/advice.h"
#include "load/expr/attributes.h"
#include "load/expr/convert.h"
#include "load/expr/expr.h"
#include "load/expr/members.h"
#include "load/expr/names.h"
#include "load/expr/types.h"
#include "model/plurals.h"

#include <inttypes.h>
#include <string.h>

typedef struct Call {
    TmScope *scope;
    const TmSyntax *syntax;
    const TmVariables *params;
    const char *noun;       /* what a parameter is called */
    const TmSyntax **given; /* for each parameter, or NULL */
    bool is_partial;        /* any argument may be left out */
    TmExpr *first;          /* its first argument, if that has been typed already */
} Call;

/* "name(a, b)" */
static const char *signature(const Call *call) {
    GString *text = g_string_new(call->syntax->name);
    g_string_append_c(text, '(');
    for (uint32_t i = 0; i < call->params->count && i < 12; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", call->params->at[i]->decl.name);
    g_string_append(text, call->params->count > 12 ? ", ...)" : ")");
    const char *copy = tm_arena_strdup(&call->scope->checker->scratch, text->str);
    g_string_free(text, TRUE);
    return copy;
}

static int64_t place_of(const TmVariables *params, const char *name) {
    for (uint32_t i = 0; i < params->count; i++)
        if (strcmp(params->at[i]->decl.name, name) == 0)
            return i;
    return -1;
}

static bool has_default(const TmScope *scope, const TmVariable *param) {
    const TmElement *element = tm_symbol_of(scope->checker, &param->decl)->element;
    return tm_attribute(element, "value") != NULL ||
           (param->type->kind == TM_PATTERN && tm_attribute(element, "optional") != NULL);
}

/* For what is wrong inside the arguments of a call that has failed. */
static TmExpr *give_up(TmScope *scope, const TmSyntax *syntax) {
    for (const TmSyntax *arg = syntax->first; arg != NULL; arg = arg->next)
        tm_infer(scope, arg, tm_type_of(scope, TM_BROKEN));
    return tm_broken(scope, syntax->span);
}

/* == Binding == */

static void report_extra(const Call *call, const TmSyntax *extra) {
    uint32_t count = call->params->count;
    TmDiagnostic *error = TM_REPORT(call->scope, extra->span, "wrong-arguments",
                                    "'%s' takes %" PRIu32 " argument%s, but is given %" PRIu32, call->syntax->name,
                                    count, count == 1 ? "" : "s", call->syntax->count);
    bool has_tight_comma = false;
    for (const TmSyntax *arg = call->syntax->first; arg->next != NULL; arg = arg->next) {
        has_tight_comma |= arg->kind == TM_SYNTAX_INT && arg->next->span.start == arg->span.end + 1 &&
                           g_ascii_isdigit(arg->span.source->text[arg->next->span.start]);
    }
    tm_help(error, "it is %s%s", signature(call), has_tight_comma ? ", and a decimal point is '.', not a comma" : "");
}

static bool bind_named(const Call *call, const TmSyntax *arg) {
    const TmScope *scope = call->scope;
    int64_t place = place_of(call->params, arg->label);
    if (place < 0) {
        tm_report_no_member(scope, tm_arena_printf(&scope->checker->scratch, "'%s'", call->syntax->name), call->noun,
                            arg->label, arg->label_span, call->params->at, call->params->count);
        return false;
    }
    tm_use(scope, &call->params->at[place]->decl, arg->label_span);
    if (call->given[place] != NULL) {
        TM_REPORT(scope, arg->label_span, "wrong-arguments", "'%s' is given twice", arg->label);
        return false;
    }
    call->given[place] = arg;
    return true;
}

static bool bind(Call *call) {
    const TmVariables *params = call->params;
    call->given = TM_NEW_ARRAY(&call->scope->checker->scratch, const TmSyntax *, params->count);
    bool bound = true;
    bool named = false;
    uint32_t position = 0;
    for (const TmSyntax *arg = call->syntax->first; arg != NULL; arg = arg->next) {
        if (arg->label != NULL) {
            named = true;
            bound &= bind_named(call, arg);
        } else if (named) {
            TM_REPORT(call->scope, arg->span, "wrong-arguments",
                      "an argument without a name can't follow one with a name");
            return false;
        } else if (position == params->count) {
            report_extra(call, arg);
            return false;
        } else {
            call->given[position++] = arg;
        }
    }
    for (uint32_t i = 0; i < params->count && bound && !call->is_partial; i++) {
        if (call->given[i] == NULL && !has_default(call->scope, params->at[i])) {
            TmDiagnostic *error =
                TM_REPORT(call->scope, call->syntax->span, "wrong-arguments", "'%s' needs a value for '%s'",
                          call->syntax->name, params->at[i]->decl.name);
            bool names_help = params->at[i]->storage == TM_RECORD_FIELD && params->count <= TM_MOST_PARAMS;
            tm_help(error, "it is %s%s", signature(call),
                    names_help ? "; to leave a field empty, name those that you give" : "");
            bound = false;
        }
    }
    return bound;
}

/* What a variable of the field's type starts with. All the records that leave it out share the expression. */
static TmExpr *empty_field(const TmScope *scope, const TmVariable *field) {
    TmSymbol *symbol = tm_symbol_of(scope->checker, &field->decl);
    if (tm_is_broken(field->type))
        return tm_broken(scope, field->decl.span);
    if (symbol->empty == NULL) {
        symbol->empty = tm_new_expr(scope, TM_EXPR_LITERAL, field->type, field->decl.span, 0);
        symbol->empty->constant = field->type->zero;
    }
    return symbol->empty;
}

static TmExpr *type_argument(const Call *call, uint32_t place, const TmType *hint) {
    TmScope *scope = call->scope;
    TmVariable *param = call->params->at[place];
    const TmSyntax *arg = call->given[place];
    if (arg == NULL && param->storage == TM_RECORD_FIELD)
        return empty_field(scope, param);
    if (arg == NULL) {
        return tm_resolve(scope->checker, &param->decl, call->syntax->span) ? param->value
                                                                            : tm_broken(scope, call->syntax->span);
    }
    if (param->type->kind != TM_PATTERN) {
        return place == 0 && call->first != NULL ? tm_convert(scope, call->first, param->type)
                                                 : tm_check_expr(scope, arg, param->type);
    }
    if (strcmp(param->type->decl.name, "T[]") != 0)
        return tm_infer(scope, arg, NULL);
    bool helps = hint != NULL && tm_needs_hint(scope, arg);
    return tm_as_list(scope, tm_infer(scope, arg, helps ? tm_list_of(scope, hint, arg->span) : NULL));
}

/* An unfinished expression with its args; NULL if they can't be bound. The hint is for an element of a T[]. */
static TmExpr *build(Call *call, TmExprKind kind, const TmType *type, const TmType *hint) {
    bool is_refused = kind != TM_EXPR_RECORD && call->params->count > TM_MOST_PARAMS;
    if (is_refused || !bind(call))
        return NULL;
    TmExpr *expr = tm_new_expr(call->scope, kind, type, call->syntax->span, call->params->count);
    for (uint32_t i = 0; i < expr->arg_count; i++)
        expr->args[i] = type_argument(call, i, hint);
    return expr;
}

/* With only positions, too few values are more likely a mistake. The bound is that on parameters, for the same reason.
 */
static bool may_leave_out_fields(const TmSyntax *syntax, const TmType *record) {
    const TmSyntax *arg = syntax->first;
    while (arg != NULL && arg->label == NULL)
        arg = arg->next;
    return (arg != NULL || syntax->count == 0) && record->fields.count <= TM_MOST_PARAMS;
}

/* The call of a routine, an event or a behavior, or the making of a record. */
static TmExpr *call_declared(TmScope *scope, const TmSyntax *syntax, TmDecl *decl) {
    Call call = {.scope = scope, .syntax = syntax, .noun = "parameter"};
    TmExprKind kind = TM_EXPR_ROUTINE_CALL;
    const TmType *type = NULL;
    TmVariables params;
    if (decl->category == TRIGMAP_TYPES) {
        kind = TM_EXPR_RECORD;
        type = (const TmType *)decl;
        params = type->fields;
        call.noun = "field";
        call.is_partial = may_leave_out_fields(syntax, type);
    } else if (decl->category == TRIGMAP_EVENTS) {
        kind = TM_EXPR_ENTRY_CALL;
        params = ((const TmEntry *)decl)->params;
    } else if (decl->category == TRIGMAP_BEHAVIORS) {
        kind = TM_EXPR_BEHAVIOR_CALL;
        params = ((const TmBehavior *)decl)->variables;
        params.count = ((const TmBehavior *)decl)->param_count;
    } else {
        type = ((const TmRoutine *)decl)->type;
        params = ((const TmRoutine *)decl)->params;
    }
    call.params = &params;
    TmExpr *expr = build(&call, kind, type, NULL);
    if (expr == NULL)
        return give_up(scope, syntax);
    expr->decl = kind != TM_EXPR_RECORD ? decl : NULL;
    expr->behavior = kind == TM_EXPR_BEHAVIOR_CALL ? (const TmBehavior *)decl : NULL;
    return tm_is_broken(type) ? tm_broken(scope, syntax->span) : tm_finish(scope, expr);
}

/* == Built-in and game functions == */

static bool takes_these(const TmEntry *entry, const TmSyntax *syntax) {
    for (const TmSyntax *arg = syntax->first; arg != NULL; arg = arg->next)
        if (arg->label != NULL && place_of(&entry->params, arg->label) < 0)
            return false;
    return entry->params.count == syntax->count;
}

/* The argument for the first parameter, or NULL. */
static const TmSyntax *first_argument(const TmEntry *entry, const TmSyntax *syntax) {
    const TmSyntax *arg = syntax->first;
    while (arg != NULL && arg->label != NULL && place_of(&entry->params, arg->label) != 0)
        arg = arg->next;
    return arg;
}

static void report_no_overload(const Call *call, const TmEntry *entry) {
    GString *wanted = g_string_new(NULL);
    for (; entry != NULL; entry = entry->overload) {
        if (takes_these(entry, call->syntax)) {
            g_string_append_printf(wanted, "%s%s", wanted->len > 0 ? " or " : "",
                                   tm_describe(call->scope, entry->params.at[0]->type));
        }
    }
    TM_REPORT(call->scope, call->first->span, "type-mismatch", "'%s' takes %s, not %s", call->syntax->name, wanted->str,
              tm_describe(call->scope, call->first->type));
    g_string_free(wanted, TRUE);
}

/* Overloads differ in their parameters' names or number, or else in the first one's type. NULL after a report. */
static const TmEntry *choose_overload(Call *call, const TmEntry *all) {
    const TmEntry *found = NULL;
    const TmEntry *longest = all;
    unsigned matches = 0;
    for (const TmEntry *entry = all; entry != NULL; entry = entry->overload) {
        longest = entry->params.count > longest->params.count ? entry : longest;
        if (takes_these(entry, call->syntax) && matches++ == 0)
            found = entry;
    }
    const TmSyntax *first = matches > 1 ? first_argument(found, call->syntax) : NULL;
    if (first == NULL)
        return found != NULL ? found : call->syntax->count > all->params.count ? longest : all;
    call->first = tm_infer(call->scope, first, NULL);
    for (const TmEntry *entry = found; entry != NULL; entry = entry->overload)
        if (takes_these(entry, call->syntax) && tm_fits(call->first, entry->params.at[0]->type))
            return entry;
    report_no_overload(call, all);
    return NULL;
}

/* Brings all the args to one of int, real and duration. */
static const TmType *agree_on_number(const TmScope *scope, TmExpr *expr) {
    TmKind kind = TM_INT;
    for (uint32_t i = 0; i < expr->arg_count; i++) {
        TmKind own = expr->args[i]->type->kind;
        kind = own == TM_DURATION || (own == TM_REAL && kind == TM_INT) ? own : kind;
    }
    const TmType *type = tm_type_of(scope, kind);
    const TmType *result = type;
    for (uint32_t i = 0; i < expr->arg_count; i++) {
        expr->args[i] = tm_convert(scope, expr->args[i], type);
        result = tm_is_broken(expr->args[i]->type) ? expr->args[i]->type : result;
    }
    return result;
}

/* A form that the language lacks would never be shown, and without one that it has some numbers would be wrong. */
static void check_plural_forms(const Call *call, TmPluralRule rule) {
    const char *language = call->scope->language != NULL ? call->scope->language : "en";
    for (TmPluralForm form = TM_FORM_TWO; form < TM_PLURAL_FORM_COUNT; form++) {
        const TmSyntax *given = call->given[1 + form];
        const char *name = call->params->at[1 + form]->decl.name;
        if (given != NULL && !tm_plural_rule_has(rule, form)) {
            tm_help(TM_REPORT(call->scope, given->span, "wrong-arguments", "the language '%s' has no form '%s'",
                              language, name),
                    "'plural' goes by the 'lang' of the <in> that it stands in");
        } else if (given == NULL && form != TM_FORM_MANY && tm_plural_rule_has(rule, form)) {
            tm_help(TM_REPORT(call->scope, call->syntax->span, "wrong-arguments",
                              "in the language '%s', 'plural' needs the form '%s'", language, name),
                    "name the forms, as in plural(n, one: '...', %s: '...', other: '...')", name);
        }
    }
}

/* options(unit_type) and options(tag); NULL for any other name. */
static TmExpr *list_declarations(const Call *call, const char *name) {
    TmScope *scope = call->scope;
    bool of_tags = strcmp(name, "tag") == 0;
    if ((!of_tags && strcmp(name, "unit_type") != 0) || tm_find(scope, name, TM_AS_TYPE) != NULL)
        return NULL;
    const TmType *type = tm_type_of(scope, of_tags ? TM_TAG : TM_UNIT_TYPE);
    const GPtrArray *decls = scope->checker->map->decls[of_tags ? TRIGMAP_TAGS : TRIGMAP_UNIT_TYPES];
    TmSpan span = call->syntax->span;
    TmExpr *list = tm_new_expr(scope, TM_EXPR_LIST, tm_list_of(scope, type, span), span, decls->len);
    for (uint32_t i = 0; i < list->arg_count; i++)
        list->args[i] = tm_decl_expr(scope, decls->pdata[i], span);
    return tm_finish(scope, list);
}

/* options(difficulty) is the list that could have been written out. */
static TmExpr *call_options(const Call *call) {
    TmScope *scope = call->scope;
    const TmSyntax *name = call->given[0];
    bool is_name = name->kind == TM_SYNTAX_NAME;
    TmExpr *declarations = is_name ? list_declarations(call, name->name) : NULL;
    if (declarations != NULL)
        return declarations;
    const TmType *preset = is_name ? (const TmType *)tm_refer(scope, name->name, name->span, TM_AS_TYPE) : NULL;
    if (preset == NULL || preset->kind != TM_PRESET) {
        if (preset != NULL || !is_name)
            TM_REPORT(scope, name->span, "type-mismatch", "'options' takes the name of a preset");
        return tm_broken(scope, call->syntax->span);
    }
    TmSpan span = call->syntax->span;
    TmExpr *list = tm_new_expr(scope, TM_EXPR_LIST, tm_list_of(scope, preset, span), span, preset->option_count);
    for (uint32_t i = 0; i < list->arg_count; i++)
        list->args[i] = tm_literal(scope, preset, span, (TmSlot){.i = i});
    return tm_finish(scope, list);
}

static TmExpr *call_entry(TmScope *scope, const TmSyntax *syntax, const TmEntry *entry, const TmType *hint) {
    Call call = {.scope = scope, .syntax = syntax, .noun = "parameter"};
    entry = entry->overload != NULL ? choose_overload(&call, entry) : entry;
    if (entry == NULL)
        return tm_broken(scope, syntax->span);
    tm_use(scope, &entry->decl, syntax->name_span);
    if (entry->native != NULL && scope->behavior == NULL && strcmp(entry->native, "self_in_phase") == 0) {
        TmDiagnostic *error = TM_REPORT(scope, syntax->span, "outside-behavior",
                                        "outside a behavior, 'in_phase' needs to know whose phase is meant");
        tm_help(error, "name the unit or player first: in_phase(someone, behavior.phase)");
        return give_up(scope, syntax);
    }
    bool is_pattern = entry->type->kind == TM_PATTERN;
    call.params = &entry->params;
    if (g_strcmp0(entry->native, "options") == 0)
        return bind(&call) ? call_options(&call) : tm_broken(scope, syntax->span);
    if (tm_is_list_function(entry))
        return bind(&call) ? tm_infer_list_call(scope, syntax, entry, call.given, hint)
                           : tm_broken(scope, syntax->span);
    TmExpr *expr = build(&call, TM_EXPR_ENTRY_CALL, entry->type, is_pattern ? hint : NULL);
    if (expr == NULL)
        return call.first != NULL ? tm_broken(scope, syntax->span) : give_up(scope, syntax);
    expr->entry = entry;
    if (tm_expr_calls(expr, "plural")) {
        expr->op = tm_plural_rule(scope->language);
        check_plural_forms(&call, expr->op);
    }
    if (is_pattern) {
        expr->type =
            strcmp(entry->type->decl.name, "T") == 0 ? expr->args[0]->type->element : agree_on_number(scope, expr);
    }
    return expr->type == NULL || tm_is_broken(expr->type) ? tm_broken(scope, syntax->span) : tm_finish(scope, expr);
}

/* == Calls that have no declaration == */

static bool has_plain_arguments(const TmScope *scope, const TmSyntax *syntax, uint32_t count, const char *form) {
    bool plain = syntax->count == count;
    for (const TmSyntax *arg = syntax->first; arg != NULL; arg = arg->next)
        plain &= arg->label == NULL;
    if (!plain)
        TM_REPORT(scope, syntax->span, "wrong-arguments", "'%s' is written %s(%s)", syntax->name, syntax->name, form);
    return plain;
}

static TmExpr *infer_if(TmScope *scope, const TmSyntax *syntax, const TmType *hint) {
    if (!has_plain_arguments(scope, syntax, 3, "test, then, else"))
        return give_up(scope, syntax);
    TmExpr *expr = tm_new_expr(scope, TM_EXPR_IF, NULL, syntax->span, 3);
    TmExpr **pair = &expr->args[1];
    expr->args[0] = tm_check_expr(scope, syntax->first, tm_type_of(scope, TM_BOOL));
    tm_infer_pair(scope, syntax->first->next, hint, pair);
    bool both_fit = hint != NULL && tm_fits(pair[0], hint) && tm_fits(pair[1], hint);
    expr->type = tm_common_type(pair[0], pair[1]);
    if (expr->type == NULL || (both_fit && hint->kind == TM_GAME_ID))
        expr->type = hint != NULL ? hint : pair[pair[0]->type->kind == TM_NONE]->type;
    pair[0] = tm_convert(scope, pair[0], expr->type);
    pair[1] = tm_convert(scope, pair[1], expr->type);
    return tm_is_broken(pair[0]->type) || tm_is_broken(pair[1]->type) ? tm_broken(scope, syntax->span)
                                                                      : tm_finish(scope, expr);
}

/* item(5), and int(an_item) for the way back. */
static TmExpr *infer_id_conversion(TmScope *scope, const TmSyntax *syntax, const TmType *type) {
    if (!has_plain_arguments(scope, syntax, 1, type->kind == TM_INT ? "id" : "number"))
        return give_up(scope, syntax);
    TmExpr *value = tm_infer(scope, syntax->first, NULL);
    if (type->kind != TM_INT || value->type->kind != TM_GAME_ID)
        value = value->type == type ? value : tm_convert(scope, value, tm_type_of(scope, TM_INT));
    if (value->type == type || tm_is_broken(value->type))
        return value;
    return tm_combine(scope, TM_EXPR_CONVERT, type, syntax->span, value, NULL);
}

TmExpr *tm_infer_call(TmScope *scope, const TmSyntax *syntax, const TmType *hint) {
    if (strcmp(syntax->name, "if") == 0)
        return infer_if(scope, syntax, hint);
    const TmSymbol *symbol = tm_find(scope, syntax->name, TM_AS_FUNCTION);
    if (symbol == NULL && strcmp(syntax->name, "int") == 0)
        return infer_id_conversion(scope, syntax, tm_type_of(scope, TM_INT));
    if (symbol != NULL && symbol->decl != NULL && symbol->decl->category == TRIGMAP_FUNCTIONS)
        return call_entry(scope, syntax, (const TmEntry *)symbol->decl, hint);
    TmDecl *decl = tm_refer(scope, syntax->name, syntax->name_span, TM_AS_FUNCTION);
    if (decl == NULL)
        return give_up(scope, syntax);
    if (decl->category == TRIGMAP_TYPES && ((const TmType *)decl)->kind == TM_GAME_ID)
        return infer_id_conversion(scope, syntax, (const TmType *)decl);
    return call_declared(scope, syntax, decl);
}

TmExpr *tm_check_unit_pattern(TmScope *scope, const TmSyntax *syntax) {
    const TmType *unit = tm_type_of(scope, TM_UNIT);
    TmExpr *expr = tm_infer(scope, syntax, unit);
    TmKind kind = expr->type->kind;
    return kind == TM_UNIT_TYPE || kind == TM_TAG || kind == TM_PLAYER ? expr : tm_convert(scope, expr, unit);
}

void tm_read_some_arguments(TmScope *scope, const TmSyntax *syntax, const TmVariables *params, TmExpr **args) {
    Call call = {.scope = scope, .syntax = syntax, .params = params, .noun = "parameter", .is_partial = true};
    if (params->count > TM_MOST_PARAMS || !bind(&call)) {
        give_up(scope, syntax);
        return;
    }
    for (uint32_t i = 0; i < params->count; i++) {
        if (call.given[i] != NULL) {
            args[i] = params->at[i]->type->kind == TM_UNIT ? tm_check_unit_pattern(scope, call.given[i])
                                                           : type_argument(&call, i, NULL);
        }
    }
}

const TmSyntax *tm_read_call_syntax(const TmScope *scope, const TmElement *element, const char *attribute) {
    TmSyntax *syntax = tm_read_syntax(scope, element, attribute, NULL);
    if (syntax->kind != TM_SYNTAX_CALL && syntax->kind != TM_SYNTAX_NAME) {
        if (syntax->kind != TM_SYNTAX_BROKEN) {
            TM_REPORT(scope, syntax->span, "expression-syntax",
                      "'%s' needs a name and its arguments, written like name(1, 2)", attribute);
        }
        syntax->kind = TM_SYNTAX_BROKEN;
    }
    return syntax;
}

TmExpr *tm_read_call(TmScope *scope, const TmElement *element, const char *attribute, unsigned as) {
    const TmSyntax *syntax = tm_read_call_syntax(scope, element, attribute);
    if (syntax->kind == TM_SYNTAX_BROKEN)
        return tm_broken(scope, syntax->span);
    TmDecl *decl = tm_refer(scope, syntax->name, syntax->name_span, as);
    if (decl != NULL && as == TM_AS_EVENT && !((const TmEntry *)decl)->from_host) {
        TmDiagnostic *error =
            TM_REPORT(scope, syntax->name_span, "wrong-event", "only the engine raises '%s'", syntax->name);
        tm_help(error, "declare an <event> of your own, or do the action that causes this one");
        decl = NULL;
    }
    return decl != NULL ? call_declared(scope, syntax, decl) : give_up(scope, syntax);
}
