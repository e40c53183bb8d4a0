/* Owns what the client sees of a world: threads, frames, scopes and variables, with the numbers that it knows them by.
 *
 * A number stands for a way to find something, and holds no pointer into the world. So a game may go on between two
 * requests. */
#pragma once

#include "debug/adapter.h"
#include "debug/items.h"

typedef struct TmViewIds TmViewIds;

TmViewIds *tm_view_ids_new(void);
void tm_view_ids_free(TmViewIds *ids);
/* The numbers of frames and variables last for one stop, and those of threads as long as the map. */
void tm_forget_views(TmViewIds *ids, bool threads_too);

json_int_t tm_thread_id(TmViewIds *ids, TmRunRef run);
/* By the member `threadId`. An unknown one fails the request. */
TmRunRef tm_thread_in(TmAdapter *adapter, json_t *arguments);
/* The same for `frameId`, which may be left out. */
TmFrameRef tm_frame_in(TmAdapter *adapter, json_t *arguments);
/* Stores the frame as it is now, and returns that; or NULL if there is none. */
const TmFrameView *tm_find_frame(TmInspector *inspector, TmFrameRef ref, TmFrameView *frame);

/* What a `variablesReference` stands for. */
typedef struct TmContainerRef {
    TmFrameRef frame;
    TmBranch branch;
} TmContainerRef;

/* An unknown one fails the request, and is a leaf. */
TmContainerRef tm_container_in(TmAdapter *adapter, json_t *arguments);
/* An item's value under this key, with its type and the reference to its parts. */
json_t *tm_describe_item(TmAdapter *adapter, TmFrameRef frame, const TmItem *item, const char *key);

json_t *tm_list_threads(TmAdapter *adapter, json_t *arguments);
json_t *tm_list_frames(TmAdapter *adapter, json_t *arguments);
json_t *tm_list_scopes(TmAdapter *adapter, json_t *arguments);
json_t *tm_list_variables(TmAdapter *adapter, json_t *arguments);
