/* Writes the lines of a trace as text and as JSON. */
#include "tools/common/trace.h"

#include "tools/common/clock.h"
#include "tools/common/json.h"

void tm_append_time(GString *out, trigmap_time time) {
    g_string_append_printf(out, "%" G_GINT64_FORMAT ".%03d", time / 1000, (int)(time % 1000));
}

/* The labels are indented so that an event holds its runs, and a run its actions. */
static const struct {
    const char *label, *name;
} kinds[] = {
    [TRIGMAP_TRACE_EVENT] = {"event", "event"},      [TRIGMAP_TRACE_START] = {"  start", "start"},
    [TRIGMAP_TRACE_SKIP] = {"  skip", "skip"},       [TRIGMAP_TRACE_ACTION] = {"    do", "action"},
    [TRIGMAP_TRACE_EFFECT] = {"    =>", "effect"},   [TRIGMAP_TRACE_WAIT] = {"    wait", "wait"},
    [TRIGMAP_TRACE_RESUME] = {"  resume", "resume"}, [TRIGMAP_TRACE_END] = {"  end", "end"},
    [TRIGMAP_TRACE_ERROR] = {"    error", "error"},
};

/* A text that says no more than its label does. */
static bool is_bare(const char *text) {
    return g_strv_contains((const char *const[]){"", "starts", "ends", "waits", "goes on", NULL}, text);
}

static const char *player_name(trigmap_world *world, trigmap_id player) {
    return player ? trigmap_player_name(world, player) : NULL;
}

void tm_append_trace(GString *line, trigmap_world *world, const trigmap_trace *trace) {
    g_string_append_printf(line, "%-9s", kinds[trace->kind].label);
    const trigmap_info *trigger = trigmap_map_info(trigmap_world_map(world), TRIGMAP_TRIGGERS, trace->trigger);
    if (trigger)
        g_string_append_printf(line, " %s", trigger->name);
    const char *holder = trace->self ? trigmap_unit_name(world, trace->self) : player_name(world, trace->player);
    if (holder)
        g_string_append_printf(line, " %s%s", trigger ? "of " : "", holder);
    if (!is_bare(trace->text))
        g_string_append_printf(line, "%s %s", trigger || holder ? ":" : "", trace->text);
    if (trace->place.file)
        g_string_append_printf(line, "  (%s:%u)", trace->place.file, trace->place.line);
}

static json_t *unit_json(trigmap_world *world, trigmap_unit unit) {
    return unit ? tm_json_text(trigmap_unit_name(world, unit)) : NULL;
}

static json_t *args_json(trigmap_world *world, const trigmap_info *event, const trigmap_trace *trace) {
    json_t *args = json_object();
    for (size_t i = 0; i < trace->arg_count; i++)
        json_object_set_new(args, event->members[i]->name,
                            tm_json_text(trigmap_format(world, event->members[i]->type, trace->args[i])));
    return args;
}

void tm_append_trace_json(GString *line, trigmap_world *world, const trigmap_trace *trace) {
    const trigmap_info *trigger = trigmap_map_info(trigmap_world_map(world), TRIGMAP_TRIGGERS, trace->trigger);
    const trigmap_info *event = trigmap_map_info(trigmap_world_map(world), TRIGMAP_EVENTS, trace->event);
    trigmap_place place = trace->place;
    /* clang-format off */
    json_t *object = tm_json_object(
        "number", json_integer((json_int_t)trace->number),
        "cause", trace->cause ? json_integer((json_int_t)trace->cause) : NULL,
        "time", json_integer(tm_since_start(world, trace->time)),
        "kind", tm_json_text(kinds[trace->kind].name),
        "trigger", trigger ? tm_json_text(trigger->name) : NULL,
        "self", unit_json(world, trace->self),
        "player", tm_json_text(player_name(world, trace->player)),
        "unit", unit_json(world, trace->unit),
        "event", event ? tm_json_text(event->name) : NULL,
        "args", event ? args_json(world, event, trace) : NULL,
        "text", tm_json_text(trace->text),
        "file", tm_json_text(place.file),
        "line", place.file ? json_integer(place.line) : NULL,
        "column", place.file ? json_integer(place.column) : NULL,
        NULL);
    /* clang-format on */
    tm_json_append(line, object, JSON_COMPACT);
}
