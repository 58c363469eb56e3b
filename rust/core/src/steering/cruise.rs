//! Most steps are those of a walker who is far from any corner, and has nothing to decide until its
//! next thought. They are worked out from a few numbers that its last full wish left.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Surroundings;
use super::limits::{BRAKING_TIME, PROMPT_CLOSING};
use super::moves::Wish;
use super::turn::Turn;
use super::walker::Walker;
use super::wish::{BACK_OFF_GAP, slowed};
use crate::agent::{Aim, Progress};
use crate::base::math::{Bounded, offset};
use crate::base::validate;

/// It cruises while its next corner, and the end of its way, are this many seconds off, or
/// half as many again far from every user.
const CLEAR_LEG: f32 = 0.9;
const CLEAR_WAY: f32 = 2.5;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Cruise {
    /// In metres a second.
    speed: f32,
    /// In metres a second squared.
    acceleration: f32,
    elbow_room: f32,
}

impl Cruise {
    pub(super) fn is_valid(self) -> bool {
        [self.speed, self.acceleration, self.elbow_room]
            .into_iter()
            .all(|it| validate::number(it) && it >= 0.0)
    }

    /// The wish for a step of this many ticks.
    #[inline(always)]
    pub(super) fn wish(self, walker: &mut Walker, ticks: u8, around: &Surroundings<'_>) -> Wish {
        let dt = around.rhythm.dt * f32::from(ticks);
        let speed =
            self.speed.at_most(around.speed_cap).at_least(slowed(walker.speed, self.speed, dt));
        Wish {
            free: walker.ease_lean(dt) * speed,
            face: Vec2::ZERO,
            velocity: walker.velocity,
            heading: walker.heading,
            top_speed: (walker.speed + self.acceleration * dt).at_most(speed),
            elbow_room: self.elbow_room,
            braking_time: BRAKING_TIME,
            closing_rate: PROMPT_CLOSING,
            stall: walker.stall,
            back_off_gap: BACK_OFF_GAP,
            dt,
            wall_clearance: walker.wall_clearance,
        }
    }
}

impl Turn<'_> {
    /// How it can go on from this wish until its next thought, if it can.
    #[inline(always)]
    pub(super) fn cruise(&self, wish: &Wish) -> Option<Cruise> {
        let (walker, agent) = (&*self.walker, &*self.agent);
        let short_of_goal = match agent.intent.aim {
            Aim::Stand { .. } => 0.0,
            Aim::Pass { within } | Aim::Gather { radius: within } => within,
            Aim::Halt | Aim::Follow { .. } => return None,
        };
        let speed = agent.traits.speed.at_least(1.0) * if walker.is_remote { 1.5 } else { 1.0 };
        let clear_way = short_of_goal + CLEAR_WAY * speed;
        let is_plain = self.may_stride()
            & (walker.way_left - walker.route.beyond() > CLEAR_LEG * speed)
            & (offset(agent.body.position, agent.intent.target).length_squared()
                > clear_way * clear_way)
            & (walker.waypoint().z == agent.body.position.z)
            & (agent.progress == Progress::Underway)
            & (walker.jam_age + walker.handicap == 0.0)
            & walker.parked.is_none()
            & !walker.is_shuffling
            & !walker.route.is_awaited();
        is_plain.then(|| Cruise {
            speed: self.cruising_speed(),
            acceleration: agent.traits.acceleration(),
            elbow_room: wish.elbow_room,
        })
    }
}
