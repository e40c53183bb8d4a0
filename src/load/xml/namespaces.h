/* What XML's namespaces add to a file. Trigmap's own names have none, but editors and exporters write declarations and
 * attributes for their own use, which change nothing in a map. This owns the list of those. */
#pragma once

#include "load/xml/element.h"

/* Drops from a tree the attributes of `xml:` and of XML Schema's instances, `xmlns=""`, and each declaration of a
 * prefix that nothing else uses. The shape check reports whatever is left. */
void tm_drop_harmless_namespaces(TmElement *root);
