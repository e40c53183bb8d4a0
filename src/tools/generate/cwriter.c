/* Writes a vocabulary's names, docs, types and values as C that is C++ too. */
#include "tools/generate/cwriter.h"

#include "base/names.h"
#include "load/grammar/words.h"

#include <inttypes.h>

/* == Names == */

/* The keywords of C and C++, and the lower-case macros of their libraries and common systems. */
static const char reserved[] =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch char class co_await co_return co_yield "
    "compl concept const const_cast consteval constexpr constinit continue decltype default delete do double "
    "dynamic_cast else enum explicit export extern false float for friend goto if inline int long mutable namespace "
    "new noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires "
    "restrict return short signed sizeof static static_assert static_cast struct switch template this thread_local "
    "throw true try typedef typeid typename typeof typeof_unqual union unsigned using virtual void volatile while xor "
    "xor_eq complex errno far i386 imaginary interface linux near noreturn small stderr stdin stdout sun unix";

static bool is_reserved(const char *name) {
    return tm_words_have(reserved, name) || g_str_has_suffix(name, "_t") || g_str_has_prefix(name, "trigmap_");
}

/* C11 and C++ take the letters of any script, except those that are only other forms of plainer ones. */
static bool suits_identifier(const char *at, bool is_first) {
    gunichar letter = g_utf8_get_char(at);
    GUnicodeType type = g_unichar_type(letter);
    bool only_later = type == G_UNICODE_DECIMAL_NUMBER || type == G_UNICODE_NON_SPACING_MARK ||
                      type == G_UNICODE_SPACING_MARK || letter == '_';
    gunichar plain[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    gunichar same[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    gsize length = g_unichar_fully_decompose(letter, TRUE, plain, G_N_ELEMENTS(plain));
    bool is_plain = g_unichar_fully_decompose(letter, FALSE, same, G_N_ELEMENTS(same)) == length &&
                    memcmp(plain, same, length * sizeof *plain) == 0;
    return is_plain && (only_later ? !is_first : g_unichar_isalpha(letter));
}

/* In lower case, for g_free(). */
static char *identifier(const char *words) {
    GString *name = g_string_new(NULL);
    for (const char *at = words; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (name->len == 0 && !suits_identifier(at, true))
            g_string_append_c(name, 'x');
        if (letter < 0x80)
            g_string_append_c(name, g_ascii_isalnum(*at) ? g_ascii_tolower(*at) : '_');
        else if (suits_identifier(at, false))
            g_string_append_unichar(name, letter);
        else
            g_string_append_printf(name, "u%04x", letter);
    }
    return g_string_free(name, FALSE);
}

/* Adds the name to a scope, with an ending if it is reserved or taken. */
static const char *claim(TmCWriter *writer, GHashTable *scope, const char *words) {
    g_autofree char *base = identifier(words);
    char *name = tm_arena_printf(&writer->arena, "%s%s", base, is_reserved(base) ? "_" : "");
    for (unsigned n = 2; g_hash_table_contains(scope, name) || g_hash_table_contains(writer->taken, name); n++)
        name = tm_arena_printf(&writer->arena, "%s_%u", base, n);
    g_hash_table_add(scope, name);
    return name;
}

const char *tm_c_name(TmCWriter *writer, const TmSource *source, const char *format, ...) {
    g_autoptr(GString) words = g_string_new(g_hash_table_lookup(writer->prefixes, source));
    g_string_append_c(words, '_');
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(words, format, arguments);
    va_end(arguments);
    return claim(writer, writer->taken, words->str);
}

void tm_c_name_members(TmCWriter *writer, const TmVariables *variables, const char *avoid) {
    g_auto(GStrv) avoided = tm_words_split(avoid);
    g_autoptr(GHashTable) scope = tm_name_table_new();
    for (char **word = avoided; *word != NULL; word++)
        g_hash_table_add(scope, *word);
    for (uint32_t i = 0; i < variables->count; i++)
        g_hash_table_insert(writer->members, variables->at[i],
                            (char *)claim(writer, scope, variables->at[i]->decl.name));
}

const char *tm_c_member(const TmCWriter *writer, const TmVariable *variable) {
    return g_hash_table_lookup(writer->members, variable);
}

static const char *prefix_of(TmCWriter *writer, const TmElement *vocabulary) {
    g_autofree char *name = tm_one_line(tm_value_of(vocabulary, "name"));
    g_autofree char *composed = g_utf8_normalize(*name != '\0' ? name : "game", -1, G_NORMALIZE_NFC);
    g_autofree char *prefix = identifier(composed);
    return tm_arena_printf(&writer->arena, "%s%s", g_str_has_prefix(prefix, "trigmap") ? "game_" : "", prefix);
}

static void note_sources(TmCWriter *writer, const TmElement *element) {
    g_hash_table_insert(writer->sources, element->source->text + element->start, (TmElement *)element);
    for (const TmElement *child = element->children; child != NULL; child = child->next)
        note_sources(writer, child);
}

void tm_c_start(TmCWriter *writer, GString *out, const TmLoad *load) {
    *writer = (TmCWriter){.out = out,
                          .load = load,
                          .taken = tm_name_table_new(),
                          .prefixes = g_hash_table_new(NULL, NULL),
                          .types = g_hash_table_new(NULL, NULL),
                          .members = g_hash_table_new(NULL, NULL),
                          .sources = g_hash_table_new(NULL, NULL)};
    for (guint i = 0; i < load->vocabularies->len; i++) {
        const TmElement *vocabulary = load->vocabularies->pdata[i];
        g_hash_table_insert(writer->prefixes, vocabulary->source, (char *)prefix_of(writer, vocabulary));
        note_sources(writer, vocabulary);
    }
}

void tm_c_finish(TmCWriter *writer) {
    g_hash_table_unref(writer->taken);
    g_hash_table_unref(writer->prefixes);
    g_hash_table_unref(writer->types);
    g_hash_table_unref(writer->members);
    g_hash_table_unref(writer->sources);
    tm_arena_free(&writer->arena);
}

/* == Comments == */

void tm_c_put_doc(TmCWriter *writer, const char *before, const TmDecl *decl, const char *after) {
    const TmElement *element = g_hash_table_lookup(writer->sources, decl->whole.source->text + decl->whole.start);
    g_autofree char *doc = element != NULL ? tm_wording(element, "doc", "en") : NULL;
    if (doc == NULL)
        return;
    TM_C_PUT(writer, "%s/* ", before);
    for (const char *at = doc; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        g_string_append_unichar(writer->out, g_unichar_isgraph(letter) ? letter : ' ');
        /* A space breaks what would end the comment, seem to start another, or be a trigraph. */
        if (g_str_has_prefix(at, "*/") || g_str_has_prefix(at, "/*") || g_str_has_prefix(at, "??"))
            g_string_append_c(writer->out, ' ');
    }
    TM_C_PUT(writer, " */%s", after);
}

/* == Types == */

/* How a kind of value passes through trigmap.h. */
typedef struct Passing {
    const char *type;   /* in C */
    const char *member; /* of trigmap_value.as; NULL if the value is passed as it is */
    const char *kind;
} Passing;

static Passing passing_of(const TmType *type) {
    static const Passing passings[] = {
        [TM_BOOL] = {"bool ", "boolean", "BOOL"},
        [TM_INT] = {"int64_t ", "integer", "INT"},
        [TM_REAL] = {"double ", "real", "REAL"},
        [TM_DURATION] = {"trigmap_time ", "duration", "DURATION"},
        [TM_TEXT] = {"const char *", "text", "TEXT"},
        [TM_POINT] = {"trigmap_point ", "point", "POINT"},
        [TM_REGION] = {"const trigmap_region *", "region", "REGION"},
        [TM_UNIT] = {"trigmap_unit ", "unit", "UNIT"},
        [TM_PATH] = {"trigmap_id ", "id", "PATH"},
        [TM_UNIT_TYPE] = {"trigmap_id ", "id", "UNIT_TYPE"},
        [TM_TAG] = {"trigmap_id ", "id", "TAG"},
        [TM_PLAYER] = {"trigmap_id ", "id", "PLAYER"},
        [TM_TRIGGER] = {"trigmap_id ", "id", "TRIGGER"},
        [TM_TIMER] = {"trigmap_id ", "id", "TIMER"},
        [TM_BEHAVIOR] = {"trigmap_id ", "id", "BEHAVIOR"},
        [TM_PHASE] = {"trigmap_id ", "id", "PHASE"},
        [TM_OBJECTIVE] = {"trigmap_id ", "id", "OBJECTIVE"},
        [TM_BUTTON] = {"trigmap_id ", "id", "BUTTON"},
        [TM_PRESET] = {"int64_t ", "integer", "OPTION"},
        [TM_GAME_ID] = {"int64_t ", "integer", "GAME_ID"},
        [TM_RECORD] = {NULL, NULL, "RECORD"},
    };
    return tm_type_is_list(type) ? (Passing){"trigmap_value ", NULL, "LIST"} : passings[type->kind];
}

/* NULL unless it is one of the game's own. */
static const char *own_name(const TmCWriter *writer, const TmType *type) {
    return g_hash_table_lookup(writer->types, type);
}

void tm_c_put_type(TmCWriter *writer, const TmType *type) {
    if (own_name(writer, type) != NULL)
        TM_C_PUT(writer, "%s ", own_name(writer, type));
    else
        TM_C_PUT(writer, "%s", passing_of(type).type);
}

void tm_c_put_struct(TmCWriter *writer, const char *name, const TmVariables *members) {
    tm_c_name_members(writer, members, NULL);
    TM_C_PUT(writer, "typedef struct %s {\n", name);
    for (uint32_t i = 0; i < members->count; i++) {
        const TmVariable *member = members->at[i];
        TM_C_PUT(writer, "    ");
        tm_c_put_type(writer, member->type);
        TM_C_PUT(writer, "%s;", tm_c_member(writer, member));
        if (tm_type_is_list(member->type))
            TM_C_PUT(writer, " /* %s */", member->type->decl.name);
        tm_c_put_doc(writer, " ", &member->decl, "");
        TM_C_PUT(writer, "\n");
    }
    TM_C_PUT(writer, "%s} %s;\n", members->count == 0 ? "    char unused;\n" : "", name);
}

/* An enum holds only ints, so a preset with larger ids becomes a typedef and macros. */
static void put_preset(TmCWriter *writer, const TmType *preset, const char *name) {
    bool fits_enum = true;
    for (uint32_t i = 0; i < preset->option_count; i++)
        fits_enum &= preset->options[i]->host_id > INT32_MIN && preset->options[i]->host_id <= INT32_MAX;
    TM_C_PUT(writer, fits_enum ? "typedef enum %s {\n" : "typedef int64_t %s;\n", name);
    for (uint32_t i = 0; i < preset->option_count; i++) {
        const TmOption *option = preset->options[i];
        g_autofree char *constant = g_ascii_strup(
            tm_c_name(writer, preset->decl.whole.source, "%s_%s", preset->decl.name, option->decl.name), -1);
        if (fits_enum)
            TM_C_PUT(writer, "    %s = %" PRId64 ",", constant, option->host_id);
        else if (option->host_id == INT64_MIN)
            TM_C_PUT(writer, "#define %s INT64_MIN", constant);
        else
            TM_C_PUT(writer, "#define %s (INT64_C(%" PRId64 "))", constant, option->host_id);
        tm_c_put_doc(writer, " ", &option->decl, "");
        TM_C_PUT(writer, "\n");
    }
    if (fits_enum)
        TM_C_PUT(writer, "} %s;\n", name);
}

void tm_c_define_type(TmCWriter *writer, const TmType *type) {
    bool is_declared = type->kind == TM_PRESET || type->kind == TM_GAME_ID || type->kind == TM_RECORD;
    if (!is_declared || type->decl.origin != TRIGMAP_FROM_VOCABULARY || own_name(writer, type) != NULL)
        return;
    for (uint32_t i = 0; i < type->fields.count; i++)
        tm_c_define_type(writer, type->fields.at[i]->type);
    const char *name = tm_c_name(writer, type->decl.whole.source, "%s", type->decl.name);
    g_hash_table_insert(writer->types, (TmType *)type, (char *)name);
    TM_C_PUT(writer, "\n");
    tm_c_put_doc(writer, "", &type->decl, "\n");
    if (type->kind == TM_PRESET)
        put_preset(writer, type, name);
    else if (type->kind == TM_RECORD)
        tm_c_put_struct(writer, name, &type->fields);
    else
        TM_C_PUT(writer, "typedef struct %s {\n    int64_t id;\n} %s;\n", name, name);
}

/* == Values == */

/* An id type is a struct, so that one can't be passed for another. */
static const char *inner_member(const TmCWriter *writer, const TmType *type) {
    return type->kind == TM_GAME_ID && own_name(writer, type) != NULL ? ".id" : "";
}

void tm_c_put_reading(TmCWriter *writer, const TmType *type, const char *to, const char *value) {
    if (tm_type_is_list(type))
        TM_C_PUT(writer, "    %s = %s;\n", to, value);
    else if (type->kind == TM_PRESET && own_name(writer, type) != NULL)
        TM_C_PUT(writer, "    %s = (%s)%s.as.integer;\n", to, own_name(writer, type), value);
    else if (type->kind != TM_RECORD)
        TM_C_PUT(writer, "    %s%s = %s.as.%s;\n", to, inner_member(writer, type), value, passing_of(type).member);
    else if (type->fields.count == 0)
        TM_C_PUT(writer, "    %s.unused = 0;\n", to);
    for (uint32_t i = 0; i < type->fields.count; i++) {
        g_autofree char *field = g_strdup_printf("%s.%s", to, tm_c_member(writer, type->fields.at[i]));
        g_autofree char *item = g_strdup_printf("%s.as.list.items[%u]", value, i);
        tm_c_put_reading(writer, type->fields.at[i]->type, field, item);
    }
}

static void put_record_value(TmCWriter *writer, const TmType *type, const char *value, const char *from) {
    if (type->fields.count == 0) {
        TM_C_PUT(writer, "    (void)%s;\n    %s = trigmap_list_value(NULL, 0);\n", from, value);
        return;
    }
    /* Members are in lower case, so this can't be the name of one. */
    unsigned array = ++writer->arrays;
    TM_C_PUT(writer, "    trigmap_value Fields%u[%u];\n", array, type->fields.count);
    for (uint32_t i = 0; i < type->fields.count; i++) {
        g_autofree char *item = g_strdup_printf("Fields%u[%u]", array, i);
        g_autofree char *field = g_strdup_printf("%s.%s", from, tm_c_member(writer, type->fields.at[i]));
        tm_c_put_value(writer, type->fields.at[i]->type, item, field);
    }
    TM_C_PUT(writer, "    %s = trigmap_list_value(Fields%u, %u);\n", value, array, type->fields.count);
}

void tm_c_put_value(TmCWriter *writer, const TmType *type, const char *value, const char *from) {
    Passing passing = passing_of(type);
    if (tm_type_is_list(type)) {
        TM_C_PUT(writer, "    %s = %s;\n", value, from);
        return;
    }
    if (type->kind == TM_RECORD)
        put_record_value(writer, type, value, from);
    else
        TM_C_PUT(writer, "    %s.as.%s = %s%s;\n", value, passing.member, from, inner_member(writer, type));
    TM_C_PUT(writer, "    %s.kind = TRIGMAP_%s;\n", value, passing.kind);
}
