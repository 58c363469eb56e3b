//! The paper's model: markers scattered on the floor, each owned wholly by the nearest body.

use glam::{DVec2, Vec2};

use super::equations;
use crate::base::random::{Purpose, Rng};
use crate::space::{Crowd, Edge, Role};

/// Markers a square metre.
pub(super) const DENSITY: f32 = 25.0;
/// The radius of personal space, in metres.
pub(crate) const REACH: f32 = 1.0;
/// The least distance between markers, in metres.
const SPACING: f32 = 0.1;
/// The side of the square that repeats over the whole floor, in metres.
const TILE: f32 = 4.0;

/// One tile of markers in a Poisson-disc pattern, which serves a floor of any size.
#[derive(Debug, Clone, Default)]
pub(crate) struct MarkerTile {
    markers: Vec<Vec2>,
}

impl MarkerTile {
    pub(crate) fn scattered(seed: u64) -> Self {
        let mut rng = Rng::new(seed, 0, 0, Purpose::MarkerTile);
        let mut markers = Vec::new();
        while markers.len() < (DENSITY * TILE * TILE) as usize {
            let dart = Vec2::new(rng.unit(), rng.unit()) * TILE;
            if markers.iter().all(|&marker| shortest(marker - dart).length() >= SPACING) {
                markers.push(dart);
            }
        }
        Self { markers }
    }

    /// The markers within reach of a point, relative to it.
    pub(crate) fn around(&self, point: DVec2) -> impl Iterator<Item = Vec2> {
        let in_tile = (point - (point / f64::from(TILE)).floor() * f64::from(TILE)).as_vec2();
        let offsets = self.markers.iter().map(move |&marker| shortest(marker - in_tile));
        offsets.filter(|offset| offset.length_squared() <= REACH * REACH)
    }
}

/// The shortest of the offsets that differ from this one by whole tiles.
fn shortest(offset: Vec2) -> Vec2 {
    offset.map(|axis| if axis.abs() > TILE / 2.0 { axis - TILE.copysign(axis) } else { axis })
}

/// The markers that one agent owns.
#[derive(Debug, Clone, Default)]
pub(crate) struct OwnedMarkers {
    pub offsets: Vec<Vec2>,
    /// The count for comfort, which includes markers lost only to users who cost no comfort.
    comfortable: usize,
    rivals: Vec<(Vec2, bool)>,
}

impl OwnedMarkers {
    pub(crate) fn claim(&mut self, index: usize, tile: &MarkerTile, crowd: &Crowd, walls: &[Edge]) {
        let me = &crowd.bodies[index];
        let is_open = |point: Vec2| walls.iter().all(|wall| wall.crossing(point).is_none());
        let others = crowd.near(me.feet(), 2.0 * REACH).filter(|&(other, _)| other != index);
        let rivals = others.map(|(_, it)| (me.offset_to(it), it.role != Role::HarmlessUser));
        self.rivals.clear();
        self.rivals.extend(rivals.filter(|&(offset, _)| is_open(offset)));
        self.offsets.clear();
        self.comfortable = 0;
        for marker in tile.around(me.position).filter(|&marker| is_open(marker)) {
            let is_nearer = |&&(rival, _): &&(Vec2, bool)| {
                rival.distance_squared(marker) < marker.length_squared()
            };
            let mut nearer = self.rivals.iter().filter(is_nearer).peekable();
            if nearer.peek().is_none() {
                self.offsets.push(marker);
            }
            self.comfortable += usize::from(!nearer.any(|&(_, costs_comfort)| costs_comfort));
        }
    }

    pub(crate) fn movement(&self, to_goal: Vec2, extraversion: f32) -> Vec2 {
        let comfort =
            equations::comfort(self.comfortable as f32, equations::most_markers(DENSITY, REACH));
        equations::movement(to_goal, &self.offsets, equations::comfort_bias(comfort), extraversion)
    }
}
