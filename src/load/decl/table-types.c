/* Reads unit types from a table whose headers are fields of units. */
#include "load/decl/table-types.h"

#include "load/decl/cells.h"
#include "load/expr/advice.h"
#include "load/expr/attributes.h"

enum { NAME, WAS, DOC, TAGS, BEHAVE, FIRST_FIELD };

typedef struct TypeTable {
    TmTable *table;
    TmColumns columns;
    const TmVariable **fields; /* by column, once the first row has been resolved; NULL where there is none */
} TypeTable;

typedef struct TypeRow {
    TmElement element; /* first, so that the two pointers convert */
    TypeTable *types;
    const TmRow *row;
} TypeRow;

bool tm_is_unit_type_row(const TmElement *element) {
    return element->parent != NULL && tm_is_named(element->parent, "unit_types");
}

/* == Declaring == */

/* The rows are declared in their place in the file, before later properties are, so the columns come from elements. */
static void add_property(TmArena *arena, GArray *columns, const TmElement *element) {
    const char *name = tm_is_named(element, "property") ? tm_value_of(element, "name") : NULL;
    if (name == NULL || tm_value_is(element, "of", "player"))
        return;
    if (element->source->embedded && (tm_attribute(element, "read_only") != NULL || strcmp(name, "type") == 0))
        return;
    TmPhrase phrase = tm_phrase_trimmed(tm_phrase_of_attribute(element, tm_attribute(element, "name")));
    TmColumn column = {.name = tm_name_copy(arena, name + phrase.start, phrase.end - phrase.start),
                       .is_text = tm_value_is(element, "type", "text"),
                       .is_duration = tm_value_is(element, "type", "duration")};
    g_array_append_val(columns, column);
}

static TmColumns list_columns(TmLoad *load) {
    static const TmColumn own[FIRST_FIELD] = {
        [NAME] = {.name = "name", .other_names = {"unit_type", "type"}, .is_needed = true},
        [WAS] = {.name = "was"},
        [DOC] = {.name = "doc", .is_text = true},
        [TAGS] = {.name = "tags"},
        [BEHAVE] = {.name = "behave", .other_names = {"behaviors", "behavior"}}};
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(TmColumn));
    g_array_append_vals(columns, own, FIRST_FIELD);
    for (guint i = 0; i < load->declarations->len; i++)
        add_property(&load->arena, columns, load->declarations->pdata[i]);
    for (guint i = 0; i <= load->vocabularies->len; i++) {
        const TmElement *root = i < load->vocabularies->len ? load->vocabularies->pdata[i] : load->built_in;
        TM_EACH_CHILD(child, root) {
            add_property(&load->arena, columns, child);
        }
    }
    return (TmColumns){tm_arena_copy(&load->arena, columns->data, columns->len * sizeof(TmColumn)), columns->len,
                       false};
}

static void add_attribute(TmElement *element, const char *name, TmCell cell) {
    uint32_t start = cell.span.start;
    element->attributes[element->attribute_count++] =
        (TmAttribute){name, cell.text, start, cell.span.end, start, start + (uint32_t)strlen(cell.text), NULL};
}

static TmElement element_at(TmArena *arena, const char *name, TmSpan span, TmElement *parent, uint32_t attributes) {
    return (TmElement){.name = name,
                       .source = span.source,
                       .start = span.start,
                       .tag_end = span.end,
                       .end = span.end,
                       .name_start = span.start,
                       .name_end = span.end,
                       .attributes = TM_NEW_ARRAY(arena, TmAttribute, attributes),
                       .parent = parent};
}

static void add_behaviors(TmLoad *load, TmElement *type, TmCell cell) {
    g_autoptr(GArray) calls = g_array_new(FALSE, FALSE, sizeof(TmCell));
    if (tm_check_cell(load->diagnostics, cell))
        tm_cell_split(&load->arena, cell, " ,;|\t\n\u00a0\u3000，；、", calls);
    TmElement **link = &type->children;
    for (guint i = 0; i < calls->len; i++) {
        TmCell call = g_array_index(calls, TmCell, i);
        *link = TM_NEW(&load->arena, TmElement);
        **link = element_at(&load->arena, "behave", call.span, type, 1);
        add_attribute(*link, "as", call);
        link = &(*link)->next;
    }
}

/* NULL, with a report, if the row has no name. */
static TypeRow *make_row(TmLoad *load, TypeTable *types, const TmRow *row, const TmElement *parent) {
    TypeRow *made = TM_NEW(&load->arena, TypeRow);
    *made = (TypeRow){element_at(&load->arena, "unit_type", row->span, (TmElement *)parent, DOC + 1), types, row};
    for (int i = NAME; i <= DOC; i++) {
        TmCell cell = tm_cell_trimmed(&load->arena, tm_cell_in(row, &types->columns.at[i]));
        if (i == NAME && cell.text[0] == '\0')
            tm_help(tm_error(load->diagnostics, cell.span, "bad-name", "this row's unit type has no name"),
                    "a row that starts with '#' is left out");
        if (cell.text[0] != '\0' && tm_check_cell(load->diagnostics, cell))
            add_attribute(&made->element, types->columns.at[i].name, cell);
        else if (i == NAME)
            return NULL;
    }
    add_behaviors(load, &made->element, tm_cell_in(row, &types->columns.at[BEHAVE]));
    return made;
}

const TmElement *tm_unit_type_rows(TmChecker *checker, const TmElement *element) {
    TmLoad *load = checker->load;
    TypeTable *types = TM_NEW(&load->arena, TypeTable);
    types->columns = list_columns(load);
    types->table = tm_table_of(&(TmScope){.checker = checker}, element, types->columns);
    bool has_names = types->table != NULL && types->columns.at[NAME].is_there;
    load->files_missing |= !has_names || !types->table->is_sound;
    TmElement *first = NULL;
    TmElement **link = &first;
    for (uint32_t i = 0; has_names && i < types->table->row_count; i++) {
        TypeRow *row = make_row(load, types, types->table->rows[i], element);
        load->files_missing |= row == NULL;
        if (row != NULL) {
            *link = &row->element;
            link = &row->element.next;
        }
    }
    return first;
}

/* == Resolving == */

void tm_read_row_tags(const TmScope *scope, GPtrArray *tags) {
    const TypeRow *row = (const TypeRow *)scope->symbol->element;
    TmCell cell = tm_cell_in(row->row, &row->types->columns.at[TAGS]);
    g_autoptr(GArray) names = g_array_new(FALSE, FALSE, sizeof(TmCell));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    if (tm_check_cell(scope->checker->load->diagnostics, cell))
        tm_read_cell_names(scope, cell, names);
    for (guint i = 0; i < names->len; i++) {
        TmCell name = g_array_index(names, TmCell, i);
        TmDecl *tag =
            tm_refer(scope, tm_name_copy(&scope->checker->scratch, name.text, strlen(name.text)), name.span, TM_AS_TAG);
        if (tag != NULL && g_hash_table_add(seen, tag))
            g_ptr_array_add(tags, tag);
    }
}

static void find_fields(const TmScope *scope, TypeTable *types) {
    types->fields = TM_NEW_ARRAY(&scope->checker->load->arena, const TmVariable *, types->columns.count);
    for (uint32_t i = FIRST_FIELD; i < types->columns.count; i++) {
        const TmColumn *column = &types->columns.at[i];
        const TmVariable *field =
            column->is_there ? tm_map_find(scope->checker->map, TRIGMAP_UNIT_FIELDS, column->name) : NULL;
        if (field == NULL)
            continue;
        tm_use(scope, &field->decl, column->span);
        tm_survey_column(types->table, column, field->type);
        if (tm_fits_in_cell(field->type))
            types->fields[i] = field;
        else
            TM_REPORT(scope, column->span, "type-mismatch", "'%s' is %s, which a cell can't hold", column->name,
                      tm_describe(scope, field->type));
    }
}

TmInitialValue *tm_read_row_values(TmScope *scope) {
    const TypeRow *row = (const TypeRow *)scope->symbol->element;
    TypeTable *types = row->types;
    if (types->fields == NULL)
        find_fields(scope, types);
    TmInitialValue *values = NULL;
    TmInitialValue **link = &values;
    for (uint32_t i = FIRST_FIELD; i < types->columns.count; i++) {
        TmColumn *column = &types->columns.at[i];
        TmCell cell = tm_cell_in(row->row, column);
        if (types->fields[i] == NULL || tm_cell_trimmed(&scope->checker->scratch, cell).text[0] == '\0')
            continue;
        *link = TM_MAKE(scope, TmInitialValue);
        (*link)->field = types->fields[i];
        (*link)->value = tm_read_cell(scope, types->table, column, cell, types->fields[i]->type);
        link = &(*link)->next;
    }
    return values;
}
