/* Reads attributes as names, words and expressions. */
#include "load/expr/attributes.h"

#include "load/expr/advice.h"
#include "load/expr/expr.h"
#include "load/expr/fold.h"
#include "load/expr/parser.h"
#include "load/grammar/words.h"

#include <string.h>

/* Past this many, uses of missing or badly spelt names get errors of their own, so that looking for them stays cheap.
 */
enum { MOST_BAD_NAMES = 32 };

static bool trimmed_phrase(const TmElement *element, const char *name, TmPhrase *phrase) {
    const TmAttribute *attribute = tm_attribute(element, name);
    if (attribute != NULL)
        *phrase = tm_phrase_trimmed(tm_phrase_of_attribute(element, attribute));
    return attribute != NULL;
}

TmSpan tm_attribute_span(const TmElement *element, const char *attribute) {
    TmPhrase phrase;
    if (!trimmed_phrase(element, attribute, &phrase))
        return tm_element_name_span(element);
    return phrase.start < phrase.end ? tm_phrase_span(&phrase, phrase.start, phrase.end)
                                     : tm_attribute_name_span(element, phrase.attribute);
}

const char *tm_read_words(const TmScope *scope, const TmElement *element, const char *attribute) {
    TmPhrase phrase;
    if (!trimmed_phrase(element, attribute, &phrase))
        return NULL;
    return tm_arena_strndup(&scope->checker->map->arena, phrase.text + phrase.start, phrase.end - phrase.start);
}

static bool has_bad_name(const TmChecker *checker, const char *text) {
    for (guint i = 0; i < checker->bad_names->len; i++)
        if (strstr(text, checker->bad_names->pdata[i]) != NULL)
            return true;
    return false;
}

static void report_bad_name(const TmScope *scope, const TmPhrase *phrase, size_t at) {
    const char *bad = phrase->text + at;
    size_t length = (size_t)(g_utf8_next_char(bad) - bad);
    gunichar c = g_utf8_get_char(bad);
    TmSpan span = tm_phrase_span(phrase, at, at + length);
    TmDiagnostic *error;
    if (g_unichar_isspace(c)) {
        error = TM_REPORT(scope, span, "bad-name", "a name can't have a %sspace in it",
                          c == 0x3000 ? "full-width "
                          : c >= 0x80 ? "special "
                                      : "");
    } else {
        error = TM_REPORT(scope, span, "bad-name", "a name can't %s '%.*s' (U+%04X)",
                          g_unichar_isdigit(c) || g_unichar_ismark(c) ? "start with" : "have", (int)length, bad, c);
    }
    tm_help(error, "a name is letters of any script, digits and '_', and doesn't start with a digit");
}

/* The part of a phrase from start to end, which isn't empty, as a name; or NULL. */
static const char *name_in(const TmScope *scope, const TmPhrase *phrase, size_t start, size_t end) {
    size_t name_end = tm_name_end(phrase->text, start, end);
    if (name_end == end)
        return tm_name_copy(&scope->checker->map->arena, phrase->text + start, end - start);
    if (!has_bad_name(scope->checker, phrase->text + start))
        report_bad_name(scope, phrase, name_end);
    return NULL;
}

const char *tm_read_name(const TmScope *scope, const TmElement *element, const char *attribute, TmSpan *span) {
    TmPhrase phrase;
    if (!trimmed_phrase(element, attribute, &phrase)) {
        *span = tm_element_name_span(element);
        return NULL;
    }
    if (phrase.start == phrase.end) {
        *span = tm_attribute_name_span(element, phrase.attribute);
        TM_REPORT(scope, *span, "bad-name", "'%s' is empty, but needs a name", attribute);
        return NULL;
    }
    *span = tm_phrase_span(&phrase, phrase.start, phrase.end);
    return name_in(scope, &phrase, phrase.start, phrase.end);
}

static void remember_bad_name(TmChecker *checker, const char *name) {
    if (checker->bad_names->len < MOST_BAD_NAMES)
        g_ptr_array_add(checker->bad_names, (char *)name);
}

static void remember_nameless(TmChecker *checker, const TmElement *element, const TmDecl *decl) {
    bool needs_none = tm_is_named(element, "trigger") || tm_is_named(element, "terrain");
    bool is_member = tm_is_named(element, "field") || tm_is_named(element, "setting");
    if (!needs_none && !is_member && checker->nameless->len < MOST_BAD_NAMES) {
        TmNameless nameless = {decl, NULL};
        g_array_append_val(checker->nameless, nameless);
    }
}

static void read_old_name(const TmScope *scope, const TmElement *element, TmDecl *decl) {
    TmRename rename = {.decl = decl};
    decl->was = tm_attribute(element, "was") != NULL ? tm_read_name(scope, element, "was", &rename.span) : NULL;
    if (decl->was == NULL)
        return;
    /* A local is read in the scope of its trigger or action. The triggers of all phases share their behavior's names.
     */
    const TmSymbol *owner = scope->symbol->decl == decl ? scope->symbol->owner : scope->symbol;
    if (owner != NULL && owner->decl->category == TRIGMAP_PHASES)
        owner = owner->owner;
    rename.owner = owner != NULL ? owner->decl : NULL;
    g_array_append_val(scope->checker->map->renames, rename);
}

static const char *keep_line(const TmScope *scope, char *line) {
    const char *kept = tm_arena_strdup(&scope->checker->map->arena, line);
    g_free(line);
    return kept;
}

/* The attribute comes first, as the wording for every language that has none of its own. */
static void read_docs(const TmScope *scope, const TmElement *element, TmDecl *decl) {
    TmWording **link = &decl->docs;
    decl->doc = tm_read_words(scope, element, "doc");
    if (decl->origin == TRIGMAP_BUILT_IN)
        return;
    TM_EACH_CHILD(child, element) {
        if (!tm_is_named(child, "doc") || child->text == NULL)
            continue;
        if (decl->docs == NULL && decl->doc != NULL) {
            *link = TM_MAKE(scope, TmWording);
            **link = (TmWording){.language = "", .text = decl->doc};
            link = &(*link)->next;
        }
        const char *language = tm_read_words(scope, child, "lang");
        *link = TM_MAKE(scope, TmWording);
        **link = (TmWording){.language = language != NULL ? language : "",
                             .text = keep_line(scope, tm_one_line(child->text))};
        link = &(*link)->next;
    }
    if (decl->docs != NULL && decl->origin == TRIGMAP_FROM_MAP)
        decl->doc = keep_line(scope, tm_wording(element, "doc", "en"));
}

bool tm_read_decl(const TmScope *scope, const TmElement *element, TmDecl *decl) {
    const char *name = tm_read_name(scope, element, "name", &decl->span);
    decl->name = name != NULL ? name : tm_read_words(scope, element, "name");
    read_docs(scope, element, decl);
    decl->whole = tm_element_span(element);
    read_old_name(scope, element, decl);
    if (decl->name == NULL || decl->name[0] == '\0') {
        decl->name = "";
        remember_nameless(scope->checker, element, decl);
    } else if (name == NULL) {
        remember_bad_name(scope->checker, decl->name);
    }
    if (name != NULL && scope->checker->load->request.keep_uses) {
        TmDeclared declared = {decl, element};
        g_array_append_val(scope->checker->load->declared, declared);
    }
    /* These are written as elements and attributes, where keywords mean nothing. */
    bool is_markup =
        decl->origin == TRIGMAP_BUILT_IN || (decl->origin == TRIGMAP_FROM_VOCABULARY &&
                                             (decl->category == TRIGMAP_ACTIONS || tm_is_named(element, "param")));
    if (name != NULL && !is_markup && tm_is_keyword(name)) {
        TmDiagnostic *error =
            TM_REPORT(scope, decl->span, "reserved-name", "'%s' is a keyword, so it can't be a name", name);
        tm_help(error, "choose another name");
    }
    return name != NULL;
}

void tm_read_names(const TmScope *scope, const TmElement *element, const char *attribute, unsigned as,
                   GPtrArray *decls) {
    static const char separators[] = " ,\t\r\n";
    TmPhrase phrase;
    if (!trimmed_phrase(element, attribute, &phrase))
        return;
    GHashTable *seen = g_hash_table_new(NULL, NULL);
    for (size_t start = strspn(phrase.text, separators); start < phrase.end;) {
        size_t end = start + strcspn(phrase.text + start, separators);
        const char *name = name_in(scope, &phrase, start, end);
        TmDecl *decl = name != NULL ? tm_refer(scope, name, tm_phrase_span(&phrase, start, end), as) : NULL;
        if (decl != NULL && g_hash_table_add(seen, decl))
            g_ptr_array_add(decls, decl);
        start = end + strspn(phrase.text + end, separators);
    }
    g_hash_table_unref(seen);
}

int tm_read_word(const TmScope *scope, const TmElement *element, const char *attribute, const char *const *words) {
    const char *word = tm_read_words(scope, element, attribute);
    if (word == NULL)
        return 0;
    TmGuess guess = {.wrong = word};
    for (int i = 0; words[i] != NULL; i++) {
        if (strcmp(word, words[i]) == 0)
            return i;
        tm_guess_offer(&guess, words[i]);
    }
    char *all = g_strjoinv(", ", (char **)words);
    TmSpan span = tm_attribute_span(element, attribute);
    tm_suggest(TM_REPORT(scope, span, "bad-value", "'%s' must be one of: %s", attribute, all), &guess);
    g_free(all);
    return -1;
}

TmSyntax *tm_read_syntax(const TmScope *scope, const TmElement *element, const char *attribute, const TmType *wanted) {
    TmChecker *checker = scope->checker;
    tm_prefetch_elements(element);
    const TmAttribute *found = tm_attribute(element, attribute);
    /* Without the type, it isn't known whether this is a template. */
    if (found == NULL || tm_is_broken(wanted) || has_bad_name(checker, found->value)) {
        TmSyntax *broken = TM_NEW(&checker->scratch, TmSyntax);
        broken->span = tm_attribute_span(element, attribute);
        return broken;
    }
    TmPhrase phrase = tm_phrase_of_attribute(element, found);
    bool is_template = wanted != NULL && wanted->kind == TM_TEXT;
    return is_template ? tm_parse_template(&checker->parsing, &phrase)
                       : tm_parse_expression(&checker->parsing, &phrase);
}

/* It may be plain text or a preset's option, so it is checked only if it reads as a computation that needs no hint. */
void tm_check_untyped(TmScope *scope, const TmElement *element, const char *attribute) {
    TmChecker *checker = scope->checker;
    const TmAttribute *found = tm_attribute(element, attribute);
    if (found == NULL || has_bad_name(checker, found->value))
        return;
    bool is_template = strchr(found->value, '{') != NULL;
    if (!is_template && strpbrk(found->value, "(+*[.=") == NULL && strstr(found->value, " - ") == NULL &&
        strstr(found->value, " / ") == NULL)
        return;
    TmPhrase phrase = tm_phrase_of_attribute(element, found);
    TmParsing trial = {
        .arena = &checker->scratch, .diagnostics = tm_diagnostics_new(), .max_depth = checker->parsing.max_depth};
    const TmSyntax *syntax = is_template ? tm_parse_template(&trial, &phrase) : tm_parse_expression(&trial, &phrase);
    bool is_sound = tm_error_count(trial.diagnostics) == 0;
    trigmap_diagnostics_free(trial.diagnostics);
    tm_parsing_clear(&trial);
    if (is_sound && !tm_needs_hint(scope, syntax))
        tm_infer(scope, syntax, NULL);
}

TmExpr *tm_read_value(TmScope *scope, const TmElement *element, const char *attribute, const TmType *wanted) {
    if (tm_is_broken(wanted))
        tm_check_untyped(scope, element, attribute);
    return tm_check_expr(scope, tm_read_syntax(scope, element, attribute, wanted), wanted);
}

TmExpr *tm_read_constant(TmScope *scope, const TmElement *element, const char *attribute, const TmType *wanted) {
    TmExpr *expr = tm_read_value(scope, element, attribute, wanted);
    if (expr->constant != NULL)
        return expr;
    return tm_require_constant(scope, expr,
                               tm_arena_printf(&scope->checker->scratch, "this <%s>'s '%s'", element->name, attribute));
}

bool tm_read_flag(TmScope *scope, const TmElement *element, const char *attribute, bool otherwise) {
    if (tm_attribute(element, attribute) == NULL)
        return otherwise;
    const TmExpr *flag = tm_read_constant(scope, element, attribute, tm_type_of(scope, TM_BOOL));
    return flag->constant != NULL ? flag->constant->i != 0 : otherwise;
}
