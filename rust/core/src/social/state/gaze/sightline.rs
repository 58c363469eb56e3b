//! The cached line from an agent's eyes to its target. It is recomputed only when an end has moved
//! or the level has changed near it, which makes standing groups cheap.

use glam::{DVec3, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::base::math::angle_of;
use crate::space::View;

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(in crate::social) struct Sightline {
    /// The cache key: the eyes' position, and the offset to the target.
    pub(super) basis: Option<(Vec2, Vec3)>,
    /// The line's angles from +x and from the horizontal, in radians.
    pub bearing: f32,
    pub pitch: f32,
    pub view: View,
}

impl Sightline {
    #[inline]
    pub(in crate::social) fn is_blocked(&self) -> bool {
        self.view == View::Blocked
    }

    /// The offset from the eyes to the target, when the line was last traced.
    pub(in crate::social) fn way(&self) -> Option<DVec3> {
        self.basis.map(|(_, way)| way.as_dvec3())
    }

    /// Has the line traced again at the next update.
    pub(in crate::social) fn forget(&mut self) {
        self.basis = None;
    }

    /// Brings the line up to date, calling `view` only if the cache key has changed.
    #[inline]
    pub(in crate::social) fn follow(
        &mut self,
        (eyes, point): (DVec3, DVec3),
        view: impl FnOnce() -> View,
    ) {
        let way = (point - eyes).as_vec3();
        let basis = Some((eyes.truncate().as_vec2(), way));
        if basis != self.basis {
            let pitch = angle_of(Vec2::new(way.truncate().length(), way.z));
            let bearing = angle_of(way.truncate());
            *self = Self { basis, bearing, pitch, view: view() };
        }
    }
}
