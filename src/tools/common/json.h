/* What the tools need to write JSON, beside debug/json.h. */
#pragma once

#include "debug/json.h"

/* A number, rounded to the four decimal places of a map's reals. */
json_t *tm_json_real(double number);
/* The array that is an object's member, which is made if need be. The object owns it. */
json_t *tm_json_array_in(json_t *object, const char *name);

/* A tree takes ten times the memory of its text, so these write a large document piece by piece. Each adds to the
 * object or array that is still open at the end of `out`, and releases what it is given. */

/* Adds the members of an object, or the items of an array. */
void tm_json_extend(GString *out, json_t *container);
void tm_json_add_item(GString *out, json_t *item);
/* Opens an array as a member. The caller closes it with a ']'. */
void tm_json_open_array(GString *out, const char *name);
