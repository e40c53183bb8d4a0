/* Owns the calls that expectations count. An order, an event and the start of a run are calls too. */
#pragma once

#include "tools/test/state.h"

GHashTable *tm_calls_new(const TmTests *tests);
void tm_forget_calls(TmTestRunner *runner);
void tm_note_call(TmTestRunner *runner, const TmObservedCall *observed);
/* The values are by the places of the step's args. */
int64_t tm_count_calls(const TmTestRunner *runner, const TmStep *step, const TmSlot *const *values);
/* Adds the latest calls of the step's subject to the failure's details. */
void tm_list_calls(TmTestRunner *runner, const TmStep *step);
/* "name(param: value, ...)", of the arguments that the step gives. */
void tm_format_pattern(const TmTestRunner *runner, GString *out, const TmStep *step, const TmSlot *const *values);
