/* Checks one element's attributes and text, and corrects misspelt names. */
#pragma once

#include "load/grammar/walk.h"

/* The closest name, and whether another is as close. Start with {.guess.wrong = name}. */
typedef struct TmBestGuess {
    TmGuess guess;
    bool tied;
} TmBestGuess;

void tm_best_guess_add(TmBestGuess *choice, const char *candidate);
/* Whether the best is so close, and so alone, that a tool may put it in the file. */
bool tm_best_guess_is_certain(const TmBestGuess *choice);
/* Reports and repairs an element's attributes and its text. */
void tm_check_attributes(TmShapeWalk *walk, TmElement *element, const TmElementRule *rule);
/* Whether an element's attributes are this rule's, but for misspellings. */
bool tm_attributes_fit(const TmShapeWalk *walk, const TmElement *element, const TmElementRule *rule);
