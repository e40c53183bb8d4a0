/* Turns cells into literals, and words what is wrong with them. */
#include "load/decl/cells.h"

#include "load/expr/advice.h"
#include "load/expr/attributes.h"
#include "load/expr/expr.h"
#include "load/expr/fold.h"
#include "load/expr/names.h"
#include "load/expr/types.h"

#include <inttypes.h>

/* A column is usually wrong in one way all the way down. */
enum { MOST_FAULTS = 10 };

typedef struct CellReader {
    TmScope *scope;
    TmArena *scratch;
    const TmNotation *notation;
    TmColumn *column;
} CellReader;

void tm_keep_table(TmLoad *load, TmTable *table) {
    table->next = load->tables;
    load->tables = table;
}

/* A file counts once against the limit on bytes, however many elements name it. */
static bool spend_on_reading(const TmScope *scope, const TmElement *element, const TmSource *source) {
    TmChecker *checker = scope->checker;
    if (checker->steps >= source->length) {
        checker->steps -= source->length;
        return true;
    }
    if (!checker->too_costly)
        TM_REPORT(scope, tm_attribute_span(element, "file"), "limit-passed",
                  "reading this table takes more steps than a map may while it loads");
    checker->too_costly = true;
    return false;
}

TmTable *tm_table_of(const TmScope *scope, const TmElement *element, TmColumns columns) {
    static const char *const marks[] = {"point", "comma", NULL};
    TmLoad *load = scope->checker->load;
    TmSource *source = g_hash_table_lookup(load->table_sources, element);
    if (source == NULL || !spend_on_reading(scope, element, source))
        return NULL;
    TmTable *table = tm_read_table(&load->arena, load->diagnostics, source, columns);
    tm_keep_table(load, table);
    int mark = tm_attribute(element, "decimal") != NULL ? tm_read_word(scope, element, "decimal", marks) : -1;
    if (mark >= 0)
        table->notation.decimal_mark = ".,"[mark];
    return table;
}

static bool is_numeric(const TmType *type) {
    return type->kind == TM_INT || type->kind == TM_REAL || type->kind == TM_DURATION || type->kind == TM_GAME_ID;
}

bool tm_fits_in_cell(const TmType *type) {
    if (type->kind == TM_LIST || type->kind == TM_PLAYER_SET)
        type = type->element;
    return type->element == NULL && type->kind != TM_RECORD && type->kind != TM_PHASE;
}

void tm_survey_column(TmTable *table, const TmColumn *column, const TmType *type) {
    for (uint32_t i = 0; i < table->row_count && is_numeric(type); i++)
        tm_note_decimal_mark(&table->notation, tm_cell_in(table->rows[i], column).text);
}

/* == Numbers == */

static void report_unsure_mark(const CellReader *reader, TmCell cell) {
    const char *mark = strpbrk(cell.text, ".,");
    const char *whole = mark != NULL ? tm_arena_strndup(reader->scratch, cell.text, mark - cell.text) : NULL;
    TmDiagnostic *error = TM_REPORT(reader->scope, cell.span, "ambiguous-value",
                                    "'%s' is ambiguous: its %s may be a decimal mark or a thousands separator",
                                    cell.text, mark != NULL && *mark == '.' ? "point" : "comma");
    tm_help(error,
            "write %s%s if it separates thousands, or give the element that names this file decimal=\"point\" or "
            "decimal=\"comma\"",
            whole != NULL ? whole : "it plainly", whole != NULL ? mark + 1 : "");
}

static bool looks_like_date(const char *text) {
    const char *digit = strpbrk(text, "0123456789");
    const char *joint = strpbrk(text + 1, "-/");
    return digit != NULL && ((joint != NULL && joint[1] != '\0') || strstr(text, ". ") != NULL ||
                             strchr(text, '.') != strrchr(text, '.') || strstr(text, "月") != NULL);
}

static void report_malformed(const CellReader *reader, TmCell cell, const TmType *type) {
    const char *wanted = type->kind == TM_BOOL       ? "true or false"
                         : type->kind == TM_DURATION ? "a duration"
                                                     : "a number";
    TmDiagnostic *error = TM_REPORT(reader->scope, cell.span, "bad-value", "'%s' is not %s", cell.text, wanted);
    if (cell.text[0] == '=')
        tm_help(error, "it is a formula: have the spreadsheet save the values that it shows");
    else if (type->kind != TM_BOOL && looks_like_date(cell.text))
        tm_help(error, "if the spreadsheet has made a date of it, format the column as numbers and type it again");
    else if (type->kind != TM_BOOL && reader->notation->decimal_mark != '\0' && strpbrk(cell.text, ".,") != NULL)
        tm_help(error, "the map says that this table's decimal mark is '%c'", reader->notation->decimal_mark);
    else if (type->kind == TM_DURATION)
        tm_help(error, "write it like 500ms, 1.5s, 2min, 1h or 0:01:30");
    else
        tm_help(error, "a cell holds a plain value, or is empty");
}

static void report_fault(const CellReader *reader, TmCell cell, const TmType *type, TmCellFault fault) {
    const TmScope *scope = reader->scope;
    const char *name = reader->column->name;
    if (fault == TM_CELL_UNSURE_MARK) {
        report_unsure_mark(reader, cell);
    } else if (fault == TM_CELL_NO_UNIT) {
        tm_help(TM_REPORT(scope, cell.span, "ambiguous-value",
                          "the duration '%s' has no unit, in its cell or its header", cell.text),
                "write %ss, or head the column '%s (s)'; the units are ms, s, min and h", cell.text, name);
        reader->column->faults = MOST_FAULTS;
    } else if (fault == TM_CELL_UNSURE_CLOCK) {
        tm_help(TM_REPORT(scope, cell.span, "ambiguous-value",
                          "'%s' is ambiguous: it may start with hours or with minutes", cell.text),
                "write all three parts, as in 0:01:30; for two, head the column '%s (mm:ss)' or '%s (h:mm)'", name,
                name);
    } else if (fault == TM_CELL_SHORTENED) {
        tm_help(TM_REPORT(scope, cell.span, "ambiguous-value", "'%s' is a long number that has lost its last digits",
                          cell.text),
                "format the column as text, or as numbers without decimals, and save it again");
    } else if (fault == TM_CELL_NOT_WHOLE) {
        tm_help(TM_REPORT(scope, cell.span, "bad-value", "'%s' is not a whole number", cell.text),
                "round it in the spreadsheet, or make '%s' a real", name);
    } else if (fault == TM_CELL_TOO_LARGE) {
        TM_REPORT(scope, cell.span, "out-of-range", "'%s' is too large for %s", cell.text, tm_describe(scope, type));
    } else {
        report_malformed(reader, cell, type);
    }
}

/* 50% is 0.5, which is hardly what `life_percent` means by it, and a 50 under "bonus (%)" may stand for either. */
static bool is_unsure_percentage(const CellReader *reader, TmCell cell, const TmType *type) {
    const TmColumn *column = reader->column;
    bool has_sign = g_str_has_suffix(cell.text, "%") || g_str_has_suffix(cell.text, "％");
    bool counts_percent = g_str_has_suffix(column->name, "percent") || g_str_has_suffix(column->name, "_pct");
    bool header_has_sign = g_strcmp0(column->unit, "%") == 0 || g_strcmp0(column->unit, "％") == 0;
    if (has_sign ? !counts_percent : !header_has_sign || counts_percent || type->kind != TM_REAL)
        return false;
    TmDiagnostic *error =
        TM_REPORT(reader->scope, cell.span, "ambiguous-value",
                  "'%s' is ambiguous: '%s' may count in percent, or in wholes", cell.text, column->name);
    tm_help(error, "%s",
            has_sign ? "50% would be 0.5: write the plain number that the map should see"
                     : "write 50% in the cell for 0.5, or take the % out of the header for 50");
    return true;
}

/* Under "life (k)", a 5 is hardly 5. */
static bool has_scale_in_header(const CellReader *reader) {
    static const char *const scales[] = {"k",   "thousand", "thousands", "in thousands", "x1000",   "1000",
                                         "tsd", "tsd.",     "mio",       "mio.",         "million", "millions",
                                         "千",  "万",       "萬",        "亿",           NULL};
    TmColumn *column = reader->column;
    g_autofree char *unit = column->unit != NULL ? g_ascii_strdown(column->unit, -1) : NULL;
    if (unit == NULL || !tm_name_among(unit, scales))
        return false;
    tm_help(TM_REPORT(reader->scope, column->span, "ambiguous-value",
                      "the header's '%s' is ambiguous: the map may want the cells' numbers, or multiples of them",
                      column->unit),
            "write the numbers that the map should see, and take it out of the header");
    column->faults = MOST_FAULTS;
    return true;
}

static TmExpr *read_number(const CellReader *reader, TmCell cell, const TmType *type) {
    TmSlot value = {0};
    TmCellFault fault = type->kind == TM_BOOL   ? tm_parse_truth(cell.text, &value.i)
                        : type->kind == TM_REAL ? tm_parse_real(reader->notation, cell.text, &value.i)
                        : type->kind == TM_DURATION
                            ? tm_parse_duration(reader->notation, cell.text, reader->column->unit, &value.i)
                            : tm_parse_int(reader->notation, cell.text, &value.i);
    if (fault != TM_CELL_IS_FINE)
        report_fault(reader, cell, type, fault);
    if (fault != TM_CELL_IS_FINE ||
        (value.i != 0 && (is_unsure_percentage(reader, cell, type) || has_scale_in_header(reader))))
        return tm_broken(reader->scope, cell.span);
    return tm_literal(reader->scope, type, cell.span, value);
}

/* == Names and texts == */

static TmExpr *zero_of(const CellReader *reader, TmCell cell, const TmType *type) {
    TmExpr *expr = tm_new_expr(reader->scope, TM_EXPR_LITERAL, type, cell.span, 0);
    expr->constant = type->zero;
    return expr;
}

static const TmDecl *find_named(const TmScope *scope, const char *name, const TmType *type) {
    if (type->kind == TM_PRESET)
        return (const TmDecl *)tm_find_option(scope, type, name);
    const TmSymbol *symbol = tm_find(scope, name, TM_AS_VALUE);
    return symbol != NULL ? symbol->decl : NULL;
}

static TmExpr *read_name(const CellReader *reader, TmCell cell, const TmType *type) {
    TmScope *scope = reader->scope;
    const char *name = tm_name_copy(reader->scratch, cell.text, strlen(cell.text));
    const TmDecl *decl = find_named(scope, name, type);
    if (decl == NULL && tm_type_can_be_none(type) && g_ascii_strcasecmp(name, "none") == 0)
        return zero_of(reader, cell, type);
    if (decl == NULL) {
        tm_report_unknown(scope, name, cell.span, TM_AS_VALUE, type);
        return tm_broken(scope, cell.span);
    }
    if (tm_value_type(scope, decl) != type || (tm_decl_is_variable(decl) && decl->category != TRIGMAP_POINTS)) {
        TM_REPORT(scope, cell.span, "type-mismatch", "'%s' is %s, not %s", name, tm_describe_decl(decl),
                  tm_describe(scope, type));
        return tm_broken(scope, cell.span);
    }
    tm_use(scope, decl, cell.span);
    return decl->category == TRIGMAP_POINTS ? tm_variable_expr(scope, (TmVariable *)decl, cell.span)
                                            : tm_decl_expr(scope, decl, cell.span);
}

static TmExpr *read_text(const CellReader *reader, TmCell cell, const TmType *type) {
    const TmChecker *checker = reader->scope->checker;
    size_t length = strlen(cell.text);
    if (length > checker->load->limits.text_bytes) {
        TM_REPORT(reader->scope, cell.span, "limit-passed", "the text is longer than %" PRIu64 " bytes",
                  checker->load->limits.text_bytes);
        return tm_broken(reader->scope, cell.span);
    }
    return tm_literal(reader->scope, type, cell.span,
                      (TmSlot){.text = tm_text_constant(&checker->map->arena, cell.text, length)});
}

void tm_read_cell_names(const TmScope *scope, TmCell cell, GArray *names) {
    tm_cell_split(&scope->checker->scratch, cell, " ,;|\t\n\u00a0\u3000，；、", names);
}

/* == Lists and points == */

#define SEPARATORS ";|\n；、"

static TmCell inside_brackets(const CellReader *reader, TmCell cell, const char *pair) {
    size_t length = strlen(cell.text);
    if (length < 2 || cell.text[0] != pair[0] || strchr(cell.text, pair[1]) != cell.text + length - 1)
        return cell;
    return (TmCell){tm_arena_strndup(reader->scratch, cell.text + 1, length - 2),
                    {cell.span.source, cell.span.start + 1, cell.span.end - 1}};
}

/* A comma separates numbers too, unless it may be a part of one. */
static void split_numbers(const CellReader *reader, TmCell cell, GArray *items) {
    TmReal number = 0;
    bool has_own_commas = strpbrk(cell.text, ";|\n") != NULL ||
                          (strstr(cell.text, ", ") == NULL && tm_has_decimal_commas(reader->notation)) ||
                          tm_parse_real(reader->notation, cell.text, &number) == TM_CELL_UNSURE_MARK;
    tm_cell_split(reader->scratch, cell, has_own_commas ? SEPARATORS : SEPARATORS ",，", items);
}

static TmExpr *read_point(const CellReader *reader, TmCell cell, const TmType *type) {
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(TmCell));
    split_numbers(reader, inside_brackets(reader, cell, "()"), items);
    if (items->len < 2 || items->len > 3) {
        tm_help(TM_REPORT(reader->scope, cell.span, "bad-value", "'%s' is not a point", cell.text),
                "name a <point>, or write its coordinates like (3; 4)");
        return tm_broken(reader->scope, cell.span);
    }
    TmReal coordinates[3] = {0};
    for (guint i = 0; i < items->len; i++) {
        TmExpr *part = read_number(reader, g_array_index(items, TmCell, i), tm_type_of(reader->scope, TM_REAL));
        if (part->constant == NULL)
            return part;
        coordinates[i] = part->constant->i;
    }
    TmSlot *slots = TM_MAKE_ARRAY(reader->scope, TmSlot, TM_POINT_WIDTH);
    if (!tm_point_make(coordinates[0], coordinates[1], coordinates[2], slots)) {
        TM_REPORT(reader->scope, cell.span, "out-of-range", "a coordinate must be within ±100,000");
        return tm_broken(reader->scope, cell.span);
    }
    TmExpr *expr = zero_of(reader, cell, type);
    expr->constant = slots;
    return expr;
}

static TmExpr *read_plain(const CellReader *reader, TmCell cell, const TmType *type) {
    if (cell.text[0] == '\0')
        return zero_of(reader, cell, type);
    if (!tm_check_cell(reader->scope->checker->load->diagnostics, cell))
        return tm_broken(reader->scope, cell.span);
    if (type->kind == TM_TEXT)
        return read_text(reader, cell, type);
    if (is_numeric(type) || type->kind == TM_BOOL)
        return read_number(reader, cell, type);
    bool has_coordinates = type->kind == TM_POINT && tm_name_end(cell.text, 0, strlen(cell.text)) == 0;
    return has_coordinates ? read_point(reader, cell, type) : read_name(reader, cell, type);
}

static TmExpr *read_list(const CellReader *reader, TmCell cell, const TmType *type) {
    TmScope *scope = reader->scope;
    const TmType *element = type->element;
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(TmCell));
    if (element->kind == TM_TEXT || element->kind == TM_POINT)
        tm_cell_split(reader->scratch, cell, SEPARATORS, items);
    else if (is_numeric(element))
        split_numbers(reader, inside_brackets(reader, cell, "[]"), items);
    else
        tm_read_cell_names(scope, inside_brackets(reader, cell, "[]"), items);
    TmExpr *list = tm_new_expr(scope, TM_EXPR_LIST, tm_list_of(scope, element, cell.span), cell.span, items->len);
    for (guint i = 0; i < items->len; i++) {
        list->args[i] = read_plain(reader, g_array_index(items, TmCell, i), element);
        if (list->args[i]->constant == NULL)
            return list->args[i];
    }
    tm_finish(scope, list);
    list = list->type != type ? tm_combine(scope, TM_EXPR_CONVERT, type, cell.span, list, NULL) : list;
    return tm_require_constant(scope, list, "this list");
}

TmExpr *tm_read_cell(TmScope *scope, const TmTable *table, TmColumn *column, TmCell cell, const TmType *type) {
    CellReader reader = {scope, &scope->checker->scratch, &table->notation, column};
    if (tm_is_broken(type) || column->faults >= MOST_FAULTS)
        return tm_broken(scope, cell.span);
    cell = (type->kind == TM_TEXT ? tm_cell_trimmed_as_text : tm_cell_trimmed)(reader.scratch, cell);
    TmExpr *value = tm_type_is_list(type) ? read_list(&reader, cell, type) : read_plain(&reader, cell, type);
    column->faults += value->constant == NULL;
    return value;
}
