//! What the host says about a place.

use std::ptr::null;

use mingle::{Audience, PlaceDef, SlotDef, limits};

use crate::agent_state::MinglePosture;
use crate::boundary::{Choice, growable, guard, init, input};
use crate::status::{MingleStatus, Result};
use crate::values::{MingleBool, MingleTimeRange, MingleVec3};

/// Where one agent stands, sits or leans at a place.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleSlotDef {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// Default `MINGLE_POSTURE_STANDING`.
    pub posture: MinglePosture,
    /// The point on the floor under the body. It may be on unwalkable ground or in a hole in the
    /// ground, and is then entered from the nearest side.
    pub at: MingleVec3,
    /// Degrees from +x toward +y.
    pub facing: f32,
    /// Unused.
    pub padding: u32,
}
growable!(MingleSlotDef, from struct_size to padding);

/// Arcs of standing room round a performer or a shop window.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleAudience {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// How many arcs there are, from 1 to 16; default 2.
    pub rows: u32,
    /// The point on the floor that everybody faces.
    pub at: MingleVec3,
    /// The direction from there to the middle of the arcs, in degrees; default 0.
    pub facing: f32,
    /// The radius of the front arc, from 0.5 to 50 m; default 2.5.
    pub radius: f32,
    /// The angle that each arc spans, from 10 to 360 degrees; default 180.
    pub arc: f32,
    /// Unused.
    pub padding: u32,
}
growable!(MingleAudience, from struct_size to padding);

/// A place to add. It has `slots`, or else an `audience`.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MinglePlaceDef {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// Whether the users of the slots are a group that talks; default false.
    pub converses: MingleBool,
    /// Any number of the host's, by which `MINGLE_GOAL_KIND_USE_ANY` finds the place; default 0.
    pub kind: u64,
    /// Any number of the host's, kept in snapshots; default 0.
    pub tag: u64,
    /// How long a use lasts. By default it lasts until `mingle_leave_place` or the next order.
    pub seconds: MingleTimeRange,
    /// The chance that a passer-by stops for the place, from 0, the default, to 1. It needs `seconds`.
    pub attracts: f32,
    /// Unused.
    pub padding: u32,
    /// Nobody pushes the user of one of these off it.
    pub slots: *const MingleSlotDef,
    /// Up to `MINGLE_LIMIT_SLOTS`, or `MINGLE_LIMIT_MEMBERS` if the place converses.
    pub slot_count: usize,
    /// Standing room that fills from the front; null for none.
    pub audience: *const MingleAudience,
    /// The line on which agents queue, from its head to its tail. Without one they wait nearby.
    pub queue: *const MingleVec3,
    /// 0, or from 2 to `MINGLE_LIMIT_QUEUE_POINTS`.
    pub queue_point_count: usize,
}
growable!(MinglePlaceDef, from struct_size to queue_point_count);

impl Default for MingleSlotDef {
    fn default() -> Self {
        let SlotDef { at, facing, posture, .. } = SlotDef::default();
        let struct_size = size_of::<Self>() as u32;
        Self { struct_size, posture: posture.into(), at: at.into(), facing, padding: 0 }
    }
}

impl MingleSlotDef {
    fn read(self) -> Result<SlotDef> {
        Ok(SlotDef::new(self.at.into(), self.facing, self.posture.read("posture")?))
    }
}

impl Default for MingleAudience {
    fn default() -> Self {
        let Audience { at, facing, radius, arc, rows, .. } = Audience::at(Default::default());
        let struct_size = size_of::<Self>() as u32;
        Self { struct_size, rows, at: at.into(), facing, radius, arc, padding: 0 }
    }
}

impl From<MingleAudience> for Audience {
    fn from(given: MingleAudience) -> Self {
        let mut audience = Self::at(given.at.into());
        (audience.facing, audience.radius) = (given.facing, given.radius);
        (audience.arc, audience.rows) = (given.arc, given.rows);
        audience
    }
}

impl Default for MinglePlaceDef {
    fn default() -> Self {
        let def = PlaceDef::default();
        Self {
            struct_size: size_of::<Self>() as u32,
            converses: def.converses.into(),
            kind: def.kind,
            tag: def.tag,
            seconds: def.seconds.into(),
            attracts: def.attracts,
            padding: 0,
            slots: null(),
            slot_count: 0,
            audience: null(),
            queue: null(),
            queue_point_count: 0,
        }
    }
}

impl MinglePlaceDef {
    /// Its pointers must keep the pointer contract.
    pub(crate) unsafe fn read(self) -> Result<PlaceDef> {
        let mut def = PlaceDef::default();
        (def.kind, def.tag) = (self.kind, self.tag);
        (def.seconds, def.attracts) = (self.seconds.into(), self.attracts);
        def.converses = self.converses.read("converses")?;
        // SAFETY: the pointer contract.
        unsafe {
            let slots = input::definitions("slots", self.slots, self.slot_count, limits::SLOTS)?;
            def.slots = slots.into_iter().map(MingleSlotDef::read).collect::<Result<_>>()?;
            def.audience = input::optional_definition(self.audience)?.map(Audience::from);
            def.queue =
                input::items("queue", self.queue, self.queue_point_count, limits::QUEUE_POINTS)?;
        }
        Ok(def)
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_slot_def_init(
    def: *mut MingleSlotDef,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(def, item_size, MingleSlotDef::default) }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_audience_init(
    audience: *mut MingleAudience,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(audience, item_size, MingleAudience::default) }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_place_def_init(
    def: *mut MinglePlaceDef,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(def, item_size, MinglePlaceDef::default) }
}

/// Checks every value that does not depend on the level, as adding the place would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_check_place_def(def: *const MinglePlaceDef) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { guard(|| Ok(input::definition("def", def)?.read()?.check()?)) }
}
