/* A small editor for tests: it starts map-lint --lsp in a scratch folder, and talks to it over pipes. */
#pragma once

#include "support/suite.h"

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

/* A Check fixture. The folder starts as a copy of tests/tools/lsp/keep, and the server must end cleanly. */
void client_start(void);
/* Starts another server in place of the fixture's, with these arguments after --lsp. They end with NULL. */
void client_restart(const char *const *arguments);
/* Waits for the server to end by itself, and gives its exit status. */
int client_wait_for_exit(void);
void client_stop(void);
TCase *client_case(Suite *suite, const char *name);
/* The members of initialize's parameters beside its root, each followed by a comma. Gives the response. */
json_t *client_initialize(const char *members);

/* What these return lasts until the client stops. File names are relative to the folder. */
const char *text_of(const char *format, ...) G_GNUC_PRINTF(1, 2);
const char *quoted(const char *text);
const char *path_of(const char *name);
const char *uri_of(const char *name);
const char *read_text(const char *name);
void write_text(const char *name, const char *text);
/* The file's text with the first `old` changed. */
const char *edited(const char *name, const char *old, const char *replacement);

void send_bytes(const char *bytes);
void send_body(const char *body);
void notify(const char *method, const char *params);
/* The next message that is no notification. */
json_t *next_response(void);
json_t *request(const char *method, const char *params);
/* Opens a buffer, or changes it. The text may have a '|' for the cursor, which is left out. */
void type_text(const char *name, const char *text);
void close_buffer(const char *name);
/* A request at the cursor. `more` are further members, each followed by a comma. */
json_t *ask(const char *method, const char *more);
/* The latest request or notification of a method that the server has sent, once it has caught up; or NULL. */
json_t *sent_by_server(const char *method);
/* The latest that the server has sent for a file, under any spelling of its URI, once it has caught up; NULL if it
 * never has. */
json_t *diagnostics_of(const char *name);

/* For a JSONPath made of .name, .*, [index] and [*], all that it matches with spaces between: strings as they are, and
 * the rest as JSON. */
const char *pick(json_t *node, const char *path);
/* Applies a WorkspaceEdit to the files on the disk. */
void apply_edit(json_t *edit);
