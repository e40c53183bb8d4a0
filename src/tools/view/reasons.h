/* Owns the sentences, in each language, for why a trigger didn't start. They tell what map-run --why does. */
#pragma once

#include "run/debug/debug.h"
#include "tools/view/sentence.h"

/* What many near misses have in common, without their values. */
TmSentence tm_say_obstacle(TmView *view, const TmReason *reason);
/* One near miss, with its values. `disabled` tells how the trigger came to be so, in case that is the reason. */
TmSentence tm_say_reason(TmView *view, trigmap_world *world, const TmReason *reason, TmSentence disabled);
TmSentence tm_say_watch_obstacle(TmView *view, const TmWatchTest *test);
TmSentence tm_say_watch_test(TmView *view, const TmWatchTest *test);
