/* Reads the frames of waiting runs, and moves each to the statement that corresponds to its own. */
#include "run/save/read-frames.h"

#include "model/walk.h"
#include "run/save/match-names.h"
#include "run/save/read-names.h"
#include "run/save/read-values.h"
#include "run/save/report.h"
#include "run/store/labels.h"

#include <string.h>

static const TmGraph *graph_of(const TmDecl *owner) {
    return owner->category == TRIGMAP_TRIGGERS ? ((const TmTrigger *)owner)->graph : ((const TmRoutine *)owner)->graph;
}

/* Without the old text, the kind of a wait shows in the items after the frame. One for events goes as one for a test.
 */
static TmOp guess_wait(TmReader *reader, bool is_call) {
    static const struct {
        const char *word;
        TmOp op;
    } signs[] = {{"call", TM_CALL},       {"for_run", TM_RUN},          {"for_start", TM_WAIT_TRIGGER},
                 {"for_label", TM_ENTER}, {"for_end", TM_WAIT_TRIGGER}, {"for_orders", TM_WAIT_ORDERS},
                 {"arm", TM_WAIT_UNTIL}};
    const char *start = reader->at;
    TmOp op = TM_WAIT;
    tm_scan_skip(reader);
    if (is_call)
        tm_scan_close(reader);
    while (op == TM_WAIT && tm_scan_more(reader)) {
        for (size_t i = 0; i < G_N_ELEMENTS(signs) && op == TM_WAIT; i++)
            op = tm_scan_open(reader, signs[i].word) ? signs[i].op : op;
        if (op == TM_WAIT)
            tm_scan_skip(reader);
    }
    reader->at = reader->failed ? reader->end : start;
    return op;
}

/* The statement with the same number if that is such a wait, or else the only such wait. */
static uint32_t guess_statement(TmReader *reader, const TmDecl *owner, uint32_t old) {
    const TmNames *kept = tm_members(reader->outline, owner);
    TmOp wanted = guess_wait(reader, owner->category != TRIGMAP_TRIGGERS);
    uint32_t found = 0;
    uint32_t count = 0;
    for (uint32_t stop = 1; stop < kept->stop_count; stop++) {
        uint32_t node = kept->node_of_stop[stop];
        TmOp op = node != TM_NO_NODE ? graph_of(owner)->nodes[node].op : TM_NOTHING;
        if ((op == TM_WAIT_EVENT ? TM_WAIT_UNTIL : op) != wanted)
            continue;
        if (stop == old)
            return old;
        found = stop;
        count++;
    }
    return count == 1 ? found : 0;
}

TmStop tm_scan_stop(TmReader *reader, const TmDecl *owner) {
    const TmNames *kept = tm_members(reader->outline, owner);
    TmStop stop = {.pairing = tm_pairing(reader, owner), .old = (uint32_t)tm_scan_number(reader, 0, UINT32_MAX)};
    stop.new = stop.old != 0 && stop.pairing->likeness == TM_UNKNOWN_TEXT ? guess_statement(reader, owner, stop.old)
                                                                          : tm_paired_statement(stop.pairing, stop.old);
    bool is_there = (stop.new != 0 || stop.old == 0) && stop.new < kept->stop_count;
    stop.node = is_there ? kept->node_of_stop[stop.new] : TM_NO_NODE;
    return stop;
}

/* == Values == */

static bool was_inside(const TmStop *stop, uint32_t loop) {
    const TmPairing *pairing = stop->pairing;
    if (pairing->likeness != TM_EDITED_TEXT)
        return true;
    uint32_t old = pairing->before->statements[stop->old]->parent;
    while (old != 0 && pairing->to[old] != loop)
        old = pairing->before->statements[old]->parent;
    return old != 0;
}

/* The run is in the first turn of a loop that is new around it. That is also the last, unless its bounds are constants.
 */
static void begin_loop(const TmStmt *loop, const TmName *kept, TmSlot *slots) {
    TmSlot *first = slots + kept->offset;
    if (loop->kind == TM_STMT_REPEAT) {
        first->i = loop->args[0]->constant != NULL ? MAX(loop->args[0]->constant->i, 1) - 1 : 0;
    } else if (loop->kind == TM_STMT_FOR) {
        const TmSlot *from = loop->args[1]->constant;
        const TmSlot *to = loop->args[2]->constant;
        first->i = from != NULL ? from->i : 0;
        slots[kept[1].offset].i = from != NULL && to != NULL ? to->i : first->i;
    } else {
        slots[kept[1].offset].i = 0;
        slots[kept[2].offset].i = 0;
    }
}

/* Returns the number of the outermost loop around the frame, or else that of its own statement. */
static uint32_t begin_new_loops(TmReader *reader, const TmStop *stop, TmSlot *slots) {
    const TmSketch *after = tm_new_sketch(reader, stop->pairing);
    const TmNames *kept = tm_members(reader->outline, stop->pairing->owner);
    uint32_t outermost = stop->new;
    for (uint32_t at = after->statements[stop->new]->parent; at != 0; at = after->statements[at]->parent) {
        const TmStmt *stmt = after->statements[at]->stmt;
        if (!tm_stmt_has(stmt, TM_LOOPS))
            continue;
        outermost = at;
        uint32_t first = 1;
        while (first <= kept->count && kept->at[first].statement != at)
            first++;
        uint32_t counter = first + (stmt->kind != TM_STMT_REPEAT);
        if (first <= kept->count && (!was_inside(stop, at) || tm_match(reader, kept)->from[counter] == 0))
            begin_loop(stmt, &kept->at[first], slots);
    }
    return outermost;
}

typedef struct Search {
    const TmVariable *variable;
    uint32_t statement, from;
    bool is_read;
} Search;

static void count_statement(void *search, G_GNUC_UNUSED const TmStmt *stmt) {
    ((Search *)search)->statement++;
}

static void look_for_read(void *context, const TmExpr *expr) {
    Search *search = context;
    search->is_read |=
        search->statement > search->from && expr->kind == TM_EXPR_VARIABLE && expr->variable == search->variable;
}

static bool is_read_after(const TmDecl *owner, const TmVariable *variable, uint32_t statement) {
    Search search = {.variable = variable, .from = statement};
    tm_walk_block(&(TmWalk){.context = &search, .statement = count_statement, .expression = look_for_read},
                  owner->category == TRIGMAP_TRIGGERS ? ((const TmTrigger *)owner)->actions
                                                      : ((const TmRoutine *)owner)->actions);
    return search.is_read;
}

typedef struct Finding {
    const TmStmt *wanted;
    bool is_found;
} Finding;

static void look_for_statement(void *context, const TmStmt *stmt) {
    Finding *finding = context;
    finding->is_found |= stmt == finding->wanted;
}

/* A local that is declared among the actions is in scope from there to the end of its block. */
static bool is_in_scope(const TmKept *kept, const TmGraph *graph, const TmStop *stop) {
    if (kept->declaration == NULL)
        return true;
    Finding finding = {.wanted = graph->origins[stop->node].stmt};
    tm_walk_block(&(TmWalk){.context = &finding, .statement = look_for_statement}, kept->declaration->next);
    return finding.is_found;
}

/* A new local is worked out with the next advance. What the old text didn't take from an event is past having. */
static void add_new_values(TmReader *reader, TmRun *run, const TmStop *stop, TmSlot *slots, uint32_t from) {
    const TmDecl *owner = stop->pairing->owner;
    const TmNames *kept = tm_members(reader->outline, owner);
    for (uint32_t i = 1; i <= kept->count; i++) {
        const TmName *name = &kept->at[i];
        if (tm_match(reader, kept)->from[i] != 0 || name->variable == NULL ||
            !is_in_scope(&graph_of(owner)->kept[i - 1], graph_of(owner), stop))
            continue;
        bool is_local = name->decl == &name->variable->decl;
        if (is_local && (name->value == NULL || name->value->constant != NULL))
            continue;
        if (is_local && (name->value->effects & TM_ASKS_HOST) == 0) {
            tm_note_new_local(reader->resumption, run, graph_of(owner), name->variable, slots);
        } else if (name->statement < MAX(stop->new, 1) && is_read_after(owner, name->variable, from)) {
            reader->of_library = tm_decl_is_from_library(owner);
            tm_notify(reader, owner->span, "a run in '%s' goes on without '%s', which it didn't keep",
                      tm_decl_full_name(&reader->arena, owner), name->variable->decl.name);
        }
    }
}

/* As far as it can be told without running anything; else 0. */
static int64_t subject_of(const TmExpr *per, const TmRun *run, const TmSlot *frame, int64_t saved) {
    if (per->constant != NULL)
        return per->constant->i;
    if (per->kind == TM_EXPR_SELF)
        return run->instance->slots[TM_INSTANCE_SELF].i;
    if (saved != 0 || per->kind != TM_EXPR_VARIABLE || per->variable->storage == TM_GLOBAL)
        return saved;
    return (per->variable->storage == TM_INSTANCE ? run->instance->slots + TM_INSTANCE_VARIABLES
                                                  : frame)[per->variable->offset]
        .i;
}

/* The exclusive blocks that the frame stands in or waits at may have a new `per`. */
static void follow_subjects(TmReader *reader, const TmRun *run, const TmStop *stop, TmSlot *slots) {
    const TmSketch *after = tm_new_sketch(reader, stop->pairing);
    const TmDecl *owner = stop->pairing->owner;
    for (uint32_t at = stop->new; at != 0; at = after->statements[at]->parent) {
        const TmStmt *stmt = after->statements[at]->stmt;
        const TmExpr *per = stmt->kind == TM_STMT_EXCLUSIVE ? tm_stmt_arg(stmt, "per") : NULL;
        if (per == NULL)
            continue;
        TmSlot *subject =
            slots + graph_of(owner)->nodes[tm_members(reader->outline, owner)->node_of_stop[at]].a / TM_BASE_COUNT;
        subject->i = subject_of(per, run, slots, subject->i);
        reader->of_library = tm_decl_is_from_library(owner);
        if (subject->i == 0)
            tm_notify(reader, stmt->span, "a run in '%s' goes on without its turn at '%s'",
                      tm_decl_full_name(&reader->arena, owner), stmt->label);
    }
}

void tm_restore_frame(TmReader *reader, TmRun *run, const TmStop *stop, TmSlot *slots) {
    const TmNames *kept = tm_members(reader->outline, stop->pairing->owner);
    tm_fill_members(reader, kept, slots);
    tm_restore_members(reader, kept, slots, TM_OWNED);
    if (stop->pairing->likeness == TM_UNKNOWN_TEXT && stop->new != stop->old) {
        const TmDecl *owner = stop->pairing->owner;
        reader->of_library = tm_decl_is_from_library(owner);
        tm_notify(reader, graph_of(owner)->origins[stop->node].stmt->span,
                  "a run in '%s' goes on at its only such wait: a save of version 1 doesn't tell if that is its own",
                  tm_decl_full_name(&reader->arena, owner));
    }
    if (reader->adapts && !reader->failed) {
        bool is_moved = stop->pairing->likeness != TM_SAME_TEXT && stop->new != 0;
        add_new_values(reader, run, stop, slots, is_moved ? begin_new_loops(reader, stop, slots) : stop->new);
        if (is_moved)
            follow_subjects(reader, run, stop, slots);
    }
}

void tm_add_labels_around(TmReader *reader, const TmStop *stop, GArray *labels) {
    const TmSketch *after = tm_new_sketch(reader, stop->pairing);
    const TmNames *kept = tm_members(reader->outline, stop->pairing->owner);
    for (uint32_t at = stop->new != 0 ? after->statements[stop->new]->parent : 0; at != 0;
         at = after->statements[at]->parent) {
        if (after->statements[at]->stmt->kind != TM_STMT_EXCLUSIVE)
            continue;
        const TmNode *node = &graph_of(stop->pairing->owner)->nodes[kept->node_of_stop[at]];
        TmLabelKey key = tm_label_at(node, stop->slots);
        if (node->n == 0 || tm_label_subject(key) != 0)
            g_array_append_val(labels, key);
    }
}

/* == Runs that can't go on == */

/* Where the deleted statement would stand: at the next one that is still there. */
static TmSpan place_of(const TmStop *stop) {
    const TmPairing *pairing = stop->pairing;
    for (uint32_t old = stop->old; pairing->to != NULL && old != 0 && old <= pairing->before->statement_count; old++)
        if (pairing->to[old] != 0)
            return pairing->after.statements[pairing->to[old]]->stmt->span;
    return pairing->owner->span;
}

static TmNotice *report_deleted(TmReader *reader, const TmTrigger *trigger, const TmStop *stop) {
    const TmPairing *pairing = stop->pairing;
    bool is_known = pairing->to != NULL && stop->old != 0 && stop->old <= pairing->before->statement_count;
    g_autofree char *wait =
        is_known ? g_strdup_printf("<%s> (statement %u)", pairing->before->statements[stop->old]->word, stop->old)
                 : g_strdup(stop->old != 0 ? "wait" : "queue");
    g_autofree char *where =
        pairing->owner != &trigger->decl
            ? g_strdup_printf(" in the action '%s'", tm_decl_full_name(&reader->arena, pairing->owner))
            : g_strdup("");
    reader->of_library = tm_decl_is_from_library(&trigger->decl);
    return tm_notify(reader, place_of(stop), "dropped a run of the trigger '%s', whose %s%s is gone",
                     tm_decl_full_name(&reader->arena, &trigger->decl), wait, where);
}

/* A run of the map's own concerns the units and players among its values. */
static void name_values(TmReader *reader, TmNotice *notice, const char *trigger) {
    g_autofree char *title = g_strdup_printf("%s '%s'", reader->outline->decls[TRIGMAP_TRIGGERS]->title, trigger);
    const TmMatch *values = g_hash_table_lookup(reader->tables, title);
    if (tm_scan_word(reader, "beside"))
        return;
    tm_scan_skip(reader);
    tm_scan_expect(reader, "");
    for (uint32_t i = 1; values != NULL && i <= values->count && !reader->failed; i++)
        if (strcmp(values->entries[i].signature, "unit") == 0)
            tm_concerns(notice, (TmHolder){.id = (uint32_t)tm_scan_unit(reader)});
        else if (strcmp(values->entries[i].signature, "player") == 0)
            tm_concerns(notice, (TmHolder){.id = (uint32_t)tm_scan_player(reader, true), .is_player = true});
        else
            tm_scan_skip(reader);
}

/* The first frame that has no place in the new text, if any has none. */
static TmStop find_obstacle(TmReader *reader, const TmTrigger *trigger) {
    const TmDecl *owner = &trigger->decl;
    if (tm_scan_word(reader, "beside")) {
        tm_scan_expect(reader, "call");
        owner = tm_scan_decl(reader, TRIGMAP_MAP_ACTIONS);
    }
    if (owner == NULL)
        return (TmStop){.node = TM_NO_NODE};
    for (;;) {
        TmStop stop = tm_scan_stop(reader, owner);
        if (stop.node == TM_NO_NODE)
            return stop;
        tm_scan_skip(reader);
        if (owner != &trigger->decl)
            tm_scan_close(reader);
        if (!tm_scan_open(reader, "call"))
            return stop;
        const TmNode *call = &graph_of(owner)->nodes[stop.node];
        owner = tm_scan_decl(reader, TRIGMAP_MAP_ACTIONS);
        if (call->op != TM_CALL || reader->world->program->graphs[call->c]->owner != owner) {
            stop.node = TM_NO_NODE;
            return stop;
        }
    }
}

bool tm_run_is_dropped(TmReader *reader, const TmTrigger *trigger) {
    const char *name = reader->name;
    const char *start = reader->at;
    if (trigger != NULL && !reader->adapts)
        return false;
    TmStop stop = trigger != NULL ? find_obstacle(reader, trigger) : (TmStop){.node = TM_NO_NODE};
    if (stop.node == TM_NO_NODE && !reader->failed) {
        TmNotice *notice = stop.pairing != NULL
                               ? report_deleted(reader, trigger, &stop)
                               : tm_drop(reader, "a run of the %s '%s', which is gone",
                                         trigger != NULL ? "action" : "trigger", tm_shown_name(reader, reader->name));
        reader->at = reader->failed ? reader->end : start;
        name_values(reader, notice, name);
    }
    reader->at = reader->failed ? reader->end : start;
    return stop.node == TM_NO_NODE;
}
