/* Turns a <text> into nodes.
 *
 * All its readers must be told the same, and a new translation must not change how a game goes. So a later wording
 * takes the value of each part that the first has too. Its other parts get the random numbers that the first wording's
 * other parts drew, and in the end only the first wording's draws count. */
#include "load/lower/texts.h"

#include "load/lower/expressions.h"
#include "model/texts.h"

#include <string.h>

enum { RANDOM_WIDTH = sizeof(TmRandom) / sizeof(TmSlot) };

/* A part of the first wording. */
typedef struct Part {
    const TmExpr *expr;
    TmOperand value;
    TmOperand random_before; /* if it draws */
    bool is_taken;           /* by the wording in hand */
} Part;

typedef struct FirstWording {
    Part *parts;
    uint32_t count;
    TmOperand random_after; /* if any wording draws */
} FirstWording;

static bool draws(const TmExpr *expr) {
    return (expr->effects & TM_DRAWS_RANDOM) != 0;
}

/* Each wording has its own variables for the members of lists. */
static bool are_same_variables(const TmVariable *a, const TmVariable *b) {
    return a == b || (a->storage == TM_FRAME && b->storage == TM_FRAME && strcmp(a->decl.name, b->decl.name) == 0);
}

static bool are_alike(const TmMap *map, const TmExpr *a, const TmExpr *b) {
    if (a->kind != b->kind || a->op != b->op || a->type != b->type || a->arg_count != b->arg_count)
        return false;
    if (a->kind == TM_EXPR_LITERAL)
        return tm_value_equal(&(TmValueContext){.map = map}, a->type, a->constant, b->constant);
    bool has_variable = a->kind == TM_EXPR_VARIABLE || a->kind == TM_EXPR_WHERE;
    bool alike = (has_variable ? are_same_variables(a->variable, b->variable) : a->decl == b->decl) &&
                 (a->kind != TM_EXPR_BEHAVIOR_FIELD || a->behavior == b->behavior);
    for (uint32_t i = 0; alike && i < a->arg_count; i++)
        alike = are_alike(map, a->args[i], b->args[i]);
    return alike;
}

static TmOperand get_random(TmGraphBuilder *builder) {
    TmOperand state = tm_temporary(builder, RANDOM_WIDTH);
    tm_emit(builder, NULL, (TmNode){.op = TM_GET_RANDOM, .a = state});
    return state;
}

/* The slots for the values of a template's parts. */
static TmOperand row_for(TmGraphBuilder *builder, const TmExpr *template) {
    uint64_t width = 0;
    for (uint32_t i = 0; i < template->arg_count; i++)
        width += template->args[i]->type->width;
    return tm_temporary(builder, width);
}

static bool is_filled_in(const TmExpr *wording) {
    return wording->kind == TM_EXPR_TEMPLATE && wording->constant == NULL;
}

static FirstWording lower_first(TmGraphBuilder *builder, const TmExpr *wording, TmOperand to) {
    if (!is_filled_in(wording)) {
        tm_lower_into(builder, wording, to);
        return (FirstWording){0};
    }
    FirstWording first = {TM_NEW_ARRAY(&builder->all->load->arena, Part, wording->arg_count), wording->arg_count, 0};
    TmOperand row = row_for(builder, wording);
    TmOperand value = row;
    for (uint32_t i = 0; i < first.count; value = tm_slot_after(value, wording->args[i++]->type->width)) {
        const TmExpr *part = wording->args[i];
        first.parts[i] = (Part){.expr = part, .value = value, .random_before = draws(part) ? get_random(builder) : 0};
        tm_lower_into(builder, part, value);
    }
    tm_emit(builder, wording, (TmNode){.op = TM_TEMPLATE, .a = to, .b = row, .c = wording->arg_count});
    return first;
}

/* The first part that is still free and is like this one, or with NULL that draws. NULL if there is none. */
static const Part *take_part(const TmMap *map, const FirstWording *first, const TmExpr *like) {
    for (uint32_t i = 0; i < first->count; i++) {
        Part *part = &first->parts[i];
        if (!part->is_taken && (like != NULL ? are_alike(map, part->expr, like) : draws(part->expr))) {
            part->is_taken = true;
            return part;
        }
    }
    return NULL;
}

static void lower_later(TmGraphBuilder *builder, const FirstWording *first, const TmExpr *wording, TmOperand to) {
    if (!is_filled_in(wording)) {
        tm_lower_into(builder, wording, to);
        return;
    }
    const TmMap *map = builder->all->map;
    const Part **shared = TM_NEW_ARRAY(&builder->all->load->arena, const Part *, wording->arg_count);
    for (uint32_t i = 0; i < first->count; i++)
        first->parts[i].is_taken = false;
    for (uint32_t i = 0; i < wording->arg_count; i++)
        shared[i] = wording->args[i]->constant == NULL ? take_part(map, first, wording->args[i]) : NULL;

    uint32_t top = builder->top;
    TmOperand row = row_for(builder, wording);
    TmOperand value = row;
    for (uint32_t i = 0; i < wording->arg_count; value = tm_slot_after(value, wording->args[i++]->type->width)) {
        const TmExpr *part = wording->args[i];
        if (shared[i] != NULL) {
            tm_emit_move(builder, value, shared[i]->value, part->type->width);
            continue;
        }
        const Part *drawn = draws(part) ? take_part(map, first, NULL) : NULL;
        if (drawn != NULL)
            tm_emit(builder, NULL, (TmNode){.op = TM_SET_RANDOM, .a = drawn->random_before});
        tm_lower_into(builder, part, value);
    }
    tm_emit(builder, wording, (TmNode){.op = TM_TEMPLATE, .a = to, .b = row, .c = wording->arg_count});
    if (draws(wording))
        tm_emit(builder, NULL, (TmNode){.op = TM_SET_RANDOM, .a = first->random_after});
    builder->top = top;
}

static TmOperand lower_wordings(TmGraphBuilder *builder, const TmRoutine *text, uint32_t count) {
    TmOperand texts = tm_temporary(builder, count);
    FirstWording first = lower_first(builder, text->translations->value, texts);
    if ((text->effects & TM_DRAWS_RANDOM) != 0)
        first.random_after = get_random(builder);
    TmOperand to = texts;
    for (const TmWording *wording = text->translations->next; wording != NULL; wording = wording->next) {
        to = tm_slot_after(to, 1);
        lower_later(builder, &first, wording->value, to);
    }
    TmOperand whole = tm_temporary(builder, 1);
    tm_emit(builder, text->value, (TmNode){.op = TM_TRANSLATE, .a = whole, .b = texts});
    return whole;
}

/* Most lines have nothing to fill in, and then cost a world no memory. */
static TmOperand constant_text(TmGraphBuilder *builder, const TmRoutine *text, uint32_t count) {
    TmSlot *texts = TM_NEW_ARRAY(&builder->all->load->arena, TmSlot, count);
    TmSlot *next = texts;
    for (const TmWording *wording = text->translations; wording != NULL; wording = wording->next)
        *next++ = *wording->value->constant;
    g_autoptr(GString) bytes = g_string_new(NULL);
    tm_make_translated_text(bytes, text->translations, texts);
    TmSlot whole = {0};
    whole.text = tm_text_constant(&builder->all->map->arena, bytes->str, bytes->len);
    return tm_constant(builder, &whole, 1);
}

void tm_lower_text(TmGraphBuilder *builder, const TmRoutine *text, bool tracking) {
    uint32_t count = 0;
    bool is_constant = builder->all->optimise;
    for (const TmWording *wording = text->translations; wording != NULL; wording = wording->next, count++)
        is_constant = is_constant && wording->value->constant != NULL;
    if (count <= 1) {
        tm_lower_entry(builder, text->value, tracking);
        return;
    }
    builder->tracking = tracking;
    TmOperand whole = is_constant ? constant_text(builder, text, count) : lower_wordings(builder, text, count);
    tm_emit(builder, text->value, (TmNode){.op = TM_RETURN, .b = whole, .c = 1});
    builder->tracking = false;
}
