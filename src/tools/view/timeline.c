/* Holds a timeline together, and words what happens in it. */
#include "tools/view/timeline.h"
#include "tools/view/cards.h"
#include "tools/view/ground.h"
#include "tools/view/history.h"
#include "tools/view/misses.h"
#include "tools/view/prose.h"
#include "tools/view/tracks.h"

enum { MOST_VALUE_CHARACTERS = 200 };

TmTimeline *tm_timeline_new(TmView *view, const char *const *kept) {
    uint32_t triggers = tm_map_count(view->map, TRIGMAP_TRIGGERS);
    TmTimeline *timeline = g_new(TmTimeline, 1);
    *timeline = (TmTimeline){.view = view,
                             .texts = tm_texts_new(),
                             .scratch = g_string_new(NULL),
                             .edits = json_array(),
                             .notices = json_array(),
                             .kept = kept,
                             .kept_found = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                             .kept_triggers = g_new0(bool, triggers + 1),
                             .tracks = tm_tracks_new(view->map),
                             .labels = tm_labels_new(),
                             .history = tm_line_history_new()};
    timeline->misses = tm_misses_new(timeline);
    for (uint32_t id = 1; kept != NULL && id <= triggers; id++)
        timeline->kept_triggers[id] =
            tm_timeline_keeps(timeline, tm_decl_full_name(&view->arena, tm_map_get(view->map, TRIGMAP_TRIGGERS, id)));
    return timeline;
}

void tm_timeline_free(TmTimeline *timeline) {
    if (timeline == NULL)
        return;
    tm_misses_free(timeline->misses);
    tm_line_history_free(timeline->history);
    tm_labels_free(timeline->labels);
    tm_tracks_free(timeline->tracks);
    g_free(timeline->kept_triggers);
    g_hash_table_unref(timeline->kept_found);
    json_decref(timeline->notices);
    json_decref(timeline->edits);
    g_string_free(timeline->scratch, TRUE);
    tm_texts_free(timeline->texts);
    tm_arena_free(&timeline->scratch_view.arena);
    g_free(timeline);
}

/* A host whose units walk by themselves may advance by many seconds at once. */
static void watch_instant(void *context, trigmap_world *world, trigmap_time next) {
    TmTimeline *timeline = context;
    if (!timeline->has_watched || tm_game_now(world) > timeline->watched)
        tm_timeline_watch(timeline, world, tm_since_start(world, next));
}

void tm_timeline_attach(TmTimeline *timeline, trigmap_world *world) {
    timeline->from_save = tm_debug_has_started(world);
    tm_misses_attach(timeline->misses, world);
    tm_debug_hear_instants(world, watch_instant, timeline);
    if (timeline->from_save)
        tm_timeline_watch(timeline, world, TRIGMAP_NEVER);
}

void tm_timeline_detach(TmTimeline *timeline, trigmap_world *world) {
    tm_timeline_watch(timeline, world, TRIGMAP_NEVER);
    tm_debug_hear_instants(world, NULL, NULL);
    tm_misses_detach(timeline->misses);
}

bool tm_timeline_keeps(TmTimeline *timeline, const char *name) {
    bool keeps = timeline->kept != NULL && g_strv_contains(timeline->kept, name);
    if (keeps)
        g_hash_table_add(timeline->kept_found, g_strdup(name));
    return keeps;
}

const char *tm_timeline_unknown_name(const TmTimeline *timeline) {
    const char *const *name = timeline->kept;
    while (name != NULL && *name != NULL && g_hash_table_contains(timeline->kept_found, *name))
        name++;
    return name != NULL ? *name : NULL;
}

uint32_t tm_timeline_text(TmTimeline *timeline, const char *text) {
    g_string_truncate(timeline->scratch, 0);
    tm_append_plain(timeline->scratch, text);
    return tm_texts_add(timeline->texts, tm_words(timeline->scratch->str, timeline->scratch->str));
}

uint32_t tm_page_text(const TmTimeline *timeline, TmTexts *page_texts, uint32_t text) {
    return tm_texts_add(page_texts, tm_texts_at(timeline->texts, text));
}

TmView *tm_timeline_scratch_view(TmTimeline *timeline) {
    TmArena arena = timeline->scratch_view.arena;
    tm_arena_reset(&arena);
    timeline->scratch_view = *timeline->view;
    timeline->scratch_view.arena = arena;
    return &timeline->scratch_view;
}

char *tm_format_briefly(trigmap_world *world, const trigmap_type *type, trigmap_value value) {
    bool is_long = value.kind == TRIGMAP_LIST && type->key == NULL && value.as.list.count > MOST_VALUE_CHARACTERS;
    size_t count = value.kind == TRIGMAP_LIST ? value.as.list.count : 0;
    if (is_long)
        value.as.list.count = MOST_VALUE_CHARACTERS;
    const char *text = trigmap_format(world, type, value);
    if (text == NULL || g_utf8_strlen(text, -1) <= MOST_VALUE_CHARACTERS)
        return g_strdup(text != NULL ? text : "?");
    g_autofree char *start = g_utf8_substring(text, 0, MOST_VALUE_CHARACTERS);
    return count > 0 ? g_strdup_printf("(%zu) %s…", count, start) : g_strconcat(start, "…", NULL);
}

TmSentence tm_say_occurrence(TmView *view, trigmap_world *world, const TmEntry *entry, const trigmap_value *args) {
    const trigmap_info *info = trigmap_map_info(view->map, entry->decl.category, entry->decl.id);
    TmPlaceholder *placeholders = TM_NEW_ARRAY(&view->arena, TmPlaceholder, entry->params.count);
    for (size_t i = 0; i < entry->params.count; i++) {
        g_autofree char *text = tm_format_briefly(world, info->members[i]->type, args[i]);
        placeholders[i] = (TmPlaceholder){.name = info->members[i]->name,
                                          .value = tm_say_formatted(view, entry->params.at[i]->type, text),
                                          .given = args[i].kind == TRIGMAP_TEXT || !g_str_equal(text, "none")};
    }
    return tm_say_entry(view, entry, placeholders, entry->params.count);
}

void tm_timeline_edit_ground(TmTimeline *timeline, trigmap_time time, const trigmap_region *region, bool blocks) {
    json_array_append_new(timeline->edits, json_pack("{s:I, s:i, s:o}", "time", (json_int_t)time, "blocks", blocks,
                                                     "shapes", tm_shapes_json(region)));
}

void tm_timeline_add_notice(TmTimeline *timeline, TmNoticeLevel level, trigmap_time time, TmSentence text,
                            const char *details) {
    static const char *const levels[] = {"plain", "warning", "error"};
    g_autofree char *shown = details != NULL ? tm_view_hide_folders(timeline->view, details) : NULL;
    json_array_append_new(timeline->notices,
                          tm_json_object("level", json_string(levels[level]), "text", tm_sentence_json(text), "time",
                                         time != TRIGMAP_NEVER ? json_integer(time) : NULL, "details",
                                         tm_json_text(shown), NULL));
}

void tm_write_timeline(GString *out, TmTimeline *timeline, TmTexts *page_texts) {
    g_string_append(out, ",\"timeline\":{");
    tm_json_extend(out, tm_json_object("start", json_integer(timeline->start), "end", json_integer(timeline->watched),
                                       "fromSave", json_boolean(timeline->from_save), "edits",
                                       json_incref(timeline->edits), "notices", json_incref(timeline->notices), NULL));
    tm_write_tracks(out, timeline, page_texts);
    tm_write_labels(out, timeline, page_texts);
    tm_write_history(out, timeline, page_texts);
    tm_write_verdicts(out, timeline->misses, page_texts);
    g_string_append_c(out, '}');
}
