/* Explains an element that doesn't belong where it stands. */
#pragma once

#include "load/grammar/walk.h"

/* Reports an element that its parent's rule doesn't have. If it is clear what was meant, it is renamed; if not, it is
 * marked unknown. Returns the rule by which to check its inside, or NULL. */
const TmElementRule *tm_check_unexpected(TmShapeWalk *walk, TmElement *element, const TmElementRule *parent);
/* Appends what may stand in a group's place: "an action", "<circle> or <rect>". */
void tm_describe_group(GString *out, const TmGroup *group);
