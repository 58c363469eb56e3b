//! The layout of a version 1 world's groups, gaze and events. The order and type of every field
//! and variant here are the format. Never change them.

use serde::{Deserialize, Serialize};

use super::layout::{Arena, Gender, Id, Point, StuckReason, Tick, Vector};

/// `persons` and `waits` have an item for each entry of the agents' arena, in the same order.
#[derive(Serialize, Deserialize)]
pub(super) struct Society {
    pub groups: Arena<Group>,
    pub persons: Vec<Person>,
    pub waits: Vec<u8>,
    pub diary: Vec<(Tick, Id)>,
    pub changed_ground: Vec<(Point, f32)>,
    pub walls_version: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Group {
    pub position: Point,
    pub radius: f32,
    pub shape: Shape,
    pub members: Vec<Id>,
    pub joiners: Vec<Joiner>,
    pub visits: Vec<Visit>,
    pub floor: Floor,
    pub performance: Option<Box<Performance>>,
    pub journey: Option<Box<Journey>>,
    pub is_spontaneous: bool,
    pub settings: GroupSettings,
    pub footprint: Option<(Point, f32)>,
    pub slots: Vec<Slot>,
    pub tag: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Shape {
    Stale,
    Forming,
    Formed,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Joiner {
    pub agent: Id,
    pub sent_to: Point,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Visit {
    pub user: Id,
    pub state: UserState,
    pub watchers: [Option<Id>; 2],
    pub gap: f32,
}

#[derive(Serialize, Deserialize)]
pub(super) enum UserState {
    Idle,
    Gazing,
    InGroup,
    Leaving,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Floor {
    pub speaker: Option<Id>,
    pub next: Option<Id>,
    pub since: Tick,
    pub until: Tick,
    pub user: Option<Id>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Performance {
    pub lines: Vec<Line>,
    pub speakers: u64,
    pub start: bool,
    pub looped: bool,
    pub cue: Cue,
    pub cast: Vec<Part>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Line {
    pub audio: String,
    pub animation: String,
    pub gender: Gender,
    pub seconds: Option<f32>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Cue {
    Stopped,
    Opening,
    Between { line: u32, from: Tick },
    Playing { line: u32, agent: Id, until: Tick },
    Finished,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Part {
    Vacant,
    Held(Id),
    Doubled(Id),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Journey {
    pub waypoints: Vec<Point>,
    /// The planned path, and the version of the walls that it was planned among.
    pub trail: Option<(Vec<Bend>, u32)>,
    pub travelled: f32,
    pub speed: f32,
    pub ranks: Ranks,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Bend {
    pub at: Point,
    pub metres: f32,
    pub is_waypoint: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Ranks {
    pub order: Vec<Id>,
    pub width: f32,
    pub abreast: u64,
    pub squeeze: f32,
    pub shift: f32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct GroupSettings {
    pub conversation_distance: f32,
    pub gaze_distance: f32,
    pub join_distance: f32,
    pub still_standing_variance: f32,
    pub to_group_threshold: f32,
    pub irregularity: f32,
    pub opens_for_users: bool,
    pub small_talk: bool,
    pub welcomes_minglers: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Slot {
    pub member: Id,
    pub place: Vector,
    pub target: Point,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Person {
    pub attention: Attention,
    pub is_speaking: bool,
    pub tie: Tie,
    pub decides_at: Tick,
    pub last_group: Option<Id>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Tie {
    None,
    Joining(Id),
    Member(Id),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Attention {
    pub target: GazeTarget,
    pub is_commanded: bool,
    pub until: Tick,
    pub aside: Vector,
    pub was_walking: bool,
    pub noticed: Option<Id>,
    pub eyelids_open_at: Tick,
    pub head: Head,
    pub sightline: Sightline,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum GazeTarget {
    Nothing,
    Agent(Id),
    User(Id),
    Point(Point),
}

/// Each array holds the torso's yaw, the head's yaw and pitch, and the gaze's yaw, in radians.
#[derive(Serialize, Deserialize)]
pub(super) struct Head {
    pub wanted: [f32; 4],
    pub pursuit: [f32; 4],
    pub gap: [f32; 4],
    pub gap_speed: [f32; 4],
    pub wanted_pitch: f32,
    pub pitch_gap: f32,
    pub since: Tick,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Sightline {
    pub basis: Option<(Vector, [f32; 3], u32)>,
    pub bearing: f32,
    pub pitch: f32,
    pub view: View,
}

#[derive(Serialize, Deserialize)]
pub(super) enum View {
    Clear,
    Narrow,
    Blocked,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Event {
    pub time: f64,
    pub kind: EventKind,
}

#[derive(Serialize, Deserialize)]
pub(super) enum EventKind {
    UserState { group: Id, user: Id, state: UserState },
    Joined { group: Id, agent: Id },
    Left { group: Id, agent: Id },
    JoinFailed { group: Id, agent: Id, reason: JoinFailure },
    LineStarted { group: Id, agent: Id, line: u32 },
    LineFinished { group: Id, agent: Id, line: u32 },
    LineInterrupted { group: Id, agent: Id, line: u32 },
    DialogueFinished { group: Id },
    Preload { group: Id, file: String },
    Arrived { agent: Id },
    Exited { agent: Id },
    Stuck { agent: Id, reason: StuckReason },
    RouteWanted { agent: Id, to: Point },
    GroupFormed { group: Id },
    GroupEnded { group: Id },
    GroupArrived { group: Id },
    GroupStuck { group: Id, reason: StuckReason },
    NobodySpawned { group: Id },
}

#[derive(Serialize, Deserialize)]
pub(super) enum JoinFailure {
    Full,
    Unreachable,
    GroupRemoved,
    TooWide,
}
