//! One agent's body language, as planned.

use std::mem::offset_of;

use serde::{Deserialize, Serialize};

use super::curves::is_time;
use super::gesture::Gesture;
use super::mouth::Mouth;
use super::nod::Nod;
use super::output::{ConversationRole, Expression, ExpressionCue};
use super::posture::Posture;
use crate::base::clock::Clock;
use crate::base::ids::{AgentId, GroupId, Id};
use crate::base::math::Bounded;
use crate::base::random::Purpose;
use crate::storage::{prefetch, prefetch_start};

/// An agent's part in a group's turn.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Part {
    pub group: Option<GroupId>,
    pub role: ConversationRole,
    pub start: f64,
    pub end: Option<f64>,
}

/// The fields that a listener needs come first, so that they can be prefetched alone.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[repr(C)]
pub(super) struct Performer {
    /// `None` for a slot that no agent has used.
    agent: Option<AgentId>,
    pub part: Part,
    pub nod: Nod,
    pub gesture: Gesture,
    pub seed: u32,
    pub mouth: Mouth,
    pub posture: Posture,
}

impl Default for Performer {
    fn default() -> Self {
        Self {
            agent: None,
            seed: 0,
            part: Part::default(),
            nod: Nod::NONE,
            gesture: Gesture::NONE,
            mouth: Mouth::SHUT,
            posture: Posture::default(),
        }
    }
}

impl Performer {
    #[cold]
    fn new(agent: AgentId, clock: Clock) -> Self {
        let mut rng = clock.constant_rng(agent, Purpose::Manner);
        let seed = (rng.below(1 << 24) as u32) << 8;
        let posture = Posture::new(clock.seconds(), &mut rng);
        Self { agent: Some(agent), seed, posture, ..Self::default() }
    }

    #[inline]
    fn expression(&self, agent: AgentId, time: f64) -> Expression {
        let Self { part, nod, gesture, .. } = self;
        let pitch = nod.pitch(time);
        // A gesture hides any nod that began before its end, so that no cue appears late or twice.
        let cue = if (gesture.start..gesture.end()).contains(&time) {
            *gesture
        } else if pitch.is_some() && (time < gesture.start || nod.start >= gesture.end()) {
            let Nod { start, strength, .. } = *nod;
            Gesture { start, strength, cue: ExpressionCue::Nod, toward: None }
        } else {
            Gesture { start: 0.0, ..Gesture::NONE }
        };
        let (sway, weight_shift) = self.posture.stance(time, self.seed);
        let has_role = part.role != ConversationRole::None;
        Expression {
            agent,
            role: part.role,
            turn_elapsed: if has_role { ((time - part.start) as f32).at_least(0.0) } else { 0.0 },
            turn_remaining: part.end.map(|end| ((end - time) as f32).at_least(0.0)),
            cue: cue.cue,
            cue_time: cue.start,
            cue_strength: cue.strength,
            cue_target: cue.target(),
            nod: pitch.unwrap_or(0.0),
            mouth_open: self.mouth.opening(time, self.seed),
            sway,
            weight_shift,
            shoulder_yaw: self.posture.shoulder_yaw(time),
        }
    }

    fn is_valid(&self) -> bool {
        is_time(self.part.start)
            && self.part.end.is_none_or(is_time)
            && self.nod.is_valid()
            && self.gesture.is_valid()
            && self.mouth.is_valid()
            && self.posture.is_valid()
    }
}

/// The performers, by their agents' slots. Each knows its agent, so adding, removing and sorting
/// agents need not touch them.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Performers(Vec<Performer>);

impl Performers {
    /// The performer of an agent that exists, which is made on first use.
    #[inline]
    pub(super) fn of(&mut self, agent: AgentId, clock: Clock) -> &mut Performer {
        let slot = agent.slot().number();
        if slot >= self.0.len() {
            self.0.resize_with(slot + 1, Performer::default);
        }
        let performer = &mut self.0[slot];
        if performer.agent != Some(agent) {
            *performer = Performer::new(agent, clock);
        }
        performer
    }

    #[inline]
    pub(super) fn prefetch(&self, agent: AgentId) {
        prefetch(&self.0, agent.slot().number());
    }

    #[inline]
    pub(super) fn prefetch_part(&self, agent: AgentId) {
        prefetch_start(&self.0, agent.slot().number(), offset_of!(Performer, gesture));
    }

    /// An agent that no tick has seen yet is at rest.
    #[inline]
    pub(super) fn expression(&self, agent: AgentId, time: f64) -> Expression {
        match self.0.get(agent.slot().number()) {
            Some(performer) if performer.agent == Some(agent) => performer.expression(agent, time),
            _ => at_rest(agent),
        }
    }

    pub(super) fn is_valid(&self) -> bool {
        self.0.iter().all(Performer::is_valid)
    }
}

#[cold]
fn at_rest(agent: AgentId) -> Expression {
    Performer::default().expression(agent, 0.0)
}
