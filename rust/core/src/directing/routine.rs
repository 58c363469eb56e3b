//! Routines: lists of goals, and each agent's position in one.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::context::DirectingCtx;
use crate::agent::{Goal, Notice, OrderOutcome};
use crate::base::clock::{Clock, Tick};
use crate::base::error::{Error, Result};
use crate::base::ids::{AgentId, RoutineId};
use crate::base::math::{STOREY, distance};
use crate::base::random::Purpose;
use crate::base::time_range::TimeRange;
use crate::base::{check, limits};
use crate::storage::{Arena, SparseSet};

/// The seconds between a step that has failed and the next, so that failures cannot flood the host.
const PAUSE_AFTER_FAILURE: f32 = 1.0;
/// An agent within this many metres of a point may count as standing on it.
const ARRIVAL_REACH: f32 = 0.05;

/// One goal of a routine.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoutineStep {
    /// Any goal but another routine.
    pub goal: Goal,
    /// The step ends after this long, if its goal has not ended sooner. [`Goal::Stay`] waits for it.
    pub seconds: Option<TimeRange>,
}

impl RoutineStep {
    /// A step that ends with its goal.
    pub fn new(goal: Goal) -> Self {
        Self { goal, seconds: None }
    }

    /// A step that ends after a time at the latest.
    pub fn lasting(goal: Goal, seconds: TimeRange) -> Self {
        Self { goal, seconds: Some(seconds) }
    }

    /// Whether the step takes time wherever the agent starts it.
    fn takes_time(&self) -> bool {
        match self.goal {
            Goal::Stay => self.seconds.is_some(),
            Goal::Flee { .. } => false,
            _ => self.destination().is_none(),
        }
    }

    /// The disc within which the step is done at once, if there is one.
    fn destination(&self) -> Option<(DVec3, f32)> {
        match self.goal {
            Goal::GoTo { to } => Some((to, ARRIVAL_REACH)),
            Goal::Approach { to, within, .. } | Goal::Gather { at: to, radius: within } => {
                Some((to, within + ARRIVAL_REACH))
            }
            _ => None,
        }
    }
}

/// A routine to add. Any number of agents can follow it, by [`Goal::Routine`].
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoutineDef {
    /// Each is begun when the one before has ended, even if that failed.
    pub steps: Vec<RoutineStep>,
    /// Whether the first step follows the last; default false.
    pub looped: bool,
    /// Any number of the host's, kept in snapshots; default 0.
    pub tag: u64,
}

impl RoutineDef {
    /// A routine that goes through these goals once.
    pub fn of(goals: impl IntoIterator<Item = Goal>) -> Self {
        Self { steps: goals.into_iter().map(RoutineStep::new).collect(), ..Self::default() }
    }

    /// Checks every value but the ids, as adding the routine would.
    ///
    /// # Errors
    /// [`Error::Invalid`] or [`Error::TooMany`] names the first bad value.
    pub fn check(&self) -> Result<()> {
        if self.steps.is_empty() {
            return Err(Error::invalid("steps", "must not be empty"));
        }
        check::at_most("steps", self.steps.len(), limits::ROUTINE_STEPS)?;
        for step in &self.steps {
            if matches!(step.goal, Goal::Routine { .. }) {
                return Err(Error::invalid("steps", "must not hold another routine"));
            }
            step.goal.check()?;
            step.seconds.map_or(Ok(()), TimeRange::check)?;
        }
        if self.looped && !self.takes_time() {
            let advice = "add a wait, a place, or a second point to walk to";
            let problem = format!("must be false, since no time need pass in a lap: {advice}");
            return Err(Error::invalid("looped", problem));
        }
        Ok(())
    }

    fn takes_time(&self) -> bool {
        let discs = || self.steps.iter().filter_map(RoutineStep::destination);
        // An agent has arrived at a point that is above or below it on its own floor.
        let are_apart = |a: (DVec3, f32), b: (DVec3, f32)| {
            distance(a.0, b.0) > a.1 + b.1 || (a.0.z - b.0.z).abs() >= STOREY
        };
        self.steps.iter().any(RoutineStep::takes_time)
            || discs().any(|a| discs().any(|b| are_apart(a, b)))
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Cursor {
    pub routine: RoutineId,
    pub step: u32,
    /// The tick on which the step ends, once that is known.
    pub until: Option<Tick>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Routines {
    pub all: Arena<RoutineId, RoutineDef>,
    pub(super) cursors: SparseSet<AgentId, Cursor>,
}

impl Routines {
    /// The routine that an agent follows, and the step that it has reached.
    pub(crate) fn position_of(&self, agent: AgentId) -> Option<(RoutineId, u32)> {
        self.cursors.get(agent).map(|cursor| (cursor.routine, cursor.step))
    }

    pub(crate) fn followers_of(&self, routine: RoutineId) -> impl Iterator<Item = AgentId> {
        self.cursors.entries().iter().filter(move |it| it.1.routine == routine).map(|it| it.0)
    }

    /// Puts an agent on a step, and returns that step's goal.
    pub(crate) fn begin(
        &mut self,
        agent: AgentId,
        (routine, step): (RoutineId, u32),
        clock: Clock,
    ) -> Goal {
        let RoutineStep { goal, seconds } = self.all[routine].steps[step as usize];
        let timed = seconds.map(|it| clock.after(it.draw(&mut clock.rng(agent, Purpose::Routine))));
        let until = timed.or((goal == Goal::Stay).then_some(clock.now));
        self.cursors.insert(agent, Cursor { routine, step, until });
        goal
    }

    pub(crate) fn stop(&mut self, agent: AgentId) {
        self.cursors.remove(agent);
    }

    /// Notes that an agent's goal has ended, and returns whether a routine goes on from there.
    pub(crate) fn end_step(&mut self, agent: AgentId, outcome: OrderOutcome, clock: Clock) -> bool {
        let Some(cursor) = self.cursors.get_mut(agent) else { return false };
        let has_next = next_step(&self.all[cursor.routine], cursor.step).is_some();
        if !has_next {
            self.cursors.remove(agent);
        } else if outcome == OrderOutcome::Failed {
            cursor.until = Some(clock.after(PAUSE_AFTER_FAILURE));
        } else {
            cursor.until = Some(clock.now);
        }
        has_next
    }

    /// Moves each agent whose step has ended on by one step, so that no tick can loop.
    pub(super) fn update(&mut self, ctx: &mut DirectingCtx<'_>) {
        for position in (0..self.cursors.entries().len()).rev() {
            let (id, Cursor { routine, step, until }) = self.cursors.entries()[position];
            if until.is_none_or(|until| ctx.clock.now < until) {
                continue;
            }
            if let Some(next) = next_step(&self.all[routine], step) {
                let goal = self.begin(id, (routine, next), ctx.clock);
                ctx.notify(id, Notice::NextGoal(goal));
            } else {
                self.cursors.remove(id);
                ctx.notify(id, Notice::NextGoal(Goal::Stay));
                ctx.notify(id, Notice::GoalEnded(OrderOutcome::Done));
            }
        }
    }
}

fn next_step(routine: &RoutineDef, step: u32) -> Option<u32> {
    let has_next = (step as usize + 1) < routine.steps.len();
    if has_next { Some(step + 1) } else { routine.looped.then_some(0) }
}
