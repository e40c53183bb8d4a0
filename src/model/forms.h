/* The forms of nodes are in model/nodes.h. */
#ifndef TM_MODEL_FORMS_H
#define TM_MODEL_FORMS_H

#include "model/graph.h"

#endif
