/* Lowers blocks, with their branches and loops. */
#pragma once

#include "load/lower/builder.h"

void tm_lower_block(TmGraphBuilder *builder, const TmStmt *block);
/* The slots that the block's loops and waits keep. */
uint64_t tm_block_kept_width(const TmStmt *block);
/* Builds `body` for each element of a list, which is in `item` meanwhile. */
typedef void (*TmBodyFn)(TmGraphBuilder *builder, const TmStmt *stmt, TmOperand item);
void tm_lower_each(TmGraphBuilder *builder, const TmStmt *stmt, const TmType *element, TmOperand list, TmBodyFn body);
