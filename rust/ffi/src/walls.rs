//! Walls, fences and unwalkable ground.

use mingle::{WallId, WallKind, WallState, limits};

use crate::boundary::{Choice, List, MingleWorld, Out, change, choice, growable, input, inspect};
use crate::status::{Failure, MingleStatus};
use crate::values::{MingleBool, MingleVec3, MingleWallId};

/// What a wall stops.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleWallKind(pub u32);

impl MingleWallKind {
    /// Stops bodies and sight.
    pub const SOLID: MingleWallKind = MingleWallKind(0);
    /// Stops bodies, but not sight.
    pub const FENCE: MingleWallKind = MingleWallKind(1);
    /// A closed outline of at least three points. Nobody walks on the ground inside.
    pub const UNWALKABLE: MingleWallKind = MingleWallKind(2);
}
choice!(MingleWallKind for WallKind: SOLID = Solid, FENCE = Fence, UNWALKABLE = Unwalkable);

/// A wall as the world knows it.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleWall {
    /// Which wall it is.
    pub id: MingleWallId,
    /// What it stops.
    pub kind: MingleWallKind,
    /// How many points it has.
    pub point_count: u32,
    /// Whether it is open, and so blocks nothing.
    pub is_open: MingleBool,
    /// Unused.
    pub padding: u32,
}
growable!(MingleWall, up to point_count);

/// Adds a thin wall or fence along at least two `points`, or marks the ground inside them as
/// unwalkable. Each reaches 2 m up from the height of its points. Routes and rings adapt to it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_add_wall(
    world: *mut MingleWorld,
    kind: MingleWallKind,
    points: *const MingleVec3,
    count: usize,
    wall: *mut MingleWallId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let out = Out::new("wall", wall)?;
            let points = input::items("points", points, count, limits::WALL_SEGMENTS + 1)?;
            out.set(world.add_wall(kind.read("kind")?, &points)?.to_bits())
        })
    }
}

/// Removes a wall. Agents that it had shut in go on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_remove_wall(
    world: *mut MingleWorld,
    wall: MingleWallId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.remove_wall(wall.read("wall")?)?)) }
}

/// Opens or shuts a wall, as a door. An open wall keeps its id and its points, and blocks nothing.
/// Setting the state that it has already costs nothing, so this can be called on every frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_wall_open(
    world: *mut MingleWorld,
    wall: MingleWallId,
    is_open: MingleBool,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(
            world,
            |world| Ok(world.set_wall_open(wall.read("wall")?, is_open.read("is_open")?)?),
        )
    }
}

/// Gives a wall new points, as a door that swings or slides. A body that it now touches steps away.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_move_wall(
    world: *mut MingleWorld,
    wall: MingleWallId,
    points: *const MingleVec3,
    count: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let points = input::items("points", points, count, limits::WALL_SEGMENTS + 1)?;
            Ok(world.move_wall(wall.read("wall")?, &points)?)
        })
    }
}

/// Lists every wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_walls(
    world: *const MingleWorld,
    walls: *mut MingleWall,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let all = world.walls().map(|WallState { id, kind, points, is_open, .. }| MingleWall {
                id: id.to_bits(),
                kind: kind.into(),
                point_count: points.len() as u32,
                is_open: is_open.into(),
                padding: 0,
            });
            List::sized(walls, item_size, capacity, count)?.fill(world.walls().count(), all)
        })
    }
}

/// Lists a wall's points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_wall_points(
    world: *const MingleWorld,
    wall: MingleWallId,
    points: *mut MingleVec3,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let wall: WallId = wall.read("wall")?;
            let stale = || Failure::new(MingleStatus::STALE_ID, format_args!("there is no {wall}"));
            let outline = world.walls().find(|it| it.id == wall).ok_or_else(stale)?.points;
            List::new(points, capacity, count)?.fill(outline.len(), outline.iter().copied())
        })
    }
}
