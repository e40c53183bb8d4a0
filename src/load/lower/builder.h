/* Building graphs from typed trees: what the parts of this pass share. */
#ifndef TM_LOAD_LOWER_BUILDER_H
#define TM_LOAD_LOWER_BUILDER_H

#include "load/load.h"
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
    GHashTable *observed; /* the variables that a watch or a filter may depend on */
    TmEventPlan *events;
    GArray **probes; /* by an event's id */
} TmLowering;

/* The nodes whose false edge is to lead to a place that comes later, chained through that edge. */
typedef struct TmJumps {
    uint32_t last;
} TmJumps;
#define TM_NO_JUMPS ((TmJumps){TM_NO_NODE})

/* A loop or an exclusive block that the statement being built stands in. */
typedef struct TmEnclosure {
    struct TmEnclosure *outer;
    bool is_loop;
    uint32_t label;
    TmJumps breaks, continues;
} TmEnclosure;

/* One graph's pass. */
typedef struct TmBuilder {
    TmLowering *all;
    TmGraph *graph;
    GArray *nodes, *origins, *kept;
    GPtrArray *plans; /* whose expressions are still to be built */
    uint32_t next_kept;
    uint32_t top;    /* the first free slot; put it back to free those taken since */
    bool sensing;    /* this is a watch's test */
    bool explaining; /* this is a condition whose parts may be shown */
    bool too_large;
    const TmStmt *stmt;
    uint8_t steps; /* for the next node */
    bool begins;
    TmEnclosure *enclosure;
} TmBuilder;

/* room.c */
enum { TM_MAX_FRAME_SLOTS = 1 << 24, TM_MAX_CONSTANT_SLOTS = 1 << 28 };

uint64_t tm_total_width(const TmVariables *variables);
void tm_check_widths(TmLoad *load);
/* True if building the graphs can't pass a limit, so that a map which is only checked needs none. */
bool tm_graphs_surely_fit(const TmMap *map);

/* builder.c */
void tm_builder_open(TmBuilder *builder, TmLowering *all, TmGraph *graph, uint64_t kept_width);
void tm_builder_close(TmBuilder *builder);
TmGraph *tm_graph_new(TmLowering *all, const TmDecl *owner);
/* Returns the node's number. The type in its origin is the expression's. */
uint32_t tm_emit(TmBuilder *builder, const TmExpr *expr, TmNode node);
uint32_t tm_emit_typed(TmBuilder *builder, const TmExpr *expr, const TmType *type, TmNode node);
/* While explaining, marks where an expression's value lies now. Returns that operand. */
TmOperand tm_mark_part(TmBuilder *builder, const TmExpr *expr, TmOperand value);
void tm_emit_move(TmBuilder *builder, TmOperand to, TmOperand from, uint32_t width);
/* A predicate or a jump, whose edge c is added to the list. */
void tm_emit_branch(TmBuilder *builder, const TmExpr *expr, TmNode node, TmJumps *jumps);
void tm_emit_jump(TmBuilder *builder, TmJumps *jumps);
/* The number of the next node, for an edge to lead to. */
uint32_t tm_here(TmBuilder *builder);
void tm_land(TmBuilder *builder, TmJumps *jumps);
/* The next node pays for one more step: a statement's, or else a loop's turn or a call. */
void tm_begin_statement(TmBuilder *builder, const TmStmt *stmt);
void tm_pay_step(TmBuilder *builder);
TmOperand tm_temporary(TmBuilder *builder, uint64_t width);
TmOperand tm_keep(TmBuilder *builder, const TmStmt *stmt, const char *name, const TmType *type);
TmOperand tm_keep_variable(TmBuilder *builder, const TmStmt *stmt, TmVariable *variable);
TmOperand tm_constant(TmBuilder *builder, const TmSlot *value, uint32_t width);
TmOperand tm_number(TmBuilder *builder, int64_t number);
TmOperand tm_variable_operand(TmBuilder *builder, const TmVariable *variable);

static inline TmOperand tm_slot_after(TmOperand operand, uint32_t slots) {
    return operand + slots * TM_BASE_COUNT;
}

/* expressions.c */
/* Where the value lies. That may be a variable itself, so it must not be written to. */
TmOperand tm_lower_value(TmBuilder *builder, const TmExpr *expr);
void tm_lower_into(TmBuilder *builder, const TmExpr *expr, TmOperand to);
/* The same, with its own copies of its lists, for a value that is to be stored. */
void tm_lower_owned(TmBuilder *builder, const TmExpr *expr, TmOperand to);
/* Values one after the other. */
TmOperand tm_lower_arguments(TmBuilder *builder, TmExpr *const *args, uint32_t count, bool owned);
/* Goes on if the test comes out as wanted, and else takes an edge in the list. */
void tm_lower_test(TmBuilder *builder, const TmExpr *test, bool wanted, TmJumps *otherwise);
void tm_lower_field(TmBuilder *builder, const TmExpr *expr, TmOperand holder, TmOperand to);
/* Builds an expression that is entered by itself, and returns where it starts. */
uint32_t tm_lower_entry(TmBuilder *builder, const TmExpr *expr, bool sensing);

/* forms.c */
void tm_choose_forms(TmBuilder *builder);

/* places.c */
void tm_lower_assignment(TmBuilder *builder, const TmStmt *stmt);
/* Sets a unit's place to it, or adds it to a group or list. */
void tm_lower_into_place(TmBuilder *builder, const TmExpr *place, TmOperand unit);
void tm_lower_first_value(TmBuilder *builder, const TmVariable *variable);

/* statements.c */
void tm_lower_block(TmBuilder *builder, const TmStmt *block);
/* The slots that the block's loops and waits keep. */
uint64_t tm_block_kept_width(const TmStmt *block);
/* Builds `body` for each element of a list, which is in `item` meanwhile. */
typedef void (*TmBodyFn)(TmBuilder *builder, const TmStmt *stmt, TmOperand item);
void tm_lower_each(TmBuilder *builder, const TmStmt *stmt, const TmType *element, TmOperand list, TmBodyFn body);

/* actions.c */
void tm_lower_action(TmBuilder *builder, const TmStmt *stmt);

/* waits.c */
void tm_lower_wait(TmBuilder *builder, const TmStmt *stmt);

/* tests.c */
void tm_add_stub_graphs(TmLowering *all);
void tm_lower_step(TmBuilder *builder, const TmStmt *stmt);
/* In a tests file, lets the world run after this statement; with NULL, before a block. */
void tm_lower_settling(TmBuilder *builder, const TmStmt *stmt);

/* plans.c */
TmPlan *tm_plan_new(TmBuilder *builder, TmListener *listener, const TmTrigger *trigger, const TmCapture *captures);
/* Builds the filters and settings of the plans made since the graph was opened. */
void tm_lower_plans(TmBuilder *builder);
void tm_plan_events_begin(TmLowering *all);
void tm_plan_events_end(TmLowering *all);

/* program.c */
/* Its place among the program's graphs. */
uint32_t tm_routine_graph(TmLowering *all, TmRoutine *routine, bool sensing);

#endif
