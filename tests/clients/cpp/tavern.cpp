// Places, routines and directed dialogue, through goal helpers and handles that own nothing.
#include "../support.h"

#include <mingle.hpp>

#include <type_traits>

using namespace mingle;

static_assert(!std::is_convertible_v<Wall, Ref<Wall>> && std::is_convertible_v<Wall&, Ref<Wall>>);
static_assert(std::string_view(EventKindName(MINGLE_EVENT_KIND_SLOT_TAKEN)) == "SlotTaken");
static_assert(std::string_view(AgentStatusName(MINGLE_AGENT_STATUS_ON_LINK)) == "OnLink");
static_assert(std::string_view(StatusName(999)) == "Unknown");

namespace {

void HandlesRemoveNothing() {
    World world = *World::Create();
    std::vector<MingleWall> walls;
    EXPECT(world.AddWall({at(0, 1), at(1, 1)}));
    Ref<Wall> door = *world.AddWall({at(0, 2), at(1, 2)}).Keep();
    EXPECT(!world.AddWall({}).Keep());
    {
        Ref<Wall> copy;
        copy = door;
        const Wall sliced = std::move(copy);
    }
    EXPECT(door.SetOpen(true) && world.GetWalls(walls) && walls.size() == 1 && walls[0].is_open);

    Agent owner = *world.AddAgent(mingle_agent_def_default());
    const Ref<Agent> handle = owner;
    EXPECT(world.Borrow<Agent>(owner.Id()).GoTo(at(3, 0)) && handle.Goal()->point.x == 3);
    owner = {};
    EXPECT(handle.State().Code() == MINGLE_STATUS_STALE_ID);
    world = {};
    EXPECT(door.SetOpen(false).Code() == MINGLE_STATUS_NULL_POINTER);
}

void EachHelperMakesItsGoal() {
    World world = *World::Create();
    Agent agent = *world.AddAgent(mingle_agent_def_default());
    const Agent leader = *world.AddAgent(mingle_agent_def_default());
    const User user = *world.AddUser(mingle_user_def_default());
    const Place spot = *world.AddPlace(mingle_place_def_default(), {Slot(at(4, 4), 0)});
    const auto take = [&](const MingleGoal& goal, std::string_view name) {
        EXPECT(agent.SetGoal(goal) && GoalKindName(agent.Goal()->kind) == name);
        return *agent.Goal();
    };
    take(goals::Stay(), "Stay");
    EXPECT(take(goals::Approach(at(1, 2), 0, 90.0f), "Approach").facing == 90);
    EXPECT(!take(goals::Approach(at(1, 2), 1), "Approach").has_facing);
    EXPECT(take(goals::Exit(at(1, 2), 1), "Exit").point.y == 2);
    EXPECT(take(goals::Gather(at(1, 2), 3), "Gather").radius == 3);
    EXPECT(take(goals::Flee(at(1, 2), 5), "Flee").radius == 5);
    EXPECT(take(goals::Wander(BoxArea({0, 1}, {4, 5})), "Wander").area.max.y == 5);
    EXPECT(take(goals::Mingle(RingArea({0, 1}, 2, 6)), "Mingle").area.inner == 2);
    EXPECT(take(goals::Use(spot.Id()), "Use").place == spot.Id());
    EXPECT(take(goals::UseAny(7), "UseAny").place_kind == 7);
    EXPECT(take(goals::FollowAgent(leader.Id(), 2), "Follow").agent == leader.Id());
    EXPECT(take(goals::FollowUser(user.Id(), 2), "Follow").user == user.Id());
}

void GuestsSitAndTalkAndTheRoutineIsFoundAfterALoad() {
    World world = *World::Create();
    MinglePlaceDef def = mingle_place_def_default();
    def.converses = true;
    const Place table =
        *world.AddPlace(def, {Slot(at(4, 0), 0, MINGLE_POSTURE_SEATED), Slot(at(5.5, 0), 180)},
                        {at(2, 2), at(-2, 2)});
    MingleRoutineDef tagged = mingle_routine_def_default();
    tagged.tag = 5;
    const Routine evening = *world.AddRoutine(
        {{goals::Stay(), {1, 2}}, goals::Use(table.Id()), goals::Exit(at(0, -6), 1)}, tagged);
    const MingleGoal goal = goals::Routine(evening.Id());
    MingleSourceDef source = mingle_source_def_default();
    source.area = BoxArea({-6, -1}, {-4, 1});
    source.most = 3;
    source.goal = &goal;
    const Source door = *world.AddSource(source);
    play(world.Handle(), 30);

    std::vector<MingleSlot> slots;
    std::vector<MingleAgentId> waiting;
    EXPECT(table.GetSlots(slots) && table.GetWaiting(waiting) && waiting.size() == 1);
    Ref<Agent> sitter = world.Borrow<Agent>(slots[0].holder);
    EXPECT(sitter.State()->posture == MINGLE_POSTURE_SEATED && *sitter.RoutineStepIndex() == 1);

    Ref<Group> talk = table.Conversation();
    give_lines(world.Handle(), talk.Id(), 5);
    EXPECT(talk.StartDialogueAt(1) && talk.PauseDialogue());
    EXPECT(talk.State()->dialogue == MINGLE_DIALOGUE_STATUS_PAUSED && talk.ResumeDialogue());
    EXPECT(await_event(world.Handle(), MINGLE_EVENT_KIND_LINE_STARTED).line == 1);
    EXPECT(sitter.SetSpeaking(true) && world.Tick() && talk.State()->speaker == sitter.Id());

    std::vector<uint8_t> bytes;
    std::vector<MingleRoutineState> routines;
    std::vector<MinglePlaceState> places;
    std::vector<MingleSourceState> sources;
    World loaded = *World::Create();
    EXPECT(world.Save(bytes) && loaded.Restore(bytes));
    EXPECT(loaded.GetRoutines(routines) && routines.size() == 1 && routines[0].tag == 5);
    EXPECT(loaded.GetPlaces(places) && places.size() == 1 && places[0].waiting_count == 1);
    EXPECT(loaded.GetSources(sources) && sources.size() == 1 && sources[0].alive == 3);

    EXPECT(sitter.LeavePlace());
    EXPECT(await_event(world.Handle(), MINGLE_EVENT_KIND_EXITED).agent == sitter.Id());
    EXPECT(door.State()->added >= 3);
}

void AnAgentReactsAndChangesHands() {
    World world = *World::Create();
    Agent agent = *world.AddAgent(mingle_agent_def_default());
    MingleStimulusDef shout = mingle_stimulus_def_default();
    shout.at = at(0, 3);
    shout.response = MINGLE_RESPONSE_FACE;
    EXPECT(world.RaiseStimulus(shout));
    play(world.Handle(), 3);
    EXPECT(agent.State()->status == MINGLE_AGENT_STATUS_REACTING);

    EXPECT(agent.SetControl(MINGLE_CONTROL_HOST) && agent.SetRouting(MINGLE_ROUTING_HOST));
    EXPECT(agent.GoTo(at(9, 0)));
    await_event(world.Handle(), MINGLE_EVENT_KIND_ROUTE_WANTED);
    play(world.Handle(), 3);
    CLOSE(agent.State()->position.x, 0, 0.1);
}

} // namespace

int main() {
    HandlesRemoveNothing();
    EachHelperMakesItsGoal();
    GuestsSitAndTalkAndTheRoutineIsFoundAfterALoad();
    AnAgentReactsAndChangesHands();
}
