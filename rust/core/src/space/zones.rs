//! Discs that passers-by go round if they can: the ground inside standing groups.

use glam::{DVec3, Vec2};

use super::cells::Point;
use super::grid::Grid;
use crate::agent::Party;
use crate::math::{Bounded, distance, same_floor};

const CELL: Vec2 = Vec2::splat(8.0);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Zone {
    pub centre: DVec3,
    pub radius: f32,
    /// Those who may enter.
    pub party: Party,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Zones {
    zones: Vec<Zone>,
    grid: Grid,
    widest: f32,
    is_surveyed: bool,
    /// Memory for sorting.
    centres: Vec<Point>,
    buckets: Vec<u32>,
}

impl Zones {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.zones.is_empty()
    }

    /// Whether the zones have ever been set.
    pub(crate) fn is_surveyed(&self) -> bool {
        self.is_surveyed
    }

    pub(crate) fn replace(&mut self, zones: impl Iterator<Item = Zone>) {
        self.is_surveyed = true;
        self.zones.clear();
        self.zones.extend(zones);
        self.widest = self.zones.iter().fold(0.0, |widest, zone| zone.radius.at_least(widest));
        self.centres.clear();
        self.centres.extend(self.zones.iter().map(|zone| Point::at(zone.centre.truncate())));
        self.grid.rebuild(CELL, &self.centres, &mut self.buckets);
    }

    /// The zones on a point's floor whose rims are within `reach` of it.
    pub(crate) fn near(&self, point: DVec3, reach: f32) -> impl Iterator<Item = &Zone> {
        let keys = self.grid.near(point.truncate(), reach + self.widest);
        keys.map(|(key, _)| &self.zones[key]).filter(move |zone| {
            same_floor(point, zone.centre) && distance(point, zone.centre) < reach + zone.radius
        })
    }
}
