//! Adding, reading and removing places.

use crate::agent::OrderOutcome;
use crate::base::error::Result;
use crate::base::ids::{AgentId, PlaceId};
use crate::base::{check, limits};
use crate::places::{self, Place, PlaceDef, PlaceState};
use crate::social;
use crate::world::World;

impl World {
    /// Adds a place. Its slots are laid out on the level as it is now, so add the level first.
    ///
    /// # Errors
    /// A value is bad, a slot or a point of the queue has no walkable ground within 1.5 m, an
    /// audience has no room, or the world is full.
    pub fn add_place(&mut self, def: &PlaceDef) -> Result<PlaceId> {
        let state = &mut self.state;
        def.check()?;
        check::at_most("places", state.places.all.len() + 1, limits::PLACES)?;
        let groups = state.society.groups.len() + usize::from(def.converses);
        check::at_most("groups", groups, limits::GROUPS)?;
        let mut place = Place::new(def, &state.level, state.clock)?;
        if def.converses {
            let group =
                social::add_fixed_group(&mut state.society, place.circle(), def.tag, &state.level);
            state.events.note_tag(group, def.tag);
            place.group = Some(group);
        }
        let id = state.places.all.insert(place);
        state.events.note_tag(id, def.tag);
        Ok(id)
    }

    /// Removes a place, and its group if it has one. Each agent that uses it, waits for it or is on
    /// its way raises [`EventKind::UseFailed`](crate::EventKind::UseFailed).
    ///
    /// # Errors
    /// The id is stale.
    pub fn remove_place(&mut self, place: PlaceId) -> Result<()> {
        let group = self.state.places.all.get(place)?.group;
        let (places, mut ctx) = self.state.places();
        places::remove_place(places, place, &mut ctx);
        self.handle_notices();
        if let Some(group) = group {
            let (society, mut ctx) = self.state.social();
            social::remove_group(society, group, &mut ctx);
        }
        Ok(())
    }

    /// Ends an agent's use of a place, or its wait for one, as if its time were up. Its order is done,
    /// and a routine goes on to its next step. With no place, this does nothing.
    ///
    /// # Errors
    /// The id is stale.
    pub fn leave_place(&mut self, agent: AgentId) -> Result<()> {
        self.state.agents.get(agent)?;
        let (places, mut ctx) = self.state.places();
        places::finish(places, agent, OrderOutcome::Done, &mut ctx);
        self.handle_notices();
        Ok(())
    }

    /// One place's state.
    ///
    /// # Errors
    /// The id is stale.
    pub fn place(&self, place: PlaceId) -> Result<PlaceState<'_>> {
        Ok(self.state.places.all.get(place)?.describe())
    }

    /// Every place's state.
    pub fn places(&self) -> impl Iterator<Item = (PlaceId, PlaceState<'_>)> {
        self.state.places.all.iter().map(|(id, place)| (id, place.describe()))
    }
}
