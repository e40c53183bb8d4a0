/* Holds diagrams, and writes them as DOT and for the page. */
#include "tools/view/diagram.h"

#include "base/fixed.h"

enum { DOT_LINE_COLUMNS = 44, DOT_LABEL_CHARACTERS = 1000 };

static const struct {
    const char *name, *dot;
} box_kinds[] = {
    [TM_EVENT_BOX] = {"event", "fillcolor=\"#fdf0d5\""},
    [TM_TEST_BOX] = {"test", "shape=hexagon, style=filled, fillcolor=\"#ece5fb\""},
    [TM_ACTION_BOX] = {"action", "fillcolor=\"#e3eefc\""},
    [TM_WAIT_BOX] = {"wait", "fillcolor=\"#d9f3ee\""},
    [TM_END_BOX] = {"end", "shape=oval, fillcolor=\"#eceef2\""},
    [TM_TRIGGER_BOX] = {"trigger", "fillcolor=\"#e3eefc\""},
    [TM_PHASE_BOX] = {"phase", "shape=oval, fillcolor=\"#d9f3ee\""},
};

static const struct {
    const char *name, *color;
    TmSentence label;
} arrow_kinds[] = {
    [TM_THEN_ARROW] = {"then", "#6b7385", {{"", ""}}},
    [TM_YES_ARROW] = {"yes", "#1c8a4d", {{"yes", "是"}}},
    [TM_NO_ARROW] = {"no", "#cf3f45", {{"no", "否"}}},
    [TM_STARTS_ARROW] = {"starts", "#2563c9", {{"starts", "启动"}}},
    [TM_ENABLES_ARROW] = {"enables", "#1c8a4d", {{"enables", "开启"}}},
    [TM_STOPS_ARROW] = {"stops", "#cf3f45", {{"stops", "停止"}}},
    [TM_WAKES_ARROW] = {"wakes", "#6b7385", {{"wakes", "唤醒"}}},
};

static const char *const diagram_kinds[] = {
    [TM_FLOW_DIAGRAM] = "flow", [TM_PHASES_DIAGRAM] = "phases", [TM_LINKS_DIAGRAM] = "links"};

TmDiagram *tm_diagram_new(TmView *view, TmDiagramKind kind, const TmDecl *owner) {
    TmDiagram *diagram = g_new0(TmDiagram, 1);
    diagram->kind = kind;
    diagram->owner = owner;
    diagram->boxes = g_array_new(FALSE, FALSE, sizeof(TmDiagramBox));
    diagram->arrows = g_array_new(FALSE, FALSE, sizeof(TmArrow));
    g_ptr_array_add(view->diagrams, diagram);
    return diagram;
}

void tm_diagram_free(void *diagram) {
    g_array_unref(((TmDiagram *)diagram)->boxes);
    g_array_unref(((TmDiagram *)diagram)->arrows);
    g_free(diagram);
}

uint32_t tm_add_box(TmDiagram *diagram, TmBoxKind kind, TmSentence text) {
    TmDiagramBox box = {.kind = kind, .text = text};
    return g_array_append_val(diagram->boxes, box)->len - 1;
}

void tm_add_arrow(TmDiagram *diagram, uint32_t from, uint32_t to, TmArrowKind kind) {
    TmArrow arrow = {.from = from, .to = to, .kind = kind};
    g_array_append_val(diagram->arrows, arrow);
}

const char *tm_box_kind_name(TmBoxKind kind) {
    return box_kinds[kind].name;
}

/* == DOT == */

/* A label's backslash starts an escape and its ampersand an entity, even between quotes. */
static void append_label(GString *out, const char *marked) {
    g_autoptr(GString) text = g_string_new(NULL);
    tm_append_unmarked(text, marked);
    g_string_append_c(out, '"');
    int column = 0;
    const char *at = text->str;
    for (int count = 0; *at != '\0' && count < DOT_LABEL_CHARACTERS; at = g_utf8_next_char(at), count++) {
        gunichar c = g_utf8_get_char(at);
        bool wide = g_unichar_iswide(c);
        bool breaks = g_unichar_isspace(c) && c != ' ';
        if (breaks || (column >= DOT_LINE_COLUMNS && (c == ' ' || wide))) {
            g_string_append(out, "\\n");
            column = 0;
            if (!wide)
                continue;
        }
        column += wide ? 2 : 1;
        g_string_append(out, c == '"' || c == '\\' ? "\\" : "");
        g_string_append_unichar(out, c);
        g_string_append(out, c == '&' ? "amp;" : "");
    }
    g_string_append(out, *at != '\0' ? "…\"" : "\"");
}

static void write_dot(GString *out, const TmDiagram *diagram, const char *name, TmLanguage language) {
    g_string_append(out, "digraph ");
    append_label(out, name);
    g_string_append_printf(out, " {\n  rankdir=%s;\n", diagram->kind == TM_LINKS_DIAGRAM ? "LR" : "TB");
    g_string_append(out, "  node [shape=box, style=\"rounded,filled\", fontname=\"sans-serif\", fontsize=11];\n"
                         "  edge [fontname=\"sans-serif\", fontsize=9];\n");
    for (guint i = 0; i < diagram->boxes->len; i++) {
        const TmDiagramBox *box = &g_array_index(diagram->boxes, TmDiagramBox, i);
        g_string_append_printf(out, "  n%u [label=", i);
        append_label(out, box->text.in[language]);
        g_string_append_printf(out, ", %s];\n", box_kinds[box->kind].dot);
    }
    for (guint i = 0; i < diagram->arrows->len; i++) {
        const TmArrow *arrow = &g_array_index(diagram->arrows, TmArrow, i);
        g_string_append_printf(out, "  n%u -> n%u [label=\"%s\", color=\"%s\"];\n", arrow->from, arrow->to,
                               arrow_kinds[arrow->kind].label.in[language], arrow_kinds[arrow->kind].color);
    }
    g_string_append(out, "}\n");
}

guint tm_write_dot(GString *out, const TmView *view, TmLanguage language, const char *name) {
    guint count = 0;
    g_autoptr(GString) own = g_string_new(NULL);
    for (guint i = 0; i < view->diagrams->len; i++) {
        const TmDiagram *diagram = view->diagrams->pdata[i];
        g_string_assign(own, diagram->owner != NULL ? "" : diagram_kinds[diagram->kind]);
        if (diagram->owner != NULL)
            tm_decl_format(own, diagram->owner);
        if (name == NULL || g_str_equal(name, own->str)) {
            write_dot(out, diagram, own->str, language);
            count++;
        }
    }
    return count;
}

/* == The page == */

/* All of a diagram but its words, as JSON. The page lists links in words too, so it needs those even if they weren't
 * laid out. */
static void write_layout(GString *out, const TmDiagram *diagram) {
    bool shown = diagram->width > 0 || diagram->kind == TM_LINKS_DIAGRAM;
    g_string_printf(out, "{\"width\":%d,\"height\":%d,\"boxes\":[", diagram->width, diagram->height);
    for (guint i = 0; shown && i < diagram->boxes->len; i++) {
        const TmDiagramBox *box = &g_array_index(diagram->boxes, TmDiagramBox, i);
        g_string_append_printf(out, "%s[\"%s\",%d,%d,%d,%d]", i > 0 ? "," : "", box_kinds[box->kind].name, box->x,
                               box->y, box->width, box->height);
    }
    g_string_append(out, "],\"arrows\":[");
    for (guint i = 0; shown && i < diagram->arrows->len; i++) {
        const TmArrow *arrow = &g_array_index(diagram->arrows, TmArrow, i);
        g_string_append_printf(out, "%s[\"%s\",%u,%u", i > 0 ? "," : "", arrow_kinds[arrow->kind].name, arrow->from,
                               arrow->to);
        for (uint32_t j = 0; j < arrow->curve_length; j++)
            tm_int_format(g_string_append_c(out, ','), arrow->curve[j]);
        g_string_append_c(out, ']');
    }
    g_string_append(out, "]}");
}

/* Many behaviors are alike but for their words, and so share their layouts. */
void tm_write_diagrams(GString *out, const TmView *view, TmTexts *texts) {
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) layouts = g_string_new(NULL);
    g_autoptr(GString) layout = g_string_new(NULL);
    tm_json_open_array(out, "diagrams");
    for (guint i = 0; i < view->diagrams->len; i++) {
        const TmDiagram *diagram = view->diagrams->pdata[i];
        write_layout(layout, diagram);
        if (!g_hash_table_contains(numbers, layout->str)) {
            g_hash_table_insert(numbers, g_strdup(layout->str), GUINT_TO_POINTER(g_hash_table_size(numbers)));
            g_string_append(g_string_append(layouts, layouts->len > 0 ? "," : ""), layout->str);
        }
        json_t *words = json_array();
        for (guint j = 0; (diagram->width > 0 || diagram->kind == TM_LINKS_DIAGRAM) && j < diagram->boxes->len; j++)
            json_array_append_new(
                words, json_integer(tm_texts_add(texts, g_array_index(diagram->boxes, TmDiagramBox, j).text)));
        tm_json_add_item(out, json_pack("{s:s, s:i, s:i, s:o}", "kind", diagram_kinds[diagram->kind], "owner",
                                        tm_view_entry(view, diagram->owner), "layout",
                                        GPOINTER_TO_INT(g_hash_table_lookup(numbers, layout->str)), "texts", words));
    }
    g_string_append_c(out, ']');
    tm_json_open_array(out, "layouts");
    g_string_append_c(g_string_append(out, layouts->str), ']');
}
