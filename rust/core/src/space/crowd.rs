//! Every body as it was when the tick began. Agents read only this about each other, so the order
//! in which they are steered cannot change a result.

use glam::{DVec2, DVec3, Vec2};

use super::grid::Grid;
use crate::agent::{Claim, Party};
use crate::math::{Bounded, STOREY};

/// About twice the reach of the search that every walker makes on every tick, in metres.
const CELL: f64 = 2.2;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Role {
    /// The slot holds nobody.
    #[default]
    Absent,
    /// An agent on its way somewhere.
    Walker,
    /// An agent that holds a spot, and makes way if asked.
    Stander(Claim),
    /// A user, who never gives way.
    User { costs_comfort: bool },
}

/// What others can see of a body: one cache line.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Neighbour {
    pub position: DVec2,
    pub z: f32,
    pub radius: f32,
    pub velocity: Vec2,
    /// The velocity that it last meant to have, before turning and contact.
    pub intended: Vec2,
    /// The general direction of its way; zero if it stands.
    pub course: Vec2,
    /// How hard it keeps right, from 0 to 1.
    pub swerve: f32,
    /// Metres to its goal. Of two that meet, the one with less goes first.
    pub way_left: f32,
    pub party: Party,
    pub role: Role,
    pub wanders: bool,
    /// Whether it stands overlapped, and needs those about it to move out.
    pub is_cramped: bool,
}

impl Neighbour {
    #[inline(always)]
    pub(crate) fn offset_to(&self, other: &Self) -> Vec2 {
        (other.position - self.position).as_vec2()
    }

    #[inline(always)]
    pub(crate) fn shares_floor_with(&self, other: &Self) -> bool {
        (self.z - other.z).abs() < STOREY as f32
    }

    pub(crate) fn feet(&self) -> DVec3 {
        self.position.extend(self.z.into())
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Crowd {
    /// Agents by slot, and then the users who take space. A body's place here is its key.
    pub bodies: Vec<Neighbour>,
    pub grid: Grid,
    /// The largest radius of any body.
    pub widest: f32,
}

impl Default for Crowd {
    fn default() -> Self {
        Self { bodies: Vec::new(), grid: Grid::with_cell(CELL), widest: 0.0 }
    }
}

impl Crowd {
    /// Makes `bodies`, of which `present` are not absent, searchable.
    pub(crate) fn sort(&mut self, present: usize) {
        let mut widest = 0.0_f32;
        let bodies = (0..).zip(&self.bodies).filter(|(_, body)| body.role != Role::Absent);
        let points = bodies.map(|(key, body)| {
            widest = widest.at_least(body.radius);
            (key, body.position)
        });
        self.grid.rebuild(present, points);
        self.widest = widest;
    }

    /// The bodies on a point's floor whose centres are within about `reach` of it.
    pub(crate) fn near(
        &self,
        point: DVec3,
        reach: f32,
    ) -> impl Iterator<Item = (usize, &Neighbour)> {
        let bodies = self
            .grid
            .near(point.truncate(), reach)
            .map(|key| (key as usize, &self.bodies[key as usize]));
        bodies.filter(move |(_, body)| (f64::from(body.z) - point.z).abs() < STOREY)
    }

    /// The bodies that a disc at `point` would overlap.
    pub(crate) fn under(
        &self,
        point: DVec3,
        radius: f32,
    ) -> impl Iterator<Item = (usize, &Neighbour)> {
        self.near(point, radius + self.widest).filter(move |(_, body)| {
            body.position.distance(point.truncate()) < f64::from(radius + body.radius)
        })
    }
}
