/* What an edit of the <behave>s means for a unit or player that is already there. */
#pragma once

#include "run/save/reader.h"

/* Notes the behaviors that the reader's holder gains, loses, or has other arguments for. Its instances have been read.
 */
void tm_compare_behaves(TmReader *reader);
/* Version 1 doesn't say what attached a behavior. It is taken to be a <behave> that gives the same constants. */
bool tm_seems_declared(TmReader *reader, const TmInstance *instance);
