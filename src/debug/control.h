/* Owns stopping a world and letting it go on: steps, pauses, and the loop that serves the client meanwhile. */
#pragma once

#include "debug/adapter.h"

/* Stops the world here, if a breakpoint or a step says so. */
void tm_adapter_tick(TmAdapter *adapter, const TmTick *tick);
/* Tells the client, and serves it until it lets the world go on, has a wish or leaves. The tick is NULL between
 * advances. This clears the stop. */
void tm_adapter_stop(TmAdapter *adapter, const TmTick *tick, TmStop *stop);
/* The reason is the protocol's word. */
void tm_stop_at_next_site(TmAdapter *adapter, const char *reason);

json_t *tm_continue(TmAdapter *adapter, json_t *arguments);
json_t *tm_step_over(TmAdapter *adapter, json_t *arguments);
json_t *tm_step_in(TmAdapter *adapter, json_t *arguments);
json_t *tm_step_out(TmAdapter *adapter, json_t *arguments);
json_t *tm_step_back(TmAdapter *adapter, json_t *arguments);
json_t *tm_reverse_continue(TmAdapter *adapter, json_t *arguments);
json_t *tm_pause_world(TmAdapter *adapter, json_t *arguments);
json_t *tm_describe_error(TmAdapter *adapter, json_t *arguments);
