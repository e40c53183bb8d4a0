/* Notes failures and wrong calls. */
#include "run/store/faults.h"

bool tm_fail(TmWorld *world, const char *rule, const char *format, ...) {
    va_list args;
    va_start(args, format);
    g_string_vprintf(world->reports.fault, format, args);
    va_end(args);
    world->reports.fault_rule = rule;
    return false;
}

trigmap_status tm_refuse(TmWorld *world, trigmap_status status, const char *format, ...) {
    va_list args;
    va_start(args, format);
    /* An argument may be the last message itself. */
    char *message = g_strdup_vprintf(format, args);
    va_end(args);
    g_string_assign(world->reports.wrong_call, message);
    g_free(message);
    if (world->inbox.in_batch && world->inbox.batch_status == TRIGMAP_OK)
        world->inbox.batch_status = status;
    return status;
}

trigmap_status tm_refuse_fault(TmWorld *world, trigmap_status status) {
    return tm_refuse(world, status, "%s", world->reports.fault->str);
}
