/* Owns the Chinese for the language's own words: fields, options, parameters and types. What a map or a game declares
 * keeps its name in every language. */
#pragma once

/* The word itself, if it is none of the language's. */
const char *tm_chinese_term(const char *word);
