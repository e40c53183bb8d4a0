/* Stands in for Graphviz's dot.exe in tests.sh. If it is given the graphs that the real one was, it prints that one's
 * layouts, with Windows' line ends. The folder that holds both is in the variable DOT_ANSWERS. */
#include <stdio.h>
#include <stdlib.h>

static FILE *open_answer(const char *name) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s", getenv("DOT_ANSWERS"), name);
    return fopen(path, "rb");
}

int main(int argc, char **argv) {
    FILE *given = fopen(argv[argc - 1], "rb"), *graphs = open_answer("graphs"), *layouts = open_answer("layouts");
    if (!given || !graphs || !layouts)
        return 1;
    for (int byte = 0; byte != EOF;)
        if ((byte = getc(given)) != getc(graphs))
            return 1;
    for (int byte; (byte = getc(layouts)) != EOF;)
        putchar(byte);
    return 0;
}
