/* Converts between places in a source and the protocol's positions, ranges and edits. */
#pragma once

#include "tools/lsp/wire.h"
#include "tools/lsp/workspace.h"

typedef struct TmPosition {
    gint64 line, character;
} TmPosition;

TmPosition tm_position_in(const TmBuffer *buffer, uint32_t offset);
/* False if it is no position. One past the end of a line or of the text is at that end. */
bool tm_offset_of(const TmBuffer *buffer, json_t *position, uint32_t *offset);
json_t *tm_range_of(const TmServer *server, TmSpan span);
/* NULL for no place, and for one inside the engine. */
json_t *tm_location_of(const TmServer *server, TmSpan span);
/* Adds a TextEdit to a WorkspaceEdit, which starts as an empty object. */
void tm_add_edit(const TmServer *server, json_t *edit, TmSpan span, const char *text);
