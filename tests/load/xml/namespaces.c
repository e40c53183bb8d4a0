/* What XML editors and exporters write beside a map's own markup. */
#include "load/load.h"
#include "support/suite.h"

#include <string.h>

#define XSI "'http://www.w3.org/2001/XMLSchema-instance'"
#define XSD "'http://www.w3.org/2001/XMLSchema'"
#define MAP(attributes, content) "<map format='1' " attributes ">" content "</map>"
#define TAG(attributes) "<tag name='t' " attributes "/>"

static TmLoad *load_text(const char *text) {
    return tm_load(&(TmRequest){.path = "map.xml", .bytes = text, .size = strlen(text), .any_kind = true});
}

/* Each means the same as <map format='1'><tag name='t'/></map>. */
static const char *const harmless[] = {
    MAP("xml:lang='zh-CN' xml:space='preserve'", TAG("xml:lang='en' xml:space='default'")),
    MAP("xml:base='maps/map.xml'", TAG("xml:id='first'")),
    MAP("xmlns=''", TAG("xmlns=''")),
    MAP("xmlns:xsi=" XSI " xmlns:xsd=" XSD, TAG("")),
    MAP("xmlns:xml='http://www.w3.org/XML/1998/namespace'", TAG("xmlns:editor='urn:editor'")),
    MAP("xmlns:ns0=" XSI " ns0:noNamespaceSchemaLocation='map.xsd'", TAG("")),
    MAP("i:schemaLocation='urn:a a.xsd' xmlns:i=" XSI, TAG("i:type='Tag' i:nil='true'")),
    MAP("xsi:noNamespaceSchemaLocation='map.xsd'", TAG("")),
    MAP("xmlns:p='urn:a'", TAG("xmlns:p=" XSI " p:type='Tag'")),
    "<?xml version='1.0' encoding='utf-8' standalone='yes'?>" MAP("", TAG("")),
    "<?xml version='1.1'?><?xml-stylesheet href='a.xsl'?>" MAP("", "<?oxy_comment a='<b>'?>" TAG("")) "<?end?>",
    MAP("", "&#13;\n&#x9;<![CDATA[ ]]>" TAG("") "&#xD;&#xA;"),
    MAP("", "<tag name='&#xD;&#xA; t'></tag >"),
};

START_TEST(what_changes_nothing_is_accepted) {
    TmLoad *load = load_text(harmless[_i]);
    ck_assert_str_eq(trigmap_diagnostics_text(load->diagnostics), "");
    ck_assert_uint_eq(load->root->attribute_count, 1);
    ck_assert_uint_eq(load->root->children->attribute_count, 1);
    ck_assert_ptr_null(load->root->children->next);
    tm_load_free(load);
}

/* The one error starts where `at` first stands. */
static const struct {
    const char *map, *rule, *at;
} refused[] = {
    {MAP("xmlns:xsd=" XSD " xmlns='urn:a'", ""), "xml-namespace", "xmlns='"},
    {MAP("xmlns:xsd=" XSD " xmlns:e='urn:a'", TAG("e:doc='a'")), "xml-namespace", "xmlns:e"},
    {MAP("xmlns:e='urn:a'", "<e:tag name='t'/>"), "xml-namespace", "xmlns:e"},
    {MAP("xmlns:p=" XSI, TAG("xmlns:p='urn:a' p:type='Tag'")), "xml-namespace", "xmlns:p='urn"},
    {MAP("", TAG("xmlns:p=" XSI) "<tag name='u' p:type='Tag'/>"), "unknown-attribute", "p:type"},
    {MAP("", TAG("xml:langauge='en'")), "unknown-attribute", "xml:langauge"},
    {MAP("xml:lang='en' xml:lang='zh'", ""), "xml-syntax", "xml:lang='zh'"},
    {MAP("xmlns:xsd=" XSD " xml:lang='en'", "<tag name=t/>"), "xml-syntax", "t/>"},
};

START_TEST(what_might_mean_something_is_one_error) {
    TmLoad *load = load_text(refused[_i].map);
    ck_assert_msg(tm_error_count(load->diagnostics) == 1, "%s", trigmap_diagnostics_text(load->diagnostics));
    const TmDiagnostic *error = tm_diagnostic_at(load->diagnostics, 0);
    ck_assert_str_eq(error->shown.rule, refused[_i].rule);
    ck_assert_int_eq(error->span.start, strstr(refused[_i].map, refused[_i].at) - refused[_i].map);
    tm_load_free(load);
}

START_TEST(a_text_may_give_its_language_as_xml_does) {
    TmLoad *load =
        load_text(MAP("", "<text name='t'><in xml:lang='zh'>好</in><in xml:lang='fr' lang='en'>Good</in></text>"));
    ck_assert_str_eq(trigmap_diagnostics_text(load->diagnostics), "");
    const TmElement *first = load->root->children->children;
    ck_assert_str_eq(tm_attribute(first, "lang")->value, "zh");
    ck_assert_str_eq(tm_attribute(first->next, "lang")->value, "en");
    tm_load_free(load);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("namespaces");
    TCase *tests = tcase_create("namespaces");
    tcase_add_loop_test(tests, what_changes_nothing_is_accepted, 0, G_N_ELEMENTS(harmless));
    tcase_add_loop_test(tests, what_might_mean_something_is_one_error, 0, G_N_ELEMENTS(refused));
    tcase_add_test(tests, a_text_may_give_its_language_as_xml_does);
    suite_add_tcase(suite, tests);
    return suite;
}
