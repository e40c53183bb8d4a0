/* Owns the frames of the Debug Adapter Protocol: a header with the length, and then JSON. It works on bytes in memory,
 * however they were cut on their way. */
#pragma once

#include "debug/json.h"

typedef enum TmFrameResult {
    TM_FRAME_INCOMPLETE,
    TM_FRAME_TAKEN,
    TM_FRAME_NOT_JSON, /* the next frame can still be found */
    TM_FRAME_BROKEN    /* the bytes aren't the protocol's, so nothing after them can be trusted */
} TmFrameResult;

/* Takes the first frame off the input. A message that is taken is the caller's. */
TmFrameResult tm_take_frame(GString *input, json_t **message);
/* Appends a message as a frame, and releases it. */
void tm_append_frame(GString *out, json_t *message);
