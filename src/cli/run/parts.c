/* Collects the values of a condition's parts as its graph is walked. */
#include "cli/run/parts.h"

#include "run/report.h"

#include <string.h>

GHashTable *tm_parts_new(void) {
    return g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

static char *text_of(const TmWorld *world, const TmType *type, const TmSlot *value) {
    GString *text = g_string_new(NULL);
    tm_append_value(world, text, type, value);
    return g_string_free(text, false);
}

void tm_parts_note(GHashTable *parts, const TmWorld *world) {
    const TmOrigin *origin = tm_origin(world);
    if (origin->is_part)
        g_hash_table_insert(parts, (void *)origin->expr, text_of(world, origin->type, tm_at(world, origin->shown)));
}

static void add_line(GPtrArray *lines, const TmExpr *part, const char *value) {
    g_autoptr(GString) line = g_string_new(NULL);
    tm_append_source(line, part->span);
    if (strcmp(line->str, value) == 0)
        return;
    g_string_append_printf(line, " is %s", value);
    if (!g_ptr_array_find_with_equal_func(lines, line->str, g_str_equal, NULL))
        g_ptr_array_add(lines, g_strdup(line->str));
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
}
