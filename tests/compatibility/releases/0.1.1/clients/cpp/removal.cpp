// Agents that are removed in the middle of a line, or of a batch of events.
#include "../support.h"

#include <mingle.hpp>

#include <algorithm>

namespace {

using Events = std::vector<MingleEvent>;

Events Take(mingle::World& world) {
    Events events;
    EXPECT(world.TakeEvents(events));
    return events;
}

long Count(const Events& events, MingleEventKind kind, MingleAgentId agent) {
    return std::count_if(events.begin(), events.end(), [&](const MingleEvent& event) {
        return event.kind == kind && event.agent == agent;
    });
}

/// Leads a user through the states of a pair at the origin, as far as `wanted`.
void BringUserTo(MingleWorld* world, MingleUserState wanted) {
    const MingleUserId user = user_at(world, at(0, -20));
    const struct {
        double y;
        float facing;
    } stages[] = {{-2.5, 90}, {-1.3, 90}, {-2.85, -90}};
    for (MingleUserState state = 0; state < wanted; state++) {
        OK(mingle_teleport_user(world, user, at(0, stages[state].y), stages[state].facing));
        EXPECT(await_event(world, MINGLE_EVENT_KIND_USER_STATE).user_state == state + 1);
    }
}

void ReplaceTheSpeaker(MingleUserState user_state) {
    mingle::World owner = *mingle::World::Create();
    MingleWorld* world = owner.Handle();
    const MingleGroupId group = group_of(world, 2);
    give_lines(world, group, 30);
    const MingleAgentId speaker = await_event(world, MINGLE_EVENT_KIND_LINE_STARTED).agent;
    BringUserTo(world, user_state);
    play(world, 2);
    const MingleAgentState last = state_of(world, speaker);
    EXPECT(last.speaking && Take(owner).empty());

    OK(mingle_remove_agent(world, speaker));
    const MingleAgentId newcomer = agent_at(world, last.position);
    EXPECT(newcomer != speaker);
    std::vector<MingleAgentState> states;
    for (int tick = 0; tick < 90; tick++) {
        EXPECT(owner.GetAgents(states) && states.size() == 2);
        for (const MingleAgentState& state : states)
            EXPECT(state.gaze.target_id != speaker);
        const MingleAgentState fresh = state_of(world, newcomer);
        EXPECT(fresh.group == 0 && fresh.joining == 0 && !fresh.speaking);
        EXPECT(group_state(world, group).speaker != speaker);
        EXPECT(owner.Tick());
    }

    const Events events = Take(owner);
    EXPECT(Count(events, MINGLE_EVENT_KIND_LINE_INTERRUPTED, speaker) == 1);
    EXPECT(Count(events, MINGLE_EVENT_KIND_LINE_FINISHED, speaker) == 0);
    EXPECT(Count(events, MINGLE_EVENT_KIND_LEFT, speaker) == 1);
    for (const MingleEvent& event : events)
        EXPECT(event.agent != newcomer);
    REFUSED(mingle_leave_group(world, speaker), STALE_ID, "no agent");
    REFUSED(mingle_gaze_at_agent(world, newcomer, speaker), STALE_ID, "no agent");
}

void ReplaceAnAgentWhileReadingItsEvent() {
    mingle::World owner = *mingle::World::Create();
    MingleWorld* world = owner.Handle();
    const MingleGroupId group = group_of(world, 3);
    give_lines(world, group, 30);
    const Events batch = Take(owner);
    EXPECT(batch.size() == 5 && batch[0].kind == MINGLE_EVENT_KIND_JOINED);

    OK(mingle_remove_agent(world, batch[0].agent));
    const MingleAgentId newcomer = agent_at(world, at(2, 0));
    OK(mingle_add_member(world, newcomer, group));

    EXPECT(state_of(world, batch[1].agent).group == group);
    EXPECT(state_of(world, batch[2].agent).group == group);
    EXPECT(std::string(batch[3].file) == "hello.wav" &&
           std::string(batch[4].file) == "goodbye.wav");

    const Events next = Take(owner);
    EXPECT(next.size() == 2 && Count(next, MINGLE_EVENT_KIND_LEFT, batch[0].agent) == 1);
    EXPECT(Count(next, MINGLE_EVENT_KIND_JOINED, newcomer) == 1);
    EXPECT(Take(owner).empty());
}

} // namespace

int main() {
    for (MingleUserState state = 0; state <= MINGLE_USER_STATE_LEAVING; state++)
        ReplaceTheSpeaker(state);
    ReplaceAnAgentWhileReadingItsEvent();
}
