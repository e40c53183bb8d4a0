/* Owns what the editor has said it can do, and so the forms in which the server may answer. */
#pragma once

#include "tools/common/json.h"

#include <stdbool.h>

typedef struct TmClient {
    char *language;
    bool markdown_in_hovers, markdown_in_completions, takes_snippets;
    bool nests_symbols, takes_code_actions, applies_edits, prepares_renames;
    bool watches_files, watches_other_folders;
    /* Whether it has said which kinds it knows. It then copes with any, and otherwise only with the first 18. */
    bool takes_later_symbol_kinds, takes_later_completion_kinds;
} TmClient;

/* From the parameters of `initialize`. The caller frees the language. */
TmClient tm_read_client(json_t *params);
/* The server's own capabilities, in the forms that this editor understands. */
json_t *tm_capabilities_for(const TmClient *client);
