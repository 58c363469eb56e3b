//! Makes intents feasible. It knows bodies, walls and zones, and nothing of groups.
//!
//! A tick has three phases. In `prepare`, each agent minds its route and states a wish. In `solve`,
//! vector kernels work out what it sees (`outlook`, a few times a second) and the step that it can
//! take (`motion`). In `conclude`, it takes the step and thinks over what it saw. What concerns
//! another agent or the whole world goes into a [`Report`], which is dealt with afterwards.

mod batch;
mod conclude;
mod courtesy;
mod detour;
mod floor;
mod gathering;
mod headway;
mod inspect;
mod lean;
mod markers;
mod motion;
mod outlook;
pub mod paper;
mod planner;
mod prepare;
mod rest;
mod route;
mod solve;
mod turn;
mod walker;
mod wayfinding;
mod wish;

use glam::DVec3;
use serde::{Deserialize, Serialize};

pub(crate) use batch::{Move, Wish};
pub(crate) use conclude::{Solved, conclude};
pub(crate) use courtesy::{Plea, hear_plea, pleas_of_user};
pub(crate) use floor::Floor;
pub use inspect::Marker;
pub(crate) use inspect::markers_of;
pub(crate) use markers::Pattern;
pub(crate) use outlook::{Onlooker, Outlook};
pub(crate) use planner::Planner;
pub(crate) use prepare::{Agenda, Request, Rhythm, prepare};
pub(crate) use solve::{Answers, Questions, Scratch, solve};
pub(crate) use walker::Walker;

use crate::agent::StuckReason;
use crate::clock::Clock;
use crate::ids::AgentId;
use crate::space::{Walls, Zones};

/// How agents walk.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SteeringModel {
    /// For games: markers decide speed, room and comfort, and bodies never overlap.
    #[default]
    Natural,
    /// For research: the published equations alone. Bodies overlap, tremble and can cross walls.
    Paper,
}

/// Agents in one piece of parallel work.
pub(crate) const CHUNK: usize = 256;

/// All that steering reads besides the agents. None of it changes during a tick.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub clock: Clock,
    pub rhythm: Rhythm,
    pub host_time: f64,
    pub model: SteeringModel,

    pub walls: &'a Walls,
    pub zones: &'a Zones,
    pub pattern: &'a Pattern,
    pub floor: &'a Floor,
    /// Nobody walks faster than this, in metres a second.
    pub speed_cap: f32,
    /// Full detail is kept within this distance of these points, or everywhere.
    pub detail: Option<(f32, &'a [DVec3])>,
}

/// Something that an agent's steering has to tell the world.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Report {
    Arrived(AgentId),
    Stuck(AgentId, StuckReason),
    WantsOwnRoute(AgentId),
    WantsHostRoute(AgentId),
    Pleads(Plea),
}
