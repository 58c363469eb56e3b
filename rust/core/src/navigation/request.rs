//! What a search is asked, and what it answers.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::tolls::Toll;
use crate::base::{limits, validate};
use crate::space::{Bounds, LinkWay};

/// A route to a spot may end this many metres more than a radius from it.
const END_SLACK: f32 = 0.05;

/// A trip for a disc.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct RouteRequest {
    pub from: DVec3,
    pub to: DVec3,
    /// In metres.
    pub radius: f32,
    /// If `to` cannot be reached, ending this many metres from it is enough.
    pub within: f32,
    pub may_use_links: bool,
    /// Multiplies what a zone costs beyond plain ground.
    pub zone_weight: f32,
    pub tolls: Vec<Toll>,
}

impl RouteRequest {
    /// A trip that ends on a spot, or beside it if a wall is in the way.
    pub(crate) fn to_spot(from: DVec3, to: DVec3, radius: f32) -> Self {
        Self {
            from,
            to,
            radius,
            within: radius + END_SLACK,
            may_use_links: true,
            zone_weight: 1.0,
            tolls: Vec::new(),
        }
    }

    pub(crate) fn is_valid(&self) -> bool {
        validate::position(self.from)
            && validate::position(self.to)
            && limits::RADIUS.contains(&self.radius)
            && validate::number(self.within)
            && (0.0..=2.0).contains(&self.zone_weight)
            && self.tolls.iter().all(Toll::is_valid)
    }
}

/// A link on a path.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LinkStep {
    /// The index of the waypoint at which the link is entered. It is left at the next.
    pub entry: u32,
    pub way: LinkWay,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Path {
    /// The waypoints after the start, ending with the spot to stand on. There are none if the body
    /// cannot even set out.
    pub points: Vec<DVec3>,
    pub links: Vec<LinkStep>,
    /// Set if the path ends short of its goal, as near as it can. Only a change to the level within
    /// these bounds can open a way.
    pub dead_end: Option<Bounds>,
}
