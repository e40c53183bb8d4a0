/* Owns the use of Graphviz, which places the diagrams' boxes and arrows. */
#ifndef TM_TOOLS_VIEW_LAYOUT_H
#define TM_TOOLS_VIEW_LAYOUT_H

#include "tools/view/view.h"

/* Has Graphviz's `dot` place the diagrams. */
bool tm_view_lay_out(TmView *view, const char *program, GError **error);

#endif
