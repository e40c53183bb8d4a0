/* Keeps a game's trace with what caused each line, and writes the lines that fit in a page. */
#include "tools/view/history.h"
#include "tools/view/quotas.h"
#include "tools/view/remarks.h"
#include "tools/view/tracks.h"

#include "model/walk.h"

#include <string.h>

enum { MOST_LINES_HELD = 5000000 };

/* Where lines come from. */
typedef struct Place {
    const char *file;
    uint32_t line, column;
    uint32_t number;
    TmLineSource source; /* looked for once the game is over */
} Place;

struct TmLineHistory {
    GArray *lines;
    uint64_t heard;       /* lines of the trace and outputs, held or not */
    trigmap_time full_at; /* when no more could be held; or TRIGMAP_NEVER */
    GHashTable *place_set;
    GPtrArray *places;
    int32_t last_traced, last_action, last_event; /* or -1 */
    GString *event;                               /* the last one's text */
};

static guint hash_place(const void *key) {
    const Place *place = key;
    return g_direct_hash(place->file) ^ (place->line * 131 + place->column);
}

static gboolean places_equal(const void *first, const void *second) {
    const Place *a = first;
    const Place *b = second;
    return a->file == b->file && a->line == b->line && a->column == b->column;
}

static Place *find_place(const TmLineHistory *history, trigmap_place at) {
    return g_hash_table_lookup(history->place_set, &(Place){.file = at.file, .line = at.line, .column = at.column});
}

static uint32_t number_of_place(TmLineHistory *history, trigmap_place at) {
    Place *place = find_place(history, at);
    if (place == NULL) {
        place = g_new(Place, 1);
        *place = (Place){.file = at.file, .line = at.line, .column = at.column, .number = history->places->len};
        g_ptr_array_add(history->places, place);
        g_hash_table_add(history->place_set, place);
    }
    return place->number;
}

TmLineHistory *tm_line_history_new(void) {
    TmLineHistory *history = g_new(TmLineHistory, 1);
    *history = (TmLineHistory){.lines = g_array_new(FALSE, FALSE, sizeof(TmLine)),
                               .full_at = TRIGMAP_NEVER,
                               .place_set = g_hash_table_new(hash_place, places_equal),
                               .places = g_ptr_array_new_with_free_func(g_free),
                               .last_traced = -1,
                               .last_action = -1,
                               .last_event = -1,
                               .event = g_string_new(NULL)};
    number_of_place(history, (trigmap_place){0});
    return history;
}

void tm_line_history_free(TmLineHistory *history) {
    g_array_unref(history->lines);
    g_hash_table_unref(history->place_set);
    g_ptr_array_unref(history->places);
    g_string_free(history->event, TRUE);
    g_free(history);
}

/* == Hearing lines == */

static TmLine *line_at(const TmLineHistory *history, size_t place) {
    return &g_array_index(history->lines, TmLine, place);
}

bool tm_line_history_has_room(const TmTimeline *timeline) {
    return timeline->history->full_at == TRIGMAP_NEVER;
}

static int32_t add_line(TmLineHistory *history, TmLine line) {
    g_array_append_val(history->lines, line);
    if (history->lines->len == MOST_LINES_HELD)
        history->full_at = line.time;
    return (int32_t)history->lines->len - 1;
}

static int32_t find_line(const TmLineHistory *history, uint64_t number) {
    guint low = 0;
    guint high = history->lines->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (line_at(history, middle)->number < number)
            low = middle + 1;
        else
            high = middle;
    }
    return number != 0 && low < history->lines->len && line_at(history, low)->number == number ? (int32_t)low : -1;
}

/* Such as the source of a blow. */
static trigmap_unit other_unit(const trigmap_trace *trace) {
    for (size_t i = 0; i < trace->arg_count; i++)
        if (trace->args[i].kind == TRIGMAP_UNIT && trace->args[i].as.unit != trace->unit)
            return trace->args[i].as.unit;
    return 0;
}

/* Only the lines that a page holds are worded, but for events, whose arguments are at hand only now. One with settings
 * is told by its listener. */
static void set_text(TmTimeline *timeline, trigmap_world *world, const trigmap_trace *trace, TmLine *line) {
    const TmEntry *event = trace->event != 0 ? tm_map_get(timeline->view->map, TRIGMAP_EVENTS, trace->event) : NULL;
    line->is_raw = trace->kind != TRIGMAP_TRACE_EVENT || event == NULL || event->settings.count > 0;
    line->text = line->is_raw ? tm_timeline_text(timeline, trace->text)
                              : tm_texts_add(timeline->texts, tm_say_occurrence(tm_timeline_scratch_view(timeline),
                                                                                world, event, trace->args));
}

void tm_timeline_on_trace(void *context, trigmap_world *world, const trigmap_trace *trace) {
    TmTimeline *timeline = context;
    TmLineHistory *history = timeline->history;
    TmLine line = {.time = tm_since_start(world, trace->time),
                   .number = trace->number,
                   .kind = (int8_t)trace->kind,
                   .trigger = trace->trigger,
                   .player = trace->player};
    line.self = tm_track_touch(timeline, world, trace->self);
    line.unit = tm_track_touch(timeline, world, trace->unit);
    line.other = tm_track_touch(timeline, world, other_unit(trace));
    tm_track_touch_player(timeline, world, trace->player);
    history->heard++;
    if (trace->kind == TRIGMAP_TRACE_ERROR && timeline->errors++ == 0)
        timeline->first_error = line.time;
    if (!tm_line_history_has_room(timeline))
        return;
    line.cause = find_line(history, trace->cause);
    line.place = number_of_place(history, trace->place);
    set_text(timeline, world, trace, &line);
    history->last_traced = add_line(history, line);
    if (trace->kind == TRIGMAP_TRACE_ACTION)
        history->last_action = history->last_traced;
    if (trace->kind == TRIGMAP_TRACE_EVENT) {
        history->last_event = history->last_traced;
        g_string_assign(history->event, trace->text);
    }
}

void tm_timeline_add_output(TmTimeline *timeline, trigmap_time time, const char *text) {
    TmLineHistory *history = timeline->history;
    history->heard++;
    if (history->last_traced < 0 || !tm_line_history_has_room(timeline))
        return;
    TmLine line = *line_at(history, (size_t)history->last_traced);
    line.cause = history->last_traced;
    line.time = time;
    line.kind = TM_OUTPUT_LINE;
    line.text = tm_timeline_text(timeline, text);
    line.is_raw = false;
    add_line(history, line);
}

static bool is_players(TmTriggerRef who) {
    return who.trigger->behavior != NULL && who.trigger->behavior->of_player;
}

static TmLine line_about(const TmTimeline *timeline, TmTriggerRef who) {
    return (TmLine){.cause = -1,
                    .self = is_players(who) ? -1 : tm_track_of_holder(timeline, who.holder),
                    .unit = -1,
                    .other = -1,
                    .trigger = who.trigger->decl.id,
                    .player = is_players(who) ? (uint32_t)who.holder : 0};
}

bool tm_line_history_keeps(const TmTimeline *timeline, TmTriggerRef who) {
    TmLine line = line_about(timeline, who);
    return tm_is_kept(timeline, &line);
}

/* The trace has no line for an approach or a change that the filters turn away. */
static TmSentence with_unheard_event(TmView *view, const TmAside *aside) {
    const TmListener *listener = aside->who.trigger->listeners;
    while (listener != NULL && !g_str_has_prefix(aside->event, listener->event->decl.name))
        listener = listener->next;
    g_autoptr(GString) event = g_string_new(NULL);
    tm_append_plain(event, aside->event);
    return listener != NULL
               ? TM_SAY(view, "{a}[ ← {b}]", "{a}[ ← {b}]", aside->text, tm_say_event_args(view, listener, event->str))
               : aside->text;
}

void tm_line_history_add_aside(TmTimeline *timeline, trigmap_world *world, const TmAside *aside) {
    TmLineHistory *history = timeline->history;
    if (!tm_line_history_has_room(timeline))
        return;
    TmLine line = line_about(timeline, aside->who);
    line.time = tm_game_now(world);
    line.number = history->last_traced >= 0 ? line_at(history, (size_t)history->last_traced)->number : 0;
    line.kind = (int8_t)aside->kind;
    line.place = number_of_place(history, tm_span_place(aside->place));
    line.is_sure = aside->is_sure;
    const TmLine *event = history->last_event >= 0 ? line_at(history, (size_t)history->last_event) : NULL;
    bool was_heard = aside->event != NULL && event != NULL && event->time == line.time &&
                     g_str_equal(aside->event, history->event->str);
    line.cause = was_heard ? history->last_event : aside->follows_action ? history->last_action : -1;
    line.text = tm_texts_add(timeline->texts, aside->event != NULL && !was_heard
                                                  ? with_unheard_event(&timeline->scratch_view, aside)
                                                  : aside->text);
    add_line(history, line);
}

void tm_line_history_explain_skip(TmTimeline *timeline, const TmAside *aside) {
    TmLineHistory *history = timeline->history;
    TmLine *line = history->last_traced >= 0 ? line_at(history, (size_t)history->last_traced) : NULL;
    if (line == NULL || line->kind != TRIGMAP_TRACE_SKIP || line->trigger != aside->who.trigger->decl.id)
        return;
    line->text = tm_texts_add(timeline->texts, aside->text);
    line->place = number_of_place(history, tm_span_place(aside->place));
    line->is_raw = false;
    line->is_sure = aside->is_sure;
}

/* == The page == */

static void note_statement(void *context, const TmStmt *stmt) {
    Place *place = stmt->span.source != NULL ? find_place(context, tm_span_place(stmt->span)) : NULL;
    if (place != NULL)
        place->source.stmt = stmt;
}

static void note_listener(void *context, const TmListener *listener) {
    Place *place = listener->span.source != NULL ? find_place(context, tm_span_place(listener->span)) : NULL;
    if (place != NULL)
        place->source.listener = listener;
}

static void find_sources(TmLineHistory *history, const TmMap *map) {
    TmWalk walk = {.context = history, .statement = note_statement, .listener = note_listener};
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_TRIGGERS); id++)
        tm_walk_trigger(&walk, tm_map_get(map, TRIGMAP_TRIGGERS, id));
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_MAP_ACTIONS); id++)
        tm_walk_routine(&walk, tm_map_get(map, TRIGMAP_MAP_ACTIONS, id));
}

/* `worded` remembers the page's number for each pair of a raw text and a place. */
static uint32_t word_line(TmTimeline *timeline, const TmLine *line, TmTexts *page_texts, GHashTable *worded) {
    if (!line->is_raw)
        return tm_page_text(timeline, page_texts, line->text);
    /* GLib hashes the low half alone. */
    uint64_t key = (uint64_t)line->place << 32 | (line->text ^ line->place * 40503U);
    void *known = NULL;
    if (g_hash_table_lookup_extended(worded, &key, NULL, &known))
        return GPOINTER_TO_UINT(known);
    const Place *place = timeline->history->places->pdata[line->place];
    const char *text = tm_texts_at(timeline->texts, line->text).in[TM_ENGLISH];
    uint32_t number = tm_texts_add(page_texts, tm_say_remark(tm_timeline_scratch_view(timeline),
                                                             (trigmap_trace_kind)line->kind, text, place->source));
    g_hash_table_insert(worded, g_memdup2(&key, sizeof key), GUINT_TO_POINTER(number));
    return number;
}

/* Times and causes are written as steps back, which pack far better. Returns how many of the trace's lines it wrote. */
static uint64_t write_lines(GString *out, TmTimeline *timeline, const bool *chosen, TmTexts *page_texts) {
    const TmLineHistory *history = timeline->history;
    g_autoptr(GHashTable) worded = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    int32_t *rows = g_new0(int32_t, history->lines->len + 1);
    int32_t written = 0;
    uint64_t traced = 0;
    trigmap_time before = 0;
    tm_json_open_array(out, "lines");
    for (guint i = 0; i < history->lines->len; i++) {
        const TmLine *line = line_at(history, i);
        if (!chosen[i])
            continue;
        rows[i] = written++;
        traced += line->kind >= TM_OUTPUT_LINE;
        const int64_t numbers[] = {line->time - before,
                                   line->kind,
                                   line->cause >= 0 ? rows[i] - rows[line->cause] : 0,
                                   tm_view_entry_by_id(timeline->view, TRIGMAP_TRIGGERS, line->trigger),
                                   line->self,
                                   line->player,
                                   line->unit,
                                   word_line(timeline, line, page_texts, worded),
                                   line->place};
        tm_write_numbers(out, numbers, G_N_ELEMENTS(numbers));
        before = line->time;
    }
    g_string_append_c(out, ']');
    g_free(rows);
    return traced;
}

void tm_write_history(GString *out, TmTimeline *timeline, TmTexts *page_texts) {
    TmLineHistory *history = timeline->history;
    find_sources(history, timeline->view->map);
    json_t *cut_units = json_array();
    bool *chosen = tm_choose_lines(timeline, history->lines, cut_units);
    uint64_t traced = write_lines(out, timeline, chosen, page_texts);
    g_free(chosen);
    tm_json_open_array(out, "places");
    for (guint i = 0; i < history->places->len; i++) {
        const Place *place = history->places->pdata[i];
        tm_write_numbers(out, (const int64_t[]){tm_view_file(timeline->view, place->file), place->line}, 2);
    }
    g_string_append_c(out, ']');
    tm_json_extend(out,
                   tm_json_object("leftOut", json_integer((json_int_t)(history->heard - traced)), "cutUnits", cut_units,
                                  "fullAt", tm_line_history_has_room(timeline) ? NULL : json_integer(history->full_at),
                                  NULL));
}
