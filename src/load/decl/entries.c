/* The rest of an event, action, order or function of a vocabulary: its flags, its answer and its wordings. */
#include "load/decl/entries.h"

#include "load/expr/advice.h"
#include "load/expr/attributes.h"
#include "load/expr/parser.h"

#include <string.h>

static void read_each(TmScope *scope, const TmEntry *entry, TmVariable *param, const TmVariable **earlier) {
    const TmElement *element = tm_symbol_of(scope->checker, &param->decl)->element;
    param->each = tm_read_flag(scope, element, "each", false);
    if (!param->each || entry->decl.origin == TRIGMAP_BUILT_IN || tm_is_broken(param->type))
        return;
    const char *fault = NULL;
    if (entry->decl.category != TRIGMAP_ACTIONS)
        fault = "only an action can be done for each of many";
    else if (param->type->kind != TM_UNIT && param->type->kind != TM_PLAYER)
        fault = "'each' is for a parameter of type unit or player";
    else if (*earlier != NULL)
        fault = "only one parameter of an action can have 'each'";
    if (fault != NULL) {
        TM_REPORT(scope, tm_attribute_span(element, "each"), "bad-value", "%s", fault);
        param->each = false;
    } else {
        *earlier = param;
    }
}

static void read_flags(TmScope *scope, const TmEntry *entry, const TmVariables *params) {
    const TmVariable *each = NULL;
    for (uint32_t i = 0; i < params->count; i++) {
        TmVariable *param = params->at[i];
        param->optional = tm_attribute(tm_symbol_of(scope->checker, &param->decl)->element, "optional") != NULL;
        read_each(scope, entry, param, &each);
    }
}

/* The lines of an element's text as one. */
static const char *join_lines(const TmScope *scope, const TmPhrase *phrase) {
    const char *from = phrase->text + phrase->start;
    size_t size = phrase->end - phrase->start;
    char *text = tm_arena_strndup(&scope->checker->map->arena, from, size);
    if (strpbrk(text, "\t\r\n") == NULL && strstr(text, "  ") == NULL)
        return text;
    size_t length = 0;
    for (size_t at = 0; at < size; at++)
        if (!g_ascii_isspace(from[at]))
            text[length++] = from[at];
        else if (text[length - 1] != ' ')
            text[length++] = ' ';
    text[length] = '\0';
    return text;
}

static void check_placeholders(const TmScope *scope, const TmEntry *entry, const TmPhrase *phrase) {
    TmSyntax *sentence = tm_parse_template(&scope->checker->parsing, phrase);
    for (const TmSyntax *part = sentence->first; part != NULL; part = part->next) {
        const TmVariable *param = part->kind == TM_SYNTAX_NAME ? tm_variables_find(&entry->params, part->name) : NULL;
        if (param != NULL) {
            tm_use(scope, &param->decl, part->name_span);
        } else if (part->kind == TM_SYNTAX_NAME) {
            tm_report_no_member(scope, tm_arena_printf(&scope->checker->scratch, "'%s'", entry->decl.name), "parameter",
                                part->name, part->name_span, entry->params.at, entry->params.count);
        } else if (part->kind != TM_SYNTAX_TEXT && part->kind != TM_SYNTAX_BROKEN) {
            TM_REPORT(scope, part->span, "expression-syntax", "in a sentence, braces hold only a parameter's name");
        }
    }
}

static TmWording *read_wordings(const TmScope *scope, const TmEntry *entry, const char *tag) {
    TmWording *first = NULL;
    TmWording **link = &first;
    TM_EACH_CHILD(child, scope->symbol->element) {
        if (!tm_is_named(child, tag))
            continue;
        TmPhrase phrase = tm_phrase_of_text(child);
        const char *language = tm_read_words(scope, child, "lang");
        *link = TM_MAKE(scope, TmWording);
        (*link)->language = language != NULL ? language : "";
        (*link)->text = join_lines(scope, &phrase);
        link = &(*link)->next;
        if (tm_is_named(child, "sentence") && entry->decl.origin != TRIGMAP_BUILT_IN)
            check_placeholders(scope, entry, &phrase);
    }
    return first;
}

static void check_answered(const TmScope *scope, const TmEntry *entry) {
    const TmElement *element = scope->symbol->element;
    if (entry->decl.category == TRIGMAP_ACTIONS && entry->type == NULL && tm_attribute(element, "value") != NULL) {
        tm_help(TM_REPORT(scope, tm_attribute_span(element, "value"), "missing-attribute",
                          "an action with a 'value' needs 'answers'"),
                "give the type of its answer, as in answers=\"int\"");
    }
    for (uint32_t i = 0; entry->is_answered && i < entry->params.count; i++) {
        const TmDecl *param = &entry->params.at[i]->decl;
        if (strcmp(param->name, "timeout") == 0 || (strcmp(param->name, "into") == 0 && entry->type != NULL))
            tm_help(TM_REPORT(scope, param->span, "reserved-name",
                              "an action that answers or can fail has a '%s' of its own", param->name),
                    "choose another name");
    }
}

void tm_resolve_entry(TmScope *scope, TmEntry *entry) {
    const TmElement *element = scope->symbol->element;
    read_flags(scope, entry, &entry->params);
    read_flags(scope, entry, &entry->settings);
    if (entry->type != NULL && tm_attribute(element, "value") != NULL)
        entry->value = tm_read_constant(scope, element, "value", entry->type);
    check_answered(scope, entry);
    entry->sentences = read_wordings(scope, entry, "sentence");
    entry->docs = read_wordings(scope, entry, "doc");
}
