/* Writes triggers and behaviors, with their timers, subscriptions and waiting runs. */
#include "run/save/write-runs.h"

#include "run/engine/runs.h"
#include "run/save/put.h"
#include "run/save/resume.h"
#include "run/save/write-names.h"
#include "run/save/write-values.h"
#include "run/store/instances.h"
#include "run/store/labels.h"
#include "run/store/ranges.h"

#include <string.h>

static void write_timer(TmWriter *writer, const TmSubscription *sub) {
    tm_put_line(writer, "timer");
    tm_put_decl(writer, TRIGMAP_TIMERS, sub->slots[TM_TIMER_ID].i);
    tm_put_number(writer, (int64_t)sub->serial);
    tm_put_number(writer, sub->slots[TM_TIMER_PERIOD].i);
    if (sub->has_value) {
        tm_put_open(writer, "paused");
        tm_put_number(writer, sub->slots[TM_TIMER_LEFT].i);
        tm_put_close(writer);
    }
    tm_write_alarm(writer, &sub->alarm);
    tm_put_close(writer);
}

static void write_signature(TmWriter *writer, const TmType *type) {
    if (tm_is_hashing(writer))
        return;
    TmArena arena = {0};
    const char *signature = tm_signature(&arena, type);
    tm_put_text(writer, signature, strlen(signature));
    tm_arena_free(&arena);
}

static void write_watch(TmWriter *writer, const TmSubscription *watch) {
    if (!tm_is_hashing(writer)) {
        g_ptr_array_add(writer->watches, (void *)watch);
        tm_put_number(writer, writer->watches->len);
    }
    tm_put_number(writer, watch->slots[TM_SUBSCRIPTION_POLL].i);
    if (watch->plan->kind == TM_VALUE_CHANGES && watch->has_value) {
        tm_put_number(writer, watch->slots[TM_SUBSCRIPTION_LAST_COUNT].i);
        write_signature(writer, tm_watched_type(watch->plan));
        tm_write_value(writer, tm_watched_type(watch->plan), watch->slots + TM_SUBSCRIPTION_LAST_VALUE);
    }
}

/* Counted from 1 among those of its trigger or wait. */
static uint32_t listener_number(const TmPlan *plan) {
    uint32_t number = 1;
    const TmListener *listener = plan->trigger != NULL ? plan->trigger->listeners : plan->stmt->listeners;
    for (; listener != plan->listener; listener = listener->next)
        number++;
    return number;
}

static void write_subscription(TmWriter *writer, const TmSubscription *sub) {
    const TmPlan *plan = sub->plan;
    tm_put_line(writer, "arm");
    if (plan->trigger != NULL)
        tm_put_sketched(writer, &plan->trigger->decl, TM_WITH_EVENTS);
    tm_put_number(writer, listener_number(plan));
    tm_put_number(writer, (int64_t)sub->serial);
    tm_put_number(writer, sub->has_value);
    if (tm_plan_is_approach(plan)) {
        tm_put_number(writer, tm_range_of(sub));
    } else {
        if (tm_plan_is_watch(plan))
            write_watch(writer, sub);
        tm_write_alarm(writer, &sub->alarm);
    }
    tm_put_close(writer);
}

static void write_subscriptions(TmWriter *writer, const TmSubscription *sub) {
    for (; sub != NULL; sub = sub->next)
        if (sub->plan == NULL)
            write_timer(writer, sub);
        else if (!tm_plan_only_listens(sub->plan))
            write_subscription(writer, sub);
}

static void write_frame(TmWriter *writer, const TmGraph *graph, uint32_t node, const TmSlot *slots) {
    const TmNames *kept = tm_members(writer->outline, graph->owner);
    tm_put_sketched(writer, graph->owner, TM_WITH_STATEMENTS);
    tm_put_number(writer, kept->stop_of_node[node]);
    tm_write_members(writer, kept, slots);
}

/* The outermost first. */
static void write_calls(TmWriter *writer, const TmSavedFrame *innermost) {
    GSList *frames = NULL;
    for (const TmSavedFrame *frame = innermost; frame != NULL; frame = frame->caller)
        frames = g_slist_prepend(frames, (void *)frame);
    for (const GSList *link = frames; link != NULL; link = link->next) {
        const TmSavedFrame *frame = link->data;
        tm_put_line(writer, "call");
        write_frame(writer, frame->graph, frame->node, frame->slots);
        tm_put_close(writer);
    }
    g_slist_free(frames);
}

static void write_pair(TmWriter *writer, const char *word, const TmRun *callee) {
    tm_put_open(writer, word);
    if (!tm_is_hashing(writer))
        tm_put_number(writer, tm_share(writer, callee, NULL));
    tm_put_close(writer);
}

static void write_awaited(TmWriter *writer, TmKey key) {
    uint64_t detail = key.topic >> 8;
    if (tm_key_topic(key) == TM_FOR_TRIGGER) {
        tm_put_open(writer, detail % 2 != 0 ? "for_end" : "for_start");
        tm_put_decl(writer, TRIGMAP_TRIGGERS, (int64_t)detail / 2);
    } else if (tm_key_topic(key) == TM_FOR_ORDERS) {
        tm_put_open(writer, "for_orders");
        tm_write_unit(writer, (int64_t)key.object);
    } else if (tm_key_topic(key) == TM_FOR_BLOCK) {
        tm_put_open(writer, "for_block");
        tm_write_unit(writer, (int64_t)key.object);
        tm_put_number(writer, (int64_t)detail);
    } else {
        tm_put_open(writer, tm_key_topic(key) == TM_FOR_ANSWER ? "for_answer" : "for_label");
    }
    tm_put_close(writer);
}

/* A run may have a TmWait just because another waits, or once waited, for its end. */
static void write_wait(TmWriter *writer, const TmRun *run) {
    const TmWait *wait = run->wait;
    if (wait->links != NULL || wait->subscriptions != NULL) {
        tm_put_open(writer, "since");
        tm_put_number(writer, (int64_t)wait->serial);
        tm_put_close(writer);
    }
    if (wait->callee != NULL)
        write_pair(writer, "for_run", wait->callee);
    if (wait->caller != NULL)
        write_pair(writer, "awaited", run);
    for (const TmLink *link = wait->links; link != NULL; link = link->sibling)
        if (link->owner != NULL)
            write_awaited(writer, link->key);
    write_subscriptions(writer, wait->subscriptions);
}

static void write_labels(TmWriter *writer, const TmRun *run) {
    for (const TmLabel *label = tm_next_label_of(writer->world, run, NULL); label != NULL;
         label = tm_next_label_of(writer->world, run, label)) {
        tm_put_open(writer, "holds");
        tm_put_id(writer, writer->outline->labels, tm_label_number(label->key) + 1);
        tm_put_number(writer, label->depth);
        if (tm_label_subject(label->key) != 0) {
            bool is_players = tm_label_is_players(label->key);
            tm_put_word(writer, is_players ? "player" : "unit");
            (is_players ? tm_write_player : tm_write_unit)(writer, tm_label_subject(label->key));
        }
        tm_put_close(writer);
    }
}

static void write_run(TmWriter *writer, const TmRun *run) {
    tm_put_line(writer, "run");
    if (tm_is_beside(run)) {
        tm_put_sketched(writer, &run->trigger->decl, TM_WITH_STATEMENTS);
        tm_put_word(writer, "beside");
    } else {
        write_frame(writer, run->trigger->graph, run->node, run->slots);
    }
    if (run->wait != NULL)
        write_calls(writer, run->wait->frames);
    tm_put_word(writer, run->alarm.state == TM_DEFERRED ? "deferred" : "waiting");
    tm_put_number(writer, (run->alarm.flags & TM_WAIT_FAILED) != 0);
    if ((run->alarm.flags & TM_WAIT_CANCELLED) != 0)
        tm_put_word(writer, "cancelled");
    tm_write_alarm(writer, &run->alarm);
    if ((run->alarm.flags & TM_HOLDS_LABELS) != 0)
        write_labels(writer, run);
    if (run->wait != NULL)
        write_wait(writer, run);
    tm_put_close(writer);
}

static void write_activity(TmWriter *writer, const TmActivity *activity) {
    write_subscriptions(writer, activity->subscriptions);
    for (const TmRun *run = activity->runs; run != NULL && !tm_is_too_large(writer); run = run->next)
        write_run(writer, run);
}

static void write_switch(TmWriter *writer, const TmTrigger *trigger, TmInstance *instance) {
    bool enabled = tm_is_enabled(writer->world, trigger, instance);
    trigmap_time cool_until = trigger->cooldown != NULL ? *tm_cool_until(writer->world, trigger, instance) : 0;
    if (enabled != trigger->enabled || cool_until != 0) {
        tm_put_line(writer, "trigger");
        tm_put_sketched(writer, &trigger->decl, TM_DIGESTS_ONLY);
        tm_put_number(writer, enabled);
        tm_put_number(writer, cool_until);
        tm_put_close(writer);
    }
}

void tm_write_triggers(TmWriter *writer) {
    const TmWorld *world = writer->world;
    tm_put_line(writer, "triggers");
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_TRIGGERS); id++) {
        const TmTrigger *trigger = tm_map_get(world->map, TRIGMAP_TRIGGERS, id);
        if (trigger->behavior == NULL) {
            write_switch(writer, trigger, NULL);
            write_activity(writer, tm_activity(writer->world, NULL, trigger));
        }
    }
    for (uint32_t id = 1; id <= tm_map_count(world->map, TRIGMAP_TIMERS); id++)
        write_subscriptions(writer, world->timers[id]);
    tm_put_close(writer);
}

static void write_firsts(TmWriter *writer, const TmInstance *instance) {
    const TmVariables *variables = &instance->behavior->variables;
    const TmSlot *first = instance->slots + instance->behavior->plan->initial_values_slot;
    tm_put_open(writer, "firsts");
    for (uint32_t i = 0; i < variables->count; i++) {
        const TmType *type = variables->at[i]->type;
        if (variables->at[i]->assigned) {
            bool is_kept = tm_keeps_initial_value(instance->behavior, i);
            tm_put_number(writer, i + 1);
            tm_write_value(writer, type, is_kept ? first : type->zero);
            first += is_kept ? type->width : 0;
        }
    }
    tm_put_close(writer);
}

static void write_restarts(TmWriter *writer, const TmInstance *instance) {
    const TmResumption *pending = writer->world->pending.state;
    const GPtrArray *triggers = pending != NULL ? g_hash_table_lookup(pending->restarts, instance) : NULL;
    for (guint i = 0; triggers != NULL && i < triggers->len; i++) {
        tm_put_line(writer, "restart");
        tm_put_decl(writer, TRIGMAP_TRIGGERS, ((const TmTrigger *)triggers->pdata[i])->decl.id);
        tm_put_close(writer);
    }
}

/* Only a type's <behave> can be compared with another map's. */
static bool is_of_made_unit(const TmWorld *world, const TmInstance *instance) {
    return !instance->behavior->of_player &&
           instance->slots[TM_INSTANCE_SELF].i > tm_map_count(world->map, TRIGMAP_UNITS);
}

void tm_write_instances(TmWriter *writer, const TmInstance *instance) {
    for (; instance != NULL; instance = instance->next) {
        const TmBehavior *behavior = instance->behavior;
        if (instance->observed)
            tm_share(writer, instance, NULL);
        tm_put_line(writer, "behavior");
        tm_put_behavior(writer, behavior);
        tm_put_number(writer, (int64_t)instance->serial);
        tm_put_decl(writer, TRIGMAP_PHASES, instance->slots[TM_INSTANCE_PHASE].i);
        tm_put_number(writer, instance->announced);
        if (instance->declared && !tm_is_hashing(writer) &&
            (!writer->travels || is_of_made_unit(writer->world, instance)))
            tm_put_word(writer, "declared");
        tm_write_members(writer, tm_members(writer->outline, &behavior->decl), instance->slots + TM_INSTANCE_VARIABLES);
        write_firsts(writer, instance);
        for (uint32_t i = 0; i < behavior->trigger_count; i++)
            write_switch(writer, behavior->triggers[i], (TmInstance *)instance);
        write_activity(writer, &instance->activity);
        write_restarts(writer, instance);
        tm_put_close(writer);
    }
}
