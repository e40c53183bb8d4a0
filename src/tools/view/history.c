/* Keeps a game's trace with what caused each line, and chooses the lines that fit in a page. */
#include "tools/view/history.h"
#include "tools/view/timeline.h"
#include "tools/view/tracks.h"

enum { MOST_LINES_HELD = 5000000, LINES_IN_PAGE = 100000 };
enum { OUTPUT_KIND = -1 };

typedef struct TraceLine {
    trigmap_time time;
    uint64_t number; /* in the trace; an output shares that of the line before it */
    int32_t cause;   /* its place among the lines, or -1 */
    int32_t kind, unit, file;
    uint32_t trigger, text, line, column;
} TraceLine;

void tm_history_begin(TmTimeline *timeline) {
    timeline->lines = g_array_new(FALSE, FALSE, sizeof(TraceLine));
}

static TraceLine *line_at(const TmTimeline *timeline, size_t place) {
    return &g_array_index(timeline->lines, TraceLine, place);
}

static int32_t place_of(const TmTimeline *timeline, uint64_t number) {
    guint low = 0;
    guint high = timeline->lines->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (line_at(timeline, middle)->number < number)
            low = middle + 1;
        else
            high = middle;
    }
    return number != 0 && low < timeline->lines->len && line_at(timeline, low)->number == number ? (int32_t)low : -1;
}

/* An event reads as its sentence, unless that needs settings, which only its listener has. */
static uint32_t text_of(TmTimeline *timeline, trigmap_world *world, const trigmap_trace *trace) {
    const TmEntry *event = trace->event != 0 ? tm_map_get(timeline->view->map, TRIGMAP_EVENTS, trace->event) : NULL;
    if (trace->kind != TRIGMAP_TRACE_EVENT || event == NULL || event->settings.count > 0)
        return tm_timeline_text(timeline, trace->text);
    return tm_timeline_sentence(timeline,
                                tm_say_occurrence(tm_timeline_scratch_view(timeline), world, event, trace->args));
}

void tm_timeline_on_trace(void *context, trigmap_world *world, const trigmap_trace *trace) {
    TmTimeline *timeline = context;
    int self = tm_track_touch(timeline, world, trace->self);
    int unit = tm_track_touch(timeline, world, trace->unit);
    if (++timeline->lines_heard > MOST_LINES_HELD)
        return;
    TraceLine line = {.time = tm_since_start(world, trace->time),
                      .number = trace->number,
                      .cause = place_of(timeline, trace->cause),
                      .kind = (int32_t)trace->kind,
                      .unit = self >= 0 ? self : unit,
                      .file = tm_view_file(timeline->view, trace->place.file),
                      .trigger = trace->trigger,
                      .text = text_of(timeline, world, trace),
                      .line = trace->place.line,
                      .column = trace->place.column};
    g_array_append_val(timeline->lines, line);
}

void tm_timeline_add_output(TmTimeline *timeline, trigmap_time time, const char *text) {
    if (timeline->lines->len == 0 || ++timeline->lines_heard > MOST_LINES_HELD)
        return;
    TraceLine line = *line_at(timeline, timeline->lines->len - 1);
    line.cause = line.kind == OUTPUT_KIND ? line.cause : (int32_t)timeline->lines->len - 1;
    line.time = time;
    line.kind = OUTPUT_KIND;
    line.file = -1;
    line.text = tm_timeline_text(timeline, text);
    g_array_append_val(timeline->lines, line);
}

/* == Choosing lines == */

/* Each trigger has several shares of the page, so that its actions don't crowd out its later starts. */
enum { DETAILS, STARTS, SKIPS, OUTPUTS, ERRORS, SHARES_PER_TRIGGER };

static size_t share_of(const TraceLine *line) {
    size_t share = line->kind == TRIGMAP_TRACE_START   ? STARTS
                   : line->kind == TRIGMAP_TRACE_SKIP  ? SKIPS
                   : line->kind == OUTPUT_KIND         ? OUTPUTS
                   : line->kind == TRIGMAP_TRACE_ERROR ? ERRORS
                                                       : DETAILS;
    return (size_t)line->trigger * SHARES_PER_TRIGGER + share;
}

/* The most lines of one share with which all fit, so that a rare trigger loses none to a busy one. */
static uint32_t fair_quota(const uint32_t *wanted, size_t shares) {
    uint32_t low = 1;
    uint32_t high = LINES_IN_PAGE;
    while (low < high) {
        uint32_t quota = high - (high - low) / 2;
        uint64_t total = 0;
        for (size_t i = 0; i < shares; i++)
            total += MIN(wanted[i], quota);
        if (total <= LINES_IN_PAGE)
            low = quota;
        else
            high = quota - 1;
    }
    return low;
}

static bool *choose_lines(const TmTimeline *timeline) {
    guint count = timeline->lines->len;
    size_t shares = ((size_t)tm_map_count(timeline->view->map, TRIGMAP_TRIGGERS) + 1) * SHARES_PER_TRIGGER;
    uint32_t *wanted = g_new0(uint32_t, shares);
    for (guint i = 0; i < count; i++)
        wanted[share_of(line_at(timeline, i))]++;
    uint32_t quota = fair_quota(wanted, shares);
    g_free(wanted);
    uint32_t *taken = g_new0(uint32_t, shares);
    bool *chosen = g_new0(bool, count + 1);
    for (guint i = 0; i < count; i++)
        chosen[i] = taken[share_of(line_at(timeline, i))]++ < quota;
    for (guint i = count; i-- > 0;)
        if (chosen[i] && line_at(timeline, i)->cause >= 0)
            chosen[line_at(timeline, i)->cause] = true;
    g_free(taken);
    return chosen;
}

/* How often each trigger started, whichever lines are chosen. */
static json_t *starts_json(const TmTimeline *timeline) {
    uint32_t *starts = g_new0(uint32_t, timeline->view->listed->len + 1);
    for (guint i = 0; i < timeline->lines->len; i++) {
        const TraceLine *line = line_at(timeline, i);
        if (line->kind == TRIGMAP_TRACE_START)
            starts[1 + tm_view_entry_by_id(timeline->view, TRIGMAP_TRIGGERS, line->trigger)]++;
    }
    json_t *counts = json_array();
    for (guint i = 0; i < timeline->view->listed->len; i++)
        json_array_append_new(counts, json_integer(starts[i + 1]));
    g_free(starts);
    return counts;
}

void tm_write_history(GString *out, const TmTimeline *timeline, TmKeptTexts *kept) {
    bool *chosen = choose_lines(timeline);
    int32_t *places = g_new0(int32_t, timeline->lines->len + 1);
    int32_t written = 0;
    tm_json_extend(out, tm_json_object("starts", starts_json(timeline), "heard",
                                       json_integer((json_int_t)timeline->lines_heard), NULL));
    tm_json_open_array(out, "lines");
    for (guint i = 0; i < timeline->lines->len; i++) {
        const TraceLine *line = line_at(timeline, i);
        if (!chosen[i])
            continue;
        places[i] = written++;
        const int64_t numbers[] = {line->time,
                                   line->kind,
                                   line->cause >= 0 ? places[line->cause] : -1,
                                   tm_view_entry_by_id(timeline->view, TRIGMAP_TRIGGERS, line->trigger),
                                   line->unit,
                                   tm_texts_keep(kept, line->text),
                                   line->file,
                                   line->line,
                                   line->column};
        json_t *row = json_array();
        for (size_t j = 0; j < G_N_ELEMENTS(numbers); j++)
            json_array_append_new(row, json_integer(numbers[j]));
        tm_json_extend(out, row);
    }
    g_string_append_c(out, ']');
    g_free(places);
    g_free(chosen);
}
