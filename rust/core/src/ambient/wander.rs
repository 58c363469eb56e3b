//! Where a wanderer heads: to random places, turning at edges and for others, and pausing after a
//! knock.

use std::f32::consts::{FRAC_PI_4, PI};
use std::ops::Range;

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::roamer::Street;
use crate::agent::{Agent, Aim, Intent, Progress};
use crate::area::Area;
use crate::clock::Tick;
use crate::ids::{AgentId, Id};
use crate::math::{Bounded, direction, distance, offset, shifted};
use crate::random::Purpose;

/// The length of a walk in one direction, in metres.
const LEG: Range<f32> = 6.0..16.0;
/// The most that it turns between one leg and the next, in radians.
const VEER: f32 = 1.0;
/// It turns when the edge of its area is this near ahead, in metres.
const EDGE_NOTICE: f32 = 1.2;
/// Each wanderer's own clockwise turn at an edge, in radians.
const EDGE_TURN: Range<f32> = 1.0..PI;
/// A proxy is this many times the body's radius.
const PROXY: f32 = 2.0;
/// Seconds for which it keeps a direction that it took for another's sake.
const COMMITMENT: f32 = 1.5;
/// Two that close at this speed, within this gap, have knocked; they pause for this many seconds.
const KNOCK_SPEED: f32 = 0.1;
const KNOCK_GAP: f32 = 0.06;
const KNOCK_PAUSE: f32 = 3.0;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Wander {
    /// Until when it pauses after a knock, and the way to the other.
    knock: Option<(Tick, Vec2)>,
    /// It turns for nobody until then.
    committed_until: Tick,
}

impl Wander {
    pub(super) fn is_knocked(&self) -> bool {
        self.knock.is_some()
    }

    pub(super) fn tick(
        &mut self,
        id: AgentId,
        agent: &mut Agent,
        area: Area,
        is_resting: bool,
        street: &Street<'_>,
    ) {
        let (clock, is_halted) = (street.clock, agent.intent.aim == Aim::Halt);
        let mut walk = Walk { id, agent, area, street };
        let encounter = walk.encounter();
        match (self.knock, encounter) {
            (Some((until, _)), _) if clock.now < until => {}
            (Some((_, to_other)), _) => {
                self.knock = None;
                self.committed_until = clock.after(COMMITMENT);
                walk.take_free_direction(-to_other.normalize_or(Vec2::X));
            }
            (None, Encounter::Knock(to_other)) => {
                self.knock = Some((clock.after(KNOCK_PAUSE), to_other));
                walk.agent.halt();
            }
            _ if is_resting && !is_halted => walk.agent.halt(),
            _ if is_resting || clock.now < self.committed_until && !walk.needs_a_leg() => {}
            (None, Encounter::Proxy) if !is_halted => {
                self.committed_until = clock.after(COMMITMENT);
                walk.take_free_direction(walk.course());
            }
            _ if clock.is_turn_of(id, 0.2) => walk.keep_going(),
            _ => {}
        }
    }
}

#[derive(Clone, Copy)]
enum Encounter {
    Nobody,
    /// Somebody ahead, and closing, is within the two proxies.
    Proxy,
    Knock(Vec2),
}

struct Walk<'a> {
    id: AgentId,
    agent: &'a mut Agent,
    area: Area,
    street: &'a Street<'a>,
}

impl Walk<'_> {
    /// Both of a pair see the same crowd, so both know of a knock on the same tick.
    fn encounter(&self) -> Encounter {
        let crowd = self.street.crowd;
        let me = &crowd.bodies[self.id.slot()];
        let mut encounter = Encounter::Nobody;
        for (_, other) in crowd.near(me.feet(), PROXY * (me.radius + crowd.widest)) {
            let ((toward, length), width) =
                (me.offset_to(other).normalize_and_length(), me.radius + other.radius);
            let is_closing = length > 0.0 && toward.dot(me.velocity - other.velocity) > KNOCK_SPEED;
            if !is_closing
                || length > PROXY * width
                || !self.street.walls.is_undivided(me.feet(), other.feet())
            {
                continue;
            } else if other.wanders && length < width + KNOCK_GAP {
                return Encounter::Knock(toward);
            } else if toward.dot(me.course) > 0.7 {
                encounter = Encounter::Proxy;
            }
        }
        encounter
    }

    fn course(&self) -> Vec2 {
        let facing = direction(self.agent.body.facing);
        if self.agent.intent.aim == Aim::Halt {
            return facing;
        }
        offset(self.agent.body.position, self.agent.intent.target).normalize_or(facing)
    }

    fn needs_a_leg(&self) -> bool {
        let is_ending = distance(self.agent.body.position, self.agent.intent.target) < 0.6;
        self.agent.intent.aim == Aim::Halt
            || is_ending
            || matches!(self.agent.progress, Progress::Stuck(_) | Progress::Arrived)
    }

    fn keep_going(&mut self) {
        let (position, course) = (self.agent.body.position, self.course());
        let mut dice = self.street.clock.dice(self.id, Purpose::Wandering);
        if !self.area.contains(position.truncate(), 0.0) {
            if self.needs_a_leg() || !self.area.contains(self.agent.intent.target.truncate(), 0.0) {
                self.head_to(
                    self.area.nearest(position.truncate(), 2.0 * EDGE_NOTICE).extend(position.z),
                );
            }
        } else if self.needs_a_leg() {
            let is_fresh =
                self.agent.intent.aim == Aim::Halt || self.agent.progress != Progress::Underway;
            if !is_fresh && self.room_toward(course, 2.0 * EDGE_NOTICE) < EDGE_NOTICE {
                return self.turn_at_edge(course);
            }
            let veer = dice.between(-VEER..VEER) * if is_fresh { PI / VEER } else { 1.0 };
            self.take_free_direction(course.rotate(direction(veer)));
        }
    }

    /// Turns clockwise by its own angle, and again until the way is open.
    fn turn_at_edge(&mut self, course: Vec2) {
        let turn =
            direction(-self.street.clock.habit(self.id, Purpose::EdgeTurn).between(EDGE_TURN));
        let mut turned =
            std::iter::successors(Some(course), |way| Some(way.rotate(turn))).skip(1).take(3);
        match turned.find(|&way| self.room_toward(way, LEG.start) > 2.0 * EDGE_NOTICE) {
            Some(way) => self.take(way),
            None => self.take_free_direction(-course),
        }
    }

    /// Of eight directions, takes the nearest to `wanted` that is open and has nobody in it.
    fn take_free_direction(&mut self, wanted: Vec2) {
        let (position, radius) = (self.agent.body.position, self.agent.traits.radius);
        let freedom = |way: Vec2| {
            let mut met = self
                .street
                .crowd
                .under(shifted(position, way * (PROXY * 2.0 * radius)), PROXY * radius);
            let room = self.room_toward(way, 2.0 * EDGE_NOTICE);
            if met.any(|(key, _)| key != self.id.slot()) { room / 4.0 } else { room }
        };
        let ways = [0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0, 4.0]
            .map(|eighths| wanted.rotate(direction(eighths * FRAC_PI_4)));
        let mut best = (wanted, 0.0);
        for way in ways {
            let room = freedom(way);
            best = if room > best.1 { (way, room) } else { best };
            if room >= 2.0 * EDGE_NOTICE {
                break;
            }
        }
        self.take(best.0);
    }

    fn take(&mut self, way: Vec2) {
        let leg = self.street.clock.dice(self.id, Purpose::Wandering).between(LEG);
        self.head_to(shifted(self.agent.body.position, way * self.room_toward(way, leg)));
    }

    fn head_to(&mut self, target: DVec3) {
        // A leg that ended in a ring would lead through its members.
        let ring = self.street.zones.near(target, 0.8).next();
        let beside = ring.map(|ring| {
            shifted(
                ring.centre,
                offset(ring.centre, target).normalize_or(Vec2::X) * (ring.radius + 1.0),
            )
        });
        let target = beside.map_or(target, |spot| {
            self.area.nearest(spot.truncate(), self.agent.traits.radius).extend(target.z)
        });
        if distance(self.agent.body.position, target) > 0.2 {
            self.agent.intend(Intent::new(Aim::Pass { within: 0.1 }, target));
        }
    }

    /// How far it can walk in a direction, up to `most`, within its area and short of walls.
    fn room_toward(&self, way: Vec2, most: f32) -> f32 {
        const STEP: f32 = 0.2;
        let (position, radius) = (self.agent.body.position, self.agent.traits.radius);
        let to_wall = self.street.walls.free_run(position, way, most + 2.0 * radius) - 2.0 * radius;
        // One who is already near the edge may walk along it, or away.
        let margin = if self.area.contains(position.truncate(), radius) { radius } else { 0.0 };
        let is_outside =
            |&metres: &f32| !self.area.contains(shifted(position, way * metres).truncate(), margin);
        let first_outside =
            (1..=(most / STEP) as u32).map(|step| step as f32 * STEP).find(is_outside);
        first_outside.map_or(most, |metres| metres - STEP).at_most(to_wall).at_least(0.0)
    }
}
