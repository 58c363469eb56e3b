//! What others can see of a walker.

use glam::Vec2;

use super::precedence::{LAST_IN_RANK, RETURNING};
use super::walker::{Mode, Walker};
use crate::agent::{Agent, Aim, Claim, Goal, Progress};
use crate::base::clock::Tick;
use crate::space::{Bearing, Neighbour, NeighbourFlags, Role};

impl Walker {
    #[inline]
    pub(crate) fn as_neighbour(&self, agent: &Agent, now: Tick) -> Neighbour {
        let is_new = agent.progress == Progress::New && agent.intent.aim != Aim::Halt;
        let is_travelling = self.mode == Mode::Travelling;
        let is_returning = agent.progress == Progress::Arrived || self.parked.is_some();
        let role = match self.mode {
            _ if is_new || is_travelling => Role::Walker,
            Mode::Yielding => Role::Stander(Claim::Loitering),
            _ => Role::Stander(self.claim(agent)),
        };
        Neighbour {
            position: agent.body.position.truncate(),
            z: agent.body.position.z as f32,
            radius: agent.traits.radius,
            velocity: agent.body.velocity,
            intended: self.intended,
            course: self.trend,
            bearing: Bearing::of(if is_travelling { self.course } else { Vec2::ZERO }),
            way_left: match self.mode {
                Mode::Travelling if is_returning => self.way_left + self.handicap + RETURNING,
                Mode::Travelling => self.way_left + self.handicap,
                Mode::Yielding => self.way_left,
                _ => LAST_IN_RANK,
            },
            party: agent.intent.party,
            role,
            wanders: matches!(agent.goal, Goal::Wander { .. }),
            flags: NeighbourFlags::new(
                role,
                self.coasting(now),
                self.swerve,
                self.is_overlapped && !is_travelling,
            ),
        }
    }
}
