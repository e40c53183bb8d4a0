/* Reads points, paths, regions and the terrain. */
#pragma once

#include "load/expr/scope.h"

void tm_resolve_point(TmScope *scope, TmVariable *point);
void tm_resolve_path(TmScope *scope, TmPath *path);
void tm_resolve_region(TmScope *scope, TmRegionDecl *region);
void tm_resolve_terrain(TmScope *scope, TmTerrain *terrain);
