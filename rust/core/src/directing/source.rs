//! Sources: when they add agents, and where. The world does the adding.

use std::f32::consts::PI;

use glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::agent::{AgentDef, Area, Control, Goal, Routing, Traits};
use crate::base::clock::Clock;
use crate::base::error::{Error, Result};
use crate::base::math::{Bounded, direction, distance, shifted};
use crate::base::random::{Purpose, Rng};
use crate::base::{check, limits};
use crate::space::{FaceId, Level};

/// The spots that are tried for one agent on one tick, and in the search for any ground at all.
const TRIES: usize = 8;
const TRIES_FOR_GROUND: usize = 1_000;
/// The gap between a new body and any other, in metres.
const ELBOW_ROOM: f32 = 0.15;
/// The members of a party start up to this many metres further from their leader than they must.
const PARTY_SPREAD: f32 = 1.0;
/// The time between two parties is its mean, times a factor from this range.
const IRREGULARITY: std::ops::Range<f32> = 0.2..1.8;
/// A source that was blocked catches up on at most this many seconds of missed agents.
const LONGEST_BACKLOG: f64 = 1.0;

/// A source to add: a patch of floor on which agents appear.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SourceDef {
    /// Where agents appear, on spots that are free.
    pub area: Area,
    /// The height of that floor, in metres; default 0.
    pub floor_height: f64,
    /// The mean number of agents a second, from 0.0001 to 1,000.
    pub rate: f32,
    /// The world's time after which it adds nobody, in seconds; default `None`.
    pub until: Option<f64>,
    /// The most of its agents that are alive at once; default `None`.
    pub most: Option<u32>,
    /// Its agents' bodies and personalities.
    pub traits: Traits,
    /// With these, each number is drawn evenly between its value in `traits` and its value here.
    pub varied_to: Option<Traits>,
    /// The sizes of its parties, one of which is drawn for each. If it is empty, agents come alone.
    /// A party's leader has the goal, and the others follow.
    pub party: Vec<u32>,
    /// Default [`Goal::Stay`]. The source adds nobody while this names something that was removed.
    pub goal: Goal,
    /// Default [`Control::Mingle`].
    pub control: Control,
    /// Default [`Routing::Mingle`].
    pub routing: Routing,
    /// Any number of the host's, which its agents get too.
    pub tag: u64,
}

impl SourceDef {
    /// A source of default agents, who come alone and without end.
    pub fn new(area: Area, rate: f32) -> Self {
        let AgentDef { traits, goal, control, routing, tag, .. } = AgentDef::default();
        let (floor_height, until, most, varied_to, party) = Default::default();
        Self {
            area,
            floor_height,
            rate,
            until,
            most,
            traits,
            varied_to,
            party,
            goal,
            control,
            routing,
            tag,
        }
    }

    /// Checks every value that does not depend on the world, as adding the source would.
    ///
    /// # Errors
    /// [`Error::Invalid`] or [`Error::TooMany`] names the first bad value.
    pub fn check(&self) -> Result<()> {
        self.area.check()?;
        check::within("floor_height", self.floor_height, limits::COORDINATE)?;
        check::within("rate", self.rate, 0.0001..=1_000.0)?;
        check::within("until", self.until.unwrap_or(0.0), 0.0..=1e12)?;
        check::at_most("party sizes", self.party.len(), limits::MEMBERS)?;
        for &size in &self.party {
            check::within("party", size as usize, 1..=limits::PARTY)?;
        }
        let largest = self.party.iter().copied().max().unwrap_or(1);
        check::within("most", self.most.unwrap_or(largest), largest..=u32::MAX)?;
        // Mass and height are drawn independently, so each mass must also suit the other height.
        let (first, second) = (self.traits, self.varied_to.unwrap_or(self.traits));
        let swapped = |body: Traits, other: Traits| Traits { height: other.height, ..body };
        let extremes = [first, second, swapped(first, second), swapped(second, first)];
        extremes.iter().try_for_each(Traits::check)?;
        self.goal.check()
    }

    /// A spot in the area where the level has room for a body.
    fn draw_spot(&self, radius: f32, level: &Level, rng: &mut Rng) -> Option<DVec3> {
        let point = self.area.random_point(0.0, rng).extend(self.floor_height);
        let spot = level.foothold(point, FaceId::NONE)?.position;
        let is_in_world = check::position("spot", spot).is_ok();
        (is_in_world && spot.truncate() == point.truncate() && level.can_stand(spot, radius))
            .then_some(spot)
    }
}

/// A source as it is now.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct SourceState<'a> {
    /// The source as it was added.
    pub def: &'a SourceDef,
    /// How many agents it has added.
    pub added: u64,
    /// How many of those are still in the world.
    pub alive: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Source {
    pub def: SourceDef,
    pub(super) added: u64,
    /// The time at which the next party is due, in seconds, and its size. The size is drawn once, so
    /// that small parties do not slip in ahead of large ones.
    pub(super) due: f64,
    pub(super) next_size: u32,
    #[serde(skip)]
    pub(super) alive: u32,
}

/// The positions and traits of a party's members, its leader's first.
pub(super) type Party = [Option<(DVec3, Traits)>; limits::PARTY];

impl Source {
    /// A checked source, unless it has no ground. `key` tells it from the world's other sources.
    pub(crate) fn new(def: &SourceDef, key: u64, level: &Level, clock: Clock) -> Result<Self> {
        let rng = &mut Rng::new(clock.seed, key, clock.now, Purpose::Layout);
        if (0..TRIES_FOR_GROUND).all(|_| def.draw_spot(def.traits.radius, level, rng).is_none()) {
            let problem =
                format!("has no ground to stand on near its height of {}", def.floor_height);
            return Err(Error::invalid("area", problem));
        }
        let due = clock.seconds() + f64::from(rng.unit() / def.rate);
        Ok(Self { def: def.clone(), added: 0, due, next_size: draw_size(def, rng), alive: 0 })
    }

    pub(crate) fn describe(&self) -> SourceState<'_> {
        SourceState { def: &self.def, added: self.added, alive: self.alive }
    }

    /// The party that is due, if there is one and it has room. `is_free` says whether a disc is
    /// clear of other bodies.
    pub(crate) fn party_due(
        &self,
        (clock, level): (Clock, &Level),
        is_free: impl Fn(DVec3, f32) -> bool,
        rng: &mut Rng,
    ) -> Option<Party> {
        let (def, now, mut party) = (&self.def, clock.seconds(), Party::default());
        let is_full = def.most.is_some_and(|most| self.alive + self.next_size > most);
        if now < self.due || is_full || def.until.is_some_and(|until| now > until) {
            return None;
        }
        for index in 0..self.next_size as usize {
            let traits = def.varied_to.map_or(def.traits, |other| def.traits.varied_to(other, rng));
            let room = traits.radius + ELBOW_ROOM;
            let spot = (0..TRIES).find_map(|_| {
                let spot = match party[0] {
                    None => def.draw_spot(traits.radius, level, rng),
                    Some(leader) => spot_beside(leader, traits.radius, level, rng),
                }?;
                let mut others = party.iter().flatten();
                let is_apart = others.all(|&(at, other)| distance(at, spot) > room + other.radius);
                (is_apart && is_free(spot, room)).then_some(spot)
            })?;
            party[index] = Some((spot, traits));
        }
        Some(party)
    }

    /// Schedules the next party, since the one that was due has been added.
    pub(crate) fn note_party_added(&mut self, clock: Clock, rng: &mut Rng) {
        let interval = self.next_size as f32 * rng.between(IRREGULARITY) / self.def.rate;
        self.due = self.due.at_least(clock.seconds() - LONGEST_BACKLOG) + f64::from(interval);
        self.next_size = draw_size(&self.def, rng);
    }

    pub(super) fn is_valid(&self) -> bool {
        self.due.is_finite()
            && (1..=limits::PARTY).contains(&(self.next_size as usize))
            && crate::base::validate::tick(self.added)
    }
}

fn draw_size(def: &SourceDef, rng: &mut Rng) -> u32 {
    def.party.get(rng.below(def.party.len())).copied().unwrap_or(1)
}

fn spot_beside(
    (leader, traits): (DVec3, Traits),
    radius: f32,
    level: &Level,
    rng: &mut Rng,
) -> Option<DVec3> {
    let range = traits.radius + radius + ELBOW_ROOM + rng.between(0.0..PARTY_SPREAD);
    let spot = level.snapped(shifted(leader, direction(rng.between(-PI..PI)) * range));
    (level.can_stand(spot, radius) && level.can_walk(leader, spot, radius)).then_some(spot)
}
