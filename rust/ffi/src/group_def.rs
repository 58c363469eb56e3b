//! What the host says about a group.

use std::ptr::null;

use mingle::{GroupDef, GroupSettings, limits};

use crate::boundary::{Choice, Out, growable, guard, init, input};
use crate::status::{MingleStatus, Result};
use crate::values::{MingleAgentId, MingleBool, MingleVec3, unless_zero};

/// How a group stands, and when it notices a user. D is a user's horizontal distance from the
/// ring. `gaze_distance > join_distance >= still_standing_variance` must hold.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleGroupSettings {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// Metres between neighbours on the ring, more than any member's width; default 1.4.
    pub conversation_distance: f32,
    /// Below this D, in metres, the group notices a user; default 2.2.
    pub gaze_distance: f32,
    /// Below this D, in metres, a user who faces the group joins it; default 1.
    pub join_distance: f32,
    /// How many metres further a joined user may drift; default 1.
    pub still_standing_variance: f32,
    /// A user who faces within this many degrees of the centre is oriented; default 30.
    pub to_group_threshold: f32,
    /// From 0, the default, for a perfect ring, to 1 for slots up to 8 cm and 10 degrees off it.
    pub irregularity: f32,
    /// Whether the ring opens a gap toward a joined user; default true.
    pub opens_for_users: MingleBool,
    /// Whether members take turns to speak while no dialogue plays; default false.
    pub small_talk: MingleBool,
    /// Whether mingling agents may join unasked; default true.
    pub welcomes_minglers: MingleBool,
    /// About the share of the time that a listener looks at the speaker, from 0 to 1; default 0.66.
    pub gaze_at_speaker: f32,
    /// About the share of the time that a speaker looks at listeners, from 0 to 1; default 0.56.
    pub gaze_at_listeners: f32,
    /// About the share of the time that a listener looks at a silent user, from 0 to 1; default 0.15.
    pub gaze_at_user: f32,
    /// A leaving user joins again after facing the group for this many seconds from within
    /// `join_distance`, from 0.1 to 3600. With 0, the default, the user must first go away.
    pub rejoin_seconds: f32,
    /// Whether turns that are not lines raise `MINGLE_EVENT_KIND_TURN_STARTED` and
    /// `MINGLE_EVENT_KIND_TURN_ENDED`; default false.
    pub announces_turns: MingleBool,
    /// Whether the three shares of gaze count even if all are 0; default true. An initialiser list that
    /// predates them leaves them and this at 0, and they then take their defaults.
    pub has_gaze_shares: MingleBool,
}
growable!(MingleGroupSettings, from struct_size to welcomes_minglers);

/// A group to add.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleGroupDef {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// Unused.
    pub padding: u32,
    /// The centre of the ring, on the ground.
    pub position: MingleVec3,
    /// Any number of the host's, kept in snapshots.
    pub tag: u64,
    /// How it stands, and when it notices a user; null for the defaults.
    pub settings: *const MingleGroupSettings,
    /// Agents in no other group. They belong at once, and walk to their slots.
    pub members: *const MingleAgentId,
    /// From 0, the default, to `MINGLE_LIMIT_MEMBERS`.
    pub member_count: usize,
}
growable!(MingleGroupDef, from struct_size to member_count);

impl From<GroupSettings> for MingleGroupSettings {
    fn from(settings: GroupSettings) -> Self {
        Self {
            struct_size: size_of::<Self>() as u32,
            conversation_distance: settings.conversation_distance,
            gaze_distance: settings.gaze_distance,
            join_distance: settings.join_distance,
            still_standing_variance: settings.still_standing_variance,
            to_group_threshold: settings.to_group_threshold,
            irregularity: settings.irregularity,
            opens_for_users: settings.opens_for_users.into(),
            small_talk: settings.small_talk.into(),
            welcomes_minglers: settings.welcomes_minglers.into(),
            gaze_at_speaker: settings.gaze_at_speaker,
            gaze_at_listeners: settings.gaze_at_listeners,
            gaze_at_user: settings.gaze_at_user,
            rejoin_seconds: settings.rejoin_seconds.unwrap_or(0.0),
            announces_turns: settings.announces_turns.into(),
            has_gaze_shares: true.into(),
        }
    }
}

impl Default for MingleGroupSettings {
    fn default() -> Self {
        GroupSettings::default().into()
    }
}

impl MingleGroupSettings {
    pub(crate) fn read(self) -> Result<GroupSettings> {
        let mut settings = GroupSettings::default();
        settings.conversation_distance = self.conversation_distance;
        settings.gaze_distance = self.gaze_distance;
        settings.join_distance = self.join_distance;
        settings.still_standing_variance = self.still_standing_variance;
        settings.to_group_threshold = self.to_group_threshold;
        settings.irregularity = self.irregularity;
        settings.opens_for_users = self.opens_for_users.read("opens_for_users")?;
        settings.small_talk = self.small_talk.read("small_talk")?;
        settings.welcomes_minglers = self.welcomes_minglers.read("welcomes_minglers")?;
        let shares = [self.gaze_at_speaker, self.gaze_at_listeners, self.gaze_at_user];
        if self.has_gaze_shares.read("has_gaze_shares")? || shares != [0.0; 3] {
            settings.gaze_at_speaker = self.gaze_at_speaker;
            settings.gaze_at_listeners = self.gaze_at_listeners;
            settings.gaze_at_user = self.gaze_at_user;
        }
        settings.rejoin_seconds = unless_zero(self.rejoin_seconds);
        settings.announces_turns = self.announces_turns.read("announces_turns")?;
        Ok(settings)
    }
}

impl Default for MingleGroupDef {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>() as u32,
            padding: 0,
            position: MingleVec3::default(),
            tag: 0,
            settings: null(),
            members: null(),
            member_count: 0,
        }
    }
}

impl MingleGroupDef {
    /// Its pointers must keep the pointer contract.
    pub(crate) unsafe fn read(self) -> Result<GroupDef> {
        let mut def = GroupDef::at(self.position.into());
        def.tag = self.tag;
        // SAFETY: the pointer contract.
        let members: Vec<u64> = unsafe {
            def.settings = input::definition_or_default(self.settings)?.read()?;
            input::items("members", self.members, self.member_count, limits::MEMBERS)?
        };
        def.members =
            members.iter().map(|member| member.read("a member")).collect::<Result<_>>()?;
        Ok(def)
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_group_def_init(
    def: *mut MingleGroupDef,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(def, item_size, MingleGroupDef::default) }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_group_settings_init(
    settings: *mut MingleGroupSettings,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(settings, item_size, MingleGroupSettings::default) }
}

/// Fills in the preset in which members stand as real people do: 0.85 m apart, and not quite on a
/// circle. C and C++ call `mingle_group_settings_natural`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_group_settings_init_natural(
    settings: *mut MingleGroupSettings,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(settings, item_size, || GroupSettings::natural().into()) }
}

/// Checks every value, as giving the settings to a group without members would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_check_group_settings(
    settings: *const MingleGroupSettings,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { guard(|| Ok(input::definition("settings", settings)?.read()?.check()?)) }
}

/// Gives the radius of the ring of this many members, in metres.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_ring_radius(
    settings: *const MingleGroupSettings,
    members: u32,
    radius: *mut f32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        guard(|| {
            let settings = input::definition("settings", settings)?.read()?;
            settings.check()?;
            Out::new("radius", radius)?.set(settings.ring_radius(members as usize))
        })
    }
}
