/* The types of declarations, and the choice of who reads the values of each kind. */
#ifndef TM_LOAD_DECL_RESOLVE_H
#define TM_LOAD_DECL_RESOLVE_H

#include "load/expr/scope.h"

/* Gives each declaration its types, and lays out its variables. */
void tm_type_declarations(TmChecker *checker);
/* The checker's TmResolveFn. */
void tm_resolve_decl(TmScope *scope, TmDecl *decl);

#endif
