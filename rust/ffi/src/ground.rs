//! Pieces of ground, which cross the boundary as flat arrays.

use std::ptr::null;

use mingle::glam::DVec3;
use mingle::{GroundDef, GroundId, limits};

use crate::boundary::{
    Choice, List, MingleWorld, Out, Plain, change, growable, guard, init, input, inspect,
};
use crate::status::{Failure, MingleStatus, Result};
use crate::values::{MingleGroundId, MingleVec3};

/// Three corners, in either winding.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[expect(missing_docs, reason = "they are the corners")]
pub struct MingleTriangle {
    pub a: MingleVec3,
    pub b: MingleVec3,
    pub c: MingleVec3,
}

// SAFETY: it holds only floats.
unsafe impl Plain for MingleTriangle {}

impl MingleTriangle {
    fn of(corners: &[DVec3; 3]) -> Self {
        let [a, b, c] = corners.map(MingleVec3::from);
        Self { a, b, c }
    }

    fn corners(self) -> [DVec3; 3] {
        [self.a, self.b, self.c].map(DVec3::from)
    }
}

/// A piece of ground to add: a navigation mesh, or one tile of it.
///
/// Repeated vertices are welded, and either winding will do. Polygons are joined wherever they touch
/// or overlap, in one piece or in two, across gaps of up to 2 cm and steps of up to 0.5 m.
/// Polygons with no area, and those steeper than 80 degrees, are ignored. A ramp must meet a floor
/// at that floor's edge: the floor must not go on underneath it.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleGroundDef {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// How far the mesh's edges already lie from the scenery, in metres: the agent radius that it
    /// was baked for. From 0, the default, to 2.
    pub inset: f32,
    /// The least height between two floors that lie above each other, in metres. From 0.5 to 4;
    /// default 2. Steps higher than half of it are not joined.
    pub headroom: f32,
    /// Unused.
    pub padding: u32,
    /// Any number of the host's; default 0.
    pub tag: u64,
    /// The corners of the polygons.
    pub vertices: *const MingleVec3,
    /// How many `vertices` there are.
    pub vertex_count: usize,
    /// Each polygon's indices into `vertices`, in order round it, and one polygon after another. A
    /// polygon must be convex seen from above.
    pub indices: *const u32,
    /// How many `indices` there are.
    pub index_count: usize,
    /// How many of the `indices` each polygon has. With none, the default, each has three.
    pub polygon_sizes: *const u32,
    /// How many `polygon_sizes` there are.
    pub polygon_count: usize,
    /// The level's own triangles; default none. They block sight, and nothing else.
    pub occluders: *const MingleTriangle,
    /// How many `occluders` there are.
    pub occluder_count: usize,
}
growable!(MingleGroundDef, from struct_size to occluder_count);

/// A piece of ground as it was added. Each of its arrays has a call that lists it.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleGround {
    /// Which piece it is.
    pub id: MingleGroundId,
    /// The host's number from `MingleGroundDef`.
    pub tag: u64,
    /// How far its edges lie from the scenery, in metres.
    pub inset: f32,
    /// The least height between two of its floors, in metres.
    pub headroom: f32,
    /// How many vertices it has.
    pub vertex_count: u32,
    /// How many indices its polygons have together.
    pub index_count: u32,
    /// How many polygons it has.
    pub polygon_count: u32,
    /// How many occluders it has.
    pub occluder_count: u32,
}
growable!(MingleGround, up to occluder_count);

impl Default for MingleGroundDef {
    fn default() -> Self {
        let def = GroundDef::default();
        Self {
            struct_size: size_of::<Self>() as u32,
            inset: def.inset,
            headroom: def.headroom,
            padding: 0,
            tag: def.tag,
            vertices: null(),
            vertex_count: 0,
            indices: null(),
            index_count: 0,
            polygon_sizes: null(),
            polygon_count: 0,
            occluders: null(),
            occluder_count: 0,
        }
    }
}

impl MingleGroundDef {
    /// Its pointers must keep the pointer contract.
    pub(crate) unsafe fn read(self) -> Result<GroundDef> {
        use limits::{GROUND_OCCLUDERS, GROUND_TRIANGLES, GROUND_VERTICES};
        // SAFETY: the pointer contract.
        let (vertices, indices, sizes, occluders) = unsafe {
            let (sizes, size_count) = (self.polygon_sizes, self.polygon_count);
            (
                input::items("vertices", self.vertices, self.vertex_count, GROUND_VERTICES)?,
                input::items("indices", self.indices, self.index_count, 3 * GROUND_TRIANGLES)?,
                input::items("polygon_sizes", sizes, size_count, GROUND_TRIANGLES)?,
                input::items("occluders", self.occluders, self.occluder_count, GROUND_OCCLUDERS)?,
            )
        };
        let mut def = GroundDef::new(vertices, split_polygons(&indices, &sizes)?);
        def.inset = self.inset;
        def.headroom = self.headroom;
        def.occluders = occluders.into_iter().map(MingleTriangle::corners).collect();
        def.tag = self.tag;
        Ok(def)
    }
}

fn split_polygons(indices: &[u32], sizes: &[u32]) -> Result<Vec<Vec<u32>>> {
    let refuse = |rule: &str| {
        let message = format!("index_count must be {rule}, but is {}", indices.len());
        Err(Failure::new(MingleStatus::INVALID, message))
    };
    if sizes.is_empty() {
        if !indices.len().is_multiple_of(3) {
            return refuse("a multiple of 3 when there are no polygon_sizes");
        }
        return Ok(indices.chunks(3).map(<[u32]>::to_vec).collect());
    }
    let sum: u64 = sizes.iter().copied().map(u64::from).sum();
    if sum != indices.len() as u64 {
        return refuse(&format!("the sum of polygon_sizes, {sum}"));
    }
    let mut rest = indices.iter().copied();
    Ok(sizes.iter().map(|&size| rest.by_ref().take(size as usize).collect()).collect())
}

fn index_count(def: &GroundDef) -> usize {
    def.polygons.iter().map(Vec::len).sum()
}

impl From<(GroundId, &GroundDef)> for MingleGround {
    fn from((id, def): (GroundId, &GroundDef)) -> Self {
        Self {
            id: id.to_bits(),
            tag: def.tag,
            inset: def.inset,
            headroom: def.headroom,
            vertex_count: def.vertices.len() as u32,
            index_count: index_count(def) as u32,
            polygon_count: def.polygons.len() as u32,
            occluder_count: def.occluders.len() as u32,
        }
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_ground_def_init(
    def: *mut MingleGroundDef,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(def, item_size, MingleGroundDef::default) }
}

/// Checks every value, as adding the ground would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_check_ground_def(def: *const MingleGroundDef) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { guard(|| Ok(input::definition("def", def)?.read()?.check()?)) }
}

/// Adds a piece of ground, and joins it to the pieces that it touches.
///
/// A world without ground is a level floor at every height. Once it has any, agents walk only on
/// ground. Positions within 1.5 m of it snap to it, and an agent further off stands still until
/// ground comes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_add_ground(
    world: *mut MingleWorld,
    def: *const MingleGroundDef,
    ground: *mut MingleGroundId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let out = Out::new("ground", ground)?;
            out.set(world.add_ground(&input::definition("def", def)?.read()?)?.to_bits())
        })
    }
}

/// Removes a piece of ground. Routes that crossed it are planned again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_remove_ground(
    world: *mut MingleWorld,
    ground: MingleGroundId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.remove_ground(ground.read("ground")?)?)) }
}

/// Reads one piece of ground.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_ground(
    world: *const MingleWorld,
    ground: MingleGroundId,
    state: *mut MingleGround,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let id = ground.read("ground")?;
            Out::sized("state", state, item_size)?.set((id, world.ground(id)?))
        })
    }
}

/// Lists every piece of ground.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_grounds(
    world: *const MingleWorld,
    grounds: *mut MingleGround,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            List::sized(grounds, item_size, capacity, count)?
                .fill(world.grounds().count(), world.grounds())
        })
    }
}

/// Lists a piece's vertices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_ground_vertices(
    world: *const MingleWorld,
    ground: MingleGroundId,
    vertices: *mut MingleVec3,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let def = world.ground(ground.read("ground")?)?;
            List::new(vertices, capacity, count)?
                .fill(def.vertices.len(), def.vertices.iter().copied())
        })
    }
}

/// Lists a piece's indices, one polygon after another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_ground_indices(
    world: *const MingleWorld,
    ground: MingleGroundId,
    indices: *mut u32,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let def = world.ground(ground.read("ground")?)?;
            List::new(indices, capacity, count)?
                .fill(index_count(def), def.polygons.iter().flatten().copied())
        })
    }
}

/// Lists a piece's polygons, each as its number of indices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_ground_polygon_sizes(
    world: *const MingleWorld,
    ground: MingleGroundId,
    polygon_sizes: *mut u32,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let def = world.ground(ground.read("ground")?)?;
            List::new(polygon_sizes, capacity, count)?
                .fill(def.polygons.len(), def.polygons.iter().map(|polygon| polygon.len() as u32))
        })
    }
}

/// Lists a piece's occluders.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_ground_occluders(
    world: *const MingleWorld,
    ground: MingleGroundId,
    occluders: *mut MingleTriangle,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let def = world.ground(ground.read("ground")?)?;
            List::new(occluders, capacity, count)?
                .fill(def.occluders.len(), def.occluders.iter().map(MingleTriangle::of))
        })
    }
}
