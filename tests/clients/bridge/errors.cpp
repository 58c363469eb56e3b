// Without exceptions or RTTI, bad text, stale ids and a panic all come back as values.
#include "../support.h"
#include "mingle-cxx/src/lib.rs.h"

using namespace mingle::bridge;

#define FAILS(call, code, words)                                                                   \
    do {                                                                                           \
        Outcome outcome = (call);                                                                  \
        EXPECT(outcome.status == MINGLE_STATUS_##code);                                            \
        EXPECT(std::string(outcome.message).find(words) != std::string::npos);                     \
    } while (false)

int main() {
    Outcome created{};
    MingleWorldDef def = mingle_world_def_default();
    rust::Box<World> world = CreateWorld(def, created);
    EXPECT(created.status == MINGLE_STATUS_OK && created.message.empty());
    def.tick_rate = 0;
    FAILS(CreateWorld(def, created)->Step(0.1), NULL_POINTER, "world");
    FAILS(created, INVALID, "tick_rate");
    def = mingle_world_def_default();
    def.personal_space = 2;
    CreateWorld(def, created);
    FAILS(created, INVALID, "personal_space");

    uint64_t group = 0;
    OK(world->AddGroup(mingle_group_def_default(), group).status);
    MingleLine line = mingle_line_default();
    line.audio = "\xc3(";
    FAILS(world->SetDialogue(group, mingle_dialogue_settings_default(), {&line, 1}), INVALID,
          "UTF-8");

    const MinglePoseReport report = {agent_at(world->Handle(), at(1, 2)), at(0, 0), 0, 0, {0, 0}};
    MingleAgentState state;
    size_t count = 0;
    FAILS(world->GetAgents({}, count), BUFFER_TOO_SMALL, "at least 1");
    OK(world->GetAgents({&state, 1}, count).status);
    EXPECT(state.id == report.agent && state.position.y == 2);
    FAILS(world->ReportPoses({&report, 1}), INVALID, "control");
    OK(world->RemoveAgent(report.agent).status);
    FAILS(world->JoinGroup(report.agent, group), STALE_ID, "no agent");
    FAILS(world->RemoveUser(group), STALE_ID, "no user");
    FAILS(world->RemoveWall(group), STALE_ID, "no wall");
    OK(world->FinishLine(group, 0).status);
    OK(world->RemoveGroup(group).status);
    FAILS(world->FinishLine(group, 0), STALE_ID, "no group");

    doom(world->Handle());
    FAILS(world->Step(0.1), PANIC, "job system");
    rust::Vec<Event> events;
    FAILS(world->TakeEvents(events), POISONED, "job system");
}
