//! Everything that the next tick depends on. The exact part of a snapshot is a dump of it.

use serde::{Deserialize, Serialize};

use super::WorldDef;
use super::fixed_step::FixedStep;
use crate::agent::Agents;
use crate::agent::{Notices, Presence, User, Users};
use crate::ambient::Roamer;
use crate::base::clock::Clock;
use crate::base::ids::{Slot, UserId};
use crate::directing::{Directing, DirectingCtx};
use crate::event::Events;
use crate::expression::ExpressionLayer;
use crate::places::{Places, PlacesCtx};
use crate::social::{SocialCtx, Society};
use crate::space::{Change, Crowd, Level};
use crate::steering::{LinkCtx, LinkTraffic, PassageCtx, PassageTraffic, RouteQueue, Walkers};
use crate::storage::{AnyColumn, Column};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct State {
    pub settings: WorldDef,
    pub clock: Clock,
    pub fixed_step: FixedStep,
    pub is_scrolling: bool,
    pub agents: Agents,
    pub users: Users,
    pub level: Level,
    /// The changes to the level since the last tick.
    pub changes: Vec<Change>,
    pub walkers: Walkers,
    pub link_traffic: LinkTraffic,
    pub passages: PassageTraffic,
    pub route_queue: RouteQueue,
    pub roamers: Column<Roamer>,
    pub society: Society,
    pub places: Places,
    pub directing: Directing,
    /// `None` until the host turns body language on.
    pub expression: Option<Box<ExpressionLayer>>,
    pub events: Events,
    #[serde(skip)]
    pub notices: Notices,
}

impl State {
    pub(super) fn new(def: &WorldDef) -> Self {
        Self {
            settings: def.clone(),
            clock: Clock { now: 0, rate: def.tick_rate, seed: def.seed },
            fixed_step: FixedStep::default(),
            is_scrolling: false,
            agents: Agents::default(),
            users: Users::default(),
            level: Level::default(),
            changes: Vec::new(),
            walkers: Walkers::default(),
            link_traffic: LinkTraffic::default(),
            passages: PassageTraffic::default(),
            route_queue: RouteQueue::default(),
            roamers: Column::default(),
            society: Society::default(),
            places: Places::default(),
            directing: Directing::default(),
            expression: None,
            events: Events::default(),
            notices: Notices::default(),
        }
    }

    /// The social layer, and all that it may touch.
    pub(super) fn social(&mut self) -> (&mut Society, SocialCtx<'_>) {
        let Self { clock, agents, users, level, society, events, .. } = self;
        (society, SocialCtx { clock: *clock, agents, users, level, events })
    }

    /// The places, and all that they may touch.
    pub(super) fn places(&mut self) -> (&mut Places, PlacesCtx<'_>) {
        let Self { clock, agents, level, places, events, notices, .. } = self;
        (places, PlacesCtx { clock: *clock, agents, level, events, notices })
    }

    /// The directing layer, and all that it may touch.
    pub(super) fn directing(&mut self) -> (&mut Directing, DirectingCtx<'_>) {
        let Self { clock, agents, users, level, directing, events, notices, .. } = self;
        (directing, DirectingCtx { clock: *clock, agents, users, level, events, notices })
    }

    /// The traffic on links, and all that it may touch.
    pub(super) fn link_traffic(&mut self) -> (&mut LinkTraffic, LinkCtx<'_>) {
        let Self { clock, agents, walkers, level, link_traffic, events, .. } = self;
        (link_traffic, LinkCtx { clock: *clock, agents, walkers, level, events })
    }

    /// The traffic in passages, and all that it may touch.
    pub(super) fn passages<'a>(
        &'a mut self,
        crowd: &'a Crowd,
    ) -> (&'a mut PassageTraffic, PassageCtx<'a>) {
        let Self { clock, agents, walkers, level, passages, .. } = self;
        (passages, PassageCtx { clock: *clock, agents, walkers, level, crowd })
    }

    pub(super) fn solid_users(&self) -> impl Iterator<Item = (UserId, &User)> {
        self.users.iter().filter(|(_, user)| user.presence != Presence::Spectator)
    }

    /// Exchanges the indices of the agents in two slots.
    pub(super) fn swap_agents(&mut self, first: Slot, second: Slot) {
        let (agents, mut columns) = self.agents_and_columns();
        agents.swap(first, second, &mut columns);
    }

    /// Compacts the arenas that a tick loops over, if they are mostly vacant.
    pub(super) fn compact(&mut self) {
        let (agents, mut columns) = self.agents_and_columns();
        agents.compact(&mut columns);
        self.users.compact(&mut []);
        self.society.groups.compact(&mut []);
        self.places.all.compact(&mut []);
    }

    /// Every column of data about agents.
    pub(super) fn columns(&mut self) -> [&mut dyn AnyColumn; 4] {
        self.agents_and_columns().1
    }

    /// Removing, moving and restoring agents all go by this one list, so a new column cannot be left
    /// out of one of them.
    fn agents_and_columns(&mut self) -> (&mut Agents, [&mut dyn AnyColumn; 4]) {
        let [persons, gaze_timers] = self.society.people.columns();
        (&mut self.agents, [self.walkers.column(), &mut self.roamers, persons, gaze_timers])
    }

    pub(super) fn without_events(&self) -> impl Serialize {
        let Self {
            settings,
            clock,
            fixed_step,
            is_scrolling,
            agents,
            users,
            level,
            changes,
            walkers,
            link_traffic,
            passages,
            route_queue,
            roamers,
            society,
            expression,
            places,
            directing,
            events: _,
            notices: _,
        } = self;
        (
            settings,
            clock,
            fixed_step,
            is_scrolling,
            agents,
            users,
            level,
            changes,
            walkers,
            link_traffic,
            passages,
            route_queue,
            roamers,
            (society, places, directing),
            expression,
        )
    }
}
