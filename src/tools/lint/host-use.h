/* Owns what a host may do with a map's declarations, which no tool can see and a `doc` has to say. */
#pragma once

#include "model/map.h"

/* Whether it is a local, or a part of a behavior. */
bool tm_is_private(const TmDecl *decl);
bool tm_host_can_reach(const TmDecl *decl);
/* Whether the host can reach it by name, and its doc says that the host does; or it is in the bank. */
bool tm_is_for_host(const TmDecl *decl);
