//! Who follows whom. A follower rests while its leader is near and still, keeps its station while
//! the leader is near and walking, and otherwise takes a route to the leader.
//!
//! A party is a leader and the followers that a source added with it. The leader keeps to a pace
//! that they can match, and waits for stragglers.

use std::collections::BTreeMap;

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::context::DirectingCtx;
use super::stations::Escort;
use crate::agent::{Agent, Aim, Goal, Intent, Leader, Owner, PartyId, Progress};
use crate::base::ids::AgentId;
use crate::base::math::{Bounded, angle_of, distance, offset, ramp, shifted};

/// The seconds between a follower's decisions. Its target moves on every tick.
const REVIEW_PERIOD: f32 = 0.3;
/// A leader walks once it is faster than the first speed, and until it is slower than the second,
/// in metres a second.
const SETTING_OUT: f32 = 0.45;
const STOPPING: f32 = 0.2;
/// Beyond its distance, a follower at rest lets its leader get this many metres away, and one that
/// walks keeps its station within this many.
const RESTING_SLACK: f32 = 0.7;
const STATION_RANGE: f32 = 5.0;
/// A route to a leader is renewed once the leader has moved this share of the way, or `DRIFT` metres.
const DRIFT_SHARE: f32 = 0.25;
const DRIFT: f32 = 1.0;
/// A follower may catch up at this share of its preferred speed.
const CATCHING_UP: f32 = 1.3;
/// A party's leader walks at this share of its slowest member's speed. It slows further while a
/// member lags by `STRAGGLING` metres, but never below `SLOWEST`, since it may stand in a door.
const PARTY_PACE: f32 = 0.92;
const STRAGGLING: (f32, f32) = (1.5, 5.0);
const SLOWEST: f32 = 0.25;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Follower {
    pub agent: AgentId,
    pub is_in_party: bool,
    /// In metres ahead of the leader and to its left.
    pub station: Vec2,
}

/// Each leader's followers, in the order in which they began to follow.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Followers(pub(super) BTreeMap<Leader, Vec<Follower>>);

impl Followers {
    pub(crate) fn add(&mut self, leader: Leader, agent: AgentId, is_in_party: bool) {
        self.0.entry(leader).or_default().push(Follower {
            agent,
            is_in_party,
            station: Vec2::ZERO,
        });
    }

    /// Takes an agent with this goal off its leader's list, if it has a leader.
    pub(crate) fn remove(&mut self, id: AgentId, goal: Goal) {
        if let Goal::Follow { target, .. } = goal
            && let Some(followers) = self.0.get_mut(&target)
        {
            followers.retain(|follower| follower.agent != id);
        }
    }

    /// Takes out all of a leader's followers, each with whether it was in the leader's party.
    pub(crate) fn take(&mut self, leader: Leader) -> impl Iterator<Item = (AgentId, bool)> + use<> {
        self.0.remove(&leader).into_iter().flatten().map(|it| (it.agent, it.is_in_party))
    }

    /// The other members of the party that an agent leads.
    pub(crate) fn party_of(&self, leader: AgentId) -> impl Iterator<Item = AgentId> {
        let followers = self.0.get(&Leader::Agent(leader)).into_iter().flatten();
        followers.filter(|follower| follower.is_in_party).map(|follower| follower.agent)
    }

    pub(super) fn update(&mut self, ctx: &mut DirectingCtx<'_>) {
        for (&leader, followers) in &mut self.0 {
            let Some(lead) = Lead::of(leader, ctx) else { continue };
            let mut before = Vec2::ZERO;
            for (rank, follower) in followers.iter_mut().enumerate() {
                follow(follower, (rank, before), lead, ctx);
                before = follower.station;
            }
            if let Leader::Agent(id) = leader
                && ctx.clock.is_turn_of(id, REVIEW_PERIOD)
            {
                set_pace(id, followers, ctx);
            }
        }
    }
}

/// What a follower sees of its leader.
#[derive(Clone, Copy)]
struct Lead {
    position: DVec3,
    velocity: Vec2,
    radius: f32,
    party: PartyId,
}

impl Lead {
    fn of(leader: Leader, ctx: &DirectingCtx<'_>) -> Option<Self> {
        let (position, velocity, radius) = match leader {
            Leader::Agent(id) => {
                ctx.agents.find(id).map(|it| (it.body.position, it.body.velocity, it.traits.radius))
            }
            Leader::User(id) => ctx.users.find(id).map(|it| (it.position, it.velocity, it.radius)),
        }?;
        Some(Self { position, velocity, radius, party: PartyId::led_by(leader) })
    }
}

fn follow(
    follower: &mut Follower,
    (rank, before): (usize, Vec2),
    lead: Lead,
    ctx: &mut DirectingCtx<'_>,
) {
    let (id, level, agent) = (follower.agent, ctx.level, &ctx.agents[follower.agent]);
    let (Goal::Follow { distance: wanted, .. }, Owner::Goal) = (agent.goal, agent.owner()) else {
        return;
    };
    let (feet, radius) = (agent.body.position, agent.traits.radius);
    let course = lead.velocity.normalize_or_zero();
    if ctx.clock.is_turn_of(id, REVIEW_PERIOD) {
        // Those further back in the order need room to stand behind the others.
        let distance = wanted.at_least(radius + lead.radius + 0.1);
        let resting = distance + radius * (rank as f32).sqrt();
        if let Some(intent) = intent_off_station(agent, lead, resting, ctx) {
            if is_new(&intent, agent) {
                ctx.agents[id].intend(Owner::Goal, Intent { party: lead.party, ..intent });
            }
            return;
        }
        let escort =
            Escort { level, leader: lead.position, course, follower: feet, radius, distance, rank };
        follower.station = escort.station(before);
    } else if !agent.intent.aim.is_following() || course == Vec2::ZERO {
        return;
    }
    let target = shifted(lead.position, course.rotate(follower.station));
    let follow = Intent::new(Aim::Follow { velocity: lead.velocity }, target);
    let (party, abreast) = (lead.party, follower.station.y);
    ctx.agents[id].keep_up(Owner::Goal, Intent { party, abreast, pace: CATCHING_UP, ..follow });
}

/// What a follower does if it cannot keep its station: it rests, or takes a route to the leader.
fn intent_off_station(
    agent: &Agent,
    lead: Lead,
    resting: f32,
    ctx: &DirectingCtx<'_>,
) -> Option<Intent> {
    let (feet, aim) = (agent.body.position, agent.intent.aim);
    let range = distance(feet, lead.position);
    let is_in_view = range < resting + STATION_RANGE
        && ctx.level.same_floor(feet, lead.position)
        && ctx.level.is_undivided(feet, lead.position);
    let is_walking =
        lead.velocity.length() > if aim.is_following() { STOPPING } else { SETTING_OUT };
    let slack = if matches!(aim, Aim::Pass { .. }) { 0.0 } else { RESTING_SLACK };
    if is_in_view && is_walking && !matches!(agent.progress, Progress::Stuck(_)) {
        None
    } else if is_in_view && range <= resting + slack {
        let face = Some(angle_of(offset(feet, lead.position)));
        Some(Intent { face, ..Intent::new(Aim::Halt, feet) })
    } else {
        // Near enough through a wall is not near enough.
        let within = if is_in_view { resting } else { agent.traits.radius + lead.radius };
        let pace = if range > resting + DRIFT { CATCHING_UP } else { 1.0 };
        Some(Intent { pace, ..Intent::new(Aim::Pass { within }, ctx.level.snapped(lead.position)) })
    }
}

/// Whether an intent differs enough from the agent's own to be worth a new start.
fn is_new(intent: &Intent, agent: &Agent) -> bool {
    let tolerance = DRIFT.at_least(DRIFT_SHARE * distance(agent.body.position, intent.target));
    let has_drifted = agent.intent.target.distance(intent.target) > tolerance.into();
    intent.aim != agent.intent.aim
        || intent.aim != Aim::Halt && (has_drifted || agent.progress == Progress::Arrived)
}

fn set_pace(id: AgentId, followers: &[Follower], ctx: &mut DirectingCtx<'_>) {
    let leader = &ctx.agents[id];
    let walks_freely = matches!(leader.owner(), Owner::Goal | Owner::Place)
        && !matches!(leader.goal, Goal::Flee { .. } | Goal::Follow { .. });
    let pace_for = |follower: &Follower| {
        let member = &ctx.agents[follower.agent];
        let lag = distance(member.body.position, leader.body.position) - follower.station.length();
        let is_awaited =
            member.owner() == Owner::Goal && !matches!(member.progress, Progress::Stuck(_));
        let throttle = if is_awaited { 1.0 - ramp(lag, STRAGGLING.0, STRAGGLING.1) } else { 1.0 };
        PARTY_PACE
            * (member.traits.speed / leader.traits.speed).at_most(1.0)
            * throttle.at_least(SLOWEST)
    };
    let paces = followers.iter().filter(|follower| follower.is_in_party).map(pace_for);
    let party = PartyId::led_by(Leader::Agent(id));
    let (pace, party) = match paces.min_by(f32::total_cmp) {
        Some(pace) => (pace, party),
        // The last member has left.
        None if leader.intent.party == party || leader.party_pace < 1.0 => (1.0, PartyId::NONE),
        None => return,
    };
    // The ambient layer sets a wanderer's pace, and keeps it within the party's.
    let own_pace =
        if matches!(leader.goal, Goal::Wander { .. }) { leader.intent.pace } else { pace };
    let old = (leader.intent.pace, leader.intent.party, leader.party_pace);
    if walks_freely && old != (own_pace, party, pace) {
        let leader = &mut ctx.agents[id];
        (leader.intent.pace, leader.intent.party, leader.party_pace) = (own_pace, party, pace);
    }
}
