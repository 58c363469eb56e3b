//! What an agent makes of those within sight: markers, keeping right, and dodging in good time.
//!
//! This is the costly half of steering. Its result is smoothed, so it runs a few times a second.
//! Vectors here are relative to the agent, with +x along its course.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::floor::REACH;
use super::markers::{Comfort, Contest, Pattern, Room};
use crate::base::math::Bounded;
use crate::base::simd::{
    Floats, LANES, VectorRow, Vectors, each, first_lanes, gather, gather_words, has, lanes, only,
    saturated, set_lanes, splat,
};
use crate::space::{Crowd, NearWalls, Neighbour, NeighbourFlags, SearchResults};

/// An agent heeds those within a circle of this radius, centred this far ahead of it, in metres.
pub(super) const SIGHT: f32 = 3.0;
const SIGHT_AHEAD: f32 = 1.4;
/// The most that it heeds. In a denser crowd it looks less far.
const MOST_HEEDED: usize = 64;
/// The width of two default bodies. Wider pairs are treated as that much nearer.
pub(super) const USUAL_WIDTH: f32 = 0.5;
/// Markers are contested from where bodies will be in this many seconds: for comfort, and for room.
const COMFORT_FORESIGHT: f32 = 0.5;
const FORESIGHT: f32 = 1.5;

/// How strongly oncoming walkers make an agent keep right.
const KEEP_RIGHT: f32 = 1.7;
/// Courses whose cosine is below this count as oncoming.
const ONCOMING: f32 = 0.14;
/// Those this many metres to the left are in their own lane already, and count for nothing.
const LANE_WIDTH: f32 = 1.9;
/// The share of the swerve of those ahead that is copied. This is what makes lanes.
const IMITATION: f32 = 0.72;

/// The push aside from one who is about to be met squarely, as a share of the preferred speed.
const DODGE: f32 = 1.1;
/// The room wanted when passing, in metres.
const PASSING_ROOM: f32 = 0.24;
/// Breaks the tie between two who meet head-on, in metres.
const RIGHT_BIAS: f32 = 0.15;
/// Meetings further off than this many seconds are not dodged.
const DODGE_HORIZON: f32 = 2.8;
/// How soon a difference of course makes another worth dodging and not following.
const CROSSING: f32 = 2.5;

/// The agent that looks about it.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Onlooker {
    /// A unit vector, in the world.
    pub course: Vec2,
    pub trend: Vec2,
    pub speed: f32,
    /// Metres to where it will stop. Nobody beyond is in its way.
    pub way_left: f32,
    pub extraversion: f32,
    /// Whether it walks with its party, whom it then neither dodges nor minds.
    pub is_in_company: bool,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Outlook {
    pub(super) room: Room,
    /// `None` for one who minds no crowd.
    pub(super) comfort: Option<Comfort>,
    /// How hard to keep right, from 0 to 1.
    pub swerve: f32,
    /// Metres from its centre to a wall on its right.
    pub right_room: f32,
    /// The push away from those who would be met, as a share of the preferred speed.
    pub dodge: Vec2,
    /// Whether anybody near stands, and so could be asked to make way.
    pub has_standers: bool,
}

/// Memory for weighing up those within sight of one agent.
#[derive(Debug, Clone)]
pub(super) struct Sight {
    found: SearchResults,
    /// Where each will be, for room and for comfort.
    rivals: [VectorRow; MOST_HEEDED / LANES],
    intruders: [VectorRow; MOST_HEEDED / LANES],
}

impl Default for Sight {
    fn default() -> Self {
        Self {
            found: SearchResults::with_room(0),
            rivals: Default::default(),
            intruders: Default::default(),
        }
    }
}

impl Sight {
    #[inline(always)]
    fn search<S: Simd>(&mut self, simd: S, (key, me): (usize, Onlooker), crowd: &Crowd) {
        let (body, found) = (&crowd.bodies[key], &mut self.found);
        // Comfort needs to know who is behind, too.
        let lead = if me.extraversion < 1.0 { SIGHT_AHEAD / 2.0 } else { SIGHT_AHEAD };
        let ahead = |share: f32| body.position + (me.course * (lead * share)).as_dvec2();
        let reach = SIGHT + (body.radius + crowd.widest - 2.0 * USUAL_WIDTH).at_least(0.0);
        found.truncate(0);
        crowd.grid.search(simd, ahead(1.0), reach, key, found);
        if found.keys().len() > MOST_HEEDED {
            let shrink = (0.75 * MOST_HEEDED as f32 / found.keys().len() as f32).sqrt();
            found.truncate(0);
            crowd.grid.search(simd, ahead(shrink * shrink), reach * shrink, key, found);
            found.truncate(MOST_HEEDED);
        }
    }

    /// What the agent with this key sees. `walls` are relative to it, and not turned.
    #[inline(always)]
    pub(super) fn consider<'a, S: Simd>(
        &mut self,
        simd: S,
        (key, me): (usize, Onlooker),
        crowd: &Crowd,
        walls: &NearWalls,
        pattern: &'a Pattern,
    ) -> (Outlook, Contest<'a, S>) {
        self.search(simd, (key, me), crowd);
        let (body, Self { found, rivals, intruders }) = (&crowd.bodies[key], self);
        let (zero, forward) = (splat(simd, 0.0), Vectors::splat(simd, me.course));
        let (mut oncoming, mut lead_swerve, mut dodge) = (zero, zero, Vectors { x: zero, y: zero });
        let (mut contesting, mut intruding, mut standing) = (0, 0, 0);
        for (index, (keys, count)) in found.rows().enumerate() {
            let others = lanes(|lane| &crowd.bodies[keys[lane] as usize]);
            let in_world = Vectors::of(simd, each(&others, |it| body.offset_to(it)));
            let flags = gather_words(simd, &others, |it| it.flags.0);
            standing |= has(flags, NeighbourFlags::STANDER).to_bitmask();
            let mut is_seen = first_lanes(simd, count)
                & Neighbour::share_floors(splat(simd, body.z), gather(simd, &others, |it| it.z));
            if me.is_in_company {
                is_seen &= gather_words(simd, &others, |it| it.party.0).simd_ne(body.party.0);
            }
            is_seen = walls.show(is_seen, in_world);

            let (offset, width) =
                (in_world.seen_from(forward), gather(simd, &others, |it| it.radius) + body.radius);
            let (toward, distance) = offset.direction_and_length();
            let course = Vectors::gather(simd, &others, |it| it.course);
            let alignment = course.dot(Vectors::splat(simd, me.trend));
            let is_in_the_way = is_seen & (offset.x - width).simd_lt(me.way_left);
            let nearness = (distance * (-1.0 / (SIGHT + SIGHT_AHEAD)) + 1.0).max(0.0);
            let in_lane = saturated(offset.y * (-1.0 / LANE_WIDTH) + 1.0);
            oncoming += only(
                is_in_the_way,
                (course.dot(course) * ONCOMING - alignment).max(0.0)
                    * toward.x.max(0.0)
                    * nearness
                    * in_lane,
            );
            let swerve = (flags & NeighbourFlags::SWERVE).cast_signed().to_float();
            lead_swerve = lead_swerve.max(only(is_in_the_way & toward.x.simd_gt(0.0), swerve));

            let their_velocity =
                Vectors::gather(simd, &others, |it| it.velocity).seen_from(forward);
            let closing = Vectors::splat(simd, Vec2::X * me.speed) - their_velocity;
            let crossing = saturated((-alignment + 1.0) * CROSSING);
            let push = push_aside(offset, closing, width) * crossing;
            dodge = dodge + push.only(is_in_the_way);

            let relative = their_velocity - Vectors::splat(simd, body.velocity).seen_from(forward);
            let now = offset - toward * (width - USUAL_WIDTH).max(0.0);
            let soon = now + relative * FORESIGHT;
            intruders[index] = VectorRow::of(now + relative * COMFORT_FORESIGHT);
            intruding |=
                (is_seen & !has(flags, NeighbourFlags::HARMLESS)).to_bitmask() << (index * LANES);
            let reach = Contest::<S>::RIVAL_REACH;
            rivals[index] = VectorRow::of(soon);
            contesting |=
                (is_seen & soon.dot(soon).simd_lt(reach * reach)).to_bitmask() << (index * LANES);
        }

        let comfort = if me.extraversion < 1.0 {
            let mut contest = Contest::unopposed(simd, pattern);
            oppose(&mut contest, intruders, intruding);
            Some(contest.comfort(me.extraversion))
        } else {
            None
        };
        let mut contest = Contest::unopposed(simd, pattern);
        oppose(&mut contest, rivals, contesting);
        let right_room = mind_walls(simd, &mut contest, walls, me.course);

        // Squared, so that one oncoming walker is only dodged, and a stream of them is given a lane.
        let urge = KEEP_RIGHT * oncoming.reduce_sum() * oncoming.reduce_sum();
        let swerve = (urge / (1.0 + urge))
            .at_least(IMITATION / NeighbourFlags::SWERVE as f32 * lead_swerve.reduce_max())
            + 0.0;
        let (room, dodge, has_standers) = (contest.room(), dodge.sum(), standing != 0);
        (Outlook { room, comfort, swerve, right_room, dodge, has_standers }, contest)
    }
}

#[inline(always)]
fn oppose<S: Simd>(
    contest: &mut Contest<'_, S>,
    rivals: &[VectorRow; MOST_HEEDED / LANES],
    chosen: u64,
) {
    for index in set_lanes(chosen) {
        contest.oppose(rivals[index / LANES].get(index % LANES));
    }
}

/// Hides the markers behind walls. Returns the metres to the nearest wall on the right.
#[inline(always)]
fn mind_walls<S: Simd>(
    simd: S,
    contest: &mut Contest<'_, S>,
    walls: &NearWalls,
    course: Vec2,
) -> f32 {
    let (into_course, mut right_room) = (Vec2::new(course.x, -course.y), f32::MAX);
    for first in walls.rows() {
        let (is_there, ways) = walls.ways(simd, first);
        let ways = ways.seen_from(Vectors::splat(simd, course));
        for lane in set_lanes((is_there & ways.dot(ways).simd_lt(REACH * REACH)).to_bitmask()) {
            let (start, end) = walls.ends(first + lane);
            contest.hide_behind(into_course.rotate(start), into_course.rotate(end));
        }
        let is_on_right = is_there & ways.y.simd_lt(-ways.x.abs());
        right_room = is_on_right
            .select(ways.length(), splat(simd, right_room))
            .reduce_min()
            .at_most(right_room);
    }
    right_room
}

/// Grows as the predicted miss gets narrower and the meeting nearer.
#[inline(always)]
fn push_aside<S: Simd>(offset: Vectors<S>, closing: Vectors<S>, width: Floats<S>) -> Vectors<S> {
    let (approach, speed) = closing.direction_and_length();
    let (ahead, miss) = (approach.dot(offset), approach.cross(offset) + RIGHT_BIAS);
    let narrowness = miss / (width + PASSING_ROOM);
    let urgency = (-ahead / (speed.max(1e-3) * DODGE_HORIZON) + 1.0).max(0.0);
    let strength = (-narrowness * narrowness + 1.0).max(0.0) * urgency * urgency * DODGE;
    approach.perp() * only(ahead.simd_gt(0.0), miss.simd_gt(0.0).select(-strength, strength))
}
