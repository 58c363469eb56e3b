//! What happened, queued until the host reads it.

mod persist;
mod queue;

use glam::DVec3;
use serde::{Deserialize, Serialize};

pub(crate) use queue::Events;

use crate::agent::StuckReason;
use crate::agent::UserState;
use crate::base::ids::{AgentId, GroupId, LinkId, PlaceId, SourceId, UserId};

/// Something that happened. Its ids may have been removed since, so it carries their tags too.
/// The tag of anything that its kind does not name is 0.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// Simulated seconds since the world began.
    pub time: f64,
    /// What it was.
    pub kind: EventKind,
    /// The tag of its `agent`.
    pub agent_tag: u64,
    /// The tag of its `user`.
    pub user_tag: u64,
    /// The tag of its `group`.
    pub group_tag: u64,
    /// The tag of its `link`.
    pub link_tag: u64,
    /// The tag of its `place`.
    pub place_tag: u64,
    /// The tag of its `source`.
    pub source_tag: u64,
}

/// The kinds of [`Event`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum EventKind {
    /// The state machine of `group` and `user` went to `state`.
    UserState { group: GroupId, user: UserId, state: UserState },
    /// `agent` became a member of `group`.
    Joined { group: GroupId, agent: AgentId },
    /// `agent` is no longer a member of `group`.
    Left { group: GroupId, agent: AgentId },
    /// `agent` has given up walking to `group`.
    JoinFailed { group: GroupId, agent: AgentId, reason: JoinFailure },
    /// `agent` begins the dialogue's `line`, counted from 0.
    LineStarted { group: GroupId, agent: AgentId, line: u32 },
    /// `agent` has spoken `line` to its end.
    LineFinished { group: GroupId, agent: AgentId, line: u32 },
    /// `agent` broke off `line`: stop its sound.
    LineInterrupted { group: GroupId, agent: AgentId, line: u32 },
    /// A dialogue that does not loop has played its last line.
    DialogueFinished { group: GroupId },
    /// The dialogue will need `file`: start loading it.
    Preload { group: GroupId, file: String },
    /// `agent` has reached the point that it was to go to, approach or flee to.
    Arrived { agent: AgentId },
    /// `agent` has reached its [`Goal::Exit`](crate::Goal::Exit), and was removed.
    Exited { agent: AgentId },
    /// `agent` cannot make progress. It keeps its goal, and goes on if the cause passes.
    Stuck { agent: AgentId, reason: StuckReason },
    /// `agent` has [`Routing::Host`](crate::Routing::Host) and wants a route `to` a point. Answer
    /// with [`World::set_route`](crate::World::set_route) or
    /// [`World::refuse_route`](crate::World::refuse_route).
    RouteWanted { agent: AgentId, to: DVec3 },
    /// Mingling agents have made `group`. Their `Joined` events follow.
    GroupFormed { group: GroupId },
    /// A group that mingling agents made has broken up, and was removed.
    GroupEnded { group: GroupId },
    /// A walking group has reached the end of its way, and forms its ring again.
    GroupArrived { group: GroupId },
    /// A walking group cannot make progress, and forms its ring where it is.
    GroupStuck { group: GroupId, reason: StuckReason },
    /// A group was to be spawned from an empty list of types, so nobody was.
    NobodySpawned { group: GroupId },
    /// `agent` has stepped onto `link`, and will come off at `to`. If the link has no
    /// [`seconds`](crate::LinkDef::seconds), play the crossing and then call
    /// [`World::finish_link`](crate::World::finish_link).
    LinkEntered { agent: AgentId, link: LinkId, to: DVec3 },
    /// `agent` has come off `link`.
    LinkLeft { agent: AgentId, link: LinkId },
    /// The dialogue has paused, and will go on with `line`.
    DialoguePaused { group: GroupId, line: u32 },
    /// The dialogue is no longer paused, and `line` follows.
    DialogueResumed { group: GroupId, line: u32 },
    /// `agent` begins a turn of small talk, or was marked as speaking, in a group that
    /// [announces turns](crate::GroupSettings::announces_turns).
    TurnStarted { group: GroupId, agent: AgentId },
    /// That turn of `agent` is over.
    TurnEnded { group: GroupId, agent: AgentId },
    /// `user` has walked into `agent`. It is raised once for each contact.
    Bumped { agent: AgentId, user: UserId },
    /// `agent` has joined the queue of `place`. So many are `ahead` of it.
    Queued { agent: AgentId, place: PlaceId, ahead: u32 },
    /// `agent` has reached `slot` of `place`, counted from 0, and takes its facing and posture.
    SlotTaken { agent: AgentId, place: PlaceId, slot: u32 },
    /// `agent` no longer uses `slot` of `place`.
    SlotLeft { agent: AgentId, place: PlaceId, slot: u32 },
    /// `agent` has given up on `place`, and released its claim.
    UseFailed { agent: AgentId, place: PlaceId, reason: UseFailure },
    /// `source` has added `agent`.
    Entered { agent: AgentId, source: SourceId },
    /// The leader whom `agent` followed was removed, so its goal is now to stay.
    LeaderLost { agent: AgentId },
}

/// Why an agent could not use a place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum UseFailure {
    /// There is no way to the slot or the queue.
    Unreachable,
    /// Something has stood on the slot, or in the way, for many seconds.
    Blocked,
    /// The place was removed.
    PlaceRemoved,
}

/// Why an agent could not join a group.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum JoinFailure {
    /// The group has all the [`MEMBERS`](crate::base::limits::MEMBERS) that it can hold.
    Full,
    /// There is no way to the group.
    Unreachable,
    /// The group was removed while the agent walked to it.
    GroupRemoved,
    /// The agent is wider than the group's conversation distance.
    TooWide,
}
