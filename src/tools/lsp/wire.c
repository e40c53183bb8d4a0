/* Reads and writes the protocol's frames, and finds values in its messages. */
#include "tools/lsp/wire.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_HEADER_BYTES = 8192, MOST_BODY_BYTES = 1 << 30, ESCAPE_BYTES = 6 };

static bool read_more(GString *input) {
    char buffer[64 * 1024];
    ssize_t count = 0;
    do
        count = read(STDIN_FILENO, buffer, sizeof buffer);
    while (count < 0 && errno == EINTR);
    g_string_append_len(input, buffer, MAX(count, 0));
    return count > 0;
}

bool tm_input_waits(const GString *input) {
    return input->len || poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0;
}

/* Takes a line from the input. NULL at its end. */
static char *read_line(GString *input) {
    const char *end = NULL;
    while (!(end = memchr(input->str, '\n', input->len))) {
        if (input->len > MOST_HEADER_BYTES)
            g_string_erase(input, 0, (gssize)input->len - MOST_HEADER_BYTES);
        if (!read_more(input))
            return NULL;
    }
    char *line = g_ascii_strdown(input->str, end - input->str);
    g_string_erase(input, 0, end + 1 - input->str);
    return g_strstrip(line);
}

/* The length is sought anywhere in a line, so that the next frame is found after a body of the wrong length. */
static TmReceiveResult read_header(GString *input, guint64 *length) {
    static const char name[] = "content-length:";
    for (bool has_length = false, begun = false;; begun = true) {
        g_autofree char *line = read_line(input);
        if (!line)
            return TM_INPUT_ENDED;
        if (!*line && begun)
            return has_length ? TM_RECEIVED : TM_GARBLED;
        char *found = g_strrstr(line, name);
        if (found)
            has_length =
                g_ascii_string_to_unsigned(g_strchug(found + strlen(name)), 10, 0, MOST_BODY_BYTES, length, NULL);
    }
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
    guint64 length = 0;
    TmReceiveResult result = read_header(input, &length);
    if (result != TM_RECEIVED)
        return result;
    while (input->len < length)
        if (!read_more(input))
            return TM_INPUT_ENDED;
    g_autofree char *body = g_utf8_make_valid(input->str, (gssize)length);
    g_string_erase(input, 0, (gssize)length);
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
