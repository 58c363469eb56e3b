//! Every body as it was when the tick began. Agents read only this about each other, so the order
//! in which they are steered cannot change a result.

use glam::{DVec2, DVec3, Vec2};

use super::grid::{Cells, Grid};
use crate::agent::{Claim, Party};
use crate::arena::resize;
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
    /// Users never give way. The markers that this one takes cost nobody comfort.
    HarmlessUser,
    User,
}

impl Role {
    #[inline(always)]
    pub(crate) fn is_user(self) -> bool {
        matches!(self, Self::HarmlessUser | Self::User)
    }
}

/// What steering has to work out for a body on this tick.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Task {
    pub steps: bool,
    pub looks: bool,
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
    /// How hard it keeps right, from 0 to 255.
    pub swerve: u8,
    /// Metres to its goal. Of two that meet, the one with less goes first.
    pub way_left: f32,
    pub party: Party,
    pub role: Role,
    pub wanders: bool,
    /// Whether it stands overlapped, and needs those about it to move out.
    pub is_cramped: bool,
    /// For how many ticks it will go on at its velocity without looking. That ground is its own.
    pub coasting: u8,
    pub task: Task,
}

const _: () = assert!(size_of::<Neighbour>() == 64);

impl Neighbour {
    #[inline(always)]
    pub(crate) fn offset_to(&self, other: &Self) -> Vec2 {
        (other.position - self.position).as_vec2()
    }

    #[inline(always)]
    pub(crate) fn shares_floor_with(&self, other: &Self) -> bool {
        (self.z - other.z).abs() < STOREY as f32
    }

    #[inline(always)]
    pub(crate) fn bucket(&self, cells: Cells) -> u32 {
        cells.bucket_of((self.role != Role::Absent).then_some(self.position))
    }

    pub(crate) fn feet(&self) -> DVec3 {
        self.position.extend(self.z.into())
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Crowd {
    /// Agents by slot, and then the users who take space. A body's place here is its key.
    pub bodies: Vec<Neighbour>,
    /// The same by rank, so that those who are near on the ground are near in memory.
    pub sorted: Vec<Neighbour>,
    pub grid: Grid,
    /// The furthest that any body, or the ground that it coasts over, reaches from its centre.
    pub widest: f32,
}

impl Crowd {
    /// The cells by which to sort this many bodies.
    pub(crate) fn cells(bodies: usize) -> Cells {
        Cells::new(CELL, bodies)
    }

    /// Sorts `bodies` by their `buckets`. It returns the copying that is still to do, in pieces of
    /// `size` bodies that can be done in parallel.
    pub(crate) fn sort(
        &mut self,
        cells: Cells,
        buckets: &[u32],
        size: usize,
    ) -> impl Iterator<Item = Copying<'_>> {
        self.grid.sort(cells, buckets);
        let (bodies, (keys, xs, ys)) = (self.bodies.as_slice(), self.grid.columns());
        resize(&mut self.sorted, keys.len());
        let pieces = keys
            .chunks(size)
            .zip(self.sorted.chunks_mut(size))
            .zip(xs.chunks_mut(size).zip(ys.chunks_mut(size)));
        pieces.map(move |((keys, sorted), (xs, ys))| Copying { bodies, keys, sorted, xs, ys })
    }

    /// A searchable crowd of these bodies.
    pub(crate) fn of(bodies: Vec<Neighbour>) -> Self {
        let cells = Self::cells(bodies.len());
        let buckets: Vec<_> = bodies.iter().map(|body| body.bucket(cells)).collect();
        let widest = bodies.iter().fold(0.0, |widest, body| body.radius.at_least(widest));
        let mut crowd = Self { bodies, widest, ..Self::default() };
        crowd.sort(cells, &buckets, usize::MAX).for_each(Copying::run);
        crowd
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

/// One piece of the work of putting bodies in sorted order.
pub(crate) struct Copying<'a> {
    bodies: &'a [Neighbour],
    keys: &'a [u32],
    sorted: &'a mut [Neighbour],
    xs: &'a mut [f32],
    ys: &'a mut [f32],
}

impl Copying<'_> {
    pub(crate) fn run(self) {
        for ((&key, sorted), (x, y)) in
            self.keys.iter().zip(self.sorted).zip(self.xs.iter_mut().zip(self.ys))
        {
            *sorted = self.bodies[key as usize];
            (*x, *y) = sorted.position.as_vec2().into();
        }
    }
}
