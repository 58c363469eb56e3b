//! Gaze's share of a tick, for one chunk of agents.

use super::scenery::Scenery;
use super::state::GazeTarget;
use crate::agent::TRAITS_BYTES;
use crate::base::index_list::IndexList;
use crate::social::group::Person;
use crate::space::WallCache;
use crate::storage::{Occupied, prefetch, prefetch_start};

/// How many agents ahead their own memory is fetched, and that of whom they look at.
const OWN_AHEAD: usize = 12;
const TARGET_AHEAD: usize = 6;

/// The agents from the place `first` on.
pub(crate) struct Onlookers<'a> {
    pub first: usize,
    pub persons: &'a mut [Person],
    /// Ticks until each next minds its gaze.
    pub waits: &'a mut [u8],
}

/// What gaze is told of the agent in a place.
pub(crate) struct Moods<Remote, Resting> {
    pub is_remote: Remote,
    pub is_resting: Resting,
}

impl Onlookers<'_> {
    pub(crate) fn look(
        self,
        scenery: &Scenery<'_>,
        moods: &Moods<impl Fn(usize) -> bool, impl Fn(usize) -> bool>,
        walls: &mut WallCache,
    ) {
        let (Self { first, persons, waits }, agents) = (self, scenery.agents.by_index());
        waits.iter_mut().for_each(|wait| *wait = wait.saturating_sub(1));
        let due = IndexList::of(waits.iter().map(|&wait| wait == 0).enumerate());
        let prefetch_own = |persons: &[Person], index: usize| {
            prefetch(persons, index);
            prefetch_start(agents, first + index, TRAITS_BYTES);
        };
        due.iter().take(OWN_AHEAD).for_each(|index| prefetch_own(persons, index));
        for ((index, later), (_, sooner)) in
            due.with_later(OWN_AHEAD).zip(due.with_later(TARGET_AHEAD))
        {
            prefetch_own(persons, later);
            if let GazeTarget::Agent(target) = persons[sooner].attention.target() {
                scenery.agents.prefetch(target, TRAITS_BYTES);
            }
            let (place, person) = (first + index, &mut persons[index]);
            let wait = match &agents[place] {
                Some(Occupied(id, agent)) if !(moods.is_remote)(place) => {
                    person.look((*id, agent), || (moods.is_resting)(place), scenery, walls)
                }
                _ => {
                    person.attention.doze(scenery.clock);
                    scenery.dozing
                }
            };
            waits[index] = wait.min(u8::MAX.into()) as u8;
        }
    }
}
