/* Walks a graph's edges. The common nodes are done here, and the rest by the table of operations. */
#include "run/engine/interpret.h"

#include "base/wide.h"
#include "model/operations.h"
#include "run/engine/host-calls.h"
#include "run/engine/operations.h"
#include "run/engine/runaways.h"
#include "run/engine/trace-nodes.h"
#include "run/engine/triggers.h"
#include "run/store/budget.h"
#include "run/store/changes.h"
#include "run/store/clocks.h"
#include "run/store/collect.h"
#include "run/store/faults.h"
#include "run/store/group-order.h"
#include "run/store/profile.h"
#include "run/store/shade.h"
#include "run/store/stack.h"
#include "run/store/walks.h"

/* Runs that run each other have all their values on the world's stack. Whatever evaluates an expression may not. */
static bool are_all_runs(const TmActivation *activation) {
    while (activation != NULL && activation->is_run)
        activation = activation->outer;
    return activation == NULL;
}

/* The fuel has run out: the budget needs a look, or the trace or the collector wants a turn. */
static TmFlow handle_interrupt(TmWorld *world, TmActivation *activation) {
    if (!tm_budget_refuel(world)) {
        tm_overrun(world);
        return TM_HALTED;
    }
    if (tm_needs_collection_now(world) && are_all_runs(activation))
        tm_collect_in_cascade(world);
    if (tm_tracing(world))
        tm_trace_node(world, activation);
    return TM_NEXT;
}

static bool may_call(TmWorld *world, const TmGraph *graph) {
    if (world->stack.depth >= world->limits.call_depth) {
        return tm_fail(world, "limit-passed", "calls are nested more than %" G_GUINT64_FORMAT " deep",
                       (guint64)world->limits.call_depth);
    }
    return tm_has_room(world, graph->size * sizeof(TmSlot));
}

TM_INLINE bool next_element(TmWorld *world, TmSlot *cursor, TmSlot *to, uint32_t width) {
    /* Unsigned, as the count may come from a save. */
    if ((uint64_t)cursor[1].i >= tm_list_count(cursor[0].list))
        return false;
    tm_copy_slots(to, tm_list_element(world, cursor[0].list, (size_t)cursor[1].i++, width), width);
    return true;
}

TM_INLINE bool next_unit(TmWorld *world, TmSlot *cursor, TmSlot *to) {
    while (next_element(world, cursor, to, 1)) {
        if (G_LIKELY(world->units.departures == (uint64_t)cursor[2].i))
            return true;
        const TmUnit *unit = tm_unit(world, to->i);
        if (!unit->has_gone_at || unit->gone_at <= (uint64_t)cursor[2].i)
            return true;
    }
    return false;
}

TM_INLINE bool read_element(TmWorld *world, TmList *list, int64_t index, uint32_t width, TmSlot *to) {
    if ((uint64_t)index >= tm_list_count(list))
        return false;
    tm_copy_slots(to, tm_list_element(world, list, (size_t)index, width), width);
    return true;
}

TM_INLINE bool write_element(TmWorld *world, TmList *list, int64_t index, uint32_t width, const TmSlot *from) {
    if ((uint64_t)index >= tm_list_count(list))
        return false;
    if (tm_is_marking(world))
        tm_shade_elements(world, list, (uint32_t)index, (uint32_t)index + 1);
    tm_copy_slots(tm_list_items(list) + index * width, from, width);
    return true;
}

TM_INLINE bool append_in_place(TmList *list, TmSlot element) {
    if (list == NULL || list->count >= list->capacity)
        return false;
    list->items[list->count++] = element;
    return true;
}

TM_INLINE bool read_unit(const TmWorld *world, int64_t unit, uint32_t slot, uint32_t width, TmSlot *to) {
    if (unit == 0)
        return false;
    tm_copy_slots(to, tm_unit(world, unit)->fields + slot, width);
    return true;
}

TM_INLINE bool read_unit_widely(const TmWorld *world, int64_t unit, const TmNode *node, TmSlot *to) {
    if (node->n != TM_UNIT_XY || unit == 0)
        return read_unit(world, unit, node->n, node->c, to);
    tm_xyz_store(tm_position(world, unit), to);
    return true;
}

TM_INLINE bool take_turn(TmSlot *turns) {
    if (turns->i <= 0)
        return false;
    turns->i--;
    return true;
}

TM_INLINE bool has_counted(TmSlot *counter, const TmSlot *last) {
    if (G_UNLIKELY(counter->i >= last->i))
        return true;
    counter->i++;
    return false;
}

/* The fast path of tm_do_start() for a TM_QUICK_START, unless something needs to know of it. */
TM_INLINE bool start_fast_path(TmWorld *world, TmActivation *activation, const TmGraph *graph) {
    if (world->trigger_flags[graph->trigger_id].observed || tm_profiling(world) ||
        (activation->instance != NULL && activation->instance->detached))
        return false;

    activation->is_run = true;
    return true;
}

/* The fast path of tm_do_wait() in a trigger's own frame. */
TM_INLINE TmFlow wait_fast_path(TmWorld *world, TmRun *run, const TmFrame *frame, int64_t duration) {
    run->node = (uint32_t)(frame->node - frame->graph->nodes);
    run->alarm.flags &= TM_HOLDS_LABELS;
    run->alarm.state = TM_WAITING;
    tm_copy_slots(run->slots, frame->slots, frame->graph->kept_width);
    tm_start_clock(world, run->instance, &run->alarm, duration);
    return TM_SUSPENDED;
}

/* Multiplying by the reciprocal gives the quotient, or one less, far sooner than dividing does. */
TM_INLINE int64_t remainder_by_constant(int64_t number, const TmSlot *divisor) {
    if (G_UNLIKELY(number < 0))
        return tm_modulo(number, divisor->i);
    int64_t rest = number - (int64_t)tm_wide_product((uint64_t)number, (uint64_t)divisor[1].i).high * divisor->i;
    return rest >= divisor->i ? rest - divisor->i : rest;
}

/* Whether a TM_SET_PLAIN_FIELD needs to tell nobody. */
TM_INLINE bool is_private(const TmWorld *world, const TmUnit *unit, const TmNode *set) {
    return unit->fields[TM_UNIT_ALIVE].i != 0 &&
           (unit->observed == 0 || (unit->observed & tm_field_bit(set->n)) == 0) &&
           world->host->unit_fields[set->c].call == NULL;
}

/* An operand, less its base, is the distance to its slot in units of a quarter slot. */
#define IN(slots, base, operand) \
    ((TmSlot *)(void *)((char *)(slots) + ((size_t)(operand) - (base)) * (sizeof(TmSlot) / TM_BASE_COUNT)))
#define AT(operand) (bases[(operand) % TM_BASE_COUNT] + (operand) / TM_BASE_COUNT)
#define A AT(node->a)
#define B AT(node->b)
#define C AT(node->c)
#define F(operand) IN(frame->slots, TM_IN_FRAME, node->operand)
#define K(operand) IN(constants, TM_IN_CONSTANTS, node->operand)
#define G(operand) IN(world->globals, TM_IN_GLOBALS, node->operand)

/* Each form has two entries, and the first pays the node's steps. Each ends in a jump of its own to the next node's
 * entry, which a processor predicts better than the one jump of a switch. The table is made from
 * model/nodes.h, so a form that is listed there and has no FORM() here is a compile error. */
#define ENTRIES(form) [2 * (form)] = &&do_##form, [2 * (form) + 1] = &&pay_##form,
#define OP_ENTRIES(op, traits) ENTRIES(op)
#define OPERAND_ENTRIES(op, bases) ENTRIES(op##_##bases)
#define FIELD_ENTRIES(test) ENTRIES(TM_FIELD_##test)

#define FORM(form)                    \
    pay_##form : fuel -= node->steps; \
    if (G_UNLIKELY(fuel < 0)) {       \
        goto out_of_fuel;             \
    }                                 \
    do_##form:

#define GO(to)                      \
    do {                            \
        node = (to);                \
        goto *entries[node->entry]; \
    } while (0)

#define NEXT() GO(node + 1)

#define BRANCH(test)         \
    do {                     \
        if (test) {          \
            NEXT();          \
        }                    \
        GO(nodes + node->c); \
    } while (0)

#define NEED(test, otherwise)      \
    do {                           \
        if (G_UNLIKELY(!(test))) { \
            goto otherwise;        \
        }                          \
    } while (0)

/* The result is stored only if there is one. */
#define ARITHMETIC(op, to, left, right)                                \
    do {                                                               \
        int64_t number = 0;                                            \
        NEED(tm_arithmetic(op, (left)->i, (right)->i, &number), fail); \
        (to)->i = number;                                              \
        NEXT();                                                        \
    } while (0)

#define TEST_FIELD(comparison)                                                                          \
    do {                                                                                                \
        NEED(F(b)->i != 0, fail);                                                                       \
        int64_t field = F(a)->i = tm_unit(world, F(b)->i)->fields[node->n].i;                           \
        node++;                                                                                         \
        BRANCH(field comparison); /* NOLINT(bugprone-macro-parentheses): it is half of an expression */ \
    } while (0)

/* Whatever is called between these two sees where the run is, and may spend steps or take the fuel away. */
#define STEP_OUT() (frame->node = node, world->budget.fuel = fuel)
#define STEP_IN() (fuel = world->budget.fuel, entries = fuel >= 0 ? forms : dry)

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"

/* clang-format off */
/* NOLINTNEXTLINE(readability-function-cognitive-complexity,readability-function-size): one flat function, for speed */
TmFlow tm_interpret(TmWorld *world, TmActivation *activation) {
    static const void *const forms[2 * TM_FORM_COUNT] = {
        TM_DIRECT_OPS(OP_ENTRIES) ENTRIES(TM_TABLED)
        TM_OPERAND_FORMS(OPERAND_ENTRIES) TM_FIELD_TEST_FORMS(FIELD_ENTRIES) TM_SPECIAL_FORMS(ENTRIES)
    };
    /* With no fuel, as all through a trace, even a node with no steps is interrupted first. */
    static const void *const dry[2 * TM_FORM_COUNT] = {[0 ... 2 * TM_FORM_COUNT - 1] = &&pay_and_interrupt};

    TmFrame *frame = activation->frame;
    const TmNode *nodes = frame->graph->nodes;
    const TmNode *node = NULL;
    TmSlot *const constants = (TmSlot *)world->program->constants;
    TmSlot *bases[TM_BASE_COUNT] = {frame->slots, constants, world->globals, activation->instance_slots};
    const void *const *entries = NULL;
    int64_t fuel = 0;
    TmFlow flow = TM_NEXT;
    STEP_IN();
    GO(frame->node);

pay_and_interrupt:
    fuel -= node->steps;
out_of_fuel:
    STEP_OUT();
    if (handle_interrupt(world, activation) != TM_NEXT)
        return TM_HALTED;
    STEP_IN();
    goto *forms[tm_entry_of(tm_plain_form(node), false)];

    /* Plain forms that call nothing. */
    FORM(TM_NOTHING)        NEXT();
    FORM(TM_MOVE)           *A = *B; NEXT();
    FORM(TM_MOVE_WIDE)      tm_copy_slots(A, B, node->n); NEXT();
    FORM(TM_NOW)            A->i = world->now; NEXT();
    FORM(TM_COORDINATE)     A->i = node->n == 0 ? B->xy.x : B->xy.y; NEXT();
    FORM(TM_ALIVE)          A->i = tm_is_alive(world, B->i); NEXT();
    FORM(TM_COUNT)          A->i = tm_list_count(B->list); NEXT();
    FORM(TM_JUMP)           GO(nodes + node->c);
    FORM(TM_IS_EQUAL)       BRANCH(A->i == B->i);
    FORM(TM_IS_UNEQUAL)     BRANCH(A->i != B->i);
    FORM(TM_IS_LESS)        BRANCH(A->i < B->i);
    FORM(TM_IS_AT_MOST)     BRANCH(A->i <= B->i);
    FORM(TM_IS_CHECKED)     BRANCH(activation->checked);
    FORM(TM_HAS_TURNS)      BRANCH(take_turn(A));
    FORM(TM_HAS_COUNTED)    BRANCH(has_counted(A, B));
    FORM(TM_HAS_NEXT)       BRANCH(next_element(world, B, A, node->n));
    FORM(TM_HAS_NEXT_UNIT)  BRANCH(next_unit(world, B, A));
    FORM(TM_ADD)            ARITHMETIC(TM_ADD, A, B, C);
    FORM(TM_SUBTRACT)       ARITHMETIC(TM_SUBTRACT, A, B, C);
    FORM(TM_MULTIPLY)       ARITHMETIC(TM_MULTIPLY, A, B, C);
    FORM(TM_REAL_MULTIPLY)  ARITHMETIC(TM_REAL_MULTIPLY, A, B, C);
    FORM(TM_REAL_DIVIDE)    ARITHMETIC(TM_REAL_DIVIDE, A, B, C);
    FORM(TM_ROUND_DIVIDE)   ARITHMETIC(TM_ROUND_DIVIDE, A, B, C);
    FORM(TM_REMAINDER)      ARITHMETIC(TM_REMAINDER, A, B, C);
    FORM(TM_UNIT_SLOT)      NEED(read_unit(world, B->i, node->n, 1, A), fail); NEXT();
    FORM(TM_UNIT_SLOTS)     NEED(read_unit_widely(world, B->i, node, A), fail); NEXT();
    FORM(TM_ELEMENT)        NEED(read_element(world, B->list, C->i, node->n, A), fail); NEXT();
    FORM(TM_SET_ELEMENT)    NEED(write_element(world, A->list, B->i, node->n, C), fail); NEXT();
    FORM(TM_PURE)           NEED(world->program->pures[node->c](B, A) == NULL, fail); NEXT();

    /* Quick forms. Where the case is not the usual one, they leave it to the plain form. */
    FORM(TM_MOVE_FF)        *F(a) = *F(b); NEXT();
    FORM(TM_MOVE_FK)        *F(a) = *K(b); NEXT();
    FORM(TM_ADD_FFF)        ARITHMETIC(TM_ADD, F(a), F(b), F(c));
    FORM(TM_ADD_FFK)        ARITHMETIC(TM_ADD, F(a), F(b), K(c));
    FORM(TM_ADD_GGF)        ARITHMETIC(TM_ADD, G(a), G(b), F(c));
    FORM(TM_ADD_GGK)        ARITHMETIC(TM_ADD, G(a), G(b), K(c));
    FORM(TM_SUBTRACT_FFF)   ARITHMETIC(TM_SUBTRACT, F(a), F(b), F(c));
    FORM(TM_SUBTRACT_FFK)   ARITHMETIC(TM_SUBTRACT, F(a), F(b), K(c));
    FORM(TM_MULTIPLY_FFF)   ARITHMETIC(TM_MULTIPLY, F(a), F(b), F(c));
    FORM(TM_MULTIPLY_FFK)   ARITHMETIC(TM_MULTIPLY, F(a), F(b), K(c));
    FORM(TM_LOW_BITS_FFK)   F(a)->i = F(b)->i & (K(c)->i - 1); NEXT();
    FORM(TM_REMAINDER_FFK)  F(a)->i = remainder_by_constant(F(b)->i, K(c)); NEXT();
    FORM(TM_IS_EQUAL_FF)    BRANCH(F(a)->i == F(b)->i);
    FORM(TM_IS_EQUAL_FK)    BRANCH(F(a)->i == K(b)->i);
    FORM(TM_IS_UNEQUAL_FF)  BRANCH(F(a)->i != F(b)->i);
    FORM(TM_IS_UNEQUAL_FK)  BRANCH(F(a)->i != K(b)->i);
    FORM(TM_IS_LESS_FF)     BRANCH(F(a)->i < F(b)->i);
    FORM(TM_IS_LESS_FK)     BRANCH(F(a)->i < K(b)->i);
    FORM(TM_IS_LESS_KF)     BRANCH(K(a)->i < F(b)->i);
    FORM(TM_IS_AT_MOST_FF)  BRANCH(F(a)->i <= F(b)->i);
    FORM(TM_IS_AT_MOST_FK)  BRANCH(F(a)->i <= K(b)->i);
    FORM(TM_IS_AT_MOST_KF)  BRANCH(K(a)->i <= F(b)->i);
    FORM(TM_HAS_COUNTED_FF) BRANCH(has_counted(F(a), F(b)));
    FORM(TM_UNIT_SLOT_FF)   NEED(read_unit(world, F(b)->i, node->n, 1, F(a)), fail); NEXT();
    FORM(TM_FIELD_IS_EQUAL_FK)   TEST_FIELD(== K(b)->i);
    FORM(TM_FIELD_IS_UNEQUAL_FK) TEST_FIELD(!= K(b)->i);
    FORM(TM_FIELD_IS_LESS_FK)    TEST_FIELD(< K(b)->i);
    FORM(TM_FIELD_IS_LESS_KF)    TEST_FIELD(> K(a)->i);
    FORM(TM_FIELD_IS_AT_MOST_FK) TEST_FIELD(<= K(b)->i);
    FORM(TM_FIELD_IS_AT_MOST_KF) TEST_FIELD(>= K(a)->i);
    FORM(TM_FIELD_IS_EQUAL_FF)   TEST_FIELD(== F(a)->i);
    FORM(TM_FIELD_IS_UNEQUAL_FF) TEST_FIELD(!= F(a)->i);
    FORM(TM_ELEMENT_FFF)    NEED(read_element(world, F(b)->list, F(c)->i, 1, F(a)), fail); NEXT();
    FORM(TM_SET_ELEMENT_FFF)   NEED(write_element(world, F(a)->list, F(b)->i, 1, F(c)), fail); NEXT();
    FORM(TM_APPEND_NUMBER)     NEED(append_in_place(A->list, *B), do_TM_TABLED); NEXT();
    FORM(TM_JUMP_TO_NEXT)      node = nodes + node->c; BRANCH(next_element(world, F(b), F(a), 1));
    FORM(TM_JUMP_TO_NEXT_UNIT) node = nodes + node->c; BRANCH(next_unit(world, F(b), F(a)));
    FORM(TM_QUICK_IS_LIVING)   NEED(tm_is_alive(world, A->i), do_TM_TABLED); NEXT();
    FORM(TM_SET_PLAIN_FIELD) {
        TmUnit *unit = tm_unit(world, A->i);
        NEED(is_private(world, unit, node) && !tm_is_marking(world), do_TM_TABLED);
        unit->fields[node->n] = *B;
        NEXT();
    }
    FORM(TM_INCREASE_PLAIN_FIELD) {
        TmUnit *unit = tm_unit(world, A->i);
        const TmNode *set = node + 3;
        int64_t sum = 0;
        NEED(is_private(world, unit, set) && tm_add(unit->fields[set->n].i, AT(node[2].c)->i, &sum),
             do_TM_QUICK_IS_LIVING);
        unit->fields[set->n].i = sum;
        GO(set + 1);
    }
    FORM(TM_TRACK_OWN_VARIABLE)
        NEED(activation->own_reads != NULL && world->views.member == NULL, do_TM_TABLED);
        tm_note_own_variable(activation, node->a / TM_BASE_COUNT);
        NEXT();
    FORM(TM_TRACK_OWN_FIELD)
        NEED(activation->own_reads != NULL && world->views.member == NULL, do_TM_TABLED);
        tm_note_own_field(world, activation, node->n);
        NEXT();
    FORM(TM_QUICK_START)
        NEED(start_fast_path(world, activation, frame->graph), do_TM_START);
        NEXT();
    FORM(TM_QUICK_WAIT)
        NEED(frame->caller == NULL && !activation->ends_at_next_wait && activation->run->wait == NULL, do_TM_TABLED);
        STEP_OUT();
        return wait_fast_path(world, activation->run, frame, A->i);
    FORM(TM_QUICK_END)
        NEED(frame->caller == NULL, do_TM_RETURN);
        STEP_OUT();
        return TM_RETURNED;

    FORM(TM_CALL) {
        const TmGraph *graph = world->program->graphs[node->c];
        STEP_OUT();
        if (!may_call(world, graph))
            return TM_FAILED;
        frame = activation->frame = tm_frame_push(world, frame, graph, 0);
        tm_copy_slots(frame->slots, B, graph->param_width);
        bases[TM_IN_FRAME] = frame->slots;
        nodes = graph->nodes;
        GO(nodes);
    }
    FORM(TM_RETURN) {
        const TmSlot *result = node->c > 0 ? B : NULL;
        uint32_t width = node->c;
        if (frame->caller == NULL) {
            /* Nobody takes what an action gives that was called beside its caller. */
            tm_copy_slots(activation->result, result, activation->result != NULL ? width : 0);
            STEP_OUT();
            return TM_RETURNED;
        }
        TmFrame *callee = frame;
        frame = activation->frame = callee->caller;
        bases[TM_IN_FRAME] = frame->slots;
        nodes = frame->graph->nodes;
        node = frame->node;
        tm_copy_slots(A, result, width);
        tm_frame_pop(world, callee);
        NEXT();
    }

    /* These may do anything to the world, and end this run. */
    FORM(TM_FUNCTION)
        STEP_OUT();
        flow = tm_flow(tm_call_binding(world, &world->host->functions[node->c], B, A));
        goto come_back;
    FORM(TM_ACTION)
        STEP_OUT();
        flow = tm_flow(tm_call_binding(world, &world->host->actions[node->c], B, NULL));
        goto come_back;
    FORM(TM_START)
        STEP_OUT();
        flow = tm_do_start(world, activation);
        goto come_back;
    FORM(TM_TABLED)
        STEP_OUT();
        flow = tm_operations[node->op](world, node);
come_back:
    if (flow > TM_BRANCH)
        return flow;
    if (G_UNLIKELY(activation->ended))
        return TM_HALTED;
    STEP_IN();
    BRANCH(flow == TM_NEXT);

fail:
    STEP_OUT();
    tm_fail_node(world, node);
    return TM_FAILED;
}

/* clang-format on */
#pragma GCC diagnostic pop
