//! Discs that passers-by go round if they can: the ground inside standing groups.

use glam::{DVec3, Vec2};

use super::level::Level;
use super::neighbours::{Cylinder, Grid, Point};
use crate::agent::PartyId;
use crate::base::math::{Bounded, distance};

const CELL: Vec2 = Vec2::splat(8.0);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct GroupDisc {
    pub centre: DVec3,
    pub radius: f32,
    /// The party whose members may enter.
    pub party: PartyId,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct GroupDiscs {
    discs: Vec<GroupDisc>,
    /// In plan, because a slope can join any two heights into one floor.
    grid: Grid,
    widest: f32,
    is_built: bool,
    /// Memory for sorting.
    centres: Vec<Point>,
    buckets: Vec<u32>,
}

impl GroupDiscs {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.discs.is_empty()
    }

    /// Whether the discs have ever been set.
    pub(crate) fn is_built(&self) -> bool {
        self.is_built
    }

    pub(crate) fn replace(&mut self, discs: impl Iterator<Item = GroupDisc>) {
        self.is_built = true;
        self.discs.clear();
        self.discs.extend(discs);
        self.widest = self.discs.iter().fold(0.0, |widest, disc| disc.radius.at_least(widest));
        self.centres.clear();
        self.centres.extend(self.discs.iter().map(|disc| Point::at(disc.centre.truncate(), 0.0)));
        self.grid.rebuild(CELL, &self.centres, &mut self.buckets);
    }

    /// The discs on a point's floor whose rims are within `reach` of it.
    pub(crate) fn near(
        &self,
        level: &Level,
        point: DVec3,
        reach: f32,
    ) -> impl Iterator<Item = &GroupDisc> {
        let centre = Point::at(point.truncate(), 0.0);
        let keys = self.grid.near(Cylinder { centre, radius: reach + self.widest, rise: 1.0 });
        keys.map(|(key, _)| &self.discs[key]).filter(move |disc| {
            distance(point, disc.centre) < reach + disc.radius
                && level.same_floor(point, disc.centre)
        })
    }
}
