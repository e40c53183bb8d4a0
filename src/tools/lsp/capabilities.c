/* Reads the editor's capabilities, and writes the server's. */
#include "tools/lsp/capabilities.h"

#include "tools/lsp/diagnostics.h"
#include "tools/lsp/tokens.h"

#include <string.h>

enum { INCREMENTAL_SYNC = 2 };

/* Not every editor tells its language, so the user may, and the environment has the last word. */
static char *language_of(json_t *params) {
    const char *language = tm_json_text_at(params, "initializationOptions.locale");
    language = language ? language : tm_json_text_at(params, "locale");
    language = language ? language : g_get_language_names()[0];
    return strcmp(language, "C") == 0 || g_str_has_prefix(language, "C.") ? g_strdup("en")
                                                                          : g_strndup(language, strcspn(language, "."));
}

TmClient tm_read_client(json_t *params) {
    json_t *document = tm_json_at(params, "capabilities.textDocument");
    json_t *workspace = tm_json_at(params, "capabilities.workspace");
    json_t *item = tm_json_at(document, "completion.completionItem");
    return (TmClient){
        .language = language_of(params),
        .markdown_in_hovers = tm_json_lists(tm_json_at(document, "hover.contentFormat"), "markdown"),
        .markdown_in_completions = tm_json_lists(tm_json_at(item, "documentationFormat"), "markdown"),
        .takes_snippets = tm_json_is_true(item, "snippetSupport"),
        .nests_symbols = tm_json_is_true(document, "documentSymbol.hierarchicalDocumentSymbolSupport"),
        .takes_code_actions = tm_json_at(document, "codeAction.codeActionLiteralSupport.codeActionKind") != NULL,
        .applies_edits = tm_json_is_true(workspace, "applyEdit"),
        .prepares_renames = tm_json_is_true(document, "rename.prepareSupport"),
        .watches_files = tm_json_is_true(workspace, "didChangeWatchedFiles.dynamicRegistration"),
        .watches_other_folders = tm_json_is_true(workspace, "didChangeWatchedFiles.relativePatternSupport"),
        .takes_later_symbol_kinds = tm_json_at(document, "documentSymbol.symbolKind.valueSet") != NULL,
        .takes_later_completion_kinds = tm_json_at(document, "completion.completionItemKind.valueSet") != NULL};
}

json_t *tm_capabilities_for(const TmClient *client) {
    json_t *fixes = client->takes_code_actions ? json_pack("{s[s]}", "codeActionKinds", "quickfix") : json_true();
    bool fixes_by_command = !client->takes_code_actions && client->applies_edits;
    return tm_json_object(
        "textDocumentSync", json_pack("{sb si sb}", "openClose", true, "change", INCREMENTAL_SYNC, "save", true),
        "completionProvider", json_pack("{s[ssssss]}", "triggerCharacters", "<", "/", "\"", ".", "{", "("),
        "hoverProvider", json_true(), "definitionProvider", json_true(), "referencesProvider", json_true(),
        "documentSymbolProvider", json_true(), "semanticTokensProvider",
        json_pack("{so sb}", "legend", tm_token_legend(), "range", true), "renameProvider",
        client->prepares_renames ? json_pack("{sb}", "prepareProvider", true) : json_true(), "codeActionProvider",
        fixes, "executeCommandProvider", fixes_by_command ? json_pack("{s[s]}", "commands", TM_FIX_COMMAND) : NULL,
        "workspace", json_pack("{s{sb sb}}", "workspaceFolders", "supported", true, "changeNotifications", true), NULL);
}
