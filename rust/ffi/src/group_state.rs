//! Groups as the host reads them.

use mingle::{AgentId, DialogueStatus, GroupId, GroupState, UserState};

use crate::boundary::{Choice, List, MingleWorld, Out, choice, growable, inspect};
use crate::group_def::MingleGroupSettings;
use crate::status::MingleStatus;
use crate::values::{MingleAgentId, MingleBool, MingleGroupId, MingleUserId, MingleVec3};

/// Where a user stands with one group.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleUserState(pub u32);

impl MingleUserState {
    /// The group has not noticed the user.
    pub const IDLE: MingleUserState = MingleUserState(0);
    /// The two nearest members glance at the user.
    pub const GAZING: MingleUserState = MingleUserState(1);
    /// The user has joined: every member looks at them, and the ring opens.
    pub const IN_GROUP: MingleUserState = MingleUserState(2);
    /// The user has turned away, and must go further off before they can be noticed again.
    pub const LEAVING: MingleUserState = MingleUserState(3);
}
choice!(MingleUserState for UserState:
    IDLE = Idle, GAZING = Gazing, IN_GROUP = InGroup, LEAVING = Leaving);

/// How far a group's dialogue has got.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleDialogueStatus(pub u32);

impl MingleDialogueStatus {
    /// It has not started, or has no lines.
    pub const STOPPED: MingleDialogueStatus = MingleDialogueStatus(0);
    /// It is between lines, or waits for people.
    pub const WAITING: MingleDialogueStatus = MingleDialogueStatus(1);
    /// A line is being spoken.
    pub const PLAYING: MingleDialogueStatus = MingleDialogueStatus(2);
    /// It has played its last line, and does not loop.
    pub const FINISHED: MingleDialogueStatus = MingleDialogueStatus(3);
    /// It keeps its place and its cast until it is resumed.
    pub const PAUSED: MingleDialogueStatus = MingleDialogueStatus(4);
}

/// A group as it is now.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleGroupState {
    /// Which group it is.
    pub id: MingleGroupId,
    /// The host's number from `MingleGroupDef`.
    pub tag: u64,
    /// The centre of the ring, or of the walking formation.
    pub position: MingleVec3,
    /// The member who speaks a line or has the turn in small talk, or 0.
    pub speaker: MingleAgentId,
    /// The ring's radius, in metres.
    pub radius: f32,
    /// How many agents belong to it.
    pub member_count: u32,
    /// How far its dialogue has got.
    pub dialogue: MingleDialogueStatus,
    /// The line that is playing, or with which a paused dialogue will go on, counted from 0.
    pub line: u32,
    /// Whether it has been sent somewhere, and is on its way.
    pub is_walking: MingleBool,
    /// Whether mingling agents made it. Such a group ends when fewer than two remain.
    pub is_spontaneous: MingleBool,
}
growable!(MingleGroupState, up to is_spontaneous);

impl From<(GroupId, GroupState<'_>)> for MingleGroupState {
    fn from((id, state): (GroupId, GroupState<'_>)) -> Self {
        let (dialogue, line) = match state.dialogue {
            DialogueStatus::Waiting => (MingleDialogueStatus::WAITING, 0),
            DialogueStatus::Playing { line } => (MingleDialogueStatus::PLAYING, line),
            DialogueStatus::Finished => (MingleDialogueStatus::FINISHED, 0),
            DialogueStatus::Paused { line } => (MingleDialogueStatus::PAUSED, line),
            DialogueStatus::Stopped | _ => (MingleDialogueStatus::STOPPED, 0),
        };
        Self {
            id: id.to_bits(),
            tag: state.tag,
            position: state.position.into(),
            speaker: state.speaker.map_or(0, AgentId::to_bits),
            radius: state.radius,
            member_count: state.members.len() as u32,
            dialogue,
            line,
            is_walking: state.is_walking.into(),
            is_spontaneous: state.is_spontaneous.into(),
        }
    }
}

/// Reads one group's state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_group(
    world: *const MingleWorld,
    group: MingleGroupId,
    state: *mut MingleGroupState,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let group = group.read("group")?;
            Out::sized("state", state, item_size)?.set((group, world.group(group)?))
        })
    }
}

/// Lists every group's state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_groups(
    world: *const MingleWorld,
    states: *mut MingleGroupState,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            List::sized(states, item_size, capacity, count)?
                .fill(world.groups().count(), world.groups())
        })
    }
}

/// Lists a group's members, in the order in which they joined.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_members(
    world: *const MingleWorld,
    group: MingleGroupId,
    members: *mut MingleAgentId,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let ids = world.group(group.read("group")?)?.members;
            List::new(members, capacity, count)?.fill(ids.len(), ids.iter().map(|id| id.to_bits()))
        })
    }
}

/// Reads a group's settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_group_settings(
    world: *const MingleWorld,
    group: MingleGroupId,
    settings: *mut MingleGroupSettings,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let group = world.group(group.read("group")?)?;
            Out::sized("settings", settings, item_size)?.set(group.settings)
        })
    }
}

/// Says where a user stands with a group.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_user_state(
    world: *const MingleWorld,
    group: MingleGroupId,
    user: MingleUserId,
    state: *mut MingleUserState,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            Out::new("state", state)?
                .set(world.user_state(group.read("group")?, user.read("user")?)?)
        })
    }
}
