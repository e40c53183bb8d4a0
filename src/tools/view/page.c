/* Puts the page together from its files and the map's data. */
#include "tools/view/page.h"
#include "base/embedded.h"
#include "tools/view/diagram.h"
#include "tools/view/entries.h"
#include "tools/view/ground.h"
#include "tools/view/timeline.h"

#include <zlib.h>

extern const TmEmbeddedFile tm_page_files[];

enum { SHA256_BYTES = 32 };
enum { MOST_PLAIN_BYTES = 1 << 20, PACKING_LEVEL = 5 };

static json_t *files_json(const TmView *view) {
    json_t *files = json_array();
    for (guint i = 0; i < view->map->sources->len; i++) {
        g_autofree char *name = tm_view_file_name(view, i);
        json_array_append_new(files, tm_json_text(name));
    }
    return files;
}

/* A JSON string with the text in zlib's format and Base64; or NULL if that saves nothing. */
static GString *pack(const GString *text) {
    uLongf size = (uLongf)text->len;
    Bytef *bytes = g_malloc(size);
    bool fits = compress2(bytes, &size, (const Bytef *)text->str, (uLong)text->len, PACKING_LEVEL) == Z_OK;
    g_autofree char *packed = fits ? g_base64_encode(bytes, size) : NULL;
    g_free(bytes);
    return fits ? g_string_append_c(g_string_append(g_string_new("\""), packed), '"') : NULL;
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

static GString *make_data(TmView *view, TmTimeline *timeline, const char *language) {
    g_autoptr(GString) out = g_string_new("{");
    g_autoptr(TmTexts) texts = tm_texts_new();
    tm_json_extend(out, tm_json_object("name", text_or_empty(view->map->name), "doc", text_or_empty(view->map->doc),
                                       "language", text_or_empty(language), "files", files_json(view), NULL));
    tm_json_open_array(out, "entries");
    for (guint i = 0; i < view->listed->len; i++)
        tm_json_add_item(out, tm_entry_json(view, i, texts));
    g_string_append_c(out, ']');
    tm_write_diagrams(out, view, texts);
    tm_json_extend(out, tm_json_object("ground", tm_ground_json(view), NULL));
    if (timeline != NULL)
        tm_write_timeline(out, timeline, texts);
    tm_write_texts(out, "texts", texts);
    g_string_append_c(out, '}');
    GString *packed = out->len > MOST_PLAIN_BYTES ? pack(out) : NULL;
    return packed != NULL ? packed : escape_for_script(out->str);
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

void tm_write_page(GString *out, TmView *view, TmTimeline *timeline, const char *language) {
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
