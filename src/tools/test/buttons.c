/* Keeps a test from pressing a button that no real player could have pressed. One that has been hidden again is let
 * through, since a real press may be on its way as the button goes. */
#include "tools/test/buttons.h"

#include "tools/lint/host-use.h"
#include "tools/test/evidence.h"
#include "tools/test/failure.h"

struct TmButtons {
    const TmDecl *event; /* button_pressed */
    GHashTable *shown;   /* a set of keys */
    /* For each press that waits for its turn, the <raise> of the tests that made it; NULL if the map did. */
    GQueue presses;
};

static char *key_of(const char *button, int64_t player) {
    return g_strdup_printf("%s %" G_GINT64_FORMAT, button, (gint64)player);
}

TmButtons *tm_buttons_new(const TmMap *map) {
    TmButtons *buttons = g_new(TmButtons, 1);
    *buttons = (TmButtons){.event = tm_map_built_in(map, TRIGMAP_EVENTS, "button_pressed"),
                           .shown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return buttons;
}

void tm_buttons_free(TmButtons *buttons) {
    g_hash_table_unref(buttons->shown);
    g_queue_clear(&buttons->presses);
    g_free(buttons);
}

void tm_buttons_note_output(TmTestRunner *runner, const trigmap_sandbox_output *output) {
    if (output->kind == TRIGMAP_SANDBOX_BUTTON_SHOWN)
        g_hash_table_add(runner->buttons->shown, key_of(output->name, output->player));
}

void tm_buttons_note_node(TmTestRunner *runner, const TmNodeVisit *visit) {
    const TmGraph *graph = visit->graph;
    const TmNode *node = &graph->nodes[visit->node];
    if (node->op != TM_RAISE || node->c != runner->buttons->event->id)
        return;
    const TmStmt *raise = tm_is_of_tests(runner->map, graph->owner) ? graph->origins[visit->node].stmt : NULL;
    g_queue_push_tail(&runner->buttons->presses, (void *)raise);
}

void tm_buttons_check_press(TmTestRunner *runner, const TmObservedCall *call) {
    const TmStmt *raise = call->subject == runner->buttons->event ? g_queue_pop_head(&runner->buttons->presses) : NULL;
    if (!raise)
        return;
    int64_t player = call->args[0].i;
    const TmDecl *button = call->args[1].i != 0 ? tm_map_get(runner->map, TRIGMAP_BUTTONS, call->args[1].i) : NULL;
    if (!button || player == 0) {
        tm_test_fail(runner, raise->span, "the %s is none", button ? "player" : "button");
        return;
    }
    g_autofree char *key = key_of(button->name, player);
    if (g_hash_table_contains(runner->buttons->shown, key) || tm_is_for_host(button))
        return;
    const char *name = trigmap_player_name(runner->world, (trigmap_id)player);
    if (tm_test_fail(runner, raise->span, "%s was never shown the button '%s', and so can't press it", name,
                     button->name)) {
        tm_test_detail(runner, "if the game shows it by itself, say so in the button's doc: \"The host shows it.\"");
        tm_show_evidence_of_button(runner, button);
    }
}
