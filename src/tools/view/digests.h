/* Owns the digests of values, which tell that one has changed far sooner than its text does. Each function adds to the
 * digest that it is given. */
#pragma once

#include "trigmap.h"

uint64_t tm_digest(uint64_t digest, uint64_t more);
uint64_t tm_digest_text(uint64_t digest, const char *text);
uint64_t tm_digest_value(uint64_t digest, const trigmap_value *value);
