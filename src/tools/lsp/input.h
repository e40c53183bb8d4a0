/* Owns the messages that the editor has sent and the server has yet to take, in their order. */
#pragma once

#include "tools/lsp/wire.h"

typedef struct TmInput {
    GString *bytes;  /* of a frame that isn't whole yet */
    GQueue messages; /* of json_t, or NULL for a garbled one */
    bool has_ended;
} TmInput;

TmInput tm_input_new(void);
void tm_input_clear(TmInput *input);
/* Whether a message is waiting, or comes before the editor has been silent for that many milliseconds. */
bool tm_input_wait(TmInput *input, int patience);
/* The message that is waiting, which is the caller's. NULL if it is garbled. */
json_t *tm_input_take(TmInput *input);
/* Whether the editor has already taken back the request with this id. */
bool tm_input_cancels(TmInput *input, json_t *id);
