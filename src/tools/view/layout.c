/* Has Graphviz place the diagrams' boxes and arrows. It is given only their sizes, and the page draws the text: so one
 * layout serves every language, no font is loaded, and diagrams of one shape are laid out once. */
#include "tools/view/layout.h"
#include "tools/view/diagram.h"

#include "base/names.h"
#include "base/paths.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

/* In pixels, as page/style.css sets a box's text. Graphviz counts in inches, and here a pixel is a point. */
enum { COLUMN_WIDTH = 7, LINE_HEIGHT = 17, PADDING_ACROSS = 30, PADDING_DOWN = 14, PIXELS_PER_INCH = 72 };
enum { LINE_COLUMNS = 40, MOST_LINES = 12 };
/* Graphviz's time grows faster than the square of a diagram's size. */
enum { MOST_ARROWS_FOR_CURVES = 300, MOST_ARROWS = 1500 };

static int columns_of(const char *text) {
    int halves = 0;
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        halves += g_unichar_iswide(c) ? 4 : g_unichar_isupper(c) || c == 'm' || c == 'w' ? 3 : 2;
    }
    return (halves + 1) / 2;
}

static void make_room(TmDiagramBox *box, const char *marked) {
    g_autoptr(GString) text = g_string_new(NULL);
    tm_append_unmarked(text, marked);
    g_auto(GStrv) lines = g_strsplit(text->str, "\n", MOST_LINES);
    int rows = 0;
    for (char **line = lines; *line != NULL; line++) {
        int columns = columns_of(*line);
        /* A line that wraps loses a part of each row. */
        rows += columns <= LINE_COLUMNS ? 1 : 1 + columns / (LINE_COLUMNS - 4);
        box->width = MAX(box->width, MIN(columns, LINE_COLUMNS) * COLUMN_WIDTH + PADDING_ACROSS);
    }
    box->height = MAX(box->height, CLAMP(rows, 1, MOST_LINES) * LINE_HEIGHT + PADDING_DOWN);
}

static void append_inches(GString *out, const char *before, int pixels) {
    int hundredths = (pixels * 100 + PIXELS_PER_INCH - 1) / PIXELS_PER_INCH;
    g_string_append_printf(out, "%s%d.%02d", before, hundredths / 100, hundredths % 100);
}

/* An arrow's color is its number, by which it is known again in the answer. */
static char *describe(TmDiagram *diagram) {
    GString *out = g_string_new("digraph{node[shape=box,fixedsize=true,label=\"\"];edge[dir=none];");
    g_string_append(out, diagram->kind == TM_LINKS_DIAGRAM ? "rankdir=LR;ranksep=0.8;nodesep=0.2;"
                                                           : "ranksep=0.42;nodesep=0.35;");
    if (diagram->arrows->len > MOST_ARROWS_FOR_CURVES)
        g_string_append(out, "splines=line;nslimit=1;nslimit1=1;mclimit=0.1;");
    for (guint i = 0; i < diagram->boxes->len; i++) {
        TmDiagramBox *box = &g_array_index(diagram->boxes, TmDiagramBox, i);
        for (int language = 0; language < TM_LANGUAGE_COUNT; language++)
            make_room(box, box->text.in[language]);
        g_string_append_printf(out, "\n%u", i);
        append_inches(out, "[width=", box->width);
        append_inches(out, ",height=", box->height);
        g_string_append(out, "];");
    }
    for (guint i = 0; i < diagram->arrows->len; i++) {
        const TmArrow *arrow = &g_array_index(diagram->arrows, TmArrow, i);
        bool is_main = arrow->to == arrow->from + 1 && diagram->kind == TM_FLOW_DIAGRAM;
        g_string_append_printf(out, "\n%u->%u[color=\"#%06x\",weight=%d];", arrow->from, arrow->to, i, is_main ? 8 : 1);
    }
    return g_string_free(g_string_append(out, "}\n"), FALSE);
}

/* == Graphviz's plain format == */

static double take_number(char **at) {
    return g_ascii_strtod(*at, at);
}

static int take_pixels(char **at) {
    return (int)lround(take_number(at) * PIXELS_PER_INCH);
}

static bool read_box(TmDiagram *diagram, char *at) {
    double number = take_number(&at);
    if (!(number >= 0 && number < diagram->boxes->len))
        return false;
    TmDiagramBox *box = &g_array_index(diagram->boxes, TmDiagramBox, (guint)number);
    box->x = take_pixels(&at);
    box->y = diagram->height - take_pixels(&at);
    return true;
}

static bool read_arrow(TmView *view, TmDiagram *diagram, char *at) {
    const char *color = at + strcspn(at, "#\n");
    guint64 number = *color == '#' ? g_ascii_strtoull(color + 1, NULL, 16) : G_MAXUINT64;
    take_number(&at);
    take_number(&at);
    double points = take_number(&at);
    if (number >= diagram->arrows->len || !(points >= 1 && points < (double)(color - at)))
        return false;
    TmArrow *arrow = &g_array_index(diagram->arrows, TmArrow, number);
    arrow->curve_length = 2 * (uint32_t)points;
    int *curve = TM_NEW_ARRAY(&view->arena, int, arrow->curve_length);
    for (uint32_t i = 0; i < arrow->curve_length; i += 2) {
        curve[i] = take_pixels(&at);
        curve[i + 1] = diagram->height - take_pixels(&at);
    }
    arrow->curve = curve;
    return true;
}

static bool take_word(char **at, const char *word) {
    bool found = strncmp(*at, word, strlen(word)) == 0;
    *at += found ? strlen(word) : 0;
    return found;
}

/* Returns where the next diagram's answer begins, or NULL if this one's makes no sense. */
static char *read_layout(TmView *view, TmDiagram *diagram, char *at) {
    for (bool fine = true; fine && *at != '\0';) {
        bool last = take_word(&at, "stop");
        if (take_word(&at, "graph ")) {
            take_number(&at);
            diagram->width = take_pixels(&at);
            diagram->height = take_pixels(&at);
        } else if (take_word(&at, "node ")) {
            fine = read_box(diagram, at);
        } else if (take_word(&at, "edge ")) {
            fine = read_arrow(view, diagram, at);
        }
        at += strcspn(at, "\n");
        at += *at == '\n';
        if (last)
            return at;
    }
    return NULL;
}

/* == Running it == */

/* The graphs go through a file, so that neither program can block on a pipe that the other isn't reading. */
static char *run_graphviz(const char *program, const GString *graphs, GError **error) {
    /* On Windows a failed spawn doesn't tell whether the program is missing. */
    g_autofree char *found = g_find_program_in_path(program);
    if (found == NULL) {
        g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT, "there is no such program");
        return NULL;
    }
    g_autofree char *path = NULL;
    int descriptor = g_file_open_tmp("map-view-XXXXXX.dot", &path, error);
    if (descriptor < 0)
        return NULL;
    g_close(descriptor, NULL);
    /* There, too, Graphviz can't open every path that has other letters than ASCII's. */
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *absolute = tm_absolute_path(found, NULL);
    const char *command[] = {absolute, "-Tplain", name, NULL};
    g_autofree char *layouts = NULL;
    g_autofree char *errors = NULL;
    int status = 0;
    bool ran =
        g_file_set_contents_full(path, graphs->str, (gssize)graphs->len, G_FILE_SET_CONTENTS_NONE, 0600, error) &&
        g_spawn_sync(folder, (char **)command, NULL, G_SPAWN_DEFAULT, NULL, NULL, &layouts, &errors, &status, error);
    g_unlink(path);
    if (ran && status != 0)
        g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED, "it failed%s%s", *errors ? ": " : "",
                    g_strchomp(errors));
    return ran && status == 0 ? g_steal_pointer(&layouts) : NULL;
}

static void copy_layout(TmDiagram *diagram, const TmDiagram *original) {
    diagram->width = original->width;
    diagram->height = original->height;
    for (guint i = 0; i < diagram->boxes->len; i++) {
        TmDiagramBox *box = &g_array_index(diagram->boxes, TmDiagramBox, i);
        box->x = g_array_index(original->boxes, TmDiagramBox, i).x;
        box->y = g_array_index(original->boxes, TmDiagramBox, i).y;
    }
    for (guint i = 0; i < diagram->arrows->len; i++) {
        TmArrow *arrow = &g_array_index(diagram->arrows, TmArrow, i);
        arrow->curve = g_array_index(original->arrows, TmArrow, i).curve;
        arrow->curve_length = g_array_index(original->arrows, TmArrow, i).curve_length;
    }
}

/* Stores for each diagram the first of its shape, or NULL if it is too large, and describes each of those. */
static GString *describe_distinct(TmView *view, TmDiagram **originals) {
    GString *graphs = g_string_new(NULL);
    g_autoptr(GHashTable) shapes = tm_name_table_new();
    for (guint i = 0; i < view->diagrams->len; i++) {
        TmDiagram *diagram = view->diagrams->pdata[i];
        if (diagram->arrows->len > MOST_ARROWS)
            continue;
        g_autofree char *shape = describe(diagram);
        originals[i] = g_hash_table_lookup(shapes, shape);
        if (originals[i] == NULL) {
            originals[i] = diagram;
            g_hash_table_insert(shapes, tm_arena_copy(&view->arena, shape, strlen(shape) + 1), diagram);
            g_string_append(graphs, shape);
        }
    }
    return graphs;
}

bool tm_view_lay_out(TmView *view, const char *program, GError **error) {
    TmDiagram **originals = TM_NEW_ARRAY(&view->arena, TmDiagram *, view->diagrams->len);
    g_autoptr(GString) graphs = describe_distinct(view, originals);
    if (graphs->len == 0)
        return true;
    g_autofree char *layouts = run_graphviz(program, graphs, error);
    char *at = layouts;
    for (guint i = 0; i < view->diagrams->len && at != NULL; i++) {
        TmDiagram *diagram = view->diagrams->pdata[i];
        if (originals[i] == diagram)
            at = read_layout(view, diagram, at);
        else if (originals[i] != NULL)
            copy_layout(diagram, originals[i]);
        if (at == NULL)
            diagram->width = 0;
    }
    if (layouts != NULL && at == NULL)
        g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED, "its answer isn't a layout");
    return at != NULL;
}
