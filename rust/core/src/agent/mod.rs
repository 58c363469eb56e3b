//! The plain data that every layer knows of agents and users.

mod activity;
mod area;
mod def;
mod goal;
mod intent;
mod order;
mod owner;
mod persist;
mod personality;
mod posture;
mod user;
mod velocity_estimator;

use std::mem::offset_of;

use glam::{DVec3, Vec2, Vec3};
use serde::{Deserialize, Serialize};

pub use activity::Activity;
pub use area::Area;
pub use def::{AgentDef, Control, Gender, PoseReport, Routing, Traits};
pub use goal::{Goal, Leader};
pub use intent::StuckReason;
pub(crate) use intent::{Aim, Claim, Intent, PartyId, Progress};
pub(crate) use order::OrderLog;
pub use order::OrderOutcome;
pub(crate) use owner::{Focus, Holders, Notice, Notices, Owner, Post};
pub use posture::Posture;
pub use user::{Presence, User, UserDef, UserState};
pub(crate) use user::{Users, check_eye_height};
pub(crate) use velocity_estimator::VelocityEstimator;

use crate::base::ids::AgentId;
use crate::base::math::{angle_of, from_degrees, offset};
use crate::base::validate;
use crate::storage::{Arena, CACHE_LINE, Occupied};

/// Slower than this, in metres a second, a body is shuffling or standing.
pub(crate) const WALKING_SPEED: f32 = 0.15;

/// [`Control`], as a 32-bit word. Its many unused values make it the niche in which an arena's
/// `Option` marks a vacant entry, so that the mark shares a cache line with the pose.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u32)]
pub(crate) enum Mover {
    #[default]
    Mingle,
    Host,
}

impl From<Control> for Mover {
    fn from(control: Control) -> Self {
        if control == Control::Host { Self::Host } else { Self::Mingle }
    }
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

/// How the host has moved a body since its last report, in metres, radians and seconds.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ReportedMove {
    pub shift: Vec3,
    pub turn: f32,
    pub seconds: f32,
}

/// The lengths to prefetch from the start of an agent's arena entry: for its pose, for its traits
/// too, and for every field that a tick reads.
pub(crate) const POSE_BYTES: usize = CACHE_LINE;
pub(crate) const TRAITS_BYTES: usize = 2 * CACHE_LINE;
pub(crate) const TICK_BYTES: usize = 3 * CACHE_LINE;

// A field that outgrew its prefetch would silently cost a cache miss for each agent.
const _: () = {
    let start = offset_of!(Occupied<AgentId, Agent>, 1);
    assert!(start + offset_of!(Agent, body) + size_of::<Body>() <= POSE_BYTES);
    assert!(start + offset_of!(Agent, traits) + size_of::<Traits>() <= TRAITS_BYTES);
    assert!(start + offset_of!(Agent, goal) < TICK_BYTES);
};

/// The fields are laid out in this order, with those that every tick reads first.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[repr(C)]
pub(crate) struct Agent {
    pub body: Body,
    pub progress: Progress,
    pub holders: Holders,
    pub posture: Posture,
    pub routing: Routing,
    pub traits: Traits,
    pub intent: Intent,
    pub goal: Goal,
    pub tag: u64,
    pub orders: OrderLog,
    /// The highest pace at which its party keeps up, or 1 if it leads none.
    pub party_pace: f32,
}

impl Agent {
    pub(crate) fn new(def: &AgentDef) -> Self {
        let AgentDef { position, facing, traits, goal, control, routing, tag } = *def;
        let intent = Intent::of(goal, position);
        let facing = facing.map_or_else(|| angle_of(offset(position, intent.target)), from_degrees);
        let body = Body::at_rest(control.into(), position, facing);
        let orders = OrderLog::starting_with(goal.outcome_at(Progress::New));
        let (progress, holders, posture) = (Progress::New, Holders::default(), Posture::Standing);
        Self {
            body,
            traits,
            intent,
            progress,
            holders,
            posture,
            routing,
            tag,
            goal,
            orders,
            party_pace: 1.0,
        }
    }

    /// Whether a restored pose and intent are in range. Traits and goals have checks of their own.
    pub(crate) fn is_valid(&self) -> bool {
        let Body { position, velocity, facing, last_step, last_turn, .. } = self.body;
        validate::position(position)
            && validate::vector(velocity)
            && validate::position(last_step.as_dvec3())
            && validate::angle(facing)
            && validate::angle(last_turn)
            && self.intent.is_valid()
            && (0.0..=1.0).contains(&self.party_pace)
    }

    /// Who drives the agent now.
    #[inline]
    pub(crate) fn owner(&self) -> Owner {
        self.holders.owner()
    }

    /// Sets the intent if `owner` drives the agent. Otherwise `owner` will be asked when it does.
    pub(crate) fn intend(&mut self, owner: Owner, intent: Intent) {
        if owner == self.owner() {
            (self.intent, self.progress) = (intent, Progress::New);
        }
    }

    /// The same for a target that moves on every tick. An agent that already follows one goes on.
    pub(crate) fn keep_up(&mut self, owner: Owner, intent: Intent) {
        if owner == self.owner() && self.intent.aim.is_following() {
            self.intent = intent;
        } else {
            self.intend(owner, intent);
        }
    }

    /// Whether the ambient layer updates this agent.
    #[inline]
    pub(crate) fn may_roam(&self) -> bool {
        self.traits.tires || matches!(self.goal, Goal::Wander { .. })
    }

    pub(crate) fn halt(&mut self, owner: Owner) {
        self.intend(owner, Intent::new(Aim::Halt, self.body.position));
    }

    /// How far above the feet the eyes are, in metres.
    #[inline]
    pub(crate) fn eye_height(&self) -> f32 {
        self.traits.eye_height() * self.posture.eye_share()
    }

    #[inline]
    pub(crate) fn eyes(&self) -> DVec3 {
        self.body.position + DVec3::Z * f64::from(self.eye_height())
    }
}

pub(crate) type Agents = Arena<AgentId, Agent>;
