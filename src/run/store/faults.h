/* Why something can't be done: the failure of a map's action, and a wrong call of the host's. Both are only noted here.
 */
#pragma once

#include "run/store/state.h"

/* Notes why the present action can't be done, for the interpreter to report. Returns false. */
bool tm_fail(TmWorld *world, const char *rule, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Notes a wrong call of the host's, and returns the status. */
trigmap_status tm_refuse(TmWorld *world, trigmap_status status, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Refuses with what tm_fail() noted. */
trigmap_status tm_refuse_fault(TmWorld *world, trigmap_status status);
