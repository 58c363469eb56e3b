//! What happened, as one flat struct.

use std::ffi::c_char;

use mingle::{AgentId, Event, EventKind, GroupId, JoinFailure, PlaceId, UseFailure};

use crate::agent_state::MingleStuckReason;
use crate::boundary::{Texts, choice, growable};
use crate::group_state::MingleUserState;
use crate::values::{
    MingleAgentId, MingleGroupId, MingleLinkId, MinglePlaceId, MingleSourceId, MingleUserId,
    MingleVec3,
};

/// The kinds of `MingleEvent`. Each comment names the fields that count.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleEventKind(pub u32);

impl MingleEventKind {
    /// The state machine of `group` and `user` went to `user_state`.
    pub const USER_STATE: MingleEventKind = MingleEventKind(1);
    /// `agent` became a member of `group`.
    pub const JOINED: MingleEventKind = MingleEventKind(2);
    /// `agent` is no longer a member of `group`.
    pub const LEFT: MingleEventKind = MingleEventKind(3);
    /// `agent` has given up walking to `group`, because of `join_failure`.
    pub const JOIN_FAILED: MingleEventKind = MingleEventKind(4);
    /// `agent` begins `line` of the dialogue of `group`.
    pub const LINE_STARTED: MingleEventKind = MingleEventKind(5);
    /// `agent` of `group` has spoken `line` to its end.
    pub const LINE_FINISHED: MingleEventKind = MingleEventKind(6);
    /// `agent` of `group` broke off `line`: stop its sound.
    pub const LINE_INTERRUPTED: MingleEventKind = MingleEventKind(7);
    /// The dialogue of `group`, which does not loop, has played its last line.
    pub const DIALOGUE_FINISHED: MingleEventKind = MingleEventKind(8);
    /// The dialogue of `group` will need `file`: start loading it.
    pub const PRELOAD: MingleEventKind = MingleEventKind(9);
    /// `agent` has reached the point that it was to go to, approach or flee to.
    pub const ARRIVED: MingleEventKind = MingleEventKind(10);
    /// `agent` has reached its exit, and was removed.
    pub const EXITED: MingleEventKind = MingleEventKind(11);
    /// `agent` cannot make progress, because of `stuck_reason`. It goes on if the cause passes.
    pub const STUCK: MingleEventKind = MingleEventKind(12);
    /// `agent` wants a route to `point`. Answer with `mingle_set_route` or `mingle_refuse_route`.
    pub const ROUTE_WANTED: MingleEventKind = MingleEventKind(13);
    /// Mingling agents have made `group`. Their joining follows.
    pub const GROUP_FORMED: MingleEventKind = MingleEventKind(14);
    /// `group`, which mingling agents made, has broken up and was removed.
    pub const GROUP_ENDED: MingleEventKind = MingleEventKind(15);
    /// `group` has walked to the end of its way, and forms its ring again.
    pub const GROUP_ARRIVED: MingleEventKind = MingleEventKind(16);
    /// `group` cannot walk on, because of `stuck_reason`, and forms its ring where it is.
    pub const GROUP_STUCK: MingleEventKind = MingleEventKind(17);
    /// `group` was to be spawned from an empty list of types, so nobody was.
    pub const NOBODY_SPAWNED: MingleEventKind = MingleEventKind(18);
    /// `agent` has stepped onto `link`, and will come off at `point`. If the link has no `seconds`,
    /// play the crossing and then call `mingle_finish_link`.
    pub const LINK_ENTERED: MingleEventKind = MingleEventKind(19);
    /// `agent` has come off `link`.
    pub const LINK_LEFT: MingleEventKind = MingleEventKind(20);
    /// The dialogue of `group` has paused, and will go on with `line`.
    pub const DIALOGUE_PAUSED: MingleEventKind = MingleEventKind(21);
    /// The dialogue of `group` is no longer paused, and `line` follows.
    pub const DIALOGUE_RESUMED: MingleEventKind = MingleEventKind(22);
    /// `agent` begins a turn of small talk, or was marked as speaking, in a `group` that announces turns.
    pub const TURN_STARTED: MingleEventKind = MingleEventKind(23);
    /// That turn of `agent` in `group` is over.
    pub const TURN_ENDED: MingleEventKind = MingleEventKind(24);
    /// `user` has walked into `agent`. It is raised once for each contact.
    pub const BUMPED: MingleEventKind = MingleEventKind(25);
    /// `agent` has joined the queue of `place`. So many are `ahead` of it.
    pub const QUEUED: MingleEventKind = MingleEventKind(26);
    /// `agent` has reached `slot` of `place`, and takes its facing and posture.
    pub const SLOT_TAKEN: MingleEventKind = MingleEventKind(27);
    /// `agent` no longer uses `slot` of `place`.
    pub const SLOT_LEFT: MingleEventKind = MingleEventKind(28);
    /// `agent` has given up on `place` because of `use_failure`, and released its claim.
    pub const USE_FAILED: MingleEventKind = MingleEventKind(29);
    /// `source` has added `agent`.
    pub const ENTERED: MingleEventKind = MingleEventKind(30);
    /// The leader whom `agent` followed was removed, so its goal is now to stay.
    pub const LEADER_LOST: MingleEventKind = MingleEventKind(31);
}

/// Why an agent could not use a place.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleUseFailure(pub u32);

impl MingleUseFailure {
    /// It did not fail.
    pub const NONE: MingleUseFailure = MingleUseFailure(0);
    /// There is no way to the slot or the queue.
    pub const UNREACHABLE: MingleUseFailure = MingleUseFailure(1);
    /// Something has stood on the slot, or in the way, for many seconds.
    pub const BLOCKED: MingleUseFailure = MingleUseFailure(2);
    /// The place was removed.
    pub const PLACE_REMOVED: MingleUseFailure = MingleUseFailure(3);
}
choice!(MingleUseFailure for UseFailure:
    UNREACHABLE = Unreachable, BLOCKED = Blocked, PLACE_REMOVED = PlaceRemoved);

/// Why an agent could not join a group.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleJoinFailure(pub u32);

impl MingleJoinFailure {
    /// It did not fail.
    pub const NONE: MingleJoinFailure = MingleJoinFailure(0);
    /// The group has all the members that it can hold.
    pub const FULL: MingleJoinFailure = MingleJoinFailure(1);
    /// There is no way to the group.
    pub const UNREACHABLE: MingleJoinFailure = MingleJoinFailure(2);
    /// The group was removed while the agent walked to it.
    pub const GROUP_REMOVED: MingleJoinFailure = MingleJoinFailure(3);
    /// The agent is wider than the group's conversation distance.
    pub const TOO_WIDE: MingleJoinFailure = MingleJoinFailure(4);
}
choice!(MingleJoinFailure for JoinFailure:
    FULL = Full, UNREACHABLE = Unreachable, GROUP_REMOVED = GroupRemoved, TOO_WIDE = TooWide);

/// Something that happened. Fields that its kind does not name are 0 or empty. Its ids may have
/// been removed since, so it carries their tags too.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleEvent {
    /// Simulated seconds since the world began.
    pub time: f64,
    /// What it was.
    pub kind: MingleEventKind,
    /// A line of the dialogue, counted from 0.
    pub line: u32,
    /// The group that it concerns.
    pub group: MingleGroupId,
    /// The agent that it concerns.
    pub agent: MingleAgentId,
    /// The user that it concerns.
    pub user: MingleUserId,
    /// Where a route should lead, or where a link ends.
    pub point: MingleVec3,
    /// The user's new state.
    pub user_state: MingleUserState,
    /// Why the agent or group is stuck.
    pub stuck_reason: MingleStuckReason,
    /// Why the agent could not join.
    pub join_failure: MingleJoinFailure,
    /// Unused.
    pub padding: u32,
    /// A file to load; never null. Valid until the world's events are next taken or peeked at, or
    /// the world is destroyed.
    pub file: *const c_char,
    /// The link that it concerns.
    pub link: MingleLinkId,
    /// The place that it concerns.
    pub place: MinglePlaceId,
    /// The source that it concerns.
    pub source: MingleSourceId,
    /// A slot of the place, counted from 0.
    pub slot: u32,
    /// Why the agent could not use the place.
    pub use_failure: MingleUseFailure,
    /// The tag of `agent`.
    pub agent_tag: u64,
    /// The tag of `user`.
    pub user_tag: u64,
    /// The tag of `group`.
    pub group_tag: u64,
    /// The tag of `link`.
    pub link_tag: u64,
    /// The tag of `place`.
    pub place_tag: u64,
    /// The tag of `source`.
    pub source_tag: u64,
    /// How many agents are ahead in the queue.
    pub ahead: u32,
    /// Unused.
    pub end_padding: u32,
}
growable!(MingleEvent, up to file);

impl MingleEvent {
    pub(crate) fn lent(event: &Event, texts: &mut Texts) -> Self {
        use {EventKind as Core, MingleEventKind as Kind};
        let blank = Self {
            time: event.time,
            file: texts.lend(""),
            agent_tag: event.agent_tag,
            user_tag: event.user_tag,
            group_tag: event.group_tag,
            link_tag: event.link_tag,
            place_tag: event.place_tag,
            source_tag: event.source_tag,
            ..Self::default()
        };
        let of_group = |kind, group: GroupId| Self { kind, group: group.to_bits(), ..blank };
        let of_agent = |kind, agent: AgentId| Self { kind, agent: agent.to_bits(), ..blank };
        let of_member =
            |kind, group, agent: AgentId| Self { agent: agent.to_bits(), ..of_group(kind, group) };
        let of_line = |kind, group, agent, line| Self { line, ..of_member(kind, group, agent) };
        let of_visit = |kind, agent, place: PlaceId, slot| Self {
            place: place.to_bits(),
            slot,
            ..of_agent(kind, agent)
        };
        match event.kind {
            Core::UserState { group, user, state } => Self {
                user: user.to_bits(),
                user_state: state.into(),
                ..of_group(Kind::USER_STATE, group)
            },
            Core::Joined { group, agent } => of_member(Kind::JOINED, group, agent),
            Core::Left { group, agent } => of_member(Kind::LEFT, group, agent),
            Core::JoinFailed { group, agent, reason } => {
                Self { join_failure: reason.into(), ..of_member(Kind::JOIN_FAILED, group, agent) }
            }
            Core::LineStarted { group, agent, line } => {
                of_line(Kind::LINE_STARTED, group, agent, line)
            }
            Core::LineFinished { group, agent, line } => {
                of_line(Kind::LINE_FINISHED, group, agent, line)
            }
            Core::LineInterrupted { group, agent, line } => {
                of_line(Kind::LINE_INTERRUPTED, group, agent, line)
            }
            Core::DialogueFinished { group } => of_group(Kind::DIALOGUE_FINISHED, group),
            Core::Preload { group, ref file } => {
                Self { file: texts.lend(file), ..of_group(Kind::PRELOAD, group) }
            }
            Core::Arrived { agent } => of_agent(Kind::ARRIVED, agent),
            Core::Exited { agent } => of_agent(Kind::EXITED, agent),
            Core::Stuck { agent, reason } => {
                Self { stuck_reason: reason.into(), ..of_agent(Kind::STUCK, agent) }
            }
            Core::RouteWanted { agent, to } => {
                Self { point: to.into(), ..of_agent(Kind::ROUTE_WANTED, agent) }
            }
            Core::GroupFormed { group } => of_group(Kind::GROUP_FORMED, group),
            Core::GroupEnded { group } => of_group(Kind::GROUP_ENDED, group),
            Core::GroupArrived { group } => of_group(Kind::GROUP_ARRIVED, group),
            Core::GroupStuck { group, reason } => {
                Self { stuck_reason: reason.into(), ..of_group(Kind::GROUP_STUCK, group) }
            }
            Core::NobodySpawned { group } => of_group(Kind::NOBODY_SPAWNED, group),
            Core::LinkEntered { agent, link, to } => Self {
                link: link.to_bits(),
                point: to.into(),
                ..of_agent(Kind::LINK_ENTERED, agent)
            },
            Core::LinkLeft { agent, link } => {
                Self { link: link.to_bits(), ..of_agent(Kind::LINK_LEFT, agent) }
            }
            Core::DialoguePaused { group, line } => {
                Self { line, ..of_group(Kind::DIALOGUE_PAUSED, group) }
            }
            Core::DialogueResumed { group, line } => {
                Self { line, ..of_group(Kind::DIALOGUE_RESUMED, group) }
            }
            Core::TurnStarted { group, agent } => of_member(Kind::TURN_STARTED, group, agent),
            Core::TurnEnded { group, agent } => of_member(Kind::TURN_ENDED, group, agent),
            Core::Bumped { agent, user } => {
                Self { user: user.to_bits(), ..of_agent(Kind::BUMPED, agent) }
            }
            Core::Queued { agent, place, ahead } => {
                Self { ahead, ..of_visit(Kind::QUEUED, agent, place, 0) }
            }
            Core::SlotTaken { agent, place, slot } => {
                of_visit(Kind::SLOT_TAKEN, agent, place, slot)
            }
            Core::SlotLeft { agent, place, slot } => of_visit(Kind::SLOT_LEFT, agent, place, slot),
            Core::UseFailed { agent, place, reason } => {
                Self { use_failure: reason.into(), ..of_visit(Kind::USE_FAILED, agent, place, 0) }
            }
            Core::Entered { agent, source } => {
                Self { source: source.to_bits(), ..of_agent(Kind::ENTERED, agent) }
            }
            Core::LeaderLost { agent } => of_agent(Kind::LEADER_LOST, agent),
            _ => blank,
        }
    }
}
