/* map-run: plays a map in the sandbox. */
#include "cli/run/session.h"

int main(int argc, char **argv) {
    (void)argc;
    static const TmPart *const parts[] = {&tm_world_part,  &tm_player_part, &tm_trace_part,   &tm_account_part,
                                          &tm_play_part,   &tm_why_part,    &tm_profile_part, &tm_saves_part,
                                          &tm_record_part, &tm_replay_part, &tm_tests_part,   NULL};
    TmCommand command = {
        .name = "map-run",
        .arguments = "MAP|TESTS",
        .summary = "Plays a map in the sandbox, and prints what it logs; or plays its tests, and prints TAP.",
        .takes_tests = true,
    };
    return tm_session_main(command, parts, argv);
}
