/* Puts what run/debug finds into words for a designer. Each function appends to `out`. */
#pragma once

#include "run/debug/debug.h"

/* "name", or "behavior.name of holder". */
void tm_word_trigger(GString *out, trigmap_world *world, TmTriggerRef who);
/* " at file:line", if the span has a place. */
void tm_word_place(GString *out, TmSpan span);
/* `disabled` tells how the trigger came to be disabled, in case that is the reason. */
void tm_word_reason(GString *out, trigmap_world *world, const TmReason *reason, const char *disabled);
void tm_word_watch_test(GString *out, const TmWatchTest *test);
void tm_word_wait(GString *out, trigmap_world *world, const TmWaitInfo *wait);

/* A new array with a line such as "SOURCE is VALUE" for each of a condition's parts that tells something. */
GPtrArray *tm_part_lines(const GArray *parts);
