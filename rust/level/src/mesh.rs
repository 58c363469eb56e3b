//! An indexed polygon mesh, its validation and its triangulation.

use earcut::Earcut;
use glam::{DVec3, Vec3Swizzles};

use crate::error::{Error, ErrorKind, Result};
use crate::limits::{COORDINATE, POLYGON_CORNERS, TRIANGLES, VERTICES};

/// Polygons that share vertices: a level's scenery, or a navigation mesh.
#[derive(Debug, Clone, PartialEq, Default)]
#[non_exhaustive]
pub struct Mesh {
    /// Positions in metres, with Z up.
    pub vertices: Vec<DVec3>,
    /// Each polygon's corners in order, as indices into `vertices`.
    pub polygons: Vec<Vec<u32>>,
}

impl Mesh {
    /// Makes a mesh without validating it.
    pub fn new(vertices: Vec<DVec3>, polygons: Vec<Vec<u32>>) -> Self {
        Self { vertices, polygons }
    }

    /// Splits the polygons, which may be concave, into triangles: the input of [`bake`](crate::bake).
    ///
    /// # Errors
    /// The mesh has no polygons, a polygon with under three corners, an index out of range or a
    /// number that is not finite, or is past the [`limits`](crate::limits).
    pub fn triangles(&self) -> Result<Vec<[DVec3; 3]>> {
        self.validate()?;
        let mut triangles = Vec::with_capacity(self.polygons.len());
        let (mut earcut, mut indices) = (Earcut::new(), Vec::<u32>::new());
        for polygon in &self.polygons {
            let corner = |index: u32| self.vertices[index as usize];
            if let [a, b, c] = polygon[..] {
                triangles.push([a, b, c].map(corner));
                continue;
            }
            let offsets: Vec<_> =
                polygon.iter().map(|&it| corner(it) - corner(polygon[0])).collect();
            let normal: DVec3 = offsets.windows(2).map(|pair| pair[0].cross(pair[1])).sum();
            // Ear clipping works in the coordinate plane on which the polygon is largest.
            let project = [DVec3::yz, DVec3::zx, DVec3::xy][normal.abs().max_position()];
            earcut.earcut(offsets.iter().map(|&it| project(it).to_array()), &[], &mut indices);
            for ear in indices.as_chunks::<3>().0 {
                let [a, b, c] = ear.map(|index| corner(polygon[index as usize]));
                let is_reversed = (b - a).cross(c - a).dot(normal) < 0.0;
                triangles.push(if is_reversed { [a, c, b] } else { [a, b, c] });
            }
        }
        Ok(triangles)
    }

    pub(crate) fn validate(&self) -> Result<()> {
        if self.polygons.is_empty() {
            return Err(Error::new(ErrorKind::Empty, "the mesh has no faces"));
        }
        let (count, mut triangles) = (self.vertices.len(), 0);
        for (number, polygon) in self.polygons.iter().enumerate() {
            let within = |error: Error| error.within(format_args!("polygon {number}"));
            validate_corners(polygon.len()).map_err(within)?;
            if let Some(index) = polygon.iter().find(|&&index| index as usize >= count) {
                let cause = format!("the index {index} is out of range for {count} vertices");
                return Err(within(Error::invalid(cause)));
            }
            triangles += polygon.len() - 2;
        }
        validate_size(count, triangles)?;
        self.vertices.iter().copied().try_for_each(validate_vertex)
    }
}

pub(crate) fn validate_corners(count: usize) -> Result<()> {
    match count {
        0..3 => Err(Error::invalid(format!("a face needs at least 3 corners, and has {count}"))),
        3..=POLYGON_CORNERS => Ok(()),
        _ => Err(Error::too_large(format!(
            "a face has {count} corners, more than the limit of {POLYGON_CORNERS}"
        ))),
    }
}

pub(crate) fn validate_size(vertices: usize, triangles: usize) -> Result<()> {
    for (count, limit, noun) in
        [(vertices, VERTICES, "vertices"), (triangles, TRIANGLES, "triangles")]
    {
        if count > limit {
            return Err(Error::too_large(format!("the mesh is past the limit of {limit} {noun}")));
        }
    }
    Ok(())
}

pub(crate) fn validate_vertex(vertex: DVec3) -> Result<()> {
    let DVec3 { x, y, z } = vertex;
    if !vertex.is_finite() {
        Err(Error::invalid(format!("the vertex ({x:?}, {y:?}, {z:?}) is not finite")))
    } else if vertex.abs().max_element() > COORDINATE {
        Err(Error::too_large(format!(
            "the vertex ({x:?}, {y:?}, {z:?}) is past the limit of {COORDINATE} m from the origin"
        )))
    } else {
        Ok(())
    }
}
