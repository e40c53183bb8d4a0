/* A* over the ground's cells. */
#pragma once

#include "sandbox/ground.h"

/* Finds a chain of open cells from one that touches `from` to one within reach of `to`, and appends it to an array of
 * TmSpot. A step goes to any of eight neighbours, but diagonally only between two open cells. Returns false if there
 * is none, or none that a bounded search finds. */
bool tm_search_cells(TmGround *ground, TmSpot from, TmSpot to, int64_t reach, GArray *chain);
