/* Units and players, into a save. */
#pragma once

#include "run/save/writer.h"

void tm_write_identity(TmWriter *writer, uint32_t place);
void tm_write_whole_unit(TmWriter *writer, uint32_t place);
void tm_write_whole_player(TmWriter *writer, uint32_t id);
