/* Finds what a behavior inherits, and what it replaces. */
#include "load/decl/extends.h"

#include "load/expr/advice.h"
#include "load/expr/attributes.h"
#include "load/expr/phrase.h"

enum { MOST_ANCESTORS = 32 };

/* NULL if there is none. */
static const char *name_in(const TmChecker *checker, const TmElement *element, const char *attribute_name) {
    const TmAttribute *attribute = tm_attribute(element, attribute_name);
    if (attribute == NULL)
        return NULL;
    TmPhrase name = tm_phrase_trimmed(tm_phrase_of_attribute(element, attribute));
    return tm_name_copy(&checker->load->arena, name.text + name.start, name.end - name.start);
}

GHashTable *tm_index_behaviors(const TmChecker *checker) {
    GHashTable *behaviors = tm_name_table_new();
    for (guint i = checker->load->declarations->len; i-- > 0;) {
        const TmElement *element = checker->load->declarations->pdata[i];
        const char *name =
            tm_is_named(element, "behavior") && !element->unknown ? name_in(checker, element, "name") : NULL;
        if (name != NULL)
            g_hash_table_insert(behaviors, (char *)name, (TmElement *)element);
    }
    return behaviors;
}

static const TmElement *behavior_around(const TmElement *part) {
    while (!tm_is_named(part, "behavior"))
        part = part->parent;
    return part;
}

static void note_parts(const TmChecker *checker, TmLineage *lineage, const TmElement *parent) {
    TM_EACH_CHILD(part, parent) {
        const char *name = name_in(checker, part, "name");
        const TmElement *last = name != NULL ? g_hash_table_lookup(lineage->last, name) : NULL;
        if (name != NULL && last == NULL)
            g_hash_table_insert(lineage->first, (char *)name, (TmElement *)part);
        /* Any other of that name is left to be reported as a duplicate. */
        if (name != NULL &&
            (last == NULL || (tm_is_named(last, part->name) && behavior_around(last) != behavior_around(part))))
            g_hash_table_insert(lineage->last, (char *)name, (TmElement *)part);
        if (tm_is_named(part, "phase"))
            note_parts(checker, lineage, part);
    }
}

/* Its own parts may well use what it should have inherited, so unknown names are no longer reported. */
static void report_lineage(const TmScope *scope, const TmElement *heir, const TmElement *parent, const char *name) {
    TmSpan span = tm_attribute_span(heir, "extends");
    if (parent == NULL && heir == scope->symbol->element) {
        TmGuess guess = {.wrong = name};
        for (guint i = 0; i < scope->checker->load->declarations->len && scope->checker->guesses > 0;
             i++, scope->checker->guesses--) {
            const TmElement *other = scope->checker->load->declarations->pdata[i];
            if (tm_is_named(other, "behavior") && other != heir && tm_attribute(other, "name") != NULL)
                tm_guess_offer(&guess, tm_value_of(other, "name"));
        }
        if (!scope->checker->load->files_missing)
            tm_suggest(TM_REPORT(scope, span, "unknown-name", "unknown behavior '%s'", name), &guess);
    } else if (parent == scope->symbol->element) {
        TM_REPORT(scope, tm_attribute_span(parent, "extends"), "circular-declaration", "'%s' extends itself", name);
    }
    scope->symbol->lacks_parts = true;
}

TmLineage tm_lineage_of(const TmScope *scope, GHashTable *behaviors) {
    TmLineage lineage = {.behaviors = g_ptr_array_new()};
    for (const TmElement *heir = scope->symbol->element; heir != NULL;) {
        g_ptr_array_insert(lineage.behaviors, 0, (TmElement *)heir);
        const char *name = name_in(scope->checker, heir, "extends");
        const TmElement *parent = name != NULL ? g_hash_table_lookup(behaviors, name) : NULL;
        if (name != NULL && (parent == NULL || g_ptr_array_find(lineage.behaviors, parent, NULL))) {
            report_lineage(scope, heir, parent, name);
            break;
        }
        if (parent != NULL && lineage.behaviors->len > MOST_ANCESTORS) {
            TM_REPORT(scope, tm_attribute_span(scope->symbol->element, "extends"), "limit-passed",
                      "behaviors extend each other more than %d deep", MOST_ANCESTORS);
            scope->symbol->lacks_parts = true;
            break;
        }
        heir = parent;
    }
    if (lineage.behaviors->len > 1) {
        lineage.first = tm_name_table_new();
        lineage.last = tm_name_table_new();
        for (guint i = 0; i < lineage.behaviors->len; i++)
            note_parts(scope->checker, &lineage, lineage.behaviors->pdata[i]);
    }
    return lineage;
}

void tm_lineage_clear(TmLineage *lineage) {
    g_ptr_array_unref(lineage->behaviors);
    g_clear_pointer(&lineage->first, g_hash_table_unref);
    g_clear_pointer(&lineage->last, g_hash_table_unref);
}

/* The part of its name and kind in the table, if that stands in another behavior. */
static const TmElement *namesake(const TmScope *scope, GHashTable *parts, const TmElement *part) {
    const char *name = parts != NULL ? name_in(scope->checker, part, "name") : NULL;
    const TmElement *other = name != NULL ? g_hash_table_lookup(parts, name) : NULL;
    return other != NULL && tm_is_named(other, part->name) && behavior_around(other) != behavior_around(part) ? other
                                                                                                              : NULL;
}

const TmElement *tm_part_to_declare(const TmScope *scope, const TmLineage *lineage, const TmElement *part) {
    if (tm_is_named(part, "phase"))
        return part;
    const TmElement *replacement = namesake(scope, lineage->last, part);
    /* A parameter keeps its place among the arguments, and a variable its turn to get a value. */
    if (tm_is_named(part, "param") || tm_is_named(part, "variable"))
        return namesake(scope, lineage->first, part) != NULL ? NULL : (replacement != NULL ? replacement : part);
    return replacement != NULL ? NULL : part;
}

const TmElement *tm_extended_phase(const TmScope *scope, const TmLineage *lineage, const TmElement *part) {
    return tm_is_named(part, "phase") ? namesake(scope, lineage->first, part) : NULL;
}

static void link_behavior(TmChecker *checker, TmSymbol *symbol) {
    const char *name = name_in(checker, symbol->element, "extends");
    if (name != NULL && !symbol->lacks_parts) {
        TmScope scope = tm_scope_of(checker, symbol);
        symbol->decl->base = tm_refer(&scope, name, tm_attribute_span(symbol->element, "extends"), TM_AS_BEHAVIOR);
    }
}

void tm_link_bases(TmChecker *checker) {
    for (guint i = 0; i < checker->symbols->len; i++) {
        TmSymbol *symbol = checker->symbols->pdata[i];
        const TmBehavior *behavior = tm_scope_of(checker, symbol).behavior;
        if (symbol->decl->category == TRIGMAP_BEHAVIORS)
            link_behavior(checker, symbol);
        if (behavior == NULL || behavior->decl.base == NULL)
            continue;
        symbol->decl->inherited = behavior_around(symbol->element) != tm_symbol_of(checker, &behavior->decl)->element;
        bool is_part = symbol->name != NULL && !tm_decl_is_routine(symbol->owner->decl);
        const TmSymbol *base =
            is_part ? g_hash_table_lookup(tm_symbol_of(checker, behavior->decl.base)->names, symbol->name) : NULL;
        if (base != NULL && base->decl != NULL && base->decl->category == symbol->decl->category)
            symbol->decl->base = base->decl;
    }
}

void tm_check_base(const TmScope *scope, const TmDecl *part) {
    TmDiagnostic *error = NULL;
    if (part->category == TRIGMAP_BEHAVIORS &&
        ((const TmBehavior *)part)->of_player != ((const TmBehavior *)part->base)->of_player) {
        error = TM_REPORT(scope, part->span, "type-mismatch",
                          "'%s' and '%s', which it extends, must both be of units or both of players", part->name,
                          part->base->name);
    } else if (part->category == TM_LOCALS) {
        const TmType *type = ((const TmVariable *)part)->type;
        const TmType *wanted = ((const TmVariable *)part->base)->type;
        if (type != wanted && !tm_is_broken(type) && !tm_is_broken(wanted))
            error = TM_REPORT(scope, part->span, "type-mismatch", "'%s' replaces %s, so it can't be %s", part->name,
                              tm_describe(scope, wanted), tm_describe(scope, type));
    }
    if (error != NULL)
        tm_note(error, part->base->span, "'%s' is declared here", part->base->name);
}
