//! Shares a turn of gaze out over eyes, head and torso, and moves each as a person would.

use std::f32::consts::{FRAC_PI_3, PI};

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::state::Gaze;
use crate::math::{Bounded, easing};
use crate::sound;

const DEGREE: f32 = PI / 180.0;

/// One value for each of these, in this order. The gaze is the sum of torso, head and eyes.
type Joints = [f32; 5];
const TORSO_YAW: usize = 0;
const HEAD_YAW: usize = 1;
const HEAD_PITCH: usize = 2;
const GAZE_YAW: usize = 3;

const LIMITS: Joints = [30.0 * DEGREE, 70.0 * DEGREE, 40.0 * DEGREE, 145.0 * DEGREE, 70.0 * DEGREE];
const EYE_YAW_LIMIT: f32 = 45.0 * DEGREE;
const EYE_PITCH_LIMIT: f32 = 30.0 * DEGREE;
/// Time constants in seconds, and top speeds in radians a second: the eyes lead, the torso trails.
const LAGS: Joints = [0.4, 0.16, 0.16, 0.04, 0.04];
const SPEEDS: Joints =
    [70.0 * DEGREE, 200.0 * DEGREE, 120.0 * DEGREE, 450.0 * DEGREE, 300.0 * DEGREE];
/// The turn that each part leaves to those above it, and the share that it takes of the rest.
const TORSO_PART: (f32, f32) = (50.0 * DEGREE, 0.35);
const HEAD_YAW_PART: (f32, f32) = (12.0 * DEGREE, 0.75);
const HEAD_PITCH_PART: (f32, f32) = (5.0 * DEGREE, 0.7);
/// A target further round than this is watched over the same shoulder, even as it crosses behind.
const BEHIND: f32 = 150.0 * DEGREE;
/// A joint this near its aim has stopped.
const STILL: f32 = 0.2 * DEGREE;

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Head {
    /// The aim at which it has come to rest, if it has.
    rests_on: Option<Vec2>,
    angles: Joints,
    /// How far the last tick turned each.
    steps: Joints,
}

/// How far each joint goes in one tick.
#[derive(Debug, Clone, Copy)]
pub(super) struct Agility {
    closing: Joints,
    smoothing: Joints,
    longest: Joints,
}

impl Agility {
    /// Speed follows the remaining turn with a quarter of its lag: the quickest start that cannot
    /// overshoot.
    pub(super) fn at(dt: f32) -> Self {
        Self {
            closing: LAGS.map(|lag| easing(dt, lag)),
            smoothing: LAGS.map(|lag| easing(dt, lag / 4.0)),
            longest: SPEEDS.map(|speed| speed * dt),
        }
    }
}

impl Head {
    pub(super) fn is_sound(&self) -> bool {
        self.angles.into_iter().chain(self.steps).all(sound::angle)
    }

    /// Turns for one tick toward a yaw and pitch relative to the body.
    #[inline]
    pub(super) fn turn_to(&mut self, aim: Vec2, agility: &Agility) {
        if self.rests_on == Some(aim) {
            return;
        }
        let has_crossed =
            aim.x.abs() > BEHIND && self.angles[GAZE_YAW] * aim.x.signum() < -FRAC_PI_3;
        let yaw = if has_crossed { PI.copysign(-aim.x) } else { aim.x };
        let part = |turn: f32, (left, share): (f32, f32)| share * (turn - within(turn, left));
        let torso = within(part(yaw, TORSO_PART), LIMITS[TORSO_YAW]);
        let wanted =
            [torso, part(yaw - torso, HEAD_YAW_PART), part(aim.y, HEAD_PITCH_PART), yaw, aim.y];
        let mut furthest = 0.0_f32;
        for joint in 0..LIMITS.len() {
            let left = within(wanted[joint], LIMITS[joint]) - self.angles[joint];
            let step = within(left * agility.closing[joint], agility.longest[joint]);
            self.steps[joint] += (step - self.steps[joint]) * agility.smoothing[joint];
            self.angles[joint] += self.steps[joint];
            furthest = furthest.at_least(left.abs());
        }
        self.rests_on = (furthest < STILL).then_some(aim);
        if furthest < STILL {
            self.hold();
        }
    }

    pub(super) fn hold(&mut self) {
        self.steps = Joints::default();
    }

    /// A gaze with only its angles set, as they were `lag` of a tick ago.
    #[inline]
    pub(super) fn posture(&self, lag: f32) -> Gaze {
        /// A hair short, so that rounding cannot take an angle over its documented limit.
        const TO_DEGREES: f32 = 0.999_999 / DEGREE;
        let degrees = |angle: f32, limit: f32| within(angle, limit) * TO_DEGREES;
        let [torso, yaw, pitch, gaze_yaw, gaze_pitch] =
            std::array::from_fn(|joint| self.angles[joint] - self.steps[joint] * lag);
        Gaze {
            torso_yaw: degrees(torso, LIMITS[TORSO_YAW]),
            head_yaw: degrees(yaw, LIMITS[HEAD_YAW]),
            head_pitch: degrees(pitch, LIMITS[HEAD_PITCH]),
            eye_yaw: degrees(gaze_yaw - torso - yaw, EYE_YAW_LIMIT),
            eye_pitch: degrees(gaze_pitch - pitch, EYE_PITCH_LIMIT),
            ..Gaze::default()
        }
    }
}

#[inline]
fn within(angle: f32, limit: f32) -> f32 {
    angle.at_most(limit).at_least(-limit)
}
