//! Within a gathering's radius, where comfort has its full say, as in the paper.

use glam::Vec2;

use super::outlook::{Onlooker, Outlook};
use super::turn::Turn;
use super::walker::Parked;
use crate::agent::Aim;
use crate::base::math::{direction, distance, shifted};

/// In a gathering: how keenly it follows its pull, and the pulls at which it rests and moves again.
const KEENNESS: f32 = 3.0;
const CONTENT: f32 = 0.09;
const RESTLESS: f32 = 0.27;

/// It moves again only if a step of this many metres is free, and its range or pull has changed by
/// this much since it last tried.
const FREE_STEP: f32 = 0.25;
const NOVELTY: f32 = 0.1;
/// Seconds without headway after which it is content with its place.
pub(super) const GATHERED_TIME: f32 = 2.0;

impl Turn<'_> {
    /// Whether it is within a gathering's radius.
    #[inline(always)]
    pub(super) fn is_gathering(&self) -> bool {
        matches!(self.walker.aim(self.agent), Aim::Gather { radius } if self.walker.way_left < radius)
    }

    /// The paper's movement vector, in lengths of a lone agent's, and the goal's share in it.
    fn pull_in_gathering(&self, outlook: &Outlook) -> (Vec2, f32) {
        outlook.comfort.map_or((Vec2::X, 1.0), |comfort| {
            let pull = comfort.roomward.lerp(outlook.room.pull, comfort.goal_share);
            (pull / self.around.pattern.lone_pull, comfort.goal_share)
        })
    }

    #[inline(never)]
    pub(super) fn lean_in_gathering(&mut self, travelling: Vec2, outlook: &Outlook) -> Vec2 {
        let (pull, goal_share) = self.pull_in_gathering(outlook);
        let is_at_ease = goal_share > 0.5;
        let is_slow = self.walker.velocity.length() < 0.4;
        self.walker.is_shuffling =
            is_slow && (pull.x < 0.25 || self.walker.hindrance > 0.5) || self.walker.way_left < 0.3;
        let is_held_up =
            self.walker.record_age > GATHERED_TIME && (pull.x > 0.0 || self.walker.hindrance > 0.5);
        if is_held_up || is_slow && pull.length() < CONTENT {
            self.arrive();
            self.walker.park(Parked::Content);
        }
        let lean = if is_at_ease { travelling } else { (pull * KEENNESS).clamp_length_max(1.0) };
        // It stops before it steps back, and does not swing round to walk away.
        if self.walker.is_shuffling || lean.x > 0.25 { lean } else { Vec2::X * 0.1 }
    }

    /// For one who rests in a gathering: moves again if it is pulled toward free ground.
    #[inline(never)]
    pub(super) fn reconsider_gathering(&mut self, me: Onlooker, outlook: &Outlook) {
        let (position, radius) = (self.agent.body.position, self.agent.traits.radius);
        let (pull, _) = self.pull_in_gathering(outlook);
        let is_free = |turn: f32| {
            let way = me.course.rotate(pull.normalize_or_zero()).rotate(direction(turn));
            let spot = shifted(position, way * FREE_STEP);
            self.crowd.under(spot, radius).all(|(key, _)| key == self.key)
                && self.around.walls.can_walk(position, spot, radius)
        };
        let range = distance(position, self.agent.intent.target);
        let is_at_centre = pull.x > 0.0 && range < FREE_STEP;
        // A try that came to nothing is not repeated until something has changed.
        let situation = Vec2::new(range, pull.x + outlook.room.share);
        let is_new = situation.distance(self.walker.last_try) > NOVELTY;
        if pull.length() > RESTLESS
            && is_new
            && !is_at_centre
            && [0.0, 0.9, -0.9].into_iter().any(is_free)
        {
            self.walker.set_out(self.agent);
            (self.walker.is_shuffling, self.walker.last_try) = (true, situation);
            (self.walker.lean, self.walker.next_lean) = (Vec2::ZERO, Vec2::ZERO);
        }
    }
}
