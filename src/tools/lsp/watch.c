/* Registers file watchers, and sifts what they report. */
#include "tools/lsp/watch.h"

#include "tools/lsp/uri.h"
#include "tools/lsp/wire.h"

/* The protocol's WatchKind. */
enum { CREATED = 1, CHANGED = 2, DELETED = 4 };

/* The pattern holds in the workspace if the folder is NULL. */
static void add_watcher(json_t *watchers, const char *folder, const char *pattern, int kind) {
    g_autofree char *uri = folder ? tm_uri_of_path(folder, TM_NATIVE_PATHS) : NULL;
    json_t *glob = uri ? json_pack("{ss ss}", "baseUri", uri, "pattern", pattern) : json_string(pattern);
    json_array_append_new(watchers, json_pack("{so si}", "globPattern", glob, "kind", kind));
}

static void watch_folder(json_t *watchers, const char *folder) {
    add_watcher(watchers, folder, "**/*.{xml,XML,csv,CSV,tsv,TSV,txt,TXT}", CREATED | CHANGED | DELETED);
    /* When a folder is moved or deleted, an editor tells of it alone, and not of its files. */
    add_watcher(watchers, folder, "**/*", CREATED | DELETED);
}

static void watch_other_folders(const TmServer *server, json_t *watchers, const char *const *folders) {
    for (; folders && *folders; folders++) {
        g_autofree char *folder = tm_absolute_path(*folders, NULL);
        /* The current folder is always allowed, and an editor may start the server in any, such as the home folder. */
        if (!g_str_equal(*folders, ".") && !tm_is_in_workspace(server, folder))
            watch_folder(watchers, folder);
    }
}

void tm_register_watchers(TmServer *server) {
    if (!server->client.watches_files)
        return;
    json_t *watchers = json_array();
    watch_folder(watchers, NULL);
    if (server->client.watches_other_folders) {
        watch_other_folders(server, watchers, server->load->library_folders);
        watch_other_folders(server, watchers, server->load->allowed_folders);
    }
    tm_send_request(++server->request_count, "client/registerCapability",
                    json_pack("{s[{ss ss s{so}}]}", "registrations", "id", "files", "method",
                              "workspace/didChangeWatchedFiles", "registerOptions", "watchers", watchers));
}

bool tm_changes_matter(json_t *params) {
    json_t *changes = tm_json_at(params, "changes");
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const char *uri = tm_json_text_at(json_array_get(changes, i), "uri");
        g_autofree char *path = uri ? tm_path_of_uri(uri) : NULL;
        if (path && tm_may_hold_maps(path))
            return true;
    }
    /* An editor that names no file leaves it to the server to look. */
    return json_array_size(changes) == 0;
}
