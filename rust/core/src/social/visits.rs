//! Runs a group's state machine for each user, and sets off what each state brings.

use std::ops::Range;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::formation::Shape;
use super::group::Circle;
use super::machine::{self, Sighting};
use crate::agent::{User, UserState};
use crate::base::ids::{AgentId, UserId};
use crate::base::math::{
    angle_between, angle_of, direction, distance, from_degrees, offset, same_floor, wrapped,
};
use crate::base::random::Purpose;
use crate::event::EventKind;

/// A user this near the centre, in metres, is oriented however they face.
const AT_CENTRE: f32 = 0.1;
/// The gap follows a user who has come to stand this many radians further round the ring.
const GAP_SLACK: f32 = 0.45;
/// A user slower than this, in metres a second, stands.
const STANDING: f32 = 0.3;
/// Seconds before a member glances at a user who is noticed, and at one who joins.
const NOTICING: Range<f32> = 0.1..0.8;
const WELCOMING: Range<f32> = 0.1..1.4;
/// Another member must be this many metres nearer to take over from a watcher, so that a user who
/// sways does not set heads flicking.
const WATCHER_LEAD: f32 = 0.03;

/// A user whom a group has noticed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Visit {
    pub user: UserId,
    pub state: UserState,
    /// The two nearest members, while the state is `Gazing`.
    watchers: [Option<AgentId>; 2],
    /// The bearing at which the ring is open, while the state is `InGroup`.
    pub gap: f32,
}

impl Visit {
    /// Whether the user is in this member's pattern of gaze.
    pub(super) fn concerns(&self, member: AgentId) -> bool {
        self.state == UserState::InGroup
            || self.state == UserState::Gazing && self.watchers.contains(&Some(member))
    }
}

impl Circle<'_, '_> {
    #[inline]
    pub(super) fn notice_users(&mut self) {
        let users = self.stage.users;
        for (id, user) in users.iter() {
            let reach = self.group.radius + self.group.settings.gaze_distance;
            if !self.group.visits.is_empty()
                || offset(user.position, self.group.position).length_squared() <= reach * reach
            {
                self.run_machine(id, user);
            }
        }
    }

    fn run_machine(&mut self, id: UserId, user: &User) {
        let (state, group) = (self.group.state_of(id), &*self.group);
        let from_ring = distance(user.position, group.position) - group.radius;
        if state == UserState::Idle && from_ring >= group.settings.gaze_distance {
            return;
        }
        let watchers = self.nearest_who_see(id, user);
        let is_noticeable = watchers[0].is_some() && same_floor(user.position, group.position);
        let seen = Sighting {
            distance: from_ring,
            ring_radius: group.radius,
            is_oriented: self.is_faced_by(user),
            is_noticeable,
        };
        let next = machine::next(state, seen, &group.settings);
        if next != state {
            self.enter(id, next);
        }

        let outward = offset(self.group.position, user.position);
        let Some(visit) = self.group.visits.iter_mut().find(|visit| visit.user == id) else {
            return;
        };
        if next == UserState::Gazing {
            let old = std::mem::replace(&mut visit.watchers, watchers);
            for member in watchers.into_iter().filter(|watcher| !old.contains(watcher)).flatten() {
                self.draw_glance(member, id, NOTICING);
            }
        } else if next == UserState::InGroup {
            let has_moved_round = wrapped(angle_of(outward) - visit.gap).abs() > GAP_SLACK
                && user.velocity.length() < STANDING
                && outward.length() > self.group.radius / 2.0;
            if next != state || has_moved_round {
                visit.gap = angle_of(outward);
                self.group.shape = Shape::Stale;
            }
        }
    }

    /// Winds a user's machine down to idle at once.
    pub(super) fn forget_user(&mut self, user: UserId) {
        if self.group.state_of(user) == UserState::InGroup {
            self.enter(user, UserState::Leaving);
        }
        if self.group.state_of(user) != UserState::Idle {
            self.enter(user, UserState::Idle);
        }
    }

    fn enter(&mut self, user: UserId, state: UserState) {
        let visits = &mut self.group.visits;
        match visits.iter_mut().find(|visit| visit.user == user) {
            None => visits.push(Visit { user, state, watchers: [None; 2], gap: 0.0 }),
            Some(visit) => visit.state = state,
        }
        visits.retain(|visit| visit.state != UserState::Idle);
        if state == UserState::InGroup {
            (0..self.group.members.len())
                .for_each(|index| self.draw_glance(self.group.members[index], user, WELCOMING));
        } else if state == UserState::Leaving {
            self.group.shape = Shape::Stale;
        }
        self.stage.announce(EventKind::UserState { group: self.id, user, state });
    }

    fn draw_glance(&mut self, member: AgentId, user: UserId, delay: Range<f32>) {
        let clock = self.stage.clock;
        self.people
            .attention(member)
            .notice(user, clock.after(clock.rng(member, Purpose::Reaction).between(delay)));
    }

    fn nearest_who_see(&self, id: UserId, user: &User) -> [Option<AgentId>; 2] {
        let visit = self.group.visits.iter().find(|visit| visit.user == id);
        let watchers = visit.map_or([None; 2], |visit| visit.watchers);
        let mut nearest = [(f32::MAX, None); 2];
        for &member in &self.group.members {
            let position = self.stage.agents[member].body.position;
            let lead = if watchers.contains(&Some(member)) { WATCHER_LEAD } else { 0.0 };
            let apart = distance(position, user.position) - lead;
            if apart < nearest[1].0
                && same_floor(position, user.position)
                && self.stage.walls.can_see(position, user.position)
            {
                nearest[1] = (apart, Some(member));
                if apart < nearest[0].0 {
                    nearest.swap(0, 1);
                }
            }
        }
        nearest.map(|(_, member)| member)
    }

    /// From a pair's natural third corner each member is 30° off the centre, so they count too.
    fn is_faced_by(&self, user: &User) -> bool {
        let (facing, threshold) = (
            direction(from_degrees(user.facing)),
            self.group.settings.to_group_threshold.to_radians(),
        );
        let is_faced = |way: Vec2| angle_between(facing, way) <= threshold;
        let to_centre = offset(user.position, self.group.position);
        let is_member_faced = |&member: &AgentId| {
            is_faced(offset(user.position, self.stage.agents[member].body.position))
        };
        to_centre.length() <= AT_CENTRE
            || is_faced(to_centre)
            || self.group.members.len() == 2 && self.group.members.iter().any(is_member_faced)
    }
}
