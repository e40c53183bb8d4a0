/* The inbox in a save. */
#pragma once

#include "run/save/reader.h"

void tm_restore_inbox(TmReader *reader);

/* Adds a fact for each of its variables. After a failure the caller drops them unseen. */
void tm_restore_bank(TmReader *reader);
