//! The layout of a version 1 world, its agents and their steering. Postcard stores no names or
//! tags, so the order and type of every field and variant here are the format. Never change them.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use super::social_layout::{Event, Society};

pub(super) type Id = NonZeroU64;
pub(super) type Tick = u64;
pub(super) type Point = [f64; 3];
pub(super) type Vector = [f32; 2];

/// The entries in memory order, the slot of each, the free slots with their next generations, and
/// the number of live entries. Entries are boxed, so that a vacant one takes little memory.
pub(super) type Arena<T> = (Vec<Option<Box<(Id, T)>>>, Vec<u32>, Vec<(u32, u32)>, u64);

/// `walkers` and `roamers` have an item for each entry of `agents`, in the same order.
#[derive(Serialize, Deserialize)]
pub(super) struct State {
    pub settings: Settings,
    pub clock: Clock,
    pub frames: Frames,
    pub is_scrolling: bool,
    pub agents: Arena<Agent>,
    pub users: Arena<User>,
    pub walls: Arena<Wall>,
    pub walls_version: u32,
    pub walkers: Vec<Walker>,
    pub planner_queue: Vec<Id>,
    pub planner_debt: u32,
    pub roamers: Vec<Option<Box<Roaming>>>,
    pub society: Society,
    pub events: Vec<Event>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Settings {
    pub seed: u64,
    pub tick_rate: u32,
    pub model: SteeringModel,
    pub detail_distance: Option<f32>,
    pub scrolling_speed: f32,
}

#[derive(Serialize, Deserialize)]
pub(super) enum SteeringModel {
    Natural,
    Paper,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Clock {
    pub now: Tick,
    pub rate: u32,
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Frames {
    pub host_time: f64,
    pub leftover: f64,
    pub lag: f32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Agent {
    pub mover: Mover,
    pub position: Point,
    pub velocity: Vector,
    pub facing: f32,
    pub last_step: [f32; 3],
    pub last_turn: f32,
    pub progress: Progress,
    pub routing: Routing,
    pub traits: Traits,
    pub intent: Intent,
    pub tag: u64,
    pub goal: Goal,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Mover {
    Mingle,
    Host,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Progress {
    New,
    Underway,
    Arrived,
    Stuck(StuckReason),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum StuckReason {
    NoRoute,
    OtherFloor,
    GoalTaken,
    Crowded,
    Blocked,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Routing {
    Mingle,
    Host,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Traits {
    pub radius: f32,
    pub speed: f32,
    pub extraversion: f32,
    pub gender: Gender,
    pub mass: f32,
    pub height: f32,
    pub tires: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Gender {
    Any,
    Female,
    Male,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Intent {
    pub face: Option<f32>,
    pub aim: Aim,
    pub target: Point,
    pub pace: f32,
    pub party: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Aim {
    Halt,
    Stand { claim: Claim },
    Pass { within: f32 },
    Gather { radius: f32 },
    Follow { velocity: Vector },
}

#[derive(Serialize, Deserialize)]
pub(super) enum Claim {
    Loitering,
    Goal,
    Slot,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Goal {
    Stay,
    GoTo { to: Point },
    Exit { to: Point, within: f32 },
    Gather { at: Point, radius: f32 },
    Wander { area: Area },
    Mingle { area: Area },
}

#[derive(Serialize, Deserialize)]
pub(super) enum Area {
    Box { min: [f64; 2], max: [f64; 2] },
    Ring { centre: [f64; 2], inner: f32, outer: f32 },
}

#[derive(Serialize, Deserialize)]
pub(super) struct User {
    pub position: Point,
    pub facing: f32,
    pub velocity: Vector,
    pub presence: Presence,
    pub radius: f32,
    pub eye_height: f32,
    pub speaking: bool,
    pub tag: u64,
    pub tracker: Tracker,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Presence {
    Spectator,
    BioCrowds,
    NormalLife,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Tracker {
    pub sampled: Point,
    pub sampled_at: f64,
    pub reported_at: f64,
    pub given: Option<Vector>,
    pub velocity: Vector,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Wall {
    pub kind: WallKind,
    pub points: Vec<Point>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum WallKind {
    Solid,
    Fence,
    Unwalkable,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Walker {
    pub thinks_at: Tick,
    pub steps_at: Tick,
    pub cruise: Option<[f32; 3]>,
    pub velocity: Vector,
    pub speed: f32,
    pub heading: f32,
    pub turn: f32,
    pub course: Vector,
    pub intended: Vector,
    pub way_left: f32,
    pub next_lean: Vector,
    pub lean: Vector,
    pub stall: f32,
    pub hindrance: f32,
    pub wall_clearance: f32,
    pub mode: Mode,
    pub is_remote: bool,
    pub is_unhindered: bool,
    pub is_overlapped: bool,
    pub has_looked: bool,
    pub thoughts: u8,
    pub is_shuffling: bool,
    pub is_at_ease: bool,
    pub parked: Option<Parked>,
    pub swerve: f32,
    pub goal: Point,
    pub trend: Vector,
    pub pinned: f32,
    pub record: f32,
    pub record_age: f32,
    pub jam_age: f32,
    pub handicap: f32,
    pub route: Route,
    pub last_try: Vector,
    pub aside: Vector,
    pub deadline: Tick,
    pub tracker: Option<Box<Tracker>>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Mode {
    Travelling,
    Halting,
    Yielding,
    Settling,
    Asleep,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Parked {
    Content,
    Stuck(StuckReason),
    RefusedByHost,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Route {
    pub source: Source,
    pub walls_version: u32,
    pub beyond: f32,
    pub next: u32,
    pub points: Vec<Point>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Source {
    Unchecked,
    AskedOfHost,
    Queued { is_open: bool },
    Astray,
    Straight,
    Own,
    Host,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Roaming {
    pub drive: Drive,
    pub knock: Option<(Tick, Vector)>,
    pub committed_until: Tick,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Drive {
    Walking { seconds_left: f32 },
    Resting { since: Tick, until: Tick, passers: [Option<u32>; 3] },
}
