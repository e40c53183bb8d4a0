/* A directed graph whose nodes are addresses. No answer depends on their values, and no search recurses. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct TmDigraph TmDigraph;

TmDigraph *tm_digraph_new(void);
void tm_digraph_free(TmDigraph *graph);
/* The label may be NULL. */
void tm_digraph_link(TmDigraph *graph, const void *from, const void *to, const void *label);
size_t tm_digraph_link_count(const TmDigraph *graph);

/* Marks all that a node leads to. */
void tm_digraph_mark_reachable(TmDigraph *graph, const void *from);
bool tm_digraph_is_marked(const TmDigraph *graph, const void *node);

/* Finds cycles that share no node, one at least in each strongly connected component. `found` gets each one's labels in
 * order. */
void tm_digraph_cycles(TmDigraph *graph, void (*found)(void *context, const GPtrArray *labels), void *context);
