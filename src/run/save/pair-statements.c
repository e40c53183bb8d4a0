/* Pairs the statements of a trigger or action before and after an edit.
 *
 * The two texts are aligned as by a diff in which a statement also matches, less well, one of its own kind. So a wait
 * that was tuned is found by what stands around it. A wait that has moved is found by its own text instead. */
#include "run/save/pair-statements.h"

#include <string.h>

/* One unchanged statement outweighs two tuned ones, so that swapping two blocks isn't taken for tuning both. */
enum { SAME_TEXT = 8, SAME_FORM = 3, SAME_WORD = 2, SAME_DEPTH = 1, MOST_CELLS = 1 << 22 };

typedef struct Diff {
    const TmLine *const *old, *const *new; /* from 1 */
    uint32_t old_count, new_count;
    uint32_t *to, *from;
    GHashTable *old_texts, *new_texts; /* to the one statement that has each, or to 0 if several do */
} Diff;

static void join(const Diff *diff, uint32_t i, uint32_t j) {
    diff->to[i] = j;
    diff->from[j] = i;
}

static bool is_free(const Diff *diff, uint32_t i, uint32_t j) {
    return i >= 1 && i <= diff->old_count && j >= 1 && j <= diff->new_count && diff->to[i] == 0 && diff->from[j] == 0 &&
           strcmp(diff->old[i]->word, diff->new[j]->word) == 0;
}

static bool is_stop(const TmLine *new) {
    return tm_stmt_has(new->stmt, TM_WAITS | TM_CALLS);
}

static GHashTable *index_texts(const TmLine *const *lines, uint32_t count) {
    GHashTable *texts = g_hash_table_new(NULL, NULL);
    for (uint32_t i = 1; i <= count; i++) {
        void *text = GUINT_TO_POINTER(lines[i]->text);
        g_hash_table_insert(texts, text, GUINT_TO_POINTER(g_hash_table_contains(texts, text) ? 0 : i));
    }
    return texts;
}

/* The new statement with the old one's text, if each is the only one; else 0. */
static uint32_t twin_of(const Diff *diff, uint32_t i) {
    void *text = i >= 1 && i <= diff->old_count ? GUINT_TO_POINTER(diff->old[i]->text) : NULL;
    bool is_only = text != NULL && GPOINTER_TO_UINT(g_hash_table_lookup(diff->old_texts, text)) == i;
    return is_only ? GPOINTER_TO_UINT(g_hash_table_lookup(diff->new_texts, text)) : 0;
}

/* A wait that is unchanged, and still beside an unchanged neighbour, is the same wait wherever it is now. */
static void pair_sure_waits(const Diff *diff) {
    for (uint32_t i = 1; i <= diff->old_count; i++) {
        uint32_t j = twin_of(diff, i);
        if (is_free(diff, i, j) && is_stop(diff->new[j]) &&
            (twin_of(diff, i + 1) == j + 1 || (j > 1 && twin_of(diff, i - 1) == j - 1)))
            join(diff, i, j);
    }
}

static uint32_t weight(const Diff *diff, uint32_t i, uint32_t j) {
    const TmLine *old = diff->old[i];
    const TmLine *new = diff->new[j];
    if (diff->to[i] != j && !is_free(diff, i, j))
        return 0;
    return (old->text == new->text ? SAME_TEXT : (old->form == new->form ? SAME_FORM : SAME_WORD)) +
           (old->depth == new->depth ? SAME_DEPTH : 0);
}

/* The statements that are aligned: `rows` old and `columns` new ones, after the first `skipped` of each. */
typedef struct Grid {
    uint32_t skipped, rows, columns;
    uint32_t *weights;
    uint32_t *ahead, *behind; /* the best score of what comes before a cell, and of what comes from it on */
} Grid;

static size_t cell(const Grid *grid, uint32_t row, uint32_t column) {
    return (size_t)row * (grid->columns + 1) + column;
}

static void fill_grid(const Diff *diff, const Grid *grid) {
    for (uint32_t r = 0; r < grid->rows; r++) {
        for (uint32_t c = 0; c < grid->columns; c++) {
            size_t at = cell(grid, r, c);
            grid->weights[at] = weight(diff, grid->skipped + r + 1, grid->skipped + c + 1);
            uint32_t skipping = MAX(grid->ahead[cell(grid, r + 1, c)], grid->ahead[at + 1]);
            grid->ahead[cell(grid, r + 1, c + 1)] = MAX(skipping, grid->ahead[at] + grid->weights[at]);
        }
    }
    for (uint32_t r = grid->rows; r-- > 0;) {
        for (uint32_t c = grid->columns; c-- > 0;) {
            size_t at = cell(grid, r, c);
            uint32_t skipping = MAX(grid->behind[cell(grid, r + 1, c)], grid->behind[at + 1]);
            grid->behind[at] = MAX(skipping, grid->behind[cell(grid, r + 1, c + 1)] + grid->weights[at]);
        }
    }
}

static bool is_on_a_best_path(const Grid *grid, uint32_t r, uint32_t c) {
    size_t at = cell(grid, r, c);
    return grid->weights[at] > 0 &&
           grid->ahead[at] + grid->weights[at] + grid->behind[cell(grid, r + 1, c + 1)] == grid->behind[0];
}

static void follow_best_path(const Diff *diff, const Grid *grid) {
    for (uint32_t r = 0, c = 0; r < grid->rows && c < grid->columns;) {
        size_t at = cell(grid, r, c);
        if (grid->weights[at] > 0 && grid->behind[at] == grid->behind[cell(grid, r + 1, c + 1)] + grid->weights[at])
            join(diff, grid->skipped + ++r, grid->skipped + ++c);
        else if (grid->behind[at] == grid->behind[at + 1])
            c++;
        else
            r++;
    }
}

static void pair_moved(const Diff *diff) {
    for (uint32_t i = 1; i <= diff->old_count; i++)
        if (is_free(diff, i, twin_of(diff, i)))
            join(diff, i, twin_of(diff, i));
    /* What has moved and changed as well is known by a neighbour that has moved with it. */
    for (uint32_t i = 2; i <= diff->old_count; i++)
        if (diff->to[i - 1] != 0 && is_free(diff, i, diff->to[i - 1] + 1))
            join(diff, i, diff->to[i - 1] + 1);
    for (uint32_t i = diff->old_count; i-- > 1;)
        if (diff->to[i + 1] != 0 && is_free(diff, i, diff->to[i + 1] - 1))
            join(diff, i, diff->to[i + 1] - 1);
}

/* Where nothing tells which of two waits was deleted, the runs at both go on at the one that is left. A wait with the
 * same text that nothing else has claimed is better still. */
static void pair_doubtful_waits(const Diff *diff, const Grid *grid) {
    for (uint32_t r = 0, i = grid->skipped + 1; r < grid->rows; r++, i++) {
        for (uint32_t j = grid->skipped + 1; j <= grid->skipped + grid->columns && diff->to[i] == 0; j++)
            if (diff->old[i]->text == diff->new[j]->text && is_free(diff, i, j))
                join(diff, i, j);
        for (uint32_t c = 0; c < grid->columns && diff->to[i] == 0; c++)
            if (is_on_a_best_path(grid, r, c) && is_stop(diff->new[grid->skipped + c + 1]))
                diff->to[i] = grid->skipped + c + 1;
    }
}

static bool is_too_large(const Grid *grid) {
    return ((uint64_t)grid->rows + 1) * (grid->columns + 1) > MOST_CELLS;
}

static bool pair_if_same_form(const Diff *diff, uint32_t i, uint32_t j) {
    bool is_same = diff->to[i] == j || (is_free(diff, i, j) && diff->old[i]->form == diff->new[j]->form);
    if (is_same)
        join(diff, i, j);
    return is_same;
}

/* Of very long texts, what is the same at both ends is paired without the grid. */
static void shrink(const Diff *diff, Grid *grid) {
    for (; is_too_large(grid) && MIN(grid->rows, grid->columns) > 0; grid->rows--, grid->columns--) {
        uint32_t first = grid->skipped + 1;
        if (pair_if_same_form(diff, first, first))
            grid->skipped++;
        else if (!pair_if_same_form(diff, grid->skipped + grid->rows, grid->skipped + grid->columns))
            return;
    }
}

static void align(const Diff *diff) {
    Grid grid = {.rows = diff->old_count, .columns = diff->new_count};
    shrink(diff, &grid);
    if (is_too_large(&grid))
        grid.rows = grid.columns = 0;
    size_t cells = cell(&grid, grid.rows + 1, 0);
    uint32_t *room = g_new0(uint32_t, 3 * cells);
    grid.weights = room;
    grid.ahead = room + cells;
    grid.behind = room + 2 * cells;
    fill_grid(diff, &grid);
    follow_best_path(diff, &grid);
    pair_moved(diff);
    pair_doubtful_waits(diff, &grid);
    g_free(room);
}

/* A loop that is round a wait both before and after is the same loop, however its own line has changed. */
static void pair_loops(const Diff *diff) {
    for (uint32_t i = 1; i <= diff->old_count; i++) {
        if (diff->to[i] == 0 || !is_stop(diff->new[diff->to[i]]))
            continue;
        for (uint32_t new = diff->new[diff->to[i]]->parent; new != 0; new = diff->new[new]->parent)
            for (uint32_t old = diff->old[i]->parent; old != 0 && diff->from[new] == 0; old = diff->old[old]->parent)
                if (is_free(diff, old, new))
                    join(diff, old, new);
    }
}

static uint32_t *pair_statements(TmArena *arena, const TmSketch *before, const TmSketch *after) {
    Diff diff = {.old = before->statements,
                 .new = after->statements,
                 .old_count = before->statement_count,
                 .new_count = after->statement_count,
                 .to = TM_NEW_ARRAY(arena, uint32_t, (size_t)before->statement_count + 1),
                 .from = TM_NEW_ARRAY(arena, uint32_t, (size_t)after->statement_count + 1),
                 .old_texts = index_texts(before->statements, before->statement_count),
                 .new_texts = index_texts(after->statements, after->statement_count)};
    pair_sure_waits(&diff);
    align(&diff);
    pair_loops(&diff);
    g_hash_table_unref(diff.old_texts);
    g_hash_table_unref(diff.new_texts);
    return diff.to;
}

const TmSketch *tm_saved_sketch(TmReader *reader, TmSavedName *entry) {
    if (entry->like != NULL && entry->sketch.lines == NULL)
        entry->sketch = tm_sketch(&reader->arena, entry->like, reader->old_names);
    return &entry->sketch;
}

const TmSketch *tm_new_sketch(TmReader *reader, TmPairing *pairing) {
    if (pairing->after.lines == NULL)
        pairing->after = tm_sketch(&reader->arena, pairing->owner, reader->old_names);
    return &pairing->after;
}

TmPairing *tm_pair_texts(TmReader *reader, const TmDecl *owner, TmSavedName *entry) {
    TmPairing *pairing = TM_NEW(&reader->arena, TmPairing);
    pairing->owner = owner;
    if (!reader->carries && !(reader->adapts && tm_decl_is_from_library(owner)))
        return pairing;
    if (entry == NULL || !entry->has_sketch) {
        pairing->likeness = TM_UNKNOWN_TEXT;
    } else if (entry->sketch.digests.text != tm_new_sketch(reader, pairing)->digests.text) {
        pairing->likeness = TM_EDITED_TEXT;
        pairing->before = tm_saved_sketch(reader, entry);
        pairing->to = pair_statements(&reader->arena, pairing->before, &pairing->after);
    }
    return pairing;
}

uint32_t tm_paired_statement(const TmPairing *pairing, uint32_t old) {
    if (pairing->likeness != TM_EDITED_TEXT)
        return old;
    return old <= pairing->before->statement_count ? pairing->to[old] : 0;
}

/* The listeners of a trigger are its first lines, and those of a wait follow it. */
static const TmLine *first_event(const TmSketch *sketch, uint32_t statement, uint32_t *count) {
    const TmLine *first = statement != 0 ? sketch->statements[statement] + 1 : sketch->lines;
    uint32_t start = sketch->count > 0 ? (uint32_t)(first - sketch->lines) : 0;
    for (*count = 0; start + *count < sketch->count && first[*count].kind == TM_EVENT_LINE;)
        ++*count;
    return first;
}

const TmListener *tm_paired_listener(const TmPairing *pairing, uint32_t statement, int64_t number,
                                     const TmListener *listeners) {
    if (pairing->likeness != TM_EDITED_TEXT) {
        for (; listeners != NULL && number > 1; number--)
            listeners = listeners->next;
        return listeners;
    }
    uint32_t old_count = 0;
    uint32_t new_count = 0;
    const TmLine *old = first_event(pairing->before, statement, &old_count);
    const TmLine *new = first_event(&pairing->after, tm_paired_statement(pairing, statement), &new_count);
    if (number > old_count)
        return NULL;
    /* Twins are paired in their order. */
    uint32_t twins = 0;
    for (int64_t i = 0; i < number; i++)
        twins += old[i].text == old[number - 1].text;
    for (uint32_t j = 0; j < new_count; j++)
        if (new[j].text == old[number - 1].text && --twins == 0)
            return new[j].listener;
    return NULL;
}
