/* Finds and makes frames. */
#include "debug/wire.h"

#include <stdbool.h>
#include <string.h>

enum { MOST_HEADER_BYTES = 1024, MOST_BODY_BYTES = 16 << 20 };

/* Every line is a field. So the request line of a web page's POST to a game's port ends the session, whatever its body
 * holds. */
static bool read_header(const char *header, size_t size, guint64 *length) {
    g_autofree char *text = g_strndup(header, size);
    g_auto(GStrv) lines = g_strsplit(text, "\r\n", -1);
    bool has_length = false;
    for (char **line = lines; *line; line++) {
        char *colon = *line + strcspn(*line, ": ");
        if (*colon != ':')
            return false;
        *colon = '\0';
        if (g_ascii_strcasecmp(*line, "Content-Length") == 0)
            has_length = g_ascii_string_to_unsigned(g_strstrip(colon + 1), 10, 0, MOST_BODY_BYTES, length, NULL);
    }
    return has_length;
}

TmFrameResult tm_take_frame(GString *input, json_t **message) {
    static const char blank_line[] = "\r\n\r\n";
    const char *end = g_strstr_len(input->str, (gssize)MIN(input->len, MOST_HEADER_BYTES), blank_line);
    guint64 length = 0;
    if (!end)
        return input->len < MOST_HEADER_BYTES ? TM_FRAME_INCOMPLETE : TM_FRAME_BROKEN;
    size_t body = (size_t)(end - input->str) + strlen(blank_line);
    if (!read_header(input->str, (size_t)(end - input->str), &length))
        return TM_FRAME_BROKEN;
    if (input->len - body < length)
        return TM_FRAME_INCOMPLETE;
    *message = json_loadb(input->str + body, (size_t)length, JSON_DECODE_ANY, NULL);
    g_string_erase(input, 0, (gssize)(body + length));
    return *message ? TM_FRAME_TAKEN : TM_FRAME_NOT_JSON;
}

void tm_append_frame(GString *out, json_t *message) {
    g_autoptr(GString) body = g_string_new(NULL);
    tm_json_append(body, message, JSON_COMPACT);
    g_string_append_printf(out, "Content-Length: %zu\r\n\r\n", body->len);
    g_string_append_len(out, body->str, (gssize)body->len);
}
