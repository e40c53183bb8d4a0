/* The Language Server Protocol's messages: their frames on standard input and output, and their JSON. */
#pragma once

#include "tools/common/json.h"

#include <stdbool.h>

typedef enum TmReceiveResult { TM_RECEIVED, TM_GARBLED, TM_INPUT_ENDED } TmReceiveResult;

/* `input` holds what has been read ahead. A message that is received is the caller's. */
TmReceiveResult tm_receive(GString *input, json_t **message);
bool tm_input_waits(const GString *input);
/* Takes over the message, which is an object. */
void tm_send(json_t *message);

/* A path is names with dots between, and anything on the way may be missing or of another type. */
json_t *tm_json_at(json_t *node, const char *path);
/* NULL unless it is a string. */
const char *tm_json_text_at(json_t *node, const char *path);
/* -1 unless it is a whole number. */
gint64 tm_json_number_at(json_t *node, const char *path);
bool tm_json_is_true(json_t *node, const char *path);
