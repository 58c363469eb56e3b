//! Whether an agent is getting anywhere, and what it does if not.

use std::f32::consts::PI;

use super::gathering::GATHERED_TIME;
use super::lean::STRAIGHT_IN;
use super::outlook::SIGHT;
use super::precedence::HANDICAP;
use super::turn::Turn;
use super::walker::{Mode, Parked};
use crate::agent::{Aim, Claim, Mover, Progress, StuckReason, WALKING_SPEED};

use crate::base::math::{Bounded, direction};
use crate::base::random::{Purpose, Rng};
use crate::space::{Neighbour, Role};

/// Getting this much nearer, in metres, is headway.
const HEADWAY: f32 = 0.15;
/// Seconds without headway after which it is stuck: in a jam, and in a queue that moves.
const STUCK_TIME: f32 = 10.0;
const PASSED_OVER_TIME: f32 = 45.0;
/// Seconds of a jam after which lots are drawn for who goes first, and between draws.
const LOTTERY_TIME: f32 = 7.0;
/// Seconds for which a host's body may ignore the wanted velocity.
const PINNED_TIME: f32 = 2.0;

impl Turn<'_> {
    /// Notices when it gets nowhere, asks for room, and says when it is stuck.
    #[inline(always)]
    pub(super) fn mind_headway(&mut self, period: f32, has_standers: bool) {
        let cruising_speed = self.cruising_speed();
        let walker = &mut *self.walker;
        if walker.way_left < walker.record - HEADWAY {
            if walker.record < f32::MAX
                && matches!(self.agent.progress, Progress::Stuck(_))
                && walker.parked.is_none()
            {
                self.agent.progress = Progress::Underway;
            }
            (walker.record, walker.record_age) = (walker.way_left, 0.0);
        } else if cruising_speed > 0.05 && !walker.route.is_awaited() {
            walker.record_age += period;
        }
        let is_untroubled =
            walker.hindrance < 0.2 && walker.record_age < 1.0 && walker.way_left > STRAIGHT_IN.1;
        if !is_untroubled || self.agent.body.mover == Mover::Host {
            self.mind_trouble(period);
            if has_standers && self.walker.mode == Mode::Travelling && !self.is_gathering() {
                self.plead();
            }
        } else {
            (walker.jam_age, walker.handicap) = (0.0, 0.0);
        }
    }

    #[inline(never)]
    fn mind_trouble(&mut self, period: f32) {
        let (wanted, real) = (self.walker.velocity, self.agent.body.velocity);
        let is_ignored =
            wanted.length() > 0.05 && real.dot(wanted) < 0.15 * wanted.length_squared();
        self.walker.pinned = if is_ignored { self.walker.pinned + period } else { 0.0 };
        let aim = self.walker.aim(self.agent);
        if matches!(aim, Aim::Follow { .. }) && self.walker.way_left < STRAIGHT_IN.1 {
            (self.walker.record, self.walker.record_age) =
                (self.walker.way_left + 2.0 * HEADWAY, 0.0);
        }

        let is_close = self.walker.way_left < 2.0 * self.agent.traits.radius + 0.5
            || self.walker.record_age > 1.0;
        let is_loitering = aim == Aim::Stand { claim: Claim::Loitering };
        if is_loitering
            && (self.walker.record_age > 2.0 || is_close && self.is_taken(self.walker.goal))
        {
            self.walker.halt();
        } else if matches!(aim, Aim::Stand { .. })
            && is_close
            && self.is_beside_stander()
            && self.is_taken(self.walker.goal)
        {
            self.give_up(StuckReason::GoalTaken);
        } else if matches!(aim, Aim::Gather { .. })
            && self.walker.record_age > 2.0 * GATHERED_TIME
            && self.is_beside_stander()
        {
            self.arrive();
            self.walker.park(Parked::Content);
        } else if self.walker.pinned > PINNED_TIME || self.is_jammed(period) {
            let is_crowded = self.bodies_within(0.3).next().is_some();
            if !matches!(self.agent.progress, Progress::Stuck(_)) {
                self.report_stuck(if is_crowded {
                    StuckReason::Crowded
                } else {
                    StuckReason::Blocked
                });
            }
        }
    }

    /// One who waits in a queue that moves is not stuck, unless it is passed over for very long.
    fn is_jammed(&mut self, period: f32) -> bool {
        let walker = &mut *self.walker;
        let moves_on = |body: &Neighbour| {
            body.velocity.dot(body.course) > WALKING_SPEED && body.course.dot(walker.trend) > 0.0
        };
        let mut near = self.crowd.near(self.agent.body.position, SIGHT);
        let is_waiting =
            walker.record_age < 1.0 || near.any(|(key, body)| key != self.key && moves_on(body));
        walker.jam_age =
            if is_waiting { 0.0 } else { (walker.jam_age + period).at_most(walker.record_age) };
        if walker.jam_age > LOTTERY_TIME {
            // Whoever has been first cannot get through, so a direction is drawn to go first. All
            // draw the same one, so that a whole side gives way together.
            let clock = self.around.clock;
            let mut rng = Rng::new(
                clock.seed,
                0,
                clock.now / clock.ticks_in(LOTTERY_TIME),
                Purpose::Precedence,
            );
            let is_favoured = walker.course.dot(direction(rng.between(-PI..PI))) > 0.0;
            walker.handicap = if is_favoured { 0.0 } else { HANDICAP };
        }
        walker.jam_age > STUCK_TIME || walker.record_age > PASSED_OVER_TIME
    }

    fn is_beside_stander(&self) -> bool {
        self.bodies_within(0.5).any(|role| role != Role::Walker)
    }

    fn bodies_within(&self, gap: f32) -> impl Iterator<Item = Role> {
        let near = self.crowd.under(self.agent.body.position, self.agent.traits.radius + gap);
        near.filter(|&(key, _)| key != self.key).map(|(_, body)| body.role)
    }
}
