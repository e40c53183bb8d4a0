/* Reads the events that a trigger or a wait listens for. */
#ifndef TM_LOAD_DECL_LISTENER_H
#define TM_LOAD_DECL_LISTENER_H

#include "load/expr/scope.h"

/* The events in an <events> or a <wait_for_event>. It fills in the listeners of `event_scope`. */
TmListener *tm_read_listeners(TmScope *scope, const TmElement *parent, TmEventScope *event_scope);

#endif
