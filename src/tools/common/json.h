/* Joins Jansson to our texts and buffers. All JSON that the tools write passes through here. */
#pragma once

#include <glib.h>
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* A string from any bytes, since a path needn't be UTF-8 and JSON must be. NULL for NULL. */
json_t *tm_json_text(const char *text);
/* A number, rounded to the four decimal places of a map's reals. */
json_t *tm_json_real(double number);
/* Takes names and values in turn, ended by NULL, and owns the values. A member whose value is NULL is left out. */
json_t *tm_json_object(const char *name, ...);
/* The array that is an object's member, which is made if need be. The object owns it. */
json_t *tm_json_array_in(json_t *object, const char *name);

/* Appends a value as text, with Jansson's flags, and releases it. */
void tm_json_append(GString *out, json_t *value, size_t flags);

/* A tree takes ten times the memory of its text, so these write a large document piece by piece. Each adds to the
 * object or array that is still open at the end of `out`, and releases what it is given. */

/* Adds the members of an object, or the items of an array. */
void tm_json_extend(GString *out, json_t *container);
void tm_json_add_item(GString *out, json_t *item);
/* Opens an array as a member. The caller closes it with a ']'. */
void tm_json_open_array(GString *out, const char *name);
