//! Stimuli, and each agent's reaction to one. A reaction overrides the agent's goal, group or place
//! without ending any of them, so the agent resumes what it was doing.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::context::DirectingCtx;
use super::flight::flee_from;
use crate::agent::{Agent, Aim, Intent, Notice, Owner, Post, Posture, Progress};
use crate::base::clock::Tick;
use crate::base::error::Result;
use crate::base::ids::AgentId;
use crate::base::math::{angle_of, distance, offset};
use crate::base::random::{Purpose, Rng};
use crate::base::{check, limits, validate};
use crate::navigation::Pathfinder;
use crate::storage::SparseSet;

/// The median reaction time in seconds, the factor by which it varies either way, and the seconds
/// that it grows by from the stimulus to the edge of its range.
const REACTION_TIME: f32 = 0.5;
const REACTION_SPREAD: f32 = 2.5;
const DELAY_AT_THE_EDGE: f32 = 0.4;
/// How far above a stimulus agents look, in metres.
const FOCUS_HEIGHT: f64 = 1.2;
/// A stimulus within this many metres of the one that an agent reacts to is the same one again.
const SAME_STIMULUS: f64 = 1.0;

/// How agents respond to a stimulus, weakest first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Response {
    /// Look at it, and carry on.
    #[default]
    Look,
    /// Stop, and turn to it. An agent that is seated or leaning only looks.
    Face,
    /// Hurry out of its range, and wait there.
    Flee,
}

/// Something that draws attention, such as a shout, a fight or a blast.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StimulusDef {
    /// Where it is, on the floor.
    pub at: DVec3,
    /// The agents on its floor within this many metres respond, from 0.05 to 10,000; default 10.
    pub radius: f32,
    /// Default [`Response::Look`].
    pub response: Response,
    /// How long each agent's response lasts; default 3.
    pub seconds: f32,
}

impl StimulusDef {
    /// The default stimulus, at a point.
    pub fn at(at: DVec3) -> Self {
        Self { at, radius: 10.0, response: Response::Look, seconds: 3.0 }
    }

    /// Checks every value, as raising the stimulus would.
    ///
    /// # Errors
    /// [`Error::Invalid`](crate::Error::Invalid) names the first bad value.
    pub fn check(&self) -> Result<()> {
        check::position("at", self.at)?;
        check::within("radius", self.radius, 0.05..=10_000.0)?;
        check::within("seconds", self.seconds, limits::DURATION)
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Reaction {
    /// The stimulus that the agent responds to, and the tick on which it stops.
    pub present: Option<(StimulusDef, Tick)>,
    /// A stimulus that the agent has yet to notice, and the tick on which it will.
    pub pending: Option<(StimulusDef, Tick)>,
    /// Where the agent was at rest before it first moved for a stimulus.
    pub post: Option<Post>,
}

impl Reaction {
    pub(super) fn is_valid(&self) -> bool {
        self.present.into_iter().chain(self.pending).all(|(it, _)| it.check().is_ok())
            && self
                .post
                .is_none_or(|it| validate::position(it.position) && validate::angle(it.facing))
    }

    /// Whether the reaction moves the body, and so holds the agent.
    pub(super) fn holds_agent(&self) -> bool {
        self.present.is_some_and(|(stimulus, _)| stimulus.response != Response::Look)
    }
}

/// The seconds that an agent takes to notice a stimulus.
fn reaction_time(stimulus: &StimulusDef, agent: &Agent, rng: &mut Rng) -> f32 {
    let remoteness = distance(agent.body.position, stimulus.at) / stimulus.radius;
    rng.around(REACTION_TIME, REACTION_SPREAD) + DELAY_AT_THE_EDGE * remoteness
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Reactions(pub(super) SparseSet<AgentId, Reaction>);

impl Reactions {
    /// Has an agent in range respond, unless it is taken up with a stronger stimulus. The same
    /// stimulus again only prolongs the response, so it can be raised on every frame.
    pub(crate) fn perceive(&mut self, id: AgentId, stimulus: StimulusDef, ctx: &DirectingCtx<'_>) {
        let unmoved = Reaction { present: None, pending: None, post: None };
        let (mut reaction, clock) = (self.0.get(id).copied().unwrap_or(unmoved), ctx.clock);
        let is_same = |old: &StimulusDef| {
            old.response == stimulus.response && old.at.distance(stimulus.at) < SAME_STIMULUS
        };
        match (&mut reaction.present, &mut reaction.pending) {
            (Some((old, until)), _) if is_same(old) => {
                *until = clock.after(stimulus.seconds).max(*until);
            }
            (Some((old, _)), _) | (_, Some((old, _))) if old.response > stimulus.response => {}
            (_, Some((old, _))) => *old = stimulus,
            (_, pending) => {
                let rng = &mut clock.rng(id, Purpose::Stimulus);
                let delay = reaction_time(&stimulus, &ctx.agents[id], rng);
                *pending = Some((stimulus, clock.after(delay)));
            }
        }
        self.0.insert(id, reaction);
    }

    /// The point that an agent looks at. One that flees looks where it runs.
    pub(crate) fn focus_of(&self, id: AgentId, agent: &Agent) -> Option<DVec3> {
        let (stimulus, _) = self.0.get(id)?.present?;
        let is_running = stimulus.response == Response::Flee && agent.body.is_walking();
        (!is_running).then(|| stimulus.at + DVec3::Z * FOCUS_HEIGHT)
    }

    /// Ends any reaction at once. The caller sees to the agent's next intent.
    pub(crate) fn end(&mut self, id: AgentId, ctx: &mut DirectingCtx<'_>) {
        if self.0.remove(id).is_some() {
            ctx.agents[id].holders.remove(Owner::Stimulus);
            ctx.notify(id, Notice::Refocus);
        }
    }

    /// Keeps away those who have fled from a stimulus that is raised again. They are out of its range,
    /// so they would otherwise come back, and flee again.
    pub(crate) fn prolong_flights(&mut self, from: &StimulusDef, until: Tick) {
        for position in 0..self.0.entries().len() {
            let (id, mut reaction) = self.0.entries()[position];
            if let Some((old, end)) = &mut reaction.present
                && (old.response, from.response) == (Response::Flee, Response::Flee)
                && old.at.distance(from.at) < SAME_STIMULUS
            {
                *end = until.max(*end);
                self.0.insert(id, reaction);
            }
        }
    }

    /// Sets the intent of an agent that a stimulus owns.
    pub(crate) fn restate(&self, id: AgentId, ctx: &mut DirectingCtx<'_>, finder: &mut Pathfinder) {
        let Some((stimulus, _)) = self.0.get(id).and_then(|it| it.present) else { return };
        let agent = &mut ctx.agents[id];
        let is_on_slot = agent.intent.aim == Aim::Pin && agent.holders.contains(Owner::Place);
        let intent = match stimulus.response {
            Response::Flee => flee_from((stimulus.at, stimulus.radius), agent, ctx.level, finder),
            _ if is_on_slot && agent.posture != Posture::Standing => return,
            _ if is_on_slot => agent.intent,
            _ => Intent::new(Aim::Halt, agent.body.position),
        };
        let face = Some(angle_of(offset(intent.target, stimulus.at)));
        agent.intend(Owner::Stimulus, Intent { face, ..intent });
    }

    pub(super) fn update(&mut self, ctx: &mut DirectingCtx<'_>) {
        let now = ctx.clock.now;
        for position in (0..self.0.entries().len()).rev() {
            let (id, mut reaction) = self.0.entries()[position];
            let was_held = reaction.holds_agent();
            if let Some((stimulus, _)) = reaction.pending.take_if(|(_, from)| now >= *from) {
                reaction.present = Some((stimulus, ctx.clock.after(stimulus.seconds)));
            } else if reaction.present.take_if(|(_, until)| now >= *until).is_none() {
                continue;
            }
            hand_over(id, &mut reaction, was_held, ctx);
            if reaction.present.or(reaction.pending).is_some() {
                self.0.insert(id, reaction);
            } else {
                self.0.remove(id);
            }
        }
    }
}

/// Takes an agent over or gives it back, as a response has just begun or ended.
fn hand_over(id: AgentId, reaction: &mut Reaction, was_held: bool, ctx: &mut DirectingCtx<'_>) {
    ctx.notify(id, Notice::Refocus);
    let agent = &mut ctx.agents[id];
    if reaction.holds_agent() {
        if !was_held && agent.progress == Progress::Arrived {
            reaction.post = Some(Post { position: agent.body.position, facing: agent.body.facing });
        }
        agent.holders.insert(Owner::Stimulus);
        if reaction.present.is_some_and(|(it, _)| it.response == Response::Flee) {
            ctx.notify(id, Notice::Startled);
        }
        ctx.notify(id, Notice::HandedOver(None));
    } else if was_held {
        agent.holders.remove(Owner::Stimulus);
        ctx.notify(id, Notice::HandedOver(reaction.post.take()));
    }
}
