/* Owns the requests that carry what a user has typed: expressions, new values, and the console's `why`. */
#pragma once

#include "debug/adapter.h"

json_t *tm_evaluate_for_client(TmAdapter *adapter, json_t *arguments);
json_t *tm_list_completions(TmAdapter *adapter, json_t *arguments);
json_t *tm_set_variable_for_client(TmAdapter *adapter, json_t *arguments);
json_t *tm_set_expression(TmAdapter *adapter, json_t *arguments);
json_t *tm_describe_data_breakpoint(TmAdapter *adapter, json_t *arguments);

/* Stops following the triggers that the client has asked about. */
void tm_stop_telling_why(TmAdapter *adapter);
