//! Stimuli, and each agent's reaction to one. A reaction overrides the agent's goal, group or place
//! without ending any of them, so the agent resumes what it was doing.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::context::DirectingCtx;
use super::flight::flee_from;
use crate::agent::{Agent, Aim, Focus, Intent, Notice, Owner, Post, Posture, Progress};
use crate::base::clock::Tick;
use crate::base::error::Result;
use crate::base::ids::{AgentId, UserId};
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

/// A stimulus of the host's, or the speech of a user.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Stimulus {
    pub at: DVec3,
    pub radius: f32,
    pub response: Response,
    pub seconds: f32,
    /// The user whose speech it is. That user may have been removed since.
    pub speaker: Option<UserId>,
}

impl From<StimulusDef> for Stimulus {
    fn from(StimulusDef { at, radius, response, seconds }: StimulusDef) -> Self {
        Self { at, radius, response, seconds, speaker: None }
    }
}

impl Stimulus {
    fn is_valid(&self) -> bool {
        let Self { at, radius, response, seconds, .. } = *self;
        StimulusDef { at, radius, response, seconds }.check().is_ok()
    }

    /// The host's stimuli outrank any speech, and otherwise the stronger response wins.
    fn outranks(&self, other: &Self) -> bool {
        (self.speaker.is_none(), self.response) > (other.speaker.is_none(), other.response)
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Reaction {
    /// The stimulus that the agent responds to, and the tick on which it stops.
    pub present: Option<(Stimulus, Tick)>,
    /// A stimulus that the agent has yet to notice, and the tick on which it will.
    pub pending: Option<(Stimulus, Tick)>,
    /// Where the agent was at rest before it first moved for a stimulus.
    pub post: Option<Post>,
}

impl Reaction {
    pub(super) fn is_valid(&self) -> bool {
        self.present.into_iter().chain(self.pending).all(|(it, _)| it.is_valid())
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
fn reaction_time(stimulus: &Stimulus, agent: &Agent, rng: &mut Rng) -> f32 {
    let remoteness = distance(agent.body.position, stimulus.at) / stimulus.radius;
    let usual = rng.around(REACTION_TIME, REACTION_SPREAD) + DELAY_AT_THE_EDGE * remoteness;
    usual * agent.traits.reaction_factor()
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Reactions(pub(super) SparseSet<AgentId, Reaction>);

impl Reactions {
    /// Has an agent in range respond, unless it is taken up with a stronger stimulus. The same
    /// stimulus again only prolongs the response, so it can be raised on every frame.
    pub(crate) fn perceive(&mut self, id: AgentId, stimulus: Stimulus, ctx: &DirectingCtx<'_>) {
        let unmoved = Reaction { present: None, pending: None, post: None };
        let (mut reaction, clock) = (self.0.get(id).copied().unwrap_or(unmoved), ctx.clock);
        let is_same = |old: &Stimulus| {
            (old.response, old.speaker) == (stimulus.response, stimulus.speaker)
                && old.at.distance(stimulus.at) < SAME_STIMULUS
        };
        match (&mut reaction.present, &mut reaction.pending) {
            (Some((old, until)), _) if is_same(old) => {
                *until = clock.after(stimulus.seconds).max(*until);
            }
            (Some((old, _)), _) | (_, Some((old, _))) if old.outranks(&stimulus) => {}
            (_, Some((old, _))) => *old = stimulus,
            (_, pending) => {
                let rng = &mut clock.rng(id, Purpose::Stimulus);
                let delay = reaction_time(&stimulus, &ctx.agents[id], rng);
                *pending = Some((stimulus, clock.after(delay)));
            }
        }
        self.0.insert(id, reaction);
    }

    /// Whether an agent responds to anything but this user's speech.
    pub(super) fn is_taken_up(&self, id: AgentId, speaker: UserId) -> bool {
        let present = self.0.get(id).and_then(|reaction| reaction.present);
        present.is_some_and(|(stimulus, _)| stimulus.speaker != Some(speaker))
    }

    /// What an agent looks at. One that flees looks where it runs.
    pub(crate) fn focus_of(&self, id: AgentId, agent: &Agent) -> Option<Focus> {
        let (stimulus, _) = self.0.get(id)?.present?;
        let is_running = stimulus.response == Response::Flee && agent.body.is_walking();
        let point = Focus::Point(stimulus.at + DVec3::Z * FOCUS_HEIGHT);
        (!is_running).then(|| stimulus.speaker.map_or(point, Focus::User))
    }

    /// Ends any reaction at once. The caller sees to the agent's next intent.
    pub(crate) fn end(&mut self, id: AgentId, ctx: &mut DirectingCtx<'_>) {
        if self.0.remove(id).is_some() {
            ctx.agents[id].holders.remove(Owner::Stimulus);
            ctx.notify(id, Notice::Refocus);
        }
    }

    /// The host has put an agent somewhere else, so it will not go back to where it stood.
    pub(crate) fn forget_post(&mut self, id: AgentId) {
        self.0.get_mut(id).into_iter().for_each(|reaction| reaction.post = None);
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
