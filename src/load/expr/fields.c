/* Types what follows a dot: fields, an event's parameters, options, and a behavior's names. */
#include "load/expr/fields.h"

#include "load/expr/advice.h"
#include "load/expr/completions.h"
#include "load/expr/convert.h"
#include "load/expr/expr.h"
#include "load/expr/members.h"
#include "load/expr/names.h"
#include "load/expr/types.h"

#include <string.h>

/* == Events == */

/* The parameter that all the heard events share; or NULL, with a report. */
static const TmVariable *shared_param(const TmScope *scope, const TmEventScope *event_scope, const TmSyntax *syntax) {
    const TmVariable *shared = NULL;
    for (const TmListener *listener = event_scope->listeners; listener != NULL; listener = listener->next) {
        const TmVariables *params = &listener->params;
        const TmVariable *param = tm_variables_find(params, syntax->name);
        const char *event = listener->event->decl.name;
        TmDiagnostic *error = NULL;
        if (param == NULL) {
            error = tm_report_no_member(scope, tm_naming(scope, "the event", &listener->event->decl), "parameter",
                                        syntax->name, syntax->name_span, params->at, params->count);
        } else if (shared != NULL && param->type != shared->type && !tm_is_broken(param->type)) {
            error = TM_REPORT(scope, syntax->name_span, "type-mismatch", "'%s' is %s in '%s', but %s in '%s'",
                              syntax->name, tm_describe(scope, shared->type), event_scope->listeners->event->decl.name,
                              tm_describe(scope, param->type), event);
        }
        if (error != NULL && event_scope->listeners->next != NULL)
            tm_note(error, listener->span, "with several events, only the parameters that they all share can be read");
        if (param == NULL || error != NULL || tm_is_broken(param->type))
            return NULL;
        shared = param;
    }
    return shared;
}

static TmVariable *capture(const TmScope *scope, const TmEventScope *event_scope, const TmVariable *param,
                           TmSpan span) {
    TmCapture **link = event_scope->captures;
    while (*link != NULL && strcmp((*link)->param, param->decl.name) != 0)
        link = &(*link)->next;
    if (*link == NULL) {
        const char *name = tm_arena_printf(&scope->checker->map->arena, "%s.%s", event_scope->name, param->decl.name);
        *link = TM_MAKE(scope, TmCapture);
        (*link)->param = param->decl.name;
        (*link)->variable = tm_new_local(scope, name, span, param->type);
        (*link)->variable->read_only = true;
    }
    (*link)->variable->decl.uses++;
    return (*link)->variable;
}

static TmExpr *infer_event_param(const TmScope *scope, const TmSyntax *syntax, const TmEventScope *event_scope) {
    if (event_scope == NULL || (event_scope->listeners == NULL && !event_scope->broken)) {
        TmDiagnostic *error = TM_REPORT(scope, syntax->span, "no-event", "there is no event to read here: %s",
                                        event_scope == NULL ? scope->no_event : "this trigger has no events");
        if (scope->symbol->decl->category != TRIGMAP_TRIGGERS || event_scope != NULL)
            tm_help(error, "pass the value as a parameter of an <action> or a <function>");
        return tm_broken(scope, syntax->span);
    }
    bool is_unknown = event_scope->broken || tm_complete_shared_params(scope, syntax->name, event_scope->listeners);
    const TmVariable *param = is_unknown ? NULL : shared_param(scope, event_scope, syntax);
    if (param == NULL)
        return tm_broken(scope, syntax->span);
    for (const TmListener *listener = event_scope->listeners; listener != NULL; listener = listener->next)
        tm_use(scope, &tm_variables_find(&listener->params, syntax->name)->decl, syntax->name_span);
    return tm_variable_expr(scope, capture(scope, event_scope, param, syntax->span), syntax->span);
}

/* == Names inside declarations == */

static TmExpr *infer_option(const TmScope *scope, const TmSyntax *syntax, const TmType *preset) {
    const TmOption *option = tm_find_option(scope, preset, syntax->name);
    tm_use(scope, &preset->decl, syntax->first->name_span);
    if (option == NULL) {
        tm_report_no_member(scope, tm_naming(scope, "the preset", &preset->decl), "option", syntax->name,
                            syntax->name_span, preset->options, preset->option_count);
        return tm_broken(scope, syntax->span);
    }
    tm_use(scope, &option->decl, syntax->name_span);
    return tm_decl_expr(scope, &option->decl, syntax->span);
}

static const TmSymbol *find_inside(const TmScope *scope, const TmBehavior *behavior, const char *name) {
    return g_hash_table_lookup(tm_symbol_of(scope->checker, &behavior->decl)->names, name);
}

static TmExpr *infer_phase(const TmScope *scope, const TmSyntax *syntax, const TmBehavior *behavior) {
    const TmSymbol *symbol = find_inside(scope, behavior, syntax->name);
    const TmDecl *decl = symbol != NULL ? symbol->decl : NULL;
    const char *owner = behavior->decl.name;
    tm_use(scope, &behavior->decl, syntax->first->name_span);
    bool is_own = decl != NULL && scope->behavior == behavior &&
                  (decl->category == TRIGMAP_TRIGGERS || decl->category == TRIGMAP_TIMERS);
    if (is_own || (decl != NULL && decl->category == TRIGMAP_PHASES)) {
        tm_use(scope, decl, syntax->name_span);
        return tm_decl_expr(scope, decl, syntax->span);
    }
    if (symbol == NULL) {
        tm_report_no_member(scope, tm_naming(scope, "the behavior", &behavior->decl), "phase", syntax->name,
                            syntax->name_span, behavior->phases, behavior->phase_count);
    } else if (decl != NULL) {
        TmDiagnostic *error =
            TM_REPORT(scope, syntax->name_span, "outside-behavior",
                      "'%s' is %s of '%s', and can be named only inside it", decl->name, tm_describe_decl(decl), owner);
        if (decl->category == TM_LOCALS)
            tm_help(error, "each holder has its own; read it as 'someone.%s.%s'", owner, decl->name);
    }
    return tm_broken(scope, syntax->span);
}

static bool has_fields(const TmType *type) {
    return type != NULL && (type->kind == TM_UNIT || type->kind == TM_PLAYER || type->kind == TM_RECORD ||
                            type->kind == TM_POINT || type->kind == TM_BROKEN);
}

/* NULL if the name before the dot is an ordinary value. */
static TmExpr *infer_qualified(const TmScope *scope, const TmSyntax *syntax) {
    const char *name = syntax->first->name;
    const TmLocal *local = tm_find_local(scope, name);
    if (local != NULL && local->event_scope != NULL) {
        if (local->variable != NULL)
            tm_use(scope, &local->variable->decl, syntax->first->name_span);
        return infer_event_param(scope, syntax, local->event_scope);
    }
    if (strcmp(name, "event") == 0 && local == NULL)
        return infer_event_param(scope, syntax, scope->event);
    const TmSymbol *symbol = local == NULL ? tm_find(scope, name, TM_AS_VALUE) : NULL;
    const TmDecl *decl = local != NULL ? (const TmDecl *)local->variable : symbol != NULL ? symbol->decl : NULL;
    if (decl != NULL && decl->category == TRIGMAP_BEHAVIORS)
        return infer_phase(scope, syntax, (const TmBehavior *)decl);
    if (decl != NULL && has_fields(tm_value_type(scope, decl)))
        return NULL;
    /* A value with no fields leaves the name to a preset, as with a parameter `spell` of type `spell`. */
    symbol = tm_find(scope, name, TM_AS_TYPE);
    const TmType *type = symbol != NULL ? (const TmType *)symbol->decl : NULL;
    return type != NULL && type->kind == TM_PRESET ? infer_option(scope, syntax, type) : NULL;
}

/* == Fields of values == */

static trigmap_category fields_of(TmKind holder) {
    return holder == TM_PLAYER ? TRIGMAP_PLAYER_FIELDS : TRIGMAP_UNIT_FIELDS;
}

TmVariable *tm_refer_field(const TmScope *scope, TmKind holder, const char *name, TmSpan span) {
    const TmMap *map = scope->checker->map;
    /* A map's own `dormant` means something else to it than the engine's libraries need. */
    bool is_engines = span.source != NULL && span.source->embedded && strcmp(name, "dormant") == 0;
    TmVariable *field = (is_engines ? tm_map_built_in : tm_map_find)(map, fields_of(holder), name);
    if (field != NULL) {
        tm_use(scope, &field->decl, span);
        return field;
    }
    const TmSymbol *other = tm_find(scope, name, TM_AS_ANYTHING);
    if (scope->checker->load->files_missing || (other != NULL && other->decl == NULL))
        return NULL;
    const GPtrArray *fields = map->decls[fields_of(holder)];
    TmDiagnostic *error = tm_report_no_member(scope, holder == TM_PLAYER ? "a player" : "a unit", "field", name, span,
                                              fields->pdata, fields->len);
    if (error == NULL)
        return NULL;
    if (holder == TM_UNIT && name[0] >= 'x' && name[0] <= 'z' && name[1] == '\0')
        tm_help(error, "write 'position.%s'", name);
    else if (holder == TM_UNIT && tm_map_find(map, TRIGMAP_PLAYER_FIELDS, name) != NULL)
        tm_help(error, "players have that field; for its owner's, write 'owner.%s'", name);
    else if (error->shown.help == NULL)
        tm_help(error, "a field of your own is declared by <property name=\"%s\" of=\"unit\" type=\"...\"/>", name);
    return NULL;
}

static const char *holder_name(bool is_player) {
    return is_player ? "player" : "unit";
}

void tm_check_holder(const TmScope *scope, const TmBehavior *behavior, TmKind holder, TmSpan span) {
    if (behavior->of_player != (holder == TM_PLAYER) && tm_symbol_of(scope->checker, &behavior->decl)->name != NULL) {
        TmDiagnostic *error =
            TM_REPORT(scope, span, "type-mismatch", "'%s' is a behavior of a %s, not of a %s", behavior->decl.name,
                      holder_name(behavior->of_player), holder_name(!behavior->of_player));
        tm_note(error, behavior->decl.span, "declared here, where of=\"%s\" would change that",
                holder_name(!behavior->of_player));
    }
}

static TmExpr *read_field(const TmScope *scope, const TmSyntax *syntax, TmExpr *base, TmExprKind kind,
                          TmVariable *field) {
    if (field == NULL || tm_is_broken(field->type))
        return tm_broken(scope, syntax->span);
    TmExpr *expr = tm_new_expr(scope, kind, field->type, syntax->span, 1);
    expr->args[0] = base;
    expr->variable = field;
    expr->behavior = field->behavior;
    return tm_finish(scope, expr);
}

static TmExpr *infer_behavior_field(const TmScope *scope, const TmSyntax *syntax, TmExpr *holder,
                                    const TmBehavior *behavior) {
    const TmSymbol *symbol = find_inside(scope, behavior, syntax->name);
    tm_use(scope, &behavior->decl, syntax->first->name_span);
    tm_check_holder(scope, behavior, holder->type->kind, syntax->first->name_span);
    tm_complete_behavior_fields(scope, syntax->name, behavior);
    if (symbol != NULL && symbol->decl != NULL && symbol->decl->category == TM_LOCALS) {
        tm_use(scope, symbol->decl, syntax->name_span);
        return read_field(scope, syntax, holder, TM_EXPR_BEHAVIOR_FIELD, (TmVariable *)symbol->decl);
    }
    if (strcmp(syntax->name, "phase") == 0) {
        TmExpr *expr = tm_new_expr(scope, TM_EXPR_BEHAVIOR_FIELD, tm_type_of(scope, TM_PHASE), syntax->span, 1);
        expr->args[0] = holder;
        expr->behavior = behavior;
        return tm_finish(scope, expr);
    }
    if (symbol == NULL || symbol->decl != NULL) {
        tm_report_no_member(scope, tm_naming(scope, "the behavior", &behavior->decl), "variable", syntax->name,
                            syntax->name_span, behavior->variables.at, behavior->variables.count);
    }
    return tm_broken(scope, syntax->span);
}

/* The behavior that `holder.name` stands for, or NULL. */
static const TmBehavior *behavior_after(const TmScope *scope, const TmExpr *holder, const char *name) {
    TmKind kind = holder->type->kind;
    const TmMap *map = scope->checker->map;
    if (kind != TM_UNIT && kind != TM_PLAYER)
        return NULL;
    const TmDecl *field = tm_map_find(map, fields_of(kind), name);
    return field == NULL ? tm_map_find(map, TRIGMAP_BEHAVIORS, name) : NULL;
}

static TmExpr *infer_coordinate(const TmScope *scope, const TmSyntax *syntax, TmExpr *point) {
    const char *name = syntax->name;
    if (name[0] < 'x' || name[0] > 'z' || name[1] != '\0') {
        TmDiagnostic *error = TM_REPORT(scope, syntax->name_span, "unknown-name", "a point has no field '%s'", name);
        tm_help(error, "its fields are 'x', 'y' and 'z'");
        return tm_broken(scope, syntax->span);
    }
    TmExpr *expr = tm_new_expr(scope, TM_EXPR_COORDINATE, tm_type_of(scope, TM_REAL), syntax->span, 1);
    expr->op = (uint8_t)(name[0] - 'x');
    expr->args[0] = point;
    return tm_finish(scope, expr);
}

static TmExpr *infer_record_field(const TmScope *scope, const TmSyntax *syntax, TmExpr *record) {
    const TmVariables *fields = &record->type->fields;
    TmVariable *field = tm_variables_find(fields, syntax->name);
    if (field != NULL) {
        tm_use(scope, &field->decl, syntax->name_span);
    } else {
        tm_report_no_member(scope, tm_naming(scope, "the record", &record->type->decl), "field", syntax->name,
                            syntax->name_span, fields->at, fields->count);
    }
    return read_field(scope, syntax, record, TM_EXPR_FIELD, field);
}

/* A property or a behavior that a map calls `tags` keeps the name. */
static bool means_tags(const TmScope *scope, const TmExpr *base, const char *name) {
    return (base->type->kind == TM_UNIT || base->type->kind == TM_UNIT_TYPE) && strcmp(name, "tags") == 0 &&
           tm_map_find(scope->checker->map, TRIGMAP_UNIT_FIELDS, name) == NULL;
}

static TmExpr *infer_tags(const TmScope *scope, const TmSyntax *syntax, TmExpr *base) {
    if (base->type->kind == TM_UNIT)
        base = read_field(scope, syntax, base, TM_EXPR_FIELD, scope->checker->map->unit_fields.at[TM_UNIT_KIND]);
    return tm_finish(scope, tm_built_in_call(scope, "tags_of", syntax->span, base, NULL));
}

static TmExpr *infer_type_field(const TmScope *scope, const TmSyntax *syntax, TmExpr *type) {
    TmVariable *field = tm_refer_field(scope, TM_UNIT, syntax->name, syntax->name_span);
    bool is_life = field != NULL && (field->offset == TM_UNIT_LIFE || field->offset == TM_UNIT_LIFE_PERCENT);
    if (field != NULL && !tm_unit_types_have(field)) {
        TmDiagnostic *error = TM_REPORT(scope, syntax->name_span, "type-mismatch",
                                        "only a unit has '%s', and this is a unit type", syntax->name);
        tm_help(error, is_life ? "a unit type has 'max_life'" : "its units are units_of(%s)",
                tm_quote(scope, type->span, "..."));
        field = NULL;
    }
    return read_field(scope, syntax, type, TM_EXPR_FIELD, field);
}

static TmExpr *field_of(const TmScope *scope, const TmSyntax *syntax, TmExpr *base);

static bool members_have_fields(const TmType *type) {
    return type->kind == TM_PATH ||
           (tm_type_is_list(type) && (has_fields(type->element) || type->element->kind == TM_UNIT_TYPE));
}

/* Other languages have such a field, and the members may have one too. */
static bool asks_for_length(const TmScope *scope, const TmType *list, const char *name) {
    const TmType *member = list->element;
    if (member == NULL || !g_strv_contains((const char *const[]){"count", "length", "size", NULL}, name))
        return false;
    return member->kind == TM_RECORD ? tm_variables_find(&member->fields, name) == NULL
                                     : tm_map_find(scope->checker->map, fields_of(member->kind), name) == NULL;
}

static TmExpr *infer_field_of_each(const TmScope *scope, const TmSyntax *syntax, TmExpr *list) {
    TmExpr *each = tm_begin_each(scope, tm_as_list(scope, list), syntax->span);
    return tm_finish_each(scope, each, field_of(scope, syntax, each->args[1]));
}

static TmExpr *field_of(const TmScope *scope, const TmSyntax *syntax, TmExpr *base) {
    if (base->type->kind == TM_NONE && strcmp(syntax->name, "alive") == 0)
        base = tm_convert(scope, base, tm_type_of(scope, TM_UNIT));
    TmKind kind = base->type->kind;
    tm_complete_fields(scope, syntax->name, kind);
    if (behavior_after(scope, base, syntax->name) != NULL) {
        TmDiagnostic *error = TM_REPORT(scope, syntax->name_span, "type-mismatch",
                                        "the behavior '%s' is not a field, though its variables are", syntax->name);
        tm_help(error, "add '.phase' or the name of a variable, or ask has_behavior(someone, %s)", syntax->name);
    } else if (means_tags(scope, base, syntax->name)) {
        return infer_tags(scope, syntax, base);
    } else if (kind == TM_UNIT_TYPE) {
        return infer_type_field(scope, syntax, base);
    } else if (members_have_fields(base->type) && !asks_for_length(scope, base->type, syntax->name)) {
        return infer_field_of_each(scope, syntax, base);
    } else if (kind == TM_UNIT || kind == TM_PLAYER) {
        return read_field(scope, syntax, base, TM_EXPR_FIELD,
                          tm_refer_field(scope, kind, syntax->name, syntax->name_span));
    } else if (kind == TM_POINT) {
        return infer_coordinate(scope, syntax, base);
    } else if (kind == TM_RECORD) {
        return infer_record_field(scope, syntax, base);
    } else if (kind != TM_BROKEN) {
        TmDiagnostic *error = TM_REPORT(scope, syntax->name_span, "type-mismatch", "%s has no fields, so no '%s'",
                                        tm_describe(scope, base->type), syntax->name);
        if (tm_type_is_list(base->type)) {
            tm_help(error, "its length is count(%s), and <for_each> goes through it",
                    tm_quote(scope, base->span, "..."));
        }
    }
    return tm_broken(scope, syntax->span);
}

/* A chain of dots, up to `syntax`. If it ends in `holder.behavior` and more follows, it gives the holder, and stores
 * the behavior. */
static TmExpr *infer_chain(TmScope *scope, const TmSyntax *syntax, const TmBehavior **pending) {
    const TmSyntax *before = syntax->first;
    TmExpr *whole = before->kind == TM_SYNTAX_NAME ? infer_qualified(scope, syntax) : NULL;
    if (whole != NULL)
        return whole;
    const TmBehavior *behavior = NULL;
    scope->checker->depth++;
    TmExpr *base =
        before->kind == TM_SYNTAX_FIELD ? infer_chain(scope, before, &behavior) : tm_infer(scope, before, NULL);
    scope->checker->depth--;
    if (behavior != NULL)
        return infer_behavior_field(scope, syntax, base, behavior);
    if (pending != NULL)
        *pending = behavior_after(scope, base, syntax->name);
    return pending != NULL && *pending != NULL ? base : field_of(scope, syntax, base);
}

TmExpr *tm_infer_field(TmScope *scope, const TmSyntax *syntax) {
    return infer_chain(scope, syntax, NULL);
}
