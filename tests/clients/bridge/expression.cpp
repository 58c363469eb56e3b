// Body language and trajectories, through the cxx bridge.
#include "../support.h"
#include "mingle-cxx/src/lib.rs.h"

using namespace mingle::bridge;

namespace {

void FollowASpeaker(World& world) {
    MingleGroupSettings settings = mingle_group_settings_default();
    settings.small_talk = true;
    MingleGroupDef def = mingle_group_def_default();
    def.settings = &settings;
    MingleSpawnDef pair = mingle_spawn_def_default();
    pair.size = 2;
    uint64_t group = 0;
    OK(world.SpawnGroup(def, pair, group).status);

    MingleExpression both[2];
    size_t count = 0;
    EXPECT(world.GetExpressions({both, 2}, count).status == MINGLE_STATUS_INVALID);
    OK(world.SetExpressionEnabled(true).status);
    bool has_followed = false;
    for (int tick = 0; tick < 300 && !has_followed; tick++) {
        OK(world.Step(1.0 / 30).status);
        OK(world.GetExpressions({both, 2}, count).status);
        for (const MingleExpression& each : both) {
            OK(world.ReportLoudness(each.agent, 0.5f).status);
            // A murmur never opens the mouth this wide.
            has_followed |= each.role == MINGLE_CONVERSATION_ROLE_SPEAKER && each.mouth_open > 0.9f;
        }
    }
    EXPECT(count == 2 && has_followed);
}

void PredictAWalk(World& world) {
    const MingleAgentId walker = agent_at(world.Handle(), at(10, 0));
    go_to(world.Handle(), walker, at(20, 0));
    for (int tick = 0; tick < 30; tick++)
        OK(world.Step(1.0 / 30).status);
    MingleTrajectory all[3];
    size_t count = 0;
    OK(world.GetTrajectories({all, 3}, count).status);
    EXPECT(count == 3 && all[2].agent == walker);
    CLOSE(all[2].points[2].position.x - (20 - all[2].stop_distance), 1.3, 0.2);
}

} // namespace

int main() {
    Outcome created{};
    rust::Box<World> world = CreateWorld(mingle_world_def_default(), created);
    FollowASpeaker(*world);
    PredictAWalk(*world);
}
