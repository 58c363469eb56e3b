//! Notices which groups' conversations need a review in this tick.
//!
//! In a large crowd, reading every group and every conversation again would cost more than all the
//! reviews do. Each group is therefore compared with a digest, at the moment when the
//! social layer has the group in the cache.

use serde::{Deserialize, Serialize};

use super::curves::{NEVER, is_time};
use super::gesture::Party;
use crate::base::clock::Tick;
use crate::base::ids::{AgentId, GroupId, Id, UserId};
use crate::social::{Addressee, Group, SpeakingTurn};

/// What a conversation depends on, as far as it can be read without leaving the group's own memory.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Outline {
    pub group: GroupId,
    pub speaker: Option<Party>,
    /// The member who is addressed, or else the one who will speak next.
    pub next: Option<AgentId>,
    pub since: Tick,
    /// This changes whenever the members or the joined users do.
    pub company: u64,
}

impl Outline {
    #[inline]
    pub(super) fn of(id: GroupId, group: &Group) -> Self {
        let SpeakingTurn { speaker, addressee, next, since, user, .. } = *group.turn();
        let next = match addressee {
            Addressee::Everyone => next,
            Addressee::Agent(agent) => Some(agent),
            Addressee::User(_) => None,
        };
        let speaker = speaker.map(Party::Agent).or(user.map(Party::User));
        let users = group.users_in().map(UserId::to_bits);
        let company = users.fold(u64::from(group.roster_version()), mix);
        Self { group: id, speaker, next, since, company }
    }

    /// Outlines that differ in one field never have the same digest, and others all but never.
    #[inline]
    fn digest(&self) -> u64 {
        let speaker = self.speaker.map_or(0, |party| match party {
            Party::Agent(agent) => agent.to_bits(),
            Party::User(user) => user.to_bits(),
        });
        let next = self.next.map_or(0, AgentId::to_bits);
        [speaker, next, self.since, self.company].into_iter().fold(self.group.to_bits(), mix)
    }
}

/// One step of a multiplicative hash. It is a bijection in each argument.
#[inline]
fn mix(hash: u64, word: u64) -> u64 {
    hash.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26) ^ word
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
struct Watch {
    /// Of the outline at the last review.
    digest: u64,
    /// When the next review is due even if the outline stays.
    next_review: f64,
}

/// The watches, by their groups' slots.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Watches {
    by_slot: Vec<Watch>,
    /// The groups that are due in this tick. It is empty between ticks.
    #[serde(skip)]
    pub due: Vec<GroupId>,
}

impl Watches {
    #[inline]
    pub(super) fn observe(&mut self, id: GroupId, group: &Group, now: f64) {
        let is_quiet = self.by_slot.get(id.slot().number()).is_some_and(|watch| {
            now < watch.next_review && watch.digest == Outline::of(id, group).digest()
        });
        if !is_quiet {
            self.due.push(id);
        }
    }

    /// Records a review. Without `next_review`, only a change of the outline brings another.
    pub(super) fn note(&mut self, outline: Outline, next_review: Option<f64>) {
        let slot = outline.group.slot().number();
        if slot >= self.by_slot.len() {
            self.by_slot.resize_with(slot + 1, Watch::default);
        }
        let next_review = next_review.unwrap_or(NEVER);
        self.by_slot[slot] = Watch { digest: outline.digest(), next_review };
    }

    /// Makes a group due in the next tick.
    pub(super) fn wake(&mut self, id: GroupId) {
        self.by_slot.get_mut(id.slot().number()).into_iter().for_each(|it| it.next_review = 0.0);
    }

    pub(super) fn is_valid(&self) -> bool {
        self.by_slot.iter().all(|watch| is_time(watch.next_review))
    }
}
