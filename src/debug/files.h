/* Owns the map's files as the client knows them: its paths or URIs for them, and its way of counting lines and
 * columns. The protocol's columns are in UTF-16 units. */
#pragma once

#include "debug/adapter.h"

typedef struct TmClientFiles TmClientFiles;

TmClientFiles *tm_files_new(void);
void tm_files_free(TmClientFiles *files);
void tm_files_forget(TmClientFiles *files);
/* The folder of the maps on the client's machine, and as the game names it. Either may be NULL. */
void tm_files_set_roots(TmAdapter *adapter, const char *local, const char *remote);
/* A path of this machine's from what the client gives, which the caller frees. */
char *tm_path_from_client(const TmAdapter *adapter, const char *given);

/* The map's file that one of the protocol's Sources means, or NULL. */
TmSource *tm_find_source(TmAdapter *adapter, json_t *source);
/* Adds a span's line and column to an object, with its Source; and if wanted, its end. Zeros add nothing. */
void tm_add_place(TmAdapter *adapter, json_t *object, TmSpan span, bool with_end);
/* A line of the client's, from its column on; a column of -1 is its start. It is empty past the end. */
TmSpan tm_span_from_client(const TmAdapter *adapter, TmSource *source, json_int_t line, json_int_t column);
/* How many bytes of a text make up so many UTF-16 units, and the reverse. */
size_t tm_bytes_of_units(const char *text, size_t length, json_int_t units);
json_int_t tm_units_of_bytes(const char *text, size_t length);

json_t *tm_give_source(TmAdapter *adapter, json_t *arguments);
json_t *tm_list_sources(TmAdapter *adapter, json_t *arguments);
