//! Tells, without a search, whether a body of any given width can get from one triangle to another.

use std::cmp::Reverse;

use super::mesh::{Mesh, TriangleId, triangle_of};

#[derive(Clone, Copy)]
struct Link {
    parent: TriangleId,
    /// The opening that joined this triangle's set to its parent's, metres.
    opening: f64,
}

/// A union-find forest, joined from the widest opening to the narrowest and never compressed.
/// Ignoring the links below some width therefore gives the forest as it stood at that width.
pub(super) struct Regions {
    links: Vec<Option<Link>>,
}

impl Regions {
    pub(super) fn new(mesh: &Mesh) -> Self {
        let mut open_edges: Vec<_> = (0..mesh.edge_count())
            .filter(|&edge| edge < mesh.twin(edge) && mesh.opening(edge) > 0.0)
            .collect();
        // Positive floats sort as their bits do.
        open_edges.sort_by_cached_key(|&edge| Reverse(mesh.opening(edge).to_bits()));

        let triangle_count = mesh.edge_count() / 3;
        let mut regions = Self { links: vec![None; triangle_count] };
        let mut sizes = vec![1_usize; triangle_count];
        for edge in open_edges {
            let [a, b] = [edge, mesh.twin(edge)].map(|side| regions.of(triangle_of(side), 0.0));
            if a != b {
                // Joining by size keeps the depth logarithmic.
                let (child, parent) = if sizes[a] < sizes[b] { (a, b) } else { (b, a) };
                sizes[parent] += sizes[child];
                regions.links[child] = Some(Link { parent, opening: mesh.opening(edge) });
            }
        }
        regions
    }

    /// One triangle that stands for all those joined to `triangle` by openings of `width` or more.
    pub(super) fn of(&self, mut triangle: TriangleId, width: f64) -> TriangleId {
        while let Some(link) = self.links[triangle].filter(|link| link.opening >= width) {
            triangle = link.parent;
        }
        triangle
    }
}
