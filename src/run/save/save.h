/* What recovery and travel need of saves, beside the public calls. */
#pragma once

#include "run/save/format.h"
#include "run/save/reader.h"

/* trigmap_world_restore(), in which each unit that isn't a placed one gets the handle that stands at its place in the
 * save. The caller has checked that these handles' places differ, and lie past those of the placed units. */
TmWorld *tm_restore_with_handles(trigmap_host *host, const trigmap_world_options *options, const trigmap_save *save,
                                 const trigmap_unit *handles, TmDiagnostics **diagnostics);

/* Refuses a world that is in the middle of something. The verb is for the message. */
trigmap_status tm_may_save(TmWorld *world, const char *verb);
/* The first line of a save, for its items to be appended to. */
GString *tm_save_begin(TmSaveKind kind);
/* Takes the bytes over. NULL after refusing a wrong blob, or items that didn't fit. */
trigmap_save *tm_save_finish(TmWorld *world, GString *bytes, bool fits, const void *blob, size_t blob_size);
/* False after adding an error, if the save is NULL or of another kind. */
bool tm_save_text(const trigmap_save *save, TmSaveKind kind, TmSaveText *text, TmDiagnostics *errors);
/* Hands a list over to the caller, unless it is empty or unwanted. */
void tm_hand_over(TmDiagnostics *list, trigmap_diagnostics **diagnostics);
