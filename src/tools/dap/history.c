/* Decides when to save and which saves to drop, and repeats the user's changes. */
#include "tools/dap/history.h"

#include "base/platform.h"
#include "debug/views.h"

/* Saving takes at most a fifth of the time. */
enum { LEAST_NANOSECONDS = 20 * 1000 * 1000, PLAY_PER_SAVE = 4, MOST_SAVES = 128, MOST_BYTES = 512 << 20 };

typedef struct Save {
    uint64_t step;
    TmDebuggeeSave *save;
} Save;

typedef struct Edit {
    TmMoment moment;
    TmFrameRef frame;
    char *place, *value;
} Edit;

struct TmHistory {
    TmDebuggee *debuggee;
    GArray *saves, *edits; /* the oldest first */
    uint64_t unsaved;      /* nanoseconds of play */
    uint64_t save_cost;
    bool saves_always; /* for the tests, whose games are too short to be saved */
};

static void clear_save(void *save) {
    tm_debuggee_save_free(((Save *)save)->save);
}

static void clear_edit(void *edit) {
    g_free(((Edit *)edit)->place);
    g_free(((Edit *)edit)->value);
}

TmHistory *tm_history_new(TmDebuggee *debuggee) {
    TmHistory *history = g_new(TmHistory, 1);
    *history = (TmHistory){.debuggee = debuggee,
                           .saves = g_array_new(false, false, sizeof(Save)),
                           .edits = g_array_new(false, false, sizeof(Edit)),
                           .saves_always = g_getenv("TRIGMAP_SAVE_EVERY_STEP") != NULL};
    g_array_set_clear_func(history->saves, clear_save);
    g_array_set_clear_func(history->edits, clear_edit);
    return history;
}

void tm_history_free(TmHistory *history) {
    g_array_unref(history->saves);
    g_array_unref(history->edits);
    g_free(history);
}

/* == Saves == */

static uint64_t step_of(const TmHistory *history, guint place) {
    return g_array_index(history->saves, Save, place).step;
}

static guint saves_before(const TmHistory *history, uint64_t step) {
    guint count = history->saves->len;
    while (count > 0 && step_of(history, count - 1) >= step)
        count--;
    return count;
}

static bool has_too_many(const TmHistory *history) {
    size_t bytes = 0;
    for (guint i = 0; i < history->saves->len; i++)
        bytes += tm_debuggee_save_size(g_array_index(history->saves, Save, i).save);
    return history->saves->len > MOST_SAVES || (bytes > MOST_BYTES && history->saves->len > 2);
}

/* Drops the one that leaves the smallest gap for its distance from the present, so saves stay dense near the user. */
static void drop_one(TmHistory *history, uint64_t now) {
    guint worst = 0;
    double least = G_MAXDOUBLE;
    for (guint i = 0; i + 1 < history->saves->len; i++) {
        uint64_t step = step_of(history, i);
        double gap = (double)(step_of(history, i + 1) - (i > 0 ? step_of(history, i - 1) : 0));
        double loss = gap / (double)((step < now ? now - step : step - now) + 1);
        if (step != now && loss < least) {
            least = loss;
            worst = i;
        }
    }
    g_array_remove_index(history->saves, worst);
}

void tm_history_note_step(TmHistory *history, uint64_t step, uint64_t nanoseconds) {
    guint place = saves_before(history, step);
    bool is_saved = place < history->saves->len && step_of(history, place) == step;
    history->unsaved = is_saved ? 0 : history->unsaved + nanoseconds;
    if (is_saved ||
        (!history->saves_always && history->unsaved < MAX(LEAST_NANOSECONDS, PLAY_PER_SAVE * history->save_cost)))
        return;
    uint64_t began = tm_nanoseconds();
    Save save = {step, tm_debuggee_save(history->debuggee)};
    history->save_cost = tm_nanoseconds() - began;
    history->unsaved = 0;
    if (save.save)
        g_array_insert_val(history->saves, place, save);
    while (has_too_many(history))
        drop_one(history, step);
}

uint64_t tm_history_save_before(const TmHistory *history, uint64_t step, size_t skipped) {
    guint count = saves_before(history, step);
    return count > skipped ? step_of(history, count - 1 - (guint)skipped) : 0;
}

uint64_t tm_history_restore(TmHistory *history, uint64_t step) {
    guint count = saves_before(history, step + 1);
    const Save *save = count > 0 ? &g_array_index(history->saves, Save, count - 1) : NULL;
    history->unsaved = 0;
    return tm_debuggee_restore(history->debuggee, save ? save->save : NULL) && save ? save->step : 0;
}

/* == Edits == */

void tm_history_add_edit(TmHistory *history, TmMoment now, TmFrameRef frame, const char *place, const char *value) {
    Edit edit = {now, frame, g_strdup(place), g_strdup(value)};
    g_array_append_val(history->edits, edit);
    g_array_set_size(history->saves, saves_before(history, now.step));
}

void tm_history_forget_edits_after(TmHistory *history, TmMoment now) {
    GArray *edits = history->edits;
    while (edits->len > 0 && tm_is_before(now, g_array_index(edits, Edit, edits->len - 1).moment)) {
        g_array_set_size(history->saves, saves_before(history, g_array_index(edits, Edit, edits->len - 1).moment.step));
        g_array_set_size(edits, edits->len - 1);
    }
}

bool tm_history_has_edits_in(const TmHistory *history, uint64_t step) {
    for (guint i = 0; i < history->edits->len; i++)
        if (g_array_index(history->edits, Edit, i).moment.step == step)
            return true;
    return false;
}

bool tm_history_repeat_edits(const TmHistory *history, TmMoment now, TmInspector *inspector) {
    bool has_any = false;
    for (guint i = 0; i < history->edits->len; i++) {
        const Edit *edit = &g_array_index(history->edits, Edit, i);
        if (edit->moment.step != now.step || edit->moment.tick != now.tick)
            continue;
        TmFrameView view;
        g_free(tm_assign_formula(inspector, tm_find_frame(inspector, edit->frame, &view), edit->place, edit->value,
                                 &(bool){false}));
        has_any = true;
    }
    return has_any;
}
