//! How an agent leans off its course, given its outlook.

use glam::Vec2;

use super::detour;
use super::outlook::{Onlooker, Outlook};
use super::turn::Turn;
use super::walker::Mode;
use crate::agent::Aim;
use crate::base::math::{Bounded, eased, easing, offset, ramp};

/// The tangent of the turn to the right at full swerve.
const SWERVE_TURN: f32 = 1.6;
const SWERVE_LAG: f32 = 0.15;
/// The swerve fades within this gap from a wall on the right, in metres.
const SWERVE_ROOM: f32 = 0.91;
/// How much the markers' pull to one side steers.
const MARKER_STEER: f32 = 0.15;
/// Dodging never takes the forward wish below this.
const LEAST_FORWARD: f32 = 0.4;
/// The share of its markers that an agent needs to walk at the usual speed, in metres a second. With
/// less it slows in proportion, but as if it always had the last.
const AMPLE_ROOM: f32 = 0.42;
const USUAL_SPEED: f32 = 1.3;
const LEAST_ROOM: f32 = 0.27;
/// With more than this many seconds between thoughts, this share of the old pace is kept.
const LONG_PERIOD: f32 = 0.3;
const KEPT_PACE: f32 = 0.45;
/// Within these many metres of its spot it stops dodging and heads straight in.
pub(super) const STRAIGHT_IN: (f32, f32) = (0.5, 2.0);

impl Turn<'_> {
    /// The agent as it looks about it, on a course that goes round any ring in the way.
    #[inline(always)]
    pub(super) fn onlooker(&mut self) -> Onlooker {
        let (position, is_travelling) =
            (self.agent.body.position, self.walker.mode == Mode::Travelling);
        let course = match () {
            _ if !is_travelling => offset(position, self.agent.intent.target).normalize_or(Vec2::X),
            _ if self.around.discs.is_empty() => self.walker.course,
            _ => detour::course(self),
        };
        let trend = self.walker.route.trend(position).unwrap_or(course);
        let stops = matches!(self.walker.aim(self.agent), Aim::Stand { .. }) && is_travelling;
        Onlooker {
            course,
            trend,
            speed: self.cruising_speed(),
            way_left: if stops { self.walker.way_left } else { f32::MAX },
            extraversion: self.agent.traits.extraversion,
            is_in_company: self.is_following(),
        }
    }

    #[inline(always)]
    pub(super) fn choose_lean(&mut self, me: Onlooker, outlook: &Outlook, period: f32) {
        let is_gathering = self.is_gathering();
        let walker = &mut *self.walker;
        walker.swerve = eased(walker.swerve, outlook.swerve, easing(period, SWERVE_LAG));
        // Leaning is for those who move: in a jam it only wedges them.
        let freedom =
            ramp(me.way_left, STRAIGHT_IN.0, STRAIGHT_IN.1) * ramp(walker.jam_age, 2.0, 0.0);
        let lone_pull = self.around.pattern.lone_pull;
        walker.trend = me.trend;
        let right_room = ramp(outlook.right_room - self.agent.traits.radius, 0.0, SWERVE_ROOM);
        let kept_right =
            Vec2::new(1.0, -SWERVE_TURN * walker.swerve * freedom * right_room).normalize();
        let steered = kept_right
            + (outlook.dodge + Vec2::Y * MARKER_STEER * outlook.room.pull.y / lone_pull) * freedom;
        let mut lean = steered.with_x(steered.x.at_least(LEAST_FORWARD)).clamp_length_max(1.0);
        if is_gathering {
            lean = self.lean_in_gathering(lean, outlook);
        } else if let Some(comfort) = outlook.comfort {
            // Without a floor, reserved agents would stop all traffic.
            let goal_share =
                comfort.goal_share.at_least(1.0 - 0.4 * (1.0 - me.extraversion) * freedom);
            lean = lean.lerp(comfort.roomward / lone_pull, 1.0 - goal_share).clamp_length_max(1.0);
        }
        // A crowd has a speed of its own, so those who like to go faster need more room.
        let ample = (AMPLE_ROOM * me.speed / USUAL_SPEED).clamp(0.5 * AMPLE_ROOM, 0.8);
        let pace = (outlook.room.share.at_least(LEAST_ROOM) / ample).at_most(1.0);
        let detour =
            Vec2::new(self.walker.course.dot(me.course), self.walker.course.perp_dot(me.course));
        // Its own speed decides how much room it foresees. Over a long period, a full change of pace
        // would overshoot, and it would surge and slacken by turns. Far from users nobody sees that,
        // and a lagging pace would only slow the crowd.
        let (wanted, length) = (detour.rotate(lean) * pace).normalize_and_length();
        let kept = if period > LONG_PERIOD && !self.walker.is_remote { KEPT_PACE } else { 0.0 };
        self.walker.next_lean =
            wanted * (length + (self.walker.next_lean.length() - length) * kept);
    }
}
