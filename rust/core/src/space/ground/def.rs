//! A piece of ground as the host describes it.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::polygon::{WELD, area_vector, edges, fan, is_nearly_convex, is_walkable};
use crate::base::error::{Error, Result};
use crate::base::{check, limits};

pub(super) const DEFAULT_HEADROOM: f32 = 2.0;
/// A piece with less walkable area than this, in square metres, has none.
const LEAST_AREA: f64 = 1e-4;

/// A piece of ground: a navigation mesh, or one tile of it. Positions are in metres, with Z up.
///
/// Repeated vertices are welded, and either winding will do. Polygons are joined wherever they touch
/// or overlap, in one piece or in two, across gaps of up to 2 cm and steps of up to 0.5 m.
/// Polygons with no area, and those steeper than 80°, are ignored. A ramp must meet a floor at that
/// floor's edge: the floor must not go on underneath it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GroundDef {
    /// The corners of the polygons.
    pub vertices: Vec<DVec3>,
    /// Each polygon's indices into `vertices`, in order round it. A polygon must be convex seen from
    /// above. One that is not planar is split into a fan of triangles from its first corner.
    pub polygons: Vec<Vec<u32>>,
    /// How far the mesh's edges already lie from the scenery, in metres: the agent radius that it
    /// was baked for. From 0, the default, to 2.
    pub inset: f32,
    /// The least height between two floors that lie above each other, in metres. From 0.5 to 4;
    /// default 2. Steps higher than half of it are not joined.
    pub headroom: f32,
    /// The level's own triangles. They block sight, and nothing else.
    pub occluders: Vec<[DVec3; 3]>,
    /// Any number of the host's; default 0.
    pub tag: u64,
}

impl Default for GroundDef {
    fn default() -> Self {
        Self::new(Vec::new(), Vec::new())
    }
}

impl GroundDef {
    /// A mesh with the default inset and headroom, and no occluders.
    pub fn new(vertices: Vec<DVec3>, polygons: Vec<Vec<u32>>) -> Self {
        Self {
            vertices,
            polygons,
            inset: 0.0,
            headroom: DEFAULT_HEADROOM,
            occluders: Vec::new(),
            tag: 0,
        }
    }

    /// Refuses a piece that no world would accept, and names the value at fault.
    pub fn check(&self) -> Result<()> {
        check::within("inset", self.inset, 0.0..=2.0)?;
        check::within("headroom", self.headroom, 0.5..=4.0)?;
        Size::of(self).check()?;
        for (index, &vertex) in self.vertices.iter().enumerate() {
            check_point("vertices", "vertex", index, vertex)?;
        }
        for (index, corners) in self.occluders.iter().enumerate() {
            corners
                .iter()
                .try_for_each(|&corner| check_point("occluders", "triangle", index, corner))?;
        }
        let (mut corners, mut area) = (Vec::new(), 0.0);
        for index in 0..self.polygons.len() {
            self.check_polygon(index, &mut corners)?;
            if area < LEAST_AREA {
                let walkable = fan(&corners).filter(|it| is_walkable(it) && !is_sliver(it));
                area += walkable.map(|triangle| area_vector(&triangle).z.abs()).sum::<f64>();
            }
        }
        if area < LEAST_AREA {
            let problem = format!(
                "must hold something walkable, but none of the {} has an area and a slope under 80° (Z is up)",
                self.polygons.len()
            );
            return Err(Error::invalid("polygons", problem));
        }
        Ok(())
    }

    /// Checks one polygon, and leaves its positions in `corners`.
    fn check_polygon(&self, index: usize, corners: &mut Vec<DVec3>) -> Result<()> {
        let refuse = |problem| Err(Error::invalid("polygons", problem));
        let (polygon, count) = (&self.polygons[index], self.vertices.len());
        if polygon.len() < 3 {
            return refuse(format!(
                "must have at least 3 corners, but polygon {index} has {}",
                polygon.len()
            ));
        }
        corners.clear();
        for &vertex in polygon {
            let Some(&corner) = self.vertices.get(vertex as usize) else {
                return refuse(format!(
                    "must index the {count} vertices, but polygon {index} has the index {vertex}"
                ));
            };
            corners.push(corner);
        }
        if !is_nearly_convex(corners) {
            return refuse(format!("must be convex seen from above, but polygon {index} is not"));
        }
        Ok(())
    }
}

/// Whether welding could make two corners one, and so drop the triangle.
fn is_sliver(triangle: &[DVec3; 3]) -> bool {
    edges(triangle).any(|(a, b)| (a - b).abs().max_element() < WELD)
}

fn check_point(field: &'static str, item: &str, index: usize, point: DVec3) -> Result<()> {
    let Some(value) = point.to_array().into_iter().find(|axis| !limits::COORDINATE.contains(axis))
    else {
        return Ok(());
    };
    let (low, high) = limits::COORDINATE.into_inner();
    let problem = format!(
        "must have finite coordinates from {low} to {high}, but {item} {index} has {value}"
    );
    Err(Error::invalid(field, problem))
}

/// The counts that [`limits`] bounds, for one piece or for a world.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Size([usize; 3]);

impl Size {
    pub(super) fn of(def: &GroundDef) -> Self {
        let triangles = def.polygons.iter().map(|polygon| polygon.len().saturating_sub(2)).sum();
        Self([triangles, def.vertices.len(), def.occluders.len()])
    }

    pub(super) fn occluders(self) -> usize {
        self.0[2]
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] + other.0[index]))
    }

    pub(super) fn minus(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] - other.0[index]))
    }

    pub(super) fn check(self) -> Result<()> {
        let Self([triangles, vertices, occluders]) = self;
        check::at_most("ground triangles", triangles, limits::GROUND_TRIANGLES)?;
        check::at_most("ground vertices", vertices, limits::GROUND_VERTICES)?;
        check::at_most("occluders", occluders, limits::GROUND_OCCLUDERS)
    }
}
