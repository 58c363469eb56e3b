//! How far a walker turns its shoulders to get through a gap or past somebody.
//!
//! The walls and bodies beside the next metre of the walker's way each leave it some room on one
//! side. The room on both sides makes the gap, which is measured in widths of the walker's body.

use glam::Vec2;

use super::context::ExpressionCtx;
use crate::agent::Agent;
use crate::base::math::{Bounded, offset, ramp};

/// The stretch of the way that is looked at, in metres behind the walker and ahead of it.
const BEHIND: f32 = 0.2;
const AHEAD: f32 = 0.9;
/// The shoulders start to turn at the first of these gaps, and are fully turned at the second.
const GAP: [f32; 2] = [1.6, 1.0];
/// The same for the metres between two bodies that pass, which turns them by at most this share.
const BRUSH: [f32; 2] = [0.15, 0.0];
const BRUSH_TURN: f32 = 0.6;
/// A body is being passed if it falls behind faster than this, in metres a second.
const PASSING_SPEED: f32 = 0.5;

/// The metres from the middle of the way to the nearest thing on its left, and on its right.
struct Room([f32; 2]);

impl Room {
    fn narrow(&mut self, side: f32, room: f32) {
        let kept = &mut self.0[usize::from(side < 0.0)];
        *kept = kept.at_most(room);
    }
}

/// A share of the greatest turn, to the left. The chest turns toward the nearest person, or else
/// the nearer wall.
pub(super) fn shoulder_turn(agent: &Agent, world: &ExpressionCtx<'_>) -> f32 {
    let (position, radius) = (agent.body.position, agent.traits.radius);
    let forward = agent.body.velocity.normalize_or_zero();
    // In these coordinates x is forward and y is to the left.
    let local = |offset: Vec2| Vec2::new(forward.dot(offset), forward.perp_dot(offset));
    let widest_gap = GAP[0] * 2.0 * radius;
    let (mut walls, mut people) = (Room([widest_gap; 2]), Room([widest_gap; 2]));

    let reach = Vec2::new(AHEAD, widest_gap).length();
    if world.level.has_obstacles() {
        world.level.for_each_near(position, reach, |edge| {
            if let Some(side) = side_of_wall(local(edge.start), local(edge.end)) {
                walls.narrow(side, side.abs() + edge.inset);
            }
        });
    }
    for (_, body) in
        world.crowd.near(position, reach + world.crowd.reaches.near(position.truncate(), reach))
    {
        let place = local(offset(position, body.feet()));
        // This leaves out the walker itself, and anybody whom it follows or walks beside.
        if (-BEHIND..AHEAD).contains(&place.x)
            && place.y.abs() > body.radius.at_least(radius)
            && forward.dot(agent.body.velocity - body.velocity) > PASSING_SPEED
        {
            people.narrow(place.y, place.y.abs() - body.radius);
        }
    }
    let [left, right] = [0, 1].map(|side| walls.0[side].at_most(people.0[side]));
    let to_nearest_person = people.0[0].at_most(people.0[1]);
    let is_passing = to_nearest_person < widest_gap;
    let brush = if is_passing { ramp(to_nearest_person - radius, BRUSH[0], BRUSH[1]) } else { 0.0 };
    let turn = ramp((left + right) / (2.0 * radius), GAP[0], GAP[1]).at_least(BRUSH_TURN * brush);
    let Room(faced) = if is_passing { people } else { walls };
    if faced[0] <= faced[1] { turn } else { 0.0 - turn }
}

/// How far to the left the nearest point of a wall is, within the stretch. A wall that is outside
/// the stretch or across the way has no side.
fn side_of_wall(start: Vec2, end: Vec2) -> Option<f32> {
    let (back, front) = if start.x <= end.x { (start, end) } else { (end, start) };
    if front.x < -BEHIND || back.x > AHEAD {
        return None;
    }
    let side_at = |x: f32| back.y + (front.y - back.y) * (x - back.x) / (front.x - back.x);
    let first = if back.x < -BEHIND { side_at(-BEHIND) } else { back.y };
    let last = if front.x > AHEAD { side_at(AHEAD) } else { front.y };
    (first * last > 0.0).then(|| if first.abs() < last.abs() { first } else { last })
}
