/* The inbox, into a save. */
#pragma once

#include "run/save/writer.h"

void tm_write_inbox(TmWriter *writer);
