//! Edits to a level. Each checks its values first, and then appends what it changed to a list.

use glam::DVec3;

use super::Level;
use super::change::Change;
use crate::base::error::Result;
use crate::base::ids::{GroundId, LinkId, WallId, ZoneId};
use crate::base::math::STOREY;
use crate::space::bounds::Bounds;
use crate::space::ground::{GroundChange, GroundDef};
use crate::space::links::LinkDef;
use crate::space::walls::{Segment, Wall, WallKind};
use crate::space::zones::ZoneDef;

/// How far above and below ground a change to it can matter, in metres.
const GROUND_REACH: f64 = 4.0;

impl Level {
    pub(crate) fn add_wall(
        &mut self,
        kind: WallKind,
        points: &[DVec3],
        changes: &mut Vec<Change>,
    ) -> Result<WallId> {
        let id = self.walls.add(Wall { kind, points: points.to_vec(), is_open: false })?;
        self.index_wall(id, changes);
        Ok(id)
    }

    pub(crate) fn remove_wall(&mut self, id: WallId, changes: &mut Vec<Change>) -> Result<()> {
        self.walls.remove(id).map(|wall| self.unindex_wall(&wall, changes))
    }

    /// An edit that leaves the wall as it was is no change.
    pub(crate) fn edit_wall(
        &mut self,
        id: WallId,
        edit: impl FnOnce(&mut Wall),
        changes: &mut Vec<Change>,
    ) -> Result<()> {
        let mut wall = self.wall(id)?.clone();
        edit(&mut wall);
        if wall != self.walls.walls[id] {
            let old = self.walls.replace(id, wall)?;
            self.unindex_wall(&old, changes);
            self.index_wall(id, changes);
        }
        Ok(())
    }

    fn index_wall(&mut self, id: WallId, changes: &mut Vec<Change>) {
        let wall = &self.walls.walls[id];
        self.segments.extend(wall.segments());
        changes.extend((!wall.is_open).then(|| Change::closing(wall.bounds())));
    }

    fn unindex_wall(&mut self, wall: &Wall, changes: &mut Vec<Change>) {
        self.segments.remove(wall.segments());
        changes.extend((!wall.is_open).then(|| Change::opening(wall.bounds())));
    }

    pub(crate) fn add_ground(
        &mut self,
        def: &GroundDef,
        changes: &mut Vec<Change>,
    ) -> Result<GroundId> {
        let had_ground = self.has_ground();
        let (id, change) = self.ground.add(def)?;
        let bounds = self.index_borders(change);
        changes.push(if had_ground { Change::opening(bounds) } else { EVERYWHERE });
        Ok(id)
    }

    pub(crate) fn remove_ground(&mut self, id: GroundId, changes: &mut Vec<Change>) -> Result<()> {
        let change = self.ground.remove(id)?;
        let bounds = self.index_borders(change);
        changes.push(if self.has_ground() { Change::closing(bounds) } else { EVERYWHERE });
        Ok(())
    }

    /// Returns the bounds of the piece, and of the neighbours' borders that it changed.
    fn index_borders(&mut self, GroundChange { bounds, removed, added }: GroundChange) -> Bounds {
        let ends = removed.iter().chain(&added).flat_map(|border| [border.from, border.to]);
        let bounds = Bounds::of(ends.chain([bounds.min, bounds.max]));
        self.segments.remove(removed.into_iter().flat_map(Segment::of_border));
        self.segments.extend(added.into_iter().flat_map(Segment::of_border));
        bounds.grown(0.0, GROUND_REACH)
    }

    pub(crate) fn add_link(&mut self, def: &LinkDef, changes: &mut Vec<Change>) -> Result<LinkId> {
        let id = self.links.add(def)?;
        changes.push(Change::opening(bounds_of_link(def)));
        Ok(id)
    }

    pub(crate) fn remove_link(&mut self, id: LinkId, changes: &mut Vec<Change>) -> Result<()> {
        self.links.remove(id).map(|def| changes.push(Change::closing(bounds_of_link(&def))))
    }

    pub(crate) fn add_zone(&mut self, def: &ZoneDef, changes: &mut Vec<Change>) -> Result<ZoneId> {
        let id = self.zones.add(def)?;
        changes.push(Change::closing(def.bounds()));
        Ok(id)
    }

    pub(crate) fn remove_zone(&mut self, id: ZoneId, changes: &mut Vec<Change>) -> Result<()> {
        self.zones.remove(id).map(|def| changes.push(Change::opening(def.bounds())))
    }
}

/// The first piece of ground takes the level plane away, and removing the last brings it back.
const EVERYWHERE: Change = Change {
    bounds: Bounds { min: DVec3::splat(-1e6), max: DVec3::splat(1e6) },
    opens: true,
    closes: true,
};

/// A route uses the standing spots near a link's ends, which are within a storey of them.
fn bounds_of_link(def: &LinkDef) -> Bounds {
    Bounds::of([def.from, def.to]).grown(STOREY, STOREY)
}
