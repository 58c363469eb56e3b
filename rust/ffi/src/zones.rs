//! Zones, which shape routes.

use std::ptr::null;

use mingle::{ZoneDef, ZoneId, limits};

use crate::boundary::{
    Choice, List, MingleWorld, Out, change, growable, guard, init, input, inspect,
};
use crate::status::{MingleStatus, Result};
use crate::values::{MingleBool, MingleVec3, MingleZoneId};

/// A zone to add: ground that routes avoid, such as a road or a lawn, or cross in one direction,
/// such as a gate or an escalator. A zone shapes routes, and stops no body.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleZoneDef {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// What a metre inside costs, in metres outside. From 1, the default, to 1,000. Where zones
    /// overlap, the greatest cost counts.
    pub cost: f32,
    /// Whether `direction` counts; default 0.
    pub has_direction: MingleBool,
    /// The heading that routes through it must not oppose, in degrees.
    pub direction: f32,
    /// Any number of the host's; default 0.
    pub tag: u64,
    /// At least three points round it. It reaches 2 m above and below them.
    pub outline: *const MingleVec3,
    /// How many points `outline` has.
    pub point_count: usize,
}
growable!(MingleZoneDef, from struct_size to point_count);

/// A zone as it was added.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleZone {
    /// Which zone it is.
    pub id: MingleZoneId,
    /// The host's number from `MingleZoneDef`.
    pub tag: u64,
    /// What a metre inside costs, in metres outside.
    pub cost: f32,
    /// Whether it has a direction.
    pub has_direction: MingleBool,
    /// The heading that routes must not oppose, in degrees; 0 if it has none.
    pub direction: f32,
    /// How many points its outline has.
    pub point_count: u32,
}
growable!(MingleZone, up to point_count);

impl Default for MingleZoneDef {
    fn default() -> Self {
        let def = ZoneDef::new(Vec::new());
        Self {
            struct_size: size_of::<Self>() as u32,
            cost: def.cost,
            has_direction: def.direction.is_some().into(),
            direction: def.direction.unwrap_or(0.0),
            tag: def.tag,
            outline: null(),
            point_count: 0,
        }
    }
}

impl MingleZoneDef {
    /// Its pointer must keep the pointer contract.
    pub(crate) unsafe fn read(self) -> Result<ZoneDef> {
        let (points, count) = (self.outline, self.point_count);
        // SAFETY: the pointer contract.
        let outline = unsafe { input::items("outline", points, count, limits::ZONE_POINTS) }?;
        let mut def = ZoneDef::new(outline);
        def.cost = self.cost;
        def.direction = self.has_direction.read("has_direction")?.then_some(self.direction);
        def.tag = self.tag;
        Ok(def)
    }
}

impl From<(ZoneId, &ZoneDef)> for MingleZone {
    fn from((id, def): (ZoneId, &ZoneDef)) -> Self {
        Self {
            id: id.to_bits(),
            tag: def.tag,
            cost: def.cost,
            has_direction: def.direction.is_some().into(),
            direction: def.direction.unwrap_or(0.0),
            point_count: def.outline.len() as u32,
        }
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_zone_def_init(
    def: *mut MingleZoneDef,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(def, item_size, MingleZoneDef::default) }
}

/// Checks every value, as adding the zone would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_check_zone_def(def: *const MingleZoneDef) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { guard(|| Ok(input::definition("def", def)?.read()?.check()?)) }
}

/// Adds a zone. Routes that cross it are planned again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_add_zone(
    world: *mut MingleWorld,
    def: *const MingleZoneDef,
    zone: *mut MingleZoneId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let out = Out::new("zone", zone)?;
            out.set(world.add_zone(&input::definition("def", def)?.read()?)?.to_bits())
        })
    }
}

/// Removes a zone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_remove_zone(
    world: *mut MingleWorld,
    zone: MingleZoneId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.remove_zone(zone.read("zone")?)?)) }
}

/// Reads one zone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_zone(
    world: *const MingleWorld,
    zone: MingleZoneId,
    state: *mut MingleZone,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let id = zone.read("zone")?;
            Out::sized("state", state, item_size)?.set((id, world.zone(id)?))
        })
    }
}

/// Lists every zone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_zones(
    world: *const MingleWorld,
    zones: *mut MingleZone,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            List::sized(zones, item_size, capacity, count)?
                .fill(world.zones().count(), world.zones())
        })
    }
}

/// Lists the points of a zone's outline.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_zone_outline(
    world: *const MingleWorld,
    zone: MingleZoneId,
    points: *mut MingleVec3,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let outline = &world.zone(zone.read("zone")?)?.outline;
            List::new(points, capacity, count)?.fill(outline.len(), outline.iter().copied())
        })
    }
}
