/* The language server, as map-lint starts it. */
#ifndef TM_CLI_LSP_SERVER_H
#define TM_CLI_LSP_SERVER_H

#include "cli/common/common.h"

/* Serves an editor on standard input and output. The rules, ended by NULL, are warnings to leave out. Returns the
 * status to exit with. */
int tm_serve(const TmCommand *command, const char *const *allowed_rules);

#endif
