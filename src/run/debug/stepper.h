/* What the two halves of a stepper share: stepper.c, which observes and takes turns, and stubs.c. */
#pragma once

#include "run/debug/debug.h"
#include "run/debug/parts.h"
#include "run/store/state.h"

typedef struct TmStubs TmStubs;

struct TmStepper {
    TmWorld *world;
    const TmStepperCallbacks *callbacks;
    void *context;
    TmObserver observer;
    TmPartLog parts;
    TmStubs *stubs;
};

TmStubs *tm_stubs_new(void);
/* Gives the host its own bindings back. */
void tm_stubs_free(TmStubs *stubs);

/* The arguments of an action that answers, which follow its request's id and its answer. */
static inline const TmSlot *tm_request_args(const TmEntry *action, const TmSlot *request) {
    return request + 1 + (action->type ? action->type->width : 0);
}
