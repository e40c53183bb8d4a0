/* Loads the generated maps before libFuzzer starts. It would take each late load for new coverage, and for a leak. */
#include "fuzz/target.h"

int LLVMFuzzerInitialize(const int *argc, char **const *argv);

int LLVMFuzzerInitialize(G_GNUC_UNUSED const int *argc, G_GNUC_UNUSED char **const *argv) {
    for (unsigned i = 0; i < 2 * MAP_COUNT; i++) {
        /* This builds the outline for saves. */
        trigmap_map_fingerprint(generated_map(i / 2, i % 2 != 0));
    }
    return 0;
}
