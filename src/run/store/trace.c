/* Words the lines of the trace, and hands them to the host. */
#include "run/store/trace.h"

#include "run/store/causes.h"
#include "run/store/exchange.h"

enum { VALUE_SHOWN_BYTES = 200 };

TmSpan tm_node_span(const TmGraph *graph, const TmNode *node) {
    const TmOrigin *origin = &graph->origins[node - graph->nodes];
    if (origin->expr != NULL && origin->expr->span.source != NULL && !origin->expr->span.source->embedded)
        return origin->expr->span;
    if (origin->stmt != NULL)
        return origin->stmt->span;
    return graph->owner != NULL ? graph->owner->span : (TmSpan){0};
}

TmTraceSource tm_trace_source(const TmWorld *world) {
    const TmActivation *activation = world->active;
    if (activation == NULL)
        return (TmTraceSource){0};
    const TmGraph *graph = activation->frame->graph;
    const TmStmt *stmt = graph->origins[activation->frame->node - graph->nodes].stmt;
    return (TmTraceSource){.trigger = activation->trigger,
                           .instance = activation->instance,
                           .span = stmt != NULL ? stmt->span : (TmSpan){0}};
}

void tm_trace_line(TmWorld *world, trigmap_trace_kind kind, TmTraceSource source, const char *text) {
    if (world->reports.quiet)
        return;
    if (!tm_trace_is_read(world)) {
        TM_OBSERVE(world, line, observer->context, kind, source.trigger, source.instance, text)
        return;
    }
    trigmap_trace trace = {.kind = kind,
                           .time = tm_host_time(world, world->now),
                           .trigger = source.trigger != NULL ? source.trigger->decl.id : 0,
                           .unit = tm_unit_handle(world, source.unit),
                           .place = tm_span_place(source.span),
                           .text = text};
    if (source.instance != NULL && !source.instance->behavior->of_player)
        trace.self = tm_unit_handle(world, source.instance->slots[TM_INSTANCE_SELF].i);
    else if (source.instance != NULL && tm_player_exists(world, source.instance->slots[TM_INSTANCE_SELF].i))
        trace.player = (trigmap_id)source.instance->slots[TM_INSTANCE_SELF].i;
    if (source.event != NULL) {
        trace.event = source.event->decl.id;
        trace.args = source.args;
        trace.arg_count = source.event->params.count;
    }
    tm_cause_line(world, &trace);
    world->reporting = true;
    world->reports.on_trace(world->reports.trace_context, world, &trace);
    world->reporting = false;
    TM_OBSERVE(world, line, observer->context, kind, source.trigger, source.instance, text)
}

void tm_trace_built_line(TmWorld *world, trigmap_trace_kind kind, TmTraceSource source, GString *text) {
    tm_trace_line(world, kind, source, text->str);
    g_string_free(text, TRUE);
}

void tm_append_value(const TmWorld *world, GString *out, const TmType *type, const TmSlot *value) {
    GString *text = g_string_new(NULL);
    tm_value_format(&world->values, text, type, value, VALUE_SHOWN_BYTES);
    if (text->len > VALUE_SHOWN_BYTES) {
        g_string_truncate(text, (gsize)(g_utf8_find_prev_char(text->str, text->str + VALUE_SHOWN_BYTES) - text->str));
        g_string_append(text, "...");
    }
    g_string_append_printf(out, type->kind == TM_TEXT ? "'%s'" : "%s", text->str);
    g_string_free(text, TRUE);
}

void tm_append_source(GString *out, TmSpan span) {
    bool after_space = false;
    for (uint32_t at = span.start; at < span.end; at++) {
        char byte = span.source->text[at];
        bool is_space = g_ascii_isspace(byte);
        if (!is_space || !after_space)
            g_string_append_c(out, is_space ? ' ' : byte);
        after_space = is_space;
    }
}

void tm_format_call(TmWorld *world, GString *out, const char *name, const TmVariables *params, const TmSlot *args) {
    g_string_append(out, name);
    for (uint32_t i = 0; i < params->count; i++) {
        g_string_append_printf(out, "%s%s: ", i == 0 ? "(" : ", ", params->at[i]->decl.name);
        tm_append_value(world, out, params->at[i]->type, args + params->at[i]->offset);
    }
    g_string_append(out, params->count > 0 ? ")" : "");
}

void tm_trace_event(TmWorld *world, const TmEntry *event, const TmVariables *params, const TmSlot *args,
                    TmTraceSource source) {
    if (tm_trace_is_read(world)) {
        source.event = event;
        source.args = tm_export_args(world, params, args);
        if (params->count > 0 && params->at[0]->type->kind == TM_UNIT)
            source.unit = args[0].i;
        GString *text = g_string_new(NULL);
        tm_format_call(world, text, event->decl.name, params, args);
        tm_trace_built_line(world, TRIGMAP_TRACE_EVENT, source, text);
    }
    TM_OBSERVE(world, event, observer->context, event, params, args, source.instance, source.sub)
}

void tm_trace_run(TmWorld *world, trigmap_trace_kind kind, const TmTrigger *trigger, const TmInstance *instance,
                  const char *text) {
    tm_trace_line(world, kind, (TmTraceSource){.trigger = trigger, .instance = instance, .span = trigger->decl.span},
                  text);
}

void tm_trace_unit(TmWorld *world, int64_t unit, const char *text, const TmType *type, const TmSlot *value) {
    if (!tm_trace_is_read(world))
        return;
    GString *line = g_string_new(NULL);
    tm_append_value(world, line, tm_simple_type(world->map, TM_UNIT), &(TmSlot){.i = unit});
    g_string_append_printf(line, " %s", text);
    if (type != NULL)
        tm_append_value(world, line, type, value);
    TmTraceSource source = tm_trace_source(world);
    source.unit = unit;
    tm_trace_built_line(world, TRIGMAP_TRACE_EFFECT, source, line);
}

void tm_trace_field(TmWorld *world, int64_t holder, const TmVariable *field, const TmSlot *value) {
    if (!tm_trace_is_read(world))
        return;
    bool of_unit = field->storage == TM_UNIT_FIELD;
    GString *line = g_string_new(NULL);
    tm_append_value(world, line, tm_simple_type(world->map, of_unit ? TM_UNIT : TM_PLAYER), &(TmSlot){.i = holder});
    g_string_append_printf(line, ".%s is now ", field->decl.name);
    tm_append_value(world, line, field->type, value);
    TmTraceSource source = tm_trace_source(world);
    source.unit = of_unit ? holder : 0;
    tm_trace_built_line(world, TRIGMAP_TRACE_EFFECT, source, line);
}
