/* What recovery from a recording needs of saves, beside the public calls. */
#pragma once

#include "run/store/state.h"

/* trigmap_world_restore(), in which each unit that isn't a placed one gets the handle that stands at its place in the
 * save. The caller has checked that these handles' places differ, and lie past those of the placed units. */
TmWorld *tm_restore_with_handles(trigmap_host *host, const trigmap_world_options *options, const trigmap_save *save,
                                 const trigmap_unit *handles, TmDiagnostics **diagnostics);
