/* Adds nodes, edges, slots and constants to a graph. */
#include "load/lower/builder.h"

#include "load/lower/forms.h"
#include "load/lower/limits.h"
#include "load/lower/plans.h"

#include <string.h>

TmGraph *tm_graph_new(TmLowering *all, const TmDecl *owner) {
    TmGraph *graph = TM_NEW(&all->map->arena, TmGraph);
    graph->owner = owner;
    graph->cooldown = TM_NO_NODE;
    g_ptr_array_add(all->graphs, graph);
    return graph;
}

uint32_t tm_routine_graph(TmLowering *all, TmRoutine *routine, bool tracking) {
    const TmGraph **graph = tracking ? &routine->tracking_graph : &routine->graph;
    if (*graph == NULL) {
        *graph = tm_graph_new(all, &routine->decl);
        g_hash_table_insert(all->graph_at, (void *)*graph, GUINT_TO_POINTER(all->graphs->len - 1));
    }
    return GPOINTER_TO_UINT(g_hash_table_lookup(all->graph_at, *graph));
}

void tm_builder_open(TmGraphBuilder *builder, TmLowering *all, TmGraph *graph, uint64_t kept_width) {
    *builder = (TmGraphBuilder){
        .all = all,
        .graph = graph,
        .nodes = g_array_new(FALSE, FALSE, sizeof(TmNode)),
        .origins = g_array_new(FALSE, FALSE, sizeof(TmOrigin)),
        .kept = g_array_new(FALSE, FALSE, sizeof(TmKept)),
        .plans = g_ptr_array_new(),
    };
    tm_temporary(builder, kept_width);
    graph->kept_width = builder->top;
}

static void *move_to_map(TmMap *map, GArray *array) {
    size_t size = (size_t)array->len * g_array_get_element_size(array);
    void *copy = size > 0 ? tm_arena_copy(&map->arena, array->data, size) : NULL;
    g_array_unref(array);
    return copy;
}

void tm_builder_close(TmGraphBuilder *builder) {
    tm_lower_plans(builder);
    tm_choose_forms(builder);
    TmGraph *graph = builder->graph;
    TmMap *map = builder->all->map;
    graph->node_count = builder->nodes->len;
    graph->kept_count = builder->kept->len;
    graph->nodes = move_to_map(map, builder->nodes);
    graph->origins = move_to_map(map, builder->origins);
    graph->kept = move_to_map(map, builder->kept);
    g_ptr_array_unref(builder->plans);
    if (builder->too_large) {
        TmSpan span = graph->owner != NULL ? graph->owner->span : tm_element_name_span(builder->all->load->root);
        tm_error(builder->all->load->diagnostics, span, "limit-passed", "the values here take too much room");
    }
}

uint32_t tm_emit_typed(TmGraphBuilder *builder, const TmExpr *expr, const TmType *type, TmNode node) {
    TmOrigin origin = {.stmt = builder->stmt, .expr = expr, .type = type, .begins = builder->begins};
    node.steps = builder->steps;
    builder->steps = 0;
    builder->begins = false;
    g_array_append_val(builder->nodes, node);
    g_array_append_val(builder->origins, origin);
    return builder->nodes->len - 1;
}

uint32_t tm_emit(TmGraphBuilder *builder, const TmExpr *expr, TmNode node) {
    return tm_emit_typed(builder, expr, expr != NULL ? expr->type : NULL, node);
}

TmOperand tm_mark_part(TmGraphBuilder *builder, const TmExpr *expr, TmOperand value) {
    if (builder->explaining && expr->constant == NULL) {
        uint32_t node = tm_emit(builder, expr, (TmNode){.op = TM_NOTHING});
        TmOrigin *origin = &g_array_index(builder->origins, TmOrigin, node);
        origin->is_part = true;
        origin->shown = value;
    }
    return value;
}

void tm_emit_move(TmGraphBuilder *builder, TmOperand to, TmOperand from, uint32_t width) {
    if (to != from && width > 0) {
        tm_emit(builder, NULL,
                (TmNode){.op = width == 1 ? TM_MOVE : TM_MOVE_WIDE, .n = (uint16_t)width, .a = to, .b = from});
    }
}

void tm_emit_branch(TmGraphBuilder *builder, const TmExpr *expr, TmNode node, TmJumps *jumps) {
    node.c = jumps->last;
    jumps->last = tm_emit(builder, expr, node);
}

void tm_emit_jump(TmGraphBuilder *builder, TmJumps *jumps) {
    tm_emit_branch(builder, NULL, (TmNode){.op = TM_JUMP}, jumps);
}

uint32_t tm_jump_target(TmGraphBuilder *builder) {
    /* Those who come by the edge don't owe the steps that are pending. */
    if (builder->steps > 0)
        tm_emit(builder, NULL, (TmNode){.op = TM_NOTHING});
    return builder->nodes->len;
}

void tm_patch_jumps(TmGraphBuilder *builder, TmJumps *jumps) {
    if (jumps->last == TM_NO_NODE)
        return;
    uint32_t here = tm_jump_target(builder);
    while (jumps->last != TM_NO_NODE) {
        TmNode *node = &g_array_index(builder->nodes, TmNode, jumps->last);
        jumps->last = node->c;
        node->c = here;
    }
}

void tm_begin_statement(TmGraphBuilder *builder, const TmStmt *stmt) {
    if (builder->begins)
        tm_jump_target(builder);
    builder->stmt = stmt;
    builder->begins = true;
    builder->steps++;
}

void tm_charge_step(TmGraphBuilder *builder) {
    if (builder->begins)
        tm_jump_target(builder);
    builder->steps++;
}

TmOperand tm_temporary(TmGraphBuilder *builder, uint64_t width) {
    TmOperand operand = tm_operand(TM_IN_FRAME, builder->top);
    if (builder->top + width > TM_MAX_FRAME_SLOTS) {
        builder->too_large = true;
        return operand;
    }
    builder->top += (uint32_t)width;
    builder->graph->size = MAX(builder->graph->size, builder->top);
    return operand;
}

TmOperand tm_keep(TmGraphBuilder *builder, const TmStmt *stmt, const char *name, const TmType *type) {
    TmKept kept = {.stmt = stmt, .name = name, .type = type, .slot = builder->next_kept};
    g_array_append_val(builder->kept, kept);
    builder->next_kept += type->width;
    return tm_operand(TM_IN_FRAME, kept.slot);
}

TmOperand tm_keep_variable(TmGraphBuilder *builder, const TmStmt *stmt, TmVariable *variable) {
    variable->offset = builder->next_kept;
    return tm_keep(builder, stmt, variable->decl.name, variable->type);
}

TmOperand tm_constant(TmGraphBuilder *builder, const TmSlot *value, uint32_t width) {
    TmLowering *all = builder->all;
    if (width == 0 || all->constants->len > TM_MAX_CONSTANT_SLOTS) {
        builder->too_large = builder->too_large || width > 0;
        return tm_operand(TM_IN_CONSTANTS, 0);
    }
    GHashTable *table = width == 1 ? all->constant_at : all->wide_constant_at;
    /* A record and its first field have one address. */
    int64_t key = width == 1 ? value->i : (int64_t)((uint64_t)(uintptr_t)value ^ ((uint64_t)width << 48));
    uint32_t found = GPOINTER_TO_UINT(g_hash_table_lookup(table, &key));
    if (found == 0) {
        found = all->constants->len + 1;
        g_array_append_vals(all->constants, value, width);
        g_hash_table_insert(table, tm_arena_copy(&all->load->arena, &key, sizeof key), GUINT_TO_POINTER(found));
    }
    return tm_operand(TM_IN_CONSTANTS, found - 1);
}

TmOperand tm_number(TmGraphBuilder *builder, int64_t number) {
    return tm_constant(builder, &(TmSlot){.i = number}, 1);
}

TmOperand tm_variable_operand(TmGraphBuilder *builder, const TmVariable *variable) {
    switch (variable->storage) {
    case TM_GLOBAL:
        return tm_operand(TM_IN_GLOBALS, variable->offset);
    case TM_INSTANCE:
        return tm_operand(TM_IN_INSTANCE, TM_INSTANCE_VARIABLES + variable->offset);
    case TM_CONSTANT:
        return tm_constant(builder, variable->value != NULL ? variable->value->constant : variable->type->zero,
                           variable->type->width);
    default:
        return tm_operand(TM_IN_FRAME, variable->offset);
    }
}
