//! Every body as it was when the tick began. Agents read only this about each other, so the order
//! in which they are steered cannot change a result.

use glam::{DVec2, DVec3, Vec2};

use super::cells::{Cells, Cylinder, Point};
use super::grid::Grid;
use super::neighbour::Neighbour;
use super::reaches::Reaches;
use super::results::MOST_FOUND;

/// The size of a cell, in metres. A row is about twice as high as the radius of a step's search, so
/// that search reads two rows. Narrow columns keep those runs short.
const CELL: Vec2 = Vec2::new(1.5, 2.6);

#[derive(Debug, Clone, Default)]
pub(crate) struct Crowd {
    /// The agents, at their indices in memory, and then the users who take space.
    pub bodies: Vec<Neighbour>,
    pub grid: Grid,
    /// How far the bodies, and their reserved capsules, reach from their centres.
    pub reaches: Reaches,
    /// Bodies at least this far apart in height, in metres, are on different floors.
    pub storey: f32,
}

impl Crowd {
    /// The cells by which to sort this many bodies.
    pub(crate) fn cells(bodies: usize) -> Cells {
        Cells::new(CELL, bodies)
    }

    /// A searchable crowd of these bodies, in a world whose ticks last `dt` seconds.
    pub(crate) fn of(bodies: Vec<Neighbour>, storey: f32, dt: f32) -> Self {
        let points: Vec<_> = bodies.iter().map(Neighbour::point).collect();
        let (mut grid, mut reaches) = (Grid::default(), Reaches::default());
        grid.rebuild(CELL, &points, &mut Vec::new());
        bodies.iter().for_each(|it| reaches.add(it.reach(dt), [(it.position, it.reach(dt))]));
        Self { bodies, grid, reaches, storey }
    }

    /// The part of a floor that lies within `radius` of a point at the height `z`.
    #[inline(always)]
    pub(crate) fn on_floor(&self, centre: DVec2, z: f32, radius: f32) -> Cylinder {
        Cylinder { centre: Point::at(centre, z), radius, rise: self.storey }
    }

    /// The indices of the bodies on a point's floor whose centres are within about `reach` of it, each
    /// with roughly the way to it. It stops after [`MOST_FOUND`] bodies, so it is not for contact.
    #[inline]
    pub(crate) fn sample_near(
        &self,
        point: DVec3,
        reach: f32,
    ) -> impl Iterator<Item = (usize, Vec2)> {
        self.grid.near(self.on_floor(point.truncate(), point.z as f32, reach)).take(MOST_FOUND)
    }

    /// The same bodies, with their records.
    pub(crate) fn near(
        &self,
        point: DVec3,
        reach: f32,
    ) -> impl Iterator<Item = (usize, &Neighbour)> {
        self.sample_near(point, reach).map(|(index, _)| (index, &self.bodies[index]))
    }

    /// The bodies that a disc at `point` would overlap, or a sample of them if they are a heap.
    pub(crate) fn under(
        &self,
        point: DVec3,
        radius: f32,
    ) -> impl Iterator<Item = (usize, &Neighbour)> {
        let (centre, z) = (point.truncate(), point.z as f32);
        let near =
            self.grid.near(self.on_floor(centre, z, radius + self.reaches.near(centre, radius)));
        near.map(|(index, _)| (index, &self.bodies[index]))
            .filter(move |(_, body)| {
                body.position.distance(centre) < f64::from(radius + body.radius)
            })
            .take(MOST_FOUND)
    }
}
