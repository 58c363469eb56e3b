//! Converts a level to and from a snapshot's stored types.

use super::{Change, Level};
use crate::base::error::{Error, Result};
use crate::base::ids::Id;
use crate::base::limits;
use crate::base::persist::{Persist, persist_enum, persist_struct};
use crate::snapshot::stored::{self, Table};
use crate::space::bounds::Bounds;
use crate::space::ground::{Ground, GroundDef};
use crate::space::links::{LinkDef, LinkWay, Links};
use crate::space::walls::{Wall, WallKind, Walls};
use crate::space::zones::{ZoneDef, Zones};
use crate::storage::Arena;

persist_struct!(Wall => Wall { kind, points, is_open });
persist_enum!(WallKind => WallKind { Solid, Fence, Unwalkable });
persist_struct!(GroundDef => Ground { vertices, polygons, inset, headroom, occluders, tag });
persist_struct!(LinkDef => Link { from, to, one_way, seconds, tag });
persist_struct!(LinkWay => LinkWay { link, is_reversed });
persist_struct!(ZoneDef => Zone { outline, cost, direction, tag });
persist_struct!(Change => Change { bounds, opens, closes });
persist_struct!(Bounds => Bounds { min, max });

/// The walls, the ground, the links and the zones.
type Tables =
    (Table<stored::Wall>, Table<stored::Ground>, Table<stored::Link>, Table<stored::Zone>);

impl Level {
    pub(crate) fn store(&self) -> Tables {
        // The spatial indices are rebuilt.
        let Self { walls, ground, links, zones, segments: _ } = self;
        (store(&walls.walls), store(&ground.defs), store(&links.defs), store(&zones.defs))
    }

    /// The caller must check the level, and then index it. A refusal comes with the part at fault.
    pub(crate) fn load(
        (walls, ground, links, zones): Tables,
    ) -> Result<Self, (&'static str, Error)> {
        Ok(Self {
            walls: Walls::of(load("walls", walls, limits::WALL_SEGMENTS)?),
            ground: Ground::of(load("ground", ground, limits::GROUND_TRIANGLES)?),
            links: Links::of(load("links", links, limits::LINKS)?),
            zones: Zones::of(load("zones", zones, limits::ZONES)?),
            segments: Default::default(),
        })
    }
}

fn store<K: Id + Persist<Stored = stored::Id>, T: Persist>(
    arena: &Arena<K, T>,
) -> Table<T::Stored> {
    arena.store(|_, item| item.store())
}

fn load<K: Id + Persist<Stored = stored::Id>, T: Persist>(
    part: &'static str,
    table: Table<T::Stored>,
    limit: usize,
) -> Result<Arena<K, T>, (&'static str, Error)> {
    Arena::load(table, limit, |_, item| T::load(item)).map_err(|cause| (part, cause))
}
