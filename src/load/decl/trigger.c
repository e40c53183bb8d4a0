/* Triggers, and the map's functions, texts and actions. */
#include "load/decl/trigger.h"

#include "load/decl/listener.h"
#include "load/decl/routine-actions.h"
#include "load/decl/statement.h"
#include "load/decl/tests.h"
#include "load/decl/texts.h"
#include "load/expr/advice.h"
#include "load/expr/attributes.h"
#include "load/expr/expr.h"
#include "load/expr/types.h"

#include <string.h>

static const TmElement *part_of(const TmElement *parent, const char *name) {
    TM_EACH_CHILD(child, parent) {
        if (tm_is_named(child, name))
            return child;
    }
    return NULL;
}

/* == Locals == */

static void assume_locals(TmScope *scope, const TmElement *parent) {
    for (const TmElement *child = parent->children; child != NULL; child = child->next)
        if (child->unknown)
            tm_assume_locals(scope, child);
}

static TmVariable *read_local(TmScope *scope, const TmElement *element) {
    TmVariable *local = tm_new_local(scope, NULL, tm_element_span(element), tm_read_type(scope, element));
    if (tm_value_is(element, "bank", "true"))
        TM_REPORT(scope, tm_attribute_span(element, "bank"), "bad-value",
                  "only a variable of the world can be in the bank");
    bool named = tm_read_decl(scope, element, &local->decl);
    if (tm_attribute(element, "value") != NULL)
        local->value = tm_read_value(scope, element, "value", local->type);
    const TmLocal *first = named ? tm_find_local(scope, local->decl.name) : NULL;
    bool repeated = first != NULL && first->variable != NULL;
    if (repeated)
        tm_report_duplicate(scope, local->decl.name, local->decl.span, first->variable->decl.span);
    tm_push_local(scope, local->decl.name, repeated && first->variable->type != local->type ? NULL : local);
    return local;
}

static TmVariables read_locals(TmScope *scope, const TmElement *owner) {
    const TmElement *element = part_of(owner, "locals");
    assume_locals(scope, owner);
    if (element == NULL)
        return (TmVariables){0};
    GPtrArray *locals = g_ptr_array_new();
    scope->later_locals = element;
    assume_locals(scope, element);
    TM_EACH_CHILD(child, element) {
        g_ptr_array_add(locals, read_local(scope, child));
    }
    scope->later_locals = NULL;
    TmVariables laid = tm_variables_lay_out(scope->checker->map, (TmVariable *const *)locals->pdata, locals->len);
    g_ptr_array_unref(locals);
    return laid;
}

static TmStmt *read_actions(TmScope *scope, const TmElement *owner) {
    const TmElement *element = part_of(owner, "actions");
    return element != NULL ? tm_read_block(scope, element) : NULL;
}

/* == Functions, texts and actions == */

void tm_resolve_routine(TmScope *scope, TmRoutine *routine) {
    const TmElement *element = scope->symbol->element;
    for (uint32_t i = 0; i < routine->params.count; i++)
        tm_push_local(scope, routine->params.at[i]->decl.name, routine->params.at[i]);
    routine->locals = read_locals(scope, element);
    if (routine->type == NULL)
        routine->actions = read_actions(scope, element);
    else if (tm_is_named(element, "text"))
        tm_read_wordings(scope, routine);
    else
        routine->value = tm_read_value(scope, element, "value", routine->type);
    if (routine->result != NULL)
        tm_check_returns(scope, routine);
}

/* == Conditions == */

static TmExpr *read_condition(TmScope *scope, const TmElement *element);

/* In halves, so that a long list of conditions makes a shallow tree. */
static TmExpr *join(const TmScope *scope, TmExprKind kind, TmSpan span, TmExpr *const *tests, size_t count) {
    if (count == 1)
        return tests[0];
    size_t half = (count + 1) / 2;
    TmExpr *first = join(scope, kind, span, tests, half);
    TmExpr *second = join(scope, kind, span, tests + half, count - half);
    return tm_combine(scope, kind, tm_type_of(scope, TM_BOOL), span, first, second);
}

/* NULL if there are none. */
static TmExpr *read_conditions(TmScope *scope, const TmElement *parent, TmExprKind kind) {
    size_t count = 0;
    TM_EACH_CHILD(child, parent) {
        count++;
    }
    TmExpr **tests = TM_NEW_ARRAY(&scope->checker->scratch, TmExpr *, count);
    TmExpr **test = tests;
    TM_EACH_CHILD(child, parent) {
        *test++ = read_condition(scope, child);
    }
    return count > 0 ? join(scope, kind, tm_element_span(parent), tests, count) : NULL;
}

static TmExpr *read_condition(TmScope *scope, const TmElement *element) {
    const TmType *truth = tm_type_of(scope, TM_BOOL);
    if (tm_is_named(element, "check"))
        return tm_read_value(scope, element, "that", truth);
    TmExpr *test = read_conditions(scope, element, tm_is_named(element, "any") ? TM_EXPR_OR : TM_EXPR_AND);
    if (test == NULL)
        return tm_broken(scope, tm_element_span(element));
    return tm_is_named(element, "not") ? tm_combine(scope, TM_EXPR_NOT, truth, tm_element_span(element), test, NULL)
                                       : test;
}

/* == Triggers == */

static void read_phases(const TmScope *scope, TmTrigger *trigger) {
    const TmElement *element = scope->symbol->element;
    TmDecl *owner = scope->symbol->owner->decl;
    GPtrArray *phases = g_ptr_array_new();
    if (owner->category == TRIGMAP_PHASES)
        g_ptr_array_add(phases, owner);
    else
        tm_read_names(scope, element, "phases", TM_AS_PHASE, phases);
    const TmAttribute *list = tm_attribute(element, "phases");
    if (list != NULL && list->value[strspn(list->value, " ,\t\r\n")] == '\0') {
        TmDiagnostic *error =
            TM_REPORT(scope, tm_attribute_name_span(element, list), "bad-value", "'phases' names no phase");
        tm_help(error, "leave it out for a trigger that is always on");
    }
    trigger->phase_count = phases->len;
    trigger->phases = TM_MAKE_ARRAY(scope, const TmPhase *, phases->len);
    for (guint i = 0; i < phases->len; i++)
        trigger->phases[i] = phases->pdata[i];
    g_ptr_array_unref(phases);
}

static void read_settings(TmScope *scope, TmTrigger *trigger) {
    static const char *const overlaps[] = {
        [TM_PARALLEL] = "parallel", [TM_IGNORE] = "ignore", [TM_RESTART] = "restart", [TM_QUEUE] = "queue", NULL};
    const TmElement *element = scope->symbol->element;
    trigger->enabled = tm_read_flag(scope, element, "enabled", true);
    const TmAttribute *enabled = tm_attribute(element, "enabled");
    trigger->switched = enabled != NULL && !trigger->enabled && strstr(enabled->value, "false") == NULL;
    trigger->once = tm_read_flag(scope, element, "once", false);
    int overlap = tm_read_word(scope, element, "overlap", overlaps);
    trigger->overlap = overlap < 0 ? TM_PARALLEL : (TmOverlap)overlap;
    if (tm_attribute(element, "cooldown") != NULL)
        trigger->cooldown = tm_read_value(scope, element, "cooldown", tm_type_of(scope, TM_DURATION));
    if (trigger->behavior != NULL)
        read_phases(scope, trigger);
    static const char *const outsides[] = {"restart", "pause", NULL};
    trigger->pauses = tm_read_word(scope, element, "outside", outsides) == 1;
    if (trigger->pauses && trigger->phase_count == 0 && tm_attribute(element, "phases") == NULL &&
        !element->incomplete) {
        TmDiagnostic *error = TM_REPORT(scope, tm_attribute_span(element, "outside"), "bad-value",
                                        "this trigger is always on, so it is never outside its phases");
        tm_help(error, "put it in a behavior's <phase>, or give it 'phases'");
    }
}

void tm_resolve_trigger(TmScope *scope, TmTrigger *trigger) {
    const TmElement *element = scope->symbol->element;
    const TmElement *events = part_of(element, "events");
    const TmElement *conditions = part_of(element, "conditions");
    TmEventScope *event_scope = TM_NEW(&scope->checker->scratch, TmEventScope);
    *event_scope = (TmEventScope){.name = "event", .captures = &trigger->captures};
    scope->later_locals = part_of(element, "locals");
    scope->no_event = "only function filters, locals, conditions and actions come after it";
    read_settings(scope, trigger);
    if (events != NULL)
        trigger->listeners = tm_read_listeners(scope, events, event_scope);
    for (const TmElement *child = element->children; child != NULL; child = child->next)
        event_scope->broken |= child->unknown && events == NULL;
    scope->event = event_scope;
    trigger->locals = read_locals(scope, element);
    if (conditions != NULL)
        trigger->conditions = read_conditions(scope, conditions, TM_EXPR_AND);
    trigger->actions = tm_is_named(element, "trigger") ? read_actions(scope, element) : tm_read_test(scope, trigger);
}
