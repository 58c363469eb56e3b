//! Finds the users near a point, on any floor and of any presence.

use glam::{DVec3, Vec2};

use super::cells::{Cylinder, Point};
use super::grid::Grid;
use crate::agent::Users;
use crate::base::ids::UserId;
use crate::base::math::offset;

/// Up to this many users are quicker to look at one by one.
const FEW: usize = 8;
const CELL: Vec2 = Vec2::splat(16.0);

#[derive(Debug, Clone, Default)]
pub(crate) struct UserGrid {
    users: Vec<(UserId, DVec3)>,
    /// It is built only for more than a few.
    grid: Grid,
    /// Memory for sorting.
    points: Vec<Point>,
    buckets: Vec<u32>,
}

impl UserGrid {
    pub(crate) fn rebuild(&mut self, users: &Users) {
        self.users.clear();
        self.users.extend(users.iter().map(|(id, user)| (id, user.position)));
        if self.users.len() > FEW {
            self.points.clear();
            self.points.extend(self.users.iter().map(|(_, feet)| Point::at(feet.truncate(), 0.0)));
            self.grid.rebuild(CELL, &self.points, &mut self.buckets);
        }
    }

    /// Shows `visit` each user within `reach` metres of a point in plan, in no fixed order, until it
    /// returns true. It returns whether that happened.
    #[inline]
    pub(crate) fn any_near(
        &self,
        point: DVec3,
        reach: f32,
        mut visit: impl FnMut(UserId, DVec3) -> bool,
    ) -> bool {
        let mut test = |&(id, feet): &(UserId, DVec3)| {
            offset(point, feet).length_squared() <= reach * reach && visit(id, feet)
        };
        if self.users.len() <= FEW {
            return self.users.iter().any(test);
        }
        let cylinder =
            Cylinder { centre: Point::at(point.truncate(), 0.0), radius: reach, rise: 1.0 };
        self.grid.near(cylinder).any(|(key, _)| test(&self.users[key]))
    }

    #[inline]
    pub(crate) fn for_each_near(
        &self,
        point: DVec3,
        reach: f32,
        mut visit: impl FnMut(UserId, DVec3),
    ) {
        self.any_near(point, reach, |id, feet| {
            visit(id, feet);
            false
        });
    }
}
