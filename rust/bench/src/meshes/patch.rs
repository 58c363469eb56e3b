//! Triangles that together make one convex polygon in plan.

use std::collections::BTreeMap;

use mingle::glam::DVec3;

use super::{sides, signed_area};

/// Recast's usual limit on the corners of a polygon.
pub(crate) const MOST_CORNERS: usize = 6;
/// Detour numbers the vertices of a polygon's triangles with a byte, and this many always fit.
const MOST_TRIANGLES: usize = 250;
/// A vertex within this many metres of the line between its neighbours is no corner.
const STRAIGHT: f64 = 0.002;

#[derive(Clone, Default)]
pub(crate) struct Patch {
    /// The outline, clockwise.
    pub(crate) ring: Vec<usize>,
    /// They give the heights within the outline.
    pub(crate) triangles: Vec<[usize; 3]>,
}

impl Patch {
    /// Joins triangles, if they have one convex outline with few enough corners.
    pub(super) fn of(triangles: &[[usize; 3]], vertices: &[DVec3]) -> Option<Self> {
        let mut patch = Self { ring: Vec::new(), triangles: triangles.to_vec() };
        let mut border = patch.border();
        let (first, mut last) = border.pop()?;
        patch.ring.push(first);
        while last != first {
            patch.ring.push(last);
            let next = border.iter().position(|&(a, b)| a == last || b == last)?;
            let (a, b) = border.swap_remove(next);
            last = if a == last { b } else { a };
        }
        let area = |(a, b)| signed_area([first, a, b].map(|it| vertices[it]));
        if sides(&patch.ring).map(area).sum::<f64>() > 0.0 {
            patch.ring.reverse();
        }
        let is_polygon = border.is_empty()
            && triangles.len() <= MOST_TRIANGLES
            && patch.bulges(vertices).all(|(_, bulge)| bulge > -STRAIGHT)
            && (3..=MOST_CORNERS).contains(&patch.corners(vertices).count());
        is_polygon.then_some(patch)
    }

    /// The sides that only one of the triangles has, each with its lesser vertex first.
    pub(crate) fn border(&self) -> Vec<(usize, usize)> {
        let mut uses = BTreeMap::new();
        for (a, b) in self.triangles.iter().flat_map(|it| sides(it)) {
            *uses.entry((a.min(b), a.max(b))).or_insert(0) += 1;
        }
        uses.into_iter().filter(|&(_, count)| count == 1).map(|(side, _)| side).collect()
    }

    /// The vertices at which the outline turns.
    pub(super) fn corners(&self, vertices: &[DVec3]) -> impl Iterator<Item = usize> {
        self.bulges(vertices).filter(|&(_, bulge)| bulge >= STRAIGHT).map(|(vertex, _)| vertex)
    }

    /// How far each vertex of the outline stands out from the line between its neighbours.
    fn bulges(&self, vertices: &[DVec3]) -> impl Iterator<Item = (usize, f64)> {
        (0..self.ring.len()).map(move |place| {
            let three = [0, 1, 2].map(|step| self.ring[(place + step) % self.ring.len()]);
            let points = three.map(|it| vertices[it]);
            (three[1], -2.0 * signed_area(points) / (points[2] - points[0]).truncate().length())
        })
    }

    /// Joins the patch that lies across this one's side `(from, to)`, if Recast's rule allows it.
    pub(super) fn merged(
        &self,
        other: &Self,
        (from, to): (usize, usize),
        vertices: &[DVec3],
    ) -> Option<Self> {
        let after = |ring: &[usize], first| -> Vec<usize> {
            let around = ring.iter().copied().cycle().take(2 * ring.len());
            around.skip_while(|&it| it != first).take(ring.len() - 1).collect()
        };
        let merged = Self {
            ring: [after(&self.ring, to), after(&other.ring, from)].concat(),
            triangles: [&self.triangles[..], &other.triangles].concat(),
        };
        let is_polygon = merged.ring.len() <= MOST_CORNERS
            && merged.triangles.len() <= MOST_TRIANGLES
            && merged.corners(vertices).count() == merged.ring.len();
        is_polygon.then_some(merged)
    }
}
