libcore_la_SOURCES += \
	src/load/expr/advice.c src/load/expr/advice.h \
	src/load/expr/attributes.c src/load/expr/attributes.h \
	src/load/expr/calls.c src/load/expr/calls.h \
	src/load/expr/checker.c src/load/expr/checker.h \
	src/load/expr/completions.c src/load/expr/completions.h \
	src/load/expr/convert.c src/load/expr/convert.h \
	src/load/expr/effects.c src/load/expr/effects.h \
	src/load/expr/expr.c src/load/expr/expr.h \
	src/load/expr/fields.c src/load/expr/fields.h \
	src/load/expr/fold.c src/load/expr/fold.h \
	src/load/expr/fold_lists.c src/load/expr/fold_lists.h \
	src/load/expr/fold_values.c src/load/expr/fold_values.h \
	src/load/expr/lexer.c src/load/expr/lexer.h \
	src/load/expr/lists.c src/load/expr/lists.h \
	src/load/expr/members.c src/load/expr/members.h \
	src/load/expr/names.c src/load/expr/names.h \
	src/load/expr/operators.c src/load/expr/operators.h \
	src/load/expr/parser.c src/load/expr/parser.h \
	src/load/expr/phrase.c src/load/expr/phrase.h \
	src/load/expr/query.h \
	src/load/expr/scope.c src/load/expr/scope.h \
	src/load/expr/syntax.h \
	src/load/expr/types.c src/load/expr/types.h
