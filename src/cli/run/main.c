/* map-run: plays a map in the sandbox. */
#include "cli/run/account.h"
#include "cli/run/session.h"

int main(int argc, char **argv) {
    (void)argc;
    static const TmFeature *const features[] = {
        &tm_world_feature,  &tm_player_feature, &tm_trace_feature,   &tm_account_feature, &tm_ending_feature,
        &tm_play_feature,   &tm_why_feature,    &tm_profile_feature, &tm_saves_feature,   &tm_bank_feature,
        &tm_record_feature, &tm_replay_feature, &tm_tests_feature,   &tm_dap_feature,     NULL};
    TmCommand command = {
        .name = "map-run",
        .arguments = "MAP|TESTS",
        .summary = "Plays a map in the sandbox, and prints what it logs; or plays its tests, and prints TAP.",
        .takes_tests = true,
    };
    return tm_session_main(command, features, argv);
}
