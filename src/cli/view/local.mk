bin_PROGRAMS += map-view
map_view_SOURCES = src/cli/view/main.c
map_view_LDADD = $(command_libs)
shell_tests += tests/cli/map-view.sh tests/tools/view/page.sh
