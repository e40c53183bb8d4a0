/* A game for an editor to attach to. It prints the port on which it listens, on the loopback address, and plays a map
 * at a hundred times its speed for as long as one editor stays connected.
 *
 * usage: game MAP */
#include "debug/trigmap-debug.h"

#include <arpa/inet.h>
#include <poll.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

enum { TICK = 1000, PAUSE_MILLISECONDS = 10 };

static void send_to_editor(void *editor, trigmap_world *world, const void *bytes, size_t size) {
    (void)world;
    send(*(const int *)editor, bytes, size, MSG_NOSIGNAL);
}

static bool hear_editor(void *editor, trigmap_world *world) {
    char bytes[4096];
    ssize_t size = recv(*(const int *)editor, bytes, sizeof bytes, 0);
    return size > 0 && trigmap_debug_receive(world, bytes, (size_t)size) == TRIGMAP_OK;
}

/* -1 after a failure. */
static int accept_editor(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0), editor = -1;
    if (listener < 0)
        return -1;
    if (bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 1) == 0 &&
        getsockname(listener, (struct sockaddr *)&address, &size) == 0) {
        printf("%d\n", ntohs(address.sin_port));
        fflush(stdout);
        editor = accept(listener, NULL, NULL);
    }
    close(listener);
    return editor;
}

int main(int argc, char **argv) {
    trigmap_map *map = argc == 2 ? trigmap_load_file(argv[1], NULL, NULL) : NULL;
    int editor = map ? accept_editor() : -1;
    if (editor < 0) {
        trigmap_map_free(map);
        return 2;
    }
    trigmap_host *host = trigmap_host_new(map);
    trigmap_world *world = trigmap_world_new(host, NULL, NULL);
    trigmap_debug_options options = TRIGMAP_DEBUG_OPTIONS_INIT;
    options.send = send_to_editor;
    options.wait = hear_editor;
    options.context = &editor;
    bool is_going = trigmap_debug_start(world, &options) == TRIGMAP_OK;
    for (trigmap_time now = 0; is_going; now += TICK) {
        trigmap_advance(world, now);
        is_going = poll(&(struct pollfd){.fd = editor, .events = POLLIN}, 1, PAUSE_MILLISECONDS) == 0 ||
                   hear_editor(&editor, world);
    }
    trigmap_world_free(world);
    trigmap_host_free(host);
    trigmap_map_free(map);
    close(editor);
    return 0;
}
