/* The reader: places, encodings, includes through a host's reader, and limits. */
#include "base/embedded.h"
#include "load/load.h"
#include "load/xml/parse.h"
#include "support/suite.h"

#include <libxml/parser.h>
#include <string.h>

#define MAP(body) "<map format=\"1\" name=\"m\">" body "</map>"
#define LIBRARY(body) "<library format=\"1\">" body "</library>"

static TmLoad *load_text(const char *text) {
    return tm_load(&(TmRequest){.path = "m.xml", .bytes = text, .size = strlen(text)});
}

static void assert_span(TmSpan span, const char *written) {
    g_autofree char *found = g_strndup(span.source->text + span.start, span.end - span.start);
    ck_assert_str_eq(found, written);
}

static void assert_clean(TmLoad *load) {
    ck_assert_str_eq(trigmap_diagnostics_text(load->diagnostics), "");
}

static void assert_only_error(TmLoad *load, const char *rule, const char *word) {
    const char *said = trigmap_diagnostics_text(load->diagnostics);
    ck_assert_msg(trigmap_diagnostics_count(load->diagnostics) == 1 && strstr(said, rule) && strstr(said, word),
                  "wanted %s with %s, got: %s", rule, word, said);
    tm_load_free(load);
}

START_TEST(elements_and_attributes_know_their_places) {
    TmLoad *load =
        load_text(MAP("<!-- <tag/> --><?x <y>?>\r\n<tag\r\n  name = 'a' doc=\"x &lt;&#x597D;\r\n\ty>z\" ></tag\n>"));
    assert_clean(load);
    const TmElement *tag = load->root->children;
    const TmAttribute *doc = tm_attribute(tag, "doc");
    ck_assert_str_eq(doc->value, "x <好  y>z");
    assert_span(tm_element_name_span(tag), "tag");
    assert_span(tm_attribute_name_span(tag, doc), "doc");
    assert_span(tm_value_span(tag, doc, 2, 3), "&lt;");
    assert_span(tm_value_span(tag, doc, 3, 6), "&#x597D;");
    assert_span(tm_value_span(tag, doc, 8, 11), "y>z");
    ck_assert_uint_eq(tm_value_span(tag, doc, 11, 11).start, doc->value_end);
    assert_span(tm_value_span(tag, tm_attribute(tag, "name"), 0, 1), "a");
    assert_span((TmSpan){tag->source, tag->tag_end, tag->end}, "</tag\n>");
    trigmap_place place = tm_span_place(tm_value_span(tag, doc, 8, 9));
    ck_assert(place.line == 4 && place.column == 2);
    tm_load_free(load);
}

START_TEST(a_long_value_keeps_its_places) {
    g_autoptr(GString) text = g_string_new("<map format=\"1\" doc=\"");
    for (int i = 0; i < 500; i++)
        g_string_append_printf(text, "&#x597D;%04d", i);
    TmLoad *load = load_text(g_string_append(text, "\"/>")->str);
    for (int i = 0; i < 500; i++) {
        g_autofree char *written = g_strdup_printf("&#x597D;%04d", i);
        assert_span(tm_value_span(load->root, tm_attribute(load->root, "doc"), i * 7, i * 7 + 7), written);
    }
    tm_load_free(load);
}

START_TEST(text_is_trimmed_and_keeps_its_places) {
    TmLoad *load =
        load_text(MAP("<text name=\"t\"><in lang=\"en\">\r\n a&amp;<!-- c --><![CDATA[&amp;]]>\r\nz </in></text>"));
    const TmElement *in = load->root->children->children;
    ck_assert_ptr_null(load->root->text);
    ck_assert_str_eq(in->text, "a&&amp;\nz");
    assert_span(tm_text_span(in, 0, 2), "a&amp;");
    assert_span(tm_text_span(in, 2, 3), "&");
    assert_span(tm_text_span(in, 8, 9), "z");
    tm_load_free(load);
}

START_TEST(names_are_composed_and_hints_for_editors_dropped) {
    TmLoad *load = load_text("<map xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\" format=\"1\" "
                             "xsi:noNamespaceSchemaLocation=\"map.xsd\"><cafe\u0301 /></map>");
    ck_assert_uint_eq(load->root->attribute_count, 1);
    ck_assert_str_eq(load->root->children->name, "caf\u00E9");
    assert_span(tm_element_name_span(load->root->children), "cafe\u0301");
    tm_load_free(load);
}

START_TEST(lines_are_right_past_65535) {
    g_autofree char *lines = g_strnfill(70000, _i ? '\r' : '\n');
    g_autofree char *text = g_strdup_printf(MAP("%s<tag doc=\"好好\" nmae=\"a\"/>"), lines);
    assert_only_error(load_text(text), "unknown-attribute", "m.xml:70001:15:");
}

typedef struct Saving {
    const char *encoding, *start, *words;
    const char *error; /* a word of it, or NULL if it loads */
} Saving;

#define DECLARED(label) "<?xml version=\"1.0\" encoding=\"" label "\"?>"

static const Saving savings[] = {
    {"UTF-8", "\uFEFF", "你好", NULL},
    {"UTF-8", "\uFEFF\uFEFF\r\n\r\n" DECLARED("utf-8"), "你好", NULL},
    {"UTF-8", "\uFEFF" DECLARED("GBK"), "你好", NULL},
    {"UTF-8", DECLARED("utf8"), "你好", NULL},
    {"UTF-8", DECLARED("GBK"), "plain", NULL},
    {"UTF-16LE", "\uFEFF" DECLARED("UTF-8"), "你好𠀀", NULL},
    {"UTF-16BE", "\uFEFF", "你好", NULL},
    {"UTF-16LE", DECLARED("UTF-16LE"), "你好", NULL},
    {"UTF-16BE", DECLARED("UTF-16"), "你好", NULL},
    {"UTF-32LE", "\uFEFF", "你好", NULL},
    {"UTF-32BE", DECLARED("UTF-32BE"), "你好", NULL},
    {"GBK", DECLARED("GBK"), "你好€", NULL},
    {"GBK", "\n" DECLARED("gb2312"), "镕", NULL},
    {"GB18030", DECLARED("GB18030"), "𠀀€", NULL},
    {"BIG5", DECLARED("Big5"), "許功蓋", NULL},
    {"CP932", DECLARED("Shift_JIS"), "表示①\\~", NULL},
    {"ISO-2022-JP", DECLARED("ISO-2022-JP"), "こんにちは、七", NULL}, /* the bytes of 七 include a '<' */
    {"CP1252", DECLARED("ISO-8859-1"), "“café”", NULL},
    {"KOI8-R", DECLARED("KOI8-R"), "привет", NULL},
    {"UTF-8", DECLARED("GBK"), "你好", "m.xml:1:31: error: the file declares the encoding GBK, but is saved as UTF-8"},
    {"UTF-8", DECLARED("GBK"), "café", "is saved as UTF-8"},
    {"UTF-8", DECLARED("ISO-8859-1"), "café", "is saved as UTF-8"},
    {"UTF-8", DECLARED("windows-1251"), "да", "is saved as UTF-8"},
    {"UTF-8", DECLARED("US-ASCII"), "你好", "is saved as UTF-8"},
    {"UTF-8", DECLARED("UTF-16"), "plain", "is saved as UTF-8"},
    {"UTF-8", DECLARED("ANSI"), "plain", "the encoding 'ANSI' is unknown"},
    {"GBK", DECLARED("GBK"), "一", "read as UTF-8 too"}, /* for a Cyrillic letter */
    {"CP932", DECLARED("Shift_JIS"), "ﾈｺ", "read as UTF-8 too"},
    {"UTF-16LE", "", "你好", "byte order mark"},
    {"UTF-16BE", "\n" DECLARED("GBK"), "你好", "byte order mark"},
    {"GBK", "", "你好", "m.xml:2:11: error: the file declares no encoding"},
    {"GBK", DECLARED("UTF-8"), "你好", "m.xml:2:11: error: the file declares the encoding UTF-8"},
    {"GBK", DECLARED("UTF-16"), "你好", "UTF-16, but isn't saved in it"},
    {"CP1252", "", "café", "m.xml:2:14: error: the file declares no encoding"},
    {"GBK", DECLARED("ANSI"), "你好", "m.xml:1:31: error: the encoding 'ANSI' is unknown"},
    {"CP1252", DECLARED("GBK"), "café", "m.xml:2:14: error: the file declares the encoding GBK"},
    {"GB18030", DECLARED("GBK"), "𠀀", "GB18030 holds more"},
};

START_TEST(a_file_reads_as_it_was_saved) {
    const Saving *saving = &savings[_i];
    g_autofree char *text = g_strdup_printf("%s" MAP("\n<tag doc=\"%s\" name=\"a\"/>"), saving->start, saving->words);
    gsize size = 0;
    g_autofree char *bytes = g_convert(text, -1, saving->encoding, "UTF-8", NULL, &size, NULL);
    ck_assert_ptr_nonnull(bytes);
    TmLoad *load = tm_load(&(TmRequest){.path = "m.xml", .bytes = bytes, .size = size});
    if (saving->error) {
        assert_only_error(load, "wrong-encoding", saving->error);
        return;
    }
    assert_clean(load);
    ck_assert_str_eq(tm_attribute(load->root->children, "doc")->value, saving->words);
    tm_load_free(load);
}

/* Plain ASCII is passed over eight bytes at a time, so each of these is tried at every offset in such a word. */
START_TEST(bytes_are_judged_wherever_they_stand) {
    static const struct {
        const char *bytes;
        size_t size;
        bool is_sound;
    } cases[] = {{"\xE5\xA5\xBD", 3, true},
                 {"\xF0\x9F\x90\xBA", 4, true},
                 {"\xE5\xA5", 2, false},
                 {"\xBD", 1, false},
                 {"\0", 1, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = g_string_new("\xEF\xBB\xBF" MAP("") "<!--");
        g_string_append_len(g_string_append_len(text, "        ", _i), cases[i].bytes, (gssize)cases[i].size);
        g_string_append(text, " and plain words after it -->");
        TmLoad *load = tm_load(&(TmRequest){.path = "m.xml", .bytes = text->str, .size = text->len});
        if (cases[i].is_sound) {
            assert_clean(load);
            tm_load_free(load);
        } else {
            assert_only_error(load, "wrong-encoding", "UTF-8");
        }
    }
}
END_TEST

START_TEST(damaged_bytes_are_named) {
    assert_only_error(tm_load(&(TmRequest){.path = "m.xml", .bytes = "PK\3\4\0\0", .size = 6}), "wrong-encoding",
                      "zero");
    assert_only_error(tm_load(&(TmRequest){.path = "m.xml", .bytes = "\xFF\xFE<\0m", .size = 5}), "wrong-encoding",
                      "UTF-16");
    assert_only_error(tm_load(&(TmRequest){.path = "m.xml", .bytes = "\xFF\xFE<\0\0\0m\0", .size = 8}),
                      "wrong-encoding", "1:2");
    assert_only_error(load_text(MAP("<tag doc=\"你好世界\xC4\" name=\"a\"/>")), "wrong-encoding", "1:40");
}

/* A host's archive: paths and texts in turn, ended by NULL. */
typedef struct Archive {
    const char *const *files;
    GString *asked;
} Archive;

static bool read_archive(void *context, const char *path, trigmap_file *file) {
    Archive *archive = context;
    g_string_append_printf(archive->asked, "%s ", path);
    for (const char *const *entry = archive->files; *entry; entry += 2) {
        if (strcmp(entry[0], path) == 0) {
            trigmap_file_write(file, entry[1], 5);
            trigmap_file_write(file, entry[1] + 5, strlen(entry[1]) - 5);
            return true;
        }
    }
    return false;
}

/* Loads the first file, and checks which paths the reader was asked for. */
static TmLoad *load_archive(const char *const *files, trigmap_load_options options, const char *asked) {
    g_autoptr(GString) log = g_string_new(NULL);
    Archive archive = {files, log};
    options.size = sizeof options;
    options.read = read_archive;
    options.read_context = &archive;
    TmLoad *load = tm_load(&(TmRequest){.path = files[0], .options = &options});
    ck_assert_str_eq(g_strchomp(log->str), asked);
    return load;
}

#define FILES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define PLAIN ((trigmap_load_options){0})

START_TEST(includes_expand_in_place_and_once) {
    TmLoad *load = load_archive(
        FILES("z/m.xml",
              MAP("<tag name='a'/><include file=' p\\one.xml '/><include file='./two.xml'/><use "
                  "vocabulary='v.xml'/><tag name='e'/>"),
              "z/p/one.xml",
              LIBRARY("<tag name='b'/><include file='../two.xml'/><use vocabulary='../v.xml'/><tag name='d'/>"),
              "z/two.xml", LIBRARY("<tag name='c'/>"), "z/v.xml", "<vocabulary format='1' name='v'/>"),
        PLAIN, "z/m.xml z/p/one.xml z/two.xml z/v.xml");
    assert_clean(load);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < load->declarations->len; i++)
        g_string_append(names, tm_attribute(load->declarations->pdata[i], "name")->value);
    ck_assert_str_eq(names->str, "abcde");
    ck_assert(load->vocabularies->len == 1 && load->documents->len == 4);
    tm_load_free(load);
}

START_TEST(the_reader_is_never_asked_for_a_path_outside) {
    static const char *const ways[][2] = {{"z/m.xml", "../x.xml"}, {"z/m.xml", "a/../../zz/x.xml"},
                                          {"m.xml", "..\\x.xml"},  {"../m.xml", "../x.xml"},
                                          {"m.xml", "/x.xml"},     {"m.xml", "C:\\x.xml"}};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autofree char *map = g_strdup_printf(MAP("<include file='%s'/>"), ways[i][1]);
        assert_only_error(load_archive(FILES(ways[i][0], map), PLAIN, ways[i][0]), "forbidden-file", ways[i][1]);
    }
}

START_TEST(allowed_and_library_folders_are_open) {
    trigmap_load_options options = {.allowed_folders = FILES("common/"), .library_folders = FILES("a", "b")};
    TmLoad *load = load_archive(FILES("z/m.xml", MAP("<include file='../common/x.xml'/><include library='y'/>"),
                                      "common/x.xml", LIBRARY(""), "b/y.xml", LIBRARY("")),
                                options, "z/m.xml common/x.xml a/y.xml b/y.xml");
    assert_clean(load);
    tm_load_free(load);
}

START_TEST(a_bad_include_is_one_error) {
#define USER "<constant name='c' type='int' value='from_there'/>"
    assert_only_error(load_archive(FILES("m", MAP("<include file='x'/>" USER)), PLAIN, "m x"), "unreadable-file",
                      "'x'");
    assert_only_error(load_archive(FILES("m", MAP("<include library='zzz'/>" USER)), PLAIN, "m"), "unreadable-file",
                      "zzz");
    assert_only_error(load_archive(FILES("m", MAP("<include file=''/>")), PLAIN, "m"), "unreadable-file", "no file");
    assert_only_error(load_archive(FILES("m", MAP("<include file='a' library='b'/>")), PLAIN, "m"), "attribute",
                      "both");
    assert_only_error(load_archive(FILES("m", MAP("<include file='m'/>")), PLAIN, "m"), "include-cycle", "itself");
    assert_only_error(load_archive(FILES("m", LIBRARY("")), PLAIN, "m"), "wrong-file-kind", "<library>");
    assert_only_error(load_archive(FILES("m", MAP("<inclde file='x'/>" USER), "x",
                                         LIBRARY("<constant name='from_there' type='int' value='1'/>")),
                                   PLAIN, "m x"),
                      "unknown-element", "include");
    assert_only_error(load_archive(FILES("m", MAP("<include file='x'/>"), "x", LIBRARY("&")), PLAIN, "m x"),
                      "x:1:21: error", "m:1:41: note: included from here");
}

START_TEST(each_limit_holds_exactly) {
    const char *const *files = FILES("m", MAP("<include file='x'/>"), "x", LIBRARY("<trigger><actions/></trigger>"));
    trigmap_limits exact = TRIGMAP_LIMITS_INIT;
    exact.file_bytes = strlen(files[1]) + strlen(files[3]);
    exact.includes = 2;
    exact.nesting = 3;
    trigmap_load_options options = {.limits = &exact};
    TmLoad *load = load_archive(files, options, "m x");
    assert_clean(load);
    tm_load_free(load);
    uint64_t *limits[] = {&exact.file_bytes, &exact.includes, &exact.nesting};
    const char *names[] = {"file_bytes", "includes", "nesting"};
    --*limits[_i];
    assert_only_error(load_archive(files, options, _i == 1 ? "m" : "m x"), "limit-passed", names[_i]);
}

START_TEST(huge_shapes_are_refused) {
    g_autoptr(GString) deep = g_string_new(NULL), wide = g_string_new("<map");
    for (int i = 0; i < 500000; i++) {
        g_string_append(deep, "<map>");
        g_string_append_printf(wide, " a%d=''", i);
    }
    assert_only_error(load_text(deep->str), "limit-passed", "200");
    assert_only_error(load_text(g_string_append(wide, "/>")->str), "limit-passed", "attributes");
}

/* Each file's name is a number, and it includes the next. */
static bool read_endless_chain(void *context G_GNUC_UNUSED, const char *path, trigmap_file *file) {
    g_autofree char *text = g_strdup_printf(LIBRARY("<include file='%d'/>"), (int)g_ascii_strtoll(path, NULL, 10) + 1);
    return trigmap_file_write(file, text, strlen(text)) == TRIGMAP_OK;
}

START_TEST(an_endless_chain_of_includes_ends) {
    trigmap_load_options options = TRIGMAP_LOAD_OPTIONS_INIT;
    options.read = read_endless_chain;
    TmLoad *load = tm_load(&(TmRequest){.path = "1", .options = &options, .any_kind = true});
    ck_assert_uint_eq(load->documents->len, 4096);
    ck_assert_uint_lt(trigmap_diagnostics_get(load->diagnostics, 0)->note_count, 100);
    assert_only_error(load, "limit-passed", "4096 files");
}

START_TEST(wrong_calls_are_errors) {
    trigmap_diagnostics *errors = NULL;
    trigmap_load_options unsized = {0};
    ck_assert_ptr_null(trigmap_load_file(NULL, NULL, NULL));
    ck_assert_ptr_null(trigmap_load_memory("m.xml", MAP(""), strlen(MAP("")), &unsized, &errors));
    ck_assert_ptr_nonnull(strstr(trigmap_diagnostics_text(errors), "TRIGMAP_LOAD_OPTIONS_INIT"));
    trigmap_diagnostics_free(errors);
    ck_assert_ptr_null(trigmap_load_memory("m.xml", NULL, 0, NULL, &errors));
    ck_assert_str_eq(trigmap_diagnostics_get(errors, 0)->rule, "empty-file");
    trigmap_diagnostics_free(errors);
    ck_assert_int_eq(trigmap_file_write(NULL, "", 0), TRIGMAP_ERROR_ARGUMENT);
}

static int host_calls;

static void count_host_call(void) {
    host_calls++;
}

START_TEST(the_hosts_libxml2_handlers_are_left_alone) {
    xmlSetStructuredErrorFunc(NULL, (xmlStructuredErrorFunc)count_host_call);
    assert_only_error(load_text(MAP("<tag name='a' doc='&'/>")), "unescaped-character", "'&'");
    ck_assert_int_eq(host_calls, 0);
    xmlFreeDoc(xmlReadMemory("<", 1, NULL, NULL, 0));
    ck_assert_int_gt(host_calls, 0);
    xmlSetStructuredErrorFunc(NULL, NULL);
}

static void *load_many(void *text) {
    int loaded = 0;
    for (int i = 0; i < 5; i++) {
        trigmap_map *map = trigmap_load_memory("m.xml", text, strlen(text), NULL, NULL);
        loaded += map != NULL;
        trigmap_map_free(map);
    }
    return GINT_TO_POINTER(loaded);
}

START_TEST(threads_load_at_once) {
    GThread *threads[4];
    for (int i = 0; i < 4; i++)
        threads[i] = g_thread_new("load", load_many, i % 2 ? MAP("<tag name='a'/>") : MAP("<tag>"));
    for (int i = 0; i < 4; i++)
        ck_assert_int_eq(GPOINTER_TO_INT(g_thread_join(threads[i])), i % 2 ? 5 : 0);
}

extern const TmEmbeddedFile tm_schema_files[];
extern const TmEmbeddedFile tm_library_files[];

static bool are_same_elements(const TmElement *one, const TmElement *other) {
    for (; one && other; one = one->next, other = other->next) {
        bool same = strcmp(one->name, other->name) == 0 && one->start == other->start && one->end == other->end &&
                    g_strcmp0(one->text, other->text) == 0 && one->attribute_count == other->attribute_count;
        if (!same || !are_same_elements(one->children, other->children))
            return false;
    }
    return one == other;
}

/* The loader trusts them to be sound, and reads them without libxml2. */
START_TEST(the_engines_own_files_read_as_any_other_does) {
    TmLoad *load = load_text(MAP(""));
    load->request.keep_docs = true;
    for (const TmEmbeddedFile *file = _i ? tm_library_files : tm_schema_files; file->name; file++) {
        TmSource *plain = tm_source_new(file->name, g_strdup(file->text), (uint32_t)file->size);
        TmSource *own = tm_source_new(file->name, (char *)file->text, (uint32_t)file->size);
        own->embedded = true;
        const TmElement *checked = tm_parse(load, plain);
        assert_clean(load);
        ck_assert_msg(checked && are_same_elements(checked, tm_parse(load, own)), "%s reads differently", file->name);
        tm_source_release(plain);
        tm_source_release(own);
    }
    tm_load_free(load);
}
END_TEST

START_TEST(a_map_keeps_the_docs_of_built_in_entries) {
    TmLoad *load = load_text(MAP(""));
    trigmap_id log = trigmap_map_find(load->map, TRIGMAP_ACTIONS, "log");
    ck_assert_str_ne(trigmap_map_info(load->map, TRIGMAP_ACTIONS, log)->doc, "");
    tm_load_free(load);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("read");
    TCase *tests = tcase_create("read");
    tcase_add_test(tests, elements_and_attributes_know_their_places);
    tcase_add_test(tests, a_long_value_keeps_its_places);
    tcase_add_test(tests, text_is_trimmed_and_keeps_its_places);
    tcase_add_test(tests, names_are_composed_and_hints_for_editors_dropped);
    tcase_add_loop_test(tests, lines_are_right_past_65535, 0, 2);
    tcase_add_loop_test(tests, a_file_reads_as_it_was_saved, 0, G_N_ELEMENTS(savings));
    tcase_add_loop_test(tests, bytes_are_judged_wherever_they_stand, 0, 8);
    tcase_add_test(tests, damaged_bytes_are_named);
    tcase_add_test(tests, includes_expand_in_place_and_once);
    tcase_add_test(tests, the_reader_is_never_asked_for_a_path_outside);
    tcase_add_test(tests, allowed_and_library_folders_are_open);
    tcase_add_test(tests, a_bad_include_is_one_error);
    tcase_add_loop_test(tests, each_limit_holds_exactly, 0, 3);
    tcase_add_test(tests, huge_shapes_are_refused);
    tcase_add_test(tests, an_endless_chain_of_includes_ends);
    tcase_add_test(tests, wrong_calls_are_errors);
    tcase_add_test(tests, the_hosts_libxml2_handlers_are_left_alone);
    tcase_add_loop_test(tests, the_engines_own_files_read_as_any_other_does, 0, 2);
    tcase_add_test(tests, a_map_keeps_the_docs_of_built_in_entries);
    tcase_add_test(tests, threads_load_at_once);
    suite_add_tcase(suite, tests);
    return suite;
}
