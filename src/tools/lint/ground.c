/* Units that are put where nobody can stand. */
#include "tools/lint/linter.h"

/* The terrain is cut into this many patches each way, so that a unit is tested only against the shapes near it. */
enum { PATCHES = 64 };

typedef struct TmTerrainCheck {
    TmLinter *linter;
    const TmTerrain *terrain;
    GPtrArray **patches; /* of the shapes that may touch each; NULL until a unit stands there */
} Ground;

static const GPtrArray *shapes_near(const Ground *ground, TmXY at) {
    const TmRegion *blocked = ground->terrain->blocked;
    int32_t side = (int32_t)(MAX(ground->terrain->width, ground->terrain->height) / PATCHES + 1);
    TmXY patch = {at.x / side, at.y / side};
    GPtrArray **shapes = &ground->patches[patch.y * PATCHES + patch.x];
    if (*shapes == NULL) {
        TmBox box = {{patch.x * side, patch.y * side}, {(patch.x + 1) * side, (patch.y + 1) * side}};
        *shapes = g_ptr_array_new();
        for (uint32_t i = 0; blocked != NULL && i < blocked->shape_count; i++)
            if (tm_box_touches(box, blocked->shapes[i].box))
                g_ptr_array_add(*shapes, (void *)&blocked->shapes[i]);
    }
    return *shapes;
}

static bool is_blocked_by_rows(const TmTerrain *terrain, TmXY at) {
    /* A cell has its left and its lower edge. */
    int64_t row = MAX((terrain->height - 1) / terrain->cell - at.y / terrain->cell, 0);
    size_t column = (size_t)(at.x / terrain->cell);
    return row < terrain->row_count && strnlen(terrain->rows[row], column + 1) > column &&
           terrain->rows[row][column] == '#';
}

static bool is_blocked(const Ground *ground, TmXY at) {
    const GPtrArray *shapes = shapes_near(ground, at);
    for (guint i = 0; i < shapes->len; i++)
        if (tm_shape_contains(shapes->pdata[i], at))
            return true;
    return is_blocked_by_rows(ground->terrain, at);
}

static const char *format_place(TmLinter *linter, TmReal x, TmReal y) {
    g_autoptr(GString) text = g_string_new("(");
    tm_real_format(text, x);
    tm_real_format(g_string_append(text, ", "), y);
    return tm_arena_printf(&linter->arena, "%s)", text->str);
}

static void check_place(const Ground *ground, const TmExpr *place, const char *who, bool may_be_cleared) {
    if (place == NULL || place->constant == NULL)
        return;
    TmLinter *linter = ground->linter;
    const TmTerrain *terrain = ground->terrain;
    TmXY at = place->constant->xy;
    bool is_outside = at.x < 0 || at.y < 0 || at.x > terrain->width || at.y > terrain->height;
    if (!is_outside && (may_be_cleared || !is_blocked(ground, at)))
        return;
    TmDiagnostic *warning =
        tm_warning(linter->diagnostics, place->span, "blocked-position", "%s%s is put at %s, %s",
                   who ? "the unit " : "a unit", who ? tm_arena_printf(&linter->arena, "'%s'", who) : "",
                   format_place(linter, at.x, at.y), is_outside ? "outside the terrain" : "on blocked ground");
    if (is_outside) {
        tm_note(warning, terrain->decl.span, "the terrain spans (0, 0) to %s",
                format_place(linter, terrain->width, terrain->height));
        tm_help(warning, "move the unit inside, or make the terrain larger");
    } else {
        tm_note(warning, terrain->decl.span, "the terrain is declared here");
        tm_help(warning,
                "move the unit to open ground; the edge of a shape is blocked too, and the first <row> is the top one");
    }
}

void tm_warn_of_ground(TmLinter *linter, const TmStmt *stmt) {
    const Ground *ground = linter->ground;
    if (ground == NULL || !TM_IS_BUILT_IN(&stmt->entry->decl, "create_unit", "revive", "teleport"))
        return;
    const TmDecl *clear = tm_map_built_in(linter->map, TRIGMAP_ACTIONS, "clear_ground");
    check_place(ground, tm_stmt_arg(stmt, TM_IS_BUILT_IN(&stmt->entry->decl, "teleport") ? "to" : "at"), NULL,
                clear->uses > 0);
}

void tm_begin_ground(TmLinter *linter) {
    if (tm_map_count(linter->map, TRIGMAP_TERRAINS) == 0)
        return;
    linter->ground = TM_NEW(&linter->arena, Ground);
    *linter->ground = (Ground){linter, tm_map_get(linter->map, TRIGMAP_TERRAINS, 1),
                               TM_NEW_ARRAY(&linter->arena, GPtrArray *, PATCHES * PATCHES)};
    TM_EACH_DECL (TmPlacedUnit, unit, linter, TRIGMAP_UNITS)
        check_place(linter->ground, unit->at, unit->decl.name, false);
}

void tm_end_ground(TmLinter *linter) {
    for (int i = 0; linter->ground != NULL && i < PATCHES * PATCHES; i++)
        if (linter->ground->patches[i] != NULL)
            g_ptr_array_unref(linter->ground->patches[i]);
}
