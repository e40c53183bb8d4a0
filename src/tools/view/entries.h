/* Writes each declaration for the page as an outline of sentences. */
#ifndef TM_TOOLS_VIEW_ENTRIES_H
#define TM_TOOLS_VIEW_ENTRIES_H

#include "tools/view/view.h"

/* Takes a place in the view's `listed`. */
json_t *tm_entry_json(TmView *view, guint index);

#endif
