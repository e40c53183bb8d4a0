/* Reads standard input ahead, so that the server knows when the editor pauses, and what it no longer wants. */
#include "tools/lsp/input.h"

#include "base/platform.h"

TmInput tm_input_new(void) {
    return (TmInput){.bytes = g_string_new(NULL)};
}

void tm_input_clear(TmInput *input) {
    while (input->messages.length)
        json_decref(tm_input_take(input));
    g_string_free(input->bytes, TRUE);
}

/* False if no bytes came. */
static bool read_more(TmInput *input, int patience) {
    TmInputResult result = input->has_ended ? TM_END_OF_INPUT : tm_read_input(input->bytes, patience);
    input->has_ended = result == TM_END_OF_INPUT || result == TM_FAILED_INPUT;
    for (json_t *message = NULL; tm_receive(input->bytes, &message) != TM_INCOMPLETE; message = NULL)
        g_queue_push_tail(&input->messages, message);
    return result == TM_SOME_INPUT;
}

bool tm_input_wait(TmInput *input, int patience) {
    while (!input->messages.length && read_more(input, patience)) {
    }
    return input->messages.length > 0;
}

json_t *tm_input_take(TmInput *input) {
    return g_queue_pop_head(&input->messages);
}

bool tm_input_cancels(TmInput *input, json_t *id) {
    read_more(input, 0);
    for (const GList *link = input->messages.head; link; link = link->next)
        if (g_strcmp0(json_string_value(json_object_get(link->data, "method")), "$/cancelRequest") == 0 &&
            json_equal(tm_json_at(link->data, "params.id"), id))
            return true;
    return false;
}
