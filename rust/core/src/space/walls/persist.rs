//! Converts walls to and from a snapshot's stored types.

use super::kind::WallKind;
use super::set::{Wall, Walls};
use crate::base::error::Result;
use crate::base::limits;
use crate::base::persist::{Persist, persist_enum, persist_struct};
use crate::snapshot::stored::{self, Table};
use crate::storage::Arena;

persist_struct!(Wall => Wall { kind, points });
persist_enum!(WallKind => WallKind { Solid, Fence, Unwalkable });

impl Walls {
    pub(crate) fn store(&self) -> Table<stored::Wall> {
        // The spatial indices are rebuilt, and the version starts again.
        let Self { walls, version: _, tree: _, patches: _ } = self;
        walls.store(|_, wall| wall.store())
    }

    /// The caller must check the walls, and then index them.
    pub(crate) fn load(table: Table<stored::Wall>) -> Result<Self> {
        let walls = Arena::load(table, limits::WALL_SEGMENTS, |_, wall| Wall::load(wall))?;
        // A new cache has version 0, and must not pass for up to date.
        Ok(Self { walls, version: 1, ..Self::default() })
    }
}
