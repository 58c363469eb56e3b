//! Mingle's walkers, driven through its Rust API.

use mingle::glam::DVec3;
use mingle::{AgentDef, AgentStatus, Goal, Pose, World, WorldDef};

use super::{Crowd, RADIUS, SPEED, TICK_RATE};
use crate::scenes::Layout;

/// An empty world that ticks at the benchmark's rate.
pub(crate) fn new_world() -> World {
    let mut def = WorldDef::default();
    def.tick_rate = TICK_RATE;
    World::new(&def).expect("the settings are valid")
}

pub(crate) struct MingleRust {
    world: World,
    /// Which agent is which, and where it was after the last tick.
    poses: Vec<Pose>,
}

impl MingleRust {
    pub(crate) fn new(layout: &Layout) -> Self {
        let mut world = new_world();
        for piece in &layout.ground {
            world.add_ground(piece).expect("Mingle refused the mesh");
        }
        for &start in &layout.walkers {
            let mut def = AgentDef::at(start);
            (def.traits.radius, def.traits.speed) = (RADIUS, SPEED);
            world.add_agent(&def).expect("Mingle refused an agent");
        }
        Self { poses: world.poses().collect(), world }
    }
}

impl Crowd for MingleRust {
    fn send(&mut self, agent: usize, to: DVec3) {
        let agent = self.poses[agent].agent;
        self.world.set_goal(agent, Goal::GoTo { to }).expect("Mingle refused a goal");
    }

    fn tick(&mut self) {
        self.world.tick().expect("the events are read");
        self.world.copy_poses(&mut self.poses);
        self.world.drain_events().for_each(drop);
    }

    fn positions(&self, positions: &mut Vec<DVec3>) {
        positions.extend(self.poses.iter().map(|pose| pose.position));
    }

    fn own_bytes(&self, heap_growth: usize) -> usize {
        heap_growth - size_of_val(&*self.poses)
    }

    fn waiting_for_routes(&self) -> usize {
        self.world.agents().filter(|state| state.status == AgentStatus::WaitingForRoute).count()
    }
}
