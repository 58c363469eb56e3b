//! Users: the players, whom Mingle observes and never moves.

use mingle::{Presence, User, UserDef, UserId};

use crate::boundary::{
    Choice, List, MingleWorld, Out, change, choice, growable, init, input, inspect,
};
use crate::status::{MingleStatus, Result};
use crate::values::{MingleBool, MingleUserId, MingleVec2, MingleVec3};

/// How much room a user takes. Groups notice users of every presence.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MinglePresence(pub u32);

impl MinglePresence {
    /// Takes no space: agents walk through.
    pub const SPECTATOR: MinglePresence = MinglePresence(0);
    /// Owns markers and is walked round, but costs nobody comfort.
    pub const BIO_CROWDS: MinglePresence = MinglePresence(1);
    /// Counts against comfort too, so that reserved agents give it room.
    pub const NORMAL_LIFE: MinglePresence = MinglePresence(2);
}
choice!(MinglePresence for Presence:
    SPECTATOR = Spectator, BIO_CROWDS = BioCrowds, NORMAL_LIFE = NormalLife);

/// A user to add.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleUserDef {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// Default `MINGLE_PRESENCE_SPECTATOR`.
    pub presence: MinglePresence,
    /// Where the feet are.
    pub position: MingleVec3,
    /// Degrees from +x toward +y.
    pub facing: f32,
    /// In metres, from 0.05 to 2; default 0.25.
    pub radius: f32,
    /// How far above the feet agents look, in metres, from 0 to 4; default 1.6.
    pub eye_height: f32,
    /// Unused.
    pub padding: u32,
    /// Any number of the host's, kept in snapshots.
    pub tag: u64,
}
growable!(MingleUserDef, from struct_size to tag);

/// A user as the world knows it.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleUser {
    /// Which user it is.
    pub id: MingleUserId,
    /// The host's number from `MingleUserDef`.
    pub tag: u64,
    /// Where the feet are.
    pub position: MingleVec3,
    /// Metres a second, derived from the reported positions.
    pub velocity: MingleVec2,
    /// Degrees from +x toward +y, as last reported.
    pub facing: f32,
    /// In metres.
    pub radius: f32,
    /// How far above the feet agents look, in metres.
    pub eye_height: f32,
    /// How much room it takes.
    pub presence: MinglePresence,
    /// Whether the host has reported that it speaks.
    pub speaking: MingleBool,
    /// Unused.
    pub padding: u32,
}
growable!(MingleUser, up to padding);

impl Default for MingleUserDef {
    fn default() -> Self {
        let UserDef { position, facing, presence, radius, eye_height, tag, .. } =
            UserDef::default();
        let (struct_size, presence, position) =
            (size_of::<Self>() as u32, presence.into(), position.into());
        Self { struct_size, presence, position, facing, radius, eye_height, padding: 0, tag }
    }
}

impl MingleUserDef {
    pub(crate) fn read(self) -> Result<UserDef> {
        let mut def = UserDef::at(self.position.into());
        def.presence = self.presence.read("presence")?;
        (def.facing, def.radius, def.eye_height) = (self.facing, self.radius, self.eye_height);
        def.tag = self.tag;
        Ok(def)
    }
}

impl From<(UserId, &User)> for MingleUser {
    fn from((id, user): (UserId, &User)) -> Self {
        Self {
            id: id.to_bits(),
            tag: user.tag,
            position: user.position.into(),
            velocity: user.velocity.into(),
            facing: user.facing,
            radius: user.radius,
            eye_height: user.eye_height,
            presence: user.presence.into(),
            speaking: user.speaking.into(),
            padding: 0,
        }
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_user_def_init(
    def: *mut MingleUserDef,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(def, item_size, MingleUserDef::default) }
}

/// Adds a user.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_add_user(
    world: *mut MingleWorld,
    def: *const MingleUserDef,
    user: *mut MingleUserId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let out = Out::new("user", user)?;
            out.set(world.add_user(&input::definition("def", def)?.read()?)?.to_bits())
        })
    }
}

/// Removes a user. Its state machines wind down to idle at once, through their usual events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_remove_user(
    world: *mut MingleWorld,
    user: MingleUserId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.remove_user(user.read("user")?)?)) }
}

/// Reports where a user is, and which way it faces, in degrees. Call it before each step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_move_user(
    world: *mut MingleWorld,
    user: MingleUserId,
    position: MingleVec3,
    facing: f32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| Ok(world.move_user(user.read("user")?, position.into(), facing)?))
    }
}

/// Like `mingle_move_user`, but the jump does not count as speed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_teleport_user(
    world: *mut MingleWorld,
    user: MingleUserId,
    position: MingleVec3,
    facing: f32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            Ok(world.teleport_user(user.read("user")?, position.into(), facing)?)
        })
    }
}

/// Changes how much room a user takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_user_presence(
    world: *mut MingleWorld,
    user: MingleUserId,
    presence: MinglePresence,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            Ok(world.set_user_presence(user.read("user")?, presence.read("presence")?)?)
        })
    }
}

/// Changes how far above a user's feet agents look, as when a player crouches; from 0 to 4 metres.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_user_eye_height(
    world: *mut MingleWorld,
    user: MingleUserId,
    eye_height: f32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.set_user_eye_height(user.read("user")?, eye_height)?)) }
}

/// Reports whether a user speaks. The groups that it has joined fall silent and look at it. So do
/// lone agents nearby to whom it speaks, who turn if they must.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_user_speaking(
    world: *mut MingleWorld,
    user: MingleUserId,
    speaking: MingleBool,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            Ok(world.set_user_speaking(user.read("user")?, speaking.read("speaking")?)?)
        })
    }
}

/// Reads one user.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_user(
    world: *const MingleWorld,
    user: MingleUserId,
    state: *mut MingleUser,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let user = user.read("user")?;
            Out::sized("state", state, item_size)?.set((user, world.user(user)?))
        })
    }
}

/// Lists every user.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_users(
    world: *const MingleWorld,
    users: *mut MingleUser,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            List::sized(users, item_size, capacity, count)?
                .fill(world.users().count(), world.users())
        })
    }
}
