/* Asks the host to do an action that answers, and lets the run go on when it has. */
#include "run/engine/answered-actions.h"

#include "base/digest.h"
#include "run/engine/runs.h"
#include "run/engine/waits.h"
#include "run/store/errors.h"
#include "run/store/links.h"
#include "run/store/ownership.h"
#include "run/store/shade.h"
#include "run/store/stack.h"
#include "run/store/subscription.h"

enum { REQUEST_ID, ANSWER };

static uint32_t answer_width(const TmEntry *action) {
    return action->type != NULL ? action->type->width : 0;
}

uint64_t tm_request_id(TmWorld *world, const TmHostCall *call) {
    TmSlot *id = call->request + REQUEST_ID;
    if (id->i == 0) {
        /* The serial alone would do within one game. But after a rollback the game may take another turn, and then
         * another request must not pass for one that has been paid. */
        const TmEntry *action = call->action;
        const TmSlot *args = call->request + ANSWER + answer_width(action);
        g_autoptr(GString) text = g_string_new(action->decl.name);
        for (uint32_t i = 0; i < action->params.count; i++) {
            const TmVariable *param = action->params.at[i];
            tm_value_format(&world->values, g_string_append_c(text, ' '), param->type, args + param->offset, SIZE_MAX);
        }
        uint64_t digest = tm_digest_bytes(TM_DIGEST_START, text->str, text->len);
        const uint64_t moment[] = {call->request_serial, (uint64_t)world->now, world->random.state[0]};
        for (size_t i = 0; i < G_N_ELEMENTS(moment); i++)
            digest = tm_digest_number(digest, moment[i]);
        id->i = (int64_t)(digest >> 1 | 1);
    }
    return (uint64_t)id->i;
}

/* False after tm_fail(). The call then tells what the host has made of it. */
static bool ask(TmWorld *world, TmHostCall *call) {
    const TmEntry *action = call->action;
    const TmBinding *binding = &world->host->actions[action->decl.id];
    TmSlot *answer = call->request + ANSWER;
    const TmSlot *args = answer + answer_width(action);

    call->type = action->type;
    call->result = answer;
    call->can_refuse = true;
    if (!tm_ask_host(world, binding, args, call))
        return false;
    if (call->deferred)
        tm_request_id(world, call);
    return action->type == NULL || tm_own(world, action->type, answer, false);
}

TmFlow tm_do_wait_answer(TmWorld *world, const TmNode *node) {
    TmHostCall call = {
        .action = tm_origin(world)->stmt->entry, .request = tm_at(world, node->b), .request_serial = ++world->serial};
    call.request[REQUEST_ID].i = 0;
    if (!ask(world, &call))
        return TM_FAILED;
    TmRun *run = world->active->run;
    if (run == NULL)
        return TM_HALTED;
    if (!call.deferred) {
        /* Whether the host has asked for it mustn't show in the world's state. */
        call.request[REQUEST_ID].i = 0;
        run->alarm.flags = (run->alarm.flags & TM_HOLDS_LABELS) | (call.refused ? TM_WAIT_FAILED : 0);
        return TM_NEXT;
    }
    TmWait *wait = tm_begin_wait(world);
    if (wait == NULL)
        return TM_FAILED;
    wait->serial = call.request_serial;
    tm_link(world, tm_key(TM_FOR_ANSWER, wait->serial, 0), run, &wait->links);
    return tm_suspend_timed(world, node);
}

static TmRun *asker_of(const TmWorld *world, uint64_t serial) {
    const TmLink *link = tm_index_first(&world->index, tm_key(TM_FOR_ANSWER, serial, 0));
    return link != NULL ? link->owner : NULL;
}

/* Returns the action, and stores where the run keeps its request. */
static const TmEntry *request_of(TmRun *run, TmSlot **request) {
    const TmSavedFrame *frame = run->wait->frames;
    const TmGraph *graph = frame != NULL ? frame->graph : run->trigger->graph;
    uint32_t node = frame != NULL ? frame->node : run->node;
    *request = tm_waiting_slots(run) + graph->nodes[node].b / TM_BASE_COUNT;
    return graph->origins[node].stmt->entry;
}

const TmEntry *tm_awaited_action(const TmWorld *world, uint64_t serial) {
    TmRun *run = asker_of(world, serial);
    TmSlot *request = NULL;
    return run != NULL ? request_of(run, &request) : NULL;
}

void tm_take_answer(TmWorld *world, uint64_t serial, const TmEntry *action, const TmSlot *answer) {
    TmRun *run = asker_of(world, serial);
    TmSlot *request = NULL;
    if (run == NULL || request_of(run, &request) != action)
        return;
    if (answer != NULL)
        tm_copy_slots(request + ANSWER, answer, answer_width(action));
    else
        run->alarm.flags |= TM_WAIT_FAILED;
    tm_wake(world, run);
}

void tm_ask_again(TmWorld *world, uint64_t serial) {
    TmRun *run = asker_of(world, serial);
    if (run == NULL)
        return;
    if (tm_is_marking(world))
        tm_shade_run(world, run);
    TmSlot *kept = NULL;
    const TmEntry *action = request_of(run, &kept);
    /* A copy, as the host may end the run meanwhile. */
    uint32_t width = ANSWER + answer_width(action) + action->params.width;
    TmHostCall call = {.action = action, .request = tm_stack_push(world, width), .request_serial = serial};
    tm_copy_slots(call.request, kept, width);
    bool fine = ask(world, &call);
    if (!fine)
        tm_report_fault(world, action->decl.span);
    if (!fine || !call.deferred)
        tm_take_answer(world, serial, action, fine && !call.refused ? call.request + ANSWER : NULL);
    tm_stack_pop(world, call.request);
}
