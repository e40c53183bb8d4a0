/* Players in a save. */
#pragma once

#include "run/save/reader.h"

/* "(players ...)" of a whole world. */
void tm_restore_player_names(TmReader *reader);
/* The save's next `count` players have the ids from this one on. */
void tm_add_player_range(TmReader *reader, uint32_t id, uint32_t count);
/* The rest of a "(player". */
void tm_restore_player(TmReader *reader);
