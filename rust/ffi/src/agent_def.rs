//! What the host says about an agent.

use std::ptr::null;

use mingle::{AgentDef, Control, Gender, Routing, Traits};

use crate::boundary::{Choice, choice, growable, guard, init, input};
use crate::goal::MingleGoal;
use crate::status::{MingleStatus, Result};
use crate::values::{MingleBool, MingleVec3};

/// The voice that an agent has, or that a line wants.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleGender(pub u32);

impl MingleGender {
    /// Matches every other.
    pub const ANY: MingleGender = MingleGender(0);
    /// Matches female and any.
    pub const FEMALE: MingleGender = MingleGender(1);
    /// Matches male and any.
    pub const MALE: MingleGender = MingleGender(2);
}
choice!(MingleGender for Gender: ANY = Any, FEMALE = Female, MALE = Male);

/// Who moves an agent's body.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleControl(pub u32);

impl MingleControl {
    /// Mingle moves it, and the host copies the pose.
    pub const MINGLE: MingleControl = MingleControl(0);
    /// The host reads the wanted velocity, moves the body, and calls `mingle_report_poses`.
    pub const HOST: MingleControl = MingleControl(1);
}
choice!(MingleControl for Control: MINGLE = Mingle, HOST = Host);

/// Who finds an agent's way round obstacles.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleRouting(pub u32);

impl MingleRouting {
    /// Mingle does, round the walls that it was told of.
    pub const MINGLE: MingleRouting = MingleRouting(0);
    /// The host is asked, by `MINGLE_EVENT_KIND_ROUTE_WANTED`. After a second without an answer,
    /// Mingle finds the way itself.
    pub const HOST: MingleRouting = MingleRouting(1);
}
choice!(MingleRouting for Routing: MINGLE = Mingle, HOST = Host);

/// An agent's body and personality. All of it can change while the world runs.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleTraits {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// In metres, from 0.05 to 2; default 0.25.
    pub radius: f32,
    /// The preferred walking speed, in metres a second, from 0.1 to 12; default 1.3.
    pub speed: f32,
    /// From 0, who keeps apart and says little, to 1, the default.
    pub extraversion: f32,
    /// For casting dialogue; default `MINGLE_GENDER_ANY`.
    pub gender: MingleGender,
    /// In kilograms, from 2 to 700; default 70. A higher body mass index starts more slowly.
    pub mass: f32,
    /// In metres, from 0.3 to 4; default 1.75.
    pub height: f32,
    /// Whether it stops to rest now and then, as wanderers always do; default false.
    pub tires: MingleBool,
    /// The hardest that the body can speed up, brake or swerve, in metres a second squared, from 0.2
    /// to 100. The default of 100 leaves that to its speed, mass and height. If this field and the
    /// next two are all 0, each takes its default.
    pub max_acceleration: f32,
    /// The fastest that the body can turn, in degrees a second, from 20 to 1,440; default 200.
    pub max_turn_rate: f32,
    /// The fastest that the body can step sideways or backward, in metres a second, from 0 to 12;
    /// default 0.6. With 0 it only walks forward.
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
    pub immovable: MingleBool,
    /// Whether `openness` and the next three count even if all are 0; default true. An initialiser
    /// list that predates them leaves them and this at 0, and they then take their defaults.
    pub has_personality: MingleBool,
}
growable!(MingleTraits, from struct_size to tires);

/// An agent to add.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleAgentDef {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// Default `MINGLE_CONTROL_MINGLE`.
    pub control: MingleControl,
    /// Where the feet are.
    pub position: MingleVec3,
    /// Whether `facing` counts. By default it does not, and the agent faces its goal, or +x.
    pub has_facing: MingleBool,
    /// Degrees from +x toward +y.
    pub facing: f32,
    /// Default `MINGLE_ROUTING_MINGLE`.
    pub routing: MingleRouting,
    /// Unused.
    pub padding: u32,
    /// Any number of the host's, kept in snapshots and returned with the agent's state.
    pub tag: u64,
    /// Its body and personality; null for the defaults.
    pub traits: *const MingleTraits,
    /// What it does; null to stay.
    pub goal: *const MingleGoal,
}
growable!(MingleAgentDef, from struct_size to goal);

impl From<Traits> for MingleTraits {
    fn from(traits: Traits) -> Self {
        Self {
            struct_size: size_of::<Self>() as u32,
            radius: traits.radius,
            speed: traits.speed,
            extraversion: traits.extraversion,
            gender: traits.gender.into(),
            mass: traits.mass,
            height: traits.height,
            tires: traits.tires.into(),
            max_acceleration: traits.max_acceleration,
            max_turn_rate: traits.max_turn_rate,
            max_strafe_speed: traits.max_strafe_speed,
            openness: traits.openness,
            conscientiousness: traits.conscientiousness,
            agreeableness: traits.agreeableness,
            neuroticism: traits.neuroticism,
            priority: traits.priority,
            immovable: traits.immovable.into(),
            has_personality: true.into(),
        }
    }
}

impl Default for MingleTraits {
    fn default() -> Self {
        Traits::default().into()
    }
}

impl MingleTraits {
    pub(crate) fn read(self) -> Result<Traits> {
        let mut traits = Traits::default();
        traits.radius = self.radius;
        traits.speed = self.speed;
        traits.extraversion = self.extraversion;
        traits.gender = self.gender.read("gender")?;
        traits.mass = self.mass;
        traits.height = self.height;
        traits.tires = self.tires.read("tires")?;
        // An initialiser list that was written for the first release leaves the later fields at zero.
        if [self.max_acceleration, self.max_turn_rate, self.max_strafe_speed] != [0.0; 3] {
            traits.max_acceleration = self.max_acceleration;
            traits.max_turn_rate = self.max_turn_rate;
            traits.max_strafe_speed = self.max_strafe_speed;
        }
        let personality =
            [self.openness, self.conscientiousness, self.agreeableness, self.neuroticism];
        if self.has_personality.read("has_personality")? || personality != [0.0; 4] {
            traits.openness = self.openness;
            traits.conscientiousness = self.conscientiousness;
            traits.agreeableness = self.agreeableness;
            traits.neuroticism = self.neuroticism;
        }
        traits.priority = self.priority;
        traits.immovable = self.immovable.read("immovable")?;
        Ok(traits)
    }
}

impl Default for MingleAgentDef {
    fn default() -> Self {
        let def = AgentDef::default();
        Self {
            struct_size: size_of::<Self>() as u32,
            control: def.control.into(),
            position: def.position.into(),
            has_facing: def.facing.is_some().into(),
            facing: def.facing.unwrap_or_default(),
            routing: def.routing.into(),
            padding: 0,
            tag: def.tag,
            traits: null(),
            goal: null(),
        }
    }
}

impl MingleAgentDef {
    /// Its pointers must keep the pointer contract.
    pub(crate) unsafe fn read(self) -> Result<AgentDef> {
        let mut def = AgentDef::at(self.position.into());
        def.control = self.control.read("control")?;
        def.facing = self.has_facing.read("has_facing")?.then_some(self.facing);
        def.routing = self.routing.read("routing")?;
        def.tag = self.tag;
        // SAFETY: the pointer contract.
        unsafe {
            def.traits = input::definition_or_default(self.traits)?.read()?;
            def.goal = input::definition_or_default(self.goal)?.read()?;
        }
        Ok(def)
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_traits_init(
    traits: *mut MingleTraits,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(traits, item_size, MingleTraits::default) }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_agent_def_init(
    def: *mut MingleAgentDef,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(def, item_size, MingleAgentDef::default) }
}

/// Checks every value, as adding the agent would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_check_agent_def(def: *const MingleAgentDef) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { guard(|| Ok(input::definition("def", def)?.read()?.check()?)) }
}
