/* The exported copies of the value constructors in trigmap.h, for languages that can't call an inline function. */
#define TRIGMAP_INLINE TRIGMAP_API
#include "trigmap.h"
