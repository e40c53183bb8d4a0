## Everything in this folder is distributed, and docs/man/*.1 is installed.
## check_PROGRAMS += docs/examples/NAME
## docs_examples_NAME_LDADD = libtrigmap.la
## shell_tests += tests/docs/NAME.sh
