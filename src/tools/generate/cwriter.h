/* Writes a vocabulary's names, docs, types and values as C that is C++ too. */
#pragma once

#include "load/load.h"

typedef struct TmCWriter {
    GString *out;
    const TmLoad *load;
    TmArena arena;
    GHashTable *taken;    /* the names of file scope so far */
    GHashTable *prefixes; /* from a vocabulary's source to the word that starts its names */
    GHashTable *types;    /* from a TmType to its name in C, once it is defined */
    GHashTable *members;  /* from a TmVariable to its name in C */
    GHashTable *sources;  /* from a declaration's start in the text to its element */
    unsigned arrays;      /* how many tm_c_put_value() has declared */
} TmCWriter;

void tm_c_start(TmCWriter *writer, GString *out, const TmLoad *load);
void tm_c_finish(TmCWriter *writer);

#define TM_C_PUT(writer, ...) g_string_append_printf((writer)->out, __VA_ARGS__)

/* A new name of file scope: the prefix of the vocabulary in this source, then these words. */
const char *tm_c_name(TmCWriter *writer, const TmSource *source, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Names members of one struct, or parameters of one function. They keep clear of the words in `avoid`. */
void tm_c_name_members(TmCWriter *writer, const TmVariables *variables, const char *avoid);
const char *tm_c_member(const TmCWriter *writer, const TmVariable *variable);

/* Writes the declaration's doc, if it has one, as a comment between these. */
void tm_c_put_doc(TmCWriter *writer, const char *before, const TmDecl *decl, const char *after);

/* Defines a game's type, after those that it needs, unless that has been done. */
void tm_c_define_type(TmCWriter *writer, const TmType *type);
/* Writes a struct with these members, whose types are defined. */
void tm_c_put_struct(TmCWriter *writer, const char *name, const TmVariables *members);
/* Writes a type that is defined, ready for a name to follow. */
void tm_c_put_type(TmCWriter *writer, const TmType *type);

/* These write the statements that fill a C variable from a trigmap_value, and the other way round. */
void tm_c_put_reading(TmCWriter *writer, const TmType *type, const char *to, const char *value);
void tm_c_put_value(TmCWriter *writer, const TmType *type, const char *value, const char *from);
