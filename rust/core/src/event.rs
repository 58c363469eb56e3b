//! What happened, queued until the host reads it.

use std::collections::VecDeque;

use glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::agent::StuckReason;
use crate::agent::UserState;
use crate::base::clock::Clock;
use crate::base::ids::{AgentId, GroupId, LinkId, UserId};

/// Something that happened. Its ids may have been removed since.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// Simulated seconds since the world began.
    pub time: f64,
    /// What it was.
    pub kind: EventKind,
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
    /// `agent` has reached its [`Goal::GoTo`](crate::Goal::GoTo), and stands still.
    Arrived { agent: AgentId },
    /// `agent` has reached its [`Goal::Exit`](crate::Goal::Exit), and was removed.
    Exited { agent: AgentId },
    /// `agent` cannot get on. It keeps its goal, and goes on if the cause passes.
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
    /// A walking group cannot get on, and forms its ring where it is.
    GroupStuck { group: GroupId, reason: StuckReason },
    /// A group was to be spawned from an empty list of types, so nobody was.
    NobodySpawned { group: GroupId },
    /// `agent` has stepped onto `link`, and will come off at `to`. If the link has no
    /// [`seconds`](crate::LinkDef::seconds), play the crossing and then call
    /// [`World::finish_link`](crate::World::finish_link).
    LinkEntered { agent: AgentId, link: LinkId, to: DVec3 },
    /// `agent` has come off `link`.
    LinkLeft { agent: AgentId, link: LinkId },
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

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Events {
    pub unread: VecDeque<Event>,
}

impl Events {
    pub(crate) fn push(&mut self, clock: Clock, kind: EventKind) {
        self.unread.push_back(Event { time: clock.seconds(), kind });
    }
}
