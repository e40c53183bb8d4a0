/* A record of one game for the page to play: its units and variables through time, its trace, and its near misses. It
 * serves any host. All of its times count from the world's start. */
#pragma once

#include "tools/common/clock.h"
#include "tools/view/texts.h"

typedef enum TmNoticeLevel { TM_PLAIN_NOTICE, TM_WARNING_NOTICE, TM_ERROR_NOTICE } TmNoticeLevel;

/* It borrows the names of the triggers, units and players that are to lose no line. They end with NULL, and may be
 * NULL. The map must have been loaded with `explain`. */
TmTimeline *tm_timeline_new(TmView *view, const char *const *kept);
/* NULL is fine. */
void tm_timeline_free(TmTimeline *timeline);
/* Call these before the world's next advance, and before it is freed. */
void tm_timeline_attach(TmTimeline *timeline, trigmap_world *world);
void tm_timeline_detach(TmTimeline *timeline, trigmap_world *world);
/* Call this after each advance, with the time of the next one or TRIGMAP_NEVER. It looks at all of a crowded world
 * only now and then, but always before a rest. */
void tm_timeline_watch(TmTimeline *timeline, trigmap_world *world, trigmap_time next);
/* A trigmap_trace_fn, with the timeline as its context. */
void tm_timeline_on_trace(void *context, trigmap_world *world, const trigmap_trace *trace);
/* What the game showed for the latest line of the trace, such as a log's text. */
void tm_timeline_add_output(TmTimeline *timeline, trigmap_time time, const char *text);
/* A block_ground or a clear_ground. The region may be NULL. */
void tm_timeline_edit_ground(TmTimeline *timeline, trigmap_time time, const trigmap_region *region, bool blocks);
/* Tells the reader what kind of game this is, or how it ended. The time is what it speaks of, or TRIGMAP_NEVER. The
 * details may be NULL. */
void tm_timeline_add_notice(TmTimeline *timeline, TmNoticeLevel level, trigmap_time time, TmSentence text,
                            const char *details);
/* The first of the kept names that nothing in the game had, or NULL. */
const char *tm_timeline_unknown_name(const TmTimeline *timeline);
/* Adds the member "timeline" to the JSON object that is open at the end of `out`. */
void tm_write_timeline(GString *out, TmTimeline *timeline, TmTexts *page_texts);

/* == For its parts == */

typedef struct TmTracks TmTracks;
typedef struct TmLabels TmLabels;
typedef struct TmLineHistory TmLineHistory;
typedef struct TmMisses TmMisses;

struct TmTimeline {
    TmView *view;
    TmTexts *texts; /* all that were heard, of which a page needs only some */
    GString *scratch;
    TmView scratch_view;
    json_t *edits, *notices;
    const char *const *kept;
    GHashTable *kept_found; /* a set of those names */
    bool *kept_triggers;    /* by id */
    bool from_save, has_watched;
    trigmap_time start, watched;
    uint64_t errors;
    trigmap_time first_error;
    TmTracks *tracks;
    TmLabels *labels;
    TmLineHistory *history;
    TmMisses *misses;
};

/* The number of a text that may have any characters. */
uint32_t tm_timeline_text(TmTimeline *timeline, const char *text);
/* The number among the page's texts of one of the timeline's. */
uint32_t tm_page_text(const TmTimeline *timeline, TmTexts *page_texts, uint32_t text);
/* Whether a trigger, unit or player of this name is to lose no line. */
bool tm_timeline_keeps(TmTimeline *timeline, const char *name);
/* A view whose sentences last only until the next call. */
TmView *tm_timeline_scratch_view(TmTimeline *timeline);
/* A value as a map prints it, cut short if it is long. The caller frees it. */
char *tm_format_briefly(trigmap_world *world, const trigmap_type *type, trigmap_value value);
/* The sentence of an event or an order, with one argument for each of its parameters. */
TmSentence tm_say_occurrence(TmView *view, trigmap_world *world, const TmEntry *entry, const trigmap_value *args);
