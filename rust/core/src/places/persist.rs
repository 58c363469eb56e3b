//! Converts places and visits to and from a snapshot's stored types, and checks restored ones.

use super::def::{Audience, PlaceDef, SlotDef};
use super::state::{Dismount, Place, PlaceIndex, Places, Purpose, Stage, Visit};
use crate::agent::{Agents, Owner};
use crate::base::error::Result;
use crate::base::persist::{Persist, persist_enum, persist_struct};
use crate::base::{limits, validate};
use crate::snapshot::stored;
use crate::storage::{Arena, SparseSet};

persist_struct!(SlotDef => SlotDef { at, facing, posture });
persist_struct!(Audience => Audience { at, facing, radius, arc, rows });
persist_struct!(PlaceDef => PlaceDef {
    kind, slots, audience, seconds, queue, converses, attracts, tag,
});
persist_struct!(Place => Place { def, slots, group, passers } rebuilt { index: PlaceIndex::default() });
persist_struct!(Visit => Visit { purpose, stage, ticket, heads, is_escorting, unhindered_at, tried });
persist_struct!(Dismount => Dismount { place, slot, exit, deadline });
persist_enum!(Purpose => VisitPurpose { Goal, Attraction, Company });
persist_enum!(Stage => VisitStage {
    Seeking { kind },
    Heading { place },
    Waiting { place, metres },
    Approaching { place, slot, entry },
    Using { place, slot, entry, until },
});

impl Places {
    pub(crate) fn store(&self) -> stored::Places {
        let Self { all, visits, dismounts, next_ticket, seekers: _ } = self;
        stored::Places {
            all: all.store(|_, place| place.store()),
            visits: visits.store(),
            dismounts: dismounts.store(),
            next_ticket: *next_ticket,
        }
    }

    pub(crate) fn load(stored: stored::Places) -> Result<Self> {
        let stored::Places { all, visits, dismounts, next_ticket } = stored;
        Ok(Self {
            all: Arena::load(all, limits::PLACES, |_, place| Place::load(place))?,
            visits: SparseSet::load(visits),
            dismounts: SparseSet::load(dismounts),
            next_ticket,
            seekers: Vec::new(),
        })
    }

    /// Rebuilds the indices of restored places and the holds on their visitors, or names the first
    /// value that no run could have left.
    pub(crate) fn complete(&mut self, agents: &mut Agents) -> Result<(), String> {
        self.all.check_ids().map_err(|cause| cause.to_string())?;
        for (id, place) in self.all.iter_mut() {
            place.def.check().map_err(|cause| format!("in {id}, {cause}"))?;
            let is_valid = |it: &SlotDef| validate::position(it.at) && it.facing.is_finite();
            if !(1..=limits::SLOTS).contains(&place.slots.len())
                || !place.slots.iter().all(is_valid)
            {
                return Err(format!("the slots of {id} are out of range"));
            }
            place.index = PlaceIndex::empty(&place.def, &place.slots);
        }
        let are_ids_valid = self.visits.reindex(agents) && self.dismounts.reindex(agents);
        if !are_ids_valid || !validate::tick(self.next_ticket) {
            return Err("a visitor is gone or is listed twice".into());
        }
        let mut visits = self.visits.entries().to_vec();
        visits.sort_by_key(|(_, visit)| visit.ticket);
        for (id, Visit { stage, is_escorting, .. }) in visits {
            if !self.may_list(stage) {
                return Err(format!("the visit of {id} is out of range, or shares its slot"));
            }
            self.list(id, stage);
            if !is_escorting {
                agents[id].holders.insert(Owner::Place);
            }
        }
        for &(id, Dismount { exit, .. }) in self.dismounts.entries() {
            if !validate::position(exit) {
                return Err(format!("the seat of {id} is out of range"));
            }
            agents[id].holders.insert(Owner::Dismount);
        }
        Ok(())
    }

    fn may_list(&self, stage: Stage) -> bool {
        let place = stage.place().and_then(|place| self.all.find(place));
        match stage {
            Stage::Seeking { .. } => true,
            Stage::Heading { .. } => place.is_some(),
            Stage::Waiting { metres, .. } => {
                place.is_some() && metres >= 0.0 && validate::number(metres)
            }
            Stage::Approaching { slot, entry, .. } | Stage::Using { slot, entry, .. } => {
                validate::position(entry)
                    && place.is_some_and(|it| it.index.holders.get(slot as usize) == Some(&None))
            }
        }
    }
}
