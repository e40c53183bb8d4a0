/* The library's version, and the words for its statuses. */
#include "trigmap.h"

const char *trigmap_version(void) {
    return TRIGMAP_VERSION;
}

const char *trigmap_status_text(trigmap_status status) {
    switch (status) {
    case TRIGMAP_OK:
        return "ok";
    case TRIGMAP_ERROR_ARGUMENT:
        return "bad argument";
    case TRIGMAP_ERROR_TYPE:
        return "wrong type";
    case TRIGMAP_ERROR_STALE:
        return "stale handle";
    case TRIGMAP_ERROR_TIME:
        return "time out of range";
    case TRIGMAP_ERROR_STATE:
        return "not allowed now";
    case TRIGMAP_ERROR_LIMIT:
        return "limit passed";
    case TRIGMAP_ERROR_IO:
        return "write failed";
    case TRIGMAP_ERROR_RUN:
        return "run error";
    }
    return "unknown status";
}
