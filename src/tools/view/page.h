/* Puts the page together from its scripts and the map's data, which page/data.d.ts describes. */
#ifndef TM_TOOLS_VIEW_PAGE_H
#define TM_TOOLS_VIEW_PAGE_H

#include "tools/view/view.h"

/* Appends the whole page. The timeline may be NULL, and so may the language, which leaves it to the browser. */
void tm_write_page(GString *out, TmView *view, const TmTimeline *timeline, const char *language);

#endif
