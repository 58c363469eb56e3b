//! The places, the visits to them, and the indices over those visits.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::def::{PlaceDef, SlotDef};
use super::layout::lay_out;
use crate::base::clock::{Clock, Tick};
use crate::base::error::Result;
use crate::base::ids::{AgentId, GroupId, PlaceId};
use crate::base::math::{Bounded, distance};
use crate::base::random::{self, Rng};
use crate::space::Level;
use crate::storage::{Arena, SparseSet};

/// An agent gives up on a kind of place once it has failed to use this many.
pub(super) const MOST_TRIES: usize = 4;
/// How far above the floor an audience looks, in metres.
const PERFORMER_HEIGHT: f64 = 1.5;

/// A place as it is now.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct PlaceState<'a> {
    /// The place as it was added.
    pub def: &'a PlaceDef,
    /// Its slots on the floor. An audience's are its standing room, front row first.
    pub slots: &'a [SlotDef],
    /// For each slot, the agent that uses it or is on its way to it.
    pub holders: &'a [Option<AgentId>],
    /// The agents that wait for a slot, in the order in which they will be served.
    pub waiting: &'a [AgentId],
    /// The group that the slots' users form, if the place converses.
    pub group: Option<GroupId>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(super) def: PlaceDef,
    pub(super) slots: Vec<SlotDef>,
    pub group: Option<GroupId>,
    /// The passers-by who have had their chance to stop, sorted by id, and when each was last near.
    pub(super) passers: Vec<(AgentId, Tick)>,
    #[serde(skip)]
    pub(super) index: PlaceIndex,
}

/// What follows from a place's slots and from the visits to it.
#[derive(Debug, Clone, Default)]
pub(super) struct PlaceIndex {
    /// The centre and radius of the circle through the outermost slot.
    pub centre: DVec3,
    pub radius: f32,
    pub holders: Vec<Option<AgentId>>,
    /// In order of ticket.
    pub waiting: Vec<AgentId>,
    /// How many agents are walking to the tail of the queue.
    pub expected: usize,
}

impl Place {
    /// Lays out a checked place.
    pub(crate) fn new(def: &PlaceDef, level: &Level, clock: Clock) -> Result<Self> {
        let rng = &mut Rng::new(clock.seed, 0, clock.now, random::Purpose::Layout);
        let slots = lay_out(def, level, rng)?;
        let index = PlaceIndex::empty(def, &slots);
        Ok(Self { def: def.clone(), slots, group: None, passers: Vec::new(), index })
    }

    pub(crate) fn describe(&self) -> PlaceState<'_> {
        let Self { def, slots, group, index: PlaceIndex { holders, waiting, .. }, .. } = self;
        PlaceState { def, slots, holders, waiting, group: *group }
    }

    /// The centre and radius of the circle through the outermost slot.
    pub(crate) fn circle(&self) -> (DVec3, f32) {
        (self.index.centre, self.index.radius)
    }

    pub(super) fn has_line(&self) -> bool {
        !self.def.queue.is_empty()
    }

    /// The slots that are left once everybody who waits or is expected has one. It may be negative.
    pub(super) fn spare_slots(&self) -> isize {
        let PlaceIndex { holders, waiting, expected, .. } = &self.index;
        let free = holders.iter().filter(|holder| holder.is_none()).count();
        free as isize - (waiting.len() + expected) as isize
    }
}

impl PlaceIndex {
    pub(super) fn empty(def: &PlaceDef, slots: &[SlotDef]) -> Self {
        let mean = || slots.iter().fold(DVec3::ZERO, |sum, it| sum + it.at) / slots.len() as f64;
        let centre = def.audience.map_or_else(mean, |audience| audience.at.with_z(mean().z));
        let radius = slots.iter().fold(0.0, |most, slot| distance(centre, slot.at).at_least(most));
        Self { centre, radius, holders: vec![None; slots.len()], ..Self::default() }
    }
}

/// Why an agent visits a place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Purpose {
    /// Its goal is to use the place, and ends with the visit.
    Goal,
    /// It was passing by, and will go on with its goal.
    Attraction,
    /// The leader of its party uses the place. It stays for as long as the leader does.
    Company,
}

/// How far a visit has got.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Stage {
    /// No place of this kind has room yet.
    Seeking {
        kind: u64,
    },
    /// The agent walks to the tail of the queue, and has no claim yet.
    Heading {
        place: PlaceId,
    },
    /// The agent has its turn. It was sent to this many metres behind the head of the line.
    Waiting {
        place: PlaceId,
        metres: f32,
    },
    /// The agent holds a slot, and walks to the spot from which to enter it.
    Approaching {
        place: PlaceId,
        slot: u32,
        entry: DVec3,
    },
    Using {
        place: PlaceId,
        slot: u32,
        entry: DVec3,
        until: Option<Tick>,
    },
}

impl Stage {
    pub(super) fn place(self) -> Option<PlaceId> {
        match self {
            Self::Seeking { .. } => None,
            Self::Heading { place }
            | Self::Waiting { place, .. }
            | Self::Approaching { place, .. }
            | Self::Using { place, .. } => Some(place),
        }
    }

    pub(super) fn slot(self) -> Option<u32> {
        match self {
            Self::Approaching { slot, .. } | Self::Using { slot, .. } => Some(slot),
            Self::Seeking { .. } | Self::Heading { .. } | Self::Waiting { .. } => None,
        }
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Visit {
    pub purpose: Purpose,
    pub stage: Stage,
    /// Orders those who wait: each change of stage takes the next number.
    pub ticket: u64,
    /// The size of the agent's party, for which it would like room.
    pub heads: u32,
    /// Whether the agent still walks beside its leader, so that the place does not hold it yet.
    pub is_escorting: bool,
    /// When the agent last walked or stood without being stuck.
    pub unhindered_at: Tick,
    /// The places of the wanted kind that the agent has failed to use.
    pub tried: [Option<PlaceId>; MOST_TRIES],
}

/// An agent's slide from a seat to the spot from which it entered.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Dismount {
    pub place: PlaceId,
    pub slot: u32,
    pub exit: DVec3,
    /// The agent walks on from wherever it is at this tick.
    pub deadline: Tick,
}

/// Why a visitor stands still, if it does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standstill {
    Queueing,
    WaitingForSlot,
    UsingSlot,
    Watching,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Places {
    pub all: Arena<PlaceId, Place>,
    pub(super) visits: SparseSet<AgentId, Visit>,
    pub(super) dismounts: SparseSet<AgentId, Dismount>,
    pub(super) next_ticket: u64,
    /// The agents that are seeking, in order of ticket.
    #[serde(skip)]
    pub(super) seekers: Vec<AgentId>,
}

impl Places {
    /// The place that an agent visits, and the slot that it holds there.
    #[inline]
    pub(crate) fn claim_of(&self, agent: AgentId) -> (Option<PlaceId>, Option<u32>) {
        self.stage_of(agent).map_or((None, None), |stage| (stage.place(), stage.slot()))
    }

    pub(crate) fn purpose_of(&self, agent: AgentId) -> Option<Purpose> {
        self.visits.get(agent).map(|visit| visit.purpose)
    }

    pub(crate) fn standstill_of(&self, agent: AgentId) -> Option<Standstill> {
        match self.stage_of(agent)? {
            Stage::Waiting { place, .. } if self.all[place].has_line() => {
                Some(Standstill::Queueing)
            }
            Stage::Seeking { .. } | Stage::Waiting { .. } => Some(Standstill::WaitingForSlot),
            Stage::Using { .. } if self.focus_of(agent).is_some() => Some(Standstill::Watching),
            Stage::Using { .. } => Some(Standstill::UsingSlot),
            Stage::Heading { .. } | Stage::Approaching { .. } => None,
        }
    }

    /// The point that a spectator watches.
    pub(crate) fn focus_of(&self, agent: AgentId) -> Option<DVec3> {
        let Stage::Using { place, .. } = self.stage_of(agent)? else { return None };
        let place = &self.all[place];
        place.def.audience.map(|_| place.index.centre + DVec3::Z * PERFORMER_HEIGHT)
    }

    #[inline]
    pub(super) fn stage_of(&self, agent: AgentId) -> Option<Stage> {
        self.visits.get(agent).map(|visit| visit.stage)
    }

    /// Adds or changes a visit, at the back of any queue, and keeps the indices in step.
    pub(super) fn set_visit(&mut self, agent: AgentId, visit: Visit) {
        self.unlist(agent);
        self.visits.insert(agent, Visit { ticket: self.next_ticket, ..visit });
        self.next_ticket += 1;
        self.list(agent, visit.stage);
    }

    pub(super) fn take_visit(&mut self, agent: AgentId) -> Option<Visit> {
        self.unlist(agent);
        self.visits.remove(agent)
    }

    pub(super) fn list(&mut self, agent: AgentId, stage: Stage) {
        match stage {
            Stage::Seeking { .. } => self.seekers.push(agent),
            Stage::Heading { place } => self.all[place].index.expected += 1,
            Stage::Waiting { place, .. } => self.all[place].index.waiting.push(agent),
            Stage::Approaching { place, slot, .. } | Stage::Using { place, slot, .. } => {
                self.all[place].index.holders[slot as usize] = Some(agent);
            }
        }
    }

    fn unlist(&mut self, agent: AgentId) {
        let is_other = |&other: &AgentId| other != agent;
        match self.stage_of(agent) {
            None => {}
            Some(Stage::Seeking { .. }) => self.seekers.retain(is_other),
            Some(Stage::Heading { place }) => self.all[place].index.expected -= 1,
            Some(Stage::Waiting { place, .. }) => self.all[place].index.waiting.retain(is_other),
            Some(Stage::Approaching { place, slot, .. } | Stage::Using { place, slot, .. }) => {
                self.all[place].index.holders[slot as usize] = None;
            }
        }
    }
}
