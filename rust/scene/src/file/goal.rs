//! Goals and routines, whose points may leave their height to the agent, and which name places and
//! leaders that have no ids yet.

use mingle::glam::DVec2;
use mingle::{Area, PlaceId, RoutineDef, RoutineStep};
use serde::Deserialize;

use super::place::kind_number;
use super::{Point, Spread};
use crate::error::{Checked, Fault, Inside, each};

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Goal {
    #[default]
    Stay,
    GoTo {
        to: Point,
        facing: Option<f32>,
        within: Option<f32>,
    },
    Exit {
        to: Point,
        within: f32,
    },
    Gather {
        at: Point,
        radius: f32,
    },
    Wander {
        min: Point,
        max: Point,
    },
    WanderRing {
        centre: Point,
        inner: f32,
        outer: f32,
    },
    Mingle {
        min: Point,
        max: Point,
    },
    MingleRing {
        centre: Point,
        inner: f32,
        outer: f32,
    },
    Use {
        place: String,
    },
    UseAny {
        kind: String,
    },
    Follow {
        target: Leader,
        distance: f32,
    },
    Flee {
        from: Point,
        distance: f32,
    },
    // These two are only steps of a routine.
    Wait {
        seconds: Spread,
    },
    For {
        seconds: Spread,
        goal: Box<Goal>,
    },
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Leader {
    Agent { name: String },
    User { name: String },
}

/// Gives the ids of what goals name.
pub(crate) trait Names {
    fn place(&self, name: &str) -> Checked<PlaceId>;

    /// Refuses a kind that no place has.
    fn kind(&self, name: &str) -> Checked;

    fn leader(&self, leader: &Leader) -> Checked<mingle::Leader>;
}

impl Goal {
    /// The goal for an agent whose feet are at `height`.
    pub(crate) fn resolve(&self, height: f64, names: &impl Names) -> Checked<mingle::Goal> {
        use mingle::Goal as Core;
        let boxed = |min: Point, max: Point| Area::Box { min: min.plan, max: max.plan };
        let ring = |centre: Point, inner, outer| Area::Ring { centre: centre.plan, inner, outer };
        let goal = match *self {
            Self::Stay => Core::Stay,
            Self::GoTo { to, facing: None, within: None } => Core::GoTo { to: to.or_at(height) },
            Self::GoTo { to, facing, within } => {
                Core::Approach { to: to.or_at(height), facing, within: within.unwrap_or(0.0) }
            }
            Self::Exit { to, within } => Core::Exit { to: to.or_at(height), within },
            Self::Gather { at, radius } => Core::Gather { at: at.or_at(height), radius },
            Self::Wander { min, max } => Core::Wander { area: boxed(min, max) },
            Self::Mingle { min, max } => Core::Mingle { area: boxed(min, max) },
            Self::WanderRing { centre, inner, outer } => {
                Core::Wander { area: ring(centre, inner, outer) }
            }
            Self::MingleRing { centre, inner, outer } => {
                Core::Mingle { area: ring(centre, inner, outer) }
            }
            Self::Use { ref place } => Core::Use { place: names.place(place).inside("place")? },
            Self::UseAny { ref kind } => names
                .kind(kind)
                .inside("kind")
                .map(|()| Core::UseAny { kind: kind_number(kind) })?,
            Self::Follow { ref target, distance } => {
                Core::Follow { target: names.leader(target).inside("target")?, distance }
            }
            Self::Flee { from, distance } => Core::Flee { from: from.or_at(height), distance },
            Self::Wait { .. } | Self::For { .. } => {
                return Err(Fault::new("Wait and For can only be steps of a routine"));
            }
        };
        goal.check()?;
        Ok(goal)
    }

    fn step(&self, height: f64, names: &impl Names) -> Checked<RoutineStep> {
        let step = match self {
            Self::Wait { seconds } => RoutineStep::lasting(mingle::Goal::Stay, seconds.seconds()),
            Self::For { seconds, goal } => {
                RoutineStep::lasting(goal.resolve(height, names).inside("goal")?, seconds.seconds())
            }
            goal => RoutineStep::new(goal.resolve(height, names)?),
        };
        let mut alone = RoutineDef::default();
        alone.steps.push(step);
        Ok(alone.check().map(|()| step)?)
    }

    /// The goal itself, without the time that a step gives it.
    pub(crate) fn untimed(&self) -> &Self {
        if let Self::For { goal, .. } = self { goal } else { self }
    }

    /// Moves the goal's point. Areas stay where they are.
    fn shift(&mut self, by: DVec2) {
        match self {
            Self::GoTo { to, .. } | Self::Exit { to, .. } | Self::Gather { at: to, .. } => {
                *to = to.shifted(by);
            }
            Self::For { goal, .. } => goal.shift(by),
            _ => {}
        }
    }
}

/// What an agent is given to do.
#[derive(Debug, Clone)]
pub(crate) enum Task {
    Goal(Goal),
    Routine { steps: Vec<Goal>, looped: bool },
}

/// A task in the core's terms. A routine has to be added to a world before it is a goal.
pub(crate) enum Resolved {
    Goal(mingle::Goal),
    Routine(RoutineDef),
}

impl Task {
    /// Reads the three fields that any block has for its task.
    pub(crate) fn new(
        goal: &Option<Goal>,
        routine: &Option<Vec<Goal>>,
        looped: bool,
    ) -> Checked<Self> {
        match (goal, routine) {
            (Some(_), Some(_)) => Err(Fault::of("routine", "cannot be given together with goal")),
            (_, None) if looped => Err(Fault::of("looped", "needs a routine")),
            (goal, None) => Ok(Self::Goal(goal.clone().unwrap_or_default())),
            (None, Some(steps)) => Ok(Self::Routine { steps: steps.clone(), looped }),
        }
    }

    pub(crate) fn resolve(&self, height: f64, names: &impl Names) -> Checked<Resolved> {
        match self {
            Self::Goal(goal) => goal.resolve(height, names).inside("goal").map(Resolved::Goal),
            Self::Routine { steps, .. } if steps.is_empty() => {
                Err(Fault::of("routine", "must not be empty"))
            }
            Self::Routine { steps, looped } => {
                let mut def = RoutineDef::default();
                def.steps = each("routine", steps, |step| step.step(height, names))?;
                def.looped = *looped;
                def.check()?;
                Ok(Resolved::Routine(def))
            }
        }
    }

    pub(crate) fn goals(&self) -> impl Iterator<Item = &Goal> {
        let goals = match self {
            Self::Goal(goal) => std::slice::from_ref(goal),
            Self::Routine { steps, .. } => steps,
        };
        goals.iter().map(Goal::untimed)
    }

    /// The same task with its points moved.
    pub(crate) fn shifted(&self, by: DVec2) -> Self {
        let mut task = self.clone();
        match &mut task {
            Self::Goal(goal) => goal.shift(by),
            Self::Routine { steps, .. } => steps.iter_mut().for_each(|step| step.shift(by)),
        }
        task
    }
}
