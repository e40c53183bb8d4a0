/* Reads the events that a trigger or a wait listens for. */
#pragma once

#include "load/expr/scope.h"

/* The events in an <events> or a <wait_for_event>. It fills in the listeners of `event_scope`. */
TmListener *tm_read_listeners(TmScope *scope, const TmElement *parent, TmEventScope *event_scope);
