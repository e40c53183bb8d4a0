/* Numbers, durations and truths from the text of a cell. The arithmetic is decimal, so 0.1 is exact. */
#include "load/table/numbers.h"

#include <string.h>

#define DIGITS "0123456789"

/* In lower case, with full-width and typographic characters as their plain ones. The caller frees it. */
static char *plain_form(const char *text) {
    if (g_str_is_ascii(text))
        return g_ascii_strdown(text, -1);
    g_autofree char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    GString *plain = g_string_new(NULL);
    for (const char *at = normal; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(plain, c == 0x2212 || c == 0x2013 ? '-' : c == 0x2019 ? '\'' : g_unichar_tolower(c));
    }
    return g_string_free(plain, FALSE);
}

static const char *skip_spaces(const char *at) {
    return at + strspn(at, " ");
}

static bool take(const char **at, char c) {
    bool found = **at == c;
    if (found)
        *at = skip_spaces(*at + 1);
    return found;
}

/* == Digits and marks == */

/* The digits of a number with the marks among them, as in 1.234,5. */
typedef struct Numeral {
    const char *start, *end;
    int exponent;
    bool has_exponent;
} Numeral;

static bool scan_numeral(const char **text, Numeral *numeral) {
    enum { LARGEST_EXPONENT = 400 };
    const char *at = *text;
    while (g_ascii_isdigit(*at) ||
           (*at != '\0' && strchr(at == *text ? ".," : ".,' ", *at) != NULL && g_ascii_isdigit(at[1])))
        at++;
    *numeral = (Numeral){.start = *text, .end = at};
    if (at == *text)
        return false;
    if (*at == 'e' && g_ascii_isdigit(at[1 + (at[1] == '+' || at[1] == '-')])) {
        char *end = NULL;
        gint64 exponent = g_ascii_strtoll(at + 1, &end, 10);
        numeral->exponent = (int)CLAMP(exponent, -LARGEST_EXPONENT, LARGEST_EXPONENT);
        numeral->has_exponent = true;
        at = end;
    }
    *text = skip_spaces(at);
    return true;
}

/* Whether it is well formed with this decimal mark: any other mark separates thousands. */
static bool reads_with(const Numeral *numeral, char mark) {
    const char *at = numeral->start;
    size_t first = strspn(at, DIGITS);
    at += first;
    if (at < numeral->end && *at != mark &&
        (first > 3 || *numeral->start == '0' || numeral->has_exponent || first == 0))
        return false;
    for (char separator = *at; at < numeral->end && *at != mark; at += 4)
        if (*at != separator || strspn(at + 1, DIGITS) != 3)
            return false;
    return at == numeral->end || at + 1 + strspn(at + 1, DIGITS) == numeral->end;
}

static bool has_mark(const Numeral *numeral, char mark) {
    return memchr(numeral->start, mark, numeral->end - numeral->start) != NULL;
}

void tm_note_decimal_mark(TmNotation *notation, const char *text) {
    if (strpbrk(text, ".,") == NULL && g_str_is_ascii(text))
        return;
    g_autofree char *plain = plain_form(text);
    const char *at = plain + strcspn(plain, DIGITS);
    Numeral numeral;
    if (!scan_numeral(&at, &numeral))
        return;
    bool by_point = reads_with(&numeral, '.'), by_comma = reads_with(&numeral, ',');
    notation->has_points |= by_point && !by_comma;
    notation->has_commas |= by_comma && !by_point;
}

bool tm_has_decimal_commas(const TmNotation *notation) {
    if (notation->decimal_mark != '\0')
        return notation->decimal_mark == ',';
    return !notation->has_points &&
           (notation->delimiter == ';' || (notation->delimiter != ',' && notation->has_commas));
}

/* For 1,200 and 1.200, which read both ways. Gives 0 if the table doesn't settle it. */
static char likely_mark(const TmNotation *notation, const Numeral *numeral, bool is_whole) {
    if (notation->decimal_mark != '\0')
        return notation->decimal_mark;
    if (tm_has_decimal_commas(notation))
        return notation->has_commas || (has_mark(numeral, ',') && !is_whole) ? ',' : '\0';
    if (has_mark(numeral, ',') || notation->has_commas)
        return '\0';
    /* Every locale writes tabs, and only a fixed number of decimals ends in a zero. */
    bool may_be_thousands = notation->delimiter != ',' && !notation->has_points && numeral->end[-1] == '0';
    return may_be_thousands ? '\0' : '.';
}

static TmCellFault find_mark(const TmNotation *notation, const Numeral *numeral, bool is_whole, char *mark) {
    bool by_point = reads_with(numeral, '.') && notation->decimal_mark != ',';
    bool by_comma = reads_with(numeral, ',') && notation->decimal_mark != '.';
    *mark = by_point ? '.' : ',';
    if (by_point && by_comma && (has_mark(numeral, '.') || has_mark(numeral, ',')))
        *mark = likely_mark(notation, numeral, is_whole);
    return !by_point && !by_comma ? TM_CELL_MALFORMED : *mark == '\0' ? TM_CELL_UNSURE_MARK : TM_CELL_IS_FINE;
}

/* The numeral times ten to a power, rounded to nearest. False on overflow. */
static bool scale(const Numeral *numeral, char mark, int power, int64_t *value) {
    int64_t places = numeral->exponent + power;
    for (const char *at = numeral->start; at < numeral->end && *at != mark; at++)
        places += g_ascii_isdigit(*at) != 0;
    *value = 0;
    for (const char *at = numeral->start; places >= 0; places--) {
        while (at < numeral->end && !g_ascii_isdigit(*at))
            at++;
        int digit = at < numeral->end ? *at++ - '0' : 0;
        if (places == 0)
            return tm_add(*value, digit >= 5, value);
        if (!tm_multiply(*value, 10, value) || !tm_add(*value, digit, value))
            return false;
    }
    return true;
}

/* == Numbers == */

typedef struct Number {
    Numeral numeral;
    char mark;
    bool is_negative;
} Number;

static const char *skip_currency(const char *at) {
    return g_unichar_type(g_utf8_get_char(at)) == G_UNICODE_CURRENCY_SYMBOL ? skip_spaces(g_utf8_next_char(at)) : at;
}

/* An apostrophe before it has kept a spreadsheet from taking it for a number, and accountants write -5 as (5). */
static TmCellFault scan_number(const TmNotation *notation, const char *at, bool is_whole, Number *number) {
    take(&at, '\'');
    at = skip_currency(at);
    bool in_parentheses = take(&at, '(');
    number->is_negative = in_parentheses || (!take(&at, '+') && take(&at, '-'));
    at = skip_currency(at);
    if (!scan_numeral(&at, &number->numeral))
        return TM_CELL_MALFORMED;
    number->numeral.exponent -= take(&at, '%') ? 2 : 0;
    at = skip_currency(at);
    if ((in_parentheses && !take(&at, ')')) || *at != '\0')
        return TM_CELL_MALFORMED;
    return find_mark(notation, &number->numeral, is_whole, &number->mark);
}

TmCellFault tm_parse_real(const TmNotation *notation, const char *text, TmReal *number) {
    g_autofree char *plain = plain_form(text);
    Number scanned;
    TmCellFault fault = scan_number(notation, plain, false, &scanned);
    if (fault != TM_CELL_IS_FINE)
        return fault;
    if (!scale(&scanned.numeral, scanned.mark, 4, number))
        return TM_CELL_TOO_LARGE;
    *number = scanned.is_negative ? -*number : *number;
    return TM_CELL_IS_FINE;
}

/* From twelve digits on, Excel saves only the six that it shows. */
static bool is_shortened(const Numeral *numeral) {
    return numeral->exponent >= 11 && numeral->end - numeral->start == sizeof "1.23457" - 1;
}

TmCellFault tm_parse_int(const TmNotation *notation, const char *text, int64_t *number) {
    g_autofree char *plain = plain_form(text);
    Number scanned;
    TmCellFault fault = scan_number(notation, plain, true, &scanned);
    if (fault != TM_CELL_IS_FINE)
        return fault;
    if (!scale(&scanned.numeral, scanned.mark, 0, number))
        return TM_CELL_TOO_LARGE;
    /* A formula may give 2.99999999999999 for 3. */
    TmReal real = 0;
    if (scale(&scanned.numeral, scanned.mark, 4, &real) && real % TM_ONE != 0)
        return TM_CELL_NOT_WHOLE;
    *number = scanned.is_negative ? -*number : *number;
    return is_shortened(&scanned.numeral) ? TM_CELL_SHORTENED : TM_CELL_IS_FINE;
}

/* == Durations == */

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE };

static bool is_among(const char *word, size_t length, const char *words) {
    for (const char *at = words; *at != '\0'; at = skip_spaces(at + strcspn(at, " ")))
        if (strcspn(at, " ") == length && strncmp(at, word, length) == 0)
            return true;
    return false;
}

/* In milliseconds; 0 if it is no unit. */
static int64_t unit_length(const char *word, size_t length) {
    static const struct {
        int64_t milliseconds;
        const char *words;
    } units[] = {{1, "ms msec millis millisecond milliseconds millisekunden 毫秒"},
                 {SECOND, "s sec secs second seconds sek sekunde sekunden 秒 秒钟"},
                 {MINUTE, "min m mins minute minutes minuten 分 分钟 分鐘"},
                 {HOUR, "h hr hrs hour hours std stunde stunden 时 時 小时 小時"}};
    length -= length > 0 && word[length - 1] == '.';
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
        if (is_among(word, length, units[i].words))
            return units[i].milliseconds;
    return 0;
}

bool tm_is_time_unit(const char *word) {
    g_autofree char *plain = plain_form(word);
    return unit_length(plain, strlen(plain)) > 0;
}

static bool add_time(const Numeral *numeral, char mark, int64_t unit, int64_t *total) {
    int64_t part = 0;
    bool fits = scale(numeral, mark, 9, &part) ? tm_scale(part, unit, 1000000000, &part)
                                               : scale(numeral, mark, 3, &part) && tm_scale(part, unit, 1000, &part);
    return fits && tm_add(*total, part, total);
}

/* 90, 1.5s, or 1 min 30 s. */
static TmCellFault read_amounts(const TmNotation *notation, const char *at, const char *column_unit, int64_t *total) {
    for (int64_t larger = 0; *at != '\0' || larger == 0;) {
        Numeral numeral;
        char mark = '\0';
        TmCellFault fault =
            scan_numeral(&at, &numeral) ? find_mark(notation, &numeral, false, &mark) : TM_CELL_MALFORMED;
        if (fault != TM_CELL_IS_FINE)
            return fault;
        size_t length = strcspn(at, DIGITS " ");
        bool is_bare = *at == '\0' && larger == 0;
        int64_t unit = is_bare ? unit_length(column_unit, strlen(column_unit)) : unit_length(at, length);
        if (unit == 0 && is_bare)
            return numeral.start + strspn(numeral.start, "0.,") == numeral.end ? TM_CELL_IS_FINE : TM_CELL_NO_UNIT;
        if (unit == 0 || (larger > 0 && unit >= larger))
            return TM_CELL_MALFORMED;
        if (!add_time(&numeral, mark, unit, total))
            return TM_CELL_TOO_LARGE;
        larger = unit;
        at = skip_spaces(at + length);
    }
    return TM_CELL_IS_FINE;
}

/* 0:01:30, 01:30.5 or 12:01:30 AM; and 1:30 if the column says which units those are. */
static TmCellFault read_clock(const char *at, const char *column_unit, int64_t *total) {
    int64_t parts[3] = {0}, fraction = 0;
    size_t count = 0;
    do {
        size_t digits = strspn(at, DIGITS);
        if (count == G_N_ELEMENTS(parts) || digits == 0 || digits > (count == 0 ? 9U : 2U))
            return TM_CELL_MALFORMED;
        parts[count++] = g_ascii_strtoll(at, NULL, 10);
        at += digits;
    } while (take(&at, ':'));
    Numeral numeral;
    bool has_fraction = (*at == '.' || *at == ',') && scan_numeral(&at, &numeral);
    if (has_fraction && !(reads_with(&numeral, *numeral.start) && scale(&numeral, *numeral.start, 3, &fraction)))
        return TM_CELL_MALFORMED;
    at = skip_spaces(at);
    bool has_half_day = is_among(at, strlen(at), "am pm") && parts[0] <= 12;
    if ((*at != '\0' && !has_half_day) || parts[1] >= 60 || parts[2] >= 60)
        return TM_CELL_MALFORMED;
    if (has_half_day)
        parts[0] = parts[0] % 12 + (*at == 'p' ? 12 : 0);
    bool says_minutes = is_among(column_unit, strlen(column_unit), "mm:ss m:ss min:s min:sec 分:秒");
    bool says_hours = is_among(column_unit, strlen(column_unit), "hh:mm h:mm h:min 时:分");
    bool has_hours = count == 3 || has_half_day || (says_hours && !has_fraction);
    /* A spreadsheet takes a typed 1:30 for hours and minutes, and saves it as 1:30:00. */
    if (has_hours ? says_minutes && parts[0] > 0 && parts[2] == 0 : !says_minutes && !has_fraction)
        return TM_CELL_UNSURE_CLOCK;
    *total = fraction + (has_hours ? parts[0] * HOUR + parts[1] * MINUTE + parts[2] * SECOND
                                   : parts[0] * MINUTE + parts[1] * SECOND);
    return TM_CELL_IS_FINE;
}

TmCellFault tm_parse_duration(const TmNotation *notation, const char *text, const char *unit, int64_t *milliseconds) {
    g_autofree char *plain = plain_form(text);
    g_autofree char *plain_unit = plain_form(unit != NULL ? unit : "");
    const char *column_unit = plain_unit + (g_str_has_prefix(plain_unit, "in ") ? strlen("in ") : 0);
    const char *at = plain;
    take(&at, '\'');
    bool is_negative = !take(&at, '+') && take(&at, '-');
    *milliseconds = 0;
    TmCellFault fault = strchr(at, ':') != NULL ? read_clock(at, column_unit, milliseconds)
                                                : read_amounts(notation, at, column_unit, milliseconds);
    *milliseconds = is_negative ? -*milliseconds : *milliseconds;
    return fault;
}

/* == Words == */

TmCellFault tm_parse_truth(const char *text, int64_t *truth) {
    g_autofree char *plain = plain_form(text);
    size_t length = strlen(plain);
    *truth = is_among(plain, length, "true 1 yes y x wahr ja vrai oui verdadero verdadeiro vero waar истина 真 是");
    bool is_false = is_among(plain, length, "false 0 no n falsch nein faux non falso onwaar ложь 假 否");
    return *truth || is_false ? TM_CELL_IS_FINE : TM_CELL_MALFORMED;
}

bool tm_is_spreadsheet_error(const char *text) {
    size_t length = strlen(text);
    if (text[0] == '#')
        return (length >= 5 && strspn(text, "#") == length) ||
               is_among(
                   text, length,
                   "#REF! #N/A #DIV/0! #VALUE! #NAME? #NUM! #NULL! #SPILL! #CALC! #ERROR! #BEZUG! #NV #WERT! #ZAHL! "
                   "#ÜBERLAUF! #KALK!");
    /* LibreOffice's own, such as Err:502. */
    const char *colon = strchr(text, ':');
    return colon != NULL && strlen(colon) == 4 && colon[1] == '5' && strspn(colon + 1, DIGITS) == 3 &&
           is_among(text, colon - text, "Err Fehler 错误");
}
