// A function that makes each kind of goal, for an agent, a routine or a source. Include mingle.hpp.
#pragma once

#include "../mingle.h"

#include <optional>

namespace mingle {

namespace detail {

inline MingleGoal GoalOf(MingleGoalKind kind, MingleVec3 point = {}, float radius = 0) {
    MingleGoal goal = mingle_goal_default();
    goal.kind = kind;
    goal.point = point;
    goal.radius = radius;
    return goal;
}

template <class T>
MingleGoal GoalWith(MingleGoalKind kind, T MingleGoal::*field, T value, float radius = 0) {
    MingleGoal goal = GoalOf(kind, {}, radius);
    goal.*field = value;
    return goal;
}

} // namespace detail

inline MingleArea BoxArea(MinglePoint2 least, MinglePoint2 greatest) {
    return {least, greatest, {}, 0, 0, MINGLE_AREA_SHAPE_BOX, 0};
}
inline MingleArea RingArea(MinglePoint2 centre, float inner, float outer) {
    return {{}, {}, centre, inner, outer, MINGLE_AREA_SHAPE_RING, 0};
}

/// Each is the MingleGoalKind of the same name.
namespace goals {

inline MingleGoal Stay() {
    return detail::GoalOf(MINGLE_GOAL_KIND_STAY);
}
inline MingleGoal GoTo(MingleVec3 point) {
    return detail::GoalOf(MINGLE_GOAL_KIND_GO_TO, point);
}
inline MingleGoal Approach(MingleVec3 point, float within, std::optional<float> facing = {}) {
    MingleGoal goal = detail::GoalOf(MINGLE_GOAL_KIND_APPROACH, point, within);
    goal.has_facing = facing.has_value();
    goal.facing = facing.value_or(0.0f);
    return goal;
}
inline MingleGoal Exit(MingleVec3 point, float within) {
    return detail::GoalOf(MINGLE_GOAL_KIND_EXIT, point, within);
}
inline MingleGoal Gather(MingleVec3 point, float radius) {
    return detail::GoalOf(MINGLE_GOAL_KIND_GATHER, point, radius);
}
inline MingleGoal Flee(MingleVec3 from, float distance) {
    return detail::GoalOf(MINGLE_GOAL_KIND_FLEE, from, distance);
}
inline MingleGoal Wander(MingleArea area) {
    return detail::GoalWith(MINGLE_GOAL_KIND_WANDER, &MingleGoal::area, area);
}
inline MingleGoal Mingle(MingleArea area) {
    return detail::GoalWith(MINGLE_GOAL_KIND_MINGLE, &MingleGoal::area, area);
}
inline MingleGoal Use(MinglePlaceId place) {
    return detail::GoalWith(MINGLE_GOAL_KIND_USE, &MingleGoal::place, place);
}
inline MingleGoal UseAny(uint64_t kind) {
    return detail::GoalWith(MINGLE_GOAL_KIND_USE_ANY, &MingleGoal::place_kind, kind);
}
inline MingleGoal FollowAgent(MingleAgentId leader, float distance) {
    return detail::GoalWith(MINGLE_GOAL_KIND_FOLLOW, &MingleGoal::agent, leader, distance);
}
inline MingleGoal FollowUser(MingleUserId leader, float distance) {
    return detail::GoalWith(MINGLE_GOAL_KIND_FOLLOW, &MingleGoal::user, leader, distance);
}
inline MingleGoal Routine(MingleRoutineId routine) {
    return detail::GoalWith(MINGLE_GOAL_KIND_ROUTINE, &MingleGoal::routine, routine);
}

} // namespace goals
} // namespace mingle
