//! What steering stores for each agent.
//!
//! A [`Walker`] is a state machine and a few parts. Each part keeps its fields private, so it alone
//! writes them. `transitions` holds every change of mode, since those touch several parts at once.

mod activity;
mod avoidance;
mod lane;
mod motion;
mod path_follower;
mod persist;
mod record;
mod route;
mod schedule;
mod stuck_detector;
mod transitions;
mod walker;
mod walkers;
mod yield_state;

pub(super) use lane::Lane;
pub(super) use motion::Motion;
pub(super) use path_follower::{PathFollower, RouteSource};
pub(super) use route::{Corner, toward};
pub(super) use stuck_detector::StuckDetector;
pub(crate) use walker::Walker;
pub(super) use walker::{Cruise, Mode, Parked};
pub(crate) use walkers::Walkers;
