/* Making a host, and checking that it binds all that its map uses. */
#pragma once

#include "base/diagnostics.h"

/* Reports all that the map uses and the host hasn't bound. */
void tm_check_bindings(const trigmap_host *host, TmDiagnostics *diagnostics);
