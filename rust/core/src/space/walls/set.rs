//! The host's walls, fences and unwalkable patches, as they were given.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::kind::WallKind;
use super::segment::Segment;
use crate::base::error::Result;
use crate::base::ids::{Id, Slot, WallId};
use crate::base::{check, limits};
use crate::space::bounds::{Bounds, Leaf, Tree};
use crate::space::outline;
use crate::storage::{Arena, Occupied};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Wall {
    pub kind: WallKind,
    pub points: Vec<DVec3>,
    /// An open wall keeps nothing out, like an open door.
    pub is_open: bool,
}

impl Wall {
    fn check(&self) -> Result<()> {
        let least = if self.kind == WallKind::Unwalkable { 3 } else { 2 };
        check::path("points", &self.points, least, limits::WALL_SEGMENTS + 1)
    }

    fn side_count(&self) -> usize {
        self.points.len() - usize::from(self.kind != WallKind::Unwalkable)
    }

    /// An open wall has none.
    pub(in crate::space) fn segments(&self) -> impl Iterator<Item = Segment> {
        let count = if self.is_open { 0 } else { self.side_count() };
        let sides = outline::sides(&self.points).take(count);
        sides.flat_map(|(from, to)| Segment::of_wall(self.kind, from, to))
    }

    pub(in crate::space) fn bounds(&self) -> Bounds {
        outline::bounds_of(&self.points)
    }

    fn patch(&self, id: WallId) -> Option<Leaf> {
        (self.kind == WallKind::Unwalkable && !self.is_open)
            .then(|| Leaf { bounds: self.bounds(), index: id.slot().0 })
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(in crate::space) struct Walls {
    pub(in crate::space) walls: Arena<WallId, Wall>,
    /// The number of straight sides, which a limit bounds.
    #[serde(skip)]
    sides: usize,
    #[serde(skip)]
    patches: Tree,
}

impl Walls {
    pub(in crate::space) fn of(walls: Arena<WallId, Wall>) -> Self {
        Self { walls, ..Self::default() }
    }

    pub(in crate::space) fn add(&mut self, wall: Wall) -> Result<WallId> {
        self.make_room(&wall, 0)?;
        let id = self.walls.insert(wall);
        self.walls[id].patch(id).into_iter().for_each(|leaf| self.patches.insert(leaf));
        Ok(id)
    }

    /// Returns the wall as it was.
    pub(in crate::space) fn replace(&mut self, id: WallId, wall: Wall) -> Result<Wall> {
        self.make_room(&wall, self.walls.get(id)?.side_count())?;
        self.walls[id].patch(id).iter().for_each(|leaf| self.patches.remove(leaf));
        wall.patch(id).into_iter().for_each(|leaf| self.patches.insert(leaf));
        Ok(std::mem::replace(&mut self.walls[id], wall))
    }

    pub(in crate::space) fn remove(&mut self, id: WallId) -> Result<Wall> {
        let wall = self.walls.remove(id)?;
        self.sides -= wall.side_count();
        wall.patch(id).iter().for_each(|leaf| self.patches.remove(leaf));
        Ok(wall)
    }

    /// Checks a wall that takes the place of so many sides, and counts it.
    fn make_room(&mut self, wall: &Wall, replaced: usize) -> Result<()> {
        wall.check()?;
        let sides = self.sides - replaced + wall.side_count();
        check::at_most("wall segments", sides, limits::WALL_SEGMENTS)?;
        self.sides = sides;
        Ok(())
    }

    /// Checks restored walls, as adding them would.
    pub(in crate::space) fn check(&self) -> Result<()> {
        self.walls.check_ids()?;
        self.walls.iter().try_for_each(|(_, wall)| wall.check())?;
        check::at_most("wall segments", self.count_sides(), limits::WALL_SEGMENTS)
    }

    /// Rebuilds what a snapshot leaves out.
    pub(in crate::space) fn reindex(&mut self) {
        self.sides = self.count_sides();
        self.patches = Tree::of_leaves(self.walls.iter().filter_map(|(id, wall)| wall.patch(id)));
    }

    fn count_sides(&self) -> usize {
        self.walls.iter().map(|(_, wall)| wall.side_count()).sum()
    }

    /// Whether `test` holds for any unwalkable patch that a point is on.
    pub(in crate::space) fn any_patch_under(
        &self,
        point: DVec3,
        mut test: impl FnMut(&Wall) -> bool,
    ) -> bool {
        self.patches.any(
            &Bounds::of([point]),
            |_, _| true,
            |leaf| {
                self.walls.in_slot(Slot(leaf.index)).is_some_and(|Occupied(_, wall)| {
                    outline::encloses(&wall.points, point) && test(wall)
                })
            },
        )
    }
}
