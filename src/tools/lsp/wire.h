/* The Language Server Protocol's messages: their frames on standard input and output, and their JSON. */
#ifndef TM_TOOLS_LSP_WIRE_H
#define TM_TOOLS_LSP_WIRE_H

#include <json-glib/json-glib.h>
#include <stdbool.h>

typedef enum TmReceipt { TM_RECEIVED, TM_GARBLED, TM_INPUT_ENDED } TmReceipt;

/* `input` holds what has been read ahead. A message that is received is the caller's. */
TmReceipt tm_receive(GString *input, JsonNode **message);
bool tm_input_waits(const GString *input);
/* Takes over the message, which is an object. */
void tm_send(JsonNode *message);

/* == Reading. A path is names with dots between, and anything on the way may be missing or of another type. == */

JsonNode *tm_json_at(JsonNode *node, const char *path);
/* NULL unless it is a string. */
const char *tm_json_text_at(JsonNode *node, const char *path);
/* -1 unless it is a whole number. */
gint64 tm_json_number_at(JsonNode *node, const char *path);
bool tm_json_is_true(JsonNode *node, const char *path);
/* NULL past the end, or if it is no array. */
JsonNode *tm_json_item(JsonNode *array, guint index);

/* == Writing. Each takes over the nodes that it is given. == */

/* Names and nodes in turn, ended by NULL. A member whose node is NULL is left out. */
JsonNode *tm_json_object(const char *name, ...);
void tm_json_set(JsonNode *object, const char *name, JsonNode *value);
/* With one item, or none for NULL. */
JsonNode *tm_json_array(JsonNode *first);
void tm_json_add(JsonNode *array, JsonNode *item);
/* The array that is an object's member, which is made if need be. The object keeps it. */
JsonNode *tm_json_array_in(JsonNode *object, const char *name);
/* NULL for NULL. */
JsonNode *tm_json_text(const char *text);
JsonNode *tm_json_number(gint64 number);
JsonNode *tm_json_true(void);

#endif
