//! Sweeps an agent's body along straight lines from where it is.

use glam::DVec3;

use crate::base::math::distance;
use crate::space::{BORDER_MARGIN, Foothold, Girth, Level, WallCache};
use crate::steering::state::toward;
use crate::steering::tuning::TUNING;

pub(super) struct Probe<'a> {
    pub from: Foothold,
    pub radius: f32,
    pub level: &'a Level,
    pub cache: &'a mut WallCache,
}

impl Probe<'_> {
    pub(super) fn moved_to(&mut self, from: Foothold) -> Probe<'_> {
        Probe { from, radius: self.radius, level: self.level, cache: self.cache }
    }

    /// Tests only the first metres of a line.
    pub(super) fn starts_clear(&mut self, to: DVec3, metres: f32, girth: Girth) -> bool {
        self.cache.can_walk(self.level, self.from, toward(self.from.position, to, metres), girth)
    }

    /// Whether the straight line to a goal needs no route, if the agent stops at `end` on that line.
    pub(super) fn is_way_to(&mut self, goal: DVec3, end: DVec3) -> bool {
        self.cache.can_walk(self.level, self.from, end, Girth::of(self.radius))
            && self.level.leads_to(self.from, goal)
            && self.level.zones().allow_shortcut(self.from.position, goal)
    }

    /// Whether the agent may head straight for the waypoint after a corner, with this gap beside its body.
    pub(super) fn is_shortcut_to(&mut self, [corner, waypoint]: [DVec3; 2], gap: f32) -> bool {
        let (from, girth) = (self.from.position, Girth { radius: self.radius, gap });
        let end = toward(from, waypoint, TUNING.path_lookahead);
        // A shortcut that wants a gap can wait for the next decision, so a quick refusal will do.
        !(gap > 0.0
            && self.level.has_ground()
            && self.cache.seems_blocked(self.level, from, end, girth))
            && self.cache.can_walk(self.level, self.from, end, girth)
            && self.level.leads_to(self.from, waypoint)
            && self.level.zones().allow_cutting([from, corner, waypoint])
    }

    /// Whether an agent that is `range` metres from its waypoint has got round the corner there. A body
    /// may overhang a border, so the waypoint can lie within a centimetre of that corner.
    pub(super) fn has_rounded(&mut self, range: f32, following: DVec3) -> bool {
        !self.level.has_ground()
            || range < BORDER_MARGIN
            || self.starts_clear(following, TUNING.path_lookahead, Girth::of(0.0))
    }

    /// Whether no wall lies across the first metres of a leg of the host's, at the leg's own height.
    pub(super) fn is_leg_clear(&self, waypoint: DVec3) -> bool {
        let from = self.from.position;
        !self.level.blocks_leg(from, toward(from, waypoint, TUNING.path_lookahead), |_| true)
    }

    /// Whether a waypoint is not known to lie on another floor. Only a near one is tested.
    pub(super) fn is_on_floor_of(&self, waypoint: DVec3) -> bool {
        !self.level.has_ground()
            || distance(self.from.position, waypoint) > TUNING.path_lookahead
            || self.level.is_level_with(self.from.position, waypoint)
    }
}
