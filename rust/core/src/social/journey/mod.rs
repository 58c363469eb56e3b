//! Walking together. The group's centre moves along a `trail`, a `scout` looks ahead of it, and
//! each member follows its station in the `ranks`.

mod ranks;
mod scout;
mod trail;

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::formation::Shape;
use super::group::{Circle, party_of};
use super::side::ON_WALL;
use crate::agent::{Aim, Intent, Progress, StuckReason};
use crate::base::check;
use crate::base::ids::AgentId;
use crate::base::limits;
use crate::base::math::{Bounded, distance, easing, offset, ramp, same_floor, shifted};
use crate::event::EventKind;
use crate::navigation::Pathfinder;
use crate::space::GroupDiscs;
use ranks::Ranks;
use scout::Scout;
use trail::Trail;

/// How far before its first rank and behind its last the group minds narrow places, in metres.
const LOOKAHEAD: f32 = 2.5;
const LOOKBACK: f32 = 0.3;
/// Seconds between looks.
const SCOUTING_PERIOD: f32 = 0.4;
/// The group slows for a member who lags by the first, in metres, and waits at the second.
const STRAGGLING: (f32, f32) = (0.5, 2.5);
/// The time constant of its changes of speed, in seconds.
const SPEED_LAG: f32 = 0.5;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Journey {
    /// The host's, from the first that the trail leads to. There is always one.
    waypoints: Vec<DVec3>,
    /// Once planned, with the version of the walls that it was planned among.
    trail: Option<(Trail, u32)>,
    /// How far along the trail the centre is, in metres.
    travelled: f32,
    speed: f32,
    ranks: Ranks,
}

impl Journey {
    /// The ranks of a stale group will be drawn up afresh.
    pub(super) fn is_valid(&self, members: &[AgentId], shape: Shape) -> bool {
        check::path("waypoints", &self.waypoints, 1, limits::WAYPOINTS).is_ok()
            && self.trail.as_ref().is_none_or(|(trail, _)| {
                trail.is_valid() && (0.0..=trail.length()).contains(&self.travelled)
            })
            && (0.0..=*limits::SPEED.end()).contains(&self.speed)
            && (shape == Shape::Stale || self.ranks.is_valid(members))
    }

    pub(super) fn through(waypoints: &[DVec3]) -> Self {
        Self { waypoints: waypoints.to_vec(), ..Self::default() }
    }
}

/// The share of its slowest member's speed at which a group walks. Real ones walk at
/// 1.26 - 0.04 n m/s (Moussaïd et al. 2010), where the default agent does 1.3.
fn pace_of(members: usize) -> f32 {
    (1.26 - 0.04 * members as f32).at_least(0.9) / 1.3
}

impl Circle<'_, '_> {
    pub(super) fn travel(&mut self, discs: &GroupDiscs, pathfinder: &mut Pathfinder) {
        let Some(mut journey) = self.group.journey.take() else { return };
        let group = self.id;
        let ending = match self.advance(&mut journey, discs, pathfinder) {
            Ok(false) => return self.group.journey = Some(journey),
            Ok(true) => {
                self.group.position = journey.waypoints[journey.waypoints.len() - 1];
                EventKind::GroupArrived { group }
            }
            Err(reason) => EventKind::GroupStuck { group, reason },
        };
        self.group.shape = Shape::Stale;
        self.stage.announce(ending);
    }

    /// Returns whether the group has arrived.
    fn advance(
        &mut self,
        journey: &mut Journey,
        discs: &GroupDiscs,
        pathfinder: &mut Pathfinder,
    ) -> Result<bool, StuckReason> {
        self.keep_planned(journey, pathfinder)?;
        let Journey { trail: Some((trail, _)), travelled, speed, ranks, .. } = journey else {
            return Ok(false);
        };
        let is_stale = std::mem::replace(&mut self.group.shape, Shape::Forming) == Shape::Stale;
        if is_stale {
            ranks.enlist(&self.group.members, 2.0 * self.widest());
        }
        if is_stale || self.stage.clock.is_turn_of(self.id, SCOUTING_PERIOD) {
            self.draw_up(ranks, trail, *travelled, discs);
        }
        let lag = self.lead(ranks, trail, *travelled, *speed)?;

        let speeds = ranks.order.iter().map(|&member| self.stage.agents[member].traits.speed);
        let Some(slowest) = speeds.min_by(f32::total_cmp) else { return Ok(true) };
        let haste = 1.0 - ramp(lag, STRAGGLING.0, STRAGGLING.1);
        let dt = self.stage.clock.dt();
        *speed += (slowest * pace_of(ranks.order.len()) * haste - *speed) * easing(dt, SPEED_LAG);
        *travelled += *speed * dt;
        self.group.position = trail.point_at(*travelled);
        // The last stretch is walked to the slots of the ring.
        Ok(*travelled + ranks.depth() / 2.0 + self.group.radius >= trail.length())
    }

    /// Plans the way at the start, and what is left of it whenever the walls change.
    fn keep_planned(
        &self,
        journey: &mut Journey,
        pathfinder: &mut Pathfinder,
    ) -> Result<(), StuckReason> {
        let (walls, centre) = (self.stage.walls, self.group.position);
        match (&journey.trail, journey.waypoints.as_slice()) {
            (Some((_, version)), _) if *version == walls.version() => return Ok(()),
            (Some((trail, _)), _) => {
                let passed = trail.waypoints_in(0.0..journey.travelled);
                journey.waypoints.drain(..passed.min(journey.waypoints.len() - 1));
            }
            // Only the host knows where the stairs are.
            (None, &[end]) if !same_floor(centre, end) => return Err(StuckReason::OtherFloor),
            (None, _) => {}
        }
        let start = self.start_toward(journey.waypoints[0]);
        let trail = Trail::plan(start, &journey.waypoints, self.widest(), (walls, pathfinder))?;
        (journey.trail, journey.travelled) = (Some((trail, walls.version())), 0.0);
        Ok(())
    }

    /// Nobody can follow a trail from a centre on a table or a wall, so it then begins where a
    /// member stands: one of the ring, on the side that faces the waypoint.
    fn start_toward(&self, waypoint: DVec3) -> DVec3 {
        let (walls, centre) = (self.stage.walls, self.group.position);
        let is_walkable = |&at: &DVec3| same_floor(at, centre) && walls.can_stand(at, ON_WALL);
        if is_walkable(&centre) {
            return centre;
        }
        let cost = |at: DVec3| 2.0 * distance(centre, at) + distance(at, waypoint);
        let members = self.group.members.iter().map(|&it| self.stage.agents[it].body.position);
        (members.filter(is_walkable).min_by(|&a, &b| cost(a).total_cmp(&cost(b))))
            .or_else(|| walls.way_off_unwalkable(centre, self.widest()))
            .unwrap_or(centre)
    }

    /// Suits the trail and the ranks to what lies ahead.
    fn draw_up(&self, ranks: &mut Ranks, trail: &mut Trail, travelled: f32, discs: &GroupDiscs) {
        let scout = Scout { walls: self.stage.walls, discs, body: self.widest() };
        let (front, back) = (travelled + ranks.depth() / 2.0, travelled - ranks.depth() / 2.0);
        scout.skirt_rings(trail, front + LOOKBACK, ranks.easy_span());
        let room = scout.room(trail, back - LOOKBACK..front + LOOKAHEAD, ranks.easy_span());
        ranks.fit(room, |member| {
            trail.place_of(self.stage.agents[member].body.position, back..front)
        });
    }

    /// Points each member to its station, and returns how many metres the last of them lags. The
    /// group leaves behind a member who is stuck, and is stuck itself when all are.
    fn lead(
        &mut self,
        ranks: &Ranks,
        trail: &Trail,
        travelled: f32,
        speed: f32,
    ) -> Result<f32, StuckReason> {
        let (mut worst, mut stuck) = (None::<f32>, None);
        for (index, &member) in ranks.order.iter().enumerate() {
            let (station, agent) = (ranks.station(index), &mut self.stage.agents[member]);
            let (metres, radius) = (travelled + station.x, agent.traits.radius);
            let (on_trail, course) = (trail.point_at(metres), trail.course_at(metres));
            let off_trail = course.rotate(Vec2::new(metres.at_most(0.0), station.y));
            let (way, length) = off_trail.normalize_and_length();
            let run = self.stage.walls.free_run(on_trail, way, length + radius) - radius;
            let target = shifted(on_trail, way * run.at_least(0.0));

            if !matches!(agent.intent.aim, Aim::Follow { .. }) {
                agent.progress = Progress::New;
            }
            let follow = Intent::new(Aim::Follow { velocity: course * speed }, target);
            agent.intent = Intent { party: party_of(self.id), ..follow };
            if let Progress::Stuck(reason) = agent.progress {
                stuck = Some(reason);
            } else {
                // One who is ahead of its station does not hold the others up.
                let to_go = offset(agent.body.position, target);
                let lag = to_go.length() + course.dot(to_go).at_most(0.0);
                worst = Some(lag.at_least(worst.unwrap_or(0.0)));
            }
        }
        match (worst, stuck) {
            (None, Some(reason)) => Err(reason),
            _ => Ok(worst.unwrap_or(0.0)),
        }
    }
}
