/* A whole world from a save. */
#pragma once

#include "run/save/reader.h"

/* Fills an empty world from a save's items. False after adding an error to the list; warnings tell what was dropped. */
bool tm_restore_world(TmWorld *world, const TmSaveText *text, bool carries, const trigmap_unit *handles,
                      TmDiagnostics *errors);
