/* Shares a page's lines out among the triggers and among the units, so that neither a rare trigger nor one monster in
 * a crowd loses its story to the busy ones. */
#include "tools/view/quotas.h"
#include "tools/view/tracks.h"

enum { LINES_FOR_TRIGGERS = 100000, LINES_FOR_FATES = 250000, LINES_FOR_TURNS = 60000 };

/* Each trigger has several shares, so that its actions don't crowd out its later starts. */
enum { DETAILS, STARTS, SKIPS, MISSES, OUTPUTS, ERRORS, SHARES_PER_TRIGGER };
enum { MOST_SHARES_OF_LINE = 2 };

/* Stores the shares that a line counts in, and returns how many. */
typedef size_t (*SharesFn)(const TmLine *line, size_t *shares);

static size_t shares_of_trigger(const TmLine *line, size_t *shares) {
    size_t share = line->kind == TRIGMAP_TRACE_START   ? STARTS
                   : line->kind == TRIGMAP_TRACE_SKIP  ? SKIPS
                   : line->kind == TM_MISS_LINE        ? MISSES
                   : line->kind == TM_OUTPUT_LINE      ? OUTPUTS
                   : line->kind == TRIGMAP_TRACE_ERROR ? ERRORS
                                                       : DETAILS;
    shares[0] = (size_t)line->trigger * SHARES_PER_TRIGGER + share;
    return 1;
}

/* What happened to each unit, and what it did to another. */
static size_t shares_of_fates(const TmLine *line, size_t *shares) {
    size_t count = 0;
    bool is_fate = line->kind == TRIGMAP_TRACE_EFFECT || (line->kind == TRIGMAP_TRACE_EVENT && line->self < 0);
    if (is_fate && line->unit >= 0)
        shares[count++] = (size_t)line->unit;
    if (is_fate && line->other >= 0)
        shares[count++] = (size_t)line->other;
    return count;
}

/* When each unit's triggers started or failed. */
static size_t shares_of_turns(const TmLine *line, size_t *shares) {
    shares[0] = (size_t)line->self;
    return line->self >= 0 &&
           (line->kind == TRIGMAP_TRACE_START || line->kind == TRIGMAP_TRACE_SKIP || line->kind == TRIGMAP_TRACE_ERROR);
}

/* The most lines of one share with which all fit. */
static uint32_t fair_quota(const uint32_t *wanted, size_t shares, uint32_t room) {
    uint32_t low = 1;
    uint32_t high = room;
    while (low < high) {
        uint32_t quota = high - (high - low) / 2;
        uint64_t total = 0;
        for (size_t i = 0; i < shares; i++)
            total += MIN(wanted[i], quota);
        if (total <= room)
            low = quota;
        else
            high = quota - 1;
    }
    return low;
}

/* A share that is over its quota keeps its first lines and its last, which tell how things began and ended. */
static void choose_fairly(const GArray *lines, SharesFn shares_of, size_t share_count, uint32_t room, bool *chosen) {
    uint32_t *wanted = g_new0(uint32_t, share_count + 1);
    uint32_t *passed = g_new0(uint32_t, share_count + 1);
    size_t shares[MOST_SHARES_OF_LINE];
    for (guint i = 0; i < lines->len; i++)
        for (size_t j = shares_of(&g_array_index(lines, TmLine, i), shares); j-- > 0;)
            wanted[shares[j]]++;
    uint32_t quota = fair_quota(wanted, share_count, room);
    for (guint i = 0; i < lines->len; i++) {
        for (size_t j = shares_of(&g_array_index(lines, TmLine, i), shares); j-- > 0;) {
            uint32_t rank = passed[shares[j]]++;
            chosen[i] |= rank < quota / 2 || wanted[shares[j]] - rank <= quota - quota / 2;
        }
    }
    g_free(passed);
    g_free(wanted);
}

bool tm_is_kept(const TmTimeline *timeline, const TmLine *line) {
    return timeline->kept != NULL &&
           (timeline->kept_triggers[line->trigger] || tm_track_is_kept(timeline, line->self) ||
            tm_track_is_kept(timeline, line->unit) || tm_track_is_kept(timeline, line->other) ||
            tm_player_is_kept(timeline, line->player));
}

static void list_cut_units(const GArray *lines, const bool *chosen, size_t units, json_t *cut_units) {
    uint32_t *lost = g_new0(uint32_t, units + 1);
    size_t shares[MOST_SHARES_OF_LINE];
    for (guint i = 0; i < lines->len; i++)
        for (size_t j = chosen[i] ? 0 : shares_of_fates(&g_array_index(lines, TmLine, i), shares); j-- > 0;)
            lost[shares[j]]++;
    for (size_t unit = 0; unit < units; unit++) {
        if (lost[unit] > 0) {
            json_array_append_new(cut_units, json_integer((json_int_t)unit));
            json_array_append_new(cut_units, json_integer(lost[unit]));
        }
    }
    g_free(lost);
}

bool *tm_choose_lines(const TmTimeline *timeline, const GArray *lines, json_t *cut_units) {
    size_t triggers = (size_t)tm_map_count(timeline->view->map, TRIGMAP_TRIGGERS) + 1;
    size_t units = tm_track_count(timeline);
    bool *chosen = g_new0(bool, lines->len + 1);
    choose_fairly(lines, shares_of_trigger, triggers * SHARES_PER_TRIGGER, LINES_FOR_TRIGGERS, chosen);
    choose_fairly(lines, shares_of_fates, units, LINES_FOR_FATES, chosen);
    choose_fairly(lines, shares_of_turns, units, LINES_FOR_TURNS, chosen);
    for (guint i = lines->len; i-- > 0;) {
        const TmLine *line = &g_array_index(lines, TmLine, i);
        chosen[i] |= line->is_sure || tm_is_kept(timeline, line);
        if (chosen[i] && line->cause >= 0)
            chosen[line->cause] = true;
    }
    list_cut_units(lines, chosen, units, cut_units);
    return chosen;
}
