// The owners of places, routines and sources. Include mingle.hpp.
#pragma once

#include "owners.hpp"

namespace mingle {

inline MingleSlotDef Slot(MingleVec3 at, float facing,
                          MinglePosture posture = MINGLE_POSTURE_STANDING) {
    MingleSlotDef slot = mingle_slot_def_default();
    slot.at = at;
    slot.facing = facing;
    slot.posture = posture;
    return slot;
}

/// A table, a counter or an audience.
class Place : public detail::Owner<mingle_remove_place> {
public:
    using Owner::Owner;

    Result<MinglePlaceState> State() const { return Get<MinglePlaceState>(mingle_get_place); }
    /// The group of its users, which is empty unless it converses.
    Ref<Group> Conversation() const { return {Locked(), State()->group}; }
    Outcome GetSlots(std::vector<MingleSlot>& slots) const {
        return detail::Structs(slots, mingle_get_slots, Locked().get(), Id());
    }
    Outcome GetWaiting(std::vector<MingleAgentId>& agents) const {
        return detail::Values(agents, mingle_get_waiting, Locked().get(), Id());
    }
};

/// One goal of a routine, which ends after `seconds` at the latest if those are given.
struct RoutineStep {
    RoutineStep(const MingleGoal& its_goal, MingleTimeRange its_seconds = {})
        : goal(its_goal), seconds(its_seconds) {}

    MingleGoal goal;
    MingleTimeRange seconds;
};

/// A list of goals that any number of agents can follow.
class Routine : public detail::Owner<mingle_remove_routine> {
public:
    using Owner::Owner;
};

/// A patch of floor on which agents appear. They outlive it.
class Source : public detail::Owner<mingle_remove_source> {
public:
    using Owner::Owner;

    Result<MingleSourceState> State() const { return Get<MingleSourceState>(mingle_get_source); }
};

} // namespace mingle
