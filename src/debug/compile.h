/* Owns turning a text that a user has typed into a graph for a finished map, with the loader's own checker and
 * lowering. The map is left as it is, so other threads may be playing it. */
#pragma once

#include "debug/symbols.h"
#include "run/debug/stacks.h"

typedef struct TmSnippetSource {
    const char *text;
    const TmBehavior *behavior; /* that it stands in, or NULL */
    const GArray *inputs;       /* of TmFrameVariable: the graph's parameters. Their values aren't read. */
    const TmType *wanted;       /* or NULL */
    bool is_place;              /* the graph sets it to one more parameter, which comes last */
} TmSnippetSource;

typedef struct TmSnippet {
    TmMap map; /* the real one's tables, with an arena and types of its own */
    TmSource *source;
    const char *error; /* if it is set, nothing below is */
    bool lacks_name;   /* the error is an unknown name */
    TmProgram program;
    const TmGraph *graph;
    const TmType *type;
    const char *asked; /* the name of a function in it that asks the game, or NULL */

    /* Of a place: */
    const TmVariable *root;     /* the variable or field that it is, or is a part of */
    bool is_whole;              /* it is the root */
    const TmBehavior *behavior; /* if the root is written as holder.behavior.variable */
    uint32_t holder_start;      /* where the root's unit or player is worked out, or TM_NO_NODE */
    guint input;                /* if the root is one of the inputs: which. The graph then gives its new value. */
} TmSnippet;

/* Never NULL. */
TmSnippet *tm_snippet_new(TmSymbols *symbols, const TmSnippetSource *source);
void tm_snippet_free(TmSnippet *snippet);

/* A new array of the TmCompletions for a name that would start where the text ends. Their names are in the arena, and
 * their declarations have only a category. */
GArray *tm_snippet_completions(TmSymbols *symbols, const TmSnippetSource *source, TmArena *arena);
