/* Puts the page together from its scripts and the map's data, which page/data.d.ts describes. */
#pragma once

#include "tools/view/view.h"

/* Appends the whole page. The timeline may be NULL, and so may the language, which leaves it to the browser. */
void tm_write_page(GString *out, TmView *view, TmTimeline *timeline, const char *language);
