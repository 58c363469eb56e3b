//! Predicts the next second of an agent's motion, for motion matching.
//!
//! A simple walker starts with the agent's velocity and follows its route in ten steps. It speeds up
//! as the agent's traits allow, and brakes so as to stop at the end. It avoids nobody, so the
//! prediction shows the agent's intent, as a player's stick does.

use glam::{DVec3, Vec2};

use crate::agent::{Agent, Aim, Goal, Owner, WALKING_SPEED};
use crate::base::ids::AgentId;
use crate::base::math::{Bounded, angle_of, distance, easing, offset, shifted, wrapped};

/// The length of a step in seconds, and the steps after which a point is taken.
const STEP: f32 = 0.1;
const STEPS: [u8; 3] = [3, 6, 10];
/// The time constant with which the velocity follows the wanted one, in seconds.
const RESPONSE: f32 = 0.3;
/// Deceleration at the end of a walk, in metres a second squared.
const BRAKING: f32 = 1.2;
/// The fastest turn of the body, in radians a second.
const TURN_RATE: f32 = 3.5;
/// A waypoint that is nearer than this, in metres, has been passed.
const CORNER: f32 = 0.3;

/// A predicted pose.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct TrajectoryPoint {
    /// Seconds from now.
    pub time: f32,
    /// Where the feet will be.
    pub position: DVec3,
    /// Degrees from +x toward +y, from -180 to 180.
    pub facing: f32,
}

/// Where an agent means to be in the next second.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Trajectory {
    /// Whose it is.
    pub agent: AgentId,
    /// Its poses 0.3, 0.6 and 1 s from now.
    pub points: [TrajectoryPoint; 3],
    /// Metres along its route to where it will stand. `None` if it is not going to stop: it is
    /// leaving, strolling on, crossing a link or keeping up with its group.
    pub stop_distance: Option<f32>,
}

/// What steering is doing with an agent.
#[derive(Clone, Copy)]
pub(crate) enum Course<'a> {
    /// It stands, or is coming to a halt.
    Halting,
    /// It keeps its velocity.
    Coasting,
    /// It walks through these waypoints, or straight to its target if there are none.
    Walking(&'a [DVec3]),
}

struct Walker<'a> {
    position: DVec3,
    velocity: Vec2,
    facing: f32,
    waypoints: &'a [DVec3],
    /// Metres to where it stands, if it is going to.
    remaining: Option<f32>,
}

/// The prediction starts from the pose that the host is shown. `facing` is in radians.
pub(crate) fn predict(
    (id, agent): (AgentId, &Agent),
    (position, facing): (DVec3, f32),
    course: Course<'_>,
) -> Trajectory {
    let (intent, velocity) = (&agent.intent, agent.body.velocity);
    let (course, waypoints) = match (course, intent.aim) {
        (Course::Walking([]), Aim::Follow { .. }) => (Course::Coasting, &[][..]),
        (Course::Walking([]), _) => (course, std::slice::from_ref(&intent.target)),
        (Course::Walking(waypoints), _) => (course, waypoints),
        _ => (course, &[][..]),
    };
    let length = || {
        let starts = std::iter::once(&position).chain(waypoints);
        starts.zip(waypoints).fold(0.0, |sum, (&from, &to)| sum + distance(from, to))
    };
    let stop_distance = match (course, intent.aim) {
        (Course::Halting, _) => Some(velocity.length() * RESPONSE),
        (Course::Walking(_), Aim::Pass { within }) if stops_on_arrival(agent) => {
            Some((length() - within).at_least(0.0) + velocity.length() * RESPONSE)
        }
        (Course::Coasting, _) | (_, Aim::Pass { .. } | Aim::Follow { .. }) => None,
        (_, Aim::Stand { .. } | Aim::Gather { .. } | Aim::Halt | Aim::Pin) => Some(length()),
    };

    let mut walker = Walker { position, velocity, facing, waypoints, remaining: stop_distance };
    let mut taken = 0;
    let points = STEPS.map(|steps| {
        (std::mem::replace(&mut taken, steps)..steps).for_each(|_| walker.step(agent, course));
        let (position, facing) = (walker.position, walker.facing.to_degrees());
        TrajectoryPoint { time: f32::from(steps) / STEP.recip(), position, facing }
    });
    Trajectory { agent: id, points, stop_distance }
}

/// Whether an agent that need only come near its target will stand there.
fn stops_on_arrival(agent: &Agent) -> bool {
    match agent.owner() {
        Owner::Goal => matches!(agent.goal, Goal::Approach { .. } | Goal::Flee { .. }),
        owner => owner == Owner::Stimulus,
    }
}

impl Walker<'_> {
    fn step(&mut self, agent: &Agent, course: Course<'_>) {
        while let [corner, _, ..] = *self.waypoints
            && distance(self.position, corner) < CORNER
        {
            self.waypoints = &self.waypoints[1..];
        }
        let next = self.waypoints.first().copied().unwrap_or(self.position);
        let way = offset(self.position, next);
        let wanted = match course {
            Course::Halting => Vec2::ZERO,
            Course::Coasting => self.velocity,
            Course::Walking(_) => way.normalize_or_zero() * agent.traits.speed * agent.intent.pace,
        };
        let change = (wanted - self.velocity) * easing(STEP, RESPONSE);
        self.velocity += change.clamp_length_max(agent.traits.acceleration() * STEP);
        if let (Course::Walking(_), Some(remaining)) = (course, &mut self.remaining) {
            let fastest = (2.0 * BRAKING * *remaining).sqrt().at_most(*remaining / STEP);
            self.velocity = self.velocity.clamp_length_max(fastest);
            *remaining = (*remaining - self.velocity.length() * STEP).at_least(0.0);
        }

        let stride = self.velocity * STEP;
        let share_of_leg = (stride.length() / way.length().at_least(1e-3)).at_most(1.0);
        let rise = (next.z - self.position.z) * f64::from(share_of_leg);
        self.position = shifted(self.position, stride) + DVec3::Z * rise;

        let heading = match course {
            Course::Walking(_) | Course::Coasting if self.velocity.length() > WALKING_SPEED => {
                angle_of(self.velocity)
            }
            _ => agent.intent.face.unwrap_or(self.facing),
        };
        let turn = wrapped(heading - self.facing).clamp(-TURN_RATE * STEP, TURN_RATE * STEP);
        self.facing = wrapped(self.facing + turn);
    }
}
