/* Turns one source's text into its tree. It owns the use of libxml2's parser, which alone says whether a file is
 * well-formed, and hands what that refuses to error recovery. */
#pragma once

#include "load/xml/context.h"

/* The root of a source; NULL, with an error, if nothing can be made of it. */
TmElement *tm_parse(TmLoad *load, TmSource *source);
