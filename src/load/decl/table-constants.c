/* Reads a constant from a table. A list or a table has a row for each element, and a record is one row. */
#include "load/decl/table-constants.h"

#include "load/decl/cells.h"
#include "load/expr/advice.h"
#include "load/expr/attributes.h"
#include "load/expr/expr.h"
#include "load/expr/fold.h"

/* As many as a spreadsheet has. */
enum { MOST_COLUMNS = 16384 };

/* What a column holds. */
typedef struct Leaf {
    const TmType *type;
    const TmDecl *decl; /* the field or option that heads it alone, or NULL */
} Leaf;

typedef struct ConstantReader {
    TmScope *scope;
    GArray *columns; /* of TmColumn, in the order in which a row's value takes them; a key's is the last */
    GArray *leaves;  /* of Leaf, one for each */
    TmTable *table;
} ConstantReader;

/* A record or a table inside a row spreads over several columns, such as `loot.gold` or `size.hard`. */
static uint32_t part_count(const TmType *type) {
    return type->kind == TM_RECORD ? type->fields.count : type->key->option_count;
}

static const TmDecl *part_decl(const TmType *type, uint32_t i) {
    return type->kind == TM_RECORD ? &type->fields.at[i]->decl : &type->key->options[i]->decl;
}

static const TmType *part_type(const TmType *type, uint32_t i) {
    return type->kind == TM_RECORD ? type->fields.at[i]->type : type->element;
}

static bool has_parts(const TmType *type) {
    return type->kind == TM_RECORD || type->kind == TM_TABLE;
}

static TmColumn *add_column(const ConstantReader *reader, const char *name, const TmType *type, const TmDecl *decl) {
    TmColumn column = {
        .name = name, .is_needed = true, .is_text = type->kind == TM_TEXT, .is_duration = type->kind == TM_DURATION};
    Leaf leaf = {type, decl};
    g_array_append_val(reader->columns, column);
    g_array_append_val(reader->leaves, leaf);
    return &g_array_index(reader->columns, TmColumn, reader->columns->len - 1);
}

/* False, with a report, if no table can hold the type. */
static bool add_columns(const ConstantReader *reader, const TmType *type, const char *name, const TmDecl *decl) {
    const TmScope *scope = reader->scope;
    TmSpan span = tm_attribute_span(scope->symbol->element, "type");
    if (reader->columns->len == MOST_COLUMNS) {
        TM_REPORT(scope, span, "limit-passed", "this type needs more than %d columns", MOST_COLUMNS);
        return false;
    }
    if (!has_parts(type)) {
        if (!tm_fits_in_cell(type))
            tm_help(TM_REPORT(scope, span, "type-mismatch", "'%s' is %s, which a cell can't hold", name,
                              tm_describe(scope, type)),
                    "a cell holds one plain value, or a list of them");
        add_column(reader, name, type, decl);
        return tm_fits_in_cell(type) && !tm_is_broken(type);
    }
    bool fits = true;
    for (uint32_t i = 0; i < part_count(type) && fits; i++) {
        const TmDecl *part = part_decl(type, i);
        const char *path =
            name != NULL ? tm_arena_printf(&scope->checker->scratch, "%s.%s", name, part->name) : part->name;
        fits = add_columns(reader, part_type(type, i), path, name == NULL && type->kind == TM_RECORD ? part : NULL);
    }
    return fits;
}

static bool has_column(const ConstantReader *reader, const char *name) {
    for (guint i = 0; i < reader->columns->len; i++)
        if (strcmp(g_array_index(reader->columns, TmColumn, i).name, name) == 0)
            return true;
    return false;
}

static bool plan_columns(const ConstantReader *reader, const TmVariable *constant, const TmType *row_type) {
    if (!add_columns(reader, row_type, has_parts(row_type) ? NULL : constant->decl.name, NULL))
        return false;
    if (!has_parts(row_type)) {
        g_array_index(reader->columns, TmColumn, 0).other_names[0] = "value";
        g_array_index(reader->columns, TmColumn, 0).other_names[1] = row_type->decl.name;
    }
    if (constant->type->kind == TM_TABLE) {
        const TmType *key = tm_index_type(constant->type);
        TmColumn *column = add_column(reader, has_column(reader, key->decl.name) ? "key" : key->decl.name, key, NULL);
        column->other_names[0] = "key";
        column->other_names[1] = "name";
    }
    return true;
}

/* Takes the columns from *next on. */
static TmExpr *read_value(const ConstantReader *reader, const TmRow *row, const TmType *type, guint *next) {
    if (!has_parts(type)) {
        TmColumn *column = &g_array_index(reader->columns, TmColumn, (*next)++);
        return tm_read_cell(reader->scope, reader->table, column, tm_cell_in(row, column), type);
    }
    TmExprKind kind = type->kind == TM_RECORD ? TM_EXPR_RECORD : TM_EXPR_LIST;
    TmExpr *expr = tm_new_expr(reader->scope, kind, type, row->span, part_count(type));
    for (uint32_t i = 0; i < expr->arg_count; i++)
        expr->args[i] = read_value(reader, row, part_type(type, i), next);
    return tm_finish(reader->scope, expr);
}

static TmExpr *read_row(const ConstantReader *reader, uint32_t index, const TmType *type) {
    guint next = 0;
    return read_value(reader, reader->table->rows[index], type, &next);
}

/* False, with a report, if the row has no key of its own. */
static bool place_row(const ConstantReader *reader, TmExpr *whole, uint32_t index) {
    TmScope *scope = reader->scope;
    TmColumn *keys = &g_array_index(reader->columns, TmColumn, reader->columns->len - 1);
    TmCell cell = tm_cell_in(reader->table->rows[index], keys);
    const TmExpr *key = tm_read_cell(scope, reader->table, keys, cell, tm_index_type(whole->type));
    TmExpr *value = read_row(reader, index, whole->type->element);
    if (key->constant == NULL)
        return false;
    if (key->decl == NULL) {
        TM_REPORT(scope, cell.span, "bad-value", "this row needs %s", tm_describe(scope, key->type));
        return false;
    }
    TmExpr **place = &whole->args[key->constant->i - tm_first_index(whole->type)];
    if (*place != NULL) {
        tm_note(TM_REPORT(scope, key->span, "duplicate-name", "'%s' has two rows", key->decl->name), (*place)->span,
                "the first is here");
        return false;
    }
    *place = value;
    return true;
}

/* A map has many unit types and tags that such a table isn't about, but each option of a preset needs its row. */
static TmExpr *read_keyed_rows(const ConstantReader *reader, const TmType *type, TmSpan span) {
    TmScope *scope = reader->scope;
    TmExpr *whole = tm_new_expr(scope, TM_EXPR_LIST, type, span, type->key->option_count);
    bool is_sound = reader->table->is_sound;
    for (uint32_t i = 0; i < reader->table->row_count; i++)
        is_sound &= place_row(reader, whole, i);
    TmExpr *zero = tm_new_expr(scope, TM_EXPR_LITERAL, type->element, reader->table->header->span, 0);
    zero->constant = type->element->zero;
    for (uint32_t i = 0; i < whole->arg_count && is_sound; i++) {
        is_sound = whole->args[i] != NULL || type->key->stands_for != NULL;
        if (!is_sound)
            TM_REPORT(scope, reader->table->header->span, "bad-table", "the table has no row for '%s'",
                      type->key->options[i]->decl.name);
        whole->args[i] = whole->args[i] != NULL ? whole->args[i] : zero;
    }
    return is_sound ? tm_finish(scope, whole) : tm_broken(scope, span);
}

static TmExpr *read_rows(const ConstantReader *reader, const TmType *type, TmSpan span) {
    const TmTable *table = reader->table;
    if (type->kind == TM_TABLE)
        return read_keyed_rows(reader, type, span);
    if (type->kind == TM_RECORD) {
        if (table->row_count == 1)
            return read_row(reader, 0, type);
        if (table->is_sound)
            tm_help(TM_REPORT(reader->scope, (table->row_count > 0 ? table->rows[1] : table->header)->span, "bad-table",
                              "a record takes one row, but the table has %u", table->row_count),
                    "for a list of them, write type=\"%s[]\"", type->decl.name);
        return tm_broken(reader->scope, span);
    }
    TmExpr *list = tm_new_expr(reader->scope, TM_EXPR_LIST, type, span, table->row_count);
    for (uint32_t i = 0; i < table->row_count; i++)
        list->args[i] = read_row(reader, i, type->element);
    return tm_finish(reader->scope, list);
}

/* False if a column is missing. */
static bool survey_columns(const ConstantReader *reader) {
    bool has_all = reader->table->header != NULL;
    for (guint i = 0; i < reader->columns->len; i++) {
        const TmColumn *column = &g_array_index(reader->columns, TmColumn, i);
        const Leaf *leaf = &g_array_index(reader->leaves, Leaf, i);
        has_all &= column->is_there;
        tm_survey_column(reader->table, column, leaf->type);
        if (column->is_there && leaf->decl != NULL)
            tm_use(reader->scope, leaf->decl, column->span);
    }
    return has_all;
}

static bool check_declaration(const TmScope *scope, const TmType *type) {
    const TmElement *element = scope->symbol->element;
    if (tm_attribute(element, "value") != NULL) {
        TM_REPORT(scope, tm_attribute_name_span(element, tm_attribute(element, "value")), "unknown-attribute",
                  "<constant> takes 'value' or 'file', not both");
        return false;
    }
    if (type->kind != TM_LIST && !has_parts(type) && !tm_is_broken(type))
        tm_help(TM_REPORT(scope, tm_attribute_span(element, "type"), "type-mismatch",
                          "a file gives a list, a table or a record, but this is %s", tm_describe(scope, type)),
                "for a row of the file to each element, write a type like 'wave[]' or 'int[difficulty]'");
    return type->kind == TM_LIST || has_parts(type);
}

TmExpr *tm_read_table_constant(TmScope *scope, const TmVariable *constant) {
    const TmType *type = constant->type;
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(TmColumn));
    g_autoptr(GArray) leaves = g_array_new(FALSE, FALSE, sizeof(Leaf));
    ConstantReader reader = {scope, columns, leaves, NULL};
    if (check_declaration(scope, type) &&
        plan_columns(&reader, constant, type->kind == TM_RECORD ? type : type->element))
        reader.table = tm_table_of(scope, scope->symbol->element,
                                   (TmColumns){(TmColumn *)(void *)columns->data, columns->len, false});
    if (reader.table == NULL || !survey_columns(&reader))
        return tm_broken(scope, constant->decl.span);
    TmSpan span = {reader.table->source, reader.table->header->span.start, reader.table->source->length};
    TmExpr *value = tm_require_constant(scope, read_rows(&reader, type, span), "this table");
    return reader.table->is_sound ? value : tm_broken(scope, span);
}
