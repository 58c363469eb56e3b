//! The cached line from an agent's eyes to its target. It is recomputed only when an end has moved
//! or the walls have changed, which makes standing groups cheap.

use glam::{DVec3, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::base::math::angle_of;
use crate::space::{View, Walls};

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(in crate::social) struct Sightline {
    /// The cache key: the eyes' position, the offset to the target, and the walls' version.
    pub(super) basis: Option<(Vec2, Vec3, u32)>,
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

    /// Brings the line up to date, calling `view` only if the cache key has changed.
    #[inline]
    pub(in crate::social) fn follow(
        &mut self,
        (eyes, point): (DVec3, DVec3),
        walls: &Walls,
        view: impl FnOnce() -> View,
    ) {
        let way = (point - eyes).as_vec3();
        let basis = Some((eyes.truncate().as_vec2(), way, walls.version()));
        if basis != self.basis {
            let pitch = angle_of(Vec2::new(way.truncate().length(), way.z));
            let bearing = angle_of(way.truncate());
            *self = Self { basis, bearing, pitch, view: view() };
        }
    }
}
