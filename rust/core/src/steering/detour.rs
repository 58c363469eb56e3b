//! Going round a standing group, where there is a way round.

use glam::Vec2;

use super::turn::Turn;
use crate::base::math::{Bounded, distance, offset, shifted};
use crate::space::GroupDisc;

/// How far before a ring an agent starts to go round it, in metres.
const NOTICE: f32 = 3.5;
/// From the ring, on which members' centres lie, to the passer's side, in metres.
const BERTH: f32 = 0.5;

/// The way round must be open for this many metres.
const FIRST_STEPS: f32 = 0.8;

/// The agent's course, or the tangent to the first ring that lies across it.
#[inline(never)]
pub(super) fn course(turn: &Turn<'_>) -> Vec2 {
    let (position, radius) = (turn.agent.body.position, turn.agent.traits.radius);
    let (course, goal) = (turn.walker.course, turn.walker.goal);
    let leg = distance(position, turn.walker.route.corner().map_or(goal, |(corner, _)| corner));
    let in_the_way = |disc: &GroupDisc| {
        let to_centre = offset(position, disc.centre);
        // A goal just outside the ring narrows the berth, and one inside it lifts it.
        let berth = (disc.radius + BERTH + radius).at_most(distance(goal, disc.centre) - 0.05);
        let (ahead, miss) = (course.dot(to_centre), course.perp_dot(to_centre));
        let is_outside = to_centre.length() > disc.radius && berth > disc.radius;
        let entry = ahead - (berth * berth - miss * miss).at_least(0.0).sqrt();
        let is_met = ahead > 0.0 && miss.abs() < berth && entry < leg;
        (disc.party != turn.agent.intent.party && is_outside && is_met)
            .then_some((entry, *disc, berth))
    };
    let discs = turn.around.discs.near(position, NOTICE).filter_map(in_the_way);
    let Some((_, disc, berth)) = discs.min_by(|a, b| a.0.total_cmp(&b.0)) else { return course };

    let walls = turn.around.walls;
    let (inward, length) = offset(position, disc.centre).normalize_and_length();
    let sine = (berth / length).at_most(1.0);
    let nearer_side = if course.perp_dot(inward) < -0.02 { 1.0 } else { -1.0 };
    let tangent = |side: f32| inward.rotate(Vec2::new((1.0 - sine * sine).sqrt(), side * sine));
    let is_open = |side: &f32| {
        let beside =
            shifted(disc.centre, course.perp() * *side * (disc.radius + BERTH / 2.0 + radius));
        walls.is_undivided(disc.centre, beside)
            && walls.can_stand(beside, radius)
            && walls.can_walk(position, shifted(position, tangent(*side) * FIRST_STEPS), radius)
    };
    if !walls.is_undivided(position, disc.centre) {
        return course;
    }
    let side = [nearer_side, -nearer_side].into_iter().find(is_open);
    side.map_or(course, tangent)
}
