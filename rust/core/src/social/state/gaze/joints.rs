//! Divides a turn of gaze among the torso, head and eyes, and animates each joint.
//!
//! Each joint approaches its target as a critically damped spring. The spring has a closed-form
//! solution, so the joints cost nothing between updates and can be sampled smoothly at any frame
//! rate. A `Vec4` here holds the torso's yaw, the head's yaw, the head's pitch and the total yaw,
//! which is the sum of torso, head and eyes.

use std::f32::consts::{FRAC_PI_3, PI};

use glam::{Vec2, Vec4};
use serde::{Deserialize, Serialize};

use super::target::Gaze;
use crate::base::clock::{Clock, Tick};
use crate::base::math::Bounded;
use crate::base::validate;

const DEGREE: f32 = PI / 180.0;

/// The joints' limits either way, in radians.
const LIMITS: Vec4 = Vec4::new(30.0 * DEGREE, 70.0 * DEGREE, 40.0 * DEGREE, 145.0 * DEGREE);
/// The springs' angular frequencies, in radians a second. The eyes lead, and the torso trails.
const FREQUENCIES: Vec4 = Vec4::new(5.0, 12.0, 12.0, 32.0);
/// The top speeds, in degrees a second. A spring is softened for a turn that would exceed its own.
const SPEEDS: Vec4 = Vec4::new(70.0, 200.0, 120.0, 450.0);
/// A spring's peak speed is under its frequency times the size of the turn, divided by this.
const PEAK: f32 = 1.9;
/// The limit and the angular frequency of the total pitch.
const PITCH_LIMIT: f32 = 70.0 * DEGREE;
const PITCH_FREQUENCY: f32 = 25.0;

const EYE_YAW_LIMIT: f32 = 45.0 * DEGREE;
const EYE_PITCH_LIMIT: f32 = 30.0 * DEGREE;
/// For each joint, the dead zone that it leaves to the joints above it, and the fraction that it
/// takes of the rest of the turn.
const TORSO_PART: (f32, f32) = (50.0 * DEGREE, 0.35);
const HEAD_YAW_PART: (f32, f32) = (12.0 * DEGREE, 0.75);
const HEAD_PITCH_PART: (f32, f32) = (5.0 * DEGREE, 0.7);
/// A target beyond this yaw stays over the same shoulder, even if it crosses behind the agent.
const BEHIND: f32 = 150.0 * DEGREE;

/// Where to look, relative to the body.
#[derive(Debug, Clone, Copy)]
pub(in crate::social) struct JointTarget {
    /// The yaw and pitch, in radians.
    pub way: Vec2,
    /// The expected change in yaw before the next update, which is `seconds` away.
    pub drift: f32,
    pub seconds: f32,
}

/// The springs' initial conditions at the tick `since`, in radians and seconds.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(in crate::social) struct Joints {
    /// The joints' target angles, and the angular velocities of those targets.
    wanted: Vec4,
    pursuit: Vec4,
    /// The joints' errors from their targets, and the errors' rates of change.
    gap: Vec4,
    gap_speed: Vec4,
    wanted_pitch: f32,
    pitch_gap: f32,
    since: Tick,
}

/// The joints at one moment.
struct Posture {
    angles: Vec4,
    speeds: Vec4,
    pitch: f32,
}

impl Joints {
    /// Joints that rest at these angles, or as near as their limits allow. The last angle is the
    /// total pitch.
    pub(super) fn at_rest([torso, head_yaw, head_pitch, yaw, pitch]: [f32; 5]) -> Self {
        let wanted = Vec4::new(torso, head_yaw, head_pitch, yaw).min(LIMITS).max(-LIMITS);
        Self { wanted, wanted_pitch: within(pitch, PITCH_LIMIT), ..Self::default() }
    }

    /// The angles as they were `lag` ticks ago, in the order that [`Self::at_rest`] takes.
    pub(super) fn angles(&self, clock: Clock, lag: f32) -> [f32; 5] {
        let Posture { angles, pitch, .. } = self.at(clock, lag);
        [angles.x, angles.y, angles.z, angles.w, pitch]
    }

    /// Keeps a restored target slower than its joint, without which the spring would diverge.
    pub(in crate::social) fn limit_pursuit(&mut self) {
        self.pursuit = limited_pursuit(self.pursuit);
    }

    pub(in crate::social) fn is_valid(&self) -> bool {
        let vectors = [self.wanted, self.pursuit, self.gap, self.gap_speed];
        let values = vectors.into_iter().flat_map(|vector| vector.to_array());
        values.chain([self.wanted_pitch, self.pitch_gap]).all(validate::number)
    }

    /// Restarts the springs toward a new target, from the start of this tick.
    #[inline]
    pub(in crate::social) fn aim(&mut self, aim: JointTarget, clock: Clock) {
        let Posture { angles, speeds, pitch } = self.at(clock, 1.0);
        let has_crossed = aim.way.x.abs() > BEHIND && angles.w * aim.way.x.signum() < -FRAC_PI_3;
        let yaw = if has_crossed { PI.copysign(-aim.way.x) } else { aim.way.x };
        let (wanted, wanted_pitch) = (shares(yaw, aim.way.y), within(aim.way.y, PITCH_LIMIT));

        let pursuit = if aim.drift == 0.0 {
            Vec4::ZERO
        } else {
            limited_pursuit((shares(yaw + aim.drift, aim.way.y) - wanted) / aim.seconds)
        };
        *self = Self {
            wanted,
            pursuit,
            gap: flush_to_zero(angles - wanted),
            gap_speed: flush_to_zero(speeds - pursuit),
            wanted_pitch,
            pitch_gap: flush_to_zero(Vec4::splat(pitch - wanted_pitch)).x,
            since: clock.now.saturating_sub(1),
        };
    }

    /// A gaze with only its angles set, as they were `lag` ticks ago.
    #[inline]
    pub(in crate::social) fn posture(&self, clock: Clock, lag: f32) -> Gaze {
        /// Slightly too small, so that rounding cannot take an angle over its documented limit.
        const TO_DEGREES: f32 = 0.999_999 / DEGREE;
        let degrees = |angle: f32, limit: f32| within(angle, limit) * TO_DEGREES;
        let Posture { angles, pitch, .. } = self.at(clock, lag);
        Gaze {
            torso_yaw: angles.x * TO_DEGREES,
            head_yaw: angles.y * TO_DEGREES,
            head_pitch: angles.z * TO_DEGREES,
            eye_yaw: degrees(angles.w - angles.x - angles.y, EYE_YAW_LIMIT),
            eye_pitch: degrees(pitch - angles.z, EYE_PITCH_LIMIT),
            ..Gaze::default()
        }
    }

    #[inline]
    fn at(&self, clock: Clock, lag: f32) -> Posture {
        let ticks = clock.now.saturating_sub(self.since).min(u32::MAX.into()) as u32;
        let seconds = (ticks as f32 - lag).at_least(0.0) * clock.dt();
        let slackened =
            (SPEEDS * DEGREE - self.pursuit.abs()) * PEAK / self.gap.abs().max(Vec4::splat(1e-3));
        let frequency = FREQUENCIES.min(slackened);
        let growth = self.gap_speed + self.gap * frequency;
        let (undamped, (decay, slope)) = (self.gap + growth * seconds, decay(frequency * seconds));
        let angles = self.wanted + self.pursuit * seconds + undamped * decay;
        let speeds = self.pursuit + growth * decay - undamped * frequency * slope;
        let pitch_phase = PITCH_FREQUENCY * seconds;
        let pitch_share = (1.0 + pitch_phase) * self::decay(Vec4::splat(pitch_phase)).0.x;
        Posture {
            angles: angles.min(LIMITS).max(-LIMITS),
            speeds: speeds.min(SPEEDS * DEGREE).max(SPEEDS * -DEGREE),
            pitch: within(self.wanted_pitch + self.pitch_gap * pitch_share, PITCH_LIMIT),
        }
    }
}

/// A target moves at no more than half of its joint's top speed.
#[inline]
fn limited_pursuit(pursuit: Vec4) -> Vec4 {
    let fastest = SPEEDS * (DEGREE / 2.0);
    pursuit.min(fastest).max(-fastest)
}

/// The joints' angles for a gaze at this yaw and pitch.
#[inline]
fn shares(yaw: f32, pitch: f32) -> Vec4 {
    let part = |turn: f32, (left, share): (f32, f32)| share * (turn - within(turn, left));
    let torso = within(part(yaw, TORSO_PART), LIMITS.x);
    let (head_yaw, head_pitch) = (part(yaw - torso, HEAD_YAW_PART), part(pitch, HEAD_PITCH_PART));
    Vec4::new(torso, head_yaw, head_pitch, yaw).min(LIMITS).max(-LIMITS)
}

/// Returns `(1 − x/16)¹⁶`, an approximation of `e⁻ˣ` that reaches exactly 0, and its negated
/// derivative.
#[inline]
fn decay(x: Vec4) -> (Vec4, Vec4) {
    let base = Vec4::ONE - x / 16.0;
    let base = Vec4::select(base.cmplt(Vec4::splat(0.1)), Vec4::ZERO, base);
    let square = base * base;
    let fourth = square * square;
    let fifteenth = fourth * fourth * (fourth * (square * base));
    (fifteenth * base, fifteenth)
}

/// Rounds tiny values to zero, before they decay into slow subnormal numbers.
#[inline]
fn flush_to_zero(values: Vec4) -> Vec4 {
    Vec4::select(values.abs().cmplt(Vec4::splat(1e-5)), Vec4::ZERO, values)
}

#[inline]
fn within(angle: f32, limit: f32) -> f32 {
    angle.at_most(limit).at_least(-limit)
}
