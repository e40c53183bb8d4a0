/* --why: follows the named triggers through a game, and gives a verdict for each event of their kinds. */
#include "cli/run/why.h"

#include "cli/run/parts.h"
#include "run/store/instances.h"
#include "run/store/stack.h"
#include "run/store/trace.h"

enum { RUNS_LISTED = 10 };

/* A trigger that an event should start, as far as can be told before its turn. */
typedef struct Hope {
    const TmTrigger *trigger;
    const TmInstance *instance;
    char *reason; /* a function filter's, in case it doesn't start */
} Hope;

typedef struct Subject {
    const TmTrigger *trigger; /* NULL while the map has none of its name */
    uint64_t events, starts;
} Subject;

typedef struct Why {
    char **names;
    TmSession *session;
    TmObserver observer;
    GArray *subjects;
    GHashTable *parts;
    const TmExpr *last_part;
    GHashTable *said; /* by what it is about: why a trigger is disabled, or how a watch's test last came out */
    GArray *hopes;
    GString *event; /* the one whose turn it is */
} Why;

static Subject *subject_of(const Why *why, const TmTrigger *trigger) {
    for (guint i = 0; trigger && i < why->subjects->len; i++)
        if (g_array_index(why->subjects, Subject, i).trigger == trigger)
            return &g_array_index(why->subjects, Subject, i);
    return NULL;
}

static void append_who(GString *out, const TmWorld *world, const TmTrigger *trigger, const TmInstance *instance) {
    tm_decl_format(out, &trigger->decl);
    if (instance) {
        g_string_append(out, " of ");
        tm_append_value(world, out, tm_simple_type(world->map, instance->behavior->of_player ? TM_PLAYER : TM_UNIT),
                        instance->slots + TM_INSTANCE_SELF);
    }
}

/* The event may be NULL. */
static void say(const Why *why, const TmTrigger *trigger, const TmInstance *instance, const char *event,
                const char *verdict) {
    g_autoptr(GString) who = g_string_new(NULL);
    append_who(who, why->session->world, trigger, instance);
    tm_printer_note(&why->session->printer, why->session->world->now, "why %s: %s%s%s", who->str, event ? event : "",
                    event ? ": " : "", verdict);
}

static char *switch_key(const TmTrigger *trigger, const TmInstance *instance) {
    GString *key = g_string_new("switch ");
    tm_decl_format(key, &trigger->decl);
    g_string_append_printf(key, " %" G_GUINT64_FORMAT, instance ? instance->serial : 0);
    return g_string_free(key, false);
}

/* False if the trigger is on. */
static bool append_why_off(GString *out, const Why *why, const TmTrigger *trigger, const TmInstance *instance,
                           int64_t phase) {
    if (!tm_is_enabled(why->session->world, trigger, instance)) {
        g_autofree char *key = switch_key(trigger, instance);
        const char *said = g_hash_table_lookup(why->said, key);
        g_string_append(out, said ? said
                                  : (trigger->enabled ? "it is disabled" : "it is disabled, as it was from the start"));
    } else if (instance && !tm_trigger_in_phase(trigger, phase)) {
        g_string_append_printf(out, "it isn't on in the phase %s",
                               ((const TmDecl *)tm_map_get(why->session->map, TRIGMAP_PHASES, phase))->name);
    }
    return out->len > 0;
}

/* A switch is told at once, since a trigger that is off has no clock or watch whose events could be explained. */
static void on_switch(void *context, const TmTrigger *trigger, const TmInstance *instance) {
    Why *why = context;
    const TmWorld *world = why->session->world;
    if (!subject_of(why, trigger))
        return;
    const TmActivation *by = world->active;
    bool enabled = tm_is_enabled(world, trigger, instance);
    bool by_host = world->callbacks > 0 || !by || !by->trigger;
    GString *said = g_string_new(NULL);
    if (!by_host && by->frame->node->op == TM_START) {
        g_string_append(said, "it has once=\"true\", and was spent");
    } else {
        g_autoptr(GString) deed = g_string_new(enabled ? "enabled by " : "disabled by ");
        if (by_host) {
            g_string_append(deed, "the host");
        } else {
            append_who(deed, world, by->trigger, by->instance);
            tm_why_place(deed, tm_trace_source(world).span);
        }
        g_string_printf(said, "it was %s%s", deed->str, by_host ? "" : ",");
        say(why, trigger, instance, NULL, g_string_prepend(deed, "is ")->str);
    }
    g_string_append(said, " at ");
    tm_duration_format(said, world->now);
    if (enabled)
        g_string_free(said, true);
    else
        g_hash_table_insert(why->said, switch_key(trigger, instance), g_string_free(said, false));
}

static void refuse(const Why *why, const TmTrigger *trigger, const TmInstance *instance, const char *event,
                   const char *reason) {
    g_autofree char *verdict = g_strconcat("doesn't start: ", reason, NULL);
    say(why, trigger, instance, event, verdict);
}

/* The event's turn is over, so those that haven't started were stopped by a function filter or by an earlier trigger.
 */
static void give_up_hopes(Why *why) {
    for (guint i = 0; i < why->hopes->len; i++) {
        Hope *hope = &g_array_index(why->hopes, Hope, i);
        g_autoptr(GString) reason = g_string_new(NULL);
        const TmInstance *instance = hope->instance;
        if (!append_why_off(reason, why, hope->trigger, instance, instance ? instance->slots[TM_INSTANCE_PHASE].i : 0))
            g_string_append(reason, hope->reason ? hope->reason
                                                 : "what came before it in this event's turn took that turn away");
        refuse(why, hope->trigger, instance, why->event->str, reason->str);
        g_free(hope->reason);
    }
    g_array_set_size(why->hopes, 0);
}

static void consider(Why *why, Subject *subject, TmInstance *instance, const TmEntry *event, const TmSlot *args) {
    TmWorld *world = why->session->world;
    const TmTrigger *trigger = subject->trigger;
    TmBuiltInEvent kind = world->program->events[event->decl.id].kind;
    g_autoptr(GString) reason = g_string_new(NULL);
    subject->events++;
    bool stopped =
        append_why_off(reason, why, trigger, instance,
                       kind == TM_PHASE_ENDS ? args[0].i : (instance ? instance->slots[TM_INSTANCE_PHASE].i : 0));
    if (!stopped && !tm_may_hear(instance, kind, args)) {
        g_string_append(reason, "its unit is gone");
        stopped = true;
    }
    for (const TmListener *listener = trigger->listeners; listener && !stopped; listener = listener->next) {
        if (listener->event != event)
            continue;
        g_string_append(reason, reason->len > 0 ? "; and " : "");
        if (!tm_why_filters(reason, world, listener->plan, instance, NULL, args)) {
            g_array_append_val(why->hopes, ((Hope){.trigger = trigger, .instance = instance}));
            return;
        }
    }
    refuse(why, trigger, instance, why->event->str, reason->str);
}

static bool is_among_args(const TmEntry *event, const TmSlot *args, const TmInstance *instance) {
    for (uint32_t i = 0; i < event->params.count; i++) {
        const TmVariable *param = event->params.at[i];
        if (param->type->kind == (instance->behavior->of_player ? TM_PLAYER : TM_UNIT) &&
            args[param->offset].i == instance->slots[TM_INSTANCE_SELF].i)
            return true;
    }
    return false;
}

/* How a trigger hears an event: not at all, only where its own unit is concerned, or wherever it happens. */
typedef enum Hearing { DEAF, OF_SELF, OF_ALL } Hearing;

static Hearing hearing_of(const TmTrigger *trigger, const TmEntry *event) {
    Hearing hearing = DEAF;
    for (const TmListener *listener = trigger->listeners; listener; listener = listener->next) {
        Hearing own = listener->event == event ? OF_ALL : DEAF;
        for (const TmFilter *filter = listener->filters; filter && own == OF_ALL; filter = filter->next)
            if (filter->value && filter->value->kind == TM_EXPR_SELF && filter->value->type->kind == TM_UNIT)
                own = OF_SELF;
        hearing = MAX(hearing, own);
    }
    return hearing;
}

static uint32_t holder_count(const TmWorld *world, const TmBehavior *behavior) {
    return behavior->of_player ? world->players->len : world->units.count - 1;
}

static void consider_instances(Why *why, Subject *subject, Hearing hearing, const TmEntry *event, const TmSlot *args) {
    TmWorld *world = why->session->world;
    const TmBehavior *behavior = subject->trigger->behavior;
    for (uint32_t holder = 1; holder <= holder_count(world, behavior); holder++) {
        TmInstance *instance = tm_find_instance(world, holder, behavior);
        if (instance && ((hearing == OF_ALL && !instance->unit_gone) || is_among_args(event, args, instance)))
            consider(why, subject, instance, event, args);
    }
}

static void on_event(void *context, const TmEntry *event, const TmVariables *params, const TmSlot *args,
                     const TmInstance *instance, const TmSubscription *sub) {
    Why *why = context;
    g_string_truncate(why->event, 0);
    tm_format_call(why->session->world, why->event, event->decl.name, params, args);
    for (guint i = 0; i < why->subjects->len; i++) {
        Subject *subject = &g_array_index(why->subjects, Subject, i);
        const TmTrigger *trigger = subject->trigger;
        if (!trigger)
            continue;
        Hearing hearing = hearing_of(trigger, event);
        if (sub && sub->plan->trigger == trigger) {
            subject->events++;
            g_array_append_val(why->hopes, ((Hope){.trigger = trigger, .instance = instance}));
        } else if (sub || hearing == DEAF || (instance && instance->behavior != trigger->behavior)) {
            continue;
        } else if (instance || !trigger->behavior) {
            consider(why, subject, (TmInstance *)instance, event, args);
        } else {
            consider_instances(why, subject, hearing, event, args);
        }
    }
}

static char *take_said(Why *why, const char *key) {
    char *said = g_strdup(g_hash_table_lookup(why->said, key));
    g_hash_table_remove(why->said, key);
    return said;
}

static void on_miss(void *context, const TmSubscription *sub, const TmSlot *args) {
    Why *why = context;
    Subject *subject = subject_of(why, sub->plan->trigger);
    g_autofree char *by_function = take_said(why, "filter");
    if (!subject)
        return;
    g_autoptr(GString) event = g_string_new(NULL);
    g_autoptr(GString) reason = g_string_new(NULL);
    subject->events++;
    tm_format_call(why->session->world, event, sub->plan->listener->event->decl.name, &sub->plan->listener->params,
                   args);
    if (!tm_why_filters(reason, why->session->world, sub->plan, sub->instance, sub, args))
        g_string_append(reason, by_function ? by_function : "a filter met a run error");
    refuse(why, subject->trigger, sub->instance, event->str, reason->str);
}

static Hope *hope_of(const Why *why, const TmTrigger *trigger, const TmInstance *instance) {
    for (guint i = 0; i < why->hopes->len; i++) {
        Hope *hope = &g_array_index(why->hopes, Hope, i);
        if (hope->trigger == trigger && hope->instance == instance)
            return hope;
    }
    return NULL;
}

static void note_test(Why *why, const TmActivation *activation, const TmExpr *test, bool holds) {
    const TmSubscription *watch = activation->tracking;
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_append_printf(line, "its %s \"", watch->plan->listener ? "becomes_true" : "wait_until");
    tm_append_source(line, test->span);
    g_string_append(line, holds ? "\" is still true, and must be false before it can fire again" : "\" is false");
    tm_why_parts(line, why->parts, why->session->world, test);
    char *key = g_strdup_printf("watch %" G_GUINT64_FORMAT, (guint64)watch->serial);
    if ((!holds || watch->has_value) && g_strcmp0(g_hash_table_lookup(why->said, key), line->str) != 0)
        say(why, activation->trigger, activation->instance, NULL, line->str);
    g_hash_table_insert(why->said, key, g_strdup(line->str));
}

static void note_filter(Why *why, const TmActivation *activation, const TmExpr *value, bool holds) {
    GString *reason = g_string_new("its function filter \"");
    tm_append_source(reason, value->span);
    g_string_append_c(reason, '"');
    tm_why_place(reason, value->span);
    g_string_append(reason, value->type->kind == TM_BOOL && !holds ? " is false" : " doesn't match");
    tm_why_parts(reason, why->parts, why->session->world, value);
    Hope *hope = hope_of(why, activation->trigger, activation->instance);
    if (hope) {
        g_free(hope->reason);
        hope->reason = g_strdup(reason->str);
    }
    g_hash_table_insert(why->said, g_strdup("filter"), g_string_free(reason, false));
}

static bool is_filter(const TmTrigger *trigger, const TmExpr *value) {
    for (const TmListener *listener = trigger->listeners; listener; listener = listener->next)
        for (const TmFilter *filter = listener->filters; filter; filter = filter->next)
            for (const TmFilter *part = filter; part; part = part->also)
                if (part->value == value)
                    return true;
    return false;
}

static void on_node(void *context) {
    Why *why = context;
    TmWorld *world = why->session->world;
    const TmActivation *activation = world->active;
    if (activation->is_run || activation->frame->caller || !subject_of(why, activation->trigger))
        return;
    const TmOrigin *origin = tm_origin(world);
    const TmNode *node = activation->frame->node;
    tm_parts_note(why->parts, world);
    why->last_part = origin->is_part ? origin->expr : why->last_part;
    if (node->op != TM_RETURN || !origin->expr)
        return;
    bool holds = tm_at(world, node->b)->i != 0;
    if (!activation->tracking && is_filter(activation->trigger, origin->expr))
        note_filter(why, activation, origin->expr, holds);
    else if (activation->tracking && activation->tracking->plan->kind == TM_BECOMES_TRUE)
        note_test(why, activation, origin->expr, holds);
    g_hash_table_remove_all(why->parts);
}

/* A line of the trace about the start of a run, or about one that is going on. */
static void on_line(void *context, trigmap_trace_kind kind, const TmTrigger *trigger, const TmInstance *instance,
                    const char *text) {
    Why *why = context;
    TmWorld *world = why->session->world;
    Subject *subject = subject_of(why, trigger);
    if (!subject || kind == TRIGMAP_TRACE_EVENT || kind == TRIGMAP_TRACE_ACTION || kind == TRIGMAP_TRACE_EFFECT)
        return;
    g_autoptr(GString) verdict = g_string_new(NULL);
    if (kind == TRIGMAP_TRACE_WAIT) {
        tm_why_waiting(verdict, world, world->active->run);
    } else if (kind == TRIGMAP_TRACE_SKIP && g_str_has_suffix(text, "conditions don't hold")) {
        g_string_append(verdict, "doesn't start: ");
        tm_why_condition(verdict, why->parts, world, trigger->conditions, why->last_part);
    } else if (kind == TRIGMAP_TRACE_SKIP && g_str_has_suffix(text, "cooling down")) {
        g_string_append_printf(verdict, "%s, until ", text);
        tm_duration_format(verdict, *tm_cool_until(world, trigger, (TmInstance *)instance));
    } else {
        g_string_append_printf(verdict, "%s%s", kind == TRIGMAP_TRACE_ERROR ? "run error: " : "", text);
    }
    subject->starts += kind == TRIGMAP_TRACE_START;
    /* The event starts it only from the top, where no other run is going on. */
    const TmActivation *top = world->active;
    bool is_first_word = top ? !top->outer && top->by_event && top->trigger == trigger : kind == TRIGMAP_TRACE_SKIP;
    Hope *hope = is_first_word || kind == TRIGMAP_TRACE_ERROR ? hope_of(why, trigger, instance) : NULL;
    say(why, trigger, instance, hope ? why->event->str : NULL, verdict->str);
    if (hope) {
        g_free(hope->reason);
        g_array_remove_index(why->hopes, (guint)(hope - (Hope *)(void *)why->hopes->data));
    }
    g_hash_table_remove_all(why->parts);
    why->last_part = NULL;
}

static void on_turn_end(void *context) {
    give_up_hopes(context);
}

static void add_options(TmSession *session, void *state) {
    const GOptionEntry entries[] = {
        {"why", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (void *)&((Why *)state)->names,
         "Tell why this trigger starts or doesn't, at each of its events", "TRIGGER"},
        {0},
    };
    tm_session_add_options(session, entries);
}

static int configure(TmSession *session, void *state, bool *wanted) {
    Why *why = state;
    *wanted = why->names != NULL;
    session->command.explain = *wanted;
    why->session = session;
    why->observer = (TmObserver){.context = why,
                                 .node = on_node,
                                 .event = on_event,
                                 .miss = on_miss,
                                 .turn_end = on_turn_end,
                                 .switched = on_switch,
                                 .line = on_line};
    why->subjects = g_array_new(false, true, sizeof(Subject));
    why->hopes = g_array_new(false, true, sizeof(Hope));
    why->parts = tm_parts_new();
    why->said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    why->event = g_string_new(NULL);
    return TM_EXIT_FINE;
}

/* The map may be another after a reload, so the names are looked up for each world. */
static void open_world(TmSession *session, void *state) {
    Why *why = state;
    g_array_set_size(why->subjects, g_strv_length(why->names));
    for (guint i = 0; i < why->subjects->len; i++)
        g_array_index(why->subjects, Subject, i).trigger = NULL;
    for (guint i = 0; i < why->subjects->len; i++) {
        trigmap_id id = tm_session_find_trigger(session, why->names[i], false);
        const TmTrigger *trigger = id ? tm_map_get(session->map, TRIGMAP_TRIGGERS, id) : NULL;
        if (!subject_of(why, trigger))
            g_array_index(why->subjects, Subject, i).trigger = trigger;
    }
    session->world->reports.explainer = &why->observer;
}

static int begin(TmSession *session, void *state) {
    for (char **name = ((Why *)state)->names; *name; name++)
        if (!tm_session_find_trigger(session, *name, true))
            return TM_EXIT_USAGE;
    return TM_EXIT_FINE;
}

static void list_runs(const Why *why, const TmTrigger *trigger, TmInstance *instance, unsigned *count) {
    for (TmRun *run = tm_activity(why->session->world, instance, trigger)->runs; run; run = run->next) {
        if (run->trigger == trigger && (*count)++ < RUNS_LISTED) {
            g_autoptr(GString) line = g_string_new("a run still ");
            tm_why_waiting(line, why->session->world, run);
            say(why, trigger, instance, NULL, line->str);
        }
    }
}

static void sum_up(const Why *why, const Subject *subject) {
    TmWorld *world = why->session->world;
    const TmTrigger *trigger = subject->trigger;
    unsigned runs = 0;
    unsigned holders = 0;
    if (!trigger->behavior)
        list_runs(why, trigger, NULL, &runs);
    for (uint32_t holder = 1; trigger->behavior && holder <= holder_count(world, trigger->behavior); holder++) {
        TmInstance *instance = tm_find_instance(world, holder, trigger->behavior);
        holders += instance != NULL;
        if (instance)
            list_runs(why, trigger, instance, &runs);
    }
    g_autoptr(GString) line = g_string_new(NULL);
    g_autoptr(GString) off = g_string_new(NULL);
    g_string_append_printf(line,
                           "in all: events %" G_GUINT64_FORMAT ", starts %" G_GUINT64_FORMAT ", runs still waiting %u",
                           subject->events, subject->starts, runs);
    if (trigger->behavior && holders == 0)
        g_string_append_printf(line, "; nothing has the behavior %s", trigger->behavior->decl.name);
    else if (!trigger->listeners)
        g_string_append(line, "; it has no events, so only <run> or the host starts it");
    else if (!trigger->behavior && append_why_off(off, why, trigger, NULL, 0))
        g_string_append_printf(line, "; %s", off->str);
    else if (subject->events == 0 && trigger->behavior)
        g_string_append_printf(line, "; no event of its kinds reached anything that has the behavior %s",
                               trigger->behavior->decl.name);
    else if (subject->events == 0)
        g_string_append(line, "; no event of its kinds happened");
    for (uint32_t i = 0; i < trigger->phase_count && holders > 0 && subject->starts == 0; i++)
        g_string_append_printf(line, "%s%s", i == 0 ? "; it is on only in the phase " : " or ",
                               trigger->phases[i]->decl.name);
    say(why, trigger, NULL, NULL, line->str);
}

static int end(TmSession *session, void *state) {
    (void)session;
    Why *why = state;
    for (guint i = 0; i < why->subjects->len; i++)
        if (g_array_index(why->subjects, Subject, i).trigger)
            sum_up(why, &g_array_index(why->subjects, Subject, i));
    g_array_set_size(why->subjects, 0);
    g_hash_table_remove_all(why->said);
    return TM_EXIT_FINE;
}

/* The observer is called only while there is a trace. */
static void ignore_line(TmSession *session, void *state, const trigmap_trace *trace) {
    (void)session;
    (void)state;
    (void)trace;
}

static void clear(void *state) {
    Why *why = state;
    g_strfreev(why->names);
    if (why->session) {
        g_array_unref(why->subjects);
        g_array_unref(why->hopes);
        g_hash_table_unref(why->parts);
        g_hash_table_unref(why->said);
        g_string_free(why->event, true);
    }
}

const TmPart tm_why_part = {.state_size = sizeof(Why),
                            .add_options = add_options,
                            .configure = configure,
                            .open_world = open_world,
                            .begin = begin,
                            .trace = ignore_line,
                            .end = end,
                            .clear = clear};
