/* A whole world from a save. */
#pragma once

#include "run/store/state.h"

/* Fills an empty world from a save's items. False after adding an error to the list; warnings tell what was dropped. */
bool tm_restore_world(TmWorld *world, unsigned version, const char *bytes, size_t start, size_t end, const char *path,
                      bool carries, const trigmap_unit *handles, TmDiagnostics *errors);
