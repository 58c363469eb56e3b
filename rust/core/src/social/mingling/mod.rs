//! Agents who form, join and leave groups of their own accord.

mod guest;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::def::{GroupDef, GroupSettings};
use super::group::{Stage, Tie};
use super::society::Society;
use crate::agent::Area;
use crate::agent::{Aim, Goal, Intent};
use crate::base::clock::{Clock, Tick};
use crate::base::ids::AgentId;
use crate::base::math::{Bounded, angle_of};
use crate::base::random::Purpose;
use crate::event::EventKind;
use crate::space::{Crowd, GroupDiscs};
use guest::{Company, Guest};

/// Median seconds in one group, and alone between two: for extraversion 0, and for 1.
const STAY: (f32, f32) = (30.0, 75.0);
const SOLITUDE: (f32, f32) = (34.0, 6.0);
/// The factor by which both vary either way.
const SPREAD: f32 = 2.5;
/// Seconds after which it gives up walking to a group.
const JOIN_PATIENCE: f32 = 25.0;
/// Seconds between looks for company, when it finds none.
const SEARCH: Range<f32> = 3.0..6.0;
/// Strolling is slower than going somewhere.
const STROLL_PACE: f32 = 0.75;
/// A stroll ends within this many metres of its spot, so that it never disputes one.
const STROLL_SLACK: f32 = 0.6;
/// One who stops within this many metres of the edge turns to face the party.
const OUTSKIRTS: f32 = 3.0;
/// The least gap between the bodies of two who pair up, in metres.
const PAIR_GAP: f32 = 0.35;

/// What a mingler spends its time on until it next makes up its mind.
#[derive(Clone, Copy)]
pub(super) enum Spell {
    Arriving,
    Staying,
    Alone,
    Joining,
    Searching,
}

/// When each mingler next makes up its mind. An entry that its person disowns is skipped.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Diary(BinaryHeap<Reverse<(Tick, AgentId)>>);

impl Diary {
    pub(super) fn is_due(&self, clock: Clock) -> bool {
        self.0.peek().is_some_and(|Reverse((at, _))| *at <= clock.now)
    }
}

impl Society {
    /// An agent has a new goal.
    pub(crate) fn note_goal(&mut self, agent: AgentId, stage: &mut Stage<'_>) {
        self.begin_spell(agent, Spell::Arriving, stage);
    }

    /// This does nothing for an agent that does not mingle.
    pub(super) fn begin_spell(&mut self, id: AgentId, spell: Spell, stage: &Stage<'_>) {
        let agent = &stage.agents[id];
        if !matches!(agent.goal, Goal::Mingle { .. }) {
            return;
        }
        let mut rng = stage.clock.rng(id, Purpose::Mingling);
        let median = |(low, high): (f32, f32)| low + (high - low) * agent.traits.extraversion;
        let at = stage.clock.after(match spell {
            Spell::Arriving => rng.between(0.0..median(SOLITUDE) / 2.0),
            Spell::Staying => rng.around(median(STAY), SPREAD),
            Spell::Alone => rng.around(median(SOLITUDE), SPREAD),
            Spell::Joining => JOIN_PATIENCE,
            Spell::Searching => rng.between(SEARCH),
        });
        self.people[id].decides_at = at;
        self.diary.0.push(Reverse((at, id)));
    }

    pub(super) fn mingle(&mut self, stage: &mut Stage<'_>, crowd: &Crowd, discs: &GroupDiscs) {
        while self.diary.is_due(stage.clock)
            && let Some(Reverse((at, id))) = self.diary.0.pop()
        {
            if let Some(Goal::Mingle { area }) = stage.agents.find(id).map(|agent| agent.goal)
                && self.people[id].decides_at == at
            {
                self.decide(id, area, stage, (crowd, discs));
            }
        }
    }

    /// One who has company leaves it, and one who has none looks for some.
    fn decide(
        &mut self,
        id: AgentId,
        area: Area,
        stage: &mut Stage<'_>,
        (crowd, discs): (&Crowd, &GroupDiscs),
    ) {
        let mut rng = stage.clock.rng(id, Purpose::Company);
        let guest = Guest { id, area, society: self, stage, crowd, discs };
        let is_leaving = self.people[id].tie != Tie::None;
        match if is_leaving { None } else { guest.choose_company(&mut rng) } {
            Some(Company::Group(group)) => {
                self.send_to(id, group, stage);
                self.begin_spell(id, Spell::Joining, stage);
            }
            Some(Company::Partner(partner, site)) => self.pair_up([id, partner], site, stage),
            None => {
                let spot = guest.choose_stroll(!is_leaving, &mut rng);
                if is_leaving {
                    self.release(id, stage);
                } else {
                    self.begin_spell(id, Spell::Searching, stage);
                }
                if let Some(spot) = spot {
                    stage.agents[id].intend(stroll_to(spot, area));
                }
            }
        }
    }

    fn pair_up(&mut self, pair: [AgentId; 2], site: DVec3, stage: &mut Stage<'_>) {
        let [first, second] = pair.map(|agent| stage.agents[agent].traits.radius);
        let mut settings = GroupSettings { small_talk: true, ..GroupSettings::natural() };
        settings.conversation_distance =
            settings.conversation_distance.at_least(2.0 * first.at_least(second) + PAIR_GAP);
        let group = self.found(&GroupDef { settings, ..GroupDef::at(site) });
        self.groups[group].is_spontaneous = true;
        stage.announce(EventKind::GroupFormed { group });
        pair.into_iter().for_each(|agent| self.enrol(agent, group, stage));
    }
}

fn stroll_to(spot: DVec3, area: Area) -> Intent {
    let inward = (area.nearest(spot.truncate(), OUTSKIRTS) - spot.truncate()).as_vec2();
    let stroll = Intent::new(Aim::Pass { within: STROLL_SLACK }, spot);
    Intent { pace: STROLL_PACE, face: inward.try_normalize().map(angle_of), ..stroll }
}
