//! Routines: lists of goals that agents can follow.

use std::ptr::null;

use mingle::{RoutineDef, RoutineId, RoutineStep, limits};

use crate::boundary::{Choice, List, MingleWorld, Out, change, growable, init, input, inspect};
use crate::goal::MingleGoal;
use crate::status::{MingleStatus, Result};
use crate::values::{MingleAgentId, MingleBool, MingleRoutineId, MingleTimeRange};

/// One goal of a routine.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleRoutineStep {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// Unused.
    pub padding: u32,
    /// The step ends after this long, if its goal has not ended sooner. A goal to stay waits for it.
    /// By default the step ends with its goal.
    pub seconds: MingleTimeRange,
    /// Any goal but another routine; null to stay.
    pub goal: *const MingleGoal,
}
growable!(MingleRoutineStep, from struct_size to goal);

/// A routine to add. Any number of agents can follow it, by `MINGLE_GOAL_KIND_ROUTINE`.
#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct MingleRoutineDef {
    /// The size of this struct, as its `_default` function sets it.
    pub struct_size: u32,
    /// Whether the first step follows the last; default false.
    pub looped: MingleBool,
    /// Each is begun when the one before has ended, even if that failed.
    pub steps: *const MingleRoutineStep,
    /// From 1 to `MINGLE_LIMIT_ROUTINE_STEPS`.
    pub step_count: usize,
    /// Any number of the host's, kept in snapshots; default 0.
    pub tag: u64,
}
growable!(MingleRoutineDef, from struct_size to tag);

/// A routine as the world knows it.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleRoutineState {
    /// Which routine it is.
    pub id: MingleRoutineId,
    /// The host's number from `MingleRoutineDef`.
    pub tag: u64,
    /// How many steps it has.
    pub step_count: u32,
    /// Whether the first step follows the last.
    pub looped: MingleBool,
}
growable!(MingleRoutineState, up to looped);

impl From<(RoutineId, &RoutineDef)> for MingleRoutineState {
    fn from((id, def): (RoutineId, &RoutineDef)) -> Self {
        let (step_count, looped) = (def.steps.len() as u32, def.looped.into());
        Self { id: id.to_bits(), tag: def.tag, step_count, looped }
    }
}

impl Default for MingleRoutineStep {
    fn default() -> Self {
        let (struct_size, seconds) = (size_of::<Self>() as u32, MingleTimeRange::default());
        Self { struct_size, padding: 0, seconds, goal: null() }
    }
}

impl Default for MingleRoutineDef {
    fn default() -> Self {
        let (struct_size, looped) = (size_of::<Self>() as u32, RoutineDef::default().looped.into());
        Self { struct_size, looped, steps: null(), step_count: 0, tag: 0 }
    }
}

impl MingleRoutineDef {
    /// Its pointers must keep the pointer contract.
    pub(crate) unsafe fn read(self) -> Result<RoutineDef> {
        let mut def = RoutineDef::default();
        def.looped = self.looped.read("looped")?;
        def.tag = self.tag;
        // SAFETY: the pointer contract.
        unsafe {
            for given in
                input::definitions("steps", self.steps, self.step_count, limits::ROUTINE_STEPS)?
            {
                let mut step = RoutineStep::new(input::definition_or_default(given.goal)?.read()?);
                step.seconds = given.seconds.into();
                def.steps.push(step);
            }
        }
        Ok(def)
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_routine_step_init(
    step: *mut MingleRoutineStep,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(step, item_size, MingleRoutineStep::default) }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_routine_def_init(
    def: *mut MingleRoutineDef,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { init(def, item_size, MingleRoutineDef::default) }
}

/// Adds a routine. One that could loop without time passing is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_add_routine(
    world: *mut MingleWorld,
    def: *const MingleRoutineDef,
    routine: *mut MingleRoutineId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let out = Out::new("routine", routine)?;
            out.set(world.add_routine(&input::definition("def", def)?.read()?)?.to_bits())
        })
    }
}

/// Removes a routine. The agents that follow it are given the goal to stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_remove_routine(
    world: *mut MingleWorld,
    routine: MingleRoutineId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.remove_routine(routine.read("routine")?)?)) }
}

/// Lists every routine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_routines(
    world: *const MingleWorld,
    routines: *mut MingleRoutineState,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            List::sized(routines, item_size, capacity, count)?
                .fill(world.routines().count(), world.routines())
        })
    }
}

/// Reads the step that an agent has reached, counted from 0, or -1 if it follows no routine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_routine_step_index(
    world: *const MingleWorld,
    agent: MingleAgentId,
    step: *mut i32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            let reached = world.routine_step_index(agent.read("agent")?)?;
            Out::new("step", step)?.set(reached.map_or(-1, u32::cast_signed))
        })
    }
}
