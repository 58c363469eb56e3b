//! What every layer knows of an agent.

mod def;
mod goal;
mod intent;

use glam::{DVec3, Vec2, Vec3};
use serde::{Deserialize, Serialize};

pub use def::{AgentDef, Control, Gender, PoseReport, Routing, Traits};
pub use goal::Goal;
pub use intent::StuckReason;
pub(crate) use intent::{Aim, Claim, Intent, Party, Progress};

use crate::ids::AgentId;
use crate::math::{angle_of, from_degrees, offset};
use crate::sound;
use crate::storage::Arena;

/// Slower than this, in metres a second, a body is shuffling or standing.
pub(crate) const WALKING_SPEED: f32 = 0.15;

/// [`Control`], as a word with so many unused values that an arena keeps its mark of a vacant place
/// there, beside the pose.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u32)]
pub(crate) enum Mover {
    #[default]
    Mingle,
    Host,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Body {
    pub mover: Mover,
    pub position: DVec3,
    pub velocity: Vec2,
    /// In radians.
    pub facing: f32,
    /// How far the last tick moved and turned it, for drawing frames between ticks.
    pub last_step: Vec3,
    pub last_turn: f32,
}

impl Body {
    pub(crate) fn at_rest(mover: Mover, position: DVec3, facing: f32) -> Self {
        Self { mover, position, facing, ..Self::default() }
    }

    #[inline]
    pub(crate) fn is_walking(&self) -> bool {
        self.velocity.length_squared() > WALKING_SPEED * WALKING_SPEED
    }
}

/// How many bytes at the start of an agent's entry hold its pose, its traits too, and all that a
/// tick reads. Each is a whole number of cache lines.
pub(crate) const POSE_BYTES: usize = 64;
pub(crate) const TRAITS_BYTES: usize = 128;
pub(crate) const TICK_BYTES: usize = 192;

/// The fields are laid out in this order, with those that every tick reads first.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[repr(C)]
pub(crate) struct Agent {
    pub body: Body,
    pub progress: Progress,

    pub routing: Routing,
    pub traits: Traits,
    pub intent: Intent,
    pub tag: u64,
    pub goal: Goal,
}

impl Agent {
    pub(crate) fn new(def: &AgentDef) -> Self {
        let AgentDef { position, facing, traits, goal, control, routing, tag } = *def;
        let intent = Intent::of(goal, position);
        let facing = facing.map_or_else(|| angle_of(offset(position, intent.target)), from_degrees);
        let mover = if control == Control::Host { Mover::Host } else { Mover::Mingle };
        let body = Body::at_rest(mover, position, facing);
        Self { body, traits, intent, progress: Progress::New, routing, tag, goal }
    }

    pub(crate) fn is_sound(&self) -> bool {
        let Body { position, velocity, facing, last_step, last_turn, .. } = self.body;
        sound::position(position)
            && sound::vector(velocity)
            && sound::position(last_step.as_dvec3())
            && sound::angle(facing)
            && sound::angle(last_turn)
            && self.traits.check().is_ok()
            && self.goal.check().is_ok()
            && self.intent.is_sound()
    }

    pub(crate) fn intend(&mut self, intent: Intent) {
        self.intent = intent;
        self.progress = Progress::New;
    }

    /// Whether background life has a say in how it walks.
    #[inline]
    pub(crate) fn may_roam(&self) -> bool {
        self.traits.tires || matches!(self.goal, Goal::Wander { .. })
    }

    pub(crate) fn halt(&mut self) {
        self.intend(Intent::new(Aim::Halt, self.body.position));
    }

    pub(crate) fn eyes(&self) -> DVec3 {
        self.body.position + DVec3::Z * f64::from(self.traits.eye_height())
    }
}

pub(crate) type Agents = Arena<AgentId, Agent>;
