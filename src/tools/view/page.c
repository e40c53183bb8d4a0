/* Puts the page together from its files and the map's data. */
#include "base/embedded.h"
#include "tools/view/json.h"
#include "tools/view/timeline.h"

extern const TmEmbeddedFile tm_page_files[];

enum { SHA256_BYTES = 32 };

/* Paths are told from the map's folder, so that a page which is passed on doesn't show its writer's folders. */
static void write_files(GString *out, const TmMap *map) {
    const char *main = ((const TmSource *)map->sources->pdata[0])->path;
    size_t folder = strrchr(main, '/') != NULL ? (size_t)(strrchr(main, '/') + 1 - main) : 0;
    tm_json_open(out, "files", '[');
    for (guint i = 0; i < map->sources->len; i++) {
        const TmSource *source = map->sources->pdata[i];
        const char *path = source->path;
        bool inside = !source->embedded && strncmp(path, main, folder) == 0 && path[folder] != '/';
        g_autofree char *name = inside ? g_strdup(path + folder) : g_path_get_basename(path);
        tm_json_text(out, NULL, name);
    }
    tm_json_close(out, ']');
}

static GString *make_data(TmView *view, const TmTimeline *timeline, const char *language) {
    GString *out = g_string_new("{");
    tm_json_text(out, "name", view->map->name != NULL ? view->map->name : "");
    tm_json_text(out, "doc", view->map->doc != NULL ? view->map->doc : "");
    tm_json_text(out, "language", language != NULL ? language : "");
    write_files(out, view->map);
    tm_write_entries(out, view);
    tm_write_diagrams(out, view);
    tm_write_ground(out, view);
    if (timeline != NULL)
        tm_write_timeline(out, timeline);
    tm_json_close(out, '}');
    return out;
}

static GString *join_files(const char *suffix) {
    GString *out = g_string_new(NULL);
    for (const TmEmbeddedFile *file = tm_page_files; file->name != NULL; file++)
        if (g_str_has_suffix(file->name, suffix))
            g_string_append(out, file->text);
    return out;
}

/* By this the page's policy lets its own script run, and no other. */
static char *digest_of(const GString *script) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[SHA256_BYTES];
    gsize size = sizeof digest;
    g_checksum_update(checksum, (const guchar *)script->str, (gssize)script->len);
    g_checksum_get_digest(checksum, digest, &size);
    return g_base64_encode(digest, size);
}

void tm_write_page(GString *out, TmView *view, const TmTimeline *timeline, const char *language) {
    g_autoptr(GString) script = join_files(".js");
    g_autoptr(GString) style = join_files(".css");
    g_autoptr(GString) data = make_data(view, timeline, language);
    g_autofree char *digest = digest_of(script);
    const char *const slots[][2] = {
        {"@DIGEST@", digest}, {"@STYLE@", style->str}, {"@DATA@", data->str}, {"@SCRIPT@", script->str}};
    const char *rest = tm_embedded_find(tm_page_files, "page.html")->text;
    for (size_t i = 0; i < G_N_ELEMENTS(slots); i++) {
        const char *slot = strstr(rest, slots[i][0]);
        g_string_append_len(out, rest, slot - rest);
        g_string_append(out, slots[i][1]);
        rest = slot + strlen(slots[i][0]);
    }
    g_string_append(out, rest);
}
