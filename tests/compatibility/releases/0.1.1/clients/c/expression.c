// Body language and predicted trajectories.
#include "../support.h"

static void a_speaker_and_its_listeners_are_read(void) {
    MingleWorld* world = new_world();
    MingleGroupId group = group_of(world, 3);
    MingleExpression all[3], one;
    MingleBool is_enabled = 1;
    size_t count = 0;
    OK(mingle_is_expression_enabled(world, &is_enabled));
    EXPECT(!is_enabled);
    REFUSED(mingle_get_expressions(world, all, sizeof one, 3, &count), INVALID, "enabled");
    OK(mingle_set_expression_enabled(world, 1));

    MingleLine line = mingle_line_default();
    MingleDialogueSettings settings = mingle_dialogue_settings_default();
    line.seconds = 10;
    OK(mingle_set_dialogue(world, group, &settings, &line, 1));
    for (int tick = 0; tick < 30; tick++)
        OK(mingle_tick(world));
    OK(mingle_get_expressions(world, all, sizeof one, 3, &count));
    MingleAgentId speaker = 0;
    for (size_t index = 0; index < count; index++) {
        if (all[index].role == MINGLE_CONVERSATION_ROLE_SPEAKER) speaker = all[index].agent;
        EXPECT(all[index].role != MINGLE_CONVERSATION_ROLE_NONE);
        CLOSE(all[index].turn_elapsed + all[index].turn_remaining, 10, 1e-4);
    }

    REFUSED(mingle_report_loudness(world, speaker, 2), INVALID, "loudness");
    for (int tick = 0; tick < 22; tick++) {
        OK(mingle_report_loudness(world, speaker, tick < 20 ? 0.8f : 0.7f));
        OK(mingle_tick(world));
    }
    OK(mingle_get_expression(world, speaker, &one, sizeof one));
    EXPECT(one.cue == MINGLE_EXPRESSION_CUE_BEAT && one.cue_strength > 0.9f);
    EXPECT(one.mouth_open > 0.8f);

    OK(mingle_leave_group(world, speaker));
    for (int tick = 0; tick < 15; tick++)
        OK(mingle_tick(world));
    OK(mingle_get_expression(world, speaker, &one, sizeof one));
    EXPECT(one.cue == MINGLE_EXPRESSION_CUE_FAREWELL && one.turn_remaining == -1);
    EXPECT(one.cue_target == MINGLE_GAZE_TARGET_AGENT && one.cue_target_id != 0);
    OK(mingle_destroy_world(world));
}

static void a_walkers_trajectory_leads_to_its_goal(void) {
    MingleWorld* world = new_world();
    MingleAgentId agent = agent_at(world, at(0, 0));
    go_to(world, agent, at(0, 10));
    for (int tick = 0; tick < 90; tick++)
        OK(mingle_tick(world));
    MingleTrajectory one, all[1];
    MingleAgentState state;
    size_t count = 0;
    OK(mingle_get_agent(world, agent, &state, sizeof state));
    OK(mingle_get_trajectory(world, agent, &one, sizeof one));
    OK(mingle_get_trajectories(world, all, sizeof one, 1, &count));
    EXPECT(count == 1 && memcmp(&one, all, sizeof one) == 0);
    CLOSE(one.stop_distance, 10 - state.position.y, 0.05);
    CLOSE(one.points[2].position.y, state.position.y + 1.3, 0.1);
    CLOSE(one.points[2].facing, 90, 5);
    REFUSED(mingle_get_trajectory(world, 0, &one, sizeof one), STALE_ID, "agent");
    OK(mingle_destroy_world(world));
}

int main(void) {
    a_speaker_and_its_listeners_are_read();
    a_walkers_trajectory_leads_to_its_goal();
    return 0;
}
