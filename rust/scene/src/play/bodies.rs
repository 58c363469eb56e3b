//! Moves the bodies that an engine would: users, and agents with `control: Host`.

use mingle::glam::DVec3;
use mingle::{AgentState, AgentStatus, PoseReport, Result};

use super::Player;
use crate::footing::{has_ground, level_with_ground, on_ground};

impl Player {
    pub(super) fn move_users(&mut self) -> Result<()> {
        let rate = f64::from(self.plan.world.tick_rate);
        let (now, next) = (self.world.time(), (self.world.ticks() + 1) as f64 / rate);
        self.users.retain(|&(user, _)| self.world.user(user).is_ok());
        for &(user, index) in &self.users {
            let path = &self.plan.users[index].path;
            let (position, facing) = path.pose_at(next);
            let position = level_with_ground(&self.world, position);
            if path.jumps(now, next) {
                self.world.teleport_user(user, position, facing)?;
            } else {
                self.world.move_user(user, position, facing)?;
            }
        }
        Ok(())
    }

    /// The player is the most obedient of hosts: each body does just what was wanted of it.
    pub(super) fn move_hosted_bodies(&mut self) -> Result<()> {
        let states = self.hosted.iter().filter_map(|&agent| self.world.agent(agent).ok());
        let report = |state: AgentState| {
            let is_on_link = state.status == AgentStatus::OnLink;
            let facing = if is_on_link { state.facing } else { state.wanted_facing };
            Ok(PoseReport::new(state.id, self.next_position(&state)?, facing))
        };
        let reports = states.map(report).collect::<Result<Vec<_>>>()?;
        self.hosted = reports.iter().map(|report| report.agent).collect();
        self.world.report_poses(&reports)
    }

    fn next_position(&self, state: &AgentState) -> Result<DVec3> {
        if state.status == AgentStatus::OnLink {
            let crossing = self.crossings.get(&state.id);
            let along = crossing.and_then(|crossing| crossing.position_at(self.world.ticks() + 1));
            return Ok(along.unwrap_or(state.position));
        }
        let step = state.wanted_velocity.as_dvec2() / f64::from(self.plan.world.tick_rate);
        if has_ground(&self.world) {
            let ahead = on_ground(&self.world, state.position + step.extend(0.0));
            return Ok(ahead.unwrap_or(state.position));
        }
        // With no ground to stand on, the floor slopes evenly to the next waypoint.
        let way = self.world.route(state.id)?.first().unwrap_or(&state.target) - state.position;
        let share = step.length() / way.truncate().length().max(1e-6);
        Ok(state.position + step.extend(way.z * share.min(1.0)))
    }
}
