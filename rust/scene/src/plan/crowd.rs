//! Turns each crowd into its agents.

use std::f64::consts::TAU;
use std::sync::Arc;

use mingle::glam::{DVec2, DVec3};
use mingle::{GroupSettings, Traits, World, limits};
use xxhash_rust::xxh64::xxh64;

use super::floor::{ELBOW_ROOM, Floor};
use super::{AgentPlan, Plan, agent_with};
use crate::error::{Checked, Fault, Inside, each, within};
use crate::file::{Crowd, File, Paths, Region, Spread, Task};
use crate::limits::SECONDS;
use crate::roster::Kind;
use crate::spelling::quoted;

/// How many spots are tried for one agent before its place counts as full.
const TRIES: usize = 2_000;
/// How far outside the ring of a spawned group its members may reach, in metres.
const RING_MARGIN: f32 = 0.5;
/// The widest ring or circle, in metres.
const WIDEST: f64 = 10_000.0;

impl Plan {
    pub(super) fn add_crowds(
        &mut self,
        File { crowds, groups, .. }: &File,
        level: &World,
    ) -> Checked {
        if crowds.is_empty() {
            return Ok(());
        }
        let mut room = limits::AGENTS - self.agents.len();
        each("crowds", crowds, |crowd| {
            room -= within("count", crowd.count, 0..=room)?;
            crowd.check()
        })?;

        let mut floor = Floor::new(level);
        self.agents.iter().for_each(|it| floor.occupy(it.def.position, it.def.traits.radius));
        self.users.iter().for_each(|it| floor.occupy(it.def.position, it.def.radius));
        for group in groups {
            // A group with bad values is refused later, once the names of the crowds are known.
            let settings = group.settings(GroupSettings::default());
            if let Some(spawn) = group.spawn.as_ref().filter(|_| settings.check().is_ok()) {
                let ring = settings.ring_radius(spawn.size().min(limits::MEMBERS));
                floor.occupy(group.at.on_ground(), ring + RING_MARGIN);
            }
        }
        each("crowds", crowds, |crowd| self.add_crowd(crowd, &mut floor))?;
        Ok(())
    }

    fn add_crowd(&mut self, crowd: &Crowd, floor: &mut Floor<'_>) -> Checked {
        // Keyed by name, so that adding a crowd does not reshuffle the others.
        let mut dice = Dice { key: xxh64(crowd.name.as_bytes(), self.world.seed), throws: 0 };
        let shared = Arc::new(Task::new(&crowd.goal, &crowd.routine, crowd.looped)?);
        for index in 0..crowd.count {
            let traits = crowd.traits(Traits::default(), |spread| spread.at(dice.unit()));
            let facing = crowd.facing.map(|spread| spread.at(dice.unit()));
            let at = crowd.find_spot(index, traits.radius, floor, &mut dice)?;
            let outward = (at - crowd.place.middle()).truncate();
            let task = match crowd.paths {
                Paths::Converging => shared.clone(),
                Paths::Parallel => Arc::new(shared.shifted(outward)),
                Paths::Crossing => Arc::new(shared.shifted(-outward)),
            };
            let (def, task) = self.agent_def(at, facing, traits, task)?;
            let enter = match crowd.every {
                Some(every) => Some(crowd.enter.unwrap_or(0.0) + every * index as f64),
                None => {
                    floor.occupy(at, traits.radius);
                    crowd.enter
                }
            };
            let enter = enter.map(|seconds| self.tick_at("enter", seconds)).transpose()?;
            let name = self.roster.coin(&format!("{}-{}", crowd.name, index + 1), Kind::Agent);
            self.agents.push(AgentPlan { name, def, task, enter });
        }
        Ok(())
    }
}

impl Crowd {
    fn check(&self) -> Checked {
        if self.name.is_empty() {
            return Err(Fault::of("name", "must not be empty"));
        }
        within("every", self.every.unwrap_or(0.0), SECONDS)?;
        for end in [0.0, 1.0] {
            agent_with(self.traits(Traits::default(), |spread: Spread| spread.at(end)))?;
        }
        self.place.check().inside("place")
    }

    fn find_spot(
        &self,
        index: usize,
        radius: f32,
        floor: &Floor<'_>,
        dice: &mut Dice,
    ) -> Checked<DVec3> {
        let turn = index as f64 / self.count as f64;
        let mut spots = std::iter::repeat_with(|| self.place.spot(turn, dice)).take(TRIES);
        let (middle, mut has_ground) = (self.place.middle(), false);
        // A circle gives each agent one spot, so that spot may move to where there is ground.
        let may_move = matches!(self.place, Region::Circle { .. });
        let found = spots.find_map(|spot| {
            let footing = floor.footing(spot, middle, radius)?;
            has_ground = true;
            let is_in_place = may_move || footing.truncate() == spot.truncate();
            (is_in_place && floor.has_room(footing, radius)).then_some(footing)
        });
        found.ok_or_else(|| match has_ground {
            true => self.lack_of_room(index),
            false => Fault::of(
                "place",
                format!("has no ground to stand on near its height of {}", middle.z),
            ),
        })
    }

    /// Why the agent at `index` has no spot. On a circle every spot depends on the count, so the
    /// agents before it do not tell how many fit.
    fn lack_of_room(&self, index: usize) -> Fault {
        let room = match self.place {
            Region::Circle { radius, .. } => {
                let width_at = |end| self.traits(Traits::default(), |it: Spread| it.at(end)).radius;
                let chord = 2.0 * f64::from(width_at(0.0).max(width_at(1.0))) + ELBOW_ROOM;
                let room = (TAU / 2.0 / libm::asin(chord / 2.0 / radius)).max(1.0) as usize;
                if self.count <= room || self.every.is_some() {
                    let name = quoted(&format!("{}-{}", self.name, index + 1));
                    let problem = format!("has a wall or another body on the spot of {name}");
                    return Fault::of("place", problem);
                }
                room
            }
            Region::Box { .. } | Region::Ring { .. } => index,
        };
        Fault::of("count", format!("is {}, but the place has room for {room}", self.count))
    }
}

impl Region {
    pub(super) fn check(self) -> Checked {
        match self {
            Self::Box { min, max } if max.plan.cmplt(min.plan).any() => {
                let [min, max] = [min, max].map(|corner| (corner.plan.x, corner.plan.y));
                let limit = format!("at least min {min:?} on both axes");
                Err(Fault::of("max", format!("must be {limit}, but is {max:?}")))
            }
            Self::Box { .. } => Ok(()),
            Self::Ring { inner, outer, .. } => {
                within("outer", outer, within("inner", inner, 0.0..=WIDEST)?..=WIDEST).map(drop)
            }
            Self::Circle { radius, .. } => within("radius", radius, 0.0..=WIDEST).map(drop),
        }
    }

    pub(super) fn middle(self) -> DVec3 {
        match self {
            Self::Box { min, max } => ((min.plan + max.plan) / 2.0).extend(min.on_ground().z),
            Self::Ring { centre, .. } | Self::Circle { centre, .. } => centre.on_ground(),
        }
    }

    /// A spot drawn evenly from a box or ring, or the one `turn` of the way round a circle.
    fn spot(self, turn: f64, dice: &mut Dice) -> DVec3 {
        let toward = |turn: f64| DVec2::new(libm::cos(turn * TAU), libm::sin(turn * TAU));
        let outward = match self {
            Self::Box { min, max } => {
                (max.plan - min.plan) * (DVec2::new(dice.unit(), dice.unit()) - 0.5)
            }
            Self::Ring { inner, outer, .. } => {
                let square = inner * inner + (outer * outer - inner * inner) * dice.unit();
                toward(dice.unit()) * square.sqrt()
            }
            Self::Circle { radius, .. } => toward(turn) * radius,
        };
        self.middle() + outward.extend(0.0)
    }
}

/// Numbers from a hash with a published definition, so that a scene never changes with a library.
struct Dice {
    key: u64,
    throws: u64,
}

impl Dice {
    /// From 0 up to 1.
    fn unit(&mut self) -> f64 {
        self.throws += 1;
        (xxh64(&self.throws.to_le_bytes(), self.key) >> 11) as f64 / (1_u64 << 53) as f64
    }
}
