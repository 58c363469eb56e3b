//! The parts of the level: ground, walls, links and zones.

use mingle::glam::DVec3;
use mingle::{GroundDef, LinkDef, WallKind, World, ZoneDef};

use super::Plan;
use super::ground::Reader;
use crate::error::{Checked, Fault, each};
use crate::file::{File, Point};
use crate::roster::{Kind, Named};
use crate::spelling::quoted;

#[derive(Debug)]
pub(crate) struct Part {
    pub name: Option<usize>,
    pub def: PartDef,
    /// Whether it is in the world at the start.
    pub is_present: bool,
}

#[derive(Debug)]
pub(crate) enum PartDef {
    /// Its tag is its place in the file's list.
    Ground(GroundDef),
    Wall {
        kind: WallKind,
        points: Vec<DVec3>,
        is_open: bool,
    },
    Link(LinkDef),
    Zone(ZoneDef),
}

impl PartDef {
    pub(crate) fn add_to(&self, world: &mut World) -> mingle::Result<Named> {
        match self {
            Self::Ground(def) => world.add_ground(def).map(Named::Ground),
            Self::Wall { kind, points, is_open } => {
                let wall = world.add_wall(*kind, points)?;
                if *is_open {
                    world.set_wall_open(wall, true)?;
                }
                Ok(Named::Wall(wall))
            }
            Self::Link(def) => world.add_link(def).map(Named::Link),
            Self::Zone(def) => world.add_zone(def).map(Named::Zone),
        }
    }

    fn wall(kind: WallKind, points: &[Point], is_open: bool) -> Self {
        Self::Wall { kind, points: points.iter().map(|it| it.on_ground()).collect(), is_open }
    }
}

/// Undoes [`PartDef::add_to`], or removes a place or a source.
pub(crate) fn remove_part(world: &mut World, part: Named) -> mingle::Result<()> {
    match part {
        Named::Ground(ground) => world.remove_ground(ground),
        Named::Wall(wall) => world.remove_wall(wall),
        Named::Link(link) => world.remove_link(link),
        Named::Zone(zone) => world.remove_zone(zone),
        Named::Place(place) => world.remove_place(place),
        Named::Source(source) => world.remove_source(source),
        Named::Agent(_) | Named::User(_) | Named::Group(_) => unreachable!("{part:?} is no part"),
    }
}

impl Plan {
    /// The world's limits are tried with every part at once. Then `trial` is left with the level of
    /// time 0.
    pub(super) fn add_level(
        &mut self,
        file: &File,
        read: Reader<'_>,
        trial: &mut World,
    ) -> Checked {
        let Self { roster, parts, .. } = self;
        let mut absent = Vec::new();
        let mut declare =
            |name: Option<&String>, kind| name.map(|it| roster.declare(it, kind)).transpose();
        let mut add = |name, def: PartDef, is_present: Option<bool>| -> mingle::Result<()> {
            let (id, is_present) = (def.add_to(trial)?, is_present.unwrap_or(true));
            absent.extend((!is_present).then_some(id));
            parts.push(Part { name, def, is_present });
            Ok(())
        };
        each("ground", file.ground.iter().zip(0..), |(block, tag)| {
            let name = declare(block.name.as_ref(), Kind::Ground)?;
            let added = block.def(read).and_then(|mut def| {
                def.tag = tag;
                add(name, PartDef::Ground(def), block.present).map_err(|error| block.fault(error))
            });
            let title = block.name.as_ref().map(|name| format!(" {}", quoted(name)));
            added.map_err(|fault| fault.about(&format!("ground{}", title.unwrap_or_default())))
        })?;
        for (list, kind, lines) in [
            ("walls", WallKind::Solid, &file.walls),
            ("fences", WallKind::Fence, &file.fences),
            ("unwalkable", WallKind::Unwalkable, &file.unwalkable),
        ] {
            each(list, lines, |points| {
                let in_list = |error| Fault::new(Fault::from(error).cause).about(list);
                add(None, PartDef::wall(kind, points, false), None).map_err(in_list)
            })?;
        }
        each("named_walls", &file.named_walls, |block| {
            let def = PartDef::wall(block.kind, &block.points, block.open);
            Ok(add(declare(Some(&block.name), Kind::Wall)?, def, block.standing)?)
        })?;
        each("links", &file.links, |block| {
            let name = declare(block.name.as_ref(), Kind::Link)?;
            Ok(add(name, PartDef::Link(block.def()), block.present)?)
        })?;
        each("zones", &file.zones, |block| {
            let name = declare(block.name.as_ref(), Kind::Zone)?;
            Ok(add(name, PartDef::Zone(block.def()), block.present)?)
        })?;
        Ok(absent.into_iter().try_for_each(|part| remove_part(trial, part))?)
    }

    /// Events need a name for every link, so one without a name is called after its place in the list.
    pub(super) fn name_links(&mut self) {
        let links = self.parts.iter_mut().filter(|part| matches!(part.def, PartDef::Link(_)));
        for (link, number) in links.zip(1..).filter(|(link, _)| link.name.is_none()) {
            link.name = Some(self.roster.coin(&format!("link-{number}"), Kind::Link));
        }
    }

    pub(crate) fn part(&self, name: usize) -> Option<&PartDef> {
        self.parts.iter().find(|part| part.name == Some(name)).map(|part| &part.def)
    }
}
