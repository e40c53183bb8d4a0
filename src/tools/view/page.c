/* Puts the page together from its files and the map's data. */
#include "tools/view/page.h"
#include "base/embedded.h"
#include "tools/view/diagram.h"
#include "tools/view/entries.h"
#include "tools/view/ground.h"
#include "tools/view/timeline.h"

extern const TmEmbeddedFile tm_page_files[];

enum { SHA256_BYTES = 32 };

/* Paths are told from the map's folder, so that a page which is passed on doesn't show its writer's folders. */
static json_t *files_json(const TmMap *map) {
    const char *main = ((const TmSource *)map->sources->pdata[0])->path;
    size_t folder = strrchr(main, '/') != NULL ? (size_t)(strrchr(main, '/') + 1 - main) : 0;
    json_t *files = json_array();
    for (guint i = 0; i < map->sources->len; i++) {
        const TmSource *source = map->sources->pdata[i];
        const char *path = source->path;
        bool inside = !source->embedded && strncmp(path, main, folder) == 0 && path[folder] != '/';
        g_autofree char *name = inside ? g_strdup(path + folder) : g_path_get_basename(path);
        json_array_append_new(files, tm_json_text(name));
    }
    return files;
}

/* JSON has a '<' only inside strings. Escaped, no text of a map can end the <script> element or start a comment. */
static GString *escape_for_script(const char *json) {
    GString *out = g_string_new(NULL);
    for (const char *bracket; (bracket = strchr(json, '<')) != NULL; json = bracket + 1)
        g_string_append(g_string_append_len(out, json, bracket - json), "\\u003c");
    return g_string_append(out, json);
}

static json_t *text_or_empty(const char *text) {
    return tm_json_text(text != NULL ? text : "");
}

static GString *make_data(TmView *view, const TmTimeline *timeline, const char *language) {
    g_autoptr(GString) out = g_string_new("{");
    tm_json_extend(out, tm_json_object("name", text_or_empty(view->map->name), "doc", text_or_empty(view->map->doc),
                                       "language", text_or_empty(language), "files", files_json(view->map), NULL));
    tm_json_open_array(out, "entries");
    for (guint i = 0; i < view->listed->len; i++)
        tm_json_add_item(out, tm_entry_json(view, i));
    g_string_append_c(out, ']');
    tm_json_open_array(out, "diagrams");
    for (guint i = 0; i < view->diagrams->len; i++)
        tm_json_add_item(out, tm_diagram_json(view, i));
    g_string_append_c(out, ']');
    tm_json_extend(out, tm_json_object("ground", tm_ground_json(view), NULL));
    if (timeline != NULL)
        tm_write_timeline(out, timeline);
    return escape_for_script(g_string_append_c(out, '}')->str);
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
