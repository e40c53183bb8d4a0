/* A map's changes to units. Where the host has bound one it is only a request, and else the plain thing is done. */
#pragma once

#include "run/engine/host.h"
#include "run/engine/interpret.h"

/* Whether the unit is alive; if not, the trace says that nothing is done. */
bool tm_can_change(TmWorld *world, int64_t unit);
/* Completes a reserved unit, and has it arrive unless the host refuses it. False after tm_fail(). */
bool tm_create_unit(TmWorld *world, int64_t place, bool is_placed, bool *accepted);
TmFlow tm_do_is_living(TmWorld *world, const TmNode *node);
TmFlow tm_do_reserve_unit(TmWorld *world, const TmNode *node);
TmFlow tm_do_initial_value(TmWorld *world, const TmNode *node);
TmFlow tm_do_is_accepted(TmWorld *world, const TmNode *node);
TmFlow tm_do_set_unit(TmWorld *world, const TmNode *node);

/* True if there is nothing left to do: the unit in the first argument is gone, or the host was asked. */
bool tm_leave_to_host(TmWorld *world, TmRequestKind kind, const TmSlot *args, bool *fine);
/* These give false after tm_fail(). The arguments are the unit and its killer. */
bool tm_kill(TmWorld *world, const TmSlot *args);
bool tm_kill_if_lifeless(TmWorld *world, int64_t unit, int64_t source);
bool tm_set_unit_field(TmWorld *world, int64_t unit, const TmVariable *field, const TmSlot *value);
