/* Values that load, but were surely meant otherwise: an expression without its braces, a fraction for a percentage. */
#include "model/operations.h"
#include "tools/lint/linter.h"

typedef struct TmSuspiciousValues {
    TmLinter *linter;
    GHashTable *passed;   /* texts not to look at: pieces of a template, and defaults that an earlier call took */
    GHashTable *searched; /* texts whose full-width braces have been looked at */
    GHashTable *lettered; /* quoted texts whose braces are meant, or have been looked at */
    GHashTable *inner;    /* the variables of the trigger or routine that the walk is in, by name */
    const void *inner_of;
    GHashTable *first_values; /* of the locals among its actions, by declaration */
    GHashTable *members;      /* the variables of all behaviors, by "behavior.name" */
} SuspiciousValues;

/* == What a name would mean == */

static void add_variables(GHashTable *table, const TmVariables *variables) {
    for (uint32_t i = 0; i < variables->count; i++)
        g_hash_table_insert(table, (void *)variables->at[i]->decl.name, variables->at[i]);
}

static void add_inner_name(void *context, const TmStmt *stmt) {
    const SuspiciousValues *suspicious = context;
    GHashTable *table = suspicious->inner;
    if (stmt->kind == TM_STMT_VARIABLE)
        g_hash_table_insert(suspicious->first_values, stmt->local, (void *)tm_stmt_arg(stmt, "value"));
    if ((tm_stmt_has(stmt, TM_LOOPS) || stmt->kind == TM_STMT_VARIABLE) && stmt->local != NULL)
        g_hash_table_insert(table, (void *)stmt->local->decl.name, stmt->local);
    else if (stmt->kind == TM_STMT_WAIT_FOR_EVENT && stmt->label != NULL)
        g_hash_table_insert(table, (void *)stmt->label, (void *)stmt->entry);
}

static const TmDecl *find_local(SuspiciousValues *suspicious, const char *name) {
    const TmTrigger *trigger = suspicious->linter->trigger;
    const TmRoutine *routine = suspicious->linter->routine;
    const void *holder = trigger != NULL ? (const void *)trigger : routine;
    if (holder != NULL && holder != suspicious->inner_of) {
        suspicious->inner_of = holder;
        g_hash_table_remove_all(suspicious->inner);
        add_variables(suspicious->inner, trigger != NULL ? &trigger->locals : &routine->locals);
        if (trigger == NULL)
            add_variables(suspicious->inner, &routine->params);
        tm_walk_block(&(TmWalk){.context = suspicious, .statement = add_inner_name},
                      trigger != NULL ? trigger->actions : routine->actions);
    }
    return holder != NULL ? g_hash_table_lookup(suspicious->inner, name) : NULL;
}

static const TmDecl *find_name(SuspiciousValues *suspicious, const char *name) {
    static const trigmap_category categories[] = {TRIGMAP_VARIABLES, TRIGMAP_CONSTANTS, TRIGMAP_MAP_FUNCTIONS,
                                                  TRIGMAP_UNITS,     TRIGMAP_PLAYERS,   TRIGMAP_FUNCTIONS};
    const TmLinter *linter = suspicious->linter;
    const TmBehavior *behavior = tm_lint_behavior(linter);
    const TmDecl *found = find_local(suspicious, name);
    if (found == NULL && behavior != NULL) {
        g_autofree char *member = g_strconcat(behavior->decl.name, ".", name, NULL);
        found = g_hash_table_lookup(suspicious->members, member);
        found = found != NULL ? found : tm_map_find(linter->map, TRIGMAP_MAP_FUNCTIONS, member);
    }
    for (size_t i = 0; found == NULL && i < G_N_ELEMENTS(categories); i++)
        found = tm_map_find(linter->map, categories[i], name);
    return found;
}

/* == Text that was meant as an expression == */

static const char *after_name(const char *text) {
    while (*text == '_' || g_unichar_isalnum(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

static bool is_function(const TmDecl *decl) {
    return decl->category == TRIGMAP_FUNCTIONS || decl->category == TRIGMAP_MAP_FUNCTIONS;
}

static const TmType *type_of_variable(const TmDecl *decl) {
    bool is_variable =
        decl->category == TRIGMAP_VARIABLES || decl->category == TRIGMAP_CONSTANTS || decl->category == TM_LOCALS;
    return is_variable ? ((const TmVariable *)decl)->type : NULL;
}

/* A word alone is ordinary text, unless it is the name of another text. */
static bool is_another_text(const SuspiciousValues *suspicious, const TmDecl *decl, const TmExpr *literal) {
    bool is_its_own_value = type_of_variable(decl) != NULL
                                ? ((const TmVariable *)decl)->value == literal ||
                                      g_hash_table_lookup(suspicious->first_values, decl) == literal
                                : (const void *)suspicious->linter->routine == decl;
    if (is_its_own_value)
        return false;
    const TmType *type =
        decl->category == TRIGMAP_MAP_FUNCTIONS ? ((const TmRoutine *)decl)->type : type_of_variable(decl);
    /* A library knows nothing of the names of the map that takes it in. */
    bool is_in_sight =
        literal->span.source == decl->span.source || literal->span.source == suspicious->linter->own_file;
    return type != NULL && type->kind == TM_TEXT && is_in_sight;
}

static bool is_chain_of_fields(const char *text) {
    while (text[0] == '.' && after_name(text + 1) > text + 1)
        text = after_name(text + 1);
    return *text == '\0';
}

static bool starts_like_expression(const char *text) {
    const char *rest = after_name(text);
    return rest > text && (*rest == '\0' || strchr("([.", *rest) != NULL);
}

static bool looks_like_expression(SuspiciousValues *suspicious, const TmExpr *literal, const char *text) {
    if (!starts_like_expression(text))
        return false;
    const char *rest = after_name(text);
    g_autofree char *name = g_strndup(text, (size_t)(rest - text));
    if (*rest == '.' && (strcmp(name, "event") == 0 || strcmp(name, "self") == 0))
        return is_chain_of_fields(rest);
    const TmDecl *decl = find_name(suspicious, name);
    if (decl == NULL)
        return false;
    const TmType *type = type_of_variable(decl);
    switch (*rest) {
    case '(':
        /* As in "point(s)". */
        return is_function(decl) && g_str_has_suffix(rest, ")") &&
               (strcmp(rest, "(s)") != 0 || find_name(suspicious, "s"));
    case '[':
        return type != NULL && tm_type_is_list(type) && g_str_has_suffix(rest, "]");
    case '.':
        return is_chain_of_fields(rest) &&
               (type != NULL ? type->kind == TM_UNIT || type->kind == TM_PLAYER || type->kind == TM_RECORD
                             : !is_function(decl));
    default:
        return is_another_text(suspicious, decl, literal);
    }
}

static void check_text(SuspiciousValues *suspicious, const TmExpr *literal) {
    const char *text = tm_text_bytes(literal->constant->text);
    const TmSpan span = literal->span;
    /* One that is quoted in an expression starts with its quote. */
    if (span.source == NULL || span.source->text[span.start] != text[0] ||
        g_hash_table_contains(suspicious->passed, literal) || !looks_like_expression(suspicious, literal, text))
        return;
    g_hash_table_add(suspicious->passed, (void *)literal);
    const char *words = tm_lint_quote(suspicious->linter, span);
    TmDiagnostic *warning = tm_warning(suspicious->linter->diagnostics, span, "unbraced-expression",
                                       "this is plain text, so '%s' is taken letter for letter", words);
    tm_help(warning, "write {%s} for its value%s", words,
            strchr(words, '\'') == NULL
                ? tm_arena_printf(&suspicious->linter->arena, ", or {'%s'} if the letters are meant", words)
                : "");
}

/* == Full-width braces == */

#define WIDE_OPENER "\uff5b"
#define WIDE_CLOSER "\uff5d"

/* Whether it starts with a name that means something here, and goes on as an expression would. */
static bool is_meant_as_placeholder(SuspiciousValues *suspicious, const char *words) {
    const char *rest = after_name(words);
    g_autofree char *name = g_strndup(words, (size_t)(rest - words));
    const TmDecl *decl = find_name(suspicious, name);
    rest += strspn(rest, " ");
    if (decl != NULL && is_function(decl)) {
        bool is_text = decl->category == TRIGMAP_MAP_FUNCTIONS && ((const TmRoutine *)decl)->translations != NULL;
        return *rest == '(' || g_str_has_prefix(rest, "\uff08") || (is_text && *rest == '\0');
    }
    if (decl == NULL && (strcmp(name, "event") == 0 || strcmp(name, "if") == 0))
        return *rest == (name[0] == 'e' ? '.' : '(');
    bool is_value = decl != NULL || strcmp(name, "now") == 0 || strcmp(name, "self") == 0;
    return is_value && (*rest == '\0' || strchr(".[+-*/%:", *rest) != NULL);
}

static void report_wide_braces(TmLinter *linter, TmSpan span) {
    TmSpan inside = {span.source, span.start + strlen(WIDE_OPENER), span.end - strlen(WIDE_CLOSER)};
    const char *words = tm_lint_quote(linter, inside);
    TmDiagnostic *warning = tm_warning(linter->diagnostics, span, "unbraced-expression",
                                       "these braces are full-width, so '%s' is taken letter for letter", words);
    tm_help(warning, "write {%s}, with the keyboard set to plain ASCII", words);
}

static void check_braces(SuspiciousValues *suspicious, const TmExpr *literal) {
    const TmSpan span = literal->span;
    if (span.source == NULL || strstr(tm_text_bytes(literal->constant->text), WIDE_OPENER) == NULL)
        return;
    g_autofree char *written = g_strndup(span.source->text + span.start, span.end - span.start);
    /* One that is quoted in an expression starts with its quote, and has its letters on purpose. */
    bool is_quoted = written[0] != tm_text_bytes(literal->constant->text)[0] &&
                     (written[0] == '\'' || g_str_has_prefix(written, "&apos;"));
    if (is_quoted || !g_hash_table_add(suspicious->searched, (void *)literal))
        return;
    char *opener = NULL;
    for (char *at = written; *at != '\0'; at++) {
        if (strncmp(at, WIDE_OPENER, strlen(WIDE_OPENER)) == 0) {
            opener = at;
        } else if (opener != NULL && strncmp(at, WIDE_CLOSER, strlen(WIDE_CLOSER)) == 0) {
            const char *start = opener + strlen(WIDE_OPENER);
            g_autofree char *words = g_strstrip(g_strndup(start, (size_t)(at - start)));
            if (is_meant_as_placeholder(suspicious, words))
                report_wide_braces(suspicious->linter,
                                   (TmSpan){span.source, span.start + (uint32_t)(opener - written),
                                            span.start + (uint32_t)(at - written + strlen(WIDE_CLOSER))});
            opener = NULL;
        }
    }
}

/* == Braces in a quoted text == */

static bool has_brace(const TmExpr *expr) {
    return expr->kind == TM_EXPR_LITERAL && expr->type->kind == TM_TEXT && expr->span.source != NULL &&
           strchr(tm_text_bytes(expr->constant->text), '{') != NULL;
}

static void report_quoted_placeholder(TmLinter *linter, TmSpan span) {
    TmDiagnostic *warning =
        tm_warning(linter->diagnostics, span, "quoted-placeholder",
                   "a quoted text is no template, so this prints '%s' with its braces", tm_lint_quote(linter, span));
    tm_help(warning, "put the template in a <text>, or in the value of a <variable type=\"text\">, and pass that");
}

/* In a template's own letters every brace is doubled, so a single one stands in quotes. */
static void check_quoted_braces(SuspiciousValues *suspicious, const TmExpr *literal) {
    const TmSpan span = literal->span;
    if (!has_brace(literal) || !g_hash_table_add(suspicious->lettered, (void *)literal))
        return;
    g_autofree char *written = g_strndup(span.source->text + span.start, span.end - span.start);
    if (strchr("'\"&", written[0]) == NULL)
        return;
    for (const char *opener = strchr(written, '{'); opener != NULL; opener = strchr(opener + 1, '{')) {
        size_t length = strcspn(opener + 1, "{}");
        if (opener[-1] == '{' || opener[1 + length] != '}')
            continue;
        g_autofree char *words = g_strstrip(g_strndup(opener + 1, length));
        if (is_meant_as_placeholder(suspicious, words)) {
            uint32_t start = span.start + (uint32_t)(opener - written);
            report_quoted_placeholder(suspicious->linter, (TmSpan){span.source, start, start + (uint32_t)length + 2});
            return;
        }
    }
}

/* == Percentages == */

static void check_percent(TmLinter *linter, const TmExpr *percent) {
    bool is_plain = percent->kind == TM_EXPR_LITERAL || percent->kind == TM_EXPR_VARIABLE;
    if (!is_plain || percent->constant == NULL || percent->constant->i <= 0 || percent->constant->i >= TM_ONE)
        return;
    g_autoptr(GString) written = g_string_new(NULL);
    g_autoptr(GString) meant = g_string_new(NULL);
    tm_real_format(written, percent->constant->i);
    tm_real_format(meant, percent->constant->i * 100);
    TmDiagnostic *warning =
        tm_warning(linter->diagnostics, percent->span, "fractional-percent",
                   "this is %s%%, not %s%%: a percentage runs from 0 to 100", written->str, meant->str);
    if (percent->kind == TM_EXPR_VARIABLE)
        tm_note(warning, percent->decl->span, "'%s' is declared here", percent->decl->name);
    tm_help(warning, "write %s, or %s / 100 if so little is meant", meant->str, meant->str);
}

/* == A value that is set against itself == */

static bool are_same(TmLinter *linter, const TmExpr *a, const TmExpr *b) {
    while (a->kind == TM_EXPR_CONVERT && b->kind == TM_EXPR_CONVERT) {
        a = a->args[0];
        b = b->args[0];
    }
    /* A test of constants is taken for a switch. */
    if (a->kind != b->kind || a->decl != b->decl || a->constant != NULL)
        return false;
    const char *key = tm_expr_key(linter, a);
    return key != NULL && g_strcmp0(key, tm_expr_key(linter, b)) == 0;
}

/* What it comes to whatever the value is, or NULL. */
static const char *foregone_result(TmLinter *linter, const TmExpr *expr) {
    if (expr->kind == TM_EXPR_COMPARE && are_same(linter, expr->args[0], expr->args[1]))
        return tm_compare(expr->op, 0, 0) ? "true" : "false";
    if (expr->kind == TM_EXPR_IN) {
        const TmExpr *set = expr->args[1];
        bool is_own = set->kind == TM_EXPR_FIELD && set->variable->storage != TM_RECORD_FIELD &&
                      TM_IS_BUILT_IN(set->decl, "owner", "type");
        return is_own && are_same(linter, expr->args[0], set->args[0]) ? "true" : NULL;
    }
    return TM_IS_CALL_OF(expr, "distance") && are_same(linter, expr->args[0], expr->args[1]) ? "0" : NULL;
}

static void find_it(void *found, const TmExpr *expr) {
    *(bool *)found |= expr->kind == TM_EXPR_VARIABLE && strcmp(expr->variable->decl.name, "it") == 0;
}

static void check_sides(TmLinter *linter, const TmExpr *expr) {
    const char *result = foregone_result(linter, expr);
    if (result == NULL)
        return;
    bool reads_it = false;
    tm_walk_expr(&(TmWalk){.context = &reads_it, .expression = find_it}, expr);
    tm_help(tm_warning(linter->diagnostics, expr->span, "self-comparison",
                       "this is always %s, since both sides are about the same thing", result),
            reads_it ? "'it' is always the innermost member; name an outer one, as in 'u in all_units() where ...'"
                     : "change one of the sides");
}

void tm_warn_of_suspicious_value(TmLinter *linter, const TmExpr *expr) {
    SuspiciousValues *suspicious = linter->suspicious;
    for (uint32_t i = 0; i < expr->arg_count; i++) {
        const TmExpr *arg = expr->args[i];
        if (expr->kind == TM_EXPR_TEMPLATE && expr->arg_count > 1 && arg->kind == TM_EXPR_LITERAL &&
            arg->type->kind == TM_TEXT && starts_like_expression(tm_text_bytes(arg->constant->text)))
            g_hash_table_add(suspicious->passed, (void *)arg);
        /* Quotes right inside a template's braces are the way to say that the letters are meant. */
        if (expr->kind == TM_EXPR_TEMPLATE && has_brace(arg))
            g_hash_table_add(suspicious->lettered, (void *)arg);
        if (expr->kind == TM_EXPR_COMPARE && arg->kind == TM_EXPR_FIELD && TM_IS_BUILT_IN(arg->decl, "life_percent"))
            check_percent(linter, expr->args[1 - i]);
    }
    check_sides(linter, expr);
    if (TM_IS_CALL_OF(expr, "percent_chance"))
        check_percent(linter, expr->args[0]);
    if (expr->kind == TM_EXPR_LITERAL && expr->type->kind == TM_TEXT) {
        check_text(suspicious, expr);
        check_braces(suspicious, expr);
        check_quoted_braces(suspicious, expr);
    }
}

void tm_begin_suspicious_values(TmLinter *linter) {
    GHashTable *members = tm_name_table_new();
    TM_EACH_DECL (TmBehavior, behavior, linter, TRIGMAP_BEHAVIORS) {
        for (uint32_t i = 0; i < behavior->variables.count; i++) {
            TmVariable *variable = behavior->variables.at[i];
            g_hash_table_insert(
                members, tm_arena_printf(&linter->arena, "%s.%s", behavior->decl.name, variable->decl.name), variable);
        }
    }
    linter->suspicious = TM_NEW(&linter->arena, SuspiciousValues);
    *linter->suspicious = (SuspiciousValues){.linter = linter,
                                             .passed = g_hash_table_new(NULL, NULL),
                                             .searched = g_hash_table_new(NULL, NULL),
                                             .lettered = g_hash_table_new(NULL, NULL),
                                             .first_values = g_hash_table_new(NULL, NULL),
                                             .inner = tm_name_table_new(),
                                             .members = members};
}

void tm_end_suspicious_values(TmLinter *linter) {
    g_hash_table_unref(linter->suspicious->passed);
    g_hash_table_unref(linter->suspicious->searched);
    g_hash_table_unref(linter->suspicious->lettered);
    g_hash_table_unref(linter->suspicious->first_values);
    g_hash_table_unref(linter->suspicious->inner);
    g_hash_table_unref(linter->suspicious->members);
}
