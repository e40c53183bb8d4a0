/* Reads the names of types, and lays out records. */
#include "load/expr/types.h"

#include "load/expr/attributes.h"

#include <string.h>

enum { MOST_NESTING = 32, WIDEST_RECORD = 4096, LARGEST_ZERO = 1 << 20 };

TmOption *tm_find_option(const TmScope *scope, const TmType *preset, const char *name) {
    trigmap_category category = TRIGMAP_TAGS;
    if (preset->stands_for != NULL && tm_kind_category(preset->stands_for->kind, &category)) {
        const TmDecl *decl = tm_map_find(scope->checker->map, category, name);
        return decl != NULL ? preset->options[decl->id - 1] : NULL;
    }
    return g_hash_table_lookup(tm_symbol_of(scope->checker, &preset->decl)->names, name);
}

static uint32_t nesting_of(const TmChecker *checker, const TmType *type) {
    uint32_t levels = 0;
    for (; type->element != NULL; type = type->element)
        levels++;
    return levels + (type->kind == TM_RECORD ? tm_symbol_of(checker, &type->decl)->nesting : 0);
}

/* The slots that a copy of the type's zero takes. */
static uint64_t size_of(const TmChecker *checker, const TmType *type) {
    if (type->kind == TM_TABLE)
        return MAX(type->key->option_count, 1) * size_of(checker, type->element);
    return type->kind == TM_RECORD ? tm_symbol_of(checker, &type->decl)->size : type->width;
}

static const TmType *too_nested(const TmScope *scope, TmSpan span) {
    TM_REPORT(scope, span, "limit-passed", "lists, tables and records may stand at most %d deep in each other",
              MOST_NESTING);
    return tm_type_of(scope, TM_BROKEN);
}

const TmType *tm_list_of(const TmScope *scope, const TmType *element, TmSpan span) {
    if (nesting_of(scope->checker, element) >= MOST_NESTING)
        return too_nested(scope, span);
    return tm_is_broken(element) ? element : tm_list_type(scope->checker->map, element);
}

/* The type with its width known, or else the broken one. */
static const TmType *completed(const TmScope *scope, const TmType *type, TmSpan span) {
    TmChecker *checker = scope->checker;
    if (type->kind != TM_RECORD)
        return type;
    TmSymbol *symbol = tm_symbol_of(checker, &type->decl);
    if (symbol->layout == TM_RESOLVING) {
        TmDiagnostic *error =
            TM_REPORT(scope, span, "circular-declaration", "the record '%s' contains itself", type->decl.name);
        tm_help(error,
                "not even a list may lead back to it; keep such records in one list, and refer to them by index");
        return tm_type_of(scope, TM_BROKEN);
    }
    if (symbol->layout == TM_UNRESOLVED && checker->depth >= MOST_NESTING)
        return too_nested(scope, span);
    tm_lay_out_record(checker, symbol);
    return type;
}

/* The preset that stands for all unit types or all tags. A map has it only if one of its tables needs it. */
static const TmType *key_for(TmChecker *checker, const TmType *declared) {
    TmMap *map = checker->map;
    TmType *key = tm_map_built_in(map, TRIGMAP_TYPES, declared->decl.name);
    if (key != NULL)
        return key;
    const GPtrArray *decls = map->decls[declared->kind == TM_TAG ? TRIGMAP_TAGS : TRIGMAP_UNIT_TYPES];
    TmSymbol *symbol = TM_NEW(&checker->load->arena, TmSymbol);
    key = TM_NEW(&map->arena, TmType);
    g_ptr_array_add(checker->symbols, symbol);
    *symbol = (TmSymbol){.decl = &key->decl, .progress = TM_RESOLVED};
    *key = (TmType){.decl = {.name = declared->decl.name,
                             .order = checker->symbols->len,
                             .category = TRIGMAP_TYPES,
                             .origin = TRIGMAP_BUILT_IN},
                    .kind = TM_PRESET,
                    .options = TM_NEW_ARRAY(&map->arena, TmOption *, decls->len),
                    .option_count = decls->len,
                    .stands_for = declared};
    for (guint i = 0; i < decls->len; i++) {
        TmOption *option = key->options[i] = TM_NEW(&map->arena, TmOption);
        *option = (TmOption){.decl = *(const TmDecl *)decls->pdata[i], .preset = key, .place = i, .host_id = i};
        option->decl.category = TM_OPTIONS;
        option->decl.id = 0;
    }
    tm_type_complete(map, key);
    tm_map_add(map, &key->decl);
    return key;
}

static const TmType *table_of(const TmScope *scope, const TmType *element, const TmType *key, TmSpan span) {
    TmChecker *checker = scope->checker;
    if (tm_is_broken(element) || tm_is_broken(key))
        return tm_type_of(scope, TM_BROKEN);
    /* A vocabulary's types must be the same in every map. */
    bool is_maps = scope->symbol->decl->origin == TRIGMAP_FROM_MAP;
    if (is_maps && (key->kind == TM_UNIT_TYPE || key->kind == TM_TAG))
        key = key_for(checker, key);
    if (key->kind != TM_PRESET) {
        TmDiagnostic *error =
            TM_REPORT(scope, span, "type-mismatch", "a table is indexed by a preset%s, which '%s' is not",
                      is_maps ? ", 'unit_type' or 'tag'" : "", key->decl.name);
        tm_help(error, "a list is written '%s[]'", element->decl.name);
        return tm_type_of(scope, TM_BROKEN);
    }
    if (nesting_of(checker, element) >= MOST_NESTING)
        return too_nested(scope, span);
    uint64_t size = key->option_count * size_of(checker, element);
    if (size > LARGEST_ZERO || size > checker->steps) {
        TM_REPORT(scope, span, "limit-passed", "%s",
                  size > LARGEST_ZERO ? "a table may hold at most 1,048,576 values"
                                      : "the map's tables are too large together");
        return tm_type_of(scope, TM_BROKEN);
    }
    guint known = g_hash_table_size(checker->map->made_types);
    const TmType *table = tm_table_type(checker->map, element, key);
    checker->steps -= g_hash_table_size(checker->map->made_types) > known ? size : 0;
    return table;
}

static const TmType *named_type(const TmScope *scope, const TmPhrase *phrase, size_t start, size_t end) {
    const char *name = tm_name_copy(&scope->checker->scratch, phrase->text + start, end - start);
    const TmSymbol *symbol = tm_find(scope, name, TM_AS_TYPE);
    if (symbol == NULL || symbol->decl == NULL) {
        for (TmKind kind = TM_BOOL; kind < TM_SIMPLE_KIND_COUNT; kind++)
            if (strcmp(tm_type_of(scope, kind)->decl.name, name) == 0)
                return tm_type_of(scope, kind);
    }
    TmSpan span = tm_phrase_span(phrase, start, end);
    const TmDecl *decl = tm_refer(scope, name, span, TM_AS_TYPE);
    return decl != NULL ? completed(scope, (const TmType *)decl, span) : tm_type_of(scope, TM_BROKEN);
}

static const TmType *pattern_type(const TmScope *scope, const char *text) {
    static const char *const patterns[] = {"T", "T[]", "number", "place", "name", "call", "type", "words"};
    for (size_t i = 0; i < G_N_ELEMENTS(patterns); i++) {
        if (strcmp(text, patterns[i]) == 0) {
            TmType *type = TM_MAKE(scope, TmType);
            *type = (TmType){.decl = {.name = patterns[i], .category = TRIGMAP_TYPES}, .kind = TM_PATTERN};
            tm_type_complete(scope->checker->map, type);
            return type;
        }
    }
    return NULL;
}

static size_t skip_spaces(const TmPhrase *phrase, size_t at) {
    while (at < phrase->end && g_ascii_isspace(phrase->text[at]))
        at++;
    return at;
}

static const TmType *bad_type(const TmScope *scope, const TmPhrase *phrase, size_t at) {
    TmSpan span =
        at < phrase->end ? tm_phrase_span(phrase, at, phrase->end) : tm_attribute_span(phrase->element, "type");
    TmDiagnostic *error = TM_REPORT(scope, span, "expression-syntax", "this is not the name of a type");
    tm_help(error,
            "types are written like int, a list like int[], and a table like int[difficulty], in plain brackets");
    return tm_type_of(scope, TM_BROKEN);
}

const TmType *tm_read_type_in(const TmScope *scope, const TmElement *element, const char *name) {
    const TmAttribute *attribute = tm_attribute(element, name);
    if (attribute == NULL)
        return tm_type_of(scope, TM_BROKEN);
    const TmType *type = scope->symbol->decl->origin == TRIGMAP_BUILT_IN ? pattern_type(scope, attribute->value) : NULL;
    if (type != NULL)
        return type;
    TmPhrase phrase = tm_phrase_trimmed(tm_phrase_of_attribute(element, attribute));
    size_t at = tm_name_end(phrase.text, phrase.start, phrase.end);
    if (at == phrase.start || (at < phrase.end && phrase.text[skip_spaces(&phrase, at)] != '['))
        return bad_type(scope, &phrase, at);
    type = named_type(scope, &phrase, phrase.start, at);
    while ((at = skip_spaces(&phrase, at)) < phrase.end && !tm_is_broken(type)) {
        size_t key = skip_spaces(&phrase, at + 1);
        size_t key_end = tm_name_end(phrase.text, key, phrase.end);
        size_t closer = skip_spaces(&phrase, key_end);
        if (phrase.text[at] != '[' || phrase.text[closer] != ']')
            return bad_type(scope, &phrase, at);
        TmSpan span = tm_phrase_span(&phrase, phrase.start, closer + 1);
        type = key == key_end ? tm_list_of(scope, type, span)
                              : table_of(scope, type, named_type(scope, &phrase, key, key_end), span);
        at = closer + 1;
    }
    return type;
}

static const TmType *field_type(const TmScope *scope, const TmElement *element, uint32_t width) {
    TmSymbol *record = scope->symbol;
    TmSpan span = tm_attribute_span(element, "type");
    const TmType *type = tm_read_type(scope, element);
    if (nesting_of(scope->checker, type) >= MOST_NESTING)
        return too_nested(scope, span);
    if (width + type->width > WIDEST_RECORD || record->size + size_of(scope->checker, type) > LARGEST_ZERO) {
        if (!scope->checker->too_wide) {
            TmDiagnostic *error =
                TM_REPORT(scope, span, "limit-passed", "the record '%s' is too large", record->decl->name);
            tm_help(error, "with the records in it, it may have %d fields, a point counting as two; use a list",
                    WIDEST_RECORD);
        }
        scope->checker->too_wide = true;
        return tm_type_of(scope, TM_BROKEN);
    }
    return type;
}

void tm_lay_out_record(TmChecker *checker, TmSymbol *symbol) {
    if (symbol->layout != TM_UNRESOLVED)
        return;
    TmType *record = (TmType *)symbol->decl;
    TmScope scope = tm_scope_of(checker, symbol);
    uint32_t width = 0;
    symbol->layout = TM_RESOLVING;
    symbol->nesting = 1;
    checker->depth++;
    for (uint32_t i = 0; i < record->fields.count; i++) {
        TmVariable *field = record->fields.at[i];
        field->type = field_type(&scope, tm_symbol_of(checker, &field->decl)->element, width);
        width += field->type->width;
        symbol->size += (uint32_t)size_of(checker, field->type);
        symbol->nesting = MAX(symbol->nesting, nesting_of(checker, field->type) + 1);
    }
    checker->depth--;
    symbol->size = CLAMP(symbol->size, 1, LARGEST_ZERO);
    record->fields = tm_variables_lay_out(checker->map, record->fields.at, record->fields.count);
    tm_type_complete(checker->map, record);
    symbol->layout = TM_RESOLVED;
}
