//! Sources, which add agents.

use std::ptr::null;

use mingle::{SourceDef, SourceId, SourceState, limits};

use crate::agent_def::{MingleControl, MingleRouting, MingleTraits};
use crate::boundary::{Choice, List, MingleWorld, Out, change, growable, init, input, inspect};
use crate::goal::{MingleArea, MingleGoal};
use crate::status::{MingleStatus, Result};
use crate::values::MingleSourceId;

/// A source to add: a patch of floor on which agents appear.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleSourceDef {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// The mean number of agents a second, from 0.0001 to 1,000; default 1.
    pub rate: f32,
    /// Where agents appear, on spots that are free. It has no default.
    pub area: MingleArea,
    /// The height of that floor, in metres; default 0.
    pub floor_height: f64,
    /// The world's time after which it adds nobody, in seconds; 0, the default, for never.
    pub until: f64,
    /// The most of its agents that are alive at once; 0, the default, for no limit.
    pub most: u32,
    /// Default `MINGLE_CONTROL_MINGLE`.
    pub control: MingleControl,
    /// Default `MINGLE_ROUTING_MINGLE`.
    pub routing: MingleRouting,
    /// Unused.
    pub padding: u32,
    /// Any number of the host's, which its agents get too; default 0.
    pub tag: u64,
    /// Its agents' bodies and personalities; null for the defaults.
    pub traits: *const MingleTraits,
    /// Unless this is null, each number is drawn evenly between its value in `traits` and here.
    pub varied_to: *const MingleTraits,
    /// Its agents' goal; null to stay. It adds nobody while this names something that was removed.
    pub goal: *const MingleGoal,
    /// The sizes of its parties, each from 1 to `MINGLE_LIMIT_PARTY`, one of which is drawn for each.
    /// A party's leader has the goal, and the others follow.
    pub party: *const u32,
    /// How many sizes `party` has, up to `MINGLE_LIMIT_MEMBERS`. With 0, agents come alone.
    pub party_size_count: usize,
}
growable!(MingleSourceDef, from struct_size to party_size_count);

/// A source as it is now.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleSourceState {
    /// Which source it is.
    pub id: MingleSourceId,
    /// The host's number from `MingleSourceDef`.
    pub tag: u64,
    /// How many agents it has added.
    pub added: u64,
    /// How many of those are still in the world.
    pub alive: u32,
    /// Unused.
    pub padding: u32,
}
growable!(MingleSourceState, up to padding);

impl Default for MingleSourceDef {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>() as u32,
            rate: 1.0,
            area: MingleArea::default(),
            floor_height: 0.0,
            until: 0.0,
            most: 0,
            control: MingleControl::MINGLE,
            routing: MingleRouting::MINGLE,
            padding: 0,
            tag: 0,
            traits: null(),
            varied_to: null(),
            goal: null(),
            party: null(),
            party_size_count: 0,
        }
    }
}

impl MingleSourceDef {
    /// Its pointers must keep the pointer contract.
    pub(crate) unsafe fn read(self) -> Result<SourceDef> {
        let mut def = SourceDef::new(self.area.read()?, self.rate);
        (def.floor_height, def.tag) = (self.floor_height, self.tag);
        def.until = (self.until != 0.0).then_some(self.until);
        def.most = (self.most != 0).then_some(self.most);
        def.control = self.control.read("control")?;
        def.routing = self.routing.read("routing")?;
        // SAFETY: the pointer contract.
        unsafe {
            def.traits = input::definition_or_default(self.traits)?.read()?;
            def.varied_to =
                input::optional_definition(self.varied_to)?.map(MingleTraits::read).transpose()?;
            def.goal = input::definition_or_default(self.goal)?.read()?;
            def.party = input::items("party", self.party, self.party_size_count, limits::MEMBERS)?;
        }
        Ok(def)
    }
}

impl From<(SourceId, SourceState<'_>)> for MingleSourceState {
    fn from((id, source): (SourceId, SourceState<'_>)) -> Self {
        let SourceState { def, added, alive, .. } = source;
        Self { id: id.to_bits(), tag: def.tag, added, alive, padding: 0 }
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_source_def_init(
    def: *mut MingleSourceDef,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(def, item_size, MingleSourceDef::default) }
}

/// Adds a source, unless its area has no ground. Each agent that it adds raises
/// `MINGLE_EVENT_KIND_ENTERED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_add_source(
    world: *mut MingleWorld,
    def: *const MingleSourceDef,
    source: *mut MingleSourceId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let out = Out::new("source", source)?;
            out.set(world.add_source(&input::definition("def", def)?.read()?)?.to_bits())
        })
    }
}

/// Removes a source. Its agents go on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_remove_source(
    world: *mut MingleWorld,
    source: MingleSourceId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.remove_source(source.read("source")?)?)) }
}

/// Reads one source's state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_source(
    world: *const MingleWorld,
    source: MingleSourceId,
    state: *mut MingleSourceState,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let id = source.read("source")?;
            Out::sized("state", state, item_size)?.set((id, world.source(id)?))
        })
    }
}

/// Lists every source's state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_sources(
    world: *const MingleWorld,
    sources: *mut MingleSourceState,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            List::sized(sources, item_size, capacity, count)?
                .fill(world.sources().count(), world.sources())
        })
    }
}
