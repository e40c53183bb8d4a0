/* Makes Jansson's values from our texts, and writes them into strings. */
#include "debug/json.h"

#include <float.h>
#include <string.h>

json_t *tm_json_text(const char *text) {
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return valid ? json_string_nocheck(valid) : NULL;
}

json_t *tm_json_object(const char *name, ...) {
    json_t *object = json_object();
    va_list members;
    va_start(members, name);
    for (; name; name = va_arg(members, const char *)) {
        json_t *value = va_arg(members, json_t *);
        if (value)
            json_object_set_new_nocheck(object, name, value);
    }
    va_end(members);
    return object;
}

/* JSON allows U+2028 and U+2029 in a string, but some readers end a line there. Jansson passes whole characters. */
static int append_bytes(const char *bytes, size_t size, void *out) {
    const char *end = bytes + size;
    for (const char *at = bytes; (at = memchr(at, '\xE2', (size_t)(end - at))); at++) {
        gunichar character = g_utf8_get_char(at);
        if (character == 0x2028 || character == 0x2029) {
            g_string_append_printf(g_string_append_len(out, bytes, at - bytes), "\\u%04x", character);
            bytes = g_utf8_next_char(at);
        }
    }
    g_string_append_len(out, bytes, end - bytes);
    return 0;
}

void tm_json_append(GString *out, json_t *value, size_t flags) {
    /* With more digits than a double holds exactly, 0.1 would be written as 0.10000000000000001. */
    json_dump_callback(value, append_bytes, out, flags | JSON_REAL_PRECISION(DBL_DIG));
    json_decref(value);
}
