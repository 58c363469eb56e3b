//! Makes intents feasible. It knows bodies, walls and discs, and nothing of groups.
//!
//! A tick has two phases. In `show`, each agent tells the others where it is. In `steer`, those whose
//! turn it is think (`thought`, a few times a second), and take the step that `motion` finds for
//! them. What concerns another agent or the whole world goes into a [`Report`], which is dealt with
//! afterwards.

mod agenda;
mod appearance;
mod courtesy;
mod cruise;
mod detour;
mod floor;
mod gathering;
mod headway;
mod inspect;
mod lean;
mod limits;
mod markers;
mod motion;
mod moves;
mod obstacles;
mod orders;
mod outlook;
pub mod paper;
mod persist;
mod planner;
mod precedence;
mod rest;
mod rhythm;
mod route;
mod senses;
mod show;
mod steer;
mod step;
mod thought;
mod turn;
mod walker;
mod wayfinding;
mod wish;

use glam::DVec3;
use serde::{Deserialize, Serialize};

pub(crate) use agenda::Agenda;
pub(crate) use courtesy::{Plea, hear_plea, pleas_of_user};
pub(crate) use floor::Floor;
pub use inspect::Marker;
pub(crate) use inspect::markers_of;
pub(crate) use markers::Pattern;
pub(crate) use planner::Planner;
pub(crate) use rhythm::Rhythm;
pub(crate) use show::{Shown, show};
pub(crate) use steer::{Scratch, steer};
pub(crate) use walker::Walker;

use crate::agent::{Agent, StuckReason, TICK_BYTES};
use crate::base::clock::Clock;
use crate::base::ids::AgentId;
use crate::space::{GroupDiscs, Neighbour, Walls};
use crate::storage::{Entry, prefetch, prefetch_start};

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

/// Up to a chunk of agents, from the place `first` on.
pub(crate) struct Troop<'a> {
    pub first: usize,
    pub agents: &'a mut [Entry<AgentId, Agent>],
    pub walkers: &'a mut [Walker],
    /// Whether what each has shown, and its agenda, still hold. Whoever changes a walker from outside
    /// borrows its agent too, which clears this.
    pub unchanged: &'a mut [bool],
    pub agendas: &'a mut [Agenda],
    /// What those who have stepped will show next, noted while they are still in the cache.
    pub previews: &'a mut [Neighbour],
}

impl Troop<'_> {
    #[inline(always)]
    fn prefetch(&self, index: usize) {
        prefetch_start(self.agents, index, TICK_BYTES);
        prefetch(self.walkers, index);
    }
}

/// All that steering reads besides the agents. None of it changes during a tick.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub clock: Clock,
    pub rhythm: Rhythm,
    pub host_time: f64,
    pub model: SteeringModel,
    pub walls: &'a Walls,
    pub discs: &'a GroupDiscs,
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
