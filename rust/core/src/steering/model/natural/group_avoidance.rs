//! Goes round a standing group, where the walls leave a way round.

use glam::Vec2;

use crate::agent::Agent;
use crate::base::math::{Bounded, distance, offset, shifted};
use crate::space::GroupDisc;
use crate::steering::context::SteeringCtx;
use crate::steering::state::PathFollower;
use crate::steering::tuning::TUNING;

/// The tangent to the first ring that lies across the agent's course.
#[inline(never)]
pub(super) fn course(agent: &Agent, path: &PathFollower, world: &SteeringCtx<'_>) -> Option<Vec2> {
    let (position, radius) = (agent.body.position, agent.traits.radius);
    let (course, goal) = (path.course(), path.goal());
    let leg = distance(position, path.waypoint());
    let in_the_way = |disc: &GroupDisc| {
        let to_centre = offset(position, disc.centre);
        // A goal just outside the ring narrows the berth, and one inside it lifts it.
        let berth =
            (disc.radius + TUNING.group_berth + radius).at_most(distance(goal, disc.centre) - 0.05);
        let (ahead, miss) = (course.dot(to_centre), course.perp_dot(to_centre));
        let is_outside = to_centre.length() > disc.radius && berth > disc.radius;
        let entry = ahead - (berth * berth - miss * miss).at_least(0.0).sqrt();
        let is_met = ahead > 0.0 && miss.abs() < berth && entry < leg;
        (disc.party != agent.intent.party && is_outside && is_met).then_some((entry, *disc, berth))
    };
    let discs = world.discs.near(world.level, position, TUNING.group_notice).filter_map(in_the_way);
    let (_, disc, berth) = discs.min_by(|a, b| a.0.total_cmp(&b.0))?;

    let level = world.level;
    let (inward, length) = offset(position, disc.centre).normalize_and_length();
    let sine = (berth / length).at_most(1.0);
    let nearer_side = if course.perp_dot(inward) < -0.02 { 1.0 } else { -1.0 };
    let tangent = |side: f32| inward.rotate(Vec2::new((1.0 - sine * sine).sqrt(), side * sine));
    // The centre may be in a hole in the ground, so the ground need only lead into the ring.
    let leads_to_ring = |from| level.leads_near(from, disc.centre, disc.radius);
    let is_open = |side: &f32| {
        let aside = course.perp() * *side * (disc.radius + TUNING.group_berth / 2.0 + radius);
        let beside = shifted(disc.centre, aside);
        let beside = level.ground_nearest_to(beside.truncate(), beside.z).unwrap_or(beside);
        level.is_unwalled(disc.centre, beside)
            && level.can_stand(beside, radius)
            && leads_to_ring(beside)
            && level.can_walk(
                position,
                shifted(position, tangent(*side) * TUNING.group_first_steps),
                radius,
            )
    };
    if !level.is_unwalled(position, disc.centre) || !leads_to_ring(position) {
        return None;
    }
    // One whose course already clears the ring squeezes past it, rather than turn back for the far side.
    let far_side = (course.perp_dot(inward).abs() * length < disc.radius).then_some(-nearer_side);
    [nearer_side].into_iter().chain(far_side).find(is_open).map(tangent)
}
