// Through the cxx bridge: a guest joins three people who talk, and then leaves them.
#include "mingle-cxx/src/lib.rs.h"
#include "rust/cxx.h"

#include <cstdlib>
#include <iostream>

using namespace mingle::bridge;

namespace {

void Must(const Outcome& outcome) {
    if (outcome.status == MINGLE_STATUS_OK) return;
    std::cerr << outcome.message << '\n';
    std::exit(EXIT_FAILURE);
}

void Play(World& world, int seconds, MingleAgentId guest) {
    rust::Vec<Event> events;
    for (int frame = 0; frame < 60 * seconds; frame++) {
        Must(world.Step(1.0 / 60));
        Must(world.TakeEvents(events));
        for (const Event& event : events) {
            const MingleEventKind kind = event.data.kind;
            if (kind == MINGLE_EVENT_KIND_PRELOAD) std::cout << "Load " << event.file << '\n';
            if (event.data.agent != guest) continue;
            if (kind == MINGLE_EVENT_KIND_JOINED) std::cout << "The guest joins\n";
            if (kind == MINGLE_EVENT_KIND_LEFT) std::cout << "The guest leaves\n";
        }
    }
}

} // namespace

int main() {
    Outcome created{};
    rust::Box<World> world = CreateWorld(mingle_world_def_default(), created);
    Must(created);

    MingleGroupId chat = 0;
    Must(world->SpawnGroup(mingle_group_def_default(), mingle_spawn_def_default(), chat));
    MingleLine line = mingle_line_default();
    line.audio = "greeting.wav";
    Must(world->SetDialogue(chat, mingle_dialogue_settings_default(), {&line, 1}));

    MingleAgentId guest = 0;
    MingleAgentDef def = mingle_agent_def_default();
    def.position = {0, 6, 0};
    Must(world->AddAgent(def, guest));

    Must(world->JoinGroup(guest, chat));
    Play(*world, 10, guest);
    Must(world->LeaveGroup(guest));
    Play(*world, 1, guest);
}
