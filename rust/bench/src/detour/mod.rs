//! Detour's navigation mesh and path finder, through crowds/detour.cpp.

pub(crate) mod finder;
pub(crate) mod mesh;

use mingle::glam::DVec3;

/// A position in Detour's axes, where y is up.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(crate) struct Point([f32; 3]);

impl From<DVec3> for Point {
    fn from(DVec3 { x, y, z }: DVec3) -> Self {
        Self([x as f32, z as f32, y as f32])
    }
}

impl From<Point> for DVec3 {
    fn from(Point([x, up, y]): Point) -> Self {
        Self::new(x.into(), y.into(), up.into())
    }
}
