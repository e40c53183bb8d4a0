/* The filters of one event, in their long and short forms. */
#include "load/decl/filters.h"

#include "load/expr/advice.h"
#include "load/expr/attributes.h"
#include "load/expr/convert.h"
#include "load/expr/effects.h"
#include "load/expr/expr.h"
#include "load/expr/fold.h"
#include "load/expr/names.h"
#include "load/expr/types.h"

#include <string.h>

/* The short form, whose kind is taken from what it names. */
enum { INFERRED_KIND = TM_BY_FUNCTION + 1 };

static const char *const kind_names[] = {
    [TM_BY_PRESET] = "preset", [TM_BY_VALUE] = "value", [TM_BY_VARIABLE] = "variable", [TM_BY_FUNCTION] = "function"};

typedef struct Filtering {
    TmScope *scope;
    TmListener *listener;
    TmFilter **first, **last; /* of each parameter */
    bool broken;
} Filtering;

static bool is_preset(const TmExpr *value) {
    bool is_named = value->kind == TM_EXPR_LITERAL && value->decl != NULL;
    return value->kind == TM_EXPR_SELF ||
           (is_named && (value->decl->category == TRIGMAP_TAGS || value->decl->category == TM_OPTIONS));
}

static bool is_variable(const TmSyntax *syntax, const TmExpr *value) {
    return syntax->kind == TM_SYNTAX_NAME && value->kind == TM_EXPR_VARIABLE && value->constant == NULL;
}

static bool is_any(const TmSyntax *syntax) {
    return syntax->kind == TM_SYNTAX_NAME && strcmp(syntax->name, "any") == 0;
}

/* The value as something that the parameter can match. */
static TmExpr *matchable(const TmScope *scope, TmExpr *value, const TmType *param) {
    if (value->type == param || tm_can_match(param, value->type))
        return value;
    if (value->type->kind == TM_LIST && !tm_type_is_list(param))
        return tm_convert(scope, value, tm_list_of(scope, param, value->span));
    if (param->kind == TM_UNIT && !tm_fits(value, param)) {
        TmDiagnostic *error =
            TM_REPORT(scope, value->span, "type-mismatch", "a unit can't match %s", tm_describe(scope, value->type));
        tm_help(error, "it matches a unit, a unit type, a player, a tag, a region or a group");
        return tm_broken(scope, value->span);
    }
    return tm_convert(scope, value, param);
}

static TmFilterKind infer_filter_kind(const TmSyntax *syntax, const TmExpr *value) {
    if (is_preset(value))
        return TM_BY_PRESET;
    return value->constant != NULL ? TM_BY_VALUE : is_variable(syntax, value) ? TM_BY_VARIABLE : TM_BY_FUNCTION;
}

static void report_kind(const TmScope *scope, const TmFilter *filter, TmFilterKind inferred) {
    static const char *const takes[] = {[TM_BY_PRESET] = "any, self, enemy, ally, a tag or a preset's option",
                                        [TM_BY_VALUE] = "a placed object or a constant",
                                        [TM_BY_VARIABLE] = "the name of a variable"};
    TmDiagnostic *error = TM_REPORT(scope, filter->span, "bad-filter", "a filter's '%s' takes %s",
                                    kind_names[filter->kind], takes[filter->kind]);
    tm_help(error, "write %s=\"%s\"", kind_names[inferred], tm_quote(scope, filter->span, "..."));
}

/* Holds a long form to the kind that it names. */
static void check_kind(const TmScope *scope, TmFilter *filter, const TmSyntax *syntax) {
    TmFilterKind inferred = infer_filter_kind(syntax, filter->value);
    if (filter->kind == inferred || filter->kind == TM_BY_FUNCTION)
        return;
    if (filter->kind == TM_BY_VALUE && inferred == TM_BY_FUNCTION)
        filter->value = tm_require_constant(scope, filter->value, "a filter's 'value'");
    else if (filter->kind != TM_BY_VALUE || inferred != TM_BY_PRESET)
        report_kind(scope, filter, inferred);
    else if (filter->value->kind == TM_EXPR_SELF)
        filter->kind = TM_BY_PRESET;
}

/* `enemy` and `ally` are presets only where the map hasn't given those names another meaning, and in the engine's
 * libraries. */
static bool read_stance(TmScope *scope, TmFilter *filter, const TmType *param, const TmSyntax *syntax) {
    if (syntax->kind != TM_SYNTAX_NAME || (param->kind != TM_UNIT && param->kind != TM_PLAYER) ||
        (strcmp(syntax->name, "enemy") != 0 && strcmp(syntax->name, "ally") != 0) ||
        tm_find_local(scope, syntax->name) != NULL ||
        (!syntax->span.source->embedded && tm_find(scope, syntax->name, TM_AS_VALUE) != NULL))
        return false;
    if (scope->behavior == NULL) {
        TmDiagnostic *error =
            TM_REPORT(scope, syntax->span, "outside-behavior",
                      "'%s' means that of 'self', so it works only inside a <behavior>", syntax->name);
        tm_help(error, "name a player, or test it with is_%s()", syntax->name);
    }
    filter->value = tm_infer_concrete(scope, syntax, tm_map_built_in(scope->checker->map, TRIGMAP_TYPES, "stance"));
    filter->is_stance = true;
    return true;
}

static TmFilter *read_filter(Filtering *filtering, uint32_t place, const TmSyntax *syntax, int kind) {
    TmScope *scope = filtering->scope;
    const TmType *param = filtering->listener->params.at[place]->type;
    TmFilter *filter = TM_MAKE(scope, TmFilter);
    *filter = (TmFilter){.param = place, .span = syntax->span};
    if ((kind == TM_BY_PRESET || kind == INFERRED_KIND) &&
        (is_any(syntax) || read_stance(scope, filter, param, syntax)))
        return filter;
    bool is_many = syntax->kind == TM_SYNTAX_LIST && !tm_type_is_list(param);
    TmExpr *value = tm_infer_concrete(scope, syntax, is_many ? tm_list_of(scope, param, syntax->span) : param);
    bool is_truth = value->type->kind == TM_BOOL;
    filter->kind = kind == INFERRED_KIND ? infer_filter_kind(syntax, value) : (TmFilterKind)kind;
    if (kind == INFERRED_KIND && is_truth && param->kind != TM_BOOL && value->constant == NULL)
        filter->kind = TM_BY_FUNCTION;
    filter->is_predicate = is_truth && filter->kind == TM_BY_FUNCTION;
    bool widens = filter->kind == TM_BY_VARIABLE && value->type->kind == TM_INT && param->kind == TM_REAL;
    filter->value = filter->is_predicate || widens ? value : matchable(scope, value, param);
    if (tm_is_broken(filter->value->type))
        return filter;
    if (filter->value->kind == TM_EXPR_CONVERT && filter->value->constant == NULL && kind != TM_BY_VALUE)
        filter->kind = TM_BY_FUNCTION;
    else if (kind != INFERRED_KIND)
        check_kind(scope, filter, syntax);
    tm_defer_check(scope, TM_MUST_NOT_BE_RANDOM, filter->value);
    return filter;
}

static void add_alternative(const Filtering *filtering, TmFilter *filter) {
    TmFilter **last = &filtering->last[filter->param];
    *(*last != NULL ? &(*last)->next : &filtering->first[filter->param]) = filter;
    *last = filter;
}

/* == The short form == */

/* Reports `not wolf` and `(ann or bob) and wolf`, which would otherwise be blamed for not being bools. */
static bool is_misjoined(const Filtering *filtering, uint32_t place, const TmSyntax *syntax) {
    const TmScope *scope = filtering->scope;
    const TmSyntax *part = syntax->kind == TM_SYNTAX_NOT || syntax->kind == TM_SYNTAX_OR ? syntax->first : NULL;
    if (part == NULL || part->kind != TM_SYNTAX_NAME || tm_find_local(scope, part->name) != NULL)
        return false;
    const TmSymbol *symbol = tm_find(scope, part->name, TM_AS_VALUE);
    const TmType *type = symbol != NULL && symbol->decl != NULL ? tm_value_type(scope, symbol->decl) : NULL;
    if (type == NULL || type->kind == TM_BOOL || tm_is_broken(type))
        return false;
    const TmVariable *param = filtering->listener->params.at[place];
    if (syntax->kind == TM_SYNTAX_OR) {
        TmDiagnostic *error = TM_REPORT(scope, syntax->span, "bad-filter", "a filter can't have 'or' inside 'and'");
        tm_help(error, "write the alternatives as a list, as in '[a, b] and c', or in full: 'a and c or b and c'");
    } else {
        TmDiagnostic *error = TM_REPORT(scope, syntax->span, "bad-filter", "a filter can't match by 'not'");
        tm_help(error, "write the test in full: 'not event.%s %s %s'", param->decl.name,
                param->type->kind == TM_UNIT ? "in" : "==", part->name);
    }
    return true;
}

/* Links the parts of `a and b and c` at *link, and returns the next link. */
static TmFilter **read_short_all(Filtering *filtering, uint32_t place, const TmSyntax *syntax, TmFilter **link) {
    if (syntax->kind == TM_SYNTAX_AND) {
        link = read_short_all(filtering, place, syntax->first, link);
        return read_short_all(filtering, place, syntax->first->next, link);
    }
    TmSyntax broken = {.span = syntax->span};
    *link = read_filter(filtering, place, is_misjoined(filtering, place, syntax) ? &broken : syntax, INFERRED_KIND);
    return &(*link)->also;
}

static void read_short(Filtering *filtering, uint32_t place, const TmSyntax *syntax) {
    if (syntax->kind == TM_SYNTAX_OR) {
        read_short(filtering, place, syntax->first);
        read_short(filtering, place, syntax->first->next);
        return;
    }
    TmFilter *filter = NULL;
    read_short_all(filtering, place, syntax, &filter);
    add_alternative(filtering, filter);
}

/* == The long form == */

/* -1 after a report. */
static int read_kind(const TmScope *scope, const TmElement *element) {
    int found = -1;
    for (int kind = TM_BY_PRESET; kind <= TM_BY_FUNCTION; kind++) {
        const TmAttribute *attribute = tm_attribute(element, kind_names[kind]);
        if (attribute != NULL && found >= 0) {
            TmDiagnostic *error =
                TM_REPORT(scope, tm_attribute_name_span(element, attribute), "bad-filter",
                          "a filter can't have both '%s' and '%s'", kind_names[found], kind_names[kind]);
            tm_help(error, "write two filters, and put them in <all> if both must match");
            return -1;
        }
        found = attribute != NULL ? kind : found;
    }
    if (found < 0 && !element->incomplete) {
        TM_REPORT(scope, tm_element_name_span(element), "bad-filter",
                  "a filter needs one of 'preset', 'value', 'variable' and 'function'");
    }
    return found;
}

/* NULL if it is wrong. */
static TmFilter *read_long(Filtering *filtering, const TmElement *element) {
    TmScope *scope = filtering->scope;
    const TmListener *listener = filtering->listener;
    const TmVariables *params = &listener->params;
    TmSpan span;
    const char *name = tm_read_name(scope, element, "param", &span);
    int kind = read_kind(scope, element);
    for (uint32_t place = 0; place < params->count && name != NULL && kind >= 0; place++) {
        const TmVariable *param = params->at[place];
        if (strcmp(param->decl.name, name) == 0) {
            tm_use(scope, &param->decl, span);
            const TmType *wanted = kind == TM_BY_VALUE ? param->type : NULL;
            return read_filter(filtering, place, tm_read_syntax(scope, element, kind_names[kind], wanted), kind);
        }
    }
    if (name != NULL && kind >= 0) {
        tm_report_no_member(scope, tm_naming(scope, "the event", &listener->event->decl), "parameter", name, span,
                            params->at, params->count);
    }
    filtering->broken = true;
    return NULL;
}

static TmFilter *read_all(Filtering *filtering, const TmElement *element) {
    TmFilter *first = NULL;
    TmFilter **link = &first;
    TM_EACH_CHILD(child, element) {
        TmFilter *filter = read_long(filtering, child);
        if (filter != NULL && first != NULL && filter->param != first->param) {
            TmDiagnostic *error = TM_REPORT(filtering->scope, tm_attribute_span(child, "param"), "bad-filter",
                                            "the filters in one <all> must be on one parameter");
            tm_help(error, "move this one out: filters on different parameters must all match anyway");
            filtering->broken = true;
        } else if (filter != NULL) {
            *link = filter;
            link = &filter->also;
        }
    }
    return first;
}

/* == `near` == */

static bool lets_any_through(const TmFilter *filter) {
    while (filter != NULL && filter->value == NULL)
        filter = filter->also;
    return filter == NULL;
}

static void check_near(const Filtering *filtering, const TmElement *element, uint32_t place) {
    const TmScope *scope = filtering->scope;
    TmSpan span = tm_element_name_span(element);
    const TmFilter *filter = filtering->first[place];
    if (filter == NULL && scope->self == tm_type_of(scope, TM_UNIT)) {
        TmFilter *self = TM_MAKE(scope, TmFilter);
        *self = (TmFilter){.kind = TM_BY_PRESET, .param = place, .value = tm_self_expr(scope, span), .span = span};
        add_alternative(filtering, self);
        return;
    }
    bool is_missing = filter == NULL && !filtering->broken;
    while (filter != NULL && !lets_any_through(filter))
        filter = filter->next;
    if (is_missing || filter != NULL) {
        TmDiagnostic *error = TM_REPORT(scope, is_missing ? span : filter->span, "bad-filter",
                                        "<%s> needs a filter on 'near' other than 'any'", element->name);
        tm_help(error, "say which units the range is measured from, as in near=\"hero\"");
    }
}

/* A change of sides is a crossing like a move, so an approach must know one stance to look for. */
static void check_stances(const Filtering *filtering, const TmElement *element, uint32_t near_place) {
    const TmFilter *first = tm_stance_filter(filtering->first[0]);
    for (uint32_t place = 0; place <= near_place; place++) {
        for (const TmFilter *filter = filtering->first[place]; filter != NULL; filter = filter->next) {
            const TmFilter *stance = tm_stance_filter(filter);
            if (place == near_place && stance != NULL) {
                tm_help(TM_REPORT(filtering->scope, stance->span, "bad-filter",
                                  "<%s> takes 'enemy' and 'ally' only for its 'unit'", element->name),
                        "measure from 'self', and filter 'unit'");
                return;
            }
            if (place != near_place &&
                (stance != NULL ? stance->value->decl : NULL) != (first != NULL ? first->value->decl : NULL)) {
                tm_help(TM_REPORT(filtering->scope, filter->span, "bad-filter",
                                  "in <%s>, 'enemy' or 'ally' must be in all the alternatives or in none",
                                  element->name),
                        "write one <%s> for each", element->name);
                return;
            }
        }
    }
}

static void read_attributes(Filtering *filtering, const TmElement *element) {
    TmScope *scope = filtering->scope;
    const TmListener *listener = filtering->listener;
    const TmVariables *params = &listener->params;
    bool is_raised = tm_is_named(element, "raised");
    for (uint32_t place = 0; place < params->count; place++) {
        const TmVariable *param = params->at[place];
        const TmAttribute *attribute = tm_attribute(element, param->decl.name);
        if (attribute != NULL && !(is_raised && strcmp(attribute->name, "event") == 0)) {
            tm_use(scope, &param->decl, tm_attribute_name_span(element, attribute));
            read_short(filtering, place, tm_read_syntax(scope, element, attribute->name, param->type));
        }
    }
    /* The schema can't know a map's events, so it lets any attribute of <raised> through. */
    for (uint32_t i = 0; is_raised && i < element->attribute_count; i++) {
        const TmAttribute *attribute = &element->attributes[i];
        if (strcmp(attribute->name, "event") != 0 && tm_variables_find(params, attribute->name) == NULL) {
            tm_report_no_member(scope, tm_naming(scope, "the event", &listener->event->decl), "parameter",
                                attribute->name, tm_attribute_name_span(element, attribute), params->at, params->count);
            filtering->broken = true;
        }
    }
}

void tm_read_filters(TmScope *scope, const TmElement *element, TmListener *listener) {
    TmArena *scratch = &scope->checker->scratch;
    const TmVariables *params = &listener->params;
    Filtering filtering = {scope, listener, TM_NEW_ARRAY(scratch, TmFilter *, params->count),
                           TM_NEW_ARRAY(scratch, TmFilter *, params->count), element->incomplete};
    read_attributes(&filtering, element);
    for (const TmElement *child = element->children; child != NULL; child = child->next) {
        TmFilter *filter = child->unknown              ? NULL
                           : tm_is_named(child, "all") ? read_all(&filtering, child)
                                                       : read_long(&filtering, child);
        filtering.broken |= filter == NULL;
        if (filter != NULL)
            add_alternative(&filtering, filter);
    }
    for (uint32_t place = 0; place < params->count; place++) {
        if (listener->event->native != NULL && strcmp(params->at[place]->decl.name, "near") == 0) {
            check_near(&filtering, element, place);
            check_stances(&filtering, element, place);
        }
    }
    TmFilter **link = &listener->filters;
    for (uint32_t place = 0; place < params->count; place++) {
        if (filtering.first[place] != NULL) {
            *link = filtering.first[place];
            link = &filtering.last[place]->next;
        }
    }
}
