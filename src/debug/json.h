/* Joins Jansson to our texts and buffers. All JSON that Trigmap writes passes through here. */
#pragma once

#include <glib.h>
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* A string from any bytes, since a path needn't be UTF-8 and JSON must be. NULL for NULL. */
json_t *tm_json_text(const char *text);
/* Takes names and values in turn, ended by NULL, and owns the values. A member whose value is NULL is left out. */
json_t *tm_json_object(const char *name, ...);
/* Appends a value as text, with Jansson's flags, and releases it. */
void tm_json_append(GString *out, json_t *value, size_t flags);
