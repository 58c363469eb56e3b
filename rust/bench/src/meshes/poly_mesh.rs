//! Turns a navigation mesh into the few large polygons that Recast would have given Detour.

use std::collections::{BTreeMap, HashMap};

use mingle::GroundDef;
use mingle::glam::DVec3;

pub(crate) use super::patch::{MOST_CORNERS, Patch};
use super::{components, sides, signed_area, triangles};

/// Vertices that round to the same multiple of this many metres are one.
const WELD: f64 = 0.001;

pub(crate) struct PolyMesh {
    pub(crate) vertices: Vec<DVec3>,
    pub(crate) polygons: Vec<Patch>,
}

impl PolyMesh {
    pub(crate) fn new(pieces: &[GroundDef]) -> Self {
        let (mut vertices, mut numbers) = (Vec::new(), HashMap::new());
        let mut clusters = Vec::new();
        for piece in pieces {
            let weld = |&vertex: &DVec3| {
                *numbers.entry((vertex / WELD).round().as_ivec3()).or_insert_with(|| {
                    vertices.push(vertex);
                    vertices.len() - 1
                })
            };
            let welded: Vec<_> = piece.vertices.iter().map(weld).collect();
            clusters.extend(clusters_of(piece, &welded));
        }
        let mut mesh = Self { polygons: outline(clusters, &vertices), vertices };
        while mesh.merge() {}
        mesh
    }

    /// For each polygon, the polygon across each of its sides.
    pub(crate) fn neighbours(&self) -> Vec<Vec<Option<usize>>> {
        let owners = self.owners();
        let across = |(from, to)| owners.get(&(to, from)).copied();
        self.polygons.iter().map(|it| sides(&it.ring).map(across).collect()).collect()
    }

    fn owners(&self) -> BTreeMap<(usize, usize), usize> {
        let numbered = self.polygons.iter().enumerate();
        numbered.flat_map(|(number, it)| sides(&it.ring).map(move |side| (side, number))).collect()
    }

    /// Merges polygons across their longest sides first, as Recast does, and says whether any did.
    fn merge(&mut self) -> bool {
        let (mut owners, before) = (self.owners(), self.polygons.len());
        let length = |&(a, b): &(usize, usize)| (self.vertices[a] - self.vertices[b]).length();
        let mut by_length: Vec<_> = owners.keys().copied().collect();
        by_length.sort_by(|a, b| length(b).total_cmp(&length(a)));
        for (from, to) in by_length {
            let (Some(&near), Some(&far)) = (owners.get(&(from, to)), owners.get(&(to, from)))
            else {
                continue;
            };
            let [a, b] = [near, far].map(|it| &self.polygons[it]);
            if let Some(merged) = a.merged(b, (from, to), &self.vertices) {
                owners.remove(&(from, to));
                owners.remove(&(to, from));
                owners.extend(sides(&merged.ring).map(|side| (side, near)));
                (self.polygons[near], self.polygons[far]) = (merged, Patch::default());
            }
        }
        self.polygons.retain(|it| !it.ring.is_empty());
        self.polygons.len() < before
    }
}

/// Groups the triangles that share vertices before welding. Recast repeats the vertices for each
/// polygon when it exports a mesh, so there each group was one polygon.
fn clusters_of(
    piece: &GroundDef,
    welded: &[usize],
) -> impl Iterator<Item = Vec<[usize; 3]>> + use<> {
    let roots = components(welded.len(), triangles(piece).flat_map(|[a, b, c]| [(a, b), (a, c)]));
    let mut clusters = BTreeMap::<_, Vec<_>>::new();
    for triangle in triangles(piece) {
        let [a, b, c] = triangle.map(|it| welded[it]);
        if a != b && b != c && c != a {
            clusters.entry(roots[triangle[0]]).or_default().push([a, b, c]);
        }
    }
    clusters.into_values()
}

/// Makes a polygon of each cluster that can be one, and of each triangle of the others.
fn outline(clusters: Vec<Vec<[usize; 3]>>, vertices: &[DVec3]) -> Vec<Patch> {
    let alone = |&[a, b, c]: &[usize; 3]| {
        let is_clockwise = signed_area([a, b, c].map(|it| vertices[it])) < 0.0;
        let ring = if is_clockwise { vec![a, b, c] } else { vec![c, b, a] };
        Patch { ring, triangles: vec![[a, b, c]] }
    };
    let mut patches = Vec::new();
    for cluster in clusters {
        match Patch::of(&cluster, vertices) {
            Some(patch) => patches.push(patch),
            None => patches.extend(cluster.iter().map(alone)),
        }
    }
    // Polygons must meet corner to corner, so a corner of one is a corner of all that touch it.
    let mut is_corner = vec![false; vertices.len()];
    loop {
        for patch in &patches {
            patch.corners(vertices).for_each(|it| is_corner[it] = true);
            if patch.triangles.len() == 1 {
                patch.ring.iter().for_each(|&it| is_corner[it] = true);
            }
        }
        let is_crowded = |patch: &mut Patch| {
            patch.ring.iter().filter(|&&it| is_corner[it]).count() > MOST_CORNERS
        };
        let crowded: Vec<_> = patches.extract_if(.., is_crowded).collect();
        if crowded.is_empty() {
            break;
        }
        patches.extend(crowded.iter().flat_map(|it| &it.triangles).map(alone));
    }
    patches.iter_mut().for_each(|patch| patch.ring.retain(|&it| is_corner[it]));
    patches
}
