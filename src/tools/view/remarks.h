/* Owns the wording of a trace's lines in each language. The engine writes them in English, and quotes the source. */
#pragma once

#include "tools/view/sentence.h"

/* What stands at a line's place in the source: a statement, a listener or neither. */
typedef struct TmLineSource {
    const TmStmt *stmt;
    const TmListener *listener;
} TmLineSource;

/* A text that it doesn't know, such as a run error's, stays as it is. It must have no marks. */
TmSentence tm_say_remark(TmView *view, trigmap_trace_kind kind, const char *text, TmLineSource source);
/* The arguments of an event as the trace shows it, in brackets; no sentence if it has none. */
TmSentence tm_say_event_args(TmView *view, const TmListener *listener, const char *text);
