//! Cuts the walls into pieces that can be triangulated.
//!
//! A wall is cut where another crosses it, and where the end of another comes nearest to it. The
//! second kind of cut makes every narrow place an edge of the Delaunay triangulation. A disc then
//! fits through a row of triangles exactly when each edge it crosses is as long as it is wide.

use glam::DVec2;

use super::MAX_RADIUS;
use super::budget::Work;
use super::bvh::SegmentIndex;
use super::lattice::{self, SPACING};
use super::segment::Segment;

/// Wider gaps stop no body, metres.
const WIDEST_NARROWS: f64 = 2.0 * MAX_RADIUS + 0.1;

/// Wall pieces that meet only at their ends.
pub(super) struct Arrangement {
    /// Distinct lattice points in Z order.
    pub points: Vec<DVec2>,
    /// The ends of each piece, as indices into `points`.
    pub pieces: Vec<[usize; 2]>,
}

impl Arrangement {
    /// Rounding a crossing to the lattice could make new crossings. Snap rounding prevents that:
    /// each wall is bent, by under a millimetre, through every point whose cell it passes.
    pub(super) fn new(walls: &SegmentIndex) -> Self {
        let uncounted = Work::default();
        let mut points: Vec<_> = walls.segments().iter().flat_map(|wall| wall.ends()).collect();
        sort_distinct(&mut points);
        points.extend(feet_of_narrows(walls, &points, &uncounted));
        points.extend(crossings(walls, &uncounted));
        sort_distinct(&mut points);

        // For each point, the walls through its cell; sorted, the points along each wall.
        let mut stops = Vec::new();
        for (index, &point) in points.iter().enumerate() {
            walls.for_each_near(Segment::point(point), SPACING, &uncounted, |wall| {
                if lattice::passes_through_cell(wall, point) {
                    stops.push((wall.ends().map(lattice::z_order), wall.fraction_of(point), index));
                }
            });
        }
        stops.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let on_one_wall = stops.windows(2).filter(|pair| pair[0].0 == pair[1].0);
        let pieces = on_one_wall.map(|pair| [pair[0].2, pair[1].2]).collect();
        Self { points, pieces }
    }
}

fn sort_distinct(points: &mut Vec<DVec2>) {
    points.sort_by_cached_key(|&point| lattice::z_order(point));
    points.dedup();
}

/// The points of walls that face one of `ends` across a gap with nothing else in it.
fn feet_of_narrows(walls: &SegmentIndex, ends: &[DVec2], work: &Work) -> Vec<DVec2> {
    let mut feet = Vec::new();
    for &end in ends {
        walls.for_each_near(Segment::point(end), WIDEST_NARROWS, work, |wall| {
            let Some(foot) = wall.foot_of(end) else { return };
            let middle = Segment::point(end.midpoint(foot));
            if walls.is_clear(middle, end.distance(foot) / 2.0 - SPACING, work) {
                feet.push(lattice::snap(foot));
            }
        });
    }
    feet
}

fn crossings(walls: &SegmentIndex, work: &Work) -> Vec<DVec2> {
    let mut crossings = Vec::new();
    for &wall in walls.segments() {
        walls.for_each_near(wall, SPACING, work, |other| {
            crossings.extend(wall.crossing(other).map(lattice::snap));
        });
    }
    crossings
}
