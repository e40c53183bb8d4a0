/* One graph while it is built: its nodes, its pending jumps, the slots of its frame, and the constants that it uses. */
#pragma once

#include "load/xml/context.h"
#include "model/graph.h"

/* The whole map's pass. */
typedef struct TmLowering {
    TmLoad *load;
    TmMap *map;
    TmProgram *program;
    bool optimise;
    GArray *constants;       /* of TmSlot */
    GHashTable *constant_at; /* a one-slot value, or a wide one's address, to its slot + 1 */
    GHashTable *wide_constant_at;
    GPtrArray *graphs;
    GHashTable *graph_at; /* a routine's graph to its place */
    GPtrArray *plans;
    GArray *pures;
    GPtrArray *labels;
    GHashTable *label_at;
    GHashTable *observed;     /* the variables that a watch or a filter may depend on */
    GHashTable *cached_lists; /* the types of the lists that a world may remember; see sharing.h */
    GPtrArray *view_inputs;
    TmEventPlan *events;
    GArray **probes; /* by an event's id */
} TmLowering;

/* The nodes whose false edge is to lead to a place that comes later, chained through that edge. */
typedef struct TmJumps {
    uint32_t last;
} TmJumps;
#define TM_NO_JUMPS ((TmJumps){TM_NO_NODE})

/* A loop or an exclusive block that the statement being built stands in. */
typedef struct TmEnclosingBlock {
    struct TmEnclosingBlock *outer;
    bool is_loop;
    TmNode leave; /* of an exclusive block */
    TmJumps breaks, continues;
} TmEnclosingBlock;

/* One graph's pass. */
typedef struct TmGraphBuilder {
    TmLowering *all;
    TmGraph *graph;
    GArray *nodes, *origins, *kept;
    GPtrArray *plans; /* whose expressions are still to be built */
    uint32_t next_kept;
    uint32_t top;        /* the first free slot; put it back to free those taken since */
    bool tracking;       /* this is a watch's test, so its reads are tracked */
    bool explaining;     /* this is a condition whose parts may be shown */
    bool may_be_in_view; /* this may be a part of the test of a view's member */
    bool is_fallback;    /* this stands beside a quicker way to the same value, so it needs none inside it */
    bool too_large;
    const TmVariables *params, *locals; /* of the action or trigger, or NULL */
    const TmStmt *stmt;
    uint8_t steps; /* for the next node */
    bool begins;
    TmEnclosingBlock *enclosure;
} TmGraphBuilder;

void tm_builder_open(TmGraphBuilder *builder, TmLowering *all, TmGraph *graph, uint64_t kept_width);
void tm_builder_close(TmGraphBuilder *builder);
TmGraph *tm_graph_new(TmLowering *all, const TmDecl *owner);
/* Returns the node's number. The type in its origin is the expression's. */
uint32_t tm_emit(TmGraphBuilder *builder, const TmExpr *expr, TmNode node);
uint32_t tm_emit_typed(TmGraphBuilder *builder, const TmExpr *expr, const TmType *type, TmNode node);
/* While explaining, marks where an expression's value lies now. Returns that operand. */
TmOperand tm_mark_part(TmGraphBuilder *builder, const TmExpr *expr, TmOperand value);
void tm_emit_move(TmGraphBuilder *builder, TmOperand to, TmOperand from, uint32_t width);
/* A predicate or a jump, whose edge c is added to the list. */
void tm_emit_branch(TmGraphBuilder *builder, const TmExpr *expr, TmNode node, TmJumps *jumps);
void tm_emit_jump(TmGraphBuilder *builder, TmJumps *jumps);
/* The number of the next node, for an edge to lead to. */
uint32_t tm_jump_target(TmGraphBuilder *builder);
void tm_patch_jumps(TmGraphBuilder *builder, TmJumps *jumps);
/* The next node pays for one more step: a statement's, or else a loop's turn or a call. */
void tm_begin_statement(TmGraphBuilder *builder, const TmStmt *stmt);
void tm_charge_step(TmGraphBuilder *builder);
TmOperand tm_temporary(TmGraphBuilder *builder, uint64_t width);
TmOperand tm_keep(TmGraphBuilder *builder, const TmStmt *stmt, const char *name, const TmType *type);
TmOperand tm_keep_variable(TmGraphBuilder *builder, const TmStmt *stmt, TmVariable *variable);
TmOperand tm_constant(TmGraphBuilder *builder, const TmSlot *value, uint32_t width);
TmOperand tm_number(TmGraphBuilder *builder, int64_t number);
TmOperand tm_variable_operand(TmGraphBuilder *builder, const TmVariable *variable);
/* The place of a routine's graph among the program's. The first call makes it, still empty. */
uint32_t tm_routine_graph(TmLowering *all, TmRoutine *routine, bool tracking);

static inline TmOperand tm_slot_after(TmOperand operand, uint32_t slots) {
    return operand + slots * TM_BASE_COUNT;
}
