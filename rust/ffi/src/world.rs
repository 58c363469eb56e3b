//! Making a world, and letting time pass in it.

use mingle::{PassingSide, SteeringModel, World, WorldDef};

use crate::boundary::{
    Choice, MingleWorld, Out, change, choice, destroy, growable, guard, init, input, inspect,
};
use crate::status::{MingleStatus, Result};
use crate::values::{MingleBool, unless_zero};
use crate::version::check_header;

/// How agents steer.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleSteeringModel(pub u32);

impl MingleSteeringModel {
    /// BioCrowds made fit for a game: smooth, and bodies that Mingle moves never overlap.
    pub const NATURAL: MingleSteeringModel = MingleSteeringModel(0);
    /// The published equations, unaltered.
    pub const PAPER: MingleSteeringModel = MingleSteeringModel(1);
}
choice!(MingleSteeringModel for SteeringModel: NATURAL = Natural, PAPER = Paper);

/// The side to which walkers keep when they meet head-on.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MinglePassingSide(pub u32);

impl MinglePassingSide {
    /// Each keeps to its own right.
    pub const RIGHT: MinglePassingSide = MinglePassingSide(0);
    /// Each keeps to its own left.
    pub const LEFT: MinglePassingSide = MinglePassingSide(1);
    /// Each takes the nearer side. Lanes still form, on no set side.
    pub const EITHER: MinglePassingSide = MinglePassingSide(2);
}
choice!(MinglePassingSide for PassingSide: RIGHT = Right, LEFT = Left, EITHER = Either);

/// A world to make.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleWorldDef {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// Ticks a second, from 10 to 120; default 30.
    pub tick_rate: u32,
    /// Decides everything that looks random; default 0.
    pub seed: u64,
    /// Default `MINGLE_STEERING_MODEL_NATURAL`.
    pub model: MingleSteeringModel,
    /// Agents further than this many metres from every user decide less often. Their bodies
    /// stay apart. From 1 to 100,000; or 0, the default, for full detail everywhere.
    pub detail_distance: f32,
    /// The speed to which everybody slows while a panorama scrolls, in metres a second; default 0.4.
    pub scrolling_speed: f32,
    /// Unused.
    pub padding: u32,
    /// The work that finding routes may take in one tick, counted in cells of the navigation mesh so
    /// that results stay the same on every machine. A search that needs more goes on in the next
    /// tick. From 16 to 100,000,000; default 2,000.
    pub route_budget: u32,
    /// Unused.
    pub padding_2: u32,
    /// Default `MINGLE_PASSING_SIDE_RIGHT`.
    pub passing_side: MinglePassingSide,
    /// The gap that walkers like to leave between their bodies as they pass, in metres. They give it
    /// up in a crowd. From 0 to 1; default 0.28.
    pub personal_space: f32,
}
growable!(MingleWorldDef, from struct_size to padding);

/// How far a world has got.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleWorldState {
    /// How many ticks have run.
    pub ticks: u64,
    /// Simulated seconds since the world began.
    pub time: f64,
    /// How many agents there are.
    pub agent_count: usize,
    /// How many events wait to be read.
    pub unread_event_count: usize,
}
growable!(MingleWorldState, up to unread_event_count);

impl From<&WorldDef> for MingleWorldDef {
    fn from(def: &WorldDef) -> Self {
        Self {
            struct_size: size_of::<Self>() as u32,
            tick_rate: def.tick_rate,
            seed: def.seed,
            model: def.model.into(),
            detail_distance: def.detail_distance.unwrap_or(0.0),
            scrolling_speed: def.scrolling_speed,
            padding: 0,
            route_budget: def.route_budget,
            padding_2: 0,
            passing_side: def.passing_side.into(),
            personal_space: def.personal_space,
        }
    }
}

impl Default for MingleWorldDef {
    fn default() -> Self {
        Self::from(&WorldDef::default())
    }
}

impl MingleWorldDef {
    pub(crate) fn read(self) -> Result<WorldDef> {
        let mut def = WorldDef::default();
        def.tick_rate = self.tick_rate;
        def.seed = self.seed;
        def.model = self.model.read("model")?;
        def.detail_distance = unless_zero(self.detail_distance);
        def.scrolling_speed = self.scrolling_speed;
        def.route_budget = self.route_budget;
        def.passing_side = self.passing_side.read("passing_side")?;
        def.personal_space = self.personal_space;
        Ok(def)
    }
}

/// Fills in the defaults. Like each `_init` function, it is for other languages: C and C++ call
/// the `_default` function of the same name, at the end of this header.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_world_def_init(
    def: *mut MingleWorldDef,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(def, item_size, MingleWorldDef::default) }
}

/// Makes an empty world that runs on the caller's thread. Pass `MINGLE_ABI_VERSION` first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_create_world(
    abi_version: u32,
    def: *const MingleWorldDef,
    world: *mut *mut MingleWorld,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        guard(|| {
            check_header(abi_version)?;
            let out = Out::new("world", world)?;
            let made = World::new(&input::definition("def", def)?.read()?)?;
            out.set(Box::into_raw(Box::new(MingleWorld::new(made))))
        })
    }
}

/// Frees a world, poisoned or not, and joins its threads. No thread may use it afterwards. Like
/// `free`, it takes null and does nothing, so cleaning up never replaces the last error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_destroy_world(world: *mut MingleWorld) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { destroy(world) }
}

/// Lets a frame of `dt` seconds pass. That runs no tick for a short frame, and at most a quarter
/// of a second's worth; `ticks`, which may be null, gets the number. States are then interpolated
/// between the last two ticks, so that motion is smooth at any frame rate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_step(
    world: *mut MingleWorld,
    dt: f64,
    ticks: *mut u32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let ran = world.step(dt)?;
            if ticks.is_null() { Ok(()) } else { Out::new("ticks", ticks)?.set(ran) }
        })
    }
}

/// Runs exactly one tick, for hosts with a fixed step. States are then those of that tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_tick(world: *mut MingleWorld) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.tick()?)) }
}

/// Reads a world's clock and counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_world_state(
    world: *const MingleWorld,
    state: *mut MingleWorldState,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            Out::sized("state", state, item_size)?.set(MingleWorldState {
                ticks: world.ticks(),
                time: world.time(),
                agent_count: world.agent_count(),
                unread_event_count: world.events().len(),
            })
        })
    }
}

/// Reads a world's settings as they are now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_world_settings(
    world: *const MingleWorld,
    settings: *mut MingleWorldDef,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| Out::sized("settings", settings, item_size)?.set(world.settings()))
    }
}

/// Changes the `detail_distance` of `MingleWorldDef`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_detail_distance(
    world: *mut MingleWorld,
    detail_distance: f32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.set_detail_distance(unless_zero(detail_distance))?)) }
}

/// Changes the `route_budget` of `MingleWorldDef`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_route_budget(
    world: *mut MingleWorld,
    route_budget: u32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.set_route_budget(route_budget)?)) }
}

/// Does now, as behind a loading screen, the work that later ticks would spread out. It builds the
/// navigation mesh for the present agents' sizes, and finds every route that their orders need. No
/// time passes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_finish_pending_work(world: *mut MingleWorld) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            world.finish_pending_work();
            Ok(())
        })
    }
}

/// Keeps to the platform's baseline instructions, where the default is the widest that the
/// processor has. The bits are the same either way: this is how a test can show it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_portable_math(
    world: *mut MingleWorld,
    is_portable: MingleBool,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| is_portable.read("is_portable").map(|it| world.set_portable_math(it)))
    }
}
