//! Where a follower walks. Followers go in pairs, one on each side of their leader's path, and each
//! pair a row further back. One whose side has no room falls in behind, in single file.

use glam::{DVec3, Vec2};

use crate::base::math::{Bounded, offset, shifted};
use crate::space::Level;

/// A side must stay open for this many metres ahead, so that a follower drops back before a door.
const LOOKAHEAD: f32 = 2.5;
/// The room that a follower leaves to a wall, and to the body in front of it, in metres.
const WALL_ROOM: f32 = 0.1;
const ROW_GAP: f32 = 0.45;
/// A follower beside its leader walks this share of its distance behind.
const SETBACK: f32 = 0.25;

/// A leader on the move, as one follower sees it. Lengths are metres.
pub(super) struct Escort<'a> {
    pub level: &'a Level,
    pub leader: DVec3,
    /// The unit vector along which the leader walks.
    pub course: Vec2,
    pub follower: DVec3,
    pub radius: f32,
    pub distance: f32,
    /// How many of the leader's followers come before this one.
    pub rank: usize,
}

impl Escort<'_> {
    /// The station, in metres ahead of the leader and to its left. `before` is the station of the
    /// follower of the rank before.
    pub(super) fn station(&self, before: Vec2) -> Vec2 {
        let row = 2.0 * self.radius + ROW_GAP;
        let back = SETBACK * self.distance + (self.rank / 2) as f32 * row;
        let beside =
            |side: f32| Vec2::new(-back, side * self.distance * (1.0 - SETBACK * SETBACK / 2.0));
        let is_left = self.course.perp_dot(offset(self.leader, self.follower)) >= 0.0;
        let nearer = if is_left { 1.0 } else { -1.0 };
        let is_paired = self.rank % 2 == 1 && before.y != 0.0;
        let sides = if is_paired { [-before.y.signum(); 2] } else { [nearer, -nearer] };
        sides.into_iter().map(beside).find(|&it| self.is_open(it)).unwrap_or_else(|| {
            let wanted = self.distance + self.rank as f32 * row;
            let run =
                self.level.free_run(self.leader, -self.course, wanted + self.radius, self.radius);
            Vec2::new(-(run - self.radius).at_least(0.0), 0.0)
        })
    }

    fn is_open(&self, station: Vec2) -> bool {
        let spot = self.level.snapped(shifted(self.leader, self.course.rotate(station)));
        let (ahead, girth) = (shifted(spot, self.course * LOOKAHEAD), self.radius + WALL_ROOM);
        self.level.can_walk(self.leader, spot, 0.0)
            && self.level.can_stand(spot, girth)
            && self.level.can_walk(spot, ahead, girth)
    }
}
