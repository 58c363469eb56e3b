//! Discs that passers-by go round if they can: the ground inside standing groups.

use glam::{DVec2, DVec3};

use super::grid::Grid;
use crate::agent::Party;
use crate::math::{Bounded, distance, same_floor};

const CELL: f64 = 8.0;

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
    /// Memory for sorting.
    centres: Vec<DVec2>,
    buckets: Vec<u32>,
}

impl Zones {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.zones.is_empty()
    }

    /// Replaces the zones, which is cheap when they are the same.
    pub(crate) fn update(&mut self, zones: impl Iterator<Item = Zone> + Clone) {
        if self.zones.iter().copied().eq(zones.clone()) {
            return;
        }
        self.zones.clear();
        self.zones.extend(zones);
        self.widest = self.zones.iter().fold(0.0, |widest, zone| zone.radius.at_least(widest));
        self.centres.clear();
        self.centres.extend(self.zones.iter().map(|zone| zone.centre.truncate()));
        self.grid.rebuild(CELL, &self.centres, &mut self.buckets);
    }

    /// The zones on a point's floor whose rims are within `reach` of it.
    pub(crate) fn near(&self, point: DVec3, reach: f32) -> impl Iterator<Item = &Zone> {
        let keys = self.grid.near(point.truncate(), reach + self.widest);
        keys.map(|key| &self.zones[key as usize]).filter(move |zone| {
            same_floor(point, zone.centre) && distance(point, zone.centre) < reach + zone.radius
        })
    }
}
