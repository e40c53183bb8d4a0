/* Decides whether a tick hits a breakpoint. */
#include "debug/hits.h"

#include "debug/wording.h"
#include "run/debug/contents.h"

enum { MOST_LINES_A_SECOND = 100 };

/* One tick, on its way past the breakpoints. */
typedef struct Testing {
    TmAdapter *adapter;
    trigmap_world *world;
    const TmTick *tick;
    bool looks_back;
    TmStop *stop;
    GArray *frames; /* NULL until a breakpoint needs them */
} Testing;

static const GArray *frames_of(Testing *testing) {
    if (!testing->frames && testing->tick->graph)
        testing->frames = tm_debug_frames(testing->world, tm_debug_active_run(testing->world), testing->tick);
    else if (!testing->frames)
        testing->frames = g_array_new(false, false, sizeof(TmFrameView));
    return testing->frames;
}

static const TmFrameView *top_frame(Testing *testing) {
    return frames_of(testing)->len > 0 ? &g_array_index(testing->frames, TmFrameView, 0) : NULL;
}

/* == Watched values == */

/* Whether it has come to be, or is another now. A unit that is gone may be forgotten at any time, so that is no change.
 */
static bool has_changed(TmAdapter *adapter, TmBreakpointBinding *bound, char **before) {
    g_auto(TmAsideValue) value = {0};
    g_autofree char *problem = tm_formula_evaluate(bound->watched, &adapter->inspector, NULL, &value);
    bool had_value = bound->has_value;
    bound->has_value = !problem;
    uint64_t digest = problem ? 0 : tm_debug_digest(value.type, value.slots);
    if (problem || (had_value && digest == bound->digest))
        return false;
    GString *shown = g_string_new(NULL);
    tm_debug_format(adapter->inspector.world, shown, value.type, value.slots);
    *before = had_value ? g_steal_pointer(&bound->shown) : NULL;
    g_free(bound->shown);
    bound->shown = g_string_free(shown, false);
    bound->digest = digest;
    return true;
}

void tm_note_watched_value(TmAdapter *adapter, TmBreakpoint *breakpoint) {
    g_autofree char *before = NULL;
    if (breakpoint->bound.watched)
        has_changed(adapter, &breakpoint->bound, &before);
}

void tm_note_watched_values(TmAdapter *adapter) {
    for (guint i = 0; i < adapter->breakpoints->all->len; i++)
        tm_note_watched_value(adapter, adapter->breakpoints->all->pdata[i]);
}

static char *describe_change(const Testing *testing, const TmBreakpoint *breakpoint, const char *before) {
    GString *text = g_string_new(NULL);
    if (testing->tick->who.trigger)
        tm_word_trigger(text, testing->world, testing->tick->who);
    else
        g_string_append(text, "The game or the engine");
    g_string_append_printf(text, " changed %s", json_string_value(json_object_get(breakpoint->asked, "dataId")));
    if (before)
        g_string_append_printf(text, " from %s", before);
    g_string_append_printf(text, " to %s", breakpoint->bound.shown);
    return g_string_free(text, false);
}

static bool sets_local(const TmTick *tick, const TmBreakpointBinding *bound) {
    const TmExpr *place =
        tick->graph && tick->graph->owner == bound->owner ? tm_stmt_place(tick->graph->origins[tick->node].stmt) : NULL;
    while (place && (place->kind == TM_EXPR_INDEX ||
                     (place->kind == TM_EXPR_FIELD && place->variable->storage == TM_RECORD_FIELD)))
        place = place->args[0];
    return place && place->kind == TM_EXPR_VARIABLE && place->variable->storage == TM_FRAME &&
           strcmp(place->variable->decl.name, bound->local) == 0;
}

/* == Conditions == */

static bool is_or_belongs_to(trigmap_world *world, TmKind own_kind, int64_t own, TmKind kind, int64_t holder) {
    if (own_kind == TM_UNIT && kind == TM_PLAYER && own != 0)
        return tm_debug_unit_field(world, own, TM_UNIT_OWNER).i == holder;
    return own_kind == kind && own == holder;
}

/* A behavior's run is about its holder, and a unit's owner. One of the map's own is about whomever its variables name.
 */
static bool concerns(Testing *testing, TmKind kind, int64_t holder) {
    const TmTriggerRef *who = &testing->tick->who;
    if (holder == 0)
        return false;
    if (who->trigger && who->trigger->behavior)
        return is_or_belongs_to(testing->world, who->trigger->behavior->of_player ? TM_PLAYER : TM_UNIT, who->holder,
                                kind, holder);
    bool found = false;
    TmArena arena = {0};
    for (guint i = 0; i < frames_of(testing)->len && !found; i++) {
        g_autoptr(GArray) variables = tm_frame_variables(&g_array_index(testing->frames, TmFrameView, i), true, &arena);
        for (guint k = 0; k < variables->len && !found; k++) {
            const TmFrameVariable *variable = &g_array_index(variables, TmFrameVariable, k);
            found = is_or_belongs_to(testing->world, variable->type->kind, variable->value->i, kind, holder);
        }
    }
    tm_arena_free(&arena);
    return found;
}

int64_t tm_only_holder(TmAdapter *adapter, TmKind *kind) {
    g_auto(TmAsideValue) value = {0};
    TmFormula *only = adapter->breakpoints->only;
    g_autofree char *problem = only ? tm_formula_evaluate(only, &adapter->inspector, NULL, &value) : NULL;
    if (!only || problem || (value.type->kind != TM_UNIT && value.type->kind != TM_PLAYER))
        return 0;
    *kind = value.type->kind;
    return value.slots->i;
}

static bool is_for_only(Testing *testing) {
    TmKind kind = TM_UNIT;
    int64_t holder = tm_only_holder(testing->adapter, &kind);
    return concerns(testing, kind, holder);
}

/* One that can't be worked out holds, so that it isn't passed in silence; unless it names someone who isn't there. */
static bool holds(Testing *testing, TmFormula *condition, char **description) {
    g_auto(TmAsideValue) value = {0};
    g_autofree char *problem = tm_formula_evaluate(condition, &testing->adapter->inspector, top_frame(testing), &value);
    TmKind kind = problem ? TM_BROKEN : value.type->kind;
    if (kind == TM_UNIT || kind == TM_PLAYER)
        return concerns(testing, kind, value.slots->i);
    if (kind == TM_BOOL || tm_formula_lacked_holder(condition))
        return kind == TM_BOOL && value.slots->i != 0;
    g_free(*description);
    *description = g_strconcat("The breakpoint's condition failed: ", problem ? problem : TM_WRONG_CONDITION, NULL);
    return true;
}

/* == Hit counts == */

static bool is_wanted_hit(const TmHitCondition *condition, guint64 hit) {
    const char *comparison = condition->comparison;
    if (*comparison == '%')
        return hit % condition->number == 0;
    return strchr(comparison, hit == condition->number ? '=' : (hit < condition->number ? '<' : '>')) != NULL;
}

/* How many of its hits came before a moment, or at it. */
static guint hits_until(const TmBreakpoint *breakpoint, TmMoment moment) {
    guint low = 0;
    for (guint high = breakpoint->hits->len; low < high;) {
        guint middle = low + (high - low) / 2;
        if (tm_is_before(moment, g_array_index(breakpoint->hits, TmMoment, middle)))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static bool counts(const Testing *testing, TmBreakpoint *breakpoint) {
    const TmHitCondition *condition = &breakpoint->bound.hit_condition;
    TmMoment now = testing->adapter->now;
    if (!*condition->comparison)
        return true;
    if (testing->looks_back) {
        guint hit = hits_until(breakpoint, now);
        return hit > 0 && !tm_is_before(g_array_index(breakpoint->hits, TmMoment, hit - 1), now) &&
               is_wanted_hit(condition, hit);
    }
    if (testing->adapter->driver.launch)
        g_array_append_val(breakpoint->hits, now);
    return is_wanted_hit(condition, ++breakpoint->hit_count);
}

void tm_forget_later_hits(TmAdapter *adapter) {
    for (guint i = 0; i < adapter->breakpoints->all->len; i++) {
        TmBreakpoint *breakpoint = adapter->breakpoints->all->pdata[i];
        breakpoint->hit_count = g_array_set_size(breakpoint->hits, hits_until(breakpoint, adapter->now))->len;
    }
}

/* == Printing == */

/* A breakpoint on a crowd's behavior mustn't drown a real game in messages. */
static bool may_print(const Testing *testing) {
    TmBreakpoints *breakpoints = testing->adapter->breakpoints;
    trigmap_time second = trigmap_now(testing->world) / 1000;
    if (testing->adapter->driver.launch)
        return true;
    breakpoints->lines = second == breakpoints->second ? breakpoints->lines + 1 : 1;
    breakpoints->second = second;
    if (breakpoints->lines == MOST_LINES_A_SECOND + 1)
        tm_send_output(testing->adapter, "console", "The rest of this second's lines are left out.", (TmSpan){0});
    return breakpoints->lines <= MOST_LINES_A_SECOND;
}

static void word_log(Testing *testing, GString *line, const GArray *log) {
    for (guint i = 0; i < log->len; i++) {
        const TmLogPart *part = &g_array_index(log, TmLogPart, i);
        g_string_append(line, part->text);
        if (!part->formula)
            continue;
        g_auto(TmAsideValue) value = {0};
        g_autofree char *problem =
            tm_formula_evaluate(part->formula, &testing->adapter->inspector, top_frame(testing), &value);
        if (problem)
            g_string_append_printf(line, "{%s}", problem);
        else if (value.type->kind == TM_TEXT)
            g_string_append(line, tm_text_bytes(value.slots->text));
        else
            tm_debug_format(testing->world, line, value.type, value.slots);
    }
}

/* What stands in for a stop, in a game that never stops. */
static void word_snapshot(Testing *testing, GString *line, const char *description) {
    if (description) {
        g_string_append(line, description);
    } else {
        tm_word_trigger(line, testing->world, testing->tick->who);
        tm_word_place(line, testing->tick->span);
    }
    TmArena arena = {0};
    g_autoptr(GArray) variables = top_frame(testing) ? tm_frame_variables(top_frame(testing), true, &arena) : NULL;
    for (guint i = 0; variables && i < variables->len; i++) {
        const TmFrameVariable *variable = &g_array_index(variables, TmFrameVariable, i);
        g_string_append_printf(line, "%s%s is ", i == 0 ? ": " : "; ", variable->name);
        tm_debug_format(testing->world, line, variable->type, variable->value);
    }
    tm_arena_free(&arena);
}

static void print(Testing *testing, const TmBreakpoint *breakpoint, const char *description) {
    if (testing->looks_back || !may_print(testing))
        return;
    g_autoptr(GString) line = g_string_new(NULL);
    tm_word_time(line, testing->world);
    if (breakpoint->bound.log && !description)
        word_log(testing, line, breakpoint->bound.log);
    else
        word_snapshot(testing, line, description);
    tm_send_output(testing->adapter, "console", line->str, testing->tick->span);
}

/* == Testing == */

/* Whether the tick is at its place, or its value has changed. It may store a description. */
static bool is_reached(Testing *testing, TmBreakpoint *breakpoint, char **description) {
    const TmTick *tick = testing->tick;
    TmBreakpointBinding *bound = &breakpoint->bound;
    g_autofree char *before = NULL;
    switch (tick->kind) {
    case TM_TICK_SITE:
        return bound->site.start == tick->span.start && bound->site.source == tick->span.source &&
               (!bound->owner || bound->owner == tick->graph->owner);
    case TM_TICK_ERROR:
        *description = breakpoint->kind == TM_AT_ERROR ? g_strdup(tick->message) : NULL;
        return breakpoint->kind == TM_AT_ERROR;
    case TM_TICK_CHANGE:
        break;
    }
    if (bound->local && sets_local(tick, bound))
        *description = g_strdup_printf("%s has been set", bound->local);
    else if (bound->watched && has_changed(testing->adapter, bound, &before))
        *description = describe_change(testing, breakpoint, before);
    return *description != NULL;
}

static void test_breakpoint(Testing *testing, TmBreakpoint *breakpoint) {
    static const char *const reasons[] = {[TM_AT_LINE] = "breakpoint",
                                          [TM_AT_TRIGGER] = "function breakpoint",
                                          [TM_AT_DATA] = "data breakpoint",
                                          [TM_AT_ERROR] = "exception"};
    TmAdapter *adapter = testing->adapter;
    const TmBreakpointBinding *bound = &breakpoint->bound;
    if (bound->is_pending && bound->players != trigmap_player_count(testing->world))
        tm_rebind_breakpoint(adapter, breakpoint);
    g_autofree char *description = NULL;
    if (bound->problem || !is_reached(testing, breakpoint, &description) ||
        (adapter->only && !bound->watched && !is_for_only(testing)) ||
        (bound->condition && !holds(testing, bound->condition, &description)) || !counts(testing, breakpoint))
        return;
    if (bound->log || !adapter->driver.wait) {
        print(testing, breakpoint, description);
        return;
    }
    TmStop *stop = testing->stop;
    if (!stop->reason)
        *stop = (TmStop){reasons[breakpoint->kind], g_steal_pointer(&description), json_array()};
    json_array_append_new(stop->hits, json_integer(breakpoint->id));
}

void tm_test_breakpoints(TmAdapter *adapter, const TmTick *tick, bool looks_back, TmStop *stop) {
    Testing testing = {adapter, adapter->inspector.world, tick, looks_back, stop, NULL};
    for (guint i = 0; i < adapter->breakpoints->all->len; i++)
        test_breakpoint(&testing, adapter->breakpoints->all->pdata[i]);
    if (testing.frames)
        g_array_unref(testing.frames);
}
