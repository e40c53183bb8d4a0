libcore_la_SOURCES += \
	src/load/grammar/attributes.c src/load/grammar/attributes.h \
	src/load/grammar/grammar.c src/load/grammar/grammar.h \
	src/load/grammar/shape.c src/load/grammar/shape.h \
	src/load/grammar/unexpected.c src/load/grammar/unexpected.h \
	src/load/grammar/validate.c src/load/grammar/validate.h \
	src/load/grammar/walk.h \
	src/load/grammar/words.c src/load/grammar/words.h \
	src/load/grammar/xsd.c src/load/grammar/xsd.h

unit_tests += tests/load/grammar/grammar tests/load/grammar/shape tests/load/grammar/validate
