/* Owns the wording of a trace's lines, for --trace, --trace-json and the report of a failed test. */
#pragma once

#include "trigmap.h"

#include <glib.h>

/* Appends seconds, to three places. */
void tm_append_time(GString *out, trigmap_time time);
/* Appends a line as --trace shows it after its time. */
void tm_append_trace(GString *line, trigmap_world *world, const trigmap_trace *trace);
/* Appends a line as one JSON object, with no line break in it. */
void tm_append_trace_json(GString *line, trigmap_world *world, const trigmap_trace *trace);
