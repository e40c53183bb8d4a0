/* The events that a trigger or a <wait_for_event> listens for, with their settings. */
#include "load/decl/listener.h"

#include "load/decl/filters.h"
#include "load/expr/attributes.h"
#include "load/expr/convert.h"
#include "load/expr/effects.h"
#include "load/expr/expr.h"
#include "load/expr/fold.h"
#include "model/calendar.h"

#include <string.h>

/* An element is never one of the map's own events. */
static const TmEntry *event_of_element(const TmScope *scope, const char *name) {
    const TmSymbol *symbol = g_hash_table_lookup(scope->checker->names, name);
    while (symbol != NULL && (symbol->decl == NULL || symbol->decl->category != TRIGMAP_EVENTS ||
                              symbol->decl->origin == TRIGMAP_FROM_MAP))
        symbol = symbol->hidden;
    return symbol != NULL ? (const TmEntry *)symbol->decl : NULL;
}

static const TmEntry *read_raised(const TmScope *scope, const TmElement *element) {
    TmSpan span;
    const char *name = tm_read_name(scope, element, "event", &span);
    const TmEntry *event = name != NULL ? (const TmEntry *)tm_refer(scope, name, span, TM_AS_EVENT) : NULL;
    if (event != NULL && !event->from_host) {
        TmDiagnostic *error = TM_REPORT(scope, span, "wrong-event", "'%s' is one of the engine's own events", name);
        tm_help(error, "listen for it with its element: <%s/>", name);
        return NULL;
    }
    return event;
}

/* NULL if it is wrong. */
static const TmEntry *read_event(const TmScope *scope, const TmElement *element, bool waiting) {
    const TmEntry *event = event_of_element(scope, element->name);
    TmSpan span = tm_element_name_span(element);
    if (event == NULL)
        return NULL;
    tm_use(scope, &event->decl, span);
    if (scope->behavior == NULL && tm_event_has(event->event_kind, TM_IN_BEHAVIOR)) {
        TM_REPORT(scope, span, "outside-behavior", "<%s> is heard only inside a <behavior>", element->name);
        return NULL;
    }
    if (waiting && tm_event_has(event->event_kind, TM_NO_WAITING)) {
        TmDiagnostic *error = TM_REPORT(scope, span, "wrong-event", "a run can't wait for <%s>", element->name);
        tm_help(error, "wait for time with <wait>, and for a test with <wait_until>");
        return NULL;
    }
    return event->native != NULL && tm_is_named(element, "raised") ? read_raised(scope, element) : event;
}

/* The parameters of value_changes take the type of what it watches. */
static TmVariables params_of_type(const TmScope *scope, const TmVariables *params, const TmType *type) {
    TmVariable **copies = TM_NEW_ARRAY(&scope->checker->scratch, TmVariable *, params->count);
    for (uint32_t i = 0; i < params->count; i++) {
        copies[i] = tm_arena_copy(&scope->checker->map->arena, params->at[i], sizeof(TmVariable));
        copies[i]->type = type;
    }
    return tm_variables_lay_out(scope->checker->map, copies, params->count);
}

static TmExpr *read_time_of_day(TmScope *scope, const TmElement *element) {
    TmExpr *at = tm_read_constant(scope, element, "at", tm_type_of(scope, TM_TEXT));
    if (at->constant != NULL && !tm_is_broken(at->type) &&
        !tm_parse_time_of_day(tm_text_bytes(at->constant->text), &(int32_t){0})) {
        tm_help(TM_REPORT(scope, tm_attribute_span(element, "at"), "bad-value", "this isn't a time of day"),
                "write hours and minutes, from at=\"00:00\" to at=\"23:59\"");
    }
    return at;
}

/* One day or many. */
static TmExpr *read_days(TmScope *scope, const TmElement *element, const TmType *many) {
    const TmSyntax *syntax = tm_read_syntax(scope, element, "days", NULL);
    TmExpr *days = tm_infer(scope, syntax, syntax->kind == TM_SYNTAX_LIST ? many : many->element);
    days = tm_convert(scope, days, tm_type_is_list(days->type) ? many : many->element);
    if (days->constant == NULL)
        return tm_require_constant(scope, days, "this <daily>'s 'days'");
    if (days->type == many && tm_list_count(days->constant->list) == 0)
        tm_help(TM_REPORT(scope, days->span, "bad-value", "with no days, this would never happen"),
                "for every day, leave 'days' out");
    return days;
}

static void read_schedule(TmScope *scope, const TmElement *element, TmListener *listener) {
    listener->settings[0] = read_time_of_day(scope, element);
    if (tm_attribute(element, "days") != NULL)
        listener->settings[1] = read_days(scope, element, listener->event->settings.at[1]->type);
}

static void read_settings(TmScope *scope, const TmElement *element, TmListener *listener) {
    const TmVariables *settings = &listener->event->settings;
    listener->settings = TM_MAKE_ARRAY(scope, TmExpr *, settings->count);
    if (listener->event->event_kind == TM_DAILY) {
        read_schedule(scope, element, listener);
        return;
    }
    for (uint32_t i = 0; i < settings->count; i++) {
        const TmVariable *setting = settings->at[i];
        const char *name = setting->decl.name;
        if (setting->type->kind == TM_PATTERN) {
            listener->settings[i] = tm_infer_concrete(scope, tm_read_syntax(scope, element, name, NULL), NULL);
            listener->params = params_of_type(scope, &listener->params, listener->settings[i]->type);
        } else if (!setting->optional || tm_attribute(element, name) != NULL) {
            listener->settings[i] = tm_read_value(scope, element, name, setting->type);
        }
    }
    const TmExpr *test = tm_listener_test(listener);
    const TmExpr *poll = tm_listener_setting(listener, "poll");
    if (test != NULL && poll == NULL && !element->incomplete)
        tm_defer_check(scope, TM_MUST_BE_WATCHABLE, test);
    else if (test == NULL && poll != NULL && !element->incomplete)
        TM_REPORT(scope, poll->span, "missing-attribute", "<%s> with 'poll' needs 'while'", element->name);
}

/* In a filter, `event` and the name of the wait are the occurrence that is being tested. */
static void read_filters_of_candidate(TmScope *scope, const TmElement *element, TmListener *listener,
                                      const TmEventScope *event_scope) {
    TmEventScope candidate = {.name = "event", .listeners = listener, .captures = &listener->captures};
    TmEventScope *outer_event = scope->event;
    const TmLocal *outer = scope->locals;
    scope->event = &candidate;
    if (event_scope->label != NULL)
        tm_push_local(scope, event_scope->name, event_scope->label)->event_scope = &candidate;
    tm_read_filters(scope, element, listener);
    tm_pop_locals(scope, outer);
    scope->event = outer_event;
}

TmListener *tm_read_listeners(TmScope *scope, const TmElement *parent, TmEventScope *event_scope) {
    bool waiting = !tm_is_named(parent, "events");
    TmListener *first = NULL;
    TmListener **link = &first;
    for (const TmElement *child = parent->children; child != NULL; child = child->next) {
        if (waiting && tm_is_named(child, "on_timeout"))
            continue;
        const TmEntry *event = child->unknown ? NULL : read_event(scope, child, waiting);
        if (event == NULL || event->params.count > TM_MOST_PARAMS) {
            event_scope->broken = true;
            continue;
        }
        TmListener *listener = TM_MAKE(scope, TmListener);
        *listener = (TmListener){.event = event, .params = event->params, .span = tm_element_tag_span(child)};
        read_settings(scope, child, listener);
        read_filters_of_candidate(scope, child, listener, event_scope);
        *link = listener;
        link = &listener->next;
    }
    event_scope->broken |= parent->incomplete;
    event_scope->listeners = first;
    return first;
}
