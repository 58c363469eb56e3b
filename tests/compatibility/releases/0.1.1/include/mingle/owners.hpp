// Agents, users, groups and parts of the level that are removed with their owners. Include
// mingle.hpp.
#pragma once

#include "goals.hpp"
#include "ownership.hpp"

namespace mingle {

/// A wall, a fence or a patch of unwalkable ground.
class Wall : public detail::Owner<mingle_remove_wall> {
public:
    using Owner::Owner;

    Outcome SetOpen(bool is_open) { return Call(mingle_set_wall_open, is_open); }
    Outcome Move(const std::vector<MingleVec3>& points) {
        return Call(mingle_move_wall, points.data(), points.size());
    }
};

/// A piece of ground: a navigation mesh, or one tile of it.
class Ground : public detail::Owner<mingle_remove_ground> {
public:
    using Owner::Owner;

    Result<MingleGround> State() const { return Get<MingleGround>(mingle_get_ground); }
};

/// A ladder, a drop or a lift.
class Link : public detail::Owner<mingle_remove_link> {
public:
    using Owner::Owner;

    Result<MingleLink> State() const { return Get<MingleLink>(mingle_get_link); }
};

/// Ground that routes avoid, or cross in one direction.
class Zone : public detail::Owner<mingle_remove_zone> {
public:
    using Owner::Owner;

    Result<MingleZone> State() const { return Get<MingleZone>(mingle_get_zone); }
};

/// A player, whom Mingle only observes.
class User : public detail::Owner<mingle_remove_user> {
public:
    using Owner::Owner;

    Outcome Move(MingleVec3 position, float facing) {
        return Call(mingle_move_user, position, facing);
    }
    Outcome Teleport(MingleVec3 position, float facing) {
        return Call(mingle_teleport_user, position, facing);
    }
    Outcome SetPresence(MinglePresence presence) {
        return Call(mingle_set_user_presence, presence);
    }
    Outcome SetEyeHeight(float height) { return Call(mingle_set_user_eye_height, height); }
    Outcome SetSpeaking(bool speaking) { return Call(mingle_set_user_speaking, speaking); }
    Result<MingleUser> State() const { return Get<MingleUser>(mingle_get_user); }
};

class Agent;

/// A conversation group.
class Group : public detail::Owner<mingle_remove_group> {
public:
    using Owner::Owner;

    /// Makes an agent a member at once, wherever it is.
    Outcome AddMember(const Agent& agent);

    Outcome Move(const std::vector<MingleVec3>& waypoints) {
        return Call(mingle_move_group, waypoints.data(), waypoints.size());
    }
    Outcome Place(MingleVec3 position) { return Call(mingle_place_group, position); }
    Outcome SetSettings(const MingleGroupSettings& settings) {
        return Call(mingle_set_group_settings, &settings);
    }
    Outcome
    SetDialogue(const std::vector<MingleLine>& lines,
                const MingleDialogueSettings& settings = mingle_dialogue_settings_default()) {
        return Call(mingle_set_dialogue, &settings, lines.data(), lines.size());
    }
    Outcome StartDialogue() { return Call(mingle_start_dialogue); }
    Outcome StopDialogue() { return Call(mingle_stop_dialogue); }
    Outcome StartDialogueAt(uint32_t line) { return Call(mingle_start_dialogue_at, line); }
    Outcome PauseDialogue() { return Call(mingle_pause_dialogue); }
    Outcome ResumeDialogue() { return Call(mingle_resume_dialogue); }
    Outcome FinishLine(uint32_t line) { return Call(mingle_finish_line, line); }

    /// The number of its latest order. Read it just after Move or Place.
    Result<uint32_t> LastOrder() const {
        return detail::Value<uint32_t>(mingle_get_last_group_order, Locked().get(), Id());
    }
    Result<MingleOrderOutcome> OrderOutcome(uint32_t order) const {
        return detail::Value<MingleOrderOutcome>(mingle_get_group_order_outcome, Locked().get(),
                                                 Id(), order);
    }

    Result<MingleGroupState> State() const { return Get<MingleGroupState>(mingle_get_group); }
    Result<MingleGroupSettings> Settings() const {
        return Get<MingleGroupSettings>(mingle_get_group_settings);
    }
    Result<MingleUserState> UserState(const User& user) const {
        return detail::Value<MingleUserState>(mingle_get_user_state, Locked().get(), Id(),
                                              IdOf(user));
    }
    Outcome GetMembers(std::vector<MingleAgentId>& members) const {
        return detail::Values(members, mingle_get_members, Locked().get(), Id());
    }
};

/// A virtual human that Mingle directs.
class Agent : public detail::Owner<mingle_remove_agent> {
public:
    using Owner::Owner;

    /// Walks to a group, out of any other. A `joined` event follows, or one that says why not.
    Outcome JoinGroup(const Group& group) { return JoinGroup(IdOf(group)); }
    Outcome JoinGroup(MingleGroupId group) { return Call(mingle_join_group, group); }
    /// Leaves its group at once, and stays where it is until it gets a goal.
    Outcome LeaveGroup() { return Call(mingle_leave_group); }

    Outcome SetGoal(const MingleGoal& goal) { return Call(mingle_set_goal, &goal); }
    /// Sets the goal of walking to a point and stopping there.
    Outcome GoTo(MingleVec3 point) { return SetGoal(goals::GoTo(point)); }
    Outcome LeavePlace() { return Call(mingle_leave_place); }
    /// The step that it has reached, counted from 0, or -1 if it follows no routine.
    Result<int32_t> RoutineStepIndex() const {
        return detail::Value<int32_t>(mingle_get_routine_step_index, Locked().get(), Id());
    }
    Outcome SetControl(MingleControl control) { return Call(mingle_set_control, control); }
    Outcome SetRouting(MingleRouting routing) { return Call(mingle_set_routing, routing); }
    Outcome SetSpeaking(bool speaking) { return Call(mingle_set_agent_speaking, speaking); }
    Outcome SetRoute(const std::vector<MingleVec3>& waypoints) {
        return Call(mingle_set_route, waypoints.data(), waypoints.size());
    }
    Outcome RefuseRoute() { return Call(mingle_refuse_route); }
    Outcome FinishLink() { return Call(mingle_finish_link); }
    Outcome Teleport(MingleVec3 position, float facing) {
        return Call(mingle_teleport_agent, position, facing);
    }
    Outcome SetTraits(const MingleTraits& traits) { return Call(mingle_set_traits, &traits); }
    Outcome SetExtraversion(float value) { return Call(mingle_set_extraversion, value); }

    Outcome GazeAt(const Agent& other) { return Call(mingle_gaze_at_agent, IdOf(other)); }
    Outcome GazeAt(const User& user) { return Call(mingle_gaze_at_user, IdOf(user)); }
    Outcome GazeAt(MingleVec3 point) { return Call(mingle_gaze_at_point, point); }
    Outcome GazeAtNothing() { return Call(mingle_gaze_at_nothing); }
    Outcome StopGazing() { return Call(mingle_stop_gazing); }

    /// The number of its latest order. Read it just after SetGoal, GoTo or JoinGroup.
    Result<uint32_t> LastOrder() const {
        return detail::Value<uint32_t>(mingle_get_last_order, Locked().get(), Id());
    }
    Result<MingleOrderOutcome> OrderOutcome(uint32_t order) const {
        return detail::Value<MingleOrderOutcome>(mingle_get_order_outcome, Locked().get(), Id(),
                                                 order);
    }

    Outcome ReportLoudness(float loudness) { return Call(mingle_report_loudness, loudness); }

    Result<MingleAgentState> State() const { return Get<MingleAgentState>(mingle_get_agent); }
    Result<MingleTraits> Traits() const { return Get<MingleTraits>(mingle_get_traits); }
    Result<MingleGoal> Goal() const { return Get<MingleGoal>(mingle_get_goal); }
    Result<MingleExpression> Expression() const {
        return Get<MingleExpression>(mingle_get_expression);
    }
    Result<MingleTrajectory> Trajectory() const {
        return Get<MingleTrajectory>(mingle_get_trajectory);
    }
};

inline Outcome Group::AddMember(const Agent& agent) {
    return mingle_add_member(Locked().get(), IdOf(agent), Id());
}

} // namespace mingle
