/* Reads attributes as names, words and typed values. Most of load/decl reaches expressions through this. */
#pragma once

#include "load/expr/scope.h"

/* An attribute that holds one name, in the map's arena. NULL if it is missing, or has been reported. */
const char *tm_read_name(const TmScope *scope, const TmElement *element, const char *attribute, TmSpan *span);
/* Fills in a declaration's name, doc and places. False if it has no name that can be used. */
bool tm_read_decl(const TmScope *scope, const TmElement *element, TmDecl *decl);
/* Adds what an attribute names, with spaces or commas between, to `decls`, each once. */
void tm_read_names(const TmScope *scope, const TmElement *element, const char *attribute, unsigned as,
                   GPtrArray *decls);
/* The place of an attribute's word in a list ended by NULL; 0 if it is missing, and -1 if it has been reported. */
int tm_read_word(const TmScope *scope, const TmElement *element, const char *attribute, const char *const *words);
/* An attribute's value without the spaces round it, in the map's arena; or NULL. */
const char *tm_read_words(const TmScope *scope, const TmElement *element, const char *attribute);
TmSpan tm_attribute_span(const TmElement *element, const char *attribute);
/* Broken if the attribute is missing. Where text is wanted it is a template. */
TmSyntax *tm_read_syntax(const TmScope *scope, const TmElement *element, const char *attribute, const TmType *wanted);
/* An attribute as a value of exactly this type; broken if it is missing. */
TmExpr *tm_read_value(TmScope *scope, const TmElement *element, const char *attribute, const TmType *wanted);
/* Finds what faults it can in a value whose type an earlier fault has hidden. */
void tm_check_untyped(TmScope *scope, const TmElement *element, const char *attribute);
/* As tm_read_value(), with its constant set unless it is broken. */
TmExpr *tm_read_constant(TmScope *scope, const TmElement *element, const char *attribute, const TmType *wanted);
bool tm_read_flag(TmScope *scope, const TmElement *element, const char *attribute, bool otherwise);
