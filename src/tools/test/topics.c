/* Reads a failed step for the things that it depends on. */
#include "tools/test/topics.h"

#include "model/walk.h"

#include <string.h>

/* Each topic costs a walk of the map, and a failure has lines for no more than this many. */
enum { MOST_TOPICS = 12, MOST_FUNCTIONS = 50 };

#define MOVES " order_starts order_ends unit_enters unit_leaves "
#define COMES_AND_GOES " create_unit remove_unit revive "

/* What changes the built-in fields and functions, beside a <set>. */
static const struct {
    const char *names, *actions, *events;
    bool is_of_one; /* it is about its first argument alone, so the lines must name that */
} changes[] = {
    {" life life_percent ", " damage heal kill revive ", " unit_damaged unit_dies ", true},
    {" alive ", " kill revive remove_unit ", " unit_damaged unit_dies ", true},
    {" position ", " teleport order ", MOVES, true},
    {" order_count ", " order ", " order_starts order_ends ", true},
    {" hidden ", " hide_unit show_unit ", NULL, true},
    {" paused ", " pause_unit resume_unit ", NULL, true},
    {" present ", NULL, " player_joins player_leaves ", true},
    {" defeated ", " defeat ", NULL, true},
    {" has_behavior ", " attach detach ", NULL, true},
    {" status ", " add_objective complete_objective fail_objective remove_objective ", NULL, false},
    {" is_enabled ", " enable disable reset ", NULL, false},
    {" is_running remaining ", " start_timer pause_timer resume_timer stop_timer ", " timer_expires ", true},
    {" units_of all_units enemies ", COMES_AND_GOES, " unit_dies ", false},
    {" units_in units_near nearest_unit ", COMES_AND_GOES "teleport ", " unit_dies unit_enters unit_leaves ", false},
    {" players ", NULL, " player_joins player_leaves ", false},
    {" is_enemy is_ally ", " set_alliance ", NULL, false},
};

static bool is_listed(const char *list, const TmDecl *decl) {
    size_t length = strlen(decl->name);
    for (const char *at = decl->origin == TRIGMAP_BUILT_IN ? list : NULL; at && at[1]; at = strchr(at + 1, ' '))
        if (strncmp(at + 1, decl->name, length) == 0 && at[1 + length] == ' ')
            return true;
    return false;
}

TmTopics tm_topics_new(const trigmap_world *world, const GArray *parts) {
    return (TmTopics){g_array_new(false, false, sizeof(TmTopic)), world, parts, g_string_chunk_new(1),
                      g_hash_table_new(NULL, NULL)};
}

void tm_topics_clear(TmTopics *topics) {
    g_array_unref(topics->all);
    g_string_chunk_free(topics->names);
    g_hash_table_unref(topics->followed);
}

void tm_add_topic(TmTopics *topics, TmTopic topic) {
    if (topics->all->len < MOST_TOPICS)
        g_array_append_val(topics->all, topic);
}

/* == From expressions == */

/* An argument that was left out has no expression, and the call of an action, event or behavior has no type. */
static bool is_a(const TmExpr *expr, TmKind kind) {
    return expr && expr->type && expr->type->kind == kind;
}

/* How the trace calls a unit, player or timer; NULL if the expression is something else, or its value isn't known. */
static const char *name_of(TmTopics *topics, const TmExpr *expr) {
    if (!is_a(expr, TM_UNIT) && !is_a(expr, TM_PLAYER) && !is_a(expr, TM_TIMER))
        return NULL;
    g_autoptr(GString) name = g_string_new(NULL);
    if (expr->constant)
        tm_debug_format(topics->world, name, expr->type, expr->constant);
    for (guint i = 0; topics->parts && i < topics->parts->len; i++) {
        const TmPartValue *part = &g_array_index(topics->parts, TmPartValue, i);
        if (part->expr == expr && part->kind == TM_PART_VALUE)
            g_string_assign(name, part->text);
    }
    return name->len > 0 ? g_string_chunk_insert_const(topics->names, name->str) : NULL;
}

static const TmExpr *constant_or_null(const TmExpr *expr) {
    return expr && expr->constant && expr->type && expr->type->width == 1 && !expr->type->has_objects ? expr : NULL;
}

static TmTopic topic_of_built_in(TmTopics *topics, const TmDecl *decl, const TmExpr *first) {
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        if (is_listed(changes[i].names, decl))
            return (TmTopic){.actions = changes[i].actions,
                             .events = changes[i].events,
                             .target = constant_or_null(first),
                             .name = changes[i].is_of_one ? name_of(topics, first) : NULL};
    }
    return (TmTopic){0};
}

static void add_field(TmTopics *topics, const TmDecl *field, const TmExpr *holder) {
    TmTopic topic = topic_of_built_in(topics, field, holder);
    topic.decl = field;
    topic.name = name_of(topics, holder);
    tm_add_topic(topics, topic);
}

static void add_unit_field(TmTopics *topics, const char *field, const TmExpr *unit) {
    add_field(topics, tm_map_built_in(trigmap_world_map(topics->world), TRIGMAP_UNIT_FIELDS, field), unit);
}

static void add_phase(TmTopics *topics, const TmBehavior *behavior, const TmExpr *holder) {
    tm_add_topic(topics, (TmTopic){.actions = " go reset ",
                                   .events = " phase_starts ",
                                   .behavior = behavior,
                                   .name = name_of(topics, holder)});
}

static void add_call(TmTopics *topics, const TmExpr *call) {
    const TmMap *map = trigmap_world_map(topics->world);
    const TmExpr *first = call->arg_count > 0 ? call->args[0] : NULL;
    if (is_listed(" in_phase ", call->decl)) {
        const TmSlot *phase = call->args[call->arg_count - 1]->constant;
        add_phase(topics, phase && phase->i != 0 ? tm_decl_behavior(tm_map_get(map, TRIGMAP_PHASES, phase->i)) : NULL,
                  first);
        return;
    }
    TmTopic topic = topic_of_built_in(topics, call->decl, first);
    if (is_a(first, TM_TRIGGER) && first->constant && first->constant->i != 0)
        topic = (TmTopic){.decl = tm_map_get(map, TRIGMAP_TRIGGERS, first->constant->i)};
    if (topic.decl || topic.actions || topic.events)
        tm_add_topic(topics, topic);
}

static void read_expression(void *context, const TmExpr *expr) {
    TmTopics *topics = context;
    bool is_about_place = expr->arg_count > 0 && is_a(expr->args[0], TM_UNIT) &&
                          ((expr->kind == TM_EXPR_CONVERT && expr->type->kind == TM_POINT) ||
                           (expr->kind == TM_EXPR_IN && expr->args[1]->type->kind == TM_REGION));
    if (expr->constant)
        return;
    if (is_about_place) {
        add_unit_field(topics, "position", expr->args[0]);
    } else if (expr->kind == TM_EXPR_VARIABLE && expr->variable->assigned) {
        tm_add_topic(topics, (TmTopic){.decl = expr->decl});
        /* Its members leave it as they die. */
        if (expr->type->kind == TM_GROUP)
            tm_add_topic(topics, (TmTopic){.events = " unit_dies "});
    } else if (expr->kind == TM_EXPR_BEHAVIOR_FIELD && !expr->variable) {
        add_phase(topics, expr->behavior, expr->args[0]);
    } else if (expr->kind == TM_EXPR_BEHAVIOR_FIELD ||
               (expr->kind == TM_EXPR_FIELD && expr->variable->storage != TM_RECORD_FIELD)) {
        add_field(topics, expr->decl, expr->args[0]);
    } else if (expr->kind == TM_EXPR_ENTRY_CALL) {
        add_call(topics, expr);
    } else if (expr->kind == TM_EXPR_ROUTINE_CALL && expr->decl->category == TRIGMAP_MAP_FUNCTIONS &&
               g_hash_table_size(topics->followed) < MOST_FUNCTIONS &&
               g_hash_table_add(topics->followed, expr->routine)) {
        tm_add_topics_of_expression(topics, expr->routine->value);
    }
}

void tm_add_topics_of_expression(TmTopics *topics, const TmExpr *expr) {
    tm_walk_expr(&(TmWalk){.context = topics, .expression = read_expression}, expr);
}

/* == From statements == */

static void add_expectation(TmTopics *topics, const TmStep *step) {
    const TmExpr *unit = step->stmt.args[TM_STEP_UNIT];
    if (tm_step_counts(step))
        tm_add_topic(topics,
                     (TmTopic){.decl = step->subject, .name = is_a(unit, TM_UNIT) ? name_of(topics, unit) : NULL});
    else if (step->kind == TM_EXPECT_WINNER)
        tm_add_topic(topics, (TmTopic){.actions = " end_game "});
    else
        tm_add_topics_of_expression(topics, step->stmt.args[TM_STEP_VALUE]);
}

void tm_add_topics_of_statement(TmTopics *topics, const TmStmt *stmt) {
    if (stmt->kind == TM_STMT_TEST) {
        add_expectation(topics, (const TmStep *)stmt);
    } else if (stmt->kind == TM_STMT_WAIT_FOR_ORDERS || stmt->kind == TM_STMT_ORDER) {
        tm_add_topic(topics, (TmTopic){.actions = " order ",
                                       .events = " order_starts order_ends ",
                                       .target = constant_or_null(stmt->args[0]),
                                       .name = name_of(topics, stmt->args[0])});
    } else if ((stmt->kind == TM_STMT_WAIT_FOR_TRIGGER || stmt->kind == TM_STMT_RUN) && stmt->args[0]->constant &&
               stmt->args[0]->constant->i != 0) {
        const TmMap *map = trigmap_world_map(topics->world);
        tm_add_topic(topics, (TmTopic){.decl = tm_map_get(map, TRIGMAP_TRIGGERS, stmt->args[0]->constant->i)});
    } else {
        for (const TmListener *listener = stmt->listeners; listener; listener = listener->next)
            tm_add_topic(topics, (TmTopic){.decl = &listener->event->decl});
        for (uint32_t i = 0; i < stmt->entry->params.count; i++)
            tm_add_topics_of_expression(topics, stmt->args[i]);
    }
}

/* == What bears on a topic == */

static bool changes_variable(const TmExpr *place, const TmDecl *variable) {
    if (place && tm_expr_calls(place, "each"))
        place = place->args[1];
    while (place && (place->kind == TM_EXPR_INDEX ||
                     (place->kind == TM_EXPR_FIELD && place->variable->storage == TM_RECORD_FIELD)))
        place = place->args[0];
    return place && place->decl && (tm_decl_is(place->decl, variable) || tm_decl_is(variable, place->decl));
}

static bool has_part(const TmStmt *part, const TmDecl *decl) {
    while (part && &part->entry->decl != decl && (const void *)part->local != decl)
        part = part->next;
    return part != NULL;
}

static bool is_about_decl(const TmStmt *stmt, const TmDecl *decl) {
    const TmExpr *first = stmt->kind != TM_STMT_TEST && stmt->entry->params.count > 0 ? stmt->args[0] : NULL;
    if (decl->category == TRIGMAP_TRIGGERS)
        return is_a(first, TM_TRIGGER) && first->constant && first->constant->i == decl->id &&
               stmt->kind != TM_STMT_WAIT_FOR_TRIGGER;
    if (decl->category == TRIGMAP_ORDERS)
        return stmt->kind == TM_STMT_ORDER && has_part(stmt->body, decl);
    if (tm_decl_is_variable(decl) || tm_decl_is_field(decl))
        return changes_variable(tm_stmt_place(stmt), decl) ||
               (stmt->kind == TM_STMT_MODIFY && &stmt->local->decl == decl) ||
               (stmt->kind == TM_STMT_CREATE_UNIT && has_part(stmt->clauses, decl));
    return &stmt->entry->decl == decl ||
           ((stmt->kind == TM_STMT_CALL || stmt->kind == TM_STMT_RAISE) && first && first->decl == decl);
}

static bool has_other_target(const TmTopic *topic, const TmStmt *stmt) {
    const TmExpr *first = topic->target && stmt->entry->params.count > 0 ? stmt->args[0] : NULL;
    return first && first->constant && first->type == topic->target->type &&
           first->constant->i != topic->target->constant->i;
}

bool tm_statement_bears_on(const TmTopic *topic, const TmDecl *owner, const TmStmt *stmt) {
    if (topic->decl && is_about_decl(stmt, topic->decl))
        return true;
    const TmBehavior *behavior = tm_decl_behavior(owner);
    return is_listed(topic->actions, &stmt->entry->decl) && !has_other_target(topic, stmt) &&
           (!topic->behavior || (behavior && tm_decl_is(&behavior->decl, &topic->behavior->decl)));
}

bool tm_event_bears_on(const TmTopic *topic, const TmDecl *event) {
    return event == topic->decl || is_listed(topic->events, event);
}
