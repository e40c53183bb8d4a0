/* Has the editor watch the disk for the server, and owns which changes there matter. */
#pragma once

#include "tools/lsp/workspace.h"

/* Does nothing if the editor can't watch. */
void tm_register_watchers(TmServer *server);
/* For the parameters of workspace/didChangeWatchedFiles. */
bool tm_changes_matter(json_t *params);
