/* Pairs unnamed triggers by their texts, among the map's own and within each behavior: first those that are unchanged,
 * and then the most alike, as long as they are alike enough for one to be an edit of the other. */
#include "run/save/pair-triggers.h"

#include "run/save/pair-statements.h"

#include <string.h>

/* Likeness goes from 0 to SAME. Past MOST_COMPARISONS, each trigger is compared only with those near its place. */
enum { SAME = 1000, MOST_COMPARISONS = 200000, LEAST_REACH = 4 };

typedef struct Trigger {
    uint32_t number; /* in its table */
    bool named, has_sketch;
    TmSketch sketch;
    uint32_t before, after; /* the map's numbers of the nearest paired triggers, or 0 */
} Trigger;

/* The triggers of the map itself, or of one behavior, in the order of the file. */
typedef struct Scope {
    TmReader *reader;
    TmMatch *match;
    GArray *old, *new; /* of Trigger */
} Scope;

typedef struct Candidate {
    int score;
    uint32_t saved, number;
} Candidate;

static Trigger *trigger_at(const GArray *triggers, guint i) {
    return &g_array_index(triggers, Trigger, i);
}

static uint32_t partner(const Scope *scope, const GArray *side, guint i) {
    uint32_t number = trigger_at(side, i)->number;
    if (side == scope->old)
        return scope->match->to[number];
    return scope->match->from[number] != 0 ? number : 0;
}

/* Keeps those that are still unpaired, each with the paired ones that it stands between. */
static void keep_unpaired(const Scope *scope, GArray *side) {
    uint32_t last = 0;
    for (guint i = side->len; i-- > 0; last = partner(scope, side, i) != 0 ? partner(scope, side, i) : last)
        trigger_at(side, i)->after = last;
    guint kept = 0;
    last = 0;
    for (guint i = 0; i < side->len; i++) {
        trigger_at(side, i)->before = last;
        if (partner(scope, side, i) != 0)
            last = partner(scope, side, i);
        else
            *trigger_at(side, kept++) = *trigger_at(side, i);
    }
    g_array_set_size(side, kept);
}

/* The unpaired ones by their text, each text with a queue of them. */
static GHashTable *by_text(const Scope *scope, const GArray *side) {
    GHashTable *texts = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, (GDestroyNotify)g_queue_free);
    for (guint i = 0; i < side->len; i++) {
        Trigger *trigger = trigger_at(side, i);
        if (partner(scope, side, i) != 0 || !trigger->has_sketch)
            continue;
        if (!g_hash_table_contains(texts, &trigger->sketch.digests.text))
            g_hash_table_insert(texts, &trigger->sketch.digests.text, g_queue_new());
        g_queue_push_tail(g_hash_table_lookup(texts, &trigger->sketch.digests.text), trigger);
    }
    return texts;
}

/* Where one of several twins has changed, only their places tell which, so those are left for later. */
static void pair_unchanged(const Scope *scope) {
    g_autoptr(GHashTable) old_texts = by_text(scope, scope->old);
    g_autoptr(GHashTable) new_texts = by_text(scope, scope->new);
    GHashTableIter texts;
    g_hash_table_iter_init(&texts, old_texts);
    for (void *text, *twins; g_hash_table_iter_next(&texts, &text, &twins);) {
        GQueue *others = g_hash_table_lookup(new_texts, text);
        for (bool fits = others != NULL && others->length == ((GQueue *)twins)->length; fits && others->length > 0;) {
            const Trigger *old = g_queue_pop_head(twins);
            const Trigger *new = g_queue_pop_head(others);
            if (!old->named || !new->named)
                tm_join_names(scope->match, old->number, new->number);
        }
    }
}

/* An edit of texts and numbers alone leaves every trigger in its place. Of a save without sketches no more is known. */
static bool pair_in_place(const Scope *scope) {
    bool fits = scope->old->len == scope->new->len;
    for (guint i = 0; fits && i < scope->old->len; i++) {
        const Trigger *old = trigger_at(scope->old, i);
        const Trigger *new = trigger_at(scope->new, i);
        fits = !old->named && !new->named && old->before == new->before &&
               (!old->has_sketch || (old->sketch.digests.form == new->sketch.digests.form &&
                                     old->sketch.digests.events == new->sketch.digests.events));
    }
    for (guint i = 0; fits && i < scope->old->len; i++)
        tm_join_names(scope->match, trigger_at(scope->old, i)->number, trigger_at(scope->new, i)->number);
    return fits;
}

/* How much of the lines of one kind the two have in common, as a share of both and of the shorter. */
typedef struct Overlap {
    int of_both, of_shorter;
} Overlap;

static bool is_counted(const TmLine *line, bool events) {
    return (line->kind == TM_EVENT_LINE && line->depth == 0) == events;
}

static int line_likeness(const TmLine *one, const TmLine *other) {
    if (one->text == other->text)
        return SAME;
    return one->form == other->form ? SAME / 2 : (strcmp(one->word, other->word) == 0 ? SAME / 4 : 0);
}

static Overlap overlap(const TmSketch *one, const TmSketch *other, bool events) {
    enum { MOST_LINES = 64 };
    bool taken[MOST_LINES] = {false};
    int counts[2] = {0};
    int common = 0;
    for (uint32_t j = 0; j < MIN(other->count, MOST_LINES); j++)
        counts[1] += is_counted(&other->lines[j], events);
    for (uint32_t i = 0; i < MIN(one->count, MOST_LINES); i++) {
        int best = 0;
        uint32_t best_at = 0;
        counts[0] += is_counted(&one->lines[i], events);
        for (uint32_t j = 0; is_counted(&one->lines[i], events) && j < MIN(other->count, MOST_LINES) && best < SAME;
             j++) {
            int likeness =
                taken[j] || !is_counted(&other->lines[j], events) ? 0 : line_likeness(&one->lines[i], &other->lines[j]);
            best_at = likeness > best ? j : best_at;
            best = MAX(best, likeness);
        }
        taken[best_at] = taken[best_at] || best == SAME;
        common += best;
    }
    if (counts[0] == 0 || counts[1] == 0)
        return counts[0] == counts[1] ? (Overlap){SAME, SAME} : (Overlap){0, 0};
    common = MIN(common, MIN(counts[0], counts[1]) * SAME);
    return (Overlap){2 * common / (counts[0] + counts[1]), common / MIN(counts[0], counts[1])};
}

/* 0 unless the new one can be taken for an edit of the old. Its place counts as evidence too. */
static int score(const Trigger *old, const Trigger *new) {
    if (!old->has_sketch || (old->named && new->named))
        return 0;
    const TmDigests *was = &old->sketch.digests;
    const TmDigests *is = &new->sketch.digests;
    int same_form = was->form == is->form ? SAME / 2 : 0;
    Overlap events = {same_form, same_form};
    Overlap rest = was->text == is->text ? (Overlap){SAME, SAME} : events;
    if (old->sketch.count > 0) {
        events = overlap(&old->sketch, &new->sketch, true);
        rest = overlap(&old->sketch, &new->sketch, false);
    } else if (was->events == is->events) {
        events = (Overlap){SAME, SAME};
    }
    int neighbours = (old->before == new->before) + (old->after == new->after);
    /* The heads of two triggers are often the same, so being alike in those alone isn't enough. */
    int needed = neighbours > 0 && old->named == new->named ? SAME : SAME * 3 / 2;
    bool is_alike = events.of_shorter + rest.of_shorter >= needed &&
                    (events.of_shorter >= SAME / 2 || rest.of_shorter > SAME * 3 / 4);
    return is_alike ? 2 * events.of_both + rest.of_both + neighbours * SAME / 10 : 0;
}

static int best_first(gconstpointer a, gconstpointer b) {
    const Candidate *left = a;
    const Candidate *right = b;
    if (left->score != right->score)
        return left->score > right->score ? -1 : 1;
    if (left->saved != right->saved)
        return left->saved < right->saved ? -1 : 1;
    return (left->number > right->number) - (left->number < right->number);
}

static void pair_alike(const Scope *scope) {
    TmReader *reader = scope->reader;
    const TmNames *table = reader->outline->decls[TRIGMAP_TRIGGERS];
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (guint j = 0; j < scope->new->len; j++) {
        Trigger *new = trigger_at(scope->new, j);
        new->sketch = tm_sketch(&reader->arena, table->at[new->number].decl, reader->old_names);
    }
    guint reach = MAX(MOST_COMPARISONS / scope->old->len / 2, LEAST_REACH);
    for (guint i = 0; i < scope->old->len; i++) {
        Trigger *old = trigger_at(scope->old, i);
        old->sketch = *tm_saved_sketch(reader, &scope->match->entries[old->number]);
        guint middle = (guint)((uint64_t)i * scope->new->len / scope->old->len);
        for (guint j = middle - MIN(middle, reach); j < MIN(scope->new->len, middle + reach + 1); j++) {
            Candidate candidate = {score(old, trigger_at(scope->new, j)), old->number,
                                   trigger_at(scope->new, j)->number};
            if (candidate.score > 0)
                g_array_append_val(candidates, candidate);
        }
    }
    g_array_sort(candidates, best_first);
    for (guint i = 0; i < candidates->len; i++) {
        const Candidate *candidate = &g_array_index(candidates, Candidate, i);
        if (scope->match->to[candidate->saved] == 0 && scope->match->from[candidate->number] == 0)
            tm_join_names(scope->match, candidate->saved, candidate->number);
    }
}

static void add_new(const Scope *scope, const TmTrigger *trigger) {
    const TmReader *reader = scope->reader;
    Trigger new = {.number = trigger->decl.id, .named = trigger->named, .has_sketch = true};
    new.sketch.digests = g_hash_table_size(reader->old_names) > 0
                             ? tm_sketch(NULL, &trigger->decl, reader->old_names).digests
                             : reader->outline->decls[TRIGMAP_TRIGGERS]->at[new.number].digests;
    g_array_append_val(scope->new, new);
}

static void pair_scope(TmReader *reader, TmMatch *match, uint32_t behavior_id, GArray *old) {
    const TmMap *map = reader->world->map;
    const TmBehavior *behavior = behavior_id != 0 ? tm_map_get(map, TRIGMAP_BEHAVIORS, behavior_id) : NULL;
    g_autoptr(GArray) new = g_array_new(FALSE, FALSE, sizeof(Trigger));
    Scope scope = {reader, match, old, new};
    uint32_t count = behavior != NULL ? behavior->trigger_count : tm_map_count(map, TRIGMAP_TRIGGERS);
    for (uint32_t i = 0; i < count; i++) {
        const TmTrigger *trigger = behavior != NULL ? behavior->triggers[i] : tm_map_get(map, TRIGMAP_TRIGGERS, i + 1);
        if (trigger->behavior == behavior)
            add_new(&scope, trigger);
    }
    pair_unchanged(&scope);
    keep_unpaired(&scope, old);
    keep_unpaired(&scope, new);
    if (old->len > 0 && !pair_in_place(&scope))
        pair_alike(&scope);
}

void tm_pair_triggers(TmReader *reader, TmMatch *match, const int64_t *behaviors) {
    g_autoptr(GHashTable) scopes = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    for (uint32_t i = 1; i <= match->count; i++) {
        const TmSavedName *entry = &match->entries[i];
        int64_t scope = behaviors[i];
        if (scope < 0)
            continue;
        if (!g_hash_table_contains(scopes, GUINT_TO_POINTER(scope)))
            g_hash_table_insert(scopes, GUINT_TO_POINTER(scope), g_array_new(FALSE, FALSE, sizeof(Trigger)));
        Trigger old = {.number = i, .named = strchr(entry->name, '#') == NULL, .has_sketch = entry->has_sketch};
        old.sketch.digests = entry->sketch.digests;
        g_array_append_val((GArray *)g_hash_table_lookup(scopes, GUINT_TO_POINTER(scope)), old);
    }
    /* The scopes don't affect each other, so their order doesn't matter. */
    GHashTableIter each;
    g_hash_table_iter_init(&each, scopes);
    for (void *scope, *old; g_hash_table_iter_next(&each, &scope, &old);)
        pair_scope(reader, match, GPOINTER_TO_UINT(scope), old);
}
