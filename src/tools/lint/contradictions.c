/* Conditions and filters that can never match. Each part of an `and` narrows the range of the value that it tests, and
 * a range with nothing left in it is a contradiction. */
#include "model/operations.h"
#include "tools/lint/linter.h"

/* One end of a range. */
typedef struct Bound {
    int64_t at;
    TmSpan span;      /* the test or filter that sets it */
    const char *fact; /* or else what always holds */
} Bound;

typedef struct Range {
    Bound low, high;
} Range;

/* That a value compares in some way with a constant. */
typedef struct Constraint {
    const char *subject; /* the value's key; NULL if the test is of no such form */
    const TmExpr *expr;  /* the value, if it is written out */
    TmComparison how;
    int64_t with;
    TmSpan span;
} Constraint;

typedef struct Assumptions {
    TmLinter *linter;
    TmKeyTable *ranges; /* by subject */
    const char *noun;   /* of what is being checked */
    bool reported;
    const TmTrigger *trigger; /* whose event the filter is on; NULL in a wait */
    const TmListener *event;  /* what is known to have happened, or NULL */
    bool is_quiet;            /* a clash is noted, but not reported */
} Assumptions;

static TmDiagnostic *report(Assumptions *known, TmSpan span, const char *why) {
    known->reported = true;
    return tm_warning(known->linter->diagnostics, span, "never-matches", "this %s: %s", known->noun, why);
}

/* == Ranges == */

static Range natural_range(const TmExpr *expr) {
    Range range = {{.at = INT64_MIN}, {.at = INT64_MAX}};
    const TmDecl *field = expr != NULL && expr->kind == TM_EXPR_FIELD ? expr->decl : NULL;
    if (field != NULL && TM_IS_BUILT_IN(field, "life", "life_percent"))
        range.low = (Bound){.fact = "life is never below 0"};
    if (field != NULL && TM_IS_BUILT_IN(field, "life_percent"))
        range.high = (Bound){.at = 100 * TM_ONE, .fact = "life_percent is never above 100"};
    if (expr != NULL && TM_IS_CALL_OF(expr, "count", "order_count", "distance", "abs"))
        range.low = (Bound){.fact = "the value is never below 0"};
    return range;
}

static Range *range_of(Assumptions *known, const char *subject, const TmExpr *expr) {
    const void **range = tm_key_table_slot(known->linter, &known->ranges, subject);
    if (*range == NULL) {
        Range natural = natural_range(expr);
        *range = tm_arena_copy(&known->linter->scratch, &natural, sizeof natural);
    }
    return (Range *)*range;
}

static void report_clash(Assumptions *known, TmSpan span, Bound other) {
    known->reported = true;
    if (known->is_quiet)
        return;
    if (other.fact != NULL) {
        tm_help(report(known, span, other.fact), "test for something that can happen, or remove the test");
        return;
    }
    TmDiagnostic *warning = report(known, span, "it contradicts what must hold with it");
    tm_note(warning, other.span, "this must hold too");
    tm_help(warning, "correct one of the two; if either is enough, write 'or' between them, or use <any>");
}

static void narrow(Assumptions *known, Constraint constraint) {
    if (constraint.subject == NULL || known->reported || constraint.with == INT64_MIN || constraint.with == INT64_MAX)
        return;
    Range *range = range_of(known, constraint.subject, constraint.expr);
    int64_t low = constraint.how == TM_GT                              ? constraint.with + 1
                  : constraint.how == TM_GE || constraint.how == TM_EQ ? constraint.with
                                                                       : INT64_MIN;
    int64_t high = constraint.how == TM_LT                              ? constraint.with - 1
                   : constraint.how == TM_LE || constraint.how == TM_EQ ? constraint.with
                                                                        : INT64_MAX;
    if (constraint.how == TM_NE && constraint.with == range->low.at)
        low = constraint.with + 1;
    else if (constraint.how == TM_NE && constraint.with == range->high.at)
        high = constraint.with - 1;
    if (low > range->high.at || high < range->low.at) {
        report_clash(known, constraint.span, low > range->high.at ? range->high : range->low);
        return;
    }
    if (low > range->low.at)
        range->low = (Bound){.at = low, .span = constraint.span};
    if (high < range->high.at)
        range->high = (Bound){.at = high, .span = constraint.span};
}

/* == Tests == */

static void find_name(void *found, const TmExpr *expr) {
    *(bool *)found |= expr->kind == TM_EXPR_VARIABLE || expr->kind == TM_EXPR_ROUTINE_CALL;
}

/* A test of a named constant is a switch, which is meant to be off at times. */
static bool is_setting(const TmExpr *constant) {
    bool found = false;
    tm_walk_expr(&(TmWalk){.context = &found, .expression = find_name}, constant);
    return found;
}

static bool is_plain_value(const TmExpr *expr) {
    return expr->constant != NULL && tm_is_scalar(expr->type) && !is_setting(expr);
}

static Constraint constraint_of(const Assumptions *known, const TmExpr *test) {
    TmLinter *linter = known->linter;
    if (test->kind == TM_EXPR_NOT) {
        Constraint constraint = constraint_of(known, test->args[0]);
        bool is_truth = constraint.expr != NULL && constraint.expr->type->kind == TM_BOOL && constraint.how == TM_EQ;
        return (Constraint){constraint.subject, constraint.expr,
                            is_truth ? TM_EQ : tm_comparison_negated(constraint.how),
                            is_truth ? !constraint.with : constraint.with, test->span};
    }
    for (int side = 0; test->kind == TM_EXPR_COMPARE && side < 2; side++) {
        const TmExpr *value = test->args[side];
        const TmExpr *other = test->args[1 - side];
        if (is_plain_value(other))
            return (Constraint){tm_expr_key(linter, value), value,
                                side == 0 ? test->op : tm_comparison_swapped(test->op), other->constant->i, test->span};
    }
    if (test->kind == TM_EXPR_IN && test->args[1]->type->kind == TM_UNIT_TYPE && is_plain_value(test->args[1]))
        return (Constraint){tm_field_key(known->linter, tm_expr_key(linter, test->args[0]), "type"), NULL, TM_EQ,
                            test->args[1]->constant->i, test->span};
    return (Constraint){tm_expr_key(linter, test), test, TM_EQ, 1, test->span};
}

/* The type that a placed unit keeps, or NULL. */
static const TmUnitType *type_of_placed(const Assumptions *known, const TmExpr *unit) {
    const TmDecl *decl =
        unit->type->kind == TM_UNIT && is_plain_value(unit) ? tm_decl_named(known->linter, unit) : NULL;
    if (decl == NULL || known->linter->changes_types)
        return NULL;
    return (const TmUnitType *)tm_decl_named(known->linter, ((const TmPlacedUnit *)decl)->type);
}

/* What is a placed unit has that unit's type. */
static void assume_type(Assumptions *known, const char *subject, const TmExpr *unit, TmSpan span) {
    const TmUnitType *type = type_of_placed(known, unit);
    if (type != NULL)
        narrow(known, (Constraint){tm_field_key(known->linter, subject, "type"), NULL, TM_EQ, type->decl.id, span});
}

/* Reports it if the unit with this key is known to be of a type that lacks the tag. */
static bool lacks_tag(Assumptions *known, const char *unit, const TmDecl *tag, TmSpan span) {
    TmLinter *linter = known->linter;
    const Range *types = *tm_key_table_slot(linter, &known->ranges, tm_field_key(linter, unit, "type"));
    bool is_known = types != NULL && types->low.at == types->high.at && types->low.at > 0;
    const TmUnitType *type = is_known ? tm_map_get(linter->map, TRIGMAP_UNIT_TYPES, types->low.at) : NULL;
    if (type == NULL || tm_type_has_tag(type, tag->id))
        return false;
    TmDiagnostic *warning =
        report(known, span, tm_arena_printf(&linter->arena, "a '%s' has no tag '%s'", type->decl.name, tag->name));
    tm_note(warning, type->decl.span, "'%s' is declared here", type->decl.name);
    tm_help(warning, "if either is enough, write 'or' between them");
    return true;
}

/* This follows assume(), since the part that settles the type may come after the one that asks for the tag. */
static void check_tags(Assumptions *known, const TmExpr *test) {
    if (test->kind == TM_EXPR_AND) {
        check_tags(known, test->args[0]);
        check_tags(known, test->args[1]);
    } else if (test->kind == TM_EXPR_IN && test->args[1]->type->kind == TM_TAG && is_plain_value(test->args[1])) {
        const char *unit = tm_expr_key(known->linter, test->args[0]);
        const TmDecl *tag = tm_decl_named(known->linter, test->args[1]);
        if (!known->reported && unit != NULL && tag != NULL)
            lacks_tag(known, unit, tag, test->span);
    }
}

static void check_test(TmLinter *linter, const TmExpr *test, const TmListener *listener);

static void assume(Assumptions *known, const TmExpr *test) {
    if (test->constant != NULL) {
        if (test->constant->i == 0 && !known->reported && !is_setting(test))
            tm_help(report(known, test->span, "it is made of fixed values"),
                    "test something that changes; to switch a part off, test a bool <constant>");
    } else if (test->kind == TM_EXPR_AND) {
        assume(known, test->args[0]);
        assume(known, test->args[1]);
    } else if (test->kind == TM_EXPR_OR) {
        check_test(known->linter, test->args[0], known->event);
        check_test(known->linter, test->args[1], known->event);
    } else {
        narrow(known, constraint_of(known, test));
        bool is_equality = test->kind == TM_EXPR_COMPARE ? test->op == TM_EQ : test->kind == TM_EXPR_IN;
        for (int side = 0; is_equality && side < 2; side++)
            if (test->args[side]->type->kind == TM_UNIT && type_of_placed(known, test->args[1 - side]) != NULL)
                assume_type(known, tm_expr_key(known->linter, test->args[side]), test->args[1 - side], test->span);
    }
}

/* == Filters == */

static const char *param_key(const Assumptions *known, const TmListener *listener, const TmFilter *filter) {
    return tm_field_key(known->linter, "event", tm_filtered_param(listener, filter));
}

/* Takes it that one part of a filter matches. */
static void assume_match(Assumptions *known, const TmListener *listener, const TmFilter *part) {
    const TmExpr *value = part->value;
    if (value == NULL || part->is_predicate || !is_plain_value(value))
        return;
    const char *param = param_key(known, listener, part);
    const TmDecl *decl = tm_decl_named(known->linter, value);
    if (value->type == listener->params.at[part->param]->type)
        narrow(known, (Constraint){param, NULL, TM_EQ, value->constant->i, value->span});
    if (decl != NULL && decl->category == TRIGMAP_UNIT_TYPES)
        narrow(known, (Constraint){tm_field_key(known->linter, param, "type"), NULL, TM_EQ, decl->id, value->span});
    assume_type(known, param, value, value->span);
}

static void check_tag(Assumptions *known, const TmListener *listener, const TmFilter *part, const TmDecl *tag) {
    TmLinter *linter = known->linter;
    if (!lacks_tag(known, param_key(known, listener, part), tag, part->span) && tm_usage(linter, tag)->fills == 0 &&
        tm_should_report_unused(linter, tag, part->span)) {
        tm_help(report(known, part->span, tm_arena_printf(&linter->arena, "no unit type has the tag '%s'", tag->name)),
                "add tags=\"%s\" to a <unit_type>", tag->name);
    }
}

static bool is_on_in(const TmTrigger *trigger, const TmDecl *phase) {
    for (uint32_t i = 0; i < trigger->phase_count; i++)
        if (&trigger->phases[i]->decl == phase)
            return true;
    return trigger->phase_count == 0;
}

static void check_part(Assumptions *known, const TmListener *listener, const TmFilter *part) {
    TmLinter *linter = known->linter;
    const TmExpr *value = part->value;
    const TmDecl *decl = tm_decl_named(linter, value);
    const TmDecl *event = &listener->event->decl;
    bool is_about_unit = listener->params.at[part->param]->type->kind == TM_UNIT;
    if (part->is_predicate) {
        check_test(linter, value, NULL);
    } else if (value->kind == TM_EXPR_LIST && value->arg_count == 0 &&
               value->type != listener->params.at[part->param]->type) {
        tm_help(report(known, part->span, "the list is empty"), "list what it should match, or remove the filter");
    } else if (is_about_unit && is_plain_value(value) && value->constant->i == 0) {
        tm_help(report(known, part->span, "'none' matches nothing"), "write the condition <check that=\"%s == none\"/>",
                param_key(known, listener, part));
    } else if (decl != NULL && decl->category == TRIGMAP_TAGS && is_about_unit) {
        check_tag(known, listener, part, decl);
    } else if (decl != NULL && decl->category == TRIGMAP_UNITS && TM_IS_BUILT_IN(event, "unit_created")) {
        tm_help(report(known, part->span, "a placed unit raises no unit_created"), "listen for <map_starts/> instead");
    } else if (decl != NULL && TM_IS_BUILT_IN(event, "phase_starts", "phase_ends") && known->trigger != NULL &&
               !is_on_in(known->trigger, decl)) {
        tm_help(report(known, part->span, "the trigger is off in that phase"),
                "move the trigger into the phase '%s', or out of any phase", decl->name);
    }
}

static void check_listener(TmLinter *linter, const TmListener *listener, const TmTrigger *trigger) {
    TM_EACH (TmFilter, filter, listener->filters) {
        Assumptions known = {.linter = linter, .noun = "filter never matches", .trigger = trigger};
        for (const TmFilter *part = filter; part != NULL && filter->also != NULL; part = part->also)
            assume_match(&known, listener, part);
        for (const TmFilter *part = filter; part != NULL && !known.reported; part = part->also)
            if (part->value != NULL && !part->is_stance)
                check_part(&known, listener, part);
    }
    if (TM_IS_BUILT_IN(&listener->event->decl, "becomes_true", "every") && tm_listener_test(listener) != NULL)
        check_test(linter, tm_listener_test(listener), NULL);
}

/* Whether it has no alternative. */
static bool is_alone(const TmFilter *previous, const TmFilter *filter) {
    return (previous == NULL || previous->param != filter->param) &&
           (filter->next == NULL || filter->next->param != filter->param);
}

/* What a trigger's only event settles before its conditions are tested. */
static void assume_event(Assumptions *known, const TmListener *listener) {
    const TmFilter *previous = NULL;
    /* Filters that contradict each other have had their warning. */
    known->is_quiet = true;
    TM_EACH (TmFilter, filter, listener->filters) {
        for (const TmFilter *part = filter; is_alone(previous, filter) && part != NULL; part = part->also)
            assume_match(known, listener, part);
        previous = filter;
    }
    known->is_quiet = false;
    if (TM_IS_BUILT_IN(&listener->event->decl, "unit_dies") && !known->linter->revives)
        range_of(known, "event.unit.alive", NULL)->high = (Bound){.fact = "a unit that dies is gone at once"};
}

/* A filter's tag against the type that the test, and not the filter itself, has settled. */
static void check_tags_of_event(Assumptions *known, const TmListener *listener, const TmExpr *test) {
    const TmFilter *previous = NULL;
    TM_EACH (TmFilter, filter, listener->filters) {
        const TmDecl *tag =
            filter->also == NULL && !filter->is_stance ? tm_decl_named(known->linter, filter->value) : NULL;
        if (tag != NULL && tag->category == TRIGMAP_TAGS && is_alone(previous, filter) && !known->reported &&
            is_plain_value(filter->value))
            lacks_tag(known, param_key(known, listener, filter), tag, test->span);
        previous = filter;
    }
}

static void check_test(TmLinter *linter, const TmExpr *test, const TmListener *listener) {
    Assumptions known = {.linter = linter, .noun = "test is never true", .event = listener};
    if (listener != NULL && listener->next == NULL)
        assume_event(&known, listener);
    assume(&known, test);
    check_tags(&known, test);
    if (listener != NULL && listener->next == NULL)
        check_tags_of_event(&known, listener, test);
}

void tm_warn_of_contradictory_action(TmLinter *linter, const TmStmt *stmt) {
    /* What the filters have let through stays so all through the run, unless the map changes units' types. */
    const TmTrigger *trigger = linter->trigger;
    bool event_holds =
        trigger != NULL && trigger->captures != NULL && tm_stmt_has(stmt, TM_BRANCHES) && !linter->changes_types;
    if (tm_stmt_has(stmt, TM_HAS_TEST))
        check_test(linter, stmt->args[0], event_holds ? trigger->listeners : NULL);
    TM_EACH (TmListener, listener, stmt->listeners)
        check_listener(linter, listener, NULL);
}

void tm_warn_of_contradictory_trigger(TmLinter *linter, const TmTrigger *trigger) {
    TM_EACH (TmListener, listener, trigger->listeners)
        check_listener(linter, listener, trigger);
    if (trigger->conditions != NULL)
        check_test(linter, trigger->conditions, trigger->captures != NULL ? trigger->listeners : NULL);
}
