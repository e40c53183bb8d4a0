/* Owns the use of Graphviz, which places the diagrams' boxes and arrows. */
#pragma once

#include "tools/view/view.h"

/* Has Graphviz's `dot` place the diagrams. */
bool tm_view_lay_out(TmView *view, const char *program, GError **error);
