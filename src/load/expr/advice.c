/* The wording of errors about names and types, and the help that goes with them. */
#include "load/expr/advice.h"

#include "load/expr/completions.h"
#include "load/expr/convert.h"
#include "load/expr/types.h"

#include <string.h>

enum { LONGEST_QUOTE = 40, MOST_LISTED = 12 };

const char *tm_describe_decl(const TmDecl *decl) {
    static const char *const nouns[] = {[TRIGMAP_TERRAINS] = "the terrain",
                                        [TRIGMAP_PLAYERS] = "a player",
                                        [TRIGMAP_TAGS] = "a tag",
                                        [TRIGMAP_UNIT_TYPES] = "a unit type",
                                        [TRIGMAP_POINTS] = "a declared point",
                                        [TRIGMAP_PATHS] = "a path",
                                        [TRIGMAP_REGIONS] = "a region",
                                        [TRIGMAP_UNITS] = "a placed unit",
                                        [TRIGMAP_VARIABLES] = "a variable",
                                        [TRIGMAP_CONSTANTS] = "a constant",
                                        [TRIGMAP_UNIT_FIELDS] = "a field of units",
                                        [TRIGMAP_PLAYER_FIELDS] = "a field of players",
                                        [TRIGMAP_TYPES] = "a type",
                                        [TRIGMAP_TIMERS] = "a timer",
                                        [TRIGMAP_EVENTS] = "an event",
                                        [TRIGMAP_ACTIONS] = "an action's element",
                                        [TRIGMAP_ORDERS] = "an order",
                                        [TRIGMAP_FUNCTIONS] = "a function",
                                        [TRIGMAP_MAP_FUNCTIONS] = "a function",
                                        [TRIGMAP_MAP_ACTIONS] = "an action",
                                        [TRIGMAP_TRIGGERS] = "a trigger",
                                        [TRIGMAP_BEHAVIORS] = "a behavior",
                                        [TRIGMAP_PHASES] = "a phase",
                                        [TRIGMAP_OBJECTIVES] = "an objective",
                                        [TRIGMAP_BUTTONS] = "a button",
                                        [TM_LOCALS] = "a variable",
                                        [TM_OPTIONS] = "an option"};
    return nouns[decl->category];
}

const char *tm_describe(const TmScope *scope, const TmType *type) {
    TmArena *scratch = &scope->checker->scratch;
    const char *name = type->decl.name;
    switch (type->kind) {
    case TM_NONE:
        return "none";
    case TM_PRESET:
        return tm_arena_printf(scratch, "an option of '%s'", name);
    case TM_GAME_ID:
        return tm_arena_printf(scratch, "an id of type '%s'", name);
    case TM_RECORD:
        return tm_arena_printf(scratch, "a record of type '%s'", name);
    case TM_LIST:
        return tm_arena_printf(scratch, "a list of type '%s'", name);
    case TM_TABLE:
        return tm_arena_printf(scratch, "a table of type '%s'", name);
    default:
        return tm_arena_printf(scratch, "%s %s", type->kind == TM_INT || type->kind == TM_OBJECTIVE ? "an" : "a", name);
    }
}

const char *tm_naming(const TmScope *scope, const char *noun, const TmDecl *decl) {
    return tm_arena_printf(&scope->checker->scratch, "%s '%s'", noun, decl->name);
}

const char *tm_quote(const TmScope *scope, TmSpan span, const char *stand_in) {
    size_t length = span.end - span.start;
    if (span.source == NULL || length == 0 || length > LONGEST_QUOTE)
        return stand_in;
    const char *text = tm_arena_strndup(&scope->checker->scratch, span.source->text + span.start, length);
    return strpbrk(text, "\r\n") == NULL ? text : stand_in;
}

bool tm_suggest(TmDiagnostic *error, const TmGuess *guess) {
    if (guess->best == NULL)
        return false;
    if (guess->distance == 0) {
        tm_help(error, "did you mean '%s'? Letter case matters", guess->best);
        tm_fix(error, error->span, guess->best);
    } else {
        tm_help(error, "did you mean '%s'?", guess->best);
    }
    return true;
}

/* Guessing compares every name with every misspelt one, so a load has a budget for it. */
static bool may_guess(TmChecker *checker, size_t count) {
    bool allowed = checker->guesses > 0;
    checker->guesses -= MIN(checker->guesses, count);
    return allowed;
}

/* == Unknown names == */

typedef struct NameSearch {
    const TmScope *scope;
    const TmType *wanted;
    TmGuess fitting, any;
} NameSearch;

static void consider(const TmDecl *decl, void *data) {
    NameSearch *search = data;
    const TmType *type = search->wanted != NULL ? tm_value_type(search->scope, decl) : NULL;
    bool fits = type != NULL && tm_fits(&(TmExpr){.kind = TM_EXPR_VARIABLE, .type = type}, search->wanted);
    tm_guess_offer(fits ? &search->fitting : &search->any, decl->name);
}

static void consider_built_in_words(NameSearch *search, unsigned as) {
    static const char *const values[] = {"true", "false", "none", "self", "now", "event"};
    const TmScope *scope = search->scope;
    for (size_t i = 0; i < G_N_ELEMENTS(values) && as == TM_AS_VALUE; i++)
        tm_guess_offer(&search->any, values[i]);
    for (TmKind kind = TM_BOOL; kind < TM_SIMPLE_KIND_COUNT && as == TM_AS_TYPE; kind++)
        tm_guess_offer(&search->any, tm_type_of(scope, kind)->decl.name);
    if (as == TM_AS_FUNCTION)
        tm_guess_offer(&search->any, "if");
}

static TmGuess guess_name(const TmScope *scope, const char *name, unsigned as, const TmType *wanted) {
    NameSearch search = {scope, wanted, {.wrong = name}, {.wrong = name}};
    consider_built_in_words(&search, as);
    if (may_guess(scope->checker, 0)) {
        size_t count = tm_each_in_scope(scope, as, consider, &search);
        for (uint32_t i = 0; wanted != NULL && i < wanted->option_count; i++, count++)
            tm_guess_offer(&search.fitting, wanted->options[i]->decl.name);
        may_guess(scope->checker, count);
    }
    bool only_case = search.any.best != NULL && search.any.distance == 0 && search.fitting.distance > 0;
    return search.fitting.best != NULL && !only_case ? search.fitting : search.any;
}

/* What other languages call it, or NULL. */
static const char *word_meant(const char *name, unsigned as) {
    static const struct {
        unsigned as;
        const char *foreign, *meant;
    } words[] = {
        {TM_AS_VALUE, "null", "none"},      {TM_AS_VALUE, "nil", "none"},        {TM_AS_VALUE, "yes", "true"},
        {TM_AS_VALUE, "no", "false"},       {TM_AS_VALUE, "this", "self"},       {TM_AS_VALUE, "any", "any"},
        {TM_AS_TYPE, "string", "text"},     {TM_AS_TYPE, "float", "real"},       {TM_AS_TYPE, "double", "real"},
        {TM_AS_TYPE, "number", "real"},     {TM_AS_TYPE, "integer", "int"},      {TM_AS_TYPE, "boolean", "bool"},
        {TM_AS_TYPE, "time", "duration"},   {TM_AS_FUNCTION, "len", "count"},    {TM_AS_FUNCTION, "size", "count"},
        {TM_AS_FUNCTION, "rand", "random"}, {TM_AS_FUNCTION, "length", "count"}, {TM_AS_FUNCTION, "map", "each"},
        {TM_AS_FUNCTION, "pluck", "each"},  {TM_AS_FUNCTION, "sort", "sorted"},  {TM_AS_FUNCTION, "concat", "joined"}};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        if (words[i].as == as && g_ascii_strcasecmp(words[i].foreign, name) == 0 && strcmp(words[i].meant, name) != 0)
            return words[i].meant;
    return NULL;
}

static const char *noun_for(unsigned as) {
    static const char *const nouns[] = {"value", "function", "type", "action", "event", "behavior", "tag", "phase"};
    return nouns[g_bit_nth_lsf(as, -1)];
}

static void report_wrong_kind(const TmScope *scope, const TmDecl *decl, TmSpan span, unsigned as) {
    const char *name = decl->name;
    TmDiagnostic *error = TM_REPORT(scope, span, "type-mismatch", "'%s' is %s, not %s %s", name, tm_describe_decl(decl),
                                    as == TM_AS_ACTION || as == TM_AS_EVENT ? "an" : "a", noun_for(as));
    const TmType *preset = decl->category == TRIGMAP_TYPES ? (const TmType *)decl : NULL;
    if (preset != NULL && preset->option_count > 0)
        tm_help(error, "name one of its options, such as '%s.%s'", name, preset->options[0]->decl.name);
    else if (tm_decl_is_field(decl))
        tm_help(error, "say whose it is, as in '%s.%s'", scope->self != NULL ? "self" : "someone", name);
    else if (decl->category == TRIGMAP_FUNCTIONS && as == TM_AS_VALUE)
        tm_help(error, "call it with parentheses, as in '%s(...)', or declare a variable of this name", name);
    else if (decl->category == TRIGMAP_TRIGGERS && as == TM_AS_ACTION)
        tm_help(error, "a trigger is started by <run trigger=\"%s\"/>", name);
    else if (decl->category == TRIGMAP_MAP_ACTIONS)
        tm_help(error, "an action is done by <call action=\"%s(...)\"/>", name);
    else if (decl->category == TRIGMAP_ACTIONS)
        tm_help(error, "it is written as an element: <%s/>", name);
    if (decl->origin != TRIGMAP_BUILT_IN)
        tm_note(error, decl->span, "'%s' is declared here", name);
}

static bool is_later_local(const TmScope *scope, const char *name) {
    const TmElement *local = scope->later_locals != NULL ? scope->later_locals->children : NULL;
    for (; local != NULL && may_guess(scope->checker, 1); local = local->next) {
        const TmAttribute *attribute = tm_attribute(local, "name");
        if (attribute != NULL && strcmp(attribute->value, name) == 0)
            return true;
    }
    return false;
}

/* Explains a name that exists, but somewhere else. */
static bool explain_absence(const TmScope *scope, TmDiagnostic *error, const char *name) {
    const TmOption *option = g_hash_table_lookup(scope->checker->options, name);
    const GSList *phases = g_hash_table_lookup(scope->checker->phases, name);
    const TmListener *event_scope = scope->event != NULL ? scope->event->listeners : NULL;
    if (is_later_local(scope, name)) {
        tm_help(error, "the local '%s' has no value yet: locals are set in order, after the events and the cooldown",
                name);
    } else if (event_scope != NULL && tm_variables_find(&event_scope->params, name) != NULL) {
        tm_help(error, "did you mean 'event.%s'?", name);
    } else if (option != NULL) {
        tm_help(error, "it is an option of '%s'; where no such value is expected, write '%s.%s'",
                option->preset->decl.name, option->preset->decl.name, name);
    } else if (phases != NULL) {
        tm_help(error, "did you mean '%s.%s'?", ((const TmPhase *)phases->data)->behavior->decl.name, name);
    } else {
        return false;
    }
    return true;
}

static void list_members(TmDiagnostic *error, const char *noun, const TmDecl *const *members, size_t count) {
    if (count == 0 || count > MOST_LISTED)
        return;
    GString *names = g_string_new(NULL);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(names, "%s'%s'", i == 0 ? "" : i + 1 < count ? ", " : " and ", members[i]->name);
    tm_help(error, count == 1 ? "its only %s is %s" : "its %ss are %s", noun, names->str);
    g_string_free(names, TRUE);
}

void tm_report_unknown(const TmScope *scope, const char *name, TmSpan span, unsigned as, const TmType *wanted) {
    tm_complete_names(scope, name, as, wanted);
    if (scope->checker->load->files_missing ||
        (scope->behavior != NULL && tm_symbol_of(scope->checker, &scope->behavior->decl)->lacks_parts))
        return;
    TmGuess guess = guess_name(scope, name, as, wanted);
    if (guess.best == NULL && tm_claim_nameless(scope, name, as))
        return;
    const TmSymbol *other = tm_find(scope, name, TM_AS_ANYTHING);
    const TmLocal *local = tm_find_local(scope, name);
    const TmDecl *decl = local != NULL && local->variable != NULL ? &local->variable->decl
                         : other != NULL                          ? other->decl
                                                                  : NULL;
    bool is_option = wanted != NULL && wanted->kind == TM_PRESET;
    bool is_built_in = decl != NULL && decl->origin == TRIGMAP_BUILT_IN;
    bool is_element = is_built_in && as == TM_AS_VALUE && tm_decl_is_element(decl);
    if (decl != NULL && !is_element && !(is_built_in && (is_option || guess.best != NULL))) {
        report_wrong_kind(scope, decl, span, as);
        return;
    }
    TmDiagnostic *error =
        is_option ? TM_REPORT(scope, span, "unknown-name", "'%s' has no option '%s'", wanted->decl.name, name)
                  : TM_REPORT(scope, span, "unknown-name", "unknown %s '%s'", as == TM_AS_VALUE ? "name" : noun_for(as),
                              name);
    const char *meant = word_meant(name, as);
    if (meant != NULL)
        tm_help(error, "did you mean '%s'?", meant);
    else if (as == TM_AS_VALUE && !is_option && explain_absence(scope, error, name))
        return;
    else if (!tm_suggest(error, &guess) && is_option)
        list_members(error, "option", (const TmDecl *const *)wanted->options, wanted->option_count);
    else if (guess.best == NULL && wanted != NULL && wanted->kind == TM_TEXT)
        tm_help(error, "in an expression, a text stands in single quotes");
}

TmDiagnostic *tm_report_no_member(const TmScope *scope, const char *owner, const char *noun, const char *name,
                                  TmSpan span, const void *members, size_t count) {
    tm_complete_members(scope, name, members, count);
    const TmDecl *const *decls = members;
    for (size_t i = 0; i < count; i++)
        if (decls[i]->name[0] == '\0')
            return NULL;
    TmDiagnostic *error = TM_REPORT(scope, span, "unknown-name", "%s has no %s '%s'", owner, noun, name);
    TmGuess guess = {.wrong = name};
    for (size_t i = 0; i < count && (count <= MOST_LISTED || may_guess(scope->checker, 1)); i++)
        tm_guess_offer(&guess, decls[i]->name);
    if (!tm_suggest(error, &guess))
        list_members(error, noun, decls, count);
    return error;
}

void tm_report_duplicate(const TmScope *scope, const char *name, TmSpan span, TmSpan first) {
    TmDiagnostic *error = TM_REPORT(scope, span, "duplicate-name", "'%s' is declared twice", name);
    tm_note(error, first, "first declared here");
}

/* == Types == */

static bool is_written_number(const TmExpr *expr) {
    expr = expr->kind == TM_EXPR_NEGATE ? expr->args[0] : expr;
    return expr->kind == TM_EXPR_LITERAL && (expr->type->kind == TM_INT || expr->type->kind == TM_REAL);
}

static void advise_conversion(const TmScope *scope, TmDiagnostic *error, const TmExpr *expr, const TmType *wanted) {
    const char *text = tm_quote(scope, expr->span, "...");
    const char *operand = expr->arg_count > 1 && !tm_expr_is_call(expr) && expr->kind != TM_EXPR_INDEX
                              ? tm_arena_printf(&scope->checker->scratch, "(%s)", text)
                              : text;
    TmKind from = expr->type->kind;
    TmKind to = wanted->kind;
    bool is_number = from == TM_INT || from == TM_REAL;
    if (to == TM_DURATION && is_number)
        if (is_written_number(expr) && text[0] != '(')
            tm_help(error, "a bare number is never a duration: write '%ss' for seconds, or use ms, min or h", text);
        else
            tm_help(error, "multiply it by a duration, as in '%s * 1s'", operand);
    else if (to == TM_INT && from == TM_REAL)
        tm_help(error, "make it an int with floor(%s), ceil(%s) or round(%s)", text, text, text);
    else if ((to == TM_INT || to == TM_REAL) && from == TM_DURATION)
        tm_help(error, "its seconds are '%s / 1s'", operand);
    else if (to == TM_BOOL && is_number)
        tm_help(error, is_written_number(expr) ? "write true or false, not %s" : "compare it, as in '%s != 0'", text);
    else if (to == TM_BOOL && from == TM_UNIT)
        tm_help(error, "write '%s.alive' or '%s != none'", operand, operand);
    else if (to == TM_POINT && from == TM_REGION)
        tm_help(error, "write center(%s) or random_point(%s)", text, text);
    else if (from == TM_UNIT && (to == TM_UNIT_TYPE || to == TM_PLAYER))
        tm_help(error, "write '%s.%s'", operand, to == TM_PLAYER ? "owner" : "type");
    else if ((to == TM_UNIT || to == TM_GROUP) && (from == TM_UNIT_TYPE || from == TM_TAG || from == TM_PLAYER))
        tm_help(error, "its units are the group units_of(%s)", text);
    else if (to == TM_TEXT)
        tm_help(error, "only a template makes text of other values, as in text=\"{%s}\"", text);
    else if (to == TM_GAME_ID && from == TM_INT)
        tm_help(error, "write %s(%s)", wanted->decl.name, text);
    else if (to == TM_LIST && wanted->element == expr->type)
        tm_help(error, "a list of one is written [%s]", text);
    else if (expr->type->element == wanted)
        tm_help(error, "take one of them, as in '%s[0]' or pick(%s)", operand, text);
}

void tm_report_mismatch(const TmScope *scope, const TmExpr *expr, const TmType *wanted) {
    const char *expected = tm_describe(scope, wanted);
    if (expr->type->kind == TM_NONE) {
        TM_REPORT(scope, expr->span, "type-mismatch", "expected %s, which can't be none", expected);
        return;
    }
    const char *text = tm_quote(scope, expr->span, NULL);
    const char *quote = text != NULL && strchr(text, '\'') == NULL ? "'" : "";
    TmDiagnostic *error = TM_REPORT(scope, expr->span, "type-mismatch", "expected %s, but %s%s%s is %s", expected,
                                    quote, text != NULL ? text : "this", quote, tm_describe(scope, expr->type));
    if (text != NULL && wanted->kind == TM_PRESET && tm_find_option(scope, wanted, text) != NULL)
        tm_help(error, "the name hides the option; write '%s.%s'", wanted->decl.name, text);
    else
        advise_conversion(scope, error, expr, wanted);
}
