## bin_PROGRAMS += map-run
## map_run_SOURCES = src/cli/run/main.c
## map_run_LDADD = $(command_libs)
## shell_tests += tests/cli/map-run.sh
