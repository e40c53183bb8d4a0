/* Fuzzes sequences of API calls on generated maps, with callbacks that call back in. */
#include "fuzz/puppet.h"

static char *diary_of(const uint8_t *data, size_t size, bool plain) {
    Puppet puppet = {0};
    puppet_open(&puppet, data, size, plain);
    puppet_play(&puppet);
    return puppet_close(&puppet);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2)
        return 0;
    g_autofree char *diary = diary_of(data, size, false);
    /* When a handle turns stale and when memory runs out both depend on how much garbage the graphs make. */
    if ((data[1] & EAGER) != 0 && !collects_in_steps(data[0]) && (data[1] & LITTLE_MEMORY) != LITTLE_MEMORY) {
        g_autofree char *plain = diary_of(data, size, true);
        g_autofree char *difference = find_difference("with plain graphs", diary, plain);
        if (difference != NULL) {
            g_printerr("== optimised\n%s== plain\n%s", diary, plain);
            g_error("%s", difference);
        }
    }
    return 0;
}
