//! Finds the neighbours that an agent attends to: the twelve nearest to a point just ahead of it.

use fearless_simd::prelude::*;
use glam::Vec2;

use crate::base::math::Bounded;
use crate::base::simd::{
    Floats, LANES, Mask, Vectors, Words, each, first_lanes, gather, gather_words, has, lanes, splat,
};
use crate::space::{Bearing, Crowd, NearWalls, Neighbour, SearchResults};
use crate::steering::tuning::TUNING;

/// The model was fitted with this many neighbours.
const MOST_SEEN: usize = 12;
/// The search is narrowed until it finds no more bodies than this.
const MOST_CANDIDATES: usize = 64;
/// The next search is sized to find about this many, so that it seldom finds too few.
const USUAL_CANDIDATES: f32 = 16.0;
/// No search is narrower than this, in metres.
const LEAST_SIGHT: f32 = 0.3;

/// The agent that looks.
#[derive(Debug, Clone, Copy)]
pub(super) struct Observer {
    /// The agent's index in the crowd.
    pub index: usize,
    /// From the agent to the point that it looks round.
    pub focus: Vec2,
    /// The radius of its last search, in metres.
    pub sight: f32,
    /// Whether the agent walks with its party, whose members it then ignores.
    pub is_in_company: bool,
}

/// Eight neighbours. Vectors are in the world's axes.
#[derive(Clone, Copy)]
pub(super) struct SeenRow<S: Simd> {
    pub is_there: Mask<S>,
    pub offset: Vectors<S>,
    /// See [`Neighbour::intended`].
    pub velocity: Vectors<S>,
    pub course: Vectors<S>,
    /// The distance at which the two bodies touch.
    pub width: Floats<S>,
    pub flags: Words<S>,
}

pub(super) struct Seen<S: Simd> {
    pub rows: [SeenRow<S>; 2],
    pub count: usize,
    /// The radius for the agent's next search, in metres.
    pub sight: f32,
}

impl<S: Simd> Seen<S> {
    /// Whether any neighbour has this one of the [`NeighbourFlags`](crate::space::NeighbourFlags).
    #[inline(always)]
    pub(super) fn has_any(&self, flag: u32) -> bool {
        let [near, far] = &self.rows;
        (near.is_there & has(near.flags, flag) | far.is_there & has(far.flags, flag)).any_true()
    }
}

/// Memory for one agent's search.
#[derive(Debug, Clone)]
pub(super) struct Sensor {
    found: SearchResults,
    /// The candidates that the agent can see, and their squared distances from its focus.
    keys: [u32; MOST_CANDIDATES + LANES],
    distances: [f32; MOST_CANDIDATES + LANES],
}

impl Default for Sensor {
    fn default() -> Self {
        const ROOM: usize = MOST_CANDIDATES + LANES;
        Self { found: SearchResults::with_room(0), keys: [0; ROOM], distances: [0.0; ROOM] }
    }
}

impl Sensor {
    /// `walls` are relative to the agent, and hide the bodies behind them.
    #[inline(always)]
    pub(super) fn look<S: Simd>(
        &mut self,
        simd: S,
        me: Observer,
        crowd: &Crowd,
        walls: &NearWalls,
    ) -> Seen<S> {
        let body = &crowd.bodies[me.index];
        let sight = self.search(simd, me, crowd);
        let visible = self.keep_visible(simd, me, crowd, walls);
        let count = if visible > MOST_SEEN { self.keep_nearest(simd, visible) } else { visible };
        self.keys[count..count + 2 * LANES].fill(me.index as u32);
        Seen {
            rows: [
                self.row(simd, 0, count, body, crowd),
                self.row(simd, LANES, count, body, crowd),
            ],
            count,
            sight: sight * (USUAL_CANDIDATES / (visible as f32).at_least(4.0)).sqrt(),
        }
    }

    /// Returns the radius that it searched.
    #[inline(always)]
    fn search<S: Simd>(&mut self, simd: S, me: Observer, crowd: &Crowd) -> f32 {
        let body = &crowd.bodies[me.index];
        let widest = crowd.reaches.near(body.position, TUNING.sight_radius + TUNING.sight_offset);
        let girth = (body.radius + widest - 2.0 * TUNING.usual_width).at_least(0.0);
        let mut sight = me.sight.clamp(LEAST_SIGHT, TUNING.sight_radius + girth);
        loop {
            // The focus stays inside the circle, so that the agent sees who is beside it.
            let centre = body.position + me.focus.clamp_length_max(sight * 0.8).as_dvec2();
            self.found.truncate(0);
            // A search that stops early has found too many, and is narrowed like any other.
            let _ = crowd.grid.search(
                simd,
                crowd.on_floor(centre, body.z, sight),
                me.index,
                &mut self.found,
            );
            let excess = self.found.keys().len() as f32 / MOST_CANDIDATES as f32;
            if excess <= 1.0 || sight <= LEAST_SIGHT {
                self.found.truncate(MOST_CANDIDATES);
                return sight;
            }
            sight = (sight * 0.85 / excess.sqrt()).at_least(LEAST_SIGHT);
        }
    }

    #[inline(always)]
    fn keep_visible<S: Simd>(
        &mut self,
        simd: S,
        me: Observer,
        crowd: &Crowd,
        walls: &NearWalls,
    ) -> usize {
        let (body, mut len) = (&crowd.bodies[me.index], 0);
        for (keys, count) in self.found.rows() {
            let others = lanes(|lane| &crowd.bodies[keys[lane] as usize]);
            let offset = Vectors::of(simd, each(&others, |it| body.offset_to(it)));
            let mut is_seen = first_lanes(simd, count);
            if me.is_in_company {
                is_seen &= gather_words(simd, &others, |it| it.party.0).simd_ne(body.party.0);
            }
            is_seen = walls.show(is_seen, offset);
            let apart = offset - Vectors::splat(simd, me.focus);
            Words::load_array_ref(simd, keys)
                .compress(is_seen)
                .store_slice(&mut self.keys[len..len + LANES]);
            apart.dot(apart).compress(is_seen).store_slice(&mut self.distances[len..len + LANES]);
            len += is_seen.to_bitmask().count_ones() as usize;
        }
        len
    }

    /// Keeps each candidate that fewer than [`MOST_SEEN`] others are nearer than.
    #[inline(always)]
    fn keep_nearest<S: Simd>(&mut self, simd: S, count: usize) -> usize {
        let mut len = 0;
        for first in (0..count).step_by(LANES) {
            let distances = Floats::from_slice(simd, &self.distances[first..first + LANES]);
            let mut nearer = splat(simd, 0.0);
            for &other in &self.distances[..count] {
                nearer = distances.simd_gt(other).select(nearer + 1.0, nearer);
            }
            let is_kept = first_lanes(simd, count - first) & nearer.simd_lt(MOST_SEEN as f32);
            let keys = Words::from_slice(simd, &self.keys[first..first + LANES]);
            // The store reaches no further than the row that was just read.
            keys.compress(is_kept).store_slice(&mut self.keys[len..len + LANES]);
            len += is_kept.to_bitmask().count_ones() as usize;
        }
        len.min(2 * LANES)
    }

    #[inline(always)]
    fn row<S: Simd>(
        &self,
        simd: S,
        first: usize,
        count: usize,
        body: &Neighbour,
        crowd: &Crowd,
    ) -> SeenRow<S> {
        let others = lanes(
            #[inline(always)]
            |lane| &crowd.bodies[self.keys[first + lane] as usize],
        );
        SeenRow {
            is_there: first_lanes(simd, count.saturating_sub(first)),
            offset: Vectors::of(simd, each(&others, |it| body.offset_to(it))),
            velocity: Vectors::gather(simd, &others, |it| it.intended),
            course: Bearing::vectors(gather_words(simd, &others, |it| it.course.word())),
            width: gather(simd, &others, |it| it.radius) + body.radius,
            flags: gather_words(simd, &others, |it| it.flags.0),
        }
    }
}
