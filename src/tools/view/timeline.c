/* Holds a timeline together, and words what happens in it. */
#include "tools/view/timeline.h"
#include "tools/view/ground.h"
#include "tools/view/history.h"
#include "tools/view/tracks.h"

#include "base/names.h"

#include <string.h>
#include <zlib.h>

enum { MOST_VALUE_CHARACTERS = 200 };
enum { MOST_PLAIN_BYTES = 1 << 20, PACKING_LEVEL = 5 };

TmTimeline *tm_timeline_new(TmView *view) {
    TmTimeline *timeline = g_new0(TmTimeline, 1);
    timeline->view = view;
    timeline->text_numbers = tm_name_table_new();
    timeline->texts = tm_sentence_list_new();
    timeline->scratch = g_string_new(NULL);
    timeline->edits = g_string_new("[");
    tm_timeline_text(timeline, "");
    tm_tracks_begin(timeline);
    tm_history_begin(timeline);
    return timeline;
}

void tm_timeline_free(TmTimeline *timeline) {
    if (timeline == NULL)
        return;
    tm_tracks_end(timeline);
    g_array_unref(timeline->lines);
    g_string_free(timeline->edits, TRUE);
    g_string_free(timeline->scratch, TRUE);
    g_array_unref(timeline->texts);
    g_hash_table_unref(timeline->text_numbers);
    tm_arena_free(&timeline->scratch_view.arena);
    g_free(timeline);
}

static char *copy_text(TmTimeline *timeline, const char *text) {
    return tm_arena_copy(&timeline->view->arena, text, strlen(text) + 1);
}

uint32_t tm_timeline_sentence(TmTimeline *timeline, TmSentence sentence) {
    uint32_t found = GPOINTER_TO_UINT(g_hash_table_lookup(timeline->text_numbers, sentence.in[TM_ENGLISH]));
    if (found == 0) {
        char *english = copy_text(timeline, sentence.in[TM_ENGLISH]);
        bool same = sentence.in[TM_CHINESE] == sentence.in[TM_ENGLISH];
        tm_sentence_list_add(timeline->texts,
                             tm_words(english, same ? english : copy_text(timeline, sentence.in[TM_CHINESE])));
        found = timeline->texts->len;
        g_hash_table_insert(timeline->text_numbers, english, GUINT_TO_POINTER(found));
    }
    return found - 1;
}

uint32_t tm_timeline_text(TmTimeline *timeline, const char *text) {
    g_string_truncate(timeline->scratch, 0);
    tm_append_plain(timeline->scratch, text);
    return tm_timeline_sentence(timeline, tm_words(timeline->scratch->str, timeline->scratch->str));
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
        placeholders[i] = (TmPlaceholder){
            .name = info->members[i]->name,
            .value = tm_styled(view, args[i].kind == TRIGMAP_UNIT ? TM_AS_NAME : TM_AS_VALUE, text, NULL),
            .given = args[i].kind == TRIGMAP_TEXT || !g_str_equal(text, "none")};
    }
    return tm_say_entry(view, entry, placeholders, entry->params.count);
}

void tm_timeline_edit_ground(TmTimeline *timeline, trigmap_time time, const trigmap_region *region, bool blocks) {
    tm_json_add_item(timeline->edits, json_pack("{s:I, s:i, s:o}", "time", (json_int_t)time, "blocks", blocks, "shapes",
                                                tm_shapes_json(region)));
}

uint32_t tm_texts_keep(TmKeptTexts *kept, uint32_t text) {
    if (kept->numbers[text] == 0)
        kept->numbers[text] = g_array_append_val(kept->order, text)->len;
    return kept->numbers[text] - 1;
}

static void write_plain(GString *out, const TmTimeline *timeline) {
    g_autofree uint32_t *numbers = g_new0(uint32_t, timeline->texts->len);
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    TmKeptTexts kept = {numbers, order};
    g_string_append_c(out, '{');
    tm_json_extend(
        out, tm_json_object("start", json_integer(timeline->start), "end", json_integer(timeline->watched), NULL));
    tm_json_open_array(out, "edits");
    g_string_append_c(g_string_append(out, timeline->edits->str + strlen("[")), ']');
    tm_write_tracks(out, timeline, &kept);
    tm_write_history(out, timeline, &kept);
    tm_json_open_array(out, "texts");
    for (guint i = 0; i < order->len; i++)
        tm_json_add_item(
            out, tm_sentence_json(g_array_index(timeline->texts, TmSentence, g_array_index(order, uint32_t, i))));
    g_string_append(out, "]}");
}

/* In zlib's format and Base64, or NULL if that saves nothing. The caller frees it. */
static char *pack(const GString *text) {
    uLongf size = text->len;
    Bytef *bytes = g_malloc(size);
    bool fits = compress2(bytes, &size, (const Bytef *)text->str, text->len, PACKING_LEVEL) == Z_OK;
    char *packed = fits ? g_base64_encode(bytes, size) : NULL;
    g_free(bytes);
    return packed;
}

void tm_write_timeline(GString *out, const TmTimeline *timeline) {
    g_autoptr(GString) plain = g_string_new(NULL);
    write_plain(plain, timeline);
    g_autofree char *packed = plain->len > MOST_PLAIN_BYTES ? pack(plain) : NULL;
    if (packed != NULL)
        tm_json_extend(out, tm_json_object("timeline", json_string_nocheck(packed), NULL));
    else
        g_string_append(g_string_append(out, ",\"timeline\":"), plain->str);
}
