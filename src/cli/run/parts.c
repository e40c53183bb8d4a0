/* Collects the values of a condition's parts as its graph is walked. */
#include "cli/run/parts.h"

#include "run/store/instances.h"
#include "run/store/stack.h"
#include "run/store/trace.h"

#include <string.h>

GHashTable *tm_parts_new(void) {
    return g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

static char *text_of(const TmWorld *world, const TmType *type, const TmSlot *value) {
    GString *text = g_string_new(NULL);
    tm_append_value(world, text, type, value);
    return g_string_free(text, false);
}

static bool asks_phase(const TmExpr *expr) {
    return expr && expr->kind == TM_EXPR_ENTRY_CALL && expr->entry->decl.origin == TRIGMAP_BUILT_IN &&
           strcmp(expr->entry->decl.name, "in_phase") == 0;
}

/* No part of in_phase() holds the phase that its unit is really in, so that is kept as a whole line, by its args. */
static void note_phase(GHashTable *parts, TmWorld *world, const TmExpr *call, const TmSlot *args) {
    const TmInstance *self = world->active->instance;
    bool of_self = call->arg_count == 1;
    int64_t phase = args[call->arg_count - 1].i;
    if (phase == 0 || (of_self && !self))
        return;
    const TmSlot *holder = of_self ? self->slots + TM_INSTANCE_SELF : args;
    bool of_player = of_self ? self->behavior->of_player : call->args[0]->type->kind == TM_PLAYER;
    const TmBehavior *behavior = tm_decl_behavior(tm_map_get(world->map, TRIGMAP_PHASES, phase));
    const TmInstance *instance = behavior->of_player == of_player ? tm_find_instance(world, holder->i, behavior) : NULL;
    GString *line = g_string_new(NULL);
    tm_append_value(world, line, tm_simple_type(world->map, of_player ? TM_PLAYER : TM_UNIT), holder);
    if (instance) {
        g_string_append(line, " is in the phase ");
        tm_decl_format(line, tm_map_get(world->map, TRIGMAP_PHASES, instance->slots[TM_INSTANCE_PHASE].i));
    } else {
        g_string_append_printf(line, " has no behavior %s", behavior->decl.name);
    }
    g_hash_table_insert(parts, (void *)call->args, g_string_free(line, false));
}

void tm_parts_note(GHashTable *parts, TmWorld *world) {
    const TmOrigin *origin = tm_origin(world);
    const TmNode *node = world->active->frame->node;
    if (node->op == TM_FUNCTION && asks_phase(origin->expr))
        note_phase(parts, world, origin->expr, tm_at(world, node->b));
    if (origin->is_part)
        g_hash_table_insert(parts, (void *)origin->expr, text_of(world, origin->type, tm_at(world, origin->shown)));
}

static void add_once(GPtrArray *lines, const char *line) {
    if (!g_ptr_array_find_with_equal_func(lines, line, g_str_equal, NULL))
        g_ptr_array_add(lines, g_strdup(line));
}

static void add_line(GPtrArray *lines, const TmExpr *part, const char *value) {
    g_autoptr(GString) line = g_string_new(NULL);
    tm_append_source(line, part->span);
    if (strcmp(line->str, value) == 0)
        return;
    g_string_append_printf(line, " is %s", value);
    add_once(lines, line->str);
}

static bool lies_in(TmSpan part, TmSpan whole) {
    return part.source == whole.source && part.start >= whole.start && part.end <= whole.end;
}

static void add_part(GHashTable *parts, const TmWorld *world, const TmExpr *part, GPtrArray *lines) {
    bool is_constant = part->constant && part->kind != TM_EXPR_LITERAL && part->kind != TM_EXPR_NEGATE;
    g_autofree char *constant = is_constant ? text_of(world, part->type, part->constant) : NULL;
    const char *value = constant ? constant : g_hash_table_lookup(parts, part);
    if (value && part->kind != TM_EXPR_CONVERT && part->kind != TM_EXPR_LIST)
        add_line(lines, part, value);
}

void tm_parts_list(GHashTable *parts, const TmWorld *world, const TmExpr *condition, GPtrArray *lines) {
    /* What reads `it` has a value for each element, and an argument that was left out stands elsewhere. */
    bool has_member = condition->kind == TM_EXPR_WHERE || (condition->kind == TM_EXPR_ENTRY_CALL && condition->member);
    uint32_t count = has_member ? 1 : condition->arg_count;
    for (uint32_t i = 0; i < count; i++) {
        if (lies_in(condition->args[i]->span, condition->span)) {
            add_part(parts, world, condition->args[i], lines);
            tm_parts_list(parts, world, condition->args[i], lines);
        }
    }
    if (asks_phase(condition) && g_hash_table_contains(parts, condition->args))
        add_once(lines, g_hash_table_lookup(parts, condition->args));
}
