/* Hears why each trigger doesn't start, counts the reasons, and adds the near misses to the history. */
#include "tools/view/misses.h"
#include "tools/view/history.h"
#include "tools/view/prose.h"
#include "tools/view/reasons.h"
#include "tools/view/tracks.h"

/* An event is held against every trigger of its kind, so the triggers share out what that may cost. */
enum { LOOKS_IN_ALL = 20000000, FEWEST_LOOKS = 2000 };
/* For one obstacle of one trigger: the near misses that every page has, and those that are held for it to choose from.
 */
enum { MISSES_SURE = 5, MISSES_HELD = 2000 };
enum { WATCH_FALSE = -1, WATCH_STILL_TRUE = -2 };

/* One thing that has kept a trigger from starting. */
typedef struct Obstacle {
    int kind;         /* a TmReasonKind, or a watch's */
    const void *what; /* the condition, filter or phase; or NULL */
    uint32_t text;
    uint64_t count;
} Obstacle;

typedef struct Verdict {
    uint64_t events, starts;
    bool was_enabled;
    GArray *obstacles; /* or NULL */
    uint32_t summary;
    trigmap_time looked_until;
} Verdict;

typedef enum Attendance { ABSENT, ONLY_HEIRS, ATTENDED } Attendance;

struct TmMisses {
    TmTimeline *timeline;
    trigmap_world *world;
    TmExplainer *explainer;
    Verdict *verdicts;      /* by a trigger's id */
    Attendance *behaviors;  /* by id */
    GHashTable *disabled;   /* from a TmTriggerRef's key to the text of how it came to be disabled */
    GHashTable *last_tests; /* from a watch's number to the text of its last test */
};

TmMisses *tm_misses_new(TmTimeline *timeline) {
    const TmMap *map = timeline->view->map;
    TmMisses *misses = g_new0(TmMisses, 1);
    misses->timeline = timeline;
    misses->verdicts = g_new0(Verdict, tm_map_count(map, TRIGMAP_TRIGGERS) + 1);
    misses->behaviors = g_new0(Attendance, tm_map_count(map, TRIGMAP_BEHAVIORS) + 1);
    misses->disabled = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    misses->last_tests = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    return misses;
}

void tm_misses_free(TmMisses *misses) {
    for (uint32_t id = 1; id <= tm_map_count(misses->timeline->view->map, TRIGMAP_TRIGGERS); id++)
        g_clear_pointer(&misses->verdicts[id].obstacles, g_array_unref);
    g_hash_table_unref(misses->disabled);
    g_hash_table_unref(misses->last_tests);
    g_free(misses->behaviors);
    g_free(misses->verdicts);
    g_free(misses);
}

void tm_misses_note_behavior(TmMisses *misses, const TmBehavior *behavior) {
    misses->behaviors[behavior->decl.id] = ATTENDED;
    for (const TmDecl *base = behavior->decl.base; base != NULL; base = base->base)
        misses->behaviors[base->id] = MAX(misses->behaviors[base->id], ONLY_HEIRS);
}

static Verdict *verdict_on(TmMisses *misses, TmTriggerRef who) {
    if (who.trigger->behavior != NULL)
        tm_misses_note_behavior(misses, who.trigger->behavior);
    return &misses->verdicts[who.trigger->decl.id];
}

/* == Obstacles == */

/* A new one has no text yet. */
static Obstacle *count_obstacle(Verdict *verdict, int kind, const void *what) {
    if (verdict->obstacles == NULL)
        verdict->obstacles = g_array_new(FALSE, FALSE, sizeof(Obstacle));
    guint place = 0;
    while (place < verdict->obstacles->len && (g_array_index(verdict->obstacles, Obstacle, place).kind != kind ||
                                               g_array_index(verdict->obstacles, Obstacle, place).what != what))
        place++;
    if (place == verdict->obstacles->len)
        g_array_append_val(verdict->obstacles, ((Obstacle){.kind = kind, .what = what}));
    Obstacle *obstacle = &g_array_index(verdict->obstacles, Obstacle, place);
    obstacle->count++;
    return obstacle;
}

static bool holds_miss(const TmMisses *misses, const Obstacle *obstacle, TmTriggerRef who) {
    return obstacle->count <= MISSES_HELD || tm_line_history_keeps(misses->timeline, who);
}

/* == What the explainer tells == */

static char *key_of(TmTriggerRef who) {
    return g_strdup_printf("%u %" G_GUINT64_FORMAT, who.trigger->decl.id, who.attachment);
}

static TmSentence how_disabled(const TmMisses *misses, TmTriggerRef who) {
    g_autofree char *key = key_of(who);
    uint32_t known = GPOINTER_TO_UINT(g_hash_table_lookup(misses->disabled, key));
    if (known != 0)
        return tm_texts_at(misses->timeline->texts, known);
    if (misses->timeline->from_save)
        return tm_words("it is disabled, as it was when the recording began", "它已关闭，录像开始时便是如此");
    return who.trigger->enabled ? tm_words("it is disabled", "它已关闭")
                                : tm_words("it is disabled, as it was from the start", "它已关闭，从一开始便是如此");
}

static void on_reached(void *context, TmTriggerRef who) {
    verdict_on(context, who)->events++;
}

static TmSpan place_of_reason(const TmReason *reason, const TmTrigger *trigger) {
    if (reason->kind == TM_REASON_FILTERS && reason->mismatches->len > 0)
        return g_array_index(reason->mismatches, TmMismatch, 0).filter->span;
    return reason->expr != NULL ? reason->expr->span : trigger->decl.span;
}

static const void *cause_of_reason(const TmReason *reason) {
    if (reason->kind == TM_REASON_FILTERS && reason->mismatches->len > 0)
        return g_array_index(reason->mismatches, TmMismatch, 0).filter;
    return reason->expr != NULL ? (const void *)reason->expr : reason->phase;
}

/* The engine has just written a line of its own for these, which says less. */
static bool is_skip(TmReasonKind kind) {
    return kind == TM_REASON_CONDITION || kind == TM_REASON_COOLDOWN || kind == TM_REASON_OVERLAP ||
           kind == TM_REASON_RUNAWAY;
}

static void on_refused(void *context, TmTriggerRef who, const char *event, const TmReason *reason) {
    TmMisses *misses = context;
    TmTimeline *timeline = misses->timeline;
    Obstacle *obstacle = count_obstacle(verdict_on(misses, who), (int)reason->kind, cause_of_reason(reason));
    if (obstacle->count == 1)
        obstacle->text = tm_texts_add(timeline->texts, tm_say_obstacle(tm_timeline_scratch_view(timeline), reason));
    if (!tm_line_history_has_room(timeline) || (!is_skip(reason->kind) && !holds_miss(misses, obstacle, who)))
        return;
    TmView *view = tm_timeline_scratch_view(timeline);
    TmSentence disabled = reason->kind == TM_REASON_DISABLED ? how_disabled(misses, who) : TM_UNSAID;
    TmSentence said =
        TM_SAY(view, "doesn't start: {a}", "未启动：{a}", tm_say_reason(view, misses->world, reason, disabled));
    TmAside aside = {.kind = TM_MISS_LINE,
                     .who = who,
                     .event = event,
                     .text = said,
                     .place = place_of_reason(reason, who.trigger),
                     .is_sure = obstacle->count <= MISSES_SURE};
    if (is_skip(reason->kind))
        tm_line_history_explain_skip(timeline, &aside);
    else
        tm_line_history_add_aside(timeline, misses->world, &aside);
}

static void on_progressed(void *context, TmTriggerRef who, G_GNUC_UNUSED const char *event, trigmap_trace_kind kind,
                          G_GNUC_UNUSED const char *text) {
    verdict_on(context, who)->starts += kind == TRIGMAP_TRACE_START;
}

static void on_waits(G_GNUC_UNUSED void *context, G_GNUC_UNUSED TmTriggerRef who, G_GNUC_UNUSED const char *event,
                     G_GNUC_UNUSED const TmWaitInfo *wait) {
}

static void on_switched(void *context, TmTriggerRef who, const TmSwitch *change) {
    TmMisses *misses = context;
    TmTimeline *timeline = misses->timeline;
    TmView *view = tm_timeline_scratch_view(timeline);
    TmSentence time = tm_say_time(view, tm_game_now(misses->world));
    TmSentence history = TM_SAY(view, "it starts only once, and did at {a}", "它只启动一次，已在 {a} 启动过", time);
    verdict_on(misses, who)->was_enabled |= change->enabled;
    if (change->cause != TM_SWITCHED_BY_ONCE) {
        TmSentence by = change->cause == TM_SWITCHED_BY_HOST ? tm_words("the host", "宿主")
                                                             : tm_say_full_name(view, &change->by.trigger->decl);
        history = TM_SAY(view, "it was disabled by {a} at {b}", "它在 {b} 被 {a} 关闭", by, time);
        TmSentence said = change->enabled ? TM_SAY(view, "is enabled by {a}", "被 {a} 开启", by)
                                          : TM_SAY(view, "is disabled by {a}", "被 {a} 关闭", by);
        tm_line_history_add_aside(timeline, misses->world,
                                  &(TmAside){.kind = TM_SWITCH_LINE,
                                             .who = who,
                                             .follows_action = change->cause == TM_SWITCHED_BY_RUN,
                                             .text = said,
                                             .place = change->place});
    }
    if (!change->enabled)
        g_hash_table_insert(misses->disabled, key_of(who), GUINT_TO_POINTER(tm_texts_add(timeline->texts, history)));
}

/* A test that has just become true needs no line, since the watch fires; nor does one that tells nothing new. */
static void on_tested(void *context, TmTriggerRef who, const TmWatchTest *test) {
    TmMisses *misses = context;
    TmTimeline *timeline = misses->timeline;
    if (g_str_equal(test->kind, "wait_until"))
        return;
    if (test->holds && !test->held_before) {
        g_hash_table_remove(misses->last_tests, &test->watch);
        return;
    }
    Obstacle *obstacle =
        count_obstacle(verdict_on(misses, who), test->holds ? WATCH_STILL_TRUE : WATCH_FALSE, test->expr);
    if (obstacle->count == 1)
        obstacle->text = tm_texts_add(timeline->texts, tm_say_watch_obstacle(tm_timeline_scratch_view(timeline), test));
    if (!tm_line_history_has_room(timeline) || !holds_miss(misses, obstacle, who))
        return;
    TmView *view = tm_timeline_scratch_view(timeline);
    TmSentence said = TM_SAY(view, "doesn't start: {a}", "未启动：{a}", tm_say_watch_test(view, test));
    void *text = GUINT_TO_POINTER(tm_texts_add(timeline->texts, said));
    if (g_hash_table_lookup(misses->last_tests, &test->watch) == text) {
        obstacle->count--;
        return;
    }
    g_hash_table_insert(misses->last_tests, g_memdup2(&test->watch, sizeof test->watch), text);
    tm_line_history_add_aside(timeline, misses->world,
                              &(TmAside){.kind = TM_MISS_LINE,
                                         .who = who,
                                         .text = said,
                                         .place = test->expr->span,
                                         .is_sure = obstacle->count <= MISSES_SURE});
}

void tm_misses_attach(TmMisses *misses, trigmap_world *world) {
    static const TmExplainerCallbacks callbacks = {.reached = on_reached,
                                                   .refused = on_refused,
                                                   .progressed = on_progressed,
                                                   .waits = on_waits,
                                                   .switched = on_switched,
                                                   .tested = on_tested};
    const TmView *view = misses->timeline->view;
    uint32_t count = tm_map_count(view->map, TRIGMAP_TRIGGERS);
    misses->world = world;
    misses->explainer = tm_explainer_new(world, &callbacks, misses);
    for (uint32_t id = 1; id <= count; id++) {
        const TmTrigger *trigger = tm_map_get(view->map, TRIGMAP_TRIGGERS, id);
        bool is_kept = tm_line_history_keeps(misses->timeline, (TmTriggerRef){.trigger = trigger});
        if (tm_view_entry(view, &trigger->decl) >= 0)
            tm_explainer_follow_within(misses->explainer, trigger,
                                       is_kept ? UINT64_MAX : MAX(LOOKS_IN_ALL / count, FEWEST_LOOKS));
    }
}

/* == In the end == */

static TmSentence say_phases(TmView *view, const TmTrigger *trigger) {
    if (trigger->phase_count == 0)
        return TM_UNSAID;
    GArray *phases = tm_sentence_list_new();
    for (uint32_t i = 0; i < trigger->phase_count; i++)
        tm_sentence_list_add(phases, tm_say_name(view, &trigger->phases[i]->decl));
    return tm_join(view, phases, tm_words(" or ", " 或 "));
}

static TmSentence say_summary(const TmMisses *misses, TmView *view, const TmTrigger *trigger, const Verdict *verdict) {
    const TmBehavior *behavior = trigger->behavior;
    TmSentence name = behavior != NULL ? tm_say_name(view, &behavior->decl) : TM_UNSAID;
    if (behavior != NULL && misses->behaviors[behavior->decl.id] == ABSENT)
        return TM_SAY(view, "Nothing had the behavior {a}.", "没有任何单位或玩家拥有行为 {a}。", name);
    if (behavior != NULL && misses->behaviors[behavior->decl.id] == ONLY_HEIRS)
        return TM_SAY(view, "Nothing had the behavior {a} itself. Those that extend it have their own copies of it.",
                      "没有任何单位或玩家直接拥有行为 {a}。继承它的行为各有一份此触发器的副本。", name);
    if (trigger->listeners == NULL)
        return tm_words("It has no events, so only another trigger or the host starts it.",
                        "它没有事件，只能由其他触发器或宿主启动。");
    if (behavior == NULL && !tm_debug_is_enabled(misses->world, trigger))
        return TM_SAY(view, "{a}.", "{a}。",
                      tm_capitalise(view, how_disabled(misses, (TmTriggerRef){.trigger = trigger})));
    if (behavior != NULL && !trigger->enabled && !verdict->was_enabled && !misses->timeline->from_save)
        return tm_words("It is off at first, and nothing enabled it.", "它初始关闭，之后也未被开启。");
    if (verdict->events > 0 || verdict->obstacles != NULL || verdict->looked_until != TRIGMAP_NEVER)
        return tm_words("", "");
    if (behavior == NULL)
        return tm_words("No event of its kinds happened.", "没有发生它所监听的那类事件。");
    return TM_SAY(view,
                  "No event of its kinds reached anything that has the behavior {a}.[ It is on only in the phase {b}.]",
                  "它所监听的那类事件没有发生在任何拥有行为 {a} 的对象上。[它只在阶段 {b} 中生效。]", name,
                  say_phases(view, trigger));
}

void tm_misses_detach(TmMisses *misses) {
    TmTimeline *timeline = misses->timeline;
    for (uint32_t id = 1; id <= tm_map_count(timeline->view->map, TRIGMAP_TRIGGERS); id++) {
        const TmTrigger *trigger = tm_map_get(timeline->view->map, TRIGMAP_TRIGGERS, id);
        Verdict *verdict = &misses->verdicts[id];
        if (tm_view_entry(timeline->view, &trigger->decl) < 0)
            continue;
        verdict->looked_until = tm_explainer_looked_until(misses->explainer, trigger);
        if (verdict->starts == 0)
            verdict->summary = tm_texts_add(timeline->texts,
                                            say_summary(misses, tm_timeline_scratch_view(timeline), trigger, verdict));
    }
    tm_explainer_free(g_steal_pointer(&misses->explainer));
    misses->world = NULL;
}

void tm_write_verdicts(GString *out, const TmMisses *misses, TmTexts *page_texts) {
    const TmTimeline *timeline = misses->timeline;
    tm_json_open_array(out, "verdicts");
    for (uint32_t id = 1; id <= tm_map_count(timeline->view->map, TRIGMAP_TRIGGERS); id++) {
        const Verdict *verdict = &misses->verdicts[id];
        int entry = tm_view_entry_by_id(timeline->view, TRIGMAP_TRIGGERS, id);
        if (entry < 0)
            continue;
        json_t *obstacles = json_array();
        for (guint i = 0; verdict->obstacles != NULL && i < verdict->obstacles->len; i++) {
            const Obstacle *obstacle = &g_array_index(verdict->obstacles, Obstacle, i);
            json_array_append_new(obstacles, json_pack("{s:I, s:I}", "text",
                                                       (json_int_t)tm_page_text(timeline, page_texts, obstacle->text),
                                                       "count", (json_int_t)obstacle->count));
        }
        tm_json_add_item(
            out,
            tm_json_object("entry", json_integer(entry), "starts", json_integer((json_int_t)verdict->starts), "summary",
                           json_integer(tm_page_text(timeline, page_texts, verdict->summary)), "obstacles", obstacles,
                           "until", verdict->looked_until != TRIGMAP_NEVER ? json_integer(verdict->looked_until) : NULL,
                           NULL));
    }
    g_string_append_c(out, ']');
}
