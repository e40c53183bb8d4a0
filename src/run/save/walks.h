/* The walks in a save. */
#pragma once

#include "run/save/reader.h"
#include "run/save/writer.h"

/* These do nothing for a unit that doesn't walk, or a world where none does. */
void tm_write_walk(TmWriter *writer, uint32_t unit);
void tm_restore_walk(TmReader *reader, uint32_t unit);
void tm_write_next_step(TmWriter *writer);
void tm_restore_next_step(TmReader *reader);
