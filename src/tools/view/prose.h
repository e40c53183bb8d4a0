/* Says a map's expressions, statements, events and types as sentences. */
#pragma once

#include "tools/view/sentence.h"

TmSentence tm_say_expr(TmView *view, const TmExpr *expr);
TmSentence tm_say_value(TmView *view, const TmType *type, const TmSlot *value);
TmSentence tm_say_statement(TmView *view, const TmStmt *stmt);
TmSentence tm_say_listener(TmView *view, const TmListener *listener);
TmSentence tm_say_variable(TmView *view, const TmVariable *variable);
TmSentence tm_say_type(TmView *view, const TmType *type);
