//! What a group is made of, and what it acts upon.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::def::{GroupDef, GroupSettings, GroupState};
use super::dialogue::Performance;
use super::formation::{Shape, Slot};
use super::gaze::Attention;
use super::joining::Joiner;
use super::journey::Journey;
use super::people::People;
use super::script::Dialogue;
use super::talk::Floor;
use super::visits::Visit;
use crate::agent::{Agents, PartyId, Traits};
use crate::agent::{UserState, Users};
use crate::base::clock::{Clock, Tick};
use crate::base::ids::{self, AgentId, GroupId, Id, UserId};
use crate::event::{EventKind, Events};
use crate::space::{GroupDisc, Walls};
use crate::storage::{Arena, Occupied};

/// All that the social layer may touch besides its own data.
pub(crate) struct Stage<'a> {
    pub clock: Clock,
    pub agents: &'a mut Agents,
    pub users: &'a Users,
    pub walls: &'a Walls,
    pub events: &'a mut Events,
}

impl Stage<'_> {
    pub(super) fn announce(&mut self, event: EventKind) {
        self.events.push(self.clock, event);
    }
}

/// An agent has one tie, and so is in one group at most.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Tie {
    #[default]
    None,
    Joining(GroupId),
    Member(GroupId),
}

/// An agent's social side.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Person {
    pub(super) attention: Attention,
    pub is_speaking: bool,
    pub(super) tie: Tie,
    /// When a mingler next makes up its mind.
    pub(super) decides_at: Tick,
    /// The group that it last left, which may have ended since.
    pub(super) last_group: Option<GroupId>,
}

impl Person {
    #[inline]
    pub(crate) fn group(&self) -> Option<GroupId> {
        if let Tie::Member(group) = self.tie { Some(group) } else { None }
    }

    #[inline]
    pub(crate) fn joining(&self) -> Option<GroupId> {
        if let Tie::Joining(group) = self.tie { Some(group) } else { None }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Group {
    pub(super) position: DVec3,
    pub(super) radius: f32,
    pub(super) shape: Shape,
    pub(super) members: Vec<AgentId>,
    pub(super) joiners: Vec<Joiner>,
    /// The users whose machines are not idle.
    pub(super) visits: Vec<Visit>,
    pub(super) floor: Floor,
    pub(super) performance: Option<Box<Performance>>,
    pub(super) journey: Option<Box<Journey>>,
    pub(super) is_spontaneous: bool,
    pub(super) settings: GroupSettings,
    /// The centre and radius that its neighbours last made room for.
    pub(super) footprint: Option<(DVec3, f32)>,
    pub(super) slots: Vec<Slot>,
    pub(super) tag: u64,
}

pub(crate) type Groups = Arena<GroupId, Group>;

impl Group {
    pub(super) fn new(def: &GroupDef) -> Self {
        Self {
            position: def.position,
            radius: def.settings.ring_radius(0),
            shape: Shape::Stale,
            members: Vec::new(),
            joiners: Vec::new(),
            visits: Vec::new(),
            floor: Floor::default(),
            performance: None,
            journey: None,
            is_spontaneous: false,
            settings: def.settings,
            footprint: None,
            slots: Vec::new(),
            tag: def.tag,
        }
    }

    pub(crate) fn describe(&self) -> GroupState<'_> {
        GroupState {
            position: self.position,
            radius: self.radius,
            settings: self.settings,
            members: &self.members,
            speaker: self.floor.speaker,
            dialogue: self.dialogue_status(),
            is_walking: self.journey.is_some(),
            is_spontaneous: self.is_spontaneous,
            tag: self.tag,
        }
    }

    pub(crate) fn state_of(&self, user: UserId) -> UserState {
        self.visits
            .iter()
            .find(|visit| visit.user == user)
            .map_or(UserState::Idle, |visit| visit.state)
    }

    pub(crate) fn script(&self) -> &Dialogue {
        static NONE: Dialogue = Dialogue::NONE;
        self.performance.as_ref().map_or(&NONE, |performance| &performance.script)
    }

    pub(crate) fn configure(&mut self, settings: &GroupSettings) {
        self.settings = *settings;
        self.reshape();
    }

    pub(crate) fn place(&mut self, position: DVec3) {
        (self.position, self.journey) = (position, None);
        self.reshape();
    }

    pub(crate) fn set_out(&mut self, waypoints: &[DVec3]) {
        self.journey = Some(Box::new(Journey::through(waypoints)));
        self.slots.clear();
        self.reshape();
    }

    /// Its size, settings or place have changed.
    pub(super) fn reshape(&mut self) {
        self.radius = self.settings.ring_radius(self.members.len());
        self.shape = Shape::Stale;
    }

    pub(super) fn joined_users(&self) -> impl Iterator<Item = &Visit> + Clone {
        self.visits.iter().filter(|visit| visit.state == UserState::InGroup)
    }

    /// The users who are in a member's pattern of gaze.
    pub(super) fn pattern_of(&self, member: AgentId) -> impl Iterator<Item = UserId> {
        self.visits.iter().filter(move |visit| visit.concerns(member)).map(|visit| visit.user)
    }

    /// Whether there is a member, and another or a joined user to talk to.
    pub(super) fn has_company(&self) -> bool {
        self.members.len() >= 2 || self.members.len() == 1 && self.joined_users().next().is_some()
    }

    /// The ground that it stands on, unless it is empty or walking.
    pub(super) fn ring(&self) -> Option<(DVec3, f32)> {
        let stands = !self.members.is_empty() && self.journey.is_none();
        stands.then_some((self.position, self.radius))
    }
}

pub(super) fn party_of(group: GroupId) -> PartyId {
    PartyId(group.slot().0 + 1)
}

/// The group that a disc belongs to.
pub(super) fn owner_of<'a>(
    disc: &GroupDisc,
    groups: &'a Groups,
) -> Option<&'a Occupied<GroupId, Group>> {
    groups.in_slot(ids::Slot(disc.party.0 - 1))
}

/// One group's turn to act.
pub(super) struct Circle<'a, 'b> {
    pub id: GroupId,
    pub group: &'a mut Group,
    pub people: &'a mut People,
    pub stage: &'a mut Stage<'b>,
}

impl Circle<'_, '_> {
    /// The largest radius of any member.
    pub(super) fn widest(&self) -> f32 {
        let radii =
            self.group.members.iter().map(|&member| self.stage.agents[member].traits.radius);
        radii.max_by(f32::total_cmp).unwrap_or(Traits::default().radius)
    }
}
