/* Texts that a reader gets in another language than its own. */
#include "load/table/translations.h"
#include "tools/lint/linter.h"

/* A language that the map has readers in. */
typedef struct Language {
    const char *name;
    TmSpan span; /* where a player is given it; or else a text that has it */
    bool of_player;
    uint32_t texts; /* that have a wording in just this language */
} Language;

/* A <text>, or the name of a unit type. */
typedef struct Wordings {
    const TmDecl *decl;
    const TmWording *first;
} Wordings;

/* A unit type that only tables translate has its own name first, in no language. */
static bool covers(const Wordings *text, const char *language) {
    TM_EACH (TmWording, wording, text->first)
        if (wording->language[0] == '\0' || tm_language_serves(wording->language, language))
            return true;
    return false;
}

static void find_letter(void *found, const TmExpr *expr) {
    if (expr->kind == TM_EXPR_LITERAL && expr->type->kind == TM_TEXT)
        for (const char *at = tm_text_bytes(expr->constant->text); *at != '\0'; at = g_utf8_next_char(at))
            *(bool *)found |= g_unichar_isalpha(g_utf8_get_char(at));
}

/* One such as "{done}/{total}" reads the same in any language. */
static bool needs_translating(const TmRoutine *text) {
    bool has_letter = false;
    if (text->translations != NULL && !text->decl.inherited && !tm_decl_is_from_library(&text->decl))
        tm_walk_expr(&(TmWalk){.context = &has_letter, .expression = find_letter}, text->translations->value);
    return has_letter;
}

/* == The readers == */

typedef struct Readers {
    TmLinter *linter;
    GHashTable *by_name;
    GPtrArray *languages;
} Readers;

static Language *language_named(const Readers *readers, const char *name, TmSpan span) {
    Language *language = g_hash_table_lookup(readers->by_name, name);
    if (language == NULL) {
        language = TM_NEW(&readers->linter->arena, Language);
        *language = (Language){.name = name, .span = span};
        g_hash_table_insert(readers->by_name, (void *)name, language);
        g_ptr_array_add(readers->languages, language);
    }
    return language;
}

static void add_player_language(const Readers *readers, const TmExpr *value) {
    const char *name = tm_text_bytes(value->constant->text);
    if (name[0] != '\0')
        language_named(readers, name, value->span)->of_player = true;
}

static void add_players(const Readers *readers) {
    TmLinter *linter = readers->linter;
    TM_EACH_DECL (TmPlayerDecl, player, linter, TRIGMAP_PLAYERS)
        TM_EACH (TmInitialValue, first, player->initial_setup.values)
            if (TM_IS_BUILT_IN(&first->field->decl, "language"))
                add_player_language(readers, first->value);
    for (guint i = 0; i < linter->set_languages->len; i++)
        add_player_language(readers, linter->set_languages->pdata[i]);
}

/* == Reports == */

static void report_player(TmLinter *linter, const Language *language, const Wordings *example) {
    g_autoptr(GString) names = g_string_new(NULL);
    TM_EACH (TmWording, wording, example->first)
        g_string_append_printf(names, "%s'%s'", names->len > 0 ? ", " : "", wording->language);
    TmDiagnostic *warning =
        tm_warning(linter->diagnostics, language->span, "uncovered-language",
                   "no text is in the language '%s', so this player reads each in its first", language->name);
    tm_note(warning, example->decl->span, "'%s' has %s", example->decl->name, names->str);
    tm_help(warning, "a player reads the <in> whose 'lang' is its language, or the part before '-'");
}

static void report_text(TmLinter *linter, const Wordings *text, const Language *language) {
    TmDiagnostic *warning = tm_warning(linter->diagnostics, text->decl->span, "uncovered-language",
                                       "the %s '%s' has no wording for readers of '%s', who get it in '%s'",
                                       text->decl->category == TRIGMAP_UNIT_TYPES ? "unit type" : "text",
                                       text->decl->name, language->name, text->first->language);
    tm_note(warning, language->span,
            language->of_player ? "a player has that language" : "other texts have one, such as this");
    tm_help(warning, "add <in lang=\"%s\">", language->name);
}

/* The host may give a player any language, so one that half of the texts are in is taken to have readers. Fewer may be
 * a mistyped name, or the odd word that one region spells in its own way. */
static void check_language(TmLinter *linter, const Language *language, const GPtrArray *texts) {
    if (!language->of_player && 2 * language->texts < texts->len)
        return;
    /* What a translators' table lacks is reported at its cells. */
    if (language->name[0] == '\0' || tm_tables_serve(linter->translations, language->name))
        return;
    g_autoptr(GPtrArray) lacking = g_ptr_array_new();
    for (guint i = 0; i < texts->len; i++)
        if (!covers(texts->pdata[i], language->name))
            g_ptr_array_add(lacking, texts->pdata[i]);
    if (lacking->len == texts->len) {
        report_player(linter, language, texts->pdata[0]);
        return;
    }
    for (guint i = 0; i < lacking->len; i++)
        report_text(linter, lacking->pdata[i], language);
}

static void add_text(TmLinter *linter, GPtrArray *texts, Wordings text) {
    g_ptr_array_add(texts, tm_arena_copy(&linter->arena, &text, sizeof text));
}

void tm_warn_of_languages(TmLinter *linter) {
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    TM_EACH_DECL (TmRoutine, text, linter, TRIGMAP_MAP_FUNCTIONS)
        if (needs_translating(text))
            add_text(linter, texts, (Wordings){&text->decl, text->translations});
    TM_EACH_DECL (TmUnitType, type, linter, TRIGMAP_UNIT_TYPES)
        if (type->names != NULL)
            add_text(linter, texts, (Wordings){&type->decl, type->names});
    if (texts->len == 0)
        return;
    g_autoptr(GHashTable) by_name = tm_name_table_new();
    g_autoptr(GPtrArray) languages = g_ptr_array_new();
    const Readers readers = {linter, by_name, languages};
    add_players(&readers);
    for (guint i = 0; i < texts->len; i++) {
        const Wordings *text = texts->pdata[i];
        TM_EACH (TmWording, wording, text->first)
            language_named(&readers, wording->language, text->decl->span)->texts++;
    }
    for (guint i = 0; i < languages->len; i++)
        check_language(linter, languages->pdata[i], texts);
}
