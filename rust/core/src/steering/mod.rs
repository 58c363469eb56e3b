//! Makes intents feasible. It knows bodies, walls and zones, and nothing of groups.
//!
//! Each agent's [`Walker`] follows a `route`, takes in its `outlook` a few times a second, and
//! states a wish on every tick, which `motion` turns into a step. What concerns another agent or
//! the whole world goes into a [`Report`], which is dealt with once everybody has moved.

mod courtesy;
mod detour;
mod floor;
mod markers;
mod motion;
mod outlook;
pub mod paper;
mod planner;
mod rest;
mod route;
mod sweep;
mod thinking;
mod travel;
mod walker;

use glam::DVec3;
use serde::{Deserialize, Serialize};

pub(crate) use courtesy::{Plea, hear_plea, pleas_of_user};
pub(crate) use floor::Floor;
pub(crate) use markers::Pattern;
pub(crate) use planner::Planner;
pub(crate) use sweep::{Scratch, markers_of, steer};
pub(crate) use walker::Walker;

use crate::agent::StuckReason;
use crate::clock::Clock;
use crate::ids::AgentId;
use crate::space::{Crowd, Walls, Zones};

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

/// A point on the floor that agents compete for.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Marker {
    /// Where it lies.
    pub position: DVec3,
    /// How much of it the agent owns, from 0 to 1.
    pub share: f32,
}

/// All that steering reads besides the agent itself. None of it changes during a tick.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub clock: Clock,
    pub model: SteeringModel,
    pub crowd: &'a Crowd,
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
