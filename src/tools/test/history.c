/* Keeps the lines of a test's trace, in memory that doesn't grow with the test's length. */
#include "tools/test/history.h"

#include "tools/common/trace.h"

#include <string.h>

enum { RECENT_LINES = 20000 };

struct TmTestHistory {
    GPtrArray *lines;
    guint limit; /* at which it is next thinned out */
    GString *text;
};

TmTestHistory *tm_test_history_new(void) {
    TmTestHistory *history = g_new(TmTestHistory, 1);
    *history = (TmTestHistory){g_ptr_array_new_with_free_func(g_free), 2 * RECENT_LINES, g_string_new(NULL)};
    return history;
}

void tm_test_history_free(TmTestHistory *history) {
    g_ptr_array_unref(history->lines);
    g_string_free(history->text, true);
    g_free(history);
}

const GPtrArray *tm_test_history_lines(const TmTestHistory *history) {
    return history->lines;
}

static bool is_same_place(trigmap_place a, trigmap_place b) {
    return a.file == b.file && a.line == b.line && a.column == b.column;
}

static guint hash_origin(const void *item) {
    const TmPastLine *line = item;
    return ((line->place.line * 31 + line->place.column) * 31 + line->trigger + line->event) * 31 + line->kind;
}

static gboolean has_same_origin(const void *one, const void *other) {
    const TmPastLine *a = one, *b = other;
    return a->kind == b->kind && a->trigger == b->trigger && a->event == b->event && is_same_place(a->place, b->place);
}

static void thin_out(TmTestHistory *history) {
    g_autoptr(GHashTable) counts = g_hash_table_new(hash_origin, has_same_origin);
    GPtrArray *lines = history->lines;
    for (guint i = lines->len - RECENT_LINES; i-- > 0;) {
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, lines->pdata[i]));
        if (count < TM_EVIDENCE_LINES)
            g_hash_table_insert(counts, lines->pdata[i], GUINT_TO_POINTER(count + 1));
        else
            g_clear_pointer(&lines->pdata[i], g_free);
    }
    guint kept = 0;
    for (guint i = 0; i < lines->len; i++) {
        void *line = g_steal_pointer(&lines->pdata[i]);
        if (line)
            lines->pdata[kept++] = line;
    }
    g_ptr_array_set_size(lines, (gint)kept);
    history->limit = 2 * kept;
}

void tm_test_history_add(TmTestHistory *history, trigmap_world *world, const trigmap_trace *trace) {
    GPtrArray *lines = history->lines;
    TmPastLine *last = lines->len > 0 ? lines->pdata[lines->len - 1] : NULL;
    if (last && trace->kind == TRIGMAP_TRACE_EFFECT && is_same_place(last->place, trace->place))
        last->has_effect = true;
    GString *text = g_string_truncate(history->text, 0);
    tm_append_trace(text, world, trace);
    const char *place = trace->place.file ? g_strrstr(text->str, trace->place.file) : NULL;
    TmPastLine *line = g_malloc(sizeof *line + text->len + 1);
    *line = (TmPastLine){.time = trace->time,
                         .number = trace->number,
                         .cause = trace->cause,
                         .place = trace->place,
                         .kind = trace->kind,
                         .trigger = trace->trigger,
                         .event = trace->event,
                         .holder = trace->self ? trace->self : trace->player,
                         .words_size = place ? (size_t)(place - text->str) : text->len};
    memcpy(line->text, text->str, text->len + 1);
    g_ptr_array_add(lines, line);
    if (lines->len >= history->limit)
        thin_out(history);
}
