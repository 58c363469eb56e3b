//! Asks a world where its ground is, for the bodies that the scene places and moves itself.

use mingle::World;
use mingle::glam::DVec3;

pub(crate) fn has_ground(world: &World) -> bool {
    world.grounds().next().is_some()
}

/// The nearest point of the ground, if there is one within the core's reach. In a world without
/// ground it is the point itself.
pub(crate) fn on_ground(world: &World, point: DVec3) -> Option<DVec3> {
    if !has_ground(world) {
        return Some(point);
    }
    world.cast_ray(point, point).ok().flatten().map(|end| end.position)
}

/// A point at the height of the ground near it. It does not move in plan.
pub(crate) fn level_with_ground(world: &World, point: DVec3) -> DVec3 {
    on_ground(world, point).map_or(point, |ground| point.with_z(ground.z))
}
