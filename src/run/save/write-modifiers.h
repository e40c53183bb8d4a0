/* Writes what changes a unit for a while, and what that lasts for. */
#pragma once

#include "run/save/writer.h"

void tm_write_modified_fields(TmWriter *writer, uint32_t place);
/* Of an order or a modifier; nothing for NULL. */
void tm_write_lifetime(TmWriter *writer, const TmLink *lasts);
