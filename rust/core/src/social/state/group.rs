//! The data of one group.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::def::{GroupDef, GroupSettings, GroupState};
use super::engagement::Engagement;
use super::formation::{FormationState, RingSlot};
use super::orders::Orders;
use super::person::Membership;
use super::speech::{Dialogue, DialogueStatus, Playback, SpeakingTurn, TurnKind};
use super::travel::GroupWalk;
use crate::agent::{OrderLog, OrderOutcome};
use crate::agent::{PartyId, UserState};
use crate::base::clock::Tick;
use crate::base::error::Result;
use crate::base::ids::{AgentId, GroupId, Id, Slot, UserId};
use crate::base::math::Bounded;
use crate::space::{GroupDisc, Level};
use crate::storage::{Arena, Occupied};

/// An upper bound on the radius of any ring that the public limits allow, in metres.
pub(in crate::social) const WIDEST_RING: f32 = 100.0;

/// An agent on its way to a group.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(in crate::social) struct Joiner {
    pub agent: AgentId,
    /// The meeting point that the agent was last sent to.
    pub sent_to: DVec3,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Group {
    pub(in crate::social) position: DVec3,
    pub(in crate::social) radius: f32,
    pub(in crate::social) formation_state: FormationState,
    pub(in crate::social) members: Vec<AgentId>,
    /// Counts the changes of `members`, so that a reader can notice one without reading the list.
    pub(in crate::social) roster_version: u32,
    pub(in crate::social) joiners: Vec<Joiner>,
    /// One entry for each user whose state is not idle.
    pub(in crate::social) engagements: Vec<Engagement>,
    pub(in crate::social) turn: SpeakingTurn,
    pub(in crate::social) playback: Option<Box<Playback>>,
    pub(in crate::social) walk: Option<Box<GroupWalk>>,
    pub(in crate::social) is_spontaneous: bool,
    pub(in crate::social) settings: GroupSettings,
    /// The ring's centre and radius as last published to neighbouring groups and other layers.
    pub(in crate::social) footprint: Option<(DVec3, f32)>,
    pub(in crate::social) slots: Vec<RingSlot>,
    pub(super) tag: u64,
    /// Where the group was told to stand. The centre is snapped from it anew as ground comes and goes.
    pub(in crate::social) home: DVec3,
    pub(in crate::social) orders: Orders,
    /// Set for the group of a place, which forms no ring: its members stay in the place's slots.
    pub(in crate::social) fixed_radius: Option<f32>,
}

pub(crate) type Groups = Arena<GroupId, Group>;

impl Group {
    pub(in crate::social) fn new(def: &GroupDef, level: &Level) -> Self {
        Self {
            position: level.site(def.position).centre,
            radius: def.settings.ring_radius(0),
            formation_state: FormationState::Stale,
            members: Vec::new(),
            roster_version: 0,
            joiners: Vec::new(),
            engagements: Vec::new(),
            turn: SpeakingTurn::default(),
            playback: None,
            walk: None,
            is_spontaneous: false,
            settings: def.settings,
            footprint: None,
            slots: Vec::new(),
            tag: def.tag,
            home: def.position,
            orders: Orders::default(),
            fixed_radius: None,
        }
    }

    pub(in crate::social) fn fix_radius(&mut self, radius: f32) {
        self.fixed_radius = Some(radius.at_most(WIDEST_RING));
        self.invalidate_formation();
    }

    /// Whether the group belongs to a place, which alone decides its members and where they are.
    #[inline]
    pub(crate) fn is_fixed(&self) -> bool {
        self.fixed_radius.is_some()
    }

    /// Refuses a member who would be too wide for the ring that these settings give, if it has one.
    pub(crate) fn check_room_for(&self, settings: &GroupSettings, radius: f32) -> Result<()> {
        if self.is_fixed() { Ok(()) } else { settings.check_room_for(radius) }
    }

    /// Sets the radius from the settings and the members, unless it is fixed.
    pub(in crate::social) fn measure(&mut self) {
        let of_ring = || self.settings.ring_radius(self.members.len());
        self.radius = self.fixed_radius.unwrap_or_else(of_ring);
    }

    /// The points that a walking group's centre has yet to pass.
    pub(crate) fn route(&self) -> Vec<DVec3> {
        let legs =
            self.walk.iter().filter_map(|it| Some(it.path.as_ref()?.legs_from(it.travelled)));
        legs.flatten().map(|(_, to)| to).collect()
    }

    pub(crate) fn describe(&self) -> GroupState<'_> {
        GroupState {
            position: self.position,
            radius: self.radius,
            settings: self.settings,
            members: &self.members,
            speaker: self.turn.speaker,
            dialogue: self.dialogue_status(),
            is_walking: self.walk.is_some(),
            is_spontaneous: self.is_spontaneous,
            tag: self.tag,
        }
    }

    #[inline]
    pub(crate) fn members(&self) -> &[AgentId] {
        &self.members
    }

    #[inline]
    pub(crate) fn roster_version(&self) -> u32 {
        self.roster_version
    }

    #[inline]
    pub(crate) fn users_in(&self) -> impl Iterator<Item = UserId> + Clone {
        self.joined_users().map(|engagement| engagement.user)
    }

    #[inline]
    pub(crate) fn turn(&self) -> &SpeakingTurn {
        &self.turn
    }

    /// The tick on which the speaker's turn ends, unless the host will end it.
    pub(crate) fn turn_end(&self) -> Option<Tick> {
        let DialogueStatus::Playing { line } = self.dialogue_status() else {
            return (self.turn.kind != TurnKind::Marked).then_some(self.turn.until);
        };
        self.script().lines[line as usize].seconds.map(|_| self.turn.until)
    }

    /// Each member and joiner, with the membership that the agent must have. `id` is the group's.
    pub(in crate::social) fn memberships(
        &self,
        id: GroupId,
    ) -> impl Iterator<Item = (AgentId, Membership)> {
        let members = self.members.iter().map(move |&member| (member, Membership::Member(id)));
        members.chain(self.joiners.iter().map(move |it| (it.agent, Membership::Joining(id))))
    }

    pub(crate) fn state_of(&self, user: UserId) -> UserState {
        self.engagements
            .iter()
            .find(|engagement| engagement.user == user)
            .map_or(UserState::Idle, |engagement| engagement.state)
    }

    pub(crate) fn script(&self) -> &Dialogue {
        static NONE: Dialogue = Dialogue::NONE;
        self.playback.as_ref().map_or(&NONE, |playback| &playback.script)
    }

    pub(crate) fn configure(&mut self, settings: &GroupSettings) {
        if self.settings != *settings {
            self.settings = *settings;
            self.invalidate_formation();
        }
    }

    pub(crate) fn order_log(&self) -> &OrderLog {
        &self.orders.log
    }

    /// Moves the centre at once, which replaces any order to walk.
    pub(crate) fn place(&mut self, position: DVec3, level: &Level) {
        self.orders.waypoints.clear();
        self.orders.is_arriving = false;
        self.orders.log.end(OrderOutcome::Replaced);
        self.orders.log.repeat(OrderOutcome::Done);
        if self.walk.is_some() || self.home != position {
            self.stand_at(position, level);
        }
    }

    /// Ends any walk, and has the ring form round a position.
    pub(in crate::social) fn stand_at(&mut self, position: DVec3, level: &Level) {
        (self.home, self.position, self.walk) = (position, level.site(position).centre, None);
        self.invalidate_formation();
    }

    /// `speed` is the centre's speed at the start, in metres a second.
    pub(in crate::social) fn start_walk(&mut self, waypoints: &[DVec3], speed: f32) {
        let walk = GroupWalk { waypoints: waypoints.to_vec(), speed, ..GroupWalk::default() };
        (self.walk, self.orders.is_arriving) = (Some(Box::new(walk)), false);
        self.orders.log.begin(OrderOutcome::Running);
        self.slots.clear();
        self.invalidate_formation();
        waypoints.clone_into(&mut self.orders.waypoints);
    }

    /// Lets the orders that have failed be tried again, because a way may have opened.
    pub(crate) fn forget_failures(&mut self) {
        self.orders.forget_failures();
    }

    /// Recomputes the radius and marks the formation stale, after a change of members, settings or
    /// position. An order that failed before the change may succeed after it.
    pub(in crate::social) fn invalidate_formation(&mut self) {
        self.measure();
        self.formation_state = FormationState::Stale;
        self.forget_failures();
    }

    pub(in crate::social) fn joined_users(&self) -> impl Iterator<Item = &Engagement> + Clone {
        self.engagements.iter().filter(|engagement| engagement.state == UserState::InGroup)
    }

    /// The users who are possible gaze targets for a member.
    pub(in crate::social) fn users_watched_by(
        &self,
        member: AgentId,
    ) -> impl Iterator<Item = UserId> {
        self.engagements
            .iter()
            .filter(move |engagement| engagement.is_watched_by(member))
            .map(|engagement| engagement.user)
    }

    /// Whether a conversation is possible: there are two members, or one and a joined user.
    pub(in crate::social) fn has_company(&self) -> bool {
        self.members.len() >= 2 || self.members.len() == 1 && self.joined_users().next().is_some()
    }

    pub(in crate::social) fn dialogue_status(&self) -> DialogueStatus {
        self.playback.as_ref().map(|playback| playback.status()).unwrap_or_default()
    }

    pub(crate) fn start_dialogue(&mut self) {
        if let Some(playback) = &mut self.playback {
            playback.start();
        }
    }

    /// The ring's centre and radius, unless the group is empty or walking.
    pub(in crate::social) fn ring(&self) -> Option<(DVec3, f32)> {
        let stands = !self.members.is_empty() && self.walk.is_none();
        stands.then_some((self.position, self.radius))
    }
}

/// The id by which steering knows a group. It is the slot plus 1, because 0 means no party.
pub(in crate::social) fn party_of(group: GroupId) -> PartyId {
    PartyId(group.slot().0 + 1)
}

/// The group that a disc belongs to.
pub(in crate::social) fn group_of_disc<'a>(
    disc: &GroupDisc,
    groups: &'a Groups,
) -> Option<&'a Occupied<GroupId, Group>> {
    groups.in_slot(Slot(disc.party.0 - 1))
}
