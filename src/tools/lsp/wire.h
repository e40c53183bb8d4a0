/* The Language Server Protocol's messages: their frames on standard input and output, and their JSON. */
#pragma once

#include "tools/common/json.h"

#include <stdbool.h>

typedef enum TmReceiveResult { TM_RECEIVED, TM_GARBLED, TM_INCOMPLETE } TmReceiveResult;

/* Takes the first frame from the bytes that have been read, if it is whole. A message that is received is the caller's.
 */
TmReceiveResult tm_receive(GString *input, json_t **message);
/* Takes over the message, which is an object. */
void tm_send(json_t *message);
/* Takes over the parameters. The server has no use for the answer. */
void tm_send_request(gint64 id, const char *method, json_t *params);

/* A path is names with dots between, and anything on the way may be missing or of another type. */
json_t *tm_json_at(json_t *node, const char *path);
/* NULL unless it is a string. */
const char *tm_json_text_at(json_t *node, const char *path);
/* -1 unless it is a whole number. */
gint64 tm_json_number_at(json_t *node, const char *path);
bool tm_json_is_true(json_t *node, const char *path);
/* Whether it is an array with this string in it. */
bool tm_json_lists(json_t *array, const char *text);
