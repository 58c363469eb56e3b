//! The paper's model: markers strewn on the floor, each owned wholly by the nearest body.

use glam::{DVec2, Vec2};

use super::paper;
use crate::base::random::{Purpose, Rng};
use crate::space::{Crowd, Edge, Role};

/// Markers a square metre.
pub(super) const DENSITY: f32 = 25.0;
/// The radius of personal space, in metres.
pub(super) const REACH: f32 = 1.0;
/// The least distance between markers, in metres.
const SPACING: f32 = 0.1;
/// The side of the square that repeats over the whole floor, in metres.
const TILE: f32 = 4.0;

/// One tile of markers, which serves a floor of any size.
#[derive(Debug, Clone, Default)]
pub(crate) struct Floor {
    tile: Vec<Vec2>,
}

impl Floor {
    pub(crate) fn strewn(seed: u64) -> Self {
        let mut rng = Rng::new(seed, 0, 0, Purpose::MarkerTile);
        let mut tile = Vec::new();
        while tile.len() < (DENSITY * TILE * TILE) as usize {
            let dart = Vec2::new(rng.unit(), rng.unit()) * TILE;
            if tile.iter().all(|&marker| shortest(marker - dart).length() >= SPACING) {
                tile.push(dart);
            }
        }
        Self { tile }
    }

    /// The markers within reach of a point, relative to it.
    pub(super) fn around(&self, point: DVec2) -> impl Iterator<Item = Vec2> {
        let in_tile = (point - (point / f64::from(TILE)).floor() * f64::from(TILE)).as_vec2();
        let offsets = self.tile.iter().map(move |&marker| shortest(marker - in_tile));
        offsets.filter(|offset| offset.length_squared() <= REACH * REACH)
    }
}

/// The shortest of the offsets that differ from this one by whole tiles.
fn shortest(offset: Vec2) -> Vec2 {
    offset.map(|axis| if axis.abs() > TILE / 2.0 { axis - TILE.copysign(axis) } else { axis })
}

/// The markers that one agent owns.
#[derive(Debug, Clone, Default)]
pub(super) struct Holding {
    pub owned: Vec<Vec2>,
    /// Counts also those lost only to users who cost no comfort.
    comfortable: usize,
    rivals: Vec<(Vec2, bool)>,
}

impl Holding {
    pub(super) fn claim(&mut self, key: usize, floor: &Floor, crowd: &Crowd, walls: &[Edge]) {
        let me = &crowd.bodies[key];
        let is_open = |point: Vec2| walls.iter().all(|wall| wall.crossing(point).is_none());
        let others = crowd.near(me.feet(), 2.0 * REACH).filter(|&(other, _)| other != key);
        let rivals = others.map(|(_, it)| (me.offset_to(it), it.role != Role::HarmlessUser));
        self.rivals.clear();
        self.rivals.extend(rivals.filter(|&(offset, _)| is_open(offset)));
        self.owned.clear();
        self.comfortable = 0;
        for marker in floor.around(me.position).filter(|&marker| is_open(marker)) {
            let is_nearer = |&&(rival, _): &&(Vec2, bool)| {
                rival.distance_squared(marker) < marker.length_squared()
            };
            let mut nearer = self.rivals.iter().filter(is_nearer).peekable();
            if nearer.peek().is_none() {
                self.owned.push(marker);
            }
            self.comfortable += usize::from(!nearer.any(|&(_, costs_comfort)| costs_comfort));
        }
    }

    pub(super) fn movement(&self, to_goal: Vec2, extraversion: f32) -> Vec2 {
        let comfort = paper::comfort(self.comfortable as f32, paper::most_markers(DENSITY, REACH));
        paper::movement(to_goal, &self.owned, paper::comfort_bias(comfort), extraversion)
    }
}
