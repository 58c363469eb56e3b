//! What an agent does a few times a second: mind its route, look about, and take stock.

use fearless_simd::prelude::*;

use super::SteeringModel;
use super::outlook::{Outlook, SIGHT};

use super::turn::Turn;
use super::walker::{Mode, Parked};
use crate::agent::{Aim, Mover};
use crate::base::clock::Tick;
use crate::base::math::offset;

/// An agent is at ease above this speed, in metres a second, with its next corner and any wall on
/// its right this many metres off.
const EASY_SPEED: f32 = 0.6;
const EASY_LEG: f32 = 1.5;
const EASY_WALL: f32 = 1.0;

impl Turn<'_> {
    #[inline(always)]
    pub(super) fn think<S: Simd>(&mut self, simd: S) {
        let (around, position) = (self.around, self.agent.body.position);
        self.walker.is_remote = around.detail.is_some_and(|(reach, users)| {
            users.iter().all(|&user| offset(position, user).length_squared() > reach * reach)
        });
        let period = around.rhythm.of_thoughts(self.walker).ticks as f32 * around.rhythm.dt;
        self.walker.thoughts = self.walker.thoughts.wrapping_add(1);
        (self.walker.cruise, self.walker.is_at_ease) = (None, false);
        self.book_thought();
        self.follow_target();
        if self.walker.mode == Mode::Travelling {
            self.mind_route(period);
        }

        let is_natural = around.model == SteeringModel::Natural;
        if self.walker.is_overlapped && is_natural {
            self.plead_to_part();
        }
        let looks =
            is_natural && (self.walker.mode == Mode::Travelling || self.rests_in_gathering());
        match self.walker.mode {
            Mode::Asleep => self.stir(),
            Mode::Yielding => self.plead_to_stand_aside(),
            _ => {}
        }
        if looks {
            self.look_about(simd, period);
        }
    }

    #[inline(always)]
    fn look_about<S: Simd>(&mut self, simd: S, period: f32) {
        self.take_bearings();
        let (me, senses) = (self.onlooker(), &mut *self.senses);
        let sight = (self.agent.body.position, SIGHT);
        self.walker.wall_clearance =
            senses.walls.around(simd, self.around.walls, sight, 0.0, &mut senses.near);
        let (outlook, _) = senses.sight.consider(
            simd,
            (self.key, me),
            self.crowd,
            &senses.near,
            self.around.pattern,
        );
        if self.walker.mode == Mode::Asleep {
            self.reconsider_gathering(me, &outlook);
        } else if self.walker.mode == Mode::Travelling {
            self.choose_lean(me, &outlook, period);
            if self.is_at_ease(&outlook) {
                self.walker.is_at_ease = true;
                self.book_thought();
            }
            self.mind_headway(period, outlook.has_standers);
        }
    }

    #[inline(always)]
    fn book_thought(&mut self) {
        let wait = self.around.rhythm.of_thoughts(self.walker).ticks_to_next_turn(self.key);
        self.walker.thinks_at = self.around.clock.now + Tick::from(wait);
    }

    #[inline(always)]
    fn is_at_ease(&self, outlook: &Outlook) -> bool {
        let walker = &*self.walker;
        // A body that the host moves answers late, so it must not decide late too.
        (self.agent.body.mover == Mover::Mingle)
            & (walker.speed > EASY_SPEED)
            & (walker.way_left - walker.route.beyond() > EASY_LEG)
            & (outlook.right_room > EASY_WALL)
    }

    fn rests_in_gathering(&self) -> bool {
        self.walker.mode == Mode::Asleep
            && self.walker.parked == Some(Parked::Content)
            && matches!(self.agent.intent.aim, Aim::Gather { .. })
    }
}
