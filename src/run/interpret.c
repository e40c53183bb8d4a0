/* Walks a graph's edges. The common nodes are done here, and the rest by the table of operations. */
#include "run/interpret.h"

#include "run/cascade.h"
#include "run/heap.h"
#include "run/host.h"
#include "run/report.h"
#include "run/runs.h"

/* Each activation inside another takes room on the C stack. */
enum { MAX_NESTING = 200 };

/* The fuel has run out: the budget is spent, or the trace or the collector wants a turn. */
static TmFlow look_up(TmWorld *world, TmActivation *activation) {
    TmCascade *cascade = &world->cascade;
    int64_t left = cascade->fuel + cascade->reserve;
    if (left < 0 || cascade->overrun) {
        tm_overrun(world);
        return TM_HALTED;
    }
    if (activation->outer == NULL && activation->is_run && tm_wants_collection(world)) {
        tm_collect(world, false);
    }
    cascade->fuel = tm_tracing(world) ? -1 : left;
    cascade->reserve = left - cascade->fuel;
    if (tm_tracing(world)) {
        tm_trace_node(world, activation);
    }
    return TM_GO_ON;
}

static bool may_call(TmWorld *world, const TmGraph *graph) {
    if (world->stack.depth >= world->limits.call_depth) {
        return tm_fail(world, "limit-passed", "calls are nested more than %" G_GUINT64_FORMAT " deep",
                       (guint64)world->limits.call_depth);
    }
    return tm_has_room(world, graph->size * sizeof(TmSlot));
}

static inline bool next_element(TmSlot *cursor, TmSlot *to, uint32_t width) {
    if (cursor[1].i >= tm_list_count(cursor[0].list)) {
        return false;
    }
    tm_copy_slots(to, tm_list_items(cursor[0].list) + cursor[1].i++ * width, width);
    return true;
}

static inline bool next_unit(const TmWorld *world, TmSlot *cursor, TmSlot *to) {
    while (next_element(cursor, to, 1)) {
        const TmUnit *unit = tm_unit(world, to->i);
        if (!unit->has_gone_at || unit->gone_at <= (uint64_t)cursor[2].i) {
            return true;
        }
    }
    return false;
}

static inline TmSlot *element(TmList *list, int64_t index, uint32_t width) {
    return (uint64_t)index < tm_list_count(list) ? tm_list_items(list) + index * width : NULL;
}

#define AT(operand) (bases[(operand) % TM_BASE_COUNT] + (operand) / TM_BASE_COUNT)
#define A AT(node->a)
#define B AT(node->b)
#define C AT(node->c)
#define BRANCH(test) (node = (test) ? node + 1 : nodes + node->c)
/* Whatever is called between these two sees where the run is, and may spend steps. */
#define STEP_OUT() (frame->node = node, world->cascade.fuel = fuel)
#define STEP_IN() (fuel = world->cascade.fuel)

/* NOLINTNEXTLINE(readability-function-cognitive-complexity,readability-function-size): one flat switch, for speed */
static TmFlow walk(TmWorld *world, TmActivation *activation) {
    TmFrame *frame = activation->frame;
    const TmNode *nodes = frame->graph->nodes;
    const TmNode *node = frame->node;
    TmSlot *bases[TM_BASE_COUNT] = {frame->slots, (TmSlot *)world->program->constants, world->globals,
                                    activation->instance_slots};
    int64_t fuel = world->cascade.fuel;
    int64_t number = 0;
    for (;;) {
        fuel -= node->steps;
        if (G_UNLIKELY(fuel < 0)) {
            STEP_OUT();
            if (look_up(world, activation) != TM_GO_ON) {
                return TM_HALTED;
            }
            STEP_IN();
        }
        bool fine = true;
        TmFlow flow = TM_GO_ON;
        switch (node->op) {
        case TM_NOTHING:
            node++;
            continue;
        case TM_MOVE:
            *A = *B;
            node++;
            continue;
        case TM_MOVE_WIDE:
            tm_copy_slots(A, B, node->n);
            node++;
            continue;
        case TM_NOW:
            A->i = world->now;
            node++;
            continue;
        case TM_COORDINATE:
            A->i = node->n == 0 ? B->xy.x : B->xy.y;
            node++;
            continue;
        case TM_ALIVE:
            A->i = tm_is_alive(world, B->i);
            node++;
            continue;
        case TM_COUNT:
            A->i = tm_list_count(B->list);
            node++;
            continue;
        case TM_JUMP:
            node = nodes + node->c;
            continue;
        case TM_IS_EQUAL:
            BRANCH(A->i == B->i);
            continue;
        case TM_IS_UNEQUAL:
            BRANCH(A->i != B->i);
            continue;
        case TM_IS_LESS:
            BRANCH(A->i < B->i);
            continue;
        case TM_IS_AT_MOST:
            BRANCH(A->i <= B->i);
            continue;
        case TM_IS_CHECKED:
            BRANCH(activation->checked);
            continue;
        case TM_HAS_TURNS:
            BRANCH(A->i > 0 && A->i-- > 0);
            continue;
        case TM_HAS_COUNTED:
            fine = A->i >= B->i;
            A->i += !fine;
            BRANCH(fine);
            continue;
        case TM_HAS_NEXT:
            BRANCH(next_element(B, A, node->n));
            continue;
        case TM_HAS_NEXT_UNIT:
            BRANCH(next_unit(world, B, A));
            continue;

        /* These give one number, or fail. */
        case TM_ADD:
            fine = tm_add(B->i, C->i, &number);
            goto give_number;
        case TM_SUBTRACT:
            fine = tm_subtract(B->i, C->i, &number);
            goto give_number;
        case TM_MULTIPLY:
            fine = tm_multiply(B->i, C->i, &number);
            goto give_number;
        case TM_REAL_MULTIPLY:
            fine = tm_real_multiply(B->i, C->i, &number);
            goto give_number;
        case TM_REAL_DIVIDE:
            fine = C->i != 0 && tm_real_divide(B->i, C->i, &number);
            goto give_number;
        case TM_ROUND_DIVIDE:
            fine = C->i != 0 && tm_scale(B->i, 1, C->i, &number);
            goto give_number;
        case TM_REMAINDER:
            fine = C->i != 0;
            number = fine ? tm_modulo(B->i, C->i) : 0;
            goto give_number;
        case TM_UNIT_SLOT:
            fine = B->i != 0;
            number = tm_unit(world, B->i)->fields[node->n].i;
        give_number:
            if (G_UNLIKELY(!fine)) {
                goto fail;
            }
            A->i = number;
            node++;
            continue;

        case TM_UNIT_SLOTS:
            if (G_UNLIKELY(B->i == 0)) {
                goto fail;
            }
            tm_copy_slots(A, tm_unit(world, B->i)->fields + node->n, node->c);
            node++;
            continue;
        case TM_ELEMENT: {
            const TmSlot *from = element(B->list, C->i, node->n);
            if (G_UNLIKELY(from == NULL)) {
                goto fail;
            }
            tm_copy_slots(A, from, node->n);
            node++;
            continue;
        }
        case TM_SET_ELEMENT: {
            TmSlot *to = element(A->list, B->i, node->n);
            if (G_UNLIKELY(to == NULL)) {
                goto fail;
            }
            tm_copy_slots(to, C, node->n);
            node++;
            continue;
        }
        case TM_PURE:
            if (G_UNLIKELY(world->program->pures[node->c](B, A) != NULL)) {
                goto fail;
            }
            node++;
            continue;
        case TM_CALL: {
            const TmGraph *graph = world->program->graphs[node->c];
            STEP_OUT();
            if (!may_call(world, graph)) {
                return TM_FAILED;
            }
            frame = activation->frame = tm_frame_push(world, frame, graph, 0);
            tm_copy_slots(frame->slots, B, graph->param_width);
            bases[TM_IN_FRAME] = frame->slots;
            node = nodes = graph->nodes;
            continue;
        }
        case TM_RETURN: {
            const TmSlot *result = node->c > 0 ? B : NULL;
            uint32_t width = node->c;
            if (frame->caller == NULL) {
                tm_copy_slots(activation->result, result, width);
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
            node++;
            continue;
        }

        /* These may do anything to the world, and end this run. */
        case TM_FUNCTION:
            STEP_OUT();
            flow = tm_flow(tm_call_binding(world, &world->host->functions[node->c], B, A));
            break;
        case TM_ACTION:
            STEP_OUT();
            flow = tm_flow(tm_call_binding(world, &world->host->actions[node->c], B, NULL));
            break;
        case TM_START:
            STEP_OUT();
            flow = tm_do_start(world, activation);
            break;
        default:
            STEP_OUT();
            flow = tm_operations[node->op](world, node);
        }
        if (G_UNLIKELY(flow > TM_GO_OTHER)) {
            return flow;
        }
        if (G_UNLIKELY(activation->ended)) {
            return TM_HALTED;
        }
        STEP_IN();
        BRANCH(flow == TM_GO_ON);
    }
fail:
    STEP_OUT();
    tm_fail_node(world, node);
    return TM_FAILED;
}

TmFlow tm_execute(TmWorld *world, TmActivation *activation) {
    if (tm_profiling(world)) {
        tm_profile_charge(world);
    }
    activation->outer = world->active;
    world->active = activation;
    TmFlow flow = TM_FAILED;
    if (++world->stack.nesting > MAX_NESTING || world->stack.depth > world->limits.call_depth) {
        tm_fail(world, "limit-passed", "triggers run each other more than %u deep", world->stack.nesting - 1);
    } else {
        flow = walk(world, activation);
    }
    if (G_UNLIKELY(flow == TM_FAILED || flow == TM_HALTED)) {
        world->audience = 0;
        world->reports.shows = NULL;
        if (flow == TM_FAILED && world->cascade.effort < 0) {
            tm_overrun(world);
        } else if (flow == TM_FAILED && !world->cascade.overrun) {
            tm_report_fault(world, (TmSpan){0});
        }
    }
    if (tm_profiling(world)) {
        tm_profile_charge(world);
    }
    world->stack.nesting--;
    world->active = activation->outer;
    while (activation->frame != NULL) {
        TmFrame *frame = activation->frame;
        activation->frame = frame->caller;
        tm_frame_pop(world, frame);
    }
    return flow;
}

bool tm_evaluate(TmWorld *world, const TmScene *scene, uint32_t start, TmSlot *result) {
    TmActivation activation = {
        .trigger = scene->trigger,
        .instance = scene->instance,
        .instance_slots = scene->instance != NULL ? scene->instance->slots : scene->instance_slots,
        .frame = tm_frame_push(world, NULL, scene->graph, start),
        .sensing = scene->sensing,
        .result = result,
    };
    if (scene->kept != NULL) {
        tm_copy_slots(activation.frame->slots, scene->kept, scene->graph->kept_width);
    }
    tm_copy_args(activation.frame->slots, scene->copies, scene->args);
    return tm_execute(world, &activation) == TM_RETURNED;
}
