/* Makes Jansson's values from our texts and numbers, and writes them into strings. */
#include "tools/common/json.h"

#include <float.h>
#include <math.h>
#include <string.h>

json_t *tm_json_text(const char *text) {
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return valid ? json_string_nocheck(valid) : NULL;
}

json_t *tm_json_real(double number) {
    const double largest = 9e14, scale = 10000;
    double rounded = round(CLAMP(number, -largest, largest) * scale) / scale;
    return rounded == floor(rounded) ? json_integer((json_int_t)rounded) : json_real(rounded);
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

json_t *tm_json_array_in(json_t *object, const char *name) {
    if (!json_object_get(object, name))
        json_object_set_new(object, name, json_array());
    return json_object_get(object, name);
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

static void separate(GString *out) {
    if (!strchr("[{", out->str[out->len - 1]))
        g_string_append_c(out, ',');
}

void tm_json_extend(GString *out, json_t *container) {
    if (json_array_size(container) + json_object_size(container) > 0)
        separate(out);
    tm_json_append(out, container, JSON_COMPACT | JSON_EMBED);
}

void tm_json_add_item(GString *out, json_t *item) {
    separate(out);
    tm_json_append(out, item, JSON_COMPACT | JSON_ENCODE_ANY);
}

void tm_json_open_array(GString *out, const char *name) {
    tm_json_add_item(out, json_string(name));
    g_string_append(out, ":[");
}
