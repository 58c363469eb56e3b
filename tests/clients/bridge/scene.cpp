// Plays the scene of main.rs through the cxx bridge, with a save and a restore on the way, and
// prints its hash.
#include "../support.h"
#include "mingle-cxx/src/lib.rs.h"

#include <cinttypes>

using namespace mingle::bridge;

int main() {
    Outcome created{};
    rust::Box<World> world = CreateWorld(mingle_world_def_default(), created);
    uint64_t wall = 0, group = 0, user = 0, guest = 0, hash = 0;

    const MingleVec3 points[] = {at(3, -2), at(3, 1)};
    OK(world->AddWall(MINGLE_WALL_KIND_SOLID, {points, 2}, wall).status);
    MingleSpawnDef spawn = mingle_spawn_def_default();
    spawn.size = 3;
    OK(world->SpawnGroup(mingle_group_def_default(), spawn, group).status);
    MingleLine lines[] = {mingle_line_default(), mingle_line_default()};
    lines[0].seconds = lines[1].seconds = 2;
    lines[0].audio = "hello.wav";
    lines[1].audio = "goodbye.wav";
    MingleDialogueSettings settings = mingle_dialogue_settings_default();
    settings.looped = true;
    OK(world->SetDialogue(group, settings, {lines, 2}).status);
    OK(world->AddUser(mingle_user_def_default(), user).status);
    MingleAgentDef body = mingle_agent_def_default();
    body.position = at(6, 0);
    OK(world->AddAgent(body, guest).status);
    OK(world->JoinGroup(guest, group).status);

    for (int frame = 0; frame < 768; frame++) {
        OK(world->MoveUser(user, at(frame / 128.0 - 7.5, 0), 0).status);
        if (frame == 200) {
            rust::Vec<uint8_t> saved;
            OK(world->Save(saved).status);
            world = CreateWorld(mingle_world_def_default(), created);
            OK(world->Restore({saved.data(), saved.size()}).status);
        }
        if (frame == 640) {
            MingleGoal goal = mingle_goal_default();
            goal.kind = MINGLE_GOAL_KIND_GO_TO;
            goal.point = at(0, 9);
            OK(world->LeaveGroup(guest).status);
            OK(world->SetGoal(guest, goal).status);
        }
        OK(world->Step(1.0 / 64).status);
    }
    OK(world->GetStateHash(hash).status);
    printf("%" PRIx64, hash);
}
