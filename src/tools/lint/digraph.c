/* Reach and cycles in a directed graph, in linear time. */
#include "tools/lint/digraph.h"

#include "base/arena.h"

typedef struct Edge {
    struct Vertex *to;
    const void *label;
    struct Edge *next;
} Edge;

typedef struct Vertex {
    Edge *first, *last;
    bool marked;
    /* For the search for cycles: */
    const Edge *taken;
    guint depth; /* its place on the path, from 1; 0 if it isn't on it */
} Vertex;

struct TmDigraph {
    TmArena arena;
    GHashTable *by_address;
    GPtrArray *nodes; /* as they were first named */
    size_t link_count;
};

TmDigraph *tm_digraph_new(void) {
    TmDigraph *graph = g_new0(TmDigraph, 1);
    graph->by_address = g_hash_table_new(NULL, NULL);
    graph->nodes = g_ptr_array_new();
    return graph;
}

void tm_digraph_free(TmDigraph *graph) {
    g_hash_table_unref(graph->by_address);
    g_ptr_array_unref(graph->nodes);
    tm_arena_free(&graph->arena);
    g_free(graph);
}

static Vertex *node_at(TmDigraph *graph, const void *address) {
    Vertex *node = g_hash_table_lookup(graph->by_address, address);
    if (node == NULL) {
        node = TM_NEW(&graph->arena, Vertex);
        g_hash_table_insert(graph->by_address, (void *)address, node);
        g_ptr_array_add(graph->nodes, node);
    }
    return node;
}

size_t tm_digraph_link_count(const TmDigraph *graph) {
    return graph->link_count;
}

void tm_digraph_link(TmDigraph *graph, const void *from, const void *to, const void *label) {
    graph->link_count++;
    Vertex *node = node_at(graph, from);
    Edge *edge = TM_NEW(&graph->arena, Edge);
    *edge = (Edge){.to = node_at(graph, to), .label = label};
    *(node->last != NULL ? &node->last->next : &node->first) = edge;
    node->last = edge;
}

void tm_digraph_mark_reachable(TmDigraph *graph, const void *from) {
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    g_ptr_array_add(waiting, node_at(graph, from));
    while (waiting->len > 0) {
        Vertex *node = g_ptr_array_steal_index(waiting, waiting->len - 1);
        for (const Edge *edge = node->marked ? NULL : node->first; edge != NULL; edge = edge->next)
            g_ptr_array_add(waiting, edge->to);
        node->marked = true;
    }
}

bool tm_digraph_is_marked(const TmDigraph *graph, const void *node) {
    const Vertex *found = g_hash_table_lookup(graph->by_address, node);
    return found != NULL && found->marked;
}

static void enter(GPtrArray *path, Vertex *node) {
    g_ptr_array_add(path, node);
    node->marked = true;
    node->depth = path->len;
}

/* Takes the cycle that starts at a depth off the path, so that no node is in two, and returns its labels. */
static GPtrArray *take_cycle(GPtrArray *path, guint depth) {
    GPtrArray *labels = g_ptr_array_new();
    for (guint i = depth - 1; i < path->len; i++) {
        Vertex *node = path->pdata[i];
        node->depth = 0;
        if (node->taken->label != NULL)
            g_ptr_array_add(labels, (void *)node->taken->label);
    }
    g_ptr_array_set_size(path, (gint)depth - 1);
    return labels;
}

void tm_digraph_cycles(TmDigraph *graph, void (*found)(void *context, const GPtrArray *labels), void *context) {
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    for (guint i = 0; i < graph->nodes->len; i++) {
        if (!((Vertex *)graph->nodes->pdata[i])->marked)
            enter(path, graph->nodes->pdata[i]);
        while (path->len > 0) {
            Vertex *node = path->pdata[path->len - 1];
            node->taken = node->taken != NULL ? node->taken->next : node->first;
            if (node->taken == NULL) {
                node->depth = 0;
                g_ptr_array_set_size(path, (gint)path->len - 1);
            } else if (node->taken->to->depth > 0) {
                g_autoptr(GPtrArray) labels = take_cycle(path, node->taken->to->depth);
                found(context, labels);
            } else if (!node->taken->to->marked) {
                enter(path, node->taken->to);
            }
        }
    }
}
