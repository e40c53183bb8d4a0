/* The types of declarations, and the choice of who reads the values of each kind. */
#pragma once

#include "load/expr/scope.h"

/* Gives each declaration its types, and lays out its variables. */
void tm_type_declarations(TmChecker *checker);
/* The checker's TmResolveFn. */
void tm_resolve_decl(TmScope *scope, TmDecl *decl);
