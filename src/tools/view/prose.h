/* Says a map's expressions, statements, events and types as sentences. */
#pragma once

#include "tools/view/sentence.h"

TmSentence tm_say_expr(TmView *view, const TmExpr *expr);
/* The same, in brackets if it is a test or a choice, so that more words can follow it. */
TmSentence tm_say_operand(TmView *view, const TmExpr *expr);
/* A value that has been written as text already. The type may be NULL. */
TmSentence tm_say_formatted(TmView *view, const TmType *type, const char *text);
TmSentence tm_say_duration(TmView *view, trigmap_time duration);
/* A time of the game, as the page's clock shows it. */
TmSentence tm_say_time(TmView *view, trigmap_time time);
TmSentence tm_say_value(TmView *view, const TmType *type, const TmSlot *value);
TmSentence tm_say_statement(TmView *view, const TmStmt *stmt);
TmSentence tm_say_listener(TmView *view, const TmListener *listener);
TmSentence tm_say_variable(TmView *view, const TmVariable *variable);
TmSentence tm_say_type(TmView *view, const TmType *type);
