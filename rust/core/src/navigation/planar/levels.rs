//! Picks the walls that concern a height, and keeps the floors built from them.

use super::Barrier;
use super::navmesh::NavMesh;
use super::segment::Segment;

/// A barrier concerns walkers up to this far above or below it, metres.
const HEADROOM: f64 = 2.0;

/// With more distinct limits than this, as on a hillside, each is rounded away from its wall to a
/// multiple of [`COARSE_STEP`]. Otherwise every step up a slope would need a new mesh.
const MAX_EXACT_LIMITS: usize = 32;

/// Metres.
const COARSE_STEP: f64 = 0.5;

/// Floors kept at once.
const MAX_MESHES: usize = 64;

/// A wall that concerns heights strictly between `low` and `high`.
struct Wall {
    segment: Segment,
    low: f64,
    high: f64,
}

/// How many walls have begun, and how many have ended, at a height. Heights that agree in both
/// have the same walls.
type Level = (usize, usize);

pub(super) struct Levels {
    walls: Vec<Wall>,
    /// The walls' limits, each list ascending.
    lows: Vec<f64>,
    highs: Vec<f64>,
    /// The most recently used comes last.
    meshes: Vec<(Level, NavMesh)>,
}

impl Levels {
    pub(super) fn new(barriers: Vec<Barrier>) -> Self {
        let mut walls: Vec<_> = barriers
            .into_iter()
            .map(|Barrier { from, to }| Wall {
                segment: Segment::new(from.truncate(), to.truncate()),
                low: from.z.min(to.z) - HEADROOM,
                high: from.z.max(to.z) + HEADROOM,
            })
            .collect();
        let mut limits = sorted(walls.iter().flat_map(|wall| [wall.low, wall.high]));
        limits.dedup();
        if limits.len() > MAX_EXACT_LIMITS {
            for wall in &mut walls {
                wall.low = (wall.low / COARSE_STEP).floor() * COARSE_STEP;
                wall.high = (wall.high / COARSE_STEP).ceil() * COARSE_STEP;
            }
        }
        let lows = sorted(walls.iter().map(|wall| wall.low));
        let highs = sorted(walls.iter().map(|wall| wall.high));
        Self { walls, lows, highs, meshes: Vec::new() }
    }

    pub(super) fn mesh_at(&mut self, height: f64) -> &NavMesh {
        let level = (
            self.lows.partition_point(|&low| low < height),
            self.highs.partition_point(|&high| high <= height),
        );
        match self.meshes.iter().rposition(|(cached, _)| *cached == level) {
            Some(index) => self.meshes[index..].rotate_left(1),
            None => {
                if self.meshes.len() == MAX_MESHES {
                    self.meshes.remove(0);
                }
                let walls =
                    self.walls.iter().filter(|wall| wall.low < height && height < wall.high);
                self.meshes.push((level, NavMesh::new(walls.map(|wall| wall.segment))));
            }
        }
        &self.meshes[self.meshes.len() - 1].1
    }

    #[cfg(test)]
    pub(super) fn mesh_count(&self) -> usize {
        self.meshes.len()
    }
}

fn sorted(heights: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut heights: Vec<_> = heights.collect();
    heights.sort_by(f64::total_cmp);
    heights
}
