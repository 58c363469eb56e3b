//! The contexts that the social layer's functions are given.

use std::ops::Range;

use super::state::{Group, People, Society};
use crate::agent::{Agents, Traits, Users};
use crate::base::clock::{Clock, Tick};
use crate::base::ids::{AgentId, GroupId};
use crate::base::random::Purpose;
use crate::event::{EventKind, Events};
use crate::space::Level;

/// The parts of the world that the social layer uses, besides its own data.
pub(crate) struct SocialCtx<'a> {
    pub clock: Clock,
    pub agents: &'a mut Agents,
    pub users: &'a Users,
    pub level: &'a Level,
    pub events: &'a mut Events,
}

impl SocialCtx<'_> {
    /// Queues an event for the host.
    pub(super) fn emit(&mut self, event: EventKind) {
        self.events.push(self.clock, event);
    }
}

/// The context for work on one group.
pub(crate) struct GroupCtx<'a, 'b> {
    pub(super) id: GroupId,
    pub(super) group: &'a mut Group,
    pub(super) people: &'a mut People,
    pub(super) world: &'a mut SocialCtx<'b>,
}

impl<'a, 'b> GroupCtx<'a, 'b> {
    pub(crate) fn new(society: &'a mut Society, id: GroupId, world: &'a mut SocialCtx<'b>) -> Self {
        Self { id, group: &mut society.groups[id], people: &mut society.people, world }
    }

    /// The tick on which a member reacts, if the usual agent takes a time in this range of seconds.
    pub(super) fn reaction_tick(&self, member: AgentId, delay: Range<f32>) -> Tick {
        let (clock, traits) = (self.world.clock, &self.world.agents[member].traits);
        clock.after(clock.rng(member, Purpose::Reaction).between(delay) * traits.reaction_factor())
    }

    /// The largest radius of any member, or the default radius if the group is empty.
    pub(super) fn widest_radius(&self) -> f32 {
        let radii =
            self.group.members.iter().map(|&member| self.world.agents[member].traits.radius);
        radii.max_by(f32::total_cmp).unwrap_or(Traits::default().radius)
    }
}
