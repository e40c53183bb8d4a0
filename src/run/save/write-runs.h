/* Triggers and behaviors, into a save. */
#pragma once

#include "run/save/writer.h"

void tm_write_triggers(TmWriter *writer);
void tm_write_instances(TmWriter *writer, const TmInstance *instance);
