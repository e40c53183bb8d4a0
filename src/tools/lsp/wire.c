/* Reads and writes the protocol's frames, and finds values in its messages. */
#include "tools/lsp/wire.h"

#include <stdio.h>
#include <string.h>

enum { MOST_HEADER_BYTES = 8192, MOST_BODY_BYTES = 1 << 30, ESCAPE_BYTES = 6 };

/* Finds where the input's first header ends, and the length that it gives. The length is sought anywhere in a line, so
 * that the next frame is found after a body of the wrong length. */
static TmReceiveResult find_header(const GString *input, size_t *size, guint64 *length) {
    static const char name[] = "content-length:";
    bool has_length = false;
    for (const char *at = input->str, *end; (end = memchr(at, '\n', input->str + input->len - at)); at = end + 1) {
        g_autofree char *line = g_strstrip(g_ascii_strdown(at, end - at));
        *size = end + 1 - input->str;
        if (!*line && at > input->str)
            return has_length ? TM_RECEIVED : TM_GARBLED;
        char *found = g_strrstr(line, name);
        if (found)
            has_length =
                g_ascii_string_to_unsigned(g_strchug(found + strlen(name)), 10, 0, MOST_BODY_BYTES, length, NULL);
    }
    return TM_INCOMPLETE;
}

/* The UTF-16 unit of a "\uXXXX", or -1. */
static int escaped_unit(const char *at) {
    int unit = at[0] == '\\' && at[1] == 'u' ? 0 : -1;
    for (int i = 2; i < ESCAPE_BYTES && unit >= 0; i++)
        unit = g_ascii_isxdigit(at[i]) ? unit * 16 + g_ascii_xdigit_value(at[i]) : -1;
    return unit;
}

/* An editor's buffer may hold a NUL or half a surrogate pair, for which Jansson would refuse the whole message. Each
 * becomes U+FFFD, which takes as many columns. */
static void replace_invalid_escapes(char *body) {
    for (char *at = body; (at = strchr(at, '\\')) && at[1]; at += 2) {
        int unit = escaped_unit(at);
        if (unit / 1024 == 0xD800 >> 10 && escaped_unit(at + ESCAPE_BYTES) / 1024 == 0xDC00 >> 10)
            at += ESCAPE_BYTES;
        else if (unit == 0 || (unit >= 0xD800 && unit <= 0xDFFF))
            for (int i = 0; i < 4; i++)
                at[2 + i] = "fffd"[i];
    }
}

TmReceiveResult tm_receive(GString *input, json_t **message) {
    size_t header = 0;
    guint64 length = 0;
    TmReceiveResult result = find_header(input, &header, &length);
    if (result == TM_GARBLED)
        g_string_erase(input, 0, (gssize)header);
    else if (result == TM_INCOMPLETE && input->len > MOST_HEADER_BYTES)
        g_string_erase(input, 0, (gssize)input->len - MOST_HEADER_BYTES);
    if (result != TM_RECEIVED)
        return result;
    if (input->len - header < length)
        return TM_INCOMPLETE;
    g_autofree char *body = g_utf8_make_valid(input->str + header, (gssize)length);
    g_string_erase(input, 0, (gssize)(header + length));
    replace_invalid_escapes(body);
    *message = json_loads(body, JSON_DECODE_ANY, NULL);
    return *message ? TM_RECEIVED : TM_GARBLED;
}

void tm_send(json_t *message) {
    json_object_set_new(message, "jsonrpc", json_string("2.0"));
    g_autoptr(GString) body = g_string_new(NULL);
    tm_json_append(body, message, JSON_COMPACT);
    printf("Content-Length: %zu\r\n\r\n%s", body->len, body->str);
    fflush(stdout);
}

void tm_send_request(gint64 id, const char *method, json_t *params) {
    tm_send(tm_json_object("id", json_integer(id), "method", json_string(method), "params", params, NULL));
}

json_t *tm_json_at(json_t *node, const char *path) {
    g_auto(GStrv) names = g_strsplit(path, ".", -1);
    for (char **name = names; *name && node; name++)
        node = json_object_get(node, *name);
    return node;
}

const char *tm_json_text_at(json_t *node, const char *path) {
    return json_string_value(tm_json_at(node, path));
}

gint64 tm_json_number_at(json_t *node, const char *path) {
    node = tm_json_at(node, path);
    return json_is_integer(node) ? json_integer_value(node) : -1;
}

bool tm_json_is_true(json_t *node, const char *path) {
    node = tm_json_at(node, path);
    return json_is_true(node);
}

bool tm_json_lists(json_t *array, const char *text) {
    for (size_t i = 0; i < json_array_size(array); i++)
        if (g_strcmp0(json_string_value(json_array_get(array, i)), text) == 0)
            return true;
    return false;
}
