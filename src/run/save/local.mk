libcore_la_SOURCES += \
	src/run/save/behaves.c src/run/save/behaves.h \
	src/run/save/catch-up.c src/run/save/catch-up.h \
	src/run/save/edges.c src/run/save/edges.h \
	src/run/save/format.c src/run/save/format.h \
	src/run/save/initial-values.c src/run/save/initial-values.h \
	src/run/save/libraries.c src/run/save/libraries.h \
	src/run/save/match-names.c src/run/save/match-names.h \
	src/run/save/pair-statements.c src/run/save/pair-statements.h \
	src/run/save/pair-triggers.c src/run/save/pair-triggers.h \
	src/run/save/phases.c src/run/save/phases.h \
	src/run/save/put.c src/run/save/put.h \
	src/run/save/read-fields.c src/run/save/read-fields.h \
	src/run/save/read-frames.c src/run/save/read-frames.h \
	src/run/save/read-inbox.c src/run/save/read-inbox.h \
	src/run/save/read-links.c src/run/save/read-links.h \
	src/run/save/read-names.c src/run/save/read-names.h \
	src/run/save/read-regions.c src/run/save/read-regions.h \
	src/run/save/read-runs.c src/run/save/read-runs.h \
	src/run/save/read-subscriptions.c src/run/save/read-subscriptions.h \
	src/run/save/read-triggers.c src/run/save/read-triggers.h \
	src/run/save/read-units.c src/run/save/read-units.h \
	src/run/save/read-values.c src/run/save/read-values.h \
	src/run/save/read-world.c src/run/save/read-world.h \
	src/run/save/reader.h \
	src/run/save/report.c src/run/save/report.h \
	src/run/save/resume.c src/run/save/resume.h \
	src/run/save/save.c src/run/save/save.h \
	src/run/save/scan.c src/run/save/scan.h \
	src/run/save/write-inbox.c src/run/save/write-inbox.h \
	src/run/save/write-links.c src/run/save/write-links.h \
	src/run/save/write-names.c src/run/save/write-names.h \
	src/run/save/write-regions.c src/run/save/write-regions.h \
	src/run/save/write-runs.c src/run/save/write-runs.h \
	src/run/save/write-values.c src/run/save/write-values.h \
	src/run/save/write-world.c src/run/save/write-world.h \
	src/run/save/writer.h

unit_tests += tests/run/save/libraries
tests_run_save_libraries_LDADD = libsupport.a libsandbox.la libcore.la $(CHECK_LIBS)
