/* The tests of a tests file, and the steps that only they have. */
#include "load/decl/tests.h"

#include "load/decl/places.h"
#include "load/decl/statement.h"
#include "load/expr/advice.h"
#include "load/expr/attributes.h"
#include "load/expr/calls.h"
#include "model/tests.h"

#include <string.h>

static const char *const expectations[] = {
    [TM_EXPECT_THAT] = "that",      [TM_EXPECT_NEVER] = "never",     [TM_EXPECT_WINNER] = "winner",
    [TM_EXPECT_CALLED] = "called",  [TM_EXPECT_ORDERED] = "ordered", [TM_EXPECT_RAISED] = "raised",
    [TM_EXPECT_STARTED] = "started"};

static TmTests *tests_of(const TmScope *scope) {
    return scope->checker->map->tests;
}

/* == Tests == */

void tm_begin_tests(TmChecker *checker) {
    const TmLoad *load = checker->load;
    if (load->kind == TM_TESTS_FILE) {
        checker->map->tests = TM_NEW(&checker->map->arena, TmTests);
        checker->map->tests->source = load->root->source;
        checker->map->tests->map_source = load->tested != NULL ? load->tested->source : NULL;
    }
}

static void check_test_name(const TmScope *scope, const TmTest *test) {
    const TmDecl *decl = &test->trigger.decl;
    if (test->name[0] == '\0') {
        TM_REPORT(scope, decl->span, "bad-value", "a test's name can't be empty");
        return;
    }
    const TmDecl *first = g_hash_table_lookup(scope->checker->test_names, test->name);
    if (first != NULL)
        tm_report_duplicate(scope, test->name, decl->span, first->span);
    else
        g_hash_table_insert(scope->checker->test_names, (char *)test->name, (TmDecl *)decl);
}

void tm_declare_test(const TmScope *scope) {
    const TmElement *element = scope->symbol->element;
    TmTests *tests = tests_of(scope);
    TmTest *test = (TmTest *)scope->symbol->decl;
    TmDecl *decl = &test->trigger.decl;
    decl->span = tm_attribute_span(element, "name");
    decl->whole = tm_element_span(element);
    decl->doc = tm_read_words(scope, element, "doc");
    if (tm_is_named(element, "setup")) {
        decl->name = "<setup>";
        tests->setup = test;
        return;
    }
    decl->name = "<test>";
    test->name = tm_read_words(scope, element, "name");
    if (test->name != NULL)
        check_test_name(scope, test);
    *(tests->last != NULL ? &tests->last->next : &tests->first) = test;
    tests->last = test;
}

/* A constant that isn't negative, or NULL. */
static const TmSlot *read_setting(TmScope *scope, const TmElement *element, const char *attribute, TmKind kind) {
    if (tm_attribute(element, attribute) == NULL)
        return NULL;
    const TmExpr *value = tm_read_constant(scope, element, attribute, tm_type_of(scope, kind));
    if (value->constant != NULL && value->constant->i < 0)
        TM_REPORT(scope, value->span, "bad-value", "'%s' can't be negative", attribute);
    return value->constant;
}

static trigmap_time read_start_time(const TmScope *scope, const TmElement *element) {
    const char *text = tm_read_words(scope, element, "start_time");
    trigmap_time local = 0;
    if (text != NULL && !tm_parse_start_time(text, &local))
        TM_REPORT(scope, tm_attribute_span(element, "start_time"), "bad-value",
                  "'start_time' takes " TM_START_TIME_FORMS);
    return local;
}

/* NULL if it is wrong. */
static TmGiven *read_given(TmScope *scope, const TmElement *element) {
    const TmExpr *place = tm_read_place(scope, element, "variable");
    const TmExpr *value = tm_read_constant(scope, element, "value", place->type);
    if (tm_is_broken(place->type))
        return NULL;
    if (place->kind != TM_EXPR_VARIABLE || place->variable->storage != TM_GLOBAL) {
        tm_help(TM_REPORT(scope, place->span, "bad-value", "<given> needs a whole variable of the map"),
                "anything else can be changed with <set>, once the map has started");
        return NULL;
    }
    TmGiven *given = TM_MAKE(scope, TmGiven);
    *given = (TmGiven){.variable = place->variable, .value = value->constant};
    return given;
}

TmStmt *tm_read_test(TmScope *scope, TmTrigger *trigger) {
    const TmElement *element = scope->symbol->element;
    TmTest *test = (TmTest *)trigger;
    test->seed = read_setting(scope, element, "seed", TM_INT);
    test->until = read_setting(scope, element, "until", TM_DURATION);
    test->start_time = read_start_time(scope, element);
    TmGiven **link = &test->givens;
    TM_EACH_CHILD(child, element) {
        *link = tm_is_named(child, "given") ? read_given(scope, child) : NULL;
        link = *link != NULL ? &(*link)->next : link;
    }
    TmStmt *steps = tm_read_block(scope, element);
    for (TmStmt *stmt = steps; stmt != NULL && stmt->kind == TM_STMT_TEST && ((TmStep *)stmt)->kind == TM_STUB;
         stmt = stmt->next)
        ((TmStep *)stmt)->opens = true;
    return steps;
}

/* == A behavior's phase and variables == */

bool tm_is_in_tests(const TmScope *scope) {
    return tests_of(scope) != NULL && tm_is_of_tests(scope->checker->map, scope->symbol->decl);
}

bool tm_mark_arranged(const TmScope *scope, const TmExpr *field) {
    const TmMap *map = scope->checker->map;
    TmVariable *variable = field->variable;
    if (variable == NULL)
        return true;
    if (variable->read_only) {
        tm_help(TM_REPORT(scope, field->span, "not-settable", "'%s' is a behavior's parameter, so it can't be changed",
                          variable->decl.name),
                "<attach> the behavior again, with as=\"%s(%s: ...)\"", field->behavior->decl.name,
                variable->decl.name);
        return false;
    }
    /* The holder may have an heir of the behavior, whose <reset> must put its own copy back too. */
    for (uint32_t id = 1; id <= tm_map_count(map, TRIGMAP_BEHAVIORS); id++) {
        const TmVariables *own = &((const TmBehavior *)tm_map_get(map, TRIGMAP_BEHAVIORS, id))->variables;
        for (uint32_t i = 0; i < own->count; i++)
            own->at[i]->assigned |= tm_decl_is(&own->at[i]->decl, &variable->decl);
    }
    return true;
}

/* == Steps == */

/* A statement has as many args as its entry has parameters, so each step gets an entry of its own. */
static void make_args(const TmScope *scope, const TmElement *element, TmStep *step, uint32_t count) {
    TmEntry *entry = TM_MAKE(scope, TmEntry);
    TmVariable *param = TM_MAKE(scope, TmVariable);
    *param = (TmVariable){.decl.name = "", .type = tm_type_of(scope, TM_NONE), .optional = true};
    entry->decl = (TmDecl){.name = tm_arena_strdup(&scope->checker->map->arena, element->name),
                           .category = TRIGMAP_ACTIONS,
                           .origin = TRIGMAP_BUILT_IN};
    entry->params = (TmVariables){.at = TM_MAKE_ARRAY(scope, TmVariable *, count), .count = count};
    for (uint32_t i = 0; i < count; i++)
        entry->params.at[i] = param;
    step->stmt.entry = entry;
    step->stmt.args = TM_MAKE_ARRAY(scope, TmExpr *, count);
}

static void read_arg(TmScope *scope, const TmElement *element, const char *attribute, TmKind kind, TmExpr **arg) {
    if (tm_attribute(element, attribute) != NULL)
        *arg = tm_read_value(scope, element, attribute, tm_type_of(scope, kind));
}

static void advise(const TmScope *scope, TmDiagnostic *error, trigmap_category category, const char *name) {
    TmChecker *checker = scope->checker;
    bool is_order = category == TRIGMAP_ORDERS;
    if (category != TRIGMAP_TRIGGERS &&
        tm_map_find(checker->map, is_order ? TRIGMAP_ACTIONS : TRIGMAP_ORDERS, name) != NULL) {
        tm_help(error, "it is an %s: write %s=\"%s\"", is_order ? "action" : "order", is_order ? "called" : "ordered",
                name);
        return;
    }
    TmGuess guess = {.wrong = name};
    for (uint32_t id = 1; id <= tm_map_count(checker->map, category) && checker->guesses > 0;
         id++, checker->guesses--) {
        const TmDecl *decl = tm_map_get(checker->map, category, id);
        const char *full_name = tm_decl_full_name(&checker->scratch, decl);
        if (strcmp(decl->name, name) == 0) {
            guess.best = full_name;
            break;
        }
        tm_guess_offer(&guess, full_name);
    }
    tm_suggest(error, &guess);
}

/* A declaration that no expression can name, so tm_refer() doesn't find it. NULL after a report. */
static TmDecl *find_in(const TmScope *scope, trigmap_category category, const char *noun, const char *name,
                       TmSpan span) {
    const TmMap *map = scope->checker->map;
    TmDecl *decl = tm_map_find(map, category, name);
    if (decl != NULL)
        tm_use(scope, decl, span);
    else if (!scope->checker->load->files_missing)
        advise(scope, TM_REPORT(scope, span, "unknown-name", "unknown %s '%s'", noun, name), category, name);
    return decl;
}

/* "name", or "behavior.name". */
static const TmDecl *read_trigger(const TmScope *scope, const TmElement *element) {
    const char *words = tm_read_words(scope, element, "started");
    const char *name = tm_name_copy(&scope->checker->scratch, words, strlen(words));
    const TmTrigger *trigger = tm_map_find(scope->checker->map, TRIGMAP_TRIGGERS, name);
    if (trigger == NULL || trigger->behavior == NULL)
        return find_in(scope, TRIGMAP_TRIGGERS, "trigger", name, tm_attribute_span(element, "started"));
    /* Each of the two names is a use of its own, for an editor to follow. */
    TmPhrase phrase = tm_phrase_trimmed(tm_phrase_of_attribute(element, tm_attribute(element, "started")));
    size_t dot = strcspn(phrase.text, ".");
    tm_use(scope, &trigger->behavior->decl, tm_phrase_span(&phrase, phrase.start, dot));
    tm_use(scope, &trigger->decl, tm_phrase_span(&phrase, dot + 1, phrase.end));
    return &trigger->decl;
}

/* The other structural actions are the language's own flow, and no calls. */
static bool can_be_counted(const TmScope *scope, const TmDecl *action) {
    TmStmtKind kind = ((const TmEntry *)action)->stmt_kind;
    return kind == TM_STMT_CREATE_UNIT ||
           (kind == TM_STMT_ENTRY && tm_attribute(tm_symbol_of(scope->checker, action)->element, "structural") == NULL);
}

static const TmDecl *find_action(const TmScope *scope, const TmSyntax *call) {
    if (tm_find(scope, call->name, TM_AS_ACTION) != NULL)
        return tm_refer(scope, call->name, call->name_span, TM_AS_ACTION);
    const TmDecl *action = find_in(scope, TRIGMAP_ACTIONS, "action", call->name, call->name_span);
    if (action != NULL && !can_be_counted(scope, action)) {
        tm_help(TM_REPORT(scope, call->name_span, "bad-value", "<%s> is no call that a test can count", call->name),
                "expect what it leads to, with 'that', 'ordered', 'raised' or 'started'");
        return NULL;
    }
    return action;
}

static const TmDecl *find_subject(const TmScope *scope, TmStepKind kind, const TmSyntax *call) {
    if (kind == TM_EXPECT_CALLED)
        return find_action(scope, call);
    return kind == TM_EXPECT_ORDERED ? find_in(scope, TRIGMAP_ORDERS, "order", call->name, call->name_span)
                                     : tm_refer(scope, call->name, call->name_span, TM_AS_EVENT);
}

/* The name of what is counted, with any of its arguments. */
static void read_pattern(TmScope *scope, const TmElement *element, TmStep *step) {
    const TmSyntax *call = tm_read_call_syntax(scope, element, expectations[step->kind]);
    step->subject = call->kind != TM_SYNTAX_BROKEN ? find_subject(scope, step->kind, call) : NULL;
    if (step->subject != NULL) {
        TmVariables params = tm_counted_params(step->subject);
        make_args(scope, element, step, TM_STEP_PATTERN + params.count);
        tm_read_some_arguments(scope, call, &params, step->stmt.args + TM_STEP_PATTERN);
    }
}

static void refuse_attribute(const TmScope *scope, const TmElement *element, const char *name, const char *with) {
    const TmAttribute *attribute = tm_attribute(element, name);
    if (attribute != NULL) {
        TM_REPORT(scope, tm_attribute_name_span(element, attribute), "wrong-arguments",
                  "%s <%s> with '%s' can't have '%s' too", tm_is_named(element, "expect") ? "an" : "a", element->name,
                  with, name);
    }
}

/* False if it has none, which the shape check has reported. */
static bool read_expectation_kind(const TmScope *scope, const TmElement *element, TmStep *step) {
    const char *found = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(expectations); i++) {
        if (found != NULL) {
            refuse_attribute(scope, element, expectations[i], found);
        } else if (tm_attribute(element, expectations[i]) != NULL) {
            found = expectations[i];
            step->kind = (TmStepKind)i;
        }
    }
    return found != NULL;
}

static void check_expectation(const TmScope *scope, const TmElement *element, const TmStep *step) {
    const char *kind = expectations[step->kind];
    const TmBehavior *behavior = step->subject != NULL ? tm_decl_behavior(step->subject) : NULL;
    bool may_have_holder = step->subject == NULL || (behavior != NULL && !behavior->of_player);
    if (!tm_step_counts(step))
        refuse_attribute(scope, element, "times", kind);
    if (step->kind == TM_EXPECT_STARTED && !may_have_holder && tm_attribute(element, "unit") != NULL) {
        TM_REPORT(scope, tm_attribute_span(element, "unit"), "wrong-arguments",
                  "'%s' is no trigger of a unit's behavior, so it has no 'unit'", step->subject->name);
    } else if (step->kind != TM_EXPECT_ORDERED && step->kind != TM_EXPECT_STARTED) {
        refuse_attribute(scope, element, "unit", kind);
    }
    if (step->lasts) {
        refuse_attribute(scope, element, "within", "during");
    } else if (step->kind == TM_EXPECT_NEVER) {
        tm_help(TM_REPORT(scope, tm_element_name_span(element), "missing-attribute",
                          "an <expect> with 'never' needs 'during'"),
                "to look at this moment alone, write that=\"not (...)\"");
    }
}

/* A count only grows, so this would hold at once or never. */
static void check_eventual_count(const TmScope *scope, const TmStep *step) {
    const TmExpr *times = step->stmt.args[TM_STEP_TIMES];
    const TmExpr *period = step->stmt.args[TM_STEP_PERIOD];
    if (tm_step_counts(step) && !step->lasts && period != NULL && times != NULL && times->constant != NULL &&
        times->constant->i == 0) {
        tm_help(TM_REPORT(scope, period->span, "wrong-arguments",
                          "with times=\"0\", 'within' is over at once and tests nothing of this period"),
                "write 'during' to expect that it doesn't happen for this long");
    }
}

static bool has_text_param(const TmDecl *subject) {
    TmVariables params = tm_counted_params(subject);
    for (uint32_t i = 0; i < params.count; i++)
        if (params.at[i]->type->kind == TM_TEXT || tm_is_broken(params.at[i]->type))
            return true;
    return false;
}

static void read_containing(TmScope *scope, const TmElement *element, TmStep *step) {
    if (!tm_step_counts(step) || step->kind == TM_EXPECT_STARTED) {
        refuse_attribute(scope, element, "containing", expectations[step->kind]);
        return;
    }
    read_arg(scope, element, "containing", TM_TEXT, &step->stmt.args[TM_STEP_CONTAINING]);
    const TmExpr *part = step->stmt.args[TM_STEP_CONTAINING];
    if (part == NULL || tm_is_broken(part->type) || step->subject == NULL)
        return;
    TmSpan span = tm_attribute_span(element, "containing");
    if (!has_text_param(step->subject))
        TM_REPORT(scope, span, "wrong-arguments", "'%s' has no text for 'containing' to look in", step->subject->name);
    else if (part->constant != NULL && tm_text_bytes(part->constant->text)[0] == '\0')
        TM_REPORT(scope, span, "bad-value", "'containing' is empty, which is a part of every text");
}

static void read_expect(TmScope *scope, const TmElement *element, TmStep *step) {
    if (!read_expectation_kind(scope, element, step))
        return;
    if (step->kind == TM_EXPECT_STARTED) {
        step->subject = read_trigger(scope, element);
    } else if (tm_step_counts(step)) {
        read_pattern(scope, element, step);
    } else {
        read_arg(scope, element, expectations[step->kind], step->kind == TM_EXPECT_WINNER ? TM_PLAYER : TM_BOOL,
                 &step->stmt.args[TM_STEP_VALUE]);
    }
    TmExpr **args = step->stmt.args;
    step->lasts = tm_attribute(element, "during") != NULL;
    read_arg(scope, element, step->lasts ? "during" : "within", TM_DURATION, &args[TM_STEP_PERIOD]);
    read_arg(scope, element, "times", TM_INT, &args[TM_STEP_TIMES]);
    if (tm_attribute(element, "unit") != NULL)
        args[TM_STEP_UNIT] = tm_check_unit_pattern(scope, tm_read_syntax(scope, element, "unit", NULL));
    read_containing(scope, element, step);
    read_arg(scope, element, "note", TM_TEXT, &args[TM_STEP_NOTE]);
    check_expectation(scope, element, step);
    check_eventual_count(scope, step);
}

/* A function of the map in all but its name, or NULL without the attribute. It is worked out at each call, so it can't
 * see the test's locals. */
static TmRoutine *read_stub_part(const TmScope *outer, const TmElement *element, const TmEntry *entry,
                                 const char *attribute, const TmType *type) {
    if (tm_attribute(element, attribute) == NULL)
        return NULL;
    TmScope scope = tm_scope_of(outer->checker, outer->symbol);
    TmRoutine *part = TM_MAKE(&scope, TmRoutine);
    TmVariable **params = TM_NEW_ARRAY(&scope.checker->scratch, TmVariable *, entry->params.count);
    for (uint32_t i = 0; i < entry->params.count; i++) {
        const TmVariable *param = entry->params.at[i];
        params[i] = tm_new_local(&scope, param->decl.name, param->decl.span, param->type);
        tm_push_local(&scope, param->decl.name, params[i]);
    }
    part->decl = (TmDecl){.name = entry->decl.name,
                          .span = tm_attribute_span(element, attribute),
                          .whole = tm_element_span(element),
                          .category = TRIGMAP_MAP_FUNCTIONS,
                          .origin = TRIGMAP_FROM_MAP};
    part->params = tm_variables_lay_out(scope.checker->map, params, entry->params.count);
    part->type = type;
    part->value = tm_read_value(&scope, element, attribute, type);
    tm_pop_locals(&scope, NULL);
    return part;
}

/* NULL after a report. */
static const TmEntry *read_stubbed_function(const TmScope *scope, const TmElement *element) {
    TmSpan span;
    const char *name = tm_read_name(scope, element, "function", &span);
    const TmDecl *function = name != NULL ? tm_refer(scope, name, span, TM_AS_FUNCTION) : NULL;
    if (function == NULL)
        return NULL;
    if (function->category != TRIGMAP_FUNCTIONS || function->origin != TRIGMAP_FROM_VOCABULARY) {
        TM_REPORT(scope, span, "bad-value", "only a function of the game's vocabulary can be stubbed, and '%s' is none",
                  name);
        return NULL;
    }
    refuse_attribute(scope, element, "action", "function");
    refuse_attribute(scope, element, "fails", "function");
    refuse_attribute(scope, element, "after", "function");
    if (tm_attribute(element, "value") == NULL && !element->incomplete)
        TM_REPORT(scope, tm_element_name_span(element), "missing-attribute", "a <stub> of a function needs 'value'");
    return (const TmEntry *)function;
}

/* NULL after a report. */
static const TmEntry *read_stubbed_action(const TmScope *scope, const TmElement *element) {
    TmSpan span;
    const char *name = tm_read_name(scope, element, "action", &span);
    const TmEntry *action =
        name != NULL ? (const TmEntry *)find_in(scope, TRIGMAP_ACTIONS, "action", name, span) : NULL;
    if (action == NULL)
        return NULL;
    if (!action->is_answered) {
        tm_help(TM_REPORT(scope, span, "bad-value", "'%s' neither answers nor can fail, so it needs no stub", name),
                "to see that it is done, write <expect called=\"%s\"/>", name);
        return NULL;
    }
    if (action->type == NULL && tm_attribute(element, "value") != NULL) {
        TM_REPORT(scope, tm_attribute_span(element, "value"), "wrong-arguments",
                  "'%s' gives no answer, so its stub has no 'value'", name);
        return NULL;
    }
    return action;
}

static void read_stub(TmScope *scope, const TmElement *element, TmStep *step) {
    const TmEntry *entry = tm_attribute(element, "function") != NULL ? read_stubbed_function(scope, element)
                                                                     : read_stubbed_action(scope, element);
    if (entry == NULL)
        return;
    step->subject = &entry->decl;
    step->stub.value = read_stub_part(scope, element, entry, "value", entry->type);
    step->stub.fails = read_stub_part(scope, element, entry, "fails", tm_type_of(scope, TM_BOOL));
    step->stub.after = read_stub_part(scope, element, entry, "after", tm_type_of(scope, TM_DURATION));
}

static void read_player(TmScope *scope, const TmElement *element, TmStep *step) {
    read_arg(scope, element, "player", TM_PLAYER, &step->stmt.args[TM_STEP_VALUE]);
}

TmStmt *tm_read_step(TmScope *scope, const TmElement *element) {
    static const struct {
        const char *name;
        TmStepKind kind;
        void (*read)(TmScope *scope, const TmElement *element, TmStep *step); /* or NULL */
    } forms[] = {{"expect", TM_EXPECT_THAT, read_expect},
                 {"forget", TM_FORGET, NULL},
                 {"stub", TM_STUB, read_stub},
                 {"join", TM_JOIN, read_player},
                 {"leave", TM_LEAVE_GAME, read_player}};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        if (tm_is_named(element, forms[i].name)) {
            TmStep *step = TM_MAKE(scope, TmStep);
            step->stmt = (TmStmt){.kind = TM_STMT_TEST, .span = tm_element_tag_span(element)};
            step->kind = forms[i].kind;
            step->next_in_file = tests_of(scope)->steps;
            tests_of(scope)->steps = step;
            make_args(scope, element, step, TM_STEP_PATTERN);
            if (forms[i].read != NULL)
                forms[i].read(scope, element, step);
            return &step->stmt;
        }
    }
    return NULL;
}
