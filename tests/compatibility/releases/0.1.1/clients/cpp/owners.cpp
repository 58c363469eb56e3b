// The owner types, in a client without exceptions or RTTI.
#include <math.h>
#include <memory>
#include <stdlib.h>
#include <string>
#include <utility>
#include <vector>

// Windows and Unreal define these as macros, so the headers must keep clear of them.
#define min(a, b) @
#define max(a, b) @
#define near @
#define far @
#define check @
#define verify @
#define ensure @
#define PI @
#define TEXT @

#include "../support.h"

#include <mingle.hpp>

#if defined(__cpp_exceptions) && !defined(_MSC_VER) || defined(__cpp_rtti)
#error "this client must be built without exceptions or RTTI"
#endif

namespace {

bool Says(const mingle::Outcome& outcome, MingleStatus code, const char* words) {
    return !outcome && outcome.Code() == code && outcome.Message().find(words) != std::string::npos;
}

mingle::SpawnedGroup SpawnPair(mingle::World& world) {
    MingleSpawnDef pair = mingle_spawn_def_default();
    pair.size = 2;
    return *world.SpawnGroup(mingle_group_def_default(), pair);
}

void ErrorsAreValues() {
    mingle::World world = *mingle::World::Create();
    mingle::SpawnedGroup pair = SpawnPair(world);
    MingleLine line = mingle_line_default();
    line.audio = "\xff\xfe";
    const mingle::Outcome bad_text = pair.group.SetDialogue({line});

    OK(mingle_remove_agent(world.Handle(), pair.members[0].Id()));
    EXPECT(Says(pair.members[0].JoinGroup(pair.group), MINGLE_STATUS_STALE_ID, "no agent"));
    EXPECT(Says(pair.members[0].State(), MINGLE_STATUS_STALE_ID, "no agent"));
    EXPECT(Says(bad_text, MINGLE_STATUS_INVALID, "UTF-8"));

    MingleWorldDef def = mingle_world_def_default();
    def.tick_rate = 1;
    mingle::Result<mingle::World> refused = mingle::World::Create(def);
    EXPECT(Says(refused, MINGLE_STATUS_INVALID, "tick_rate"));
    EXPECT(Says(refused->Tick(), MINGLE_STATUS_NULL_POINTER, "world"));
}

void WalkingSettingsReachTheCore() {
    MingleWorldDef def = mingle_world_def_default();
    def.passing_side = MINGLE_PASSING_SIDE_EITHER + 1;
    EXPECT(Says(mingle::World::Create(def), MINGLE_STATUS_INVALID, "passing_side"));
    def.passing_side = MINGLE_PASSING_SIDE_LEFT;
    mingle::World world = *mingle::World::Create(def);
    mingle::Agent agent = *world.AddAgent(mingle_agent_def_default());
    MingleTraits traits = *agent.Traits();
    traits.max_turn_rate = 90;
    EXPECT(agent.SetTraits(traits) && agent.Traits()->max_turn_rate == 90);
}

void OwnersRemoveWhatTheyOwn() {
    mingle::World world = *mingle::World::Create();
    MingleAgentId kept = 0;
    {
        mingle::SpawnedGroup pair = SpawnPair(world);
        mingle::Agent moved = std::move(pair.members[0]);
        EXPECT(pair.members[0].Id() == 0 && world.State()->agent_count == 2);
        moved = std::move(pair.members[1]);
        EXPECT(world.State()->agent_count == 1);
        kept = moved.Release();
    }
    std::vector<MingleGroupState> groups(3);
    EXPECT(world.GetGroups(groups) && groups.empty() && world.State()->agent_count == 1);
    EXPECT(world.Adopt<mingle::Agent>(kept).State()->id == kept);
    EXPECT(world.State()->agent_count == 0);
}

void OwnersKeepToTheirWorld() {
    mingle::World first = *mingle::World::Create(), second = *mingle::World::Create();
    mingle::SpawnedGroup here = SpawnPair(first), there = SpawnPair(second);
    EXPECT(here.group.Id() == there.group.Id());
    EXPECT(here.members[0].JoinGroup(there.group).Code() == MINGLE_STATUS_STALE_ID);
    EXPECT(here.group.AddMember(there.members[0]).Code() == MINGLE_STATUS_STALE_ID);
    first = mingle::World();
    EXPECT(here.members[0].LeaveGroup().Code() == MINGLE_STATUS_NULL_POINTER);
}

void ListsGrowAndSavesRestore() {
    mingle::World world = *mingle::World::Create();
    mingle::SpawnedGroup pair = SpawnPair(world);
    mingle::User user = *world.AddUser(mingle_user_def_default());
    mingle::Wall wall = *world.AddWall({at(5, 0), at(5, 5)});
    std::vector<uint8_t> saved;
    EXPECT(world.Save(saved));
    const uint64_t before = *world.StateHash();

    EXPECT(pair.members[0].GazeAt(user) && pair.members[1].GoTo(at(-5, 0)));
    EXPECT(*world.Step(0.11) >= 3 && *pair.group.UserState(user) == MINGLE_USER_STATE_IN_GROUP);
    std::vector<MingleAgentId> members;
    EXPECT(pair.group.GetMembers(members) && members == std::vector{pair.members[0].Id()});
    std::vector<MingleDebugItem> items;
    EXPECT(world.DebugDraw(MINGLE_DEBUG_LAYER_WALLS, items) && items.size() == 1);

    EXPECT(pair.group.AddMember(pair.members[1]) && pair.group.State()->member_count == 2);
    EXPECT(pair.members[0].State()->gaze.target == MINGLE_GAZE_TARGET_USER);
    EXPECT(pair.members[0].GazeAtNothing() && world.Step(0.11));
    EXPECT(pair.members[0].State()->gaze.target == MINGLE_GAZE_TARGET_NOTHING);

    EXPECT(*world.StateHash() != before && world.Restore(saved) && *world.StateHash() == before);
    EXPECT(pair.members[1].State()->group == pair.group.Id());
}

void BodyLanguageIsReadOnceItIsOn() {
    mingle::World world = *mingle::World::Create();
    mingle::SpawnedGroup pair = SpawnPair(world);
    mingle::Agent& agent = pair.members[0];
    EXPECT(!agent.Expression() && world.SetExpressionEnabled(true) && agent.ReportLoudness(0.5f));
    EXPECT(agent.Expression()->agent == agent.Id() && agent.Trajectory()->points[2].time == 1);
    std::vector<MingleExpression> expressions;
    std::vector<MingleTrajectory> trajectories;
    EXPECT(world.GetExpressions(expressions) && world.GetTrajectories(trajectories));
    EXPECT(expressions.size() == 2 && trajectories[1].agent == pair.members[1].Id());
}

} // namespace

int main() {
    ErrorsAreValues();
    WalkingSettingsReachTheCore();
    OwnersRemoveWhatTheyOwn();
    OwnersKeepToTheirWorld();
    ListsGrowAndSavesRestore();
    BodyLanguageIsReadOnceItIsOn();
}
