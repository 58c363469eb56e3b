//! The public types by which the host defines a group and reads its state.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::speech::DialogueStatus;
use crate::agent::AgentDef;
use crate::base::check;
use crate::base::error::{Error, Result};
use crate::base::ids::AgentId;

/// How a group stands, and when it notices a user. `D` is a user's horizontal distance from the
/// ring. `gaze_distance > join_distance >= still_standing_variance` must hold.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GroupSettings {
    /// Metres between neighbours on the ring, more than any member's width; default 1.4.
    pub conversation_distance: f32,
    /// Below this `D`, in metres, the group notices a user; default 2.2.
    pub gaze_distance: f32,
    /// Below this `D`, in metres, a user who faces the group joins it; default 1.
    pub join_distance: f32,
    /// How many metres further a joined user may drift; default 1.
    pub still_standing_variance: f32,
    /// A user who faces within this many degrees of the centre is oriented; default 30.
    pub to_group_threshold: f32,
    /// From 0, the default, for a perfect ring, to 1 for slots up to 8 cm and 10° off it.
    pub irregularity: f32,
    /// Whether the ring opens a gap toward a joined user; default true.
    pub opens_for_users: bool,
    /// Whether members take turns to speak while no dialogue plays; default false.
    pub small_talk: bool,
    /// Whether agents with [`Goal::Mingle`](crate::Goal::Mingle) may join unasked; default true.
    pub welcomes_minglers: bool,
    /// About the share of the time that a listener looks at the speaker, from 0 to 1; default 0.66.
    pub gaze_at_speaker: f32,
    /// About the share of the time that a speaker looks at listeners, from 0 to 1; default 0.56.
    pub gaze_at_listeners: f32,
    /// About the share of the time that a listener looks at a silent user, from 0 to 1; default 0.15.
    pub gaze_at_user: f32,
    /// A leaving user joins again after facing the group for this many seconds from within
    /// `join_distance`, from 0.1 to 3600. With `None`, the default, the user must first go away.
    pub rejoin_seconds: Option<f32>,
    /// Whether turns that are not lines raise [`TurnStarted`](crate::EventKind::TurnStarted) and
    /// [`TurnEnded`](crate::EventKind::TurnEnded); default false.
    pub announces_turns: bool,
}

impl Default for GroupSettings {
    fn default() -> Self {
        Self {
            conversation_distance: 1.4,
            gaze_distance: 2.2,
            join_distance: 1.0,
            still_standing_variance: 1.0,
            to_group_threshold: 30.0,
            irregularity: 0.0,
            opens_for_users: true,
            small_talk: false,
            welcomes_minglers: true,
            gaze_at_speaker: 0.66,
            gaze_at_listeners: 0.56,
            gaze_at_user: 0.15,
            rejoin_seconds: None,
            announces_turns: false,
        }
    }
}

impl GroupSettings {
    /// Members stand as real people do: 0.85 m apart, and not quite on a circle.
    pub fn natural() -> Self {
        Self { conversation_distance: 0.85, irregularity: 0.7, ..Self::default() }
    }

    /// The radius of the ring of this many members, in metres.
    pub fn ring_radius(&self, members: usize) -> f32 {
        let half_angle = std::f32::consts::PI / members.max(2) as f32;
        self.conversation_distance / (2.0 * libm::sinf(half_angle))
    }

    /// Checks every value, as giving the settings to a group without members would.
    ///
    /// # Errors
    /// [`Error::Invalid`] names the first bad value.
    pub fn check(&self) -> Result<()> {
        let Self { gaze_distance: gaze, join_distance: join, .. } = *self;
        let variance = self.still_standing_variance;
        check::within("conversation_distance", self.conversation_distance, 0.15..=10.0)?;
        check::within("gaze_distance", gaze, 0.0..=100.0)?;
        check::within("join_distance", join, 0.0..=100.0)?;
        check::within("still_standing_variance", variance, 0.0..=100.0)?;
        check::within("to_group_threshold", self.to_group_threshold, 0.0..=180.0)?;
        check::within("irregularity", self.irregularity, 0.0..=1.0)?;
        check::within("gaze_at_speaker", self.gaze_at_speaker, 0.0..=1.0)?;
        check::within("gaze_at_listeners", self.gaze_at_listeners, 0.0..=1.0)?;
        check::within("gaze_at_user", self.gaze_at_user, 0.0..=1.0)?;
        check::within("rejoin_seconds", self.rejoin_seconds.unwrap_or(1.0), 0.1..=3600.0)?;
        if gaze <= join {
            let problem = format!("must exceed join_distance {join}, but is {gaze}");
            return Err(Error::invalid("gaze_distance", problem));
        }
        if join < variance {
            let problem =
                format!("must be at least still_standing_variance {variance}, but is {join}");
            return Err(Error::invalid("join_distance", problem));
        }
        Ok(())
    }

    /// Whether a body of this radius fits on the ring between two of the same size.
    pub(in crate::social) fn has_room_for(&self, radius: f32) -> bool {
        self.conversation_distance > 2.0 * radius
    }

    pub(crate) fn check_room_for(&self, radius: f32) -> Result<()> {
        if self.has_room_for(radius) {
            return Ok(());
        }
        let (apart, width) = (self.conversation_distance, 2.0 * radius);
        let problem = format!("must exceed a body's width of {width}, but is {apart}");
        Err(Error::invalid("conversation_distance", problem))
    }
}

/// A group to add.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct GroupDef {
    /// The centre of the ring, on the ground.
    pub position: DVec3,
    /// How the group stands, and when it notices a user.
    pub settings: GroupSettings,
    /// Agents that are in no other group. They become members at once, and walk to their slots.
    pub members: Vec<AgentId>,
    /// A number for the host's own use, kept in snapshots.
    pub tag: u64,
}

impl GroupDef {
    /// The default group, without members, at `position`.
    pub fn at(position: DVec3) -> Self {
        Self { position, ..Self::default() }
    }

    /// The same group with these members.
    #[must_use]
    pub fn with_members(self, members: impl IntoIterator<Item = AgentId>) -> Self {
        Self { members: members.into_iter().collect(), ..self }
    }
}

/// The agents to spawn as a group.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct SpawnDef {
    /// The number of agents.
    pub size: usize,
    /// The kinds of agent, each used once before any repeats. Their poses and goals are ignored.
    pub types: Vec<AgentDef>,
}

impl SpawnDef {
    /// This many default agents.
    pub fn of(size: usize) -> Self {
        Self { size, types: vec![AgentDef::default()] }
    }
}

/// An agent that was spawned in a group.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spawned {
    /// The new agent.
    pub agent: AgentId,
    /// The index of the agent's type in [`SpawnDef::types`].
    pub type_index: usize,
}

/// A group as it is now.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct GroupState<'a> {
    /// The centre of the ring, or of the walking formation.
    pub position: DVec3,
    /// The ring's radius, in metres.
    pub radius: f32,
    /// How the group stands, and when it notices a user.
    pub settings: GroupSettings,
    /// The members, in the order in which they joined.
    pub members: &'a [AgentId],
    /// The member who speaks a line or has the turn in small talk.
    pub speaker: Option<AgentId>,
    /// How far the group's dialogue has got.
    pub dialogue: DialogueStatus,
    /// Whether the group has been sent somewhere, and is on its way.
    pub is_walking: bool,
    /// Whether mingling agents made the group. Such a group ends when fewer than two remain.
    pub is_spontaneous: bool,
    /// The host's number from [`GroupDef::tag`].
    pub tag: u64,
}
