//! Groups, their dialogues and walks, and gaze.

use minicbor::{Decode, Encode};

use super::{Gender, Id, Point, Tick, Vector};

/// Each agent's membership, and whether it speaks, follow from the groups.
#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Group {
    #[n(0)] pub position: Point,
    #[cbor(n(1), default)] pub settings: GroupSettings,
    #[cbor(n(2), default)] pub tag: u64,
    #[cbor(n(3), default)] pub is_spontaneous: bool,
    /// In the order in which they joined.
    #[cbor(n(4), default)] pub members: Vec<Id>,
    #[cbor(n(5), default)] pub joiners: Vec<Joiner>,
    /// The slots that members have been sent to. Keeping them lets settled members stand still.
    #[cbor(n(6), default)] pub slots: Vec<RingSlot>,
    /// Whether the slots suit the members, walls and neighbours as they are now.
    #[cbor(n(7), default)] pub are_slots_current: bool,
    /// The users whose state with the group is not idle.
    #[cbor(n(8), default)] pub engagements: Vec<Engagement>,
    #[cbor(n(9), default)] pub turn: SpeakingTurn,
    #[cbor(n(10), decode_with = "super::strict")] pub playback: Option<Box<Playback>>,
    #[n(11)] pub walk: Option<Box<GroupWalk>>,
    /// Where the group was told to stand, if that is not its position.
    #[n(12)] pub home: Option<Point>,
    #[cbor(n(13), default)] pub orders: Orders,
    /// Only for the group of a place, whose members stay where the place puts them.
    #[n(14)] pub fixed_radius: Option<f32>,
}

/// The host's orders that change nothing if they are repeated.
#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Orders {
    /// All the waypoints of the walk that is under way, or that ended last.
    #[cbor(n(0), default)] pub waypoints: Vec<Point>,
    #[cbor(n(1), default)] pub has_walk_failed: bool,
    #[cbor(n(2), default)] pub failed_joins: Vec<FailedJoin>,
    /// Whether the walk has ended, and its arrival is yet to be announced.
    #[cbor(n(6), default)] pub is_arriving: bool,
    #[n(3)] pub last_move: Option<DestinationMove>,
    /// When the host last gave the waypoints.
    #[cbor(n(4), default)] pub given_at: Tick,
    #[cbor(n(5), default)] pub log: super::OrderLog,
}

/// Where and when the host last moved a walk's destination by more than a tremor.
#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct DestinationMove {
    #[n(0)] pub to: Point,
    #[n(1)] pub at: Tick,
    /// Whether it was a small move soon after another.
    #[n(2)] pub is_continued: bool,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct FailedJoin {
    /// It may name an agent that has been removed.
    #[n(0)] pub agent: Id,
    /// Where the agent stood, if it found no way. Otherwise the group had no room for it.
    #[n(1)] pub gave_up_at: Option<Point>,
    /// When it failed, or was last repeated.
    #[n(2)] pub given_at: Tick,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct GroupSettings {
    #[n(0)] pub conversation_distance: Option<f32>,
    #[n(1)] pub gaze_distance: Option<f32>,
    #[n(2)] pub join_distance: Option<f32>,
    #[n(3)] pub still_standing_variance: Option<f32>,
    /// In degrees.
    #[n(4)] pub to_group_threshold: Option<f32>,
    #[n(5)] pub irregularity: Option<f32>,
    #[n(6)] pub opens_for_users: Option<bool>,
    #[n(7)] pub small_talk: Option<bool>,
    #[n(8)] pub welcomes_minglers: Option<bool>,
    #[n(9)] pub gaze_at_speaker: Option<f32>,
    #[n(10)] pub gaze_at_listeners: Option<f32>,
    #[n(11)] pub gaze_at_user: Option<f32>,
    #[n(12)] pub rejoin_seconds: Option<f32>,
    #[cbor(n(13), default)] pub announces_turns: bool,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Joiner {
    #[n(0)] pub agent: Id,
    /// The group's meeting point when the agent was last directed to it.
    #[n(1)] pub sent_to: Point,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct RingSlot {
    #[n(0)] pub member: Id,
    /// The place on the ring, relative to the centre, before any irregularity.
    #[n(1)] pub place: Vector,
    /// Where the member was sent.
    #[n(2)] pub target: Point,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Engagement {
    #[n(0)] pub user: Id,
    #[n(1)] pub state: UserState,
    /// The bearing at which the ring is open for a user who has joined.
    #[n(2)] pub gap: f32,
    /// The seconds for which a leaving user has stood at the ring and faced it.
    #[cbor(n(3), default)] pub lingering: f32,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub(crate) enum UserState {
    #[default]
    #[n(0)] Idle,
    #[n(1)] Gazing,
    #[n(2)] InGroup,
    #[n(3)] Leaving,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct SpeakingTurn {
    #[n(0)] pub speaker: Option<Id>,
    /// Who will be handed the turn.
    #[n(1)] pub next: Option<Id>,
    /// When the turn began, and when it, or the silence after it, ends.
    #[n(2)] pub since: Tick,
    #[n(3)] pub until: Tick,
    #[cbor(n(4), default)] pub kind: TurnKind,
    #[cbor(n(5), default)] pub addressee: Addressee,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub(crate) enum TurnKind {
    #[default]
    #[n(0)] SmallTalk,
    #[n(1)] Line,
    /// The host has marked the speaker.
    #[n(2)] Marked,
}

/// It may name an agent or a user that has been removed.
#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) enum Addressee {
    #[default]
    #[n(0)] Everyone,
    #[n(1)] Agent(#[n(0)] Id),
    #[n(2)] User(#[n(0)] Id),
}

/// A dialogue, and how far it has been played.
#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Playback {
    #[n(0)] pub script: Dialogue,
    #[n(1)] pub state: PlaybackState,
    /// Line `i` belongs to part `i % cast.len()`.
    #[n(2)] pub cast: Vec<Part>,
    /// The line with which it opens.
    #[cbor(n(3), default)] pub first_line: u32,
    #[cbor(n(4), default)] pub is_paused_by_host: bool,
    #[cbor(n(5), default)] pub attendance: Attendance,
}

/// Whether a user has listened to a dialogue since it started.
#[derive(Debug, Default, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub(crate) enum Attendance {
    #[default]
    #[n(0)] None,
    #[n(1)] Present,
    #[n(2)] Gone,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Dialogue {
    #[n(0)] pub lines: Vec<Line>,
    #[n(1)] pub speakers: u64,
    #[n(2)] pub start: bool,
    #[n(3)] pub looped: bool,
    #[cbor(n(4), default)] pub pauses_while_user_speaks: bool,
    #[cbor(n(5), default)] pub pauses_when_user_leaves: bool,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Line {
    #[n(0)] pub audio: String,
    #[n(1)] pub animation: String,
    #[n(2)] pub gender: Gender,
    #[n(3)] pub seconds: Option<f32>,
    #[cbor(n(4), default)] pub ends_with_sound: bool,
    /// It may name an agent that has been removed.
    #[n(5)] pub speaker: Option<Id>,
    #[cbor(n(6), default)] pub addressee: Addressee,
    #[cbor(n(7), default)] pub pause: f32,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) enum PlaybackState {
    #[default]
    #[n(0)] Stopped,
    /// Started, and waiting for members to stand on their slots.
    #[n(1)] Opening,
    #[n(2)] Between { #[n(0)] line: u32, #[n(1)] from: Tick },
    #[n(3)] Playing { #[n(0)] line: u32, #[n(1)] agent: Id, #[n(2)] until: Tick },
    #[n(4)] Finished,
    #[n(5)] Paused { #[n(0)] line: u32, #[n(1)] from: Tick },
}

#[derive(Debug, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) enum Part {
    #[n(0)] Vacant,
    #[n(1)] Held(#[n(0)] Id),
    /// The agent has another part too, and holds this one until a newcomer comes.
    #[n(2)] Doubled(#[n(0)] Id),
}

/// A group's walk. Its path and formation are planned again on the first tick.
#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct GroupWalk {
    /// The host's waypoints that are yet to be passed, and at least the last.
    #[n(0)] pub waypoints: Vec<Point>,
    /// Whether the group has set out. One that has may be on stairs, a floor below its last
    /// waypoint, which is a reason not to set out.
    #[n(1)] pub has_started: bool,
    #[n(2)] pub speed: f32,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) struct Gaze {
    /// It may name an agent or a user that has been removed.
    #[cbor(n(0), default)] pub target: GazeTarget,
    /// Whether the host has set the target.
    #[cbor(n(1), default)] pub is_commanded: bool,
    /// Whether a wall hides the target.
    #[cbor(n(2), default)] pub is_hidden: bool,
    /// When the agent next chooses a target for itself.
    #[cbor(n(3), default)] pub until: Tick,
    /// The yaw and pitch of a gaze at nothing.
    #[cbor(n(4), default)] pub idle_angles: Vector,
    /// The torso's yaw, the head's yaw and pitch, and the whole gaze's yaw and pitch, as the host
    /// was last shown them.
    #[cbor(n(5), default)] pub joints: [f32; 5],
    /// When the present or next blink is over.
    #[cbor(n(6), default)] pub blink_ends_at: Tick,
}

#[derive(Debug, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub(crate) enum GazeTarget {
    #[default]
    #[n(0)] Nothing,
    #[n(1)] Agent(#[n(0)] Id),
    #[n(2)] User(#[n(0)] Id),
    #[n(3)] Point(#[n(0)] Point),
}
