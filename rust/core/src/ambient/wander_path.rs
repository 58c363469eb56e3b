//! Chooses a wanderer's path: a random walk of straight legs inside its area.
//!
//! Each leg turns from the last by a random angle. Ray casts against the level, the area's edge and
//! standing groups measure the free distance in up to eight directions, and the leg takes the open
//! direction nearest to the wanted one. At an edge the wanderer turns clockwise. A leg follows the
//! ground, so it needs no route.

use std::f32::consts::{FRAC_PI_4, PI};
use std::ops::Range;

use glam::{DVec2, DVec3, Vec2};

use super::context::AmbientCtx;
use super::encounter::PROXY;
use crate::agent::{Agent, Aim, Area, Intent, Owner, Progress};
use crate::base::ids::AgentId;
use crate::base::math::{Bounded, direction, distance, offset, shifted};
use crate::base::random::Purpose;
use crate::space::{FaceId, Girth};

/// The range of a leg's length on open ground, in metres. A leg under `SHORTEST_LEG` is skipped.
const LEG: Range<f32> = 6.0..16.0;
const SHORTEST_LEG: f32 = 0.2;
/// The next leg starts this many seconds before the current one ends, so the wanderer never stops.
const LEG_OVERLAP: f32 = 0.65;
/// The end of a leg is reached within this many metres.
const REACHED: f32 = 0.1;
/// The largest turn between one leg and the next, in radians.
const VEER: f32 = 1.0;
/// A direction is open if it can be walked for this many metres.
const OPEN: f32 = 2.4;
/// The range of the clockwise turn at an edge, in radians, from which each wanderer draws its own.
/// The largest turn, `ABOUT_TURN`, is under a half turn so that the body cannot rotate the other
/// way.
const EDGE_TURN: Range<f32> = 1.0..2.6;
const ABOUT_TURN: f32 = 0.95 * PI;
/// If avoidance would carry a wanderer out of its area within this many seconds, the wanderer turns
/// inward, unless the cosine between its course and the inward direction is already `INWARD`.
const DRIFT_NOTICE: f32 = 0.7;
const INWARD: f32 = 0.85;
/// The directions to try, in eighths of a turn from the wanted one, best first.
const DIRECTIONS: [f32; 8] = [0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0, 4.0];
/// The free distance in a direction is scaled by this if somebody is in the way.
const OCCUPIED: f32 = 0.25;
/// A wanderer keeps this many metres outside a standing group's ring.
const RING_ROOM: f32 = 0.9;
/// On ground, a leg passes walls and borders with this many metres to spare.
const SIDE_GAP: f32 = 0.03;
/// A wanderer turns back this many metres before another floor, so that a push does not put it there.
const FLOOR_ROOM: f32 = 1.0;

pub(super) struct WanderPath<'a> {
    pub id: AgentId,
    pub agent: &'a mut Agent,
    pub area: Area,
    /// See [`Wander::home`](super::wander::Wander::home).
    pub home: &'a mut Option<f32>,
    pub ctx: &'a AmbientCtx<'a>,
}

impl WanderPath<'_> {
    pub(super) fn course(&self) -> Vec2 {
        let facing = direction(self.agent.body.facing);
        if self.agent.intent.aim == Aim::Halt {
            return facing;
        }
        offset(self.agent.body.position, self.agent.intent.target).normalize_or(facing)
    }

    /// Starts a new leg if the wanderer has stopped, or is near the end of its current leg.
    pub(super) fn update(&mut self) {
        let Agent { body, intent, progress, .. } = *self.agent;
        let has_stopped =
            intent.aim == Aim::Halt || matches!(progress, Progress::Stuck(_) | Progress::Arrived);
        let notice = LEG_OVERLAP * body.velocity.length();
        if !has_stopped && distance(body.position, intent.target) > notice {
            return self.keep_inside();
        }
        let (course, plan) = (self.course(), body.position.truncate());
        let mut rng = self.ctx.clock.rng(self.id, Purpose::EdgeTurn);
        if !self.area.contains(plan, 0.0) {
            let nearest = Some(self.area.nearest(plan, OPEN))
                .filter(|_| !matches!(progress, Progress::Stuck(_)))
                .and_then(|plan| self.ground_at(plan));
            let inside = nearest.or_else(|| self.ground_at(self.area.random_point(OPEN, &mut rng)));
            if let Some(spot) =
                inside.and_then(|it| self.ground_at(self.clear_of_rings(it).truncate()))
            {
                self.head_to(spot);
            }
            return;
        }
        *self.home = Some(self.ctx.level.home_of(body.position, *self.home));
        if !has_stopped && self.room_toward(course, OPEN + notice) < notice + SHORTEST_LEG {
            self.turn_at_edge(course);
        } else {
            let most = if has_stopped { PI } else { VEER };
            let most = (most * self.agent.traits.veering_factor()).at_most(PI);
            self.take_free_direction(course.rotate(direction(rng.between(-most..most))));
        }
    }

    /// Starts a leg in the open, unoccupied direction nearest to `wanted`, or else the freest one.
    pub(super) fn take_free_direction(&mut self, wanted: Vec2) {
        let (position, proxy) = (self.agent.body.position, PROXY * self.agent.traits.radius);
        let mut best = (wanted, 0.0);
        // On a narrow ledge, none of the eight directions may happen to lead along it.
        let along_wall = [1.0, -1.0].into_iter().filter_map(|side| {
            let along = self.ctx.level.nearest(position, OPEN)?.perp().try_normalize()?;
            Some(along * side * along.dot(wanted).signum())
        });
        let ways = DIRECTIONS.map(|eighths| wanted.rotate(direction(eighths * FRAC_PI_4)));
        for way in ways.into_iter().chain(along_wall) {
            let mut met = self.ctx.crowd.under(shifted(position, way * 2.0 * proxy), proxy);
            let own_index = self.ctx.slot_map.index_of(self.id);
            let share = if met.any(|(index, _)| index != own_index) { OCCUPIED } else { 1.0 };
            let room = self.room_toward(way, OPEN) * share;
            if room > best.1 {
                best = (way, room);
            }
            if room >= OPEN {
                break;
            }
        }
        self.start_leg(best.0);
    }

    /// Turns the wanderer inward if it is about to drift out of its area.
    fn keep_inside(&mut self) {
        let (plan, course) = (self.agent.body.position.truncate(), self.course());
        let soon = plan + (self.agent.body.velocity * DRIFT_NOTICE).as_dvec2();
        let is_at_edge = || self.area.nearest(plan, 0.0).distance(plan) < self.margin().into();
        if !self.area.contains(soon, 0.0) && is_at_edge() {
            let inward = (self.area.nearest(soon, OPEN) - soon).as_vec2().normalize_or(course);
            if course.dot(inward) < INWARD {
                self.start_leg((2.0 * inward + course).normalize_or(inward));
            }
        }
    }

    /// Turns clockwise by the wanderer's own angle, or further if that direction is not open.
    fn turn_at_edge(&mut self, course: Vec2) {
        let own = self.ctx.clock.constant_rng(self.id, Purpose::EdgeTurn).between(EDGE_TURN);
        let turns = [own, own.midpoint(ABOUT_TURN), ABOUT_TURN];
        let ways = turns.map(|turn| course.rotate(direction(-turn)));
        match ways.into_iter().find(|&way| self.room_toward(way, OPEN) >= OPEN) {
            Some(way) => self.start_leg(way),
            None => self.take_free_direction(ways[2]),
        }
    }

    fn start_leg(&mut self, way: Vec2) {
        let leg = self.ctx.clock.rng(self.id, Purpose::Wandering).between(LEG);
        let leg = leg * self.agent.traits.roaming_factor();
        let (level, position) = (self.ctx.level, self.agent.body.position);
        let end = level.moved_along(position, way * self.room_toward(way, leg));
        let mut target = self.clear_of_rings(end);
        if level.has_ground() && target != end {
            // The spot beside a ring may be over a drop.
            let (way, length) = offset(position, target).normalize_and_length();
            target = level.moved_along(position, way * self.room_on_ground(way, length));
        }
        self.head_to(target);
    }

    /// The ground of the wanderer's floor at a place in plan.
    fn ground_at(&self, plan: DVec2) -> Option<DVec3> {
        let home = self.home.filter(|_| self.ctx.level.has_ground());
        self.ctx.level.ground_nearest_to(plan, home.map_or(self.agent.body.position.z, f64::from))
    }

    /// Moves a target out of a standing group's ring.
    fn clear_of_rings(&self, target: DVec3) -> DVec3 {
        self.ctx.discs.near(self.ctx.level, target, RING_ROOM).next().map_or(target, |ring| {
            let outward = offset(ring.centre, target).normalize_or(Vec2::X);
            let beside = shifted(ring.centre, outward * (ring.radius + RING_ROOM));
            self.area.nearest(beside.truncate(), self.margin()).extend(target.z)
        })
    }

    fn head_to(&mut self, target: DVec3) {
        if distance(self.agent.body.position, target) > SHORTEST_LEG {
            self.agent.intend(Owner::Goal, Intent::new(Aim::Pass { within: REACHED }, target));
        }
    }

    /// The free distance in a direction, up to `most` metres. The area's edge, walls, zones, the
    /// ground and rings all limit it.
    fn room_toward(&self, way: Vec2, most: f32) -> f32 {
        let (position, margin) = (self.agent.body.position, self.margin());
        let to_wall = self.ctx.level.free_run(position, way, most + 2.0 * margin, margin) - margin;
        let to_edge = self.area.run(position.truncate(), way, margin);
        let to_rings =
            self.ctx.discs.near(self.ctx.level, position, most + RING_ROOM).map(|ring| {
                let (centre, inner) = (ring.centre.truncate(), ring.radius + RING_ROOM);
                Area::Ring { centre, inner, outer: f32::INFINITY }.run(
                    position.truncate(),
                    way,
                    0.0,
                )
            });
        // A leg that ran close beside a zone would leave no room to dodge, so its flanks are tried too.
        let to_zones = [0.0, margin, -margin].map(|aside| {
            let (ray, length) =
                way.rotate(Vec2::new(most + 2.0 * margin, aside)).normalize_and_length();
            self.ctx.level.run_outside_zones(position, ray, length) - margin
        });
        let room = to_rings.chain(to_zones).chain([to_wall, to_edge]).fold(most, Bounded::at_most);
        self.room_on_ground(way, room.at_least(0.0))
    }

    /// The distance for which the ground carries the whole body in a direction, on its own floor and
    /// up to `most` metres. A leg that only a ray passes would be routed, perhaps by another floor.
    fn room_on_ground(&self, way: Vec2, most: f32) -> f32 {
        let (level, position) = (self.ctx.level, self.agent.body.position);
        if !level.has_ground() {
            return most;
        }
        let Some(from) = level.foothold(position, FaceId::NONE) else { return 0.0 };
        let girth = Girth { radius: self.agent.traits.radius, gap: SIDE_GAP };
        let (clear, home) =
            (level.clear_run(from, way, most, girth), level.home_of(position, *self.home));
        let on_floor = level.run_on_floor(from, way, clear + 2.0 * FLOOR_ROOM, home) - FLOOR_ROOM;
        clear.at_most(on_floor).at_least(0.0)
    }

    /// The distance to keep from walls and the area's edge, which leaves room to turn and to dodge.
    fn margin(&self) -> f32 {
        PROXY * self.agent.traits.radius
    }
}
