//! Links: ladders, drops and lifts.

use mingle::glam::DVec3;
use mingle::{LinkDef, LinkId};

use crate::boundary::{
    Choice, List, MingleWorld, Out, change, growable, guard, init, input, inspect,
};
use crate::status::{MingleStatus, Result};
use crate::values::{MingleAgentId, MingleBool, MingleLinkId, MingleVec3};

/// A link to add: a way between two points that ground does not join, such as a ladder, a drop or a
/// lift. It takes one agent at a time, and the others wait near its end.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleLinkDef {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// Whether it leads only from `from` to `to`; default 0.
    pub one_way: MingleBool,
    /// One end. It is snapped to the nearest spot where the agent can stand.
    pub from: MingleVec3,
    /// The other end, at least 5 cm away.
    pub to: MingleVec3,
    /// Whether `seconds` counts. With 0, the default, the host plays each crossing and then calls
    /// `mingle_finish_link`.
    pub has_seconds: MingleBool,
    /// The time in which Mingle moves a body along it, from 0 to 600.
    pub seconds: f32,
    /// Any number of the host's; default 0.
    pub tag: u64,
}
growable!(MingleLinkDef, from struct_size to tag);

/// A link as it was added.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleLink {
    /// Which link it is.
    pub id: MingleLinkId,
    /// The host's number from `MingleLinkDef`.
    pub tag: u64,
    /// One end.
    pub from: MingleVec3,
    /// The other end.
    pub to: MingleVec3,
    /// Whether it leads only from `from` to `to`.
    pub one_way: MingleBool,
    /// Whether Mingle moves a body along it. If not, the host plays each crossing.
    pub has_seconds: MingleBool,
    /// The time that a crossing takes, or 0 if the host plays it.
    pub seconds: f32,
    /// Unused.
    pub padding: u32,
}
growable!(MingleLink, up to padding);

impl Default for MingleLinkDef {
    fn default() -> Self {
        let def = LinkDef::new(DVec3::ZERO, DVec3::ZERO);
        Self {
            struct_size: size_of::<Self>() as u32,
            one_way: def.one_way.into(),
            from: def.from.into(),
            to: def.to.into(),
            has_seconds: def.seconds.is_some().into(),
            seconds: def.seconds.unwrap_or(0.0),
            tag: def.tag,
        }
    }
}

impl MingleLinkDef {
    pub(crate) fn read(self) -> Result<LinkDef> {
        let mut def = LinkDef::new(self.from.into(), self.to.into());
        def.one_way = self.one_way.read("one_way")?;
        def.seconds = self.has_seconds.read("has_seconds")?.then_some(self.seconds);
        def.tag = self.tag;
        Ok(def)
    }
}

impl From<(LinkId, &LinkDef)> for MingleLink {
    fn from((id, def): (LinkId, &LinkDef)) -> Self {
        Self {
            id: id.to_bits(),
            tag: def.tag,
            from: def.from.into(),
            to: def.to.into(),
            one_way: def.one_way.into(),
            has_seconds: def.seconds.is_some().into(),
            seconds: def.seconds.unwrap_or(0.0),
            padding: 0,
        }
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_link_def_init(
    def: *mut MingleLinkDef,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(def, item_size, MingleLinkDef::default) }
}

/// Checks every value, as adding the link would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_check_link_def(def: *const MingleLinkDef) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { guard(|| Ok(input::definition("def", def)?.read()?.check()?)) }
}

/// Adds a link. Routes take it where it is the cheaper way; groups that walk together do not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_add_link(
    world: *mut MingleWorld,
    def: *const MingleLinkDef,
    link: *mut MingleLinkId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let out = Out::new("link", link)?;
            out.set(world.add_link(&input::definition("def", def)?.read()?)?.to_bits())
        })
    }
}

/// Removes a link. An agent that is on it comes off at its exit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_remove_link(
    world: *mut MingleWorld,
    link: MingleLinkId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.remove_link(link.read("link")?)?)) }
}

/// Reads one link.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_link(
    world: *const MingleWorld,
    link: MingleLinkId,
    state: *mut MingleLink,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let id = link.read("link")?;
            Out::sized("state", state, item_size)?.set((id, world.link(id)?))
        })
    }
}

/// Lists every link.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_links(
    world: *const MingleWorld,
    links: *mut MingleLink,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            List::sized(links, item_size, capacity, count)?
                .fill(world.links().count(), world.links())
        })
    }
}

/// Says that an agent has crossed the link that it entered. A body that Mingle moves is put at the
/// exit. It also cuts short a link that has `seconds`. An agent that is on no link is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_finish_link(
    world: *mut MingleWorld,
    agent: MingleAgentId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.finish_link(agent.read("agent")?)?)) }
}
