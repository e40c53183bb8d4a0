/* What a program that was compiled against release 0.1 relies on. This file only has to compile. Anything that is put
 * before the last member of an enumeration or a struct moves that member. */
#include "trigmap.h"

#define IS(member, number) _Static_assert((member) == (number), #member " has another number")
#define AT(type, field, offset) _Static_assert(offsetof(type, field) == (offset), #type "." #field " has moved")
#define SIZE(type, bytes) _Static_assert(sizeof(type) == (bytes), #type " has another size")

IS(TRIGMAP_ERROR_IO, 8);
IS(TRIGMAP_RECORD, 22);
IS(TRIGMAP_SEVERITY_WARNING, 1);
IS(TRIGMAP_BUTTONS, 24);
IS(TRIGMAP_FROM_MAP, 2);
IS(TRIGMAP_POLYGON, 2);
IS(TRIGMAP_CANCELLED, 2);
IS(TRIGMAP_STOP_UNIT_GONE, 3);
IS(TRIGMAP_TRACE_ERROR, 8);
IS(TRIGMAP_ALLY, 2);
IS(TRIGMAP_INSERT, 2);
IS(TRIGMAP_REPLAY_DIVERGED, 3);

#if SIZE_MAX == UINT64_MAX
/* These lie in arrays, in other structs or in the caller's memory, so they can't grow. */
SIZE(trigmap_point, 24);
SIZE(trigmap_value, 32);
SIZE(trigmap_place, 24);
SIZE(trigmap_note, 32);
SIZE(trigmap_shape, 96);
SIZE(trigmap_new_order, 24);

AT(trigmap_diagnostic, count, 88);
AT(trigmap_type, member_count, 40);
AT(trigmap_info, member_count, 80);
AT(trigmap_call, arg_count, 32);
AT(trigmap_call, serial, 40);
AT(trigmap_order, progress, 24);
AT(trigmap_trace, cause, 104);
AT(trigmap_counters, nanoseconds, 24);

/* An older caller's padding may hold anything, so a new option must start at or after the size that is given here. */
AT(trigmap_limits, cascade_work, 96);
SIZE(trigmap_limits, 104);
AT(trigmap_load_options, unoptimised, 48);
SIZE(trigmap_load_options, 56);
AT(trigmap_world_options, unindexed, 65);
AT(trigmap_world_options, start_time, 72);
SIZE(trigmap_world_options, 88);
SIZE(trigmap_export_options, 32);
SIZE(trigmap_import_options, 24);
AT(trigmap_recording_options, hash_every, 24);
SIZE(trigmap_recording_options, 32);
AT(trigmap_replay_options, context, 24);
SIZE(trigmap_replay_options, 32);
#endif
