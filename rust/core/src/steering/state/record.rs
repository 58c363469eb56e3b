//! Builds the record that an agent's neighbours read.

use glam::Vec2;

use super::walker::{Mode, Walker};
use crate::agent::{Agent, Aim, Body, Claim, Goal, Progress};
use crate::base::clock::Tick;
use crate::space::{Bearing, Neighbour, NeighbourFlags, Priority, Role};

impl Walker {
    #[inline(always)]
    pub(crate) fn record(&self, agent: &Agent, now: Tick) -> Neighbour {
        let is_new = agent.progress == Progress::New && agent.intent.aim != Aim::Halt;
        let is_travelling = self.is_travelling();
        let is_returning = agent.progress == Progress::Arrived || self.parked.is_some();
        let role = match self.mode {
            Mode::OnLink => Role::Stander(Claim::Slot),
            _ if is_new || is_travelling => Role::Walker,
            Mode::Yielding => Role::Stander(Claim::Loitering),
            _ if agent.traits.immovable => Role::Stander(Claim::Slot),
            _ => Role::Stander(self.claim(agent)),
        };
        let priority = match self.mode {
            Mode::Travelling => Priority::of_walker(self.path.remaining(), is_returning),
            Mode::Yielding => self.yielding.priority(),
            _ => Priority::STANDING,
        };
        // An agent on a link holds the spot where it will come off.
        let (position, velocity) = if self.is_on_link() {
            (self.path.goal(), Vec2::ZERO)
        } else {
            (agent.body.position, agent.body.velocity)
        };
        let flags = NeighbourFlags::new(role, self.schedule.coasting_ticks(now))
            .with_rank(priority.class, agent.traits.deference());
        Neighbour {
            position: position.truncate(),
            z: position.z as f32,
            radius: agent.traits.radius,
            velocity,
            intended: self.motion.intended(),
            preferred: if is_travelling {
                self.decided() * agent.traits.speed * agent.intent.pace
            } else {
                Vec2::ZERO
            },
            course: Bearing::of(if is_travelling { self.path.course() } else { Vec2::ZERO }),
            remaining: priority.remaining,
            party: agent.intent.party,
            role,
            wanders: matches!(agent.goal, Goal::Wander { .. }),
            flags: if is_travelling && self.is_in_company(agent) {
                flags.in_company(agent.intent.abreast)
            } else if is_travelling {
                self.path.lane().publish(flags)
            } else {
                let is_unyielding = agent.traits.immovable || self.is_pinned(agent);
                flags
                    .with_payload(self.motion.pressure())
                    .with(NeighbourFlags::UNYIELDING, is_unyielding)
            },
        }
    }

    /// Brings the record of a host-moved body up to date, if only its pose has changed since its step.
    #[inline(always)]
    pub(in crate::steering) fn update_record(
        &self,
        record: &mut Neighbour,
        body: &Body,
        now: Tick,
    ) {
        (record.position, record.z) = (body.position.truncate(), body.position.z as f32);
        record.velocity = body.velocity;
        record.flags.0 &= !NeighbourFlags::COASTING;
        record.flags.0 |= u32::from(self.schedule.coasting_ticks(now));
    }

    /// The next tick's [`Walker::record`] after a step on the fast path, made from this tick's so
    /// that no more of the agent is read. It holds while [`Walker::has_plain_record`] does, and the
    /// publish phase compares the two in debug builds.
    #[inline(always)]
    pub(in crate::steering) fn record_after_cruise(
        &self,
        before: &Neighbour,
        body: &Body,
        ticks: u8,
    ) -> Neighbour {
        Neighbour {
            position: body.position.truncate(),
            z: body.position.z as f32,
            velocity: body.velocity,
            intended: self.motion.intended(),
            remaining: self.path.remaining(),
            flags: NeighbourFlags(before.flags.0 | u32::from(ticks - 1)),
            ..*before
        }
    }
}
