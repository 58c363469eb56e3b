//! What an agent makes of its neighbours: its share of the markers, how hard to keep right, and
//! whom to dodge.
//!
//! This is the costly half of steering. Its result is smoothed, so it runs only once a decision.
//! Vectors here are relative to the agent, with +x along its course.

use fearless_simd::prelude::*;
use glam::Vec2;

use crate::base::math::Bounded;
use crate::base::simd::{
    Floats, LANES, VectorRow, Vectors, each, first_lanes, gather, gather_words, has, lanes, only,
    saturated, set_lanes, splat,
};
use crate::space::{Crowd, NearWalls, NeighbourFlags, SearchResults};
use crate::steering::biocrowds::{Comfort, Contest, MarkerPattern, REACH, Room};
use crate::steering::tuning::TUNING;

/// The most neighbours that an agent perceives. In a denser crowd its sight radius shrinks.
const MOST_PERCEIVED: usize = 64;

/// The agent that perceives.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Observer {
    /// A unit vector, in the world.
    pub course: Vec2,
    pub trend: Vec2,
    pub speed: f32,
    /// The metres to where the agent will stop. No neighbour beyond is in its way.
    pub stopping_distance: f32,
    pub extraversion: f32,
    /// Whether the agent walks with its party, whose members it then ignores.
    pub is_in_company: bool,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Perception {
    pub room: Room,
    /// `None` for a full extravert, whom no crowd discomforts.
    pub comfort: Option<Comfort>,
    /// How hard to keep right, from 0 to 1.
    pub swerve: f32,
    /// The metres from the agent's centre to a wall on its right.
    pub right_room: f32,
    /// The push away from those who would be met, as a share of the preferred speed.
    pub dodge: Vec2,
    /// Whether anybody near stands, and so could be asked to make way.
    pub has_standers: bool,
}

/// Memory for one agent's perception.
#[derive(Debug, Clone)]
pub(super) struct Sensor {
    found: SearchResults,
    /// Each neighbour's predicted offset, for room and for comfort.
    rivals: [VectorRow; MOST_PERCEIVED / LANES],
    intruders: [VectorRow; MOST_PERCEIVED / LANES],
}

impl Default for Sensor {
    fn default() -> Self {
        Self {
            found: SearchResults::with_room(0),
            rivals: Default::default(),
            intruders: Default::default(),
        }
    }
}

impl Sensor {
    #[inline(always)]
    fn search<S: Simd>(&mut self, simd: S, (own_index, me): (usize, Observer), crowd: &Crowd) {
        let (body, found) = (&crowd.bodies[own_index], &mut self.found);
        // Comfort needs to know who is behind, too.
        let lead =
            if me.extraversion < 1.0 { TUNING.sight_offset / 2.0 } else { TUNING.sight_offset };
        let ahead = |share: f32| body.position + (me.course * (lead * share)).as_dvec2();
        let reach = TUNING.sight_radius
            + (body.radius + crowd.widest - 2.0 * TUNING.usual_width).at_least(0.0);
        found.truncate(0);
        crowd.grid.search(simd, ahead(1.0), reach, own_index, found);
        if found.keys().len() > MOST_PERCEIVED {
            let shrink = (0.75 * MOST_PERCEIVED as f32 / found.keys().len() as f32).sqrt();
            found.truncate(0);
            crowd.grid.search(simd, ahead(shrink * shrink), reach * shrink, own_index, found);
            found.truncate(MOST_PERCEIVED);
        }
    }

    /// What the agent at this index perceives. `walls` are relative to it, and not turned.
    #[inline(always)]
    pub(super) fn perceive<'a, S: Simd>(
        &mut self,
        simd: S,
        (own_index, me): (usize, Observer),
        crowd: &Crowd,
        walls: &NearWalls,
        pattern: &'a MarkerPattern,
    ) -> (Perception, Contest<'a, S>) {
        self.search(simd, (own_index, me), crowd);
        let (body, Self { found, rivals, intruders }) = (&crowd.bodies[own_index], self);
        let (zero, forward) = (splat(simd, 0.0), Vectors::splat(simd, me.course));
        let (mut oncoming, mut lead_swerve, mut dodge) = (zero, zero, Vectors { x: zero, y: zero });
        let (mut contesting, mut intruding, mut standing) = (0, 0, 0);
        for (index, (keys, count)) in found.rows().enumerate() {
            let others = lanes(|lane| &crowd.bodies[keys[lane] as usize]);
            let in_world = Vectors::of(simd, each(&others, |it| body.offset_to(it)));
            let flags = gather_words(simd, &others, |it| it.flags.0);
            standing |= has(flags, NeighbourFlags::STANDER).to_bitmask();
            let mut is_seen = first_lanes(simd, count)
                & crowd.share_floors(splat(simd, body.z), gather(simd, &others, |it| it.z));
            if me.is_in_company {
                is_seen &= gather_words(simd, &others, |it| it.party.0).simd_ne(body.party.0);
            }
            is_seen = walls.show(is_seen, in_world);

            let (offset, width) =
                (in_world.seen_from(forward), gather(simd, &others, |it| it.radius) + body.radius);
            let (toward, distance) = offset.direction_and_length();
            let course = Vectors::gather(simd, &others, |it| it.course);
            let alignment = course.dot(Vectors::splat(simd, me.trend));
            let is_in_the_way = is_seen & (offset.x - width).simd_lt(me.stopping_distance);
            let nearness =
                (distance * (-1.0 / (TUNING.sight_radius + TUNING.sight_offset)) + 1.0).max(0.0);
            let in_lane = saturated(offset.y * (-1.0 / TUNING.lane_width) + 1.0);
            oncoming += only(
                is_in_the_way,
                (course.dot(course) * TUNING.oncoming_alignment - alignment).max(0.0)
                    * toward.x.max(0.0)
                    * nearness
                    * in_lane,
            );
            let swerve = (flags & NeighbourFlags::SWERVE).cast_signed().to_float();
            lead_swerve = lead_swerve.max(only(is_in_the_way & toward.x.simd_gt(0.0), swerve));

            let their_velocity =
                Vectors::gather(simd, &others, |it| it.velocity).seen_from(forward);
            let closing = Vectors::splat(simd, Vec2::X * me.speed) - their_velocity;
            let crossing = saturated((-alignment + 1.0) * TUNING.crossing_gain);
            let push = push_aside(offset, closing, width) * crossing;
            dodge = dodge + push.only(is_in_the_way);

            let relative = their_velocity - Vectors::splat(simd, body.velocity).seen_from(forward);
            let now = offset - toward * (width - TUNING.usual_width).max(0.0);
            let soon = now + relative * TUNING.room_foresight;
            intruders[index] = VectorRow::of(now + relative * TUNING.comfort_foresight);
            intruding |=
                (is_seen & !has(flags, NeighbourFlags::HARMLESS)).to_bitmask() << (index * LANES);
            let reach = TUNING.rival_reach;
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
        let right_room = hide_behind_walls(simd, &mut contest, walls, me.course);

        // Squared, so that one oncoming walker is only dodged, and a stream of them is given a lane.
        let urge = TUNING.keep_right_gain * oncoming.reduce_sum() * oncoming.reduce_sum();
        let swerve = (urge / (1.0 + urge)).at_least(
            TUNING.swerve_imitation / NeighbourFlags::SWERVE as f32 * lead_swerve.reduce_max(),
        ) + 0.0;
        let (room, dodge, has_standers) = (contest.room(), dodge.sum(), standing != 0);
        (Perception { room, comfort, swerve, right_room, dodge, has_standers }, contest)
    }
}

#[inline(always)]
fn oppose<S: Simd>(
    contest: &mut Contest<'_, S>,
    rivals: &[VectorRow; MOST_PERCEIVED / LANES],
    chosen: u64,
) {
    for index in set_lanes(chosen) {
        contest.oppose(rivals[index / LANES].get(index % LANES));
    }
}

/// Hides the markers behind walls. Returns the metres to the nearest wall on the right.
#[inline(always)]
fn hide_behind_walls<S: Simd>(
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

/// The dodge from each neighbour, which grows as the predicted miss narrows and the time to it falls.
#[inline(always)]
fn push_aside<S: Simd>(offset: Vectors<S>, closing: Vectors<S>, width: Floats<S>) -> Vectors<S> {
    let (approach, speed) = closing.direction_and_length();
    let (ahead, miss) = (approach.dot(offset), approach.cross(offset) + TUNING.head_on_bias);
    let narrowness = miss / (width + TUNING.passing_gap);
    let urgency = (-ahead / (speed.max(1e-3) * TUNING.dodge_horizon) + 1.0).max(0.0);
    let strength =
        (-narrowness * narrowness + 1.0).max(0.0) * urgency * urgency * TUNING.dodge_strength;
    approach.perp() * only(ahead.simd_gt(0.0), miss.simd_gt(0.0).select(-strength, strength))
}
