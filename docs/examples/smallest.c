/* The smallest host: plays a map until nothing is left to happen, and prints its log. */
#include <stdio.h>
#include <trigmap.h>

static void print_log(void *context, const trigmap_call *call) {
    fprintf(context, "%s\n", call->args[0].as.text);
}

int main(int argc, char **argv) {
    trigmap_diagnostics *errors = NULL;
    trigmap_world *world = NULL;
    trigmap_map *map = trigmap_load_file(argc > 1 ? argv[1] : "hello.xml", NULL, &errors);
    if (map) {
        trigmap_host *host = trigmap_host_new(map);
        trigmap_bind(host, "log", print_log, stdout);
        world = trigmap_world_new(host, NULL, &errors);
        trigmap_host_free(host); /* the world keeps its host and its map alive */
        trigmap_map_free(map);
    }
    if (!world) {
        fputs(trigmap_diagnostics_text(errors), stderr);
        trigmap_diagnostics_free(errors);
        return 1;
    }

    for (trigmap_time due = 0; due != TRIGMAP_NEVER; due = trigmap_next_due(world))
        trigmap_advance(world, due);

    fputs(trigmap_diagnostics_text(trigmap_run_errors(world)), stderr);
    trigmap_world_free(world);
    return 0;
}
