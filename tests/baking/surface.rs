//! Measures a baked mesh.

use std::collections::{BTreeMap, BTreeSet};

use mingle_level::{BakeSettings, Baked, DVec3, bake};

pub(crate) struct Surface {
    pub baked: Baked,
    /// The triangle to the left of each directed edge.
    edges: BTreeMap<(u32, u32), usize>,
}

impl Surface {
    pub(crate) fn of(level: &[[DVec3; 3]]) -> Self {
        Self::with(level, |_| ())
    }

    /// Also asserts that each triangle faces up and is no cliff, and that no edge has two on a side.
    pub(crate) fn with(level: &[[DVec3; 3]], change: impl FnOnce(&mut BakeSettings)) -> Self {
        let mut settings = BakeSettings::default();
        change(&mut settings);
        let mut surface = Self { baked: bake(level, &settings).unwrap(), edges: BTreeMap::new() };
        for index in 0..surface.baked.mesh.polygons.len() {
            let corners @ [a, b, c] = surface.corners(index);
            assert!((b - a).cross(c - a).normalize().z > 0.18, "{corners:?} is too steep");
            for edge in surface.edges_of(index) {
                assert_eq!(surface.edges.insert(edge, index), None, "{corners:?} overlaps another");
            }
        }
        surface
    }

    fn corners(&self, triangle: usize) -> [DVec3; 3] {
        self.edges_of(triangle).map(|(from, _)| self.baked.mesh.vertices[from as usize])
    }

    fn edges_of(&self, triangle: usize) -> [(u32, u32); 3] {
        let [a, b, c] = self.baked.mesh.polygons[triangle][..].try_into().unwrap();
        [(a, b), (b, c), (c, a)]
    }

    /// The triangle within 0.5 m above or below a point, and its distance.
    fn locate(&self, point: [f64; 3]) -> Option<(usize, f64)> {
        (0..self.baked.mesh.polygons.len()).find_map(|index| {
            let [a, b, c] = self.corners(index).map(|it| it - DVec3::from_array(point));
            let areas = DVec3::new(b.cross(c).z, c.cross(a).z, a.cross(b).z);
            let gap = (areas.dot(DVec3::new(a.z, b.z, c.z)) / areas.element_sum()).abs();
            (areas.min_element() >= -1e-9 && gap < 0.5).then_some((index, gap))
        })
    }

    pub(crate) fn covers(&self, point: [f64; 3]) -> bool {
        self.locate(point).is_some()
    }

    /// The furthest that the mesh is from one of the points, in height.
    pub(crate) fn worst_gap(&self, points: impl Iterator<Item = [f64; 3]>) -> f64 {
        let gap =
            |point| self.locate(point).unwrap_or_else(|| panic!("{point:?} is off the mesh")).1;
        points.map(gap).reduce(f64::max).unwrap()
    }

    /// Whether shared edges lead from one point to the other. Both must be on the mesh.
    pub(crate) fn joins(&self, from: [f64; 3], to: [f64; 3]) -> bool {
        let [from, to] = [from, to].map(|point| self.locate(point).unwrap().0);
        let (mut seen, mut stack) = (BTreeSet::from([from]), vec![from]);
        while let Some(triangle) = stack.pop() {
            let across = self.edges_of(triangle).map(|(a, b)| self.edges.get(&(b, a)).copied());
            stack.extend(across.into_iter().flatten().filter(|&next| seen.insert(next)));
        }
        seen.contains(&to)
    }

    /// The middle of each edge that has a triangle on one side only.
    pub(crate) fn boundary(&self) -> impl Iterator<Item = DVec3> {
        let vertex = |index: u32| self.baked.mesh.vertices[index as usize];
        let open = self.edges.keys().filter(|&&(a, b)| !self.edges.contains_key(&(b, a)));
        open.map(move |&(a, b)| vertex(a).midpoint(vertex(b)))
    }
}
