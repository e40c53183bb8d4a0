/* Makes Jansson's numbers from ours, and writes large documents piece by piece. */
#include "tools/common/json.h"

#include <math.h>
#include <string.h>

json_t *tm_json_real(double number) {
    const double largest = 9e14, scale = 10000;
    double rounded = round(CLAMP(number, -largest, largest) * scale) / scale;
    return rounded == floor(rounded) ? json_integer((json_int_t)rounded) : json_real(rounded);
}

json_t *tm_json_array_in(json_t *object, const char *name) {
    if (!json_object_get(object, name))
        json_object_set_new(object, name, json_array());
    return json_object_get(object, name);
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
