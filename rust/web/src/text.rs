//! Values as a scene's text has them.

use mingle::glam::DVec3;

/// To the centimetre. The height is always written, since a goal without one is level with its agent.
pub(crate) fn point(at: DVec3) -> String {
    format!("({:.2}, {:.2}, {:.2})", at.x, at.y, at.z)
}
