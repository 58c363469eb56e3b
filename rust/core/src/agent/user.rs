//! Users: the players, whom Mingle observes and never moves.

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::velocity_estimator::VelocityEstimator;
use crate::base::check;
use crate::base::error::Result;
use crate::base::ids::{AgentId, UserId};
use crate::base::limits;
use crate::base::validate;
use crate::storage::Arena;

/// How much room a user takes. Groups notice users of every presence.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Presence {
    /// Takes no space: agents walk through.
    #[default]
    Spectator,
    /// Owns markers and is walked round, but costs nobody comfort.
    BioCrowds,
    /// Counts against comfort too, so that reserved agents give it room.
    NormalLife,
}

/// Where a user stands with one group.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum UserState {
    /// The group has not noticed the user.
    #[default]
    Idle,
    /// The two nearest members glance at the user.
    Gazing,
    /// The user has joined: every member looks at them, and the ring opens.
    InGroup,
    /// The user has turned away, and must go further off before they can be noticed again.
    Leaving,
}

/// A user to add.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct UserDef {
    /// Where the feet are.
    pub position: DVec3,
    /// Degrees from +x toward +y.
    pub facing: f32,
    /// Default [`Presence::Spectator`].
    pub presence: Presence,
    /// In metres; default 0.25.
    pub radius: f32,
    /// How far above the feet agents look, in metres, 0 to 4; default 1.6.
    pub eye_height: f32,
    /// Any number of the host's, kept in snapshots.
    pub tag: u64,
}

impl UserDef {
    /// The default user, at `position`.
    pub fn at(position: DVec3) -> Self {
        Self { position, ..Self::default() }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check::position("position", self.position)?;
        check::finite("facing", self.facing)?;
        check::within("radius", self.radius, limits::RADIUS)?;
        check_eye_height(self.eye_height)
    }
}

pub(crate) fn check_eye_height(eye_height: f32) -> Result<()> {
    check::within("eye_height", eye_height, 0.0..=*limits::HEIGHT.end())
}

impl Default for UserDef {
    fn default() -> Self {
        Self {
            position: DVec3::ZERO,
            facing: 0.0,
            presence: Presence::default(),
            radius: 0.25,
            eye_height: 1.6,
            tag: 0,
        }
    }
}

/// A user as the world knows it.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[non_exhaustive]
pub struct User {
    /// Where the feet are.
    pub position: DVec3,
    /// Degrees from +x toward +y, as last reported.
    pub facing: f32,
    /// Metres a second, derived from the reported positions.
    pub velocity: Vec2,
    /// How much room it takes.
    pub presence: Presence,
    /// In metres.
    pub radius: f32,
    /// How far above the feet agents look, in metres.
    pub eye_height: f32,
    /// Whether the host has reported that the user speaks.
    pub speaking: bool,
    /// The host's number from [`UserDef::tag`].
    pub tag: u64,
    pub(crate) estimator: VelocityEstimator,
    /// The agents that the user has bumped into, and is still beside.
    pub(crate) bumped: Vec<AgentId>,
}

impl User {
    pub(crate) fn new(def: &UserDef, host_time: f64) -> Self {
        let UserDef { position, facing, presence, radius, eye_height, tag } = *def;
        let (velocity, estimator) = (Vec2::ZERO, VelocityEstimator::at_rest(position, host_time));
        Self {
            position,
            facing,
            velocity,
            presence,
            radius,
            eye_height,
            speaking: false,
            tag,
            estimator,
            bumped: Vec::new(),
        }
    }

    pub(crate) fn is_valid(&self) -> bool {
        let Self { position, facing, presence, radius, eye_height, tag, .. } = *self;
        UserDef { position, facing, presence, radius, eye_height, tag }.check().is_ok()
            && validate::vector(self.velocity)
            && self.estimator.is_valid()
    }

    pub(crate) fn eyes(&self) -> DVec3 {
        self.position + DVec3::Z * f64::from(self.eye_height)
    }
}

pub(crate) type Users = Arena<UserId, User>;
