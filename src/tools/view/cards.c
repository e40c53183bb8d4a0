/* Looks at one unit or player, and keeps only what has changed. */
#include "tools/view/cards.h"
#include "tools/view/digests.h"
#include "tools/view/misses.h"
#include "tools/view/prose.h"

#include "run/debug/debug.h"

/* A clock that is found running again no later than this after it ran out is taken to repeat. */
enum { MOST_LATENESS_MS = 250 };
enum { NO_TEXT = -1 };

/* What a row is about. Rows of many cards share it. */
typedef struct Label {
    const char *kind; /* behavior, variable, clock, field or objective */
    int behavior;     /* its entry, or -1 */
    uint32_t text;
} Label;

struct TmLabels {
    GHashTable *numbers; /* from a declaration or a listener to its label's place, plus one */
    GArray *all;
};

typedef struct Row {
    const void *subject;
    uint32_t label;
    uint32_t change; /* the latest */
    uint64_t digest; /* of its value; of a running clock, when it is next due */
    bool is_seen, is_running;
} Row;

typedef struct Change {
    trigmap_time time;
    uint32_t label;
    int32_t text;              /* NO_TEXT if the row goes */
    trigmap_time left, period; /* of a running clock; else 0 */
} Change;

typedef struct Look {
    TmTimeline *timeline;
    trigmap_world *world;
    TmCard *card;
    trigmap_time now;
    guint next; /* rows come in much the same order each time */
    const TmBehavior *behavior;
} Look;

TmLabels *tm_labels_new(void) {
    TmLabels *labels = g_new(TmLabels, 1);
    *labels = (TmLabels){g_hash_table_new(NULL, NULL), g_array_new(FALSE, FALSE, sizeof(Label))};
    return labels;
}

void tm_labels_free(TmLabels *labels) {
    g_hash_table_unref(labels->numbers);
    g_array_unref(labels->all);
    g_free(labels);
}

void tm_card_clear(TmCard *card) {
    g_clear_pointer(&card->rows, g_array_unref);
    g_clear_pointer(&card->changes, g_array_unref);
}

/* == Rows == */

static TmSentence say_label(TmView *view, const TmDecl *decl, const TmListener *listener) {
    TmSentence name = tm_say_name(view, decl);
    if (listener != NULL)
        return TM_SAY(view, "{a} ({b})", "{a}（{b}）", name, tm_say_listener(view, listener));
    return decl->category == TRIGMAP_TRIGGERS ? TM_SAY(view, "{a} (cooldown)", "{a}（冷却）", name) : name;
}

static uint32_t label_of(const Look *look, const char *kind, const TmDecl *decl, const TmListener *listener) {
    TmTimeline *timeline = look->timeline;
    TmLabels *labels = timeline->labels;
    const void *subject = listener != NULL ? (const void *)listener : decl;
    if (!g_hash_table_contains(labels->numbers, subject)) {
        Label label = {kind, look->behavior != NULL ? tm_view_entry(timeline->view, &look->behavior->decl) : -1,
                       tm_texts_add(timeline->texts, say_label(tm_timeline_scratch_view(timeline), decl, listener))};
        g_hash_table_insert(labels->numbers, (void *)subject,
                            GUINT_TO_POINTER(g_array_append_val(labels->all, label)->len));
    }
    return GPOINTER_TO_UINT(g_hash_table_lookup(labels->numbers, subject)) - 1;
}

/* The listener is that of a trigger's clock, or NULL. A new row has a digest that no value has. */
static Row *see_row(Look *look, const char *kind, const TmDecl *decl, const TmListener *listener) {
    GArray *rows = look->card->rows;
    const void *subject = listener != NULL ? (const void *)listener : decl;
    guint tried = 0;
    while (tried < rows->len && g_array_index(rows, Row, (look->next + tried) % rows->len).subject != subject)
        tried++;
    guint place = tried < rows->len ? (look->next + tried) % rows->len : rows->len;
    if (place == rows->len)
        g_array_append_val(
            rows, ((Row){.subject = subject, .label = label_of(look, kind, decl, listener), .digest = UINT64_MAX}));
    look->next = place + 1;
    g_array_index(rows, Row, place).is_seen = true;
    return &g_array_index(rows, Row, place);
}

static void change_row(const Look *look, Row *row, uint64_t digest, int32_t text, trigmap_time left) {
    row->digest = digest;
    row->is_running = false;
    row->change = look->card->changes->len;
    g_array_append_val(look->card->changes, ((Change){look->now, row->label, text, left, 0}));
}

static void show_in_row(const Look *look, Row *row, uint64_t digest, TmSentence value) {
    change_row(look, row, digest, (int32_t)tm_texts_add(look->timeline->texts, value), 0);
}

static Look begin_look(TmTimeline *timeline, trigmap_world *world, TmCard *card) {
    if (card->rows == NULL) {
        card->rows = g_array_new(FALSE, FALSE, sizeof(Row));
        card->changes = g_array_new(FALSE, FALSE, sizeof(Change));
    }
    return (Look){.timeline = timeline, .world = world, .card = card, .now = tm_game_now(world)};
}

static void end_look(const Look *look) {
    GArray *rows = look->card->rows;
    for (guint i = rows->len; i-- > 0;) {
        Row *row = &g_array_index(rows, Row, i);
        if (row->is_seen) {
            row->is_seen = false;
        } else {
            change_row(look, row, 0, NO_TEXT, 0);
            g_array_remove_index(rows, i);
        }
    }
}

/* == Behaviors == */

static void see_variable(Look *look, const TmVariable *variable, const TmSlot *value) {
    Row *row = see_row(look, "variable", &variable->decl, NULL);
    GString *text = g_string_truncate(look->timeline->scratch, 0);
    const TmType *type = variable->type;
    uint64_t digest = 0;
    if (type->has_objects) {
        tm_debug_format(look->world, text, type, value);
        digest = tm_digest_text(digest, text->str);
    }
    for (uint32_t i = 0; i < type->width && !type->has_objects; i++)
        digest = tm_digest(digest, (uint64_t)value[i].i);
    if (digest == row->digest)
        return;
    if (!type->has_objects)
        tm_debug_format(look->world, text, type, value);
    show_in_row(look, row, digest, tm_say_formatted(tm_timeline_scratch_view(look->timeline), type, text->str));
}

static void see_behavior(void *context, const TmBehavior *behavior, const TmDecl *phase, const TmSlot *variables) {
    Look *look = context;
    look->behavior = behavior;
    Row *row = see_row(look, "behavior", &behavior->decl, NULL);
    uint64_t digest = phase != NULL ? phase->id : 0;
    if (digest != row->digest) {
        tm_misses_note_behavior(look->timeline->misses, behavior);
        show_in_row(look, row, digest,
                    phase != NULL ? tm_say_name(tm_timeline_scratch_view(look->timeline), phase) : tm_words("", ""));
    }
    for (uint32_t i = 0; i < behavior->variables.count; i++)
        see_variable(look, behavior->variables.at[i], variables + behavior->variables.at[i]->offset);
}

/* A clock that runs on is one change, however often it comes round at the same pace. */
static void see_clock(void *context, const TmClockInfo *clock) {
    Look *look = context;
    Row *row = see_row(look, "clock", clock->owner, clock->listener);
    if (clock->stands) {
        TmView *view = tm_timeline_scratch_view(look->timeline);
        if (row->is_running || row->digest != (uint64_t)clock->left)
            show_in_row(look, row, (uint64_t)clock->left,
                        TM_SAY(view, "{a}, standing still", "{a}，已停止", tm_say_duration(view, clock->left)));
        return;
    }
    trigmap_time due = look->now + clock->left;
    if (row->is_running) {
        trigmap_time was_due = (trigmap_time)row->digest;
        Change *last = &g_array_index(look->card->changes, Change, row->change);
        bool came_round = was_due <= look->now && look->now - was_due <= MOST_LATENESS_MS &&
                          (last->period == 0 || last->period == due - was_due);
        if (due == was_due || came_round) {
            last->period = due == was_due ? last->period : due - was_due;
            row->digest = (uint64_t)due;
            return;
        }
    }
    change_row(look, row, (uint64_t)due, 0, clock->left);
    row->is_running = true;
}

static const TmBehaviorVisitor visitor = {see_behavior, see_clock};

/* == Fields and objectives == */

static void see_field(Look *look, const TmVariable *field, trigmap_value value) {
    Row *row = see_row(look, "field", &field->decl, NULL);
    uint64_t digest = tm_digest_value(0, &value);
    if (digest == row->digest)
        return;
    const trigmap_info *info = trigmap_map_info(look->timeline->view->map, field->decl.category, field->decl.id);
    g_autofree char *text = tm_format_briefly(look->world, info->type, value);
    show_in_row(look, row, digest, tm_say_formatted(tm_timeline_scratch_view(look->timeline), field->type, text));
}

/* The top of the card has the rest of the built-in ones. */
static bool is_on_card(const Look *look, const TmVariable *field, int64_t unit) {
    if (field->decl.origin != TRIGMAP_BUILT_IN)
        return true;
    if (field->offset == TM_UNIT_MIN_LIFE || field->offset == TM_UNIT_DORMANT)
        return tm_debug_unit_field(look->world, unit, field->offset).i != 0;
    return field->offset >= TM_UNIT_SPEED && field->offset <= TM_UNIT_COOLDOWN;
}

void tm_card_look_at_unit(TmTimeline *timeline, trigmap_world *world, TmCard *card, trigmap_unit unit) {
    const TmMap *map = timeline->view->map;
    Look look = begin_look(timeline, world, card);
    for (trigmap_id id = 1; id <= tm_map_count(map, TRIGMAP_UNIT_FIELDS); id++) {
        const TmVariable *field = tm_map_get(map, TRIGMAP_UNIT_FIELDS, id);
        trigmap_value value;
        if (is_on_card(&look, field, tm_debug_unit(unit)) && trigmap_get_field(world, unit, id, &value) == TRIGMAP_OK)
            see_field(&look, field, value);
    }
    tm_debug_visit_behaviors(world, TM_UNIT, tm_debug_unit(unit), &visitor, &look);
    end_look(&look);
}

static void see_objective(Look *look, const TmDecl *objective, const trigmap_objective *state) {
    static const char *const statuses[] = {"unknown", "active", "completed", "failed"};
    Row *row = see_row(look, "objective", objective, NULL);
    uint64_t digest =
        tm_digest(tm_digest(tm_digest_text(state->status, state->text), (uint64_t)state->done), (uint64_t)state->total);
    if (digest == row->digest)
        return;
    TmView *view = tm_timeline_scratch_view(look->timeline);
    g_autofree char *count =
        g_strdup_printf("%" G_GINT64_FORMAT " / %" G_GINT64_FORMAT, (gint64)state->done, (gint64)state->total);
    show_in_row(look, row, digest,
                TM_SAY(view, "{a} — {b}[, {c}]", "{a} — {b}[，{c}]", tm_styled(view, TM_AS_QUOTE, state->text, NULL),
                       tm_say_term(view, TM_AS_VALUE, statuses[state->status]),
                       state->total > 0 ? tm_styled(view, TM_AS_VALUE, count, NULL) : TM_UNSAID));
}

void tm_card_look_at_player(TmTimeline *timeline, trigmap_world *world, TmCard *card, trigmap_id player) {
    const TmMap *map = timeline->view->map;
    Look look = begin_look(timeline, world, card);
    bool exists = trigmap_player_name(world, player) != NULL;
    for (trigmap_id id = 1; exists && id <= tm_map_count(map, TRIGMAP_PLAYER_FIELDS); id++) {
        trigmap_value value;
        if (trigmap_get_player_field(world, player, id, &value) == TRIGMAP_OK)
            see_field(&look, tm_map_get(map, TRIGMAP_PLAYER_FIELDS, id), value);
    }
    for (trigmap_id id = 1; exists && id <= tm_map_count(map, TRIGMAP_OBJECTIVES); id++) {
        trigmap_objective state;
        if (trigmap_player_objective(world, player, id, &state) == TRIGMAP_OK &&
            state.status != TRIGMAP_OBJECTIVE_UNKNOWN)
            see_objective(&look, tm_map_get(map, TRIGMAP_OBJECTIVES, id), &state);
    }
    if (exists)
        tm_debug_visit_behaviors(world, TM_PLAYER, player, &visitor, &look);
    end_look(&look);
}

/* == The page == */

void tm_write_card(GString *out, const TmTimeline *timeline, const TmCard *card, TmTexts *page_texts) {
    tm_json_open_array(out, "card");
    for (guint i = 0; card->changes != NULL && i < card->changes->len; i++) {
        const Change *change = &g_array_index(card->changes, Change, i);
        int64_t text =
            change->text != NO_TEXT ? (int64_t)tm_page_text(timeline, page_texts, (uint32_t)change->text) : NO_TEXT;
        const int64_t numbers[] = {change->time, change->label, text, change->left, change->period};
        tm_write_numbers(out, numbers, G_N_ELEMENTS(numbers));
    }
    g_string_append_c(out, ']');
}

void tm_write_labels(GString *out, const TmTimeline *timeline, TmTexts *page_texts) {
    tm_json_open_array(out, "labels");
    for (guint i = 0; i < timeline->labels->all->len; i++) {
        const Label *label = &g_array_index(timeline->labels->all, Label, i);
        tm_json_add_item(out, json_pack("{s:s, s:i, s:I}", "kind", label->kind, "behavior", label->behavior, "text",
                                        (json_int_t)tm_page_text(timeline, page_texts, label->text)));
    }
    g_string_append_c(out, ']');
}
