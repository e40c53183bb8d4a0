/* Streams JSON that is safe inside a <script> element. A timeline has millions of numbers, so no tree is built. */
#ifndef TM_TOOLS_VIEW_JSON_H
#define TM_TOOLS_VIEW_JSON_H

#include <glib.h>
#include <stdint.h>

/* Each adds one value, after a comma if it needs one. The key is NULL inside an array. */
void tm_json_open(GString *out, const char *key, char bracket);
void tm_json_text(GString *out, const char *key, const char *text);
/* Leaves '<' as it is, so it isn't for a page. */
void tm_json_bare_text(GString *out, const char *key, const char *text);
void tm_json_int(GString *out, const char *key, int64_t number);
/* To four decimal places. */
void tm_json_real(GString *out, const char *key, double number);

static inline void tm_json_close(GString *out, char bracket) {
    g_string_append_c(out, bracket);
}

#endif
