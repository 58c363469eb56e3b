// Places, routines, sources, stimuli and directed dialogue, through the cxx bridge.
#include "../support.h"
#include "mingle-cxx/src/lib.rs.h"

#include <mingle.hpp>

using mingle::bridge::CreateWorld;

int main() {
    mingle::bridge::Outcome created{};
    auto box = CreateWorld(mingle_world_def_default(), created);
    MingleWorld* const handle = box->Handle();
    auto& world = *box;

    uint64_t place = 0, routine = 0, source = 0;
    const MingleSlotDef seat = mingle::Slot(at(3, 0), 0, MINGLE_POSTURE_SEATED);
    MinglePlaceDef table = mingle_place_def_default();
    table.slots = &seat;
    table.slot_count = 1;
    table.converses = true;
    OK(world.AddPlace(table, place).status);
    const MingleGoal use = mingle::goals::Use(place);
    MingleRoutineStep step = mingle_routine_step_default();
    step.goal = &use;
    MingleRoutineDef evening = mingle_routine_def_default();
    evening.steps = &step;
    evening.step_count = 1;
    OK(world.AddRoutine(evening, routine).status);
    const MingleGoal goal = mingle::goals::Routine(routine);
    MingleSourceDef door = mingle_source_def_default();
    door.area = mingle::RingArea({0, 0}, 0, 1);
    door.most = 1;
    door.goal = &goal;
    OK(world.AddSource(door, source).status);
    const uint64_t guest = await_event(handle, MINGLE_EVENT_KIND_SLOT_TAKEN).agent;

    const uint64_t group = await_event(handle, MINGLE_EVENT_KIND_JOINED).group;
    give_lines(handle, group, 2);
    OK(world.StartDialogueAt(group, 1).status);
    OK(world.PauseDialogue(group).status);
    EXPECT(await_event(handle, MINGLE_EVENT_KIND_DIALOGUE_PAUSED).line == 1);
    OK(world.ResumeDialogue(group).status);
    await_event(handle, MINGLE_EVENT_KIND_DIALOGUE_RESUMED);
    OK(world.SetAgentSpeaking(guest, true).status);
    play(handle, 1);
    EXPECT(state_of(handle, guest).speaking);
    OK(world.LeavePlace(guest).status);
    EXPECT(await_event(handle, MINGLE_EVENT_KIND_SLOT_LEFT).place == place);

    MingleStimulusDef blast = mingle_stimulus_def_default();
    blast.response = MINGLE_RESPONSE_FLEE;
    OK(world.RaiseStimulus(blast).status);
    play(handle, 3);
    EXPECT(distance_between(state_of(handle, guest).position, blast.at) > 5);

    MingleTraits traits = mingle_traits_default();
    traits.priority = 6;
    REFUSED(world.SetTraits(guest, traits).status, INVALID, "priority");
    REFUSED(world.SetControl(guest, 2).status, INVALID, "control");
    REFUSED(world.SetRouting(guest, 2).status, INVALID, "routing");
    OK(world.RemoveSource(source).status);
    OK(world.RemoveRoutine(routine).status);
    OK(world.RemovePlace(place).status);
}
