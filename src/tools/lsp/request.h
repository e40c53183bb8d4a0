/* What every handler of a request is given. */
#pragma once

#include "tools/lsp/analysis.h"
#include "tools/lsp/positions.h"
#include "tools/lsp/tags.h"

/* A request about an open file. */
typedef struct TmLspRequest {
    TmServer *server;
    json_t *params;
    TmBuffer *buffer;
    uint32_t offset; /* of its position, if it has one */
    char *error;     /* for the handler to set, from g_malloc() */
} TmLspRequest;

/* NULL is the protocol's null. */
typedef json_t *TmLspHandler(TmLspRequest *request);
