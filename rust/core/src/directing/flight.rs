//! Chooses where to flee to.
//!
//! The candidates lie on a circle round the threat, where rays from the agent meet it. The rays fan
//! out from straight away from the threat. The first candidate that the agent can run straight to
//! wins, then the first that it has a route to. With neither, the agent is sent straight away, and
//! steering takes it as far as it can get and reports that it is stuck.

use glam::{DVec3, Vec2};

use crate::agent::{Agent, Aim, Intent};
use crate::base::limits;
use crate::base::math::{Bounded, direction, distance, offset, shifted};
use crate::navigation::{Pathfinder, RouteRequest, standing_spot};
use crate::space::Level;

/// The speed of a flight, as a share of the agent's preferred speed.
const HURRY: f32 = 1.8;
/// An agent runs for a spot twice this many metres beyond safety, and stops this near to it.
const REACH: f32 = 0.5;
/// The rays' angles from straight away, in radians. Only the first `OUTWARD` lead away at once.
const FAN: [f32; 12] = [0.0, 0.5, -0.5, 1.0, -1.0, 1.5, -1.5, 2.1, -2.1, 2.6, -2.6, 3.1];
const OUTWARD: usize = 7;

/// How far from a threat an agent wants to be, when it was told to flee this many metres.
fn flight_distance(metres: f32, agent: &Agent) -> f32 {
    metres * agent.traits.flight_factor()
}

/// Whether an agent that was told to flee this many metres would stop at a point.
pub(crate) fn is_safe(point: DVec3, (from, metres): (DVec3, f32), agent: &Agent) -> bool {
    distance(point, from) >= flight_distance(metres, agent)
}

/// The intent that takes an agent this many metres from a point.
pub(crate) fn flee_from(
    (from, metres): (DVec3, f32),
    agent: &Agent,
    level: &Level,
    pathfinder: &mut Pathfinder,
) -> Intent {
    let (feet, radius) = (agent.body.position, agent.traits.radius);
    if is_safe(feet, (from, metres), agent) {
        return Intent::new(Aim::Halt, feet);
    }
    let (outward, circle) = (offset(from, feet), flight_distance(metres, agent) + 2.0 * REACH);
    let away = outward.normalize_or(direction(agent.body.facing));
    let on_circle = |way: Vec2| {
        let (along, aside) = (way.dot(outward), way.perp_dot(outward));
        let edge = DVec3::splat(*limits::COORDINATE.end());
        let run = (circle * circle - aside * aside).at_least(0.0).sqrt() - along;
        shifted(feet, way * run).clamp(-edge, edge)
    };
    let candidates = FAN.map(|angle| {
        let point = on_circle(direction(angle).rotate(away));
        let spot =
            standing_spot(level, level.ground_nearest_to(point.truncate(), feet.z)?, radius)?;
        (distance(spot.position, from) >= circle - REACH).then_some(spot.position)
    });
    let is_straight = |spot: &DVec3| level.can_walk_onto(feet, *spot, radius);
    let has_route = |spot: &DVec3| {
        pathfinder.find(level, &RouteRequest::to_spot(feet, *spot, radius)).dead_end.is_none()
    };
    let straight = candidates[..OUTWARD].iter().flatten().copied().find(is_straight);
    let target = straight.or_else(|| candidates.into_iter().flatten().find(has_route));
    let flight = Intent::new(Aim::Pass { within: REACH }, target.unwrap_or(on_circle(away)));
    Intent { pace: HURRY, ..flight }
}
