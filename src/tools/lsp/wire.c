/* Reads and writes the protocol's frames, and spares the rest of the server json-glib's checks of type. */
#include "tools/lsp/wire.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_HEADER_BYTES = 8192, MOST_BODY_BYTES = 1 << 30, MOST_DEPTH = 100, ESCAPE_BYTES = 6 };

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
static TmReceipt read_header(GString *input, guint64 *length) {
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

/* The length of the escape at a backslash, or 0 if JSON has no such escape. A NUL or half a surrogate pair, which a
 * buffer may hold but a C string of UTF-8 can't, becomes U+FFFD. */
static size_t tame_escape(char *at) {
    int unit = escaped_unit(at);
    if (unit < 0)
        return at[1] && strchr("\"\\/bfnrt", at[1]) ? 2 : 0;
    if (unit >> 10 == 0xD800 >> 10 && escaped_unit(at + ESCAPE_BYTES) / 1024 == 0xDC00 >> 10)
        return (size_t)2 * ESCAPE_BYTES;
    for (int i = 0; i < 4 && (unit == 0 || (unit >= 0xD800 && unit <= 0xDFFF)); i++)
        at[2 + i] = "fffd"[i];
    return ESCAPE_BYTES;
}

/* json-glib aborts on half a surrogate pair, recurses without limit, and takes scraps of JavaScript. */
static bool tame(char *body) {
    int depth = 0;
    bool in_string = false;
    for (size_t step = 1; *body; body += step) {
        step = in_string && *body == '\\' ? tame_escape(body) : 1;
        in_string ^= *body == '"';
        if (!in_string)
            depth += (*body == '[' || *body == '{') - (*body == ']' || *body == '}');
        if (!step || depth > MOST_DEPTH || (!in_string && strchr("'/#=", *body)))
            return false;
    }
    return true;
}

TmReceipt tm_receive(GString *input, JsonNode **message) {
    guint64 length = 0;
    TmReceipt receipt = read_header(input, &length);
    if (receipt != TM_RECEIVED)
        return receipt;
    while (input->len < length)
        if (!read_more(input))
            return TM_INPUT_ENDED;
    g_autofree char *body = g_utf8_make_valid(input->str, (gssize)length);
    g_string_erase(input, 0, (gssize)length);
    g_autoptr(JsonParser) parser = json_parser_new();
    bool parsed = tame(body) && json_parser_load_from_data(parser, body, -1, NULL) && json_parser_get_root(parser);
    *message = parsed ? json_node_copy(json_parser_get_root(parser)) : NULL;
    return parsed ? TM_RECEIVED : TM_GARBLED;
}

void tm_send(JsonNode *message) {
    tm_json_set(message, "jsonrpc", tm_json_text("2.0"));
    g_autofree char *json = json_to_string(message, FALSE);
    g_autoptr(GString) body = g_string_new(json);
    /* The one control character that json-glib 1.6 leaves as it is. */
    g_string_replace(body, "\x1f", "\\u001f", 0);
    printf("Content-Length: %zu\r\n\r\n%s", body->len, body->str);
    fflush(stdout);
    json_node_unref(message);
}

JsonNode *tm_json_at(JsonNode *node, const char *path) {
    g_auto(GStrv) names = g_strsplit(path, ".", -1);
    for (char **name = names; *name && node; name++)
        node = JSON_NODE_HOLDS_OBJECT(node) ? json_object_get_member(json_node_get_object(node), *name) : NULL;
    return node;
}

static JsonNode *value_at(JsonNode *node, const char *path, GType type) {
    node = tm_json_at(node, path);
    return node && JSON_NODE_HOLDS_VALUE(node) && json_node_get_value_type(node) == type ? node : NULL;
}

const char *tm_json_text_at(JsonNode *node, const char *path) {
    node = value_at(node, path, G_TYPE_STRING);
    return node ? json_node_get_string(node) : NULL;
}

gint64 tm_json_number_at(JsonNode *node, const char *path) {
    node = value_at(node, path, G_TYPE_INT64);
    return node ? json_node_get_int(node) : -1;
}

bool tm_json_is_true(JsonNode *node, const char *path) {
    node = value_at(node, path, G_TYPE_BOOLEAN);
    return node && json_node_get_boolean(node);
}

JsonNode *tm_json_item(JsonNode *array, guint index) {
    JsonArray *items = array && JSON_NODE_HOLDS_ARRAY(array) ? json_node_get_array(array) : NULL;
    return items && index < json_array_get_length(items) ? json_array_get_element(items, index) : NULL;
}

JsonNode *tm_json_object(const char *name, ...) {
    JsonNode *object = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(object, json_object_new());
    va_list members;
    va_start(members, name);
    for (; name; name = va_arg(members, const char *))
        tm_json_set(object, name, va_arg(members, JsonNode *));
    va_end(members);
    return object;
}

void tm_json_set(JsonNode *object, const char *name, JsonNode *value) {
    if (value)
        json_object_set_member(json_node_get_object(object), name, value);
}

JsonNode *tm_json_array(JsonNode *first) {
    JsonNode *array = json_node_new(JSON_NODE_ARRAY);
    json_node_take_array(array, json_array_new());
    tm_json_add(array, first);
    return array;
}

void tm_json_add(JsonNode *array, JsonNode *item) {
    if (item)
        json_array_add_element(json_node_get_array(array), item);
}

JsonNode *tm_json_array_in(JsonNode *object, const char *name) {
    if (!json_object_has_member(json_node_get_object(object), name))
        tm_json_set(object, name, tm_json_array(NULL));
    return json_object_get_member(json_node_get_object(object), name);
}

JsonNode *tm_json_text(const char *text) {
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return valid ? json_node_init_string(json_node_alloc(), valid) : NULL;
}

JsonNode *tm_json_number(gint64 number) {
    return json_node_init_int(json_node_alloc(), number);
}

JsonNode *tm_json_true(void) {
    return json_node_init_boolean(json_node_alloc(), TRUE);
}
