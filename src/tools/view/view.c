/* Chooses what a map's view shows. */
#include "tools/view/view.h"

#include "model/tests.h"
#include "tools/view/diagram.h"

#include <string.h>

/* A test is a trigger that nothing can name. It shows only in the timeline. */
static bool is_test(const TmMap *map, const TmDecl *decl) {
    if (map->tests == NULL)
        return false;
    const TmTest *test = map->tests->first;
    while (test != NULL && &test->trigger.decl != decl)
        test = test->next;
    return test != NULL || (map->tests->setup != NULL && &map->tests->setup->trigger.decl == decl);
}

static void list_declarations(TmView *view) {
    for (int category = 0; category < TM_CATEGORY_COUNT; category++) {
        for (uint32_t id = 1; id <= tm_map_count(view->map, category); id++) {
            TmDecl *decl = tm_map_get(view->map, category, id);
            if (decl->origin == TRIGMAP_BUILT_IN || category == TRIGMAP_TERRAINS || is_test(view->map, decl))
                continue;
            g_ptr_array_add(view->listed, decl);
            g_hash_table_insert(view->entries, decl, GUINT_TO_POINTER(view->listed->len));
        }
    }
}

TmView *tm_view_new(trigmap_map *map) {
    TmView *view = g_new0(TmView, 1);
    view->map = map;
    view->listed = g_ptr_array_new();
    view->entries = g_hash_table_new(NULL, NULL);
    view->diagrams = g_ptr_array_new_with_free_func(tm_diagram_free);
    list_declarations(view);
    tm_add_flows(view);
    tm_add_phases(view);
    tm_add_links(view);
    return view;
}

void tm_view_free(TmView *view) {
    g_ptr_array_unref(view->diagrams);
    g_hash_table_unref(view->entries);
    g_ptr_array_unref(view->listed);
    tm_arena_free(&view->arena);
    g_free(view);
}

int tm_view_entry(const TmView *view, const TmDecl *decl) {
    return GPOINTER_TO_INT(g_hash_table_lookup(view->entries, decl)) - 1;
}

int tm_view_entry_by_id(const TmView *view, trigmap_category category, trigmap_id id) {
    bool declared = id >= 1 && id <= tm_map_count(view->map, category);
    return declared ? tm_view_entry(view, tm_map_get(view->map, category, id)) : -1;
}

int tm_view_file(const TmView *view, const char *path) {
    for (guint i = 0; i < view->map->sources->len; i++)
        if (((const TmSource *)view->map->sources->pdata[i])->path == path)
            return (int)i;
    return -1;
}

char *tm_view_file_name(const TmView *view, guint file) {
    const char *main = ((const TmSource *)view->map->sources->pdata[0])->path;
    const TmSource *source = view->map->sources->pdata[file];
    g_autofree char *main_name = g_path_get_basename(main);
    size_t folder = g_str_has_suffix(main, main_name) ? strlen(main) - strlen(main_name) : 0;
    if (source->embedded || strncmp(source->path, main, folder) != 0 || g_path_is_absolute(source->path + folder))
        return g_path_get_basename(source->path);
    return g_strdup(source->path + folder);
}

char *tm_view_hide_folders(const TmView *view, const char *text) {
    GString *out = g_string_new(text);
    for (guint i = 0; i < view->map->sources->len; i++) {
        g_autofree char *name = tm_view_file_name(view, i);
        g_string_replace(out, ((const TmSource *)view->map->sources->pdata[i])->path, name, 0);
    }
    return g_string_free(out, FALSE);
}
