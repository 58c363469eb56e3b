//! Places and sources, and the names by which goals refer to things.

use std::sync::Arc;

use mingle::glam::{DVec2, DVec3};
use mingle::{AgentId, Area, PlaceDef, PlaceId, Routing, SourceDef, Traits, UserId, World};

use super::Plan;
use crate::error::{Checked, Fault, Inside, each};
use crate::file::{self, Action, File, Goal, Leader, Names, Region, Task};
use crate::roster::{Kind, unknown};
use crate::spelling::quoted;

/// The core's narrowest area, in metres. A source's place is widened to it, with a little to spare.
const LEAST_WIDTH: f64 = 0.501;
/// A place that more agents and sources than this are sent to is not checked for a way there.
const MOST_STARTS: usize = 64;

#[derive(Debug)]
pub(crate) struct PlacePlan {
    pub name: usize,
    pub kind: Option<String>,
    pub def: PlaceDef,
    /// The name of its group, if it converses.
    pub group: Option<usize>,
}

#[derive(Debug)]
pub(crate) struct SourcePlan {
    pub name: usize,
    /// Without its goal, which has no ids yet.
    pub def: SourceDef,
    pub task: Arc<Task>,
}

/// The core checks a goal's values apart from its ids, so any id will do for a name that is known.
impl Names for Plan {
    fn place(&self, name: &str) -> Checked<PlaceId> {
        self.stand_in(name, Kind::Place, PlaceId::from_bits)
    }

    fn kind(&self, name: &str) -> Checked {
        let kinds = || self.places.iter().filter_map(|place| place.kind.as_deref());
        let is_known = kinds().any(|kind| kind == name);
        if is_known { Ok(()) } else { Err(Fault::new(unknown("kind of place", name, kinds()))) }
    }

    fn leader(&self, leader: &Leader) -> Checked<mingle::Leader> {
        let id = match leader {
            Leader::Agent { name } => {
                self.stand_in(name, Kind::Agent, AgentId::from_bits).map(mingle::Leader::Agent)
            }
            Leader::User { name } => {
                self.stand_in(name, Kind::User, UserId::from_bits).map(mingle::Leader::User)
            }
        };
        id.inside("name")
    }
}

impl Plan {
    fn stand_in<Id>(&self, name: &str, kind: Kind, id: fn(u64) -> Option<Id>) -> Checked<Id> {
        Ok(id(self.roster.find(name, kind)? as u64 + 1).expect("only 0 is no id"))
    }

    pub(super) fn add_places(&mut self, file: &File, trial: &mut World) -> Checked {
        self.places = each("places", file.places.iter().zip(0..), |(block, tag)| {
            let (name, mut def) = (self.roster.declare(&block.name, Kind::Place)?, block.def());
            def.tag = tag;
            let about = format!("place {}", quoted(&block.name));
            trial.add_place(&def).map_err(|error| Fault::from(error).about(&about))?;
            Ok(PlacePlan { name, kind: block.kind.clone(), def, group: None })
        })?;
        Ok(())
    }

    /// The group of a place that converses is called after it.
    pub(super) fn name_talks(&mut self) {
        for place in self.places.iter_mut().filter(|place| place.def.converses) {
            let name = format!("{}-talk", self.roster.names()[place.name]);
            place.group = Some(self.roster.coin(&name, Kind::Group));
        }
    }

    pub(super) fn add_sources(&mut self, file: &File, trial: &mut World) -> Checked {
        self.sources = each("sources", &file.sources, |block| {
            let name = self.roster.declare(&block.name, Kind::Source)?;
            let task = Arc::new(Task::new(&block.goal, &block.routine, block.looped)?);
            block.place.check().inside("place")?;
            let def = source_def(block);
            trial.add_source(&def).map_err(|error| match error {
                mingle::Error::Invalid { field: "area", problem, .. } => {
                    Fault::of("place", problem)
                }
                other => other.into(),
            })?;
            Ok(SourcePlan { name, def, task })
        })?;
        Ok(())
    }

    /// Refuses a slot that none of those who are sent to it can reach, unless the script may open a way.
    pub(super) fn check_ways(&self, trial: &mut World) -> Checked {
        let may_open = |action: &Action| {
            action.subjects().part.is_some() || matches!(action, Action::Teleport { .. })
        };
        if self.script.iter().any(|cue| may_open(&cue.action)) {
            return Ok(());
        }
        each("places", &self.places, |place| {
            let starts: Vec<_> = self.starts_for(place).take(MOST_STARTS + 1).collect();
            if starts.is_empty() || starts.len() > MOST_STARTS {
                return Ok(Vec::new());
            }
            each("slots", place.def.slots.iter().enumerate(), |(index, slot)| {
                for &(start, radius) in &starts {
                    if has_way(trial, start, slot.at, radius)? {
                        return Ok(());
                    }
                }
                let name = quoted(&self.roster.names()[place.name]);
                Err(Fault::new(format!("nobody who is sent to {name} can reach its slot {index}")))
            })
        })?;
        Ok(())
    }

    /// Where those who are sent to a place start, with their radii. The host may know other ways.
    fn starts_for(&self, place: &PlacePlan) -> impl Iterator<Item = (DVec3, f32)> {
        let is_sent = move |task: &Task, routing| {
            routing == Routing::Mingle
                && task.goals().any(|goal| match goal {
                    Goal::Use { place: name } => self.roster.number(name) == Some(place.name),
                    Goal::UseAny { kind } => place.kind.as_ref() == Some(kind),
                    _ => false,
                })
        };
        let agents = self
            .agents
            .iter()
            .filter(move |it| it.task.as_ref().is_some_and(|task| is_sent(task, it.def.routing)));
        let sources = self.sources.iter().filter(move |it| is_sent(&it.task, it.def.routing));
        let of_source = |SourcePlan { def, .. }: &SourcePlan| {
            samples_of(def.area).map(|point| (point.extend(def.floor_height), def.traits.radius))
        };
        agents.map(|it| (it.def.position, it.def.traits.radius)).chain(sources.flat_map(of_source))
    }
}

fn has_way(level: &mut World, from: DVec3, slot: DVec3, radius: f32) -> mingle::Result<bool> {
    let Some(entry) = level.nearest_standing_point(slot, radius)? else { return Ok(false) };
    Ok(level.find_route(from, entry, radius)?.is_complete)
}

/// A few points that are spread over an area.
fn samples_of(area: Area) -> [DVec2; 3] {
    match area {
        Area::Box { min, max } => [0.5, 0.2, 0.8].map(|share| min.lerp(max, share)),
        Area::Ring { centre, inner, outer } => [DVec2::X, DVec2::Y, DVec2::NEG_X]
            .map(|way| centre + way * f64::from(inner.midpoint(outer))),
        _ => unreachable!("a scene's places are boxes and rings"),
    }
}

fn source_def(block: &file::Source) -> SourceDef {
    let ring = |centre: file::Point, inner: f64, outer: f64| {
        let inner = inner.min(inner.midpoint(outer) - LEAST_WIDTH / 2.0).max(0.0);
        Area::Ring {
            centre: centre.plan,
            inner: inner as f32,
            outer: outer.max(inner + LEAST_WIDTH) as f32,
        }
    };
    let area = match block.place {
        Region::Box { min, max } => {
            let growth = (LEAST_WIDTH - (max.plan - min.plan)).max(DVec2::ZERO) / 2.0;
            Area::Box { min: min.plan - growth, max: max.plan + growth }
        }
        Region::Ring { centre, inner, outer } => ring(centre, inner, outer),
        Region::Circle { centre, radius } => ring(centre, radius, radius),
    };
    let [low, high] =
        [0.0, 1.0].map(|end| block.traits(Traits::default(), |spread| spread.at(end)));
    let mut def = SourceDef::new(area, block.rate);
    (def.floor_height, def.until, def.most) = (block.place.middle().z, block.until, block.most);
    (def.traits, def.varied_to) = (low, (high != low).then_some(high));
    (def.party, def.control, def.routing) = (block.party.clone(), block.control, block.routing);
    def
}
