//! Adding, changing, moving and removing agents.

use mingle::{PoseReport, limits};

use crate::agent_def::{MingleAgentDef, MingleControl, MingleRouting, MingleTraits};
use crate::boundary::{
    Choice, MingleWorld, Out, change, change_with_scratch, growable, input, inspect,
};
use crate::status::{MingleStatus, Result};
use crate::values::{MingleAgentId, MingleBool, MingleVec2, MingleVec3};

/// Where the host really has a body with `MINGLE_CONTROL_HOST`. Start from all zeros.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MinglePoseReport {
    /// Whose body it is.
    pub agent: MingleAgentId,
    /// Where the feet are.
    pub position: MingleVec3,
    /// Degrees from +x toward +y.
    pub facing: f32,
    /// Whether `velocity` counts. If not, it is derived from the positions.
    pub has_velocity: MingleBool,
    /// Metres a second.
    pub velocity: MingleVec2,
}
growable!(MinglePoseReport, up to velocity);

impl MinglePoseReport {
    #[inline]
    pub(crate) fn read(self) -> Result<PoseReport> {
        let mut report =
            PoseReport::new(self.agent.read("agent")?, self.position.into(), self.facing);
        report.velocity = self.has_velocity.read("has_velocity")?.then_some(self.velocity.into());
        Ok(report)
    }
}

/// Adds an agent. One that starts on top of another parts from it calmly. A body that Mingle moves
/// is put on the nearest ground within 1.5 m.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_add_agent(
    world: *mut MingleWorld,
    def: *const MingleAgentDef,
    agent: *mut MingleAgentId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let out = Out::new("agent", agent)?;
            out.set(world.add_agent(&input::definition("def", def)?.read()?)?.to_bits())
        })
    }
}

/// Removes an agent, which first leaves its group.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_remove_agent(
    world: *mut MingleWorld,
    agent: MingleAgentId,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { change(world, |world| Ok(world.remove_agent(agent.read("agent")?)?)) }
}

/// Reads an agent's body and personality.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_traits(
    world: *const MingleWorld,
    agent: MingleAgentId,
    traits: *mut MingleTraits,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            Out::sized("traits", traits, item_size)?.set(world.traits(agent.read("agent")?)?)
        })
    }
}

/// Changes an agent's body and personality. A body too wide for its group is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_traits(
    world: *mut MingleWorld,
    agent: MingleAgentId,
    traits: *const MingleTraits,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            let traits = input::definition("traits", traits)?.read()?;
            Ok(world.set_traits(agent.read("agent")?, &traits)?)
        })
    }
}

/// Changes an agent's extraversion alone, from 0 to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_extraversion(
    world: *mut MingleWorld,
    agent: MingleAgentId,
    extraversion: f32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| Ok(world.set_extraversion(agent.read("agent")?, extraversion)?))
    }
}

/// Hands an agent's body to the host or back to Mingle, as for a cut-scene. The agent keeps its goal,
/// its group and its velocity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_control(
    world: *mut MingleWorld,
    agent: MingleAgentId,
    control: MingleControl,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(
            world,
            |world| Ok(world.set_control(agent.read("agent")?, control.read("control")?)?),
        )
    }
}

/// Changes who finds an agent's routes. An agent that is under way gets a new one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_set_routing(
    world: *mut MingleWorld,
    agent: MingleAgentId,
    routing: MingleRouting,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(
            world,
            |world| Ok(world.set_routing(agent.read("agent")?, routing.read("routing")?)?),
        )
    }
}

/// Puts an agent somewhere else, at rest. It keeps its goal and its group.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_teleport_agent(
    world: *mut MingleWorld,
    agent: MingleAgentId,
    position: MingleVec3,
    facing: f32,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change(world, |world| {
            Ok(world.teleport_agent(agent.read("agent")?, position.into(), facing)?)
        })
    }
}

/// Reports where the bodies with `MINGLE_CONTROL_HOST` really are. Call it before each step. If one
/// report is bad, none is taken.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_report_poses(
    world: *mut MingleWorld,
    reports: *const MinglePoseReport,
    item_size: usize,
    count: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        change_with_scratch(world, |world, scratch| {
            scratch.reports.clear();
            for report in input::sized_items("reports", reports, item_size, count, limits::AGENTS)?
            {
                scratch.reports.push(report.read()?);
            }
            Ok(world.report_poses(&scratch.reports)?)
        })
    }
}

/// Says whether a body of this radius could stand there without overlapping an agent, or a user who
/// takes space.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_is_spot_free(
    world: *const MingleWorld,
    position: MingleVec3,
    radius: f32,
    is_free: *mut MingleBool,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            Out::new("is_free", is_free)?.set(world.is_spot_free(position.into(), radius)?)
        })
    }
}
