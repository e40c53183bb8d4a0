/* Lists the items of each kind of branch. */
#include "debug/items.h"

#include "base/fixed.h"
#include "debug/wording.h"
#include "run/debug/contents.h"

typedef struct Listing {
    TmInspector *inspector;
    trigmap_world *world;
    const TmMap *map;
    TmItemRange range;
    size_t next; /* the place of the next item */
    TmItemFn visit;
    void *context;
    TmArena arena;
} Listing;

/* The unit or player whose items are being listed. */
typedef struct Holder {
    Listing *listing;
    TmKind kind;
    int64_t id;
    const char *expression;
    const TmBehavior *wanted, *visited;
} Holder;

static bool is_in_range(Listing *listing) {
    size_t place = listing->next++;
    return place >= listing->range.start && place - listing->range.start < listing->range.count;
}

static const char *keep(Listing *listing, GString *text) {
    const char *kept = tm_arena_strdup(&listing->arena, text->str);
    g_string_free(text, true);
    return kept;
}

static void add_remark(Listing *listing, const char *name, const char *text, TmBranch branch) {
    if (is_in_range(listing))
        listing->visit(listing->context, &(TmItem){.name = name, .text = text, .branch = branch});
}

static void add_heading(Listing *listing, const char *name, size_t count, TmBranch branch) {
    if (count == 0)
        add_remark(listing, name, "none", (TmBranch){0});
    else
        add_remark(listing, name, tm_arena_printf(&listing->arena, "%zu", count), branch);
}

/* The item has its name, type, value and expression. */
static void add_value(Listing *listing, TmItem item) {
    if (!is_in_range(listing))
        return;
    TmKind kind = item.type->kind;
    GString *text = g_string_new(NULL);
    tm_debug_format(listing->world, text, item.type, item.value);
    item.text = keep(listing, text);
    item.length = tm_type_is_list(item.type) && !item.type->key ? tm_list_count(item.value->list) : 0;
    if ((kind == TM_UNIT && item.value->i != 0) ||
        (kind == TM_PLAYER && tm_debug_has_player(listing->world, item.value->i)))
        item.branch =
            (TmBranch){.kind = TM_BRANCH_VALUE,
                       .expression = tm_holder_expression(listing->inspector, &listing->arena, kind, item.value->i)};
    else if (item.expression && (item.length > 0 || kind == TM_TABLE || kind == TM_RECORD))
        item.branch = (TmBranch){.kind = TM_BRANCH_VALUE,
                                 .expression = item.expression,
                                 .needs_frame = item.needs_frame,
                                 .is_list = item.length > 0};
    listing->visit(listing->context, &item);
}

static void add_variable(Listing *listing, const char *owner, const TmVariable *variable, const TmSlot *value) {
    const char *name = variable->decl.name;
    add_value(listing, (TmItem){.name = name,
                                .type = variable->type,
                                .value = value,
                                .expression = owner ? tm_arena_printf(&listing->arena, "%s.%s", owner, name) : name,
                                .can_be_set = !variable->read_only});
}

/* One that another of its name hides can't be asked for, and is left out. */
static void add_variables(Listing *listing, trigmap_category category, const char *owner, int64_t holder) {
    for (uint32_t id = 1; id <= tm_map_count(listing->map, category); id++) {
        const TmVariable *variable = tm_map_get(listing->map, category, id);
        TmSlot spare;
        if (tm_map_find(listing->map, category, variable->decl.name) == variable)
            add_variable(listing, owner, variable, tm_debug_variable(listing->world, variable, holder, &spare));
    }
}

static void add_clock(Listing *listing, const TmClockInfo *clock) {
    GString *text = g_string_new(NULL);
    tm_duration_format(text, clock->left);
    g_string_append(text, clock->stands ? " left, and stands still" : " left");
    const char *kind = clock->owner->category == TRIGMAP_TIMERS ? "timer" : "cooldown";
    const char *name = tm_arena_printf(&listing->arena, "%s (%s)", clock->owner->name,
                                       clock->listener ? clock->listener->event->decl.name : kind);
    add_remark(listing, name, keep(listing, text), (TmBranch){0});
}

/* == Runs and triggers == */

void tm_word_run(GString *out, trigmap_world *world, TmRunRef run) {
    TmWaitInfo wait;
    tm_word_trigger(out, world, run.who);
    if (tm_debug_run_waits(world, run, &wait)) {
        tm_word_wait(g_string_append(out, ": "), world, &wait);
        g_array_unref(wait.busy_units);
    }
}

static bool add_run(void *context, TmRunRef run) {
    Listing *listing = context;
    TmWaitInfo wait;
    if (tm_debug_run_waits(listing->world, run, &wait)) {
        GString *text = g_string_new(NULL);
        tm_word_wait(text, listing->world, &wait);
        g_array_unref(wait.busy_units);
        const char *name = tm_decl_full_name(&listing->arena, &run.who.trigger->decl);
        add_remark(listing, run.ordinal > 1 ? tm_arena_printf(&listing->arena, "%s (%u)", name, run.ordinal) : name,
                   keep(listing, text), (TmBranch){0});
    }
    return true;
}

static bool count_run(void *count, G_GNUC_UNUSED TmRunRef run) {
    ++*(size_t *)count;
    return true;
}

static void add_runs_heading(const Holder *holder) {
    size_t count = 0;
    tm_debug_each_run_of(holder->listing->world, holder->kind, holder->id, count_run, &count);
    add_heading(holder->listing, "[waiting runs]", count,
                (TmBranch){.kind = TM_BRANCH_RUNS, .expression = holder->expression});
}

static void add_triggers(const Holder *holder, const TmBehavior *behavior) {
    Listing *listing = holder->listing;
    if (behavior && !tm_debug_instance(listing->world, holder->id, behavior))
        return;
    uint32_t count = behavior ? behavior->trigger_count : tm_map_count(listing->map, TRIGMAP_TRIGGERS);
    for (uint32_t i = 0; i < count; i++) {
        const TmTrigger *trigger = behavior ? behavior->triggers[i] : tm_map_get(listing->map, TRIGMAP_TRIGGERS, i + 1);
        if (trigger->behavior != behavior)
            continue;
        bool is_enabled = behavior ? tm_debug_is_enabled_on(listing->world, holder->id, trigger)
                                   : tm_debug_is_enabled(listing->world, trigger);
        add_remark(listing, trigger->decl.name, is_enabled ? "enabled" : "disabled", (TmBranch){0});
    }
}

/* == Units and players == */

static void on_behavior_heading(void *context, const TmBehavior *behavior, const TmDecl *phase,
                                G_GNUC_UNUSED const TmSlot *variables) {
    const Holder *holder = context;
    add_remark(holder->listing, tm_arena_printf(&holder->listing->arena, "[%s]", behavior->decl.name),
               phase ? tm_arena_printf(&holder->listing->arena, "in the phase %s", phase->name) : "a behavior",
               (TmBranch){.kind = TM_BRANCH_BEHAVIOR, .expression = holder->expression, .behavior = behavior});
}

static void on_behavior(void *context, const TmBehavior *behavior, const TmDecl *phase, const TmSlot *variables) {
    Holder *holder = context;
    Listing *listing = holder->listing;
    holder->visited = behavior;
    if (behavior != holder->wanted)
        return;
    const char *owner = tm_arena_printf(&listing->arena, "%s.%s", holder->expression, behavior->decl.name);
    if (phase)
        add_value(listing, (TmItem){.name = "phase",
                                    .type = tm_simple_type(listing->map, TM_PHASE),
                                    .value = &(TmSlot){.i = phase->id},
                                    .expression = tm_arena_printf(&listing->arena, "%s.phase", owner)});
    for (uint32_t i = 0; i < behavior->variables.count; i++)
        add_variable(listing, owner, behavior->variables.at[i], variables + behavior->variables.at[i]->offset);
    add_heading(listing, "[triggers]", behavior->trigger_count,
                (TmBranch){.kind = TM_BRANCH_TRIGGERS, .expression = holder->expression, .behavior = behavior});
}

static void on_clock(void *context, const TmClockInfo *clock) {
    const Holder *holder = context;
    if (holder->wanted && holder->visited == holder->wanted)
        add_clock(holder->listing, clock);
}

static void add_behavior(Holder holder, const TmBehavior *behavior) {
    holder.wanted = behavior;
    tm_debug_visit_behaviors(holder.listing->world, holder.kind, holder.id, &(TmBehaviorVisitor){on_behavior, on_clock},
                             &holder);
}

static void add_orders(const Holder *holder) {
    Listing *listing = holder->listing;
    g_autoptr(GArray) orders = tm_debug_orders(listing->world, holder->id);
    for (guint i = 0; i < orders->len; i++) {
        const TmOrderInfo *order = &g_array_index(orders, TmOrderInfo, i);
        const TmVariables *params = &order->entry->params;
        GString *text = g_string_append_c(g_string_new(order->entry->decl.name), '(');
        for (uint32_t k = 0; k < params->count; k++) {
            const TmVariable *param = params->at[k];
            if (param->optional && order->args[param->offset].i == TRIGMAP_NEVER)
                continue;
            g_string_append_printf(text, "%s%s: ", text->str[text->len - 1] != '(' ? ", " : "", param->decl.name);
            tm_debug_format(listing->world, text, param->type, order->args + param->offset);
        }
        g_string_append_printf(text, *order->block ? ") of the block '%s'" : ")%s", order->block);
        add_remark(listing, tm_arena_printf(&listing->arena, "%u", i), keep(listing, text), (TmBranch){0});
    }
}

static void add_modifiers(const Holder *holder) {
    Listing *listing = holder->listing;
    g_autoptr(GArray) modifiers = tm_debug_modifiers(listing->world, holder->id);
    for (guint i = 0; i < modifiers->len; i++) {
        const TmModifierInfo *modifier = &g_array_index(modifiers, TmModifierInfo, i);
        GString *text = g_string_new(modifier->field->decl.name);
        tm_debug_format(listing->world, g_string_append(text, ", base "), modifier->field->type, &modifier->base);
        if (modifier->by.i != 0)
            tm_debug_format(listing->world, g_string_append(text, ", by "), modifier->field->type, &modifier->by);
        if (modifier->times.i != TM_ONE)
            tm_real_format(g_string_append(text, ", times "), modifier->times.i);
        if (modifier->left != TRIGMAP_NEVER) {
            tm_duration_format(g_string_append(text, ", "), modifier->left);
            g_string_append(text, " left");
        }
        add_remark(listing, tm_arena_printf(&listing->arena, *modifier->name ? "%u (%s)" : "%u%s", i, modifier->name),
                   keep(listing, text), (TmBranch){0});
    }
}

/* Returns how many there are, and lists them unless it only counts. */
static size_t add_objectives(const Holder *holder, bool only_counts) {
    static const char *const statuses[] = {[TRIGMAP_OBJECTIVE_ACTIVE] = "active",
                                           [TRIGMAP_OBJECTIVE_COMPLETED] = "completed",
                                           [TRIGMAP_OBJECTIVE_FAILED] = "failed"};
    Listing *listing = holder->listing;
    g_autoptr(GArray) goals = tm_debug_objectives(listing->world, holder->id);
    for (guint i = 0; i < goals->len && !only_counts; i++) {
        const TmObjectiveInfo *goal = &g_array_index(goals, TmObjectiveInfo, i);
        GString *text = g_string_new(statuses[goal->state.status]);
        if (goal->state.total > 0)
            g_string_append_printf(text, ", %" G_GINT64_FORMAT " of %" G_GINT64_FORMAT, (gint64)goal->state.done,
                                   (gint64)goal->state.total);
        g_string_append_printf(text, ": %s", goal->state.text);
        add_remark(listing, goal->objective->name, keep(listing, text), (TmBranch){0});
    }
    return goals->len;
}

static void add_holder(Holder *holder) {
    Listing *listing = holder->listing;
    bool is_unit = holder->kind == TM_UNIT;
    tm_debug_visit_behaviors(listing->world, holder->kind, holder->id,
                             &(TmBehaviorVisitor){on_behavior_heading, on_clock}, holder);
    add_variables(listing, is_unit ? TRIGMAP_UNIT_FIELDS : TRIGMAP_PLAYER_FIELDS, holder->expression, holder->id);
    if (is_unit) {
        g_autoptr(GArray) modifiers = tm_debug_modifiers(listing->world, holder->id);
        g_autoptr(GArray) orders = tm_debug_orders(listing->world, holder->id);
        add_heading(listing, "[modifiers]", modifiers->len,
                    (TmBranch){.kind = TM_BRANCH_MODIFIERS, .expression = holder->expression});
        add_heading(listing, "[orders]", orders->len,
                    (TmBranch){.kind = TM_BRANCH_ORDERS, .expression = holder->expression});
    } else {
        add_heading(listing, "[objectives]", add_objectives(holder, true),
                    (TmBranch){.kind = TM_BRANCH_OBJECTIVES, .expression = holder->expression});
    }
    add_runs_heading(holder);
}

static void add_part_of_holder(Holder *holder, const TmBranch *branch) {
    switch (branch->kind) {
    case TM_BRANCH_BEHAVIOR:
        add_behavior(*holder, branch->behavior);
        break;
    case TM_BRANCH_TRIGGERS:
        add_triggers(holder, branch->behavior);
        break;
    case TM_BRANCH_RUNS:
        tm_debug_each_run_of(holder->listing->world, holder->kind, holder->id, add_run, holder->listing);
        break;
    case TM_BRANCH_MODIFIERS:
        add_modifiers(holder);
        break;
    case TM_BRANCH_ORDERS:
        add_orders(holder);
        break;
    case TM_BRANCH_OBJECTIVES:
        add_objectives(holder, false);
        break;
    default:
        add_holder(holder);
    }
}

/* == Lists and records == */

static bool is_path(const char *expression) {
    return !strpbrk(expression, " +-*/%(");
}

static void add_parts(Listing *listing, const TmBranch *branch, const TmType *type, const TmSlot *value) {
    const char *whole =
        tm_arena_printf(&listing->arena, is_path(branch->expression) ? "%s" : "(%s)", branch->expression);
    TmItem item = {.needs_frame = branch->needs_frame,
                   .can_be_set = is_path(branch->expression) && type->kind != TM_GROUP && type->kind != TM_PLAYER_SET};
    for (uint32_t i = 0; i < type->fields.count; i++) {
        const TmVariable *field = type->fields.at[i];
        item.name = field->decl.name;
        item.type = field->type;
        item.value = value + field->offset;
        item.expression = tm_arena_printf(&listing->arena, "%s.%s", whole, item.name);
        add_value(listing, item);
    }
    size_t length = tm_type_is_list(type) ? tm_list_count(value->list) : 0;
    listing->next = length > 0 ? listing->range.start : listing->next;
    for (size_t i = listing->range.start; i < length && i - listing->range.start < listing->range.count; i++) {
        item.name = type->key ? type->key->options[i]->decl.name : tm_arena_printf(&listing->arena, "%zu", i);
        item.type = type->element;
        item.value = tm_debug_element(value->list, type->element, i);
        bool is_option = type->key && !type->key->stands_for;
        item.expression = tm_arena_printf(&listing->arena, "%s[%s%s%s]", whole, is_option ? type->key->decl.name : "",
                                          is_option ? "." : "", item.name);
        add_value(listing, item);
    }
}

static void add_parts_of_expression(Listing *listing, const TmFrameView *frame, const TmBranch *branch) {
    g_autoptr(TmFormula) formula = tm_formula_new(branch->expression);
    g_auto(TmAsideValue) value = {0};
    g_autofree char *problem = tm_formula_evaluate(formula, listing->inspector, frame, &value);
    if (problem)
        return;
    TmKind kind = value.type->kind;
    if (kind != TM_UNIT && kind != TM_PLAYER)
        add_parts(listing, branch, value.type, value.slots);
    else if (value.slots->i != 0)
        add_part_of_holder(
            &(Holder){.listing = listing, .kind = kind, .id = value.slots->i, .expression = branch->expression},
            branch);
}

static char *add_expression(Listing *listing, const TmFrameView *frame, const char *name, const char *expression) {
    g_autoptr(TmFormula) formula = tm_formula_new(expression);
    g_auto(TmAsideValue) value = {0};
    char *problem = tm_formula_evaluate(formula, listing->inspector, frame, &value);
    if (!problem)
        add_value(listing, (TmItem){.name = name,
                                    .type = value.type,
                                    .value = value.slots,
                                    .expression = expression,
                                    .needs_frame = frame != NULL});
    return problem;
}

/* == Scopes == */

static void add_frame_variables(Listing *listing, const TmFrameView *frame, bool of_event) {
    g_autoptr(GArray) variables = tm_frame_variables(frame, true, &listing->arena);
    for (guint i = 0; i < variables->len; i++) {
        const TmFrameVariable *variable = &g_array_index(variables, TmFrameVariable, i);
        if (g_str_has_prefix(variable->name, "event.") == of_event)
            add_value(listing, (TmItem){.name = variable->name + (of_event ? strlen("event.") : 0),
                                        .type = variable->type,
                                        .value = variable->value,
                                        .expression = variable->name,
                                        .needs_frame = true,
                                        .can_be_set = variable->can_be_set});
    }
}

static void add_self(Listing *listing, const TmFrameView *frame) {
    const TmBehavior *behavior = frame->who.trigger ? frame->who.trigger->behavior : NULL;
    if (!behavior)
        return;
    Holder holder = {.listing = listing, .kind = behavior->of_player ? TM_PLAYER : TM_UNIT, .id = frame->who.holder};
    holder.expression = tm_holder_expression(listing->inspector, &listing->arena, holder.kind, holder.id);
    add_behavior(holder, behavior);
    add_holder(&holder);
}

static void add_world(Listing *listing) {
    g_autoptr(GArray) timers = tm_debug_timers(listing->world);
    g_free(add_expression(listing, NULL, "now", "now"));
    add_variables(listing, TRIGMAP_VARIABLES, NULL, 0);
    g_free(add_expression(listing, NULL, "[players]", "players()"));
    g_free(add_expression(listing, NULL, "[units]", "all_units()"));
    add_heading(listing, "[timers]", timers->len, (TmBranch){.kind = TM_BRANCH_TIMERS});
    add_heading(listing, "[triggers]", listing->map->own_trigger_count, (TmBranch){.kind = TM_BRANCH_TRIGGERS});
    add_runs_heading(&(Holder){.listing = listing, .kind = TM_UNIT});
}

static void add_timers(Listing *listing) {
    g_autoptr(GArray) timers = tm_debug_timers(listing->world);
    for (guint i = 0; i < timers->len; i++)
        add_clock(listing, &g_array_index(timers, TmClockInfo, i));
}

static Listing listing_of(TmInspector *inspector, TmItemRange range, TmItemFn visit, void *context) {
    return (Listing){.inspector = inspector,
                     .world = inspector->world,
                     .map = trigmap_world_map(inspector->world),
                     .range = range,
                     .visit = visit,
                     .context = context};
}

void tm_visit_items(TmInspector *inspector, const TmFrameView *frame, const TmBranch *branch, TmItemRange range,
                    TmItemFn visit, void *context) {
    if (branch->kind == TM_LEAF || (branch->needs_frame && !frame))
        return;
    Listing listing = listing_of(inspector, range, visit, context);
    if (branch->expression)
        add_parts_of_expression(&listing, branch->needs_frame ? frame : NULL, branch);
    else if (branch->needs_frame && branch->kind == TM_BRANCH_SELF)
        add_self(&listing, frame);
    else if (branch->needs_frame)
        add_frame_variables(&listing, frame, branch->kind == TM_BRANCH_EVENT);
    else if (branch->kind == TM_BRANCH_WORLD)
        add_world(&listing);
    else if (branch->kind == TM_BRANCH_TIMERS)
        add_timers(&listing);
    else
        add_part_of_holder(&(Holder){.listing = &listing, .kind = TM_UNIT}, branch);
    tm_arena_free(&listing.arena);
}

char *tm_visit_expression(TmInspector *inspector, const TmFrameView *frame, const char *expression, TmItemFn visit,
                          void *context) {
    Listing listing = listing_of(inspector, TM_ALL_ITEMS, visit, context);
    char *problem = add_expression(&listing, frame, expression, expression);
    tm_arena_free(&listing.arena);
    return problem;
}
