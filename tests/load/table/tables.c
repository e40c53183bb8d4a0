/* Tables from spreadsheets, through a host's reader. Each form is compared with the same value written in the map. */
#include "load/load.h"
#include "load/table/guard.h"
#include "model/values.h"
#include "support/suite.h"

#define DECLARATIONS                                                                                                    \
    "<tag name='big'/><tag name='slow'/><unit_type name='rat'/><unit_type name='狼'/><point name='gate' x='1' y='2'/>" \
    "<preset name='level'><option name='easy'/><option name='hard'/></preset>"                                          \
    "<record name='wave'><field name='kind' type='unit_type'/><field name='group_size' type='int'/>"                    \
    "<field name='power' type='real'/><field name='gap' type='duration'/></record>"                                     \
    "<record name='boss'><field name='title' type='text'/><field name='size' type='int[level]'/></record>"              \
    "<property name='loot' type='int' value='7'/><property name='flies' type='bool'/>"                                  \
    "<behavior name='shy'><param name='far' type='int' value='1'/><param name='near' type='int' "                       \
    "value='1'/></behavior>"
#define WAVES "<constant name='got' type='wave[]' file='t.csv'/>"
#define CLEAN "kind,group_size,power,gap\nrat,12000,1.5,90s\n狼,3,0.3333,0.5s\n"

static bool read_table(void *bytes, const char *path, trigmap_file *file) {
    return strcmp(path, "t.csv") == 0 &&
           trigmap_file_write(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) == TRIGMAP_OK;
}

/* The table is saved in an encoding, unless that is NULL. */
static TmLoad *load_with(const char *declarations, const char *table, const char *encoding) {
    gsize size = strlen(table);
    char *saved = encoding ? g_convert(table, -1, encoding, "UTF-8", NULL, &size, NULL) : g_strdup(table);
    g_autoptr(GBytes) bytes = g_bytes_new_take(saved, size);
    g_autofree char *map = g_strconcat("<map format='1'>" DECLARATIONS, declarations, "</map>", NULL);
    trigmap_load_options options = TRIGMAP_LOAD_OPTIONS_INIT;
    options.read = read_table;
    options.read_context = bytes;
    return tm_load(&(TmRequest){.path = "m.xml", .bytes = map, .size = strlen(map), .options = &options});
}

static void assert_clean(const TmLoad *load, const char *table) {
    ck_assert_msg(!tm_error_count(load->diagnostics), "%s\n%s", table, trigmap_diagnostics_text(load->diagnostics));
}

static uint64_t fingerprint_of(const char *declarations, const char *table, const char *encoding) {
    TmLoad *load = load_with(declarations, table, encoding);
    assert_clean(load, table);
    uint64_t fingerprint = trigmap_map_fingerprint(load->map);
    tm_load_free(load);
    return fingerprint;
}

/* The constants `got` and `wanted` are equal. */
static void assert_wanted(const char *declarations, const char *table) {
    TmLoad *load = load_with(declarations, table, NULL);
    assert_clean(load, table);
    const TmVariable *got = tm_map_find(load->map, TRIGMAP_CONSTANTS, "got");
    const TmVariable *wanted = tm_map_find(load->map, TRIGMAP_CONSTANTS, "wanted");
    TmValueContext context = {.map = load->map};
    g_autoptr(GString) shown = g_string_new(NULL);
    tm_value_format(&context, shown, got->type, got->value->constant, 200);
    ck_assert_msg(tm_value_equal(&context, got->type, got->value->constant, wanted->value->constant), "%s\ngave %s",
                  table, shown->str);
    tm_load_free(load);
}

static void assert_refused(const char *declarations, const char *table, const char *encoding, const char *words) {
    TmLoad *load = load_with(declarations, table, encoding);
    const char *said = trigmap_diagnostics_text(load->diagnostics);
    ck_assert_msg(tm_error_count(load->diagnostics) == 1 && strstr(said, words), "wanted only \"%s\", got: %s", words,
                  said);
    tm_load_free(load);
}

/* == Forms of a file == */

static const struct {
    const char *table, *encoding;
} forms[] = {
    {"\uFEFFkind,group_size,power,gap\r\nrat,12000,1.5,90s\r\n狼,3,0.3333,0.5s", NULL},
    {"kind,Remarks,group_size,power,gap\nrat,easy,12000,1.5,90s\n狼,,3,0.3333,0.5s\n", NULL},
    {"kind,group_size,power,gap\rrat,12000,1.5,90s\r狼,3,0.3333,0.5s\r", NULL},
    {"\uFEFFkind\tgroup_size\tpower\tgap\r\nrat\t12000\t1.5\t90s\r\n狼\t3\t0.3333\t0.5s\r\n", "UTF-16LE"},
    {"\uFEFFkind\tgroup_size\tpower\tgap\r\nrat\t12.000\t1,500\t90s\r\n狼\t3\t0,3333\t0,5s\r\n", "UTF-16BE"},
    {"kind;group_size;power;gap\nrat;12.000;1,5;00:01:30\n狼;3;0,333333333;00:00,5\n", NULL},
    {"sep=;\r\nkind;group_size;power;gap\nrat;12\u00a0000;150,00\u00a0%;1,5 min\n狼;3,00;33,33%;500 ms\n", NULL},
    {" Kind , GROUP SIZE ,\"Power\",\"Gap\n(s)\"\n rat\u00a0, 1.2E+04 , 150% ,90\n\"狼\",\"3\",\"0.33333\",\"0.5\"\n",
     NULL},
    {"Waves; first, "
     "second,,,\n,,,\nkind,groupSize,power,gap_ms,,\n,,,,,\nrat,12000,1.5,90000,,\n\n狼,3,.3333,500,,\n,,,,,\n",
     NULL},
    {"种类,数量,强度,间隔\nkind,group_size,power,gap（秒）\nrat,１２０００,１．５,1分30秒\n狼,3,0.3333,0.5\n", NULL},
    {",#,gap,power,group_size,kind,# notes\n,1,12:01:30 "
     "AM,1.5,=\"12000\",rat,\"a\r\nb\"\n,2,0.5s,0.3333,2.99999999999,狼,5\" tall\n",
     NULL},
    {"kind,group_size,power,gap\n# the first night, roughly\nrat,\"12,000.00\",1.5,1min 30s,\n狼,+3,3.333e-1,.5s,\n",
     NULL},
};

START_TEST(the_clean_table_is_its_values) {
    assert_wanted(
        WAVES
        "<constant name='wanted' type='wave[]' value='[wave(rat, 12000, 1.5, 90s), wave(狼, 3, 0.3333, 500ms)]'/>",
        CLEAN);
}

START_TEST(each_form_is_the_clean_table) {
    ck_assert_uint_eq(fingerprint_of(WAVES, forms[_i].table, forms[_i].encoding), fingerprint_of(WAVES, CLEAN, NULL));
}

START_TEST(a_cell_counts_in_the_fingerprint) {
    ck_assert_uint_ne(fingerprint_of(WAVES, CLEAN "rat,1,,\n", NULL), fingerprint_of(WAVES, CLEAN "rat,2,,\n", NULL));
    const char *types = "<unit_types file='t.csv'/>";
    ck_assert_uint_ne(fingerprint_of(types, "name,loot\nimp,1", NULL), fingerprint_of(types, "name,loot\nimp,2", NULL));
}

START_TEST(an_encoding_is_named_and_never_guessed) {
    const char *gbk = "<constant name='got' type='wave[]' file='t.csv' encoding='GBK'/>";
    uint64_t clean = fingerprint_of(WAVES, CLEAN, NULL);
    ck_assert_uint_eq(fingerprint_of(gbk, CLEAN, "GBK"), clean);
    ck_assert_uint_eq(fingerprint_of(gbk, "\uFEFF" CLEAN, NULL), clean);
    assert_refused(WAVES, CLEAN, "GBK", "t.csv:3:1: error: the table is in another encoding");
    assert_refused(gbk, CLEAN, NULL, "is saved as UTF-8");
    assert_refused("<unit_types file='t.csv' encoding='ANSI'/>", "name\n", NULL, "the encoding 'ANSI' is unknown");
}

START_TEST(a_map_loads_again_without_its_files) {
    TmLoad *load = load_with("<include library='guard'/>" WAVES, CLEAN, NULL);
    ck_assert_str_eq(trigmap_map_file(load->map, 1), "t.csv");
    const TmVariable *again = tm_map_find(tm_map_as_released(load->map), TRIGMAP_CONSTANTS, "got");
    ck_assert_uint_eq(again->value->constant->list->count, 2);
    tm_load_free(load);
}

/* == Values == */

static const struct {
    const char *type, *attributes, *table, *value;
} values[] = {
    {"real[]", "", "got\n1,5\n2\n-0,25\n1,125\n", "[1.5, 2, -0.25, 1.125]"},
    {"real[]", "", "Value\n1.125\n\u22122\n(3)\n$4.50\n0.00005\n-0.00005\n1e-9\n1'000.5\n",
     "[1.125, -2, -3, 4.5, 0.0001, -0.0001, 0, 1000.5]"},
    {"real[]", "", "got;\n1,200;\n", "[1.2]"},
    {"real[]", "decimal='point'", "got\n\"1,200\"\n1.200\n", "[1200, 1.2]"},
    {"real[]", "decimal='comma'", "got\n\"1,200\"\n1.200\n", "[1.2, 1200]"},
    {"int[]", "", "got\n9223372036854775807\n\"1,234,567\"\n'007\n200%\n", "[9223372036854775807, 1234567, 7, 2]"},
    {"int[]", "", "got\n", "[]"},
    {"bool[]", "", "got\nTRUE\nfalse\nWAHR\nFALSCH\n是\n否\n1\n0\n",
     "[true, false, true, false, true, false, true, false]"},
    {"duration[]", "", "got\n0\n25:00:00\n1 h 1 Sek.\n-2s\n0.016666667 min\n", "[0s, 25h, 3601s, -2s, 1s]"},
    {"duration[]", "", "got (mm:ss)\n1:30\n0:01:30\n5s\n", "[90s, 90s, 5s]"},
    {"duration[]", "", "got [h:mm]\n1:30\n", "[90min]"},
    {"duration[]", "", "got in minutes\n1.5\n", "[90s]"},
    {"text[]", "", "got\n{x}\n=\"007\"\n#1\n\"a, \"\"b\"\"\"\n1+1\n",
     "['{x}', '007', '#1', 'a, &quot;b&quot;', '1+1']"},
    {"point[]", "", "got\ngate\n\"(3, 4.5)\"\n", "[gate, point(3, 4.5)]"},
    {"unit_type[]", "", "unit type\nnone\nrat\n", "[none, rat]"},
    {"tag[][]", "", "got\nbig slow\n\"slow，big\"\n", "[[big, slow], [slow, big]]"},
    {"real[][]", "", "got,#\n\"1,2\"\n1.5;2\n", "[[1, 2], [1.5, 2]]"},
    {"int[level]", "", "level,value\nhard,2\neasy,1\n", "[easy: 1, hard: 2]"},
    {"int[unit_type]", "", "name,got\n狼,2\n", "[rat: 0, 狼: 2]"},
    {"wave", "", "kind,group_size,power,gap\n,,2\n", "wave(power: 2)"},
    {"boss[]", "", "title,size.easy,Size hard\nKing,1,2\n", "[boss('King', [1, 2])]"},
};

START_TEST(a_cell_is_its_plain_value) {
    g_autofree char *declarations = g_strdup_printf(
        "<constant name='got' type='%s' file='t.csv' %s/><constant name='wanted' type='%s' value=\"%s\"/>",
        values[_i].type, values[_i].attributes, values[_i].type, values[_i].value);
    assert_wanted(declarations, values[_i].table);
}

START_TEST(a_row_is_a_unit_type) {
    const char *table = "Name,Max Life,cooldown (ms),loot,flies,tags,behave\n"
                        "imp,30,500,,TRUE,\"big, slow\",\"shy(far: 2, near: 3)\"\nogre,,,9\n";
    assert_wanted("<unit_types file='t.csv'/><constant name='got' type='text' value='{imp.max_life} {imp.cooldown} "
                  "{imp.loot} {imp.flies} {count(imp.tags)} {ogre.max_life} {ogre.loot} {ogre.flies}'/>"
                  "<constant name='wanted' type='text' value='30 0.5s 7 true 2 100 9 false'/>",
                  table);
    TmLoad *load = load_with("<unit_types file='t.csv'/><unit_type name='last'/>", table, NULL);
    const TmUnitType *imp = tm_map_find(load->map, TRIGMAP_UNIT_TYPES, "imp");
    ck_assert_uint_eq(imp->decl.id, 3);
    ck_assert_int_eq(imp->initial_setup.behaves->call->args[1]->constant->i, 3);
    tm_load_free(load);
}

/* == Faults == */

#define HEADER "kind,group_size,power,gap\n"
#define TYPES "<unit_types file='t.csv'/><unit name='u' type='imp' owner='p' at='gate'/><player name='p'/>"

static const struct {
    const char *declarations, *table, *words;
} faults[] = {
    {WAVES, HEADER "rat,1,\"1,200\",1s\n", "t.csv:2:8: error: row 2, column C ('power'): '1,200' is ambiguous"},
    {WAVES, HEADER "rat,\"1,200\",1.5,1s\n", "column B ('group_size'): '1,200' is ambiguous"},
    {WAVES, "kind;group_size;power;gap\nrat;1;1.200;1s\n", "'1.200' is ambiguous"},
    {WAVES, "kind;group_size;power;gap\nrat;1,000;1;1s\n", "'1,000' is ambiguous"},
    {WAVES, "kind\tgroup_size\tpower\tgap\nrat\t1\t1.200\t1s\n", "'1.200' is ambiguous"},
    {WAVES, HEADER "rat,1,1,90\nrat,1,1,30\n", "row 2, column D ('gap'): the duration '90' has no unit"},
    {WAVES, HEADER "rat,1,1,1:30\n", "hours or with minutes"},
    {WAVES, "kind,group_size,power,gap (mm:ss)\nrat,1,1,1:30:00\n", "hours or with minutes"},
    {WAVES, "kind,group_size,power (%),gap\nrat,1,50,1s\n", "may count in percent"},
    {WAVES, HEADER "rat,1.23457E+11,1,1s\n", "lost its last digits"},
    {WAVES, HEADER "rat,1.5,1,1s\n", "not a whole number"},
    {WAVES, HEADER "rat,1,1e400,1s\n", "too large"},
    {WAVES, HEADER "rat,1,01. Mai,1s\n", "made a date of it"},
    {WAVES, HEADER "rat,=B1*2,1,1s\n", "it is a formula"},
    {WAVES, HEADER "#REF!,1,1,1s\n", "row 2, column A ('kind'): the spreadsheet saved '#REF!'"},
    {WAVES, "\"Two\nlines\"\n\n" HEADER "ratt,1,1,1s\n",
     "t.csv:5:1: error: row 4, column A ('kind'): unknown name 'ratt'"},
    {WAVES, HEADER "big,1,1,1s\n", "'big' is a tag, not a unit_type"},
    {WAVES, "kind,group_size,powr,gap\nrat,1,1,1s\n", "row 1, column C: unknown column 'powr'"},
    {WAVES, "kind,group_size,power_min,gap\nrat,1,1,1s\n", "unknown column 'power_min'"},
    {WAVES, "kind,group_size,power (万),gap\nrat,1,1,1s\nrat,1,2,1s\n", "the header's '万' is ambiguous"},
    {WAVES, "kind,group_size,gap\nrat,1,1s\n", "no column 'power'"},
    {WAVES, "kind,group_size,power,gap,Gap (s)\n", "two columns for 'gap'"},
    {WAVES, "rat,1,1,1s\n", "has no header"},
    {WAVES, "", "the table is empty"},
    {WAVES, "狼,1,1,1s\n" HEADER "rat,1,1,1s\n", "row 1: this looks like a row of the table"},
    {WAVES, HEADER "rat,1,200,1,1s\n", "row 2, column E: this cell stands under no header"},
    {WAVES, HEADER "rat,1,1,1s\nrat,1,200,0,\n", "row 3: this row has more cells"},
    {WAVES, HEADER "rat,\"1,1,1s\nrat,1,1,1s\n",
     "row 2, column B ('group_size'): the quote that opens this cell is never"},
    {WAVES, HEADER "rat,\"1,1,1s\n\"rat\",1,1,1s\n", "isn't closed at the cell's end"},
    {WAVES, "PK\3\4 a workbook", ".xlsx"},
    {"<constant name='got' type='int[level]' file='t.csv'/>", "level,value\neasy,1\n", "no row for 'hard'"},
    {"<constant name='got' type='int[level]' file='t.csv'/>", "level,value\neasy,1\neasy,2\n", "'easy' has two rows"},
    {"<constant name='got' type='int' file='t.csv'/>", "got\n1\n", "a file gives a list"},
    {"<constant name='got' type='int[]' file='t.csv' value='[]'/>", "got\n1\n", "not both"},
    {"<constant name='got' type='int[]' file='../t.csv'/>", "", "outside the folders"},
    {"<constant name='got' type='int[]' file='u.csv'/>", "", "there is no file 'u.csv'"},
    {"<include file='t.csv'/>", "name\nimp\n", "this is a table"},
    {TYPES, "name,max_life\nimp,0\n", "row 2, column B ('max_life'): 'max_life' must be above 0"},
    {TYPES, "name,life_percent\nimp,50%\n", "may count in percent"},
    {TYPES, "name,speed\nimp,1\nimp,2\n", "row 3, column A ('name'): 'imp' is declared twice"},
    {TYPES, "name,speed\n,1\n", "has no name"},
    {TYPES, "name,tags\nimp,bigg\n", "unknown tag 'bigg'"},
    {TYPES, "name,behave\nimp,shy(fur: 1)\n", "row 2, column B ('behave')"},
    {TYPES, "nmae,speed\nimp,1\n", "did you mean 'name'?"},
    {"<text name='hi'><in lang='en'>Hi</in></text><translations file='t.csv'/>", "name,zh\nhi,\"\"\"你\"\" {woh}\"\n",
     "t.csv:2:12: error: row 2, column B ('zh'): unknown name 'woh'"},
    {"<translations file='t.csv'/>", "name,Chinese\n", "unknown column 'Chinese'"},
};

START_TEST(a_fault_has_one_message_with_its_cause) {
    assert_refused(faults[_i].declarations, faults[_i].table, NULL, faults[_i].words);
}

/* == Guards == */

static const char *const guarded[][2] = {
    {"=1+1", "'=1+1"},      {"+5 gold", "'+5 gold"}, {"'-x", "''-x"},      {"@a", "'@a"},
    {"＝1", "'＝1"},        {"a;=b", "a;'=b"},       {"a,'=b", "a,''=b"},  {"007", "'007"},
    {"1/2", "'1/2"},        {"May 1", "'May 1"},     {"TRUE", "'TRUE"},    {"#N/A", "'#N/A"},
    {"'Tis so", "'Tis so"}, {"'1'", "''1'"},         {"Wave 1", "Wave 1"}, {"{n} of 3", "{n} of 3"}};

START_TEST(a_guarded_text_reads_back) {
    TmArena arena = {0};
    g_autoptr(GString) cell = g_string_new(NULL);
    tm_append_guarded(cell, guarded[_i][0]);
    ck_assert_str_eq(cell->str, guarded[_i][1]);
    ck_assert_str_eq(tm_unguard(&arena, (TmCell){cell->str, {0}}, NULL), guarded[_i][0]);
    tm_arena_free(&arena);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("tables");
    TCase *tests = tcase_create("tables");
    tcase_add_test(tests, the_clean_table_is_its_values);
    tcase_add_loop_test(tests, each_form_is_the_clean_table, 0, G_N_ELEMENTS(forms));
    tcase_add_test(tests, a_cell_counts_in_the_fingerprint);
    tcase_add_test(tests, an_encoding_is_named_and_never_guessed);
    tcase_add_test(tests, a_map_loads_again_without_its_files);
    tcase_add_loop_test(tests, a_cell_is_its_plain_value, 0, G_N_ELEMENTS(values));
    tcase_add_test(tests, a_row_is_a_unit_type);
    tcase_add_loop_test(tests, a_fault_has_one_message_with_its_cause, 0, G_N_ELEMENTS(faults));
    tcase_add_loop_test(tests, a_guarded_text_reads_back, 0, G_N_ELEMENTS(guarded));
    suite_add_tcase(suite, tests);
    return suite;
}
