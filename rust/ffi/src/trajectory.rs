//! Predicted trajectories, for motion matching.

use mingle::{Trajectory, TrajectoryPoint};

use crate::boundary::{Choice, MingleWorld, Out, growable, inspect, per_agent};
use crate::status::MingleStatus;
use crate::values::{MingleAgentId, MingleVec3};

/// A predicted pose.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleTrajectoryPoint {
    /// Where the feet will be.
    pub position: MingleVec3,
    /// Degrees from +x toward +y, from -180 to 180.
    pub facing: f32,
    /// Seconds from now.
    pub time: f32,
}

/// Where an agent means to be in the next second.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default)]
pub struct MingleTrajectory {
    /// Whose it is.
    pub agent: MingleAgentId,
    /// Its poses 0.3, 0.6 and 1 s from now.
    pub points: [MingleTrajectoryPoint; 3],
    /// Metres along its route to where it will stand. It is -1 if it is not going to stop: it is
    /// leaving, strolling on, crossing a link or keeping up with its group.
    pub stop_distance: f32,
    /// Unused.
    pub padding: u32,
}
growable!(MingleTrajectory, up to padding);

impl From<TrajectoryPoint> for MingleTrajectoryPoint {
    fn from(TrajectoryPoint { position, facing, time, .. }: TrajectoryPoint) -> Self {
        Self { position: position.into(), facing, time }
    }
}

impl From<Trajectory> for MingleTrajectory {
    fn from(Trajectory { agent, points, stop_distance, .. }: Trajectory) -> Self {
        let (points, stop_distance) = (points.map(Into::into), stop_distance.unwrap_or(-1.0));
        Self { agent: agent.to_bits(), points, stop_distance, padding: 0 }
    }
}

per_agent!(MingleTrajectory from Trajectory:
    |world, cells| all: world.trajectories(), copy: world.copy_trajectories(cells));

/// Predicts where one agent means to be in the next second. This needs no body language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_trajectory(
    world: *const MingleWorld,
    agent: MingleAgentId,
    trajectory: *mut MingleTrajectory,
    item_size: usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe {
        inspect(world, |world| {
            Out::sized("trajectory", trajectory, item_size)?
                .set(world.trajectory(agent.read("agent")?)?)
        })
    }
}

/// Lists every agent's trajectory, in the order of `mingle_get_agents`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mingle_get_trajectories(
    world: *const MingleWorld,
    trajectories: *mut MingleTrajectory,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> MingleStatus {
    // SAFETY: the pointer contract.
    unsafe { MingleTrajectory::list_all(world, trajectories, item_size, capacity, count) }
}
