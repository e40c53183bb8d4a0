/* Streams JSON that is safe inside a <script> element. */
#include "tools/view/json.h"

#include "base/fixed.h"

#include <math.h>
#include <string.h>

enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

static void begin_value(GString *out, const char *key) {
    if (out->len > 0 && strchr("[{", out->str[out->len - 1]) == NULL)
        g_string_append_c(out, ',');
    if (key != NULL) {
        g_string_append_c(out, '"');
        g_string_append(out, key);
        g_string_append(out, "\":");
    }
}

void tm_json_open(GString *out, const char *key, char bracket) {
    begin_value(out, key);
    g_string_append_c(out, bracket);
}

static void write_text(GString *out, const char *key, const char *text, bool for_page) {
    /* A file's name needn't be UTF-8. */
    g_autofree char *mended = g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
    tm_json_open(out, key, '"');
    for (const char *at = mended != NULL ? mended : text; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c < ' ' || (c == '<' && for_page) || c == LINE_SEPARATOR || c == PARAGRAPH_SEPARATOR) {
            char escape[sizeof "\\u0000"];
            g_snprintf(escape, sizeof escape, "\\u%04x", c);
            g_string_append(out, escape);
            continue;
        }
        if (c == '"' || c == '\\')
            g_string_append_c(out, '\\');
        g_string_append_unichar(out, c);
    }
    tm_json_close(out, '"');
}

void tm_json_text(GString *out, const char *key, const char *text) {
    write_text(out, key, text, true);
}

void tm_json_bare_text(GString *out, const char *key, const char *text) {
    write_text(out, key, text, false);
}

void tm_json_int(GString *out, const char *key, int64_t number) {
    begin_value(out, key);
    tm_int_format(out, number);
}

void tm_json_real(GString *out, const char *key, double number) {
    const double largest = 9e14;
    begin_value(out, key);
    tm_real_format(out, llround(CLAMP(number, -largest, largest) * TM_ONE));
}
