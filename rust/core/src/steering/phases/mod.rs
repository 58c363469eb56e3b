//! Steering's share of a tick.

mod agenda;
mod chunk;
mod level_changes;
mod link_traffic;
mod publish;
mod route_queue;
mod update;

pub(crate) use agenda::Agenda;
pub(crate) use chunk::AgentChunk;
pub(crate) use level_changes::note_changes;
pub(crate) use link_traffic::{LinkCtx, LinkTraffic};
pub(crate) use publish::{Published, publish};
pub(crate) use route_queue::{RouteCtx, RouteQueue, Urgency};
pub(crate) use update::{Scratch, review_route_now, update};
