//! What the host says about an agent.

use glam::{DVec3, Vec2};
use serde::{Deserialize, Serialize};

use super::goal::Goal;
use crate::base::check;
use crate::base::error::{Error, Result};
use crate::base::ids::AgentId;
use crate::base::limits;
use crate::base::math::Bounded;
use crate::base::random::Rng;

/// The voice that an agent has, or that a line wants.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Gender {
    /// Matches every other.
    #[default]
    Any,
    /// Matches `Female` and `Any`.
    Female,
    /// Matches `Male` and `Any`.
    Male,
}

impl Gender {
    pub(crate) fn matches(self, other: Self) -> bool {
        self == other || self == Self::Any || other == Self::Any
    }
}

/// Who moves an agent's body.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Control {
    /// Mingle moves it, and the host copies the pose.
    #[default]
    Mingle,
    /// The host reads the wanted velocity, moves the body, and reports the real pose.
    Host,
}

/// Who finds an agent's way round obstacles.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Routing {
    /// Mingle does, from the level's ground, walls, links and zones.
    #[default]
    Mingle,
    /// The host is asked, by [`EventKind::RouteWanted`](crate::EventKind::RouteWanted). After a
    /// second without an answer, Mingle finds the way itself.
    Host,
}

/// An agent's body and personality. All of it can change while the world runs.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Traits {
    /// In metres; default 0.25.
    pub radius: f32,
    /// The preferred walking speed, in metres a second; default 1.3.
    pub speed: f32,
    /// From 0, who keeps apart and says little, to 1, the default.
    pub extraversion: f32,
    /// For casting dialogue; default [`Gender::Any`].
    pub gender: Gender,
    /// In kilograms; default 70. A higher body mass index starts more slowly.
    pub mass: f32,
    /// In metres; default 1.75.
    pub height: f32,
    /// Whether walking drains the agent's stamina, so that it stops to rest now and then. Wanderers
    /// always tire; default false.
    pub tires: bool,
    /// The hardest that the body can speed up, brake or swerve, in metres a second squared. The
    /// default of 100 leaves that to its speed, mass and height.
    pub max_acceleration: f32,
    /// The fastest that the body can turn, in degrees a second; default 200.
    pub max_turn_rate: f32,
    /// The fastest that the body can step sideways or backward, in metres a second; default 0.6.
    /// With 0 it only walks forward, as a character with forward-only root motion does.
    pub max_strafe_speed: f32,
    /// From 0 to 1; default 0.5. An open agent stops for attractions, wanders further and looks around
    /// more.
    pub openness: f32,
    /// From 0 to 1; default 0.5. A conscientious agent walks more directly, and keeps to the costs of
    /// zones and to queues.
    pub conscientiousness: f32,
    /// From 0 to 1; default 0.5. An agreeable agent gives way first, nods more and interrupts less.
    pub agreeableness: f32,
    /// From 0 to 1; default 0.5. A neurotic agent keeps more distance, looks away sooner, reacts sooner
    /// and flees further.
    pub neuroticism: f32,
    /// From -5 to 5; default 0. An agent gives way to one with a higher priority.
    pub priority: i32,
    /// Whether it never steps aside, and is never pushed, while it stands; default false.
    pub immovable: bool,
}

impl Default for Traits {
    fn default() -> Self {
        Self {
            radius: 0.25,
            speed: 1.3,
            extraversion: 1.0,
            gender: Gender::Any,
            mass: 70.0,
            height: 1.75,
            tires: false,
            max_acceleration: *limits::ACCELERATION.end(),
            max_turn_rate: 200.0,
            max_strafe_speed: 0.6,
            openness: 0.5,
            conscientiousness: 0.5,
            agreeableness: 0.5,
            neuroticism: 0.5,
            priority: 0,
            immovable: false,
        }
    }
}

impl Traits {
    pub(crate) fn check(&self) -> Result<()> {
        check::within("radius", self.radius, limits::RADIUS)?;
        check::within("speed", self.speed, limits::SPEED)?;
        check::within("extraversion", self.extraversion, 0.0..=1.0)?;
        check::within("openness", self.openness, 0.0..=1.0)?;
        check::within("conscientiousness", self.conscientiousness, 0.0..=1.0)?;
        check::within("agreeableness", self.agreeableness, 0.0..=1.0)?;
        check::within("neuroticism", self.neuroticism, 0.0..=1.0)?;
        check::within("priority", self.priority, limits::PRIORITY)?;
        check::within("height", self.height, limits::HEIGHT)?;
        check::within("mass", self.mass, limits::MASS)?;
        check::within("max_acceleration", self.max_acceleration, limits::ACCELERATION)?;
        check::within("max_turn_rate", self.max_turn_rate, limits::TURN_RATE)?;
        check::within("max_strafe_speed", self.max_strafe_speed, 0.0..=*limits::SPEED.end())?;
        let index = self.body_mass_index();
        if !(5.0..=200.0).contains(&index) {
            let (mass, height) = (self.mass, self.height);
            let cause = format!("{mass} at height {height} gives {index:.1}");
            let problem = format!("must give a body mass index from 5 to 200, but {cause}");
            return Err(Error::invalid("mass", problem));
        }
        Ok(())
    }

    /// These traits, with each real number drawn evenly between its value here and in `other`.
    pub(crate) fn varied_to(self, other: Self, rng: &mut Rng) -> Self {
        let mut draw = |number: fn(&Self) -> f32| {
            let (first, second) = (number(&self), number(&other));
            rng.between(first..second).clamp(first.at_most(second), first.at_least(second))
        };
        Self {
            radius: draw(|it| it.radius),
            speed: draw(|it| it.speed),
            extraversion: draw(|it| it.extraversion),
            gender: self.gender,
            mass: draw(|it| it.mass),
            height: draw(|it| it.height),
            tires: self.tires,
            max_acceleration: draw(|it| it.max_acceleration),
            max_turn_rate: draw(|it| it.max_turn_rate),
            max_strafe_speed: draw(|it| it.max_strafe_speed),
            openness: draw(|it| it.openness),
            conscientiousness: draw(|it| it.conscientiousness),
            agreeableness: draw(|it| it.agreeableness),
            neuroticism: draw(|it| it.neuroticism),
            priority: self.priority,
            immovable: self.immovable,
        }
    }

    fn body_mass_index(&self) -> f32 {
        self.mass / (self.height * self.height)
    }

    /// How quickly it gets up to speed, in metres a second squared: 2.6 for the default body.
    /// Faster movers are stronger in proportion, so that runners do not take seconds to start.
    pub(crate) fn acceleration(&self) -> f32 {
        /// The acceleration is this times the preferred speed, divided by the body mass index.
        const VIGOUR: f32 = 46.0;
        let own = (VIGOUR / self.body_mass_index()).clamp(0.4, 3.0) * self.speed.clamp(1.0, 12.0);
        own.at_most(self.max_acceleration)
    }

    /// How far above the feet the eyes are when it stands, in metres.
    pub(crate) fn eye_height(&self) -> f32 {
        0.93 * self.height
    }
}

/// An agent to add.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct AgentDef {
    /// Where the feet are.
    pub position: DVec3,
    /// Degrees from +x toward +y. With `None`, the default, it starts facing its goal, or +x.
    pub facing: Option<f32>,
    /// Its body and personality.
    pub traits: Traits,
    /// Default [`Goal::Stay`].
    pub goal: Goal,
    /// Default [`Control::Mingle`].
    pub control: Control,
    /// Default [`Routing::Mingle`].
    pub routing: Routing,
    /// Any number of the host's, kept in snapshots and returned with the agent's state.
    pub tag: u64,
}

impl AgentDef {
    /// The default agent, at `position`.
    pub fn at(position: DVec3) -> Self {
        Self { position, ..Self::default() }
    }

    /// The same agent with this goal.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Checks every value, as adding the agent would.
    ///
    /// # Errors
    /// [`Error::Invalid`] names the first bad value.
    pub fn check(&self) -> Result<()> {
        check::position("position", self.position)?;
        check::finite("facing", self.facing.unwrap_or_default())?;
        self.traits.check()?;
        self.goal.check()
    }
}

/// Where the host really has a body with [`Control::Host`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct PoseReport {
    /// Whose body it is.
    pub agent: AgentId,
    /// Where the feet are.
    pub position: DVec3,
    /// Degrees from +x toward +y.
    pub facing: f32,
    /// Metres a second. With `None` it is derived from the positions.
    pub velocity: Option<Vec2>,
}

impl PoseReport {
    /// A report that leaves the velocity to be derived.
    #[inline]
    pub fn new(agent: AgentId, position: DVec3, facing: f32) -> Self {
        Self { agent, position, facing, velocity: None }
    }

    #[inline(always)]
    pub(crate) fn check(&self) -> Result<()> {
        check::position("position", self.position)?;
        check::finite("facing", self.facing)?;
        let velocity = self.velocity.unwrap_or_default().to_array();
        velocity.into_iter().try_for_each(|axis| check::finite("velocity", axis))
    }
}
