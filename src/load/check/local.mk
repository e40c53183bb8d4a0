libcore_la_SOURCES += \
	src/load/check/advice.c \
	src/load/check/attributes.c \
	src/load/check/calls.c \
	src/load/check/check.c src/load/check/check.h \
	src/load/check/convert.c \
	src/load/check/declare.c \
	src/load/check/effects.c \
	src/load/check/entries.c \
	src/load/check/expr.c \
	src/load/check/fields.c \
	src/load/check/filters.c \
	src/load/check/fold.c src/load/check/fold.h \
	src/load/check/fold_values.c \
	src/load/check/ground.c \
	src/load/check/lexer.c src/load/check/lexer.h \
	src/load/check/listener.c \
	src/load/check/lists.c \
	src/load/check/names.c \
	src/load/check/offers.c \
	src/load/check/operators.c \
	src/load/check/outfit.c \
	src/load/check/parser.c \
	src/load/check/phrase.c \
	src/load/check/places.c \
	src/load/check/resolve.c \
	src/load/check/scope.c \
	src/load/check/start.c \
	src/load/check/statement.c \
	src/load/check/syntax.h \
	src/load/check/tests.c \
	src/load/check/trigger.c \
	src/load/check/types.c

unit_tests += tests/load/decl/check
