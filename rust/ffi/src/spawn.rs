//! Spawning agents as a group.

use std::sync::LazyLock;

use mingle::{SpawnDef, Spawned, limits};

use crate::agent_def::MingleAgentDef;
use crate::boundary::{List, MingleWorld, Out, change, growable, init, input};
use crate::group_def::MingleGroupDef;
use crate::status::{MingleStatus, Result};
use crate::values::{MingleAgentId, MingleGroupId};

/// The agents to spawn as a group.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleSpawnDef {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// How many, up to `MINGLE_LIMIT_MEMBERS`; default 3.
    pub size: u32,
    /// The kinds of agent, each used once before any repeats. Their poses and goals are ignored.
    /// The default is one default agent.
    pub types: *const MingleAgentDef,
    /// With 0 nobody is spawned, and `MINGLE_EVENT_KIND_NOBODY_SPAWNED` says so.
    pub type_count: usize,
}
growable!(MingleSpawnDef, from struct_size to type_count);

/// An agent that was spawned in a group.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleSpawned {
    /// The new agent.
    pub agent: MingleAgentId,
    /// Its place in the `types` of `MingleSpawnDef`.
    pub type_index: u64,
}
growable!(MingleSpawned, up to type_index);

struct DefaultType(MingleAgentDef);

// SAFETY: it is never changed, and its pointers are null.
unsafe impl Sync for DefaultType {}
// SAFETY: as above.
unsafe impl Send for DefaultType {}

impl Default for MingleSpawnDef {
    fn default() -> Self {
        static TYPE: LazyLock<DefaultType> =
            LazyLock::new(|| DefaultType(MingleAgentDef::default()));
        Self { struct_size: size_of::<Self>() as u32, size: 3, types: &TYPE.0, type_count: 1 }
    }
}

impl MingleSpawnDef {
    /// Its pointers must keep the pointer contract.
    pub(crate) unsafe fn read(self) -> Result<SpawnDef> {
        let mut spawn = SpawnDef::of(self.size as usize);
        // SAFETY: the pointer contract.
        spawn.types = unsafe {
            let types = input::definitions("types", self.types, self.type_count, limits::AGENTS)?;
            types.into_iter().map(|kind| kind.read()).collect::<Result<_>>()?
        };
        Ok(spawn)
    }
}

impl From<Spawned> for MingleSpawned {
    fn from(spawned: Spawned) -> Self {
        Self { agent: spawned.agent.to_bits(), type_index: spawned.type_index as u64 }
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_spawn_def_init(
    spawn: *mut MingleSpawnDef,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(spawn, item_size, MingleSpawnDef::default) }
}

/// Adds a group, whose `def` lists no members, and new agents who stand on its slots. It lists them
/// in `spawned`, which needs room for the whole size. If `spawned` and `count` are both null, they
/// are not listed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_spawn_group(
    world: *mut MingleWorld,
    def: *const MingleGroupDef,
    spawn: *const MingleSpawnDef,
    group: *mut MingleGroupId,
    spawned: *mut MingleSpawned,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let out = Out::new("group", group)?;
            let def = input::definition("def", def)?.read()?;
            let spawn = input::definition("spawn", spawn)?.read()?;
            let is_listed = !(spawned.is_null() && count.is_null());
            let list =
                is_listed.then(|| List::sized(spawned, item_size, capacity, count)).transpose()?;
            // A size over the limit is the core's to refuse.
            if let Some(list) = list.as_ref().filter(|_| spawn.size <= limits::MEMBERS) {
                list.require(spawn.size)?;
            }
            let (group, agents) = world.spawn_group(&def, &spawn)?;
            out.set(group.to_bits())?;
            list.map_or(Ok(()), |list| list.fill(agents.len(), agents))
        })
    }
}
