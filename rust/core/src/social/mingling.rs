//! Agents who form, join and leave groups of their own accord.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::def::{GroupDef, GroupSettings};
use super::group::{Stage, Tie, owner_of};
use super::society::Society;
use crate::agent::{Aim, Claim, Goal, Intent};
use crate::area::Area;
use crate::clock::{Clock, Tick};
use crate::event::EventKind;
use crate::ids::{AgentId, GroupId, Id};
use crate::limits;
use crate::math::{Bounded, direction, distance, shifted};
use crate::random::{Dice, Purpose};
use crate::space::{Crowd, Zones};

/// Median seconds in one group, and alone between two: for extraversion 0, and for 1.
const STAY: (f32, f32) = (25.0, 70.0);
const SOLITUDE: (f32, f32) = (32.0, 5.0);
/// How far it looks for a group and for a partner, in metres.
const GROUP_RANGE: f32 = 8.0;
const PARTNER_RANGE: f32 = 5.0;
/// How much a group of each size, joiners included, appeals, against 1 for somebody alone.
const APPEAL: [f32; 6] = [0.0, 1.5, 1.5, 0.7, 0.06, 0.02];
/// One who means to stay alone for longer than this many seconds is not approached.
const APPROACHABLE: f32 = 8.0;
/// Seconds after which it gives up walking to a group.
const JOIN_PATIENCE: f32 = 20.0;
/// The clear ground that a new group wants about its centre, from walls and from other rings.
const WALL_ROOM: f32 = 0.9;
const RING_ROOM: f32 = 2.0;
/// Strolling is slower than going somewhere.
const STROLL_PACE: f32 = 0.75;

/// When each mingler next makes up its mind. An entry that its person disowns is skipped.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Diary(BinaryHeap<Reverse<(Tick, AgentId)>>);

impl Diary {
    pub(super) fn is_due(&self, clock: Clock) -> bool {
        self.0.peek().is_some_and(|Reverse((at, _))| *at <= clock.now)
    }
}

#[derive(Clone, Copy)]
enum Company {
    Group(GroupId),
    Partner(AgentId, DVec3),
}

impl Society {
    /// An agent has a new goal.
    pub(crate) fn note_goal(&mut self, agent: AgentId, stage: &mut Stage<'_>) {
        self.plan(agent, stage, |extraversion, dice| {
            dice.unit() * lerp(SOLITUDE, extraversion) / 2.0
        });
    }

    pub(super) fn plan_stay(&mut self, agent: AgentId, stage: &Stage<'_>) {
        self.plan(agent, stage, |extraversion, dice| dice.around(lerp(STAY, extraversion), 2.5));
    }

    pub(super) fn plan_solitude(&mut self, agent: AgentId, stage: &Stage<'_>) {
        self.plan(agent, stage, |extraversion, dice| {
            dice.around(lerp(SOLITUDE, extraversion), 2.5)
        });
    }

    fn plan(
        &mut self,
        id: AgentId,
        stage: &Stage<'_>,
        seconds: impl FnOnce(f32, &mut Dice) -> f32,
    ) {
        let agent = &stage.agents[id];
        if matches!(agent.goal, Goal::Mingle { .. }) {
            let at = stage.clock.after(seconds(
                agent.traits.extraversion,
                &mut stage.clock.dice(id, Purpose::Mingling),
            ));
            self.people[id].decides_at = at;
            self.diary.0.push(Reverse((at, id)));
        }
    }

    pub(super) fn mingle(&mut self, stage: &mut Stage<'_>, crowd: &Crowd, zones: &Zones) {
        while self.diary.is_due(stage.clock)
            && let Some(Reverse((at, id))) = self.diary.0.pop()
        {
            let Some(Goal::Mingle { area }) = stage.agents.find(id).map(|agent| agent.goal) else {
                continue;
            };
            if self.people[id].decides_at != at {
                continue;
            }
            let mut dice = stage.clock.dice(id, Purpose::Company);
            if self.people[id].tie != Tie::None {
                self.release(id, stage);
                stroll(id, area, stage, zones, &mut dice);
                continue;
            }
            match self.choose_company(id, area, stage, (crowd, zones), &mut dice) {
                Some(Company::Group(group)) => {
                    self.send_to(id, group, stage);
                    self.plan(id, stage, |_, _| JOIN_PATIENCE);
                }
                Some(Company::Partner(partner, site)) => self.pair_up([id, partner], site, stage),
                None => {
                    stroll(id, area, stage, zones, &mut dice);
                    self.plan(id, stage, |_, dice| dice.between(3.0..6.0));
                }
            }
        }
    }

    fn choose_company(
        &self,
        id: AgentId,
        area: Area,
        stage: &Stage<'_>,
        (crowd, zones): (&Crowd, &Zones),
        dice: &mut Dice,
    ) -> Option<Company> {
        let (agent, walls) = (&stage.agents[id], stage.walls);
        let position = agent.body.position;
        let is_at_the_party = |point: DVec3| {
            area.contains(point.truncate(), 0.0) && walls.is_undivided(position, point)
        };
        let by_distance = |point: DVec3| 1.0 / (1.0 + distance(position, point) / 3.0);
        let groups = zones
            .near(position, GROUP_RANGE)
            .filter_map(|zone| owner_of(zone, &self.groups))
            .filter_map(|(id, group)| {
                let appeal = APPEAL.get(group.members.len() + group.joiners.len())?;
                let is_open = group.settings.welcomes_minglers
                    && group.refusal_of(agent).is_none()
                    && is_at_the_party(group.position);
                is_open.then(|| (Company::Group(*id), appeal * by_distance(group.position)))
            });
        let partners = crowd
            .near(position, PARTNER_RANGE)
            .filter(|&(key, _)| key != id.slot())
            .filter_map(|(key, _)| {
                let (partner, other) = stage.agents.slots().get(key)?.as_ref()?;
                let person = &self.people[*partner];
                let is_willing = matches!(other.goal, Goal::Mingle { .. })
                    && person.tie == Tie::None
                    && person.decides_at <= stage.clock.after(APPROACHABLE);
                if !is_willing
                    || !is_at_the_party(other.body.position)
                    || self.groups.len() >= limits::GROUPS
                {
                    return None;
                }
                let site = area
                    .nearest(position.midpoint(other.body.position).truncate(), WALL_ROOM)
                    .extend(position.z);
                let has_room = walls.can_stand(site, WALL_ROOM)
                    && zones.near(site, RING_ROOM).next().is_none();
                (has_room && is_at_the_party(site))
                    .then(|| (Company::Partner(*partner, site), by_distance(other.body.position)))
            });
        dice.weighted(groups.chain(partners))
    }

    fn pair_up(&mut self, pair: [AgentId; 2], site: DVec3, stage: &mut Stage<'_>) {
        let [first, second] = pair.map(|agent| stage.agents[agent].traits.radius);
        let mut settings = GroupSettings { small_talk: true, ..GroupSettings::natural() };
        settings.conversation_distance =
            settings.conversation_distance.at_least(2.0 * first.at_least(second) + 0.35);
        let group = self.found(&GroupDef { settings, ..GroupDef::at(site) });
        self.groups[group].is_spontaneous = true;
        stage.announce(EventKind::GroupFormed { group });
        pair.into_iter().for_each(|agent| self.enrol(agent, group, stage));
    }
}

/// Sends an agent to open ground a few metres off, or into its area if it is outside.
fn stroll(id: AgentId, area: Area, stage: &mut Stage<'_>, zones: &Zones, dice: &mut Dice) {
    let agent = &mut stage.agents[id];
    let (position, radius) = (agent.body.position, agent.traits.radius);
    let is_inside = area.contains(position.truncate(), 0.0);
    let spots = (0..8).map(|_| {
        let nearby = shifted(position, direction(dice.between(-3.2..3.2)) * dice.between(2.5..6.0));
        if is_inside {
            area.nearest(nearby.truncate(), 2.0 * radius)
        } else {
            area.random_point(2.0 * radius, dice)
        }
    });
    let is_open = |&spot: &DVec3| {
        distance(position, spot) > 1.5
            && zones.near(spot, 1.0 + radius).next().is_none()
            && stage.walls.can_stand(spot, 2.0 * radius)
    };
    if let Some(spot) = spots.map(|spot| spot.extend(position.z)).find(is_open) {
        agent.intend(Intent {
            pace: STROLL_PACE,
            ..Intent::new(Aim::Stand { claim: Claim::Loitering }, spot)
        });
    }
}

fn lerp((from, to): (f32, f32), share: f32) -> f32 {
    from + (to - from) * share
}
