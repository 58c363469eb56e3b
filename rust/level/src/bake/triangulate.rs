//! Triangulates a region, adding vertices where the triangles would stray from its surface.
//!
//! Coordinates are in cells in plan, and in metres in height.

use std::collections::BTreeMap;

use glam::{DVec2, DVec3, IVec2, Vec3Swizzles};
use spade::handles::{FaceHandle, InnerTag};
use spade::{CdtEdge, HasPosition, Point2, PositionInTriangulation, Triangulation};

use super::heights::{Heights, height_in, square};
use crate::error::{Error, Result};

/// The spacing of height samples, in cells. It divides a tile's side, so neighbours sample alike.
/// Denser samples would turn each riser of a stair into a cliff.
const SPACING: i32 = 4;
/// How far the triangles may stray from a height sample, in metres.
const HEIGHT_ERROR: f64 = 0.1;

#[derive(Clone, Copy)]
struct Vertex(DVec3);

type Delaunay = spade::ConstrainedDelaunayTriangulation<Vertex>;
type Face<'a> = FaceHandle<'a, InnerTag, Vertex, (), CdtEdge<()>, ()>;

impl HasPosition for Vertex {
    type Scalar = f64;

    fn position(&self) -> Point2<f64> {
        Point2::new(self.0.x, self.0.y)
    }
}

/// The anticlockwise triangles inside the edges of one region, which include those of its holes.
pub(super) fn region(edges: &[[IVec2; 2]], heights: &Heights<'_>) -> Result<Vec<[DVec3; 3]>> {
    let mut delaunay = Delaunay::new();
    for &[from, to] in edges {
        let mut previous = None;
        for point in follow_edge(from, to, heights) {
            let next = delaunay.insert(Vertex(point)).map_err(Error::internal)?;
            if let Some(previous) = previous.replace(next).filter(|&it| it != next) {
                // The simplified sides of a narrow passage can cross.
                delaunay.add_constraint_and_split(previous, next, |Point2 { x, y }| {
                    Vertex(
                        heights.lift(DVec2::new(x, y)).unwrap_or(point.with_xy(DVec2::new(x, y))),
                    )
                });
            }
        }
    }
    let corners = edges.iter().map(|edge| edge[0] / SPACING);
    let (first, last) = corners.fold((IVec2::MAX, IVec2::MIN), |(a, b), it| (a.min(it), b.max(it)));
    let samples = square(first, last).map(|it| it * SPACING).filter(|&it| heights.surrounds(it));
    let samples: Vec<_> = samples.filter_map(|it| heights.lift(it.as_dvec2())).collect();
    refine(&mut delaunay, &samples)?;
    let is_inside = |&[a, b, c]: &[DVec3; 3]| winding(edges, (a + b + c).truncate() / 3.0) < 0;
    Ok(delaunay.inner_faces().map(corners_of).filter(is_inside).collect())
}

fn corners_of(face: Face<'_>) -> [DVec3; 3] {
    face.vertices().map(|vertex| vertex.data().0)
}

/// The ends of an edge, and the points between them that its height needs, in either order.
fn follow_edge(from: IVec2, to: IVec2, heights: &Heights<'_>) -> Vec<DVec3> {
    // Both sides of a shared edge then choose the same points.
    let (from, to) = if from.to_array() < to.to_array() { (from, to) } else { (to, from) };
    let along = to - from;
    let axis = along.abs().max_position();
    let steps = along[axis].abs().max(1);
    let is_sampled = |&step: &i32| {
        let is_regular = (from[axis] + step * along[axis].signum()) % SPACING == 0;
        step == 0 || step == steps || (is_regular && step > 1 && step < steps - 1)
    };
    let point = |step: i32| from.as_dvec2() + (along * step).as_dvec2() / f64::from(steps);
    let samples: Vec<_> =
        (0..=steps).filter(is_sampled).filter_map(|it| heights.lift(point(it))).collect();
    let mut kept = Vec::from_iter(samples.first().copied());
    simplify(&samples, &mut kept);
    kept
}

/// Douglas-Peucker in height. Appends the samples to keep, apart from the first.
fn simplify(samples: &[DVec3], kept: &mut Vec<DVec3>) {
    let &[first, ref between @ .., last] = samples else { return };
    let error = |point: &DVec3| {
        let share = point.xy().distance(first.xy()) / last.xy().distance(first.xy());
        (first.lerp(last, share).z - point.z).abs()
    };
    match between.iter().map(error).zip(1..).max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((error, worst)) if error > HEIGHT_ERROR => {
            simplify(&samples[..=worst], kept);
            simplify(&samples[worst..], kept);
        }
        _ => kept.push(last),
    }
}

/// Greedy insertion: each round adds the worst sample of every triangle that strays too far.
fn refine(delaunay: &mut Delaunay, samples: &[DVec3]) -> Result<()> {
    loop {
        let mut worst = BTreeMap::new();
        for &sample in samples {
            let face = match delaunay.locate(Vertex(sample).position()) {
                PositionInTriangulation::OnFace(face) => Some(delaunay.face(face)),
                PositionInTriangulation::OnEdge(edge) => {
                    delaunay.directed_edge(edge).face().as_inner()
                }
                _ => None,
            };
            let Some(face) = face else { continue };
            let height = height_in(&corners_of(face), sample.truncate());
            let error = height.map_or(0.0, |height| (height - sample.z).abs());
            if error > worst.get(&face.index()).map_or(HEIGHT_ERROR, |&(error, _)| error) {
                worst.insert(face.index(), (error, sample));
            }
        }
        if worst.is_empty() {
            return Ok(());
        }
        for (_, sample) in worst.into_values() {
            delaunay.insert(Vertex(sample)).map_err(Error::internal)?;
        }
    }
}

/// The times that the edges go anticlockwise round a point. An outer outline is clockwise.
fn winding(edges: &[[IVec2; 2]], point: DVec2) -> i32 {
    let crossing = |edge: &[IVec2; 2]| {
        let [from, to] = edge.map(|end| end.as_dvec2() - point);
        match (from.y <= 0.0, to.y <= 0.0, from.perp_dot(to) > 0.0) {
            (true, false, true) => 1,
            (false, true, false) => -1,
            _ => 0,
        }
    };
    edges.iter().map(crossing).sum()
}
