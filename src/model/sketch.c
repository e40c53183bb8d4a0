/* Makes the sketches of triggers and actions. */
#include "model/sketch.h"

#include "base/digest.h"
#include "model/fingerprint.h"

#include <string.h>

typedef struct Sketcher {
    TmOldNames *old;
    const TmMap *map;    /* NULL unless constants count by their values */
    uint64_t form, text; /* of the line in hand */
    unsigned in_text;    /* how many templates deep; what is in them isn't form */
    TmDigests digests;
    TmArena *arena;
    GArray *lines; /* or NULL */
} Sketcher;

static void add_number(Sketcher *sketcher, uint64_t number) {
    sketcher->text = tm_digest_number(sketcher->text, number);
    if (sketcher->in_text == 0)
        sketcher->form = tm_digest_number(sketcher->form, number);
}

static uint64_t digest_of(const char *word) {
    return word != NULL ? tm_digest_bytes(TM_DIGEST_START, word, strlen(word)) : 0;
}

static void add_name(Sketcher *sketcher, const TmDecl *decl) {
    add_number(sketcher, decl != NULL ? digest_of(tm_old_name(sketcher->old, decl)) : 0);
}

static void add_literal(Sketcher *sketcher, const TmExpr *expr) {
    const TmType *type = expr->type;
    uint64_t value = 0;
    if (type->kind == TM_PRESET && type->option_count > 0)
        add_name(sketcher, &type->options[expr->constant->i]->decl);
    else if (expr->decl != NULL)
        add_name(sketcher, expr->decl);
    else if (type->kind == TM_TEXT)
        value = digest_of(tm_text_bytes(expr->constant->text));
    else if (type->width > 0 && !type->has_objects)
        value = (uint64_t)expr->constant->i * (type->kind == TM_INT ? (uint64_t)TM_ONE : 1);
    sketcher->text = tm_digest_number(sketcher->text, value);
}

static void add_expr(Sketcher *sketcher, const TmExpr *expr);

/* Those that are left out, or take their default, don't count. */
static void add_args(Sketcher *sketcher, const TmVariables *params, uint32_t count, TmExpr *const *args) {
    for (uint32_t i = 0; args != NULL && i < count; i++) {
        if (args[i] != NULL && args[i] != params->at[i]->value) {
            add_name(sketcher, &params->at[i]->decl);
            add_expr(sketcher, args[i]);
        }
    }
}

static const TmVariables *params_of(const TmExpr *call) {
    if (call->kind == TM_EXPR_BEHAVIOR_CALL)
        return &call->behavior->variables;
    return call->kind == TM_EXPR_ENTRY_CALL ? &call->entry->params : &call->routine->params;
}

static void add_compound(Sketcher *sketcher, const TmExpr *expr) {
    bool has_op = expr->kind == TM_EXPR_COORDINATE || expr->kind == TM_EXPR_ARITHMETIC || expr->kind == TM_EXPR_COMPARE;
    add_number(sketcher, digest_of(tm_expr_word(expr)) + (has_op ? expr->op : 0));
    if (expr->kind == TM_EXPR_BEHAVIOR_CALL || expr->kind == TM_EXPR_BEHAVIOR_FIELD)
        add_name(sketcher, &expr->behavior->decl);
    add_name(sketcher, expr->decl);
    if (tm_expr_is_call(expr))
        add_args(sketcher, params_of(expr), MIN(expr->arg_count, params_of(expr)->count), expr->args);
    for (uint32_t i = 0; !tm_expr_is_call(expr) && i < expr->arg_count; i++)
        add_expr(sketcher, expr->args[i]);
    add_number(sketcher, ')');
}

static void add_expr(Sketcher *sketcher, const TmExpr *expr) {
    if (expr == NULL || expr->kind == TM_EXPR_BROKEN) {
        add_number(sketcher, 0);
    } else if (expr->kind == TM_EXPR_CONVERT) {
        add_expr(sketcher, expr->args[0]);
    } else if (sketcher->map != NULL && expr->constant != NULL) {
        add_number(sketcher, tm_fingerprint_value(sketcher->map, expr->type, expr->constant));
    } else if (expr->kind == TM_EXPR_LITERAL && expr->constant != NULL) {
        add_literal(sketcher, expr);
    } else {
        sketcher->in_text += expr->kind == TM_EXPR_TEMPLATE;
        add_compound(sketcher, expr);
        sketcher->in_text -= expr->kind == TM_EXPR_TEMPLATE;
    }
}

static void add_listener(Sketcher *sketcher, const TmListener *listener) {
    add_name(sketcher, &listener->event->decl);
    add_args(sketcher, &listener->event->settings, listener->event->settings.count, listener->settings);
    for (const TmFilter *filter = listener->filters; filter != NULL; filter = filter->next) {
        add_name(sketcher, &listener->params.at[filter->param]->decl);
        for (const TmFilter *part = filter; part != NULL; part = part->also)
            add_expr(sketcher, part->value);
    }
}

/* Ends the line in hand. */
static void add_line(Sketcher *sketcher, TmLine line) {
    line.form = (uint32_t)sketcher->form;
    line.text = (uint32_t)sketcher->text;
    TmDigests *digests = &sketcher->digests;
    digests->form = tm_digest_number(digests->form, sketcher->form + line.depth);
    digests->text = tm_digest_number(digests->text, sketcher->text + line.depth);
    if (line.kind == TM_EVENT_LINE && line.depth == 0)
        digests->events += sketcher->text;
    if (sketcher->lines != NULL)
        g_array_append_val(sketcher->lines, line);
    sketcher->form = sketcher->text = 0;
}

static void add_event_lines(Sketcher *sketcher, const TmListener *listener, uint32_t depth) {
    for (; listener != NULL; listener = listener->next) {
        add_listener(sketcher, listener);
        const char *word = tm_old_name(sketcher->old, &listener->event->decl);
        add_line(sketcher, (TmLine){.kind = TM_EVENT_LINE, .depth = depth, .word = word, .listener = listener});
    }
}

static const char *word_of(const Sketcher *sketcher, const TmStmt *stmt) {
    if (stmt->kind == TM_STMT_CALL && sketcher->arena != NULL)
        return tm_arena_printf(sketcher->arena, "call %s", tm_old_name(sketcher->old, stmt->args[0]->decl));
    return stmt->entry != NULL ? tm_old_name(sketcher->old, &stmt->entry->decl) : "";
}

/* In the order of tm_walk_block(), by which statements are numbered. */
static void add_block(Sketcher *sketcher, const TmStmt *block, uint32_t depth) {
    for (const TmStmt *stmt = block; stmt != NULL; stmt = stmt->next) {
        add_number(sketcher, digest_of(stmt->label));
        add_name(sketcher, stmt->local != NULL ? &stmt->local->decl : NULL);
        if (stmt->entry != NULL) {
            add_name(sketcher, &stmt->entry->decl);
            add_args(sketcher, &stmt->entry->params, stmt->entry->params.count, stmt->args);
        }
        if (stmt->entry != NULL && stmt->entry->is_answered) {
            add_expr(sketcher, stmt->into);
            add_expr(sketcher, stmt->timeout);
        }
        for (const TmListener *listener = stmt->listeners; listener != NULL; listener = listener->next)
            add_listener(sketcher, listener);
        add_line(sketcher,
                 (TmLine){.kind = TM_ACTION_LINE, .depth = depth, .word = word_of(sketcher, stmt), .stmt = stmt});
        add_event_lines(sketcher, stmt->listeners, depth + 1);
        add_block(sketcher, stmt->body, depth + 1);
        add_block(sketcher, stmt->clauses, depth + 1);
    }
}

static void add_locals(Sketcher *sketcher, const TmVariables *locals) {
    for (uint32_t i = 0; i < locals->count; i++) {
        add_name(sketcher, &locals->at[i]->decl);
        add_expr(sketcher, locals->at[i]->value);
    }
}

static void add_trigger(Sketcher *sketcher, const TmTrigger *trigger) {
    add_event_lines(sketcher, trigger->listeners, 0);
    add_number(sketcher, trigger->once | (unsigned)trigger->overlap << 1 | (unsigned)trigger->pauses << 3);
    for (uint32_t i = 0; i < trigger->phase_count; i++)
        add_name(sketcher, &trigger->phases[i]->decl);
    add_expr(sketcher, trigger->cooldown);
    add_locals(sketcher, &trigger->locals);
    add_expr(sketcher, trigger->conditions);
    add_line(sketcher, (TmLine){.kind = TM_HEAD_LINE, .word = "trigger"});
    add_block(sketcher, trigger->actions, 0);
}

static void add_action(Sketcher *sketcher, const TmRoutine *action) {
    add_locals(sketcher, &action->params);
    add_locals(sketcher, &action->locals);
    add_line(sketcher, (TmLine){.kind = TM_HEAD_LINE, .word = "action"});
    add_block(sketcher, action->actions, 0);
}

TmSketch tm_sketch(TmArena *arena, const TmDecl *decl, TmOldNames *old) {
    g_autoptr(GArray) lines = arena != NULL ? g_array_new(FALSE, FALSE, sizeof(TmLine)) : NULL;
    Sketcher sketcher = {.old = old, .arena = arena, .lines = lines};
    if (decl->category == TRIGMAP_TRIGGERS)
        add_trigger(&sketcher, (const TmTrigger *)decl);
    else
        add_action(&sketcher, (const TmRoutine *)decl);
    TmSketch sketch = {.digests = sketcher.digests};
    if (arena != NULL) {
        sketch.count = lines->len;
        sketch.lines = tm_arena_copy(arena, lines->data, lines->len * sizeof(TmLine));
        tm_sketch_number(arena, &sketch);
    }
    return sketch;
}

void tm_sketch_number(TmArena *arena, TmSketch *sketch) {
    sketch->statements = TM_NEW_ARRAY(arena, const TmLine *, (size_t)sketch->count + 1);
    sketch->statement_count = 0;
    uint32_t around = 0;
    for (uint32_t i = 0; i < sketch->count; i++) {
        TmLine *line = &sketch->lines[i];
        while (around != 0 && sketch->statements[around]->depth >= line->depth)
            around = sketch->statements[around]->parent;
        line->parent = around;
        if (line->kind == TM_ACTION_LINE) {
            around = ++sketch->statement_count;
            sketch->statements[around] = line;
        }
    }
}

uint32_t tm_sketch_argument(const TmMap *map, const TmExpr *argument, TmOldNames *old) {
    Sketcher sketcher = {.old = old, .map = map};
    add_expr(&sketcher, argument);
    return (uint32_t)sketcher.text;
}

uint32_t tm_rename_digest(const TmDecl *decl) {
    return (uint32_t)tm_digest_number(tm_digest_number(0, digest_of(decl->name)), digest_of(decl->was));
}
