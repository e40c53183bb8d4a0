/* A record of one game for the page to play: its units and variables through time, and its trace. It serves any
 * host. All of its times count from the world's start. */
#pragma once

#include "tools/common/clock.h"
#include "tools/view/sentence.h"

TmTimeline *tm_timeline_new(TmView *view);
/* NULL is fine. */
void tm_timeline_free(TmTimeline *timeline);
/* Call this after each advance, with the time of the next one or TRIGMAP_NEVER. It looks at all of a crowded world
 * only now and then, but always before a rest. */
void tm_timeline_watch(TmTimeline *timeline, trigmap_world *world, trigmap_time next);
/* A trigmap_trace_fn, with the timeline as its context. */
void tm_timeline_on_trace(void *context, trigmap_world *world, const trigmap_trace *trace);
/* What the game showed for the latest line of the trace, such as a log's text. */
void tm_timeline_add_output(TmTimeline *timeline, trigmap_time time, const char *text);
/* A block_ground or a clear_ground. The region may be NULL. */
void tm_timeline_edit_ground(TmTimeline *timeline, trigmap_time time, const trigmap_region *region, bool blocks);
/* Adds the member "timeline" to the JSON object that is open at the end of `out`. */
void tm_write_timeline(GString *out, const TmTimeline *timeline);

/* == Its parts == */

struct TmTimeline {
    TmView *view;
    GHashTable *text_numbers; /* from English texts to their places in `texts`, plus one */
    GArray *texts;            /* of TmSentence; the first is empty */
    GString *scratch;
    TmView scratch_view;
    GString *edits; /* of the ground, as a JSON array that is still open */

    /* Of tracks.c: */
    GPtrArray *tracks;
    GHashTable *track_of; /* by a unit's handle */
    GPtrArray *living;    /* the tracks of the latest sample */
    GPtrArray *touched;   /* those that the trace has named since the last look */
    trigmap_id fields[7];
    GPtrArray *players; /* their names */
    GArray *variables;
    trigmap_time start, sampled, watched;
    uint32_t samples;

    /* Of history.c: */
    GArray *lines;
    uint64_t lines_heard;
};

/* Equal texts get one number. Both copy the text. */
uint32_t tm_timeline_text(TmTimeline *timeline, const char *text);
uint32_t tm_timeline_sentence(TmTimeline *timeline, TmSentence sentence);
/* A view whose sentences last only until the next call. */
TmView *tm_timeline_scratch_view(TmTimeline *timeline);
/* A value as a map prints it, cut short if it is long. The caller frees it. */
char *tm_format_briefly(trigmap_world *world, const trigmap_type *type, trigmap_value value);
/* The sentence of an event or an order, with one argument for each of its parameters. */
TmSentence tm_say_occurrence(TmView *view, trigmap_world *world, const TmEntry *entry, const trigmap_value *args);

/* The texts that a page needs, numbered afresh in the order of their first use. */
typedef struct TmKeptTexts {
    uint32_t *numbers; /* by old number, plus one */
    GArray *order;     /* the old numbers */
} TmKeptTexts;
uint32_t tm_texts_keep(TmKeptTexts *kept, uint32_t text);
