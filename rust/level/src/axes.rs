//! Converts between a file's axes and Mingle's.

use glam::DVec3;

/// The axis that points up in a file. Both conventions are right-handed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Up {
    /// The file's (x, y, z) is Mingle's (x, -z, y). This is glTF's rule, and usual in OBJ.
    #[default]
    Y,
    /// The file's axes are Mingle's.
    Z,
}

impl Up {
    #[cfg(feature = "files")]
    pub(crate) fn to_world(self, point: DVec3) -> DVec3 {
        match self {
            // Subtracting from zero, unlike negating, never gives -0.
            Self::Y => DVec3::new(point.x, 0.0 - point.z, point.y),
            Self::Z => point,
        }
    }

    pub(crate) fn to_file(self, point: DVec3) -> DVec3 {
        match self {
            Self::Y => DVec3::new(point.x, point.z, 0.0 - point.y),
            Self::Z => point,
        }
    }
}
