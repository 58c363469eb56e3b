//! What an agent is told to do.

use mingle::{Area, Error, Goal, Leader};

use crate::boundary::{
    Choice, MingleWorld, Out, change, growable, guard, init, input, inspect, unknown_choice,
};
use crate::status::{Failure, MingleStatus, Result};
use crate::values::{
    MingleAgentId, MingleBool, MinglePlaceId, MinglePoint2, MingleRoutineId, MingleUserId,
    MingleVec3,
};

/// The outline of a `MingleArea`.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleAreaShape(pub u32);

impl MingleAreaShape {
    /// A rectangle along the axes, from `min` to `max`.
    pub const BOX: MingleAreaShape = MingleAreaShape(0);
    /// The ground about `centre` between the radii `inner` and `outer`.
    pub const RING: MingleAreaShape = MingleAreaShape(1);
}

/// A patch of ground, seen from above, at least 0.5 m across.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleArea {
    /// A box's corner with the least x and y.
    pub min: MinglePoint2,
    /// A box's corner with the greatest x and y.
    pub max: MinglePoint2,
    /// A ring's centre.
    pub centre: MinglePoint2,
    /// The radius of a ring's hole, in metres; 0 for a disc.
    pub inner: f32,
    /// A ring's outer radius, in metres.
    pub outer: f32,
    /// Which of the other fields count.
    pub shape: MingleAreaShape,
    /// Unused.
    pub padding: u32,
}

/// What an agent does when it is not in a group or on its way to one.
#[repr(transparent)]
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MingleGoalKind(pub u32);

impl MingleGoalKind {
    /// Stand, but make way when someone needs to pass.
    pub const STAY: MingleGoalKind = MingleGoalKind(0);
    /// Walk to `point` and stop.
    pub const GO_TO: MingleGoalKind = MingleGoalKind(1);
    /// Walk toward `point`, and leave the world within `radius` of it.
    pub const EXIT: MingleGoalKind = MingleGoalKind(2);
    /// Come to `point` with a crowd. Within `radius`, comfort and extraversion decide how near.
    pub const GATHER: MingleGoalKind = MingleGoalKind(3);
    /// Walk about `area`, rest and look around.
    pub const WANDER: MingleGoalKind = MingleGoalKind(4);
    /// Form, join and leave groups in `area` of its own accord.
    pub const MINGLE: MingleGoalKind = MingleGoalKind(5);
    /// Walk to within `radius` of `point`, or onto it with 0, stop, and turn to any `facing`. The
    /// agent has arrived once it has done all three.
    pub const APPROACH: MingleGoalKind = MingleGoalKind(6);
    /// Claim a slot of `place`, waiting if none is free, and use it. The goal then becomes to stay.
    pub const USE: MingleGoalKind = MingleGoalKind(7);
    /// The same for any place of `place_kind` that has room. The agent prefers near ones.
    pub const USE_ANY: MingleGoalKind = MingleGoalKind(8);
    /// Keep `radius` from `agent`, or else from `user`, beside it where there is room, and rest
    /// when it does.
    pub const FOLLOW: MingleGoalKind = MingleGoalKind(9);
    /// Hurry to reachable ground that is `radius` from `point`, and stop.
    pub const FLEE: MingleGoalKind = MingleGoalKind(10);
    /// Go through the goals of `routine`, one after another.
    pub const ROUTINE: MingleGoalKind = MingleGoalKind(11);
}

/// A goal. Fields that its kind does not name are ignored.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleGoal {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// Default `MINGLE_GOAL_KIND_STAY`.
    pub kind: MingleGoalKind,
    /// Where to head.
    pub point: MingleVec3,
    /// Where to roam.
    pub area: MingleArea,
    /// In metres, from 0.05. It has no default: a kind that names it must set it.
    pub radius: f32,
    /// Unused.
    pub padding: u32,
    /// Whether `facing` counts; default 0.
    pub has_facing: MingleBool,
    /// How to face on arrival, in degrees from +x toward +y.
    pub facing: f32,
    /// The place to use.
    pub place: MinglePlaceId,
    /// The `kind` of the places to choose among.
    pub place_kind: u64,
    /// The agent to follow, or 0 to follow `user`.
    pub agent: MingleAgentId,
    /// The user to follow, or 0 to follow `agent`.
    pub user: MingleUserId,
    /// The routine to go through.
    pub routine: MingleRoutineId,
}
growable!(MingleGoal, from struct_size to padding);

impl From<Area> for MingleArea {
    fn from(area: Area) -> Self {
        let blank = Self::default();
        match area {
            Area::Box { min, max } => Self { min: min.into(), max: max.into(), ..blank },
            Area::Ring { centre, inner, outer } => {
                Self { shape: MingleAreaShape::RING, centre: centre.into(), inner, outer, ..blank }
            }
            _ => Self { shape: MingleAreaShape(u32::MAX), ..blank },
        }
    }
}

impl MingleArea {
    pub(crate) fn read(self) -> Result<Area> {
        let Self { min, max, centre, inner, outer, .. } = self;
        match self.shape {
            MingleAreaShape::BOX => Ok(Area::Box { min: min.into(), max: max.into() }),
            MingleAreaShape::RING => Ok(Area::Ring { centre: centre.into(), inner, outer }),
            other => Err(unknown_choice("shape", "MingleAreaShape", other.0)),
        }
    }
}

impl Default for MingleGoal {
    fn default() -> Self {
        Self {
            struct_size: size_of::<Self>() as u32,
            kind: MingleGoalKind::STAY,
            point: MingleVec3::default(),
            area: MingleArea::default(),
            radius: 0.0,
            padding: 0,
            has_facing: false.into(),
            facing: 0.0,
            place: 0,
            place_kind: 0,
            agent: 0,
            user: 0,
            routine: 0,
        }
    }
}

impl From<Goal> for MingleGoal {
    fn from(goal: Goal) -> Self {
        let stay = Self::default();
        let toward = |kind, point, radius| Self { kind, point, radius, ..stay };
        match goal {
            Goal::Stay => stay,
            Goal::GoTo { to } => toward(MingleGoalKind::GO_TO, to.into(), 0.0),
            Goal::Exit { to, within } => toward(MingleGoalKind::EXIT, to.into(), within),
            Goal::Gather { at, radius } => toward(MingleGoalKind::GATHER, at.into(), radius),
            Goal::Wander { area } => {
                Self { kind: MingleGoalKind::WANDER, area: area.into(), ..stay }
            }
            Goal::Mingle { area } => {
                Self { kind: MingleGoalKind::MINGLE, area: area.into(), ..stay }
            }
            Goal::Approach { to, facing, within } => Self {
                has_facing: facing.is_some().into(),
                facing: facing.unwrap_or_default(),
                ..toward(MingleGoalKind::APPROACH, to.into(), within)
            },
            Goal::Use { place } => {
                Self { kind: MingleGoalKind::USE, place: place.to_bits(), ..stay }
            }
            Goal::UseAny { kind } => {
                Self { kind: MingleGoalKind::USE_ANY, place_kind: kind, ..stay }
            }
            Goal::Follow { target, distance } => {
                let follow = toward(MingleGoalKind::FOLLOW, stay.point, distance);
                match target {
                    Leader::Agent(agent) => Self { agent: agent.to_bits(), ..follow },
                    Leader::User(user) => Self { user: user.to_bits(), ..follow },
                    _ => follow,
                }
            }
            Goal::Flee { from, distance } => toward(MingleGoalKind::FLEE, from.into(), distance),
            Goal::Routine { routine } => {
                Self { kind: MingleGoalKind::ROUTINE, routine: routine.to_bits(), ..stay }
            }
            _ => Self { kind: MingleGoalKind(u32::MAX), ..stay },
        }
    }
}

impl MingleGoal {
    /// Checks the goal too, so that a refusal names this struct's fields.
    pub(crate) fn read(self) -> Result<Goal> {
        let (point, radius) = (self.point.into(), self.radius);
        let goal = match self.kind {
            MingleGoalKind::STAY => Goal::Stay,
            MingleGoalKind::GO_TO => Goal::GoTo { to: point },
            MingleGoalKind::EXIT => Goal::Exit { to: point, within: radius },
            MingleGoalKind::GATHER => Goal::Gather { at: point, radius },
            MingleGoalKind::WANDER => Goal::Wander { area: self.area.read()? },
            MingleGoalKind::MINGLE => Goal::Mingle { area: self.area.read()? },
            MingleGoalKind::APPROACH => {
                let facing = self.has_facing.read("has_facing")?.then_some(self.facing);
                Goal::Approach { to: point, facing, within: radius }
            }
            MingleGoalKind::USE => Goal::Use { place: self.place.read("place")? },
            MingleGoalKind::USE_ANY => Goal::UseAny { kind: self.place_kind },
            MingleGoalKind::FOLLOW => Goal::Follow { target: self.leader()?, distance: radius },
            MingleGoalKind::FLEE => Goal::Flee { from: point, distance: radius },
            MingleGoalKind::ROUTINE => Goal::Routine { routine: self.routine.read("routine")? },
            other => return Err(unknown_choice("kind", "MingleGoalKind", other.0)),
        };
        goal.check().map_err(with_c_names)?;
        Ok(goal)
    }

    fn leader(&self) -> Result<Leader> {
        match (self.agent, self.user) {
            (agent, 0) => agent.read("agent").map(Leader::Agent),
            (0, user) => user.read("user").map(Leader::User),
            _ => Err(Failure::new(
                MingleStatus::INVALID,
                "user must be 0 in a goal that names an agent",
            )),
        }
    }
}

/// Each of the core's goals has its own words for what C keeps in `point` and `radius`.
fn with_c_names(mut error: Error) -> Failure {
    if let Error::Invalid { field, problem: _, .. } = &mut error {
        *field = match *field {
            "to" | "at" | "from" => "point",
            "within" | "distance" => "radius",
            same => same,
        };
    }
    error.into()
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_goal_init(goal: *mut MingleGoal, item_size: usize) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(goal, item_size, MingleGoal::default) }
}

/// Checks every value but the ids, as giving the goal to an agent would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_check_goal(goal: *const MingleGoal) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { guard(|| input::definition("goal", goal)?.read().map(drop)) }
}

/// Gives an agent a goal, which takes it out of its group or place, or off its way to one, and ends
/// its response to any stimulus.
///
/// It may be called on every frame. The same goal again changes nothing, and one that has moved a
/// little keeps the route and repairs its end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_goal(
    world: *mut MingleWorld,
    agent: MingleAgentId,
    goal: *const MingleGoal,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            Ok(world.set_goal(agent.read("agent")?, input::definition("goal", goal)?.read()?)?)
        })
    }
}

/// Reads an agent's goal. Joining a group at the host's word sets it to stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_goal(
    world: *const MingleWorld,
    agent: MingleAgentId,
    goal: *mut MingleGoal,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            Out::sized("goal", goal, item_size)?.set(world.goal(agent.read("agent")?)?)
        })
    }
}
