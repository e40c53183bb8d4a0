/* Writes each declaration for the page as an outline of sentences. */
#pragma once

#include "tools/view/texts.h"

/* Takes a place in the view's `listed`. */
json_t *tm_entry_json(TmView *view, guint index, TmTexts *texts);
