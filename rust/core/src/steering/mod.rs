//! Local steering: turns each agent's [`Intent`](crate::agent::Intent) into steps. This layer knows
//! bodies and the level, and nothing of why an agent walks.
//!
//! A tick has two parallel phases. In [`publish`], each agent writes the record that its neighbours
//! read. In [`update`], the agents that are due make a decision (a few times a second) and take a
//! step (10 times a second or more). Whatever concerns another agent or the whole world goes into a
//! [`Report`], which the world handles afterwards on one thread.
//!
//! | Module | Job |
//! |---|---|
//! | `tuning` | Every fitted number |
//! | `rates`, `context`, `report` | What an update reads, and what it may tell the world |
//! | `biocrowds` | The published equations, and the markers that they work on |
//! | `solver` | From preferred velocities to steps that never overlap |
//! | `state` | What steering stores for each agent |
//! | `behaviour` | Path following, arrival, yielding and stuck detection, for every model |
//! | `model` | The walking models, behind one trait |
//! | `passages` | Taking narrow passages in turns, and what crowded ones add to a route |
//! | `phases` | The loops over chunks of agents, the queue of route requests, and the traffic on links |

// Each module imports only from those listed above it.
mod tuning;

mod biocrowds;
mod rates;
mod report;

mod context;

mod solver;

mod state;

mod behaviour;

mod model;
mod passages;

mod debug;
mod phases;

pub(crate) use behaviour::yielding::{handle_yield_request, yield_requests_of_user};
pub use biocrowds::equations as paper;
pub(crate) use biocrowds::{MarkerFan, MarkerPattern, MarkerTile};
pub(crate) use context::SteeringCtx;
pub use context::{PassingSide, SteeringModel};
pub use debug::Marker;
pub(crate) use debug::markers_of;
pub(crate) use passages::{PassageCtx, PassageTraffic};
pub(crate) use phases::{
    Agenda, AgentChunk, LinkCtx, LinkTraffic, Published, RouteCtx, RouteQueue, Scratch, Urgency,
    note_changes, publish, review_route_now, update,
};
pub(crate) use rates::UpdateRates;
pub(crate) use report::Report;
pub(crate) use state::{Walker, Walkers};
