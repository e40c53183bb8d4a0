/* Owns a timeline's lines: the trace, what the game showed, and the near misses, each with what caused it. */
#pragma once

#include "run/debug/debug.h"
#include "tools/view/timeline.h"

/* The kinds of line beside those of trigmap_trace_kind. */
enum { TM_SWITCH_LINE = -3, TM_MISS_LINE = -2, TM_OUTPUT_LINE = -1 };

/* Units are places among the tracks, or -1. */
typedef struct TmLine {
    trigmap_time time;
    uint64_t number; /* in the trace; a line of another kind shares that of the line before it */
    int32_t cause;   /* its place among the lines, or -1 */
    int32_t self, unit, other;
    uint32_t trigger, player, text;
    uint32_t place; /* among the history's, where 0 is none */
    int8_t kind;
    bool is_raw;  /* its text is still the engine's */
    bool is_sure; /* every page has it */
} TmLine;

/* Something about a trigger that the trace doesn't tell. */
typedef struct TmAside {
    int kind;
    TmTriggerRef who;
    const char *event;   /* that it is the verdict on, as the trace shows it; or NULL */
    bool follows_action; /* the latest action caused it */
    TmSentence text;     /* of the timeline's scratch view */
    TmSpan place;
    bool is_sure;
} TmAside;

TmLineHistory *tm_line_history_new(void);
void tm_line_history_free(TmLineHistory *history);
bool tm_line_history_has_room(const TmTimeline *timeline);
/* Whether all the lines of this trigger, or of its unit or player, are to be kept. */
bool tm_line_history_keeps(const TmTimeline *timeline, TmTriggerRef who);
void tm_line_history_add_aside(TmTimeline *timeline, trigmap_world *world, const TmAside *aside);
/* Gives the skip that the trace has just told of the aside's text and place. */
void tm_line_history_explain_skip(TmTimeline *timeline, const TmAside *aside);
void tm_write_history(GString *out, TmTimeline *timeline, TmTexts *page_texts);
