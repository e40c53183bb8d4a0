/* Fuzzes the loader with any bytes as a map, and plays what loads. */
#include "fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_map(data, size);
    return 0;
}
