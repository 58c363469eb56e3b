//! Steering's share of a tick.

mod agenda;
mod chunk;
mod publish;
mod route_queue;
mod update;

pub(crate) use agenda::Agenda;
pub(crate) use chunk::AgentChunk;
pub(crate) use publish::{Published, publish};
pub(crate) use route_queue::RouteQueue;
pub(crate) use update::{Scratch, update};
